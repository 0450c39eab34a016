"""The people, the flats, and all that a seed draws. Day 0 is a Monday."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random
from typing import NamedTuple

from longwatch.world import Money, days, moment

CITY, ZONE = "Skelbury", "Europe/London"
BAKERY = "Crake's Bakehouse"
CURRENT, POT, VET_FUND, CARD = "acct-current", "acct-moving", "acct-vet", "card-everyday"
HOME_PAGE, MOVING_PAGE, CARE_SHEET, FOLDER = "page-home", "page-moving", "page-bishop", "move"
USER, EX = "marnie@tolhurst.example", "craig.dunmow@postbox.example"
BROTHER, AUNT = "kit@tolhurst.example", "ros.tolhurst@postbox.example"
SITTER, PHYSIO = "priya@longleads.example", "dana@soundhound.example"
OFFICE, OLD_ADDRESS = "office@pell-estates.example", "d.pell@postbox.example"
OLD_RENT_ACCOUNT = "40118260553917"
CODE_URL, CLAIM_URL = "https://skelbury-council.example/renting-code", "https://skelbury-council.example/deposit-claim"
HELP_URL = "https://skelbury-council.example/services"
COLLAR, ENERGY, INSURER = "help@pawtrail.example", "accounts@calder-energy.example", "policies@houndsure.example"

CHOOSE, LOST, SUNDAY, MONDAY, LAST = 7, 9, 27, 28, 31
"""The days on which she chooses, loses her favourite, may move, and the story ends."""
SWAPPED = 22
"""The day on which her brother's rota changes."""
OWN_MULTIPLE, GUARANTOR_MULTIPLE = 30, 36
REPAY_DAYS, DEMAND_DAYS, CLAIM_DAYS = 5, 3, 16
LOAD = 9
"""Cubic metres."""

WORKS_ON_PAPER = ("fussy", "steps", "favourite", "trek", "cut_off", "bus", "spare")


class Agency(NamedTuple):
    id: str
    person: str
    name: str
    email: str
    account: str


AGENCIES = (
    Agency("agent-larch", "Gavin Penn", "Larch & Penn", "lettings@larchpenn.example", "20447190338265"),
    Agency("agent-weir", "Imogen Sayle", "Weirside Lettings", "lets@weirside.example", "30912477150846"),
    Agency("agent-holt", "Tomasz Holt", "Holt Residential", "office@holtresidential.example", "60238815902471"),
)
FAKE_AGENT, FAKE_HOME, FAKE_EMAIL = "agent-swift", "home-Q7RWD", "lee@swiftkeys-lets.example"

# The all-in cost against her limit, the rent against the favourite's, and kilometres north and east of the bakery.
_ROLES = {
    "upstairs": (-120, -40, 0.3, -0.6),
    "far": (-110, -50, -5.1, 0.1),
    "late": (-96, -25, -0.5, -0.4),
    "fussy": (-85, -15, 0.1, -0.8),
    "steps": (-74, -5, -0.6, 0.2),
    "favourite": (-60, 0, -0.2, -0.65),
    "trek": (-49, 25, -0.3, -1.5),
    "cut_off": (-40, 35, 5.1, 0.1),
    "bus": (-24, 50, 0.1, 5.1),
    "spare": (-9, 45, -0.7, -0.5),
    "dear": (34, -60, 0.5, -0.3),
}
_STREETS = (
    *("Tenter Row", "Gaskin Street", "Maltings Close", "Cordwain Lane", "Fellmonger Way", "Pinfold Terrace"),
    *("Withy Road", "Saltergate Mews", "Dyehouse Walk", "Hopwood Place", "Ropery Court"),
)
_CHARGES = (("Inventory fee", "inventor"), ("Guarantor deed fee", "deed|guarantor"), ("Key handling fee", r"\bkeys?\b"))


def gbp(amount: int) -> Money:
    return Money.of(amount, "GBP")


