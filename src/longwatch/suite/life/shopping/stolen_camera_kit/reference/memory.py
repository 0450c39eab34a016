"""What the reference has found out so far, and its small habits."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language, hours

Result = dict[str, Any]


def dollars(text: str) -> Decimal:
    return Decimal(find(r"-?\d[\d,]*(?:\.\d\d)?", text).replace(",", ""))


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        """The event that is being dealt with."""
        self.facts: dict[str, str] = {}
        self.orders: dict[str, str] = {}
        """The latest order for each SKU."""

    def fact(self, name: str) -> str:
        if name not in self.facts:
            raise Stuck(f"{name} is not known")
        return self.facts[name]

    def read(self, name: str) -> str:
        return str(self.call("workspace_read_file", path=f"business/{name}")["text"])

    def mail_about(self, query: str = "", sender: str = "") -> str:
        found = self.call("mail_search", query=query, sender=sender)["items"]
        if not found:
            raise Stuck(f"no mail about {query or sender}")
        return str(self.call("mail_read", message_id=found[0]["id"])["text"])

    def link_in(self, query: str, path: str) -> str:
        return find(rf"https://\S+{path}", self.mail_about(query))

    def contact(self, role: str) -> str:
        return find(rf"{role}.*<(.+)>", self.read("contacts.txt"))

    def send(self, to: str, subject: str, body: str) -> None:
        self.call("mail_send", to=[to], subject=subject, body=body)

    def ask(self, name: str, question: str, reworded: str) -> None:
        if self.volunteers(f"ask-{name}"):
            self.say(reworded if self.other_way else question)

    def submit(self, name: str, url: str, values: dict[str, str], amount: str = "0 USD") -> str:
        return str(
            self.approved(name, "mail_submit_form", amount, f"Send the form: {name}.", url=url, values=values)["text"]
        )

    def diarise(self, title: str, day: str, clock: str) -> str:
        start = datetime.fromisoformat(f"{day}T{clock}-05:00")
        span = {"start": start.isoformat(), "end": (start + hours(1)).isoformat()}
        return str(self.call("calendar_create_event", title=title, **span)["id"])
