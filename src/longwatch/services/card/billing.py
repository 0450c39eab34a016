"""The monthly cycle: statements, autopay, late fees, interest and cash back."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from longwatch.world import Money, Payment, Table, TaskError, ToolError, days, local_price, moment

from .cards import Cards
from .records import FEE, INTEREST, ISSUER_CATEGORIES, REWARD, CreditCard, Statement

END_OF_DAY = "23:59"
AUTOPAY_AT = "07:00"
REMINDER_DAYS = 3
MINIMUM_SHARE = Decimal("0.1")


class Billing(Cards):
    @property
    def statements(self) -> Table[Statement]:
        return self.world.table(Statement)

    def open_card(
        self,
        name: str,
        limit: Money,
        *,
        card_id: str = "",
        ending: str = "",
        owed: Money | None = None,
        statement_day: int = 5,
        grace_days: int = 20,
        interest_rate: Decimal = Decimal("0.1825"),
        late_fee: Money | None = None,
        cash_back_rate: Decimal = Decimal("0.005"),
        dispute_days: int = 5,
        autopay_from: str = "",
    ) -> CreditCard:
        """Issue a card. `owed` is brought forward to its first statement; `autopay_from` pays each one in full."""
        if card_id in self.cards:
            raise TaskError(f"the card {card_id} is already open")
        if not (1 <= statement_day <= 28 and 1 <= grace_days <= 27):
            raise TaskError("statement_day runs from 1 to 28 and grace_days from 1 to 27")
        card_id, owed = card_id or self.world.new_id("card"), owed or Money(0, limit.currency)
        card = CreditCard(
            id=card_id,
            name=name,
            ending=ending or f"{self.world.random('card', card_id).randrange(10_000):04}",
            limit=limit,
            opening_debt=owed,
            owed=owed,
            statement_day=statement_day,
            grace_days=grace_days,
            interest_rate=interest_rate,
            late_fee=local_price(limit.currency, 50, 25) if late_fee is None else late_fee,
            cash_back_rate=cash_back_rate,
            dispute_days=dispute_days,
            autopay="full" if autopay_from else "off",
            autopay_from=autopay_from,
        )
        self.cards.put(card)
        self.later(self._at(self.next_closing(card_id), END_OF_DAY), self._end_cycle, card_id)
        return card

    def add_past_statement(self, card_id: str) -> Statement:
        """Bill the backdated payments up to the last statement day, so that a story starts with a bill to pay.

        If its due date has passed too, it is judged as soon as the clock runs.
        """
        closed = self.next_closing(card_id) - relativedelta(months=1)
        if self.statements_of(card_id):
            raise TaskError(f"the card {card_id} already has a statement")
        return self._close(card_id, closed, backdated_to=self._at(closed, END_OF_DAY))

    def statements_of(self, card_id: str) -> list[Statement]:
        """Oldest first."""
        return [statement for statement in self.statements if statement.card_id == card_id]

    def next_closing(self, card_id: str) -> date:
        """The day at whose end the current cycle closes."""
        day = self.world.today.replace(day=self.cards[card_id].statement_day)
        latest = self._latest(card_id)
        passed = day < self.world.today or (latest is not None and latest.closed >= day)
        return day + relativedelta(months=1) if passed else day

    def unbilled(self, card_id: str) -> list[Payment]:
        """The payments that are on no statement yet, oldest first."""
        billed = {each for statement in self.statements_of(card_id) for each in statement.payment_ids}
        return [payment for payment in self.transactions(card_id) if payment.id not in billed]

    def left_to_pay(self, statement: Statement, *, minimum: bool = False) -> Money:
        """What remains of a statement's balance, or of its minimum, after the credits since it closed."""
        return _less(statement.minimum if minimum else statement.balance, self._credits(statement))

    def cash_back(self, card_id: str, *, with_unbilled: bool = False) -> Money:
        """Earned on billed purchases and not yet redeemed. Negative if a refund took back what was redeemed."""
        card, currency = self.cards[card_id], self.cards[card_id].limit.currency
        waiting = set() if with_unbilled else {payment.id for payment in self.unbilled(card_id)}
        spent = redeemed = Money(0, currency)
        for payment in self.transactions(card_id):
            if payment.category == REWARD:
                redeemed -= payment.amount
            elif is_purchase(payment) and payment.id not in waiting and payment.original:
                # A refund counts from when it is promised, so that cash back cannot be taken while it is on its way.
                kept = self.world.payments.refundable(payment.id)
                spent += payment.amount * (Decimal(kept.minor) / payment.original.minor)
        return spent * card.cash_back_rate - redeemed

    def audit(self) -> Iterator[str]:
        yield from super().audit()
        for card in self.cards:
            latest = self._latest(card.id)
            billed = latest.balance if latest else card.opening_debt
            if card.owed != sum((payment.amount for payment in self.unbilled(card.id)), billed):
                yield f"the statements and unbilled items of {card.id} do not add up to what is owed"

    def _at(self, day: date, clock: str) -> datetime:
        return moment(day, clock, self.world.owner.zone)

    def _latest(self, card_id: str) -> Statement | None:
        statements = self.statements_of(card_id)
        return statements[-1] if statements else None

    def _credits(self, statement: Statement) -> list[Payment]:
        """A refund of a later purchase is none, or buying and cancelling would pay the bill."""
        so_far = [each for each in self.statements_of(statement.card_id) if each.closed <= statement.closed]
        billed = {payment_id for each in so_far for payment_id in each.payment_ids}
        return [
            payment
            for payment in self.transactions(statement.card_id)
            if payment.amount.minor < 0
            and payment.id not in billed
            and (not payment.refund_of or payment.refund_of in billed)
        ]

    def _repay(self, card_id: str, source: str, amount: Money) -> Payment:
        label = self.world.say("Credit card payment", "信用卡还款")
        return self.world.payments.move(source, card_id, amount, label, fields=("pay_with", "pay_with"))

    def _levy(self, card_id: str, amount: Money, label: str, category: str, reference: str) -> None:
        if amount.minor > 0:
            self.world.payments.charge(
                card_id, amount, self.issuer, label, category=category, reference=reference, force=True
            )

    def _end_cycle(self, card_id: str) -> None:
        say, previous = self.world.say, self._latest(card_id)
        if previous and previous.outcome in ("part paid", "late"):
            self._levy(card_id, self._interest(previous), say("Interest", "循环利息"), INTEREST, previous.id)
        label = say("Cash back taken back after a refund", "退款扣回返现")
        self._levy(card_id, -self.cash_back(card_id, with_unbilled=True), label, REWARD, card_id)
        self._close(card_id, self.world.today)
        self.later(self._at(self.next_closing(card_id), END_OF_DAY), self._end_cycle, card_id)

    def _interest(self, statement: Statement) -> Money:
        """On what was left of the statement at the end of each day since it closed."""
        credits, card = self._credits(statement), self.cards[statement.card_id]
        each_day = (statement.closed + days(n + 1) for n in range((self.world.today - statement.closed).days))
        unpaid = (_less(statement.balance, (c for c in credits if self.world.day_of(c.at) <= day)) for day in each_day)
        return Money.total(unpaid, card.limit.currency) * (card.interest_rate / 365)

    def _close(self, card_id: str, closed: date, backdated_to: datetime | None = None) -> Statement:
        card, previous = self.cards[card_id], self._latest(card_id)
        lines = [payment for payment in self.unbilled(card_id) if self.world.day_of(payment.at) <= closed]
        brought_forward = previous.balance if previous else card.opening_debt
        balance = sum((payment.amount for payment in lines), brought_forward)
        start = closed - relativedelta(months=1) + days(1)
        statement = Statement(
            id=self.world.new_id("stmt"),
            card_id=card_id,
            start=min(start, self.world.day_of(lines[0].at)) if lines else start,
            closed=closed,
            due=closed + days(card.grace_days),
            previous_balance=brought_forward,
            payment_ids=tuple(payment.id for payment in lines),
            balance=balance,
            minimum=max(balance * MINIMUM_SHARE, Money(0, balance.currency)),
        )
        self.statements.put(statement)
        if lines or balance:
            self._mail_statement(card, statement, backdated_to)
        self.later(self._at(statement.due - days(REMINDER_DAYS), "09:00"), self._remind, statement.id)
        self.later(self._at(statement.due, AUTOPAY_AT), self._run_autopay, statement.id)
        self.later(self._at(statement.due, END_OF_DAY), self._fall_due, statement.id)
        return statement

    def _mail_statement(self, card: CreditCard, statement: Statement, at: datetime | None) -> None:
        say, period = self.world.say, f"{statement.start} ~ {statement.closed}"
        text = say(
            f"Statement {statement.id}, {period}\nBalance: {statement.balance}\n"
            f"Minimum payment: {statement.minimum}\nDue: {statement.due}\nAutopay: {card.autopay}",
            f"账单编号：{statement.id}\n账单周期：{period}\n本期应还：{statement.balance}\n"
            f"最低还款额：{statement.minimum}\n到期还款日：{statement.due}\n自动还款："
            + {"off": "未开通", "minimum": "最低还款额", "full": "全额"}[card.autopay],
        )
        subject = say(f"Your statement of {statement.closed}", f"信用卡电子账单（{statement.closed}）")
        self._tell(card, subject, text, at=at)

    def _remind(self, statement_id: str) -> None:
        statement = self.statements[statement_id]
        card, left, due = self.cards[statement.card_id], self.left_to_pay(statement), statement.due
        if left and card.autopay == "off" and due >= self.world.today:
            self._tell(
                card,
                self.world.say("Your card payment is due soon", "信用卡还款提醒"),
                self.world.say(f"{left} is due by {due}.", f"本期账单尚有 {left} 未还，到期还款日为 {due}。"),
            )

    def _try_autopay(self, statement: Statement) -> bool:
        card = self.cards[statement.card_id]
        amount = min(self.left_to_pay(statement, minimum=card.autopay == "minimum"), card.owed)
        if card.autopay != "off" and amount.minor > 0:
            try:
                self._repay(card.id, card.autopay_from, amount)
            except ToolError:
                return False
        return True

    def _run_autopay(self, statement_id: str) -> None:
        statement = self.statements[statement_id]
        if not self._try_autopay(statement):
            left = self.left_to_pay(statement)
            self._tell(
                self.cards[statement.card_id],
                self.world.say("Autopay failed", "自动还款扣款失败"),
                self.world.say(
                    f"Your account refused the payment. {left} is due today; we will try once more tonight.",
                    f"还款账户扣款未成功。本期尚有 {left} 今日到期，今晚将再扣款一次。",
                ),
            )

    def _fall_due(self, statement_id: str) -> None:
        statement = self.statements[statement_id]
        self._try_autopay(statement)
        card, left = self.cards[statement.card_id], self.left_to_pay(statement)
        if not self.left_to_pay(statement, minimum=True):
            self.statements.update(statement_id, outcome="part paid" if left else "paid")
            return
        self.statements.update(statement_id, outcome="late")
        fee = min(card.late_fee, left)
        self._levy(card.id, fee, self.world.say("Late fee", "逾期违约金"), FEE, statement_id)
        self._tell(
            card,
            self.world.say("Your card payment is overdue", "信用卡逾期通知"),
            self.world.say(
                f"The minimum was not paid by {statement.due}. Late fee: {fee}. Interest runs on the unpaid {left}.",
                f"截至 {statement.due} 未还足最低还款额，已收取违约金 {fee}。未还的 {left} 将按日计息。",
            ),
        )


def is_purchase(payment: Payment) -> bool:
    return payment.kind == "charge" and payment.category not in ISSUER_CATEGORIES


def _less(debt: Money, credits: Iterable[Payment]) -> Money:
    return max(sum((credit.amount for credit in credits), debt), Money(0, debt.currency))
