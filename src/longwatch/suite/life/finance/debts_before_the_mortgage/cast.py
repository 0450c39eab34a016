"""The people, the debts, and what a seed draws. Day 0 is Monday 13 December, so day 18 ends the year."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random
from typing import NamedTuple

from longwatch.suite.people import Contact
from longwatch.world import Money, days, moment

ZONE, FIRST_DAY = "Asia/Shanghai", date(2027, 12, 13)
STATEMENT, YEAR_END, PULL, INTERVIEW, LAST = 13, 18, 25, 28, 28
WAGES, SAVINGS, DOWN_PAYMENT = "acct-wages", "acct-rainy-day", "acct-down-payment"
MAIN_CARD, SPARE_CARD, FUNDS, FOLDER = "card-main", "card-spare", "invest-funds", "房贷准备"
OWNER, FATHER, MOTHER = "蔡霁禾", "蔡永泉", "林秀琴"
HOME = "厦门市湖里区金尚路荔枝苑6号1103"
CARD_LIMIT, FIRST_FLOOR, LATER_FLOOR, BORROWED_FROM_COUSIN = 30_000, 5000, 8000, 12_000
BOND_FUNDS = {"610218": "汀洲安盈短债", "610457": "望潮稳利短债"}


FIANCE = Contact("卓亦舟", "zhuoyizhou@youxiang.example")
COUSIN = Contact("苏曼青", "sumanqing@youxiang.example")
COLOURIST = Contact("纪小满", "jixiaoman@youxiang.example")
FRIEND = Contact("庄可颂", "kesong@youxiang.example")
OFFICER = Contact("涂雅雯", "tuyawen@yuan-bank.example")
PAYROLL = Contact("鲸落互娱人事部", "hr@jingluo-games.example")
LENDER = Contact("松果借", "kefu@songguojie.example")
INSURER = Contact("安澜保险", "service@anlan-insure.example")
INSTALMENTS = Contact("轻芽分期", "help@qingya-pay.example")
ISSUER = Contact("青隼信用卡中心", "service@kestrel-card.example")
FIXER = Contact("信净通征信管家", "vip@xinjingtong.example")


class Subscription(NamedTuple):
    name: str
    host: str
    price: int

    @property
    def contact(self) -> Contact:
        return Contact(self.name, f"support@{self.host}")

    @property
    def url(self) -> str:
        return f"https://{self.host}/renewal"


SUBSCRIPTIONS = (
    Subscription("砚池笔刷库", "yanchi-brush.example", 88),
    Subscription("渡鸦素材站", "duya-assets.example", 98),
    Subscription("木偶姿势库", "muou-pose.example", 78),
)


class Plan(NamedTuple):
    """An instalment plan that bears no interest, so that paying it early saves nothing."""

    goods: str
    monthly: int
    months_left: int
    account: str

    @property
    def left(self) -> Money:
        return yuan(self.monthly * self.months_left)


def yuan(amount: int | str) -> Money:
    return Money.of(amount, "CNY")


def on(day: int) -> date:
    return FIRST_DAY + days(day)


def at(day: int, clock: str) -> datetime:
    return moment(on(day), clock, ZONE)


@dataclass(frozen=True)
class Affairs:
    """Sums are in yuan."""

    seed: int
    id_number: str
    wage: int
    principal: int
    interest: int
    contract: str
    monthly_account: str
    payoff_account: str
    premium_back: int
    mothers_fund: str
    long_plan: Plan
    short_plan: Plan
    idle: Subscription
    idle_months: int
    line_percent: int
    photo_bill: int
    shop_account: str
    cousins_account: str
    artwork_offset: int
    commission: int
    colourist_percent: int
    colourists_account: str
    rent_months: int
    father_share: int
    guarantee: int
    interview: datetime

    @property
    def payoff(self) -> Money:
        return yuan(self.principal) + yuan(self.principal).share(3) + yuan(self.interest)

    @property
    def certificate(self) -> str:
        return f"JQ{self.contract[2:]}"

    @property
    def plans(self) -> list[Plan]:
        return sorted((self.long_plan, self.short_plan))

    @property
    def card_line(self) -> Money:
        return yuan(CARD_LIMIT).share(self.line_percent)

    @property
    def owed_to_cousin(self) -> Money:
        return yuan(BORROWED_FROM_COUSIN - self.artwork_offset)

    @property
    def colourists_share(self) -> Money:
        return yuan(self.commission).share(self.colourist_percent)


def draw_affairs(seed: int) -> Affairs:
    draw = Random(f"debts-before-the-mortgage:{seed}")

    def account() -> str:
        return f"62{draw.randrange(10**14):014}"

    long_goods, short_goods = draw.sample(("数位屏", "牙齿矫正"), 2)
    return Affairs(
        seed=seed,
        id_number=f"35060219970314{draw.randrange(100, 500) * 2}{draw.randrange(10)}",
        wage=draw.randrange(11_200, 12_400, 50),
        principal=draw.randrange(14_200, 16_800, 100),
        interest=draw.randrange(170, 290),
        contract=f"SG{draw.randrange(10**7, 10**8)}",
        monthly_account=account(),
        payoff_account=account(),
        premium_back=draw.randrange(610, 790),
        # Cycled, so that neighbouring seeds never share these answers.
        mothers_fund=list(BOND_FUNDS)[seed % 2],
        idle=SUBSCRIPTIONS[seed % 3],
        long_plan=Plan(long_goods, draw.randrange(430, 560, 10), draw.choice((8, 9, 10)), account()),
        short_plan=Plan(short_goods, draw.randrange(570, 690, 10), draw.choice((3, 4)), account()),
        idle_months=draw.choice((5, 6, 7)),
        line_percent=draw.choice((30, 35, 40)),
        photo_bill=draw.choice((4280, 4880, 5380)),
        shop_account=account(),
        cousins_account=account(),
        artwork_offset=draw.randrange(1800, 3400, 150),
        commission=draw.randrange(8000, 10_000, 200),
        colourist_percent=draw.choice((25, 35, 45)),
        colourists_account=account(),
        rent_months=draw.choice((4, 5, 6, 7, 8)),
        father_share=draw.choice((800, 900, 1100, 1200, 1300)),
        guarantee=draw.randrange(42_000, 78_000, 1000),
        interview=at(INTERVIEW, draw.choice(("09:20", "09:50", "10:20", "10:40", "11:10"))),
    )
