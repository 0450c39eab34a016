"""Student's t distribution, for whole degrees of freedom. SciPy would add a second to every report."""

from functools import cache
from math import atan, cos, pi, sin, sqrt


def within(t: float, freedom: int) -> float:
    """The chance of a value between -t and t, by the finite series in the angle atan(t / √freedom)."""
    angle = atan(abs(t) / sqrt(freedom))
    odd = freedom % 2
    term, series = cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return min(1.0, 2 / pi * (angle + sin(angle) * series) if odd else sin(angle) * series)


@cache
def critical(confidence: float, freedom: int) -> float:
    """The t for which `within` is the confidence."""
    low, high = 0.0, 1e6
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (middle, high) if within(middle, freedom) < confidence else (low, middle)
    return high
