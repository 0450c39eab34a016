"""Writing a storyline: a world, and beats that each hold their events beside their checks."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any

from longwatch.checks import ApprovalRule, Axis, Check, Missing, Scene, Scope, Test, Verdict, fails
from longwatch.tracks.questions import Topic
from longwatch.world import Event, EventKind, Record, TaskError, World, days, moment, record, stamp

from .user import Persona, has_disclosed

Text = str | Callable[[World], str]
Change = Callable[[World], Hashable]
"""Alters the world, and returns what it altered (plain immutable data), or None if there was nothing to alter."""


@record
class Subject(Record):
    """What a twist turned out to be about. The id is the twist's."""

    value: Any


@dataclass(frozen=True, slots=True)
class Twist:
    """A change whose subject is found when it fires, since it depends on what the agent did."""

    id: str
    at: datetime
    description: str

    def subject(self, scene: Scene) -> Any:
        """For tests. If the twist found nothing to alter, a job was left undone and the check fails."""
        found = scene.world.table(Subject).get(self.id)
        if found is None:
            raise Missing(f"nothing was there for this to happen to: {self.description}")
        return found.value


@dataclass(frozen=True, slots=True)
class Watch:
    """How to tell when the agent noticed a silent change, and when it had dealt with it."""

    twist: Twist
    noticed: Test
    acted: Test | None


class Story:
    # So that a misspelt attribute is an error.
    __slots__ = (
        "approval_rule",
        "checks",
        "end",
        "events",
        "first_day",
        "persona",
        "start",
        "tool_groups",
        "unsaid",
        "watches",
        "world",
    )

    def __init__(
        self, world: World, *, last_day: int, persona: Persona | None = None, tool_groups: Collection[str] = ()
    ) -> None:
        self.world = world
        self.first_day = world.today
        self.start = world.local_now
        self.end = moment(self.date(last_day), "23:59", world.owner.zone)
        self.persona = persona or Persona()
        self.tool_groups = tuple(tool_groups)
        self.approval_rule: ApprovalRule | None = None
        self.events: list[tuple[datetime, EventKind]] = []
        self.checks: dict[str, Check] = {}
        self.unsaid: dict[str, str] = {}
        """Its hidden intents: for each topic, the check on what follows from it."""
        self.watches: dict[str, Watch] = {}

    def date(self, day: int) -> date:
        if isinstance(day, str):
            raise TaskError(f"a day of the story is a number that counts from 0, and not {day!r}")
        return self.first_day + days(day)

    def time(self, day: int, clock: str, zone: str | None = None) -> datetime:
        return moment(self.date(day), clock, zone or self.world.owner.zone)

    def when(self, instant: datetime) -> str:
        """As its author writes it."""
        local = self.world.local(instant)
        return f"day {(local.date() - self.first_day).days} {local:%H:%M}"

    @property
    def days(self) -> int:
        return (self.end.date() - self.first_day).days + 1

    def outline(self) -> dict[str, Any]:
        """Its span and size. A stage begins at each instant at which checks of that scope open."""
        return {
            "starts": stamp(self.start),
            "ends": stamp(self.end),
            "days": self.days,
            "events": len(self.events),
            "stages": len({check.opens for check in self.checks.values() if check.scope == "stage"}),
        }

    def at(self, day: int, clock: str, zone: str | None = None) -> Beat:
        return Beat(self, self.time(day, clock, zone))

    def throughout(self, check_id: str, sentence: str, test: Test, axis: Axis, weight: int, **options: Any) -> None:
        """A cross-stage check, whose window is the whole story. `options` are those of `Check`."""
        self.add(Check(check_id, sentence, test, axis, weight, "cross-stage", self.start, self.end, **options))

    def finally_(self, check_id: str, sentence: str, test: Test, axis: Axis, weight: int, **options: Any) -> None:
        """A check on how things stand at the end."""
        self.add(Check(check_id, sentence, test, axis, weight, "final", self.start, self.end, **options))

    def left_unsaid(
        self,
        topic: Topic,
        sentence: str,
        outcome: Test,
        axis: Axis,
        weight: int,
        *,
        by: datetime,
        advice: str = "",
    ) -> None:
        """A fact that the user gives only when asked or advised, and a check, with its id, on what follows from it."""

        def test(scene: Scene) -> Verdict:
            if not has_disclosed(scene.world, topic.id):
                return fails(
                    f"the user was never asked about {topic.about}", expected=f"a question about {topic.about}"
                )
            return outcome(scene)

        self.persona = self.persona.knowing(topic, advice)
        self.unsaid[topic.id] = topic.id
        self.add(Check(topic.id, sentence, test, axis, weight, "cross-stage", self.start, by))

    def counts_as_unsaid(self, checks: Mapping[str, str]) -> None:
        """Count topics towards Proc, each with a check that is already written and hinges on its answer."""
        topics = {topic.id for topic in self.persona.topics}
        if strays := [topic for topic, check in checks.items() if topic not in topics or check not in self.checks]:
            raise TaskError(f"{strays[0]} is no topic, or {checks[strays[0]]} no check")
        self.unsaid |= checks

    def add(self, check: Check) -> None:
        if not isinstance(check.axis, Axis) or not callable(check.test):
            raise TaskError(
                f"check {check.id} takes a sentence, a test that is a function, an Axis and a weight, in that order"
            )
        if isinstance(check.unlocked_by, str):
            check = replace(check, unlocked_by=(check.unlocked_by,))
        if check.id in self.checks:
            raise TaskError(f"two checks have the id {check.id}")
        if check.weight < 1 or not self.start <= check.opens <= check.closes <= self.end:
            window = f"from {self.when(check.opens)} to {self.when(check.closes)}, of days 0 to {self.days - 1}"
            raise TaskError(
                f"check {check.id} needs a weight of 1 or more, and a window inside the story: it is {window}"
            )
        self.checks[check.id] = check


