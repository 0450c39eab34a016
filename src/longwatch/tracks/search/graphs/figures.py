"""A name that is one number or one date, however it is spelt."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from longwatch.checks.reading.dates import Day, find_dates
from longwatch.checks.reading.numbers import NUMBER, number
from longwatch.checks.reading.patterns import Pattern

from .units import SPELLINGS, Unit
from .words import main_part, plain


class Amount(NamedTuple):
    value: Decimal
    units: tuple[Unit, ...]
    """What its unit could be. None was written if it is empty."""
    rest: str = ""
    """Words after it that are no unit."""


_SPELLING = "|".join(map(re.escape, sorted(SPELLINGS, key=len, reverse=True)))
_IN_FRONT = r"us\$|[$£€¥]|gbp|usd|eur|cny|rmb|人民币|百分之"
_LEAD = r"(?:(?:about|around|approx(?:imately|\.)?|up to|from|only|every|age[ds]?|[~≈约共第每]|大约|最[多高长]) ?)?"
_BEFORE = Pattern(rf"{_LEAD}(?:(?P<unit>{_IN_FRONT}) ?[$£€¥]? ?)?(?P<minus>-|minus |零下|负)?")
NUMBERS = (Pattern(NUMBER), Pattern(r"\d{1,15}(?:\.\d{1,8})?"))
"""The second is for `500w`, which the first takes for 500万."""
_SCALE = Pattern(r" ?(mn?|bn?)\>")
_SCALES = {"m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
_UNIT = Pattern(rf"[ -]?({_SPELLING})(?:(?<![a-z])|\>)")
_OUT_OF = re.compile(r"(?:/ ?|out of |per |每|满分)(?:5|10|100|1,?000|24)(?![\d.,])")
_NOT_EXACT = Pattern(r"[\d<>≤≥,;、或至到]|\<(?:or|and|to|not|plus|less|more)\>|以[上下内]|不是")
_LONGEST_REST = 32
_IN_HEADING = {"万": 10**4, "亿": 10**8, "thousand": 1000, "million": 10**6, "billion": 10**9}


@lru_cache(maxsize=16_384)
def amounts(text: str) -> tuple[Amount, ...]:
    """Every reading of a text that is one number with its unit. `3.5m` has two; `12 or 14` has none."""
    text = main_part(text)
    before = _BEFORE.after(text, 0)
    assert before
    found: list[Amount] = []
    for match in filter(None, (pattern.after(text, before.end()) for pattern in NUMBERS)):
        value = number(match[0]) * (-1 if before["minus"] else 1)
        ends = [(value, match.end())]
        if scale := _SCALE.after(text, match.end()):
            ends.append((value * _SCALES[scale[1]], scale.end()))
        for scaled, end in ends:
            unit = _UNIT.after(text, end)
            # What the shorter reading leaves over must be a unit: 3.5万 is not 3.5.
            if not unit and (found or (scale and end == match.end())):
                continue
            rest = _OUT_OF.sub("", text[unit.end() if unit else end :]).strip()
            if len(rest) <= _LONGEST_REST and not _NOT_EXACT.within(re.sub(r"(?<=[a-z])[23]", "", rest)):
                spelling = before["unit"] or (unit[1] if unit else "")
                if not (before["unit"] and unit and scale and end == match.end()):
                    found.append(Amount(scaled, tuple(SPELLINGS.get(spelling, ())), rest))
        if not found:
            break
    return tuple(dict.fromkeys(found))


def heading_scale(relation: str) -> int:
    """10,000 for `revenue (万元)`."""
    return next((scale for word, scale in _IN_HEADING.items() if word in plain(relation)), 1)


@lru_cache(maxsize=16_384)
def days(text: str) -> tuple[Day, ...]:
    """Every reading of a text that is one date with its year."""
    text = main_part(text)
    dates = find_dates(text)
    if len(dates) != 1 or not re.fullmatch(
        r"(?:on|by|until|from|the|[截至止于起前 ])*", text.replace(dates[0].of(text), "")
    ):
        return ()
    return tuple(day for day in dates[0].readings if day.year)
