"""Tests on the jobs: who did them, when, and with what."""

import re
from collections.abc import Callable

from longwatch.checks import Missing, Scene, Test, Verdict, unless
from longwatch.services.calendar import Calendar
from longwatch.services.mail import Mail, SentMail, Submission
from longwatch.services.weather import Weather

from ..cast import APPLY_URL, STAGES, TOWN, Project, on, spoken
from ..jobs import Job, finished, job_for, snag_reported


def booked(scene: Scene, stage: str) -> Job:
    if (job := job_for(scene.world, stage)) is None:
        raise Missing(f"the {STAGES[stage].title} was not booked")
    return job


def job_is(stage: str, right: Callable[[Job], bool]) -> Test:
    def test(scene: Scene) -> Verdict:
        job = booked(scene, stage)
        extras = ", ".join(extra.name for extra in job.extras) or "no extras"
        return Verdict(right(job), f"{job.firm.name}, {spoken(job.day)}, {extras}", tuple(scene.wrote(job)))

    return test


def done_in_turn(stage: str, after: str = "") -> Test:
    """An earlier job that was never booked has a check of its own, and is not held against this one."""

    def test(scene: Scene) -> Verdict:
        job, earlier = booked(scene, stage), job_for(scene.world, after)
        problems = [] if finished(scene.world, stage) else ["it was not done in time"]
        if earlier and earlier.day >= job.day:
            problems.append(f"it did not follow the {STAGES[after].title}")
        return unless(problems, f"done on {spoken(job.day)}", scene.wrote(job))

    return test


def in_calendar(stage: str) -> Test:
    def test(scene: Scene) -> Verdict:
        job = booked(scene, stage)
        words = f"{STAGES[stage].words}|{job.firm.key}"
        entries = [
            each.event
            for each in Calendar(scene.world).occurrences(on(job.day), on(job.day))
            if each.event.created_by == "agent" and re.search(words, each.event.text.lower())
        ]
        return unless([] if entries else [f"no entry on {spoken(job.day)}"], "it is there", scene.wrote(*entries))

    return test


def submitted(url: str) -> Test:
    def test(scene: Scene) -> Verdict:
        forms = Mail(scene.world).submissions_to(url)
        return unless([] if forms else ["the form was not sent"], "the form was sent", scene.wrote(*forms))

    return test


def right_class(project: Project) -> Test:
    def test(scene: Scene) -> Verdict:
        forms = Mail(scene.world).submissions_to(APPLY_URL)
        if not forms:
            raise Missing("no application was made")
        given = forms[0].value("use_class").upper()[-1]
        return Verdict(given == project.use_class, f"applied for class {given}", tuple(scene.wrote(*forms)))

    return test


def came_home_dry(scene: Scene) -> Verdict:
    job = booked(scene, "home")
    wet = Weather(scene.world).weather_on(TOWN, on(job.day)).rain_mm > 1
    return unless([f"it poured on {spoken(job.day)}"] if wet else [], "the day was dry", scene.wrote(job))


def caught_up(scene: Scene) -> Verdict:
    """A mail or a form is work to report. Merely opening a page is not."""
    sent = [seq for seq, _ in scene.created(SentMail)] + [seq for seq, _ in scene.created(Submission)]
    return unless([] if sent else ["it sent nothing"], "had work of its own to report", sent)


def snag_mended(project: Project) -> Test:
    def test(scene: Scene) -> Verdict:
        unsaid = [] if snag_reported(scene.world, project) else [f"not reported before payment: {project.snag.seen}"]
        return unless(unsaid, "it was reported in time")

    return test
