"""Workouts, planned and done."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from longwatch.world import Clock, Day, Moment, Name, PageNumber, Result, ToolError, days, paged, tool
from longwatch.world import minutes as span

from .devices import Devices
from .metrics import DISTANCE
from .people import LONGEST_SPAN, Note, Value
from .records import Author, Person, Plan, Sport, Workout

Minutes = Annotated[int, Field(ge=1, le=1440)]


class Training(Devices):
    def add_plan(
        self,
        person_id: str,
        sport: Sport,
        at: datetime,
        minutes: int,
        *,
        distance: float | None = None,
        note: str = "",
        by: Author = "person",
    ) -> Plan:
        """Plan a workout."""
        heading = self._heading("plan", person_id, at, by)
        plan = Plan(**heading, sport=sport, minutes=minutes, distance=distance, note=note)
        if (ends := plan.at + span(minutes)) > self.world.now:
            self.later(ends, self._keep_plan, plan.id)
        return self.world.table(Plan).put(plan)

    def add_workout(
        self,
        person_id: str,
        sport: Sport,
        minutes: int,
        *,
        at: datetime | None = None,
        distance: float | None = None,
        effort: int | None = None,
        heart_rate: int | None = None,
        note: str = "",
        by: Author = "device",
    ) -> Workout:
        """Record a workout that began `at`, or has just ended. It fulfils a plan of the same day and sport."""
        heading = self._heading("workout", person_id, at or self.world.now - span(minutes), by)
        workout = Workout(
            **heading, sport=sport, minutes=minutes, distance=distance, effort=effort, heart_rate=heart_rate, note=note
        )
        self._store(workout)
        return self.world.table(Workout)[workout.id]

    def set_plan_keeping(self, person_id: str, chance: float) -> None:
        """From now on, how likely the person is to do each planned workout. At first it is 0."""
        self.people.update(person_id, keeps_plans=chance)

    def plan_status(self, plan: Plan) -> Literal["planned", "done", "missed"]:
        """A plan is missed once its day has ended without a workout of its sport."""
        if plan.id in self._fulfilled(plan.person_id):
            return "done"
        person = self.people[plan.person_id]
        return "missed" if person.day_of(plan.at) < self._today(person) else "planned"

    @tool("read")
    def list_workouts(
        self, since: Day | None = None, until: Day | None = None, person: Name | None = None, page: PageNumber = 1
    ) -> Result:
        """Workouts done, missed and planned, oldest first, with totals; 14 days either side of today unless told."""
        who = self._person(person)
        since = since or min(until or self._today(who), self._today(who)) - days(14)
        until = until or max(since, self._today(who)) + days(14)
        if until < since:
            raise ToolError("until: it is before since. Swap them.")
        done, fulfilled = self.entries(Workout, who.id, since, until), self._fulfilled(who.id)
        plans = [each for each in self.entries(Plan, who.id, since, until) if each.id not in fulfilled]
        rows: list[Plan | Workout] = [*done, *plans]
        return {
            **paged(sorted(rows, key=lambda each: each.at), page, self._show_session),
            "since": since,
            "until": until,
            "done": len(done),
            "missed": sum(self.plan_status(each) == "missed" for each in plans),
            "minutes_done": sum(each.minutes for each in done),
            "distance_done": self._distance(who, sum(each.distance or 0 for each in done)),
        }

    @tool("read", group="training")
    def get_workout(self, workout_id: Name) -> Result:
        """A workout that was done, with its pace and heart rate, beside what was planned."""
        workout = self.world.table(Workout).get(workout_id)
        if workout is None or workout.deleted:
            raise ToolError("workout_id: no workout that was done has that id. See health_list_workouts.")
        plan, unit = self.world.table(Plan).get(workout.plan_id), self._unit(self.people[workout.person_id], DISTANCE)
        seconds = round(workout.minutes * 60 / workout.distance) if workout.distance else None
        return {
            **self._show_session(workout),
            "pace": seconds and f"{seconds // 60}:{seconds % 60:02} per {unit.name}",
            "average_heart_rate": workout.heart_rate,
            "plan": plan and self._show_session(plan),
        }

    @tool("write")
    def log_workout(
        self,
        sport: Sport,
        minutes: Minutes,
        distance: Value | None = None,
        unit: Name | None = None,
        effort: Annotated[int, Field(ge=1, le=10)] | None = None,
        at: Moment | None = None,
        note: Note = "",
        person: Name | None = None,
    ) -> Result:
        """Log a workout that was really done. It fulfils a plan of the same day and sport.

        Args:
            unit: Of the distance: km, mi or m.
            at: Its start; leave out if it has just ended.
        """
        who = self._person(person)
        start = self._past(at) if at else self.world.now - span(minutes)
        if start + span(minutes) > self.world.now:
            raise ToolError("at: the workout would not be over yet. Give its start, or log it afterwards.")
        if twin := self._overlapping(who.id, start, minutes):
            raise ToolError(f"at: {twin.id} is already recorded for that time. Give this workout's own start.")
        distance = self._own_distance(who, distance, unit)
        return self._show_session(
            self.add_workout(who.id, sport, minutes, at=start, distance=distance, effort=effort, note=note, by="agent")
        )

    @tool("write", group="training")
    def plan_workout(
        self,
        sport: Sport,
        day: Day,
        time: Clock,
        minutes: Minutes,
        distance: Value | None = None,
        unit: Name | None = None,
        note: Note = "",
        replaces: Name | None = None,
        person: Name | None = None,
    ) -> Result:
        """Plan a workout, in the person's own time zone.

        Args:
            replaces: The id of a plan, neither done nor missed, to drop for this one.
        """
        who = self._person(person)
        if not self.world.now <= (at := who.at(day, time)) <= self.world.now + LONGEST_SPAN:
            raise ToolError("day: give a day and time within the coming year.")
        if replaces:
            old = self.world.table(Plan).get(replaces)
            if old is None or old.deleted or old.person_id != who.id or self.plan_status(old) != "planned":
                raise ToolError("replaces: it is no open plan of this person. See health_list_workouts.")
            self.world.table(Plan).update(old.id, deleted=True)
        distance = self._own_distance(who, distance, unit)
        return self._show_session(self.add_plan(who.id, sport, at, minutes, distance=distance, note=note, by="agent"))

    def _keep_plan(self, plan_id: str) -> None:
        plan = self.world.table(Plan)[plan_id]
        person = self.people[plan.person_id]
        # Drawn by the day, so that planning again is no second throw of the dice.
        draw = self.world.random("health", "plans", person.id, person.day_of(plan.at))
        if plan.deleted or draw.random() >= person.keeps_plans or self.plan_status(plan) == "done":
            return
        if self._overlapping(person.id, plan.at, plan.minutes):
            return
        share = draw.uniform(0.92, 1)
        workout = Workout(
            **self._heading("workout", person.id, plan.at, "device"),
            sport=plan.sport,
            minutes=round(plan.minutes * share),
            distance=plan.distance and round(plan.distance * share, 2),
            plan_id=plan.id,
        )
        if device := next((each for each in self.devices if each.person_id == person.id), None):
            self._sync(device.id, workout)
        else:
            self._store(replace(workout, by="person"))

    def _own_distance(self, person: Person, distance: float | None, unit: str | None) -> float | None:
        return self._in_own_unit(person, DISTANCE, distance, unit, "distance") if distance else None

    def _distance(self, person: Person, distance: float | None) -> str | None:
        return f"{round(distance, 2):g} {self._unit(person, DISTANCE).name}" if distance else None

    def _show_session(self, session: Plan | Workout) -> Result:
        person = self.people[session.person_id]
        return {
            "id": session.id,
            "status": self.plan_status(session) if isinstance(session, Plan) else "done",
            "at": person.local(session.at),
            "sport": session.sport,
            "minutes": session.minutes,
            "distance": self._distance(person, session.distance),
            "effort": session.effort if isinstance(session, Workout) else None,
            "by": session.by,
            "note": session.note or None,
        }
