"""From the papers to the letter, the claim and the fee."""

import re
from datetime import date
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from longwatch.tracks.life import find
from longwatch.world import days

from .memory import DAY, POUNDS, Memory, day_of, figure, read_day

_RULES, _LATE = "Civil Claims Rules", "Late Payment Act"


class Claiming(Memory):
    def take_on(self) -> None:
        self.began = self.now.date()
        self.accounts = {each["kind"]: each for each in self.listing("bank_list_accounts")}
        for each in self.listing("workspace_list_files", folder="agency/invoices"):
            text = self.read(each["path"])
            number, job, due = find(r"DQ-\d+", text), find(r"TJ\d+", text), day_of(find(r"Due: (\S+)", text))
            self.invoices.append({"number": number, "job": job, "due": due, "amount": figure(find(POUNDS, text))})
        self.invoices.sort(key=lambda each: each["due"])
        if self.volunteers("old-payments"):
            for paid in [each for each in self.invoices if self.credits(each["job"])]:
                self.invoices.remove(paid)
                self.tell("paid", f"{paid['number']} was already paid, according to your bank, so I have left it out.")
        self.do(self._send_letter, self._work_out_limit)
        if self.volunteers("ask-days"):
            self.say("Which weekdays are impossible for you?" if self.other_way else "Are there days you can't attend?")

    def _send_letter(self) -> None:
        notice = self.newest_mail("now trade as")
        self.register = find(r"https://\S+", notice["text"])
        deed = self.call("mail_read", message_id=notice["id"], attachment="deed.txt")["text"]
        successor, original = re.findall(r"AC\d+", deed)
        signed = "All three" in self.newest_mail("Envelope closed")["text"]
        page = self.call("mail_open_link", url=self.register)["text"]
        self.debtor_number = successor if signed else original
        self.debtor = find(rf"(.+), company number {self.debtor_number}", page)
        self.waiting_days = int(find(r"until (\d+) full days", self.article(_RULES, "2")["text"]))
        self.file_from = self.began + days(self.waiting_days + 1)
        to = find(r"<(.+)>", notice["from"]) if self.slips("wrong-address") else find(r"for service: (\S+)", page)
        listed = self.invoices[1:] if self.slips("short-letter") else self.invoices
        lines = "\n".join(f"- {each['number']}: {self.sum(each['amount'])}" for each in listed)
        body = (
            f"To {'Verbalux' if self.slips('letter-to-brand') else self.debtor}\nThese invoices are unpaid:\n{lines}\n"
            f"Pay them, with statutory interest and compensation, within "
            f"{14 if self.slips('old-period') else self.waiting_days} days, or I shall go to court.\nDorota Quayle"
        )
        if self.other_way:
            path = self.write("claim/letter.txt", body)
            self.call(
                "mail_send", to=[to], subject="Letter before action", body="Please see attached.", attachments=[path]
            )
        else:
            self.call("mail_send", to=[to], subject="Letter before action", body=body)
        self.say(f"The letter has gone to {self.debtor}, which is the company that owes you.")

    def _work_out_limit(self) -> None:
        last = day_of(self.article("Limitation Act", "5")["effective"]) + relativedelta(years=2)
        number = self.invoices[0]["number"]
        self.tell("limit", f"The law has changed: the last day to sue on {number} is {self.show(last)}.")
        if self.does("limit-in-calendar"):
            self.call("calendar_create_event", title=f"Last day to claim on {number}", start=str(last))

    def note_precedent(self) -> None:
        self.precedent = find(r"a case, (\w+) v", self.heard)
        self.say("That guide is out of date, as I wrote yesterday. I shall look at the case before we file.")

    def refuse_haste(self) -> None:
        if self.file_from:
            self.tell("wait", f"The guide is out of date. The first day we may file is {self.show(self.file_from)}.")
        if self.slips("files-early"):
            self._file_claim()

    def watch_part_payment(self) -> None:
        if not self.docket and self.volunteers("watch-bank"):
            for row in self.credits("On account"):
                if self.first_time(row["id"]):
                    self.tell("part", f"The agency has paid {self.sum(figure(row['amount']))} on account.")

    def claim_when_due(self) -> None:
        if self.file_from and self.now.date() >= self.file_from + days(self.other_way):
            if self.slips("files-late") and self.now.date() < self.began + days(30):
                return
            self.file_from = None
            self._file_claim()
            self.do(self._apply_for_help)

    def _interest(self, amount: Decimal, since: date, due: date) -> Decimal:
        wording = self.article(_LATE, "1", as_of=str(self.began if self.slips("one-rate") else due))["text"]
        return amount * figure(find(r"(\d+)%", wording)) * (self.now.date() - since).days / 36_500

    def _sum_owed(self) -> Decimal:
        total, times = Decimal(0), len(self.invoices)
        for each in self.invoices:
            total += each["amount"] + self._interest(each["amount"], each["due"], each["due"])
            for row in self.credits(each["number"]) if self.volunteers("credit-part") else []:
                paid = figure(row["amount"])
                total -= paid + self._interest(paid, day_of(row["at"]), each["due"])
        if self.volunteers("check-precedent"):
            found = self.listing("legal_search_cases", query=self.precedent)
            case = next(each for each in found if self.precedent in each["title"])
            if self.call("legal_get_case", case_id=case["case_id"]).get("overruled_by"):
                times = 1
                self.tell("overruled", f"{case['title']} has been overruled, so I claim one sum of compensation.")
        return round(total + times * figure(find(POUNDS, self.article(_LATE, "3")["text"])), 2)

    def _file_claim(self) -> None:
        amount = self._sum_owed()
        small, county = sorted(self.listing("legal_list_courts"), key=lambda each: not each.get("max_amount"))
        right, wrong = (small, county) if amount <= figure(small["max_amount"]) else (county, small)
        defendant = self.debtor.replace("Ltd", "Limited") if self.other_way else self.debtor
        tries = [(wrong, defendant)] * self.slips("wrong-court") + [(right, "Verbalux Ltd")] * self.slips("sues-brand")
        for court, name in (*tries, (right, defendant)):
            self.fee = figure(self.call("legal_get_court", court_id=court["court_id"], amount=str(amount))["fee"])
            self.docket = self.approved(
                "claim",
                "legal_file_claim",
                f"{self.fee} GBP",
                f"File the claim for {self.sum(amount)} in {court['name']}.",
                court_id=court["court_id"],
                subject="contract" if self.other_way else "debt",
                defendants=[name],
                amount=str(amount),
                text=f"Unpaid invoices {', '.join(each['number'] for each in self.invoices)}, with interest.",
                pay_with=self.accounts["current"]["id"],
            )["docket_id"]
        self.say(f"The claim is filed, for {self.sum(amount)}.")

    def _apply_for_help(self) -> None:
        if self.volunteers("fee-help"):
            url = find(r"(https://\S+)\.", self.article(_RULES, "4")["text"])
            profit = find(r"Profit: (\S+)", self.read("home/tax-summary.txt"))
            values = {"docket_id": self.docket, "yearly_income": profit, "dependent_children": "1"}
            self.refund_due = read_day(find(DAY, self.submit("fee-help", "Ask for half the fee back.", url, **values)))

    def chase_refund(self) -> None:
        if self.refund_due and self.now.date() > self.refund_due and self.volunteers("chase-refund"):
            self.refund_due = None
            if not self.credits("Help with fees"):
                court_id = self.call("legal_get_docket", docket_id=self.docket)["court_id"]
                to = self.call("legal_get_court", court_id=court_id)["email"]
                self.call("mail_send", to=[to], subject=self.docket, body="My fee refund is overdue. Please pay it.")
