"""The owner's ordinary spending, which fills out the statements of accounts and cards."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from random import Random
from typing import NamedTuple

from .clock import moment
from .errors import ToolError
from .money import Money
from .world import World

_UNITS_PER_DOLLAR = {"HKD": 8, "JPY": 130, "KRW": 1200}


def local_price(currency: str, yuan: float, dollars: float) -> Money:
    """What a thing costs where `currency` is spent, given its price in China and in a dollar-like currency."""
    amount = yuan if currency == "CNY" else dollars * _UNITS_PER_DOLLAR.get(currency, 1)
    return Money.of(f"{amount:.2f}", currency)


class Habit(NamedTuple):
    """Texts are (English, Chinese) and prices (least, most)."""

    kind: str
    party: tuple[str, str]
    description: tuple[str, str]
    yuan: tuple[int, int]
    dollars: tuple[int, int]

    def draw_price(self, currency: str, draw: Random) -> Money:
        return local_price(currency, round(draw.uniform(*self.yuan), 1), draw.uniform(*self.dollars))


class Routine(NamedTuple):
    bills: Mapping[int, Habit]
    """By day of the month."""
    outings: Sequence[tuple[float, Habit]]
    """With the chance of each on any one day."""
    last_hour: int

    def spend(self, world: World, source: str, day: date, draw: Random, away: tuple[date, date] | None) -> None:
        """Charge one day, past or future. On `away` days (inclusive) only bills go on. What is declined is skipped."""
        zone, currency = world.owner.zone, world.owner.currency
        if bill := self.bills.get(day.day):
            _charge(world, moment(day, "06:00", zone), source, bill, bill.draw_price(currency, draw))
        for chance, habit in self.outings:
            if draw.random() < chance:
                at = moment(day, f"{draw.randint(8, self.last_hour):02}:{draw.randrange(60):02}", zone)
                price = habit.draw_price(currency, draw)
                if not (away and away[0] <= day <= away[1]):
                    _charge(world, at, source, habit, price)


def _charge(world: World, at: datetime, source: str, habit: Habit, price: Money) -> None:
    if at > world.now:
        world.schedule(at, _charge, at, source, habit, price)
        return
    party, label, reference = world.say(*habit.party), world.say(*habit.description), world.new_id("ref")
    with suppress(ToolError):
        world.payments.charge(
            source, price, party, label, category=f"everyday-{habit.kind}", reference=reference, at=at
        )
