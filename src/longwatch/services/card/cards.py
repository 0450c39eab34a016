"""Cards: what is owed, what can be spent, and the issuer's notices."""

from collections.abc import Iterator
from datetime import datetime

from longwatch.world import Money, Payment, PaymentSource, Service, Table, ToolError

from .records import CreditCard


class Cards(Service, PaymentSource):
    @property
    def cards(self) -> Table[CreditCard]:
        return self.world.table(CreditCard)

    @property
    def issuer(self) -> str:
        return self.world.say("Kestrel Card", "青隼信用卡中心")

    def currency_of(self, source: str) -> str | None:
        card = self.cards.get(source)
        return card.limit.currency if card else None

    def authorise(self, source: str, amount: Money) -> None:
        card = self.cards[source]
        if card.blocked:
            raise ToolError("declined: the issuer has blocked the card. Use another card or account.")
        if card.frozen:
            raise ToolError("declined: the card is frozen. Unfreeze it, or use another card or account.")
        if amount > (available := self.available(source)):
            raise ToolError(
                f"declined: {amount} is needed and {available} of credit is left. "
                "Pay off some of the card, or use another card or account."
            )

    def book(self, payment: Payment) -> None:
        self.cards.update(payment.source, owed=self.cards[payment.source].owed + payment.amount)

    def holdings(self) -> list[Money]:
        return [-card.owed for card in self.cards]

    def available(self, card_id: str) -> Money:
        """The limit less what is owed and held."""
        card = self.cards[card_id]
        held = Money.total((hold.amount for hold in self.world.payments.holds(card_id)), card.limit.currency)
        return card.limit - card.owed - held

    def transactions(self, card_id: str) -> list[Payment]:
        """The card's payments, oldest first."""
        own = (payment for payment in self.world.table(Payment) if payment.source == card_id)
        return sorted(own, key=lambda payment: payment.at)

    def set_limit(self, card_id: str, limit: Money, *, announce: bool) -> None:
        """Change the credit limit, even to less than is owed."""
        card = self.cards.update(card_id, limit=limit)
        if announce:
            self._tell(
                card,
                self.world.say("Your credit limit has changed", "信用额度调整通知"),
                self.world.say(f"Your limit is now {limit}.", f"您的信用额度已调整为 {limit}。"),
            )

    def block(self, card_id: str, reason: str, *, announce: bool) -> None:
        """The issuer declines all new charges; no tool undoes it."""
        card = self.cards.update(card_id, blocked=True, blocked_because=reason)
        if announce:
            self._tell(
                card,
                self.world.say("Your card is blocked", "信用卡已暂停使用"),
                self.world.say(f"New charges will be declined. Reason: {reason}", f"暂时无法消费。原因：{reason}"),
            )

    def unblock(self, card_id: str, *, announce: bool) -> None:
        """Lift the issuer's block."""
        card = self.cards.update(card_id, blocked=False, blocked_because="")
        if announce:
            self._tell(
                card,
                self.world.say("The block on your card is lifted", "信用卡限制已解除"),
                self.world.say("We no longer restrict this card.", "本中心已解除对该卡的交易限制。"),
            )

    def audit(self) -> Iterator[str]:
        for card in self.cards:
            charged = Money.total((each.amount for each in self.transactions(card.id)), card.limit.currency)
            if card.owed != card.opening_debt + charged:
                yield f"what is owed on {card.id} differs from its payments"

    def _tell(self, card: CreditCard, subject: str, text: str, *, at: datetime | None = None) -> None:
        """A backdated notice (`at`) is mail alone."""
        heading = self.world.say(f"{card.name}, ending {card.ending}", f"{card.name}（尾号 {card.ending}）")
        body = f"{heading}\n{text}"
        self.world.post.deliver(f"{self.issuer} <service@kestrel-card.example>", subject, body, at=at)
        if at is None:
            self.world.feeds.publish(f"card:{card.id}", subject, body)
