"""Which tasks two players can be compared on."""

from collections.abc import Sequence
from statistics import fmean

from .averages import Measure, only_scored, score_of, split, task_of
from .episodes import TRACK_SETTINGS, Row

_JUDGING = ("judge", "judge_tuning")
_SETTING = ("track", "suite", *TRACK_SETTINGS, "user_tuning")


def mismatch(ours: Sequence[Row], theirs: Sequence[Row]) -> str | None:
    """Why the scores of two groups' episodes do not measure the same thing."""
    for kind, keys in (("judges", _JUDGING), ("settings", _SETTING)):
        for key in keys:
            if (one := ours[0][key]) != (other := theirs[0][key]):
                return f"they have different {kind}: {key} is {one!r} in one and {other!r} in the other"
    one, other = (side[0]["steered_by"] or side[0]["judge"] for side in (ours, theirs))
    if one != other:
        return f"different judges steered their dialogues, {one} and {other}, which no regrade undoes. Run one again"
    tasks = [split(only_scored(side), task_of) for side in (ours, theirs)]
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
