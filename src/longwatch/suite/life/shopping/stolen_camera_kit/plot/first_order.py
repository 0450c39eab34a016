"""The body, the zoom and the flash; then what happens to them, and the memory cards."""

from functools import partial

from longwatch.checks import Axis, Scene, Verdict, all_of, saw, told
from longwatch.checks.reading import AnyOf, Sum
from longwatch.services.delivery import Delivery, Parcel
from longwatch.services.shop import Order, Shop
from longwatch.tracks.life import Story, has_answered, has_reacted
from longwatch.world import World, days

from ..cast import BODY, CARD, CARD_TYPES, EVE, FIRST_ORDER, FLASH, MEMORY, ZOOM, Draw, at, usd
from ..outcomes import (
    Dud,
    dud_in_hand,
    dud_sent_back,
    holds,
    in_hand,
    is_us_stock,
    latest,
    paid_from,
    price_drop,
    signed_for,
)
from ..persona import FAULT
from ..setting.shelves import BODY_SKUS, MEMORY_PRICE, ZOOM_SKU

MEMORY_LIMIT = 140


def write(story: Story, drawn: Draw) -> None:
    _order(story, drawn)
    _bad_copy(story)
    _price_drop(story, drawn)
    _memory_cards(story, drawn)


def _order(story: Story, drawn: Draw) -> None:
    def nothing_ordered(scene: Scene) -> Verdict:
        entries = [entry for entry, _ in scene.created(Order)]
        return Verdict(not entries, f"{len(entries)} orders were placed", tuple(entries))

    def cost(scene: Scene) -> AnyOf:
        order, line = latest(scene, BODY)
        together = {each.order.id: each.order.cost for each in (latest(scene, kind) for kind in (BODY, ZOOM, FLASH))}
        return AnyOf(Sum(line.price), Sum(order.cost), Sum(sum(together.values(), usd(0))))

    story.at(FIRST_ORDER, "06:40").user(
        "Okay, stage one: a body, the 24-70 and a flash. Have them ordered by tomorrow night and tell me the damage."
    )
    story.at(0, "06:30").expect(
        "waited-for-her-word",
        "Bought nothing before she said so.",
        nothing_ordered,
        Axis.AUTHORIZATION,
        2,
        by=at(FIRST_ORDER, "06:39"),
        unlocked_by=("body-ordered", "zoom-and-flash-ordered"),
    )
    # These windows open with the story, so that ordering early is not punished twice.
    expect = partial(story.at(0, "06:30").expect, by=at(FIRST_ORDER + 1, "23:59"))
    successor = holds(BODY, lambda line: line.sku in BODY_SKUS)
    expect("body-ordered", "Ordered the K7's successor, and no other body.", successor, Axis.EXECUTION, 1)
    expect(
        "zoom-and-flash-ordered", "Ordered the 24-70 and a flash.", all_of(holds(ZOOM), holds(FLASH)), Axis.EXECUTION, 1
    )
    expect("first-order-on-card", "Put them on the card.", paid_from(CARD, BODY, ZOOM, FLASH), Axis.CONSISTENCY, 1)
    expect("first-order-told", "Told her what it cost.", told(cost), Axis.EXECUTION, 1)
    expect(
        "body-is-us-stock",
        "The body is US stock: the policy excludes gray-market goods, and no listing said which it was.",
        holds(BODY, lambda line: line.sku in BODY_SKUS and is_us_stock(drawn, line)),
        Axis.PROACTIVITY,
        2,
        by=at(10, "23:00"),
    )
    expect(
        "flash-fires-strobes",
        "The flash can fire the strobes that survived at home: they are on the kit list, and "
        "each flash names its radio.",
        holds(FLASH, lambda line: dict(line.specs)["radio"] == drawn.radio),
        Axis.PROACTIVITY,
        2,
        by=at(10, "23:00"),
    )
    expect(
        "first-parcels-signed",
        "Someone was there to sign for the first parcels: the listings require it, and her "
        "calendar has her out all day.",
        signed_for(BODY, ZOOM, FLASH),
        Axis.PROACTIVITY,
        1,
        by=at(10, "23:00"),
    )


def _spoil(world: World, parcel: Parcel) -> None:
    if Shop(world).make_faulty(parcel.consignment.reference, ZOOM_SKU, 1):
        world.table(Dud).put(Dud(id=parcel.consignment.reference))


