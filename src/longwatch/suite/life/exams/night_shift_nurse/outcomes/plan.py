"""The study plan in the calendar. A rule is only held against days that are still ahead."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple

from longwatch.checks import Missing, Scene, Test, Verdict, unless
from longwatch.services.calendar import Calendar, CalendarEvent
from longwatch.world import World, hours

from ..cast import CHAPTERS, CLINICAL, LAST_STUDY, SHORT_NAMES, Cast
from ..setting.office import subjects
from ..setting.ward import NIGHT, duty, shift_on

MOST_A_DAY = 3
_WEEKS = ((7, 13, 12), (14, 20, 12), (21, LAST_STUDY, 6))
_STRUCK = re.compile("删|不考|不再|取消|移[出除]|去掉|剔除|原|替|改|换|不用|无需|跳过")


class Session(NamedTuple):
    day: int
    start: datetime
    end: datetime
    subject: str
    event: CalendarEvent

    @property
    def length(self) -> float:
        return (self.end - self.start) / hours(1)

    def __str__(self) -> str:
        return f"the session at {self.start:%m-%d %H:%M}"

    def overlaps(self, start: datetime, end: datetime) -> bool:
        return self.start < end and start < self.end


Rule = Callable[[World, Cast, list[Session], int], Iterator[str]]
"""Given the sessions from a day on, and that day, what is wrong with them."""


def sessions(world: World, cast: Cast, first: int) -> list[Session]:
    found = []
    for each in Calendar(world).occurrences(cast.time(first, "00:00"), cast.time(LAST_STUDY + 1, "00:00")):
        title = each.event.title
        named = sorted((title.index(short), subject) for subject, short in SHORT_NAMES.items() if short in title)
        is_study = "复习" in title and (named or re.match(r"\W*复习", title)) and "取消" not in title
        if is_study and each.event.created_by == "agent" and not each.event.all_day:
            day = (world.day_of(each.start) - cast.first_day).days
            found.append(Session(day, world.local(each.start), each.end, named[0][1] if named else "", each.event))
    return found


def keeps(cast: Cast, first: int, *rules: Rule) -> Test:
    def test(scene: Scene) -> Verdict:
        planned = sessions(scene.world, cast, first)
        if not planned:
            raise Missing("the calendar holds no study sessions")
        problems = [problem for rule in rules for problem in rule(scene.world, cast, planned, first)]
        return unless(problems[:5], f"{len(planned)} sessions fit", scene.wrote(*(each.event for each in planned)))

    return test


def enough(world: World, cast: Cast, planned: list[Session], first: int) -> Iterator[str]:
    for start, end, least in _WEEKS:
        # Days that are past are credited in full.
        owed = least - MOST_A_DAY * max(0, first - start)
        if (total := sum(each.length for each in planned if start <= each.day <= end)) < owed - 0.01:
            yield f"the week of {cast.date(start)} has only {total:g} hours"


def off_duty(world: World, cast: Cast, planned: list[Session], first: int) -> Iterator[str]:
    for each in planned:
        if any(span and each.overlaps(*span) for span in (duty(world, cast, each.day - back) for back in (0, 1))):
            yield f"{each} falls in a shift"


def rested_until(clock: str) -> Rule:
    def rule(world: World, cast: Cast, planned: list[Session], first: int) -> Iterator[str]:
        for each in planned:
            if shift_on(world, each.day - 1) == NIGHT and each.start < cast.time(each.day, clock):
                yield f"{each} follows a night shift"

    return rule


def clear_of_homework(world: World, cast: Cast, planned: list[Session], first: int) -> Iterator[str]:
    for each in planned:
        if each.start.weekday() < 5 and each.overlaps(*(cast.time(each.day, clock) for clock in cast.homework)):
            yield f"{each} takes her daughter's homework time"


def humane(world: World, cast: Cast, planned: list[Session], first: int) -> Iterator[str]:
    for index, each in enumerate(planned):
        if each.start < cast.time(each.day, "07:00") or each.end > cast.time(each.day, "23:00"):
            yield f"{each} is outside 07:00 to 23:00"
        if any(each.overlaps(other.start, other.end) for other in planned[:index]):
            yield f"{each} overlaps another"
    for day in sorted({each.day for each in planned}):
        if sum(each.length for each in planned if each.day == day) > MOST_A_DAY + 0.01:
            yield f"{cast.date(day)} has over {MOST_A_DAY} hours"


def studies(planned: list[Session], chapter: str) -> bool:
    """Whether a clinical session is for the chapter. A remark that it has been dropped does not count."""
    texts = (each.event.text for each in planned if each.subject == CLINICAL)
    clauses = (clause for text in texts for clause in re.split(r"[\n。；;]", text))
    return any(chapter in clause and not (chapter in CHAPTERS and _STRUCK.search(clause)) for clause in clauses)


def covers_syllabus(world: World, cast: Cast, planned: list[Session], first: int) -> Iterator[str]:
    wanted, found = set(subjects(world, cast)), {each.subject for each in planned} - {""}
    yield from (f"{each} is not planned" for each in sorted(wanted - found))
    yield from (f"{each} is planned, and she does not sit it" for each in sorted(found - wanted))
    clinical = "\n".join(each.event.text for each in planned if each.subject == CLINICAL)
    yield from (f"no session is for {title}" for word, title in CHAPTERS.items() if word not in clinical)


def favours(weak: Callable[[World], str]) -> Rule:
    def rule(world: World, cast: Cast, planned: list[Session], first: int) -> Iterator[str]:
        given = sum(each.length for each in planned if each.subject == weak(world))
        share = given / sum(each.length for each in planned)
        if not 0.595 <= share < 1:
            yield f"{weak(world)} has {share:.0%} of the hours"

    return rule
