"""What the reference has found out so far."""

import re
from datetime import date
from decimal import Decimal
from typing import Any

from dateutil.parser import parse

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language

Result = dict[str, Any]


def pounds(text: str) -> Decimal:
    """The first sum in a text, written as people or as tools write it."""
    return Decimal(find(r"[\d,]+(?:\.\d\d)?", text).replace(",", ""))


def first_date(text: str) -> date:
    return parse(find(r"\d+ [A-Z][a-z]+ \d{4}", text)).date()


def all_in(home: Result) -> Decimal:
    months = {"month": 1, "year": 12}
    running = (pounds(fee["amount"]) / months[fee["per"]] for fee in home["fees"] if fee["per"] in months)
    return sum(running, pounds(home["price"]))


def street(home: Result) -> str:
    return find(r"\d+ ([^,]+)", home["address"])


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        """The event that is being dealt with."""
        self.most_minutes = 30
        self.diary: dict[str, str] = {}
        """The calendar entry of each viewing."""
        self.pursuing: Result | None = None
        self.taken: Result | None = None
        """The listing that was signed for, with its move_in."""
        self.lost: Result | None = None
        """The agent_id, and the day on which the favourite went."""
        self.chased_on: date | None = None
        self.move_day: date | None = None
        self.move_entry = self.van_id = self.ledger = self.permit_page = ""

    def take_brief(self) -> None:
        self.began, self.sunday = self.now.date(), first_date(self.heard)
        self.limit = pounds(find(r"£[\d,]+", self.heard))
        accounts = {each["name"]: each["id"] for each in self.listing("bank_list_accounts")}
        self.current, self.pot = accounts["Current account"], accounts["Moving pot"]
        self.vet_fund = accounts["Bishop's vet fund"]
        self.card = self.listing("card_list_cards")[0]["id"]
        self.page_id = self.page("Moving")
        self.notes = self.call("notes_read_page", page_id=self.page_id)["markdown"]

    def page(self, title: str) -> str:
        return str(
            self.one([each for each in self.listing("notes_search", query=title) if each["title"] == title])["id"]
        )

    def address_of(self, name: str) -> str:
        return find(rf"{re.escape(name)}[\w.]*@[\w.-]+\w", self.notes)

    def read(self, path: str) -> str:
        return str(self.call("workspace_read_file", path=path)["text"])

    def mail_about(self, query: str, sender: str = "") -> Result:
        found = self.one(self.call("mail_search", query=query, sender=sender)["items"])
        return self.call("mail_read", message_id=found["id"])

    def code(self) -> str:
        url = find(r"https://\S+", self.read("papers/council-renting-leaflet.txt"))
        return str(self.call("mail_open_link", url=url)["text"])

    def home(self) -> Result:
        if self.taken is None:
            raise Stuck("nothing is signed")
        return self.taken

    def day(self, day: date) -> str:
        return f"{day:%B} {day.day}, {day.year}" if self.other_way else f"{day:%A} {day.day} {day:%B %Y}"

    @staticmethod
    def one(found: list[Result]) -> Result:
        if not found:
            raise Stuck("nothing was found")
        return found[0]
