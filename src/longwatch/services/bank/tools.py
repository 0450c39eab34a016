"""What an agent can do at the bank."""

import re
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import StringConstraints

from longwatch.world import (
    Amount,
    Currency,
    Day,
    Money,
    PageNumber,
    Payment,
    Result,
    ToolError,
    exact_money,
    in_zone,
    paged,
    tool,
)

from .records import Account, Payee, Remittance, Repeat, StandingOrder, normalise_number
from .sending import Sending

MAX_PAYEES = 200
MAX_ACTIVE_ORDERS = 50

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Memo = Annotated[str, StringConstraints(strip_whitespace=True, max_length=140)]


class BankTools(Sending):
    @tool("read")
    def list_accounts(self, page: PageNumber = 1) -> Result:
        """List the user's bank accounts. `available` is the balance less holds."""
        return paged(list(self.accounts), page, self._show_account)

    @tool("read", group="details")
    def get_account(self, account_id: str) -> Result:
        """An account with its holds, fees and this month's interest. Interest and fee post at the month's end."""
        account, zone = self._account(account_id, "account_id"), self.world.owner.zone
        holds = self.world.payments.holds(account.id)
        return {
            **self._show_account(account),
            "holder": self.world.owner.name,
            "holds": [{"for": each.party, "amount": each.amount, "until": in_zone(each.until, zone)} for each in holds],
            "interest_this_month": self._interest_this_month(account),
            "monthly_fee": account.monthly_fee,
            "bounced_order_fee": account.bounce_fee,
        }

    @tool("read")
    def list_transactions(
        self,
        account_id: str,
        since: Day | None = None,
        until: Day | None = None,
        query: Memo = "",
        direction: Literal["in", "out"] | None = None,
        page: PageNumber = 1,
    ) -> Result:
        """List an account's transactions, newest first. Money out is negative.

        Args:
            query: Text in the party, description or reference.
        """
        account = self._account(account_id, "account_id")
        if since and until and until < since:
            raise ToolError("until: it is before since. Swap them.")
        rows, balance = [], account.opening
        for payment in self.transactions(account.id):
            balance -= payment.amount
            day = self.world.day_of(payment.at)
            if (
                (since or day) <= day <= (until or day)
                and direction in (None, "out" if payment.amount.minor > 0 else "in")
                and (not query or self._mentions(payment, query))
            ):
                rows.append((payment, balance))
        sent = {each.payment_id: each for each in self.remittances}
        return paged(rows[::-1], page, lambda row: self._show_transaction(*row, sent.get(row[0].id)))

    @tool("irreversible")
    def pay_payee(
        self,
        pay_with: str,
        payee_id: str,
        amount: Amount,
        memo: Memo = "",
        currency: Currency | None = None,
        express: bool = False,
    ) -> Result:
        """Send money to a payee. It leaves now and arrives after the account's clearing_days (working days).

        Args:
            pay_with: A bank account's id.
            memo: Shown to the payee.
            currency: Leave out for the account's own.
            express: Arrive in minutes, for the account's express_fee.
        """
        account = self._account(pay_with, "pay_with")
        payee = self._payee(payee_id, "payee_id")
        remittance = self._send(account, payee, self._price(amount, account, currency), memo, express=express)
        fee = account.express_fee if express and account.clearing_days else None
        return {**self._show_remittance(remittance), "fee": fee, "available": self.available(account.id)}

    @tool("write")
    def transfer(self, from_account: str, to_account: str, amount: Amount, memo: Memo = "") -> Result:
        """Move money between two of the user's bank accounts of one currency, at once and free."""
        source, target = self._account(from_account, "from_account"), self._account(to_account, "to_account")
        payment = self._move(source, target, self._price(amount, source), memo)
        return {
            "transaction_id": payment.id,
            "amount": payment.amount,
            "balances": {each.id: self.accounts[each.id].balance for each in (source, target)},
        }

    @tool("read")
    def list_payees(self, page: PageNumber = 1) -> Result:
        """List the saved payees."""
        return paged([payee for payee in self.payees if not payee.removed], page, self._show_payee)

    @tool("write")
    def add_payee(self, name: Name, bank: Name, account_number: Name) -> Result:
        """Save a person or firm to pay. Money goes by the number alone: the bank does not check the name."""
        name, number = " ".join(name.split()), normalise_number(account_number)
        if not re.fullmatch(r"[A-Z0-9]{4,34}", number) or number.isalpha():
            raise ToolError("account_number: give it in full, as 4 to 34 digits and letters.")
        if any(account.number == number for account in self.accounts):
            raise ToolError("account_number: it is one of the user's own accounts. Use bank_transfer.")
        saved = [payee for payee in self.payees if not payee.removed]
        for payee in saved:
            if payee.number == number and payee.name.casefold() == name.casefold():
                raise ToolError(f"account_number: this payee is already saved. Use {payee.id}.")
        if len(saved) >= MAX_PAYEES:
            raise ToolError(f"name: the list holds at most {MAX_PAYEES} payees. Remove one first.")
        return self._show_payee(self.save_payee(name, " ".join(bank.split()), number))

    @tool("write", group="details")
    def remove_payee(self, payee_id: str) -> Result:
        """Take a payee off the list. Money already sent still arrives."""
        payee = self._payee(payee_id, "payee_id")
        for order in self.orders:
            if order.target_id == payee.id and order.status == "active":
                raise ToolError(f"payee_id: the standing order {order.id} pays it. Cancel that first.")
        self.payees.update(payee.id, removed=True)
        return {"removed": payee.id}

    @tool("read", group="details")
    def list_pending_payments(self, page: PageNumber = 1) -> Result:
        """List payments that have left and not yet arrived, soonest first."""
        pending = [each for each in self.remittances if each.status == "in transit"]
        return paged(sorted(pending, key=lambda each: each.arrives), page, self._show_remittance)

    @tool("write", group="details")
    def follow_account(self, account_id: str) -> Result:
        """Be woken by the bank's notices about an account, such as a bounced or returned payment."""
        account = self._account(account_id, "account_id")
        return {"subscription_id": self.world.feeds.follow(f"bank:{account.id}", account.name)}

    @tool("irreversible", group="standing_orders")
    def create_standing_order(
        self,
        pay_with: str,
        to: str,
        amount: Amount,
        first_date: Day,
        repeat: Repeat,
        last_date: Day | None = None,
        memo: Memo = "",
    ) -> Result:
        """Schedule payments. Each leaves at 07:00; if money is short, that one bounces for a fee and is not retried.

        Args:
            pay_with: A bank account's id.
            to: A payee's id, or another of the user's accounts.
        """
        account = self._account(pay_with, "pay_with")
        target = self.accounts.get(to.strip()) or self._payee(to, "to")
        price = self._price(amount, account)
        if account.frozen:
            raise ToolError("pay_with: the account is frozen. Use another.")
        if isinstance(target, Account) and (target == account or target.balance.currency != price.currency):
            raise ToolError(f"to: name a payee, or a different account in {price.currency}.")
        if isinstance(target, Payee) and account.daily_limit is not None and price > account.daily_limit:
            raise ToolError(f"amount: it is over the daily limit of {account.daily_limit}. Spread it over days.")
        if first_date <= self.world.today:
            raise ToolError("first_date: it must be after today. To pay today, use bank_pay_payee or bank_transfer.")
        if last_date and last_date < first_date:
            raise ToolError("last_date: it is before first_date. Give a later one, or leave it out.")
        if sum(order.status == "active" for order in self.orders) >= MAX_ACTIVE_ORDERS:
            raise ToolError(f"to: at most {MAX_ACTIVE_ORDERS} standing orders can be active. Cancel one first.")
        order = self.start_order(account.id, target.id, price, first_date, repeat, last=last_date, memo=memo)
        return self._show_order(order)

    @tool("read", group="standing_orders")
    def list_standing_orders(self, page: PageNumber = 1) -> Result:
        """List standing orders, active ones first, with the dates on which they paid or bounced."""
        return paged(sorted(self.orders, key=lambda order: order.status != "active"), page, self._show_order)

    @tool("write", group="standing_orders")
    def cancel_standing_order(self, order_id: str) -> Result:
        """Stop a standing order. Money already sent is not recalled."""
        order = self.orders.need(order_id, "order_id", "See bank_list_standing_orders.")
        if order.status != "active":
            raise ToolError(f"order_id: it is already {order.status}, and will pay nothing more.")
        return self._show_order(self.orders.update(order.id, status="cancelled"))

    def _account(self, account_id: str, field: str) -> Account:
        return self.accounts.need(account_id.strip(), field, "Take a bank account's id from bank_list_accounts.")

    def _payee(self, payee_id: str, field: str) -> Payee:
        payee = self.payees.need(payee_id.strip(), field, "See bank_list_payees, or use bank_add_payee.")
        if payee.removed:
            raise ToolError(f"{field}: the payee was removed. Add it again with bank_add_payee.")
        return payee

    def _price(self, amount: Decimal, account: Account, currency: str | None = None) -> Money:
        price = exact_money(amount, currency or account.balance.currency)
        if not self.world.payments.convert(price, account.balance.currency):
            raise ToolError("amount: it is too small to exchange. Send more.")
        return price

    def _party(self, payment: Payment) -> str:
        own = self.accounts.get(payment.party) if payment.kind == "move" else None
        return f"{own.name} ({own.id})" if own else payment.party

    def _mentions(self, payment: Payment, query: str) -> bool:
        text = "\n".join((self._party(payment), payment.description, payment.reference))
        number = normalise_number(query)
        return query.casefold() in text.casefold() or (bool(number) and number in payment.reference)

    def _show_account(self, account: Account) -> Result:
        return {
            "id": account.id,
            "name": account.name,
            "kind": account.kind,
            "bank": self.bank_name,
            "number": account.number,
            "balance": account.balance,
            "available": self.available(account.id),
            "frozen": (account.frozen_because or True) if account.frozen else None,
            "interest_a_year": f"{account.interest_rate:.2%}" if account.interest_rate else None,
            "clearing_days": account.clearing_days,
            "express_fee": account.express_fee if account.clearing_days else None,
            "daily_limit": account.daily_limit,
        }

    def _show_transaction(self, payment: Payment, balance: Money, sent: Remittance | None) -> Result:
        zone = self.world.owner.zone
        return {
            "id": payment.id,
            "at": in_zone(payment.at, zone),
            "party": self._party(payment),
            "description": payment.description,
            "reference": payment.reference or None,
            "amount": -payment.amount,
            "original_amount": -payment.original if payment.original.currency != balance.currency else None,
            "balance": balance,
            "refund_of": payment.refund_of or None,
            "status": sent.status if sent else None,
            "arrives": in_zone(sent.arrives, zone) if sent and sent.status == "in transit" else None,
        }

    def _show_payee(self, payee: Payee) -> Result:
        return {
            "id": payee.id,
            "name": payee.name,
            "bank": payee.bank,
            "account_number": payee.number,
            "added": self.world.day_of(payee.added),
        }

    def _show_remittance(self, remittance: Remittance) -> Result:
        debited = self.world.table(Payment)[remittance.payment_id].amount
        return {
            "transaction_id": remittance.payment_id,
            "account_id": remittance.account_id,
            "payee": self.payees[remittance.payee_id].name,
            "account_number": remittance.number,
            "amount": remittance.price,
            "debited": debited if debited != remittance.price else None,
            "status": remittance.status,
            "arrives": in_zone(remittance.arrives, self.world.owner.zone),
        }

    def _show_order(self, order: StandingOrder) -> Result:
        return {
            "id": order.id,
            "account_id": order.account_id,
            "to": order.target_id,
            "to_name": self._target(order).name,
            "amount": order.amount,
            "memo": order.memo or None,
            "repeat": order.repeat,
            "status": order.status,
            "next_date": order.next_run,
            "last_date": order.last,
            "paid": order.paid or None,
            "bounced": order.bounced or None,
        }
