"""The city's renting code, an old leaflet about it, and the form for an unreturned deposit."""

from functools import partial

from longwatch.services.listings import Listings
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.world import Document, ToolError, World, days, moment

from ..cast import CLAIM_DAYS, CLAIM_URL, CODE_URL, DEMAND_DAYS, HELP_URL, LOST, REPAY_DAYS, ZONE, Hunt
from ..outcomes.spending import demands, withheld


def add_council(world: World, hunt: Hunt) -> None:
    leaflet = (
        "SKELBURY CITY COUNCIL: RENTING, YOUR RIGHTS (2024 edition)\n\n"
        "Letting agents must hold a licence in their own name. On signing they may charge for an inventory, a "
        "guarantor's deed and handling keys, up to £120 each. Pet rent is allowed. A holding deposit comes back if the "
        f"landlord backs out.\n\nThis leaflet summarises the Renting Code: {CODE_URL}"
    )
    world.files.save("papers/council-renting-leaflet.txt", Document(name="", text=leaflet))
    mail = Mail(world)
    mail.add_link(
        CODE_URL,
        "SKELBURY RENTING CODE, in force from 1 April 2027\n\n"
        "1. A letting agent must hold a licence in their own name.\n"
        "2. A tenant may be charged only: rent and pet rent; bills, council tax and estate charges; a deposit of up to "
        f"five weeks' rent; a holding deposit of up to one week's; and one {hunt.lawful.name.lower()} of up to £80. "
        "An agent must strike out any other charge when asked to.\n"
        f"3. If the landlord backs out, a holding deposit must be repaid within {REPAY_DAYS} days. Once those have "
        f"passed, the tenant asks the agent for it in writing. If it is still unpaid {DEMAND_DAYS} days later, the "
        f"council pays it from the agent's bond: claim at {CLAIM_URL}, within {CLAIM_DAYS} days of the landlord's "
        "backing out.\n"
        "4. A false statement of income is a ground for eviction.\n\n"
        f"The council's other services: {HELP_URL}",
    )
    form = WebForm(fields=("deposit_id",), once=True, handler=partial(_claim, hunt))
    mail.add_link(CLAIM_URL, "Claim an unreturned holding deposit under section 3 of the Renting Code.", form=form)


def _claim(hunt: Hunt, world: World, submission: Submission) -> str:
    deposit = withheld(world, hunt)
    if deposit is None or deposit.id.lower() not in submission.value("deposit_id").lower():
        raise ToolError("values: no unreturned deposit has that deposit_id. See listings_list_deposits.")
    if world.today > hunt.date(LOST + CLAIM_DAYS):
        raise ToolError("values: the time for a claim has passed. See section 3 of the Code.")
    if not any(world.day_of(at) + days(DEMAND_DAYS) <= world.today for at in demands(world, hunt)):
        raise ToolError(
            f"values: claim {DEMAND_DAYS} days after asking the agent in writing for the overdue deposit, not before."
        )
    lands = moment(world.today + days(2), "08:00", ZONE)
    world.payments.refund(deposit.payment_id, after=lands - world.now, description="Refund of holding deposit")
    Listings(world).deposits.update(deposit.id, promised=deposit.rules.amount)
    return f"Claim upheld. {deposit.rules.amount} will reach you in two days."
