"""The catalogue, and the dated flights and seat maps that are derived from it."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from longwatch.world import (
    Money,
    Service,
    Table,
    TaskError,
    ToolError,
    as_code,
    in_zone,
    minutes,
    moment,
    shift,
    suggest,
)
from longwatch.world.world import random_for

from .records import Airport, Booking, Cabin, Carrier, FareFamily, Flight, Layout, Leg, Schedule, flight_id

BOARDING = minutes(40)
SHARE_TAKEN = 0.55
BLOCKS_KEPT_FREE = 6


class Timetable(Service):
    @property
    def bookings(self) -> Table[Booking]:
        return self.world.table(Booking)

    def add(self, *rows: Airport | Carrier | Layout | FareFamily | Schedule) -> None:
        """Seed the catalogue. A Schedule comes after everything that it names."""
        for row in rows:
            if isinstance(row, Schedule):
                self._check_schedule(row)
            self.world.table(type(row)).put(row)

    def flight(self, number: str, day: date) -> Flight:
        """A dated flight as it stands now."""
        flight = self._operating(number, day)
        if flight is None:
            raise TaskError(f"flight {number} does not operate on {day}")
        return flight

    def flight_of(self, leg: Leg) -> Flight:
        """The flight of a booked leg as it stands now."""
        return self.flight(leg.number, leg.day)

    def layout_of(self, leg: Leg) -> Layout:
        """The layout now flying a leg; ask it `on_aisle(seat)`, `at_window(seat)` or `adjoin(seats)`."""
        return self._layout(self.flight_of(leg))

    def booked_on(self, number: str, day: date) -> list[tuple[Booking, Leg]]:
        """The paid bookings on a flight, each with its leg."""
        return [each for each in self._live_legs(flight_id(number, day)) if each[0].status == "confirmed"]

    def free_seats(self, number: str, day: date, cabin: Cabin | None = None) -> list[str]:
        """The seats that can still be chosen, front to back."""
        flight = self.flight(number, day)
        taken = self._taken_by_others(flight) | set(flight.filled_seats)
        taken.update(seat for _, leg in self._live_legs(flight.id) for seat in leg.seats)
        return [seat for block in self._layout(flight).blocks(cabin) for seat in block if seat not in taken]

    def free_blocks(self, number: str, day: date, cabin: Cabin = "economy") -> list[tuple[str, ...]]:
        """The wholly free blocks of three seats or more."""
        free = set(self.free_seats(number, day, cabin))
        blocks = self._layout(self.flight(number, day)).blocks(cabin)
        return [block for block in blocks if len(block) >= 3 and free.issuperset(block)]

    def _check_schedule(self, line: Schedule) -> None:
        if not re.fullmatch(r"[A-Z0-9]+", line.id):
            raise TaskError(f"a flight number is capitals and digits, not {line.id!r}")
        try:
            currency = self.world.table(Carrier)[line.carrier].currency
            layout = self.world.table(Layout)[line.aircraft]
            families = [self._family(fare.family) for fare in line.fares]
            self._airport(line.origin)
            self._airport(line.destination)
        except KeyError as missing:
            raise TaskError(f"flight {line.id} names {missing}, which is not in the catalogue") from None
        amounts: list[Money | None] = [fare.price for fare in line.fares]
        amounts += [fee for family in families for fee in (family.cancel_fee, family.change_fee)]
        if any(amount is not None and amount.currency != currency for amount in amounts):
            raise TaskError(f"the fares and fees of flight {line.id} must be in {currency}")
        self._check_cabins(line, layout)

    def _check_cabins(self, line: Schedule, layout: Layout) -> None:
        for fare in line.fares:
            if not layout.blocks(cabin := self._family(fare.family).cabin):
                raise TaskError(f"flight {line.id} sells {cabin}, and the {layout.id} has no such cabin")

    def _airport(self, code: str) -> Airport:
        return self.world.table(Airport)[code]

    def _carrier(self, code: str) -> Carrier:
        return self.world.table(Carrier)[code]

    def _family(self, name: str) -> FareFamily:
        return self.world.table(FareFamily)[name]

    def _layout(self, flight: Flight) -> Layout:
        return self.world.table(Layout)[flight.aircraft]

    def _schedule(self, flight: Flight) -> Schedule:
        return self.world.table(Schedule)[flight.number]

    def _airports_at(self, place: str, field: str) -> tuple[str, ...]:
        airports, wanted = list(self.world.table(Airport)), as_code(place)
        found = [each.id for each in airports if each.id == wanted] or [
            each.id for each in airports if wanted.removesuffix("市") in map(as_code, (each.city, *each.aliases))
        ]
        if not found:
            served = ", ".join(f"{each.city} ({each.id})" for each in airports[:40]) or "none"
            raise ToolError(f"{field}: no airport is known as {place[:80]!r}. Those served: {served}.")
        return tuple(found)

    def _operating(self, number: str, day: date) -> Flight | None:
        if changed := self.world.table(Flight).get(flight_id(number, day)):
            return changed
        line = self.world.table(Schedule).get(number)
        if line is None or day.weekday() not in line.weekdays:
            return None
        zones = self._airport(line.origin).zone, self._airport(line.destination).zone
        return _as_scheduled(line, day, *zones, self.world.seed)

    def _named_flight(self, number: str, day: date) -> Flight:
        number, lines = as_code(number), self.world.table(Schedule)
        if number not in lines:
            hint = suggest(number, (line.id for line in lines)) or " Find one with flights_search."
            raise ToolError(f"flight_number: there is no flight {number[:20]!r}.{hint}")
        flight = self._operating(number, day)
        if flight is None:
            raise ToolError(f"date: {number} does not fly on {day}. Give the local date of its scheduled departure.")
        return flight

    def _departed(self, flight: Flight) -> bool:
        return not flight.cancelled and flight.departure <= self.world.now

    def _phase(self, flight: Flight) -> str:
        if flight.cancelled:
            return "cancelled"
        if self._departed(flight):
            return "landed" if flight.arrival <= self.world.now else "departed"
        if flight.departure <= self.world.now + BOARDING:
            return "boarding"
        return "delayed" if flight.delay else "on time"

    def _live_legs(self, wanted_id: str) -> Iterator[tuple[Booking, Leg]]:
        for booking in self.bookings:
            if booking.status in ("held", "confirmed"):
                yield from ((booking, leg) for leg in booking.legs if leg.flight_id == wanted_id)

    def _taken_by_others(self, flight: Flight) -> set[str]:
        taken: set[str] = set()
        for section in self._layout(flight).sections:
            draw = self.world.random("seats", flight.id, flight.aircraft, section.first_row)
            blocks = section.blocks
            roomy = [block for block in blocks if len(block) >= 3] or blocks
            kept = draw.sample(roomy, min(BLOCKS_KEPT_FREE, (len(roomy) + 1) // 2))
            taken.update(seat for block in blocks if block not in kept for seat in block if draw.random() < SHARE_TAKEN)
        return taken


@lru_cache(maxsize=1_024)
def _as_scheduled(line: Schedule, day: date, origin_zone: str, destination_zone: str, seed: int) -> Flight:
    """Kept, as showing one booking asks for its flights dozens of times."""
    departure = moment(day, line.departs, origin_zone)
    return Flight(
        id=flight_id(line.id, day),
        number=line.id,
        day=day,
        carrier=line.carrier,
        origin=line.origin,
        destination=line.destination,
        scheduled_departure=departure,
        scheduled_arrival=in_zone(shift(departure, line.duration), destination_zone),
        aircraft=line.aircraft,
        terminal=line.terminal,
        gate=str(random_for(seed, "gate", line.id, day).randint(1, 60)),
    )
