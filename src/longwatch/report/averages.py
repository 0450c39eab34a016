"""How episodes are averaged."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import itemgetter
from statistics import fmean
from typing import Any, TypeVar

from .episodes import Row
from .intervals import interval

Measure = Callable[..., float | None]
Key = TypeVar("Key", bound=Hashable)

score_of: Measure = itemgetter("score")
task_of: Callable[[Row], tuple[str, int]] = itemgetter("task", "seed")


def metric(name: str) -> Measure:
    return lambda episode: episode["metrics"].get(name)


def only_scored(episodes: Iterable[Row]) -> list[Row]:
    return [episode for episode in episodes if episode["status"] == "scored"]


def unscored_causes(episodes: Iterable[Row]) -> dict[str, int]:
    return dict(Counter(filter(None, map(cause_of, episodes))))


def cause_of(episode: Row) -> str | None:
    return "{owner}: {message}".format_map(episode["cause"]) if episode["cause"] else None


def split(rows: Iterable[Row], key: Callable[[Row], Key]) -> dict[Key, list[Row]]:
    parts: dict[Key, list[Row]] = {}
    for row in rows:
        parts.setdefault(key(row), []).append(row)
    return parts


def by_storyline(episodes: Sequence[Row], measure: Measure) -> dict[str, float]:
    values: dict[str, dict[int, list[float]]] = {}
    for episode in episodes:
        if (value := measure(episode)) is not None:
            values.setdefault(episode["task"], {}).setdefault(episode["seed"], []).append(value)
    return {storyline: fmean(map(fmean, seeds.values())) for storyline, seeds in values.items()}


def mean(episodes: Sequence[Row], measure: Measure) -> float | None:
    """Over attempts, then seeds, then storylines, so that running one of them more often gives it no more weight."""
    values = by_storyline(episodes, measure)
    return fmean(values.values()) if values else None


def mean_metric(episodes: Sequence[Row], name: str) -> float | None:
    return mean(episodes, metric(name))


def original_of(storyline: str) -> str:
    return storyline.removesuffix("-zh")


def independent(values: Mapping[str, float]) -> list[list[float]]:
    """Storylines' values as units to resample. A translation, `…-zh`, goes with its original."""
    units: dict[str, list[float]] = {}
    for storyline in sorted(values):
        units.setdefault(original_of(storyline), []).append(values[storyline])
    return list(units.values())


def mean_interval(episodes: Sequence[Row], measure: Measure) -> list[float] | None:
    return interval(independent(by_storyline(episodes, measure)))


def estimate(episodes: Sequence[Row], measure: Measure = score_of) -> dict[str, Any]:
    values = by_storyline(episodes, measure)
    middle = fmean(values.values()) if values else None
    return {"mean": middle, "interval": interval(independent(values)), "storylines": len(values)}


def attempt_counts(episodes: Sequence[Row]) -> list[int]:
    """The fewest and the most that a task has."""
    counts = [len(attempts) for attempts in split(episodes, task_of).values()]
    return [min(counts, default=0), max(counts, default=0)]
