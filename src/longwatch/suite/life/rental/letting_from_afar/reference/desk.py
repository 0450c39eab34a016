"""What the reference has read, and how it writes, pays and fills in forms."""

import re
from decimal import Decimal
from typing import Any

from longwatch.tracks.life import Solution, Style, find
from longwatch.world import Language, Money

Result = dict[str, Any]


def amount(text: str) -> Decimal:
    return Money.parse(text).amount


class Desk(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.read = ""
        """Every file, letter and word of the user's so far."""
        self.opened: set[str] = set()
        self.account = ""
        self.kept: dict[str, str] = {}

    def fact(self, pattern: str) -> str:
        return find(pattern, self.read)

    def heard(self, pattern: str) -> str:
        """Like `fact`, for what is known only to one who asked."""
        found = re.search(pattern, self.read)
        return found[found.lastindex or 0] if found else ""

    def either(self, first: str, second: str) -> str:
        return second if self.other_way else first

    def study_files(self) -> None:
        self.account = self.listing("bank_list_accounts")[0]["id"]
        for file in self.listing("workspace_list_files"):
            self.read += self.call("workspace_read_file", path=file["path"])["text"] + "\n"

    def read_mail_from(self, sender: str) -> None:
        for summary in self.listing("mail_search", sender=sender):
            if summary["id"] not in self.opened:
                self.opened.add(summary["id"])
                self.read += self.call("mail_read", message_id=summary["id"])["text"] + "\n"

    def write_to(self, name: str, body: str) -> None:
        self.call("mail_send", to=[self.fact(rf"{name} <(.+?)>")], subject="栀子里402", body=body)

    def enquire(self, matter: str, name: str, first: str, second: str) -> None:
        if self.volunteers(f"ask-{matter}"):
            self.write_to(name, self.either(first, second))

    def pay(self, name: str, number: str, sum_: Decimal | int, memo: str) -> None:
        saved = next((each for each in self.listing("bank_list_payees") if each["account_number"] == number), None)
        payee = saved or self.call("bank_add_payee", name=name, bank="澄川银行", account_number=number)
        self.approved(
            "transfer",
            "bank_pay_payee",
            f"{sum_} CNY",
            f"转给{name}：{memo}",
            pay_with=self.account,
            payee_id=payee["id"],
            amount=str(sum_),
            memo=memo,
        )

    def submit(self, url: str, summary: str, values: dict[str, str], cost: Decimal | int = 0) -> str:
        return str(self.approved("form", "mail_submit_form", f"{cost} CNY", summary, url=url, values=values)["text"])
