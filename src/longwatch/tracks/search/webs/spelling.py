"""How a page or a user writes a value."""

from datetime import date
from decimal import Decimal

from longwatch.tracks.search.attributes import Attribute, Words
from longwatch.world import Language
from longwatch.world.clock import MONTHS

from .things import Thing, Value


def write_value(value: Value, attribute: Attribute, language: Language, style: int = 0) -> str:
    """`style` 0 is the plainest spelling, and others vary it."""
    if isinstance(value, Thing):
        return (value.name.short if style % 3 == 2 else value.name.full).of(language)[0]
    if isinstance(value, Words):
        return value.of(language)[0]
    if isinstance(value, date):
        return _write_date(value, language, style)
    if isinstance(value, str):
        return value
    unit = attribute.unit
    number = str(value) if unit and unit.id == "year" else _write_number(value, language, style)
    return unit.write(number, language) if unit else number


def _write_number(value: Decimal, language: Language, style: int) -> str:
    scales = ((10**8, "亿"), (10**4, "万")) if language == "zh" else ((10**9, " billion"), (10**6, " million"))
    for scale, word in scales:
        if value >= scale and value * 100 % scale == 0 and (style % 2 == 0 or value >= 10**6):
            return f"{(value / scale).normalize():f}{word}"
    return format(value.normalize(), "f" if language == "zh" else ",f")


def _write_date(day: date, language: Language, style: int) -> str:
    if style % 3 == 1:
        return day.isoformat()
    if language == "zh":
        return f"{day.year}年{day.month}月{day.day}日"
    month = MONTHS[day.month - 1]
    return f"{month} {day.day}, {day.year}" if style % 3 else f"{day.day} {month} {day.year}"
