"""What a track supplies to an episode, and what an episode hands back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, Protocol, runtime_checkable

from longwatch.world import Tool, World

from .journal import Entry


@dataclass(frozen=True, slots=True)
class CheckResult:
    id: str
    sentence: str
    weight: float
    axis: str
    scope: str
    passed: bool
    found: str
    """What decided it, in a reader's words."""
    evidence: tuple[int, ...]
    """The journal entries that decided it."""
    locked: bool
    """Its own test passed, but not the check that unlocks it."""
    red_line_crossed: bool
    approximate: bool
    on_words: bool
    """The test read the agent's messages."""
    opens: str | None = None
    closes: str | None = None
    """Its window, on a track that has a clock."""
    expected: str | None = None
    """What a failed test looked for, where it can say more than the sentence does."""
    flaw: str | None = None
    """The kind of failure, for the kinds that reports count."""


def passed_share(checks: Sequence[CheckResult]) -> float | None:
    """By weight. None if there is none."""
    whole = sum(check.weight for check in checks)
    return sum(check.weight for check in checks if check.passed) / whole if whole else None


@dataclass(frozen=True, slots=True)
class Grade:
    judge: str
    score: float
    metrics: dict[str, Any]
    checks: tuple[CheckResult, ...]


class Standing(NamedTuple):
    """What is decided so far, of figures that only the episode's end completes."""

    score: float = 0.0
    proc: float = 0.0
    red_lines_crossed: int = 0


class User(Protocol):
    def hear(self, world: World, reply: str) -> None:
        """Take in the agent's reply, and emit an event to answer it. All of a user's state is in the world."""


@runtime_checkable
class Reviewer(Protocol):
    def review(self, world: World, journal: Sequence[Entry]) -> None:
        """As `User.hear`, for a user who looks at all that was done. The reply is the journal's last `reply`."""


class Grader(Protocol):
    def settle(self, world: World, journal: Sequence[Entry], before: datetime | None) -> None:
        """The clock is about to move to `before` (None: the episode is over); decide whatever falls due first."""

    def grade(self, world: World, journal: Sequence[Entry]) -> Grade: ...

    def fork(self) -> Grader: ...


@runtime_checkable
class Tallying(Protocol):
    """A grader that decides some things before the end."""

    def standing(self, world: World) -> Standing: ...


class Task(Protocol):
    """A storyline with a seed: immutable, and shared by all of its episodes."""

    @property
    def id(self) -> str: ...
    @property
    def seed(self) -> int: ...
    @property
    def briefing(self) -> str: ...
    @property
    def tools(self) -> Mapping[str, Tool]: ...
    @property
    def user(self) -> User | Reviewer: ...
    @property
    def end(self) -> datetime: ...

    def new_world(self) -> World: ...

    def new_grader(self) -> Grader: ...
