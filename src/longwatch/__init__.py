"""Longwatch: a benchmark and training ground for personal assistants."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .episode import Episode

__all__ = ["start"]


def start(task: str, seed: int = 0) -> Episode:
    """Begin an episode of a task, named by its id or by the path of its file."""
    # Imported late, so that `longwatch --help` does not pay for the engine.
    from .episode import Episode
    from .suite import load_task

    return Episode(load_task(task, seed))
