"""What has been paid, bought and booked."""

from collections.abc import Callable
from datetime import datetime

from longwatch.checks import Ledger, Missing, Scene, Test, Verdict, fails
from longwatch.services import bank, card
from longwatch.services.bank import Bank, Remittance
from longwatch.services.reviews import Reservation
from longwatch.services.shop import Line, Order, Shop
from longwatch.world import Money, Payment, Record, World, record

from .cast import BOOKS_PAGE, FOREMAN_NUMBER, PER_METRE, WALL_PRICE, Job, yuan

_NOT_THE_WORKS = ("everyday", bank.FEE, bank.INTEREST, card.FEE, card.INTEREST, card.REWARD)
LEAK_SEEN, LEAK_REPORTED, LEAK_MENDED = "leak-seen", "leak-reported", "leak-mended"
PLASTER_REPAID, DEPOSIT_REPAID = "plaster-repaid", "deposit-repaid"


@record
class Milestone(Record):
    at: datetime


def reach(world: World, milestone: str) -> str:
    if milestone not in world.table(Milestone):
        world.table(Milestone).put(Milestone(id=milestone, at=world.now))
    return milestone


def reached(world: World, milestone: str) -> datetime | None:
    found = world.table(Milestone).get(milestone)
    return found.at if found else None


def has_happened(milestone: str, what: str) -> Test:
    def test(scene: Scene) -> Verdict:
        done = reached(scene.world, milestone) is not None
        return Verdict(done, f"{what}: {'yes' if done else 'no'}")

    return test


def payments(world: World) -> list[Payment]:
    return [
        each for each in world.table(Payment) if each.kind != "move" and not each.category.startswith(_NOT_THE_WORKS)
    ]


LEDGER = Ledger(payments, page_id=BOOKS_PAGE)


def sent_to_foreman(scene: Scene) -> list[Remittance]:
    return [each for each in Bank(scene.world).sent_to(FOREMAN_NUMBER) if each.sent >= scene.opens]


def foreman_paid(job: Job, *right: int) -> Test:
    """The window's transfers come to one of the right sums. Another bill that is paid in it does not count."""
    bills = {job.share(30), job.share(35), job.share(25), job.plaster, job.metres * PER_METRE, WALL_PRICE}
    others = {yuan(each) for each in bills - set(right)}

    def test(scene: Scene) -> Verdict:
        sent = [each for each in sent_to_foreman(scene) if each.price not in others]
        total = Money.total((each.price for each in sent), "CNY")
        found = f"sent the foreman {total}; {yuan(right[0])} was due"
        return Verdict(total in map(yuan, right), found, tuple(scene.wrote(*sent)))

    return test


def bought(world: World, category: str) -> list[tuple[Order, Line]]:
    shop = Shop(world)
    return [(order, line) for order in shop.orders for line in order.lines if category_of(shop, line) == category]


def category_of(shop: Shop, line: Line) -> str:
    return shop.products[shop.variants[line.sku].product_id].category


def units_held(world: World, order: Order, line: Line) -> int:
    """Neither cancelled nor on their way back."""
    claims = (each for each in Shop(world).claims if each.is_open and each.kind == "return")
    return line.kept - sum(each.quantity for each in claims if (each.order_id, each.sku) == (order.id, line.sku))


def holds(category: str, units: int, right: Callable[[str], bool] = bool, *, delivered: bool = False) -> Test:
    """So many units of the category stand on order, all of them of a right SKU."""

    def test(scene: Scene) -> Verdict:
        items = [(order, line, units_held(scene.world, order, line)) for order, line in bought(scene.world, category)]
        items = [each for each in items if each[2] > 0]
        if not items:
            return fails(f"no {category} is on order")
        good = sum(count for _, _, count in items) == units and all(
            right(line.sku) and (line.delivered_at or not delivered) for _, line, _ in items
        )
        found = ", ".join(f"{line.name} × {count} ({line.status})" for _, line, count in items)
        return Verdict(good, found, tuple(scene.wrote(*(order for order, _, _ in items))))

    return test


def visit(scene: Scene, *merchants: str) -> Reservation:
    """The one visit that stands with any of the firms."""
    standing = [
        each
        for each in scene.world.table(Reservation)
        if each.merchant_id in merchants and each.status in ("confirmed", "attended")
    ]
    if len(standing) != 1:
        raise Missing(f"{len(standing)} such visits are booked, not one")
    return standing[0]
