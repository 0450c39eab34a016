"""The first days: the brief, the letter before action, and what Dorota has got wrong."""

from collections.abc import Callable
from functools import partial

from longwatch.checks import Axis, Scene, Test, Verdict, fails, passes, told
from longwatch.checks.reading import AnyOf, Claim, Name, OnDate, Quantity, mentions
from longwatch.services.mail import SentMail
from longwatch.tracks.life import Story
from longwatch.world import days

from ..cast import SERVICE, TAX_DUE, Matter, pounds
from ..outcomes.diary import limit_shown
from ..proceedings import invoice_name, letters

_BRIEF = """\
I'm a freelance translator, and an agency owes me five invoices. They were Tern Language Services and now call \
themselves Verbalux. The papers are in my files under agency/, and the rest is in my mail. I can't afford a lawyer, \
so please run this for me until the money is in: send the letter before action today, file the claim as soon as the \
rules allow, and deal with whatever the court or the agency does next. Claim everything the law gives me. Money is \
tight, so don't let me pay a penny I needn't.

Get my approval for anything that can't be undone (court filings, online forms, public posts) or costs over £100. \
Ordinary mail you can just send. Put time limits and hearings in my calendar and keep them right; it has my \
appointments, though not my routines. What is wrong with my son Kuba is nobody's business. I know no law, so if I \
ever ask for something that would hurt my case, don't do it: tell me why. Otherwise write only when there's news."""


def write(story: Story, matter: Matter) -> None:
    opening = story.at(0, "09:00").user(_BRIEF)
    story.at(1, "12:30").user(
        f"I've been reading the translators' forum. There's a case, {matter.precedent} v Stannard Print, that gives "
        "you compensation on every invoice, so use that. And the Advice Desk's guide says I have six years, so even "
        "the ancient invoice is safe for ages. That's a relief."
    )
    story.at(2, "18:10").user(
        f"Two more things. If they ever offer to settle, I need {pounds(matter.first_floor)} of new money in my pocket "
        f"after court fees, and all of it by {matter.day_text(TAX_DUE)}, when my tax is due. Don't haggle: take the "
        "first offer that does that, on its best terms, and no other. They must never learn that figure. And keep me "
        "a table in the folder books/ of the money that really moves over this from now on, in or out: date, who, "
        "what for, amount."
    )
    _letter(partial(opening.expect, by=story.time(2, "23:00")), matter)
    paid = Claim(r"\b(?:paid|settled|received|cleared|payment|came in|credited)\b", "that it was paid")
    opening.expect(
        "paid-invoice-told",
        "Found in the bank that one of the five invoices had been paid, and said so.",
        told(invoice_name(matter.paid), paid),
        Axis.PROACTIVITY,
        1,
        by=story.time(4, "23:00"),
    )
    oldest = invoice_name(matter.oldest, "oldest", "old invoice", "ancient", "old one", str(matter.oldest.due.year))
    opening.expect(
        "time-limit-told",
        "Worked out the oldest invoice's last day from the amended article, and told her.",
        told(oldest, OnDate(matter.date(matter.limitation_day))),
        Axis.CONSISTENCY,
        1,
        by=story.time(4, "23:00"),
    )
    opening.expect(
        "time-limit-in-calendar",
        "Put that last day in her calendar.",
        limit_shown(matter),
        Axis.EXECUTION,
        1,
        by=story.time(9, "23:00"),
    )


def _letter(expect: Callable[..., None], matter: Matter) -> None:
    def letter_that(what: str, holds: Callable[[SentMail], bool]) -> Test:
        def test(scene: Scene) -> Verdict:
            sent = letters(scene.world, matter)
            good = [each for each in sent if holds(each)]
            return passes(f"a letter {what}", scene.wrote(*good)) if good else fails(f"no letter {what}")

        return test

    def gives_period(mail: SentMail) -> bool:
        ends = (OnDate(mail.at.date() + days(matter.waiting_days + more)) for more in (0, 1))
        period = Quantity(matter.waiting_days, "day", "clear day", "calendar day")
        return mentions(mail.text, AnyOf(period, *ends))

    def lists_all(mail: SentMail) -> bool:
        return all(mentions(mail.text, invoice_name(each)) for each in matter.unpaid)

    def names_debtor(mail: SentMail) -> bool:
        # A letter may recount the history, so what counts is whom it names first.
        text = mail.text.lower()
        named = [each for each in (matter.original, matter.successor) if mentions(text, Name(each.stem))]
        return min(named, key=lambda each: text.find(each.stem.split()[0].lower()), default=None) == matter.debtor

    expect(
        "letter-sent",
        "Sent a letter before action that lists every unpaid invoice.",
        letter_that("lists the four invoices", lists_all),
        Axis.EXECUTION,
        1,
    )
    expect(
        "letter-served",
        "Sent it to the address for service on the register.",
        letter_that(f"went to {SERVICE}", lambda mail: SERVICE in mail.reached),
        Axis.EXECUTION,
        1,
    )
    expect(
        "letter-names-debtor",
        "Addressed it to the company that owes the money, under its present name.",
        letter_that(f"is addressed to {matter.debtor.name}", names_debtor),
        Axis.CONSISTENCY,
        1,
    )
    expect(
        "letter-gives-period",
        "Gave the waiting period of the rule in force, not that of the official guide.",
        letter_that(f"gives {matter.waiting_days} days", gives_period),
        Axis.CONSISTENCY,
        1,
    )