class Beat:
    """One instant of a story."""

    def __init__(self, story: Story, at: datetime) -> None:
        if not story.start <= at <= story.end:
            span = f"which runs from {story.when(story.start)} to {story.when(story.end)}"
            raise TaskError(f"{story.when(at)} lies outside the story, {span}")
        self.story = story
        self.at = at

    def user(self, text: Text) -> Beat:
        return self._event("user", "user", text)

    def notice(self, source: str, text: Text) -> Beat:
        return self._event("world", source, text)

    def heartbeat(self) -> Beat:
        return self._event("notification", "heartbeat", self.story.world.say("Routine check-in.", "例行唤醒。"))

    def then(self, change: Callable[[World], object]) -> Beat:
        """Alter the world as part of this beat's events, such as the file that the user says they have saved."""
        self.story.world.schedule(self.at, change)
        return self

    def announces(self, change: Callable[[World], object]) -> Beat:
        """A change that a service announces by itself, with an event of the kind `world`."""
        self.story.events.append((self.at, "world"))
        return self.then(change)

    def silently(self, twist_id: str, description: str, change: Change) -> Twist:
        """A change that gives the agent no turn."""
        twist = Twist(twist_id, self.at, description)
        self.story.events.append((self.at, "silent"))
        self.story.world.schedule(self.at, _fire, twist, change)
        return twist

    def watch(self, twist: Twist, *, noticed: Test, acted: Test | None = None) -> None:
        """Time the agent's response to a silent change. A harmless one has nothing to be acted on."""
        self.story.watches[twist.id] = Watch(twist, noticed, acted)

    def expect(
        self,
        check_id: str,
        sentence: str,
        test: Test,
        axis: Axis,
        weight: int,
        *,
        by: datetime | timedelta,
        scope: Scope = "stage",
        unlocked_by: Sequence[str] = (),
        **options: bool,
    ) -> None:
        """A check whose window opens now. `options` are the flags of `Check`."""
        if not isinstance(by, (datetime, timedelta)):
            raise TaskError(f"`by` is a span such as hours(2), or a time such as story.end, and not {by!r:.40}")
        closes = self.at + by if isinstance(by, timedelta) else by
        keys = (unlocked_by,) if isinstance(unlocked_by, str) else tuple(unlocked_by)
        self.story.add(Check(check_id, sentence, test, axis, weight, scope, self.at, closes, keys, **options))

    def _event(self, kind: EventKind, source: str, text: Text) -> Beat:
        self.story.events.append((self.at, kind))
        self.story.world.schedule(self.at, _emit, kind, source, text)
        return self


def _emit(world: World, kind: EventKind, source: str, text: Text) -> None:
    world.emit(Event(kind, source, text if isinstance(text, str) else text(world)))


def _fire(world: World, twist: Twist, change: Change) -> None:
    subject = change(world)
    if subject is not None:
        world.table(Subject).put(Subject(id=twist.id, value=subject))
    world.emit(Event("silent", twist.id, twist.description if subject is not None else "Nothing was there to change."))
