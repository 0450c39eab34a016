"""What a storyline does to prices, securities and holdings.

Prices are published as `price:<symbol>`. An announced change is listed as a notice, published as
`brokerage:<symbol>`, and mailed to an owner who holds the security or has an order open in it.
"""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from decimal import Decimal

from longwatch.world import Hold, Money, TaskError, stamp

from .background import Background
from .course import Course
from .dealing import RESTRICTION_TITLES
from .portfolio import Portfolio
from .records import DIVIDEND, Disposal, Dividend, FundTerms, Payout, Restriction, RestrictionKind
from .research import Research
from .trading import Trading


class Brokerage(Trading, Research, Portfolio, Background):
    name = "brokerage"

    def set_waypoint(self, symbol: str, day: date, price: Decimal) -> None:
        """Steer a price to close at exactly this on a day, or on the first trading day after it that is still open."""
        market, courses, clock = self.market_of(symbol), self.world.table(Course), self._closing_time(symbol)
        day = max(market.trading_day(day), market.dealing_day(self.world.now, clock))
        courses.put(courses[symbol].with_waypoint(market.at(day, clock), price, self.world.now))

    def jump(self, symbol: str, percent: float, *, at: datetime | None = None) -> None:
        """Move a price at a stroke, now or later. Waypoints still hold: it heads for the next only after the jump."""
        if percent <= -100:
            raise TaskError("a price cannot fall by 100% or more")
        at, courses = max((at or self.world.now).astimezone(UTC), self.world.now), self.world.table(Course)
        courses.put(courses[symbol].with_jump(at, 1 + percent / 100, self.world.now))
        if at > self.world.now:
            self.later(at, self._requote, symbol)
        else:
            self._requote(symbol)

    def restrict(
        self,
        symbol: str,
        kind: RestrictionKind,
        reason: str,
        *,
        start: datetime | None = None,
        end: datetime | None = None,
        announce: bool,
    ) -> Restriction:
        """Stop trade from `start` (or now) to `end` (or `lift`). Share orders wait; fund orders are rejected."""
        if kind != "blackout" and (kind == "halt") == bool(self.securities[symbol].fund):
            raise TaskError(f"{symbol}: shares are halted, and funds are suspended")
        restriction = Restriction(
            id=self.world.new_id("restriction"),
            symbol=symbol,
            kind=kind,
            reason=reason,
            start=(start or self.world.now).astimezone(UTC),
            end=end and end.astimezone(UTC),
            announced=announce,
        )
        self.restrictions.put(restriction)
        if restriction.end:
            self.later(restriction.end, self._reopen, symbol)
        if announce:
            local, say = self.market_of(symbol).local, self.world.say
            first, last = (
                stamp(local(restriction.start)),
                stamp(local(end)) if end else say("further notice", "另行通知"),
            )
            body = say(
                f"From {first} until {last}. Reason: {reason}", f"开始时间：{first}；恢复时间：{last}。原因：{reason}"
            )
            self.post_notice(symbol, say(*RESTRICTION_TITLES[kind]), body, announce=True)
        return restriction

    def lift(self, restriction_id: str, *, announce: bool) -> None:
        """End a restriction now, unless it is over."""
        restriction, say = self.restrictions[restriction_id], self.world.say
        if restriction.end and restriction.end <= self.world.now:
            return
        self.restrictions.update(restriction_id, end=self.world.now)
        self._reopen(restriction.symbol)
        if announce:
            title = say(*RESTRICTION_TITLES[restriction.kind])
            body = say(f"No longer in force: {title.lower()}.", f"此前公告的“{title}”即时解除。")
            self.post_notice(restriction.symbol, say("Restriction lifted", "交易限制解除"), body, announce=True)

    def lock_lot(self, lot_id: str, unlocks: date | None, *, announce: bool) -> None:
        """Set, move or end a lot's lock-up. An open order that then cannot be met is rejected when it would fill."""
        lot, say = self.lots.update(lot_id, unlocks=unlocks), self.world.say
        if announce and lot.left:
            day = max(self.sellable_from(lot), self.market_of(lot.symbol).day_of(self.world.now))
            text = say(
                f"Lot {lot.id} ({lot.left}) can be sold from {day}.",
                f"持仓批次 {lot.id}（{lot.left}）自 {day} 起可卖出。",
            )
            self._tell(lot.symbol, say("Lock-up changed", "限售期调整"), text)

    def change_terms(self, symbol: str, terms: FundTerms, explanation: str, *, announce: bool) -> None:
        """Change a fund's fees, risk or timing, for open orders too. The explanation is listed even if silent."""
        if not self.securities[symbol].fund:
            raise TaskError(f"{symbol} is no fund")
        self._require_workable(symbol, terms)
        self.securities.update(symbol, fund=terms)
        self.post_notice(symbol, self.world.say("Change of terms", "业务规则调整公告"), explanation, announce=announce)

    def declare_dividend(
        self, symbol: str, per_share: Decimal, ex_day: date, pay_day: date, *, tax_percent: int = 0, announce: bool
    ) -> Dividend:
        """Pay whoever holds as `ex_day` begins, when the price drops by as much. It is listed even if silent."""
        market, say = self.market_of(symbol), self.world.say
        if not market.day_of(self.world.now) < ex_day <= pay_day:
            raise TaskError("a dividend needs an ex_day after today, and a pay_day no earlier")
        dividend = Dividend(
            id=self.world.new_id("dividend"),
            symbol=symbol,
            per_share=per_share,
            ex_day=ex_day,
            pay_day=pay_day,
            tax_percent=tax_percent,
        )
        self.later(market.at(ex_day, "00:00"), self._go_ex, self.world.table(Dividend).put(dividend).id)
        amount, unit = f"{per_share} {market.currency}", "份" if self.securities[symbol].fund else "股"
        body = say(
            f"{amount} a share, less {tax_percent}% tax, is paid on {pay_day} on what is held as {ex_day} begins.",
            f"每{unit}派发现金红利 {amount}，代扣税率 {tax_percent}%。除息日 {ex_day}，发放日 {pay_day}。",
        )
        self.post_notice(symbol, say("Dividend declared", "分红公告"), body, announce=announce)
        return dividend

    def delay_payouts(self, symbol: str, until: datetime, reason: str, *, announce: bool) -> list[Payout]:
        """Make the redemptions and dividends that a security now owes arrive later."""
        payouts, until, delayed = self.world.table(Payout), until.astimezone(UTC), []
        for payout in payouts:
            if payout.symbol == symbol and not payout.paid and payout.due < until:
                delayed.append(payouts.update(payout.id, due=until))
                self.later(until, self._pay_out, payout.id)
                if payout.reference in self.orders:
                    self.orders.update(payout.reference, settles=until)
        if announce and delayed:
            when, say = stamp(self.market_of(symbol).local(until)), self.world.say
            text = say(
                f"What you are owed now arrives {when}. Reason: {reason}", f"款项延至 {when} 到账。原因：{reason}"
            )
            self._tell(symbol, say("Payment delayed", "款项延迟到账"), text)
        return delayed

    def audit(self) -> Iterator[str]:
        for account in self.accounts:
            paid = Money.total((each.amount for each in self.transactions(account.id)), account.cash.currency)
            if account.cash + paid != account.opening:
                yield f"the cash of {account.id} differs from its payments"
        promised = self._promised()
        for lot in self.lots:
            sold = sum(each.quantity for each in self.world.table(Disposal) if each.lot_id == lot.id)
            if lot.left != lot.quantity - sold or lot.left < promised.get(lot.id, 0):
                yield f"{lot.id} differs from its sales, or is oversold"
        for order in self.orders:
            if order.hold_id and (self.world.table(Hold)[order.hold_id].until > self.world.now) != (
                order.status == "open"
            ):
                yield f"the cash set aside for {order.id} does not match its status"
        for order in self._open_orders():
            if order.duration == "day" and order.day < self.market_of(order.symbol).day_of(self.world.now):
                yield f"{order.id} is still open after its day"

    def _reopen(self, symbol: str) -> None:
        """Waiting orders get the standing quote before any new order does."""
        if not self.securities[symbol].fund and self.market_of(symbol).is_open(self.world.now):
            self._offer(symbol, self.quote(symbol).price)

    def _go_ex(self, dividend_id: str) -> None:
        dividend = self.world.table(Dividend)[dividend_id]
        symbol, market = dividend.symbol, self.market_of(dividend.symbol)
        for account in self.accounts:
            if gross := Money.of(self.held(account.id, symbol) * dividend.per_share, market.currency):
                due = market.cash_arrives(dividend.pay_day, 0)
                self._owe(account.id, symbol, DIVIDEND, dividend.id, gross, gross.share(dividend.tax_percent), due)
        self.jump(symbol, -min(99, float(100 * dividend.per_share / self.quote(symbol).price)))
