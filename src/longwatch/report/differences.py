"""B less A over paired tasks, and whether chance would explain it."""

from collections.abc import Sequence
from math import sqrt
from operator import itemgetter
from statistics import fmean, variance
from typing import Any, Literal, NamedTuple

from .averages import by_storyline, independent, mean, split
from .episodes import Row
from .intervals import CONFIDENCE, Units, interval, smallest_detectable, standard_error
from .student import critical

Over = Literal["storylines", "seeds"]
FEWEST_UNITS = 3
"""Two equal differences come about by chance too often for a verdict to rest on them."""
_ROUNDING = 1e-9


class _Test(NamedTuple):
    over: str
    units: int
    ends: list[float] | None = None
    error: float = 0.0
    freedom: int = 1


def difference(pairs: Sequence[Row], confidence: float = CONFIDENCE, over: Over = "storylines") -> dict[str, Any]:
    test = _test(pairs, confidence, over)
    ends, verdict = test.ends, "inconclusive"
    if ends and (even := _evened(pairs)) and (fair := _test(even, confidence, over).ends):
        # One attempt seldom shows the rare bad episode that the mean of many does, and so tends to look better.
        ends = [min(ends[0], fair[0]), max(ends[1], fair[1])]
    if ends and (ends[0] > _ROUNDING or ends[1] < -_ROUNDING):
        verdict = "better" if ends[0] > 0 else "worse"
    return {
        **{side: mean(pairs, itemgetter(side)) for side in "ab"},
        "difference": mean(pairs, _gain),
        "interval": ends,
        "confidence": confidence,
        # With no spread at all there is nothing to tell it from.
        "smallest_detectable": _detectable(test, ends, confidence) if ends and test.error > _ROUNDING else None,
        "verdict": verdict,
        "over": test.over,
        "units": test.units,
        "tasks": len(pairs),
    }


def _gain(pair: Row) -> float:
    return float(pair["b"] - pair["a"])


def _detectable(test: _Test, ends: Sequence[float], confidence: float) -> float:
    """With whatever the interval was widened by."""
    widened = (ends[1] - ends[0]) / 2 - critical(confidence, test.freedom) * test.error
    return smallest_detectable(test.error, test.freedom, confidence) + max(0.0, widened)


def _evened(pairs: Sequence[Row]) -> list[Row] | None:
    """With as many attempts of each task on both sides. None if they have that already."""
    if all(len(pair["attempts"][0]) == len(pair["attempts"][1]) for pair in pairs):
        return None
    cut = (tuple(zip(*zip(*pair["attempts"], strict=False), strict=True)) for pair in pairs)
    return [{**pair, "a": fmean(a), "b": fmean(b), "attempts": (a, b)} for pair, (a, b) in zip(pairs, cut, strict=True)]


def _test(pairs: Sequence[Row], confidence: float, over: Over) -> _Test:
    """Over the widest kind of unit of which there are enough."""
    storylines = independent(by_storyline(pairs, _gain))
    if over == "storylines" and len(storylines) >= FEWEST_UNITS:
        return _resampled("storylines", storylines, confidence)
    if len(pairs) >= FEWEST_UNITS:
        return _resampled("tasks", _tasks(pairs), confidence)
    if min(len(side) for pair in pairs for side in pair["attempts"]) >= FEWEST_UNITS:
        return _welch(pairs, confidence)
    return _Test("tasks", len(pairs))


def _resampled(over: str, units: Units, confidence: float) -> _Test:
    return _Test(over, len(units), interval(units, confidence, least=-1), standard_error(units), len(units) - 1)


def _tasks(pairs: Sequence[Row]) -> Units:
    """Moved to the mean over storylines, and spread out by as much as uneven seeds make that mean less sure."""
    storylines = split(pairs, itemgetter("task")).values()
    gains, middle = list(map(_gain, pairs)), mean(pairs, _gain) or 0.0
    plain = fmean(gains)
    stretch = sqrt(len(pairs) * sum(1 / len(own) for own in storylines)) / len(storylines)
    return [[middle + (gain - plain) * stretch] for gain in gains]


def _welch(pairs: Sequence[Row], confidence: float) -> _Test:
    """Attempts are not paired with each other."""
    sides = [side for pair in pairs for side in pair["attempts"]]
    parts = [variance(side) / len(side) / len(pairs) ** 2 for side in sides]
    spread = sum(part**2 / (len(side) - 1) for part, side in zip(parts, sides, strict=True))
    freedom = int(sum(parts) ** 2 / spread + _ROUNDING) if spread else 1
    error, middle = sqrt(sum(parts)), fmean(map(_gain, pairs))
    reach = critical(confidence, freedom) * error
    return _Test("attempts", sum(map(len, sides)), [max(-1, middle - reach), min(1, middle + reach)], error, freedom)
