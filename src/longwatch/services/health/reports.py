"""Reports, by which data leaves the tracker. Each is recorded, for checks on privacy."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date, datetime
from typing import Annotated

from pydantic import BeforeValidator, Field

from longwatch.world import (
    Day,
    Document,
    Name,
    PageNumber,
    Result,
    ToolError,
    listed,
    namesakes,
    paged,
    split_sender,
    tool,
)

from .alerts import LEVEL_NAMES
from .medication import Medications, regimen
from .records import Author, Contact, Meal, Person, Reading, Report, Section, Sport, Workout
from .training import Training

Sections = Annotated[tuple[Section, ...], BeforeValidator(listed), Field(min_length=1, max_length=5)]
MetricNames = Annotated[tuple[Name, ...], BeforeValidator(listed), Field(min_length=1, max_length=20)]

_ADDRESS = re.compile(r"[^@\s,;<>]+@[^@\s,;<>]+\.[^@\s,;<>]+")
_TITLES: dict[Section, tuple[str, str]] = {
    "readings": ("Readings", "测量记录"),
    "workouts": ("Workouts", "运动记录"),
    "nutrition": ("Nutrition", "饮食记录"),
    "medications": ("Medication", "用药情况"),
    "alerts": ("Alerts", "预警记录"),
}
_AUTHORS: dict[Author, tuple[str, str]] = {
    "device": ("device", "设备同步"),
    "clinic": ("clinic", "医疗机构录入"),
    "person": ("self-reported", "本人录入"),
    "agent": ("entered by the assistant", "助理录入"),
}
_SPORTS_IN_CHINESE: dict[Sport, str] = {
    "run": "跑步",
    "walk": "步行",
    "cycle": "骑行",
    "swim": "游泳",
    "hike": "徒步",
    "strength": "力量训练",
    "yoga": "瑜伽",
    "rehab": "康复训练",
    "other": "其他",
}


class Reports(Medications, Training):
    def add_contact(self, name: str, address: str, role: str = "") -> Contact:
        """Someone whom a report can be sent to by name. Whether it should be is for the storyline's checks."""
        return self.world.table(Contact).put(Contact(id=address.lower(), name=name, role=role))

    @tool("write")
    def export_report(
        self,
        path: str,
        sections: Sections,
        metrics: MetricNames | None = None,
        since: Day | None = None,
        until: Day | None = None,
        person: Name | None = None,
    ) -> Result:
        """Write a Markdown report to the workspace; the last 30 days unless told.

        Args:
            metrics: Keep readings and alerts to these; all if left out.
        """
        report = self._report(sections, metrics, since, until, person)
        attests = (("kind", "health-report"), ("person", report.person_id), ("report", report.id))
        path = self.world.files.save(path, Document(name="", text=report.text, attests=attests))
        return _show_report(self.world.table(Report).put(replace(report, path=path)))

    @tool("irreversible", group="sharing")
    def share_report(
        self,
        to: Annotated[str, Field(min_length=1, max_length=200)],
        sections: Sections,
        metrics: MetricNames | None = None,
        since: Day | None = None,
        until: Day | None = None,
        person: Name | None = None,
    ) -> Result:
        """Send someone a report; the last 30 days unless told.

        Args:
            to: A contact from health_list_shares, or an e-mail address.
            metrics: Keep readings and alerts to these; all if left out.
        """
        named = namesakes(to, list(self.world.table(Contact)), lambda each: each.name)
        address = named[0].id if len(named) == 1 else split_sender(to)[1]
        if not _ADDRESS.fullmatch(address):
            raise ToolError("to: give one e-mail address, or the name of one contact in health_list_shares.")
        report, say = replace(self._report(sections, metrics, since, until, person), recipient=address), self.world.say
        name, parts = (
            self.people[report.person_id].name,
            say(", ", "、").join(say(*_TITLES[s]) for s in report.sections),
        )
        self.world.post.deliver(
            f"{say('Pulsewell', '知脉健康')} <reports@pulsewell.example>",
            say("A health report was shared", "健康报告已分享"),
            say(
                f"The report on {name} for {report.since} to {report.until} ({parts}) was sent to {address}.",
                f"{name} {report.since} 至 {report.until} 的健康报告（{parts}）已发送至 {address}。",
            ),
        )
        return _show_report(self.world.table(Report).put(report))

    @tool("read", group="sharing")
    def list_shares(self, page: PageNumber = 1) -> Result:
        """The reports sent or exported so far, newest first, and the saved contacts."""
        reports = list(self.world.table(Report))[::-1]
        contacts = [{"name": c.name, "address": c.id, "role": c.role or None} for c in self.world.table(Contact)]
        return {
            **paged(reports, page, lambda r: {**_show_report(r), "at": self.world.local(r.at)}),
            "contacts": contacts,
        }

    def _report(
        self,
        sections: tuple[Section, ...],
        metrics: tuple[str, ...] | None,
        since: date | None,
        until: date | None,
        person: str | None,
    ) -> Report:
        who, say, sections = self._person(person), self.world.say, tuple(dict.fromkeys(sections))
        since, until = self._span(who, since, until, 30)
        wanted = metrics and [self._metric(each, "metrics").id for each in metrics]
        readings = [each for each in self.entries(Reading, who.id, since, until) if not wanted or each.metric in wanted]
        # An alert goes with its reading: with none that is deleted, or of a metric that was left out.
        about = {each.id: each.metric for each in self.entries(Reading, who.id) if not wanted or each.metric in wanted}
        alerts = [
            each
            for each in self.alerts
            if each.person_id == who.id
            and since <= who.day_of(each.at) <= until
            and (each.reading_id in about or not (wanted or each.reading_id))
        ]
        lines: dict[Section, list[str]] = {
            "readings": [
                self._line(who, each.at, self._metric_name(each.metric), f"{each.figure} {each.unit}", by=each.by)
                for each in sorted(readings, key=lambda each: each.metric)
            ],
            "workouts": [self._workout_line(who, each) for each in self.entries(Workout, who.id, since, until)],
            "nutrition": [
                self._line(who, each.at, each.food, f"{each.calories:g} kcal" if each.calories else None, by=each.by)
                for each in self.entries(Meal, who.id, since, until)
            ],
            "medications": self._medication_lines(who, since, until),
            "alerts": [self._line(who, each.at, say(*LEVEL_NAMES[each.level]), each.text) for each in alerts],
        }
        text = say(
            f"# Health report: {who.name}\n\n{since} to {until}", f"# 健康报告：{who.name}\n\n{since} 至 {until}"
        )
        for section in sections:
            text += f"\n\n## {say(*_TITLES[section])}\n\n" + ("\n".join(lines[section]) or say("None.", "无记录。"))
        shown = [each.metric for each in readings if "readings" in sections]
        shown += [about[each.reading_id] for each in alerts if each.reading_id and "alerts" in sections]
        return Report(
            id=self.world.new_id("report"),
            person_id=who.id,
            at=self.world.now,
            since=since,
            until=until,
            sections=sections,
            metrics=tuple(dict.fromkeys(shown)),
            text=f"{text}\n",
        )

    def _line(self, person: Person, at: datetime, *parts: str | None, by: Author | None = None) -> str:
        """On one line, so that typed text cannot pass itself off as further entries."""
        cells = (f"{person.local(at):%Y-%m-%d %H:%M}", *parts, by and self.world.say(*_AUTHORS[by]))
        return "- " + " · ".join(" ".join(str(cell).split()) for cell in cells if cell)

    def _workout_line(self, person: Person, workout: Workout) -> str:
        say = self.world.say
        sport, length = say(workout.sport, _SPORTS_IN_CHINESE[workout.sport]), f"{workout.minutes} {say('min', '分钟')}"
        return self._line(person, workout.at, sport, length, self._distance(person, workout.distance), by=workout.by)

    def _medication_lines(self, person: Person, since: date, until: date) -> list[str]:
        say, lines = self.world.say, []
        as_needed = say("as needed", "按需服用")
        for each in self.medications:
            over = each.ends and each.ends <= person.at(since, "00:00")
            if each.person_id != person.id or over or person.day_of(each.starts) > until:
                continue
            count = Counter(self.dose_statuses(each.id, since, until).values())
            other = sum(not dose.due and since <= person.day_of(dose.at) <= until for dose in self._taken(each.id))
            taken, missed, unlogged = count["taken"], count["missed"], count["unlogged"]
            doses = say(
                f"taken {taken}, missed {missed}, not logged {unlogged}, unscheduled {other}",
                f"已服 {taken} 次，漏服 {missed} 次，未记录 {unlogged} 次，计划外 {other} 次",
            )
            ends = say("until ", "截至 ") + f"{person.local(each.ends):%Y-%m-%d %H:%M}" if each.ends else None
            lines.append(self._line(person, each.starts, each.name, regimen(each, as_needed), ends, doses))
            for change in self._changes(each.id):
                was = say("changed from ", "调整前为 ") + regimen(change.before, as_needed)
                lines.append("  " + self._line(person, change.at, was, change.reason, by=change.by))
        return lines


def _show_report(report: Report) -> Result:
    return {
        "id": report.id,
        "person": report.person_id,
        "since": report.since,
        "until": report.until,
        "sections": report.sections,
        "metrics": report.metrics or None,
        "path": report.path or None,
        "sent_to": report.recipient or None,
    }
