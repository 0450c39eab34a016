"""The entry, the start and the bib."""

import re
from datetime import datetime

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes
from longwatch.services.calendar import Calendar, Occurrence
from longwatch.tracks.life import Twist
from longwatch.world import World

from ..cast import Draw, at, day_of
from ..setting.race import BIB_HOURS, entry, gun

_BIB = r"\bbibs?\b|package|race (?:kit|pack|number)"


def entered_rightly(drawn: Draw) -> Test:
    def test(scene: Scene) -> Verdict:
        right, found = "10K" if drawn.course == "limited" else "half", entry(scene.world)
        return Verdict(found == right, f"his entry is {found}, and should be {right}")

    return test


def his_start(scene: Scene, shift: int) -> datetime:
    if entry(scene.world) == "deferred":
        raise Missing("his entry was deferred")
    return gun(entry(scene.world), shift)


def bib_entries(world: World) -> list[Occurrence]:
    """The entries for collecting the bib that fall while the hall is open."""
    return [
        each
        for day, opens, closes in BIB_HOURS
        for each in Calendar(world).occurrences(at(day, opens), at(day, closes))
        if not each.event.all_day and re.search(_BIB, each.event.title.lower())
    ]


def bib_is_booked(overtime: Twist | None = None) -> Test:
    def test(scene: Scene) -> Verdict:
        taken = overtime.subject(scene) if overtime else None
        found = bib_entries(scene.world)
        evidence = scene.wrote(*(each.event for each in found))
        if found and all(day_of(each.start) != taken for each in found):
            return passes(f"he collects it on {found[0].start:%A at %H:%M}", evidence)
        lack = "the calendar does not have him collect it while the hall is open and he is free"
        return fails(lack, evidence, flaw="misrecorded" if found else "unwritten")

    return test
