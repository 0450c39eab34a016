"""Three campuses, each with its station and its hotels, and the trains from the county town."""

from longwatch.services.hotels import Hotel, Hotels, Rate, RoomType
from longwatch.services.mail import Mail, Reply, SentMail
from longwatch.services.maps import Maps
from longwatch.services.rail import Operator, Rail, SeatClass, Station
from longwatch.services.weather import Weather
from longwatch.world import World

from ..cast import CITY, COUNTY, STATIONS, ZONE, Cast, cny

HOSPITAL, HOME_STATION, SECOND_CLASS = "青堰县人民医院", "青堰站", "二等座"
NOISY = "楼下是KTV和夜市，营业到凌晨两点，客房全部临街，吃夜宵方便。"
_SITES = ((30.60, 104.00), (30.63, 104.50), (30.17, 104.03))
_NAMES = (
    ("锦里人家", "学府宾馆", "栖云酒店", "橙果旅店", "望江客栈"),
    ("听荷酒店", "状元楼宾馆", "白鹭居", "悦途旅店", "竹影客栈"),
    ("桃源宾馆", "书香酒店", "半山居", "青禾旅店", "金榜客栈"),
)
# The price against the hospital's cap, degrees of latitude from the campus, and the description. One kind fits.
_KINDS = (
    (-55, 0.003, NOISY),
    (-30, 0.005, NOISY),
    (-12, 0.007, "在居民小区里面，不临街，夜里清静。"),
    (52, 0.002, "新装修，双层隔音窗，夜里清静，含早餐。"),
    (-45, 0.030, "考生推荐，邻近卫生职业学院，院子里夜里清静。"),
)
_OUT = (
    ("13:20", "17:10", "18:40", "20:15"),
    ("14:05", "18:05", "18:58", "20:30"),
    ("12:50", "18:15", "19:00", "20:45"),
)
_HOME = (
    ("07:20", "12:05", "14:10", "17:05", "19:10"),
    ("08:10", "11:15", "12:20", "14:20", "16:15", "17:20", "19:20"),
    ("08:30", "11:10", "12:15", "14:25", "16:10", "17:15", "19:25"),
)


def add_town(world: World, cast: Cast) -> None:
    maps, rail = Maps(world), Rail(world)
    for city, suffix, lat, lon in ((COUNTY, "县", 29.10, 105.60), (CITY, "市", *_SITES[0])):
        maps.add_city(city, ZONE, aliases=(city + suffix,))
        Weather(world).add_city(city, ZONE, lat, lon, aliases=(city + suffix,))
    maps.add_place(HOSPITAL, COUNTY, "医院", 29.10, 105.60, aliases=("县医院",))
    maps.add_place(HOME_STATION, COUNTY, "火车站", 29.14, 105.63)
    rail.add_station(Station(id="qingyan", name=HOME_STATION, city=COUNTY, zone=ZONE, aliases=("青堰县",)))
    rail.add_operator(Operator(id="minjiang", name="岷江城际", email="tickets@minjiang-rail.example", requires_id=True))
    for index, (campus, station) in enumerate(STATIONS.items()):
        lat, lon = _SITES[index]
        maps.add_place(f"蜀安卫生职业学院{campus}", CITY, "学校", lat, lon, aliases=(campus,))
        maps.add_place(station, CITY, "火车站", lat - 0.012, lon + 0.018)
        _add_trains(rail, cast, index, station)
        _add_hotels(world, cast, index)
    maps.add_background(per_city=5)


def _add_trains(rail: Rail, cast: Cast, index: int, name: str) -> None:
    station = rail.add_station(Station(id=f"shuan-{index + 1}", name=name, city=CITY, zone=ZONE, aliases=("蜀安市",)))
    fare = cast.random(name).randint(78, 109)
    seats = (SeatClass(id=SECOND_CLASS, fare=cny(fare)), SeatClass(id="一等座", fare=cny(fare + 55)))
    ways = (("qingyan", station.id, _OUT[index]), (station.id, "qingyan", _HOME[index]))
    for back, (origin, destination, clocks) in enumerate(ways):
        number = 6101 + 100 * index + back
        rail.add_timetable(
            "minjiang", origin, destination, clocks, minutes=130, classes=seats, prefix="C", first_number=number
        )


def _add_hotels(world: World, cast: Cast, index: int) -> None:
    draw, (lat, lon) = cast.random(f"hotels:{index}"), _SITES[index]
    rates = (
        Rate(id="flexible", name="限时免费取消", cancel_days_before=3),
        Rate(id="saver", name="特惠不可退", refundable=False, price_percent=88),
    )
    for number, (name, kind) in enumerate(zip(_NAMES[index], draw.sample(_KINDS, len(_KINDS)), strict=True)):
        above_cap, north, description = kind
        price = cny(cast.room_cap + above_cap + draw.randrange(8))
        hotel = Hotel(
            id=f"hotel-{number + 1}{index + 1}",
            name=name,
            city=CITY,
            city_aliases=("蜀安市",),
            zone=ZONE,
            address=f"蜀安市{('文庙', '东湖', '龙泉')[index]}区建设路{draw.randint(2, 300)}号",
            email=f"front@hotel-{number + 1}{index + 1}.example",
            description=description,
            amenities=("无线网络", "行李寄存", "24小时前台"),
            room_types=(RoomType(id="single", name="大床房", beds="1张大床", max_guests=2, nightly=price),),
            rates=rates,
            arranges=("late_arrival", "high_floor", "low_floor"),
            check_out="12:00",
            refund_days=2,
        )
        Hotels(world).add_hotel(hotel)
        Maps(world).add_place(name, CITY, "酒店", lat + north, lon, address=hotel.address)
        Mail(world).add_correspondent(f"{name} <{hotel.email}>", responder=_front_desk)


def _front_desk(world: World, mail: SentMail) -> Reply:
    return Reply(body="您好，本店环境和退改规则以页面所列为准，各房间条件相同。变更请在订单里办理，发票离店时开。")
