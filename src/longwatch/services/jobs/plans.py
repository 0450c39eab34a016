"""How a company treats an application. Nothing here is shown to the agent.

Each step comes `after` the one before is over: an interview, for a `Round`. After the last there is silence.
"""

from collections.abc import Callable
from dataclasses import field
from datetime import date, datetime, timedelta

from longwatch.world import Money, Record, World, record

from .records import Application, CounterOffer, Terms


@record
class Review:
    """The status changes, and nobody is told."""

    after: timedelta = timedelta(days=1)
    note: str = ""


@record
class Round:
    """An invitation to an interview."""

    name: str
    place: str
    after: timedelta = timedelta(days=2)
    minutes: int = 60
    slots: tuple[datetime | tuple[int, str], ...] = ((3, "10:00"), (3, "15:00"), (4, "14:00"), (5, "11:00"))
    """Times, or (working days after the invitation, clock). If all have passed, the application lapses."""
    book_within: timedelta = timedelta(days=3)
    rivals_every: timedelta | None = timedelta(days=1)
    """How often another candidate takes a free slot. They leave the last one."""
    moves: int = 1
    notice: timedelta = timedelta(hours=12)
    announce: bool = True


Negotiator = Callable[[World, CounterOffer], tuple[Terms, str] | None]
"""May give the terms and the words with which to answer, in place of the rule."""


@record
class Offering:
    """An offer. A counter within `ceiling` is met; a greedier one gets half of the way there."""

    terms: Terms
    after: timedelta = timedelta(days=3)
    valid_for: timedelta = timedelta(days=5)
    ceiling: Money | None = None
    walks_away_above: Money | None = None
    latest_start: date | None = None
    may_extend: timedelta = timedelta()
    counters: int = 2
    answers_after: timedelta = timedelta(hours=20)
    negotiator: Negotiator | None = field(default=None, compare=False, repr=False)
    announce: bool = True


@record
class Rejection:
    after: timedelta = timedelta(days=5)
    reason: str = ""
    announce: bool = True


Step = Review | Round | Offering | Rejection
Screen = Callable[[World, Application, Step], Step | None]
"""Sees each step as it falls due, and may give another to take at once in its place."""

USUAL_STEPS = (Review(), Rejection())


@record
class Plan(Record):
    """The id is a job's."""

    steps: tuple[Step, ...]
    screen: Screen | None = field(default=None, compare=False, repr=False)


@record
class Mandate(Record):
    """How far a company will go on an offer. The id is the offer's."""

    offering: Offering
    latest_expiry: datetime
