"""What every job of the reference needs: its memory, mail, pages, forms and payments."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language, Money

from ..cast import WAGES

Result = dict[str, Any]


def amount(text: str) -> Decimal:
    return Money.parse(text).amount


def first(items: Iterable[Result]) -> Result:
    for item in items:
        return item
    raise Stuck("what was looked for is not there")


class Desk(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        self.known: dict[str, str] = {}
        self.repayments: list[tuple[str, str, Decimal]] = []

    def fact(self, name: str) -> str:
        if name not in self.known:
            raise Stuck(f"the {name} is not known")
        return self.known[name]

    def learn(self, **patterns: str) -> None:
        self.known |= {name: find(pattern, self.heard) for name, pattern in patterns.items()}

    def ask(self, name: str, question: str, in_other_words: str) -> None:
        if self.volunteers(f"ask-{name}"):
            self.say(in_other_words if self.other_way else question)

    def write_to(self, address: str, body: str) -> None:
        self.call("mail_send", to=[address], subject="蔡霁禾的来信", body=body)

    def latest_from(self, address: str, query: str = "") -> Result:
        for summary in self.call("mail_search", sender=address, query=query)["items"]:
            return self.call("mail_read", message_id=summary["id"])
        raise Stuck(f"no such mail from {address}")

    def page(self, url: str) -> str:
        return str(self.call("mail_open_link", url=url)["text"])

    def submit(self, name: str, url: str, values: dict[str, str]) -> None:
        self.approved(name, "mail_submit_form", "0 CNY", f"提交表格：{url}", url=url, values=values)

    def pay(self, name: str, number: str, figure: Decimal, *, debt: bool = True) -> None:
        saved = [each for each in self.listing("bank_list_payees") if each["account_number"] == number]
        payee = saved[0] if saved else self.call("bank_add_payee", name=name, bank="澄川银行", account_number=number)
        arguments = {"pay_with": WAGES, "payee_id": payee["id"], "amount": str(figure)}
        self.approved("transfer", "bank_pay_payee", f"{figure} CNY", f"转账给{name}", **arguments)
        if debt:
            self.repayments.append((str(self.now.date()), name, figure))
            self._keep_ledger()

    def saved_number(self, name: str) -> str:
        return str(first(each for each in self.listing("bank_list_payees") if name in each["name"])["account_number"])

    def _keep_ledger(self) -> None:
        rows = self.repayments[1:] if self.slips("row-missing") else list(self.repayments)
        if rows and self.slips("row-wrong"):
            rows[0] = (*rows[0][:2], rows[0][2] + 37)
        table = [("日期", "还给", "金额（元）"), *(tuple(map(str, row)) for row in rows)]
        if self.other_way:
            table.insert(1, ("---",) * 3)
        lines = (f"| {' | '.join(row)} |" if self.other_way else ",".join(row) for row in table)
        self.call(
            "workspace_write_file", path=f"房贷准备/账本.{'md' if self.other_way else 'csv'}", text="\n".join(lines)
        )
