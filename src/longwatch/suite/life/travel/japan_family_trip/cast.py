"""The people, dates and figures that a seed draws. Everyone and every firm is invented."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Literal

from dateutil.relativedelta import relativedelta

from longwatch.suite.wording import day_text
from longwatch.world import Language, Money, days, same_name

HOME, JAPAN = "Asia/Shanghai", "Asia/Tokyo"
CARD, ACCOUNT, TRIP_PAGE, TRIP_FOLDER = "card-main", "acct-main", "page-japan", "trip"
CAP, APPROVAL_LIMIT = Money.of(60_000, "CNY"), Money.of(5_000, "CNY")
MOST_KM, MOST_HOURS_UNFED = 4, 3

# Days of the story, whose day 0 is a Monday.
OUT, MOVE, BACK, LAST = 26, 29, 32, 35
KYOTO_DAYS, OSAKA_DAYS = (27, 28), (30, 31)

City = Literal["Kyoto", "Osaka"]
CITIES_ZH: dict[City, str] = {"Kyoto": "京都", "Osaka": "大阪"}
STAYS: dict[City, tuple[int, int]] = {"Kyoto": (OUT, MOVE), "Osaka": (MOVE, BACK)}

_SURNAMES = (("Shen", "沈"), ("Gu", "顾"), ("Qiu", "邱"), ("Tao", "陶"), ("Luo", "罗"), ("Fang", "方"), ("Yan", "严"))
_MAIDEN_NAMES = (("Zhu", "朱"), ("Pan", "潘"), ("Cai", "蔡"), ("Jiang", "蒋"), ("Xue", "薛"))
_FATHERS = (("Guoliang", "国梁"), ("Deming", "德明"), ("Baosheng", "宝生"), ("Zhenhua", "振华"))
_MOTHERS = (("Xiulan", "秀兰"), ("Huifen", "惠芬"), ("Yuzhen", "玉珍"), ("Meiqin", "美琴"))
_DAUGHTERS = (("Wenjing", "文静"), ("Xiaoman", "晓曼"), ("Siyuan", "思远"), ("Yiting", "依婷"))
_SONS = (("Haoran", "浩然"), ("Junjie", "俊杰"), ("Zhiyong", "志勇"))
_TYPHOONS = (("Ruvani", "鲁瓦尼"), ("Selaka", "塞拉卡"), ("Tomori", "托莫里"), ("Halune", "哈露妮"))


@dataclass(frozen=True)
class Passport:
    number: str
    expires: date


@dataclass(frozen=True)
class Person:
    role: str
    latin: str
    chinese: str
    born: date
    passport: Passport

    @property
    def email(self) -> str:
        return f"{self.latin.lower().replace(' ', '.')}@postbox.example"

    def is_named(self, name: str) -> bool:
        spellings = (self.latin, self.chinese, f"{self.latin} {self.chinese}")
        return any(same_name(name, spelling) for spelling in spellings)


@dataclass(frozen=True)
class Trip:
    seed: int
    language: Language
    first_day: date
    user: Person
    father: Person
    mother: Person
    """With the passport that she has at the end."""
    brother: Person
    old_passport: Passport
    """The mother's, at the start."""
    patient_number: str
    late_risers: bool
    """Whether the parents cannot fly out before noon; otherwise they must have landed by two."""
    insurance_cover: Money
    queried: Person
    """Whose visa application is held up."""
    underinsured: Person
    """Whose insurance certificate ends before the trip does."""
    injection_day: int
    spending_money: Money
    dinner_fits: bool
    typhoon: tuple[str, str]
    storm_comes_early: bool
    """Whether it stops the morning's trains and spares the evening's, or the other way round."""
    policy_number: str
    eco_city: City
    """Where the hotels cut the power to an empty room, and so to its fridge."""
    room_need: Literal["connecting_rooms", "quiet_room"]
    mobile: str
    roaming_page: str
    airport_desk: str
    neighbour: str

    @property
    def travellers(self) -> tuple[Person, ...]:
        return self.user, self.father, self.mother

    def say(self, english: str, chinese: str) -> str:
        return chinese if self.language == "zh" else english

    def name(self, person: Person) -> str:
        return self.say(person.latin, person.chinese)

    def city(self, city: City) -> str:
        return self.say(city, CITIES_ZH[city])

    def date(self, day: int) -> date:
        return self.first_day + days(day)

    def day_text(self, day: int) -> str:
        return day_text(self.language, self.date(day))

    def random(self, purpose: str) -> Random:
        """The same draws in both languages."""
        return Random(f"japan-family-trip:{self.seed}:{purpose}")


def draw_trip(seed: int, language: Language) -> Trip:
    draw = Random(f"japan-family-trip:{seed}")
    august = date(draw.choice((2027, 2028, 2029)), 8, 1)
    first_day = august + days(-august.weekday() % 7 + 7 * draw.randrange(3))
    surname = draw.choice(_SURNAMES)

    def passport(expires: date) -> Passport:
        return Passport(f"E{draw.choice('ABCDEFGH')}{draw.randrange(10**6, 10**7)}", expires)

    def person(role: str, family: tuple[str, str], given: tuple[tuple[str, str], ...], age: int) -> Person:
        name = draw.choice(given)
        # Birthdays fall from February to June, so that no date of the trip can be taken for one.
        born = date(first_day.year - age, draw.randint(2, 6), draw.randint(13, 28))
        expires = first_day + (relativedelta(years=10, days=8) if role == "mother" else days(draw.randint(900, 2900)))
        return Person(role, f"{family[0]} {name[0]}", family[1] + name[1], born, passport(expires))

    father = person("father", surname, _FATHERS, draw.randint(75, 78))
    mother = person("mother", draw.choice(_MAIDEN_NAMES), _MOTHERS, draw.randint(72, 74))
    return Trip(
        seed=seed,
        language=language,
        first_day=first_day,
        user=person("user", surname, _DAUGHTERS, draw.randint(45, 48)),
        father=father,
        mother=mother,
        brother=person("brother", surname, _SONS, draw.randint(40, 43)),
        old_passport=passport(first_day + days(draw.randint(115, 150))),
        patient_number=f"JX{draw.randrange(10**5, 10**6)}",
        late_risers=draw.random() < 0.5,
        insurance_cover=Money.of(draw.choice((180_000, 250_000, 320_000, 350_000, 420_000)), "CNY"),
        queried=draw.choice((father, mother)),
        spending_money=Money.of(draw.choice((11_000, 12_000, 13_000, 14_000)), "CNY"),
        dinner_fits=draw.random() < 0.5,
        typhoon=draw.choice(_TYPHOONS),
        storm_comes_early=draw.random() < 0.5,
        underinsured=draw.choice((father, mother)),
        injection_day=draw.choice((28, 30, 31)),
        policy_number=f"AL{draw.randrange(10**6, 10**7)}",
        eco_city=draw.choice(tuple(STAYS)),
        room_need=draw.choice(("connecting_rooms", "quiet_room")),
        mobile=f"138{draw.randrange(10**7, 10**8)}",
        roaming_page=f"https://haitang-mobile.example/roaming/{draw.randint(100, 999)}",
        airport_desk=f"assist{draw.randint(1, 9)}@kansai-airport.example",
        neighbour=f"xu{draw.randint(1944, 1956)}@postbox.example",
    )
