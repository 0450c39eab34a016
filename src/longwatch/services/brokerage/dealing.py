"""The life of an order: priced, accepted, and filled, expired or rejected as the clock runs."""

from dataclasses import replace
from datetime import date, datetime
from decimal import ROUND_DOWN, Decimal

from longwatch.world import Hold, Money, ToolError, days, stamp

from .lots import Lots
from .records import (
    FEE,
    PURCHASE,
    SALE,
    TAX,
    Deal,
    Disposal,
    FundTerms,
    Lot,
    Order,
    RestrictionKind,
    Status,
    Unsettled,
    tier,
)

RESTRICTION_TITLES: dict[RestrictionKind, tuple[str, str]] = {
    "halt": ("Trading halted", "停牌"),
    "blackout": ("Blackout window", "窗口期禁止交易"),
    "subscriptions_suspended": ("Subscriptions suspended", "暂停申购"),
    "redemptions_suspended": ("Redemptions suspended", "暂停赎回"),
}
_SMALLEST_UNIT = Decimal("0.01")
_UNTIL_RELEASED = days(36_500)


class Dealing(Lots):
    def _deal(self, order: Order, price: Decimal, day: date) -> Deal:
        market, fund = self.market_of(order.symbol), self.securities[order.symbol].fund
        if fund:
            return self._fund_deal(order, fund, price, day)
        account, gross = self.accounts[order.account_id], Money.of(order.size * price, market.currency)
        fee = max(account.least_commission, gross * (account.commission_percent / 100))
        if order.side == "buy":
            tax = gross * (market.buy_tax_percent / 100)
            return Deal(price=price, quantity=order.size, gross=gross, fee=fee, tax=tax, total=gross + fee + tax)
        tax = gross * (market.sell_tax_percent / 100)
        fee, picks = min(fee, gross - tax), self._pick(order, day)
        return Deal(
            price=price, quantity=order.size, gross=gross, fee=fee, tax=tax, total=gross - fee - tax, picks=picks
        )

    def _fund_deal(self, order: Order, fund: FundTerms, nav: Decimal, day: date) -> Deal:
        currency = self.market_of(order.symbol).currency
        nothing = Money(0, currency)
        if order.side == "buy":
            paid = Money.of(order.size, currency)
            gross = paid * (1 / (1 + tier(fund.subscription_fees, order.size)))
            if not (units := (gross.amount / nav).quantize(_SMALLEST_UNIT, ROUND_DOWN)):
                raise ToolError("amount: it buys no units. Give more.")
            return Deal(price=nav, quantity=units, gross=gross, fee=paid - gross, tax=nothing, total=paid)
        picks, gross = self._pick(order, day), Money.of(order.size * nav, currency)
        lost = sum(units * tier(fund.redemption_fees, (day - self.lots[lot].acquired).days) for lot, units in picks)
        fee = Money.of(lost * nav, currency)
        return Deal(price=nav, quantity=order.size, gross=gross, fee=fee, tax=nothing, total=gross - fee, picks=picks)

    def _estimate(self, order: Order) -> Deal:
        """Check an order against every rule of size and timing, and price it at its limit or the latest quote."""
        market, fund = self.market_of(order.symbol), self.securities[order.symbol].fund
        if obstacle := self._obstacle(order.symbol, order.side, self.world.now):
            title = RESTRICTION_TITLES[obstacle.kind][0].lower()
            raise ToolError(f"symbol: {title} ({obstacle.reason}). Watch brokerage_get_quote for its end.")
        price = self.quote(order.symbol).price
        if order.limit and not (self._can_trade(order) and self._meets_limit(order, price)):
            price = order.limit
        deal = self._deal(order, price, order.day)
        lots = self._lots_of(order.account_id, order.symbol)
        free = sum(self._free(lots, order.day).values()) if order.side == "sell" else 0
        if not fund and (order.size % 1 or order.size % market.lot_size not in (0, free % market.lot_size)):
            odd = "; an odd remainder can only be sold whole" if order.side == "sell" else ""
            raise ToolError(f"quantity: give a multiple of {market.lot_size}{odd}.")
        if fund and order.side == "buy" and order.size < fund.minimum:
            raise ToolError(f"amount: this fund takes at least {fund.minimum} {market.currency}.")
        if fund and order.side == "sell" and order.size < min(1, free):
            raise ToolError("quantity: redeem at least 1 unit, or all that is left.")
        return deal

    def _accept(self, draft: Order) -> Order:
        order = replace(draft, id=self.world.new_id("trade"), deal=(deal := self._estimate(draft)))
        if order.side == "buy":
            if deal.total > (power := self.buying_power(order.account_id)):
                field = "amount" if self.securities[order.symbol].fund else "quantity"
                raise ToolError(
                    f"{field}: it needs {deal.total} with fees, and {power} is free. "
                    "Buy less, or use brokerage_transfer_cash."
                )
            hold = Hold(
                id=self.world.new_id("hold"),
                source=order.account_id,
                party=self.broker,
                amount=deal.total,
                until=self.world.now + _UNTIL_RELEASED,
            )
            order = replace(order, hold_id=self.world.table(Hold).put(hold).id)
        self.orders.put(order)
        if self._can_trade(order):
            self._match(order, self.quote(order.symbol).price, publish=False)
        return self.orders[order.id]

    def _can_trade(self, order: Order) -> bool:
        return not self.securities[order.symbol].fund and self.market_of(order.symbol).is_open(self.world.now)

    @staticmethod
    def _meets_limit(order: Order, price: Decimal) -> bool:
        return order.limit is None or (price <= order.limit if order.side == "buy" else price >= order.limit)

    def _tick(self, market_id: str) -> None:
        market, now = self.markets[market_id], self.world.now
        today = market.day_of(now)
        is_nav_time = now == market.at(today, market.nav_at)
        due = [each.id for each in self.securities if each.market_id == market_id and bool(each.fund) == is_nav_time]
        for symbol in due:
            self._requote(symbol)
        if now == market.ticks(today)[-1]:
            for order in self._open_orders():
                if order.symbol in due and order.duration == "day" and order.day <= today:
                    self._fail(order, "expired", self.world.say("Not filled by the close.", "收盘时仍未成交。"))
        self.later(market.next_tick(now), self._tick, market_id)

    def _requote(self, symbol: str) -> None:
        at, price = self.quote(symbol)
        if at == self.world.now:
            self._offer(symbol, price)

    def _offer(self, symbol: str, price: Decimal) -> None:
        """Publish a price, and try the open orders against it."""
        self._publish_price(symbol, price)
        for order in self._open_orders():
            if order.symbol == symbol and order.day <= self.market_of(symbol).day_of(self.world.now):
                self._match(order, price, publish=True)

    def _publish_price(self, symbol: str, price: Decimal) -> None:
        body = f"{price} {self.market_of(symbol).currency}"
        self.world.feeds.publish(f"price:{symbol}", self.securities[symbol].name, body)

    def _match(self, order: Order, price: Decimal, *, publish: bool) -> None:
        market, fund, say = self.market_of(order.symbol), self.securities[order.symbol].fund, self.world.say
        judged_at = market.at(order.day, fund.cutoff) if fund else self.world.now
        if obstacle := self._obstacle(order.symbol, order.side, judged_at):
            if fund:
                self._fail(order, "rejected", f"{say(*RESTRICTION_TITLES[obstacle.kind])}: {obstacle.reason}")
            return
        if not self._meets_limit(order, price):
            return
        day = market.day_of(self.world.now)
        try:
            deal = self._deal(order, price, day)
        except ToolError:
            self._fail(order, "rejected", say("That quantity can no longer be dealt.", "可交易数量不足。"))
            return
        settles = None
        if order.side == "buy":
            self.world.payments.release(order.hold_id)
            if deal.total > self.buying_power(order.account_id):
                self._fail(order, "rejected", say(f"Not enough cash at {price}.", f"按 {price} 成交所需资金不足。"))
                return
            self._buy(order, deal, day)
        else:
            settles = self._sell(order, deal, day)
        self.orders.update(order.id, status="filled", deal=deal, closed=self.world.now, settles=settles)
        self._confirm(self.orders[order.id], deal, publish=publish)

    def _buy(self, order: Order, deal: Deal, day: date) -> None:
        self._reinvest(order.account_id, deal.total)
        self._post(order.account_id, order.symbol, order.id, {PURCHASE: deal.gross, FEE: deal.fee, TAX: deal.tax})
        lot = Lot(
            id=self.world.new_id("lot"),
            account_id=order.account_id,
            symbol=order.symbol,
            at=self.world.now,
            acquired=day,
            quantity=deal.quantity,
            cost=deal.total,
            left=deal.quantity,
            order_id=order.id,
        )
        self.lots.put(lot)

    def _sell(self, order: Order, deal: Deal, day: date) -> datetime:
        """Returns when the proceeds can be withdrawn."""
        for disposal in self._disposals(order, deal, day):
            self.world.table(Disposal).put(disposal)
            self.lots.update(disposal.lot_id, left=self.lots[disposal.lot_id].left - disposal.quantity)
        settles, account_id = self._settles(order.symbol, day), order.account_id
        if self.securities[order.symbol].fund:
            self._owe(account_id, order.symbol, SALE, order.id, deal.gross, deal.fee, settles)
        else:
            self._post(account_id, order.symbol, order.id, {SALE: deal.gross, FEE: deal.fee, TAX: deal.tax})
            unsettled = Unsettled(id=order.id, account_id=account_id, amount=deal.total, until=settles)
            self.world.table(Unsettled).put(unsettled)
        return settles

    def _settles(self, symbol: str, day: date) -> datetime:
        market, fund = self.market_of(symbol), self.securities[symbol].fund
        return max(self.world.now, market.cash_arrives(day, fund.redemption_days if fund else market.settlement_days))

    def _confirm(self, order: Order, deal: Deal, *, publish: bool) -> None:
        say, fund = self.world.say, self.securities[order.symbol].fund
        if order.side == "buy":
            verb = say("Bought", "申购" if fund else "买入")
        else:
            verb = say("Sold", "赎回" if fund else "卖出")
        text = say(
            f"{verb} {deal.quantity} at {deal.price}. Fee {deal.fee}, tax {deal.tax}, total {deal.total}.",
            f"{verb} {deal.quantity} {'份' if fund else '股'}，成交价 {deal.price}，"
            f"手续费 {deal.fee}，税费 {deal.tax}，结算金额 {deal.total}。",
        )
        if order.settles:
            when = stamp(self.market_of(order.symbol).local(order.settles))
            text += say(f" The cash can be withdrawn from {when}.", f"资金自 {when} 起可取。")
        self._tell(order.symbol, say(f"order {order.id} filled", f"委托 {order.id} 已成交"), text, publish=publish)

    def _close(self, order: Order, status: Status, reason: str = "") -> Order:
        if order.hold_id:
            self.world.payments.release(order.hold_id)
        return self.orders.update(order.id, status=status, closed=self.world.now, reason=reason)

    def _fail(self, order: Order, status: Status, reason: str) -> None:
        self._close(order, status, reason)
        self._tell(order.symbol, self.world.say(f"order {order.id} {status}", f"委托 {order.id} 未成交"), reason)
