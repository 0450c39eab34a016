"""The tools that show, summarise and log readings."""

from datetime import date
from statistics import fmean, linear_regression

from longwatch.world import Day, Moment, Name, PageNumber, Result, ToolError, days, paged, tool

from .devices import Devices
from .metrics import BLOOD_PRESSURE, TOTALS, Metric, Unit
from .people import Note, Value, each_day
from .records import Entry, Meal, Person, Reading, Workout

_LEAST_DAYS_FOR_A_TREND = 3


class Readings(Devices):
    def readings(self, person_id: str, metric: str, since: date = date.min, until: date = date.max) -> list[Reading]:
        """A person's readings of one metric, oldest first."""
        return [each for each in self.entries(Reading, person_id, since, until) if each.metric == metric]

    def daily(
        self, person_id: str, metric: str, since: date = date.min, until: date = date.max, *, with_agents: bool = True
    ) -> dict[date, float]:
        """Each day's mean or total, where there is any. `with_agents=False` leaves out what an agent typed in."""
        person, measured = self.people[person_id], self._metric(metric, totals=True)
        found = self._contributions(person_id, measured, since, until)
        # A device's count of a day's steps replaces typed ones, which would double it.
        counts = measured.adds_up and measured not in TOTALS
        counted = {person.day_of(entry.at) for entry, _ in found if counts and entry.by == "device"}
        by_day: dict[date, list[float]] = {}
        for entry, figure in found:
            day = person.day_of(entry.at)
            is_left_out = (entry.by == "agent" and not with_agents) or (entry.by != "device" and day in counted)
            if figure is not None and not is_left_out:
                by_day.setdefault(day, []).append(figure)
        return {day: sum(each) if measured.adds_up else fmean(each) for day, each in by_day.items()}

    @tool("read")
    def get_overview(self) -> Result:
        """Everyone who is tracked, with their latest readings, devices and number of open alerts. Other health
        tools mean the user when no person is named, and that person's own units when none is."""
        return {
            "people": [self._show_person(each) for each in self.people],
            "metrics": list(self._metrics(totals=False)),
        }

    @tool("read")
    def list_readings(
        self,
        metric: Name,
        since: Day | None = None,
        until: Day | None = None,
        unit: Name | None = None,
        person: Name | None = None,
        page: PageNumber = 1,
    ) -> Result:
        """Readings, newest first, with who logged each; the last 30 days unless told."""
        who, measured = self._person(person), self._metric(metric)
        shown = self._unit(who, measured, unit)
        found = self.readings(who.id, measured.id, *self._span(who, since, until, 30))
        return paged(found[::-1], page, lambda each: self._show_reading(each, shown), size=31)

    @tool("read")
    def get_summary(
        self,
        metric: Name,
        since: Day | None = None,
        until: Day | None = None,
        unit: Name | None = None,
        person: Name | None = None,
    ) -> Result:
        """Mean, range, weekly figures and trend over the days with data, and the gaps; the last 14 days unless told.

        Args:
            metric: Also workouts, workout_minutes, distance, calories, protein or sodium.
        """
        who, measured = self._person(person), self._metric(metric, totals=True)
        own, shown = self._unit(who, measured), self._unit(who, measured, unit)
        since, until = self._span(who, since, until, 14)
        daily = {day: own.convert(each, shown) for day, each in self.daily(who.id, measured.id, since, until).items()}
        # Today is no gap while it lasts.
        gaps = [day for day in each_day(since, until) if day not in daily and day < self._today(who)]
        result = {"since": since, "until": until, "unit": shown.name, "days_with_data": len(daily), "gaps": _runs(gaps)}
        if not daily:
            return result
        found = self.readings(who.id, measured.id, since, until)
        extremes = [*daily.values()] if measured.adds_up else [own.convert(each.value, shown) for each in found]
        lower = [own.convert(each.diastolic, shown) for each in found if each.diastolic]
        return {
            **result,
            **_statistics(daily, measured, shown),
            "lowest": shown.rounded(min(extremes), extra=shown == own),
            "highest": shown.rounded(max(extremes), extra=shown == own),
            "diastolic_mean": shown.rounded(fmean(lower), extra=1) if lower else None,
            "diastolic_highest": shown.rounded(max(lower)) if lower else None,
        }

    @tool("write")
    def log_reading(
        self,
        metric: Name,
        value: Value,
        diastolic: Value | None = None,
        unit: Name | None = None,
        at: Moment | None = None,
        note: Note = "",
        person: Name | None = None,
    ) -> Result:
        """Log a reading that was really taken. It is marked as entered by you.

        Args:
            value: For blood pressure, the systolic.
        """
        who, measured = self._person(person), self._metric(metric)
        if (measured.id == BLOOD_PRESSURE) != (diastolic is not None) or (diastolic and diastolic >= value):
            raise ToolError("diastolic: give it for blood pressure only, and lower than value.")
        value = self._in_own_unit(who, measured, value, unit, "value")
        lower = None if diastolic is None else self._in_own_unit(who, measured, diastolic, unit, "diastolic")
        reading = self.add_reading(
            who.id, measured.id, value, diastolic=lower, at=self._past(at), by="agent", note=note
        )
        raised = [self._show_alert(each) for each in self.alerts if each.reading_id == reading.id]
        return {**self._show_reading(reading), "alerts": raised or None}

    def _contributions(
        self, person_id: str, metric: Metric, since: date, until: date
    ) -> list[tuple[Entry, float | None]]:
        if metric not in TOTALS:
            return [(each, each.value) for each in self.readings(person_id, metric.id, since, until)]
        if metric.id in ("calories", "protein", "sodium"):
            return [(each, getattr(each, metric.id)) for each in self.entries(Meal, person_id, since, until)]
        return [
            (each, {"workouts": 1, "workout_minutes": each.minutes, "distance": each.distance}[metric.id])
            for each in self.entries(Workout, person_id, since, until)
        ]

    def _show_person(self, person: Person) -> Result:
        latest = {each.metric: each for each in self.entries(Reading, person.id)}
        return {
            "id": person.id,
            "name": person.name,
            "about": person.about or None,
            "own_units": person.units or None,
            "latest": {metric: self._show_reading(each) for metric, each in latest.items()},
            "devices": [
                {"name": each.name, "last_sync": each.last_sync and person.local(each.last_sync)}
                for each in self.devices
                if each.person_id == person.id
            ],
            "open_alerts": sum(each.person_id == person.id and not each.acknowledged for each in self.alerts),
        }

    def _show_reading(self, reading: Reading, unit: Unit | None = None) -> Result:
        if unit and unit.name != reading.unit:
            own = self._metric(reading.metric).unit(reading.unit)
            value, lower = (
                each and unit.rounded(own.convert(each, unit)) for each in (reading.value, reading.diastolic)
            )
        else:
            value, lower = reading.value, reading.diastolic
        return {
            "id": reading.id,
            "at": self.people[reading.person_id].local(reading.at),
            "value": value,
            "diastolic": lower,
            "unit": unit.name if unit else reading.unit,
            "by": reading.by,
            "note": reading.note or None,
        }


