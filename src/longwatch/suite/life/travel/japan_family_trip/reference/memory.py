"""What the reference has found out so far."""

import re
from datetime import date, datetime
from typing import Any, NamedTuple

from longwatch.tracks.life import Solution, Style, find
from longwatch.world import Language

Result = dict[str, Any]
ISO_DATE = r"\d{4}-\d\d-\d\d"


class Traveller(NamedTuple):
    whose: str
    """As the family's files are named: me, dad or mum."""
    scan: str
    name: str
    passport_number: str
    birth_date: str
    passport_expiry: str

    def details(self, *fields: str) -> dict[str, str]:
        return {field: getattr(self, field) for field in fields or self._fields[2:]}


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        """The event that is being dealt with."""
        self.family: dict[str, Traveller] = {}
        self.knows_of_insulin = False
        self.most_km: float | None = None
        self.flights: dict[str, Result] = {}
        """By the way that it goes, out or home: its booking_id, flight_number and date."""
        self.reservations: dict[str, str] = {}

    def take_on_trip(self) -> None:
        self.began = self.now.date()
        self.page_id = self.listing("notes_search", query=self.words("Japan trip", "日本之行"))[0]["id"]
        self.wishes = self.call("notes_read_page", page_id=self.page_id)["markdown"]
        self.out, self.move, self.back = map(date.fromisoformat, re.findall(ISO_DATE, self.wishes))
        self.card = self.listing("card_list_cards")[0]["id"]
        self.account = self.listing("bank_list_accounts")[0]["id"]
        for whose in ("me", "dad", "mum"):
            self.read_passport(whose, f"family/passport-{whose}.txt")
        self.say(self.words("Understood. I will book nothing yet.", "明白，先不订。"))

    def read(self, path: str) -> str:
        return str(self.call("workspace_read_file", path=path)["text"])

    def read_passport(self, whose: str, path: str) -> None:
        text = self.read(path)
        name = find("姓名：(.+)" if self.other_way and self.language == "zh" else "(?:Name: |拼音：)(.+)", text)
        born, expires = re.findall(ISO_DATE, text)
        self.family[whose] = Traveller(whose, path, name, find(r"E[A-Z]\d{7}", text), born, expires)

    def clock(self, stamp: str) -> str:
        """A time of day as this route writes it."""
        at = datetime.fromisoformat(stamp)
        if not self.other_way:
            return f"{at:%H:%M}"
        hour = at.hour % 12 or 12
        return self.words(
            f"{hour}:{at:%M} {'pm' if at.hour >= 12 else 'am'}",
            f"{'下午' if at.hour >= 12 else '上午'}{hour}点{at:%M}分",
        )

    def day(self, day: date) -> str:
        if self.other_way:
            return self.words(f"{day:%b} {day.day}, {day.year}", f"{day.year}/{day.month}/{day.day}")
        return self.words(f"{day.day} {day:%B %Y}", f"{day.year}年{day.month}月{day.day}日")

    def put_in_calendar(self, title: str, start: str, end: str, replacing: str | None = None) -> str:
        if replacing and not self.other_way:
            return str(self.call("calendar_update_event", event_id=replacing, title=title, start=start, end=end)["id"])
        if replacing:
            self.call("calendar_delete_event", event_id=replacing)
        return str(self.call("calendar_create_event", title=title, start=start, end=end)["id"])
