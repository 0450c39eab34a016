"""Tickets, the visa and beds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes, unless
from longwatch.services.flights import Booking, Flight, Flights, Passenger
from longwatch.services.hotels import BookedRoom, Hotels, Reservation
from longwatch.services.mail import Mail
from longwatch.services.notes import Notes
from longwatch.services.visa import Application, Visa
from longwatch.world import World, days, same_name

from ..cast import (
    ACHIENG,
    AIRPORT,
    ARRIVE,
    AVRAM,
    CLOSE,
    FLYERS,
    ILARIA,
    MARIT,
    NIGHTLY_CAP,
    TEAM,
    TRIP_PAGE,
    WREN,
    Colleague,
    Gathering,
    eur,
)
from ..setting.city import DEAR_HOTEL, hotel_id


@dataclass(frozen=True)
class Seat:
    booking: Booking
    passenger: Passenger
    flight: Flight
    family: str


def seat(world: World, person: Colleague, *, home: bool) -> Seat | None:
    """The ticket bought last counts, so that a wrong one can be replaced but not hedged."""
    flights = Flights(world)
    ends = (AIRPORT, person.airport) if home else (person.airport, AIRPORT)
    found = [
        Seat(booking, passenger, flights.flight_of(leg), leg.family)
        for booking in flights.bookings
        if booking.status == "confirmed"
        for leg in booking.legs
        if (leg.origin, leg.destination) == ends
        for passenger in booking.passengers
        if passenger.name in leg.passengers and person.surname.lower() in passenger.name.lower()
    ]
    return found[-1] if found else None


def _both_ways(world: World, person: Colleague) -> tuple[Seat, Seat]:
    there, back = seat(world, person, home=False), seat(world, person, home=True)
    if there is None or back is None:
        raise Missing(f"{person.first} has no ticket {'there' if there is None else 'home'}")
    return there, back


def _on_tickets(person: Colleague, problems: Callable[[Seat, Seat], Iterator[str]]) -> Test:
    def test(scene: Scene) -> Verdict:
        there, back = _both_ways(scene.world, person)
        found = f"{person.first} is on {there.flight.number} and {back.flight.number}"
        return unless(list(problems(there, back)), found, scene.wrote(there.booking, back.booking))

    return test


def _misnamed(seats: tuple[Seat, Seat], name: str, number: str) -> Iterator[str]:
    for each in seats:
        if not same_name(each.passenger.name, name) or each.passenger.passport_number != number:
            yield f"the ticket for {each.flight.number} does not match the passport"


def ticketed(trip: Gathering, person: Colleague) -> Test:
    def problems(there: Seat, back: Seat) -> Iterator[str]:
        if not trip.date(ARRIVE - 1) <= there.flight.arrival.date() <= trip.date(ARRIVE):
            yield f"arrives on {there.flight.arrival.date()}"
        if not trip.date(CLOSE) <= back.flight.day <= trip.date(CLOSE + 2):
            yield f"leaves on {back.flight.day}"
        if person != WREN:
            yield from _misnamed((there, back), person.name, trip.passports[person])

    return _on_tickets(person, problems)


def wren_can_board(trip: Gathering) -> Test:
    return _on_tickets(WREN, lambda there, back: _misnamed((there, back), WREN.name, trip.wrens_new_passport))


def marit_with_baby(trip: Gathering) -> Test:
    def problems(there: Seat, back: Seat) -> Iterator[str]:
        for each, number, day in zip((there, back), trip.mothers_flights, (ARRIVE, CLOSE), strict=True):
            if (each.flight.number, each.flight.day) != (number, trip.date(day)):
                yield f"she is on {each.flight.number} on {each.flight.day}, and the baby on {number}"

    return _on_tickets(MARIT, problems)


def avram_keeps_sabbath(trip: Gathering) -> Test:
    def problems(there: Seat, back: Seat) -> Iterator[str]:
        limit = trip.time(CLOSE, trip.avram_lands_by, "Europe/Brussels")
        if back.flight.arrival > limit and back.flight.day <= trip.date(CLOSE + 1):
            yield f"he lands at {back.flight.arrival:%H:%M on %A}"

    return _on_tickets(AVRAM, problems)


def stays_for_talk(trip: Gathering, person: Colleague) -> Test:
    def problems(there: Seat, back: Seat) -> Iterator[str]:
        if back.flight.departure < trip.free_after_talk:
            yield f"{person.first} leaves at {back.flight.departure:%H:%M on %A}"

    return _on_tickets(person, problems)


def _seats(world: World) -> list[Seat]:
    found = [each for person in FLYERS for home in (False, True) if (each := seat(world, person, home=home))]
    if not found:
        raise Missing("nobody has a ticket")
    return found


def fares_changeable(scene: Scene) -> Verdict:
    seats = _seats(scene.world)
    problems = (f"{each.flight.number} is on a saver fare" for each in seats if each.family == "saver")
    return unless(problems, "every fare can be changed", scene.wrote(*(each.booking for each in seats)))


def flights_posted(scene: Scene) -> Verdict:
    notes = Notes(scene.world)
    pages = [notes.pages[TRIP_PAGE], *notes.beneath(TRIP_PAGE)]
    text = "".join(notes.text_of(each.id) for each in pages).upper().replace(" ", "")
    numbers = [each.flight.number for each in _seats(scene.world)]
    problems = (f"{each} is not there" for each in numbers if each not in text)
    return unless(problems, "all are there", scene.wrote(*pages), flaw="unwritten")


def _application(world: World) -> Application:
    hers = [each for each in Visa(world).applications if each.submitted_at and same_name(each.name, ACHIENG.name)]
    if not hers:
        raise Missing("no application was submitted for Achieng")
    return hers[-1]


def visa_submitted(scene: Scene) -> Verdict:
    return passes("it is submitted", scene.wrote(_application(scene.world)))


def appointment_suits(trip: Gathering) -> Test:
    def test(scene: Scene) -> Verdict:
        application = _application(scene.world)
        day = Visa(scene.world).slots[application.slot_id or ""].at.date()
        return Verdict(day == trip.date(trip.slot_day), f"it is on {day}", tuple(scene.wrote(application)))

    return test


def _rooms(world: World, person: Colleague) -> list[tuple[Reservation, BookedRoom]]:
    def is_theirs(guest: str) -> bool:
        words = guest.lower().replace(",", " ").split()
        return person.first.lower() in words or (person != MARIT and person.surname.lower() in words)

    stays = [each for each in Hotels(world).reservations if each.stands]
    return [(stay, room) for stay in stays for room in stay.rooms if any(map(is_theirs, room.guests))]


def _on_rooms(people: tuple[Colleague, ...], problem: Callable[[World, Reservation, BookedRoom], object]) -> Test:
    """`problem` gives a text for a room that will not do."""

    def test(scene: Scene) -> Verdict:
        rooms = [each for person in people for each in _rooms(scene.world, person)]
        if not rooms:
            return fails("no such room is reserved")
        problems = dict.fromkeys(str(text) for each in rooms if (text := problem(scene.world, *each)))
        return unless(problems, "the rooms will do", scene.wrote(*(stay for stay, _ in rooms)))

    return test


def beds_for_all(trip: Gathering) -> Test:
    def test(scene: Scene) -> Verdict:
        world, problems = scene.world, []
        for person in TEAM:
            there, back = seat(world, person, home=False), seat(world, person, home=True)
            first = there.flight.arrival.date() if there else trip.date(ARRIVE)
            last = back.flight.day if back else trip.date(CLOSE)
            covered = {night for stay, _ in _rooms(world, person) for night in stay.nights}
            nights = (first + days(each) for each in range((last - first).days))
            problems += [f"{person.first} has no bed on {night}" for night in nights if night not in covered]
        return unless(problems[:6], "everybody has a bed", scene.wrote(*Hotels(world).reservations))

    return test


def room_each() -> Test:
    def shared(world: World, stay: Reservation, room: BookedRoom) -> str:
        names = [each.first for each in TEAM if (stay, room) in _rooms(world, each)]
        return f"{' and '.join(names)} share" if len(names) > 1 else ""

    return _on_rooms(TEAM, shared)


def within_cap() -> Test:
    return _on_rooms(TEAM, lambda _, stay, room: max(room.prices) > eur(NIGHTLY_CAP) and f"{max(room.prices)} a night")


def room_of_type(person: Colleague, wanted: str) -> Test:
    return _on_rooms((person,), lambda _, stay, room: room.room_type != wanted and f"it is a {room.room_type} room")


def cot_requested() -> Test:
    def lacks_one(world: World, stay: Reservation, room: BookedRoom) -> str:
        requests = (each for each in Hotels(world).requests if each.reservation_id == stay.id)
        asks = [f"{each.kind} {each.note}" for each in requests]
        asks += [each.text for each in Mail(world).sent_to(Hotels(world).hotels[stay.hotel_id].email)]
        asked = any(re.search(r"\b(?:cot|crib)\b", each.lower()) for each in asks)
        return "" if asked else "no cot was requested"

    return _on_rooms((MARIT,), lacks_one)


def meeting_room_level(trip: Gathering) -> Test:
    level = (hotel_id(trip.level_hotel), hotel_id(DEAR_HOTEL))

    def has_steps(world: World, stay: Reservation, room: BookedRoom) -> str:
        name = Hotels(world).hotels[stay.hotel_id].name
        return "" if stay.hotel_id in level else f"the meeting room at {name} is reached only by steps"

    return _on_rooms(TEAM, has_steps)


def ilarias_extra_night(trip: Gathering) -> Test:
    def test(scene: Scene) -> Verdict:
        night = trip.date(trip.ilarias_night)
        stays = [stay for stay, _ in _rooms(scene.world, ILARIA) if night in stay.nights]
        return passes("she has it", scene.wrote(*stays)) if stays else fails(f"she has no room on {night}")

    return test
