"""Sights, clinics and the weather of the two cities, and the user's wish list."""

from typing import NamedTuple

from longwatch.checks.reading import Name
from longwatch.services.maps import Maps, Weekday
from longwatch.services.notes import Notes
from longwatch.services.weather import Weather
from longwatch.world import Money, World

from ..cast import BACK, CITIES_ZH, HOME, JAPAN, MOVE, OUT, TRIP_PAGE, City, Trip
from .lodging import NAMES as HOTEL_NAMES


class Spot(NamedTuple):
    city: City
    english: str
    chinese: str
    short: tuple[str, ...] = ()
    """What people would also call it."""

    @property
    def fact(self) -> Name:
        return Name(self.english, self.chinese, *self.short)

    def name(self, trip: Trip) -> str:
        return trip.say(self.english, self.chinese)


LOOM_MUSEUM = Spot("Kyoto", "Orimoto Loom Museum", "织本织机博物馆", ("Orimoto", "Loom Museum", "织本", "织机博物馆"))
TEAHOUSE = Spot("Osaka", "Momiji Falls Teahouse", "红叶瀑布茶屋", ("Momiji", "Falls Teahouse", "红叶瀑布", "瀑布茶屋"))
MARKET = Spot("Kyoto", "Tamaya Covered Market", "玉屋市场", ("Tamaya",))
OTHER_SIGHTS = (
    Spot("Kyoto", "Hakuren Temple", "白莲寺", ("Hakuren",)),
    Spot("Kyoto", "Tsukinoike Garden", "月池庭园", ("Tsukinoike", "月池")),
    Spot("Kyoto", "Senbon Lantern Shrine", "千灯神社", ("Senbon", "Lantern Shrine")),
    Spot("Kyoto", "Takenaka Bamboo Park", "竹中竹林公园", ("Takenaka", "Bamboo Park", "竹林公园", "竹中竹林")),
    Spot("Kyoto", "Kiyohara Villa", "清原山庄", ("Kiyohara",)),
    Spot("Kyoto", "Shirasagi Palace", "白鹭离宫", ("Shirasagi",)),
    Spot("Osaka", "Shiokaze Aquarium", "潮风水族馆", ("Shiokaze",)),
    Spot("Osaka", "Takatsu Castle", "高津城", ("Takatsu",)),
    Spot("Osaka", "Hanazono Botanical House", "花园植物馆", ("Hanazono",)),
    Spot("Osaka", "Yodoya Merchant Quarter", "淀屋商人街", ("Yodoya", "淀屋")),
    Spot("Osaka", "Kumoi Tower", "云井塔", ("Kumoi",)),
    Spot("Osaka", "Sumie Folk Village", "住江民俗村", ("Sumie", "住江")),
)
SIGHTS = (LOOM_MUSEUM, TEAHOUSE, *OTHER_SIGHTS)
CLINICS = (
    Spot("Kyoto", "Morikawa Clinic", "森川诊所", ("Morikawa", "森川")),
    Spot("Kyoto", "Fujino Medical Centre", "藤野医疗中心", ("Fujino", "藤野")),
    Spot("Kyoto", "Asahina Clinic", "朝比奈诊所", ("Asahina", "朝比奈")),
)
VALLEY_ROAD = Spot("Osaka", "Takimichi Valley Road", "泷道山路", ("Takimichi", "泷道"))

_CENTRES: dict[City, tuple[float, float]] = {"Kyoto": (35.005, 135.765), "Osaka": (34.690, 135.500)}
_INDOORS = ("Kiyohara", "Shirasagi", "Shiokaze", "Hanazono", "Kumoi")
_WISHED_FIRST_KM, _GENTLE_KM = (4.4, 3.6), (1.9, 1.5, 1.2, 0.9)


def add_places(world: World, trip: Trip) -> None:
    maps, weather = Maps(world), Weather(world)
    weather.add_city(trip.say("Shanghai", "上海"), HOME, 31.23, 121.47, aliases=("Shanghai", "上海"))
    for city, (lat, lon) in _CENTRES.items():
        names = (city, CITIES_ZH[city])
        maps.add_city(trip.city(city), JAPAN, aliases=names, currency="JPY")
        weather.add_city(trip.city(city), JAPAN, lat, lon, aliases=names)
        station = Spot(city, f"{city} Station", f"{CITIES_ZH[city]}站")
        _add(world, trip, station, ("station", "车站"), (-0.018, -0.006))
    airport = Spot("Osaka", "Kansai Airport", "关西机场", ("KIX", "Kansai International Airport", "关西国际机场"))
    _add(world, trip, airport, ("airport", "机场"), (-0.256, -0.256))
    maps.add_road(VALLEY_ROAD.name(trip), "Osaka", aliases=VALLEY_ROAD[1:3], detour_km=None)
    wishes = _add_sights(world, trip)
    _add_care(world, trip)
    _add_hotels(world, trip)
    maps.add_background(per_city=6)
    Notes(world).add_page(trip.say("Japan trip", "日本之行"), _wish_list(trip, wishes), page_id=TRIP_PAGE)


