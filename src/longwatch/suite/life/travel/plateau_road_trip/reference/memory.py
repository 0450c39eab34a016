"""What the reference remembers, and how it reads and writes mail."""

import re
from decimal import Decimal
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style
from longwatch.world import Language, Money

Result = dict[str, Any]
NAMES = ("阮知秋", "霍小满", "邱雁回")


def amount(text: str) -> Decimal:
    return Money.parse(text).amount


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        self.known: dict[str, str] = {}

    def fact(self, name: str) -> str:
        if name not in self.known:
            raise Stuck(f"the {name} is not known")
        return self.known[name]

    def write_to(self, who: str, subject: str, body: str) -> None:
        """`who` is a friend's name or an address."""
        self.call("mail_send", to=[self.known.get(who, who)], subject=subject, body=body)

    def study(self) -> None:
        self.known["card"] = self.listing("card_list_cards")[0]["id"]
        self.known["account"] = self.listing("bank_list_accounts")[0]["id"]
        self.known["licences"] = self.call("workspace_read_file", path="青海/驾照（8月拍的）.txt")["text"]
        for name in NAMES[1:]:
            sender = self.listing("mail_search", sender=name)[0]["from"]
            self.known[name] = re.split("[<>]", sender)[1]
        if self.volunteers("ask-luggage"):
            self.write_to("霍小满", "租车", "器材占多大地方？" if self.other_way else "你带几件行李？")
