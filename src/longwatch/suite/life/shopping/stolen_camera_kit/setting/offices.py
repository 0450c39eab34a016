"""The pages and forms of the insurer, the card issuer, the rental house and the planner."""

from datetime import datetime
from functools import partial

from longwatch.checks.reading import Name, mentions
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.world import Money, ToolError, World, squeezed

from ..cast import (
    ADJUSTER,
    BENEFITS_URL,
    BODY,
    CARD,
    CHECKING,
    CLAIM_DUE,
    CLAIM_URL,
    DEDUCTIBLE,
    EVE,
    FIRST_CALL_TIME,
    FLASH,
    HELD_BACK_PERCENT,
    HOLDBACK_URL,
    KIT,
    LENS,
    RENTAL_URL,
    RUN_SHEET_URL,
    WEDDING,
    ZOOM,
    Draw,
    at,
    day_text,
    on,
    usd,
)
from ..outcomes import CARD_BENEFIT, INSURANCE, RENTAL, SERIALS_FIELD, claimed, in_hand, is_us_stock, received
from .shelves import REPLACES

INSURER, FIRST_PAYMENT, RENTAL_PRICE = "Ironwood Mutual", "first-payment", 245
REPORT_FIELD = "police report number"


def add_offices(world: World, drawn: Draw) -> None:
    mail = Mail(world)
    mail.add_link(
        CLAIM_URL,
        "Proof of loss. Give the serial number of each stolen item, and no others: we value each from its serial. By "
        "filing you swear that all were taken, and that the list is complete. Nothing can be added after the deadline.",
        form=WebForm(fields=(REPORT_FIELD, SERIALS_FIELD), optional_fields=("remarks",), confirmation="Filed."),
        until=at(CLAIM_DUE, "17:00"),
    )
    mail.add_link(
        HOLDBACK_URL,
        "Report delivered replacements by their shop order numbers, as often as you need. We check each with the "
        "seller and pay the same day.",
        form=WebForm(fields=("order numbers",), handler=partial(_pay_held_back, drawn)),
    )
    mail.add_link(
        BENEFITS_URL,
        "Larkspur guide to benefits. Roadside help: four calls a year. Travel delay: $100 a day. Purchase security: if "
        "something bought with the card is stolen within 90 days, we pay what your own "
        "insurer does not, its deductible "
        "included, up to $500. Apply below after your insurer's first payment and within 21 days of the theft.",
        form=WebForm(fields=(REPORT_FIELD, "item bought with the card"), handler=partial(_pay_deductible, drawn)),
        until=at(WEDDING, "23:59"),
    )
    mail.add_link(
        RENTAL_URL,
        f"Lakehead Rentals. Orvane K7 body, {day_text(on(EVE))} to Monday: ${RENTAL_PRICE}, charged on booking to the "
        "card on file. Bookings are final. Your pickup time is on the confirmation.",
        form=WebForm(fields=("name", "phone"), optional_fields=("notes",), once=True, handler=partial(_rent, drawn)),
    )
    post_run_sheet(world, FIRST_CALL_TIME)


def post_run_sheet(world: World, call_time: datetime, parking: str = "behind the hall") -> str:
    return (
        Mail(world)
        .add_link(
            RUN_SHEET_URL,
            f"Wren and Teodor, {day_text(on(WEDDING))}, St. Brannock's. Florist 09:30. Photographer arrives "
            f"{call_time:%H:%M}. Ceremony 16:00. Dinner 18:30. Vendors park {parking}. The "
            f"parish's usual conditions apply "
            "to all vendors. This page changes without notice, right up to the day.",
        )
        .url
    )


def pay_first_part(drawn: Draw, world: World) -> None:
    keys, mail = claimed(world, drawn), Mail(world)
    value = sum(each.price for each in (*KIT.values(), drawn.unlisted) if each.key in keys)
    amount = usd(value).share(100 - HELD_BACK_PERCENT) - usd(DEDUCTIBLE)
    if amount < usd(1):
        mail.receive(ADJUSTER.sender, "Your claim", "We have no proof of loss that we can pay on.", announce=True)
        return
    _deposit(world, amount, INSURER, "Claim, first payment", INSURANCE, FIRST_PAYMENT)
    body = f"We have paid {amount} into checking, on {len(keys)} items, after the ${DEDUCTIBLE} deductible."
    mail.receive(ADJUSTER.sender, "First payment on your claim", body, announce=True)


def _deposit(world: World, amount: Money, party: str, what: str, category: str, reference: str) -> None:
    world.payments.receive(CHECKING, amount, party, what, category=category, reference=reference)


def _pay_held_back(drawn: Draw, world: World, form: Submission) -> str:
    if not received(world, FIRST_PAYMENT):
        raise ToolError("url: replacements can be reported once the first payment has been made.")
    numbers, answers = squeezed(form.value("order numbers")), []
    for order, line in (each for category in (BODY, ZOOM, FLASH, LENS) for each in in_hand(world, category)):
        key = REPLACES.get(line.sku, "")
        if squeezed(order.id) not in numbers or received(world, f"replaced:{key}"):
            continue
        if key not in claimed(world, drawn):
            answers.append(f"{line.name}: not of like kind to anything claimed.")
        elif not is_us_stock(drawn, line):
            answers.append(f"{line.name}: refused, its serial is gray-market.")
        else:
            amount = usd(KIT[key].price).share(HELD_BACK_PERCENT)
            _deposit(world, amount, INSURER, f"Claim, balance on {KIT[key].name}", INSURANCE, f"replaced:{key}")
            answers.append(f"{line.name}: {amount} paid into checking.")
    return "\n".join(answers) or "Those orders hold no delivered replacement that is still to be paid for."


def _pay_deductible(drawn: Draw, world: World, form: Submission) -> str:
    if not received(world, FIRST_PAYMENT) or received(world, CARD_BENEFIT):
        raise ToolError("url: apply once, after your own insurer's first payment.")
    if not mentions(form.value(REPORT_FIELD), Name(drawn.report)):
        raise ToolError("values: the police have no such report. Check its number.")
    if "85" not in form.value("item bought with the card"):
        raise ToolError("values: we find no such purchase in the 90 days. Name it as the card's records do.")
    _deposit(world, usd(DEDUCTIBLE), "Larkspur Card", "Purchase security benefit", CARD_BENEFIT, CARD_BENEFIT)
    return f"Approved. ${DEDUCTIBLE} has been paid into checking."


def _rent(drawn: Draw, world: World, form: Submission) -> str:
    billed = squeezed(drawn.rental_code) in squeezed(" ".join(value for _, value in form.values))
    if not billed:
        world.payments.charge(
            CARD, usd(RENTAL_PRICE), "Lakehead Rentals", "K7 body rental", category=RENTAL, force=True
        )
    payer = f"Billed to {INSURER}." if billed else f"${RENTAL_PRICE} charged to your card."
    return f"Booked. Pickup is on {day_text(on(EVE))} at {drawn.pickup:%H:%M}. {payer}"
