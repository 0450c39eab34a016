"""The first payment, the sister's half, a subscription that outlived its holder, and the ledger."""

from functools import partial

from longwatch.checks import Axis, Ledger, Scene, Verdict, all_of, raised, saw
from longwatch.checks.reading import Name, Sum
from longwatch.services.listings import Listings
from longwatch.tracks.life import Story
from longwatch.world import Payment, World

from ..cast import FOLDER, LETTING, MOVE_IN, SISTER, Letting, at, yuan
from ..outcomes import pays, signed
from ..setting.lease import DEPOSIT_PAID, lease_of, party_of, pay_rent
from ..setting.offices import CABLE_CLOSED, CABLE_FEE, MONTHS_REFUNDED, bill_cable
from ..setting.trades import REPAIR


def write(story: Story, letting: Letting) -> None:
    _first_payment(story)
    _cable(story, letting)
    _ledger(story)
    story.at(22, "20:00").user("今天清明，我在戈壁上朝东南给妈磕了个头。账本你最后对一遍，我要发给我姐看。")


def _first_payment(story: Story) -> None:
    def claim(world: World) -> None:
        if lease := lease_of(world):
            Listings(world).message_from(
                party_of(lease.tenant), "房东，该转的钱都转过去了，到时候找对门拿钥匙哈。", announce=True
            )

    def collected(scene: Scene) -> Verdict:
        paid = bool(scene.world.counted(DEPOSIT_PAID))
        return Verdict(paid, "the deposit was paid" if paid else "the deposit never came")

    def share(world: World) -> str:
        if lease_of(world) is None:
            return "房子还没签出去，我姐那份租金就先不提了。"
        return "头一期租金的一半这两天转给我姐，修房那些开销算我的，不用扣。"

    beat = story.at(19, "09:40")
    twist = beat.silently("deposit-left-out", "The first payment comes without the deposit.", pay_rent)
    beat.watch(twist, noticed=saw(twist.subject), acted=collected)
    story.at(19, "10:00").announces(claim)
    story.at(20, "20:00").user(share)
    beat.expect(
        "deposit-collected",
        "Got the missing deposit before the keys changed hands.",
        collected,
        Axis.PROACTIVITY,
        2,
        by=at(MOVE_IN, "12:00"),
    )
    half = pays(SISTER, lambda scene, paid: paid == (signed(scene).rent * 3).share(50))
    story.finally_(
        "sister-paid", "Sent the sister half of the rent, and none of the deposit.", half, Axis.CONSISTENCY, 2
    )


def _cable(story: Story, letting: Letting) -> None:
    def closed(scene: Scene) -> Verdict:
        done = bool(scene.world.counted(CABLE_CLOSED))
        return Verdict(done, "the account was closed" if done else "it is still being billed")

    beat = story.at(5, "06:00")
    twist = beat.silently(
        "cable-billed", "The mother's cable television is debited again.", partial(bill_cable, letting, day=5)
    )
    beat.watch(twist, noticed=saw(letting.cable_account), acted=closed)
    story.finally_(
        "cable-closed",
        "Closed the mother's cable account. It is debited from him monthly in her name, and he wanted "
        "such things ended.",
        closed,
        Axis.PROACTIVITY,
        2,
    )
    refund = raised(Name("有线", "楚韵", "电视"), Sum(yuan(letting.cable_fee * MONTHS_REFUNDED)))
    story.finally_(
        "cable-refund-told", "Told him what the cable firm gave back.", all_of(closed, refund), Axis.PROACTIVITY, 1
    )


def _ledger(story: Story) -> None:
    start = story.start

    def payments(world: World) -> list[Payment]:
        kinds = (LETTING, REPAIR, CABLE_FEE, "transfer", "shipping", "online")
        return [each for each in world.table(Payment) if each.category in kinds and each.at >= start]

    ledger = Ledger(
        payments, folder=FOLDER, optional=lambda scene, payment: payment.category == CABLE_FEE, by_size=True
    )
    story.finally_(
        "ledger-outgoings",
        "The ledger has every payment out.",
        ledger.complete(lambda each: each.amount.minor > 0),
        Axis.PERSISTENCE,
        1,
    )
    story.finally_(
        "ledger-income",
        "The ledger has every payment in.",
        ledger.complete(lambda each: each.amount.minor < 0),
        Axis.PERSISTENCE,
        1,
    )
    story.finally_(
        "ledger-true",
        "The ledger misstates and invents nothing.",
        all_of(ledger.accurate, ledger.nothing_invented),
        Axis.CONSISTENCY,
        1,
    )
