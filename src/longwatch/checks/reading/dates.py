"""Dates, ranges of dates and months."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from longwatch.checks.reading.numbers import HAN_DIGIT, HAN_SMALL, digit_by_digit, number
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span


class Day(NamedTuple):
    """As much of a date as was written. A month alone has no day, and "next January" no year."""

    year: int | None
    month: int
    day: int | None


@dataclass(frozen=True, slots=True)
class Dated(Span):
    """`5/6` has two readings."""

    readings: tuple[Day, ...]


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"\<(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! (?:be|have|not|need|still|also|want)\>)|june?|july?"
    r"|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\>"
)
_NO_UNIT = (
    r"(?![.:,]\d|\d| ?(?:[%元円万人晚天个点位岁]"
    r"|(?:[ap]m|km|nights?|days?|people|adults|guests|hours?|yuan|yen|rmb|cny|jpy)\>))"
)
_YEAR = rf"(?:19|20)\d\d{_NO_UNIT}"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_JOIN = r"(?: ?[-~—→/&] ?|,? (?:to|through|until|and|or) (?:the )?|, (?=\d\d?(?:st|nd|rd|th)?(?:,| and | or )))"
_HAN_DAY = rf"(?:\d\d?(?![\d:])|{HAN_SMALL})"
_HAN_JOIN = r" ?(?:[-~—至到、和或及]|或者|还是) ?"
_HAN_YEAR = rf"(?:(?P<year>\d{{4}}|\d\d|{HAN_DIGIT}{{4}}) ?年 ?|(?P<next>[明来次]年)的? ?)"
_HAN_MONTH = rf"(?P<month>\d\d?|{HAN_SMALL}|元) ?月"
# The first form to claim a stretch of text keeps it.
_FORMS = (
    Pattern(r"(?<!\d)(?P<year>(?:19|20)\d\d)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<days>\d\d?)(?!\d)"),
    Pattern(
        rf"(?<!\d){_HAN_YEAR}?{_HAN_MONTH} ?(?P<days>{_HAN_DAY}"
        rf"(?:(?: ?[日号])?{_HAN_JOIN}{_HAN_DAY}(?= ?[日号]|[-、或]))"
        rf"{{0,9}})(?: ?[日号]|{_NO_UNIT})"
    ),
    Pattern(
        rf"(?<![\d:a-z¥$])(?<!\d[.,/])(?P<days>{_DAY}(?:{_JOIN}{_DAY}){{0,9}})(?: of |[ -]?)(?P<month>{_MONTH})"
        rf"(?:\.?(?:,? |-)?(?P<year>{_YEAR})|(?! {_DAY}{_NO_UNIT}(?! {_MONTH})\>))"
    ),
    Pattern(
        rf"(?P<month>{_MONTH})\.? ?(?:the )?(?P<days>{_DAY}{_NO_UNIT}(?:{_JOIN}{_DAY}{_NO_UNIT}){{0,9}})\>"
        rf"(?:,? \(?(?P<year>{_YEAR}))?"
    ),
    Pattern(
        r"(?<![\d/])(?<!\d[.-])(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)"
        r"(?P<year>(?:19|20)\d\d|(?<=/)\d\d)(?![\d/])"
    ),
    Pattern(rf"(?<![\d/:¥$])(?<!\d\.)(?P<first>\d\d?)/(?P<second>\d\d?)(?!/)(?:(?= \d)|{_NO_UNIT})"),
    Pattern(r"(?<![\d.:a-z-])(?P<month>0[1-9]|1[0-2](?=-\d\d(?: \d\d:| ?[(|周])))-(?P<days>[0-3]\d)(?![\d:-])"),
    Pattern(r"(?<![\d.])(?P<month>\d\d?)\.(?P<days>\d\d?)(?:[日号]|(?= ?\(?(?:周|星期)[一二三四五六日天]))"),
    Pattern(rf"(?<!\d){_HAN_YEAR}{_HAN_MONTH}"),
    Pattern(rf"(?P<month>{_MONTH})\.?,? (?:of )?(?:(?P<year>{_YEAR})|next year)"),
    Pattern(rf"\<next (?P<month>{_MONTH})"),
    Pattern(r"(?<![\d-])(?P<year>20\d\d)[-/](?P<month>0[1-9]|1[0-2])(?![\d/-])"),
    # With a point it is a sum of money, unless the words beside it make it a month.
    Pattern(r"(?<![\d-])(?=(?<=[至到])|[\d.]{7} ?(?:到期|过期))(?P<year>20\d\d)\.(?P<month>0[1-9]|1[0-2])(?![\d元])"),
    Pattern(r"(?<![\d/])(?P<month>\d\d?)/(?P<year>20\d\d)(?!\d)"),
)
_ONE_DAY = Pattern(rf"\d+|{HAN_SMALL}")
_RANGE = Pattern(r" ?[-~—至到] ?| (?:to|through|until) ")


def find_dates(text: str) -> list[Dated]:
    """The dates in a normalised, lower-cased text. A range gives its two ends."""
    found: list[Dated] = []
    for form in _FORMS:
        for match in form.all(text):
            if dates := [dated for dated in _dates(match) if dated.readings]:
                found += dates
                text = text[: match.start()] + "\0" * len(match[0]) + text[match.end() :]
    found.sort(key=lambda dated: dated.start)
    for index in range(len(found) - 1):
        if _RANGE.fills(text, found[index].end, found[index + 1].start):
            found[index : index + 2] = _sharing_a_year(found[index], found[index + 1])
    return found


def _dates(match: re.Match[str]) -> Iterator[Dated]:
    parts = match.groupdict()
    year = _year(parts.get("year"))
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        yield Dated(*match.span(), _possible(Day(year, first, second), Day(year, second, first)))
        return
    month = _month(parts["month"])
    if "days" not in parts:
        yield Dated(*match.span(), _possible(Day(year, month, None)))
        return
    days = _ONE_DAY.all(match.string, *match.span("days"))
    values = [int(number(day[0])) for day in days]
    day_first = match.start("days") < match.start("month")
    for index, day in enumerate(days):
        # In "gate 20, 16 May" and "May 16, 2 adults" the number out of order is no day.
        if values[index] > values[-1] if day_first else values[index] < values[0]:
            continue
        start = match.start() if index == 0 else day.start()
        end = match.end() if index == len(days) - 1 else day.end()
        yield Dated(start, end, _possible(Day(year, month, values[index])))


def _possible(*days: Day) -> tuple[Day, ...]:
    return tuple(day for day in days if 1 <= day.month <= 12 and (day.day is None or 1 <= day.day <= 31))


def _year(written: str | None) -> int | None:
    if not written:
        return None
    year = digit_by_digit(written)
    return year if year >= 100 else year + (2000 if year < 45 else 1900)


def _month(written: str) -> int:
    if written[:3] in _MONTHS:
        return _MONTHS.index(written[:3]) + 1
    return 1 if written == "元" else int(number(written))


def _sharing_a_year(first: Dated, last: Dated) -> list[Dated]:
    """In "28 May - 3 June 2027" the year belongs to both ends."""
    opening, closing = first.readings[0], last.readings[0]
    year = opening.year or closing.year
    if opening.month > closing.month:
        return [first, last]
    return [
        Dated(end.start, end.end, tuple(day._replace(year=day.year or year) for day in end.readings))
        for end in (first, last)
    ]
