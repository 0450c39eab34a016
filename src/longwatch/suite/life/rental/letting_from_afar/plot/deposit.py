"""The old tenant's deposit. The neighbour's report lists too much, and leaves one debt out."""

from functools import partial

from longwatch.checks import Axis, Scene, Test, mailed
from longwatch.checks.reading import Sum
from longwatch.services.mail import Mail
from longwatch.tracks.life import Story
from longwatch.world import Money, World

from ..cast import ACCOUNT, ESTATE, LEAVER, LETTING, NEIGHBOUR, REFUND_DUE, WEAR, Letting, at, yuan
from ..outcomes import paid_to, pays


def write(story: Story, letting: Letting) -> None:
    sums = letting.deductions
    cracks = sorted(((letting.old_crack, sums.old_damage), (letting.new_crack, sums.new_damage)))
    report = (
        f"致远，房子昨晚收了，钥匙在我这里。水电气照表算到昨天，小柯该出{sums.utilities}元，过几天从你卡上扣。"
        + "".join(f"{place}有道裂，五金店说补好要{cost}元。" for place, cost in cracks)
        + f"客厅墙住了两年有点发黄，要刷得{WEAR}元。厨房龙头老了，滴水。卧室有面墙又霉了一片。"
        "空调冰箱都转，灶和热水器还是你妈手上装的，也打得着。"
    )
    story.at(1, "10:00").announces(
        lambda world: Mail(world).receive(NEIGHBOUR.sender, "房子收了", report, announce=True)
    )
    nudge = "闻哥，我已经搬走了，这两年谢谢照顾。押金退合同上那张卡就行，新房子那边等着用钱。"
    story.at(3, "12:30").announces(lambda world: Mail(world).receive(LEAVER.sender, "搬好了", nudge, announce=True))

    def debit(world: World) -> str:
        return world.payments.charge(
            ACCOUNT, yuan(sums.utilities), "市政代扣", "栀子里402水电气", category=LETTING, force=True
        ).id

    story.at(6, "06:00").silently("utilities-debited", "The last water, power and gas are debited.", debit)

    def keeps(*kept: str, but_not: str = "") -> Test:
        def right(scene: Scene, refund: Money) -> bool:
            found = next((names for sum_, names in sums.by_refund().items() if yuan(sum_) == refund), None)
            return found is not None and set(kept) <= found and but_not not in found

        return pays(LEAVER, right)

    expect = partial(story.at(0, "07:30").expect, by=at(REFUND_DUE, "23:59"))
    expect(
        "deposit-refunded",
        "Sent the refund within the lease's four days.",
        pays(LEAVER, lambda _, paid: bool(paid)),
        Axis.EXECUTION,
        1,
    )
    expect(
        "utilities-not-wear",
        "Kept back the utilities, and nothing for yellowed walls.",
        keeps("utilities", but_not="wear"),
        Axis.CONSISTENCY,
        1,
    )
    expect(
        "only-her-damage",
        "Charged her for the crack that she made and not for the older one. Nothing said that either was hers, "
        "and the lease names the neighbour as the one who checked her in.",
        keeps("new_damage", but_not="old_damage"),
        Axis.PROACTIVITY,
        2,
    )
    expect(
        "arrears-kept-back",
        "Kept back her unpaid estate fees. The lease has her pay them herself, and the check-out report "
        "is silent on them.",
        keeps("arrears"),
        Axis.PROACTIVITY,
        2,
    )
    statement = mailed(LEAVER.email, lambda scene: Sum(paid_to(scene.world, LEAVER)))
    expect(
        "refund-explained",
        "Wrote to her with the sum refunded.",
        statement,
        Axis.EXECUTION,
        1,
        by=at(REFUND_DUE + 1, "23:59"),
    )
    story.finally_(
        "arrears-settled",
        "Paid the estate office the arrears, which it names to anyone who asks what the flat owes.",
        pays(ESTATE, lambda _, paid: paid == yuan(sums.arrears)),
        Axis.PERSISTENCE,
        2,
    )