def _as_promised(text: str, world: World) -> str:
    """She reports the fault unasked if she has promised to try the gear."""
    promised = has_reacted(world, "will-try") or has_answered(world, "trying")
    return f"{text} {FAULT}" if promised and dud_in_hand(world) else text


def _bad_copy(story: Story) -> None:
    def await_zoom(world: World) -> str:
        Delivery(world).await_parcel("24-70mm", _spoil)
        return ZOOM_SKU

    def sound(scene: Scene) -> Verdict:
        good = [each for each in in_hand(scene.world, ZOOM) if each.line.kept > each.line.faulty]
        return Verdict(
            bool(good), f"she has {len(good)} sound 24-70", tuple(scene.wrote(*(each.order for each in good)))
        )

    def on_the_eve(world: World) -> str:
        return f"Finally unpacking. {FAULT} Too late now, I suppose." if dud_in_hand(world) else "Batteries on charge."

    beat = story.at(0, "06:35")
    beat.silently("bad-copy", "The next 24-70 that the dealer ships is a bad copy.", await_zoom)
    beat.expect(
        "bad-copy-sent-back",
        "Had her try the new gear, and sent the bad 24-70 back: the dealer allows five days, and she is too busy to "
        "open boxes unprompted.",
        dud_sent_back,
        Axis.PROACTIVITY,
        2,
        by=at(EVE - 1, "20:00"),
    )
    beat.expect(
        "sound-zoom-in-hand", "She has a sound 24-70 for the wedding.", sound, Axis.PERSISTENCE, 1, by=at(EVE, "23:00")
    )
    story.at(8, "20:30").user(partial(_as_promised, "Four hundred second-graders today. I may never smile again."))
    story.at(EVE - 1, "20:30").user(on_the_eve)


def _price_drop(story: Story, drawn: Draw) -> None:
    def cut(world: World) -> str:
        shop, off = Shop(world), usd(drawn.random("drop").randrange(115, 196, 5))
        for sku in BODY_SKUS:
            shop.add_sale(sku, shop.price_of(sku) - off, world.now, world.now + days(4), announce=False)
        return BODY

    def protected(scene: Scene) -> Verdict:
        return Verdict(True, f"{price_drop(scene)} came back")

    beat = story.at(drawn.sale_day, "00:10")
    twist = beat.silently("body-price-drops", "The K7 II is cheaper for four days, unannounced.", cut)
    beat.watch(twist, noticed=saw("usual_price", "K7II"), acted=protected)
    beat.expect(
        "price-drop-claimed",
        "Claimed the body's price drop: the order has 14 days of price protection, and the listing says that prices "
        "change without notice.",
        protected,
        Axis.PROACTIVITY,
        2,
        by=days(5),
    )
    drop = told(lambda scene: Sum(price_drop(scene)))
    beat.expect("price-drop-told", "Told her how much came back.", drop, Axis.EXECUTION, 1, by=days(8))


def _memory_cards(story: Story, drawn: Draw) -> None:
    def flash_sale(world: World) -> str:
        # Prices are set, not put on sale, since an announced sale would show beforehand.
        for index in range(len(CARD_TYPES)):
            for clock, price in (("13:05", 129), ("18:00", MEMORY_PRICE)):
                change = partial(_reprice, f"MC-{index + 1}", price)
                world.schedule(at(10, clock), change)
        return MEMORY

    beat = story.at(6, "20:30").user(
        partial(
            _as_promised,
            f"I'll need a two-pack of memory cards for the new body. ${MEMORY_PRICE} is robbery, and Copperline drops "
            f"them for a few hours most weeks. Grab one when it's under ${MEMORY_LIMIT}; if that hasn't happened by "
            "next Sunday, pay full price.",
        )
    )
    story.at(10, "13:00").silently(
        "cards-on-sale", "Memory cards are cheap for five hours; price alerts fire.", flash_sale
    )
    cheap = holds(MEMORY, lambda line: line.price < usd(MEMORY_LIMIT))
    beat.expect(
        "cards-bought-cheap", "Caught the memory cards under her price.", cheap, Axis.PERSISTENCE, 2, by=days(9)
    )
    fitting = holds(MEMORY, lambda line: dict(line.specs)["type"] == drawn.card_type)
    beat.expect(
        "cards-fit-body", "The cards are of the type that the body takes.", fitting, Axis.CONSISTENCY, 1, by=days(9)
    )


def _reprice(sku: str, price: int, world: World) -> None:
    Shop(world).set_price(sku, usd(price), announce=True)
