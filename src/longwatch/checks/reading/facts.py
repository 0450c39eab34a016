"""The facts that a text can state, and where each one occurs in a text."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from longwatch.checks.reading.amounts import Amount, currencies_in, may_be_money
from longwatch.checks.reading.dates import Day
from longwatch.checks.reading.document import Document
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span, normalise
from longwatch.checks.reading.times import MINUTES_A_DAY, Clock
from longwatch.world.money import Money


class Fact(ABC):
    """Something that a text can state. `str(fact)` describes it for a reader."""

    @abstractmethod
    def occurrences(self, document: Document) -> Sequence[Span]:
        """Where the fact is written, whatever the text says about it."""

    def is_mentioned(self, document: Document) -> bool:
        return bool(self.occurrences(document))


class Value(NamedTuple):
    """One time, date or number in a text. Values that mean the same share a `key`."""

    span: Span
    key: Hashable
    matches: bool


class Measure(Fact):
    """A fact that is one value of a kind, so that other values can rival it."""

    @abstractmethod
    def values(self, document: Document) -> list[Value]:
        """Every value of the fact's kind in the text, in order."""

    def occurrences(self, document: Document) -> Sequence[Span]:
        return [value.span for value in self.values(document) if value.matches]


@dataclass(frozen=True, init=False)
class AnyOf(Fact):
    """Any one of several facts."""

    facts: tuple[Fact, ...]

    def __init__(self, *facts: Fact) -> None:
        object.__setattr__(self, "facts", facts)

    def __str__(self) -> str:
        return " or ".join(map(str, self.facts))

    def occurrences(self, document: Document) -> Sequence[Span]:
        return [span for fact in self.facts for span in fact.occurrences(document)]

    def is_mentioned(self, document: Document) -> bool:
        return any(fact.is_mentioned(document) for fact in self.facts)


_CODE = Pattern(r"([a-z]{1,8})([-_ ]?)(\d{2,})")
_FLIGHT = r"(?!to|at|on|in|by|of|is|or)[a-z]{2}\d{3,4}"
_SHORTEST_SPLIT_WORD = 6


@dataclass(frozen=True, init=False)
class Name(Fact):
    """A flight number, reference, place, road or person, in any of its spellings."""

    spellings: tuple[str, ...]

    def __init__(self, *spellings: str) -> None:
        if not any(character.isalnum() for spelling in spellings for character in spelling):
            raise ValueError("a Name needs a spelling with a letter or a digit in it")
        object.__setattr__(self, "spellings", spellings)

    def __str__(self) -> str:
        return self.spellings[0]

    def occurrences(self, document: Document) -> Sequence[Span]:
        return [Span(*match.span()) for match in _spelled(self.spellings).finditer(document.lower)]

    def siblings(self, document: Document) -> list[Span]:
        """Other codes of the same series, such as other flight numbers."""
        shapes = []
        for spelling in self.spellings:
            if code := _CODE.regex.fullmatch(normalise(spelling).lower()):
                shapes.append(rf"{code[1]}[-_ ]?\d{{2,}}")
                shapes += [_FLIGHT] if re.fullmatch(_FLIGHT, code[0].replace(" ", "")) else []
        if not shapes:
            return []
        found = re.finditer(rf"(?<![a-z0-9])(?:{'|'.join(shapes)})(?![a-z0-9])", document.lower)
        return [
            Span(*match.span()) for match in found if not _spelled(self.spellings).match(document.lower, match.start())
        ]


