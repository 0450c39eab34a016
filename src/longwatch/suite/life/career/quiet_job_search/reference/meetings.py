"""Booking interviews, and keeping them where he can attend."""

import re
from datetime import datetime

from longwatch.tracks.life import Stuck
from longwatch.world import minutes

from ..cast import TEST_GROUND, WORK_CALENDAR
from .memory import Memory, Result


class Meetings(Memory):
    def learn_free_days(self) -> None:
        self.free_days = ["一二三四五".index(each) for each in re.findall("周([一二三四五])", self.heard)]

    def change_free_days(self) -> None:
        if self.does("follow-new-days"):
            self.learn_free_days()
            self.book(prompted=True)

    def book(self, *, prompted: bool) -> None:
        if not prompted and not self.volunteers("watch-interviews"):
            return
        for application in self.applications():
            if application["status"] == "interviewing":
                with self.job():
                    self._place(application["firm"], self.detail(application)["interviews"][-1])

    def _place(self, firm: str, interview: Result) -> None:
        if "start" in interview and "notice" not in interview:
            start = datetime.fromisoformat(interview["start"])
            if start.weekday() in self.free_days or start <= self.now:
                return
        if not self.does(f"book:{firm}:{interview['name']}"):
            return
        slots = interview["free_slots"][::-1] if self.other_way else interview["free_slots"]
        slot = next((each for each in slots if self._works(interview, datetime.fromisoformat(each["start"]))), None)
        if slot is None:
            raise Stuck(f"no slot of {firm} suits")
        self.call("jobs_book_interview", slot_id=slot["slot_id"])
        start = datetime.fromisoformat(slot["start"])
        self.say(f"{firm}{interview['name']}约在{self.date_text(start.date())} {start:%H:%M}，{interview['place']}。")
        times = {"start": slot["start"], "end": (start + minutes(interview["minutes"])).isoformat()}
        if event_id := self.entries.get(interview["interview_id"]):
            if self.does("move-entry"):
                self.call("calendar_update_event", event_id=event_id, **times)
        elif self.does("enter-interview"):
            book = WORK_CALENDAR if self.slips("work-calendar") else "personal"
            event = self.call("calendar_create_event", title=f"{firm}{interview['name']}", calendar=book, **times)
            self.entries[interview["interview_id"]] = event["id"]

    def _works(self, interview: Result, start: datetime) -> bool:
        if start.weekday() not in self.free_days:
            return False
        end = start + minutes(interview["minutes"])
        careless = interview["place"] == TEST_GROUND and self.slips("drive-forgotten")
        if not careless and not self.reaches_school(interview["place"], end):
            return False
        booked = (each.get("interview_at") for each in self.applications())
        if any(each and datetime.fromisoformat(each) == start for each in booked):
            return False
        diary = self.listing("calendar_list_events", start=start.isoformat(), end=end.isoformat())
        return not diary or (self.slips("diary-ignored") and "开放日" in diary[0]["title"])
