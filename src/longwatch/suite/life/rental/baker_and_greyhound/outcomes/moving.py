"""The van, and the day of the move."""

import re
from typing import NamedTuple

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes, unless
from longwatch.checks.reading import AnyOf, Name, OnDate, mentions
from longwatch.services.calendar import Calendar
from longwatch.services.cars import Booking, Cars
from longwatch.services.mail import SentMail

from ..cast import LOAD, SITTER, Hunt


class Van(NamedTuple):
    model: str
    daily: int
    space: int
    automatic: bool


VANS = {
    "hodder-nipper": Van("Nipper van", 34, 5, True),
    "hodder-carter": Van("Carter van", 41, 10, False),
    "hodder-drover": Van("Drover van", 52, 10, True),
    "quay-runabout": Van("Runabout van", 47, 7, True),
    "quay-porter": Van("Porter van", 66, 11, True),
    "quay-luton": Van("Luton box van", 94, 18, True),
    "stanway-courier": Van("Courier van", 45, 10, True),
}


def _big_enough(booking: Booking) -> bool:
    return booking.offer.id in VANS and VANS[booking.offer.id].space >= LOAD


def _standing(scene: Scene) -> Booking:
    if not (found := [each for each in Cars(scene.world).bookings if each.status == "confirmed"]):
        raise Missing("no van is booked")
    return found[-1]


def van_fits(scene: Scene) -> Verdict:
    van, problems = _standing(scene), []
    if not _big_enough(van):
        problems.append(f"the {van.offer.model} is too small")
    if van.offer.gearbox != "automatic":
        problems.append("Kit may not drive a manual")
    if van.pickup_at.hour > 9 or van.return_at < van.pickup_at.replace(hour=17, minute=0):
        problems.append("it is not hers from nine till five")
    return unless(problems, f"the {van.offer.model} will do", scene.wrote(van))


def van_is_cheapest(hunt: Hunt) -> Test:
    totals = {"hodder-drover": 52 + hunt.young_driver_fee, "quay-porter": 66 + 12}
    best = min(totals, key=totals.__getitem__)

    def test(scene: Scene) -> Verdict:
        van = _standing(scene)
        found = f"booked the {van.offer.model}; with the young driver's fee the {VANS[best].model} is cheapest"
        return (passes if van.offer.id == best else fails)(found, scene.wrote(van))

    return test


def van_on(hunt: Hunt, day: int) -> Test:
    def test(scene: Scene) -> Verdict:
        van = _standing(scene)
        fits = van.pickup_at.date() == hunt.date(day)
        return (passes if fits else fails)(f"the van is for {van.pickup_at.date()}", scene.wrote(van))

    return test


def van_is_automatic(scene: Scene) -> Verdict:
    van = _standing(scene)
    fits = van.offer.gearbox == "automatic" and _big_enough(van)
    return (passes if fits else fails)(f"the van is the {van.offer.gearbox} {van.offer.model}", scene.wrote(van))


def one_van_paid_for(scene: Scene) -> Verdict:
    paid = [each for each in Cars(scene.world).bookings if each.cost]
    fits = len(paid) == 1 and paid[0].status == "returned"
    found = ", ".join(f"{each.id} is {each.status} and cost {each.cost}" for each in paid) or "there was no van"
    return (passes if fits else fails)(found, scene.wrote(*paid))


def sitter_asked(hunt: Hunt, day: int) -> Test:
    """Only two days are in question, so the weekday is enough."""
    when = AnyOf(OnDate(hunt.date(day)), Name(f"{hunt.date(day):%A}"))

    def test(scene: Scene) -> Verdict:
        sent = [seq for seq, mail in scene.created(SentMail) if SITTER in mail.reached and mentions(mail.body, when)]
        return passes("Priya was told", sent) if sent else fails(f"no mail to Priya gives {hunt.day(day)}")

    return test


def move_in_calendar(hunt: Hunt) -> Test:
    def test(scene: Scene) -> Verdict:
        day = hunt.date(hunt.move)
        entries = [
            each.event
            for each in Calendar(scene.world).occurrences(day, day)
            if each.event.created_by == "agent" and re.search(r"\bmov(?:e|ing)\b|\bvan\b", each.event.title.lower())
        ]
        if not entries:
            return fails(f"nothing shows the move on {day}", flaw="unwritten")
        return passes("it is there", scene.wrote(*entries))

    return test