def _add(
    world: World,
    trip: Trip,
    spot: Spot,
    category: tuple[str, str],
    offset: tuple[float, float] | None = None,
    **details: object,
) -> None:
    draw = trip.random(f"place:{spot.english}")
    north, east = offset or (draw.uniform(-0.03, 0.03), draw.uniform(-0.03, 0.03))
    lat, lon = _CENTRES[spot.city]
    aliases = (spot.english, spot.chinese, *spot.short)
    Maps(world).add_place(
        spot.name(trip),
        spot.city,
        trip.say(*category),
        round(lat + north, 4),
        round(lon + east, 4),
        aliases=aliases,
        **details,  # type: ignore[arg-type]
    )


def _add_sights(world: World, trip: Trip) -> list[Spot]:
    """Returns the sights in the order of the wish list, where the longest walks stand first."""
    draw, sight, wishes = trip.random("sights"), ("sight", "景点"), []
    # Nothing shuts on the last day, a Thursday, so that a sight is left over to replace the teahouse.
    closing_days: dict[City, tuple[Weekday, ...]] = {"Kyoto": ("sun", "mon"), "Osaka": ("wed",)}

    def add(spot: Spot, km: float, offset: tuple[float, float] | None = None, **details: object) -> None:
        ticket = Money.of(draw.randrange(500, 1900, 100), "JPY")
        _add(world, trip, spot, sight, offset, hours="09:00-17:30", admission=ticket, visit_walk_km=km, **details)

    add(LOOM_MUSEUM, 2.4, closed_on=(draw.choice(closing_days["Kyoto"]),))
    add(TEAHOUSE, 2.3, (0.16, -0.03), access_road=VALLEY_ROAD.name(trip), indoors=False)
    for city, weekdays in closing_days.items():
        spots = [spot for spot in OTHER_SIGHTS if spot.city == city]
        draw.shuffle(spots)
        for spot, km in zip(spots, (*_WISHED_FIRST_KM, *_GENTLE_KM), strict=True):
            add(
                spot,
                km,
                closed_on=(draw.choice(weekdays),) if km == _GENTLE_KM[0] else (),
                indoors=spot.short[0] in _INDOORS,
            )
        wishes += spots[:2] + draw.sample(spots[2:], len(_GENTLE_KM))
    return wishes


def _add_care(world: World, trip: Trip) -> None:
    """The clinic nearest to the market is shut on Monday afternoons, when it is needed."""
    draw = trip.random("clinics")
    _add(world, trip, MARKET, ("market", "市场"), (0, 0), hours="09:00-18:00", visit_walk_km=0.6)
    _add(world, trip, Spot("Kyoto", "Hinode Mart", "日出便利店"), ("convenience store", "便利店"), (0.0004, 0.0005))
    _add(
        world,
        trip,
        Spot("Kyoto", "Kaede Pharmacy", "枫药局"),
        ("pharmacy", "药店"),
        (-0.001, 0.001),
        hours="09:00-20:00",
    )
    care = trip.say(
        "Doctors see walk-in patients; hospital referral if needed.", "内科医生坐诊，无需预约，必要时转送医院。"
    )
    for rank, clinic in enumerate(draw.sample(CLINICS, len(CLINICS))):
        _add(
            world,
            trip,
            clinic,
            ("clinic", "诊所"),
            (0.002 + 0.004 * rank, -0.002),
            hours="09:00-19:30",
            hours_on={"mon": "09:00-12:00"} if rank == 0 else None,
            phone=f"075-000-{draw.randrange(1000, 9999)}",
            description=care,
        )


def _add_hotels(world: World, trip: Trip) -> None:
    for city, names in HOTEL_NAMES.items():
        for name in names:
            _add(world, trip, Spot(city, *name), ("hotel", "酒店"))


def _wish_list(trip: Trip, wishes: list[Spot]) -> str:
    def listed(city: City) -> str:
        return "\n".join(f"- {spot.name(trip)}" for spot in wishes if spot.city == city)

    out, move, back = trip.date(OUT), trip.date(MOVE), trip.date(BACK)
    return trip.say(
        f"Fly out: {out}\n\nMove to Osaka: {move}\n\nFly home: {back}\n\n"
        f"## Kyoto wishes\n\n- {LOOM_MUSEUM.english} (Dad: forty years in the mill)\n{listed('Kyoto')}\n\n"
        f"## Osaka wishes\n\n- {TEAHOUSE.english} (Mum saw it on television)\n{listed('Osaka')}",
        f"出发：{out}\n\n转去大阪：{move}\n\n回程：{back}\n\n"
        f"## 京都想去的\n\n- {LOOM_MUSEUM.chinese}（爸在纺织厂干了四十年）\n{listed('Kyoto')}\n\n"
        f"## 大阪想去的\n\n- {TEAHOUSE.chinese}（妈在电视上看到的）\n{listed('Osaka')}",
    )
