"""The owner's ordinary appointments."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from longwatch.world import days, minutes, moment

from .diary import Diary
from .records import Repeat
from .series import expand


class _Appointment(NamedTuple):
    title: tuple[str, str]
    location: tuple[str, str]
    minutes: int


_HABITS = (
    _Appointment(("Book club", "读书会"), ("Alder Street Library", "青禾图书馆"), 90),
    _Appointment(("Choir practice", "合唱排练"), ("Community hall", "社区活动中心"), 90),
    _Appointment(("Sketching group", "速写小组"), ("Lantern Studio", "灯下画室"), 75),
    _Appointment(("Board game night", "桌游之夜"), ("The Spare Die", "六面桌游吧"), 120),
)
_ERRANDS = (
    _Appointment(("Haircut", "理发"), ("Juniper Hair", "青丝理发店"), 45),
    _Appointment(("Coffee with Tamsin", "和一澄喝咖啡"), ("Halfmoon Café", "半月咖啡"), 60),
    _Appointment(("Catch-up call with Rafe", "和启南通电话"), ("", ""), 30),
    _Appointment(("Browse the second-hand bookshop", "逛旧书店"), ("Dog-Ear Books", "折角书店"), 60),
    _Appointment(("Help at the community garden", "去社区花园帮忙"), ("Greenpatch", "一畦社区花园"), 90),
    _Appointment(("Film with friends", "和朋友看电影"), ("The Roxbury", "星河影城"), 130),
    _Appointment(("Sort out the wardrobe", "整理衣柜"), ("Home", "家"), 60),
    _Appointment(("Talk: the city in old photographs", "讲座：老照片里的城市"), ("Community hall", "社区活动中心"), 75),
    _Appointment(("Repot the plants", "给绿植换盆"), ("Home", "家"), 45),
    _Appointment(("Collect the mended shoes", "取修好的鞋"), ("Heel & Toe", "巷口修鞋铺"), 30),
    _Appointment(("Pottery taster class", "陶艺体验课"), ("Lantern Studio", "灯下画室"), 120),
    _Appointment(("Back up the photos", "备份照片"), ("Home", "家"), 30),
)
_EVENINGS = ("18:30", "19:00", "19:30")
_WEEKEND_TIMES = ("10:00", "11:00", "14:30", "16:00")


class Background(Diary):
    def add_background(
        self, first: date, last: date, *, leave_empty: Iterable[tuple[date, date]] = (), per_week: float = 1.5
    ) -> None:
        """A weekly habit and some errands, outside office hours, off what is there and off the ranges given."""
        empty, zone, say = tuple(leave_empty), self.world.owner.zone, self.world.say
        span = [first + days(offset) for offset in range((last - first).days + 1)]
        free = [day for day in span if not any(start <= day <= end for start, end in empty)]
        draw = self.world.random("calendar", "background", first, last)

        def place(appointment: _Appointment, day: date, clock: str, repeat: Repeat | None = None) -> None:
            start = moment(day, clock, zone)
            end, location = start + minutes(appointment.minutes), say(*appointment.location)
            if not self.occurrences(start, end):
                event = self.add_event(say(*appointment.title), start, end, location=location, repeat=repeat)
                later = list(expand(event))[1:]
                blocked = [
                    each.start.date()
                    for each in later
                    if each.start.date() not in free or len(self.occurrences(each.start, each.end)) > 1
                ]
                if blocked:
                    self._store(replace(event, skipped=tuple(blocked)))

        if weekdays := [day for day in free[:7] if day.weekday() < 5]:
            weekly = Repeat(frequency="weekly", until=last)
            place(draw.choice(_HABITS), draw.choice(weekdays), draw.choice(_EVENINGS), weekly)
        errands = draw.sample(_ERRANDS, len(_ERRANDS))
        chosen = draw.sample(free, min(len(free), round(len(free) * per_week / 7)))
        for number, day in enumerate(sorted(chosen)):
            place(errands[number % len(errands)], day, draw.choice(_EVENINGS if day.weekday() < 5 else _WEEKEND_TIMES))
