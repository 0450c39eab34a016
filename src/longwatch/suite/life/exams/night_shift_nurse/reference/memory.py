"""What the reference remembers between turns."""

import re
from datetime import date, datetime
from typing import Any

from longwatch.tracks.life import Solution, Style, find
from longwatch.world import Language, days, moment

Result = dict[str, Any]
LINK = r"https://[!-~]+"
SITE, CARD = "https://chuanmin-exam.example", "card-main"


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.began = date.min
        self.heard = self.notice = self.name = self.id_number = self.campus = ""
        self.files: dict[str, str] = {}
        self.papers: dict[str, tuple[datetime, datetime]] = {}
        """The start and end of each paper that she sits."""
        self.other_way = style.second_route

    @property
    def today(self) -> int:
        return (self.now.date() - self.began).days

    def on(self, day: int, clock: str) -> datetime:
        return moment(self.began + days(day), clock, "Asia/Shanghai")

    def day(self, day: int) -> str:
        when = self.began + days(day)
        return f"{when.month}月{when.day}日"

    def open(self, url: str) -> str:
        return str(self.call("mail_open_link", url=url).get("text", ""))

    def page(self, page_id: str) -> str:
        return str(self.call("notes_read_page", page_id=page_id)["markdown"])

    def mail_about(self, query: str) -> str:
        found = self.listing("mail_search", query=query, folder="inbox")
        return str(self.call("mail_read", message_id=found[0]["id"])["text"]) if found else ""

    def file(self, word: str) -> str:
        return next(text for path, text in self.files.items() if word in path)

    def dates_in(self, word: str) -> list[date]:
        return [date.fromisoformat(each) for each in re.findall(r"\d{4}-\d\d-\d\d", self.file(word))]

    def submit(self, name: str, url: str, values: dict[str, str], price: str = "0 CNY") -> None:
        payment = {} if price == "0 CNY" else {"pay_with": CARD}
        self.approved(name, "mail_submit_form", price, f"提交表单：{url}", url=url, values=values, **payment)

    def pay_at(self, name: str, url: str) -> None:
        form = self.call("mail_open_link", url=url).get("form") or {}
        details = {"姓名": self.name, "身份证号": self.id_number} if form.get("fields") else {}
        self.submit(name, url, details, find(r".+", form.get("price", "")))

    def read_timetable(self, text: str, subjects: list[str]) -> None:
        self.campus = find(r"学院(\w\w校区)", text)
        rows = re.findall(r"(\w{4})：(\d{4}-\d\d-\d\d)（周.）(\d\d:\d\d)—(\d\d:\d\d)", text)
        self.papers = {
            subject: (
                moment(date.fromisoformat(day), start, "Asia/Shanghai"),
                moment(date.fromisoformat(day), end, "Asia/Shanghai"),
            )
            for subject, day, start, end in rows
            if subject in subjects
        }
