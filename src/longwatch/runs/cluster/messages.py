"""What a worker and the runner tell each other. The worker always asks, and waits for the answer."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from longwatch.suite import Located

from ..episode_runner import Recipe
from ..settings import Slot
from .mirror import Change


class Order(NamedTuple):
    """One episode for a worker to play."""

    inbox: str
    ticket: str
    recipe: Recipe
    out: Path
    slot: Slot
    life: list[Slot]
    """With a lifelong memory: the episode that it inherits from, if any, and itself."""
    located: Located
    task_files: Mapping[str, str]
    """Their digests, by their paths on the runner's machine."""


class Open(NamedTuple):
    """Answered with what the episode has so far: contents, by their paths in the run's folder."""

    worker: str


class Save(NamedTuple):
    changes: list[Change]
    usage: list[dict[str, Any]]
    remarks: list[str]
    share: float


class TaskFile(NamedTuple):
    path: str


class Verdict(NamedTuple):
    """To keep one, or without `text` to look one up."""

    key: str
    text: str | None = None


class End(NamedTuple):
    outcome: str | BaseException


Message = Open | Save | TaskFile | Verdict | End


class Answer(NamedTuple):
    value: Any = None
    limit_reached: str | None = None
    dismissed: bool = False
    """The episode is no longer this worker's."""
