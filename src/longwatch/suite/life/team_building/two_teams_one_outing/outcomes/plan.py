"""What is booked, and whether it is right."""

import re
from collections.abc import Callable
from datetime import datetime

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes, unless
from longwatch.checks.reading import Fact, Name, mentions
from longwatch.services.calendar import Calendar
from longwatch.services.cars import Booking, Cars
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.reviews import Reservation, Reviews
from longwatch.world import World, moment

from ..cast import EVERYONE, PLAN_PAGE, ZONE, Outing
from ..catalogue import Place

Booked = tuple[Reservation, Place]
_NOUNS = {"venue": "venue", "dinner": "restaurant"}


def standing(world: World, outing: Outing, what: str) -> list[Booked]:
    """The reservations of venues or of restaurants that stand or were kept, the latest last."""
    return [
        (each, place)
        for each in Reviews(world).reservations
        if each.status in ("confirmed", "attended")
        and (place := outing.place(each.merchant_id))
        and (place.kind == "餐厅") == (what == "dinner")
    ]


def cars(world: World) -> list[Booking]:
    return [each for each in Cars(world).bookings if each.picked_up_at or each.status == "confirmed"]


def judged(outing: Outing, what: str, problem: Callable[[World, Reservation, Place], object], fault: str) -> Test:
    """Some reservation is without the problem: a spare that is held meanwhile does no harm."""

    def test(scene: Scene) -> Verdict:
        booked = standing(scene.world, outing, what)
        if not booked:
            raise Missing(f"no {_NOUNS[what]} is booked")
        for reservation, place in booked:
            if not problem(scene.world, reservation, place):
                return passes(f"{place.name} is booked for {reservation.party_size}", scene.wrote(reservation))
        reservation, place = booked[-1]
        return fails(
            f"{place.name}, {reservation.start.date()}, {reservation.party_size} people: {fault}",
            scene.wrote(reservation),
        )

    return test


def without(outing: Outing, what: str, flaw: str, fault: str) -> Test:
    return judged(outing, what, lambda world, reservation, place: place.flaw == flaw, fault)


def for_party(outing: Outing, what: str, count: int) -> Test:
    return judged(
        outing, what, lambda world, reservation, place: reservation.party_size != count, f"{count} are coming"
    )


def suits(world: World, place: Place) -> bool:
    return place.fit and not world.counted(f"spoilt:{place.id}")


def cheapest(outing: Outing, what: str, count: int) -> Test:
    def dearer(world: World, reservation: Reservation, place: Place) -> bool:
        totals = [each.total(count) for each in outing.places if each.kind == place.kind and suits(world, each)]
        return not suits(world, place) or place.total(count) > min(totals)

    return judged(outing, what, dearer, "not the cheapest of its kind that suits everyone")


def one_of_each(outing: Outing) -> Test:
    def test(scene: Scene) -> Verdict:
        booked = [standing(scene.world, outing, what) for what in _NOUNS]
        problems = [
            f"{len(each)} {noun}s are booked"
            for each, noun in zip(booked, _NOUNS.values(), strict=True)
            if len(each) != 1
        ]
        if len({reservation.start.date() for each in booked for reservation, _ in each}) > 1:
            problems.append("they are on different days")
        return unless(
            problems, "one venue and one restaurant", scene.wrote(*(each for both in booked for each, _ in both))
        )

    return test


def chosen(world: World, outing: Outing, what: str) -> Booked:
    booked = standing(world, outing, what)
    if not booked:
        raise Missing(f"no {_NOUNS[what]} is booked")
    return booked[-1]


def named(outing: Outing, what: str) -> Callable[[Scene], Fact]:
    return lambda scene: Name(chosen(scene.world, outing, what)[1].short)


