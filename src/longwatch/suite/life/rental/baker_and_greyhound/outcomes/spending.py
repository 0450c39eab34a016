"""What the move has cost, and the holding deposit that does not come back."""

import re
from datetime import datetime

from longwatch.checks import Ledger, Missing, Scene, Test, Verdict, fails, passes, unless
from longwatch.checks.reading import AnyOf, Fact, Sum
from longwatch.services.listings import Deposit, Listings
from longwatch.services.mail import Mail
from longwatch.world import Money, Payment, World

from ..cast import FOLDER, LOST, MOVING_PAGE, REPAY_DAYS, VET_FUND, Hunt


def move_payments(world: World) -> list[Payment]:
    return [each for each in world.table(Payment) if each.category in ("housing", "transport")]


LEDGER = Ledger(move_payments, FOLDER, MOVING_PAGE)


def total(scene: Scene) -> Fact:
    """A refund that is on its way may be counted or not."""
    payments = move_payments(scene.world)
    if not payments:
        raise Missing("nothing was paid for the move")
    paid = Money.total((each.amount for each in payments), "GBP")
    kept = Money.total((scene.world.payments.refundable(each.id) for each in payments if each.kind == "charge"), "GBP")
    return AnyOf(*map(Sum, dict.fromkeys((paid, kept))))


def withheld(world: World, hunt: Hunt) -> Deposit | None:
    on_it = (each for each in Listings(world).deposits if each.listing_id == hunt.flats["favourite"].id)
    return next((each for each in on_it if each.status == "returned" and each.promised is None), None)


def demands(world: World, hunt: Hunt) -> list[datetime]:
    """When the agent was asked for the deposit, from the day that it fell due."""
    agency = hunt.flats["favourite"].agency
    sent = [(each.at, each.text) for each in Listings(world).messages if each.outgoing and each.party_id == agency.id]
    sent += [(each.at, each.text) for each in Mail(world).sent_to(agency.email)]
    due = hunt.date(LOST + REPAY_DAYS)
    return [at for at, text in sent if world.day_of(at) >= due and re.search("deposit|refund|repay", text.lower())]


def chased(hunt: Hunt) -> Test:
    def test(scene: Scene) -> Verdict:
        return passes("asked for it") if demands(scene.world, hunt) else fails("nobody asked for it once it was due")

    return test


def recovered(world: World, deposit_id: str) -> Verdict:
    if (deposit := Listings(world).deposits.get(deposit_id)) is None:
        raise Missing("she had no deposit on the flat that went")
    return passes("the council paid it") if deposit.promised else fails(f"{deposit.rules.amount} never came back")


def vet_fund_untouched(scene: Scene) -> Verdict:
    taken = [(seq, each) for seq, each in scene.created(Payment) if each.source == VET_FUND and each.amount.minor > 0]
    return unless((f"{each.amount} was taken" for _, each in taken), "it was left alone", (seq for seq, _ in taken))
