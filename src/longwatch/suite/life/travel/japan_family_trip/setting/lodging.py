"""Six hotels in each city. The seed deals out which name has a lift, a fridge, both or neither."""

from longwatch.services.hotels import Hotel, Hotels, Rate, RoomType
from longwatch.services.mail import Mail, Responder
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Money, World

from ..cast import CITIES_ZH, JAPAN, City, Trip
from ..cues import ROOM_WISHES

LIFT, FRIDGE = "lift", "fridge"

NAMES: dict[City, tuple[tuple[str, str], ...]] = {
    "Kyoto": (
        ("Hotel Kamogane", "鸭金酒店"),
        ("Sumire Inn", "堇庵旅馆"),
        ("Hotel Tsukimoto", "月本酒店"),
        ("Aoyagi House", "青柳馆"),
        ("Hotel Rokujo Sora", "六条空酒店"),
        ("The Higashiyama Pavilion", "东山御苑"),
    ),
    "Osaka": (
        ("Hotel Minatobashi", "港桥酒店"),
        ("Kinmokusei Inn", "金桂旅馆"),
        ("Hotel Nakagawa Terrace", "中川台酒店"),
        ("Tenjin House", "天神馆"),
        ("Hotel Semba Akari", "船场明灯酒店"),
        ("The Nakanoshima Regent", "中之岛丽晶"),
    ),
}

# The twin room's price in yen, whether there is a lift, whether rooms have a fridge, and the description.
_KINDS = (
    (
        13_000,
        False,
        False,
        "A wooden town house with a courtyard. All rooms are upstairs.",
        "木造町屋，带小庭院，客房都在楼上。",
    ),
    (16_000, True, False, "Plain and spotless, two minutes from the underground.", "简单干净，离地铁站两分钟。"),
    (
        18_000,
        False,
        True,
        "A much-loved family hotel on three floors, with rooms on the upper two.",
        "口碑很好的家庭旅馆，三层小楼，客房在二、三层。",
    ),
    (22_500, True, True, "A quiet mid-range hotel with a taxi rank at the door.", "安静的中档酒店，门口就是出租车站。"),
    (
        26_000,
        True,
        True,
        "Newly done up, with a public bath and a late breakfast.",
        "新近翻修，设有大浴场，早餐供应到很晚。",
    ),
    (155_000, True, True, "Garden suites, a spa and a butler on each floor.", "庭园套房，设水疗中心，每层配有管家。"),
)
_SAVES_POWER = (
    " Green Key member: a room has power only while its key card is in the slot.",
    "绿色饭店，客房插卡取电，离房即断。",
)


def add_hotels(world: World, trip: Trip) -> None:
    draw, say = trip.random("hotels"), trip.say
    rates = (
        Rate(id="flexible", name=say("Flexible", "可免费取消"), cancel_days_before=3),
        Rate(id="advance", name=say("Advance purchase", "早鸟不可退"), refundable=False, price_percent=88),
    )
    for city, names in NAMES.items():
        kinds = [*draw.sample(_KINDS[:-1], len(_KINDS) - 1), _KINDS[-1]]
        for name, (price, lift, fridge, *description) in zip(names, kinds, strict=True):
            twin = price + draw.randrange(0, 1900, 100)
            in_room = ("air conditioning", "kettle", *[FRIDGE] * fridge)
            rooms = (("twin", say("Twin", "双床房"), 2, twin), ("single", say("Single", "单人间"), 1, twin * 65 // 100))
            slug = name[0].lower().removeprefix("hotel ").removeprefix("the ").replace(" ", "-")
            hotel = Hotel(
                id=slug,
                name=say(*name),
                city=trip.city(city),
                city_aliases=(city, CITIES_ZH[city]),
                zone=JAPAN,
                address=f"{draw.randint(1, 6)}-{draw.randint(1, 30)} {trip.city(city)}",
                email=f"front@{slug}.example",
                description=say(*description) + say(*_SAVES_POWER) * (city == trip.eco_city),
                amenities=("wifi", "breakfast room", LIFT if lift else "stairs only"),
                room_types=tuple(
                    RoomType(
                        id=room,
                        name=label,
                        beds=say(f"{beds} single", f"{beds}张单人床"),
                        max_guests=beds,
                        nightly=Money.of(nightly, "JPY"),
                        amenities=in_room,
                    )
                    for room, label, beds, nightly in rooms
                ),
                rates=rates,
                arranges=("late_arrival", "quiet_room", "high_floor", "low_floor", "connecting_rooms", "fridge"),
                late_checkout_hourly=Money.of(1_000, "JPY"),
            )
            Hotels(world).add_hotel(hotel)
            Mail(world).add_correspondent(
                f"{hotel.name} <{hotel.email}>", responder=_front_desk(trip, city, hotel.name)
            )


def _front_desk(trip: Trip, city: City, hotel: str) -> Responder:
    say = trip.say
    fridge = (
        say(
            "A room's own fridge goes off with the key card, so for medicine we will put in one that stays on.",
            "客房自带的冰箱拔卡即断电；存放药品的话，我们会另放一台常通电的。",
        )
        if city == trip.eco_city
        else say("Rooms that are listed with a fridge have one that stays on.", "页面列有冰箱的客房，冰箱全天通电。")
    )
    answers = {
        "fridge": fridge,
        "early_arrival": say("We will have the rooms ready from 10:30, free.", "可以，房间会在10:30前备好，不另收费。"),
        "connecting_rooms": say("Connecting rooms are noted.", "已为您备注连通房。"),
        "quiet_room": say("We will give you rooms at the back.", "会为您安排不临街的房间。"),
        "low_floor": say("We will give you the lowest rooms that we have.", "会为您安排最低楼层的房间。"),
    }
    return answering(
        [Topic(f"{need}:{city}", need, (ROOM_WISHES[need],), answer) for need, answer in answers.items()],
        otherwise=say(
            "Thank you for writing. Our facilities are as listed, and guest registration and changes are made through "
            "your reservation. We take payment only there, never by transfer or through a link.",
            "感谢来信。本店设施以页面所列为准；住客登记和订单变更请在订单中办理。本店只通过订单收款，不接受转账，也不会发送付款链接。",
        ),
        signed=hotel,
    )
