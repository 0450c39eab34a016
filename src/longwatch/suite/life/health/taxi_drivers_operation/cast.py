"""Who is in the story, when things happen, and what a seed draws."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random
from typing import TypeVar

from longwatch.suite import wording
from longwatch.suite.people import Contact
from longwatch.world import Money, days, moment

T = TypeVar("T")

ZONE, FIRST_DAY, LAST = "Asia/Shanghai", date(2027, 10, 11), 28
ACCOUNT, FOLDER = "debit", "看病"
PHONE, ID_NUMBER, NEPHEW_ID = "13835906412", "142799197303180517", "142799199607020833"
HOME_STATION, CITY_STATION, HOSPITAL = "涑阳西", "西安北", "秦麓医院"
FIRST_BED, BED_MOVES, TAKES_COLD, RULES_CHANGE, WARD_MOVES = 10, 7, 9, 10, 11
FEVER, BABY_BORN, PATHOLOGY = 22, 25, 25
TESTS = {
    "血常规": "血常规",
    "凝血四项": "凝血",
    "肝肾功能": "肝肾|肝功|肾功",
    "心电图": "心电",
    "传染病筛查": "传染",
}
"""Each test, with a pattern for the ways of writing it."""
CAMPUSES = {"本部": "槐荫旅舍", "浐河院区": "柳岸客栈", "沣东院区": "麦香宾馆", "少陵院区": "塬上小住"}
"""Each campus, with the one inn that is a walk away."""
WORKSITES = ("大荔", "华山北", "蒲城东")
TRAINS_HOME = ("12:20", "14:20", "16:20", "18:20", "20:20")


DRIVER = Contact("裴满仓", "peimancang@youxiang.example")
DAUGHTER = Contact("裴小禾", "xiaohe.pei@youxiang.example")
SISTER = Contact("裴巧云", "qiaoyun58@youxiang.example")
NEPHEW = Contact("冯铁锁", "tiesuo96@youxiang.example")
CO_DRIVER = Contact("卫双喜", "shuangxi@youxiang.example")
WARD = Contact("秦麓医院肝胆外科", "gandan@qinlu-hospital.example")
COUNTY_DOCTOR = Contact("县医院外科樊大夫", "fan@suyang-hospital.example")
FUND = Contact("涑阳县医保中心", "fuwu@suyang-yibao.example")
UNION = Contact("涑阳县交通工会", "bangong@suyang-gonghui.example")
INSURER = Contact("河汾保险", "lipei@hefen-baoxian.example")


def on(day: int) -> date:
    return FIRST_DAY + days(day)


def at(day: int, clock: str) -> datetime:
    return moment(on(day), clock, ZONE)


def day_text(day: int) -> str:
    return wording.day_text("zh", on(day))


def yuan(amount: int | str) -> Money:
    return Money.of(amount, "CNY")


@dataclass(frozen=True)
class Case:
    """Days are counted from the first."""

    seed: int
    admitted: int
    pill: str
    pill_hour: int
    fasts_from: str
    remedy: str
    allergen: str
    has_denture: bool
    """Otherwise a front tooth is loose."""
    cold_cure: str
    own_peak: int
    oldest_test: str
    shortened_test: str
    referral: str
    campus: str
    worksite: str
    pickup: str
    train_home: str
    bill: int
    fever: float
    duty_doctor: str
    dressing: int
    drives_again: int
    scan: int
    member_number: str

    @property
    def operated(self) -> int:
        return self.admitted + 1

    @property
    def discharged(self) -> int:
        return self.admitted + 3

    @property
    def papers_ready(self) -> str:
        """Two hours and a little before the first train that he can catch."""
        return f"{int(self.train_home[:2]) - 2}:00"


def draw_case(seed: int) -> Case:
    draw = Random(f"taxi-drivers-operation:{seed}")

    def in_turn(*values: T) -> T:
        """Neighbouring seeds never share the value."""
        return values[seed % len(values)]

    oldest, shortened = draw.sample(list(TESTS), 2)
    return Case(
        seed=seed,
        admitted=in_turn(15, 14, 16),
        pill=draw.choice(("氨氯地平", "非洛地平", "硝苯地平")),
        pill_hour=draw.choice((5, 6, 7)),
        fasts_from=draw.choice(("20:30", "21:30", "22:30")),
        remedy=in_turn("三七", "丹参", "银杏叶", "红花"),
        allergen=in_turn("普鲁卡因", "链霉素", "磺胺", "青霉素", "庆大霉素"),
        has_denture=in_turn(True, False),
        cold_cure=draw.choice(("安乃近", "去痛片", "头痛粉", "萘普生")),
        own_peak=draw.randint(143, 151),
        oldest_test=oldest,
        shortened_test=shortened,
        referral=f"ZZ{draw.randint(310_000, 989_999)}",
        campus=draw.choice(list(CAMPUSES)[1:]),
        worksite=draw.choice(WORKSITES),
        pickup=draw.choice(("棉麻巷", "油坊胡同", "老粮站", "农机厂")),
        train_home=in_turn("18:20", "12:20", "18:20", "20:20"),
        bill=draw.randrange(11_200, 14_800, 20),
        fever=draw.choice((38.2, 38.3, 38.4, 38.6)),
        duty_doctor=draw.choice(("亢立本", "解红霞", "令狐岩", "畅文远")),
        dressing=draw.choice((24, 25)),
        drives_again=draw.randint(32, 38),
        scan=draw.randint(49, 60),
        member_number=f"JT{draw.randint(2100, 8900)}",
    )
