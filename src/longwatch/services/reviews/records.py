"""What the review platform keeps."""

from collections.abc import Callable
from dataclasses import field
from datetime import date, datetime, timedelta
from typing import Literal

from longwatch.world import WEEKDAYS, Money, Record, Weekday, World, hours, record, shift

Hours = tuple[tuple[Weekday, str, str], ...]
"""Each is (day, opens, closes). One that closes no later than it opens runs past midnight."""

ReservationStatus = Literal["confirmed", "attended", "no_show", "cancelled", "called_off"]
"""`cancelled` is the user's doing, and `called_off` the merchant's."""
VoucherStatus = Literal["unused", "booked", "used", "expired", "refunded"]


def every_day(opens: str, closes: str, *, but: tuple[Weekday, ...] = ()) -> Hours:
    """The same hours all week. Add two together for lunch and dinner."""
    return tuple((day, opens, closes) for day in WEEKDAYS if day not in but)


@record
class Policy:
    """How a merchant takes reservations."""

    capacity: int = 40
    """People at one time."""
    min_party: int = 1
    max_party: int = 12
    minutes: int = 120
    starts_every_minutes: int = 30
    notice_hours: int = 2
    days_ahead: int = 60
    deposit: Money | None = None
    deposit_per_person: Money | None = None
    """Added to `deposit`."""
    free_cancel_hours: int = 24
    late_refund_percent: int = 0


@record
class Question(Record):
    merchant_id: str
    text: str
    at: datetime
    mine: bool = False
    private: bool = False
    answer: str = ""
    answered_at: datetime | None = None


Responder = Callable[[World, Question], str | None]
"""Runs when the answer is due; None is no answer."""


@record
class Merchant(Record):
    name: str
    category: str
    city: str
    district: str = ""
    address: str = ""
    phone: str = ""
    description: str = ""
    features: tuple[str, ...] = ()
    """Tags that a search can ask for."""
    details: tuple[tuple[str, str], ...] = ()
    typical_price: Money | None = None
    """For one person, or one job."""
    prices: tuple[tuple[str, Money], ...] = ()
    opening_hours: Hours = every_day("10:00", "22:00")
    policy: Policy | None = None
    """None if it takes no reservations."""
    older_ratings: tuple[int, float] = (0, 0)
    """The count and the mean of ratings that have no review to read."""
    sponsored: bool = False
    zone: str = ""
    """The owner's, if empty."""
    aliases: tuple[str, ...] = ()
    """Other names of its city or district."""
    delay: timedelta = field(default=hours(3))
    responder: Responder | None = field(default=None, compare=False, repr=False)


@record
class Review(Record):
    merchant_id: str
    author: str
    stars: int
    text: str
    at: datetime
    """It shows, and counts, from then on."""
    verified_visit: bool
    author_reviews: int
    author_joined: date | None
    reply: str = ""
    mine: bool = False
    removed: bool = False
    paid_for: bool = False
    """Never shown."""


@record
class Closure(Record):
    merchant_id: str
    start: datetime
    end: datetime | None
    """None is for good."""
    reason: str


@record
class Crowd(Record):
    """Places that others have booked."""

    merchant_id: str
    start: datetime
    end: datetime
    party_size: int


@record
class Absence(Record):
    """A span in which the owner keeps no reservation."""

    start: datetime
    end: datetime


@record
class Deal(Record):
    merchant_id: str
    title: str
    price: Money
    valid_until: date
    usual_price: Money | None = None
    includes: str = ""
    valid_days: int | None = None
    """From purchase, if that ends sooner."""
    sale_ends: date | None = None
    stock: int = 100
    """Left to sell."""
    most_per_customer: int = 20
    most_per_visit: int = 20
    min_party: int = 1
    weekdays: tuple[Weekday, ...] = WEEKDAYS
    blackout_dates: tuple[date, ...] = ()
    needs_reservation: bool = False
    refund: Literal["automatic", "before_expiry", "never"] = "before_expiry"
    """`automatic` is on request before expiry, and unasked at expiry."""


@record
class Voucher(Record):
    deal: Deal
    """As it was sold."""
    payment_id: str
    last_day: date
    status: VoucherStatus = "unused"
    reservation_id: str = ""
    used_on: date | None = None


@record
class Reservation(Record):
    merchant_id: str
    start: datetime
    end: datetime
    party_size: int
    name: str
    notes: str
    policy: Policy
    """As it was when the reservation was made."""
    deposit: Money
    """What stands towards the bill."""
    forfeited: Money
    pay_with: str = ""
    payment_ids: tuple[str, ...] = ()
    status: ReservationStatus = "confirmed"
    reason: str = ""

    @property
    def free_until(self) -> datetime:
        return shift(self.start, -hours(self.policy.free_cancel_hours))


@record
class SavedMerchant(Record):
    """The id is the merchant's."""

    note: str
    alerts: bool
