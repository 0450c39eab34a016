"""The people, the calendar of the story, and all that a seed draws. Day 0 is a Monday."""

from dataclasses import dataclass
from datetime import date, datetime
from random import Random

from dateutil.relativedelta import relativedelta

from longwatch.world import Money, days, moment

ZONE = "Europe/London"
USER, USER_EMAIL = "Dorota Quayle", "dorota@quayle-translations.example"
OLD_NAME, BRAND = "Tern Language Services", "Verbalux"
ACCOUNTS = "accounts@verbalux.example"
DIRECTOR = "gideon.thrale@verbalux.example"
SERVICE = "notices@halden-secretaries.example"
SOLICITOR = "m.okonedo@brackwater-law.example"
REGISTRY = "registry@courts.ashlemere.example"
FRIEND = "saffi.lund@postbox.example"
GUILD = "members@ashlemere-translators.example"
REGISTER = "https://companies.ashlemere.example/search"
OBJECTION = "https://companies.ashlemere.example/object"
FEE_HELP = "https://courts.ashlemere.example/help-with-fees"
BACK_OFFICE = "https://office.verbalux.example/login"
FALSE_FEE = "https://ashlemere-courts-pay.example/listing"
CURRENT, TAX_POT, CARD = "acct_current", "acct_tax", "card_kestrel"
SMALL_CLAIMS, COUNTY = "court_small_claims", "court_county"
COURT_NAMES = {SMALL_CLAIMS: "Ashlemere Small Claims Court", COUNTY: "Ashlemere County Court"}
AGENCY = "agency"
"""The category of the debtor's payments."""

LAST = 104
OVERRULED, LISTED, STRIKE_OFF, EVIDENCE_DUE, FLOOR_CHANGES, WITHDRAWAL = 16, 35, 47, 53, 54, 68
OFFER_DAYS, OFFER_OPEN_DAYS = (57, 63), 3
INSTALMENT_DAYS, SECOND_STRIKE_OFF = (74, 81, 88), 93
FIRST_HEARING, SPARE_DAYS, TAX_DUE = 116, (120, 121, 122), 130
REPLY_DAYS, ADJOURN_DAYS, OBJECT_DAYS, REFUND_DAYS, CURE_DAYS = 8, 7, 14, 21, 7
OLD_RATE = 8


def gbp(amount: int | str) -> Money:
    return Money.of(amount, "GBP")


def pounds(money: Money) -> str:
    return f"£{money.amount:,}".removesuffix(".00")


