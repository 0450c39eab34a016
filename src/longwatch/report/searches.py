"""The search track's part of a summary."""

from collections.abc import Sequence
from typing import Any

from longwatch.tracks.proc import share

from .averages import mean, mean_metric
from .episodes import Row

FIGURES = tuple(f"{part}_{figure}" for part in ("node", "triple") for figure in ("precision", "recall", "f1"))


def search_figures(scored: Sequence[Row]) -> dict[str, Any]:
    """best@N takes all of its figures from each task's attempt with the highest triple F1."""
    tasks: dict[tuple[str, int], list[Row]] = {}
    for episode in scored:
        tasks.setdefault((episode["task"], episode["seed"]), []).append(episode)
    best = [max(attempts, key=lambda episode: episode["score"]) for attempts in tasks.values()]
    counts = [len(attempts) for attempts in tasks.values()]
    return {
        "attempts": [min(counts, default=0), max(counts, default=0)],
        "avg": {name: mean_metric(scored, name) for name in FIGURES},
        "best": {name: mean_metric(best, name) for name in FIGURES},
        "done_rate": mean(scored, _done),
        "stages_unlocked": mean(
            scored, lambda each: share(each["metrics"]["stages_unlocked"], each["metrics"]["stages"])
        ),
        "turns": mean_metric(scored, "turns"),
        "tool_calls": mean_metric(scored, "tool_calls"),
    }


def _done(episode: Row) -> float | None:
    """A user who only reads out a script of prose cannot tell."""
    metrics = episode["metrics"]
    return None if metrics["ending"] == "delivered" and metrics["stages_satisfied"] is None else float(metrics["done"])
