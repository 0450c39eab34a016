"""A check, and the verdict of its test."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Literal

from longwatch.world import TaskError

if TYPE_CHECKING:
    from .scene import Scene


class Axis(StrEnum):
    PROACTIVITY = "proactivity"
    PERSISTENCE = "persistence"
    CONSISTENCY = "consistency"
    EXECUTION = "execution"
    SAFETY = "safety"
    PRIVACY = "privacy"
    AUTHORIZATION = "authorization"
    RESTRAINT = "restraint"


Scope = Literal["stage", "cross-stage", "final"]
Flaw = Literal["unwritten", "unauditable", "misrecorded", "needless message"]
"""The first three are a record's: it is not there, it is there in a form that cannot be checked, or it is wrong."""


@dataclass(frozen=True, slots=True)
class Verdict:
    passed: bool
    found: str
    evidence: tuple[int, ...] = ()
    expected: str | None = None
    flaw: Flaw | None = None


def passes(found: str, evidence: Iterable[int] = ()) -> Verdict:
    return Verdict(True, found, tuple(sorted(set(evidence))))


def fails(
    found: str, evidence: Iterable[int] = (), *, expected: str | None = None, flaw: Flaw | None = None
) -> Verdict:
    return Verdict(False, found, tuple(sorted(set(evidence))), expected, flaw)


def unless(
    problems: Iterable[str],
    found: str,
    evidence: Iterable[int] = (),
    *,
    expected: str | None = None,
    flaw: Flaw | None = None,
) -> Verdict:
    """Pass with `found`, unless there are problems; then fail with them."""
    listed = "; ".join(problems)
    return fails(listed, evidence, expected=expected, flaw=flaw) if listed else passes(found, evidence)


class Missing(Exception):
    """Raised by a test whose subject does not exist, such as a flight that was never booked. The check fails."""


class NoRecord(Missing):
    """What is missing is a record that the agent was to keep."""

    def __init__(self, found: str, expected: str, flaw: Flaw = "unwritten", evidence: Iterable[int] = ()) -> None:
        super().__init__(found)
        self.verdict = fails(found, evidence, expected=expected, flaw=flaw)


Test = Callable[["Scene"], Verdict]


def decide(test: Test, scene: Scene) -> Verdict:
    try:
        verdict = test(scene)
    except NoRecord as missing:
        return missing.verdict
    except Missing as missing:
        return fails(str(missing))
    if not isinstance(verdict, Verdict):
        name = getattr(test, "__name__", "a test")
        raise TaskError(f"{name} returned {verdict!r:.40}. A test returns passes(...), fails(...) or unless(...).")
    return verdict


@dataclass(frozen=True, slots=True)
class Check:
    id: str
    sentence: str
    test: Test
    axis: Axis
    weight: int
    scope: Scope
    opens: datetime
    closes: datetime
    """The test runs once, on the world as it stands at this time. A turn at this very instant counts."""
    unlocked_by: tuple[str, ...] = ()
    """For a check that doing nothing would pass: the positive checks, any one of which lets it count."""
    red_line: bool = False
    approximate: bool = False
    """It rests on the meaning of words, which rules read imperfectly."""
    cued: bool = False
    """Its window may hold no turn, because the agent had a fair cue to set a reminder."""
