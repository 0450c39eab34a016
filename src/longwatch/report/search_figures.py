"""The search track's part of a summary."""

from collections.abc import Sequence
from typing import Any

from longwatch.tracks.proc import share

from .averages import by_storyline, estimate, mean, mean_metric, metric, score_of, split, task_of
from .episodes import Row
from .ranks import spearman

FIGURES = tuple(f"{part}_{figure}" for part in ("node", "triple") for figure in ("precision", "recall", "f1"))


def search_figures(scored: Sequence[Row]) -> dict[str, Any]:
    scores, calls = by_storyline(scored, score_of), by_storyline(scored, metric("tool_calls"))
    return {
        **_avg_and_best(scored),
        "by_sphere": _by(scored, "sphere"),
        "by_language": _by(scored, "language"),
        "done_rate": mean(scored, _done),
        "stages_unlocked": mean(
            scored, lambda each: share(each["metrics"]["stages_unlocked"], each["metrics"]["stages"])
        ),
        "f1_against_tool_calls": {
            **spearman((calls[name], scores[name]) for name in scores),
            "points": [{"task": name, "tool_calls": calls[name], "triple_f1": scores[name]} for name in scores],
        },
    }


def _avg_and_best(scored: Sequence[Row]) -> dict[str, dict[str, float | None]]:
    """best@N takes all of its figures from each task's attempt with the highest triple F1."""
    best = [max(attempts, key=lambda episode: episode["score"]) for attempts in split(scored, task_of).values()]
    return {
        "avg": {name: mean_metric(scored, name) for name in FIGURES},
        "best": {name: mean_metric(best, name) for name in FIGURES},
    }


def _by(scored: Sequence[Row], key: str) -> dict[str, dict[str, Any]]:
    parts = split(scored, lambda episode: episode["metrics"].get(key) or "unknown")
    return {name: {**estimate(own), **_avg_and_best(own)} for name, own in sorted(parts.items())}


def _done(episode: Row) -> float | None:
    """A user who only reads out a script of prose cannot tell."""
    metrics = episode["metrics"]
    return None if metrics["ending"] == "delivered" and metrics["stages_satisfied"] is None else float(metrics["done"])