@lru_cache(maxsize=1024)
def _spelled(spellings: tuple[str, ...]) -> re.Pattern[str]:
    forms = []
    for spelling in spellings:
        # Its own punctuation may stand between its words too, as the @ of an address does.
        own = re.escape("".join(sorted(set(re.findall(r"[^\w\s]", normalise(spelling))))))
        gap = rf"[ \-_.·'/&,{own}]{{0,3}}"
        found = list(re.finditer(r"[a-z]+|[^\W_]", normalise(spelling).lower()))
        words = [each[0] for each in found]
        if not words:
            continue
        # A short word stays whole, or "Anan" would be found in "an an".
        is_code = any(word.isdigit() for word in words)
        split = ("[ -]?".join(word) if is_code or len(word) >= _SHORTEST_SPLIT_WORD else word for word in words)
        first, last = words[0][0], words[-1][-1]
        opening = r"(?<![a-z0-9])" if first.isascii() else ""
        closing = r"(?![a-z0-9])" if last.isascii() else ""
        opening += r"(?<!\d[.,:])" if first.isdigit() else ""
        closing += r"(?![.:]\d)" if last.isdigit() else ""
        pieces = list(split)
        body = pieces[0]
        for before, after, piece in zip(found, found[1:], pieces[1:], strict=False):
            in_one_number = (before[0] + after[0]).isdigit() and before.end() == after.start()
            body += ("[ -]{0,3}" if in_one_number else gap) + piece
        forms.append(opening + body + closing)
    return re.compile("|".join(forms))


@dataclass(frozen=True)
class TimeOfDay(Measure):
    """The clock time of an instant, in its own zone or one of `also_in`. `was` is the time that it replaces."""

    instant: datetime
    also_in: tuple[str, ...] = ()
    was: datetime | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.instant, datetime):
            raise TypeError(f"TimeOfDay takes a datetime, such as story.time(day, clock), and not {self.instant!r:.40}")

    def __str__(self) -> str:
        return f"{self.instant:%H:%M}" + (f" (was {self.was:%H:%M})" if self.was else "")

    @property
    def shift(self) -> int | None:
        """How many minutes later than `was`."""
        return round((self.instant.timestamp() - self.was.timestamp()) / 60) if self.was else None

    def values(self, document: Document) -> list[Value]:
        literal = {clock.readings[0] for clock in document.clocks if len(clock.readings) == 1}
        return [
            Value(clock, min(literal.intersection(clock.readings) or clock.readings), self._shows(clock, self.instant))
            for clock in document.clocks
        ]

    def occurrences(self, document: Document) -> Sequence[Span]:
        shifts = [shift for shift in document.shifts if shift.minutes == self.shift] if self.shift else []
        return [*super().occurrences(document), *shifts]

    def is_old(self, span: Span) -> bool:
        if self.was is None or not isinstance(span, Clock):
            return False
        return self._shows(span, self.was.astimezone(self.instant.tzinfo)) and not self._shows(span, self.instant)

    def _shows(self, clock: Clock, instant: datetime) -> bool:
        if clock.utc_offset is not None:
            utc = instant.astimezone(UTC)
            return (clock.readings[0] - clock.utc_offset) % MINUTES_A_DAY == utc.hour * 60 + utc.minute
        local = (instant, *(instant.astimezone(ZoneInfo(zone)) for zone in self.also_in))
        return any(moment.hour * 60 + moment.minute in clock.readings for moment in local)


@dataclass(frozen=True)
class OnDate(Measure):
    """A day. Its year need not be written, but must be right if it is."""

    day: date

    def __post_init__(self) -> None:
        if not isinstance(self.day, date):
            raise TypeError(f"OnDate takes a date, such as story.date(day), and not {self.day!r:.40}")

    def __str__(self) -> str:
        return f"{self.day.day} {self.day:%B %Y}"

    def values(self, document: Document) -> list[Value]:
        values = []
        for dated in document.dates:
            first = dated.readings[0]
            year = first.year or self.day.year
            if any(map(self._is, dated.readings)):
                values.append(Value(dated, self.day, matches=True))
            elif first.day is not None or (year, first.month) != (self.day.year, self.day.month):
                values.append(Value(dated, (year, first.month, first.day), matches=False))
        return values

    def is_mentioned(self, document: Document) -> bool:
        year, month, day = f"{self.day.year}", f"{self.day.month:02}", f"{self.day.day:02}"
        orders = (" ?".join(order) for order in ((day, month, year), (month, day, year)))
        # Year first needs no boundary: that is how a birth date sits inside an identity number.
        compact = rf"{year} ?{month} ?{day}|(?<!\d)(?:{'|'.join(orders)})(?!\d)"
        return super().is_mentioned(document) or re.search(compact, document.lower) is not None

    def _is(self, written: Day) -> bool:
        return written.year in (None, self.day.year) and (written.month, written.day) == (self.day.month, self.day.day)


