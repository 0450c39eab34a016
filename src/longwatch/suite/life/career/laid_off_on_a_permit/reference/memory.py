"""What the reference has heard, and its ways of looking things up."""

import re
from datetime import date
from decimal import Decimal
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language

from ..cast import CARD

Result = dict[str, Any]


def euros(text: object) -> Decimal:
    return Decimal(find(r"\d[\d,]*(?:\.\d\d)?", str(text)).replace(",", ""))


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        """The text of every event so far."""
        self.source = CARD
        self.costs: list[tuple[date, str, str, Decimal]] = []
        self.rows_written = 0
        self.agreement = ""
        self.jobs: list[Result] = []
        self.trips: list[Result] = []
        self.referees: list[tuple[str, str]] = []
        self.chosen: Result | None = None

    @property
    def offer(self) -> Result:
        if self.chosen is None:
            raise Stuck("no offer was chosen")
        return self.chosen

    def recall(self, pattern: str, otherwise: str = "") -> str:
        found = re.search(pattern, self.heard)
        return found[1] if found else otherwise

    def ask(self, name: str, question: str) -> None:
        if self.volunteers(f"ask-{name}"):
            self.say(question)

    def read(self, path: str) -> str:
        return str(self.call("workspace_read_file", path=path)["text"])

    def page(self, url: str) -> str:
        return str(self.call("mail_open_link", url=url)["text"])

    def write_to(self, address: str, subject: str, body: str) -> None:
        self.call("mail_send", to=[address], subject=subject, body=body)

    def latest_from(self, sender: str) -> str:
        found = self.call("mail_search", sender=sender)["items"]
        return str(self.call("mail_read", message_id=found[0]["id"])["text"]) if found else ""

    def submit(self, name: str, url: str, values: dict[str, str], price: Decimal = Decimal(0)) -> None:
        paying = {"pay_with": self.source} if price else {}
        self.approved(name, "mail_submit_form", f"{price} EUR", f"Send the {name}", url=url, values=values, **paying)

    def spent(self, payee: str, item: str, amount: Decimal) -> None:
        self.costs.append((self.now.date(), payee, item, amount))

    @staticmethod
    def one(found: list[Result]) -> Result:
        if not found:
            raise Stuck("nothing was found")
        return found[0]
