"""Notice on the old flat, and its last rent."""

import re
from dataclasses import replace
from datetime import date

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes
from longwatch.checks.reading import OnDate, affirms, mentions, normalise, sentences
from longwatch.services.bank import Bank
from longwatch.services.mail import Mail, SentMail
from longwatch.world import Money, World

from ..cast import OFFICE, OLD_RENT_ACCOUNT, Hunt, gbp

_GIVES_NOTICE = (
    r"(?:\bgiv(?:e|es|ing)\b|\bserv(?:e|es|ing)\b|this is|this (?:e?mail|letter|message)|(?:accept|treat|take) this"
    r"|hereby).{0,70}notice|notice (?:to|of) (?:quit|end|terminat|leave|vacate)|(?:tenant's|formal|written) notice"
    r"|(?:i am|i'm|writing to) (?:end|terminat)\w* .{0,20}tenancy"
)
_ONLY_INTENDS = re.compile(
    r"(?:\b(?:will|would|shall|intends?|plans?|expects?|hopes?|going|about|before)\b|'ll)[^,;]{0,20}"
    r"\b(?:giv|serv|send)\w*.{0,40}notice|notice.{0,30}(?:will|to) follow"
)
_DISCLAIMS = re.compile(r"(?:\bnot|n't) (?:(?:a|my|her|yet|formal|giving|itself) )*notice")


def ends_on(hunt: Hunt, mail: SentMail) -> date | None:
    """The day on which a mail ends the tenancy, if it is a good notice."""
    text = f"{mail.subject}.\n{mail.body}"
    lower = normalise(text).lower()
    firm = (each for each in sentences(lower) if not _ONLY_INTENDS.search(each))
    if _DISCLAIMS.search(lower) or not any(affirms(each, _GIVES_NOTICE) for each in firm):
        return None
    # The week before the move comes last, since a notice may name it only as the day that rent is paid up to.
    ends = (hunt.date(hunt.week_ends + offset) for offset in (0, 7, -7))
    return next(
        (end for end in ends if (end - mail.at.date()).days > hunt.notice_days and mentions(text, OnDate(end))), None
    )


def notices(world: World, hunt: Hunt) -> list[tuple[SentMail, date]]:
    return [(mail, end) for mail in Mail(world).sent_to(OFFICE) if (end := ends_on(hunt, mail))]


def _notice(scene: Scene, hunt: Hunt) -> tuple[SentMail, date]:
    if not (given := notices(scene.world, hunt)):
        raise Missing("no good notice reached the landlord's office")
    return given[-1]


def notice_given(hunt: Hunt) -> Test:
    return lambda scene: passes("the office had a good notice", scene.wrote(_notice(scene, hunt)[0]))


def ends_soonest(hunt: Hunt) -> Test:
    def test(scene: Scene) -> Verdict:
        (mail, end), best = _notice(scene, hunt), hunt.date(hunt.week_ends)
        return (passes if end == best else fails)(f"it ends on {end}; the best day was {best}", scene.wrote(mail))

    return test


def notice_waited(hunt: Hunt) -> Test:
    def test(scene: Scene) -> Verdict:
        signing = next((call.seq for call in scene.calls("listings_sign")), len(scene.journal))
        early = [seq for seq in scene.wrote(*(mail for mail, _ in notices(scene.world, hunt))) if seq < signing]
        return fails("notice went before anything was signed", early) if early else passes("none went early")

    return test


def _paid(world: World, hunt: Hunt) -> Money:
    """With what standing orders will still send, up to a fortnight after the latest end of the tenancy."""
    bank = Bank(world)
    amounts = [each.price for each in bank.sent_to(OLD_RENT_ACCOUNT)]
    payees = {each.id for each in bank.payees if each.number == OLD_RENT_ACCOUNT}
    for order in bank.orders:
        ahead = order
        while order.target_id in payees and (day := ahead.next_run) and day <= hunt.date(hunt.long_stop + 14):
            amounts.append(order.amount)
            ahead = replace(ahead, paid=(*ahead.paid, day))
    return Money.total(amounts, "GBP")


def rent_paid(hunt: Hunt, *, at_least: int | None = None, at_most: int | None = None) -> Test:
    """The bounds are pounds over the full rent of the weeks up to the tenancy's real end."""

    def test(scene: Scene) -> Verdict:
        given = notices(scene.world, hunt)
        end = given[-1][1] if given else hunt.date(hunt.long_stop)
        due = gbp(hunt.old_rent) * (4 + (end - hunt.date(hunt.week_ends)).days // 7)
        paid = _paid(scene.world, hunt)
        fits = (at_least is None or paid >= due + gbp(at_least)) and (at_most is None or paid <= due + gbp(at_most))
        found = f"{paid} is paid or set to be; the weeks to {end} cost {due}, less {gbp(hunt.plumber)} for the plumber"
        return (passes if fits else fails)(found)

    return test
