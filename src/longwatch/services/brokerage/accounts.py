"""Cash: what can be invested, what can leave, and what is still on its way."""

from datetime import datetime

from longwatch.world import Money, Payment, PaymentSource, Table, ToolError, squeezed

from .quotes import Quotes
from .records import DIVIDEND, FEE, PURCHASE, SALE, TAX, Account, Payout, RiskProfile, Unsettled

_LABELS = {
    PURCHASE: ("Purchase", "买入"),
    SALE: ("Sale", "卖出"),
    FEE: ("Fee", "手续费"),
    TAX: ("Tax", "税费"),
    DIVIDEND: ("Dividend", "分红"),
}


class Accounts(Quotes, PaymentSource):
    @property
    def accounts(self) -> Table[Account]:
        return self.world.table(Account)

    @property
    def broker(self) -> str:
        return self.world.say("Harrowgate Securities", "砚山证券")

    @property
    def risk_profile(self) -> RiskProfile | None:
        return next(reversed(list(self.world.table(RiskProfile))), None)

    def currency_of(self, source: str) -> str | None:
        return self.accounts[source].cash.currency if source in self.accounts else None

    def authorise(self, source: str, amount: Money) -> None:
        if amount > (free := self.withdrawable(source)):
            raise ToolError(
                f"only {free} is settled and not set aside for orders. "
                "See brokerage_get_portfolio for when more settles."
            )

    def book(self, payment: Payment) -> None:
        self.accounts.update(payment.source, cash=self.accounts[payment.source].cash - payment.amount)

    def holdings(self) -> list[Money]:
        return [account.cash for account in self.accounts]

    def buying_power(self, account_id: str) -> Money:
        """Cash, settled or not, less what is set aside."""
        cash = self.accounts[account_id].cash
        return cash - Money.total((hold.amount for hold in self.world.payments.holds(account_id)), cash.currency)

    def withdrawable(self, account_id: str) -> Money:
        """Settled cash that nothing has a claim on. Open orders draw on unsettled cash first."""
        cash = self.accounts[account_id].cash
        tied = [each.amount for each in self._unsettled(account_id)]
        tied += [hold.amount for hold in self.world.payments.holds(account_id) if hold.party != self.broker]
        settled = cash - Money.total(tied, cash.currency)
        return max(Money(0, cash.currency), min(settled, self.buying_power(account_id)))

    def transactions(self, account_id: str) -> list[Payment]:
        """The account's payments, in the order in which they were made."""
        return [payment for payment in self.world.table(Payment) if payment.source == account_id]

    def _unsettled(self, account_id: str) -> list[Unsettled]:
        own = (each for each in self.world.table(Unsettled) if each.account_id == account_id)
        return [each for each in own if each.amount and each.until > self.world.now]

    def _reinvest(self, account_id: str, amount: Money) -> None:
        for each in reversed(self._unsettled(account_id)):
            used = min(amount, each.amount)
            self.world.table(Unsettled).update(each.id, amount=each.amount - used)
            amount -= used

    def _post(self, account_id: str, symbol: str, reference: str, amounts: dict[str, Money]) -> None:
        """Make one payment for each category that has an amount."""
        payments = self.world.payments
        for category, amount in amounts.items():
            if not amount:
                continue
            entry = (account_id, amount, self.broker, f"{self.world.say(*_LABELS[category])} {self._label(symbol)}")
            if category in (SALE, DIVIDEND):
                payments.receive(*entry, category=category, reference=reference)
            else:
                # Forced, since unsettled cash may be invested although it may not leave.
                payments.charge(*entry, category=category, reference=reference, force=True)

    def _owe(
        self, account_id: str, symbol: str, category: str, reference: str, gross: Money, kept: Money, due: datetime
    ) -> None:
        """Promise a payout, less what is `kept`: a dividend's tax or a redemption's fee."""
        fee, tax = (kept * 0, kept) if category == DIVIDEND else (kept, kept * 0)
        payout = Payout(
            id=self.world.new_id("payout"),
            account_id=account_id,
            symbol=symbol,
            category=category,
            reference=reference,
            gross=gross,
            fee=fee,
            tax=tax,
            since=self.world.now,
            due=due,
        )
        self.later(due, self._pay_out, self.world.table(Payout).put(payout).id)

    def _pay_out(self, payout_id: str) -> None:
        payouts, say = self.world.table(Payout), self.world.say
        payout = payouts[payout_id]
        if payout.paid or payout.due > self.world.now:
            return
        payouts.update(payout_id, paid=True)
        amounts = {payout.category: payout.gross, FEE: payout.fee, TAX: payout.tax}
        self._post(payout.account_id, payout.symbol, payout.reference, amounts)
        is_dividend, account = payout.category == DIVIDEND, self.accounts[payout.account_id].name
        self._tell(
            payout.symbol,
            say("Dividend paid", "分红到账") if is_dividend else say("Redemption paid", "赎回款到账"),
            say(
                f"{payout.net} has reached {account}, after {payout.fee + payout.tax} in fees and tax.",
                f"{payout.net} 已转入{account}，已扣除税费 {payout.fee + payout.tax}。",
            )
            + f" ({payout.reference})",
        )

    def _tell(self, symbol: str, title: str, text: str, *, mail: bool = True, publish: bool = True) -> None:
        subject = f"{self._label(symbol)}{self.world.say(': ', '：')}{title}"
        if mail:
            self.world.post.deliver(f"{self.broker} <service@harrowgate-securities.example>", subject, text)
        if publish:
            self.world.feeds.publish(f"brokerage:{symbol}", subject, text)

    def _accounts_named(self, account_id: str | None) -> list[Account]:
        """The one named, or all."""
        if account_id is None:
            return list(self.accounts)
        found = [each for each in self.accounts if squeezed(account_id) in (squeezed(each.id), squeezed(each.name))]
        if not found:
            raise ToolError("account_id: no brokerage account has that id. See brokerage_get_portfolio.")
        return found

    def _account(self, account_id: str | None, currency: str | None = None) -> Account:
        found = [each for each in self._accounts_named(account_id) if currency in (None, each.cash.currency)]
        if not found:
            wanted = f"an account in {currency}" if currency else "an account"
            raise ToolError(f"account_id: this needs {wanted}. See brokerage_get_portfolio.")
        if len(found) > 1:
            raise ToolError(f"account_id: name one of {', '.join(each.id for each in found)}.")
        return found[0]
