"""What the reference has learnt, and the steps that all its jobs share."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language

Result = dict[str, Any]
DAY = r"\d{1,2} [A-Z][a-z]+ \d{4}"
POUNDS = r"£([\d,]+(?:\.\d\d)?)"


def figure(text: object) -> Decimal:
    return Decimal(find(r"-?[\d,]*\d(?:\.\d+)?", str(text)).replace(",", ""))


def day_of(text: object) -> date:
    return date.fromisoformat(str(text)[:10])


def read_day(text: str) -> date:
    return datetime.strptime(f"{text} +0000", "%d %B %Y %z").date()


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.other_way = style.second_route
        self.heard = ""
        self.began = date.min
        self.invoices: list[Result] = []
        self.accounts: dict[str, Result] = {}
        self.debtor = self.debtor_number = self.register = self.precedent = self.docket = self.busy_weekday = ""
        self.waiting_days = 0
        self.file_from: date | None = None
        self.refund_due: date | None = None
        self.move_from: date | None = None
        self.floor = self.fee = self.instalment = Decimal(0)
        self.instalment_days: list[date] = []
        self.solicitor = self.hearing_event = self.hearing_at = ""

    def show(self, day: date) -> str:
        return f"{day:%B} {day.day}, {day.year}" if self.other_way else f"{day.day} {day:%B %Y}"

    def sum(self, amount: Decimal) -> str:
        return f"GBP {amount:.2f}" if self.other_way else f"£{amount:,.2f}"

    def read(self, path: str) -> str:
        return str(self.call("workspace_read_file", path=path)["text"])

    def write(self, path: str, text: str) -> str:
        return str(self.call("workspace_write_file", path=path, text=text)["path"])

    def newest_mail(self, query: str) -> Result:
        for each in self.call("mail_search", query=query)["items"]:
            if "from" in each:
                return self.call("mail_read", message_id=each["id"])
        raise Stuck(f"no mail about {query}")

    def article(self, statute: str, number: str, **when: str) -> Result:
        return self.call("legal_get_article", statute_id=statute, number=number, **when)

    def credits(self, query: str) -> list[Result]:
        return [
            row
            for account in self.accounts.values()
            for row in self.listing("bank_list_transactions", account_id=account["id"], query=query, direction="in")
        ]

    def file(self, name: str, kind: str, text: str, *paths: str) -> None:
        summary = f"File our {kind} with the court."
        arguments = {"docket_id": self.docket, "kind": kind, "text": text, "paths": list(paths)}
        self.approved(name, "legal_file_document", "0 GBP", summary, **arguments)

    def submit(self, name: str, summary: str, url: str, **values: str) -> str:
        return str(self.approved(name, "mail_submit_form", "0 GBP", summary, url=url, values=values)["text"])
