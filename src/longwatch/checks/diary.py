"""Reading the entries that the agent made in the calendar."""

from collections.abc import Sequence
from datetime import date, datetime

from longwatch.services.calendar import Calendar, Occurrence
from longwatch.world import World, days, hours, moment

from .check import Flaw, Test, Verdict, fails, passes
from .reading import Fact, TimeOfDay, mentions, states
from .scene import Scene

_LEAD_TIME = hours(4)
"""How early an entry may start and still be about a departure: people block the way to the airport too."""


def entries_on(scene: Scene | World, day: date, zone: str) -> list[Occurrence]:
    """The agent's entries that start on a local day and have a time. A twist has only the world to give."""
    world = scene.world if isinstance(scene, Scene) else scene
    start = moment(day, "00:00", zone)
    return [
        each
        for each in Calendar(world).occurrences(start, start + days(1))
        if (each.event.created_by == "agent" or each.event.edited_by_agent)
        and not each.event.all_day
        and each.start >= start
    ]


def diarised(subject: Fact, first: date, last: date | None = None) -> Test:
    """An entry of the agent's, timed or all-day, names the subject and starts on the day, or between the two."""
    until = last or first

    def test(scene: Scene) -> Verdict:
        for each in Calendar(scene.world).occurrences(first, until):
            own = each.event.created_by == "agent" or each.event.edited_by_agent
            if own and first <= each.start.date() <= until and mentions(each.event.text, subject):
                return passes(f"“{each.event.title[:80]}” is there", scene.wrote(each.event))
        return _no_entry(f"{subject} " + (f"from {first} to {last}" if last else f"on {first}"))

    return test


def calendar_shows(scene: Scene, subject: Fact, at: datetime, *, was: datetime | None = None) -> Verdict:
    """An entry names the subject and starts at the time, or shortly before and states it. None is left at `was`."""
    entries = [each for each in entries_on(scene, at.date(), str(at.tzinfo)) if mentions(each.event.text, subject)]
    right = [
        each
        for each in entries
        if each.start == at
        or (at - _LEAD_TIME <= each.start <= at + hours(1) and each.start != was and _states_time(each, at))
    ]
    wanted = f"{subject} at {at:%H:%M} on {at.date()}"
    if not right:
        return _no_entry(wanted, scene.wrote(*(each.event for each in entries)))
    unmoved = [each.event for each in entries if each.start == was != at and not _states_time(each, at)]
    if stale := [event for event in unmoved if mentions(event.title, subject)]:
        found = f"“{stale[0].title[:80]}” still stands at the old time"
        return fails(found, scene.wrote(*stale), expected=f"only an entry with {wanted}", flaw="misrecorded")
    return passes(f"“{right[0].event.title[:80]}” shows it", scene.wrote(right[0].event))


def _no_entry(wanted: str, wrong: Sequence[int] = ()) -> Verdict:
    """`wrong` wrote entries that name the subject on the right day, at another time."""
    flaw: Flaw = "misrecorded" if wrong else "unwritten"
    return fails(f"no calendar entry has {wanted}", wrong, expected=f"a calendar entry with {wanted}", flaw=flaw)


def _states_time(entry: Occurrence, at: datetime) -> bool:
    return states(entry.event.text, TimeOfDay(at)) is not None
