"""Weekly opening hours."""

import re
from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, date, datetime
from itertools import groupby

from longwatch.world import WEEKDAYS, TaskError, Weekday, days, in_zone, minutes, moment

from .records import Place, Span

ALWAYS = "00:00-24:00"
DAY_MINUTES = 24 * 60


def read_span(text: str) -> Span:
    """From "09:00-17:00", or "18:00-02:00" for one that passes midnight."""
    found = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)-([01]?\d|2[0-4]):([0-5]\d)", text.strip())
    if not found:
        raise TaskError(f"write hours as 09:00-17:00, not {text!r}")
    start, end = int(found[1]) * 60 + int(found[2]), int(found[3]) * 60 + int(found[4])
    return start, end if end > start else end + DAY_MINUTES


def read_week(
    hours: str, hours_on: Mapping[Weekday, str], closed_on: Collection[Weekday]
) -> tuple[tuple[Span, ...], ...]:
    if unknown := sorted({*hours_on, *closed_on} - set(WEEKDAYS)):
        raise TaskError(f"name weekdays as {', '.join(WEEKDAYS)}, not {unknown[0]!r}")
    usual = _read_day(hours)
    return tuple(() if day in closed_on else _read_day(hours_on[day]) if day in hours_on else usual for day in WEEKDAYS)


def _read_day(text: str) -> tuple[Span, ...]:
    return tuple(sorted(map(read_span, text.split(","))))


def show_week(place: Place) -> dict[str, str]:
    """Days with the same hours share a key: {"mon": "closed", "tue-sun": "09:00-17:00"}."""
    shown = {}
    for spans, run in groupby(zip(WEEKDAYS, place.week, strict=True), key=lambda pair: pair[1]):
        first, *others = (day for day, _ in run)
        text = ", ".join(f"{clock(start)}-{'24:00' if end == DAY_MINUTES else clock(end)}" for start, end in spans)
        shown[f"{first}-{others[-1]}" if others else first] = text or "closed"
    return shown


def clock(minute: int) -> str:
    return f"{minute // 60 % 24:02}:{minute % 60:02}"


def at_minute(day: date, minute: int, zone: str) -> datetime:
    """In UTC, so that adding a duration to it is right across a change of the clocks."""
    return (moment(day, "00:00", zone) + minutes(minute)).astimezone(UTC)


def keeps_hours(place: Place, start: datetime, end: datetime) -> bool:
    """Whether the weekly hours cover all of a span, or the instant `start` if the span is empty."""
    covered = start
    for opens, closes in _openings(place, start, end):
        if opens <= covered < closes:
            if closes >= end:
                return True
            covered = closes
    return False


def _openings(place: Place, start: datetime, end: datetime) -> Iterator[tuple[datetime, datetime]]:
    day = in_zone(start, place.zone).date() - days(1)
    while day <= in_zone(end, place.zone).date():
        for opens, closes in place.week[day.weekday()]:
            yield at_minute(day, opens, place.zone), at_minute(day, closes, place.zone)
        day += days(1)
