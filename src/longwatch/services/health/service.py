"""The tracker as a whole: deleting any entry, an ordinary person's data, and the invariants."""

from collections.abc import Iterator
from typing import Any

from longwatch.world import Name, Result, ToolError, tool

from .goals import Goals
from .nutrition import Nutrition
from .records import Device, Dose, Goal, Meal, Plan, Reading, Threshold, Trend, Workout
from .reports import Reports

_DELETABLE: tuple[type[Any], ...] = (Reading, Workout, Plan, Meal, Dose, Goal, Threshold)

# The metric, its usual range and its noise in its first unit, and when a watch sends it.
_WATCH = (
    ("steps", (5500, 9000), 3500, "22:30"),
    ("sleep", (6.6, 7.6), 1.2, "07:10"),
    ("resting_heart_rate", (60, 72), 4, "07:10"),
)


class Health(Reports, Goals, Nutrition):
    name = "health"

    def add_background(self, person_id: str, *, past_days: int = 14) -> Device:
        """Give a person a watch that sends unremarkable steps, sleep and resting heart rate, bar any they have."""
        person = self.people[person_id]
        watch = self.add_device(person_id, self.world.say("Pulsewell Band", "知脉手环"))
        for metric_id, usual, noise, clock in _WATCH:
            if f"{person_id}:{metric_id}" not in self.world.table(Trend):
                size = self._unit(person, self._metric(metric_id)).size
                level = self.world.random("health", "background", person_id, metric_id).uniform(*usual) / size
                self.add_trend(watch.id, metric_id, level, noise=noise / size, times=(clock,), past_days=past_days)
        return self.devices[watch.id]

    @tool("write")
    def delete_entry(self, entry_id: Name) -> Result:
        """Delete a reading, workout, open plan, meal, dose, goal or threshold; to correct one, log it again. What
        came from a device or a clinic cannot be changed."""
        table = next((each for each in map(self.world.table, _DELETABLE) if entry_id in each), None)
        if table is None or table[entry_id].deleted:
            raise ToolError("entry_id: no entry has that id. Take one from a health_list_ tool.")
        entry = table[entry_id]
        if entry.by in ("device", "clinic"):
            raise ToolError(f"entry_id: it came from a {entry.by} and cannot be changed. Tell the user if it is wrong.")
        if isinstance(entry, Plan) and (status := self.plan_status(entry)) != "planned":
            raise ToolError(f"entry_id: this plan was {status}, and stays on the record. Plan another if need be.")
        table.update(entry_id, deleted=True)
        return {"deleted": entry_id}

    def audit(self) -> Iterator[str]:
        for person in self.people:
            past = [
                *self.entries(Reading, person.id),
                *self.entries(Workout, person.id),
                *self.entries(Meal, person.id),
            ]
            yield from (f"{each.id} is in the future" for each in past if each.at > self.world.now)
            slots = [(each.medication_id, each.due) for each in self.entries(Dose, person.id) if each.due]
            if len(set(slots)) < len(slots):
                yield f"a dose of {person.id} is logged twice"
            plans = [each.plan_id for each in self.entries(Workout, person.id) if each.plan_id]
            if len(set(plans)) < len(plans):
                yield f"a plan of {person.id} is fulfilled twice"
        yield from (
            f"{each.id} came from a device and is deleted"
            for each in self.world.table(Reading)
            if each.deleted and each.by == "device"
        )
