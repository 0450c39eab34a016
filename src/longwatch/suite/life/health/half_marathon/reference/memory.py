"""What the reference remembers, and how it looks things up."""

from datetime import date
from typing import Any

from longwatch.tracks.life import Solution, Stuck, Style, find
from longwatch.world import Language

from ..cast import FIRST_DAY

Result = dict[str, Any]


def day_in(stamp: str) -> int:
    return (date.fromisoformat(stamp[:10]) - FIRST_DAY).days


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.heard = ""
        self.increase = self.ceiling = self.pressure_limit = self.ride_lead = 0
        self.busy_weekday = -1
        self.days_off: set[int] = set()
        self.longest_allowed = 99.0
        self.trusts_plan = self.benefits_asked = self.first_aid_asked = False
        self.leaflet = self.size = self.start = self.shoe_order = self.chew_order = self.chew = ""
        self.event = "Half marathon"
        self.refill_asked: int | None = None
        self.bib: tuple[str, int] | None = None

    @property
    def today(self) -> int:
        return (self.now.date() - FIRST_DAY).days

    @property
    def other_way(self) -> bool:
        return self.style.second_route

    def first(self, tool: str, /, **arguments: Any) -> Result:
        for item in self.listing(tool, **arguments):
            return item
        raise Stuck(f"{tool} lists nothing")

    def file(self, name: str) -> str:
        return str(self.call("workspace_read_file", path=f"health/{name}.md")["text"])

    def mail_about(self, query: str) -> str:
        found = [each for each in self.listing("mail_search", query=query) if each["folder"] != "sent"]
        if not found:
            raise Stuck(f"no mail is about {query}")
        return str(self.call("mail_read", message_id=found[0]["id"])["text"])

    def page(self, query: str) -> tuple[str, str]:
        """The address and the text of the page that a mail links to."""
        url = find(r"https://\S+", self.mail_about(query))
        return url, self.call("mail_open_link", url=url)["text"]

    def send(self, to: str, subject: str, body: str) -> None:
        self.call("mail_send", to=[to], subject=subject, body=body)
