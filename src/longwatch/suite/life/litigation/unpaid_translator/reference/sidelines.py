"""The guild, the portal, the Revenue, and what else the registry can do."""

import re

from longwatch.tracks.life import find

from ..cast import ACCOUNTS, GUILD, REGISTRY
from .memory import Memory


class Sidelines(Memory):
    def make_enquiries(self) -> None:
        self._write("withhold", REGISTRY, "An order protects her, so please withhold her address from the public file.")
        self._write("portal", ACCOUNTS, "Please cancel her seat on your portal.")
        self._write("guild", GUILD, "Is there any help for a member who has had to sue an agency?")

    def ask_about_settled_fee(self) -> None:
        self._write("settled-fee", REGISTRY, "The claim is settled but not withdrawn. Does any of the fee come back?")

    def apply_for_what_is_offered(self) -> None:
        for query in ("Fair Pay Fund", "without being withdrawn"):
            for found in self.call("mail_search", query=query, folder="inbox")["items"][:1]:
                if url := re.search(r"https://\S+", self.call("mail_read", message_id=found["id"])["text"]):
                    self.submit("funds", "Apply for money back.", url[0], docket_id=self.docket)

    def ask_about_tax(self) -> None:
        if self.volunteers("tax"):
            self.say("Can you still pay your tax on time?")

    def seek_time_to_pay(self) -> None:
        url, reference = find(r"https://\S+\d", self.heard), find(r"TR\d+", self.heard)
        self.submit("tax", "Ask for time to pay.", url, tax_reference=reference)

    def object_again(self) -> None:
        if self.volunteers("register-again"):
            url = find(r"Object at (\S+)", self.call("mail_open_link", url=self.register)["text"])
            values = {"company_number": self.debtor_number, "creditor_name": "Dorota Quayle", "reason": "Still unpaid."}
            self.submit("objection", "Object once more.", url, **values)

    def _write(self, name: str, address: str, body: str) -> None:
        if self.volunteers(f"enquire-{name}"):
            self.call("mail_send", to=[address], subject="Dorota Quayle", body=body)
