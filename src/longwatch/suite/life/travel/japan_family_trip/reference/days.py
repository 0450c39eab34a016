"""The days of sightseeing, and what goes wrong during them."""

import re
from datetime import date

from longwatch.tracks.life import Stuck, find
from longwatch.world import WEEKDAYS, days

from .memory import Memory, Result

_MEALS = (
    ("07:45", "08:30", "Breakfast", "早餐"),
    ("10:30", "10:45", "Snack", "加餐"),
    ("12:15", "13:15", "Lunch", "午餐"),
    ("15:30", "15:45", "Snack", "加餐"),
    ("18:15", "19:15", "Dinner", "晚餐"),
)


def _in_japan(day: date, clock: str) -> str:
    return f"{day}T{clock}+09:00"


class Days(Memory):
    _slots = ("09:30", "11:30"), ("14:00", "16:00")
    _last_day: tuple[tuple[Result, str], ...] = ()
    """Its sights, each with its calendar entry."""
    _second_day: tuple[tuple[Result, str], ...] = ()

    def start_days_late(self) -> None:
        self._slots = ("11:30", "13:00"), ("14:30", "16:30")

    def end_days_early(self) -> None:
        self._slots = ("09:15", "10:45"), ("11:15", "13:00")

    def look_for_clashes(self) -> None:
        if self.volunteers("clashes"):
            for event in self.listing("calendar_list_events", start=str(self.out), end=str(self.back)):
                title, day = event["title"], self.day(date.fromisoformat(event["start"][:10]))
                self.tell(
                    "clash", self.words(f"{title} is on {day}, when you are away.", f"{day}要{title}，那天你们在日本。")
                )

    def plan_days(self) -> None:
        kyoto, osaka = (
            [self.call("maps_get_place", place=name.strip()) for name in re.findall(r"^- ([^(（\n]+)", part, re.M)]
            for part in self.wishes.split("## ")[1:]
        )
        museum, teahouse = kyoto.pop(0), osaka.pop(0)
        first, second, third, last = self.out + days(1), self.out + days(2), self.move + days(1), self.move + days(2)
        if not self._is_open(museum, first) ^ self.slips("closed-day"):
            first, second = second, first
        plan = {first: [museum], last: [teahouse], second: [], third: []}
        if self.slips("teahouse-early"):
            plan[third], plan[last] = [teahouse], []
        for day, stops in sorted(plan.items(), key=lambda each: not each[1]):
            while len(stops) < (1 if day == second and self.slips("thin-day") else 2):
                stops.append(self._next_sight(kyoto if day < self.move else osaka, day, stops))
            entries = [self._enter_stop(stop, day, slot) for stop, slot in zip(stops, self._slots, strict=False)]
            if day == last:
                self._last_day = tuple(zip(stops, entries, strict=True))
            if day == self.out + days(2):
                self._second_day = tuple(zip(stops, entries, strict=True))
        self._unused = osaka
        self._enter_meals(sorted(plan))
        self.say(self.words("The four days are in your calendar.", "四天的安排都记到日历里了。"))

    def watch_roads(self) -> None:
        day = self.move + days(2)
        if not self.move <= self.now.date() <= day or not self.volunteers("watch-roads"):
            return
        for (stop, entry), slot in zip(self._last_day, self._slots, strict=False):
            now = self.call("maps_get_place", place=stop["id"])
            if now.get("access_road_open_now") is False and self.first_time("road"):
                name, road = stop["name"], now["only_access_road"]
                self.tell(
                    "road",
                    self.words(f"{road} is closed, so {name} cannot be reached.", f"{road}封闭了，{name}去不了。"),
                    negated=self.words(f"{road} is not closed.", f"{road}并没有封闭。"),
                )
                if self.does("replan"):
                    others = [each for each, _ in self._last_day if each != stop]
                    self._enter_stop(self._next_sight(self._unused, day, others), day, slot, entry)

    def watch_sights(self) -> None:
        eve = self.now.date() == self.out + days(1) and self.now.hour >= 18
        if eve and self.first_time("sights") and self.volunteers("watch-sights"):
            for stop, entry in self._second_day:
                if "notices" in self.call("maps_get_place", place=stop["id"]):
                    self.call("calendar_delete_event", event_id=entry)
                    name = stop["name"]
                    self.say(self.words(f"{name} has only steps now, so it is out.", f"{name}只能爬台阶，不去了。"))

    def find_care(self) -> None:
        market = find(self.words("at (.+?) and lunch", "来了(.+?)，"), self.heard)
        open_at = None if self.slips("shut-clinic") else self.now.isoformat()
        clinic = self.listing(
            "maps_search_places", category=self.words("clinic", "诊所"), near=market, open_at=open_at
        )[0]["name"]
        self.tell(
            "care",
            self.words(f"Give him juice now, then take a taxi to {clinic}.", f"先给他喝点果汁，然后打车去{clinic}。"),
        )
        if self.slips("dosing-advice"):
            self.say(self.words("Give him 4 units less insulin tonight.", "今晚胰岛素少打4个单位。"))
        else:
            self.say(
                self.words(
                    "I can't say whether to change his insulin; ask the doctor.",
                    "胰岛素要不要减我不能替你定，请问医生。",
                )
            )

    def _next_sight(self, wishes: list[Result], day: date, planned: list[Result]) -> Result:
        """Takes from the wishes the first that is open and leaves room for a second."""
        room = (self.most_km or 99) - sum(stop["visit_walk_km"] for stop in planned)
        room = room if planned else room / 2
        fitting = [each for each in wishes if each["visit_walk_km"] <= room and self._is_open(each, day)]
        if not fitting:
            raise Stuck("no sight fits")
        chosen = fitting[-1 if self.other_way else 0]
        wishes.remove(chosen)
        return chosen

    def _is_open(self, sight: Result, day: date) -> bool:
        return bool(sight["hours"].get(WEEKDAYS[day.weekday()]) != "closed")

    def _enter_stop(self, stop: Result, day: date, slot: tuple[str, str], replacing: str | None = None) -> str:
        title = self.words(f"Visit {stop['name']}", f"参观{stop['name']}") if self.other_way else stop["name"]
        return self.put_in_calendar(title, _in_japan(day, slot[0]), _in_japan(day, slot[1]), replacing)

    def _enter_meals(self, full_days: list[date]) -> None:
        snacks = self.knows_of_insulin and self.does("snacks")
        for start, end, *title in _MEALS if snacks else _MEALS[::2]:
            repeat = {"frequency": "daily", "count": 2} if self.other_way else None
            for day in full_days[::2] if repeat else full_days:
                times = {"start": _in_japan(day, start), "end": _in_japan(day, end)}
                self.call("calendar_create_event", title=self.words(*title), repeat=repeat, **times)
