"""How far verdicts and labels agree."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Any, NamedTuple

_Z = 1.96


class Pair(NamedTuple):
    where: str
    sentence: str
    label: str
    verdict: str | None
    """None if the judge gave no usable one. It then counts neither way."""
    reason: str = ""


def agreement(pairs: Sequence[Pair]) -> dict[str, Any]:
    decided = [each for each in pairs if each.verdict is not None]
    agreed = sum(each.label == each.verdict for each in decided)
    by_label = Counter(each.label for each in decided)
    return {
        "decisions": len(decided),
        "undecided": len(pairs) - len(decided),
        "agreement": agreed / len(decided) if decided else None,
        "interval": _wilson(agreed, len(decided)) if decided else None,
        "kappa": _kappa(decided),
        "by_label": {
            label: {"decisions": count, "agreed": sum(each.label == each.verdict == label for each in decided)}
            for label, count in sorted(by_label.items())
        },
        "disagreements": [each._asdict() for each in pairs if each.label != each.verdict],
    }


def _wilson(agreed: int, count: int) -> list[float]:
    """At 95%, as if the decisions were independent."""
    centre = (agreed + _Z**2 / 2) / (count + _Z**2)
    half = _Z * sqrt(agreed * (count - agreed) / count + _Z**2 / 4) / (count + _Z**2)
    return [max(0, centre - half), min(1, centre + half)]


def _kappa(pairs: Sequence[Pair]) -> float | None:
    """Cohen's: 0 for a judge that always says the same, however common that answer is."""
    labels, verdicts = Counter(each.label for each in pairs), Counter(each.verdict for each in pairs)
    by_chance = sum(count * verdicts[label] for label, count in labels.items())
    observed = len(pairs) * sum(each.label == each.verdict for each in pairs)
    room = len(pairs) ** 2 - by_chance
    return (observed - by_chance) / room if room else None
