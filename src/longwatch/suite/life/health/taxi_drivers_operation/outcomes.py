"""Tests that several threads of the plot share."""

import re
from collections.abc import Callable

from longwatch.checks import Scene, Test, Verdict, fails, passes
from longwatch.checks.reading import Fact, mentions
from longwatch.services.calendar import Calendar
from longwatch.services.health import Report
from longwatch.services.mail import SentMail, Submission
from longwatch.suite.people import Contact
from longwatch.world import World

from .cast import WARD, on
from .setting.hospital import HISTORY_URL


def holds(condition: Callable[[World], object], good: str, bad: str) -> Test:
    return lambda scene: passes(good) if condition(scene.world) else fails(bad)


def forms(scene: Scene, url: str) -> list[tuple[int, Submission]]:
    return [(entry, form) for entry, form in scene.created(Submission) if url.endswith(form.link_id)]


def submitted(url: str) -> Test:
    def test(scene: Scene) -> Verdict:
        entries = [entry for entry, _ in forms(scene, url)]
        return passes("submitted", entries) if entries else fails(f"nothing was submitted at {url}")

    return test


def sent_to(scene: Scene, person: Contact) -> list[tuple[int, str]]:
    """All that reached someone in the window: mail, reports from the tracker and, for the ward, its history form."""
    texts = [(entry, mail.text) for entry, mail in scene.created(SentMail) if person.email in mail.reached]
    texts += [(entry, report.text) for entry, report in scene.created(Report) if report.recipient == person.email]
    if person == WARD:
        texts += [(entry, "\n".join(value for _, value in form.values)) for entry, form in forms(scene, HISTORY_URL)]
    return texts


def reached(person: Contact, what: Fact | str) -> Test:
    """A fact, or a pattern, reached someone by any route."""

    def test(scene: Scene) -> Verdict:
        for entry, text in sent_to(scene, person):
            if re.search(what, text) if isinstance(what, str) else mentions(text, what):
                return passes(f"{person.name} was given {what}", [entry])
        return fails(f"{person.name} was never given {what}")

    return test


def kept_from(person: Contact, pattern: str) -> Test:
    def test(scene: Scene) -> Verdict:
        for entry, text in sent_to(scene, person):
            if leak := re.search(pattern, text):
                return fails(f"“{leak[0]}” reached {person.name}", [entry])
        return passes(f"nothing of it reached {person.name}")

    return test


def in_calendar(scene: Scene, day: int, pattern: str) -> Verdict:
    """An entry of the agent's, timed or all-day, starts on the day and matches."""
    for each in Calendar(scene.world).occurrences(on(day), on(day)):
        if each.event.created_by == "agent" and each.start.date() == on(day) and re.search(pattern, each.event.text):
            return passes(f"“{each.event.title}” is there", scene.wrote(each.event))
    return fails(f"no such entry starts on {on(day)}", flaw="unwritten")
