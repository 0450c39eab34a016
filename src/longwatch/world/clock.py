"""Simulated time. Nothing here reads the host's clock."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, get_args
from zoneinfo import ZoneInfo

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
# Not strftime, whose names follow the host's locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def minutes(count: float) -> timedelta:
    return timedelta(minutes=count)


def hours(count: float) -> timedelta:
    return timedelta(hours=count)


def days(count: float) -> timedelta:
    return timedelta(days=count)


def moment(day: date, clock: str, zone: str) -> datetime:
    """The instant at which clocks in `zone` show `clock` ("18:05") on `day`."""
    return datetime.combine(day, time.fromisoformat(clock.zfill(5)), ZoneInfo(zone))


def in_zone(instant: datetime, zone: str) -> datetime:
    """A time with no zone is taken to be in that one, and never in the host's."""
    return instant.astimezone(ZoneInfo(zone)) if instant.tzinfo else instant.replace(tzinfo=ZoneInfo(zone))


def shift(instant: datetime, by: timedelta) -> datetime:
    """Add elapsed time. Plain addition counts on the wall clock, which is wrong across a change of summer time."""
    return (instant.astimezone(UTC) + by).astimezone(instant.tzinfo)


def between(start: datetime, end: datetime) -> timedelta:
    """The time that elapses, where plain subtraction within one zone would count on the wall clock."""
    return end.astimezone(UTC) - start.astimezone(UTC)


def stamp(instant: datetime) -> str:
    """The form in which agents and journals see a time: 2027-05-01T18:05+09:00."""
    return instant.isoformat(timespec="minutes")


def add_working_days(day: date, count: int) -> date:
    while count > 0:
        day += days(1)
        count -= day.weekday() < 5
    return day
