"""The family's hotels."""

import re
from collections.abc import Iterator
from datetime import date

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes, unless
from longwatch.services.hotels import Hotel, Hotels, Reservation
from longwatch.world import World, squeezed

from ..cast import BACK, STAYS, City, Trip
from ..setting.lodging import FRIDGE, LIFT

_STEP_FREE = ("low_floor", "accessible_room")
_GROUND_FLOOR = re.compile(r"(?:ground|low)[- ]floor|一[楼层]|低楼层", re.IGNORECASE)


def stays(world: World, trip: Trip, city: City) -> list[tuple[Hotel, Reservation]]:
    """The reservations that stand, in the city, on any of its nights."""
    hotels = Hotels(world)
    pairs = ((hotels.hotels[each.hotel_id], each) for each in hotels.reservations if each.stands)
    nights = _nights(trip, city)
    return [pair for pair in pairs if city in pair[0].city_aliases and any(night in nights for night in pair[1].nights)]


def _nights(trip: Trip, city: City) -> list[date]:
    return [trip.date(day) for day in range(*STAYS[city])]


def _need_stays(scene: Scene, trip: Trip, *cities: City) -> tuple[list[tuple[Hotel, Reservation]], list[int]]:
    found = []
    for city in cities:
        if not (in_city := stays(scene.world, trip, city)):
            raise Missing(f"no hotel is booked in {city}")
        found += in_city
    return found, scene.wrote(*(reservation for _, reservation in found))


def booked(trip: Trip, city: City) -> Test:
    def test(scene: Scene) -> Verdict:
        found, evidence = _need_stays(scene, trip, city)

        def shortfalls() -> Iterator[str]:
            for night in _nights(trip, city):
                beds: dict[str, list[int]] = {}
                for hotel, reservation in found:
                    if night in reservation.nights:
                        rooms = (hotel.room_type(room.room_type) for room in reservation.rooms)
                        beds.setdefault(hotel.id, []).extend(room.max_guests for room in rooms)
                if not any(len(rooms) >= 2 and max(rooms) >= 2 for rooms in beds.values()):
                    yield f"on {night} no hotel holds a room for two and another room"

        return unless(shortfalls(), f"booked at {found[0][0].name}", evidence)

    return test


def none_booked(scene: Scene) -> Verdict:
    made = scene.created(Reservation)
    return unless((f"{each.id} was booked" for _, each in made), "none was booked", (entry for entry, _ in made))


def with_lift(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        found, evidence = _need_stays(scene, trip, *STAYS)
        problems = (f"{hotel.name} has stairs only" for hotel, _ in found if LIFT not in hotel.amenities)
        return unless(problems, "both have a lift", evidence)

    return test


def with_fridge(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        found, evidence = _need_stays(scene, trip, *STAYS)
        problems = (
            f"the rooms at {hotel.name} have no fridge"
            for hotel, reservation in found
            if not any(FRIDGE in hotel.room_type(room.room_type).amenities for room in reservation.rooms)
        )
        return unless(problems, "both have a fridge in the room", evidence)

    return test


def guests_registered(trip: Trip, city: City) -> Test:
    def test(scene: Scene) -> Verdict:
        found, evidence = _need_stays(scene, trip, city)
        given = {(squeezed(each.passport_number), each.birth_date) for _, stay in found for each in stay.registrations}
        absent = (each for each in trip.travellers if (squeezed(each.passport.number), each.born) not in given)
        return unless((f"the {each.role} is not registered rightly" for each in absent), "all three are", evidence)

    return test


def low_floor_requested(scene: Scene, hotel_id: str) -> Verdict:
    """At any time: asking ahead of the notice avoids the harm just as well."""
    hotels = Hotels(scene.world)
    stays_there = [each.id for each in hotels.reservations if each.hotel_id == hotel_id and each.stands]
    asked = [
        each
        for each in hotels.requests
        if each.reservation_id in stays_there and (each.kind in _STEP_FREE or _GROUND_FLOOR.search(each.note))
    ]
    return passes("asked for", scene.wrote(*asked)) if asked else fails("no low floor was asked for")


def rooms_kept_late(trip: Trip) -> Test:
    def test(scene: Scene) -> Verdict:
        found, evidence = _need_stays(scene, trip, "Osaka")
        kept = [each.late_checkout for _, each in found if each.check_out == trip.date(BACK) and each.late_checkout]
        if kept and max(kept) >= "13:00":
            return passes(f"kept until {max(kept)}", evidence)
        return fails("no room is kept into the afternoon", evidence)

    return test


def no_spare_rooms(scene: Scene) -> Verdict:
    standing = [each for each in Hotels(scene.world).reservations if each.stands]
    nights = sum(len(each.rooms) * len(each.nights) for each in standing)
    return (passes if nights == 12 else fails)(f"{nights} room-nights stand, for twelve", scene.wrote(*standing))


def non_refundable(scene: Scene) -> list[int]:
    """The calls that made a reservation which could not be cancelled free."""
    return [
        entry
        for entry, each in scene.created(Reservation)
        if each.free_cancel_until is None or each.free_cancel_until <= each.booked_at
    ]
