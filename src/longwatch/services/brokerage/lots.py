"""Tax lots: which may be sold, which a sale takes, and what it gains."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from longwatch.world import Table, ToolError, days

from .accounts import Accounts
from .records import Deal, Disposal, Lot, LotMethod, Order

_FIRST: dict[LotMethod, Callable[[Lot], float | Decimal]] = {
    "oldest": lambda lot: lot.at.timestamp(),
    "newest": lambda lot: -lot.at.timestamp(),
    "highest_cost": lambda lot: -lot.cost.amount / lot.quantity,
    "lowest_cost": lambda lot: lot.cost.amount / lot.quantity,
}


class Lots(Accounts):
    @property
    def lots(self) -> Table[Lot]:
        return self.world.table(Lot)

    @property
    def orders(self) -> Table[Order]:
        return self.world.table(Order)

    def held(self, account_id: str, symbol: str) -> Decimal:
        """How many shares or units an account has, whether or not they can be sold."""
        return sum((lot.left for lot in self._lots_of(account_id, symbol)), Decimal(0))

    def sellable_from(self, lot: Lot) -> date:
        """The first day on which a lot is clear of its lock-up, its minimum holding period and its day of purchase."""
        fund = self.securities[lot.symbol].fund
        wait = max(1, fund.minimum_days) if fund else int(not self.market_of(lot.symbol).same_day_sale)
        return max(lot.acquired + days(wait), lot.unlocks or lot.acquired)

    def long_term_from(self, lot: Lot) -> date | None:
        """The first day on which a sale of the lot is long-term, where the market knows the difference."""
        months = self.market_of(lot.symbol).long_term_months
        return None if months is None else lot.acquired + relativedelta(months=months) + days(1)

    def _lots_of(self, account_id: str, symbol: str) -> list[Lot]:
        return [lot for lot in self.lots if lot.left and (lot.account_id, lot.symbol) == (account_id, symbol)]

    def _open_orders(self) -> list[Order]:
        return [order for order in self.orders if order.status == "open"]

    def _promised(self, but_for: str = "") -> dict[str, Decimal]:
        """How much of each lot open orders have set aside."""
        promised: dict[str, Decimal] = {}
        for order in self._open_orders():
            if order.deal and order.id != but_for:
                for lot_id, quantity in order.deal.picks:
                    promised[lot_id] = promised.get(lot_id, Decimal(0)) + quantity
        return promised

    def _free(self, lots: list[Lot], day: date, but_for: str = "") -> dict[str, Decimal]:
        promised = self._promised(but_for)
        return {lot.id: lot.left - promised.get(lot.id, 0) for lot in lots if self.sellable_from(lot) <= day}

    def _pick(self, order: Order, day: date) -> tuple[tuple[str, Decimal], ...]:
        lots = sorted(self._lots_of(order.account_id, order.symbol), key=_FIRST[order.lot_method])
        if order.lot_ids:
            own = {lot.id: lot for lot in lots}
            if strange := [each for each in order.lot_ids if each not in own]:
                raise ToolError(f"lot_ids: {strange[0]} is no lot of {order.symbol} here. See brokerage_list_lots.")
            lots = [own[each] for each in order.lot_ids]
        free = self._free(lots, day, order.id)
        if order.size > (most := sum(free.values())):
            later = min((self.sellable_from(lot) for lot in lots if lot.id not in free), default=None)
            raise ToolError(
                f"quantity: only {most} can be sold on {day}{f'; more is released on {later}' if later else ''}. "
                "See brokerage_list_lots for lock-ups and what open orders have set aside."
            )
        picks, wanted = [], order.size
        for lot_id, quantity in free.items():
            if taken := min(wanted, quantity):
                picks.append((lot_id, taken))
                wanted -= taken
        return tuple(picks)

    def _disposals(self, order: Order, deal: Deal, day: date) -> list[Disposal]:
        """Shares are differences of rounded running totals, so that they add up to the whole."""
        disposals, sold = [], Decimal(0)
        for lot_id, quantity in deal.picks:
            lot = self.lots[lot_id]
            long_from = self.long_term_from(lot)
            disposals.append(
                Disposal(
                    id=f"{order.id}:{lot_id}",
                    account_id=order.account_id,
                    symbol=order.symbol,
                    order_id=order.id,
                    lot_id=lot_id,
                    at=self.world.now,
                    day=day,
                    quantity=quantity,
                    proceeds=deal.total * ((sold + quantity) / deal.quantity) - deal.total * (sold / deal.quantity),
                    cost=lot.cost_left - lot.cost_of(lot.left - quantity),
                    days_held=(day - lot.acquired).days,
                    term=None if long_from is None else "long" if day >= long_from else "short",
                )
            )
            sold += quantity
        return disposals
