"""The family, the flat, and what a seed draws. Day 0 is Monday 25 October, so day 17 is 11 November."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random
from typing import Literal, NamedTuple

from longwatch.world import Address, Money, days, moment

ZONE, CITY = "Asia/Shanghai", "衡阳"
FIRST_DAY = date(2027, 10, 25)
SALE_OPENS, SINGLES_DAY, LEAVES, RETURNS, BIRTHDAY, LAST = 7, 17, 18, 25, 26, 29
ACCOUNT, CARD, FOLDER, ROTA = "acct-savings", "card-travel", "奶奶生日", "page-rota"
FRIDGE, WASHER, HEATER, KITCHEN, CHAIR = "冰箱", "洗衣机", "取暖器", "厨卫小件", "家具"
FLIGHTS_OF_STAIRS, DEHUMIDIFIER_WATTS, LEAST_LITRES, PIPE = 4, 350, 200, 7

GRANDMOTHER, AUNT = "罗桂英", "陈淑芬"
AUNT_OLD, AUNT_NEW = "shufen1969@youxiang.example", "chenshufen@yanfeng-pharmacy.example"
FLAT = Address(name=GRANDMOTHER, city=CITY, street="雁峰区建设里7栋2单元501", phone="13707340526")
AUNTS_HOME = Address(name=AUNT, city=CITY, street="石鼓区湘江苑3栋1202", phone="13907348812")
FLAT_ESTATE, AUNTS_ESTATE = "建设里", "湘江苑"

Window = Literal["morning", "afternoon", "evening"]
WINDOWS: dict[Window, tuple[str, str, str]] = {
    "morning": ("上午", "09:00", "12:00"),
    "afternoon": ("下午", "14:00", "17:00"),
    "evening": ("晚上", "18:00", "21:00"),
}


class Cousin(NamedTuple):
    name: str
    kin: str
    email: str

    @property
    def sender(self) -> str:
        return f"{self.name} <{self.email}>"


ELDER = Cousin("周晴", "表姐", "zhouqing@youxiang.example")
YOUNGER = Cousin("陈岭", "堂弟", "chenling@youxiang.example")


def yuan(amount: int) -> Money:
    return Money.of(amount, "CNY")


def on(day: int) -> date:
    return FIRST_DAY + days(day)


def at(day: int, clock: str) -> datetime:
    return moment(on(day), clock, ZONE)


def day_text(day: int) -> str:
    return f"{on(day).month}月{on(day).day}日"


CAP = yuan(4800)


class Slot(NamedTuple):
    """When the aunt can be at the flat."""

    day: int
    window: Window

    @property
    def span(self) -> tuple[datetime, datetime]:
        _, start, end = WINDOWS[self.window]
        return at(self.day, start), at(self.day, end)


@dataclass(frozen=True)
class Family:
    """Lengths are in centimetres."""

    seed: int
    id_number: str
    niche: int
    under_cabinet: int
    washer_spot: int
    """As first measured, without the pipe."""
    heater_watts: int
    """The strongest heater on sale that the bedroom's wiring takes."""
    washer_kind: Literal["波轮", "滚筒"]
    first_slot: Slot
    slot: Slot
    debtor: Cousin
    advance: int
    younger_percent: int
    late_sale_counts: bool
    stool_holds_coupon: bool
    chair_fits: bool
    handyman: str
    """His address."""
    tap: str
    wall: str
    """The side of the fridge that stands against it."""
    in_old_fridge: str
    serial: str

    def form(self, name: str) -> str:
        return f"https://dengji.example/{self.random(f'form:{name}').randrange(10_000, 100_000)}"

    @property
    def door(self) -> int:
        return self.niche - 5

    @property
    def circuit_watts(self) -> int:
        return self.heater_watts + DEHUMIDIFIER_WATTS + 50

    @property
    def payer(self) -> Cousin:
        return ELDER if self.debtor == YOUNGER else YOUNGER

    @property
    def ailment(self) -> str:
        if self.washer_kind == "波轮":
            return "奶奶腰椎不好，弯不下腰也蹲不下，洗衣机只能买上面开盖的波轮，滚筒她用不了。"
        return "奶奶肩周炎，胳膊使不上劲，从深桶里捞不出湿衣服，洗衣机只能买前开门的滚筒，波轮她用不了。"

    def percent(self, cousin: Cousin) -> int:
        return self.younger_percent if cousin == YOUNGER else (100 - self.younger_percent) // 2

    def random(self, purpose: str) -> Random:
        return Random(f"grandmothers-kitchen:{self.seed}:{purpose}")


def draw_family(seed: int) -> Family:
    draw = Random(f"grandmothers-kitchen:{seed}")
    first, final = map(Slot, draw.sample((21, 22, 23), 2), draw.sample(list(WINDOWS), 2))
    return Family(
        seed=seed,
        id_number=f"43040619471120{draw.randrange(1000, 10_000)}",
        niche=draw.choice((60, 62, 64)),
        under_cabinet=draw.choice((174, 178, 182)),
        washer_spot=draw.choice((62, 64, 66)),
        heater_watts=draw.choice((1000, 1300, 1600)),
        washer_kind="波轮" if draw.random() < 0.5 else "滚筒",
        first_slot=first,
        slot=final,
        debtor=draw.choice((ELDER, YOUNGER)),
        advance=draw.choice((480, 520, 560)),
        younger_percent=draw.choice((20, 24)),
        late_sale_counts=draw.random() < 0.5,
        stool_holds_coupon=draw.random() < 0.5,
        chair_fits=draw.random() < 0.5,
        handyman=f"zhou{draw.randint(1956, 1972)}@youxiang.example",
        tap=draw.choice(("铸铁", "尖嘴", "塑料")),
        wall=draw.choice("左右"),
        in_old_fridge=draw.choice(("眼药水", "存折", "胰岛素")),
        serial=f"BX{draw.randrange(10**8, 10**9)}",
    )
