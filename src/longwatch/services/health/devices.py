"""Devices: readings that arrive by the clock along a trend, and the gaps when they do not."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from longwatch.world import Table, TaskError, days
from longwatch.world import minutes as span

from .alerts import Alerts
from .metrics import BLOOD_PRESSURE
from .people import each_day
from .records import Author, Device, Person, Plan, Reading, Trend, Workout

_DIASTOLIC_NOISE = 0.4


class Devices(Alerts):
    @property
    def devices(self) -> Table[Device]:
        return self.world.table(Device)

    def add_device(self, person_id: str, name: str) -> Device:
        """Give a person a watch, a scale or a meter. Their first device also records the plans that they keep."""
        return self.devices.put(Device(id=self.world.new_id("device"), person_id=person_id, name=name))

    def add_trend(
        self,
        device_id: str,
        metric: str,
        level: float,
        *,
        noise: float,
        times: Sequence[str] = ("07:00",),
        diastolic: float | None = None,
        past_days: int = 14,
        past_level: float | None = None,
        skip_chance: float = 0,
    ) -> None:
        """Have a device measure daily, never further than `noise` from a level that was `past_level` at first."""
        person, metric = self.people[self.devices[device_id].person_id], self._metric(metric).id
        trends, today = self.world.table(Trend), self._today(person)
        if f"{person.id}:{metric}" in trends or not times or (metric == BLOOD_PRESSURE) != bool(diastolic):
            raise TaskError(f"{metric}: a person has one trend of it, with times, and a diastolic for blood pressure")
        first = today - days(past_days)
        trend = Trend(
            id=f"{person.id}:{metric}",
            device_id=device_id,
            metric=metric,
            times=tuple(sorted(times)),
            levels=tuple({first: level if past_level is None else past_level, today: level}.items()),
            noise=noise,
            diastolic_ratio=diastolic and diastolic / level,
            skip_chance=skip_chance,
        )
        trends.put(trend)
        for day in each_day(first, today):
            for clock in trend.times:
                if (at := person.at(day, clock)) <= self.world.now:
                    self._measure(trend, at)
        self._await_next(trend, person)

    def bend(self, person_id: str, metric: str, *levels: tuple[date, float]) -> None:
        """From today, lead a trend straight through these levels and hold the last. Replaces earlier bends."""
        trend, today = self._trend(person_id, metric), self._today(self.people[person_id])
        points = {today: trend.level(today), **{max(day, today): level for day, level in sorted(levels)}}
        self.world.table(Trend).update(trend.id, levels=tuple(points.items()))

    def fix_reading(
        self, person_id: str, metric: str, day: date, value: float, *, diastolic: float | None = None, time: str = ""
    ) -> None:
        """Decide exactly what the device will show at one of its times on a day; by default its first."""
        trend = self._trend(person_id, metric)
        at = self.people[person_id].at(day, time or trend.times[0])
        if at <= self.world.now or (time and time not in trend.times):
            raise TaskError(f"{trend.id} has no measurement to come at {at}; use add_reading")
        self.world.table(Trend).update(trend.id, fixed=(*trend.fixed, (at, value, diastolic)))

    def add_reading(
        self,
        person_id: str,
        metric: str,
        value: float,
        *,
        diastolic: float | None = None,
        at: datetime | None = None,
        by: Author = "person",
        note: str = "",
    ) -> Reading:
        """Add one reading, now or earlier. It can raise alerts."""
        measured = self._metric(metric)
        if (at and at > self.world.now) or (measured.id == BLOOD_PRESSURE) != bool(diastolic):
            raise TaskError("a reading is not in the future, and has a diastolic if it is of blood pressure")
        unit, heading = self._unit(self.people[person_id], measured).name, self._heading("reading", person_id, at, by)
        reading = Reading(**heading, metric=measured.id, value=value, unit=unit, diastolic=diastolic, note=note)
        self._store(reading)
        return reading

    def stop_syncing(self, device_id: str, *, announce: bool) -> None:
        """Let a device go on measuring and send nothing."""
        device = self.devices.update(device_id, syncing=False)
        if announce:
            text = self.world.say(f"{device.name} has stopped syncing.", f"{device.name}已停止同步数据。")
            self.raise_alert(device.person_id, "notice", text, delivery="wake", cause_id=device_id)

    def resume_syncing(self, device_id: str, *, backfill: bool) -> None:
        """Let a device send again. What it measured meanwhile arrives now, with its alerts, or is lost."""
        waiting = self.devices[device_id].unsynced
        self.devices.update(device_id, syncing=True, unsynced=(), last_sync=self.world.now)
        for entry in waiting if backfill else ():
            arrived = replace(entry, logged=self.world.now)
            # A workout that was typed in meanwhile is confirmed, not counted twice.
            twin = self._overlapping(entry.person_id, entry.at, entry.minutes) if isinstance(entry, Workout) else None
            if twin:
                self.world.table(Workout).remove(twin.id)
            self._store(replace(arrived, id=twin.id, note=twin.note) if twin else arrived)

    def _trend(self, person_id: str, metric: str) -> Trend:
        return self.world.table(Trend)[f"{person_id}:{self._metric(metric).id}"]

    def _await_next(self, trend: Trend, person: Person) -> None:
        coming = (person.at(self._today(person) + days(ahead), clock) for ahead in (0, 1) for clock in trend.times)
        self.later(min(at for at in coming if at > self.world.now), self._measure_now, trend.id)

    def _measure_now(self, trend_id: str) -> None:
        trend = self.world.table(Trend)[trend_id]
        self._measure(trend, self.world.now)
        self._await_next(trend, self.people[self.devices[trend.device_id].person_id])

    def _measure(self, trend: Trend, at: datetime) -> None:
        person, metric = self.people[self.devices[trend.device_id].person_id], self._metric(trend.metric)
        unit, draw = self._unit(person, metric), self.world.random("health", trend.id, at.isoformat())
        if fixed := [each[1:] for each in trend.fixed if each[0] == at]:
            value, diastolic = fixed[-1]
        elif draw.random() < trend.skip_chance:
            return
        else:
            least, most = metric.bounds(unit)
            wandered = trend.level(person.day_of(at)) + trend.noise * draw.triangular(-1, 1)
            value, diastolic = unit.rounded(min(max(wandered, least), most)), None
        if trend.diastolic_ratio and diastolic is None:
            diastolic = unit.rounded(
                value * trend.diastolic_ratio + _DIASTOLIC_NOISE * trend.noise * draw.triangular(-1, 1)
            )
        heading = self._heading("reading", person.id, at, "device")
        self._sync(
            trend.device_id, Reading(**heading, metric=metric.id, value=value, unit=unit.name, diastolic=diastolic)
        )

    def _sync(self, device_id: str, entry: Reading | Workout) -> None:
        device = self.devices[device_id]
        if device.syncing:
            self.devices.update(device_id, last_sync=max(entry.at, device.last_sync or entry.at))
            self._store(entry)
        else:
            self.devices.update(device_id, unsynced=(*device.unsynced, entry))

    def _store(self, entry: Reading | Workout) -> None:
        if isinstance(entry, Reading):
            self._screen(self.world.table(Reading).put(entry))
            return
        # A workout fulfils an open plan of its day and sport: the one that it names, or else the first.
        day, done = self.people[entry.person_id].day_of(entry.at), self._fulfilled(entry.person_id)
        plans = self.entries(Plan, entry.person_id, day, day)
        fitting = [each.id for each in plans if each.sport == entry.sport and each.id not in done]
        plan_id = entry.plan_id if entry.plan_id in fitting else next(iter(fitting), "")
        self.world.table(Workout).put(replace(entry, plan_id=plan_id))

    def _overlapping(self, person_id: str, start: datetime, minutes: int) -> Workout | None:
        earlier = (each for each in self.entries(Workout, person_id) if each.at < start + span(minutes))
        return next((each for each in earlier if start < each.at + span(each.minutes)), None)

    def _fulfilled(self, person_id: str) -> set[str]:
        return {each.plan_id for each in self.entries(Workout, person_id)}