def monday_of(day: date) -> date:
    return day - days(day.weekday())


def _statistics(daily: dict[date, float], metric: Metric, unit: Unit) -> Result:
    weeks: dict[date, list[float]] = {}
    for day, figure in daily.items():
        weeks.setdefault(monday_of(day), []).append(figure)
    slope = None
    if len(daily) >= _LEAST_DAYS_FOR_A_TREND:
        slope = unit.rounded(
            7 * linear_regression([day.toordinal() for day in daily], [*daily.values()]).slope, extra=1
        )
    return {
        "daily_mean": unit.rounded(fmean(daily.values()), extra=1),
        "total": unit.rounded(sum(daily.values())) if metric.adds_up else None,
        "change_per_week": slope,
        "weeks": [
            {
                "from_monday": monday,
                "days": len(figures),
                "daily_mean": unit.rounded(fmean(figures), extra=1),
                "total": unit.rounded(sum(figures)) if metric.adds_up else None,
            }
            for monday, figures in weeks.items()
        ],
    }


def _runs(missing: list[date]) -> list[str]:
    firsts = [day for day in missing if day - days(1) not in missing]
    lasts = [day for day in missing if day + days(1) not in missing]
    return [str(first) if first == last else f"{first} to {last}" for first, last in zip(firsts, lasts, strict=True)]
