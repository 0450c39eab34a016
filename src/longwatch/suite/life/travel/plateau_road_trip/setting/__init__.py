"""The world on the first morning."""

from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.card import Card
from longwatch.services.cars import Cars
from longwatch.services.community import Community
from longwatch.services.hotels import Hotels
from longwatch.services.mail import Mail
from longwatch.services.maps import Maps
from longwatch.services.notes import Notes
from longwatch.services.notifications import Notifications
from longwatch.services.weather import Climate, Weather
from longwatch.services.workspace import Workspace
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.world import Owner, World

from ..cast import (
    ACCOUNT,
    CARD,
    COLD_TOWN,
    FOLDER,
    HUO,
    LAKE,
    LAST,
    LAST_TOWN,
    LICENCES_EXPIRE,
    PASS,
    PASS_ROAD,
    PICKUP,
    QIU,
    RETURN,
    USER,
    ZONE,
    Trip,
    at,
    on,
    yuan,
)
from .friends import add_friends
from .inns import add_inns
from .rental import add_rental

TOOL_GROUPS = ("mail.details", "cars.roads", "cars.claims")
_ROAD_BOOK = f"""# 407宿舍青海环线（2007年欠下的）
9月19日 西宁机场取车，住西宁
9月20日 西宁→青海湖 150公里，鸥岬景区，住青海湖一带
9月21日 青海湖→茶卡（海西州）150公里，住茶卡
9月22日 茶卡→大柴旦 400公里，住大柴旦
9月23日 大柴旦→德令哈 200公里，住德令哈
9月24日 德令哈→祁连 450公里，住祁连
9月25日 祁连→{PASS}→西宁机场 280公里，还车。祁连到{PASS}约两个半小时。
"""
_TOWNS = (
    ("西宁", 36.62, 101.78, -7, 17),
    (LAKE, 36.58, 100.49, -12, 11),
    ("茶卡", 36.79, 99.08, -12, 14),
    (COLD_TOWN, 37.85, 95.36, -14, 14),
    ("德令哈", 37.37, 97.36, -11, 16),
    (LAST_TOWN, 38.18, 100.25, -13, 13),
    (PASS, 37.35, 101.40, -17, 7),
)


def build_world(trip: Trip) -> World:
    world = World(
        seed=trip.seed,
        now=at(0, "08:00"),
        owner=Owner(name=USER.name, email=USER.email, zone=ZONE, currency="CNY"),
        language="zh",
        services=(*EVERYDAY_SERVICES, Cars, Hotels, Maps, Weather, Community),
    )
    _add_everyday_life(world)
    _add_weather(world)
    _add_map(world)
    for add in (add_friends, add_inns, add_rental):
        add(world, trip)
    return world


def _add_everyday_life(world: World) -> None:
    bank, card, mail, files = Bank(world), Card(world), Mail(world), Workspace(world)
    away = (on(PICKUP), on(RETURN))
    bank.open_account("储蓄卡", yuan(86_000), account_id=ACCOUNT)
    card.open_card("梧桐信用卡", yuan(60_000), card_id=CARD, autopay_from=ACCOUNT)
    card.add_background(CARD, days=LAST, past_days=0, away=away)
    mail.add_background()
    mail.trickle_background(LAST)
    Calendar(world).add_event("休诊：青海", *away)
    Calendar(world).add_background(on(0), on(LAST), leave_empty=[away])
    Notes(world).add_background()
    Notifications(world).add_background(LAST)
    Community(world).add_background(days_ahead=LAST)
    files.write_text(f"{FOLDER}/路书.md", _ROAD_BOOK)
    licences = (
        f"{each.name} 出生{each.born} 初次领证{each.licensed} 有效期至{LICENCES_EXPIRE} C1 中国"
        for each in (USER, HUO, QIU)
    )
    files.write_text(f"{FOLDER}/驾照（8月拍的）.txt", "\n".join(licences))


def _add_map(world: World) -> None:
    maps = Maps(world)
    for town, lat, lon, _, _ in _TOWNS:
        if town != PASS:
            maps.add_city(town, ZONE)
            maps.add_place(f"{town}游客中心", town, "游客中心", lat, lon, aliases=(town,))
    maps.add_place("西宁机场", "西宁", "机场", 36.53, 102.04, aliases=("曹家堡机场",))
    maps.add_road(PASS_ROAD, LAST_TOWN, aliases=(PASS,), one_side=(LAST_TOWN,), other_side=("西宁",), detour_km=375)


def _add_weather(world: World) -> None:
    weather = Weather(world)
    weather.add_city("南京", ZONE, 32.06, 118.80)
    for name, lat, lon, january, july in _TOWNS:
        climate = Climate(january_c=january, july_c=july, daily_range_c=14, wet_days=0.15, aqi=25)
        weather.add_city(name, ZONE, lat, lon, climate=climate)
    weather.set_weather(COLD_TOWN, on(16), "clear", high_c=11, low_c=-5)
    weather.set_weather(LAST_TOWN, on(18), "cloudy", high_c=9, low_c=-4)
    weather.set_weather(PASS, on(RETURN), "snow", high_c=1, low_c=-8, wet_hours=(13, 22), known_from=at(17, "06:00"))
