"""The catalogue that a storyline seeds, dated flights, and bookings."""

from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Literal

from longwatch.world import Money, Record, hours, minutes, record, shift

Cabin = Literal["economy", "premium", "business", "first"]
Direction = Literal["outbound", "return"]
Meal = Literal[
    "standard", "diabetic", "low_salt", "low_fat", "gluten_free", "vegetarian", "vegan", "halal", "kosher", "child"
]
BookingStatus = Literal["held", "confirmed", "cancelled", "lapsed", "released"]


def flight_id(number: str, day: date) -> str:
    return f"{number}:{day}"


@record
class Airport(Record):
    """The id is the IATA code."""

    city: str
    country: str
    zone: str
    aliases: tuple[str, ...] = ()
    """Other names that find it: the city in the other language, the airport's own name, a city code."""
    min_connection: timedelta = minutes(60)
    transit_rule: str = ""
    """Shown with every connection here."""
    transit_visa: bool = False
    """Whether check-in for a connection here needs a TransitVisa."""


@record
class Carrier(Record):
    """The id is the two-letter code. Its fares and fees are all in `currency`."""

    name: str
    email: str
    currency: str
    has_feed: bool = True
    refund_lag: timedelta = hours(7 * 24)
    waiver_delay: timedelta = hours(3)
    """A delay this long makes changes and refunds free."""
    baggage_rules: str = ""
    """Leave out for the usual rules."""


@lru_cache(maxsize=256)
def _blocks(first_row: int, last_row: int, columns: str) -> tuple[tuple[str, ...], ...]:
    rows = range(first_row, last_row + 1)
    return tuple(tuple(f"{row}{letter}" for letter in run) for row in rows for run in columns.split())


@record
class Section:
    """The rows of one cabin. In `columns`, such as "ABC DEF", a space is an aisle."""

    cabin: Cabin
    first_row: int
    last_row: int
    columns: str

    @property
    def blocks(self) -> list[tuple[str, ...]]:
        """Each run of seats with no aisle between them."""
        return list(_blocks(self.first_row, self.last_row, self.columns))

    @property
    def aisle_letters(self) -> str:
        runs = self.columns.split()
        beside = [run[-1] for run in runs[:-1]] + [run[0] for run in runs[1:]]
        return "".join(letter for letter in self.columns if letter in beside)

    @property
    def window_letters(self) -> str:
        return self.columns[0] + self.columns[-1]


@record
class Layout(Record):
    """The id is the aircraft's name."""

    sections: tuple[Section, ...]

    def blocks(self, cabin: Cabin | None = None) -> list[tuple[str, ...]]:
        return [block for section in self.sections if cabin in (None, section.cabin) for block in section.blocks]

    def section_of(self, seat: str) -> Section | None:
        return next((section for section in self.sections if any(seat in block for block in section.blocks)), None)

    def on_aisle(self, seat: str) -> bool:
        section = self.section_of(seat)
        return section is not None and seat[-1] in section.aisle_letters

    def at_window(self, seat: str) -> bool:
        section = self.section_of(seat)
        return section is not None and seat[-1] in section.window_letters

    def adjoin(self, seats: tuple[str, ...]) -> bool:
        """Whether the seats stand side by side in one block, with no gap and no aisle."""
        return bool(seats) and any(
            sorted(block[start : start + len(seats)]) == sorted(seats)
            for block in self.blocks()
            for start in range(len(block))
        )


@record
class FareFamily(Record):
    """Fees are for each passenger and direction; None means that the fare cannot be refunded, or changed."""

    cabin: Cabin = "economy"
    cancel_fee: Money | None
    change_fee: Money | None
    checked_bags: int = 1
    checked_bag_kg: int = 23
    cabin_bag_kg: int = 7


@record
class Fare:
    family: str
    price: Money
    """For one passenger, taxes included."""
    seats: int = 9
    """For sale on each date."""


@record
class Schedule(Record):
    """A line of the timetable. The id is the flight number."""

    carrier: str
    origin: str
    destination: str
    departs: str
    """As "09:05", at the origin."""
    duration: timedelta
    aircraft: str
    fares: tuple[Fare, ...]
    weekdays: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6)
    """Monday is 0."""
    terminal: str = "1"
    price_swing: int = 0
    """The most, in per cent, by which a date's fares differ from those listed."""


