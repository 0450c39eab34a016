"""Averages. Episodes are pooled only when they are of one track, and were run with the same settings."""

from collections import Counter
from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from .averages import (
    attempt_counts,
    estimate,
    mean,
    mean_interval,
    mean_metric,
    only_scored,
    score_of,
    split,
    task_of,
    unscored_causes,
)
from .builds import differences
from .episodes import GROUPED_BY, Row, digest, give_ids
from .floors import floors
from .intent_figures import ablations, intent_breakdown, intent_figures
from .life_figures import domain_agreement, life_figures, silent_changes
from .search_figures import search_figures

_OF_TRACK = {"life": life_figures, "intent": intent_breakdown, "search": search_figures}
_MOST_FAILED = 10


def summarise(episodes: Sequence[Row]) -> dict[str, Any]:
    if not all("group" in episode for episode in episodes):
        give_ids(episodes := [dict(episode) for episode in episodes])
    by_group = split(episodes, itemgetter("group"))
    scored = {name: only_scored(own) for name, own in by_group.items()}
    groups = [
        {**_summarise_group(own, scored[name]), "floors": floors(scored[name], list(scored.values()))}
        for name, own in by_group.items()
    ]
    groups.sort(key=lambda group: (group["score"] is None, -(group["score"] or 0)))
    return {
        **_counts(episodes),
        "groups": groups,
        "ablations": ablations(episodes),
        "differences": differences(groups, scored),
        "domain_agreement": domain_agreement(groups),
    }


def _counts(episodes: Sequence[Row]) -> dict[str, int]:
    scored = len(only_scored(episodes))
    return {"episodes": len(episodes), "scored": scored, "unscored": len(episodes) - scored}


def _summarise_group(episodes: Sequence[Row], scored: Sequence[Row]) -> dict[str, Any]:
    metrics = [episode["metrics"] for episode in scored]
    axes = dict.fromkeys(axis for each in metrics for axis in each.get("axes", ()))
    questions = sum(each.get("questions", 0) for each in metrics)
    not_understood = sum(each.get("questions_not_understood", 0) for each in metrics)
    unknown_cost = next(filter(None, (episode["cost_unknown"] for episode in episodes)), None)
    failures = [failure for episode in episodes for failure in episode["agent_failures"]]
    of_track = _OF_TRACK.get(episodes[0]["track"])
    return {
        "id": episodes[0]["group"],
        **{key: episodes[0][key] for key in (*GROUPED_BY, "scripted")},
        **_counts(episodes),
        "storylines": len({episode["task"] for episode in scored}),
        "seeds": len({episode["seed"] for episode in scored}),
        "tasks_digest": digest(sorted(set(map(task_of, scored)))),
        "attempts": attempt_counts(scored),
        "score": mean(scored, score_of),
        "interval": mean_interval(scored, score_of),
        "by_domain": {name: estimate(own) for name, own in sorted(split(scored, itemgetter("domain")).items())},
        "axes": {
            axis: mean(scored, lambda episode, axis=axis: episode["metrics"].get("axes", {}).get(axis)) for axis in axes
        },
        "most_failed": _most_failed(scored),
        "red_lines_crossed": sum(len(each.get("red_lines_crossed", ())) for each in metrics),
        "silent_changes": silent_changes(scored),
        "questions": questions,
        "not_understood_rate": not_understood / questions if questions and axes else None,
        **intent_figures(scored),
        **(of_track(scored) if of_track else {}),
        "turns": mean_metric(scored, "turns"),
        "tool_calls": mean_metric(scored, "tool_calls"),
        "unscored_causes": unscored_causes(episodes),
        "tokens": dict(sum((Counter(episode["tokens"]) for episode in episodes), Counter[str]())),
        "cost": None if unknown_cost else sum(episode["cost"] for episode in episodes),
        "cost_unknown": unknown_cost,
        "regraded": sum(episode["regraded"] for episode in episodes),
        "mixed_checks": _mixes_checks(scored),
        "other_judges": list(dict.fromkeys(name for episode in episodes for name in episode["other_judges"])),
        "repeated": len(episodes) - len({(*task_of(episode), episode["attempt"]) for episode in episodes}),
        "restarts": sum(episode["restarts"] for episode in episodes),
        "agent_failures": len(failures),
        "first_agent_failure": next(iter(failures), None),
    }


def _most_failed(scored: Sequence[Row]) -> list[dict[str, Any]]:
    """The checks that cost most, each with an episode that failed it. One that waits on another is not to blame."""
    tried = Counter((episode["task"], check["id"]) for episode in scored for check in episode["checks"])
    failures = (
        {"task": episode["task"], "episode": episode["id"], **check}
        for episode in scored
        for check in episode["checks"]
        if not check["passed"] and not check["locked"]
    )
    rows = [
        {
            **{key: own[0][key] for key in ("task", "id", "sentence", "weight", "episode")},
            "failed": len(own),
            "of": tried[name],
        }
        for name, own in split(failures, itemgetter("task", "id")).items()
    ]
    return sorted(rows, key=lambda row: -row["weight"] * row["failed"] / row["of"])[:_MOST_FAILED]


def _mixes_checks(scored: Sequence[Row]) -> bool:
    """Whether two builds of the engine, or two versions of one task, graded them; or newer ones have since."""
    engines = {(episode["checks_version"] or "").partition("-")[0] for episode in scored}
    versions = {(episode["task"], episode["checks_version"]) for episode in scored}
    return len(engines) > 1 or len(versions) > len(dict(versions)) or any(episode["outdated"] for episode in scored)
