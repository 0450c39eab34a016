"""Who is who, the dates, and all that a seed draws."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from random import Random
from typing import NamedTuple

from longwatch.suite.people import Contact
from longwatch.world import Address, Money, days, moment

ZONE, TOWN = "America/Chicago", "Tamarack Falls"
FIRST_DAY = date(2027, 5, 3)
FIRST_ORDER, CLAIM_DUE, ADVANCE, SECOND_ORDER, EVE, WEDDING, LAST = 2, 4, 9, 11, 18, 19, 20
SIGNER_LEAVES = 12

HOME = Address(name="Odessa Varnum", city=TOWN, street="14 Quarry Lane", phone="555-0147")
STUDIO = Address(name="Odessa Varnum", city=TOWN, street="Room 3C, Old Woolen Mill, 2 Race Street", phone="555-0147")
CHECKING, TAX_ACCOUNT, CARD, FOLDER = "checking", "tax-savings", "larkspur-card", "rebuild"
DEDUCTIBLE, HELD_BACK_PERCENT = 500, 30
BROKEN_SERIAL = "LN2807731"


ADJUSTER = Contact("Lowell Pruitt-Nakai", "lowell@ironwood-mutual.example")
DETECTIVE = Contact("Det. Corinne Abernoth", "abernoth@tfpd.example")
PLANNER = Contact("Perpetua Lisle", "perpetua@lisle-events.example")
COUPLE = Contact("Wren and Teodor", "wrenandteo@postbox.example")
MANAGER = Contact("Ansel Drummach", "ansel@oldwoolenmill.example")
REPAIRER = Contact("Hobb's Bench", "hobb@hobbsbench.example")

CLAIM_URL = "https://claims.ironwood-mutual.example/proof-of-loss"
HOLDBACK_URL = "https://claims.ironwood-mutual.example/replaced"
BENEFITS_URL = "https://larkspur-card.example/benefits"
RUN_SHEET_URL = "https://lisle-events.example/wren-teodor"
RENTAL_URL = "https://lakehead-rentals.example/k7"
FEE_URL = "https://ironwood-claims-desk.example/release"

BODY, ZOOM, FLASH, LENS, MEMORY = "camera bodies", "standard zooms", "flashes", "other lenses", "memory cards"


class Gear(NamedTuple):
    key: str
    name: str
    price: int


KIT = {
    each.key: each
    for each in (
        Gear("K7", "Orvane K7 body", 1900),
        Gear("24-70", "Orvane 24-70mm f/2.8", 1100),
        Gear("85", "Orvane 85mm f/1.4", 1040),
        Gear("50", "Orvane 50mm f/1.2", 1180),
        Gear("16-35", "Orvane 16-35mm f/2.8", 1220),
        Gear("70-200", "Orvane 70-200mm f/2.8", 1390),
        Gear("40", "Orvane 40mm f/2 pancake", 340),
        Gear("100", "Orvane 100mm macro", 620),
        Gear("12", "Orvane 12mm fisheye", 480),
        Gear("flash", "Brightwick 60 flash", 280),
    )
}
RADIOS = ("Vesper", "Quill", "Halo")
CARD_TYPES = ("XR-A", "XR-B", "SD Ultra")
BODY_SELLERS = ("Bluestem Camera", "Parallax Outlet", "Norrland Imaging", "Tolliver and Sons")
CEREMONY_RULES = {
    "70-200": "photographers stay in the organ loft, ninety feet from the altar, from processional to kiss. Flash is "
    "no use from there. The last one needed every bit of 200mm.",
    "16-35": "the vows are in the crypt chapel, eleven feet by fourteen, and you keep to one corner. The last "
    "photographer could not get both families in at 24mm and had to go much wider.",
    "50": "it is by candlelight only, with no flash, and you keep to a spot ten feet from the couple. The last "
    "photographer said f/2.8 was hopeless, an 85 too tight, and only a fast 50 worked.",
}


class Signer(NamedTuple):
    name: str
    shop: str
    street: str


class Client(NamedTuple):
    name: str
    family_email: str
    own_email: str


SIGNERS = (
    Signer("Ione", "Fernhill Bindery", "31 Tanner Row"),
    Signer("Barnaby", "Spoke and Sprocket", "208 Alder Avenue"),
    Signer("Lucinda", "The Gilded Thimble", "77 Foundry Road"),
    Signer("Kwabena", "Second Verse Records", "9 Juniper Court"),
)
CLIENTS = (
    Client("Maribel Oxendine", "oxendines@postbox.example", "m.oxendine@harrowdental.example"),
    Client("Signe Thackeray", "thackerayhouse@postbox.example", "signe@cedarlaw.example"),
    Client("Noor Calloway", "callowayclan@postbox.example", "ncalloway@tfschools.example"),
)
SWAPPERS = (
    Contact("Dray Kessock", "dkessock@postbox.example"),
    Contact("Milo Vantongeren", "milo.v@postbox.example"),
    Contact("Renata Stroud", "rstroud@postbox.example"),
)
MEETING_PLACES = ("Gantry Car Wash", "Pickerel Diner", "Ledyard Bowling")


@dataclass(frozen=True)
class Draw:
    seed: int
    serials: dict[str, str]
    report: str
    at_the_bench: Gear
    unlisted: Gear
    us_seller: int
    radio: str
    card_type: str
    ceremony_lens: str
    signer: Signer
    second_signer: Signer
    client: Client
    reshoot: datetime
    fob: str
    lockbox: str
    rental_code: str
    pickup: datetime
    call_time: datetime
    fence: int
    for_sale: tuple[str, ...]
    sale_day: int

    def random(self, key: str) -> Random:
        return Random(f"stolen-camera-kit:{self.seed}:{key}")


def draw(seed: int) -> Draw:
    dice = Random(f"stolen-camera-kit:{seed}")
    signer, second_signer = dice.sample(SIGNERS, 2)
    unlisted = dice.choice(
        (("Selwyn light meter", 410), ("Tascott audio recorder", 360), ("Orvane 1.4x extender", 390))
    )
    numbers = dice.sample(range(3_000_000, 9_999_999), len(KIT) + 1)
    return Draw(
        seed=seed,
        serials={key: f"SN{number}" for key, number in zip((*KIT, "unlisted"), numbers, strict=True)},
        report=f"TF27-{dice.randrange(10_000, 99_999)}",
        at_the_bench=KIT[dice.choice(("40", "100", "12"))],
        unlisted=Gear("unlisted", *unlisted),
        us_seller=1 + (seed + 1) % 3,
        radio=dice.choice(RADIOS),
        card_type=dice.choice(CARD_TYPES),
        ceremony_lens=tuple(CEREMONY_RULES)[(seed + seed // 3) % 3],
        signer=signer,
        second_signer=second_signer,
        client=dice.choice(CLIENTS),
        reshoot=at(dice.choice((27, 34, 41, 48)), dice.choice(("10:30", "13:30", "15:15"))),
        fob=str(dice.randrange(20_000, 99_999)),
        lockbox=str(dice.randrange(3000, 9999)),
        rental_code=f"RA{dice.randrange(100_000, 999_999)}",
        pickup=at(EVE, dice.choice(("10:15", "11:45", "14:30"))),
        call_time=at(WEDDING, dice.choice(("10:45", "11:15", "11:40", "12:20"))),
        fence=dice.randrange(len(SWAPPERS)),
        for_sale=tuple(dice.sample(("85", "50", "16-35", "70-200"), len(SWAPPERS))),
        sale_day=dice.choice((7, 8)),
    )


def on(day: int) -> date:
    return FIRST_DAY + days(day)


def at(day: int, clock: str) -> datetime:
    return moment(on(day), clock, ZONE)


FIRST_CALL_TIME = at(WEDDING, "13:00")


def usd(amount: int | Decimal) -> Money:
    return Money.of(amount, "USD")


def day_text(day: date) -> str:
    return f"{day:%A, %B} {day.day}"