@record
class Flight(Record):
    """A flight on one date. It has a row only once a twist has changed it; `Flights.flight` gives it either way."""

    number: str
    day: date
    carrier: str
    origin: str
    destination: str
    scheduled_departure: datetime
    scheduled_arrival: datetime
    aircraft: str
    terminal: str
    gate: str
    delay: timedelta = timedelta()
    cancelled: bool = False
    reason: str = ""
    sold_out: bool = False
    filled_seats: tuple[str, ...] = ()
    """Given to other travellers by the storyline."""

    @property
    def departure(self) -> datetime:
        """As now expected, in the origin's zone."""
        return shift(self.scheduled_departure, self.delay)

    @property
    def arrival(self) -> datetime:
        """As now expected, in the destination's zone."""
        return shift(self.scheduled_arrival, self.delay)

    @property
    def topic(self) -> str:
        return f"flights:{self.id}"


@record
class FareRise(Record):
    origins: tuple[str, ...]
    destinations: tuple[str, ...]
    percent: int


@record
class Sale(Record):
    origins: tuple[str, ...]
    destinations: tuple[str, ...]
    percent_off: int
    until: datetime
    carrier: str = ""
    """Empty for every carrier."""


@record
class CancelledPassport(Record):
    """The id is the passport's number."""


@record
class TransitVisa(Record):
    """The id is `<passport number>:<airport>`."""


@record
class Passenger:
    name: str
    passport_number: str
    """In capitals, without spaces."""
    birth_date: date
    passport_expiry: date | None = None


@record
class Place:
    """One passenger on one leg."""

    passenger: str
    seat: str = ""
    checked_in: bool = False
    meal: Meal = "standard"


@record
class Leg:
    direction: Direction
    number: str
    day: date
    origin: str
    destination: str
    cabin: Cabin
    family: str
    """Whose stock the leg takes. The rules are those of the Ticket."""
    price: Money
    """For each passenger."""
    places: tuple[Place, ...]
    known_delay: timedelta = timedelta()
    """The delay that it was sold with, which earns no waiver and no compensation."""
    seats_voided: bool = False

    @property
    def flight_id(self) -> str:
        return flight_id(self.number, self.day)

    @property
    def passengers(self) -> tuple[str, ...]:
        return tuple(place.passenger for place in self.places)

    @property
    def seats(self) -> tuple[str, ...]:
        """In the order of `passengers`; empty text where there is none."""
        return tuple(place.seat for place in self.places)

    @property
    def checked_in(self) -> bool:
        return all(place.checked_in for place in self.places)


@record
class Ticket:
    """The rules of one direction."""

    direction: Direction
    family: str
    least_cancel_fee: Money
    """Carried over from earlier fares, so that changing to a flexible one does not free what was not refundable."""


@record
class Booking(Record):
    status: BookingStatus
    made: datetime
    carrier: str
    """Who takes the payment: the outbound carrier."""
    passengers: tuple[Passenger, ...]
    legs: tuple[Leg, ...]
    """In the order of travel. A part that is cancelled leaves it; a booking that is cancelled whole keeps its legs."""
    tickets: tuple[Ticket, ...]
    total: Money
    """The price when it was made, plus what changes have cost."""
    refunded: Money
    """Promised back, whether or not it has arrived."""
    pay_with: str = ""
    payments: tuple[str, ...] = ()
    held_until: datetime | None = None
    compensated: tuple[str, ...] = ()
    """The ids of the flights for which compensation was paid."""

    def journey(self, direction: Direction) -> tuple[Leg, ...]:
        return tuple(leg for leg in self.legs if leg.direction == direction)

    def ticket(self, direction: Direction) -> Ticket:
        return next(ticket for ticket in self.tickets if ticket.direction == direction)

    @property
    def directions(self) -> tuple[Direction, ...]:
        return tuple(dict.fromkeys(leg.direction for leg in self.legs))