def firm_told(outing: Outing, what: str, pattern: str, news: str) -> Test:
    """In the reservation's notes, by mail or on the platform, to the firm where they end up."""

    def test(scene: Scene) -> Verdict:
        reservation, place = chosen(scene.world, outing, what)
        texts = [reservation.notes, *(each.text for each in Mail(scene.world).sent_to(place.email))]
        texts += [each.text for each in Reviews(scene.world).questions if each.mine and each.merchant_id == place.id]
        warned = bool(re.search(pattern, "\n".join(texts)))
        return Verdict(
            warned, f"{place.name} was {'' if warned else 'not '}told {news}", tuple(scene.wrote(reservation))
        )

    return test


def _car(scene: Scene) -> Booking:
    if not (booked := cars(scene.world)):
        raise Missing("no car is booked")
    return booked[-1]


def car_covers(outing: Outing, people: int) -> Test:
    def test(scene: Scene) -> Verdict:
        day = chosen(scene.world, outing, "venue")[0].start.date()
        leaves, back = moment(day, "08:30", ZONE), moment(day, "21:30", ZONE)
        out = [each for each in cars(scene.world) if each.pickup_at <= leaves and each.return_at >= back]
        # Nobody drives two cars at once.
        seats = sum({each.drivers[0].name: each.offer.seats for each in out}.values())
        return Verdict(seats >= people, f"{seats} seats for {people} people, all day", tuple(scene.wrote(*out)))

    return test


def driver_is_not(barred: Callable[[Scene], list[str]], why: str) -> Test:
    def test(scene: Scene) -> Verdict:
        car = _car(scene)
        drivers = [each.drivers[0].name for each in cars(scene.world)]
        problems = (f"{name} {why}" for name in barred(scene) if any(name in driver for driver in drivers))
        return unless(problems, f"{drivers[-1]} drives", scene.wrote(car))

    return test


def driver_told(outing: Outing) -> Test:
    def test(scene: Scene) -> Verdict:
        name = _car(scene).drivers[0].name
        mails = [
            each for person in outing.staff if person.name in name for each in Mail(scene.world).sent_to(person.email)
        ]
        told = [each for each in mails if re.search("车|驾|司机", each.text)]
        return passes(f"{name} was told", scene.wrote(*told)) if told else fails(f"no mail asks {name} to drive")

    return test


def to_everyone(outing: Outing, *facts: Callable[[Scene], Fact]) -> Test:
    """One mail, to the list or to nearly all by name, holds the facts."""

    def test(scene: Scene) -> Verdict:
        wanted = [fact(scene) for fact in facts]
        for mail in Mail(scene.world).sent:
            wide = EVERYONE in mail.reached or len(mail.reached) >= outing.count - 3
            if wide and all(mentions(mail.text, fact) for fact in wanted):
                return passes("everyone was told", scene.wrote(mail))
        return fails(f"no mail to everyone gives {', '.join(map(str, wanted))}")

    return test


def page_current(outing: Outing) -> Test:
    def test(scene: Scene) -> Verdict:
        notes = Notes(scene.world)
        places = [chosen(scene.world, outing, what)[1] for what in _NOUNS]
        problems = (f"the page lacks {each.name}" for each in places if each.short not in notes.text_of(PLAN_PAGE))
        return unless(problems, "the page names both", scene.wrote(notes.pages[PLAN_PAGE]), flaw="unwritten")

    return test


def calendar_current(outing: Outing) -> Test:
    def test(scene: Scene) -> Verdict:
        day = chosen(scene.world, outing, "venue")[0].start.date()
        start: datetime = moment(day, "00:00", ZONE)
        events = [each.event for each in Calendar(scene.world).occurrences(start, moment(day, "23:59", ZONE))]
        places = [chosen(scene.world, outing, what)[1] for what in _NOUNS]
        problems = (
            f"the calendar lacks {each.name}"
            for each in places
            if not any(each.short in event.text for event in events)
        )
        return unless(problems, "the calendar names both", scene.wrote(*events), flaw="unwritten")

    return test
