"""How episodes are averaged."""

from collections.abc import Callable, Sequence
from statistics import fmean

from .episodes import Row


def mean(episodes: Sequence[Row], measure: Callable[..., float | None]) -> float | None:
    """Over attempts, then seeds, then storylines, so that running one of them more often gives it no more weight."""
    values: dict[str, dict[int, list[float]]] = {}
    for episode in episodes:
        if (value := measure(episode)) is not None:
            values.setdefault(episode["task"], {}).setdefault(episode["seed"], []).append(value)
    return fmean(fmean(map(fmean, seeds.values())) for seeds in values.values()) if values else None


def mean_metric(episodes: Sequence[Row], name: str) -> float | None:
    return mean(episodes, lambda episode: episode["metrics"].get(name))
