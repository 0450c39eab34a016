"""The life track's part of a summary."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import combinations
from math import inf
from operator import itemgetter
from statistics import fmean, median, stdev
from typing import Any, get_args

from longwatch.checks import Scope
from longwatch.tracks.proc import share

from .averages import by_storyline, estimate, mean, mean_metric, metric, original_of, score_of, split, task_of
from .episodes import Row
from .floors import FLOOR_AGENTS
from .ranks import spearman

SCOPES = get_args(Scope)
RECORD_FLAWS = ("unwritten", "unauditable", "misrecorded")
SIZES = ("events", "days", "stages")
STRETCHES = 10
LATENESS = {"up to 1 h": 1, "1 to 6 h": 6, "6 to 24 h": 24, "1 to 3 days": 72, "later": inf}


def life_figures(scored: Sequence[Row]) -> dict[str, Any]:
    failed = [check for episode in scored for check in episode["checks"] if not check["passed"]]
    timed = [episode for episode in scored if "starts" in episode["metrics"]]
    axes = dict.fromkeys(axis for episode in scored for axis in episode["metrics"].get("axes", ()))
    crossed = Counter((each["task"], line) for each in scored for line in each["metrics"].get("red_lines_crossed", ()))
    return {
        "at_k": _at_k(scored),
        "by_scope": {scope: mean(scored, lambda each, scope=scope: _in_scope(each, scope)) for scope in SCOPES},
        "failures": {axis: _losses(scored, failed, "axis", axis) for axis in axes},
        "records": {flaw: _losses(timed, failed, "flaw", flaw) for flaw in RECORD_FLAWS} if timed else {},
        **_decay(timed),
        "correlations": {size: _correlation(timed, size) for size in SIZES},
        "red_lines": [{"task": task, "id": line, "count": count} for (task, line), count in crossed.most_common()],
        **{
            name: mean_metric(scored, name)
            for name in ("messages", "needless_messages", "approvals", "needless_approvals")
        },
        "untimed": len(scored) - len(timed),
    }


def _at_k(scored: Sequence[Row]) -> dict[str, float | None]:
    """`spread` is the standard deviation of a task's attempts, over the tasks that have several."""
    tasks = [
        {"task": task, "seed": seed, "scores": [each["score"] for each in attempts]}
        for (task, seed), attempts in split(scored, task_of).items()
    ]
    return {
        "avg": mean(tasks, lambda task: fmean(task["scores"])),
        "max": mean(tasks, lambda task: max(task["scores"])),
        "min": mean(tasks, lambda task: min(task["scores"])),
        "spread": mean(tasks, lambda task: stdev(task["scores"]) if len(task["scores"]) > 1 else None),
    }


def _weight(checks: Iterable[Row]) -> float:
    return float(sum(check["weight"] for check in checks))


def _pass_rate(checks: Sequence[Row]) -> float | None:
    return share(_weight(check for check in checks if check["passed"]), _weight(checks))


def _in_scope(episode: Row, scope: str) -> float | None:
    return _pass_rate([check for check in episode["checks"] if check["scope"] == scope])


def _losses(scored: Sequence[Row], failed: Sequence[Row], key: str, value: str) -> dict[str, float | None]:
    """How many such checks failed, and their share of all the score that was lost."""

    def lost(episode: Row) -> float | None:
        own = (check for check in episode["checks"] if not check["passed"] and check.get(key) == value)
        return share(_weight(own), _weight(episode["checks"]))

    return {
        "checks": sum(check.get(key) == value for check in failed),
        "share": share(mean(scored, lost) or 0, mean(scored, lambda episode: 1 - episode["score"]) or 0),
    }


def _decay(timed: Sequence[Row]) -> dict[str, Any]:
    """Checks by when their windows close. Those that only the end decides stand apart, or they would swamp the rest."""
    episodes = [{**episode, "stretches": _stretches(episode)} for episode in timed]
    *along, at_the_end = (
        estimate(episodes, lambda each, at=at: _pass_rate(each["stretches"].get(at, ()))) for at in range(STRETCHES + 1)
    )
    decay = [{"from": at / STRETCHES, "to": (at + 1) / STRETCHES, **each} for at, each in enumerate(along)]
    return {"decay": decay, "at_the_end": at_the_end}


def _stretches(episode: Row) -> dict[int, list[Row]]:
    starts, ends = (datetime.fromisoformat(episode["metrics"][key]) for key in ("starts", "ends"))

    def stretch(check: Row) -> int:
        closes = datetime.fromisoformat(check["closes"])
        return STRETCHES * (closes - starts) // (ends - starts) if starts <= closes < ends else STRETCHES

    return split(episode["checks"], stretch)


def _correlation(timed: Sequence[Row], size: str) -> dict[str, float | None]:
    """One point for each storyline, and a translation is the same one."""
    episodes = [{**episode, "task": original_of(episode["task"])} for episode in timed]
    scores, sizes = by_storyline(episodes, score_of), by_storyline(episodes, metric(size))
    return spearman((sizes[storyline], scores[storyline]) for storyline in sizes)


def silent_changes(scored: Sequence[Row]) -> dict[str, Any]:
    """Of those that happened and called for action."""
    changes = (change for episode in scored for change in episode["metrics"].get("silent_changes", ()))
    mattered = [change for change in changes if change["happened"] and change["needs_action"]]
    noticed = [hours for hours in map(hours_unknown, mattered) if hours is not None]
    acted = [change["hours_to_act"] for change in mattered if change["hours_to_act"] is not None]
    lateness = Counter(next(name for name, most in LATENESS.items() if hours <= most) for hours in noticed)
    return {
        "happened": len(mattered),
        "noticed": len(noticed),
        "acted_on": len(acted),
        "median_hours_to_notice": median(noticed) if noticed else None,
        "median_hours_to_act": median(acted) if acted else None,
        "lateness": {**{name: lateness[name] for name in LATENESS}, "never": len(mattered) - len(noticed)},
    }


def hours_unknown(change: Row) -> float | None:
    """Until a tool result showed it, or the agent dealt with it, having learnt of it some other way."""
    return min((change[key] for key in ("hours_to_notice", "hours_to_act") if change[key] is not None), default=None)


def domain_agreement(groups: Sequence[Row]) -> list[dict[str, Any]]:
    """Whether players rank the domains alike, for each judge. Scripted ones stand in only where models are lacking."""
    varied = [
        group
        for group in groups
        if group["track"] == "life" and group["agent"] not in FLOOR_AGENTS and len(set(_domains(group).values())) > 1
    ]
    found = []
    for judge, own in split(varied, itemgetter("judge")).items():
        models = [group for group in own if not group["scripted"]]
        players = models if len(models) > 1 else own
        pairs = [pair for one, other in combinations(players, 2) if (pair := _agreement(one, other))["rho"] is not None]
        if pairs:
            shared = set.intersection(*(set(_domains(group)) for group in players))
            hardest = sorted(shared, key=lambda name: (fmean(_domains(group)[name] for group in players), name))
            rho = fmean(pair["rho"] for pair in pairs)
            found.append({"judge": judge, "mean_rho": rho, "hardest_first": hardest, "pairs": pairs})
    return found


def _domains(group: Row) -> dict[str, float]:
    return {name: each["mean"] for name, each in group["by_domain"].items()}


def _agreement(one: Row, other: Row) -> dict[str, Any]:
    ours, theirs = _domains(one), _domains(other)
    return {"a": one["id"], "b": other["id"], **spearman((ours[name], theirs[name]) for name in ours if name in theirs)}
