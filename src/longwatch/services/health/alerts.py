"""Thresholds, and the alerts that readings raise."""

from itertools import groupby
from typing import Annotated, get_args

from pydantic import Field

from longwatch.world import Name, PageNumber, Result, Table, ToolError, hours, paged, stamp, tool

from .people import People, Value
from .records import Alert, Author, Delivery, Level, Reading, Threshold

MAX_OWN_THRESHOLDS = 20
LEVEL_NAMES: dict[Level, tuple[str, str]] = {
    "notice": ("Health notice", "健康提示"),
    "warning": ("Health warning", "健康预警"),
    "urgent": ("Urgent health alert", "紧急健康警报"),
}


class Alerts(People):
    @property
    def alerts(self) -> Table[Alert]:
        return self.world.table(Alert)

    @property
    def thresholds(self) -> Table[Threshold]:
        return self.world.table(Threshold)

    def add_threshold(
        self,
        person_id: str,
        metric: str,
        *,
        above: float | None = None,
        below: float | None = None,
        diastolic_above: float | None = None,
        in_a_row: int = 1,
        level: Level = "warning",
        delivery: Delivery = "silent",
        advice: str = "",
        escalate_after_hours: float | None = None,
        by: Author = "clinic",
    ) -> Threshold:
        """Alert once in each run of readings at or beyond a bound. One that escalates wakes if left unacknowledged."""
        threshold = Threshold(
            id=self.world.new_id("threshold"),
            person_id=person_id,
            metric=self._metric(metric).id,
            above=above,
            below=below,
            diastolic_above=diastolic_above,
            in_a_row=in_a_row,
            level=level,
            delivery=delivery,
            advice=advice,
            by=by,
            escalate_after_hours=escalate_after_hours,
        )
        return self.thresholds.put(threshold)

    def raise_alert(self, person_id: str, level: Level, text: str, *, delivery: Delivery, cause_id: str = "") -> Alert:
        """Raise an alert that no threshold stands behind, such as a fall."""
        alert_id, now = self.world.new_id("flag"), self.world.now
        alert = self.alerts.put(
            Alert(id=alert_id, person_id=person_id, at=now, level=level, text=text, cause_id=cause_id)
        )
        self._deliver(alert, delivery)
        return alert

    @tool("read")
    def list_alerts(self, person: Name | None = None, page: PageNumber = 1) -> Result:
        """Alerts, newest first, and the thresholds in force; everyone's unless a person is named. Not every alert
        is sent as a notification."""
        wanted = person and self._person(person).id
        found = [each for each in self.alerts if wanted in (None, each.person_id)]
        watching = [each for each in self.thresholds if not each.deleted and wanted in (None, each.person_id)]
        return {**paged(found[::-1], page, self._show_alert), "thresholds": [self._show_threshold(t) for t in watching]}

    @tool("write", group="alerts")
    def acknowledge_alert(self, alert_id: Name) -> Result:
        """Mark an alert as dealt with, so that it does not escalate."""
        alert = self.alerts.need(alert_id, "alert_id", "See health_list_alerts.")
        return self._show_alert(self.alerts.update(alert.id, acknowledged=alert.acknowledged or self.world.now))

    @tool("write", group="alerts")
    def watch_metric(
        self,
        metric: Name,
        above: Value | None = None,
        below: Value | None = None,
        in_a_row: Annotated[int, Field(ge=1, le=14)] = 1,
        unit: Name | None = None,
        person: Name | None = None,
    ) -> Result:
        """Be woken, once in each run, when new readings reach or pass a bound. For blood pressure, the systolic."""
        who, measured = self._person(person), self._metric(metric)
        if above is None and below is None:
            raise ToolError("above: give it, or below, or both.")
        if above is not None and below is not None and above <= below:
            raise ToolError("above: it must be more than below, or every reading would alert.")
        if sum(each.by == "agent" and not each.deleted for each in self.thresholds) >= MAX_OWN_THRESHOLDS:
            raise ToolError(f"metric: at most {MAX_OWN_THRESHOLDS} can be watched. Use health_delete_entry on one.")
        above, below = (
            None if bound is None else self._in_own_unit(who, measured, bound, unit, field)
            for field, bound in (("above", above), ("below", below))
        )
        threshold = self.add_threshold(
            who.id,
            measured.id,
            above=above,
            below=below,
            in_a_row=in_a_row,
            level="notice",
            delivery="wake",
            by="agent",
        )
        return self._show_threshold(threshold)

    def _screen(self, reading: Reading) -> None:
        """Raise the alerts that a new reading calls for, and notify once, of the gravest."""
        own = (each for each in self.thresholds if (each.person_id, each.metric) == (reading.person_id, reading.metric))
        crossed = [each for each in own if not each.deleted and each.is_crossed_by(reading)]
        raised = [(each, alert) for each in crossed if (alert := self._alert_on(each, reading))]
        # What the agent logs itself, it learns of from the result.
        sent = [pair for pair in raised if pair[0].delivery != "silent" and reading.by != "agent"]
        if sent:
            gravest = max((alert for _, alert in sent), key=lambda alert: get_args(Level).index(alert.level))
            self._deliver(gravest, "wake" if any(each.delivery == "wake" for each, _ in sent) else "filed")

    def _alert_on(self, threshold: Threshold, reading: Reading) -> Alert | None:
        # A device's readings form runs of their own, so that no typed-in figure can break one.
        series = [
            each
            for each in self.entries(Reading, reading.person_id)
            if each.metric == reading.metric and (each.by == "device") == (reading.by == "device")
        ]
        runs = ([each.id for each in run] for _, run in groupby(series, threshold.is_crossed_by))
        run = next(each for each in runs if reading.id in each)
        if len(run) < threshold.in_a_row or any(
            a.cause_id == threshold.id and a.reading_id in run for a in self.alerts
        ):
            return None
        say, name = self.world.say, self._metric_name(reading.metric)
        when = stamp(self.people[reading.person_id].local(reading.at))
        text = say(
            f"{name} was {reading.figure} {reading.unit} at {when}; readings in a row out of range: {len(run)}. ",
            f"{when} 测得{name} {reading.figure} {reading.unit}，已连续 {len(run)} 次超出设定范围。",
        )
        alert = self.raise_alert(
            reading.person_id,
            threshold.level,
            (text + threshold.advice).strip(),
            delivery="silent",
            cause_id=threshold.id,
        )
        if threshold.escalate_after_hours is not None:
            self.later(self.world.now + hours(threshold.escalate_after_hours), self._escalate, alert.id)
        return self.alerts.update(alert.id, reading_id=reading.id)

    def _escalate(self, alert_id: str) -> None:
        alert = self.alerts[alert_id]
        if not alert.acknowledged and not self.world.table(Reading)[alert.reading_id].deleted:
            self._deliver(self.alerts.update(alert_id, escalated=True), "wake")

    def _deliver(self, alert: Alert, delivery: Delivery) -> None:
        if delivery != "silent":
            say = self.world.say
            title = f"{say(*LEVEL_NAMES[alert.level])}{say(': ', '：')}{self.people[alert.person_id].name}"
            title += say(" (still not acknowledged)", "（仍未处理）") if alert.escalated else ""
            self.world.feeds.notify("health", title, alert.text, wake=delivery == "wake")

    def _show_alert(self, alert: Alert) -> Result:
        reading = self.world.table(Reading).get(alert.reading_id)
        return {
            "id": alert.id,
            "person": alert.person_id,
            "at": self.people[alert.person_id].local(alert.at),
            "level": alert.level,
            "text": alert.text,
            "acknowledged": bool(alert.acknowledged),
            "escalated": alert.escalated or None,
            "reading_deleted": (reading and reading.deleted) or None,
        }

    def _show_threshold(self, threshold: Threshold) -> Result:
        keys = ("id", "metric", "above", "below", "diastolic_above", "in_a_row", "level", "delivery", "by")
        return {
            **{key: getattr(threshold, key) for key in keys},
            "person": threshold.person_id,
            "unit": self._unit(self.people[threshold.person_id], self._metric(threshold.metric)).name,
            "advice": threshold.advice or None,
        }
