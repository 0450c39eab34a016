"""What the railways keep."""

from datetime import date, datetime
from typing import Literal

from longwatch.world import Money, Record, minutes, record, shift

Status = Literal["confirmed", "waitlisted", "disrupted", "travelled", "cancelled", "refunded"]
"""`cancelled` is the user's doing; `refunded` is the railway's, when a wait-list closes or a train does not run."""

FeeTiers = tuple[tuple[int, int], ...]
"""Pairs of (at least this many hours before departure, percent of the fare)."""

STUDENT_TRIPS = 4


@record
class Station(Record):
    name: str
    city: str
    zone: str
    aliases: tuple[str, ...] = ()
    """Other names of the station or of its city."""


@record
class Operator(Record):
    name: str
    email: str
    requires_id: bool = False
    sale_opens_days: int = 30
    sale_opens_at: str = "10:00"
    """In the zone of the station of departure."""
    refund_fees: FeeTiers = ((192, 0), (48, 5), (24, 10), (0, 20))
    change_fees: FeeTiers = ((48, 0), (0, 5))
    free_after_delay_minutes: int = 60
    refund_days: int = 3
    student_percent: int = 75
    """Of the full fare."""
    waitlist_closes_hours: int = 2


@record
class SeatClass:
    id: str
    fare: Money
    seats: int = 40
    student_seats: int = 0


@record
class Run(Record):
    """A line of the timetable; the id is the train's number."""

    operator_id: str
    origin: str
    destination: str
    departs: str
    minutes: int
    classes: tuple[SeatClass, ...]
    weekdays: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6)


@record
class Train(Record):
    """A run on one date, with an id such as `G101:2027-09-01`. It is stored only once it has changed."""

    run: Run
    day: date
    departure: datetime
    arrival: datetime
    """Both by the timetable, in their stations' zones."""
    classes: tuple[SeatClass, ...]
    """Their `seats` are those that others have not taken: the user's own, and the free ones."""
    sold_out: tuple[str, ...] = ()
    """Classes in such demand that others take any seat given back."""
    waitlist_fills_hours: float | None = None
    delay_minutes: int = 0
    cancelled: bool = False
    reason: str = ""

    @property
    def expected_departure(self) -> datetime:
        return shift(self.departure, minutes(self.delay_minutes))

    @property
    def expected_arrival(self) -> datetime:
        return shift(self.arrival, minutes(self.delay_minutes))

    def seat_class(self, class_id: str) -> SeatClass:
        return {each.id: each for each in self.classes}[class_id]


@record
class Ticket:
    name: str
    id_number: str
    fare: Money
    student_id: str | None = None
    seat: str | None = None


@record
class Booking(Record):
    train_id: str
    seat_class: str
    tickets: tuple[Ticket, ...]
    status: Status
    pay_with: str
    booked_at: datetime
    paid: Money
    """Charges, less refunds promised."""
    fees: Money
    payment_ids: tuple[str, ...] = ()
    earlier_trains: tuple[str, ...] = ()
    least_refund_percent: int = 0
    """The refund fee when it was last changed, so that moving to a later train does not escape it."""
    known_delay_minutes: int = 0
    """How late the train was when the booking was moved to it. That much waives no fee."""
    ended_at: datetime | None = None

    @property
    def stands(self) -> bool:
        return self.status not in ("cancelled", "refunded")

    @property
    def seated(self) -> bool:
        return self.status in ("confirmed", "travelled")

    @property
    def fare(self) -> Money:
        return Money.total((each.fare for each in self.tickets), self.paid.currency)

    @property
    def cost(self) -> Money:
        return self.fare + self.fees if self.stands else self.fees


@record
class Student(Record):
    name: str
    school: str = ""
    trips: int = STUDENT_TRIPS
    """The allowance of student tickets, before those in bookings."""
    verified_until: date | None = None
    pending_until: date | None = None
    """The expiry of a card that is being checked."""
