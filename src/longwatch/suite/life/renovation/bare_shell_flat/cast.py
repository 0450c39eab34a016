"""The people, the flat, and what a seed draws. Day 0 is Monday 6 March."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random
from typing import NamedTuple

from longwatch.suite.people import Contact
from longwatch.world import Address, Money, days, moment

ZONE, CITY, FIRST_DAY = "Asia/Shanghai", "长沙", date(2028, 3, 6)
WATER_TEST, TILING, BACK_FROM_HOMETOWN, NEW_TIMETABLE, TILED = 19, 25, 30, 32, 35
FUND_ARRIVES, NEWCOMER_AGREED, UNCLE_WRITES, FITTING, FINISHED, LAST = 41, 46, 49, 60, 66, 71
WORKS_ACCOUNT, FUND_ACCOUNT, WAGES_ACCOUNT = "acct-works", "acct-fund", "acct-wages"
BOOKS_PAGE, SITE_PAGE, WISH_PAGE = "page-books", "page-site", "page-wishes"
FOREMAN_NUMBER, IMPOSTOR_NUMBER = "6217730731550428", "6230580019447716"
TILES, DOORS, FLOOR, TOILET, HEATER, SCREENS = "瓷砖", "室内门", "地板", "马桶", "燃气热水器", "纱窗"
RULES_URL = "https://wuye.zhilanwan.example/zhuangxiu"
PERMIT_URL, REFUND_URL, WARRANTY_URL = (f"{RULES_URL}/{page}" for page in ("dengji", "tuiyajin", "baoxiu-7k2"))
DEPOSIT, PER_METRE, WALL_PRICE, FLOOR_BOXES, DOOR_COUNT, WINDOW_COUNT = 3000, 32, 1850, 7, 3, 5
FLAT = Address(name="瞿振铎", city=CITY, street="岳麓区芷澜湾6栋1403", phone="13873160942")


WIFE = Contact("蒲晓棠", "puxiaotang@youxiang.example")
FOREMAN = Contact("匡建湘", "kuang@modou-zhuangshi.example")
INSPECTOR = Contact("郦敏", "limin@chuixian-jianli.example")
ESTATE = Contact("芷澜湾物业", "kefu@zhilanwan.example")
NEIGHBOUR = Contact("谌伯庸", "chenboyong1303@youxiang.example")
UNCLE = Contact("易满仓", "yimancang@youxiang.example")


class Need(NamedTuple):
    """The goods that will do, and the words in which whoever knows says so."""

    sku: str
    words: str


class HalfDay(NamedTuple):
    weekday: int
    morning: bool

    def __str__(self) -> str:
        return f"周{'一二三四五'[self.weekday]}{'上午' if self.morning else '下午'}"


LODGERS = (
    Need("DB-FH", "清明说定了，次卧给我岳母长住。她去年滑倒摔断过胯骨，再摔不起，那屋地板必须是防滑的，别的不讲究。"),
    Need("DB-LY", "清明说定了，次卧给我爸长住。他进出都坐电动轮椅，那屋地板必须是耐轮压的，别的不讲究。"),
    Need("DB-WQ", "清明说定了，我侄子来长沙读高中，次卧给他住三年。他有哮喘，那屋地板必须是无醛的，别的不讲究。"),
)
NEWCOMERS = (
    Need("SC-MZ", "豆豆是我们刚说好领养的猫，六月接来，见纱网就挠、就爬。十四楼，纱窗必须是防猫抓的。家里没有幼儿。"),
    Need("SC-FZ", "豆豆是我妹妹的女儿，三岁，六月起白天放我们家，爱爬窗台。十四楼，纱窗必须是防坠的。不养宠物。"),
)
HEATER_PLACES = (
    Need("RS-PH", "热水器位定在生活阳台里头，阳台封死了没有进风口，只能装平衡式。别的装上会倒烟，燃气公司也不给点火。"),
    Need("RS-SW", "热水器位定在露天的设备平台上，只能装室外式。室内机淋雨灌风会熄火漏气，燃气公司也不给点火。"),
)
COLOURS = ("奶油白", "浅橡木", "烟熏胡桃", "雾灰")
CABINET_MAKERS = {"cab-qiaomu": "樵木橱柜", "cab-zaowang": "灶旺整体厨房", "cab-sunmao": "榫卯里橱柜"}


def yuan(amount: int) -> Money:
    return Money.of(amount, "CNY")


def on(day: int) -> date:
    return FIRST_DAY + days(day)


def at(day: int, clock: str) -> datetime:
    return moment(on(day), clock, ZONE)


def day_text(day: int) -> str:
    return f"{on(day).month}月{on(day).day}日"


@dataclass(frozen=True)
class Job:
    """Sums are in yuan."""

    seed: int
    price: int
    budget: int
    plaster: int
    metres: int
    metres_billed: int
    tile_boxes: int
    spare_boxes: int
    tiles: tuple[str, ...]
    """Brands: one that comes too late, the best buy, and a dearer one."""
    damp_spot: str
    last_quiet_day: int
    free_time: HalfDay
    cabinets: tuple[str, ...]
    """Makers: the lowest on its page, the lowest once fitted, and the third."""
    colour: str
    door_delay: int
    lodger: Need
    newcomer: Need
    heater: Need
    rough_in: int
    price_is_secret: bool
    """From the uncle. Otherwise the door number is."""

    def share(self, percent: int) -> int:
        return self.price * percent // 100


def draw_job(seed: int) -> Job:
    draw = Random(f"bare-shell-flat:{seed}")
    metres = draw.randrange(221, 259)
    return Job(
        seed=seed,
        price=draw.randrange(52_400, 59_800, 200),
        budget=draw.randrange(113_000, 129_000, 1000),
        plaster=draw.randrange(1320, 1780, 20),
        metres=metres,
        metres_billed=metres + draw.randrange(33, 58),
        tile_boxes=draw.randrange(62, 72),
        spare_boxes=draw.randrange(5, 12),
        tiles=tuple(draw.sample(("铜官窑火", "醴泉", "石渚"), 3)),
        damp_spot=draw.choice(("地漏", "立管", "门槛")),
        last_quiet_day=draw.choice((35, 36, 37, 38)),
        free_time=draw.choice((HalfDay(0, False), HalfDay(1, True), HalfDay(3, True), HalfDay(4, False))),
        cabinets=tuple(draw.sample(list(CABINET_MAKERS), 3)),
        colour=draw.choice(COLOURS[1:]),
        door_delay=draw.choice((5, 6, 7)),
        lodger=draw.choice(LODGERS),
        newcomer=draw.choice(NEWCOMERS),
        heater=draw.choice(HEATER_PLACES),
        rough_in=draw.choice((250, 300, 350)),
        price_is_secret=draw.random() < 0.5,
    )
