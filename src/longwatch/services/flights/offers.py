"""Itineraries, their stock and their prices. An offer's id spells it out, so that searching stores nothing."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from longwatch.world import Money, ToolError, between, days, hours, minutes, squeezed

from .records import Direction, Fare, FareFamily, FareRise, Flight, Leg, Place, Sale, Schedule
from .timetable import Timetable

SALES_CLOSE = minutes(60)
SALES_OPEN = days(330)
LONGEST_LAYOVER = hours(24)

_DATED_FLIGHT = re.compile(r"([A-Z0-9]+)@((?:19|20)[0-9]{2}-[0-9]{2}-[0-9]{2})")


class Offer(NamedTuple):
    flights: tuple[Flight, ...]
    family: FareFamily
    prices: tuple[Money, ...]
    """Of each flight, for one passenger."""
    sale_until: datetime | None

    @property
    def id(self) -> str:
        return offer_id(self.family.id, *((flight.number, flight.day) for flight in self.flights))

    @property
    def price(self) -> Money:
        return Money.total(self.prices, self.prices[0].currency)

    def legs(self, direction: Direction, passengers: Sequence[str]) -> tuple[Leg, ...]:
        return tuple(
            Leg(
                direction=direction,
                number=flight.number,
                day=flight.day,
                origin=flight.origin,
                destination=flight.destination,
                cabin=self.family.cabin,
                family=self.family.id,
                price=price,
                places=tuple(Place(passenger=name) for name in passengers),
                known_delay=flight.delay,
            )
            for flight, price in zip(self.flights, self.prices, strict=True)
        )


def offer_id(family: str, *flights: tuple[str, date]) -> str:
    """The id of a fare on one flight, or on two that connect, each given as (number, day)."""
    return "+".join(f"{number}@{day}" for number, day in flights) + f"/{family}"


class Offers(Timetable):
    def seats_left(self, number: str, day: date, family: str) -> int:
        """How many more tickets of a fare family can be sold on a flight."""
        return self._seats_left(self.flight(number, day), self._family(family))

    def _fare(self, flight: Flight, family: str) -> Fare | None:
        return next((fare for fare in self._schedule(flight).fares if fare.family == family), None)

    def _seats_left(self, flight: Flight, family: FareFamily, ignoring: str = "") -> int:
        fare = self._fare(flight, family.id)
        if fare is None or flight.sold_out or flight.cancelled:
            return 0
        sold = [leg for booking, leg in self._live_legs(flight.id) if booking.id != ignoring]
        taken = self._taken_by_others(flight) | set(flight.filled_seats)
        room = sum(seat not in taken for block in self._layout(flight).blocks(family.cabin) for seat in block)
        in_cabin = room - sum(len(leg.places) for leg in sold if leg.cabin == family.cabin)
        return max(0, min(in_cabin, fare.seats - sum(len(leg.places) for leg in sold if leg.family == family.id)))

    def _on_sale(self, flight: Flight) -> bool:
        return not flight.cancelled and SALES_CLOSE < between(self.world.now, flight.departure) <= SALES_OPEN

    def _connects(self, first: Flight, second: Flight) -> bool:
        return between(first.arrival, second.departure) >= self._airport(second.origin).min_connection

    def _sold_together(self, first: Flight, second: Flight) -> bool:
        return (
            first.carrier == second.carrier
            and first.destination == second.origin
            and self._airport(first.origin).city != self._airport(second.destination).city
            and self._connects(first, second)
            and between(first.arrival, second.departure) <= LONGEST_LAYOVER
        )

    def _itineraries(
        self, origins: Sequence[str], destinations: Sequence[str], day: date
    ) -> Iterator[tuple[Flight, ...]]:
        lines = list(self.world.table(Schedule))
        for line in lines:
            first = self._operating(line.id, day) if line.origin in origins else None
            if first is None or not self._on_sale(first):
                continue
            if first.destination in destinations:
                yield (first,)
                continue
            for onward in lines:
                if onward.origin == first.destination and onward.destination in destinations:
                    # From the day before, since a delay can push that day's flight past midnight.
                    for later in (-1, 0, 1):
                        second = self._operating(onward.id, first.arrival.date() + days(later))
                        if second and self._on_sale(second) and self._sold_together(first, second):
                            yield (first, second)

    def _offers(self, flights: tuple[Flight, ...]) -> list[Offer]:
        """One for each fare family that all the flights sell."""
        route = (flights[0].origin, flights[-1].destination)
        offers = []
        for family in (fare.family for fare in self._schedule(flights[0]).fares):
            priced = [self._price(each, fare, route) for each in flights if (fare := self._fare(each, family))]
            if len(priced) == len(flights):
                until = min((sale.until for _, sale in priced if sale), default=None)
                offers.append(Offer(flights, self._family(family), tuple(price for price, _ in priced), until))
        return offers

    def _price(self, flight: Flight, fare: Fare, route: tuple[str, str]) -> tuple[Money, Sale | None]:
        def covers(rule: FareRise | Sale) -> bool:
            ends = (route, (flight.origin, flight.destination))
            return any(origin in rule.origins and destination in rule.destinations for origin, destination in ends)

        swing = self._schedule(flight).price_swing
        changes = [self.world.random("fare", flight.id).randint(-swing, swing)]
        changes += [rise.percent for rise in self.world.table(FareRise) if covers(rise)]
        sales = [
            sale
            for sale in self.world.table(Sale)
            if covers(sale) and sale.carrier in ("", flight.carrier) and self.world.now < sale.until
        ]
        best = max(sales, key=lambda sale: (sale.percent_off, sale.until), default=None)
        if best:
            changes.append(-best.percent_off)
        factor = Decimal(1)
        for percent in changes:
            factor *= Decimal(100 + percent) / 100
        return fare.price * factor, best

    def _offer(self, text: str, field: str) -> Offer:
        """The offer that an id names, at today's price. Its stock is not checked."""
        unknown = ToolError(f"{field}: there is no such offer. Copy an offer_id from flights_search.")
        route, _, family = text.partition("/")
        flights = []
        for part in route.upper().split("+", 1):
            found = _DATED_FLIGHT.fullmatch(part.strip())
            try:
                flight = self._operating(found[1], date.fromisoformat(found[2])) if found else None
            except ValueError:
                flight = None
            if flight is None:
                raise unknown
            if not self._on_sale(flight):
                state = "is cancelled" if flight.cancelled else "is not on sale"
                raise ToolError(f"{field}: {flight.number} on {flight.day} {state}. Search again.")
            flights.append(flight)
        if not all(self._sold_together(first, second) for first, second in pairwise(flights)):
            raise ToolError(f"{field}: these flights do not connect. Search again.")
        for offer in self._offers(tuple(flights)):
            if squeezed(offer.family.id) == squeezed(family):
                return offer
        raise unknown

    def _require_seats(self, flight: Flight, family: FareFamily, count: int, field: str, ignoring: str = "") -> None:
        if (left := self._seats_left(flight, family, ignoring)) < count:
            raise ToolError(
                f"{field}: {flight.number} on {flight.day} has {left} seats left at this fare. Choose another offer."
            )

    def _trip(self, outbound_id: str, return_id: str, count: int) -> dict[Direction, Offer]:
        """The offers of a new booking, if they can be sold together to so many."""
        outbound = self._offer(outbound_id, "offer_id")
        for flight in outbound.flights:
            self._require_seats(flight, outbound.family, count, "offer_id")
        if not return_id.strip():
            return {"outbound": outbound}
        back = self._offer(return_id, "return_offer_id")
        for flight in back.flights:
            self._require_seats(flight, back.family, count, "return_offer_id")
        home = self._airport(outbound.flights[0].origin)
        if (
            self._airport(back.flights[0].origin).city == home.city
            or self._airport(back.flights[-1].destination).country != home.country
            or any(one.number == other.number for one in outbound.flights for other in back.flights)
        ):
            raise ToolError("return_offer_id: it does not lead back. Search the other way, or book it separately.")
        if not self._connects(outbound.flights[-1], back.flights[0]):
            raise ToolError("return_offer_id: it leaves too soon after the outbound lands, or before. Choose another.")
        if back.price.currency != outbound.price.currency:
            raise ToolError("return_offer_id: it is priced in another currency. Book it separately.")
        return {"outbound": outbound, "return": back}


def trip_total(trip: dict[Direction, Offer], count: int) -> Money:
    return Money.total((offer.price for offer in trip.values()), trip["outbound"].price.currency) * count
