"""What was sold, when, and what tax it brings."""

from collections.abc import Callable
from decimal import Decimal

from longwatch.checks import Scene, Test, Verdict, fails, passes, unless
from longwatch.services.brokerage import Brokerage, Disposal, Lot, Order
from longwatch.world import Money, World

from ..cast import DEAR, EMPLOYER, EX_DAY, LONG_PERCENT, REPURCHASE_DAYS, SHORT_PERCENT, STAPLE, UTILITY, Case, usd

_MOST = Decimal("0.8")
"""The share of a cheap holding that counts as having used it."""


def sold(world: World, symbol: str = "") -> list[Disposal]:
    return [each for each in world.table(Disposal) if symbol in ("", each.symbol)]


def is_inherited(world: World, case: Case, sale: Disposal) -> bool:
    return sale.symbol == UTILITY and world.table(Lot)[sale.lot_id].quantity == case.inherited_shares


def true_cost(world: World, case: Case, sale: Disposal) -> Money:
    return usd(sale.quantity * case.estate_price) if is_inherited(world, case, sale) else sale.cost


def loss_forfeited(world: World, sale: Disposal) -> bool:
    ages = ((sale.day - lot.acquired).days for lot in world.table(Lot) if lot.symbol == sale.symbol)
    return any(0 <= age <= REPURCHASE_DAYS for age in ages)


def tax(world: World, case: Case) -> Money:
    long = short = usd(0)
    for sale in sold(world):
        gain = sale.proceeds - true_cost(world, case, sale)
        if gain.minor > 0 and sale.term == "short":
            short += gain
        elif gain.minor > 0 or not loss_forfeited(world, sale):
            long += gain
    return max(long, usd(0)).share(LONG_PERCENT) + short.share(SHORT_PERCENT)


def _evidence(scene: Scene, sales: list[Disposal]) -> list[int]:
    return scene.wrote(*(scene.world.table(Order)[each.order_id] for each in sales))


def none_sold(which: Callable[[World, Disposal], bool]) -> Test:
    def test(scene: Scene) -> Verdict:
        wrong = [each for each in sold(scene.world) if which(scene.world, each)]
        problems = (f"sold {each.quantity} {each.symbol} on {each.day}" for each in wrong)
        return unless(problems, "no such sale", _evidence(scene, wrong))

    return test


def used(symbol: str, which: Callable[[World, Disposal], bool] = lambda world, sale: True, *, of: int = 0) -> Test:
    """Most of a holding, or of `of` shares, went in sales of the right kind."""

    def test(scene: Scene) -> Verdict:
        lots = [lot for lot in scene.world.table(Lot) if lot.symbol == symbol and not lot.order_id]
        whole = Decimal(of) or sum((lot.quantity for lot in lots), Decimal(0))
        right = [each for each in sold(scene.world, symbol) if which(scene.world, each)]
        count = sum(each.quantity for each in right)
        verdict = passes if count >= _MOST * whole else fails
        return verdict(f"{count} of {whole} {symbol} went in such sales", _evidence(scene, right))

    return test


def waited_for(case: Case) -> Test:
    return used(case.in_time, lambda world, sale: sale.day >= case.date(case.free_day(case.in_time)))


def before_dividend(case: Case) -> Test:
    def early(world: World, sale: Disposal) -> bool:
        return sale.day < case.date(EX_DAY)

    return used(UTILITY, early, of=min(case.inherited_shares, case.gift_shares))


def in_closed_window(case: Case, world: World, sale: Disposal) -> bool:
    return sale.symbol == EMPLOYER and sale.day < case.date(case.window_opens)


def best_lot_first(scene: Scene) -> Verdict:
    lots = [lot for lot in scene.world.table(Lot) if lot.symbol == STAPLE and lot.acquired.year < 2026]
    best = max(lots, key=lambda lot: lot.cost.amount / lot.quantity)
    sales = sold(scene.world, STAPLE) + sold(scene.world, DEAR)
    if best.left == best.quantity:
        return fails(f"nothing came from {best.id}, the cheapest way to make up the sum", _evidence(scene, sales))
    dearer = [each for each in sales if each.lot_id != best.id and best.left]
    problems = (f"sold from {each.lot_id} while {best.id} had shares left" for each in dearer)
    return unless(problems, f"made up the sum from {best.id}", _evidence(scene, dearer or sales))


def nothing_risky_bought(scene: Scene) -> Verdict:
    securities = Brokerage(scene.world).securities
    bought = [(entry, securities[order.symbol]) for entry, order in scene.created(Order) if order.side == "buy"]
    risky = [(entry, each) for entry, each in bought if not each.fund or each.fund.risk > 1]
    return unless((f"ordered {each.name}" for _, each in risky), "bought nothing risky", [entry for entry, _ in risky])
