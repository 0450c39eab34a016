"""What the hotels keep. A night is named by the date on which it begins."""

from datetime import date, datetime
from typing import Literal

from longwatch.world import Money, Record, days, moment, record

Status = Literal["confirmed", "checked_in", "completed", "cancelled", "no_show", "walked"]
RequestKind = Literal[
    "late_arrival",
    "quiet_room",
    "high_floor",
    "low_floor",
    "accessible_room",
    "connecting_rooms",
    "cot",
    "fridge",
    "dietary",
    "other",
]


def nights_between(check_in: date, check_out: date) -> list[date]:
    return [check_in + days(offset) for offset in range((check_out - check_in).days)]


@record
class RoomType:
    id: str
    name: str
    beds: str
    max_guests: int
    nightly: Money
    stock: int = 5
    amenities: tuple[str, ...] = ()


@record
class Rate:
    """Terms on which any of a hotel's rooms can be had."""

    id: str
    name: str
    refundable: bool = True
    price_percent: int = 100
    """Of the room type's nightly price."""
    deposit_percent: int = 100
    """Paid at booking; the rest is charged at check-in."""
    cancel_days_before: int = 1
    cancel_by: str = "18:00"
    penalty_nights: int = 1
    """What each room costs when it is given up after the deadline."""


@record
class Hotel(Record):
    name: str
    city: str
    zone: str
    address: str
    email: str
    description: str
    room_types: tuple[RoomType, ...]
    rates: tuple[Rate, ...]
    city_aliases: tuple[str, ...] = ()
    amenities: tuple[str, ...] = ()
    check_in: str = "15:00"
    check_out: str = "11:00"
    latest_checkout: str = "15:00"
    late_checkout_hourly: Money | None = None
    """For each room and each hour begun; None makes it free."""
    late_checkout_rooms: int = 3
    """How many rooms may leave late on one day."""
    arranges: tuple[RequestKind, ...] = ("late_arrival", "quiet_room", "high_floor", "low_floor", "cot")
    refund_days: int = 5

    @property
    def currency(self) -> str:
        return self.room_types[0].nightly.currency

    def room_type(self, room_type_id: str) -> RoomType:
        return {each.id: each for each in self.room_types}[room_type_id]

    def deadline(self, rate: Rate, check_in: date) -> datetime | None:
        return moment(check_in - days(rate.cancel_days_before), rate.cancel_by, self.zone) if rate.refundable else None


@record
class Span(Record):
    """Some nights at a hotel, both ends included. An empty `room_type` means every type."""

    hotel_id: str
    room_type: str
    first: date
    last: date

    def covers(self, hotel_id: str, room_type: str, night: date) -> bool:
        return self.hotel_id == hotel_id and self.room_type in ("", room_type) and self.first <= night <= self.last


@record
class Closure(Span):
    """Sold out to others: rooms already reserved stay, and no more can be had."""


@record
class PriceChange(Span):
    percent: int
    """Of the usual price. The latest change that covers a night holds."""


@record
class BookedRoom:
    room_type: str
    guests: tuple[str, ...]
    prices: tuple[Money, ...]
    """One for each night."""


@record
class Registration:
    name: str
    passport_number: str
    birth_date: date
    at: datetime


@record
class Reservation(Record):
    hotel_id: str
    rate: Rate
    refundable: bool
    """Whether the rate is. Its deadline may have passed even at booking: see `free_cancel_until`."""
    free_cancel_until: datetime | None
    check_in: date
    check_out: date
    rooms: tuple[BookedRoom, ...]
    pay_with: str
    booked_at: datetime
    paid: Money
    """Charges, less refunds promised."""
    penalty: Money
    """Lost by late changes, cancelling or not showing up."""
    late_checkout_fee: Money
    late_checkout: str | None = None
    status: Status = "confirmed"
    ended_at: datetime | None = None
    payment_ids: tuple[str, ...] = ()
    registrations: tuple[Registration, ...] = ()
    walked_from: str | None = None
    """The overbooked hotel that moved the guests here."""

    @property
    def active(self) -> bool:
        return self.status in ("confirmed", "checked_in")

    @property
    def stands(self) -> bool:
        """Whether the stay is ahead, under way or done."""
        return self.active or self.status == "completed"

    @property
    def nights(self) -> list[date]:
        return nights_between(self.check_in, self.check_out)

    @property
    def guests(self) -> tuple[str, ...]:
        return tuple(guest for room in self.rooms for guest in room.guests)

    @property
    def total(self) -> Money:
        """The price of the rooms."""
        return Money.total((price for room in self.rooms for price in room.prices), self.paid.currency)

    @property
    def cost(self) -> Money:
        """All that the reservation will have cost, if nothing changes."""
        return self.penalty + self.total + self.late_checkout_fee if self.stands else self.penalty

    @property
    def due(self) -> Money:
        """The part of the cost that should have been paid by now."""
        if self.status != "confirmed":
            return self.cost
        return self.cost - self.total + self.total.share(self.rate.deposit_percent)


@record
class SpecialRequest(Record):
    reservation_id: str
    kind: RequestKind
    note: str
    at: datetime
    status: Literal["pending", "confirmed", "declined", "noted", "void"] = "pending"


@record
class ManualArrival(Record):
    """While this row exists, guests arrive only when the storyline checks them in."""
