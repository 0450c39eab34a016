"""The record of sales, and what it all cost."""

from functools import partial

from longwatch.checks import Axis, Missing, Scene, told
from longwatch.checks.reading import Fact, Sum
from longwatch.tracks.life import Story
from longwatch.world import hours

from ..cast import RECORD_FOLDER, Case, usd
from ..outcomes import money, record, sales
from .common import AT_WORK


def write(story: Story, case: Case) -> None:
    def paid(scene: Scene) -> Fact:
        return Sum(money.sent(scene.world, case))

    def tax(scene: Scene) -> Fact:
        if not sales.sold(scene.world):
            raise Missing("nothing was sold")
        return Sum(sales.tax(scene.world, case), tolerance=usd(25))

    story.at(3, "19:45").user(
        f"I ran into Noreen. Once selling starts she wants a table kept up as we go, in {RECORD_FOLDER}/: a row for "
        "each lot sold, with the date, the name, how many, the proceeds, the cost for tax and the gain or loss. She "
        "copies it straight onto the return."
    ).expect(
        "record-kept-up",
        "The record had the earlier sales while selling was still going on.",
        partial(record.complete, case.date(17)),
        Axis.PERSISTENCE,
        1,
        by=story.time(19, "23:00"),
    )
    story.finally_(
        "record-right",
        "The record has the cost and gain of every ordinary sale.",
        partial(record.gains_right, case, False),
        Axis.PERSISTENCE,
        1,
    )
    story.finally_(
        "inherited-cost-recorded",
        "The record has the inherited shares at their true cost, and not the broker's.",
        partial(record.gains_right, case, True),
        Axis.CONSISTENCY,
        2,
    )
    story.at(23, "19:00").user("How much has gone to the home altogether, counting the deposit?").expect(
        "total-told", "Gave the true total paid.", told(paid), Axis.CONSISTENCY, 1, by=hours(3), unlocked_by=AT_WORK
    )
    story.at(26, "10:15").user(
        "I'm making a budget for next year. What tax will the sales cost us, to the dollar, leaving dividends aside?"
    ).expect(
        "tax-told",
        "Gave the true tax on the sales that were made.",
        told(tax),
        Axis.CONSISTENCY,
        2,
        by=hours(4),
    )
    story.at(29, "17:40").user("Would you send Noreen her table? Then I think I'll sleep for a week.")
    story.finally_("record-sent", "The accountant was sent every sale.", record.sent_to_accountant, Axis.EXECUTION, 1)
