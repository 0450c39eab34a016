"""Accounts: balances, holds, freezing, and the month's interest and fee."""

from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from longwatch.world import (
    Hold,
    Money,
    Payment,
    PaymentSource,
    Service,
    Table,
    TaskError,
    ToolError,
    days,
    local_price,
    moment,
)

from .records import FEE, INTEREST, TRANSFER, Account, AccountKind, normalise_number


class Accounts(Service, PaymentSource):
    @property
    def accounts(self) -> Table[Account]:
        return self.world.table(Account)

    @property
    def bank_name(self) -> str:
        return self.world.say("Alderbrook Bank", "澄川银行")

    def currency_of(self, source: str) -> str | None:
        account = self.accounts.get(source)
        return account.balance.currency if account else None

    def authorise(self, source: str, amount: Money) -> None:
        if self.accounts[source].frozen:
            raise ToolError("the account is frozen and pays nothing out. Use another account or card.")
        if amount > (available := self.available(source)):
            raise ToolError(f"{amount} is needed and {available} is available. Move money in, or pay another way.")

    def book(self, payment: Payment) -> None:
        self.accounts.update(payment.source, balance=self.accounts[payment.source].balance - payment.amount)

    def holdings(self) -> list[Money]:
        return [account.balance for account in self.accounts]

    def open_account(
        self,
        name: str,
        balance: Money,
        *,
        account_id: str = "",
        kind: AccountKind = "current",
        number: str = "",
        interest_rate: Decimal = Decimal(0),
        monthly_fee: Money | None = None,
        express_fee: Money | None = None,
        bounce_fee: Money | None = None,
        clearing_days: int = 1,
        daily_limit: Money | None = None,
    ) -> Account:
        """Open an account. `balance` stands before every payment, so backdated ones move today's balance from it."""
        if account_id in self.accounts:
            raise TaskError(f"the account {account_id} is already open")
        account_id, currency = account_id or self.world.new_id("acct"), balance.currency
        account = Account(
            id=account_id,
            name=name,
            kind=kind,
            number=normalise_number(number) or f"62{self.world.random('bank', account_id).randrange(10**14):014}",
            opened=self.world.today,
            opening=balance,
            balance=balance,
            interest_rate=interest_rate,
            monthly_fee=monthly_fee or Money(0, currency),
            express_fee=local_price(currency, 5, 3) if express_fee is None else express_fee,
            bounce_fee=local_price(currency, 10, 10) if bounce_fee is None else bounce_fee,
            clearing_days=clearing_days,
            daily_limit=daily_limit,
        )
        self._schedule_month_end(account_id, self.world.today)
        return self.accounts.put(account)

    def available(self, account_id: str) -> Money:
        """The balance less its holds."""
        balance = self.accounts[account_id].balance
        return balance - Money.total((hold.amount for hold in self.world.payments.holds(account_id)), balance.currency)

    def transactions(self, account_id: str) -> list[Payment]:
        """The account's payments, oldest first."""
        own = (payment for payment in self.world.table(Payment) if payment.source == account_id)
        return sorted(own, key=lambda payment: payment.at)

    def freeze(self, account_id: str, reason: str, *, announce: bool) -> None:
        """Stop all payments out of an account. Money still comes in."""
        account = self.accounts.update(account_id, frozen=True, frozen_because=reason)
        if announce:
            self._tell(
                account,
                self.world.say("Your account is frozen", "账户已冻结"),
                self.world.say(f"No payments can be made. Reason: {reason}", f"暂时无法对外支付。原因：{reason}"),
            )

    def unfreeze(self, account_id: str, *, announce: bool) -> None:
        """Let a frozen account pay again."""
        account = self.accounts.update(account_id, frozen=False, frozen_because="")
        if announce:
            self._tell(
                account,
                self.world.say("Your account is open again", "账户已解冻"),
                self.world.say("Payments can be made as usual.", "各项支付功能已恢复正常。"),
            )

    def place_hold(self, account_id: str, amount: Money, party: str, until: datetime, *, announce: bool) -> Hold:
        """Set money aside, even more than is there; `world.payments.release` ends it early."""
        account = self.accounts[account_id]
        amount = self.world.payments.convert(amount, account.balance.currency)
        if announce:
            day = self.world.day_of(until)
            self._tell(
                account,
                self.world.say("Funds on hold", "部分资金已冻结"),
                self.world.say(f"{amount} is held for {party} until {day}.", f"应{party}要求，{amount} 冻结至 {day}。"),
            )
        hold = Hold(id=self.world.new_id("hold"), source=account_id, party=party, amount=amount, until=until)
        return self.world.table(Hold).put(hold)

    def deposit(
        self, account_id: str, amount: Money, party: str, description: str, *, category: str = TRANSFER, announce: bool
    ) -> Payment:
        """Money arrives from someone outside."""
        payment = self.world.payments.receive(account_id, amount, party, description, category=category)
        if announce:
            self._tell(
                self.accounts[account_id],
                self.world.say("Money received", "入账通知"),
                self.world.say(f"{party} sent {amount}: {description}", f"{party}转入 {amount}，附言：{description}"),
            )
        return payment

    def set_interest_rate(self, account_id: str, rate: Decimal, *, announce: bool) -> None:
        """Change the yearly rate, for the whole of the current month and after."""
        account = self.accounts.update(account_id, interest_rate=rate)
        if announce:
            self._tell(
                account,
                self.world.say("Your interest rate has changed", "存款利率调整通知"),
                self.world.say(f"From this month it is {rate:.2%} a year.", f"自本月起，年利率调整为 {rate:.2%}。"),
            )

    def audit(self) -> Iterator[str]:
        for account in self.accounts:
            paid = Money.total((each.amount for each in self.transactions(account.id)), account.balance.currency)
            if account.balance != account.opening - paid:
                yield f"the balance of {account.id} differs from its payments"

    def _interest_this_month(self, account: Account) -> Money:
        """Earned on each day's closing balance, today's included."""
        today = self.world.today
        start = max(account.opened, today.replace(day=1))
        balance_days = account.opening.minor * ((today - start).days + 1)
        for payment in self.transactions(account.id):
            balance_days -= payment.amount.minor * ((today - max(start, self.world.day_of(payment.at))).days + 1)
        return Money(max(0, balance_days), account.balance.currency) * (account.interest_rate / 365)

    def _schedule_month_end(self, account_id: str, day: date) -> None:
        at = moment(day + relativedelta(day=31), "23:59", self.world.owner.zone)
        self.later(at, self._end_month, account_id)

    def _end_month(self, account_id: str) -> None:
        account = self.accounts[account_id]
        if interest := self._interest_this_month(account):
            label = self.world.say("Interest", "存款利息")
            self.world.payments.receive(
                account_id, interest, self.bank_name, label, category=INTEREST, reference=account_id
            )
        self._take_fee(account_id, account.monthly_fee, self.world.say("Monthly fee", "账户管理费"), account_id)
        self._schedule_month_end(account_id, self.world.today + days(1))

    def _take_fee(self, account_id: str, fee: Money, label: str, reference: str, *, force: bool = True) -> None:
        if fee:
            self.world.payments.charge(
                account_id, fee, self.bank_name, label, category=FEE, reference=reference, force=force
            )

    def _mail(self, account: Account, subject: str, text: str) -> str:
        ending = account.number[-4:]
        body = self.world.say(f"{account.name}, ending {ending}\n{text}", f"{account.name}（尾号 {ending}）\n{text}")
        self.world.post.deliver(f"{self.bank_name} <service@alderbrook-bank.example>", subject, body)
        return body

    def _tell(self, account: Account, subject: str, text: str) -> None:
        self.world.feeds.publish(f"bank:{account.id}", subject, self._mail(account, subject, text))
