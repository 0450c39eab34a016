"""What a booking allows as it stands: which legs are still to fly, waivers, and the cost of leaving or changing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from longwatch.world import Money, Payment, ToolError, as_code, days, namesakes

from .offers import Offer, Offers
from .records import Booking, Direction, Leg, Passenger, Ticket

WAIVER_DAYS = 7


class Exchange(NamedTuple):
    """A change of one direction, worked out and not yet made."""

    legs: tuple[Leg, ...]
    ticket: Ticket
    fee: Money
    fare_difference: Money

    @property
    def total(self) -> Money:
        return self.fee + self.fare_difference


class Tickets(Offers):
    def open_legs(self, booking: Booking, direction: Direction) -> tuple[Leg, ...]:
        """The legs of a direction that are not flown; a missed connection and a cancelled flight stay so."""
        legs = booking.journey(direction)
        flights = [self.flight_of(leg) for leg in legs]
        for index, flight in enumerate(flights):
            if not self._departed(flight) or (index and not self._connects(flights[index - 1], flight)):
                return legs[index:]
        return ()

    def disruption(self, booking: Booking, direction: Direction) -> str:
        """Why a direction may be changed or refunded for free, or empty text."""
        legs = self.open_legs(booking, direction)
        for leg in legs:
            flight = self.flight_of(leg)
            if flight.cancelled:
                return f"{leg.number} is cancelled"
            if flight.delay - leg.known_delay >= self._carrier(flight.carrier).waiver_delay:
                return f"{leg.number} has a long delay"
        for first, second in pairwise(booking.journey(direction)):
            if second in legs and not self._connects(self.flight_of(first), self.flight_of(second)):
                return f"the connection to {second.number} at {second.origin} is missed"
        return ""

    def refund_due(self, booking: Booking, directions: Sequence[Direction], passengers: Iterable[str]) -> Money:
        """What cancelling these directions for these passengers would give back now."""
        refund = Money(0, booking.total.currency)
        aboard = {
            each: {name for leg in self.open_legs(booking, each) for name in leg.passengers} for each in directions
        }
        journeys = Counter(tuple(each for each in directions if name in aboard[each]) for name in passengers)
        for travelled, travellers in journeys.items():
            waived = any(self.disruption(booking, each) for each in travelled)
            for direction in travelled:
                refund += self._value(booking, direction) * travellers
                if not waived:
                    refund -= self._cancel_fee(booking, direction) * travellers
        return refund

    def audit(self) -> Iterator[str]:
        live = [leg for booking in self.bookings if booking.status in ("held", "confirmed") for leg in booking.legs]
        sold = Counter((leg.number, leg.day, leg.family) for leg in live for _ in leg.places)
        for (number, day, family), count in sold.items():
            fare = self._fare(self.flight(number, day), family)
            if fare is None or count > fare.seats:
                yield f"{family} is oversold on {number} of {day}"
        seated = Counter((leg.flight_id, seat) for leg in live for seat in leg.seats if seat)
        yield from (f"seat {seat} is held twice on {flight}" for (flight, seat), count in seated.items() if count > 1)
        for leg in live:
            flight = self.flight_of(leg)
            others = self._taken_by_others(flight) | set(flight.filled_seats)
            for seat in filter(None, leg.seats):
                section = self._layout(flight).section_of(seat)
                if section is None or section.cabin != leg.cabin or seat in others:
                    yield f"seat {seat} on {flight.id} is not the passenger's to have"
        for booking in self.bookings:
            if booking.status in ("confirmed", "cancelled"):
                currency = booking.total.currency
                paid = Money.total((self.world.table(Payment)[each].original for each in booking.payments), currency)
                left = Money.total(map(self.world.payments.refundable, booking.payments), currency)
                if (paid, paid - left) != (booking.total, booking.refunded):
                    yield f"booking {booking.id} differs from its payments"

    def _booking(self, booking_id: str) -> Booking:
        code = as_code(booking_id)
        found = next((each for each in self.bookings if as_code(each.id) in (code, f"FLT{code}")), None)
        return found or self.bookings.need(booking_id, "booking_id", "See flights_list_bookings.")

    def _confirmed(self, booking_id: str) -> Booking:
        booking = self._booking(booking_id)
        if booking.status == "held":
            raise ToolError("booking_id: it is only a hold. Use flights_pay_hold or flights_release_hold.")
        if booking.status != "confirmed":
            raise ToolError(f"booking_id: it is {booking.status}. See flights_list_bookings, or book again.")
        return booking

    @staticmethod
    def _passenger(booking: Booking, name: str, field: str) -> Passenger:

        found = namesakes(name, booking.passengers, lambda each: each.name)
        if len(found) != 1:
            names = ", ".join(each.name for each in booking.passengers)
            raise ToolError(f"{field}: {name[:80]!r} is not on this booking. Name one of: {names}.")
        return found[0]

    def _put_leg(self, booking_id: str, old: Leg, new: Leg) -> Booking:
        legs = tuple(new if leg == old else leg for leg in self.bookings[booking_id].legs)
        return self.bookings.update(booking_id, legs=legs)

    def _all_open_legs(self, booking: Booking) -> list[Leg]:
        return [leg for direction in booking.directions for leg in self.open_legs(booking, direction)]

    def _undo_check_in(self, booking: Booking, name: str) -> bool:
        undone = False
        for leg in self._all_open_legs(booking):
            places = tuple(replace(each, checked_in=False) if each.passenger == name else each for each in leg.places)
            if places != leg.places:
                self._put_leg(booking.id, leg, replace(leg, places=places))
                undone = True
        return undone

    def _begun(self, booking: Booking, direction: Direction) -> bool:
        return len(self.open_legs(booking, direction)) < len(booking.journey(direction))

    def _value(self, booking: Booking, direction: Direction) -> Money:
        return Money.total((leg.price for leg in self.open_legs(booking, direction)), booking.total.currency)

    def _cancel_fee(self, booking: Booking, direction: Direction) -> Money:
        ticket, value = booking.ticket(direction), self._value(booking, direction)
        fee = self._family(ticket.family).cancel_fee
        if fee is None or self._begun(booking, direction):
            return value
        return min(value, max(fee, ticket.least_cancel_fee))

    def _exchange(self, booking: Booking, offer: Offer) -> Exchange:
        direction = self._direction_replaced(booking, offer)
        old, ticket = self.open_legs(booking, direction), booking.ticket(direction)
        names, value = old[0].passengers, self._value(booking, direction)
        zero = Money(0, value.currency)
        waived = bool(self.disruption(booking, direction))
        fee = zero if waived else self._family(ticket.family).change_fee
        if fee is None:
            raise ToolError("booking_id: this fare cannot be changed. Cancel it and book again, or keep it.")
        if self._begun(booking, direction) and not waived:
            raise ToolError("booking_id: this journey has begun and can no longer be changed.")
        legs = offer.legs(direction, names)
        free = waived and offer.family.cabin == old[0].cabin and abs(legs[0].day - old[0].day) <= days(WAIVER_DAYS)
        same_flights = [leg.flight_id for leg in legs] == [leg.flight_id for leg in old]
        if same_flights and (free or offer.family.id == ticket.family):
            raise ToolError("offer_id: the booking is already on these flights. Choose another offer.")
        if free:
            share = Money(value.minor // len(legs), value.currency)
            prices = [value - share * (len(legs) - 1), *[share] * (len(legs) - 1)]
            legs = tuple(replace(leg, price=price) for leg, price in zip(legs, prices, strict=True))
        else:
            kept_fee = ticket.least_cancel_fee if waived else self._cancel_fee(booking, direction)
            ticket = Ticket(direction=direction, family=offer.family.id, least_cancel_fee=kept_fee)
        legs = tuple(self._carry_over(booking, leg, old) for leg in legs)
        whole = tuple(sorted((*(leg for leg in booking.legs if leg not in old), *legs), key=_return_last))
        self._require_order(whole, legs)
        difference = zero if free else max(zero, offer.price - value)
        return Exchange(whole, ticket, fee * len(names), difference * len(names))

    def _direction_replaced(self, booking: Booking, offer: Offer) -> Direction:
        def cities(origin: str, destination: str) -> tuple[str, str]:
            return self._airport(origin).city, self._airport(destination).city

        wanted = cities(offer.flights[0].origin, offer.flights[-1].destination)
        routes = []
        for direction in booking.directions:
            if not (legs := self.open_legs(booking, direction)):
                continue
            routes.append(f"{legs[0].origin} to {legs[-1].destination}")
            if cities(legs[0].origin, legs[-1].destination) == wanted:
                carrier = self._carrier(self.flight_of(legs[0]).carrier)
                if offer.flights[0].carrier != carrier.id:
                    raise ToolError(f"offer_id: choose a flight of {carrier.name}, or cancel and book again.")
                if self._begun(booking, direction) and offer.flights[0].origin != legs[0].origin:
                    raise ToolError(f"offer_id: the passengers connect at {legs[0].origin}. Search from there.")
                return direction
        if not routes:
            raise ToolError("booking_id: all its flights have left, so there is nothing to change.")
        raise ToolError(f"offer_id: a change keeps the cities. Search for {' or '.join(routes)}.")

    def _carry_over(self, booking: Booking, new: Leg, old: Sequence[Leg]) -> Leg:
        """Check a new leg's stock; on a flight that stays, keep the seats, meals and check-in."""
        same = next((leg for leg in old if (leg.flight_id, leg.cabin) == (new.flight_id, new.cabin)), None)
        if same is None or same.family != new.family:
            self._require_seats(self.flight_of(new), self._family(new.family), len(new.places), "offer_id", booking.id)
        return replace(same, family=new.family, price=new.price) if same else new

    def _require_order(self, whole: Sequence[Leg], new: Sequence[Leg]) -> None:
        flying = [leg for leg in whole if not self.flight_of(leg).cancelled]
        for first, second in pairwise(flying):
            if (first in new or second in new) and not self._connects(self.flight_of(first), self.flight_of(second)):
                raise ToolError(
                    f"offer_id: {first.number} on {first.day} would not land in time for {second.number} on "
                    f"{second.day}. Choose another offer, or change the other direction first."
                )


def _return_last(leg: Leg) -> bool:
    return leg.direction == "return"


def whole_minutes(span: timedelta) -> int:
    return int(span.total_seconds() // 60)