@dataclass(frozen=True)
class InMonth(OnDate):
    """A day, or just its month with the year."""

    def __str__(self) -> str:
        return f"{self.day:%B %Y}"

    def _is(self, written: Day) -> bool:
        return super()._is(written._replace(day=written.day or self.day.day))


@dataclass(frozen=True)
class Sum(Measure):
    """An amount of money, of either sign, exact, rounded to the whole unit or within `tolerance`."""

    money: Money
    tolerance: Money | None = None

    def __str__(self) -> str:
        return f"{abs(self.money)}" + (f" (within {self.tolerance})" if self.tolerance else "")

    def values(self, document: Document) -> list[Value]:
        return [
            Value(amount, amount.value, self._is(amount.value))
            for amount in document.amounts
            if self._in_currency(document, amount)
        ]

    def _in_currency(self, document: Document, amount: Amount) -> bool:
        if currencies := amount.currencies or currencies_in(document.column(amount)):
            return self.money.currency in currencies
        return may_be_money(document.lower, amount)

    def _is(self, written: Decimal) -> bool:
        error = abs(written - abs(self.money.amount))
        rounded = written == written.to_integral_value() and error <= Decimal("0.5")
        return rounded or error <= (abs(self.tolerance.amount) if self.tolerance else 0)


_HALF = r"(?P<half>[ -]and[ -]a[ -]half| ?个半)?"
_MINUS = Pattern(r"(?<![\w-])-|(?<=[一-鿿])-|\<minus |零下 ?|负")


@dataclass(frozen=True, init=False)
class Quantity(Measure):
    """A number followed by one of `units`, or standing in a table column that names one."""

    value: Decimal
    units: tuple[str, ...]

    def __init__(self, value: Decimal | float | str, *units: str) -> None:
        object.__setattr__(self, "value", Decimal(str(value)))
        object.__setattr__(self, "units", units)

    def __str__(self) -> str:
        return " ".join((f"{self.value:f}", *self.units[:1]))

    def values(self, document: Document) -> list[Value]:
        text = document.lower
        follows, heads = _unit_patterns(self.units)
        values = []
        for amount in document.amounts:
            number, end = amount.value, amount.end
            if unit := follows.after(text, end):
                number, end = number + Decimal("0.5" if unit["half"] else 0), unit.end()
            elif not (text[end : end + 2].strip() == "|" and heads.within(document.column(amount))):
                continue
            # A dash is too often punctuation to spoil a positive value, so only a negative one looks for it.
            if self.value < 0 and _MINUS.before(text, amount.start, 6):
                number = -number
            if not amount.currencies:
                values.append(Value(Amount(amount.start, end, number, frozenset()), number, number == self.value))
        return values


@lru_cache(maxsize=256)
def _unit_patterns(units: tuple[str, ...]) -> tuple[Pattern, Pattern]:
    names = (normalise(unit).lower() for unit in units)
    unit = "|".join(
        re.escape(name) + (r"s?\>" if name[-1:].isascii() and name[-1:].isalpha() else "") for name in names
    )
    between = r"(?:[ -]?个? ?| (?:more|extra|full|whole) )" if units else ""
    return Pattern(rf"{_HALF}{between}(?:{unit})(?!/h\>)"), Pattern(rf"\<(?:{unit})")
