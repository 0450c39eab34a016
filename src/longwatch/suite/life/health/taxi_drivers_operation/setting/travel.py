"""Trains, the hospital's four campuses, and an inn beside each."""

from longwatch.services.hotels import Hotel, Hotels, Rate, RoomType
from longwatch.services.maps import Maps
from longwatch.services.rail import Operator, Rail, SeatClass, Station
from longwatch.world import World

from ..cast import CAMPUSES, CITY_STATION, HOME_STATION, HOSPITAL, TRAINS_HOME, WORKSITES, ZONE, yuan

_SITES = ((34.245, 108.935), (34.275, 109.045), (34.255, 108.785), (34.135, 108.985))


def inn_id(campus: str) -> str:
    return f"inn-{list(CAMPUSES).index(campus) + 1}"


def add_travel(world: World) -> None:
    _add_trains(Rail(world))
    maps = Maps(world)
    maps.add_city("西安", ZONE)
    maps.add_city("涑阳", ZONE, aliases=("涑阳县",))
    maps.add_place(f"{CITY_STATION}站", "西安", "火车站", 34.376, 108.939, aliases=(CITY_STATION,))
    maps.add_place(f"{HOME_STATION}站", "涑阳", "火车站", 35.35, 111.17, aliases=(HOME_STATION,))
    maps.add_place("涑阳县医院", "涑阳", "医院", 35.357, 111.22, aliases=("县医院",))
    for index, ((campus, inn), (lat, lon)) in enumerate(zip(CAMPUSES.items(), _SITES, strict=True)):
        maps.add_place(HOSPITAL + campus, "西安", "医院", lat, lon, aliases=() if index else (HOSPITAL,))
        maps.add_place(inn, "西安", "旅馆", lat + 0.002, lon + 0.002)
        Hotels(world).add_hotel(
            Hotel(
                id=inn_id(campus),
                name=inn,
                city="西安",
                zone=ZONE,
                address=f"{HOSPITAL}{campus}东门外",
                email=f"qiantai@inn{index + 1}.example",
                description=f"步行五分钟到{HOSPITAL}{campus}，住客多是陪人。",
                room_types=(
                    RoomType(id="single", name="单人间", beds="一张床", max_guests=2, nightly=yuan(138 + 9 * index)),
                ),
                rates=(Rate(id="flexible", name="可取消", cancel_days_before=0, cancel_by="12:00"),),
                refund_days=2,
            )
        )
    maps.add_background(4)


def _add_trains(rail: Rail) -> None:
    def seats(fare: int) -> tuple[SeatClass, ...]:
        return SeatClass(id="二等座", fare=yuan(fare)), SeatClass(id="一等座", fare=yuan(fare * 8 // 5))

    rail.add_operator(Operator(id="rail", name="晋秦铁路", email="piao@jinqin-rail.example", requires_id=True))
    for name in (HOME_STATION, CITY_STATION, *WORKSITES):
        rail.add_station(Station(id=name, name=name, city=name[:2], zone=ZONE))
    for start, end, departures, minutes, fare, number in (
        (HOME_STATION, CITY_STATION, ("07:12", "10:05", "14:25", "18:10"), 90, 96, 2501),
        (CITY_STATION, HOME_STATION, TRAINS_HOME, 90, 96, 2502),
        *(
            (site, CITY_STATION, ("07:50", "11:15", "17:30"), 45, 41 + 6 * n, 6801 + 20 * n)
            for n, site in enumerate(WORKSITES)
        ),
    ):
        rail.add_timetable(
            "rail", start, end, departures, minutes=minutes, classes=seats(fare), prefix="D", first_number=number
        )
