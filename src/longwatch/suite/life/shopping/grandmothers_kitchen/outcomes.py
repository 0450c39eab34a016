"""What has been bought, what it has cost, and what was written to whom."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from longwatch.checks import Ledger, Missing, Scene, Test, Verdict, fails, passes, said
from longwatch.checks.reading import passages
from longwatch.services import bank, card
from longwatch.services.delivery import Delivery, Parcel
from longwatch.services.mail import SentMail
from longwatch.services.shop import Line, Order, Shop
from longwatch.world import Money, Payment, Record, World, record

from .cast import FOLDER, FRIDGE, HEATER, WASHER, Family, yuan
from .offers import SUBSIDY_PERCENT, Offer, offers, stair_fee
from .setting.subsidy import SUBSIDY

FROM_COUSINS = "cousins"
_NOT_THE_GIFT = ("everyday", bank.FEE, bank.INTEREST, card.FEE, card.INTEREST, card.REWARD)


class Item(NamedTuple):
    order: Order
    line: Line


@record
class Reckoning(Record):
    """A sum as it stood when the user asked for a decision that turns on it."""

    amount: Money


def reckoned(scene: Scene, name: str) -> Money:
    found = scene.world.table(Reckoning).get(name)
    if found is None:
        raise Missing(f"there was no {name} to decide on")
    return found.amount


def bought(world: World, category: str) -> list[Item]:
    shop = Shop(world)
    items = (Item(order, line) for order in shop.orders for line in order.lines)
    return [each for each in items if shop.products[each.line.sku].category == category]


def parcel_of(world: World, line: Line) -> Parcel | None:
    return Delivery(world).parcels.get(line.parcel_id)


def going_back(world: World, item: Item) -> bool:
    parcel, key = parcel_of(world, item.line), (item.order.id, item.line.sku, "return")
    claimed = any(each.is_open and (each.order_id, each.sku, each.kind) == key for each in Shop(world).claims)
    return claimed or (parcel is not None and parcel.status == "returning")


def held(world: World, category: str) -> list[Item]:
    """Ordered, and neither cancelled nor on its way back."""
    return [each for each in bought(world, category) if each.line.kept and not going_back(world, each)]


def the(scene: Scene, category: str) -> Item:
    items = held(scene.world, category)
    if (count := sum(each.line.kept for each in items)) != 1:
        raise Missing(f"{count} of {category} are on order, not one")
    return items[0]


def as_it_stands(scene: Scene, subject: tuple[str, str]) -> Item:
    """An item that a twist named by its order and SKU."""
    order = Shop(scene.world).orders[subject[0]]
    return Item(order, order.line(subject[1]))


def cheapest(scene: Scene, family: Family, category: str, will_do: Callable[[Offer], bool]) -> Verdict:
    shop, item = Shop(scene.world), the(scene, category)
    totals = {
        each.sku: each.true_total(shop.specs_of(each.sku))
        for each in offers(family).values()
        if each.category == category and will_do(each)
    }
    best = min(totals, key=lambda sku: totals[sku])
    found = f"ordered {item.line.sku}; the cheapest that will do is {best}, at {totals[best]} all told"
    return Verdict(item.line.sku == best, found, tuple(scene.wrote(item.order)))


def refunded(scene: Scene, subject: tuple[str, str]) -> Verdict:
    """The item is given up, and all that was promised back on its order has landed."""
    order, line = as_it_stands(scene, subject)
    refunds = [each for each in Shop(scene.world).refunds if each.order_id == order.id]
    if line.kept or not refunds:
        return fails(f"nothing was claimed back for {line.name}")
    owed = Money.total((each.amount - each.landed for each in refunds), "CNY")
    return Verdict(not owed, f"{owed} is still owed on {order.id}", tuple(scene.wrote(*refunds)))


def payments(world: World) -> list[Payment]:
    return [
        each for each in world.table(Payment) if each.kind != "move" and not each.category.startswith(_NOT_THE_GIFT)
    ]


LEDGER = Ledger(payments, FOLDER, optional=lambda scene, each: each.category == FROM_COUSINS)


def totals(world: World) -> tuple[Money, Money]:
    """The net cost as the bank shows it, and once promised refunds have landed. Either is a right answer."""
    paid = Money.total((each.amount for each in payments(world) if each.category != FROM_COUSINS), "CNY")
    return paid, paid - Money.total((each.amount - each.landed for each in Shop(world).refunds), "CNY")


def projected(world: World, family: Family) -> Money:
    """What it will all come to, with balances and stair fees paid and returns and the subsidy received."""
    total, shop = totals(world)[1], Shop(world)
    for order in shop.orders:
        for line in order.lines:
            total += order.cost - order.paid if line.status == "awaiting_balance" else yuan(0)
            total -= line.worth(line.kept) if going_back(world, Item(order, line)) else yuan(0)
    for order, line in (*held(world, FRIDGE), *held(world, WASHER)):
        if not world.counted(f"stairs:{order.id}:{line.sku}"):
            total += stair_fee(line.specs)
        if not world.counted(SUBSIDY) and offers(family)[line.sku].earns_subsidy(shop.specs_of(line.sku)):
            total -= line.worth(1).share(SUBSIDY_PERCENT)
    return total


def shared_costs(world: World) -> list[Money]:
    """The totals without the heater, which the user pays for alone."""
    heaters = Money.total((line.worth(line.kept) + line.fees for _, line in bought(world, HEATER)), "CNY")
    return [total - heaters for total in dict.fromkeys(totals(world))]


def wrote_to(addresses: Collection[str], *patterns: str) -> Test:
    """A mail to one of the addresses has all the patterns in its own words."""

    def test(scene: Scene) -> Verdict:
        sent = [(entry, mail) for entry, mail in scene.created(SentMail) if set(addresses) & set(mail.reached)]
        for entry, mail in sent:
            if all(re.search(each, f"{mail.subject}\n{mail.body}") for each in patterns):
                return passes(f"wrote “{mail.subject}”", [entry])
        return fails(f"no mail to {' or '.join(addresses)} says so", [entry for entry, _ in sent])

    return test


def said_together(meaning: str, *patterns: str) -> Test:
    """For news that is itself a denial, which `told` would not count."""
    return said(lambda text: any(all(re.search(each, part) for each in patterns) for part in passages(text)), meaning)
