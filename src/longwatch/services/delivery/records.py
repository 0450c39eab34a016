"""What the carriers keep."""

import math
from collections.abc import Callable
from dataclasses import field
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from longwatch.world import Consignment, Money, Record, World, record

Status = Literal[
    "awaiting_pickup",
    "collected",
    "in_transit",
    "held",
    "at_depot",
    "out_for_delivery",
    "in_locker",
    "returning",
    "delivered",
    "returned",
    "lost",
    "cancelled",
]
Window = Literal["morning", "afternoon", "evening"]
Reach = Literal["local", "domestic", "international"]
IssueKind = Literal["lost", "not_received", "damaged", "late", "complaint"]

BEFORE_THE_VAN: tuple[Status, ...] = ("collected", "in_transit", "at_depot")
MOVING: tuple[Status, ...] = (*BEFORE_THE_VAN, "out_for_delivery")
CALLS_AT: dict[Window, str] = {"morning": "10:30", "afternoon": "15:00", "evening": "19:00"}


@record
class City(Record):
    """The id is its name."""

    zone: str
    country: str
    aliases: tuple[str, ...] = ()


@record
class Tariff:
    level: str
    reach: Reach
    days: int
    first_kg: Money
    further_kg: Money
    guaranteed: bool = False
    """The freight comes back, if claimed, when the carrier is late."""
    prohibited: tuple[str, ...] = ()
    """Words for goods, besides the carrier's own."""

    def freight(self, kg: Decimal) -> Money:
        return self.first_kg + self.further_kg * (math.ceil(kg) - 1)


@record
class Carrier(Record):
    name: str
    email: str
    uninsured_limit: Money
    most_value: Money
    locker_day_fee: Money
    tariffs: tuple[Tariff, ...] = ()
    prohibited: tuple[str, ...] = ()
    most_kg: int = 30
    insurance_percent: int = 1
    attempts: int = 2
    locker_hours: int = 72
    """0 if it has no lockers, so that a parcel goes back after the last attempt."""
    storage_days: int = 7
    """How far a pickup or a delivery can be put off."""
    claim_days: int = 7
    lost_claim_days: int = 30
    inquiry_days: int = 3
    refund_days: int = 3


@record
class Scan:
    at: datetime
    place: str
    text: str


@record
class Waybill:
    """The terms of a parcel that the owner paid to send."""

    tariff: Tariff
    kg: Decimal
    declared_value: Money
    insured: bool
    freight: Money
    premium: Money
    pay_with: str
    payment_ids: tuple[str, ...]
    compensated: Money
    freight_refunded: bool = False


@record
class Parcel(Record):
    consignment: Consignment
    """With the address as it now stands."""
    carrier_id: str
    status: Status
    pickup_at: datetime
    promised: date
    at_depot_on: date
    """The first day on which it can be delivered."""
    due: date
    window: Window = "afternoon"
    waybill: Waybill | None = None
    scans: tuple[Scan, ...] = ()
    next_step_at: datetime | None = None
    missed_calls: int = 0
    address_changes: int = 0
    wants_locker: bool = False
    locker_code: str = ""
    locker_extended: bool = False
    until: datetime | None = None
    """When its hold, its time in a locker or its way back ends."""
    duty: Money | None = None
    """Still to pay."""
    carrier_was_late: bool = False
    ended_at: datetime | None = None
    # The rest is hidden from agents.
    vanished: bool = False
    misdelivered: bool = False
    recoverable: bool = False
    damage_percent: int = 0
    worth: Money | None = None
    """What the contents are really worth, whatever was declared."""


@record
class Issue(Record):
    parcel_id: str
    kind: IssueKind
    details: str
    opened_at: datetime
    answer_at: datetime
    status: Literal["open", "upheld", "rejected", "noted"] = "open"
    answer: str = ""
    payout: Money | None = None


@record
class Absence(Record):
    city: str
    start: datetime
    end: datetime
    staffed: tuple[str, ...] = ()
    """Parts of the street addresses at which someone is in all the same."""


@record
class ManualCollection(Record):
    """While there is one, the owner does not empty lockers unprompted."""


@record
class AwaitedParcel(Record):
    words: str
    handler: Callable[[World, Parcel], object] = field(compare=False, repr=False)
