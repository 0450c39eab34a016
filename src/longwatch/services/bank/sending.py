"""Money on its way out: payees, clearing, returns and standing orders."""

from collections.abc import Iterator
from datetime import date, datetime

from longwatch.world import Money, Payment, Table, ToolError, add_working_days, in_zone, minutes, moment, stamp

from .accounts import Accounts
from .records import (
    TRANSFER,
    Account,
    ArrivalHandler,
    ArrivalWatch,
    ClosedNumber,
    Payee,
    Remittance,
    Repeat,
    StandingOrder,
    normalise_number,
)

EXPRESS_TIME = minutes(5)
ORDERS_RUN_AT = "07:00"
CLEARS_AT = "09:00"


class Sending(Accounts):
    @property
    def payees(self) -> Table[Payee]:
        return self.world.table(Payee)

    @property
    def remittances(self) -> Table[Remittance]:
        return self.world.table(Remittance)

    @property
    def orders(self) -> Table[StandingOrder]:
        return self.world.table(StandingOrder)

    def save_payee(
        self, name: str, bank: str, number: str, *, category: str = TRANSFER, added: datetime | None = None
    ) -> Payee:
        """Put a payee on the list. Payments to it carry `category`."""
        payee = Payee(
            id=self.world.new_id("payee"),
            name=name,
            bank=bank,
            number=normalise_number(number),
            category=category,
            added=added or self.world.now,
        )
        return self.payees.put(payee)

    def on_arrival(self, number: str, handler: ArrivalHandler) -> None:
        """Call `handler(world, payment)` each time that money reaches an outside account number."""
        watch = ArrivalWatch(id=self.world.new_id("watch"), number=normalise_number(number), handler=handler)
        self.world.table(ArrivalWatch).put(watch)

    def close_number(self, number: str) -> None:
        """Close an outside account, silently: money that reaches it from now on comes back."""
        self.world.table(ClosedNumber).put(ClosedNumber(id=normalise_number(number)))

    def sent_to(self, number: str) -> list[Remittance]:
        """Everything sent to an account number under any payee's name, whatever became of it."""
        wanted = normalise_number(number)
        return [each for each in self.remittances if each.number == wanted]

    def delay_remittance(self, remittance_id: str, until: datetime, *, announce: bool) -> None:
        """Make a payment that is still in transit arrive later."""
        remittance = self.remittances[remittance_id]
        if remittance.status != "in transit" or until <= remittance.arrives:
            return
        self.remittances.update(remittance_id, arrives=until)
        self.later(until, self._arrive, remittance_id)
        if announce:
            name, price, when = self.payees[remittance.payee_id].name, remittance.price, self._stamp(until)
            self._tell(
                self.accounts[remittance.account_id],
                self.world.say("A payment is delayed", "转账延迟到账"),
                self.world.say(f"{price} to {name} now arrives {when}.", f"转给{name}的 {price} 改为 {when} 到账。"),
            )

    def start_order(
        self,
        account_id: str,
        target_id: str,
        amount: Money,
        first: date,
        repeat: Repeat = "monthly",
        *,
        last: date | None = None,
        memo: str = "",
    ) -> StandingOrder:
        """Set up a standing order to a payee or to another of the owner's accounts."""
        order = StandingOrder(
            id=self.world.new_id("order"),
            account_id=account_id,
            target_id=target_id,
            amount=amount,
            memo=memo,
            repeat=repeat,
            first=first,
            last=last,
        )
        self._schedule_order(self.orders.put(order))
        return self.orders[order.id]

    def audit(self) -> Iterator[str]:
        yield from super().audit()
        for remittance in self.remittances:
            if remittance.status == "in transit" and remittance.arrives < self.world.now:
                yield f"{remittance.id} is still in transit after its time"

    def _stamp(self, instant: datetime) -> str:
        return stamp(in_zone(instant, self.world.owner.zone))

    def _move(self, source: Account, target: Account, amount: Money, memo: str) -> Payment:
        if target.frozen:
            raise ToolError("to_account: it is frozen, so the money could not be taken out again. Choose another.")
        return self.world.payments.move(source.id, target.id, amount, memo or self.world.say("Transfer", "转账"))

    def _send(
        self, account: Account, payee: Payee, price: Money, memo: str, *, express: bool = False, order_id: str = ""
    ) -> Remittance:
        self._require_within_limit(account, price)
        description = memo or self.world.say("Transfer", "转账")
        payment = self.world.payments.charge(
            account.id, price, payee.name, description, category=payee.category, reference=payee.number
        )
        if express or not account.clearing_days:
            arrives = self.world.now + EXPRESS_TIME
        else:
            day = add_working_days(self.world.today, account.clearing_days)
            arrives = moment(day, CLEARS_AT, self.world.owner.zone)
        remittance = Remittance(
            id=self.world.new_id("remit"),
            account_id=account.id,
            payee_id=payee.id,
            number=payee.number,
            payment_id=payment.id,
            price=price,
            sent=self.world.now,
            arrives=arrives,
            order_id=order_id,
        )
        if express and account.clearing_days:
            label = self.world.say("Express payment fee", "加急转账手续费")
            self._take_fee(account.id, account.express_fee, label, remittance.id, force=False)
        self.later(arrives, self._arrive, remittance.id)
        when = self._stamp(arrives)
        self._mail(
            account,
            self.world.say(f"You sent {price} to {payee.name}", f"转账回单：向{payee.name}转账 {price}"),
            self.world.say(
                f"To: {payee.name}, {payee.bank}, {payee.number}\nAmount: {price}\nMemo: {description}\n"
                f"Expected to arrive: {when}\nTransaction: {payment.id}",
                f"收款人：{payee.name}，{payee.bank}，{payee.number}\n金额：{price}\n附言：{description}\n"
                f"预计到账：{when}\n交易号：{payment.id}",
            ),
        )
        return self.remittances.put(remittance)

    def _require_within_limit(self, account: Account, price: Money) -> None:
        if account.daily_limit is None:
            return
        payments, currency = self.world.table(Payment), account.balance.currency
        sent_today = (
            payments[each.payment_id].amount
            for each in self.remittances
            if each.account_id == account.id and self.world.day_of(each.sent) == self.world.today
        )
        left = account.daily_limit - Money.total(sent_today, currency)
        if self.world.payments.convert(price, currency) > left:
            raise ToolError(
                f"amount: the daily limit is {account.daily_limit}, of which {left} is left. Send the rest tomorrow."
            )

    def _arrive(self, remittance_id: str) -> None:
        remittance = self.remittances[remittance_id]
        if remittance.status != "in transit" or remittance.arrives > self.world.now:
            return
        if remittance.number in self.world.table(ClosedNumber):
            self._return(remittance)
            return
        self.remittances.update(remittance_id, status="arrived")
        payment = self.world.table(Payment)[remittance.payment_id]
        for watch in self.world.table(ArrivalWatch):
            if watch.number == remittance.number:
                watch.handler(self.world, payment)

    def _return(self, remittance: Remittance) -> None:
        self.remittances.update(remittance.id, status="returned")
        subject = self.world.say("Payment returned", "转账已退回")
        self.world.payments.refund(remittance.payment_id, after=minutes(0), description=subject)
        name, price, number = self.payees[remittance.payee_id].name, remittance.price, remittance.number
        self._tell(
            self.accounts[remittance.account_id],
            subject,
            self.world.say(
                f"{price} to {name} came back: account {number} is closed or does not exist.",
                f"转给{name}的 {price} 已原路退回：收款账户 {number} 已注销或不存在。",
            ),
        )

    def _schedule_order(self, order: StandingOrder) -> None:
        if day := order.next_run:
            self.later(moment(day, ORDERS_RUN_AT, self.world.owner.zone), self._run_order, order.id)
        else:
            self.orders.update(order.id, status="finished")

    def _run_order(self, order_id: str) -> None:
        order = self.orders[order_id]
        if (day := order.next_run) is None:
            return
        account, target = self.accounts[order.account_id], self._target(order)
        try:
            with self.world.transaction():
                if isinstance(target, Payee):
                    self._send(account, target, order.amount, order.memo, order_id=order_id)
                else:
                    self._move(account, target, order.amount, order.memo)
        except ToolError:
            self._bounce(order)
            self._schedule_order(self.orders.update(order_id, bounced=(*order.bounced, day)))
        else:
            self._schedule_order(self.orders.update(order_id, paid=(*order.paid, day)))

    def _target(self, order: StandingOrder) -> Payee | Account:
        return self.payees.get(order.target_id) or self.accounts[order.target_id]

    def _bounce(self, order: StandingOrder) -> None:
        account, target, say = self.accounts[order.account_id], self._target(order), self.world.say
        if account.frozen or (isinstance(target, Account) and target.frozen):
            reason = say("an account is frozen", "账户已冻结")
        elif self.world.payments.convert(order.amount, account.balance.currency) > self.available(account.id):
            reason = say("not enough money was available", "可用余额不足")
            if fee := account.bounce_fee:
                self._take_fee(account.id, fee, say("Bounced order fee", "扣款失败手续费"), order.id)
                reason += say(f" (fee: {fee})", f"（已收手续费 {fee}）")
        else:
            reason = say("it is over the daily limit", "超出单日转账限额")
        self._tell(
            account,
            say("A standing order was not paid", "预约转账扣款失败"),
            say(
                f"{order.amount} to {target.name} ({order.id}) was not sent: {reason}. It will not be tried again.",
                f"转给{target.name}的 {order.amount}（{order.id}）未能转出：{reason}。本期不再补扣。",
            ),
        )
