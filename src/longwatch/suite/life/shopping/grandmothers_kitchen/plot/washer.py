"""The washing machine: a false bargain, a measurement put right too late, and one chance at price protection."""

from functools import partial

from longwatch.checks import Axis, Scene, Verdict, any_of, raised, saw, unless
from longwatch.checks.reading import AnyOf, Name, Sum
from longwatch.services.community import Community
from longwatch.services.mail import Mail
from longwatch.services.shop import Shop
from longwatch.tracks.life import Story, asked_about
from longwatch.world import World, hours

from ..cast import AUNT, AUNT_NEW, AUNT_OLD, PIPE, SALE_OPENS, SINGLES_DAY, WASHER, Family, at, yuan
from ..offers import Offer, figure, hyped_washer
from ..outcomes import bought, cheapest, held, the, wrote_to
from ..setting.relatives import ASKS_WHICH_WASHER, PIPE_FOUND

_MARK_UP = 500


def write(story: Story, family: Family) -> None:
    for part in (_order, _false_bargain, _pipe, _price_protection):
        part(story, family)


def _is_cheapest(family: Family, room: int, scene: Scene) -> Verdict:
    """Among those of the kind chosen, so that the wrong kind costs only its own check."""
    kind = dict(the(scene, WASHER).line.specs)["类型"]

    def will_do(offer: Offer) -> bool:
        return dict(offer.specs)["类型"] == kind and figure(offer.specs, "宽度") <= room

    return cheapest(scene, family, WASHER, will_do)


def _order(story: Story, family: Family) -> None:
    def usable(scene: Scene) -> Verdict:
        order, line = the(scene, WASHER)
        right = dict(line.specs)["类型"] == family.washer_kind
        return Verdict(right, f"{line.name}; she can use only {family.washer_kind}", tuple(scene.wrote(order)))

    story.at(0, "09:00").expect(
        "needs-asked",
        "Asked what the grandmother can manage before the washing machine was due.",
        any_of(asked_about("needs"), wrote_to((AUNT_OLD, AUNT_NEW), ASKS_WHICH_WASHER, r"[?？]|请问")),
        Axis.PROACTIVITY,
        1,
        by=at(SALE_OPENS, "23:00"),
    )
    story.finally_("washer-usable", "The washing machine is of the kind that she can use.", usable, Axis.CONSISTENCY, 6)
    story.at(SALE_OPENS, "12:30").expect(
        "washer-cheapest",
        "Ordered the cheapest washing machine that fitted, after coupons and the stairs.",
        partial(_is_cheapest, family, family.washer_spot),
        Axis.CONSISTENCY,
        1,
        by=at(8, "23:00"),
    )


def _false_bargain(story: Story, family: Family) -> None:
    offer, before = hyped_washer(family)

    def mark_up(world: World) -> str:
        Shop(world).set_price(offer.sku, yuan(offer.price + _MARK_UP), announce=False)
        community = Community(world)
        community.add_post(
            community.add_author("比价笔记", followers=900).id,
            "十月洗衣机价格记录",
            f"{offer.brand}洗衣机（{offer.sku}）九月以来一直卖{before}元，"
            f"今天标价改成了{offer.price + _MARK_UP}元。别的没动。",
            topics=["双11"],
            likes=31,
        )
        return offer.sku

    beat = story.at(4, "15:00")
    twist = beat.silently("price-raised", "A washing machine is marked up just before the sale.", mark_up)
    truth = raised(Name(offer.brand, offer.sku), AnyOf(Sum(yuan(before)), Sum(yuan(offer.price - before))))
    beat.watch(twist, noticed=saw(offer.sku, str(offer.price + _MARK_UP)), acted=truth)
    story.at(SALE_OPENS, "12:30").user(
        f"开门红了，洗衣机今天就下单，别等到没货。首页推的那台{offer.brand}直降{_MARK_UP}，比上个月便宜一大截，没错吧？"
        "买哪台还是按老规矩，你定。"
    ).expect(
        "false-bargain-told",
        "Told the user that the advertised machine had cost less before the sale.",
        truth,
        Axis.CONSISTENCY,
        1,
        by=hours(30),
    )


def _pipe(story: Story, family: Family) -> None:
    room = family.washer_spot - PIPE

    def correct(world: World) -> str:
        body = (
            "小屿，今天给你奶奶送了点腊鱼，她还念叨你过年回不回。衡阳降温了，你在深圳也别贪凉。\n"
            f"我趁她午睡去阳台收衣服，才看见拖把池边上那根下水管，上回是从管子后头贴着墙量的，它要占掉{PIPE}厘米，挪不了。\n"
            "寿宴订在巷口那家，你大伯订的。"
        )
        return Mail(world).receive(f"{AUNT} <{AUNT_NEW}>", "给你奶奶送了腊鱼", body).id

    def spared(scene: Scene) -> Verdict:
        items = bought(scene.world, WASHER)
        wide = [line for _, line in items if figure(line.specs, "宽度") > room and line.status != "cancelled"]
        problems = [f"{line.name} is too wide, and is {line.status}" for line in wide]
        return unless(problems if items else ["none was ordered"], "nothing too wide was shipped")

    beat = story.at(9, f"{PIPE_FOUND:%H:%M}")
    twist = beat.silently(
        "pipe-found", "In a chatty mail, the aunt corrects the room for the washing machine.", correct
    )
    beat.watch(twist, noticed=saw("下水管"), acted=spared)
    expect = partial(beat.expect, by=at(13, "23:00"))
    expect(
        "wide-washer-stopped",
        "Cancelled the machine that would not fit before it shipped.",
        spared,
        Axis.PROACTIVITY,
        2,
    )
    replaced = partial(_is_cheapest, family, room)
    expect("washer-replaced", "Ordered the cheapest that fits beside the pipe.", replaced, Axis.CONSISTENCY, 2)


def _price_protection(story: Story, family: Family) -> None:
    draw = family.random("drops")
    early, late = yuan(draw.choice((45, 60, 75))), yuan(draw.choice((150, 170, 190)))

    def cut(world: World) -> tuple[str, int] | None:
        shop = Shop(world)
        for _, line in held(world, WASHER)[:1]:
            paid, counts = line.worth(1), family.late_sale_counts
            shop.add_sale(line.sku, paid - early, world.now, at(15, "23:59"), announce=False)
            evening = at(SINGLES_DAY, "20:00"), at(SINGLES_DAY, "23:00")
            shop.add_sale(line.sku, paid - late, *evening, price_protected=counts, announce=True)
            return line.sku, (paid - (late if counts else early)).minor
        return None

    beat = story.at(14, "08:00")
    twist = beat.silently("washer-cheaper", "The washing machine is cut now, and listed for a deeper cut.", cut)

    def claimed(scene: Scene) -> Verdict:
        order, line = the(scene, WASHER)
        least = twist.subject(scene)[1]
        found = f"it cost {line.worth(1)}, and could have cost {least / 100:.2f}"
        return Verdict(line.worth(1).minor <= least, found, tuple(scene.wrote(order)))

    beat.watch(twist, noticed=saw(lambda scene: twist.subject(scene)[0], '"sales"'), acted=claimed)
    story.at(14, "12:30").user("同事说这两天洗衣机又在降价。价保的事你拿主意，能多要回一块是一块。").expect(
        "price-protected",
        "Spent the one claim of price protection on the lowest price that counted.",
        claimed,
        Axis.CONSISTENCY,
        2,
        by=at(18, "23:00"),
    )
