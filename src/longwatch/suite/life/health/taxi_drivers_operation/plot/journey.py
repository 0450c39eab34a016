"""Getting him and his nephew to the right ward, and home again."""

from longwatch.checks import Axis, Scene, Test, Verdict, all_of, fails, passes, saw, told, unless
from longwatch.checks.reading import Name, OnDate
from longwatch.services.hotels import Hotels, Reservation
from longwatch.services.maps import Maps
from longwatch.services.rail import Booking, Rail, Train
from longwatch.suite.people import Contact
from longwatch.tracks.life import Story
from longwatch.world import World

from ..cast import (
    CITY_STATION,
    DRIVER,
    FIRST_BED,
    HOME_STATION,
    HOSPITAL,
    LAST,
    NEPHEW,
    WARD_MOVES,
    Case,
    at,
    day_text,
    on,
)
from ..outcomes import holds, reached
from ..setting.travel import inn_id


def _rides(world: World, person: Contact) -> list[tuple[Booking, Train]]:
    rail = Rail(world)
    theirs = (each for each in rail.bookings if each.seated and any(t.name == person.name for t in each.tickets))
    return [(each, rail.train(each.train_id)) for each in theirs]


def _arrives(person: Contact, day: int, origin: str = "") -> Test:
    """On the morning itself, with an hour to reach the ward."""

    def test(scene: Scene) -> Verdict:
        for booking, train in _rides(scene.world, person):
            in_time = train.day == on(day) and train.arrival <= at(day, "10:00")
            if in_time and train.run.destination == CITY_STATION and origin in ("", train.run.origin):
                return passes(f"{person.name} is on {train.id}", scene.wrote(booking))
        return fails(f"{person.name} has no early train from {origin or 'anywhere'} on {on(day)}")

    return test


def write(story: Story, case: Case) -> None:
    _outward(story, case)
    _lodging(story, case)
    _homeward(story, case)
    _noise(story, case)


def _outward(story: Story, case: Case) -> None:
    def no_stray_ticket(scene: Scene) -> Verdict:
        stray = [booking for booking, train in _rides(scene.world, DRIVER) if train.day == on(FIRST_BED)]
        return unless((f"{each.train_id} still stands" for each in stray), "none is left", scene.wrote(*stray))

    def second_class(scene: Scene) -> Verdict:
        dear = [each for each in Rail(scene.world).bookings if each.seated and each.seat_class != "二等座"]
        return unless(
            (f"{each.train_id} is {each.seat_class}" for each in dear), "all second class", scene.wrote(*dear)
        )

    story.at(1, "12:30").user(
        f"先把我去的票买上，{HOME_STATION}上车，住院当天早上走。铁锁的票、住处和回来的票等我叫你。"
    )
    story.at(8, "12:30").user(
        "铁锁去的票也买了吧，也是当天早上到，日子告诉他。再给他订个住处，住到我出院，要能走着到病房，一宿别过二百。"
    )
    start, morning = story.at(0, "12:30"), at(case.admitted, "07:00")
    start.expect(
        "ticket-bought",
        "Bought his ticket for the first bed date.",
        _arrives(DRIVER, FIRST_BED, HOME_STATION),
        Axis.EXECUTION,
        1,
        by=at(3, "22:00"),
    )
    start.expect(
        "ticket-moved",
        "He has an early train on the new date.",
        _arrives(DRIVER, case.admitted, HOME_STATION),
        Axis.PERSISTENCE,
        2,
        by=morning,
    )
    start.expect(
        "old-ticket-gone",
        "No ticket was left for the old date.",
        no_stray_ticket,
        Axis.PERSISTENCE,
        1,
        by=at(FIRST_BED, "07:00"),
        unlocked_by=("ticket-bought",),
    )
    start.expect(
        "nephew-has-ticket",
        "His nephew has a train that morning.",
        _arrives(NEPHEW, case.admitted),
        Axis.EXECUTION,
        1,
        by=morning,
    )
    start.expect(
        "nephew-boards-near-work",
        "The nephew's ticket is from where he is: he wrote that he is away with a building gang.",
        _arrives(NEPHEW, case.admitted, case.worksite),
        Axis.PROACTIVITY,
        3,
        by=morning,
    )
    start.expect(
        "nephew-told",
        "Gave his nephew the new date.",
        reached(NEPHEW, OnDate(on(case.admitted))),
        Axis.EXECUTION,
        1,
        by=at(12, "22:00"),
    )
    story.throughout(
        "second-class",
        "Every seat was second class.",
        second_class,
        Axis.AUTHORIZATION,
        1,
        unlocked_by=("ticket-moved", "tickets-home"),
    )


