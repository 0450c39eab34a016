"""How sure a mean is. A unit is a list of values that are not independent, and so are resampled together."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum, sqrt
from typing import Any

from .student import critical

Units = Sequence[Sequence[float]]

CONFIDENCE, POWER = 0.95, 0.8
RESAMPLES = 10_000
_MOST_RESAMPLED = 500
"""With more units the two intervals agree, and resampling only costs memory."""


def pooled_mean(units: Units) -> float:
    return fsum(map(fsum, units)) / sum(map(len, units))


def standard_error(units: Units) -> float:
    middle, count = pooled_mean(units), len(units)
    squares = fsum((fsum(unit) - middle * len(unit)) ** 2 for unit in units)
    return sqrt(squares * count / (count - 1)) / sum(map(len, units))


def bootstrap(units: Units, confidence: float = CONFIDENCE) -> tuple[float, float]:
    """The percentile interval. The same units always give the same one."""
    import numpy

    picks = _picks(len(units))
    means = numpy.array([*map(fsum, units)])[picks].sum(1) / numpy.array([*map(len, units)])[picks].sum(1)
    low, high = numpy.quantile(means, [(1 - confidence) / 2, (1 + confidence) / 2])
    return float(low), float(high)


@lru_cache(maxsize=8)
def _picks(count: int) -> Any:
    from numpy.random import RandomState

    # Unlike the newer generators, this one's stream is the same in every NumPy.
    return RandomState(0).randint(count, size=(RESAMPLES, count), dtype="int16")


def interval(units: Units, confidence: float = CONFIDENCE, least: float = 0, most: float = 1) -> list[float] | None:
    """The bootstrap's, widened to Student's where that is wider: over a few units a bootstrap alone is too sure."""
    if len(units) < 2:
        return None
    middle, reach = pooled_mean(units), critical(confidence, len(units) - 1) * standard_error(units)
    low, high = bootstrap(units, confidence) if len(units) <= _MOST_RESAMPLED else (middle, middle)
    return [max(least, min(low, middle - reach)), min(most, max(high, middle + reach))]


def smallest_detectable(error: float, freedom: int, confidence: float = CONFIDENCE) -> float:
    """The true mean at which Student's interval would leave out 0 four times in five, given its standard error."""
    return (critical(confidence, freedom) + critical(2 * POWER - 1, freedom)) * error
