"""The tools that show what the owner has, and how it has done."""

from datetime import date, datetime
from decimal import Decimal

from longwatch.world import Day, Money, Name, PageNumber, Payment, Result, ToolError, between, days, moment, paged, tool

from .lots import Lots
from .records import DIVIDEND, FEE, INVESTING, TAX, Account, Disposal, Lot, Payout
from .trading import show_disposal

HISTORY = days(3 * 366)


def percent(part: Decimal, whole: Decimal) -> Decimal | None:
    # Adding zero turns -0.00 into 0.00.
    return round(100 * part / whole, 2) + 0 if whole > 0 else None


class Portfolio(Lots):
    def value(self, account_id: str, at: datetime | None = None) -> Money:
        """An account's cash, securities and payouts owed, now or at a past time."""
        at, account = at or self.world.now, self.accounts[account_id]
        quantities: dict[str, Decimal] = {}
        changes: list[Lot | Disposal] = [*self.lots, *self.world.table(Disposal)]
        for each in changes:
            if each.account_id == account_id and each.at <= at:
                sign = 1 if isinstance(each, Lot) else -1
                quantities[each.symbol] = quantities.get(each.symbol, Decimal(0)) + sign * each.quantity
        parts = [self._worth(symbol, quantity, at) for symbol, quantity in quantities.items()]
        parts += [-payment.amount for payment in self.transactions(account_id) if payment.at <= at]
        parts += [
            each.net for each in self._payouts(account_id) if each.since <= at and not (each.paid and each.due <= at)
        ]
        return account.opening + Money.total(parts, account.cash.currency)

    @tool("read")
    def get_portfolio(self, account_id: Name | None = None) -> Result:
        """The accounts with their positions, cash, what is still to settle, and the user's risk profile (1 to 5)."""
        profile = self.risk_profile
        return {
            "accounts": [self._show_account(each) for each in self._accounts_named(account_id)],
            "risk_profile": profile and {"level": profile.level, "expires": profile.expires},
        }

    @tool("read")
    def list_lots(self, symbol: Name | None = None, account_id: Name | None = None, page: PageNumber = 1) -> Result:
        """The tax lots held, with their cost, gain, lock-ups and when they turn long-term."""
        wanted, accounts = symbol and self._security(symbol).id, [each.id for each in self._accounts_named(account_id)]
        found = [lot for lot in self.lots if lot.left and lot.account_id in accounts and wanted in (None, lot.symbol)]
        return paged(sorted(found, key=lambda lot: lot.at), page, self._show_lot)

    @tool("read")
    def get_performance(self, since: Day | None = None, account_id: Name | None = None) -> Result:
        """An account's gain and return up to now, net of money and securities put in or taken out.

        Args:
            since: The first day; 30 days ago if left out.
        """
        account, now = self._account(account_id), self.world.now
        since = since or self.world.today - days(30)
        if not self.world.today - HISTORY <= since <= self.world.today:
            raise ToolError("since: give a day within the last three years.")
        start, currency = moment(since, "00:00", self.world.owner.zone), account.cash.currency
        payments = [each for each in self.transactions(account.id) if each.at > start]
        flows = [(each.at, -each.amount) for each in payments if each.category not in INVESTING]
        granted = (lot for lot in self.lots if lot.account_id == account.id and not lot.order_id)
        flows += [(lot.at, lot.cost) for lot in granted if lot.at > start]
        before, after = self.value(account.id, start), self.value(account.id)
        put_in = Money.total((amount for _, amount in flows), currency)
        gain = after - before - put_in
        # The modified Dietz method: money counts for the part of the period in which it was there.
        weighted = (amount * Decimal(between(at, now) / between(start, now)) for at, amount in flows)
        sold = (each for each in self.world.table(Disposal) if each.account_id == account.id and each.at > start)
        return {
            "since": since,
            "value_then": before,
            "value_now": after,
            "net_put_in": put_in,
            "gain": gain,
            "return_percent": percent(gain.amount, (before + Money.total(weighted, currency)).amount),
            "realised_gains": _gains(list(sold), currency),
            "dividends": Money.total((-each.amount for each in payments if each.category == DIVIDEND), currency),
            "fees_and_tax": Money.total((each.amount for each in payments if each.category in (FEE, TAX)), currency),
        }

    @tool("read", group="records")
    def list_gains(
        self, since: Day | None = None, until: Day | None = None, account_id: Name | None = None, page: PageNumber = 1
    ) -> Result:
        """Realised gains lot by lot, after fees, with totals by holding period."""
        account, since, until = self._account(account_id), since or date.min, until or date.max
        if until < since:
            raise ToolError("until: it is before since. Swap them.")
        found = [
            each for each in self.world.table(Disposal) if each.account_id == account.id and since <= each.day <= until
        ]
        rows = paged(found, page, lambda each: {"day": each.day, "symbol": each.symbol, **show_disposal(each)})
        return {**rows, "gains": _gains(found, account.cash.currency)}

    @tool("read", group="records")
    def list_transactions(self, account_id: Name | None = None, page: PageNumber = 1) -> Result:
        """Every movement of an account's cash, newest first. Money out is negative."""
        return paged(self.transactions(self._account(account_id).id)[::-1], page, self._show_payment)

    def _worth(self, symbol: str, quantity: Decimal, at: datetime | None = None) -> Money:
        return Money.of(quantity * self.quote(symbol, at).price, self.market_of(symbol).currency)

    def _payouts(self, account_id: str) -> list[Payout]:
        return [each for each in self.world.table(Payout) if each.account_id == account_id]

    def _show_account(self, account: Account) -> Result:
        local, total = self.world.local, self.value(account.id)
        symbols = dict.fromkeys(lot.symbol for lot in self.lots if lot.left and lot.account_id == account.id)
        settling = [{"amount": each.amount, "settles": local(each.until)} for each in self._unsettled(account.id)]
        owed = [
            {"symbol": each.symbol, "reference": each.reference, "amount": each.net, "due": local(each.due)}
            for each in self._payouts(account.id)
            if not each.paid
        ]
        return {
            "id": account.id,
            "name": account.name,
            "value": total,
            "cash": account.cash,
            "buying_power": self.buying_power(account.id),
            "withdrawable": self.withdrawable(account.id),
            "unsettled_cash": settling or None,
            "payouts_due": owed or None,
            "positions": [self._show_position(account.id, symbol, total) for symbol in symbols],
            "commission": f"{account.commission_percent}%, at least {account.least_commission}",
            "linked_bank_accounts": account.linked,
        }

    def _show_position(self, account_id: str, symbol: str, total: Money) -> Result:
        market, day = self.market_of(symbol), self._trade_day(symbol)
        lots, quantity = self._lots_of(account_id, symbol), self.held(account_id, symbol)
        worth, cost = self._worth(symbol, quantity), Money.total((lot.cost_left for lot in lots), market.currency)
        obstacle = self._obstacle(symbol, "sell", self.world.now)
        return {
            "symbol": symbol,
            "name": self.securities[symbol].name,
            "quantity": quantity,
            "sellable": Decimal(0 if obstacle else sum(self._free(lots, day).values())),
            "restriction": obstacle and obstacle.kind,
            "price": self.quote(symbol).price,
            "value": worth,
            "cost": cost,
            "gain": worth - cost,
            "weight_percent": percent(worth.amount, total.amount),
        }

    def _show_lot(self, lot: Lot) -> Result:
        return {
            "id": lot.id,
            "account_id": lot.account_id,
            "symbol": lot.symbol,
            "acquired": lot.acquired,
            "quantity": lot.left,
            "cost": lot.cost_left,
            "gain": self._worth(lot.symbol, lot.left) - lot.cost_left,
            "sellable_from": self.sellable_from(lot),
            "long_term_from": self.long_term_from(lot),
            "in_open_orders": self._promised().get(lot.id),
            "note": lot.note or None,
        }

    def _show_payment(self, payment: Payment) -> Result:
        return {
            "at": self.world.local(payment.at),
            "description": payment.description,
            "amount": -payment.amount,
            "reference": payment.reference or payment.party,
        }


def _gains(disposals: list[Disposal], currency: str) -> dict[str, Money]:
    gains = {"total": Money.total((each.gain for each in disposals), currency)}
    for term in dict.fromkeys(each.term for each in disposals if each.term):
        gains[f"{term}_term"] = Money.total((each.gain for each in disposals if each.term == term), currency)
    return gains
