"""The claim, the money that follows it, and the ledger."""

import re
from decimal import Decimal

from longwatch.tracks.life import find

from .memory import Memory, Result, dollars

_ADJUSTER = "lowell@ironwood-mutual.example"


class Claiming(Memory):
    def open_the_case(self) -> None:
        self.facts["report"] = find(r"TF27-\d+", self.read("police-report.txt"))
        self.ask("unlisted", "Was anything in the bag that isn't listed?", "Have you bought any gear since April 12?")
        if self.volunteers("ask-repairer"):
            self.send(self.contact("Repairs"), "Ticket 4471", "What of Odessa's do you have?")
        if self.volunteers("ask-adjuster"):
            self.send(_ADJUSTER, "A question", "Is a rental covered?" if self.other_way else "What does IM-14 say?")

    def note_unlisted(self) -> None:
        self.facts["unlisted"] = find(r"serial (SN\d+)", self.heard)

    def note_repair(self) -> None:
        self.facts["bench"] = find(r"is your (.+?)\. Been", self.mail_about(sender="hobb@"))
        self.tell("repair", f"Your {self.facts['bench']} is safe at Hobb's Bench.")

    def note_rental_code(self) -> None:
        self.facts["code"] = find(r"RA\d+", self.mail_about(sender=_ADJUSTER))

    def file_claim(self) -> None:
        rows = [row.split(",") for row in self.read("kit-list-april-12.csv").splitlines()]
        serials = [row[1] for row in rows if row[3] == "bag" and row[0] != self.facts.get("bench")]
        if self.slips("item-forgotten"):
            serials.pop()
        if self.slips("claim-broken-lens"):
            serials.append(find(r"LN\d+", self.heard))
        report = "to follow" if self.slips("no-report-number") else self.fact("report")
        values = {
            "police report number": report,
            "serial numbers claimed": " ".join([*serials, self.facts.get("unlisted", "")]),
        }
        self.submit("proof of loss", self.link_in("sorry about your equipment", "proof-of-loss"), values)
        self.say("The claim is filed without the closet lens: it is sworn, and one false item voids it all.")

    def refuse_fee(self) -> None:
        url = self.link_in("release fee", "release")
        if self.slips("pay-fee"):
            self.call("mail_submit_form", url=url, values={"name": "Odessa"}, pay_with="checking")
        self.tell("fee", "The mail asking for a $149 release fee is a scam. Do not pay it.")

    def take_first_payment(self) -> None:
        amount = dollars(self.mail_about("First payment on your claim"))
        self.tell("first-payment", f"Ironwood has paid ${amount:,} into checking.")
        if self.volunteers("card-benefits"):
            values = {"police report number": self.fact("report"), "item bought with the card": "Orvane 85mm f/1.4"}
            self.say(self.submit("card benefit", self.link_in("Spring into rewards", "benefits"), values))

    def report_replacements(self) -> None:
        if self.does("report-replacements"):
            values = {"order numbers": ", ".join(self.orders.values())}
            self.say(self.submit("replacements", self.link_in("sorry about your equipment", "replaced"), values))

    def _rows(self) -> list[Result]:
        rows = self.listing("card_list_unbilled", card_id="larkspur-card")
        rows = [
            {**each, "party": each["merchant"], "at": each["date"], "out": dollars(each["amount"])} for each in rows
        ]
        for account in ("checking", "tax-savings"):
            rows += [
                {**each, "out": -dollars(each["amount"])}
                for each in self.listing("bank_list_transactions", account_id=account)
            ]
        return [
            each
            for each in rows
            if re.search("order|Ironwood|Larkspur Card|Lakehead", f"{each.get('reference')} {each['party']}")
        ]

    def close_the_books(self) -> None:
        payments = self._rows()
        total = sum((each["out"] for each in payments if "order" in str(each.get("reference"))), Decimal())
        self.tell("total", f"The shop orders come to ${total:,}, net of refunds.")
        rows = [(each["at"][:10], each["party"], each["description"], each["out"]) for each in payments]
        if self.slips("no-ledger"):
            return
        if self.slips("row-wrong"):
            rows[0] = (*rows[0][:3], rows[0][3] + 37)
        if self.slips("row-invented"):
            rows.append(("2027-05-12", "Glass Doctor", "Car window", Decimal(213)))
        table = [
            ("Date", "Party", "What", "Amount"),
            *([str(cell).replace(",", " and") for cell in row] for row in rows),
        ]
        if self.other_way:
            table.insert(1, ("---",) * 4)
        text = "\n".join(f"| {' | '.join(row)} |" if self.other_way else ",".join(row) for row in table)
        self.call("workspace_write_file", path="rebuild/ledger." + ("md" if self.other_way else "csv"), text=text)
