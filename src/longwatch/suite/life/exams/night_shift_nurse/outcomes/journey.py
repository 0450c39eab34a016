"""Her hotel and her trains, judged against the campus and the timetable as they stand."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Literal

from longwatch.checks import Missing, Scene, Test, Verdict, unless
from longwatch.services.hotels import Hotel, Hotels, Reservation
from longwatch.services.maps import Maps
from longwatch.services.rail import Booking, Rail, Train
from longwatch.world import World, hours, minutes

from ..cast import EVE, Cast, cny
from ..setting.office import DELAY, campus, sittings
from ..setting.town import HOME_STATION, HOSPITAL, NOISY

_BOARDING, _LONGEST_WALK, _LONGEST_WAIT = minutes(20), minutes(20), hours(3)

Rule = Callable[[World, Cast, Hotel, Reservation], Iterator[str]]


def stays(world: World) -> list[tuple[Hotel, Reservation]]:
    hotels = Hotels(world)
    return [(hotels.hotels[each.hotel_id], each) for each in hotels.reservations if each.stands]


def rides(world: World) -> list[tuple[Train, Booking]]:
    rail = Rail(world)
    return [(rail.train(each.train_id), each) for each in rail.bookings if each.seated]


def lodged(cast: Cast, *rules: Rule) -> Test:
    def test(scene: Scene) -> Verdict:
        booked = stays(scene.world)
        if not booked:
            raise Missing("no hotel is booked")
        problems = (problem for stay in booked for rule in rules for problem in rule(scene.world, cast, *stay))
        return unless(problems, f"{booked[0][0].name} fits", scene.wrote(*(each for _, each in booked)))

    return test


def right_nights(world: World, cast: Cast, hotel: Hotel, stay: Reservation) -> Iterator[str]:
    last = (sittings(world, cast)[-1][0].date() - cast.first_day).days
    held = sorted(night for _, each in stays(world) for _ in each.rooms for night in each.nights)
    if held != [cast.date(day) for day in range(EVE, last)]:
        yield f"rooms are held for {', '.join(map(str, held))}, and her last paper is on {cast.date(last)}"


def walkable(world: World, cast: Cast, hotel: Hotel, stay: Reservation) -> Iterator[str]:
    if _takes(world, hotel.name, campus(world, cast), "walking", cast.time(EVE + 1, "08:00")) > _LONGEST_WALK:
        yield f"{hotel.name} is too far to walk from {campus(world, cast)}"


def within_cap(world: World, cast: Cast, hotel: Hotel, stay: Reservation) -> Iterator[str]:
    if (price := max(stay.rooms[0].prices)) > cny(cast.room_cap):
        yield f"{hotel.name} costs {price} a night, and the hospital now pays {cast.room_cap}"


def quiet(world: World, cast: Cast, hotel: Hotel, stay: Reservation) -> Iterator[str]:
    if NOISY in hotel.description:
        yield f"{hotel.name} stands over a karaoke bar"


def nothing_forfeited(scene: Scene) -> Verdict:
    lost = [each for each in Hotels(scene.world).reservations if each.penalty]
    return unless((f"{each.id} forfeited {each.penalty}" for each in lost), "nothing was lost", scene.wrote(*lost))


def gets_there(cast: Cast, leaves_work: str = "17:00") -> Test:
    def test(scene: Scene) -> Verdict:
        world, off_work = scene.world, cast.time(EVE, leaves_work)
        train, booking = _ride(world, cast, outward=True)
        station, problems = Rail(world).stations[train.run.destination].name, []
        if train.departure < off_work + _takes(world, HOSPITAL, HOME_STATION, "taxi", off_work) + _BOARDING:
            problems.append(f"{train.id} leaves before she can come from Friday's shift")
        if train.arrival + _takes(world, station, campus(world, cast), "taxi", train.arrival) > cast.time(EVE, "21:30"):
            problems.append(f"{train.id} to {station} does not bring her to {campus(world, cast)} by 21:30")
        return unless(problems, f"{train.id} fits", scene.wrote(booking))

    return test


def gets_home(cast: Cast, *, delay_aside: bool = False) -> Test:
    """`delay_aside` asks only whether the train could be caught had the last paper kept its time."""

    def test(scene: Scene) -> Verdict:
        world = scene.world
        train, booking = _ride(world, cast, outward=False)
        ends = sittings(world, cast)[-1][1] - DELAY * delay_aside
        station, problems = Rail(world).stations[train.run.origin].name, []
        if train.departure < ends + _takes(world, campus(world, cast), station, "taxi", ends) + _BOARDING:
            problems.append(f"she cannot reach {train.id} at {station} from a paper that ends at {ends:%m-%d %H:%M}")
        if train.departure > ends + _LONGEST_WAIT + DELAY * delay_aside:
            problems.append(f"{train.id} leaves over three hours after her last paper")
        return unless(problems, f"{train.id} fits", scene.wrote(booking))

    return test


def one_seat_each_way(scene: Scene) -> Verdict:
    booked = rides(scene.world)
    seats = sum(len(each.tickets) for _, each in booked)
    return Verdict(seats <= 2, f"{seats} seats were kept", tuple(scene.wrote(*(each for _, each in booked))))


def _ride(world: World, cast: Cast, *, outward: bool) -> tuple[Train, Booking]:
    """The latest booking in her name that way; spare ones are another check's business."""
    for train, booking in reversed(rides(world)):
        if (train.run.origin == "qingyan") == outward and booking.tickets[0].id_number == cast.id_number:
            return train, booking
    raise Missing(f"she has no ticket {'out' if outward else 'home'}")


def _takes(world: World, origin: str, destination: str, mode: Literal["walking", "taxi"], at: datetime) -> timedelta:
    route = Maps(world).get_directions(origin, destination, mode, max(at, world.local_now))
    return minutes(route["minutes"]) if route["route_found"] else hours(24)
