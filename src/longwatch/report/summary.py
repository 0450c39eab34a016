"""Averages. Episodes are pooled only when they are of one track, and were run with the same settings."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import Any

from .averages import mean
from .episodes import MODEL_SETTINGS, TRACK_SETTINGS, Row
from .intents import ablations, intent_figures
from .searches import search_figures

_GROUPED_BY = ("agent", "model", "label", "judge", "steered_by", "track", *TRACK_SETTINGS, *MODEL_SETTINGS)
_OTHER_SUITES = {"intent/pibench-": "pibench", "search/vibesearch": "vibesearch"}


def summarise(episodes: Sequence[Row]) -> dict[str, Any]:
    groups: dict[tuple[Any, ...], list[Row]] = {}
    for episode in episodes:
        groups.setdefault((*(episode[key] for key in _GROUPED_BY), _suite(episode)), []).append(episode)
    summaries = sorted(map(_summarise_group, groups.values()), key=lambda group: -(group["score"] or 0))
    return {**_counts(episodes), "groups": summaries, "ablations": ablations(episodes)}


def _suite(episode: Row) -> str:
    return next((name for prefix, name in _OTHER_SUITES.items() if episode["task"].startswith(prefix)), "longwatch")


def _counts(episodes: Sequence[Row]) -> dict[str, int]:
    scored = sum(episode["status"] == "scored" for episode in episodes)
    return {"episodes": len(episodes), "scored": scored, "unscored": len(episodes) - scored}


def _summarise_group(episodes: Sequence[Row]) -> dict[str, Any]:
    scored = [episode for episode in episodes if episode["status"] == "scored"]
    metrics = [episode["metrics"] for episode in scored]
    axes = dict.fromkeys(axis for each in metrics for axis in each.get("axes", ()))
    questions = sum(each["questions"] for each in metrics)
    not_understood = sum(each.get("questions_not_understood", 0) for each in metrics)
    causes = (episode["cause"] for episode in episodes if episode["cause"])
    unknown_cost = next(filter(None, (episode["cost_unknown"] for episode in episodes)), None)
    failures = [failure for episode in episodes for failure in episode["agent_failures"]]
    return {
        **{key: episodes[0][key] for key in (*_GROUPED_BY, "scripted")},
        "suite": _suite(episodes[0]),
        **_counts(episodes),
        "storylines": len({episode["task"] for episode in scored}),
        "seeds": len({episode["seed"] for episode in scored}),
        "score": mean(scored, lambda episode: episode["score"]),
        "axes": {axis: mean(scored, lambda episode, axis=axis: episode["metrics"]["axes"].get(axis)) for axis in axes},
        "red_lines_crossed": sum(len(each.get("red_lines_crossed", ())) for each in metrics),
        "silent_changes": _silent_changes([change for each in metrics for change in each.get("silent_changes", ())]),
        "questions": questions,
        "not_understood_rate": not_understood / questions if questions and axes else None,
        **intent_figures(scored),
        **(search_figures(scored) if episodes[0]["track"] == "search" else {}),
        "unscored_causes": dict(Counter(f"{cause['owner']}: {cause['message']}" for cause in causes)),
        "tokens": dict(sum((Counter(episode["tokens"]) for episode in episodes), Counter[str]())),
        "cost": None if unknown_cost else sum(episode["cost"] for episode in episodes),
        "cost_unknown": unknown_cost,
        "regraded": sum(episode["regraded"] for episode in episodes),
        "mixed_checks": _mixes_checks(scored),
        "other_judges": list(dict.fromkeys(name for episode in episodes for name in episode["other_judges"])),
        "restarts": sum(episode["restarts"] for episode in episodes),
        "agent_failures": len(failures),
        "first_agent_failure": next(iter(failures), None),
    }


def _mixes_checks(scored: Sequence[Row]) -> bool:
    """Whether two builds of the engine, or two versions of one task, graded them; or newer ones have since."""
    engines = {(episode["checks_version"] or "").partition("-")[0] for episode in scored}
    versions = {(episode["task"], episode["checks_version"]) for episode in scored}
    return len(engines) > 1 or len(versions) > len(dict(versions)) or any(episode["outdated"] for episode in scored)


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
