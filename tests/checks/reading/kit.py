"""The facts that the tests of the readers look for."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from longwatch.checks.reading import InMonth, Name, OnDate, Quantity, Sum, TimeOfDay
from longwatch.world.money import Money


def tokyo(hour, minute):
    return datetime(2027, 5, 16, hour, minute, tzinfo=ZoneInfo("Asia/Tokyo"))


def cases(text):
    """One case a line, with ⏎ for a line break inside it."""
    return [line.replace("⏎", "\n") for line in text.strip().split("\n")]


FLIGHT = Name("HA512")
DEPARTURE = TimeOfDay(tokyo(18, 5), was=tokyo(14, 5))
DAY = OnDate(date(2027, 5, 16))
EXPIRY = InMonth(date(2028, 1, 3))
BUDGET = Sum(Money.of(60000, "CNY"))
FEE = Sum(Money.of(880, "CNY"))
DISTANCE = Quantity(4, "km", "kilometre", "公里", "千米")
