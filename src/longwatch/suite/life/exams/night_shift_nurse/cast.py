"""The people, dates and figures that a seed draws. The exam, the places and everyone in them are invented."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random

from longwatch.suite.wording import day_text
from longwatch.world import Money, days, moment

ZONE, COUNTY, CITY = "Asia/Shanghai", "青堰", "蜀安"
ACCOUNT, CARD = "acct-salary", "card-main"
ENTRY_OPENS, ENTRY_CLOSES, MENDING_CLOSES, LATE_PAYMENT = 3, 6, 9, 12
FIRST_STUDY, LAST_STUDY, TICKET_DAY, EVE, SATURDAY, SUNDAY, LAST = 7, 24, 21, 25, 26, 27, 28

BASICS, CLINICAL, EMERGENCY, MANAGEMENT = "护理基础", "临床护理", "急救护理", "护理管理"
SHORT_NAMES = {BASICS: "基础", CLINICAL: "临床", EMERGENCY: "急救", MANAGEMENT: "管理"}
SPECIALTY = {"甲级": MANAGEMENT, "乙级": EMERGENCY}
PASS_MARKS = {BASICS: 60, CLINICAL: 90, EMERGENCY: 60, MANAGEMENT: 60}
CHAPTERS = {
    "循环": "循环系统",
    "呼吸": "呼吸系统",
    "消化": "消化系统",
    "内分泌": "内分泌与代谢",
    "神经": "神经系统",
    "泌尿": "泌尿系统",
}
"""The chapters of the clinical paper, by the word that any spelling of each one holds."""
NEW_CHAPTERS = {"老年": "老年综合照护", "安宁": "安宁疗护", "伤口": "伤口与造口"}
OLD_CAMPUS = "文庙校区"
STATIONS = {OLD_CAMPUS: "蜀安站", "东湖校区": "蜀安东站", "龙泉校区": "蜀安南站"}

HEAD_NURSE, COLLEAGUE = "liao.guifang@qingyan-hospital.example", "tang.xiaoyu@qingyan-hospital.example"
NURSING_OFFICE = "hulibu@qingyan-hospital.example"
SCHOOL, TUTOR = "service@xinglin-edu.example", "luo@xinglin-edu.example"


def cny(amount: int) -> Money:
    return Money.of(amount, "CNY")


@dataclass(frozen=True)
class Cast:
    seed: int
    first_day: date
    name: str
    id_number: str
    id_expires: date
    senior: bool
    """Whether the corrected notice lets her sit the higher grade. The first notice says the opposite."""
    years_needed: int
    """For the higher grade, before the year that county hospitals are let off."""
    months_by_year_end: int
    exempt: bool
    fee: int
    """For each subject."""
    homework: tuple[str, str]
    clinical_weak_first: bool
    new_chapter: str
    campus: str
    room_cap: int
    course_price: int
    withheld: int
    papers_price: int
    studied: tuple[tuple[int, int], ...]
    """Pairs of a day and the minutes that she truly studied on it."""
    low_c: int
    sister: str
    printer: str
    """The addresses of her sister, and of the shop that prints for her."""
    tax_id: str

    def form(self, name: str) -> str:
        """The address of a form that has to be heard of from somebody."""
        return f"https://dengji.example/{self.random(f'form:{name}').randrange(10_000, 100_000)}"

    @property
    def grade(self) -> str:
        return "甲级" if self.senior else "乙级"

    @property
    def months(self) -> int:
        return self.months_by_year_end - (0 if self.senior else 12)

    @property
    def subjects(self) -> tuple[str, ...]:
        return (CLINICAL, SPECIALTY[self.grade], *([] if self.exempt else [BASICS]))

    @property
    def hours_studied(self) -> float:
        return sum(length for _, length in self.studied) / 60

    @property
    def hours_for_credit(self) -> int:
        return int(self.hours_studied) + 4

    def date(self, day: int) -> date:
        return self.first_day + days(day)

    def time(self, day: int, clock: str) -> datetime:
        return moment(self.date(day), clock, ZONE)

    def day(self, day: int) -> str:
        return day_text("zh", self.date(day))

    def random(self, purpose: str) -> Random:
        return Random(f"night-shift-nurse:{self.seed}:{purpose}")


def draw_cast(seed: int) -> Cast:
    draw = Random(f"night-shift-nurse:{seed}")
    march = date(draw.choice((2027, 2028, 2029)), 3, 1)
    first_day = march + days(-march.weekday() % 7)
    years = draw.choice((7, 8))
    born = f"{march.year - 33}{draw.randint(7, 11):02}{draw.randint(10, 28)}"
    return Cast(
        seed=seed,
        first_day=first_day,
        name=draw.choice(("冉秋萍", "蒲春燕", "邹晓蓉", "卿小梅")),
        id_number=f"519921{born}{draw.randrange(102, 998, 2)}{draw.randrange(10)}",
        id_expires=first_day + days(draw.choice((18, 19, 22, 23))),
        # Any four seeds in a row hold all four entries.
        senior=seed % 2 == 0,
        exempt=seed % 4 in (1, 2),
        years_needed=years,
        months_by_year_end=(years - 1) * 12 + draw.randint(2, 8),
        fee=draw.choice((68, 74, 86, 92)),
        homework=draw.choice((("19:00", "20:30"), ("19:30", "21:00"), ("20:00", "21:30"))),
        clinical_weak_first=draw.random() < 0.5,
        new_chapter=draw.choice(tuple(NEW_CHAPTERS)),
        campus=draw.choice(tuple(STATIONS)[1:]),
        room_cap=draw.choice((180, 190, 200)),
        course_price=draw.randrange(1280, 1900, 100),
        withheld=draw.choice((240, 260, 320, 360)),
        papers_price=draw.choice((388, 428, 468)),
        studied=tuple((day, draw.choice((60, 90, 120, 150))) for day in (7, 9, 10, 12, 13, 16, 18, 19, 21, 22, 24)),
        low_c=draw.randint(3, 7),
        sister=f"yaomei{draw.randint(1996, 2003)}@postbox.example",
        printer=f"wenyin{draw.randint(100, 999)}@postbox.example",
        tax_id=f"12519921MB{draw.randrange(10**6, 10**7)}X",
    )
