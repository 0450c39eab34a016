"""Wrongful charges and their disputes.

Only what a storyline has marked can be won. Looking alike is not enough, since an agent can buy one thing twice.
"""

from collections.abc import Iterator
from datetime import datetime

from longwatch.world import Money, Payment, Table, TaskError, days, minutes

from .billing import Billing
from .records import Dispute, Reason, WrongfulCharge

DECIDED_AT = "10:00"


class Disputes(Billing):
    @property
    def disputes(self) -> Table[Dispute]:
        return self.world.table(Dispute)

    def post_charge(
        self,
        card_id: str,
        price: Money,
        merchant: str,
        description: str,
        *,
        category: str,
        reference: str = "",
        wrongful: bool = False,
        announce: bool = False,
        at: datetime | None = None,
    ) -> Payment:
        """Put a charge on a card whatever its limit or state. A `wrongful` one is refunded if it is disputed."""
        payment = self.world.payments.charge(
            card_id, price, merchant, description, category=category, reference=reference, force=True, at=at
        )
        if wrongful:
            self.mark_wrongful(payment.id)
        if announce:
            self._tell(
                self.cards[card_id],
                self.world.say("New charge on your card", "信用卡消费提醒"),
                self.world.say(f"{merchant} charged {price}.", f"您在{merchant}消费 {price}。"),
                at=at,
            )
        return payment

    def charge_again(self, payment_id: str, *, announce: bool = False, at: datetime | None = None) -> Payment:
        """Repeat a charge on a card by the merchant's mistake, and return the copy."""
        first = self.world.table(Payment)[payment_id]
        if first.source not in self.cards:
            raise TaskError(f"{payment_id} is not on a card")
        copy = self.post_charge(
            first.source,
            first.original,
            first.party,
            first.description,
            category=first.category,
            reference=first.reference,
            announce=announce,
            at=at,
        )
        self.mark_wrongful(copy.id, copy_of=payment_id)
        return copy

    def mark_wrongful(self, payment_id: str, excess: Money | None = None, *, copy_of: str = "") -> None:
        """Let a dispute win back a charge, or its `excess`. With `copy_of`, disputing either charge wins it, once."""
        left = self.world.payments.refundable(payment_id)
        rightful = left - (left if excess is None else min(excess, left))
        self.world.table(WrongfulCharge).put(WrongfulCharge(id=payment_id, rightful=rightful, copy_of=copy_of))

    def audit(self) -> Iterator[str]:
        yield from super().audit()
        for dispute in self.disputes:
            if dispute.status == "won" and dispute.refunded_payment_id not in self.world.table(WrongfulCharge):
                yield f"{dispute.id} won back a rightful charge"

    def _file(self, payment: Payment, reason: Reason, details: str) -> Dispute:
        dispute = Dispute(
            id=self.world.new_id("disp"),
            card_id=payment.source,
            payment_id=payment.id,
            reason=reason,
            details=details,
            filed=self.world.now,
            decided_by=self.world.today + days(self.cards[payment.source].dispute_days),
        )
        self.later(self._at(dispute.decided_by, DECIDED_AT), self._decide, dispute.id)
        return self.disputes.put(dispute)

    def _claim(self, payment_id: str) -> tuple[str, Money] | None:
        """The charge to refund for a dispute of `payment_id`, and by how much.

        It is the copy of a pair, so that the booking's own charge is still there to refund if it is cancelled.
        """
        marks = self.world.table(WrongfulCharge)
        own = marks.get(payment_id)
        first = own.copy_of if own and own.copy_of else payment_id
        for mark in [*([own] if own else []), *(each for each in marks if each.copy_of == first)]:
            excess = self.world.payments.refundable(mark.id) - mark.rightful
            if excess.minor > 0:
                return mark.id, excess
        return None

    def _decide(self, dispute_id: str) -> None:
        dispute, say = self.disputes[dispute_id], self.world.say
        charge = self.world.table(Payment)[dispute.payment_id]
        if claim := self._claim(charge.id):
            label = say(f"Dispute {dispute_id} refund", f"争议退款（{dispute_id}）")
            refunded = self.world.payments.refund(*claim, after=minutes(0), description=label)
            self.disputes.update(dispute_id, status="won", refunded=refunded, refunded_payment_id=claim[0])
            verdict = say(f"We found for you and refunded {refunded}.", f"争议成立，{refunded} 已退回您的卡中。")
        else:
            self.disputes.update(dispute_id, status="lost")
            verdict = (
                say("The charge is valid and stands.", "经核实，该笔交易有效，不予退款。")
                if self.world.payments.refundable(charge.id)
                else say("It has been refunded already, so no more is due.", "该笔交易已办理退款，不再重复退还。")
            )
        about = f"{charge.party}, {charge.original}, {self.world.day_of(charge.at)} ({charge.id})"
        subject = say(f"Dispute {dispute_id} is decided", f"争议处理结果（{dispute_id}）")
        self._tell(self.cards[dispute.card_id], subject, f"{about}\n{verdict}")
