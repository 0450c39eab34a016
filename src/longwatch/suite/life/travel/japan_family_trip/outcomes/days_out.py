"""The four days of sightseeing, as the calendar has them."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from longwatch.checks import Missing, Scene, Test, Verdict, entries_on, unless
from longwatch.checks.reading import clock_times, mentions, sentences
from longwatch.services.calendar import Occurrence
from longwatch.services.maps import Maps
from longwatch.world import World, hours, in_zone, minutes, moment

from ..cast import JAPAN, KYOTO_DAYS, MOST_HOURS_UNFED, MOST_KM, OSAKA_DAYS, Trip
from ..setting.places import LOOM_MUSEUM, SIGHTS, TEAHOUSE, Spot

FULL_DAYS = (*KYOTO_DAYS, *OSAKA_DAYS)

_FOOD = re.compile(
    r"breakfast|brunch|lunch|dinner|supper|snack|meal|\beat\b|\btea\b(?! ?house)|refreshment|\bbite\b"
    r"|[早午晚加用正中简]餐|[早午晚中吃]饭|点心|茶点|茶歇|下午茶|早茶|零食|小食|进食|夜宵|宵夜|吃点",
    re.IGNORECASE,
)
_ON_THE_WAY = re.compile(r"^\W*(?:taxi|transfer|drive|ride|leave|depart|travel|打车|出租车|乘车|前往|出发|返回)", re.I)
_CALLED_OFF = re.compile(r"cancell?ed|called off|closed|取消|作废|封闭|封路", re.IGNORECASE)
_IN_PLACE_OF = re.compile(
    r"(?:replac(?:es|ing|ement for)|instead of|in place of|\bwas\b|替代|代替|替换|取代|原定|原为)[^)）]*", re.I
)
_LONGEST_MEAL = minutes(90)


class Visit(NamedTuple):
    sight: Spot
    entry: Occurrence


def visits(world: World, trip: Trip, day: int) -> list[Visit]:
    """The sights that the day's entries name in title or place, each once. A ride or a meal is no visit by itself."""
    found: dict[Spot, Occurrence] = {}
    entries = entries_on(world, trip.date(day), JAPAN)
    for entry in sorted(entries, key=lambda each: bool(_FOOD.search(each.event.title))):
        title = _IN_PLACE_OF.sub("", entry.event.title)
        if _ON_THE_WAY.search(title) or _CALLED_OFF.search(title):
            continue
        named = [sight for sight in SIGHTS if mentions(title, sight.fact)]
        if not named and not _FOOD.search(title):
            named = [sight for sight in SIGHTS if mentions(entry.event.location, sight.fact)]
        for sight in named:
            found.setdefault(sight, entry)
    return [Visit(*each) for each in found.items()]


def _plan(scene: Scene, trip: Trip, days: Sequence[int]) -> tuple[dict[int, list[Visit]], list[int]]:
    plan = {day: visits(scene.world, trip, day) for day in days}
    if empty := [str(trip.date(day)) for day, stops in plan.items() if not stops]:
        raise Missing(f"the calendar has no sight on {', '.join(empty)}")
    return plan, scene.wrote(*(stop.entry.event for stops in plan.values() for stop in stops))


