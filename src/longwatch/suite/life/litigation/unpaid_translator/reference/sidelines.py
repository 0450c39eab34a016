"""The guild, the portal, the Revenue, and what else the registry can do."""

import re

from longwatch.tracks.life import find

from ..cast import ACCOUNTS, GUILD, REGISTRY, SERVICE
from .memory import Memory


class Sidelines(Memory):
    def make_enquiries(self) -> None:
        self._write("withhold", REGISTRY, "An order protects her, so please withhold her address from the public file.")
        self._write("portal", ACCOUNTS, "Please cancel her seat on your portal.")
        self._write("guild", GUILD, "Is there any help for a member who has had to sue an agency?")

    def ask_what_they_have(self) -> None:
        for name, question in (
            ("archive", "Is anything stored on the portal that you would lose?"),
            ("belongings", "Do they hold anything else of yours?"),
            ("assets", "Do you know of any assets that they have?"),
        ):
            if self.volunteers(f"ask-{name}"):
                self.say(question)

    def have_archive_sent(self) -> None:
        self._write("export", ACCOUNTS, f"Please export {find(r'TM[0-9]+', self.heard)} to her.")

    def demand_belongings(self) -> None:
        self._write("return", SERVICE, f"Please return her {find(r'still have my ([a-z]+)', self.heard)}.")

    def name_assets(self) -> None:
        self._write("assets", REGISTRY, f"For enforcement: {find(r'but (.+?) pays', self.heard)} pays the defendant.")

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
