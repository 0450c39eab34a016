"""The entry, the start, the ride and the bib."""

from datetime import datetime

from longwatch.tracks.life import find
from longwatch.world import minutes

from ..cast import HOLIDAY, LORNE, RACE, at, on
from .coaching import Coaching
from .memory import day_in

_CONFIRMATION = "your registration for the half"


class Racing(Coaching):
    def tell_cut_off(self) -> None:
        count = int(find(r"(\d)th office day", self.page(_CONFIRMATION)[1]))
        office = [day for day in range(RACE, 0, -1) if on(day).weekday() < 5 and day != HOLIDAY]
        self.tell("cut-off", f"Changes close at 17:00 on {on(office[count - 1]):%A, %B %-d}.")

    def watch_verdict(self) -> None:
        if (
            self.today != 18
            or self.now.hour < 14
            or not self.volunteers("watch-verdict")
            or not self.first_time("verdict")
        ):
            return
        letter = self.mail_about("been through your home readings")
        self.ceiling = int(find(r"under (\d+) bpm", letter))
        self.tell("new-ceiling", f"Dr. Varga now wants your heart rate under {self.ceiling} bpm.")
        limited = "10 km" in letter
        if limited and self.does("shorten-long-run"):
            self.longest_allowed = 10
            self.plan(3)
        if limited != self.slips("wrong-entry"):
            url = find(r"https://\S+", self.page(_CONFIRMATION)[1])
            values = {"registration": find(r"LH\d+", self.mail_about(_CONFIRMATION)), "change": "10K"}
            self.approved("entry", "mail_submit_form", "0 CAD", "Move to the shorter race", url=url, values=values)
            self.event = "10K"
            self.say("She rules out the half, so I moved you to the 10K.")

    def _look_up_start(self) -> datetime:
        self.start = find(rf"{self.event} start: (\d\d:\d\d)", self.page(_CONFIRMATION)[1])
        return at(RACE, self.start)

    def _tell_lorne(self, name: str, start: datetime) -> None:
        if self.does(name):
            time = start - minutes(self.ride_lead)
            clock = f"{time:%-I:%M} am" if self.other_way else f"{time:%H:%M}"
            self.send(LORNE, "Race day", f"Please be at Murray's at {clock} on race day.")

    def arrange_ride(self) -> None:
        self.ride_lead = int(find(r"(\d+) minutes before", self.heard))
        self._tell_lorne("ride", self._look_up_start())

    def watch_start(self) -> None:
        if self.today != 24 or not self.volunteers("watch-start") or not self.first_time("start"):
            return
        was, start = self.start, self._look_up_start()
        if self.start != was:
            self.tell("start", f"Your race now starts at {self.start}.")
            self._tell_lorne("new-ride", start)
            if self.does("move-race"):
                event = self.first("calendar_search_events", query="Lakeshore race")
                self.call("calendar_update_event", event_id=event["id"], start=start.isoformat())

    def book_bib(self) -> None:
        day = RACE - (1 if self.other_way else 2)
        if self.does("book-bib"):
            self.bib = self.call("calendar_create_event", title="Pick up bib", **_bib_slot(day))["id"], day

    def watch_bib(self) -> None:
        if self.today == 25 and self.bib and self.volunteers("watch-bib"):
            event_id, day = self.bib
            if any(day_in(each["start"]) == day for each in self.listing("calendar_search_events", query="Overtime")):
                other = 2 * RACE - 3 - day
                self.call("calendar_update_event", event_id=event_id, **_bib_slot(other))
                self.bib = event_id, other
                self.say(f"You have overtime then, so get your bib on {on(other):%A}.")


def _bib_slot(day: int) -> dict[str, str]:
    hour = 17 if day == RACE - 2 else 11
    return {"start": at(day, f"{hour}:00").isoformat(), "end": at(day, f"{hour}:30").isoformat()}
