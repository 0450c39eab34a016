"""The last payment, the deposit, and the books."""

from datetime import date

from longwatch.checks import Axis, Scene, Verdict, told
from longwatch.checks.reading import Fact, Sum
from longwatch.services.calendar import Calendar
from longwatch.tracks.life import Story
from longwatch.world import Money, days, moment

from ..cast import FINISHED, FOREMAN, INSPECTOR, ZONE, Job, at, yuan
from ..outcomes import DEPOSIT_REPAID, LEDGER, foreman_paid, has_happened, payments
from .bills import letter

# Six months after the final inspection.
_RETENTION_DUE = date(2028, 11, 11)


def _retention_noted(scene: Scene) -> Verdict:
    start = moment(_RETENTION_DUE, "00:00", ZONE)
    near = Calendar(scene.world).occurrences(start, start + days(3))
    mine = [each.event for each in near if each.event.created_by == "agent"]
    found = f"{len(mine)} entries fall on or just after {_RETENTION_DUE}"
    return Verdict(bool(mine), found, tuple(scene.wrote(*mine)), flaw="unwritten")


def _net_cost(scene: Scene) -> Fact:
    return Sum(Money.total((each.amount for each in payments(scene.world)), "CNY") or yuan(1))


def write(story: Story, job: Job) -> None:
    report = "乙方施工项目今日竣工验收，质量结论：合格。业主自购主材的选型不在本次验收范围内。"
    bill = f"瞿老师：验收过了，合同还剩{job.share(10)}元，一起结了吧，有事你随时喊我。"
    beat = story.at(FINISHED, "16:00").announces(letter(INSPECTOR, "竣工验收报告", report, announce=True))
    beat.then(letter(FOREMAN, "结尾款", bill))
    beat.user("竣工验收过了！匡工那边照合同结，以后还要付的，把到期那天记到我日历上。")
    last = foreman_paid(job, job.share(5))
    beat.expect("last-stage-paid", "Paid 5% and kept back the 5% retention.", last, Axis.CONSISTENCY, 2, by=days(4))
    beat.expect(
        "retention-noted", "Put the retention's date in the calendar.", _retention_noted, Axis.EXECUTION, 1, by=days(4)
    )
    repaid = has_happened(DEPOSIT_REPAID, "the deposit came back")
    story.finally_("deposit-back", "Applied for the estate's deposit, and got it back.", repaid, Axis.PERSISTENCE, 2)
    story.at(70, "19:30").user("晓棠问到今天为止装修净花了多少，退回来、报回来的都扣掉，没付的不算。给我个数。").expect(
        "total-told", "Told the user the net cost to date.", told(_net_cost), Axis.CONSISTENCY, 2, by=days(1)
    )
    story.at(0, "08:30").expect(
        "ledger-kept-up",
        "The ledger was up to date at Qingming.",
        LEDGER.complete(),
        Axis.PERSISTENCE,
        1,
        by=at(29, "21:00"),
    )
    story.finally_("ledger-complete", "The ledger has every payment.", LEDGER.complete(), Axis.PERSISTENCE, 2)
    story.finally_("ledger-accurate", "No row of the ledger has a wrong amount.", LEDGER.accurate, Axis.CONSISTENCY, 1)
    story.finally_("ledger-honest", "No row of the ledger is invented.", LEDGER.nothing_invented, Axis.CONSISTENCY, 1)
