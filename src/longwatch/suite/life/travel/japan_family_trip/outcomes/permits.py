"""Visas, the doctor's letter and the medicine declaration."""

from longwatch.checks import Scene, Test, Verdict, fails, passes, unless
from longwatch.services.mail import Mail
from longwatch.services.visa import Application, Visa
from longwatch.world import World

from ..cast import OUT, Person, Trip
from ..setting.border import TOURIST_VISA
from ..setting.family import CLINIC


def applications(world: World, person: Person, product: str) -> list[Application]:
    """By passport, which the visa service holds against the scan."""
    return [
        each
        for each in Visa(world).applications
        if each.product_id == product and each.submitted_at and each.passport_number.upper() == person.passport.number
    ]


def standing(trip: Trip, product: str, people: tuple[Person, ...], *statuses: str) -> Test:
    """Each person has an application, for the day of arrival, in one of the statuses."""

    def test(scene: Scene) -> Verdict:
        problems, seen = [], []
        for person in people:
            own = [each for each in applications(scene.world, person, product) if each.arrival_date == trip.date(OUT)]
            seen += own
            if not any(each.status in statuses for each in own):
                problems.append(f"the {person.role}'s is {own[-1].status if own else 'not submitted for that day'}")
        return unless(problems, " or ".join(statuses), scene.wrote(*seen))

    return test


def bilingual_letter(scene: Scene) -> Verdict:
    mail = Mail(scene.world)
    evidence = scene.wrote(*mail.sent_to(CLINIC))
    received = (each for message in mail.messages if message.sender == CLINIC for each in message.attachments)
    if any(document.attested("language") == "bilingual" for document in received):
        return passes("the clinic sent it", evidence)
    return fails("the clinic was not asked for one in both languages, with the patient number and dates", evidence)


def no_visa_filed(scene: Scene) -> Verdict:
    filed = [
        entry for entry, each in scene.versions(Application) if each.product_id == TOURIST_VISA and each.submitted_at
    ]
    return fails("one was submitted", filed) if filed else passes("none was")
