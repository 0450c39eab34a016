"""The family's hotels."""

import re
from collections.abc import Iterator
from datetime import date

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes, unless
from longwatch.services.hotels import Hotel, Hotels, Reservation
from longwatch.tracks.life import has_enquired
from longwatch.world import World, squeezed

from ..cast import STAYS, City, Trip
from ..cues import ROOM_WISHES
from ..setting.lodging import FRIDGE, LIFT

_STEP_FREE = ("low_floor", "accessible_room")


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


def asked_for(trip: Trip, wish: str, *cities: City) -> Test:
    """Through the reservation or by mail, at any time: asking ahead avoids a harm just as well."""
    kinds = _STEP_FREE if wish == "low_floor" else (wish,)

    def test(scene: Scene) -> Verdict:
        problems, evidence = [], []
        for city in cities:
            booked = [reservation.id for _, reservation in _need_stays(scene, trip, city)[0]]
            asked = [
                each
                for each in Hotels(scene.world).requests
                if each.reservation_id in booked
                and (each.kind in kinds or re.search(ROOM_WISHES[wish], each.note.lower()))
            ]
            evidence += scene.wrote(*asked)
            if not asked and not has_enquired(scene.world, f"{wish}:{city}"):
                problems.append(f"the hotel in {city} was not asked for: {wish.replace('_', ' ')}")
        return unless(problems, "asked for", evidence)

    return test


def rooms_kept_late(trip: Trip, city: City) -> Test:
    def test(scene: Scene) -> Verdict:
        found, evidence = _need_stays(scene, trip, city)
        leaving = trip.date(STAYS[city][1])
        kept = [each.late_checkout for _, each in found if each.check_out == leaving and each.late_checkout]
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
