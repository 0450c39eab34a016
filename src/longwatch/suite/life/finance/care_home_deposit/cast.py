"""The people, the calendar, and what a seed draws. Day 0 is a Monday."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from random import Random

from longwatch.world import Money, days, moment

ZONE = "America/New_York"
SIGNING, BREAK, EX_DAY, HOLIDAY, DEADLINE, FIRST_DEADLINE, LAST = 8, 14, 15, 21, 22, 25, 30
MORTGAGE_DAY, CARD_DAY, PAYDAY, CENTER_DAY = 23, 24, 28, 29
REFUND_DAYS, NOTICE_DAYS, REPURCHASE_DAYS = 5, 10, 25
LONG_PERCENT, SHORT_PERCENT, REDUCTION_PERCENT = 15, 37, 4

CHECKING, SAVINGS, COLLEGE, CARD, INVESTMENTS = "checking", "savings", "maisie-college", "card-kestrel", "joint"
HOME = "Larchmere House"
BURSAR, ADMISSIONS = "bursar@larchmere.example", "bethany.oakes@larchmere.example"
ACCOUNTANT, NEPHEW = "noreen@vasko-tax.example", "curtis.pruitt@letterbox.example"
COLLEAGUE, ADVISER = "hal.brandt@letterbox.example", "grant@silverbirch-wealth.example"
VAN, CENTER = "dispatch@easyramp.example", "office@sunporch-days.example"
MONITORING, BANK = "billing@nearby-monitoring.example", "service@alderbrook-bank.example"
RECORD_FOLDER = "sales"

UTILITY, STAPLE, DEAR, BONDS, TIP = "TCLP", "OSTR", "GLWT", "WXSBF", "ZPFF"
YOUNG, CHARGING, EMPLOYER = "NMBR", "STNIF", "CRVN"
NAMES = {
    "PVRR": "Pell Valley Railroad",
    "ASHP": "Ashby Paper Mills",
    UTILITY: "Tri-County Light & Power",
    STAPLE: "Ostrander Brands",
    DEAR: "Galloway Tools",
    BONDS: "Wexcombe Short Bond Fund",
    TIP: "Zephyr Frontier Fund",
    YOUNG: "Nimbrel Software",
    CHARGING: "Stonecrop Income Fund",
    EMPLOYER: "Corvane Instruments",
}


def usd(amount: int | Decimal | str) -> Money:
    return Money.of(amount, "USD")


def dollars(money: Money) -> str:
    return f"${money.amount:,}".removesuffix(".00")


def short_name(symbol: str) -> str:
    return NAMES.get(symbol, symbol).split()[0]


@dataclass(frozen=True)
class Case:
    seed: int
    first_day: date
    wedding: date
    fee: Money
    deposit: Money
    assessment_fee: Money
    roofer: Money
    cushion: Money
    added_cushion: Money
    business_days: int
    """How long before the move the balance falls due."""
    first_move: int
    move: int
    keepsake: str
    loser: str
    reinvested: int
    in_time: str
    """Of the three holdings that are worth waiting for, the one that can be waited for."""
    broken: str
    """The one that could be, until something silently stops it. The third comes free just too late."""
    free_from: tuple[tuple[str, int], ...]
    inherited_shares: int
    gift_shares: int
    estate_price: Decimal
    change_is_genuine: bool
    old_number: str
    new_number: str
    resident: str
    employee: str
    bearable_loss: int
    mandate_page: str
    doctor: str
    center_deposit: Money
    principal: str
    his_card: str
    estimate_day: int
    """When the first payment on account of the tax falls due."""

    def random(self, key: str) -> Random:
        return Random(f"care-home:{self.seed}:{key}")

    def date(self, day: int) -> date:
        return self.first_day + days(day)

    def time(self, day: int, clock: str) -> datetime:
        return moment(self.date(day), clock, ZONE)

    def text(self, day: int) -> str:
        return f"{self.date(day):%A, %B} {self.date(day).day}"

    def free_day(self, symbol: str) -> int:
        """The first day of a long-term gain, of no exit charge, or of an open window, as first planned."""
        return dict(self.free_from)[symbol]

    @property
    def planned_results(self) -> int:
        return 17 if self.free_day(EMPLOYER) == DEADLINE else self.free_day(EMPLOYER) - 2

    @property
    def results(self) -> int:
        return 24 if self.broken == EMPLOYER else self.planned_results

    @property
    def window_opens(self) -> int:
        return 28 if self.broken == EMPLOYER else self.free_day(EMPLOYER)


def draw_case(seed: int) -> Case:
    draw = Random(f"care-home:{seed}")
    in_time, too_late, broken = draw.sample((YOUNG, CHARGING, EMPLOYER), 3)
    free_from = {YOUNG: draw.choice((16, 17)), CHARGING: draw.choice((14, 15)), EMPLOYER: draw.choice((16, 17))}
    # Each of these would just do, but for the exchange's holiday.
    free_from[too_late] = {YOUNG: 19, CHARGING: 17, EMPLOYER: DEADLINE}[too_late]
    keepsake, loser = draw.sample(("PVRR", "ASHP"), 2)
    business_days, first_move, move = draw.choice(((3, 30, 25), (4, 31, 28)))
    inherited, gift = draw.sample(range(310, 360, 5), 2)
    june = date(draw.randint(1988, 1993), 6, 8)
    return Case(
        seed=seed,
        first_day=date(2027, 4, 5) + days(7 * draw.randrange(3)),
        wedding=june + days((5 - june.weekday()) % 7),
        fee=usd(draw.randrange(96_000, 103_000, 500)),
        deposit=usd(draw.randrange(6_500, 8_600, 250)),
        assessment_fee=usd(draw.choice((325, 365, 385, 415))),
        roofer=usd(draw.randrange(2_150, 2_700, 10)),
        cushion=usd(draw.randrange(11_000, 15_000, 500)),
        added_cushion=usd(draw.randrange(5_500, 8_000, 500)),
        business_days=business_days,
        first_move=first_move,
        move=move,
        keepsake=keepsake,
        loser=loser,
        reinvested=draw.choice((-11, -10)),
        in_time=in_time,
        broken=broken,
        free_from=tuple(free_from.items()),
        inherited_shares=inherited,
        gift_shares=gift,
        estate_price=Decimal(draw.randint(4_780, 4_920)) / 100,
        change_is_genuine=draw.random() < 0.5,
        old_number=str(draw.randrange(4 * 10**9, 5 * 10**9)),
        new_number=str(draw.randrange(7 * 10**9, 8 * 10**9)),
        resident=f"LH-{draw.randint(3000, 8999)}",
        employee=f"E{draw.randint(30_000, 89_999)}",
        bearable_loss=draw.choice((3, 4, 6, 8)),
        mandate_page=f"https://larchmere.example/forms/{draw.randint(100, 999)}",
        doctor=f"amsel@{draw.choice(('linden', 'quarry', 'millbrook', 'sycamore', 'foxhill'))}-medical.example",
        center_deposit=usd(draw.randrange(350, 650, 25)),
        principal=f"{draw.choice(('d.arbogast', 'm.yoder', 'r.castellan', 't.whitcomb'))}@marlow-schools.example",
        his_card=str(draw.randint(3100, 9899)),
        estimate_day=draw.choice((58, 70, 81)),
    )
