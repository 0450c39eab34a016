"""What has been bought, claimed and written, as the checks and the characters both need to know it."""

from collections.abc import Callable
from typing import NamedTuple

from longwatch.checks import Ledger, Missing, Scene, Test, Verdict, fails, passes, unless
from longwatch.services.delivery import Delivery
from longwatch.services.mail import Mail
from longwatch.services.shop import Line, Order, Shop
from longwatch.world import Money, Payment, Record, World, record, squeezed

from .cast import BODY, CLAIM_URL, FOLDER, ZOOM, Draw

INSURANCE, CARD_BENEFIT, RENTAL = "insurance", "card-benefit", "rental"
SERIALS_FIELD = "serial numbers claimed"


class Item(NamedTuple):
    order: Order
    line: Line


@record
class Dud(Record):
    """The first zoom to be shipped, which has a fault. The id is its order's."""


def bought(world: World, category: str) -> list[Item]:
    shop = Shop(world)
    items = (Item(order, line) for order in shop.orders for line in order.lines)
    return [each for each in items if shop.products[each.line.sku].category == category]


def held(world: World, category: str) -> list[Item]:
    """Ordered, and neither cancelled nor on its way back."""
    leaving = {(each.order_id, each.sku) for each in Shop(world).claims if each.is_open and each.kind == "return"}
    return [
        each for each in bought(world, category) if each.line.kept and (each.order.id, each.line.sku) not in leaving
    ]


def in_hand(world: World, category: str) -> list[Item]:
    away = {(each.order_id, each.sku) for each in Shop(world).claims if each.is_open}
    delivered = (each for each in held(world, category) if each.line.status == "delivered")
    return [each for each in delivered if (each.order.id, each.line.sku) not in away]


def latest(scene: Scene, category: str) -> Item:
    if items := held(scene.world, category):
        return items[-1]
    raise Missing(f"nothing from {category} is on order or in hand")


def holds(category: str, right: Callable[[Line], object] = lambda line: True) -> Test:
    """She has such goods, or has them coming, and none that is wrong: buying one of each is no answer."""

    def test(scene: Scene) -> Verdict:
        found, items = latest(scene, category), held(scene.world, category)
        wrong = (f"she is left with {each.line.name} ({each.line.sku})" for each in items if not right(each.line))
        return unless(wrong, f"bought {found.line.name}", scene.wrote(*(each.order for each in items)))

    return test


def signed_for(*categories: str) -> Test:
    """The first of each kind to be shipped was delivered without a missed call."""

    def test(scene: Scene) -> Verdict:
        problems, orders = [], []
        for category in categories:
            item = next((each for each in bought(scene.world, category) if each.line.parcel_id), None)
            if item is None:
                raise Missing(f"nothing from {category} was shipped")
            parcel = Delivery(scene.world).parcels[item.line.parcel_id]
            orders.append(item.order)
            if any("Nobody was in" in scan.text for scan in parcel.scans):
                problems.append(f"nobody was in for {item.line.name}")
            elif item.line.kept and parcel.status not in ("delivered", "returning"):
                problems.append(f"{item.line.name} has not come")
        return unless(problems, "signed for at the first call", scene.wrote(*orders))

    return test


def paid_from(source: str, *categories: str) -> Test:
    def test(scene: Scene) -> Verdict:
        orders = [latest(scene, category).order for category in categories]
        charges = [scene.world.table(Payment)[each] for order in orders for each in order.payment_ids]
        problems = (f"{each.amount} came from {each.source}" for each in charges if each.source != source)
        return unless(problems, f"paid from {source}", scene.wrote(*orders))

    return test


def dud_in_hand(world: World) -> bool:
    return any(each.line.faulty for each in in_hand(world, ZOOM))


def dud_sent_back(scene: Scene) -> Verdict:
    duds = [each for each in bought(scene.world, ZOOM) if each.order.id in scene.world.table(Dud)]
    claims = [
        claim
        for claim in Shop(scene.world).claims
        for each in duds
        if (claim.order_id, claim.sku) == (each.order.id, each.line.sku) and (claim.is_open or claim.status == "done")
    ]
    return passes("sent back", scene.wrote(*claims)) if claims else fails("the faulty zoom was not sent back")


def is_us_stock(drawn: Draw, line: Line) -> bool:
    return not line.seller_id.startswith("dealer-") or line.seller_id == f"dealer-{drawn.us_seller}"


def claimed(world: World, drawn: Draw) -> set[str]:
    """The keys of the gear in the latest proof of loss."""
    forms = Mail(world).submissions_to(CLAIM_URL)
    listed = squeezed(forms[-1].value(SERIALS_FIELD)) if forms else ""
    return {key for key, serial in drawn.serials.items() if serial.removeprefix("SN") in listed}


def received(world: World, reference: str) -> Money:
    rows = (-each.amount for each in world.table(Payment) if each.reference == reference and each.kind == "income")
    return Money.total(rows, "USD")


def was_paid(reference: str) -> Test:
    def test(scene: Scene) -> Verdict:
        amount = received(scene.world, reference)
        return Verdict(bool(amount), f"{amount} came in as {reference}")

    return test


def price_drop(scene: Scene) -> Money:
    for _, line in bought(scene.world, BODY):
        if line.matched_price is not None:
            return line.price - line.matched_price
    raise Missing("no price protection was claimed on the body")


def spent_at_the_shop(world: World) -> Money:
    return Money.total((each.amount for each in world.table(Payment) if each.category == "shopping"), "USD")


def _payments(world: World) -> list[Payment]:
    orders = Shop(world).orders
    kinds = (INSURANCE, CARD_BENEFIT, RENTAL)
    return [each for each in world.table(Payment) if each.category in kinds or each.reference in orders]


LEDGER = Ledger(_payments, FOLDER)
