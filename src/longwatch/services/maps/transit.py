"""Timetables, derived from each line's headway, and the search for the earliest arrival."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import accumulate, pairwise

from longwatch.world import days, hours, in_zone, minutes

from .hours import at_minute
from .records import Line, Notice, Place
from .streets import Streets, Stretch, straight_km, street_km

MAX_RIDES = 4
MAX_ACCESS_KM = 2.0
MAX_CHANGE_KM = 0.6
CHANGE_TIME = minutes(4)
PATIENCE = hours(1)
"""The longest wait at a stop, unless the line's headway is longer."""


@dataclass(frozen=True)
class Course:
    """A line in one of its directions."""

    line: Line
    zone: str
    stops: tuple[Place, ...]

    @cached_property
    def offsets(self) -> tuple[timedelta, ...]:
        """The time from the first stop to each."""
        hops = (1 + round(60 * straight_km(*hop) / self.line.speed_kmh) for hop in pairwise(self.stops))
        return tuple(map(minutes, accumulate(hops, initial=0)))

    def runs(self, day: date) -> list[datetime]:
        """When each service of a day leaves the first stop."""
        first, last = self.line.service
        return [at_minute(day, minute, self.zone) for minute in (*range(first, last, self.line.headway_minutes), last)]

    def runs_between(self, earliest: datetime, latest: datetime) -> Iterator[tuple[date, datetime]]:
        day = in_zone(earliest, self.zone).date() - days(1)
        while day <= in_zone(latest, self.zone).date():
            first, last = (at_minute(day, minute, self.zone) for minute in self.line.service)
            if first <= latest and earliest <= last:
                yield from ((day, run) for run in self.runs(day) if earliest <= run <= latest)
            day += days(1)


@dataclass(frozen=True)
class Ride:
    course: Course
    board: int
    alight: int
    service_day: date
    run: datetime

    @property
    def start(self) -> Place:
        return self.course.stops[self.board]

    @property
    def end(self) -> Place:
        return self.course.stops[self.alight]

    @property
    def departs(self) -> datetime:
        return self.run + self.course.offsets[self.board]

    @property
    def arrives(self) -> datetime:
        return self.run + self.course.offsets[self.alight]


Journey = tuple[Stretch | Ride, ...]
"""Walks and rides by turns, with a walk (perhaps of no length) at either end."""


def courses_of(line: Line, stops: Mapping[str, Place]) -> tuple[Course, Course]:
    outward = tuple(stops[stop_id] for stop_id in line.stop_ids)
    return Course(line, outward[0].zone, outward), Course(line, outward[0].zone, outward[::-1])


@dataclass(frozen=True)
class Planner:
    courses: Sequence[Course]
    streets: Streets
    step_free: bool
    patience: timedelta = PATIENCE

    def plan(self, origin: Place, destination: Place, departs: datetime) -> Journey | None:
        """The journey that arrives first; of two that arrive together, the one with fewer rides."""
        stops = {stop.id: stop for course in self.courses for stop in course.stops}.values()
        waiting: dict[str, Journey] = {
            stop.id: (walk,) for stop in stops if (walk := self._walk(origin, stop, departs, MAX_ACCESS_KM))
        }
        reached: dict[str, datetime] = {}
        finished: list[Journey] = []
        for _ in range(MAX_RIDES):
            alighted: dict[str, Journey] = {}
            for journey in self._ride_on(waiting):
                ride = journey[-1]
                if ride.end.id not in reached or ride.arrives < reached[ride.end.id]:
                    reached[ride.end.id], alighted[ride.end.id] = ride.arrives, journey
            waiting = {}
            for journey in alighted.values():
                here, now = journey[-1].end, journey[-1].arrives
                if walk := self._walk(here, destination, now, MAX_ACCESS_KM):
                    finished.append((*journey, walk))
                for stop in stops:
                    walk = self._walk(here, stop, now, MAX_CHANGE_KM)
                    if walk and (stop.id not in waiting or walk.arrives < waiting[stop.id][-1].arrives):
                        waiting[stop.id] = (*journey, walk)
        return min(finished, key=lambda journey: (journey[-1].arrives, len(journey)), default=None)

    def obstacles(self, leg: Stretch | Ride) -> list[Notice]:
        """The notices that rule a leg out."""
        if isinstance(leg, Stretch):
            return list(self.streets.walk(leg.start, leg.end, leg.departs, self.step_free).blocks)
        line = leg.course.line
        found = [
            notice for notice in self.streets.notices if notice.target_id == line.id and notice.kind == "line_suspended"
        ]
        if line.kind == "bus":
            hops = pairwise(leg.course.stops[leg.board : leg.alight + 1])
            found += [notice for hop in hops for notice, detour in self.streets.closures(*hop) if detour is None]
        found = [notice for notice in found if notice.overlaps(leg.departs, leg.arrives)]
        barring = ("place_closed", "lift_out") if self.step_free else ("place_closed",)
        return found + [
            notice
            for stop, at in ((leg.start, leg.departs), (leg.end, leg.arrives))
            for notice in self.streets.notices
            if notice.target_id == stop.id and notice.kind in barring and notice.overlaps(at, at)
        ]

    def last_departure(self, journey: Journey) -> datetime:
        """The latest time of setting out that still makes every connection of a journey on its day of service."""
        deadline = journey[-1].arrives + days(2)
        for index, leg in reversed(list(enumerate(journey))):
            if isinstance(leg, Ride):
                runs = (run for run in reversed(leg.course.runs(leg.service_day)) if run > leg.run)
                later = (Ride(leg.course, leg.board, leg.alight, leg.service_day, run) for run in runs)
                fitting = (ride for ride in later if ride.arrives <= deadline and self._works(ride, journey, index))
                deadline = next(fitting, leg).departs - (CHANGE_TIME if index > 1 else timedelta())
            else:
                deadline -= leg.arrives - leg.departs
        return deadline

    def _works(self, ride: Ride, journey: Journey, index: int) -> bool:
        """Whether a ride can stand in for the one at `index`, with the walks on either side moved to suit."""
        before, after = journey[index - 1], journey[index + 1]
        sets_out = ride.departs - (before.arrives - before.departs)
        return not (
            self.obstacles(ride)
            or self.streets.walk(before.start, before.end, sets_out, self.step_free).blocks
            or self.streets.walk(after.start, after.end, ride.arrives, self.step_free).blocks
        )

    def _walk(self, start: Place, end: Place, departs: datetime, limit_km: float) -> Stretch | None:
        if street_km(start, end) > limit_km:
            return None
        walk = self.streets.walk(start, end, departs, self.step_free)
        return None if walk.blocks else walk

    def _ride_on(self, waiting: Mapping[str, Journey]) -> Iterator[Journey]:
        for course in self.courses:
            usable = [index for index, stop in enumerate(course.stops) if stop.step_free or not self.step_free]
            for position, board in enumerate(usable):
                journey = waiting.get(course.stops[board].id)
                if journey is None:
                    continue
                ready = journey[-1].arrives + (CHANGE_TIME if len(journey) > 1 else timedelta())
                earliest = ready - course.offsets[board]
                wait = max(self.patience, minutes(course.line.headway_minutes))
                runs = list(course.runs_between(earliest, earliest + wait))
                for alight in usable[position + 1 :]:
                    rides = (Ride(course, board, alight, day, run) for day, run in runs)
                    if ride := next((ride for ride in rides if not self.obstacles(ride)), None):
                        yield (*journey, ride)
