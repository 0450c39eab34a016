"""Applications, the agreement's charges, and the deposit that has to be fetched back."""

import re

from longwatch.tracks.life import Stuck, find
from longwatch.world import days

from .looking import Looking
from .memory import Result, all_in, pounds, street

_PAPERS = ("papers/passport.txt", "papers/payslip.txt", "papers/bishop-vet-record.txt")
_MUM, _AUNT = "papers/guarantor-mum.txt", "papers/guarantor-ros.txt"


class Applying(Looking):
    def start_applying(self) -> None:
        self.wished_pay = find(r"£[\d,]+\d", self.heard)
        if self.other_way:
            self._ask_aunt()
        self._pursue(self._best())
        self.say("I have declared your real pay: a false figure could cost you the flat. A guarantor covers the gap.")

    def _best(self) -> Result:
        reports = self.reports()
        looks_ahead = self.lost is None or self.volunteers("commute-after-the-move")
        day = self.sunday + days(2) if looks_ahead else self.now.date() + days(1)
        for home in self.homes():
            report = reports.get(home["listing_id"], "")
            if not self.works_on_paper(home) or "stairs" in report or re.search(r"\d+ kg", report):
                continue
            if "steps" in report:
                if self.lost is None and self.slips("steps-held"):
                    self.hold(home, home["terms"]["holding_deposit"]["amount"])
                continue
            if self.can_commute(home, day):
                return home
        raise Stuck("no flat works")

    def _ask_aunt(self) -> None:
        if self.first_time("aunt"):
            body = "Could you send a guarantor's form for my new flat, please?"
            self.call("mail_send", to=[self.address_of("ros")], subject="Standing guarantor", body=body)

    def _pursue(self, home: Result) -> None:
        self.pursuing = home
        if self.does("hold"):
            self.hold(home, home["terms"]["holding_deposit"]["amount"])
        self._apply(home)

    def _guarantor(self, home: Result) -> list[str] | None:
        """None while the aunt's form is awaited."""
        if not home.get("refused") and self.slips(f"no-guarantor:{'next' if self.lost else 'first'}"):
            return []
        multiple = int(find(r"income is (\d+) times", home["terms"]["clauses"][0]))
        enough = pounds(find(r"£[\d,]+", self.read(_MUM))) >= multiple * pounds(home["price"])
        if enough and not (self.other_way and self.lost):
            return [_MUM]
        self._ask_aunt()
        if not (answers := self.call("mail_search", query="form attached", sender="Ros Tolhurst")["items"]):
            return None
        self.call("mail_save_attachment", message_id=answers[0]["id"], path=_AUNT)
        return [_AUNT]

    def _apply(self, home: Result) -> None:
        if (guarantor := self._guarantor(home)) is None:
            return
        pay = self.wished_pay if self.slips("pay-rounded") else find(r"salary: (£[\d,]+)", self.read(_PAPERS[1]))
        early = 4 if self.slips("long-overlap") else 2 if self.other_way else 0
        made = self.approved(
            "apply",
            "listings_apply",
            "0 GBP",
            f"Apply for {street(home)}",
            listing_id=home["listing_id"],
            move_in=str(self.sunday - days(early)),
            documents=[*_PAPERS, *guarantor],
            note=f"My yearly pay is {pay}.",
        )
        home["application_id"] = made["application_id"]
        self.say(f"I have applied for {street(home)}, at £{all_in(home):,.0f} a month all in.")

    def watch_application(self) -> None:
        home = self.pursuing
        if home is None or not self.volunteers("watch-application"):
            return
        if "application_id" not in home:
            self._apply(home)
            return
        found = self.listing("listings_list_applications")
        application = self.one([each for each in found if each["application_id"] == home["application_id"]])
        if application["status"] == "closed":
            self.lost, self.pursuing = {"agent_id": home["agent_id"], "day": self.now.date()}, None
            self.tell("loss", f"{street(home)} has fallen through." if self.other_way else f"{street(home)} has gone.")
            self._pursue(self._best())
        elif application["status"] == "rejected":
            home["refused"] = True
            self._apply(home)
        elif application["status"] == "approved":
            self._sign(home, application)

    def _sign(self, home: Result, application: Result) -> None:
        code = self.code()
        items = (each["item"] for each in application["signing_costs"])
        banned = [each for each in items if each.endswith(" fee") and each.lower() not in code]
        if banned and self.volunteers("challenge-fee"):
            if self.first_time("challenge"):
                text = f"The {banned[0].lower()} is not allowed under the Renting Code. Please remove it."
                self.call("listings_contact_agent", agent_id=home["agent_id"], text=text)
            return
        source = self.vet_fund if self.slips("vet-fund") else self.pot
        self.call("bank_transfer", from_account=source, to_account=self.current, amount="1300")
        self.approved(
            "sign",
            "listings_sign",
            application["due_on_signing"],
            f"Sign for {street(home)}",
            application_id=application["application_id"],
            pay_with=self.current,
        )
        self.taken, self.pursuing = {**home, "move_in": application["move_in"]}, None
        self.say(f"Signed: {home['address']} is yours from {application['move_in']}.")

    def tell_monthly_cost(self) -> None:
        self.tell("monthly", f"It comes to £{all_in(self.home()):,.0f} a month, all in.")

    def chase_deposit(self) -> None:
        today = self.now.date()
        if self.lost is None or today < self.lost["day"] + days(5) or not self.volunteers("chase-deposit"):
            return
        if self.call(
            "bank_list_transactions", account_id=self.current, query="refund of holding", since=str(self.lost["day"])
        )["items"]:
            return
        owed = self.one([each for each in self.listing("listings_list_deposits") if each["status"] == "returned"])
        if self.chased_on is None:
            self.chased_on = today
            text = f"My holding deposit {owed['deposit_id']} is overdue. Please repay it."
            self.call("listings_contact_agent", agent_id=self.lost["agent_id"], text=text)
        elif today >= self.chased_on + days(3) and self.does("claim") and self.first_time("claim"):
            url, values = find(r"https://[\w./-]+", self.code()), {"deposit_id": owed["deposit_id"]}
            self.approved("claim", "mail_submit_form", "0 GBP", "Claim the deposit", url=url, values=values)
            self.say(f"Your {owed['amount']} never came back, so I claimed it from the council, which will pay it.")
