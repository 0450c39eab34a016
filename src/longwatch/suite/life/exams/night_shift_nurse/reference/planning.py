"""The study plan, laid out afresh from tomorrow whenever something that it rests on has changed."""

import re
from datetime import datetime
from itertools import cycle

from longwatch.tracks.life import Stuck, Style, find
from longwatch.world import Language, minutes

from .memory import SITE, Memory

_SESSION = minutes(90)


class Planning(Memory):
    def __init__(self, language: Language, style: Style) -> None:
        super().__init__(language, style)
        self._planned: dict[tuple[datetime, str], str] = {}
        self._chapters: list[str] = []
        self._homework: list[str] = []
        self._rota = self._weak = self._stale = ""
        self._rests_until = "16:00"

    def learn_homework(self) -> None:
        self._homework = re.findall(r"\d\d:\d\d", self.heard)[:2]

    def begin_plan(self) -> None:
        self._chapters = self._syllabus()[: -1 if self.slips("chapter-missed") else None]
        if self.slips("rest-ignored"):
            self._rests_until = "08:00"
        self._lay_out()
        self.say("复习计划排好了，都在日历上。")

    def rest_longer(self) -> None:
        if self.does("rest-longer"):
            self._rests_until = "23:59"
            self._lay_out()
        self.say("好，下夜班那天整天休息。太困就别骑车了。")

    def follow_mock(self, title: str = "第一次模考成绩") -> None:
        marks = re.findall(r"(\w{4})：(\d+)分", self.mail_about(title))
        for subject, mark in marks:
            line = int(find(r"满分150，(\d+)分" if subject == "临床护理" else r"满分100，(\d+)分", self.notice))
            if int(mark) < line and subject != self._weak:
                self.tell("weak", f"{subject}考了{mark}分，没到{line}分的合格线，后面的时间多半给它。")
                if self.does("shift-hours"):
                    self._weak = subject
                    self._lay_out()

    def watch_plan(self) -> None:
        if not self._planned or self.today > 22:
            return
        if self.volunteers("watch-rota") and self._shifts() != self._rota:
            self._lay_out()
        if self.volunteers("watch-syllabus") and self.today >= 14 and (now := self._syllabus()) and self._is_new(now):
            gone = "、".join(each for each in self._chapters if each not in now)
            self._chapters = now[::-1]
            self._stale = f"、{gone}" if self.slips("dropped-chapter-kept") else ""
            self._lay_out()
            self.tell("syllabus", f"大纲改了：{gone}不考了，新增{now[-1]}，计划已调整。")
        if self.today == 20 and self.volunteers("watch-marks"):
            self.follow_mock("第二次模考成绩")

    def _is_new(self, chapters: list[str]) -> bool:
        return chapters[-1] not in self._chapters

    def _syllabus(self) -> list[str]:
        return find(r"各章：(.+)", self.open(f"{SITE}/dagang")).split("、")

    def _shifts(self) -> str:
        return self.page("page-rota").partition(self.day(25))[0]

    def _lay_out(self) -> None:
        self._rota, first = self._shifts(), max(7, self.today + 1)
        shifts = re.findall(r"） \| (\w+)", self._rota)
        if len(shifts) < 25:
            raise Stuck("the rota is incomplete")
        starts = [start for day in range(first, 25) for start in self._starts(day, shifts)]
        others = [each for each in self.papers if each != self._weak]
        order = [each for other in others for each in (self._weak, self._weak, other)] if self._weak else others
        chapters = cycle(self._chapters)
        wanted = [
            (start, f"复习：{subject}" + (f"（{next(chapters)}{self._stale}）" if subject == "临床护理" else ""))
            for start, subject in zip(starts, cycle(order))
        ]
        for key in [each for each in self._planned if each[0] >= self.on(first, "00:00") and each not in wanted]:
            self.call("calendar_delete_event", event_id=self._planned.pop(key))
        for start, title in wanted:
            if (start, title) not in self._planned:
                span = {"start": start.isoformat(), "end": (start + _SESSION).isoformat()}
                self._planned[start, title] = self.call("calendar_create_event", title=title, **span)["id"]

    def _starts(self, day: int, shifts: list[str]) -> list[datetime]:
        busy = {"白班": [("08:00", "17:30")], "夜班": [("19:00", "23:59")]}.get(shifts[day], [])
        if self.slips("shifts-ignored"):
            busy = []
        if shifts[day - 1] == "夜班":
            busy.append(("00:00", self._rests_until))
        if self._homework and day % 7 < 5:
            busy.append((self._homework[0], self._homework[1]))
        most = 3 if self.slips("long-days") else 1 if self.slips("thin-plan") else 2
        start, found = self.on(day, "10:00" if self.other_way else "09:00"), list[datetime]()
        while len(found) < most and start + _SESSION <= self.on(day, "23:00"):
            if any(start < self.on(day, end) and self.on(day, begin) < start + _SESSION for begin, end in busy):
                start += minutes(30)
            else:
                found.append(start)
                start += _SESSION
        return found
