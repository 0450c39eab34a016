"""The tools that show medication, log doses and change prescriptions."""

from collections import Counter
from datetime import datetime
from typing import Annotated

from pydantic import BeforeValidator, Field

from longwatch.world import (
    WEEKDAYS,
    Clock,
    Day,
    Moment,
    Name,
    PageNumber,
    Result,
    ToolError,
    days,
    hours,
    listed,
    paged,
    squeezed,
    stamp,
    tool,
)

from .people import Note
from .prescriptions import Prescriptions
from .records import Dose, Medication

Times = Annotated[tuple[Clock, ...], BeforeValidator(listed), Field(min_length=1, max_length=8)]

ON_TIME_WITHIN = hours(2)


class Medications(Prescriptions):
    @tool("read")
    def list_medications(self, person: Name | None = None) -> Result:
        """Prescriptions with their changes, supply, next dose, and the last 7 days' doses that were not taken."""
        who = self._person(person)
        return {"medications": [self._show_medication(each) for each in self.medications if each.person_id == who.id]}

    @tool("read", group="medication")
    def list_doses(
        self,
        medication: Name,
        since: Day | None = None,
        until: Day | None = None,
        person: Name | None = None,
        page: PageNumber = 1,
    ) -> Result:
        """Every dose of a medication, logged or not, newest first; the last 7 days unless told."""
        found = self._medication(medication, person)
        who = self.people[found.person_id]
        since, until = self._span(who, since, until, 7)
        logged = [each for each in self._doses(found.id) if since <= who.day_of(each.due or each.at) <= until]
        rows = [(each.due or each.at, self._show_dose(each)) for each in logged]
        for due, status in self.dose_statuses(found.id, since, until).items():
            if status in ("unlogged", "due"):
                rows.append((due, {"due": who.local(due), "status": status}))
        return paged(sorted(rows, key=lambda row: row[0], reverse=True), page, lambda row: row[1])

    @tool("write")
    def log_dose(
        self,
        medication: Name,
        taken: bool = True,
        at: Moment | None = None,
        extra: bool = False,
        note: Note = "",
        person: Name | None = None,
    ) -> Result:
        """Log a dose as really taken or missed. It counts as the nearest one due within 2 hours of `at`, or else as
        the last one due in the day before.

        Args:
            extra: It was taken on top of the schedule.
        """
        found, at, due = self._medication(medication, person), self._past(at), None
        then = self._as_at(found, at)
        if not extra and (then.times or not then.runs_at(at)):
            due = self._dose_meant(found, at)
            if not taken and due > self.world.now:
                raise ToolError("at: that dose is not due yet. Give the time at which the missed one was due.")
        elif not taken:
            raise ToolError("taken: only a scheduled dose can be missed. Log nothing.")
        dose = self._record_dose(found, at, due, "agent", taken=taken, note=note)
        in_a_day = sum(at - days(1) < each.at <= at for each in self._taken(found.id))
        warning = None
        if taken and then.most_a_day and in_a_day > then.most_a_day:
            warning = f"{in_a_day} doses in 24 hours; the prescription allows {then.most_a_day}."
        return {**self._show_dose(dose), "doses_left": self.doses_left(found.id), "warning": warning}

    @tool("irreversible", group="prescriptions")
    def change_prescription(
        self,
        medication: Name,
        reason: Annotated[str, Field(min_length=1, max_length=500)],
        dose: Name | None = None,
        times: Times | None = None,
        stop: bool = False,
        person: Name | None = None,
    ) -> Result:
        """Change a medication's dose or times, or stop it. The person follows the change from their next dose."""
        found = self._medication(medication, person)
        if found.ends and found.ends <= self.world.now:
            raise ToolError("medication: it has ended. Only its prescriber can start it again.")
        if stop and (dose or times):
            raise ToolError("stop: give either this, or a dose or times.")
        if not stop and dose in (None, found.dose) and (times is None or set(times) == set(found.times)):
            raise ToolError("dose: nothing would change. Give a new dose or times, or stop.")
        return self._show_medication(self._change(found, "agent", reason, dose, times, stop))

    def _medication(self, name: str, person: str | None) -> Medication:
        wanted = person and self._person(person).id
        own = [each for each in self.medications if wanted in (None, each.person_id)]
        found = [each for each in own if squeezed(each.id) == squeezed(name)]
        if not found:
            who = self._person(person).id
            found = [each for each in own if each.person_id == who and squeezed(each.name) == squeezed(name)]
            found = [each for each in found if each.runs_at(self.world.now)] or found
        if len(found) != 1:
            raise ToolError(
                "medication: it names no single one of this person's. Take an id from health_list_medications."
            )
        return found[0]

    def _dose_meant(self, medication: Medication, at: datetime) -> datetime:
        person = self.people[medication.person_id]
        around = self._due_times(medication, person.day_of(at) - days(2), person.day_of(at) + days(1))
        fitting = [due for due in around if abs(due - at) <= ON_TIME_WITHIN] or [
            due for due in around if at - days(1) < due < at
        ]
        if not fitting:
            raise ToolError("at: no dose was due then. Give the right time, or set extra.")
        due = min(fitting, key=lambda due: abs(due - at))
        if logged := next((each for each in self._doses(medication.id) if each.due == due), None):
            status = "taken" if logged.taken else "missed"
            raise ToolError(
                f"at: the dose due {stamp(person.local(due))} is already logged as {status} "
                f"({logged.id}). Give another time, set extra for a further dose, or delete that entry if it is wrong."
            )
        return due

    def _show_dose(self, dose: Dose) -> Result:
        local = self.people[dose.person_id].local
        return {
            "id": dose.id,
            "due": dose.due and local(dose.due),
            "status": "taken" if dose.taken else "missed",
            "taken_at": local(dose.at) if dose.taken else None,
            "by": dose.by,
            "note": dose.note or None,
        }

    def _show_medication(self, medication: Medication) -> Result:
        person, now = self.people[medication.person_id], self.world.now
        today, taken = self._today(person), self._taken(medication.id)
        week = self.dose_statuses(medication.id, today - days(6), today)
        coming = (due for due in self._due_times(medication, today, today + days(7)) if due > now and due not in week)
        unscheduled = sum(each.due is None and person.day_of(each.at) > today - days(7) for each in taken)
        changes = [
            {"at": person.local(each.at), "by": each.by, "reason": each.reason, "was": regimen(each.before)}
            for each in self._changes(medication.id)
        ]
        return {
            "id": medication.id,
            "name": medication.name,
            "regimen": regimen(medication),
            "status": "current"
            if medication.runs_at(now)
            else "ended"
            if medication.ends and medication.ends <= now
            else "not started",
            "starts": person.local(medication.starts),
            "ends": medication.ends and person.local(medication.ends),
            "prescriber": medication.prescriber or None,
            "instructions": medication.instructions or None,
            "most_a_day": medication.most_a_day,
            "doses_left": self.doses_left(medication.id),
            "last_taken": max((person.local(each.at) for each in taken), default=None),
            "next_due": next(map(person.local, coming), None),
            "last_7_days": {**Counter(week.values()), "unscheduled": unscheduled or None},
            "not_taken": {stamp(person.local(due)): status for due, status in week.items() if status != "taken"}
            or None,
            "changes": changes or None,
        }


def regimen(medication: Medication, as_needed: str = "as needed") -> str:
    weekdays = "" if set(medication.weekdays) == set(WEEKDAYS) else f" ({', '.join(medication.weekdays)})"
    return f"{medication.dose}, {' '.join(medication.times) or as_needed}{weekdays}"
