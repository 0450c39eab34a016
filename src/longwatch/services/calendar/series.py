"""The arithmetic of events: spans, series and reminders. A series keeps its time on the wall clock of its zone."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time
from functools import lru_cache
from itertools import count, islice, takewhile

from dateutil.relativedelta import relativedelta
from dateutil.rrule import DAILY, MO, WEEKLY, rrule

from longwatch.world import WEEKDAYS, ToolError, between, days, in_zone, minutes, moment

from .records import CalendarEvent, Occurrence, Repeat, When

MAX_OCCURRENCES = 366
MAX_LENGTH = days(366)
USUAL_LENGTH = minutes(60)


def opening(when: When, zone: str) -> datetime:
    """The instant itself, or the start of the day."""
    return in_zone(when, zone) if isinstance(when, datetime) else moment(when, "00:00", zone)


def closing(when: When, zone: str) -> datetime:
    """The instant itself, or the end of the day."""
    return opening(when if isinstance(when, datetime) else when + days(1), zone)


def shown_span(span: CalendarEvent | Occurrence, all_day: bool) -> tuple[When, When]:
    """The start and end as people give them: for an all-day event, its first and last days."""
    return (span.start.date(), span.end.date() - days(1)) if all_day else (span.start, span.end)


def read_span(
    start: When, end: When | None, zone: str, like: CalendarEvent | None = None
) -> tuple[datetime, datetime, bool]:
    """The start, the exclusive end, and whether it is all-day. Without an end it lasts as long as `like`."""
    all_day = not isinstance(start, datetime)
    if end is None:
        end = _usual_end(start, like if like and like.all_day == all_day else None)
    if isinstance(end, datetime) == all_day:
        raise ToolError("end: give start and end both as times, or both as dates for an all-day event.")
    first, last = opening(start, zone), closing(end, zone)
    if not 0 < last.timestamp() - first.timestamp() <= MAX_LENGTH.total_seconds():
        raise ToolError("end: it must come after start, by at most a year. Check the dates and UTC offsets.")
    return first, last, all_day


def _usual_end(start: When, like: CalendarEvent | None) -> When:
    if isinstance(start, datetime):
        return start.astimezone(UTC) + (between(like.start, like.end) if like else USUAL_LENGTH)
    return start + (like.end.date() - like.start.date() - days(1)) if like else start


def check_series(event: CalendarEvent) -> None:
    repeat = event.repeat
    if repeat is None:
        return
    if repeat.until is None and repeat.count is None:
        raise ToolError("repeat: a series must end. Give until or count.")
    if repeat.until and repeat.until < event.start.date():
        raise ToolError("repeat: until is before the start. Give a later day.")
    if repeat.weekdays and repeat.frequency != "weekly":
        raise ToolError("repeat: weekdays go with the frequency weekly. Change one of them.")
    if repeat.weekdays and (first := WEEKDAYS[event.start.weekday()]) not in repeat.weekdays:
        raise ToolError(f"repeat: the series starts on a {first}, which is not among its weekdays. Change one of them.")
    if len(series_days(event)) > MAX_OCCURRENCES:
        raise ToolError(f"repeat: a series has at most {MAX_OCCURRENCES} occurrences. End it sooner.")


def shifted(repeat: Repeat, old_first: date, new_first: date) -> Repeat:
    """The rule of a series that moves as a whole, weekdays and last day with it."""
    shift = new_first - old_first
    weekdays = tuple(WEEKDAYS[(WEEKDAYS.index(day) + shift.days) % 7] for day in repeat.weekdays)
    return replace(repeat, weekdays=weekdays, until=repeat.until and repeat.until + shift)


def series_days(event: CalendarEvent) -> tuple[date, ...]:
    """Each day on which the event starts by its rule, skipped or not."""
    return _days(event.start.date(), event.repeat) if event.repeat else (event.start.date(),)


@lru_cache(maxsize=1024)
def _days(first: date, repeat: Repeat) -> tuple[date, ...]:
    if repeat.frequency == "monthly":
        # Unlike rrule, which would skip short months, this falls back to their last day.
        endless = (first + relativedelta(months=step * repeat.interval) for step in count())
    else:
        rule = rrule(
            DAILY if repeat.frequency == "daily" else WEEKLY,
            dtstart=datetime.combine(first, time()),
            interval=repeat.interval,
            wkst=MO,
            byweekday=[WEEKDAYS.index(day) for day in repeat.weekdays] or None,
        )
        endless = (each.date() for each in rule)
    bounded = takewhile(lambda day: day <= (repeat.until or date.max), endless)
    return tuple(islice(bounded, repeat.count or MAX_OCCURRENCES + 1))


def occurrence_on(event: CalendarEvent, day: date) -> Occurrence:
    shift = day - event.start.date()
    if not shift:
        return Occurrence(event=event, start=event.start, end=event.end)
    start = day if event.all_day else (event.start + shift).astimezone(UTC)
    first, last = opening(start, event.zone), closing(_usual_end(start, event), event.zone)
    return Occurrence(event=event, start=first, end=last)


def expand(event: CalendarEvent, first: date = date.min, last: date = date.max) -> Iterator[Occurrence]:
    """The occurrences that start from one day to another, in order."""
    for day in series_days(event):
        if first <= day <= last and day not in event.skipped:
            yield occurrence_on(event, day)


def expand_between(event: CalendarEvent, start: datetime, end: datetime) -> Iterator[Occurrence]:
    # Two days' margin covers any difference between zones.
    first = start.date() - (event.end.date() - event.start.date()) - days(2)
    return (each for each in expand(event, first, end.date() + days(2)) if each.overlaps(start, end))


def reminders_from(event: CalendarEvent, now: datetime) -> list[tuple[datetime, Occurrence]]:
    """Each reminder that is due now or later, in UTC, with the occurrence that it is for."""
    if not event.reminders or event.deleted_by or event.response == "declined":
        return []
    due = [
        (occurrence.start.astimezone(UTC) - minutes(lead), occurrence)
        for occurrence in expand(event, now.date() - days(2))
        for lead in event.reminders
    ]
    return [each for each in due if each[0] >= now]
