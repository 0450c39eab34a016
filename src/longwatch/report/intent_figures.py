"""The intent track's part of a summary."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from statistics import fmean, stdev
from typing import Any

from longwatch.tracks.proc import proc_metrics, share

from .averages import attempt_counts, mean, mean_interval, mean_metric, metric, split, task_of
from .episodes import MODEL_SETTINGS, Row

_AVERAGED = ("proc", "comp", "carry_over", "applied", "question_precision", "panel_agreement")
STATUSES = ("completed", "inferred", "provided")
_SAME_PLAYER = ("agent", "model", "label", "judge", "steered_by", "run_scripts", *MODEL_SETTINGS)


def intent_figures(scored: Sequence[Row]) -> dict[str, Any]:
    """A life storyline with hidden intents has some of them too."""
    metrics = [episode["metrics"] for episode in scored]
    return {
        **{name: mean_metric(scored, name) for name in _AVERAGED},
        "asked_not_applied": sum(each.get("asked_not_applied", 0) for each in metrics),
        "turns_per_session": mean(scored, _turns_per_session),
        "limits": list(dict.fromkeys(limit for each in metrics for limit in each.get("limits", ()))),
    }


def intent_breakdown(scored: Sequence[Row]) -> dict[str, Any]:
    types = split((part for episode in scored for part in _by_task_type(episode)), itemgetter("task_type"))
    return {
        "proc_interval": mean_interval(scored, metric("proc")),
        "deviation": {name: _deviation(scored, name) for name in ("proc", "comp")},
        "by_persona": {name: _both(own) for name, own in sorted(split(scored, itemgetter("domain")).items())},
        "by_task_type": {name: _both(own) for name, own in sorted(types.items())},
        "statuses": {status: mean(scored, lambda each, status=status: _share_of(each, status)) for status in STATUSES},
    }


def _both(episodes: Sequence[Row]) -> dict[str, float | None]:
    sessions = {(each["task"], session["id"]) for each in episodes for session in each["metrics"]["sessions"]}
    return {
        **{name: mean_metric(episodes, name) for name in ("proc", "comp")},
        **{f"{name}_deviation": _deviation(episodes, name) for name in ("proc", "comp")},
        "sessions": len(sessions),
    }


def _deviation(episodes: Sequence[Row], name: str) -> float | None:
    """Of the mean, from one attempt to the next. A task short of attempts would add its own difficulty to that."""
    _, most = attempt_counts(episodes)
    whole = [attempts for attempts in split(episodes, task_of).values() if len(attempts) == most]
    means = [value for rerun in zip(*whole, strict=True) if (value := mean_metric(rerun, name)) is not None]
    return stdev(means) if len(means) > 1 else None


def _by_task_type(episode: Row) -> Iterator[Row]:
    for name, sessions in split(episode["metrics"]["sessions"], lambda each: each["task_type"] or "untyped").items():
        figures = _pooled(episode, {each["id"] for each in sessions})
        yield {**episode, "task_type": name, "metrics": {**figures, "sessions": sessions}}


def _share_of(episode: Row, status: str) -> float | None:
    statuses = [intent["status"] for session in episode["metrics"]["sessions"] for intent in session["intents"]]
    return share(statuses.count(status), len(statuses))


def _turns_per_session(episode: Row) -> float | None:
    return share(episode["metrics"]["turns"], len(episode["metrics"].get("sessions", ())))


def ablations(episodes: Sequence[Row]) -> list[dict[str, Any]]:
    """What a player loses without history: the same sessions of the same tasks, with their earlier ones and without."""
    players: dict[tuple[Any, ...], list[Row]] = {}
    for episode in episodes:
        if episode["status"] == "scored" and episode["track"] == "intent":
            players.setdefault(tuple(episode[key] for key in (*_SAME_PLAYER, "metric")), []).append(episode)
    found = []
    for own in players.values():
        if pairs := list(_pairs(own)):
            about = {key: own[0][key] for key in (*_SAME_PLAYER, "scripted")}
            changes = {name: _change(pairs, name) for name in ("proc", "comp", "carry_over")}
            found.append({**about, "tasks": len({(pair["task"], pair["seed"]) for pair in pairs}), **changes})
    return found


def _pairs(episodes: Sequence[Row]) -> Iterator[Row]:
    for alone in (each for each in episodes if each["no_history"]):
        same = (each for each in episodes if (each["task"], each["seed"]) == (alone["task"], alone["seed"]))
        for whole in (each for each in same if not each["no_history"]):
            if shared := _session_ids(whole) & _session_ids(alone):
                sides = {"with": _pooled(whole, shared), "without": _pooled(alone, shared)}
                yield {"task": alone["task"], "seed": alone["seed"], **sides}


def _session_ids(episode: Row) -> set[str]:
    return {each["id"] for each in episode["metrics"]["sessions"]}


def _pooled(episode: Row, ids: set[str]) -> dict[str, float | None]:
    sessions = [each for each in episode["metrics"]["sessions"] if each["id"] in ids]
    graded = [each for each in sessions if each["weight"]]
    comp = fmean([each["comp"] for each in graded], [each["weight"] for each in graded]) if graded else None
    return {**proc_metrics([intent for each in sessions for intent in each["intents"]]), "comp": comp}


def _change(pairs: Sequence[Row], name: str) -> dict[str, float | None]:
    before, after = (mean(pairs, lambda pair, side=side: pair[side][name]) for side in ("with", "without"))
    return {"with": before, "without": after, "change": None if before is None or after is None else after - before}
