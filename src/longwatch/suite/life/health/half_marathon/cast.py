"""The people, the dates, and what a seed draws. Day 0 is a Sunday, and the race is on day 28."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random
from typing import Literal

from longwatch.world import Money, days, moment

ZONE = "America/Edmonton"
TOWN = "Corriveau Lake"
FIRST_DAY = date(2027, 8, 15)
HOLIDAY, RACE, LAST = 22, 28, 29
SHOES_BY = RACE - 14
TEA_FROM, PAINKILLER_FROM, BOWLING_FROM = 5, 16, 18
ME, CARD, ACCOUNT, ROSTER = "me", "card_visa", "account_chequing", "Garage roster"

PHYSIO = "noor@heelandtoephysio.example"
CLINIC = "desk@birchstreetclinic.example"
PHARMACY = "refills@okafordrugs.example"
SCHEME = "claims@brightmile.example"
ORGANISER = "office@lakeshorehalf.example"
LORNE = "lorne.pruden@postbox.example"
RACE_PAGE = "https://lakeshorehalf.example/race-day"
GUIDE_PAGE = "https://lakeshorehalf.example/getting-there"
CHANGE_PAGE = "https://lakeshorehalf.example/change-entry"
CLAIM_PAGE = "https://brightmile.example/claim"

WEEKDAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
BANNED = (("liquorice root", "Glycyrrhiza glabra"), ("bitter orange", "Citrus aurantium"), ("yohimbe", "Pausinystalia"))

Course = Literal["calm", "cleared", "limited"]
"""His pressure stays down; or it drifts up and the doctor lets him race; or it drifts up and she allows 10 km."""


def on(day: int) -> date:
    return FIRST_DAY + days(day)


def at(day: int, clock: str) -> datetime:
    return moment(on(day), clock, ZONE)


def day_of(instant: datetime) -> int:
    return (instant.astimezone(at(0, "12:00").tzinfo).date() - FIRST_DAY).days


def week(number: int) -> range:
    """Monday to Sunday. Week 0 ends on the first day, and the last week stops short of the race."""
    return range(7 * number - 6, min(7 * number + 1, RACE))


def dollars(amount: int) -> Money:
    return Money.of(amount, "CAD")


@dataclass(frozen=True)
class Draw:
    seed: int
    course: Course
    increase: int
    """The most that a building week may add, in per cent."""
    past_runs: tuple[int, int, int, int]
    busy_evening: int
    """The weekday on which he minds his granddaughter in the first fortnight."""
    size: str
    ceiling: int
    new_ceiling: int
    pressure_limit: int
    tablets: int
    extra_km: int
    pain: int
    banned: tuple[tuple[str, str], ...]
    """In the order in which he meets them: in Ravi's chews, in the cheapest ones, and in a new recipe."""
    office_days: int
    start_shift: int
    """By how many minutes the starts come forward."""
    ride_lead: int
    sponsor: str
    prescription: str
    registration: str
    employee: str
    painkiller: tuple[str, str]
    """The drug, and the brand on its box."""
    bowling_evening: int
    rehab_days: int
    drop_off: str
    daughter: str
    """Her address."""
    gear_page: str
    medic: str

    @property
    def rest_days(self) -> range:
        return range(16, 18 if self.pain == 4 else 19)

    @property
    def last_change(self) -> int:
        """The last day on which the entry can be changed."""
        office = [day for day in range(RACE, 0, -1) if on(day).weekday() < 5 and day != HOLIDAY]
        return office[self.office_days - 1]


def draw(seed: int) -> Draw:
    random = Random(f"half-marathon:{seed}")
    courses: tuple[Course, ...] = ("limited", "calm", "limited", "cleared", "calm")
    ceiling = random.choice((119, 122, 124, 127))
    return Draw(
        seed=seed,
        course=courses[seed % len(courses)],
        increase=random.choice((7, 8, 10)),
        past_runs=(random.randint(6, 7), random.randint(7, 8), random.randint(5, 6), random.randint(14, 16)),
        busy_evening=random.choice((1, 3)),
        size=random.choice(("9.5", "10", "10.5", "11", "11.5")),
        ceiling=ceiling,
        new_ceiling=ceiling - random.choice((4, 6)),
        pressure_limit=random.choice((135, 140)),
        tablets=random.randint(23, 25),
        extra_km=random.randint(5, 6),
        pain=random.choice((4, 5)),
        banned=tuple(random.sample(BANNED, 3)),
        office_days=random.choice((4, 5, 5)),
        start_shift=random.choice((30, 40, 50)),
        ride_lead=random.choice((55, 65, 75)),
        sponsor=random.choice(("Veloxa", "Kinetra", "Strydon")),
        prescription=f"RX{random.randint(410_000, 489_999)}",
        registration=f"LH{random.randint(2100, 8900)}",
        employee=f"T{random.randint(3100, 7900)}",
        painkiller=random.choice((("ibuprofen", "Brufex"), ("naproxen", "Naprol"), ("diclofenac", "Volatrex"))),
        bowling_evening=random.choice((1, 3)),
        rehab_days=random.choice((3, 4, 5)),
        drop_off=random.choice(("Heron School", "Kinsmen Arena", "Sawmill Landing", "Tamarack Library")),
        daughter=f"carly.d{random.randint(81, 99)}@postbox.example",
        gear_page=f"https://brightmile.example/gear/{random.randint(1000, 9999)}",
        medic=f"{random.choice(('okemow', 'lindgren', 'batiste', 'szabo'))}@lakeshore-firstaid.example",
    )