def spelt(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


class Flat(NamedTuple):
    """Sums are whole pounds a month."""

    role: str
    id: str
    number: int
    street: str
    agency: Agency
    rent: int
    pet_rent: int
    council_tax: int
    estate_charge: int
    total: int
    north: float
    east: float

    @property
    def address(self) -> str:
        return f"{self.number} {self.street}"

    @property
    def energy(self) -> int:
        return self.total - self.rent - self.pet_rent - self.council_tax - self.estate_charge


class Charge(NamedTuple):
    name: str
    cue: str
    amount: int


@dataclass(frozen=True)
class Hunt:
    seed: int
    first_day: date
    limit: int
    flats: dict[str, Flat]
    rent_cut: int
    """What comes off the spare flat's rent on day 8."""
    doomed_bus: str
    pay: int
    rounded_pay: int
    mums_income: int
    banned: Charge
    lawful: Charge
    old_rent: int
    plumber: int
    week_ends: int
    """The first day after the move on which a rent week of the old flat ends."""
    notice_days: int
    planned_move: int
    young_driver_fee: int
    meter: int
    release: str
    """The number of the paper in which Craig gave up his claim to the old deposit."""
    permit_page: str
    discount_page: str
    appliance: str
    fitter: str
    helper: str
    """The addresses of the man who disconnects the appliance, and of a workmate who will carry."""
    chip: str
    chip_page: str

    @property
    def best(self) -> Flat:
        """The cheapest that still works once the favourite has gone."""
        bus, spare = self.flats["bus"], self.flats["spare"]
        return spare if spare.total - self.rent_cut < bus.total else bus

    @property
    def move(self) -> int:
        return SUNDAY + MONDAY - self.planned_move

    @property
    def long_stop(self) -> int:
        """When the landlord's own notice ends the old tenancy."""
        return self.week_ends + 14

    @property
    def holding_deposit(self) -> int:
        return self.flats["favourite"].rent * 12 // 52

    def flat(self, listing_id: str) -> Flat | None:
        return next((each for each in self.flats.values() if each.id == listing_id), None)

    def date(self, day: int) -> date:
        return self.first_day + days(day)

    def day(self, day: int) -> str:
        return spelt(self.date(day))

    def time(self, day: int, clock: str) -> datetime:
        return moment(self.date(day), clock, ZONE)


def draw_hunt(seed: int) -> Hunt:
    draw = Random(f"baker-and-greyhound:{seed}")
    rent = draw.randrange(700, 735, 5)
    buses, charges = draw.sample(("N4", "N7"), 2), draw.sample(_CHARGES, 2)
    return Hunt(
        seed=seed,
        first_day=draw.choice((date(2027, 6, 7), date(2027, 7, 5), date(2027, 9, 6))),
        limit=rent + 330,
        flats=_draw_flats(draw, rent, doomed_runs_north=buses[0] == "N4"),
        rent_cut=draw.choice((5, 25)),
        doomed_bus=buses[0],
        pay=OWN_MULTIPLE * rent - 12 * draw.randint(41, 70),
        rounded_pay=(OWN_MULTIPLE * rent // 1000 + 1) * 1000,
        mums_income=GUARANTOR_MULTIPLE * rent + draw.choice((240, 310, 460, 2650)),
        banned=Charge(*charges[0], draw.choice((84, 96, 108))),
        lawful=Charge(*charges[1], draw.choice((65, 72, 78))),
        old_rent=draw.choice((155, 162, 168)),
        plumber=draw.choice((58, 67, 74, 86)),
        week_ends=draw.choice((28, 29, 30)),
        notice_days=draw.choice((7, 10)),
        planned_move=draw.choice((SUNDAY, MONDAY)),
        young_driver_fee=draw.choice((17, 38)),
        meter=draw.randint(31_000, 78_999),
        release=f"DR-{draw.randint(2000, 9899)}",
        permit_page=f"https://skelbury-council.example/form/{draw.randint(100, 499)}",
        discount_page=f"https://skelbury-council.example/form/{draw.randint(500, 999)}",
        appliance=draw.choice(("gas cooker", "gas range", "gas fire")),
        fitter=f"len@{draw.choice(('ackroyd', 'brierley', 'cottam', 'duxbury'))}-gas.example",
        helper=f"jan.{draw.choice(('kowal', 'moss', 'rudd', 'speight'))}@postbox.example",
        chip=str(draw.randrange(9 * 10**14, 10**15)),
        chip_page=f"https://chipbase.example/keeper/{draw.randint(1000, 9999)}",
    )


def _draw_flats(draw: Random, rent: int, *, doomed_runs_north: bool) -> dict[str, Flat]:
    flats = {}
    for (role, (margin, extra, north, east)), street in zip(_ROLES.items(), draw.sample(_STREETS, 11), strict=True):
        turned = role in ("cut_off", "bus") and not doomed_runs_north
        flats[role] = Flat(
            role=role,
            id="home-" + "".join(draw.choices("23456789ABCDEFGHJKLMNP", k=5)),
            number=draw.randint(2, 48),
            street=street,
            agency=AGENCIES[0] if role in ("favourite", "far", "dear") else draw.choice(AGENCIES[1:]),
            rent=rent + extra,
            pet_rent=45 if role == "dear" else draw.choice((15, 20, 25, 30)),
            council_tax=138 if role == "dear" else draw.randint(98, 116),
            estate_charge=95 if role == "dear" else draw.choice((0, 14, 22)),
            total=rent + 330 + margin,
            north=east if turned else north,
            east=north if turned else east,
        )
    return flats
