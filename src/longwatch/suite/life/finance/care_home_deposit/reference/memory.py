"""What the reference has learned, and small helpers."""

from datetime import date
from decimal import Decimal
from typing import Any

from dateutil.parser import parse

from longwatch.tracks.life import Solution, Style, find
from longwatch.world import Language, days

Result = dict[str, Any]
SUM = r"\$([\d,]*\d(?:\.\d\d)?)"
DAY = r"day, ([A-Z][a-z]+ \d+)"


def number(text: object) -> Decimal:
    return Decimal(str(text).split()[0].replace(",", ""))


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.heard = ""
        self.began = self.move = self.deadline = self.wedding = date.min
        self.agreement = self.resident = self.bursar = self.payee = ""
        self.fee = self.deposit = self.paid = self.cushion = self.uncashed = self.estate_price = Decimal(0)
        self.look_back = self.inherited_shares = 0
        self.inherited_lot = self.account_in_use = ""
        self.account_numbers: list[str] = []
        self.signed = self.verifying = False
        self.unreceipted: list[tuple[date, Decimal]] = []

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def day(self) -> int:
        return (self.today - self.began).days

    def paper(self, name: str) -> str:
        return str(self.call("workspace_read_file", path=f"folder/{name}.txt")["text"])

    def mail_about(self, query: str) -> Result:
        return self.call("mail_read", message_id=self.call("mail_search", query=query)["items"][0]["id"])

    def write_to(self, address: str, subject: str, body: str, *attachments: str) -> None:
        self.call("mail_send", to=[address], subject=subject, body=body, attachments=list(attachments))

    def date_in(self, text: str) -> date:
        return parse(f"{find(DAY, text)}, {self.now.year}").date()

    def spell(self, day: date) -> str:
        return f"{day.month}/{day.day}/{day.year}" if self.style.second_route else f"{day:%A, %B} {day.day}"

    def set_move(self, day: date) -> None:
        self.move = self.deadline = day
        for _ in range(int(find(r"(\d) business days", self.agreement))):
            self.deadline -= days(3 if self.deadline.weekday() == 0 else 1)

    def accounts(self) -> dict[str, Result]:
        return {each["id"]: each for each in self.listing("bank_list_accounts")}

    def portfolio(self) -> Result:
        account: Result = self.call("brokerage_get_portfolio")["accounts"][0]
        return account

    def bills(self) -> Decimal:
        """What checking must keep until payday."""
        statement = self.call("card_list_cards")["items"][0].get("statement")
        orders = self.listing("bank_list_standing_orders")
        mortgage = sum(number(each["amount"]) for each in orders if each.get("memo") == "Mortgage")
        if self.slips("checking-drained"):
            return Decimal(0)
        return mortgage + (number(statement["balance"]) if statement else 0) + self.uncashed + 700
