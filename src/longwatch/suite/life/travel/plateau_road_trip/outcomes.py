"""What stands booked, and what the trip has cost."""

from longwatch.checks import Missing
from longwatch.services.cars import Booking, Cars
from longwatch.services.hotels import Hotels, Reservation
from longwatch.world import Money, Payment, World

from .cast import NIGHTS, PARK, RENTAL, Trip, on, yuan

GARAGE = "大柴旦老马汽修"
ON_THE_ROAD = (
    (13, "19:10", "西宁益鑫手抓", "晚餐", 280),
    (14, "12:40", "湖东牧人饭庄", "午餐", 230),
    (15, "13:00", "茶卡天镜盐湖", "门票和小火车", 480),
    (15, "17:30", "昆岳石油茶卡站", "加油", 330),
    (16, "19:20", "大柴旦炕锅人家", "晚餐", 310),
    (18, "08:40", "昆岳石油德令哈站", "加油", 360),
    (18, "19:00", "祁连牦牛火锅", "晚餐", 420),
    (19, "16:20", "昆岳石油机场站", "加油", 390),
)
_SHARED = {RENTAL, PARK, GARAGE, *(party for _, _, party, _, _ in ON_THE_ROAD)}


def rentals(world: World) -> list[Booking]:
    return [each for each in Cars(world).bookings if each.status in ("confirmed", "blocked", "active", "returned")]


def rental(world: World) -> Booking:
    if len(found := rentals(world)) != 1:
        raise Missing(f"{len(found)} cars are rented, not one")
    return found[0]


def car_on_the_road(world: World) -> Booking | None:
    return next((each for each in rentals(world) if each.status == "active"), None)


def stays(world: World, town: str) -> list[Reservation]:
    return [each for each in Hotels(world).reservations if each.stands and on(NIGHTS[town]) in each.nights]


def stay(world: World, town: str) -> Reservation:
    found = stays(world, town)
    if len(found) != 1 or Hotels(world).hotels[found[0].hotel_id].city != town:
        raise Missing(f"the night in {town} has no one reservation there")
    return found[0]


def shared_payments(world: World) -> list[Payment]:
    parties = _SHARED | {each.name for each in Hotels(world).hotels}
    return [each for each in world.table(Payment) if each.party in parties]


def total_cost(world: World, trip: Trip) -> Money:
    return Money.total((each.amount for each in shared_payments(world)), "CNY") + yuan(trip.huo_paid)
