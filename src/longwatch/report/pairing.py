"""The difference between two players on the tasks that both have played."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, Literal

from .averages import Measure, by_storyline, independent, mean, score_of, split, task_of
from .episodes import TRACK_SETTINGS, Row
from .intervals import CONFIDENCE, Units, interval, smallest_detectable

Over = Literal["storylines", "seeds"]
FEWEST_UNITS = 3
"""Two equal differences come about by chance too often for a verdict to rest on them."""
_JUDGING = ("judge", "judge_tuning", "steered_by")
_SETTING = ("track", "suite", *TRACK_SETTINGS, "user_tuning")
_ROUNDING = 1e-9


def mismatch(ours: Sequence[Row], theirs: Sequence[Row]) -> str | None:
    """Why the scores of two groups' episodes do not measure the same thing."""
    for kind, keys in (("judges", _JUDGING), ("settings", _SETTING)):
        for key in keys:
            if (one := ours[0][key]) != (other := theirs[0][key]):
                return f"they have different {kind}: {key} is {one!r} in one and {other!r} in the other"
    tasks = [split((each for each in side if each["status"] == "scored"), task_of) for side in (ours, theirs)]
    for task in sorted(tasks[0].keys() & tasks[1].keys()):
        if len({_checks_of(episode) for side in tasks for episode in side[task]}) > 1:
            return (
                f"they have different suites: {task[0]} was graded by different versions of its checks. "
                "`longwatch regrade` on both brings them to today's"
            )
    return None


def _checks_of(episode: Row) -> object:
    """An old grade has no version, and can only be known by its checks."""
    return episode["checks_version"] or tuple((check["id"], check["weight"]) for check in episode["checks"])


def paired_tasks(ours: Sequence[Row], theirs: Sequence[Row], measure: Measure = score_of) -> list[Row]:
    """Each has `a` and `b`: the two sides' means over their attempts, which `attempts` holds."""
    tasks = [split((each for each in side if measure(each) is not None), task_of) for side in (ours, theirs)]
    pairs = []
    for task, seed in sorted(tasks[0].keys() & tasks[1].keys()):
        a, b = ([measure(each) or 0.0 for each in side[task, seed]] for side in tasks)
        pairs.append({"task": task, "seed": seed, "a": fmean(a), "b": fmean(b), "attempts": (a, b)})
    return pairs


def difference(pairs: Sequence[Row], confidence: float = CONFIDENCE, over: Over = "storylines") -> dict[str, Any]:
    """B less A."""
    unit, units = _units(pairs, over)
    found: dict[str, Any] = {
        **{side: mean(pairs, lambda pair, side=side: pair[side]) for side in ("a", "b")},
        "difference": mean(pairs, _gain),
        "interval": None,
        "confidence": confidence,
        "smallest_detectable": None,
        "verdict": "inconclusive",
        "over": unit,
        "units": len(units),
        "tasks": len(pairs),
    }
    if len(units) >= FEWEST_UNITS and (ends := interval(units, confidence, least=-1)):
        # With no spread at all there is nothing to tell it from.
        detectable = size if (size := smallest_detectable(units, confidence)) > _ROUNDING else None
        verdict = "better" if ends[0] > _ROUNDING else "worse" if ends[1] < -_ROUNDING else "inconclusive"
        found |= {"interval": ends, "smallest_detectable": detectable, "verdict": verdict}
    return found


def _gain(pair: Row) -> float:
    return float(pair["b"] - pair["a"])


def _units(pairs: Sequence[Row], over: Over) -> tuple[str, Units]:
    """The widest kind of which there are enough. Over seeds or attempts, a verdict is on these very storylines."""
    storylines = independent(by_storyline(pairs, _gain))
    if over == "storylines" and len(storylines) >= FEWEST_UNITS:
        return "storylines", storylines
    # Each storyline keeps its equal weight, however many seeds it has.
    own = split(pairs, lambda pair: pair["task"])
    seeds = _weighed([[_gain(pair) for pair in each] for each in own.values()])
    if len(seeds) >= FEWEST_UNITS:
        return "seeds", seeds
    reruns = min((len(side) for pair in pairs for side in pair["attempts"]), default=0)
    if reruns >= FEWEST_UNITS:
        sides = [[_dealt(side, reruns) for side in pair["attempts"]] for pair in pairs]
        return "attempts", [[b[at] - a[at] for a, b in sides] for at in range(reruns)]
    return over, storylines if over == "storylines" else seeds


def _weighed(storylines: Sequence[Sequence[float]]) -> Units:
    """One unit for each task, so placed that their mean is the storylines' mean and their spread is fair to it."""
    count = sum(map(len, storylines))
    middle = fmean(map(fmean, storylines)) if storylines else 0.0
    return [[middle + (gain - middle) * count / len(storylines) / len(own)] for own in storylines for gain in own]


def _dealt(attempts: Sequence[float], parts: int) -> list[float]:
    """So many values with the attempts' mean: the side with more attempts loses none of them."""
    middle = fmean(attempts)
    return [middle + sum(each - middle for each in attempts[at::parts]) * parts / len(attempts) for at in range(parts)]
