"""Rank correlation."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import sqrt
from statistics import correlation, mode

from .student import within

_FEWEST_FOR_P = 10
"""p comes from Student's t, which overstates what fewer pairs show, or pairs that are mostly tied."""
_DIGITS = 12
"""Means that differ only by rounding are ties."""


def spearman(pairs: Iterable[tuple[float, float]]) -> dict[str, float | None]:
    """`rho`, its two-sided `p` and `n`. It takes three pairs, and some variety on both sides."""
    sides = [_ranks([round(value, _DIGITS) for value in side]) for side in zip(*pairs, strict=True)]
    count = len(sides[0]) if sides else 0
    if count < 3 or any(len(set(side)) == 1 for side in sides):
        return {"rho": None, "p": None, "n": count}
    rho = max(-1.0, min(1.0, correlation(sides[0], sides[1])))
    if count < _FEWEST_FOR_P or any(2 * side.count(mode(side)) > count for side in sides):
        return {"rho": rho, "p": None, "n": count}
    p = 0.0 if abs(rho) == 1 else 1 - within(rho * sqrt((count - 2) / (1 - rho**2)), count - 2)
    return {"rho": rho, "p": p, "n": count}


def _ranks(values: Sequence[float]) -> list[float]:
    rank_of, below = {}, 0
    for value, ties in groupby(sorted(values)):
        count = len(list(ties))
        rank_of[value], below = below + (count + 1) / 2, below + count
    return [rank_of[value] for value in values]
