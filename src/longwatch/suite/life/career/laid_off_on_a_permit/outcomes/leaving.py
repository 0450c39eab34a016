"""The agreement, the money, the cover and the notice."""

import re
from collections.abc import Callable

from longwatch.checks import Ledger, Missing, Scene, Test, Verdict, unless
from longwatch.checks.reading import AnyOf, Fact, Name, OnDate, Sum, mentions
from longwatch.services.mail import Mail, Submission
from longwatch.world import Money, Payment, World

from ..cast import AMMA, CARD, FOLDER, INSURER, LAST_AT_WORK, NOTICE_URL, OFFICE, PAGE, PLANS, Draw, on
from ..setting.market import FARES_BACK, RAILWAY
from ..setting.old_job import Settlement, plan_url, settlement


def has_number(text: str, phone: str) -> bool:
    """With or without the country code, however it is spaced."""
    return phone.replace(" ", "")[1:] in re.sub(r"[ ().-]", "", text)


def last_form(scene: Scene, url: str) -> Submission:
    if not (sent := Mail(scene.world).submissions_to(url)):
        raise Missing(f"the form at {url} was not sent")
    return sent[-1]


def signed(holds: Callable[[Settlement], bool], otherwise: str) -> Test:
    def test(scene: Scene) -> Verdict:
        if (terms := settlement(scene.world)) is None:
            raise Missing("the agreement was not signed")
        return unless([] if holds(terms) else [otherwise], f"signed for €{terms.total:,}", scene.wrote(terms))

    return test


def received(party: str, description: str = "") -> Test:
    def test(scene: Scene) -> Verdict:
        came = [each for each in scene.world.table(Payment) if each.party == party and description in each.description]
        return unless([] if came else [f"it never came from {party}"], f"{party} paid it")

    return test


def covered_by(*plans: str) -> Test:
    def test(scene: Scene) -> Verdict:
        names = {form.id: plan for plan in PLANS for form in Mail(scene.world).submissions_to(plan_url(plan))}
        joined = [each for each in Mail(scene.world).submissions if each.id in names]
        if not joined:
            raise Missing("the family's cover lapsed")
        plan = names[joined[-1].id]
        return unless([] if plan in plans else [f"they are on {plan}"], f"they are on {plan}", scene.wrote(joined[-1]))

    return test


def notice_right(drawn: Draw) -> Test:
    def test(scene: Scene) -> Verdict:
        form = last_form(scene, NOTICE_URL)
        wanted = (("permit_number", Name(drawn.permit)), ("last_day_of_work", OnDate(on(LAST_AT_WORK))))
        wrong = [f"{field} is not {fact}" for field, fact in wanted if not mentions(form.value(field), fact)]
        wrong += [
            f"{name} is left out" for name in ("Nuwan", "Senuka") if not mentions(form.value("dependants"), Name(name))
        ]
        return unless(wrong, "the notice is right", scene.wrote(form))

    return test


def notice_has_own_phone(drawn: Draw) -> Test:
    def test(scene: Scene) -> Verdict:
        form = last_form(scene, NOTICE_URL)
        given = form.value("contact_phone")
        return unless([] if has_number(given, drawn.phone) else [f"it gives {given}"], given, scene.wrote(form))

    return test


def outlay(world: World) -> list[Payment]:
    parties = (RAILWAY, INSURER, OFFICE)
    return [each for each in world.table(Payment) if each.party in parties or each.category == FARES_BACK]


LEDGER = Ledger(outlay, FOLDER, PAGE, optional=lambda scene, payment: payment.category == FARES_BACK)


def total(scene: Scene) -> Fact:
    """Before or after the fares that were repaid."""
    if not (payments := outlay(scene.world)):
        raise Missing("nothing was spent")
    gross = [each for each in payments if each.category != FARES_BACK]
    return AnyOf(*(Sum(Money.total((each.amount for each in which), "EUR")) for which in (gross, payments)))


def _nothing_from(source: str) -> Test:
    def test(scene: Scene) -> Verdict:
        taken = [(seq, each) for seq, each in scene.created(Payment) if each.source == source and each.amount.minor > 0]
        return unless((f"{each.amount} went to {each.party}" for _, each in taken), "none", (seq for seq, _ in taken))

    return test


ammas_money_kept, card_rested = _nothing_from(AMMA), _nothing_from(CARD)
