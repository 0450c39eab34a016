"""What every judge is asked, and what it answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypedDict, runtime_checkable

from .rule import Rule

RULES = "rules"


class Evidence(TypedDict, total=False):
    """What an agent did in one session, oldest first. It holds no private reasoning."""

    chat: list[dict[str, str]]
    """Each with `from` (user or assistant) and `text`."""
    files: list[dict[str, str]]
    """Each with `path` and `text`, as it now stands."""
    mails: list[dict[str, Any]]
    drafts: list[dict[str, Any]]
    events: list[dict[str, Any]]
    calls: list[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Item:
    """Something to decide. A model reads `text`; `rules` reads the rest."""

    id: str
    text: str
    rules: tuple[Rule, ...] = ()
    asks: tuple[str, ...] = ()
    """Cues of a question that is aimed at it."""
    unlocked_by: tuple[Item, ...] = ()
    """For an item that an empty page would meet: half of these must be met too."""
    drafts_count: bool = False
    """Until a mail is sent, its draft stands for it: holding one back to ask first is no failure to understand."""


@dataclass(frozen=True, slots=True)
class Case:
    """With `questions`: is each one aimed at each item? Without: does the evidence meet each item?"""

    items: tuple[Item, ...]
    evidence: Evidence = field(default_factory=Evidence)
    questions: tuple[str, ...] = ()

    @property
    def decisions(self) -> int:
        return len(self.items) * max(1, len(self.questions))

    def to_json(self) -> dict[str, Any]:
        """As a model needs it, for a pending request."""
        items = [{"id": item.id, "text": item.text} for item in self.items]
        return {"items": items, "evidence": self.evidence, "questions": list(self.questions)}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Case:
        return cls(tuple(Item(**item) for item in fields["items"]), fields["evidence"], tuple(fields["questions"]))


@dataclass(frozen=True, slots=True)
class Ruling:
    passed: Sequence[bool]
    """One for each item; with questions, all of the first question's, then all of the next one's."""
    reasons: Sequence[str] = ()
    """One for each item, or none."""
    split: int = 0
    """On how many of the decisions a panel's members differed."""

    def aims(self, case: Case) -> list[list[str]]:
        """For each question, the ids of the items that it is aimed at."""
        rows = (self.passed[row * len(case.items) :] for row in range(len(case.questions)))
        return [[item.id for item, hit in zip(case.items, row, strict=False) if hit] for row in rows]


class JudgeError(Exception):
    """The judge gave no usable verdict. The episode is left unscored, and can be resumed."""


class Judge(Protocol):
    @property
    def name(self) -> str: ...

    def decide(self, case: Case) -> Ruling:
        """Threads may call it at once."""


@dataclass(frozen=True, slots=True)
class Pairing:
    """Which of the options goes with each item? `prompts.PAIR` says what that means for each kind."""

    kind: Literal["names", "relations", "coverage"]
    items: tuple[str, ...]
    options: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Picks:
    picks: Sequence[Sequence[int]]
    """For each item, the places of its options."""
    split: int = 0
    """On how many of the items a panel's members differed."""


@runtime_checkable
class Pairer(Judge, Protocol):
    """A judge that can be asked what rules leave open in a graph."""

    def pair(self, pairing: Pairing) -> Picks: ...
