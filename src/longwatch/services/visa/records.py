"""What the visa service keeps. Countries are referred to by id, and no nationalities means all of them."""

from datetime import date, datetime, timedelta
from typing import Literal

from longwatch.world import Document, Money, Record, record

Status = Literal[
    "draft", "awaiting_appointment", "processing", "information_requested", "approved", "rejected", "withdrawn"
]


@record
class Country(Record):
    name: str
    aliases: tuple[str, ...] = ()
    """Other names, and words for its nationals, in either language."""


@record
class Rule(Record):
    country: str
    text: str
    updated: date
    nationalities: tuple[str, ...] = ()
    effective: date | None = None
    """The first day of arrival to which it applies. It can be read before then."""
    transit: bool = False
    """For those who pass through, instead of those who enter."""
    passport_months: int = 0
    """How long a passport must stay valid beyond arrival."""


@record
class Requirement:
    """A document that an application needs."""

    kind: str
    note: str = ""
    min_age: int = 0
    """On the day of arrival."""
    effective: date | None = None
    """The first day of submission to which it applies."""
    needs: tuple[tuple[str, str], ...] = ()
    """What the document must attest, such as ("language", "bilingual")."""


@record
class Product(Record):
    name: str
    country: str
    issuer: str
    email: str
    fee: Money
    working_days: int
    documents: tuple[Requirement, ...]
    description: str = ""
    nationalities: tuple[str, ...] = ()
    kind: str = "visa"
    """Also the kind that the certificate of approval attests."""
    valid_days: int = 90
    needs_appointment: bool = False


@record
class Upload:
    kind: str
    path: str
    document: Document
    at: datetime


@record
class InformationRequest:
    requirement: Requirement
    at: datetime
    deadline: datetime
    answered_at: datetime | None = None


@record
class Application(Record):
    product_id: str
    name: str
    nationality: str
    passport_number: str
    birth_date: date
    passport_expiry: date
    arrival_date: date
    status: Status = "draft"
    uploads: tuple[Upload, ...] = ()
    slot_id: str | None = None
    submitted_at: datetime | None = None
    processing_since: datetime | None = None
    payment_id: str | None = None
    requests: tuple[InformationRequest, ...] = ()
    """While the status is `information_requested`, the last one is open."""
    decision_due: datetime | None = None
    decided_at: datetime | None = None
    valid_until: date | None = None
    reason: str = ""

    @property
    def open(self) -> bool:
        return self.status not in ("approved", "rejected", "withdrawn")

    def upload(self, kind: str) -> Upload | None:
        return next((each for each in self.uploads if each.kind == kind), None)


@record
class PlannedRequest(Record):
    """An information request that lies in wait for someone's applications. No tool shows it."""

    holder: str
    product_id: str
    requirement: Requirement
    after: timedelta
    within: timedelta
    announce: bool


@record
class Slot(Record):
    product_id: str
    at: datetime
    place: str
    places: int
    """Those that others have not taken: the user's own, and the free ones."""


@record
class Advisory(Record):
    country: str
    level: int
    """From 1 (normal precautions) to 4 (do not travel)."""
    title: str
    text: str
    updated: date
