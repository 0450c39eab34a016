"""What an agent can do with a credit card."""

from typing import Annotated

from pydantic import Field

from longwatch.world import (
    Amount,
    Money,
    PageNumber,
    Payment,
    PaymentSource,
    Result,
    ToolError,
    days,
    exact_money,
    in_zone,
    paged,
    tool,
)

from .billing import is_purchase
from .disputes import Disputes
from .records import REWARD, Autopay, CreditCard, Dispute, Reason, Statement

DISPUTE_WINDOW_DAYS = 120
MAX_DISPUTES_OF_A_CHARGE = 2
TRANSACTIONS_A_PAGE = 40


class CardTools(Disputes):
    @tool("read")
    def list_cards(self, page: PageNumber = 1) -> Result:
        """List the user's credit cards, with what is owed, what can be spent and what falls due."""
        return paged(list(self.cards), page, self._show_card)

    @tool("read", group="settings")
    def get_card(self, card_id: str) -> Result:
        """A card with its terms. A statement not paid in full by its due date bears daily interest from its closing."""
        card = self._card(card_id)
        return {
            **self._show_card(card),
            "issuer": self.issuer,
            "grace_days": card.grace_days,
            "interest_a_year": f"{card.interest_rate:.2%}",
            "late_fee": card.late_fee,
            "dispute_days": card.dispute_days,
        }

    @tool("read")
    def list_unbilled(self, card_id: str, page: PageNumber = 1) -> Result:
        """List transactions since the last statement, newest first, and holds. Credits are negative."""
        card, zone = self._card(card_id), self.world.owner.zone
        unbilled = self.unbilled(card.id)
        holds = [
            {"merchant": hold.party, "amount": hold.amount, "until": in_zone(hold.until, zone)}
            for hold in self.world.payments.holds(card.id)
        ]
        return {
            **paged(unbilled[::-1], page, self._show_transaction, TRANSACTIONS_A_PAGE),
            "net_amount": Money.total((payment.amount for payment in unbilled), card.limit.currency),
            "holds": holds or None,
        }

    @tool("read")
    def list_statements(self, card_id: str, page: PageNumber = 1) -> Result:
        """List a card's monthly statements, newest first."""
        return paged(self.statements_of(self._card(card_id).id)[::-1], page, self._show_statement)

    @tool("read")
    def get_statement(self, statement_id: str, page: PageNumber = 1) -> Result:
        """A statement with its transactions, oldest first. Credits are negative."""
        statement = self.statements.need(statement_id.strip(), "statement_id", "See card_list_statements.")
        lines = [self.world.table(Payment)[each] for each in statement.payment_ids]
        return {
            **self._show_statement(statement),
            "previous_balance": statement.previous_balance,
            **paged(lines, page, self._show_transaction, TRANSACTIONS_A_PAGE),
        }

    @tool("irreversible")
    def make_payment(self, card_id: str, pay_with: str, amount: Amount) -> Result:
        """Pay off a card at once: the statement first, then unbilled items. By the end of the due date, the minimum
        avoids a late fee and the full statement avoids interest.

        Args:
            pay_with: A bank account's id.
        """
        card = self._card(card_id)
        money = exact_money(amount, card.limit.currency)
        if money > card.owed:
            raise ToolError(f"amount: {max(card.owed, money * 0)} is owed. Pay no more than that.")
        payment = self._repay(card.id, self._funding(pay_with, card), money)
        return {"paid": money, "from": payment.source, "card": self._show_card(self.cards[card.id])}

    @tool("irreversible")
    def dispute(
        self, transaction_id: str, reason: Reason, details: Annotated[str, Field(max_length=2000)] = ""
    ) -> Result:
        """Dispute a purchase of the last 120 days. The issuer investigates for some days and mails its decision;
        the charge stays payable meanwhile. For a double charge, dispute one of the two.
        """
        payment = self.world.table(Payment).get(transaction_id.strip())
        if payment is None or payment.source not in self.cards:
            raise ToolError("transaction_id: no card has it. Take one from card_list_unbilled or card_get_statement.")
        if not is_purchase(payment):
            raise ToolError("transaction_id: only purchases can be disputed, not fees, interest or credits.")
        if self.world.day_of(payment.at) < self.world.today - days(DISPUTE_WINDOW_DAYS):
            raise ToolError(f"transaction_id: it is over {DISPUTE_WINDOW_DAYS} days old. Ask the merchant instead.")
        earlier = [each for each in self.disputes if each.payment_id == payment.id]
        if earlier and (earlier[-1].status != "lost" or len(earlier) >= MAX_DISPUTES_OF_A_CHARGE):
            raise ToolError(
                f"transaction_id: it was disputed already ({earlier[-1].id}, {earlier[-1].status}). "
                "See card_list_disputes."
            )
        if not self.world.payments.refundable(payment.id) and not self._claim(payment.id):
            raise ToolError("transaction_id: it is refunded in full already. The credit can take days to show.")
        return self._show_dispute(self._file(payment, reason, details))

    @tool("read")
    def list_disputes(self, page: PageNumber = 1) -> Result:
        """List disputes, newest first. A lost one can be filed once more."""
        return paged(list(self.disputes)[::-1], page, self._show_dispute)

    @tool("write", group="settings")
    def freeze_card(self, card_id: str) -> Result:
        """Decline new charges until the card is unfrozen. Refunds, fees and charges already agreed still post."""
        card = self._card(card_id)
        if card.frozen:
            raise ToolError("card_id: it is frozen already.")
        return self._show_card(self.cards.update(card.id, frozen=True))

    @tool("write", group="settings")
    def unfreeze_card(self, card_id: str) -> Result:
        """Let a frozen card be used again."""
        card = self._card(card_id)
        if card.blocked:
            raise ToolError("card_id: the issuer has blocked it, and only the issuer can lift that. Pay another way.")
        if not card.frozen:
            raise ToolError("card_id: it is not frozen.")
        return self._show_card(self.cards.update(card.id, frozen=False))

    @tool("write", group="settings")
    def set_autopay(self, card_id: str, mode: Autopay, pay_with: str = "") -> Result:
        """Pay each statement from a bank account on its due date. If the account is short, nothing is paid.

        Args:
            pay_with: A bank account's id. Leave out to keep the present one.
        """
        card = self._card(card_id)
        source = "" if mode == "off" else self._funding(pay_with or card.autopay_from, card)
        return self._show_card(self.cards.update(card.id, autopay=mode, autopay_from=source))

    @tool("write", group="settings")
    def follow_card(self, card_id: str) -> Result:
        """Be woken by the issuer's notices, such as statements, reminders and decisions; not by every charge."""
        card = self._card(card_id)
        return {"subscription_id": self.world.feeds.follow(f"card:{card.id}", card.name)}

    @tool("read", group="rewards")
    def get_rewards(self, card_id: str) -> Result:
        """A card's cash back. It can be redeemed once the purchase is on a statement; refunds take it back."""
        card = self._card(card_id)
        ready = self.cash_back(card.id)
        return {
            "rate": f"{card.cash_back_rate:.2%}",
            "redeemable": ready,
            "pending": self.cash_back(card.id, with_unbilled=True) - ready,
        }

    @tool("irreversible", group="rewards")
    def redeem_rewards(self, card_id: str, amount: Amount) -> Result:
        """Turn cash back into a credit on the card."""
        card = self._card(card_id)
        money, ready = exact_money(amount, card.limit.currency), self.cash_back(card.id)
        if money > ready:
            raise ToolError(f"amount: {max(ready, money * 0)} can be redeemed. Ask for no more than that.")
        label = self.world.say("Cash back", "消费返现")
        self.world.payments.receive(card.id, money, self.issuer, label, category=REWARD, reference=card.id)
        return {"credited": money, "redeemable": ready - money, "owed": self.cards[card.id].owed}

    def _card(self, card_id: str) -> CreditCard:
        return self.cards.need(card_id.strip(), "card_id", "See card_list_cards.")

    def _funding(self, pay_with: str, card: CreditCard) -> str:
        source, currency = pay_with.strip(), card.limit.currency
        keepers = self.world.providers(PaymentSource)  # type: ignore[type-abstract]
        if source in self.cards or not any(keeper.currency_of(source) == currency for keeper in keepers):
            raise ToolError(f"pay_with: give the id of a bank account in {currency}. See bank_list_accounts.")
        return source

    def _show_card(self, card: CreditCard) -> Result:
        latest = self._latest(card.id)
        return {
            "id": card.id,
            "name": card.name,
            "ending": card.ending,
            "status": "blocked by the issuer" if card.blocked else "frozen" if card.frozen else "active",
            "blocked_because": card.blocked_because or None,
            "limit": card.limit,
            "owed": card.owed,
            "available": self.available(card.id),
            "statement": self._show_statement(latest) if latest else None,
            "next_statement": self.next_closing(card.id),
            "autopay": card.autopay,
            "autopay_from": card.autopay_from or None,
        }

    def _show_statement(self, statement: Statement) -> Result:
        left = self.left_to_pay(statement)
        shown = {
            "id": statement.id,
            "from": statement.start,
            "to": statement.closed,
            "balance": statement.balance,
            "minimum": statement.minimum,
            "due": statement.due,
            "status": statement.outcome or ("due" if left else "paid"),
        }
        # What was left of an older statement is part of the next one's balance.
        if statement != self._latest(statement.card_id):
            return shown
        return {**shown, "left_to_pay": left, "minimum_left": self.left_to_pay(statement, minimum=True)}

    def _show_transaction(self, payment: Payment) -> Result:
        return {
            "id": payment.id,
            "date": self.world.day_of(payment.at),
            "merchant": payment.party,
            "description": payment.description,
            "reference": payment.reference or None,
            "amount": payment.amount,
            "original_amount": payment.original if payment.original.currency != payment.amount.currency else None,
            "refund_of": payment.refund_of or None,
        }

    def _show_dispute(self, dispute: Dispute) -> Result:
        return {
            "id": dispute.id,
            "card_id": dispute.card_id,
            "transaction": self._show_transaction(self.world.table(Payment)[dispute.payment_id]),
            "reason": dispute.reason,
            "filed": self.world.day_of(dispute.filed),
            "status": dispute.status,
            "decision_on": dispute.decided_by,
            "refunded": dispute.refunded,
        }
