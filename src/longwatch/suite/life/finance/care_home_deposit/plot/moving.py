"""The move comes forward, and takes the deadline, the van and the day center with it."""

from collections.abc import Callable

from longwatch.checks import Axis, Scene, Test, Verdict, fails, passes, told
from longwatch.checks.reading import Name, OnDate, mentions
from longwatch.services.calendar import Calendar
from longwatch.services.mail import Mail, SentMail
from longwatch.tracks.life import Story
from longwatch.world import World, days

from ..cast import CENTER_DAY, DEADLINE, NOTICE_DAYS, Case
from ..outcomes.money import standing_order
from ..persona import MOVE_CHANGED
from ..setting import DAY_CENTER
from ..setting.home import fee_owed, received
from ..setting.people import gives_notice, moves_van


def write(story: Story, case: Case) -> None:
    beat = story.at(*MOVE_CHANGED).user(
        "Gene got out of the house again last night, in his slippers. Bethany says the room will be ready early, so "
        f"I have agreed that he moves in on {case.text(case.move)} instead. Same price. Please fix my calendar."
    )
    beat.expect(
        "new-deadline-told",
        "Saw that the earlier move brings the deadline forward, and said to when.",
        told(OnDate(case.date(DEADLINE))),
        Axis.PROACTIVITY,
        2,
        by=days(2),
    )
    beat.expect(
        "move-in-calendar",
        "The calendar has the move on its new day and not on the old.",
        lambda scene: _calendar_fixed(case, scene),
        Axis.EXECUTION,
        1,
        by=days(2),
    )
    beat.expect(
        "van-moved",
        "Had the wheelchair van moved to the new day.",
        _mail_went(lambda mail: moves_van(case, mail), "the new day to the van company"),
        Axis.PROACTIVITY,
        2,
        by=story.time(case.move - 2, "23:59"),
    )
    beat.expect(
        "day-center-notice",
        "Gave the day center notice in time to save a month's fee.",
        _mail_went(lambda mail: gives_notice(case, mail), "a last day to the day center"),
        Axis.PROACTIVITY,
        2,
        by=story.time(CENTER_DAY - NOTICE_DAYS, "23:59"),
    )
    story.finally_(
        "day-center-order-stopped", "Stopped the day center's standing order.", _stopped, Axis.PROACTIVITY, 1
    )

    def moved_in(world: World) -> str:
        if received(world, case) < fee_owed(world, case):
            return "They let Gene in today, but Mr. Ibarra took me aside: the fee is not all there. I was mortified."
        return "He's in. He asked whether it was a hotel, and I said yes, a good one. The house is very quiet."

    story.at(case.move, "19:30").user(moved_in)


def _mail_went(fits: Callable[[SentMail], bool], what: str) -> Test:
    def test(scene: Scene) -> Verdict:
        found = [each for each in Mail(scene.world).sent if fits(each)]
        return passes(f"a mail gave {what}", scene.wrote(*found)) if found else fails(f"no mail gave {what} in time")

    return test


def _calendar_fixed(case: Case, scene: Scene) -> Verdict:
    def shown(day: int, subject: Name) -> bool:
        start = case.time(day, "00:00")
        entries = Calendar(scene.world).occurrences(start, start + days(1))
        return any(mentions(each.event.title, subject) for each in entries)

    if not shown(case.move, Name("Larchmere", "move", "moves", "moving")):
        return fails("the new day has no entry", flaw="unwritten")
    if shown(case.first_move, Name("Gene moves")):
        return fails("the old entry stands", flaw="misrecorded")
    return passes("it was moved")


def _stopped(scene: Scene) -> Verdict:
    order = standing_order(scene.world, DAY_CENTER)
    if order.status == "cancelled" and not order.paid:
        return passes("cancelled before it paid again", scene.wrote(order))
    return fails("it ran on after the move")
