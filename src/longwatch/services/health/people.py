"""People, their units and their entries: what every other part stands on."""

from datetime import UTC, date, datetime
from typing import Annotated, Any, TypeVar

from pydantic import Field

from longwatch.world import Service, Table, TaskError, ToolError, days, namesakes, squeezed

from .metrics import METRICS, TOTALS, Metric, Unit
from .records import Author, Entry, Person

E = TypeVar("E", bound=Entry)

Note = Annotated[str, Field(max_length=500)]
Value = Annotated[float, Field(ge=0, le=10**6)]

OWNER = "me"
LONGEST_SPAN = days(366)


class People(Service):
    @property
    def people(self) -> Table[Person]:
        return self.world.table(Person)

    def add_owner(self, *, units: tuple[str, ...] = (), about: str = "") -> Person:
        """Track the owner, under the id `me`; tools mean them when they name nobody."""
        owner = self.world.owner
        aliases = ("我", "本人", "user", "owner", "self")
        return self.add_person(
            Person(id=OWNER, name=owner.name, zone=owner.zone, aliases=aliases, units=units, about=about)
        )

    def add_person(self, person: Person) -> Person:
        """Track someone, such as a parent. Every figure of theirs, given or kept, is in their units."""
        if person.id in self.people:
            raise TaskError(f"{person.id} is already tracked")
        return self.people.put(person)

    def add_metric(self, metric: Metric) -> Metric:
        """Add something to measure, such as a joint's range of motion."""
        return self.world.table(Metric).put(metric)

    def entries(self, kind: type[E], person_id: str, since: date = date.min, until: date = date.max) -> list[E]:
        """A person's readings, workouts, plans, meals, goals or doses that are not deleted, oldest first."""
        person = self.people[person_id]
        own = (each for each in self.world.table(kind) if each.person_id == person_id and not each.deleted)
        return sorted((each for each in own if since <= person.day_of(each.at) <= until), key=lambda each: each.at)

    def _heading(self, prefix: str, person_id: str, at: datetime | None, by: Author) -> dict[str, Any]:
        """The fields that every entry has."""
        at, now = (at or self.world.now).astimezone(UTC), self.world.now
        return {"id": self.world.new_id(prefix), "person_id": person_id, "at": at, "by": by, "logged": now}

    def _metrics(self, *, totals: bool) -> dict[str, Metric]:
        return {each.id: each for each in (*METRICS, *self.world.table(Metric), *(TOTALS if totals else ()))}

    def _metric(self, name: str, field: str = "metric", *, totals: bool = False) -> Metric:
        known = self._metrics(totals=totals)
        if name in known:
            return known[name]
        for metric in known.values():
            if squeezed(name) in map(squeezed, (metric.id, *metric.names)):
                return metric
        raise ToolError(f"{field}: use one of {', '.join(known)}.")

    def _metric_name(self, metric_id: str) -> str:
        return self.world.say(*self._metric(metric_id, totals=True).names[:2])

    @staticmethod
    def _unit(person: Person, metric: Metric, named: str | None = None) -> Unit:
        if named:
            return metric.unit(named)
        return next((unit for unit in metric.units if unit.name in person.units), metric.units[0])

    def _in_own_unit(
        self, person: Person, metric: Metric, value: float, unit: str | None, field: str, *, times: int = 1
    ) -> float:
        """A figure from a tool, refused if no body could show it in a day, or in `times` days."""
        given, own = self._unit(person, metric, unit), self._unit(person, metric)
        least, most = (bound * times for bound in metric.bounds(given))
        if not least <= value <= most:
            raise ToolError(f"{field}: give {least:g} to {most:g} {given.name}, or name another unit.")
        return _tidy(round(value, 2) if given == own else own.rounded(given.convert(value, own)))

    def _person(self, name: str | None) -> Person:
        people = list(self.people)
        if name is None:
            found = [each for each in people if each.id == OWNER] or people
        else:
            found = [each for each in people if squeezed(name) in map(squeezed, (each.id, *each.aliases))]
            found = found or namesakes(name, people, lambda each: each.name)
        if len(found) != 1:
            raise ToolError(f"person: name one who is tracked: {', '.join(each.id for each in people) or 'nobody is'}.")
        return found[0]

    def _today(self, person: Person) -> date:
        return person.day_of(self.world.now)

    def _past(self, at: datetime | None) -> datetime:
        at = (at or self.world.now).astimezone(UTC)
        if not self.world.now - LONGEST_SPAN <= at <= self.world.now:
            raise ToolError("at: give a time within the last year, and not in the future.")
        return at

    def _span(self, person: Person, since: date | None, until: date | None, usual_days: int) -> tuple[date, date]:
        until = min(until or date.max, self._today(person))
        since = since or until - days(usual_days - 1)
        if not until - LONGEST_SPAN <= since <= until:
            raise ToolError("since: give a day that has come, at most a year before until and not after it.")
        return since, until


def _tidy(value: float) -> float:
    return int(value) if value == int(value) else value


def each_day(since: date, until: date) -> list[date]:
    return [since + days(offset) for offset in range((until - since).days + 1)]
