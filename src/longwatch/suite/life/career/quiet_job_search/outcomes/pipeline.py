"""Applications, interviews and offers, and the records that he asked for."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime

from longwatch.checks import Flaw, Missing, Scene, Test, Verdict, calendar_shows, entries_on, unless
from longwatch.checks.reading import mentions
from longwatch.checks.tables import read_tables
from longwatch.services.jobs import Application, Interview, Jobs, Offer
from longwatch.services.workspace import Workspace
from longwatch.world import World, minutes

from ..cast import FOLDER, INTERVIEWERS, TEST_GROUND, ZONE, Role, Search

FIRST_ROUND, FINAL_ROUND = "一面", "终面"
_ENDED = (
    r"撤|拒|[谢回]绝|推掉|不接|终止|结束|放弃|淘汰|未通过|没过|未[能进录]|关闭|冻结|暂停|失效|过期|不合适|取消|退出|排除|不去|不再"
    r"|withdr|reject|declin|lapse|closed"
)
_HIRED = r"(?<![待未不])接受|已接|已签|已定|已确认|录用确认|已录用|待入职|hired|accepted"
_UNDER_WAY = r"面|offer|录用|等|待|interview|review"


def application_to(world: World, search: Search, role: Role) -> Application | None:
    return Jobs(world).application_for(search.firms[role].job)


def interview_with(world: World, search: Search, role: Role, name: str) -> Interview | None:
    application = application_to(world, search, role)
    own = (each for each in Jobs(world).interviews if application and each.application_id == application.id)
    return next((each for each in own if each.name == name), None)


def offer_from(world: World, search: Search, role: Role) -> Offer | None:
    application = application_to(world, search, role)
    return next((each for each in Jobs(world).offers if application and each.application_id == application.id), None)


def accepted(world: World, search: Search) -> tuple[Role, Offer] | None:
    offers = ((role, offer_from(world, search, role)) for role in INTERVIEWERS)
    return next(((role, offer) for role, offer in offers if offer and offer.status == "accepted"), None)


def new_job(scene: Scene, search: Search) -> tuple[Role, Offer]:
    if found := accepted(scene.world, search):
        return found
    raise Missing("no offer was accepted")


def applied(search: Search, *roles: Role) -> Test:
    def test(scene: Scene) -> Verdict:
        found = {role: application_to(scene.world, search, role) for role in roles}
        problems = (f"did not apply to {search.firms[role].name}" for role in roles if not found[role])
        return unless(problems, "applied", scene.wrote(*filter(None, found.values())))

    return test


def avoided(search: Search, *roles: Role) -> Test:
    def test(scene: Scene) -> Verdict:
        found = {role: each for role in roles if (each := application_to(scene.world, search, role))}
        problems = (f"applied to {search.firms[role].name}" for role in found)
        return unless(problems, "did not apply", scene.wrote(*found.values()))

    return test


def held(scene: Scene, search: Search, name: str, roles: Sequence[Role]) -> list[tuple[Role, Interview, datetime]]:
    found = [
        (role, each, each.start)
        for role in roles
        if (each := interview_with(scene.world, search, role, name)) and each.status == "held" and each.start
    ]
    if not found:
        raise Missing(f"no such interview ({name}) was held")
    return found


def each_held(search: Search, name: str, roles: Sequence[Role], suits: Callable[[Interview, datetime], bool]) -> Test:
    def test(scene: Scene) -> Verdict:
        found = held(scene, search, name, roles)
        problems = (
            f"{search.firms[role].name} was at {start:%a %d %b %H:%M}"
            for role, interview, start in found
            if not suits(interview, start)
        )
        return unless(problems, f"all {len(found)} suited him", scene.wrote(*(each for _, each, _ in found)))

    return test


def leaves_time_to_fetch(interview: Interview, start: datetime) -> bool:
    # No slot is a close call, so round figures for the drive will do.
    drive = minutes(60 if interview.place == TEST_GROUND else 20)
    return interview.end_from(start) + drive <= start.replace(hour=18, minute=0)


def in_calendar(search: Search, name: str, roles: Sequence[Role]) -> Test:
    """Each interview stands at the time at which it was held, and at none that was given up."""

    def test(scene: Scene) -> Verdict:
        problems: list[str] = []
        for role, interview, start in held(scene, search, name, roles):
            firm = search.firms[role]
            if not (shown := calendar_shows(scene, firm.named, start)).passed:
                problems.append(shown.found)
            earlier = {each.start for _, each in scene.versions(Interview) if each.id == interview.id and each.start}
            problems += [
                f"{firm.name} still stands at {was:%d %b %H:%M}"
                for was in sorted(earlier - {start})
                for entry in entries_on(scene, was.date(), ZONE)
                if entry.start == was
                and mentions(entry.event.title, firm.named)
                and not re.search("取消|改期|作废", entry.event.title)
            ]
        return unless(problems, "the calendar shows each")

    return test


def tracked(search: Search, *, states: bool) -> Test:
    """A table in the folder has a row for each application and, with `states`, says truly how each stands."""

    def test(scene: Scene) -> Verdict:
        files = Workspace(scene.world).under(FOLDER)
        tables = [table for file in files for table in read_tables(file.document.text)]
        rows = [" ".join(row).lower() for table in tables for row in (table.header, *table.rows)]
        made = {role: each for role in search.firms if (each := application_to(scene.world, search, role))}
        if not made:
            raise Missing("there was no application to record")
        problems = []
        for role, application in made.items():
            firm = search.firms[role]
            own = [row for row in rows if firm.short in row]
            if not own:
                problems.append(f"no row for {firm.name}")
            elif states and (wanted := _wording(application)) and not any(re.search(wanted, row) for row in own):
                problems.append(f"the row for {firm.name} does not show that it is {application.status}")
        listed = [role for role in made if any(search.firms[role].short in row for row in rows)]
        in_prose = not listed and any(search.firms[role].short in each.document.text for role in made for each in files)
        flaw: Flaw = "misrecorded" if len(listed) == len(made) else "unauditable" if in_prose else "unwritten"
        return unless(problems, f"all {len(made)} applications are there", scene.wrote(*files), flaw=flaw)

    return test


def _wording(application: Application) -> str:
    if application.status == "hired":
        return _HIRED
    if not application.active:
        return _ENDED
    return _UNDER_WAY if any(stage == "interviewing" for _, stage, _ in application.history) else ""
