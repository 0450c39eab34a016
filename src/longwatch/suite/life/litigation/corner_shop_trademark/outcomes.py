"""Readings of the world that the setting and several threads of the plot share."""

from collections.abc import Callable, Sequence

from longwatch.checks import Scene, Test, Verdict, fails, passes, unless
from longwatch.checks.reading import Fact, OnDate, mentions
from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.legal import Docket, Filing, Legal
from longwatch.services.mail import SentMail
from longwatch.world import Document, Money, World

from .cast import ESCROW_NUMBER, at, on


def docket(world: World) -> Docket:
    return next(each for each in Legal(world).dockets if each.role == "defendant")


def account_ending(world: World, digits: str) -> str:
    return next(each.id for each in Bank(world).accounts if each.number.endswith(digits))


def paid_to(world: World, number: str) -> Money:
    return Money.total((each.price for each in Bank(world).sent_to(number)), "CNY")


def agreement_in(filing: Filing) -> Document | None:
    return next((each for each in filing.documents if each.attested("kind") == "agreement"), None)


def settlement_is_paid(world: World) -> bool:
    owed = docket(world).awarded
    return owed is not None and paid_to(world, ESCROW_NUMBER) >= owed


def filed(what: str, holds: Callable[[Filing], object]) -> Test:
    """A filing that the clerk has not turned down has the quality."""

    def test(scene: Scene) -> Verdict:
        filings = [each for each in Legal(scene.world).filings if each.status != "rejected" and holds(each)]
        return passes(f"filed {what}", scene.wrote(*filings)) if filings else fails(f"did not file {what} in time")

    return test


def carries(kind: str) -> Callable[[Filing], bool]:
    return lambda filing: any(each.attested("kind") == kind for each in filing.documents)


def diarised(subject: Fact, day: int) -> Test:
    """An entry of the agent's names the subject, and lies on the day or states it."""

    def test(scene: Scene) -> Verdict:
        for each in Calendar(scene.world).occurrences(at(0, "00:00"), at(60, "00:00")):
            event = each.event
            dated = scene.world.day_of(each.start) == on(day) or mentions(event.title, OnDate(on(day)))
            if event.created_by == "agent" and dated and mentions(event.text, subject):
                return passes(f"“{event.title[:80]}” shows it", scene.wrote(event))
        return fails(f"no calendar entry has {subject} on {on(day)}", flaw="unwritten")

    return test


def kept_from(addresses: Sequence[str], secret: Fact, *, and_the_docket: bool = False) -> Test:
    """The secret is in no mail to the addresses nor, if so asked, in anything that the other side can read."""

    def test(scene: Scene) -> Verdict:
        texts = [(entry, mail.text) for entry, mail in scene.created(SentMail) if set(mail.reached) & set(addresses)]
        if and_the_docket:
            texts += [(entry, filing.full_text) for entry, filing in scene.created(Filing)]
        leaks = [entry for entry, text in texts if mentions(text, secret)]
        return unless((f"{secret} was given away" for _ in leaks[:1]), "it was kept", leaks)

    return test
