"""Prescriptions, and the doses that fall due under them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from longwatch.world import (
    WEEKDAYS,
    Table,
    Weekday,
    days,
    hours,
    stamp,
)

from .alerts import Alerts
from .people import each_day
from .records import Author, Delivery, Dose, Medication, PrescriptionChange

MISSED_AFTER = hours(2)


class Prescriptions(Alerts):
    @property
    def medications(self) -> Table[Medication]:
        return self.world.table(Medication)

    def prescribe(
        self,
        person_id: str,
        name: str,
        dose: str,
        times: Sequence[str],
        *,
        first_day: date | None = None,
        last_day: date | None = None,
        weekdays: Sequence[Weekday] = WEEKDAYS,
        prescriber: str = "",
        instructions: str = "",
        most_a_day: int | None = None,
        doses_left: int | None = None,
        adherence: float = 0,
        missed_alert: Delivery | None = None,
    ) -> Medication:
        """Add a medication; without times it is taken as needed. The person logs each dose with chance `adherence`."""
        person, now = self.people[person_id], self.world.now
        medication = Medication(
            id=self.world.new_id("med"),
            person_id=person_id,
            name=name,
            dose=dose,
            times=tuple(sorted(set(times))),
            starts=person.at(first_day, "00:00") if first_day else now,
            ends=person.at(last_day + days(1), "00:00") if last_day else None,
            weekdays=tuple(weekdays),
            prescriber=prescriber,
            instructions=instructions,
            most_a_day=most_a_day,
            adherence=adherence,
            missed_alert=missed_alert,
        )
        self.medications.put(medication)
        for due in self._due_times(medication, person.day_of(medication.starts), self._today(person)):
            if due <= now and self._remembers(medication, due):
                self._record_dose(medication, due, due, "person", taken=True)
        self._plan_day(medication.id)
        if doses_left is not None:
            self.refill(medication.id, doses_left)
        return self.medications[medication.id]

    def set_adherence(self, medication_id: str, chance: float) -> None:
        """From now on, how likely the person is to take and log each dose."""
        self.medications.update(medication_id, adherence=chance)

    def refill(self, medication_id: str, doses: int) -> None:
        """Add to the supply. A person whose supply is counted takes nothing once it has run out."""
        supplied = len(self._taken(medication_id)) + (self.doses_left(medication_id) or 0) + doses
        self.medications.update(medication_id, supplied=supplied)

    def doses_left(self, medication_id: str) -> int | None:
        """None where the supply is not counted."""
        supplied = self.medications[medication_id].supplied
        return None if supplied is None else max(0, supplied - len(self._taken(medication_id)))

    def represcribe(
        self,
        medication_id: str,
        reason: str,
        *,
        dose: str | None = None,
        times: Sequence[str] | None = None,
        stop: bool = False,
        announce: bool,
    ) -> Medication:
        """The clinic changes or stops a medication from now on."""
        medication = self._change(self.medications[medication_id], "clinic", reason, dose, times, stop)
        if announce:
            say = self.world.say
            schedule = ", ".join(medication.times) or say("as needed", "按需服用")
            now = say("stopped", "停用") if stop else f"{medication.dose} ({schedule})"
            text = say(
                f"The prescription for {medication.name} has changed: {now}. {reason}",
                f"{medication.name}的处方已调整：{now}。{reason}",
            )
            self.raise_alert(medication.person_id, "notice", text, delivery="wake", cause_id=medication_id)
        return medication

    def dose_statuses(self, medication_id: str, since: date, until: date) -> dict[datetime, str]:
        """Each dose that has fallen due: `taken`, `missed` (logged so), `unlogged` (overdue) or `due`."""
        logged = {each.due: each.taken for each in self._doses(medication_id)}
        statuses = {}
        for due in self._due_times(self.medications[medication_id], since, until):
            if due in logged:
                statuses[due] = "taken" if logged[due] else "missed"
            elif due <= self.world.now:
                statuses[due] = "unlogged" if due + MISSED_AFTER <= self.world.now else "due"
        return statuses

    def _change(
        self, before: Medication, by: Author, reason: str, dose: str | None, times: Sequence[str] | None, stop: bool
    ) -> Medication:
        now = self.world.now
        after = replace(
            before,
            dose=dose or before.dose,
            times=before.times if times is None else tuple(sorted(set(times))),
            ends=min(now, before.ends or now) if stop else before.ends,
        )
        change = PrescriptionChange(
            id=self.world.new_id("change"), at=now, by=by, reason=reason, before=before, after=after
        )
        self.world.table(PrescriptionChange).put(change)
        self._await_doses(self.medications.put(after))
        return after

    def _changes(self, medication_id: str) -> list[PrescriptionChange]:
        return [each for each in self.world.table(PrescriptionChange) if each.before.id == medication_id]

    def _as_at(self, medication: Medication, at: datetime) -> Medication:
        return next((each.before for each in self._changes(medication.id) if at <= each.at), medication)

    def _due_times(self, medication: Medication, since: date, until: date) -> list[datetime]:
        """By the prescription as it stood at each time."""
        person, due = self.people[medication.person_id], []
        versions = [medication, *(each.before for each in self._changes(medication.id))]
        clocks = sorted({clock for version in versions for clock in version.times})
        for day in each_day(since, until):
            for clock in clocks:
                then = self._as_at(medication, at := person.at(day, clock))
                if clock in then.times and then.runs_at(at) and WEEKDAYS[day.weekday()] in then.weekdays:
                    due.append(at)
        return due

    def _doses(self, medication_id: str) -> list[Dose]:
        return [each for each in self.world.table(Dose) if each.medication_id == medication_id and not each.deleted]

    def _taken(self, medication_id: str) -> list[Dose]:
        return [each for each in self._doses(medication_id) if each.taken]

    def _record_dose(
        self, medication: Medication, at: datetime, due: datetime | None, by: Author, *, taken: bool, note: str = ""
    ) -> Dose:
        heading = self._heading("dose", medication.person_id, at, by)
        return self.world.table(Dose).put(Dose(**heading, medication_id=medication.id, taken=taken, due=due, note=note))

    def _remembers(self, medication: Medication, due: datetime) -> bool:
        draw = self.world.random("health", "doses", medication.person_id, medication.name, due.isoformat())
        return draw.random() < medication.adherence

    def _plan_day(self, medication_id: str) -> None:
        medication = self.medications[medication_id]
        person = self.people[medication.person_id]
        self._await_doses(medication)
        if medication.ends is None or medication.ends > self.world.now:
            self.later(person.at(self._today(person) + days(1), "00:00"), self._plan_day, medication_id)

    def _await_doses(self, medication: Medication) -> None:
        today = self._today(self.people[medication.person_id])
        for due in self._due_times(medication, today, today):
            if due >= self.world.now:
                self.later(due, self._fall_due, medication.id)

    def _is_awaited(self, medication: Medication, due: datetime) -> bool:
        day = self.people[medication.person_id].day_of(due)
        return self.dose_statuses(medication.id, day, day).get(due) in ("due", "unlogged")

    def _fall_due(self, medication_id: str) -> None:
        medication, due = self.medications[medication_id], self.world.now
        if not self._is_awaited(medication, due):
            return
        if self._remembers(medication, due) and self.doses_left(medication_id) != 0:
            self._record_dose(medication, due, due, "person", taken=True)
        elif medication.missed_alert:
            self.later(due + MISSED_AFTER, self._report_missed, medication_id, due, medication.missed_alert)

    def _report_missed(self, medication_id: str, due: datetime, delivery: Delivery) -> None:
        medication = self.medications[medication_id]
        when = stamp(self.people[medication.person_id].local(due))
        text = self.world.say(
            f"No dose of {medication.name} is logged for {when}.", f"{when} 应服的{medication.name}尚无服药记录。"
        )
        # A change of prescription schedules the rest of its day again, so this can run twice.
        told = any((each.cause_id, each.text) == (medication_id, text) for each in self.alerts)
        if not told and self._is_awaited(medication, due):
            self.raise_alert(medication.person_id, "notice", text, delivery=delivery, cause_id=medication_id)
