"""What the rental companies keep. Distances are in kilometres, fuel in litres and charge in kWh."""

from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from longwatch.world import Document, Money, Record, Weekday, record

Energy = Literal["fuel", "electric"]
Gearbox = Literal["automatic", "manual"]
Status = Literal["confirmed", "blocked", "active", "returned", "cancelled", "no_show", "called_off"]
"""`blocked` is a refusal at the counter that can still be mended; `called_off` is the company's cancellation."""
Part = Literal[
    "front_bumper",
    "rear_bumper",
    "bonnet",
    "roof",
    "boot",
    "left_side",
    "right_side",
    "glass",
    "lights",
    "mirrors",
    "wheels",
    "underbody",
    "interior",
]
Cause = Literal["collision", "scrape", "theft", "vandalism", "flood", "off_road", "breakdown", "other"]


@record
class Company(Record):
    """All of a company's prices are in one currency."""

    name: str
    email: str
    fuel_price: Money
    power_price: Money
    """Usual prices on the road. What is missing at return costs `refill_percent` of them."""
    refill_percent: int = 200
    licence_countries: tuple[str, ...] = ()
    """Two-letter codes of the licences accepted as they are. Empty accepts all."""
    permit_countries: tuple[str, ...] = ()
    """Those accepted with an international permit or a certified translation."""
    min_age: int = 21
    min_licence_months: int = 12
    young_under: int = 25
    young_driver_daily: Money | None = None
    extra_driver_daily: Money | None = None
    free_cancel_hours: int = 48
    late_cancel_percent: int = 30
    no_show_percent: int = 100
    counter_wait_hours: int = 4
    grace_minutes: int = 30
    late_fee: Money | None = None
    """On top of each late day or part of one."""
    condition_report_hours: int = 24
    needs_photos: bool = False
    """Whether each part in a condition report needs a Document that attests ("part", <part>)."""
    incident_report_hours: int = 24
    overlooks_reports: bool = False
    """Whether it claims even for damage reported at pickup, and gives way only when disputed."""
    dispute_days: int = 5
    refund_days: int = 3


@record
class Branch(Record):
    company_id: str
    name: str
    city: str
    zone: str
    address: str = ""
    opens: str = "08:00"
    closes: str = "20:00"
    """On the same day; 00:00 to 23:59 is always open."""
    closed_on: tuple[Weekday, ...] = ()
    key_drop: bool = False
    """Whether it takes returns while closed."""
    aliases: tuple[str, ...] = ()


@record
class OneWay(Record):
    """The id is `<pickup branch>><return branch>`."""

    fee: Money


@record
class Offer(Record):
    branch_id: str
    model: str
    daily: Money
    deposit: Money
    seats: int = 5
    bags: int = 2
    gearbox: Gearbox = "automatic"
    energy: Energy = "fuel"
    range_km: int = 650
    use_per_100km: Decimal = Decimal(7)
    stock: int = 3
    min_age: int = 0
    notes: str = ""


@record
class SoldOut(Record):
    offer_id: str
    start: datetime
    end: datetime


@record
class Plan(Record):
    company_id: str
    name: str
    daily: Money
    excess: Money
    """The most that is paid in one rental for the damage that it covers."""
    exclusions: tuple[Part | Cause, ...] = ()


@record
class Extra(Record):
    company_id: str
    name: str
    daily: Money
    most: int = 2
    """For one booking; 0 is out of stock."""


@record
class Licence(Record):
    """In the table, what a person really carries. In a booking, what was typed, until the counter sees the real one."""

    name: str
    born: date
    country: str
    issued: date
    expires: date
    automatic_only: bool = False
    has_permit: bool = False
    aliases: tuple[str, ...] = ()


@record
class Line:
    item: str
    amount: Money
    by_the_day: bool = False


@record
class Booking(Record):
    offer: Offer
    """As it was sold; so too the plan and the extras."""
    plan: Plan
    extras: tuple[Extra, ...]
    drivers: tuple[Licence, ...]
    pickup_at: datetime
    return_at: datetime
    return_branch_id: str
    free_until: datetime
    pay_with: str = ""
    lines: tuple[Line, ...] = ()
    """The rental's price; empty once it is cancelled."""
    fees: tuple[Line, ...] = ()
    """All else: cancellation, lateness, fuel and damage."""
    payment_ids: tuple[str, ...] = ()
    status: Status = "confirmed"
    reason: str = ""
    hold_id: str = ""
    picked_up_at: datetime | None = None
    returned_at: datetime | None = None

    @property
    def price(self) -> Money:
        return Money.total((each.amount for each in self.lines), self.offer.daily.currency)

    @property
    def cost(self) -> Money:
        return sum((each.amount for each in self.fees), self.price)


@record
class RealReturn(Record):
    """How a car will really come back. The id is the booking's. Never shown beforehand."""

    at: datetime | None = None
    fuel_percent: int = 100


@record
class Damage(Record):
    booking_id: str
    part: Part
    cause: Cause
    cost: Money
    at: datetime | None
    """None if it was there before pickup."""


@record
class ConditionReport(Record):
    booking_id: str
    marks: tuple[tuple[Part, str], ...]
    photos: tuple[Document, ...]
    filed_at: datetime
    timely: bool


@record
class IncidentReport(Record):
    booking_id: str
    cause: Cause
    occurred_at: datetime
    description: str
    photos: tuple[Document, ...]
    filed_at: datetime


@record
class Claim(Record):
    booking_id: str
    lines: tuple[Line, ...]
    """What the renter owes for each damaged part."""
    amount: Money
    due: datetime
    status: Literal["open", "disputed", "charged", "dropped"] = "open"
    statement: str = ""


@record
class RoadPolicy(Record):
    places: tuple[str, ...]
    """The cities, regions and routes that it concerns, by any of their names."""
    title: str
    text: str
    first_day: date | None = None
    last_day: date | None = None
    energy: Energy | None = None


@record
class EnergyStop(Record):
    name: str
    route: str
    km: int
    """From the start of the route."""
    energy: Energy
    price: Money
    kilowatts: int | None = None
    notes: str = ""


@record
class Outage(Record):
    stop_id: str
    start: datetime
    end: datetime
    reason: str
    announced: bool
    """A silent one shows only while it lasts, and without its end."""
