"""What the reference has found out so far, and its ways of finding out."""

import re
from datetime import date, datetime
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language, days

Result = dict[str, Any]
LINK = r"https://[\w./-]+"
WHEN = r"\d+ November at \d\d:\d\d"


class Desk(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.piece = self.melbourne_event = self.garricks_way = self.home_booking = ""
        self.lodgings: list[Result] = []
        self.day_trip: dict[str, str] = {}
        """The Melbourne bookings, by the city that each leaves."""

    def take_brief(self) -> None:
        self.began = self.now.date()
        cards = self.listing("card_list_cards")
        self.card, self.spare = (self.having(cards, word)["id"] for word in ("Everyday", "Spare"))
        self.papers = "\n".join(
            self.call("workspace_read_file", path=f"auditions/{name}.txt")["text"]
            for name in ("who-and-where", "repertoire", "cello-loan")
        )

    def on(self, day: int) -> date:
        return self.began + days(day)

    def moment(self, text: str) -> datetime:
        day, hour, minute = map(int, re.findall(r"\d+", find(WHEN, text)))
        return self.now.replace(day=day, hour=hour, minute=minute)

    def address(self, part: str) -> str:
        """A contact's address from the papers; an office that they do not list is named whole."""
        return part if "@" in part else find(rf"[\w.]*{part}[\w.]*@[\w.]+\w", self.papers)

    def link(self, part: str) -> str:
        return find(rf"https://{part}\S+", self.papers)

    def page(self, url: str) -> str:
        return str(self.call("mail_open_link", url=url)["text"])

    def write_to(self, who: str, subject: str, body: str) -> None:
        self.call("mail_send", to=[self.address(who)], subject=subject, body=body)

    def inform(self, name: str, who: str, subject: str, body: str) -> None:
        if self.does(name):
            self.write_to(who, subject, body)

    def enquire(self, name: str, who: str, subject: str, body: str) -> None:
        if self.volunteers(name):
            self.write_to(who, subject, body)

    def mail_from(self, who: str, subject: str) -> str:
        """The latest such mail, or nothing."""
        found = self.call("mail_search", sender=self.address(who), query=subject)["items"]
        return str(self.call("mail_read", message_id=found[0]["id"])["text"]) if found else ""

    def learnt(self, who: str, subject: str, pattern: str) -> str:
        return next(iter(re.findall(pattern, self.mail_from(who, subject))), "")

    def submit(self, name: str, url: str, **values: str) -> None:
        if not url or not self.does(name):
            return
        form = self.call("mail_open_link", url=url).get("form") or {}
        price, summary = form.get("price", "0 AUD"), f"Send in the {name} form."
        self.approved("form", "mail_submit_form", price, summary, url=url, values=values, pay_with=self.card)

    def diarise(self, name: str, title: str, start: datetime) -> str:
        if not self.does(f"diarise-{name}"):
            return ""
        return str(self.call("calendar_create_event", title=title, start=start.isoformat())["id"])

    @staticmethod
    def having(found: list[Result], text: str) -> Result:
        for each in found:
            if text in str(each):
                return each
        raise Stuck(f"nothing has {text}")