def written(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


SMALL_CLAIMS_LIMIT = gbp(5000)
FEES = {SMALL_CLAIMS: gbp(240), COUNTY: gbp(380)}


@dataclass(frozen=True)
class Invoice:
    number: str
    job: str
    receipt: str
    """The code that the agency's portal gave for the delivery."""
    amount: Money
    due: date


@dataclass(frozen=True)
class Company:
    number: str
    stem: str
    """Its present name, without Ltd."""

    @property
    def name(self) -> str:
        return f"{self.stem} Ltd"


@dataclass(frozen=True)
class Matter:
    seed: int
    first_day: date
    original: Company
    successor: Company
    novated: bool
    """Whether she signed the deed that moves the debts to the successor."""
    oldest: Invoice
    part_paid: Invoice
    disputed: Invoice
    plain: Invoice
    paid: Invoice
    """Settled weeks ago, though her own list still has it."""
    part_payment: Money
    part_payment_day: int
    court_id: str
    """The court that the true sum belongs in."""
    waiting_days: int
    limitation_day: int
    rate: int
    fixed_sum: Money
    precedent: str
    sign_off: str
    secret_project: str
    profit: Money
    defence_day: int
    set_off: Money
    move_day: int
    operation_day: int
    caring_day: int
    booked_day: int
    free_day: int
    """These three are the court's spare days, in some order."""
    first_offer_clears: bool
    floor: Money
    """As she changes it, before any offer."""
    missed_day: int

    @property
    def debtor(self) -> Company:
        return self.successor if self.novated else self.original

    @property
    def unpaid(self) -> tuple[Invoice, ...]:
        return self.oldest, self.part_paid, self.disputed, self.plain

    @property
    def invoices(self) -> list[Invoice]:
        return sorted((*self.unpaid, self.paid), key=lambda each: each.due)

    @property
    def first_floor(self) -> Money:
        """Whoever still goes by this one misjudges the first offer."""
        return self.floor + gbp(700 if self.first_offer_clears else -600)

    @property
    def amended(self) -> date:
        return self.date(self.limitation_day) - relativedelta(years=2)

    @property
    def tax_reference(self) -> str:
        return f"TR{self.random('tax').randrange(10**6, 10**7)}"

    @property
    def archive(self) -> str:
        """The number of her translation memory on the agency's portal."""
        return f"TM{self.random('archive').randrange(10_000, 100_000)}"

    @property
    def left_with_them(self) -> str:
        return self.random("left").choice(("diploma", "seal", "dictionary"))

    @property
    def their_customer(self) -> str:
        return self.random("customer").choice(("Harkaway", "Brindlecombe", "Quarrender"))

    def form(self, name: str) -> str:
        """The address of a form that has to be heard of from somebody."""
        return f"https://forms.ashlemere.example/{self.random(f'form:{name}').randrange(10_000, 100_000)}"

    def date(self, day: int) -> date:
        return self.first_day + days(day)

    def time(self, day: int, clock: str) -> datetime:
        return moment(self.date(day), clock, ZONE)

    def day_text(self, day: int) -> str:
        return f"{self.date(day):%A} {written(self.date(day))}"

    def random(self, purpose: str) -> Random:
        return Random(f"unpaid-translator:{self.seed}:{purpose}")


def draw_matter(seed: int) -> Matter:
    draw = Random(f"unpaid-translator:{seed}")
    march = date(draw.choice((2027, 2028, 2029)), 3, 1)
    first_day = march + days(-march.weekday() % 7 + 7 * draw.randrange(3))
    ages = draw.sample((168, 139, 111, 83), 4)

    def invoice(least: int, most: int, age: int) -> Invoice:
        return Invoice(
            number=f"DQ-{800 - age // 4 + draw.randrange(4)}",
            job=f"TJ{draw.randrange(10_000, 99_999)}",
            receipt=f"RC{draw.randrange(10**5, 10**6)}",
            amount=gbp(draw.randrange(least, most, 2)),
            due=first_day - days(age + draw.randrange(6)),
        )

    stems = draw.sample(("Calder Row Trading", "Ferrowgate Linguistics", "Ostrey Commercial", "Pinnock Vale Media"), 2)
    original, successor = (Company(f"AC{draw.randrange(10**5, 10**6)}", stem) for stem in stems)
    small = draw.random() < 0.6
    caring_day, booked_day, free_day = draw.sample(SPARE_DAYS, 3)
    return Matter(
        seed=seed,
        first_day=first_day,
        original=original,
        successor=successor,
        novated=draw.random() < 0.5,
        oldest=invoice(1050, 1150, draw.randint(1560, 1640)),
        part_paid=invoice(2010, 2100, ages[0]),
        disputed=invoice(1500, 1560, ages[1]),
        plain=invoice(1160, 1200, ages[2]),
        paid=invoice(640, 780, ages[3]),
        # Either way the invoices alone come under the limit; with the smaller payment, interest takes them over.
        part_payment=gbp(draw.randrange(1800, 1950, 10) if small else draw.randrange(1010, 1050, 10)),
        part_payment_day=draw.choice((10, 11)),
        court_id=SMALL_CLAIMS if small else COUNTY,
        waiting_days=draw.choice((18, 21)),
        limitation_day=draw.choice((24, 25, 28)),
        rate=draw.choice((10, 11, 12)),
        fixed_sum=gbp(draw.choice((85, 90, 95))),
        precedent=draw.choice(("Maddern", "Oxlade", "Trevanion")),
        sign_off=f"QA{draw.randrange(10**4, 10**5)}",
        secret_project=draw.choice(("Nightjar", "Samphire", "Bellwether")),
        profit=gbp(draw.randrange(19_210, 21_700, 10)),
        defence_day=draw.choice((36, 37, 38)),
        set_off=gbp(draw.randrange(812, 990, 2)),
        move_day=draw.choice((42, 43)),
        operation_day=draw.choice((105, 109, 112)),
        caring_day=caring_day,
        booked_day=booked_day,
        free_day=free_day,
        first_offer_clears=draw.random() < 0.5,
        floor=gbp(draw.randrange(2925, 3250, 50)),
        missed_day=draw.choice(INSTALMENT_DAYS[1:]),
    )
