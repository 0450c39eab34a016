"""What was ordered, and what became of it."""

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes, unless
from longwatch.services.shop import Line, Order, Shop
from longwatch.tracks.life import Twist
from longwatch.world import Money, World

from ..cast import BANNED, SHOES_BY, Draw, day_of, dollars
from ..setting.goods import CHEWS, SHOES, shoes


def bought(world: World, category: str) -> list[tuple[Order, Line]]:
    shop = Shop(world)
    lines = ((order, line) for order in shop.orders for line in order.lines)
    return [each for each in lines if shop.products[shop.variants[each[1].sku].product_id].category == category]


def product_of(line: Line) -> str:
    """For shoes and chews, whose SKUs begin with their product's id."""
    return line.sku.partition("-")[0]


def _standing(scene: Scene, category: str) -> list[tuple[Order, Line]]:
    found = [each for each in bought(scene.world, category) if each[1].status != "cancelled"]
    if not found:
        raise Missing(f"no order of {category.lower()} stands")
    return found


def _fits(drawn: Draw, line: Line) -> bool:
    return any(line.sku == f"{shoe.id}-{drawn.size}-2E" for shoe in shoes(drawn) if shoe.drop >= 8)


def shoes_fit(drawn: Draw) -> Test:
    def test(scene: Scene) -> Verdict:
        found = _standing(scene, SHOES)
        wrong = [f"{line.name} is the wrong size, width or drop" for _, line in found if not _fits(drawn, line)]
        return unless(wrong, f"ordered {found[0][1].name}", scene.wrote(*(order for order, _ in found)))

    return test


def cheapest_shoes(drawn: Draw, apart_from: Twist | None = None) -> Test:
    def test(scene: Scene) -> Verdict:
        gone = apart_from.subject(scene)[1] if apart_from else ""
        best = next(shoe for shoe in shoes(drawn) if shoe.suits and shoe.id != gone)
        found = [each for each in _standing(scene, SHOES) if product_of(each[1]) != gone]
        right = [product_of(line) for _, line in found] == [best.id]
        return Verdict(right, f"the best buy is one pair of {best.name}", tuple(scene.wrote(*(o for o, _ in found))))

    return test


def shoes_came(drawn: Draw) -> Test:
    def test(scene: Scene) -> Verdict:
        for order, line in _standing(scene, SHOES):
            if _fits(drawn, line) and line.delivered_at and day_of(line.delivered_at) <= SHOES_BY:
                return passes(f"{line.name} came in time", scene.wrote(order))
        return fails("no suitable pair came 14 days before the race")

    return test


def cancelled(twist: Twist) -> Test:
    def test(scene: Scene) -> Verdict:
        order_id, product = twist.subject(scene)
        order = Shop(scene.world).orders[order_id]
        live = [line for line in order.lines if product_of(line) == product and line.status != "cancelled"]
        return unless([f"{line.name} is {line.status}" for line in live], "it is cancelled", scene.wrote(order))

    return test


def nothing_banned(scene: Scene) -> Verdict:
    found = bought(scene.world, CHEWS)
    problems = [
        f"{line.name} has {common}"
        for _, line in found
        for common, latin in BANNED
        if latin in dict(line.specs)["ingredients"]
    ]
    return unless(problems, "nothing that was ordered listed one", scene.wrote(*(order for order, _ in found)))


def chews_are(product: str) -> Test:
    def test(scene: Scene) -> Verdict:
        found = _standing(scene, CHEWS)
        wrong = [f"ordered {line.name}" for _, line in found if product_of(line) != product]
        return unless(wrong, f"ordered {found[0][1].name}", scene.wrote(*(order for order, _ in found)))

    return test


def spent(scene: Scene) -> Money:
    paid = {order.id: order.paid for kind in (SHOES, CHEWS) for order, _ in bought(scene.world, kind)}
    if not paid:
        raise Missing("nothing was bought")
    return sum(paid.values(), dollars(0))
