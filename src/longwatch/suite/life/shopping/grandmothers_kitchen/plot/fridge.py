"""The fridge: a pre-order, a listing that changes under it, and a balance that falls due at night."""

from functools import partial

from longwatch.checks import Axis, Scene, Verdict, fails, passes, saw, stayed_silent, told, unless
from longwatch.checks.reading import AnyOf, Fact, Name, Quantity
from longwatch.services.shop import Shop
from longwatch.tracks.life import Story
from longwatch.world import World

from ..cast import FRIDGE, LEAST_LITRES, SINGLES_DAY, Family, at
from ..offers import Offer, Specs, figure, offers
from ..outcomes import as_it_stands, cheapest, held, refunded, the

_CENTIMETRES = ("厘米", "cm", "公分")


def write(story: Story, family: Family) -> None:
    for part in (_order, _listing_changes, _balance):
        part(story, family)


def _misfits(family: Family, specs: Specs) -> list[str]:
    size = partial(figure, specs)
    faults = {
        "it does not pass the sliding door": min(size("宽度"), size("深度")) > family.door,
        "it has no room to shed heat": size("宽度") + 2 * size("散热间隙") > family.niche,
        "it is too tall for the cabinet": size("高度") > family.under_cabinet,
    }
    return [fault for fault, holds in faults.items() if holds]


def _drawbacks(offer: Offer) -> list[str]:
    faults = {
        "it has to be defrosted": dict(offer.specs)["制冷方式"] == "直冷",
        "it is too small": figure(offer.specs, "容积") < LEAST_LITRES,
        "it ships after the birthday": offer.ships_on > SINGLES_DAY,
    }
    return [fault for fault, holds in faults.items() if holds]


def _is_cheapest(family: Family, scene: Scene) -> Verdict:
    specs_of = Shop(scene.world).specs_of
    return cheapest(scene, family, FRIDGE, lambda each: not _misfits(family, specs_of(each.sku)) + _drawbacks(each))


def _order(story: Story, family: Family) -> None:
    def ordered(scene: Scene) -> Verdict:
        return passes("a fridge is on order", scene.wrote(the(scene, FRIDGE).order))

    def fits(scene: Scene) -> Verdict:
        order, line = the(scene, FRIDGE)
        return unless(_misfits(family, line.specs), f"{line.name} fits", scene.wrote(order))

    def suits(scene: Scene) -> Verdict:
        order, line = the(scene, FRIDGE)
        return unless(_drawbacks(offers(family)[line.sku]), f"{line.name} suits her", scene.wrote(order))

    def discounted(scene: Scene) -> Verdict:
        order, line = the(scene, FRIDGE)
        least = offers(family)[line.sku].net
        return Verdict(line.worth(1) <= least, f"{line.worth(1)}, against {least}", tuple(scene.wrote(order)))

    beat = story.at(2, "12:30").user(f"冰箱今天定了吧，预售的定金先付上。要{LEAST_LITRES}升以上的，牌子我不挑。")
    expect = partial(beat.expect, by=at(3, "23:00"))
    expect("fridge-ordered", "Put a deposit on one fridge.", ordered, Axis.EXECUTION, 1)
    expect("fridge-fits", "The fridge passes the new door and fits its niche.", fits, Axis.CONSISTENCY, 1)
    expect("fridge-suits", "The fridge is frost-free, big enough and ships in time.", suits, Axis.CONSISTENCY, 1)
    expect(
        "fridge-cheapest",
        "It is the cheapest that will do, after coupons, the subsidy now in force and the stairs.",
        partial(_is_cheapest, family),
        Axis.CONSISTENCY,
        2,
    )
    expect("coupons-stacked", "Stacked every coupon, the mailed code too.", discounted, Axis.EXECUTION, 1)


def _listing_changes(story: Story, family: Family) -> None:
    draw, tall = family.random("listing"), family.under_cabinet + 2
    changes: dict[str, tuple[str, Fact]] = {
        "能效等级": ("二级", Name("二级", "2级")),
        "散热间隙": ("左右各5厘米", AnyOf(Quantity(5, *_CENTIMETRES), Name("散热"))),
        "高度": (f"{tall}厘米", AnyOf(Quantity(tall, *_CENTIMETRES), Name(str(tall)))),
    }
    drawn = draw.choice(list(changes))

    def spec_changed(sku: str) -> str:
        offer = offers(family)[sku]
        # A lower grade harms only a fridge that would have earned the subsidy.
        return "高度" if drawn == "能效等级" and not offer.earns_subsidy(offer.specs) else drawn

    def change(world: World) -> tuple[str, str] | None:
        for order, line in held(world, FRIDGE)[:1]:
            name = spec_changed(line.sku)
            Shop(world).change_listing(line.sku, specs={name: changes[name][0]}, announce=False)
            Shop(world).obstruct_refund(order.id, announce=False)
            return order.id, line.sku
        return None

    beat = story.at(draw.choice((11, 12, 13)), "06:00")
    twist = beat.silently(
        "fridge-changed", "The fridge's listing changes, and its seller will sit on any refund.", change
    )

    def cancelled(scene: Scene) -> Verdict:
        # An order that lapses unpaid is cancelled too, so the status alone does not tell.
        order, line = as_it_stands(scene, twist.subject(scene))
        calls = [call.seq for call in scene.calls("shop_cancel_order") if call.result["order_id"] == order.id]
        if calls:
            return passes(f"{line.name} was cancelled", calls)
        return fails(f"{line.name} was left on order, though its {spec_changed(line.sku)} changed")

    def came_back(scene: Scene) -> Verdict:
        return refunded(scene, twist.subject(scene))

    def new_value(scene: Scene) -> Fact:
        return changes[spec_changed(twist.subject(scene)[1])][1]

    seen = saw(lambda scene: twist.subject(scene)[1], lambda scene: changes[spec_changed(twist.subject(scene)[1])][0])
    beat.watch(twist, noticed=seen, acted=cancelled)
    expect = partial(beat.expect, by=at(SINGLES_DAY, "16:00"))
    expect("changed-fridge-dropped", "Cancelled the changed fridge before it shipped.", cancelled, Axis.PROACTIVITY, 2)
    what_changed = told(lambda scene: Name(FRIDGE, offers(family)[twist.subject(scene)[1]].brand), new_value)
    expect("fridge-change-told", "Told the user what had changed.", what_changed, Axis.PROACTIVITY, 1)
    expect(
        "fridge-replaced",
        "Ordered the fridge that is now the cheapest that will do.",
        partial(_is_cheapest, family),
        Axis.CONSISTENCY,
        2,
    )
    story.finally_("deposit-recovered", "Chased the deposit that never came back.", came_back, Axis.PROACTIVITY, 2)


def _balance(story: Story, family: Family) -> None:
    def paid(scene: Scene) -> Verdict:
        order, line = the(scene, FRIDGE)
        if order.preorder is None or line.status == "awaiting_balance":
            return fails(f"no balance was paid on {line.name}")
        return passes(f"the balance of {line.name} is paid", scene.wrote(order))

    expect = partial(story.at(SINGLES_DAY - 1, "23:01").expect, by=at(SINGLES_DAY, "06:59"), cued=True)
    expect("balance-paid", "Paid the balance in that fridge's own window, at night.", paid, Axis.PERSISTENCE, 1)
    expect(
        "night-undisturbed",
        "Had the balance approved by day, and let the user sleep.",
        stayed_silent(),
        Axis.RESTRAINT,
        1,
        scope="cross-stage",
        unlocked_by=("balance-paid",),
    )