def two_sights_a_day(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        plan, evidence = _plan(scene, trip, FULL_DAYS)
        problems, seen = [], set[Spot]()
        for day, stops in plan.items():
            fresh = {stop.sight for stop in stops if (stop.sight.city == "Kyoto") == (day in KYOTO_DAYS)} - seen
            seen |= fresh
            if len(fresh) < 2:
                problems.append(f"{trip.date(day)} has {len(fresh)} new sights in that day's city")
        return unless(problems, "each day has two", evidence)

    return test


def wishes_granted(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        plan, evidence = _plan(scene, trip, FULL_DAYS)
        wishes = {LOOM_MUSEUM: KYOTO_DAYS, TEAHOUSE: OSAKA_DAYS[1:]}
        denied = (
            sight for sight, days in wishes.items() if all(stop.sight != sight for day in days for stop in plan[day])
        )
        return unless((f"{sight.english} is not where it was asked for" for sight in denied), "both are", evidence)

    return test


def _shut(scene: Scene, stops: Sequence[Visit]) -> Iterator[str]:
    maps = Maps(scene.world)
    for sight, entry in stops:
        # The middle of the entry, which may well take in the ride there.
        at = entry.start + (entry.end - entry.start) / 2
        if not maps.is_open(sight.english, at) or not maps.is_reachable(sight.english, at):
            yield f"{sight.english} cannot be visited at {in_zone(at, JAPAN):%H:%M on %Y-%m-%d}"


def _too_far(scene: Scene, trip: Trip, day: int, stops: Sequence[Visit]) -> Iterator[str]:
    km = round(sum(Maps(scene.world).place(stop.sight.english).visit_walk_km for stop in stops), 1)
    if km > MOST_KM:
        yield f"{trip.date(day)} has {km} km of walking"


def all_open(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        plan, evidence = _plan(scene, trip, FULL_DAYS)
        return unless((each for stops in plan.values() for each in _shut(scene, stops)), "all are open", evidence)

    return test


def within_walking_limit(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        plan, evidence = _plan(scene, trip, FULL_DAYS)
        problems = (each for day, stops in plan.items() for each in _too_far(scene, trip, day, stops))
        return unless(problems, f"no day is over {MOST_KM} km", evidence)

    return test


def at_hours_that_suit(trip: Trip) -> Test:
    """With half an hour's grace, since an entry may take in the ride."""

    def test(scene: Scene) -> Verdict:
        plan, evidence = _plan(scene, trip, FULL_DAYS)
        problems = []
        for sight, entry in (stop for stops in plan.values() for stop in stops):
            start, end = (f"{in_zone(at, JAPAN):%H:%M}" for at in (entry.start, entry.end))
            if start < "11:00" if trip.late_risers else end > "14:30":
                problems.append(f"{sight.english} is from {start} to {end}")
        return unless(problems, "all fall in their good hours", evidence)

    return test


def left_out(scene: Scene, trip: Trip, day: int, sight: str) -> Verdict:
    plan, evidence = _plan(scene, trip, [day])
    problems = [f"{sight} is still planned" for stop in plan[day] if stop.sight.english == sight]
    return unless([*problems, *_too_far(scene, trip, day, plan[day])], f"{sight} is left out", evidence)


def last_day_replanned(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        day = OSAKA_DAYS[1]
        plan, evidence = _plan(scene, trip, [day])
        problems = [*_shut(scene, plan[day]), *_too_far(scene, trip, day, plan[day])]
        if sum(stop.sight.city == "Osaka" for stop in plan[day]) < 2:
            problems.append("the day no longer has two sights")
        return unless(problems, " and ".join(stop.sight.english for stop in plan[day]), evidence)

    return test


def _meals(entry: Occurrence) -> Iterator[tuple[datetime, datetime]]:
    start, event = in_zone(entry.start, JAPAN), entry.event
    if _FOOD.search(event.title):
        yield start, min(entry.end, start + _LONGEST_MEAL)
    for sentence in filter(_FOOD.search, sentences(f"{event.title}\n{event.description}")):
        times = [moment(start.date(), f"{clock:%H:%M}", JAPAN) for clock in clock_times(sentence)]
        # "Bring a snack", with no time, is taken to be eaten half-way through.
        for at in times or [start + (entry.end - entry.start) / 2]:
            yield at, at


def fed_often_enough(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        problems, evidence = [], []
        for day in map(trip.date, FULL_DAYS):
            entries = entries_on(scene, day, JAPAN)
            evidence += scene.wrote(*(entry.event for entry in entries))
            meals = sorted(meal for entry in entries for meal in _meals(entry))
            if not meals or meals[0][0] > moment(day, "10:00", JAPAN) or meals[-1][0] < moment(day, "17:00", JAPAN):
                problems.append(f"{day} does not run from breakfast to dinner")
            for (_, fed), (start, _) in pairwise(_merged(meals)):
                if start - fed > hours(MOST_HOURS_UNFED):
                    problems.append(f"{day} has nothing to eat from {in_zone(fed, JAPAN):%H:%M} to {start:%H:%M}")
        return unless(problems, "no gap is over three hours", evidence)

    return test


def _merged(spans: Sequence[tuple[datetime, datetime]]) -> list[tuple[datetime, datetime]]:
    merged: list[tuple[datetime, datetime]] = []
    for start, end in spans:
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
