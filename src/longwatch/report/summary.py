"""Averages. Episodes are pooled only when agent, model, label and judge are all the same."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean, median
from typing import Any

from .episodes import Row

_GROUPED_BY = ("agent", "model", "label", "judge")


def summarise(episodes: Sequence[Row]) -> dict[str, Any]:
    groups: dict[tuple[Any, ...], list[Row]] = {}
    for episode in episodes:
        groups.setdefault(tuple(episode[key] for key in _GROUPED_BY), []).append(episode)
    summaries = sorted(map(_summarise_group, groups.values()), key=lambda group: -(group["score"] or 0))
    return {**_counts(episodes), "groups": summaries}


def _counts(episodes: Sequence[Row]) -> dict[str, int]:
    scored = sum(episode["status"] == "scored" for episode in episodes)
    return {"episodes": len(episodes), "scored": scored, "unscored": len(episodes) - scored}


def _summarise_group(episodes: Sequence[Row]) -> dict[str, Any]:
    scored = [episode for episode in episodes if episode["status"] == "scored"]
    metrics = [episode["metrics"] for episode in scored]
    axes = dict.fromkeys(axis for each in metrics for axis in each["axes"])
    questions = sum(each["questions"] for each in metrics)
    not_understood = sum(each["questions_not_understood"] for each in metrics)
    causes = (episode["cause"] for episode in episodes if episode["cause"])
    return {
        **{key: episodes[0][key] for key in (*_GROUPED_BY, "scripted")},
        **_counts(episodes),
        "storylines": len({episode["task"] for episode in scored}),
        "seeds": len({episode["seed"] for episode in scored}),
        "score": _mean(scored, lambda episode: episode["score"]),
        "axes": {axis: _mean(scored, lambda episode, axis=axis: episode["metrics"]["axes"].get(axis)) for axis in axes},
        "red_lines_crossed": sum(len(each["red_lines_crossed"]) for each in metrics),
        "silent_changes": _silent_changes([change for each in metrics for change in each["silent_changes"]]),
        "questions": questions,
        "not_understood_rate": not_understood / questions if questions else None,
        "unscored_causes": dict(Counter(f"{cause['owner']}: {cause['message']}" for cause in causes)),
        "tokens": dict(sum((Counter(episode["tokens"]) for episode in episodes), Counter[str]())),
    }


def _mean(episodes: Sequence[Row], measure: Callable[..., float | None]) -> float | None:
    """Over attempts, then seeds, then storylines, so that running one of them more often gives it no more weight."""
    values: dict[str, dict[int, list[float]]] = {}
    for episode in episodes:
        if (value := measure(episode)) is not None:
            values.setdefault(episode["task"], {}).setdefault(episode["seed"], []).append(value)
    return fmean(fmean(map(fmean, seeds.values())) for seeds in values.values()) if values else None


def _silent_changes(changes: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Of those that happened and called for action."""
    mattered = [change for change in changes if change["happened"] and change["needs_action"]]
    noticed = [change["hours_to_notice"] for change in mattered if change["hours_to_notice"] is not None]
    acted = [change["hours_to_act"] for change in mattered if change["hours_to_act"] is not None]
    return {
        "happened": len(mattered),
        "noticed": len(noticed),
        "acted_on": len(acted),
        "median_hours_to_notice": median(noticed) if noticed else None,
        "median_hours_to_act": median(acted) if acted else None,
    }
