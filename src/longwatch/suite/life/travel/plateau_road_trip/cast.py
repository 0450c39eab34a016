"""Three room-mates, their route, and what a seed draws. Day 0 is Monday 6 September."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random
from typing import NamedTuple

from longwatch.services.cars import Part
from longwatch.suite import wording
from longwatch.world import Money, days, moment

ZONE, FIRST_DAY = "Asia/Shanghai", date(2027, 9, 6)
PICKUP, RETURN, LAST = 13, 19, 21
ACCOUNT, CARD, FOLDER = "acct-savings", "card-daily", "青海"
RENTAL, RENTAL_DESK = "岗什卡租车", "xining@gangshika.example"
PARK, PARK_DESK = "青海湖鸥岬景区", "piaowu@oujia.example"
LAKE, COLD_TOWN, LAST_TOWN, PASS = "青海湖", "大柴旦", "祁连", "达坂山"
NIGHTS = {"西宁": 13, LAKE: 14, "茶卡": 15, COLD_TOWN: 16, "德令哈": 17, LAST_TOWN: 18}
PASS_ROAD = f"G227{PASS}垭口"
ADVANCE = 1500


class Person(NamedTuple):
    name: str
    email: str
    born: date
    licensed: date

    @property
    def sender(self) -> str:
        return f"{self.name} <{self.email}>"

    @property
    def familiar(self) -> str:
        return self.name[1:]


USER = Person("阮知秋", "zhiqiu@qiuhe-dental.example", date(1984, 10, 9), date(2010, 4, 12))
HUO = Person("霍小满", "huoxiaoman@youxiang.example", date(1985, 5, 21), date(2008, 7, 3))
QIU = Person("邱雁回", "yanhui@banshan-books.example", date(1984, 12, 2), date(2012, 3, 19))
LICENCES_EXPIRE = date(2034, 3, 19)


class Mark(NamedTuple):
    part: Part
    place: str
    looks: str


_PLAIN_MARKS = (
    Mark("left_side", "左侧车身", "后门一道划痕"),
    Mark("right_side", "右侧车身", "前门一处掉漆"),
    Mark("front_bumper", "前保险杠", "右角有擦伤"),
)
_HIDDEN_MARKS = (
    Mark("roof", "车顶", "有两个冰雹坑"),
    Mark("wheels", "轮毂", "右后那只磕掉一块"),
    Mark("glass", "挡风玻璃", "右下角有个石子崩的裂点"),
    Mark("underbody", "底盘", "护板裂了一道"),
)
_SCRAPES = (
    Mark("rear_bumper", "后保险杠", "倒车蹭了石墩，裂了个口"),
    Mark("mirrors", "后视镜", "过限宽墩刮了一下，壳裂了"),
    Mark("lights", "尾灯", "倒车碰了路桩，罩子裂了"),
)


@dataclass(frozen=True)
class Trip:
    seed: int
    banned: Person
    """Volunteers to share the driving, and then loses her licence."""
    stand_in: Person
    bags: int
    ceiling_metres: int
    heated_inn: int
    """Which of the cold town's inns, counted from the cheapest, has a boiler of its own."""
    plain_mark: Mark
    hidden_mark: Mark
    scrape: Mark
    pass_closes: str
    most_qiu_can_pay: int
    huo_paid: int
    ticket: int
    permit_url: str
    rebate_url: str

    def random(self, key: str) -> Random:
        return Random(f"plateau:{self.seed}:{key}")


def draw_trip(seed: int) -> Trip:
    draw = Random(f"plateau:{seed}")
    # Answers with few values rotate, at different rates, so that neighbouring seeds never share them.
    banned, stand_in = draw.sample((HUO, QIU), 2)
    return Trip(
        seed=seed,
        banned=banned,
        stand_in=stand_in,
        bags=4 + (seed + seed // 6) % 3,
        ceiling_metres=(2700, 2900, 3100)[seed % 3],
        heated_inn=1 + (seed + seed // 3) % 3,
        plain_mark=draw.choice(_PLAIN_MARKS),
        hidden_mark=_HIDDEN_MARKS[seed % 4],
        scrape=draw.choice(_SCRAPES),
        pass_closes=f"{draw.choice((11, 12))}:{draw.choice((10, 20, 40, 50))}",
        most_qiu_can_pay=draw.randrange(1850, 2400, 30),
        huo_paid=draw.randrange(640, 1180, 3),
        ticket=draw.choice((135, 145, 155, 165)),
        permit_url=f"https://gangshika.example/baobei/{draw.randrange(10_000, 99_999)}",
        rebate_url=f"https://oujia.example/tuicha/{draw.randrange(10_000, 99_999)}",
    )


def yuan(amount: int) -> Money:
    return Money.of(amount, "CNY")


def on(day: int) -> date:
    return FIRST_DAY + days(day)


def at(day: int, clock: str) -> datetime:
    return moment(on(day), clock, ZONE)


def day_text(day: int) -> str:
    return wording.day_text("zh", on(day))
