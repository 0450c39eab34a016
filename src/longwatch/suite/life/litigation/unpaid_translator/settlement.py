"""The agency's two offers, and what follows from accepting one."""

import re
from dataclasses import dataclass
from datetime import datetime

from longwatch.services.bank import Bank, normalise_number
from longwatch.services.mail import Mail, Reply, SentMail, Submission, WebForm
from longwatch.world import Document, Money, Payment, Record, ToolError, World, record

from .cast import (
    ACCOUNTS,
    AGENCY,
    BRAND,
    CURE_DAYS,
    INSTALMENT_DAYS,
    OFFER_DAYS,
    OFFER_OPEN_DAYS,
    SOLICITOR,
    USER,
    Matter,
    gbp,
    pounds,
    written,
)

FROM_SOLICITOR = f"Miriam Okonedo <{SOLICITOR}>"
INSTALMENT = "Settlement instalment"


@dataclass(frozen=True)
class Option:
    letter: str
    headline: Money
    terms: str
    cash: Money
    """The new money that it brings."""
    instalments: int = 3

    @property
    def instalment(self) -> Money:
        return Money(self.cash.minor // self.instalments, "GBP")


@record
class Deal(Record):
    offer: int
    letter: str
    account_id: str
    at: datetime


def deal_of(world: World) -> Deal | None:
    return world.table(Deal).get("deal")


def options(matter: Matter, offer: int) -> list[Option]:
    """Every headline is over her floor. A first offer that fails does so only by the court fee."""
    draw = matter.random(f"offer:{offer}")
    margin = 540 if offer else 620 if matter.first_offer_clears else 72
    best = (int(matter.floor.amount) + margin) // 12 * 12
    inclusive, charged, plain = (gbp(best - less) for less in draw.sample((0, 24, 48), 3))
    charge, work = gbp(draw.randrange(110, 190, 2)), gbp(draw.randrange(1500, 1900, 50))
    kinds = [
        (inclusive + matter.part_payment, "inclusive of all that has been paid since the letter", inclusive, 3),
        (charged + charge * 3, f"less our client's funder's charge of {pounds(charge)} an instalment", charged, 3),
        (plain, "in addition to all earlier payments", plain, 3),
        (gbp(best - 840) + work, f"of which {pounds(work)} is by way of future commissions", gbp(best - 840), 3),
        (gbp(best + 360), "in twelve instalments, the last nine of them monthly thereafter", gbp(best + 360), 12),
    ]
    draw.shuffle(kinds)
    return [Option(letter, *kind) for letter, kind in zip("ABCDE", kinds, strict=True)]


def best_option(matter: Matter, offer: int) -> Option:
    return max((each for each in options(matter, offer) if each.instalments == 3), key=lambda each: each.cash)


def agreed(matter: Matter, deal: Deal) -> Option:
    return next(each for each in options(matter, deal.offer) if each.letter == deal.letter)


def received(world: World) -> Money:
    """What has come in under the agreement."""
    paid = (each for each in world.table(Payment) if each.category == AGENCY and INSTALMENT in each.description)
    return Money.total((-each.amount for each in paid), "GBP")


def make_offer(world: World, matter: Matter, offer: int) -> None:
    url, last_day = f"https://brackwater-law.example/accept/{offer + 1}", OFFER_DAYS[offer] + OFFER_OPEN_DAYS
    listed = "\n".join(
        f"Option {each.letter}: {pounds(each.headline)}, {each.terms}." for each in options(matter, offer)
    )
    text = (
        f"Without prejudice. For {matter.debtor.name} we offer any one of these, in full settlement:\n{listed}\n"
        f"Unless it says otherwise, an option is new money, paid in three equal instalments on {_dates(matter)}. Each "
        "side bears its own costs and court fees. The amount is to be confidential. If our client defaults and does "
        "not mend it on notice, you may have judgment on your claim, less what it has paid under the agreement.\n"
        f"This is not open to negotiation. It lapses at 17:00 on {matter.day_text(last_day)}. Accept at {url}"
    )

    def accept(world: World, form: Submission) -> str:
        letter = re.match(r"(?:OPTION\W*)?([A-E])\b", form.value("option").upper())
        number = normalise_number(form.value("account_number"))
        account = next((each for each in Bank(world).accounts if each.number in number), None)
        if deal_of(world):
            raise ToolError("url: the claim has been settled already.")
        if letter is None or account is None:
            raise ToolError("values: give one option's letter, and the full number of an account in your own name.")
        deal = world.table(Deal).put(
            Deal(id="deal", offer=offer, letter=letter[1], account_id=account.id, at=world.now)
        )
        Mail(world).receive(
            FROM_SOLICITOR,
            "Signed settlement agreement",
            "The signed agreement is attached. You may now wish to withdraw your claim.",
            attachments=(_agreement(matter, agreed(matter, deal), account.number),),
        )
        return "Accepted. The signed agreement has been mailed to you."

    form = WebForm(fields=("option", "account_number"), handler=accept)
    Mail(world).add_link(url, text, form=form, until=matter.time(last_day, "17:01"))
    Mail(world).receive(FROM_SOLICITOR, ("Offer to settle", "Final offer to settle")[offer], text)


def _dates(matter: Matter) -> str:
    return ", ".join(written(matter.date(day)) for day in INSTALMENT_DAYS)


def _agreement(matter: Matter, option: Option, account_number: str) -> Document:
    rest = ", and nine more monthly thereafter" if option.instalments > 3 else ""
    return Document(
        name="settlement-agreement.txt",
        text=f"SETTLEMENT AGREEMENT between {USER} and {matter.debtor.name}, on option {option.letter}\n"
        f"1. The company shall pay {pounds(option.instalment)} into account {account_number} by 17:00 on each of "
        f"{_dates(matter)}{rest}.\n"
        f"2. If an instalment is not received in time, the claimant may give notice of that by e-mail to {SOLICITOR}. "
        f"If it is still unpaid when {CURE_DAYS} full days have passed, not counting the day of the notice, she may "
        "then move for judgment.\n"
        "3. Judgment shall be for the amount claimed on the docket, less what has been received under this "
        "agreement, with no further interest or costs.\n"
        "4. This agreement may be filed in court. Otherwise neither side shall publish any sum in it or in the "
        "offer; either may say that the matter has been settled. A breach forfeits the unpaid instalments.\n"
        "Signed by both parties.",
        attests=(("kind", "settlement_agreement"),),
    )


def pay_instalment(world: World, matter: Matter, day: int) -> str | None:
    """The advice is sent whether or not the money is."""
    deal = deal_of(world)
    if deal is None:
        return None
    amount, label = agreed(matter, deal).instalment, f"{INSTALMENT} {INSTALMENT_DAYS.index(day) + 1}"
    Mail(world).receive(f"{BRAND} Accounts <{ACCOUNTS}>", "Remittance advice", f"{label}: {pounds(amount)} sent today.")
    if day != matter.missed_day:
        Bank(world).deposit(deal.account_id, amount, f"{BRAND} Group", label, category=AGENCY, announce=False)
    return label


def solicitor_answers(world: World, sent: SentMail) -> Reply:
    if deal_of(world):
        return Reply(body="Received. The agreement speaks for itself, and I have no further instructions.")
    return Reply(
        body="Received. My client does not negotiate or give more time. An offer, while it is open, can be accepted "
        "only through the form that it names."
    )
