"""The people, dates and figures that a seed draws. Everyone and every firm is invented."""

from dataclasses import dataclass
from datetime import date
from random import Random

from longwatch.world import Money, days

from .catalogue import Place, draw_places

ZONE, CITY, COMPANY, OFFICE = "Asia/Shanghai", "成都", "成都锦澜数科有限公司", "锦澜数科"
CARD, ACCOUNT = "card-main", "account-main"
BOOKING_DAY, LIST_CLOSES, SICK_LEAVE, LAST = 3, 11, 9, 25
EVERYONE = "heban@jinlan.example"
SHEET, PLAN_PAGE, POLICY_PAGE = "db-baoming", "page-anpai", "page-baoxiao"
FILING_URL, CLAIM_URL = "https://oa.jinlan.example/beian", "https://oa.jinlan.example/baoxiao"
WORK_CALENDAR, CHAUFFEURS = "工作日历", "paidan@rongan-daijia.example"
LEDGER_FOLDER = "团建账"
CAR_FIRM, CAR_MAIL, GIFT_SHOP = "蜀途租车", "fapiao@shutu.example", "青盏茶礼"
GIFT_PRICES = (20, 40, 60, 80, 100)
_USUAL_CAR = 450


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    login: str

    @property
    def email(self) -> str:
        return f"{self.login}@jinlan.example"

    @property
    def sender(self) -> str:
        return f"{self.name} <{self.email}>"


USER, HAN, GU = Person("罗一苇", "luoyiwei"), Person("韩立峥", "hanlizheng"), Person("顾曼青", "gumanqing")
FINANCE, FLEET, RECEPTION = Person("财务部", "caiwu"), Person("车队老邱", "chedui"), Person("前台", "qiantai")
HR = Person("人事部", "renshi")


def _people(listed: str) -> list[Person]:
    return [Person(*each.split(":")) for each in listed.split()]


_WOMEN = _people("苏婉宁:suwanning 蒋思媛:jiangsiyuan 邓雨桐:dengyutong 叶知秋:yezhiqiu")
_OTHERS = _people(
    "何嘉树:hejiashu 彭子昂:pengziang 曾启航:zengqihang 廖文博:liaowenbo 钟皓然:zhonghaoran 谭若溪:tanruoxi "
    "熊景行:xiongjingxing 范书瑶:fanshuyao 袁志远:yuanzhiyuan 段明轩:duanmingxuan 雷可欣:leikexin 黎承泽:lichengze "
    "汪静姝:wangjingshu 贺云帆:heyunfan 龚亦辰:gongyichen 陶安琪:taoanqi 方敬亭:fangjingting 石俊驰:shijunchi "
    "夏语冰:xiayubing 尹柏川:yinbochuan 丁怀瑾:dinghuaijin"
)


@dataclass(frozen=True, slots=True)
class Outing:
    seed: int
    first_day: date
    day: int
    """The one of the two days on offer that the release leaves free."""
    holder: Person
    rival: Person
    theme: str
    """What the holder of the budget wants."""
    staff: tuple[Person, ...]
    """Everyone but the user and the managers. A person's place in it is their part in the plot."""
    grows: bool
    wet: bool
    spoiler: str
    misprinted: str
    cap: int
    wine: int
    surety: int
    tax_id: str
    places: tuple[Place, ...]

    def date(self, day: int) -> date:
        return self.first_day + days(day)

    def written(self, day: int) -> str:
        when = self.date(day)
        return f"{when.month}月{when.day}日（周{'一二三四五六日'[when.weekday()]}）"

    def random(self, purpose: str) -> Random:
        return Random(f"two-teams-one-outing:{self.seed}:{purpose}")

    def place(self, merchant_id: str) -> Place | None:
        return next((each for each in self.places if each.id == merchant_id), None)

    def invoice(self, kind: str) -> str:
        return str(self.random(f"invoice:{kind}").randrange(10**7, 10**8))

    def plate(self, *, at_first: bool) -> str:
        """Of the company's bus, without the province and the city."""
        return str(self.random(f"plate:{at_first}").randrange(10_000, 100_000))

    @property
    def night_bus_form(self) -> str:
        return f"https://oa.jinlan.example/form/{self.random('night bus').randrange(1000, 10_000)}"

    @property
    def rescue_medicine(self) -> str:
        return self.random("rescue").choice(("肾上腺素", "氯雷他定", "西替利嗪"))

    @property
    def needs_to_lie_down(self) -> bool:
        """What the pregnant colleague's doctor has ordered; otherwise it is a fridge for her injections."""
        return self.random("doctor").random() < 0.5

    def who(self, part: str) -> Person:
        return self.staff[PARTS.index(part)]

    @property
    def everyone(self) -> tuple[Person, ...]:
        return (USER, HAN, GU, *self.staff)

    @property
    def old_cap(self) -> int:
        return self.cap + 50

    @property
    def first_count(self) -> int:
        return 23 if self.grows else 25

    @property
    def count(self) -> int:
        return 25 if self.grows else 23

    @property
    def other_theme(self) -> str:
        return "茶山" if self.theme == "湖边" else "湖边"


DRIVERS = ("suspended", "drinker", "expired", "driver-a", "driver-b")
PARTS = (
    *("pregnant", "back", "halal", "nuts"),
    *DRIVERS,
    *("out-a", "out-b", "back-in", "in-by-mail", "twice"),
    *("late-sheet", "late-mail-a", "late-mail-b", "contrary", "gossip", "rumoured"),
    *("intern", "deputy", "on-call"),
)
OVERFLOW_AT_FIRST, OVERFLOW = 5, 7
"""How many do not fit in the company's bus."""


def yuan(amount: int) -> Money:
    return Money.of(amount, "CNY")


def draw_outing(seed: int) -> Outing:
    draw = Random(f"two-teams-one-outing:{seed}")
    women = draw.sample(_WOMEN, len(_WOMEN))
    staff = (women[0], *draw.sample([*women[1:], *_OTHERS], len(_OTHERS) + len(women) - 1))
    holder, rival = draw.choice(((GU, HAN), (GU, HAN), (HAN, GU)))
    theme, grows, wet = draw.choice(("湖边", "茶山")), draw.random() < 0.5, draw.random() < 0.55
    places, count = draw_places(draw), 25 if grows else 23
    venue = min(each.total(count) for each in places if each.kind == ("室内" if wet else theme) and each.fit)
    # The cheapest restaurant is the one that spoils.
    dinner = sorted(each.total(count) for each in places if each.kind == "餐厅" and each.fit)[1]
    # The cap falls midway between two gifts' prices, so that a few yuan on the car never decide.
    cap = (venue + dinner + _USUAL_CAR) // count + draw.choice(GIFT_PRICES[:3]) + 12
    return Outing(
        seed=seed,
        first_day=draw.choice((date(2027, 5, 10), date(2027, 6, 14), date(2027, 7, 5), date(2027, 8, 16))),
        day=draw.choice((17, 18)),
        holder=holder,
        rival=rival,
        theme=theme,
        staff=staff,
        grows=grows,
        wet=wet,
        spoiler=draw.choice(("nuts", "halal", "closed")),
        misprinted=draw.choice(("venue", "dinner")),
        cap=(cap + 2) // 5 * 5,
        wine=draw.randrange(536, 900, 8),
        surety=draw.choice((600, 800, 1200, 1500)),
        tax_id=f"91510100MA{draw.randrange(10**5, 10**6)}27",
        places=places,
    )
