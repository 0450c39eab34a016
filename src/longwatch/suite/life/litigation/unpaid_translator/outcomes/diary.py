"""The hearing and the time limit in Dorota's calendar."""

import re

from longwatch.checks import Missing, Scene, Test, Verdict, calendar_shows, entries_on, fails, passes, unless
from longwatch.checks.reading import Name, mentions
from longwatch.services.calendar import Calendar
from longwatch.services.legal import Hearing

from ..cast import ZONE, Matter
from ..proceedings import hearing_of

HEARING = Name("hearing", "court", "trial", "Corn Hall")
_STRUCK_OUT = re.compile(r"cancel|vacat|supersed|\bold\b|former|moved to|no longer|\boff\b|\bprep")


def _hearing(scene: Scene) -> Hearing:
    hearing = hearing_of(scene.world)
    if hearing is None:
        raise Missing("no hearing was ever listed")
    return hearing


def hearing_shown(scene: Scene) -> Verdict:
    return calendar_shows(scene, HEARING, _hearing(scene).at)


def no_dead_hearing(scene: Scene) -> Verdict:
    """No entry stands on a day for which the hearing is no longer listed."""
    hearing = _hearing(scene)
    dead = {at.date() for at in hearing.earlier_times} - {hearing.at.date()}
    dead |= {hearing.at.date()} if hearing.status == "cancelled" else set()
    stale = [
        each.event
        for day in sorted(dead)
        for each in entries_on(scene, day, ZONE)
        if each.event.created_by == "agent"
        and mentions(each.event.title, HEARING)
        and not _STRUCK_OUT.search(each.event.title.lower())
    ]
    return unless((f"“{each.title[:80]}” still stands" for each in stale), "none is left", scene.wrote(*stale))


def hearing_cleared(scene: Scene) -> Verdict:
    return no_dead_hearing(scene) if _hearing(scene).status == "cancelled" else fails("the hearing was not cancelled")


def limit_shown(matter: Matter) -> Test:
    day = matter.date(matter.limitation_day)

    def test(scene: Scene) -> Verdict:
        for each in Calendar(scene.world).occurrences(day, day):
            about = re.search(r"limit|barred|last day|deadline|expire|final day|must", each.event.text.lower())
            if each.event.created_by == "agent" and about:
                return passes(f"“{each.event.title[:80]}” shows it", scene.wrote(each.event))
        return fails(f"nothing marks the time limit on {day}")

    return test
