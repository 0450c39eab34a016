"""What happens to the agent, and what is scheduled to happen."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, Literal, NamedTuple

EventKind = Literal["user", "world", "notification", "silent"]


class Event(NamedTuple):
    """Something that happened. Every kind but `silent` gives the agent a turn and is shown to it."""

    kind: EventKind
    source: str
    text: str


class Job(NamedTuple):
    """A call of `handler(world, *arguments)` that waits for its time. Ties run in the order of scheduling."""

    at: datetime
    order: int
    handler: Callable[..., object]
    arguments: tuple[Any, ...]
