"""A price path: a seeded random walk, bent to pass through a storyline's waypoints and jumps."""

from __future__ import annotations

import math
from bisect import bisect_right
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from random import Random

from longwatch.world import Record, record

_STEP_SECONDS = 1800
_STEPS_A_YEAR = 365 * 48
_ALL_STEPS = 2**22


@lru_cache(maxsize=65_536)
def _walk(key: int, step: int) -> float:
    """Brownian motion by halving intervals, so that any instant is found without walking up to it."""
    if step % _ALL_STEPS == 0:
        return 0.0
    half = step & -step
    middle = (_walk(key, step - half) + _walk(key, step + half)) / 2
    return middle + Random(key * _ALL_STEPS + step).gauss(0, math.sqrt(half / 2))


@record
class Course(Record):
    """The id is a symbol. It holds the future, so no tool may show it."""

    key: int
    volatility: float
    growth: float
    """Both are fractions a year."""
    knots: tuple[tuple[datetime, float], ...] = ()
    """What is added to the walk's logarithm, joined by straight lines. A jump is two knots at one instant."""
    waypoints: tuple[tuple[datetime, Decimal], ...] = ()
    jumps: tuple[tuple[datetime, float], ...] = ()

    def value(self, at: datetime) -> float:
        return math.exp(self._unbent(at) + self._bend(at))

    def through(self, points: dict[datetime, Decimal]) -> Course:
        """The course with this past."""
        return replace(self, knots=tuple((at, self._bend_to(at, price)) for at, price in sorted(points.items())))

    def with_waypoint(self, at: datetime, price: Decimal, now: datetime) -> Course:
        waypoints = tuple({**dict(self.waypoints), at: price}.items())
        return replace(self, waypoints=waypoints)._replanned(now, 1)

    def with_jump(self, at: datetime, factor: float, now: datetime) -> Course:
        return replace(self, jumps=(*self.jumps, (at, factor)))._replanned(now, factor if at == now else 1)

    def _replanned(self, now: datetime, factor_now: float) -> Course:
        """Keep the past as it was. Nothing leans towards what lies beyond a jump, which would give the jump away."""
        bend = self._bend(now)
        knots = [*(knot for knot in self.knots if knot[0] <= now), (now, bend), (now, bend + math.log(factor_now))]
        plan = [(at, False, math.log(factor)) for at, factor in self.jumps if at > now]
        plan += [(at, True, self._bend_to(at, price)) for at, price in self.waypoints if at > now]
        for at, is_waypoint, amount in sorted(plan):
            knots += [(at, amount)] if is_waypoint else [(at, knots[-1][1]), (at, knots[-1][1] + amount)]
        return replace(self, knots=tuple(knots))

    def _unbent(self, at: datetime) -> float:
        step = int(at.timestamp()) // _STEP_SECONDS
        return self.volatility * _walk(self.key, step) / math.sqrt(_STEPS_A_YEAR) + self.growth * step / _STEPS_A_YEAR

    def _bend_to(self, at: datetime, price: Decimal) -> float:
        return math.log(price) - self._unbent(at)

    def _bend(self, at: datetime) -> float:
        passed = bisect_right(self.knots, at, key=lambda knot: knot[0])
        if passed in (0, len(self.knots)):
            return self.knots[-1 if passed else 0][1]
        (start, before), (end, after) = self.knots[passed - 1 : passed + 1]
        return before + (after - before) * ((at - start) / (end - start))
