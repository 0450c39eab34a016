"""What a rule looks for in a text, written as one string. `docs/writing-sessions.md` has the forms."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, time
from decimal import Decimal, InvalidOperation
from functools import lru_cache

from longwatch.checks.reading import Fact, OnDate, TimeOfDay, mentions
from longwatch.checks.tables import MONTH

MOST_NUMBERS = 250
"""A text with more different numbers than this would hold any figure by chance, so it shows none."""

_NUMBER = re.compile(r"(?<![\d.])(\d+(?:,\d{3}(?!\d))*(?:\.\d+)?)(?: ?(万|亿|k\b|mn?\b|million|bn\b|billion))?")
_CLOCK = re.compile(r"(?<!\d)\d\d?:\d\d(?!\d)")
_DATE = (
    r"20\d\d[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.]20\d\d"
    rf"|\d\d?[ -]{MONTH}[ -]20\d\d|{MONTH} \d\d?, 20\d\d"
)
_DATE_CELL = re.compile(rf'(?:^|(?<=[,;|\t"]) {{0,40}})(?:{_DATE})(?= {{0,40}}(?:[,;|\t"]|\r?$))', re.MULTILINE)
_COMMA_SUM = r"[-(£$€¥]{0,2}\d{1,12}(?:\.\d{3}){0,3},\d\d?"
_DECIMAL_COMMA_CELL = re.compile(rf"(?<=;){_COMMA_SUM}(?=\)?(?:;|\r?$))|^{_COMMA_SUM}(?=\)?;\S)", re.MULTILINE)
_SCALES = {"万": 4, "亿": 8, "k": 3, "m": 6, "mn": 6, "million": 6, "bn": 9, "billion": 9}

Finder = Callable[[str], int | None]
"""Where in a text the thing first stands. Positions from one text can be compared with each other."""


def finds(wanted: str, text: str, *, however_long: bool = False) -> bool:
    """`however_long` is for what is forbidden, which a flood of numbers must not hide."""
    find = finder(wanted)
    if find(text) is not None:
        return True
    return however_long and "=" in wanted and any(find(line) is not None for line in text.splitlines())


@lru_cache(maxsize=8192)
def finder(wanted: str) -> Finder:
    """Raises ValueError if the string is malformed."""
    if not wanted.strip():
        raise ValueError("an empty text would be found anywhere")
    if len(wanted) > 2 and wanted[0] == wanted[-1] == "/":
        return _pattern(wanted[1:-1])
    finders = [_single(each.strip()) for each in wanted.split("|")]
    return lambda text: min((at for each in finders if (at := each(text)) is not None), default=None)


def _single(wanted: str) -> Finder:
    if wanted.startswith("="):
        return _number(wanted[1:])
    if re.match(r"@\d", wanted):
        return _moment(wanted[1:])
    return _phrase(wanted)


def _pattern(pattern: str) -> Finder:
    try:
        regex = re.compile(pattern, re.IGNORECASE | re.MULTILINE)
    except re.error as error:
        raise ValueError(f"/{pattern}/ is not a regular expression: {error}") from None
    return lambda text: found.start() if (found := regex.search(text)) else None


@lru_cache(maxsize=512)
def _plain(text: str) -> str:
    """Folded character by character, so that positions hold. Emphasis becomes space."""
    folded = (unicodedata.normalize("NFKC", each).lower() for each in text)
    plain = "".join(new if len(new) == 1 else old for old, new in zip(text, folded, strict=True))
    return plain.translate(str.maketrans("*`’‘“”–—−‑", "  ''\"\"----"))


def _phrase(phrase: str) -> Finder:
    words = re.findall(r"[a-z]+|\d+|[^\s-]", _plain(phrase))
    if not words:
        raise ValueError(f"there is nothing to find in {phrase!r}")
    opening = r"(?<![a-z0-9])" if words[0].isascii() and words[0].isalnum() else ""
    closing = r"(?!\.?\d)" if words[-1].isdigit() else ""
    regex = re.compile(opening + r"(?:[^\S\n]|-){0,4}".join(map(re.escape, words)) + closing)
    return lambda text: found.start() if (found := regex.search(_plain(text))) else None


def _number(written: str) -> Finder:
    figure, _, margin = written.replace(",", "").partition("~")
    try:
        value, within = abs(Decimal(figure)), Decimal(margin or 0)
    except InvalidOperation:
        raise ValueError(f"={written} is not a number such as =12.5, or =12.5~0.1 with a margin") from None
    return lambda text: next((at for at, number in _numbers(text) if abs(number - value) <= within), None)


@lru_cache(maxsize=512)
def _numbers(text: str) -> tuple[tuple[int, Decimal], ...]:
    found = tuple(_readings(_plain(text)))
    return found if len({number for _, number in found}) <= MOST_NUMBERS else ()


def _readings(text: str) -> Iterator[tuple[int, Decimal]]:
    text = _DATE_CELL.sub(_year_alone, text)
    text = _DECIMAL_COMMA_CELL.sub(lambda cell: cell[0].translate(str.maketrans(",.", ".,")), text)
    for found in _NUMBER.finditer(_CLOCK.sub(lambda clock: " " * len(clock[0]), text)):
        number = Decimal(found[1].replace(",", ""))
        yield found.start(), number
        if found[2]:
            yield found.start(), number.scaleb(_SCALES[found[2]])
        # In a row of CSV, 12,345 may be two fields.
        if "," in found[1] and "," in (text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]):
            yield from ((found.start(), Decimal(part)) for part in found[1].split(","))


def _year_alone(day: re.Match[str]) -> str:
    """A column of dates would offer each row two small numbers by chance."""
    return re.sub(r"(?<!\d)\d\d?(?!\d)|[.,]", lambda part: " " * len(part[0]), day[0])


def _moment(written: str) -> Finder:
    try:
        fact: Fact = (
            TimeOfDay(datetime.combine(date(2000, 1, 1), time.fromisoformat(written.zfill(5)), UTC))
            if ":" in written
            else OnDate(date.fromisoformat(written))
        )
    except ValueError:
        raise ValueError(f"@{written} is not a date such as @2027-05-01 or a time such as @14:30") from None

    def find(text: str) -> int | None:
        return next((line.start() for line in re.finditer(r".+", text) if mentions(line[0], fact)), None)

    return find
