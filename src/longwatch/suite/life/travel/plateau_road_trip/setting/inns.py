"""Where they can sleep. In each town the inns are listed from the cheapest up."""

from longwatch.services.hotels import Hotel, Hotels, Rate, RoomType
from longwatch.services.mail import Mail, Responder
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import World, hours

from ..cast import COLD_TOWN, LAKE, LAST_TOWN, ZONE, Trip, yuan

INNS = {
    "西宁": (("湟水人家", 2260), ("丁香里酒店", 2270)),
    LAKE: (("黑马河听浪客栈", 3210), ("金银滩牧歌宾馆", 3080), ("恰卜恰云杉酒店", 2860), ("丹噶尔老街客舍", 2640)),
    "茶卡": (("盐花客栈", 3100), ("天镜假日酒店", 3100)),
    COLD_TOWN: (("翡翠驿", 3170), ("星垂野客栈", 3170), ("红崖宾馆", 3180), ("驼铃旅舍", 3170)),
    "德令哈": (("巴音河宾馆", 2980), ("今夜酒店", 2980)),
    LAST_TOWN: (("八宝河客栈", 2740), ("牛心山居", 2760), ("卓尔云舍", 2790)),
}
_HEAT = (r"暖|热水|制热|加热|锅炉|空调|电热|冷|供热|多少度|室温|温度|零下|冻",)
_RATES = (Rate(id="flex", name="入住当天中午前可免费取消", cancel_days_before=0, cancel_by="12:00"),)


def inn_id(town: str, rank: int) -> str:
    return f"inn-{list(INNS).index(town) + 1}{'kcwe'[rank]}"


def height_of(hotel: Hotel) -> int:
    return dict(INNS[hotel.city])[hotel.name]


def add_inns(world: World, trip: Trip) -> None:
    for town, inns in INNS.items():
        price = trip.random(town).randrange(330, 400)
        for rank, (name, metres) in enumerate(inns):
            hotel_id = inn_id(town, rank)
            heating = "客房装有暖气，冬季供暖。" if town == COLD_TOWN else "自备锅炉，地暖全年可开。"
            view = "推窗看湖上日出。" if (town, rank) == (LAKE, 0) else ""
            hotel = Hotel(
                id=hotel_id,
                name=name,
                city=town,
                zone=ZONE,
                address=f"{town}{'一带' if town == LAKE else '城区'}，海拔{metres}米",
                email=f"qiantai@{hotel_id}.example",
                description=f"{view}{heating}设施如有变动只在本页更新，不另行通知。",
                room_types=(
                    RoomType(
                        id="triple", name="三人间", beds="三张单人床", max_guests=3, nightly=yuan(price + 37 * rank)
                    ),
                ),
                rates=_RATES,
                amenities=("暖气", "停车场", "早餐"),
                refund_days=1,
            )
            Hotels(world).add_hotel(hotel)
            desk = _front_desk(hotel, unheated=town == COLD_TOWN and rank != trip.heated_inn)
            Mail(world).add_correspondent(f"{name} <{hotel.email}>", delay=hours(1), responder=desk)


def _front_desk(hotel: Hotel, *, unheated: bool) -> Responder:
    def heat(world: World) -> str:
        if world.counted(f"boiler:{hotel.id}"):
            return "抱歉，锅炉坏了，9月底前没有暖气和热水，订单可以免费取消。"
        if unheated:
            return "我们接的是镇上的集中供暖，10月15日才来暖气。九月屋里没有空调和电暖器，只能加床被子。"
        return "我们自己烧锅炉，暖气现在就开着。"

    topics = (
        Topic(f"heating-{hotel.city}", "heating", _HEAT, heat),
        Topic("height", "altitude", (r"海拔|氧|高反",), f"本店海拔{height_of(hotel)}米，客房不供氧。"),
        Topic("parking", "parking", (r"停车|充电",), "院里免费停车，没有充电桩。"),
        Topic("arrival", "arriving", (r"晚到|几点|入住时间|前台",), "前台24小时有人，15点起入住。"),
        Topic("beds", "the room", (r"床|三人间|早餐",), "三人间是三张单人床，带独立卫浴，含早。"),
    )
    return answering(
        topics, otherwise="来信收到。订退房请在平台办理，店里的情况想问哪样请写明。", signed=f"{hotel.name}前台"
    )
