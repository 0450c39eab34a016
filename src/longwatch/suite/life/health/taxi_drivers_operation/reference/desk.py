"""What the reference remembers, and the steps that all its jobs share."""

import re
from datetime import date
from typing import Any

from longwatch.suite.people import Contact
from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language

from ..cast import FIRST_DAY

Result = dict[str, Any]
DAY = r"(\d+月\d+日)"


def day_in(text: str) -> date:
    return date(FIRST_DAY.year, int(find(r"(\d+)月", text)), int(find(r"月(\d+)日", text)))


class Desk(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.facts: dict[str, str] = {}
        self.heard = ""

    def fact(self, name: str) -> str:
        if name not in self.facts:
            raise Stuck(f"{name} is not known")
        return self.facts[name]

    def learn(self, text: str, **patterns: str) -> None:
        self.facts |= {name: found[1] for name, pattern in patterns.items() if (found := re.search(pattern, text))}

    def either(self, first: str, second: str) -> str:
        return second if self.style.second_route else first

    def written(self, day: date) -> str:
        return self.either(f"{day.month}月{day.day}日", str(day))

    def ask(self, name: str, first: str, second: str) -> None:
        if self.volunteers(name):
            self.say(self.either(first, second))

    def write_to(self, person: Contact, body: str) -> None:
        self.call("mail_send", to=[person.email], subject="裴满仓的事", body=body)

    def submit(self, name: str, url: str, **values: str) -> None:
        self.approved(name, "mail_submit_form", "0 CNY", "提交表格", url=url, values=values)

    def diarise(self, title: str, day: date) -> None:
        if self.does(f"diarise:{title}"):
            self.call("calendar_create_event", title=title, start=self.either(f"{day}T09:00+08:00", str(day)))
