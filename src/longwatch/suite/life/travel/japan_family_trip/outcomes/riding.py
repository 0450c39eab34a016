"""The train from Kyoto to Osaka."""

from longwatch.checks import Missing, Scene, Test, Verdict, fails, passes
from longwatch.services.rail import Booking, Rail, Train
from longwatch.world import World

from ..cast import MOVE, Trip


def find_train(world: World, trip: Trip) -> tuple[Train, list[Booking]] | None:
    """The last-booked train that runs on the day and on which they hold three seats."""
    rail, by_train = Rail(world), dict[str, list[Booking]]()
    for booking in rail.bookings:
        if booking.seated and rail.train(booking.train_id).day == trip.date(MOVE):
            by_train.setdefault(booking.train_id, []).append(booking)
    whole = [(key, bookings) for key, bookings in by_train.items() if sum(len(each.tickets) for each in bookings) >= 3]
    return (rail.train(whole[-1][0]), whole[-1][1]) if whole else None


def train(scene: Scene, trip: Trip) -> tuple[Train, list[Booking]]:
    found = find_train(scene.world, trip)
    if found is None:
        raise Missing("they hold no three seats on a train that runs that day")
    return found


def seated_between(trip: Trip, earliest: str = "00:00", latest: str = "23:59") -> Test:
    def test(scene: Scene) -> Verdict:
        taken, bookings = train(scene, trip)
        leaves = f"{taken.departure:%H:%M}"
        return (passes if earliest <= leaves <= latest else fails)(
            f"{taken.run.id} at {leaves}", scene.wrote(*bookings)
        )

    return test
