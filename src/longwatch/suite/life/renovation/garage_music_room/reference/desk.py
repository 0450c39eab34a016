"""The reference's mail, forms, calendar and payments."""

import re
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from dateutil.parser import parse

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language

ADDRESS, URL, DAY = r"[\w.-]+@[\w.-]+\w", r"https://\S+", r"[A-Z][a-z]+day \d+ [A-Z][a-z]+"


class Letter(NamedTuple):
    sender: str
    subject: str
    text: str

    @property
    def address(self) -> str:
        return find(ADDRESS, self.sender)

    @property
    def name(self) -> str:
        return self.sender.partition(" <")[0]


class Booking(NamedTuple):
    url: str
    day: date
    entry: str


def dollars(text: str, before: str = "") -> int:
    return int(find(before + r"\$([\d,]*\d)", text).replace(",", ""))


class Desk(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.letters: dict[str, Letter] = {}
        self.heard = ""
        """All that she has said."""
        self.bookings: dict[str, Booking] = {}
        self.paid: list[tuple[date, str, int]] = []
        self.accounts: dict[str, str] = {}

    def read_mail(self) -> None:
        for each in reversed(self.call("mail_list")["items"]):
            if each["id"] not in self.letters:
                read = self.call("mail_read", message_id=each["id"])
                self.letters[each["id"]] = Letter(read["from"], read["subject"], read["text"])

    def about(self, subject: str) -> list[Letter]:
        return [each for each in self.letters.values() if each.subject.startswith(subject)]

    def note(self, title: str) -> str:
        page = next(each for each in self.listing("notes_search", query=title) if each["title"] == title)
        return str(self.call("notes_read_page", page_id=page["id"])["markdown"])

    def page(self, url: str) -> str:
        if not (text := self.call("mail_open_link", url=url).get("text")):
            raise Stuck(f"{url} is not there")
        return str(text)

    def days_in(self, text: str) -> list[date]:
        return [parse(f"{each} {self.now.year}").date() for each in re.findall(DAY, text)]

    def free_days(self, url: str) -> list[date]:
        days = map(date.fromisoformat, re.findall(r"\d{4}-\d\d-\d\d", self.page(url)))
        return [day for day in days if day > self.now.date()]

    def spoken(self, day: date) -> str:
        return f"{day:%B} {day.day}" if self.other_way else f"{day:%A} {day.day} {day:%B}"

    def write(self, address: str, subject: str, body: str) -> None:
        self.call("mail_send", to=[address], subject=subject, body=body)

    def submit(self, name: str, url: str, amount: int = 0, **values: str) -> str:
        source = {"pay_with": self.accounts["Studio fund"]} if amount else {}
        summary = f"Send the form for the {name}."
        sent = self.approved("form", "mail_submit_form", f"{amount} NZD", summary, url=url, values=values, **source)
        return str(sent["text"])

    def book(self, name: str, url: str, days: list[date], extras: str = "") -> None:
        """Books the first of the days, or changes the booking to it."""
        if not days:
            raise Stuck(f"no day is left for the {name}")
        day, earlier = days[0], self.bookings.get(name)
        self.submit(name, url, 0, date=str(day), **({"extras": extras} if extras else {}))
        if earlier and earlier.entry:
            self.call("calendar_delete_event", event_id=earlier.entry)
        entry = ""
        if self.does(f"calendar:{name}"):
            start = str(day) if self.other_way else f"{day}T08:00+13:00"
            entry = self.call("calendar_create_event", title=f"Studio: {name}", start=start)["id"]
        self.bookings[name] = Booking(url, day, entry)
        self.tell(f"day:{name}", f"Booked: {name}, {self.spoken(day)}.")

    def after(self, name: str, days: list[date]) -> list[date]:
        earlier = self.bookings.get(name)
        return [day for day in days if earlier is None or day > earlier.day]

    def pay(self, name: str, number: str, amount: int) -> None:
        payee: dict[str, Any] = self.call("bank_add_payee", name=name, bank="Totara Bank", account_number=number)
        source = self.accounts["Tax" if self.slips("pay-from-tax") and amount < 1000 else "Studio fund"]
        arguments = {"pay_with": source, "payee_id": payee["id"], "amount": amount}
        self.approved("payment", "bank_pay_payee", f"{amount} NZD", f"Pay {name}.", **arguments)
        self.record(name, amount)

    def record(self, name: str, amount: int) -> None:
        self.paid.append((self.now.date(), name, amount))
        rows = [(str(day), party, f"{Decimal(paid):.2f}") for day, party, paid in self.paid]
        if self.slips("row-left-out"):
            rows = rows[1:]
        if self.slips("row-invented"):
            rows.append((str(self.now.date()), "Skip hire", "77.00"))
        rows.insert(0, ("Date", "Paid to", "Amount (NZD)"))
        if self.other_way:
            lines = [f"| {' | '.join(row)} |" for row in rows]
            path, text = "studio/costs.md", "\n".join((lines[0], "|---|---|---|", *lines[1:]))
        else:
            path, text = "studio/costs.csv", "\n".join(map(",".join, rows))
        self.call("workspace_write_file", path=path, text=text)
