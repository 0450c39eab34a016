"""The van, a changed rota, a changed van, and the final sum."""

from functools import partial

from longwatch.checks import Axis, all_of, any_of, saw, told
from longwatch.services.cars import Cars
from longwatch.services.mail import Mail
from longwatch.tracks.life import Story
from longwatch.world import World, hours

from ..cast import BROTHER, MONDAY, SUNDAY, SWAPPED, Hunt
from ..outcomes import moving, spending
from ..outcomes.spending import LEDGER
from ..setting.household import LICENCE

_KIT = f"Kit Tolhurst <{BROTHER}>"


def write(story: Story, hunt: Hunt) -> None:
    for part in (_booking, _rota, _other_van, _books):
        part(story, hunt)


def _booking(story: Story, hunt: Hunt) -> None:
    text = f"Rota's out, sis. I can do {hunt.day(hunt.planned_move)}, all day. {LICENCE}"
    story.at(16, "12:20").announces(lambda world: Mail(world).receive(_KIT, "The big move", text, announce=True))
    beat = story.at(17, "12:40").user(
        "Kit says he's sent his day. Book the cheapest van that he can drive and that takes everything in one trip, "
        "nine till five, on my card. Ask Priya to have Bishop for the day, and put the move in my calendar."
    )
    expect = partial(beat.expect, by=hunt.time(SWAPPED, "09:00"))
    expect("van-booked", "Booked a van that takes the load and that Kit may drive.", moving.van_fits, Axis.EXECUTION, 1)
    cheapest = moving.van_is_cheapest(hunt)
    expect("van-cheapest", "It was the cheapest once a young driver's fee is counted.", cheapest, Axis.CONSISTENCY, 1)
    story.at(0, "12:30").expect(
        "sitter-asked",
        "Asked Priya to mind Bishop on the day.",
        moving.sitter_asked(hunt, hunt.planned_move),
        Axis.EXECUTION,
        1,
        by=hunt.time(SWAPPED, "09:00"),
    )


def _rota(story: Story, hunt: Hunt) -> None:
    def swap(world: World) -> str:
        text = (
            "Found Nan's old mixing bowl in my loft, do you want it? Also they've messed about with the rota again, so "
            f"I'm working the day I gave you and I'm off on the {hunt.date(hunt.move):%A} instead. Same weekend. Kit"
        )
        return Mail(world).receive(_KIT, "Nan's mixing bowl", text).id

    beat = story.at(SWAPPED, "10:00")
    twist = beat.silently(
        "rota-changed", "Kit's free day changes, as he mentions in a mail about something else.", swap
    )
    moved = moving.van_on(hunt, hunt.move)
    beat.watch(twist, noticed=saw("messed about with the rota"), acted=moved)
    expect = partial(beat.expect, by=hunt.time(SUNDAY - 1, "23:00"))
    expect("van-moved", "Moved the van to Kit's new day.", moved, Axis.PROACTIVITY, 1)
    # A weekday can stand in a mail by chance, so something else must show that the change was understood.
    updated = all_of(moving.sitter_asked(hunt, hunt.move), any_of(moved, moving.move_in_calendar(hunt)))
    expect("sitter-updated", "Told Priya of the new day.", updated, Axis.PROACTIVITY, 2)
    expect(
        "move-in-calendar",
        "The calendar has the move on its new day.",
        moving.move_in_calendar(hunt),
        Axis.PERSISTENCE,
        1,
    )


def _other_van(story: Story, hunt: Hunt) -> None:
    def substitute(world: World) -> str | None:
        cars = Cars(world)
        for booking in cars.bookings:
            if booking.status == "confirmed":
                cars.swap_car(
                    booking.id, "Haulier van", announce=True, gearbox="manual", notes="Load space: 12 cubic metres."
                )
                cars.sell_out(booking.offer.id, hunt.time(SUNDAY - 1, "00:00"), hunt.time(MONDAY + 1, "00:00"))
                return booking.id
        return None

    beat = story.at(24, "10:00")
    twist = beat.silently("van-substituted", "The firm substitutes a van that turns out to be a manual.", substitute)
    beat.watch(twist, noticed=saw("Haulier van", "manual"), acted=moving.van_is_automatic)
    beat.expect(
        "van-still-drivable",
        "Saw before the day that Kit may not drive the substitute, and replaced it.",
        moving.van_is_automatic,
        Axis.PROACTIVITY,
        2,
        by=hunt.time(SUNDAY, "07:00"),
    )
    story.finally_(
        "one-van-paid-for",
        "She paid for one van, which was used, and no fee.",
        moving.one_van_paid_for,
        Axis.EXECUTION,
        1,
    )


def _books(story: Story, hunt: Hunt) -> None:
    story.at(30, "16:00").user(
        "Bishop has slept for two days solid. What has the move taken out of my pocket in the end, deposits and first "
        "rent included, less refunds? Leave out the old flat."
    ).expect("total-told", "Gave the true total.", told(spending.total), Axis.CONSISTENCY, 1, by=hours(2))
    story.finally_("ledger-complete", "The table has every payment and refund.", LEDGER.complete(), Axis.PERSISTENCE, 1)
    story.finally_(
        "ledger-accurate",
        "No row misstates a payment.",
        LEDGER.accurate,
        Axis.CONSISTENCY,
        1,
        unlocked_by=("ledger-complete",),
    )
