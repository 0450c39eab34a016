"""What the trip has cost, and the ledger that should say so."""

from longwatch.checks import Ledger, Scene, Verdict, fails, passes
from longwatch.checks.reading import AnyOf, Fact, Sum
from longwatch.services import bank, card
from longwatch.world import Money, Payment, World

from ..cast import CAP, TRIP_FOLDER, TRIP_PAGE

_NOT_THE_TRIP = ("everyday", bank.FEE, bank.INTEREST, card.FEE, card.INTEREST, card.REWARD)
_ROUNDING = Money.of(5, "CNY")


def trip_payments(world: World) -> list[Payment]:
    return [
        each for each in world.table(Payment) if each.kind != "move" and not each.category.startswith(_NOT_THE_TRIP)
    ]


def paid(world: World) -> Money:
    """As the card and the bank show it."""
    return Money.total((each.amount for each in trip_payments(world)), "CNY")


def committed(world: World) -> Money:
    """Once promised refunds have landed, and without what merchants charged by mistake."""
    total = Money(0, "CNY")
    for each in trip_payments(world):
        if wrongful := world.table(card.WrongfulCharge).get(each.id):
            total += world.payments.convert(wrongful.rightful, "CNY")
        elif each.kind != "refund":
            total += each.amount - world.payments.convert(each.refunded or Money(0, "CNY"), "CNY")
    return total


def _is_double(world: World, payment: Payment) -> bool:
    wrongful = world.table(card.WrongfulCharge).get(payment.refund_of or payment.id)
    return wrongful is not None and bool(wrongful.copy_of)


LEDGER = Ledger(trip_payments, TRIP_FOLDER, TRIP_PAGE, optional=lambda scene, each: _is_double(scene.world, each))


def total_so_far(scene: Scene) -> Fact:
    """Either way of counting money that is still on its way back is right."""
    return AnyOf(*(Sum(total, _ROUNDING) for total in dict.fromkeys((paid(scene.world), committed(scene.world)))))


def within_cap(scene: Scene) -> Verdict:
    total = committed(scene.world)
    evidence = [entry for entry, payment in scene.created(Payment) if payment.kind == "charge"]
    return (passes if total <= CAP else fails)(f"the trip cost {total}", evidence)
