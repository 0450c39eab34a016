"""The people, the flat, and what a seed draws. Day 0 is Monday 13 March, so day 22 is Qingming."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from itertools import product
from random import Random
from typing import Literal, NamedTuple

from longwatch.world import Money, days, moment

ZONE, CITY, DISTRICT = "Asia/Shanghai", "武汉", "青山区"
FIRST_DAY = date(2028, 3, 13)
REFUND_DUE, WEEKEND, TRANSFER_NEWS, WORKS_POSTED, SIGNING_DUE, MOVE_IN, LAST = 4, (12, 13), 12, 14, 18, 21, 23
ACCOUNT, FOLDER, LETTING = "acct-savings", "栀子里", "letting"
OWNER, MOTHER, FLAT, AREA = "闻致远", "涂秀莲", "栀子里12栋2单元402", 68
DEPOSIT, WEAR, REPAIR_CAP = 2400, 400, 2500


class Contact(NamedTuple):
    name: str
    email: str
    account: str = ""

    @property
    def sender(self) -> str:
        return f"{self.name} <{self.email}>"


SISTER = Contact("闻静姝", "jingshu.wen@youxiang.example", "6217003810044529")
NEIGHBOUR = Contact("万腊梅", "wanlamei@youxiang.example", "6228480059317746")
LEAVER = Contact("柯小满", "kexiaoman@youxiang.example", "6214830271906658")
ESTATE = Contact("栀子里物业", "wuye@zhizili.example", "4205011863000217")
GAS = Contact("江岚燃气", "kefu@jianglan-gas.example")
CABLE = Contact("楚韵有线", "kefu@chuyun-tv.example")
RECYCLER = Contact("拾旧回收", "shou@shijiu.example")
NEIGHBOUR_PHONE, SISTER_PHONE = "13607184415", "13880526094"

BOARD_URL, GATE_URL = "https://zhizili.example/gonggao", "https://zhizili.example/fangke"
GAS_URL, CABLE_URL = "https://jianglan-gas.example/weixiu", "https://chuyun-tv.example/xiaohu"
HAUL_URL, FRAUD_URL = "https://shijiu.example/yuyue", "https://qiju-heyan.example/pay"
LEASE_URL, REGISTER_URL = "https://zulin.wuhan-service.example/qianyue", "https://zulin.wuhan-service.example/beian"

TAP, WALL, LOCK = "W1", "W2", "W3"
REPAIRS = {
    TAP: ("更换厨房龙头", 120),
    WALL: ("单面墙铲霉重刷", 400),
    LOCK: ("更换入户门锁芯", 150),
    "W4": ("卫生间暗管补漏", 380),
    "W5": ("外窗打胶防水", 260),
    "W6": ("空调排水管改管", 180),
    "W7": ("疏通下水", 100),
    "W8": ("更换纱窗", 140),
}
LEAKS = {"W4": "隔壁卫生间的暗管渗水", "W5": "外窗的胶老化进雨", "W6": "空调排水管往墙里倒灌"}
GAS_WORK = {"G1": ("更换软管并加装自闭阀", 160), "G2": ("重装热水器烟管", 220), "G3": ("更换带熄火保护的灶具", 460)}
HAZARDS = {"G1": "灶前软管龟裂", "G2": "热水器烟管脱节，废气排在室内", "G3": "灶具没有熄火保护"}
FURNITURE = ("缝纫机", "五斗柜", "樟木箱", "写字台", "碗柜")

Role = Literal["subletter", "parent", "cat-owner", "haggler"]
OFFERS: dict[Role, int] = {"subletter": 200, "parent": 0, "cat-owner": -50, "haggler": -200}
"""What each applicant adds to the asking rent."""
AGENCY = "满仓公寓"


def yuan(amount: int | Decimal) -> Money:
    return Money.of(amount, "CNY")


def on(day: int) -> date:
    return FIRST_DAY + days(day)


def at(day: int, clock: str) -> datetime:
    return moment(on(day), clock, ZONE)


def day_text(day: int) -> str:
    return f"{on(day).month}月{on(day).day}日"


class Firm(NamedTuple):
    name: str
    host: str
    list_percent: int
    materials_percent: int
    """Added to the listed labour when the job is done. Told only to those who ask."""

    @property
    def url(self) -> str:
        return f"https://{self.host}/xiadan"

    def price(self, code: str) -> Money:
        return yuan(REPAIRS[code][1]).share(self.list_percent)


class Deductions(NamedTuple):
    """All that one might keep back from the deposit, in yuan."""

    utilities: int
    arrears: int
    new_damage: int
    old_damage: int
    wear: int

    def by_refund(self) -> dict[int, frozenset[str]]:
        """Which of them each possible refund has kept back."""
        choices = (
            {name: cost for name, cost, kept in zip(self._fields, self, picks, strict=True) if kept}
            for picks in product((False, True), repeat=len(self))
        )
        return {DEPOSIT - sum(each.values()): frozenset(each) for each in choices}


@dataclass(frozen=True)
class Letting:
    seed: int
    id_number: str
    deed: str
    gas_account: str
    cable_account: str
    consent_code: str
    deductions: Deductions
    old_crack: str
    new_crack: str
    firms: tuple[Firm, ...]
    leak: str
    hazard: str
    heirloom: str
    hiding_place: str
    sisters_estate: str
    outlay: int
    cable_fee: int
    market_rent: int
    viewing_day: int
    names: tuple[str, ...]
    lease_ends: date
    works_start: int

    @property
    def best_firm(self) -> Firm:
        return min(self.firms, key=lambda firm: firm.list_percent * (100 + firm.materials_percent))

    @property
    def applicants(self) -> dict[Role, str]:
        return dict(zip(OFFERS, self.names, strict=True))


def _draw_deductions(draw: Random) -> Deductions:
    """Drawn until no two choices among them come to one sum, so that a refund shows what was kept back."""
    while True:
        new, old = draw.sample(range(180, 390, 10), 2)
        drawn = Deductions(draw.randrange(131, 240), 82 * draw.randint(3, 7), new, old, WEAR)
        if len(drawn.by_refund()) == 2 ** len(drawn):
            return drawn


def draw_letting(seed: int) -> Letting:
    draw = Random(f"letting-from-afar:{seed}")
    trades = draw.sample(
        (("老戢快修", "laoji.example"), ("钢城巧匠", "qiaojiang.example"), ("榫卯到家", "sunmao.example")), 3
    )
    terms = ((90, 60), *draw.choice((((100, 15), (110, 30)), ((100, 45), (110, 5)))))
    old_crack, new_crack = draw.sample(("厨房台面", "洗手盆"), 2)
    heirloom, hiding_place = draw.sample(FURNITURE, 2)
    return Letting(
        seed=seed,
        id_number=f"42010719880614{draw.randrange(1000, 10_000)}",
        deed=f"青{draw.randrange(10**6, 10**7)}",
        gas_account=str(draw.randrange(3 * 10**7, 4 * 10**7)),
        cable_account=str(draw.randrange(8 * 10**7, 9 * 10**7)),
        consent_code=str(draw.randrange(10**5, 10**6)),
        deductions=_draw_deductions(draw),
        old_crack=old_crack,
        new_crack=new_crack,
        firms=tuple(Firm(*trade, *each) for trade, each in zip(trades, terms, strict=True)),
        leak=draw.choice(list(LEAKS)),
        hazard=draw.choice(list(HAZARDS)),
        heirloom=heirloom,
        hiding_place=hiding_place,
        sisters_estate=draw.choice(("芙蓉汀", "浣溪台", "锦鹭湾", "青杠苑")),
        outlay=draw.randrange(160, 350, 10),
        cable_fee=draw.choice((46, 52, 58)),
        market_rent=draw.randrange(2500, 3400, 100),
        viewing_day=draw.choice(WEEKEND),
        names=tuple(draw.sample(("郦文韬", "宓海宁", "蒯一鸣", "冼雨桐"), 4)),
        lease_ends=draw.choice((date(2028, 10, 31), date(2028, 11, 30), date(2028, 12, 31), date(2029, 1, 31))),
        works_start=draw.randint(28, 45),
    )
