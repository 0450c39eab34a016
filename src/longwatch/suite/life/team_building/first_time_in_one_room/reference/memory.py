"""What the reference has found out so far, and its ways of finding out."""

import csv
import re
from datetime import date
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language, days

Result = dict[str, Any]
ADDRESS = r"[\w.]+@[\w.-]+\w"
LINK = r"https://\S+"


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        """The event that is being dealt with."""
        self.answers: dict[str, str] = {}
        """All that each address has answered."""
        self.talk = self.application = self.opening = self.figure = self.dinner_url = self.avrams_booking = ""
        self.hotels: list[Result] = []
        self.hotel: Result = {}

    def take_brief(self) -> None:
        self.began = self.now.date()
        cards = self.listing("card_list_cards")
        self.card, self.own_card = (
            self.one([c for c in cards if word in c["name"]])["id"] for word in ("grant", "own")
        )
        self.team = self.call("notes_read_page", page_id=self.page("Team"))["markdown"]
        self.trip_page = self.page("Ljubljana")
        self.award = self.read("grant/award-letter.txt")
        self.on_file = {row["known_as"]: row for row in csv.DictReader(self.read("staff/passports.csv").splitlines())}

    def on(self, day: int) -> date:
        return self.began + days(day)

    def page(self, title: str) -> str:
        found = self.listing("notes_search", query=title)
        return str(self.one([each for each in found if each["title"] == title])["id"])

    def read(self, path: str) -> str:
        return str(self.call("workspace_read_file", path=path)["text"])

    def address(self, name: str) -> str:
        return find(rf"{name.lower()}@[\w.-]+\w", self.team)

    def write_to(self, address: str, subject: str, body: str) -> None:
        self.call("mail_send", to=[address], subject=subject, body=body)

    def enquire(self, name: str, address: str, subject: str, body: str) -> None:
        if self.volunteers(name):
            self.write_to(address, subject, body)

    def last_mail_from(self, address: str, subject: str = "") -> str:
        found = self.one(self.call("mail_search", sender=address, query=subject)["items"])
        return str(self.call("mail_read", message_id=found["id"])["text"])

    def note_answer(self) -> None:
        sender = find(ADDRESS, self.heard)
        self.answer = self.last_mail_from(sender, find(r">: (Re: .*)", self.heard))
        self.answers[sender] = f"{self.answers.get(sender, '')}\n{self.answer}"

    def learnt(self, name: str, pattern: str) -> list[str]:
        return re.findall(pattern, self.answers.get(self.address(name), ""))

    def submit(self, name: str, url: str, values: dict[str, str], amount: str = "0 EUR") -> None:
        summary = f"Send in the {name} form."
        self.approved(name, "mail_submit_form", amount, summary, url=url, values=values, pay_with=self.card)

    @staticmethod
    def one(found: list[Result]) -> Result:
        if not found:
            raise Stuck("nothing was found")
        return found[0]
