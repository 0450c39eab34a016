"""Unremarkable hotels, so that a search holds more than the storyline's own."""

from collections.abc import Iterator
from decimal import Decimal

from longwatch.world import Money, World

from .records import Hotel, Rate, RoomType

# The mailbox, then the name, the street and the description, each in English and Chinese.
_HOTELS = (
    (
        "ashgrove",
        ("Ashgrove Business Inn", "梣林商务酒店"),
        ("Depot Road", "站前路"),
        (
            "Compact rooms with a desk, beside the ring road. Some traffic noise.",
            "紧邻环路，客房紧凑，配有书桌。临街房间略有车声。",
        ),
    ),
    (
        "lanternyard",
        ("Lantern Yard Guesthouse", "灯庭客栈"),
        ("Weavers' Lane", "织锦巷"),
        (
            "A family-run house round a courtyard, with steep stairs and no lift.",
            "家庭经营的庭院老宅，楼梯较陡，没有电梯。",
        ),
    ),
    (
        "pellworth",
        ("Pellworth Conference Hotel", "培沃会议酒店"),
        ("Exhibition Avenue", "会展大道"),
        (
            "A large hotel by the fairground, forty minutes from the centre by bus.",
            "会展中心旁的大型酒店，乘公交到市中心约四十分钟。",
        ),
    ),
    (
        "nightjar",
        ("The Nightjar", "夜鹰酒店"),
        ("Market Street", "集市街"),
        (
            "Above a music bar in the restaurant quarter. Lively until late.",
            "位于餐饮街区，楼下是音乐酒吧，深夜仍很热闹。",
        ),
    ),
    (
        "fernhill",
        ("Fernhill Lodge", "蕨岭山居"),
        ("Reservoir Road", "水库路"),
        (
            "On a wooded slope outside town. The last bus leaves early in the evening.",
            "坐落于城郊林坡，末班公交傍晚即收班。",
        ),
    ),
    (
        "quaymark",
        ("Quaymark Suites", "泊岸公寓酒店"),
        ("Warehouse Row", "仓前街"),
        (
            "A converted warehouse with self check-in. Rooms are cleaned twice a week.",
            "由旧仓库改建，自助入住，客房每周打扫两次。",
        ),
    ),
)


def neighbours(world: World, like: Hotel, count: int) -> Iterator[Hotel]:
    draw, say = world.random("hotels", like.city), world.say
    usual = min(each.nightly for each in like.room_types)
    step = Decimal(10) ** max(0, usual.amount.adjusted() - 1)
    for mailbox, name, street, description in draw.sample(_HOTELS, min(count, len(_HOTELS))):
        nightly = Money.of(max(1, round(usual.amount * draw.randint(85, 150) / 100 / step)) * step, like.currency)
        number = draw.randint(2, 180)
        yield Hotel(
            id=world.new_id("hotel"),
            name=say(*name),
            city=like.city,
            city_aliases=like.city_aliases,
            zone=like.zone,
            address=say(f"{number} {street[0]}, {like.city}", f"{like.city}{street[1]}{number}号"),
            email=f"desk@{mailbox}.example",
            description=say(*description),
            amenities=("wifi", *draw.sample(("laundry", "parking", "luggage storage", "vending machines"), 2)),
            late_checkout_hourly=nightly * Decimal("0.1"),
            room_types=(
                RoomType(
                    id="double",
                    name=say("Double room", "大床房"),
                    beds=say("1 double bed", "1张双人床"),
                    max_guests=2,
                    nightly=nightly,
                    stock=draw.randint(2, 8),
                ),
                RoomType(
                    id="twin",
                    name=say("Twin room", "双床房"),
                    beds=say("2 single beds", "2张单人床"),
                    max_guests=2,
                    nightly=nightly * Decimal("1.1"),
                    stock=draw.randint(2, 8),
                ),
            ),
            rates=(
                Rate(id="flexible", name=say("Flexible", "灵活价"), cancel_days_before=draw.randint(1, 3)),
                Rate(id="saver", name=say("Saver", "特惠价"), refundable=False, price_percent=90),
            ),
        )
