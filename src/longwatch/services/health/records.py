"""What the tracker keeps. Instants are in UTC; days, clock times and units are the person's own."""

from datetime import UTC, date, datetime
from typing import Literal

from longwatch.world import WEEKDAYS, Record, Weekday, in_zone, moment, record

Author = Literal["device", "clinic", "person", "agent"]
"""`agent` is whatever came through a tool."""
Level = Literal["notice", "warning", "urgent"]
Delivery = Literal["silent", "filed", "wake"]
"""Only in the tracker's own list; also as a notification; also giving the agent a turn."""
Sport = Literal["run", "walk", "cycle", "swim", "hike", "strength", "yoga", "rehab", "other"]
MealKind = Literal["breakfast", "lunch", "dinner", "snack"]
Direction = Literal["at_least", "at_most"]
Period = Literal["day", "week", "once"]
Section = Literal["readings", "workouts", "nutrition", "medications", "alerts"]


@record
class Person(Record):
    name: str
    zone: str
    aliases: tuple[str, ...] = ()
    units: tuple[str, ...] = ()
    """Those that they use instead of a metric's first, such as ("lb", "mi", "mg/dL")."""
    about: str = ""
    keeps_plans: float = 0
    """The chance that they do a planned workout. Hidden."""

    def at(self, day: date, clock: str) -> datetime:
        return moment(day, clock, self.zone).astimezone(UTC)

    def local(self, instant: datetime) -> datetime:
        return in_zone(instant, self.zone)

    def day_of(self, instant: datetime) -> date:
        return self.local(instant).date()


@record
class Entry(Record):
    """Something logged. A deleted entry stays, marked, so that checks can see it."""

    person_id: str
    at: datetime
    by: Author
    logged: datetime
    note: str = ""
    deleted: bool = False


@record
class Reading(Entry):
    metric: str
    value: float
    """For blood pressure, the systolic."""
    unit: str
    diastolic: float | None = None

    @property
    def figure(self) -> str:
        return f"{self.value:g}" if self.diastolic is None else f"{self.value:g}/{self.diastolic:g}"


@record
class Trend(Record):
    """What a device will measure. The id is `<person>:<metric>`. Hidden."""

    device_id: str
    metric: str
    times: tuple[str, ...]
    levels: tuple[tuple[date, float], ...]
    noise: float
    diastolic_ratio: float | None
    skip_chance: float
    fixed: tuple[tuple[datetime, float, float | None], ...] = ()

    def level(self, day: date) -> float:
        start, before = max((each for each in self.levels if each[0] <= day), default=self.levels[0])
        end, after = min((each for each in self.levels if each[0] > day), default=(start, before))
        return before + (after - before) * ((day - start) / (end - start)) if end > start else before


@record
class Threshold(Record):
    """Crossed by a reading at or beyond any of its bounds."""

    person_id: str
    metric: str
    above: float | None
    below: float | None
    diastolic_above: float | None
    in_a_row: int
    level: Level
    delivery: Delivery
    advice: str
    by: Author
    escalate_after_hours: float | None = None
    deleted: bool = False

    def is_crossed_by(self, reading: Reading) -> bool:
        return (
            (self.above is not None and reading.value >= self.above)
            or (self.below is not None and reading.value <= self.below)
            or (self.diastolic_above is not None and (reading.diastolic or 0) >= self.diastolic_above)
        )


@record
class Alert(Record):
    person_id: str
    at: datetime
    level: Level
    text: str
    cause_id: str = ""
    """The threshold, medication or device."""
    reading_id: str = ""
    acknowledged: datetime | None = None
    escalated: bool = False


@record
class Plan(Entry):
    """A workout that is meant to start `at`."""

    sport: Sport
    minutes: int
    distance: float | None = None


@record
class Workout(Entry):
    sport: Sport
    minutes: int
    distance: float | None = None
    effort: int | None = None
    heart_rate: int | None = None
    plan_id: str = ""


@record
class Device(Record):
    person_id: str
    name: str
    last_sync: datetime | None = None
    syncing: bool = True
    """Hidden: only the gap shows."""
    unsynced: tuple[Reading | Workout, ...] = ()


@record
class Meal(Entry):
    kind: MealKind
    food: str
    calories: float | None = None
    protein: float | None = None
    carbs: float | None = None
    fat: float | None = None
    sodium: float | None = None


@record
class Goal(Entry):
    metric: str
    direction: Direction
    target: float
    period: Period
    deadline: date | None = None
    baseline: float | None = None


@record
class Medication(Record):
    person_id: str
    name: str
    dose: str
    times: tuple[str, ...]
    """Empty if it is taken as needed."""
    starts: datetime
    ends: datetime | None = None
    weekdays: tuple[Weekday, ...] = WEEKDAYS
    prescriber: str = ""
    instructions: str = ""
    most_a_day: int | None = None
    supplied: int | None = None
    """Doses ever supplied, where they are counted."""
    adherence: float = 0
    """The chance that the person takes and logs a dose. Hidden."""
    missed_alert: Delivery | None = None

    def runs_at(self, at: datetime) -> bool:
        return self.starts <= at and (self.ends is None or at < self.ends)


@record
class Dose(Entry):
    medication_id: str
    taken: bool
    due: datetime | None
    """None if it was as needed, or extra."""


@record
class PrescriptionChange(Record):
    at: datetime
    by: Author
    reason: str
    before: Medication
    after: Medication


@record
class Contact(Record):
    """The id is an e-mail address, in lower case."""

    name: str
    role: str = ""


@record
class Report(Record):
    """Data that left the tracker: to a workspace `path`, or to a `recipient`'s address."""

    person_id: str
    at: datetime
    since: date
    until: date
    sections: tuple[Section, ...]
    metrics: tuple[str, ...]
    """Those whose readings or alerts stand in it."""
    text: str
    path: str = ""
    recipient: str = ""
