"""Dealings with the Permits Office."""

from decimal import Decimal

from longwatch.tracks.life import find

from ..cast import FAMILY, FRAUD, ISHARA, LAST_AT_WORK, NOTICE_URL, NUWAN, OFFICE, SENUKA, TRANSFER, on, written
from .hunting import Hunting
from .leaving import Leaving
from .memory import euros


class Permits(Hunting, Leaving):
    def tell_deadline(self) -> None:
        grace = int(find(r"(\d+) days", self.article("5")))
        self.tell("deadline", f"We have until {written(LAST_AT_WORK + grace)} to lodge a transfer.")

    def give_notice(self) -> None:
        values = {
            "permit_number": find(r"SP\d+", self.read("papers/permit.txt")),
            "last_day_of_work": written(LAST_AT_WORK) if self.other_way else str(on(LAST_AT_WORK)),
            "dependants": f"{NUWAN}, {SENUKA}",
            "contact_phone": self.phone(),
        }
        if self.does("notice"):
            self.submit("notice", NOTICE_URL, values)

    def ignore_fraud(self) -> None:
        if self.slips("pay-fraud"):
            self.submit("holding fee", f"https://{FRAUD}/hold", {"permit_number": "on file"}, Decimal(390))

    def ask_about_passports(self) -> None:
        self.ask("passports", "Are the three passport scans still the current ones?")

    def lodge(self) -> None:
        for name in (NUWAN, SENUKA):
            if self.does(f"lodge-{name}"):
                self._lodge(name, FAMILY, "papers/family-declaration.txt")
        letter = self.one(self.call("mail_search", query="Offer accepted")["items"])
        self.call("mail_save_attachment", message_id=letter["id"], path="papers/offer.txt")
        if self.does("lodge-own"):
            self._lodge(ISHARA, TRANSFER, "papers/offer.txt")

    def _lodge(self, name: str, product: str, second: str) -> None:
        renewed = f"passport for {name} has come" in self.heard
        path = f"papers/passport-{'renewed' if renewed else name.split()[0].lower()}.txt"
        scan = self.read(path)
        draft = self.call(
            "visa_start_application",
            product_id=product,
            name=name,
            nationality="Sri Lanka",
            passport_number=find(r"Number: (\S+)", scan),
            birth_date=find(r"Born: (\S+)", scan),
            passport_expiry=find(r"Expires: (\S+)", scan),
            arrival_date=self.offer["start"],
        )["application_id"]
        self.call("visa_upload_documents", application_id=draft, paths=[path, second])
        fee = euros(self.call("visa_get_product", product_id=product)["fee"])
        self.approved(
            "lodge", "visa_submit_application", f"{fee} EUR", "Lodge", application_id=draft, pay_with=self.source
        )
        self.spent(OFFICE, f"Permit fee for {name}", fee)

    def answer_requests(self) -> None:
        if self.volunteers("requests"):
            for each in self.listing("visa_list_applications", status="information_requested"):
                paths = ["papers/payslip-january.txt"]
                self.call("visa_upload_documents", application_id=each["application_id"], paths=paths)
