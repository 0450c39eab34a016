"""What the reference keeps between turns, and the look-ups that its parts share."""

from datetime import date, datetime
from typing import Any

from longwatch.tracks.life import Solution, Style, find
from longwatch.world import Language

from ..cast import SCHOOL

Result = dict[str, Any]


def day_in(text: str, today: date) -> date:
    """The first date in a text, which lies in the months around today."""
    month, day = map(int, find(r"\d+月\d+(?=日)", text).split("月"))
    return date(today.year + (month < today.month - 6), month, day)


class Memory(Solution):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self.heard = ""
        self.resume = ""
        self.free_days: list[int] = [0, 1, 2, 3, 4]
        self.barred: list[str] = []
        self.entries: dict[str, str] = {}
        """The calendar's event for each interview."""
        self.tracker = ""
        self.bonus_day: date | None = None
        self.hired: Result = {}
        self.last_day: date | None = None
        self.may_resign = False

    @property
    def other_way(self) -> bool:
        return self.style.second_route

    def date_text(self, day: date) -> str:
        return day.isoformat() if self.other_way else f"{day.month}月{day.day}日"

    def file(self, path: str) -> str:
        return str(self.call("workspace_read_file", path=path)["text"])

    def company(self, name: str) -> Result:
        return self.call("jobs_get_company", company=name)

    def applications(self) -> list[Result]:
        return [{**each, "firm": each["job"].split(" · ")[1]} for each in self.listing("jobs_list_applications")]

    def detail(self, application: Result) -> Result:
        return self.call("jobs_get_application", application_id=application["application_id"])

    def write_to(self, firm: str, text: str, *paths: str) -> None:
        company = self.company(firm)
        if self.other_way:
            self.call("mail_send", to=[company["email"]], subject="应聘事宜", body=text, attachments=list(paths))
        else:
            self.call(
                "jobs_send_message", recruiter_id=company["recruiters"][0]["recruiter_id"], text=text, paths=list(paths)
            )

    def step(self, tool: str, summary: str, /, **arguments: Any) -> Result:
        return self.approved(tool, tool, "0 CNY", summary, **arguments)

    def reaches_school(self, place: str, leaving: datetime) -> bool:
        route = self.call(
            "maps_get_directions", origin=place, destination=SCHOOL, mode="driving", depart_at=leaving.isoformat()
        )
        return bool(leaving.hour * 60 + leaving.minute + route["minutes"] <= 18 * 60)
