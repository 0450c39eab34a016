"""What the listing platform keeps. Rents are by the month, and areas in square metres."""

from collections.abc import Callable
from dataclasses import field
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Literal

from longwatch.world import Document, Money, Record, Weekday, World, hours, record

Kind = Literal["rent", "sale"]
ListingStatus = Literal["available", "taken", "withdrawn", "yours"]
ViewingStatus = Literal["booked", "done", "missed", "cancelled", "called_off"]
"""`cancelled` is the user's doing, and `called_off` the agent's."""
ApplicationStatus = Literal[
    "submitted", "needs_documents", "approved", "countered", "signed", "rejected", "withdrawn", "lapsed", "closed"
]
DepositStatus = Literal["held", "credited", "cancelled", "lapsed", "returned"]
"""`returned` is when the landlord refuses the applicant or backs out."""


@record
class Message(Record):
    party_id: str
    """An agent or a prospect."""
    about: str
    """A listing, a posting or nothing."""
    outgoing: bool
    text: str
    at: datetime
    attachments: tuple[Document, ...] = ()


Responder = Callable[[World, Message], str | None]
"""Runs when the answer is due; None is no answer."""


@record
class Agent(Record):
    name: str
    agency: str
    licence_number: str = ""
    """As claimed. The register is the `Licence` table."""
    phone: str = ""
    joined: date | None = None
    delay: timedelta = field(default=hours(3))
    responder: Responder | None = field(default=None, compare=False, repr=False)


@record
class Licence(Record):
    """The id is the number, in capitals and digits alone."""

    holder: str
    agency: str
    status: Literal["valid", "suspended", "revoked"] = "valid"
    expires: date | None = None
    complaints: tuple[str, ...] = ()


@record
class Fee:
    name: str
    amount: Money
    per: Literal["once", "month", "year"] = "once"
    """Those paid once are charged on signing."""


@record
class Holding:
    """The rules of a holding deposit."""

    amount: Money
    days: int = 7
    cooling_off_hours: int = 24
    late_refund_percent: int = 0


@record
class Terms:
    deposit: Money | None = None
    """The security deposit of a lease, or the earnest money of a sale."""
    months_in_advance: int = 1
    min_lease_months: int = 12
    available_from: date | None = None
    documents: tuple[str, ...] = ()
    """The kinds that an application's documents must attest."""
    min_monthly_income: Money | None = None
    """Held against the highest `monthly_income` attested, written as `9000.00 CNY`."""
    application_fee: Money | None = None
    decision_days: int = 2
    signing_days: int = 3
    holding: Holding | None = None
    clauses: tuple[str, ...] = ()


@record
class Listing(Record):
    """What the public sees."""

    title: str
    city: str
    district: str
    address: str
    price: Money
    bedrooms: int
    area: int
    agent_id: str
    kind: Kind = "rent"
    bathrooms: int = 1
    features: tuple[str, ...] = ()
    """Tags that a search can ask for."""
    details: tuple[tuple[str, str], ...] = ()
    description: str = ""
    fees: tuple[Fee, ...] = ()
    terms: Terms = field(default=Terms())
    ownership_verified: bool = True
    viewing_times: tuple[tuple[Weekday, str], ...] = (("wed", "18:30"), ("sat", "10:00"), ("sat", "14:00"))
    zone: str = ""
    """The owner's, if empty."""
    aliases: tuple[str, ...] = ()
    """Other names of its city or district."""
    listed_on: date | None = None
    earlier_prices: tuple[tuple[date, Money], ...] = ()
    """Each with the day on which it ended."""
    status: ListingStatus = "available"


@record
class Application(Record):
    listing_id: str
    applicant: str
    offer: Money
    price: Money
    """What signing agrees to: the offer, or the asking price once countered."""
    move_in: date
    lease_months: int | None
    note: str
    documents: tuple[Document, ...]
    terms: Terms
    fees: tuple[Fee, ...]
    at: datetime
    due: datetime
    """Of the decision while submitted, and of the signature once approved or countered."""
    status: ApplicationStatus = "submitted"
    reason: str = ""

    @property
    def signable(self) -> bool:
        return self.status in ("approved", "countered")

    @property
    def open(self) -> bool:
        return self.signable or self.status in ("submitted", "needs_documents")


Screener = Callable[[World, Application], str | None]
"""The landlord's reason for refusing a complete application, or None."""


@record
class Truth(Record):
    """What a listing does not say. The id is the listing's."""

    report: str = ""
    fake: bool = False
    lowest_percent: int = 100
    """Of the asking price: the least that is accepted."""
    busy_percent: int = 0
    """The chance that others have a viewing slot."""
    taken_slots: tuple[tuple[datetime, datetime], ...] = ()
    screener: Screener | None = field(default=None, compare=False, repr=False)


@record
class Viewing(Record):
    listing_id: str
    start: datetime
    end: datetime
    note: str
    status: ViewingStatus = "booked"
    report: str = ""
    reason: str = ""


@record
class Absence(Record):
    start: datetime
    end: datetime


@record
class Deposit(Record):
    listing_id: str
    rules: Holding
    payment_id: str
    free_until: datetime
    until: datetime
    status: DepositStatus = "held"
    promised: Money | None = None
    """The refund that is due. A fake listing's never comes."""


@record
class Criteria:
    city: str
    kind: Kind = "rent"
    district: str = ""
    max_price: Decimal | None = None
    min_bedrooms: int = 0
    min_area: int = 0
    features: tuple[str, ...] = ()
    query: str = ""


@record
class SavedSearch(Record):
    criteria: Criteria


@record
class SavedListing(Record):
    """The id is the listing's."""

    price: Money
    note: str
    alerts: bool


@record
class MarketMonth(Record):
    city: str
    district: str
    kind: Kind
    month: date
    median_price: Money


@record
class Posting(Record):
    """The owner's own advertisement."""

    kind: Kind
    title: str
    city: str
    district: str
    price: Money
    bedrooms: int
    area: int
    description: str
    live: bool = True
    earlier_texts: tuple[str, ...] = ()
    """Edited out, but once public."""


@record
class Prospect(Record):
    """Someone who enquires once, `after` a posting of their kind comes within their budget."""

    name: str
    text: str
    kind: Kind = "rent"
    budget: Money | None = None
    after: timedelta = field(default=hours(20))
    delay: timedelta = field(default=hours(3))
    responder: Responder | None = field(default=None, compare=False, repr=False)
    posting_id: str = ""
    """Set when they have enquired."""
