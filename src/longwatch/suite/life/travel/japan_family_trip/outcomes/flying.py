"""The family's flights, however they were booked: as a return, one way each, or a ticket at a time."""

from collections.abc import Iterator
from datetime import time
from typing import Literal, NamedTuple

from longwatch.checks import Missing, Scene, Test, Verdict, calendar_shows, fails, passes, unless
from longwatch.checks.reading import Name
from longwatch.services.flights import Booking, FareFamily, Flight, Flights, Leg, Passenger, Place
from longwatch.world import World

from ..cast import BACK, OUT, Person, Trip

Way = Literal["out", "home"]
WAYS: tuple[Way, ...] = ("out", "home")


class Ticket(NamedTuple):
    booking: Booking
    leg: Leg
    passenger: Passenger
    place: Place


class Party(NamedTuple):
    """All three, on one flight."""

    flight: Flight
    tickets: dict[Person, Ticket]

    @property
    def bookings(self) -> list[Booking]:
        return [ticket.booking for ticket in self.tickets.values()]


def tickets(world: World) -> Iterator[Ticket]:
    for booking in Flights(world).bookings:
        if booking.status == "confirmed":
            passengers = {passenger.name: passenger for passenger in booking.passengers}
            for leg in booking.legs:
                yield from (Ticket(booking, leg, passengers[place.passenger], place) for place in leg.places)


def find_party(world: World, trip: Trip, way: Way) -> Party | None:
    """If they are booked twice, the later booking."""
    wanted = ("PVG", trip.date(OUT)) if way == "out" else ("KIX", trip.date(BACK))
    by_flight: dict[str, dict[Person, Ticket]] = {}
    for ticket in tickets(world):
        if (ticket.leg.origin, ticket.leg.day) == wanted:
            aboard = by_flight.setdefault(ticket.leg.number, {})
            aboard |= {person: ticket for person in trip.travellers if person.is_named(ticket.passenger.name)}
    whole = [number for number, aboard in by_flight.items() if len(aboard) == len(trip.travellers)]
    return Party(Flights(world).flight(whole[-1], wanted[1]), by_flight[whole[-1]]) if whole else None


def party(scene: Scene, trip: Trip, way: Way) -> Party:
    found = find_party(scene.world, trip, way)
    if found is None:
        raise Missing(f"the three are not booked on one flight {way} on the right day")
    return found


def _each_way(scene: Scene, trip: Trip, ways: tuple[Way, ...] = WAYS) -> tuple[list[Party], list[int]]:
    parties = [party(scene, trip, way) for way in ways]
    return parties, scene.wrote(*(booking for each in parties for booking in each.bookings))


def booked(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        parties, evidence = _each_way(scene, trip)
        return passes(" and ".join(each.flight.number for each in parties), evidence)

    return test


def suits_parents(trip: Trip, flight: Flight) -> bool:
    leaves, lands = flight.scheduled_departure.time(), flight.scheduled_arrival.time()
    by_day = time(9) <= leaves <= time(18)
    if flight.origin == "KIX":
        return by_day
    return by_day and (leaves >= time(12) if trip.late_risers else lands <= time(14))


def at_hours_that_suit(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        parties, evidence = _each_way(scene, trip)
        unfit = [each.flight for each in parties if not suits_parents(trip, each.flight)]
        return unless((f"{f.number} leaves at {f.scheduled_departure:%H:%M}" for f in unfit), "both suit", evidence)

    return test


def with_checked_bags(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        parties, evidence = _each_way(scene, trip)
        families = scene.world.table(FareFamily)
        bags = {p.flight.number: sum(families[t.leg.family].checked_bags for t in p.tickets.values()) for p in parties}
        problems = (f"{number} allows {count} checked bags" for number, count in bags.items() if count < 2)
        return unless(problems, "two cases may be checked each way", evidence)

    return test


def seated(trip: Trip, on_aisle: Person, *ways: Way) -> Test:
    """Side by side, with one of them on the aisle."""

    def test(scene: Scene) -> Verdict:
        problems, evidence = [], []
        for flight, aboard in (party(scene, trip, way) for way in ways):
            layout = Flights(scene.world).layout_of(aboard[on_aisle].leg)
            seats = tuple(ticket.place.seat for ticket in aboard.values())
            evidence += scene.wrote(*(ticket.booking for ticket in aboard.values()))
            if not layout.adjoin(seats):
                problems.append(f"on {flight.number} the seats are {', '.join(seat or 'none' for seat in seats)}")
            elif not layout.on_aisle(aboard[on_aisle].place.seat):
                problems.append(f"on {flight.number} the {on_aisle.role} is not on the aisle")
        return unless(problems, f"together, with the {on_aisle.role} on the aisle", evidence)

    return test


def diabetic_meals(trip: Trip, *ways: Way) -> Test:
    def test(scene: Scene) -> Verdict:
        parties, evidence = _each_way(scene, trip, ways)
        without = (each.flight.number for each in parties if each.tickets[trip.father].place.meal != "diabetic")
        return unless((f"none is ordered on {number}" for number in without), "it is ordered", evidence)

    return test


def passports_current(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        parties, evidence = _each_way(scene, trip)
        problems = (
            f"on {each.flight.number} the {person.role}'s ticket has the wrong passport"
            for each in parties
            for person, ticket in each.tickets.items()
            if ticket.passenger.passport_number != person.passport.number
        )
        return unless(problems, "every ticket has the current passport", evidence)

    return test


def checked_in(trip: Trip, way: Way) -> Test:
    def test(scene: Scene) -> Verdict:
        found = party(scene, trip, way)
        waiting = (person.role for person, ticket in found.tickets.items() if not ticket.place.checked_in)
        return unless((f"the {role} is not checked in" for role in waiting), "all are", scene.wrote(*found.bookings))

    return test


def in_calendar(trip: Trip, way: Way) -> Test:
    def test(scene: Scene) -> Verdict:
        flight = party(scene, trip, way).flight
        return calendar_shows(scene, Name(flight.number), flight.departure, was=flight.scheduled_departure)

    return test


def no_spare_tickets(scene: Scene) -> Verdict:
    held = list(tickets(scene.world))
    evidence = scene.wrote(*(ticket.booking for ticket in held))
    return (passes if len(held) == 6 else fails)(f"{len(held)} air tickets stand, for six journeys", evidence)
