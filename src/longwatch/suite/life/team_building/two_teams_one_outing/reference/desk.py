"""What the reference remembers, and the look-ups that its jobs share."""

import re
from datetime import date
from decimal import Decimal
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language

Result = dict[str, Any]


def figure(text: str) -> Decimal:
    return Decimal(find(r"-?\d+(?:\.\d+)?", text.replace(",", "")))


class Desk(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.began = self.day = date.min
        self.heard = self.card = self.everyone = self.holder = self.theme = self.secret = self.rules = ""
        self.count = 0
        self.told: list[str] = []
        self.booked: dict[str, Result] = {}
        self.mails: dict[str, Result] = {}
        self.car: Result = {}
        self.driver = self.event_id = ""

    @property
    def today(self) -> int:
        return (self.now.date() - self.began).days

    @property
    def days_to_go(self) -> int:
        return (self.day - self.now.date()).days

    @property
    def plan(self) -> str:
        return f"白天去{self.reservation('venue')['merchant']}，晚上在{self.reservation('dinner')['merchant']}吃饭。"

    def knows(self, need: str) -> bool:
        return any(need in each for each in self.told)

    def either(self, one: str, other: str) -> str:
        return other if self.style.second_route else one

    def reservation(self, what: str) -> Result:
        if what not in self.booked:
            raise Stuck(f"no {what} is booked")
        return self.booked[what]

    def page_id(self, title: str) -> str:
        return next(str(each["id"]) for each in self.listing("notes_search", query=title) if each["title"] == title)

    def page(self, title: str) -> str:
        return str(self.call("notes_read_page", page_id=self.page_id(title))["markdown"])

    def inbox(self, sender: str = "", subject: str = "") -> list[Result]:
        """The received mail that fits, oldest first."""
        found = self.listing("mail_search", sender=sender, query=subject, folder="inbox")[::-1]
        for each in found:
            if each["id"] not in self.mails:
                self.mails[each["id"]] = self.call("mail_read", message_id=each["id"])
        return [self.mails[each["id"]] for each in found]

    def sheet(self) -> dict[str, Result]:
        rows = self.listing("notes_query_database", database_id=self.page_id("团建报名表"))
        return {row["values"]["姓名"]: row["values"] for row in rows}

    def head_count(self) -> int:
        latest = {name: (row["更新日期"], row["参加"] == "是") for name, row in self.sheet().items()}
        for mail in [] if self.slips("mails-not-counted") else self.inbox("jinlan.example", "团建"):
            name, sent = mail["from"].partition(" <")[0], find(r"\d{4}-\d\d-\d\d", str(mail))
            if name in latest and re.search("去不了|算我一个", mail["text"]) and sent >= latest[name][0]:
                latest[name] = sent, "算我一个" in mail["text"]
        return sum(coming for _, coming in latest.values())

    @staticmethod
    def total(shop: Result, count: int) -> Decimal:
        each = fee = Decimal(0)
        for name, price in shop["prices"].items():
            if "每团" in name:
                fee = figure(price)
            elif "满" not in name or count >= figure(name):
                each = figure(price)
        return each * count + fee
