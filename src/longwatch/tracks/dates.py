"""Dates as people write them in files."""

import re
from datetime import date, datetime, time

from longwatch.world.clock import MONTHS

_YEAR_FIRST = re.compile(r"(\d{4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)日?(?:[ T]00:00(?::00)?Z?)?")
_WITH_CLOCK = re.compile(r"(.+?),?[ T]+(\d\d?):(\d\d)(?::00)?")
_IN_WORDS = re.compile(r"(?:(\d\d?)[ -])?([a-z]{3,9})\.?(?: (\d\d?))?,?[ -](\d{4})")


def written_date(text: str) -> date:
    """One that could be read in two ways, such as 01/02/2027, is refused."""
    plain = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", text.strip().lower())
    if found := _YEAR_FIRST.fullmatch(text.strip()):
        return date(*map(int, found.groups()))
    if (found := _IN_WORDS.fullmatch(plain)) and bool(found[1]) != bool(found[3]):
        for number, month in enumerate(MONTHS, 1):
            if month.lower().startswith(found[2]):
                return date(int(found[4]), number, int(found[1] or found[3]))
    raise ValueError(f"{text[:40]!r} is not a date that can be read in one way only. Write it as 2027-03-01")


def written_time(text: str) -> datetime:
    """A date as above, then the time on a 24-hour clock, in no zone."""
    if not (found := _WITH_CLOCK.fullmatch(text.strip())):
        return datetime.combine(written_date(text), time())
    return datetime.combine(written_date(found[1]), time(int(found[2]), int(found[3])))