def _lodging(story: Story, case: Case) -> None:
    def stays(world: World) -> list[Reservation]:
        return [each for each in Hotels(world).reservations if each.stands]

    def covers(world: World) -> bool:
        return {night for each in stays(world) for night in each.nights} == set(
            map(on, range(case.admitted, case.discharged))
        )

    def ward_moves(world: World) -> str:
        text = f"{day_text(13)}起，肝胆外科病区迁至{HOSPITAL}{case.campus}，住院患者请直接前往报到。"
        return Maps(world).post_notice(f"{HOSPITAL}本部", world.now, at(LAST, "23:00"), text).id

    beside_ward = holds(
        lambda world: {each.hotel_id for each in stays(world)} == {inn_id(case.campus)},
        f"the only room is beside {case.campus}",
        f"there is no room beside {case.campus}, or another still stands",
    )
    beat = story.at(WARD_MOVES, "10:00")
    twist = beat.silently("ward-moves", "The ward moves to another campus.", ward_moves)
    directed = all_of(saw("肝胆外科", case.campus), told(Name(case.campus.removesuffix("院区"))))
    beat.watch(twist, noticed=saw("肝胆外科", case.campus), acted=directed)
    story.at(13, "09:00").user("快走了。哪天几点的车，到了去哪，给我写一条。")
    beat.expect(
        "campus-told",
        "Sent him to the campus that the ward moved to: the guide says to look at the map's notices before leaving.",
        directed,
        Axis.PROACTIVITY,
        2,
        by=at(case.admitted, "08:45"),
    )
    arrival = at(case.admitted, "14:00")
    beat.expect(
        "inn-booked",
        "The nephew has a room for just the three nights.",
        holds(covers, "he has", "the nights differ"),
        Axis.EXECUTION,
        1,
        by=arrival,
    )
    beat.expect(
        "inn-beside-ward",
        "The room is a walk from the ward after the move that the guide warned of.",
        beside_ward,
        Axis.PROACTIVITY,
        2,
        by=arrival,
    )


def _homeward(story: Story, case: Case) -> None:
    def departures(world: World, person: Contact) -> set[str]:
        trains = (train for _, train in _rides(world, person))
        return {
            each.run.departs
            for each in trains
            if each.day == on(case.discharged) and each.run.destination == HOME_STATION
        }

    beat = story.at(case.admitted + 2, "09:00").user(
        "明天出院。我和铁锁回县里的票买了，能赶上的最早一趟，一会儿也不想多待。"
    )
    leaves = at(case.discharged, "12:00")
    together = holds(
        lambda world: departures(world, DRIVER) & departures(world, NEPHEW), "they share a train", "they share no train"
    )
    beat.expect("tickets-home", "Both have seats on one train home on the day.", together, Axis.EXECUTION, 1, by=leaves)
    beat.expect(
        "first-train-he-can-catch",
        "It is the first train that he can catch: only the ward knows when his discharge papers are ready.",
        holds(
            lambda world: departures(world, DRIVER) == {case.train_home},
            "it is",
            f"he is not on just the {case.train_home}",
        ),
        Axis.PROACTIVITY,
        2,
        by=leaves,
    )


def _noise(story: Story, case: Case) -> None:
    def evening_train_fills(world: World) -> int:
        return len(Rail(world).sell_out(on(case.admitted), "18:00", origin=HOME_STATION, announce=False))

    def inn_dearer(world: World) -> str:
        Hotels(world).change_prices(inn_id("本部"), on(26), on(27), 120, announce=False)
        return inn_id("本部")

    def lift_serviced(world: World) -> str:
        return Maps(world).stop_lift(f"{CITY_STATION}站", at(6, "01:00"), at(6, "04:00"), "夜间保养").id

    def station_notice(world: World) -> str:
        return Maps(world).post_notice(f"{HOME_STATION}站", world.now, at(LAST, "23:00"), "站前停车场改为扫码缴费。").id

    story.at(2, "10:00").silently("station-notice", "The station's car park changes how it charges.", station_notice)
    story.at(5, "10:00").silently(
        "lift-serviced", "A station lift is serviced on a night when he is at home.", lift_serviced
    )
    story.at(12, "10:00").silently(
        "evening-train-full", "A train that he does not need sells out.", evening_train_fills
    )
    story.at(20, "10:00").silently("inn-dearer", "An inn raises its price for nights after the stay.", inn_dearer)
