"""The one way in which money moves, so that none is made or lost and checks can see every charge."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import datetime, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING, Literal

from .errors import TaskError, ToolError
from .money import Money
from .store import Record, record

if TYPE_CHECKING:
    from .world import World

PaymentKind = Literal["charge", "refund", "income", "move"]


@record
class Payment(Record):
    at: datetime
    kind: PaymentKind
    source: str
    """The owner's account or card."""
    party: str
    """Who was paid, or paid. For a move, the owner's other account or card."""
    description: str
    amount: Money
    """In the source's currency: positive when it leaves the source, negative when it arrives."""
    original: Money
    """The same, in the currency of the price."""
    category: str = ""
    reference: str = ""
    """The booking, order or account number that it concerns."""
    refund_of: str = ""
    refunded: Money | None = None
    """How much of a charge's `original` has been promised back."""


@record
class Hold(Record):
    """Money set aside on a source: it lowers what can be spent and is no payment."""

    source: str
    party: str
    amount: Money
    until: datetime


@record
class ExchangeRate(Record):
    """The id is a currency; `worth` is one unit of it in the owner's currency."""

    worth: Decimal


class PaymentSource(ABC):
    """A service that holds some of the owner's money or credit."""

    @abstractmethod
    def currency_of(self, source: str) -> str | None:
        """The currency of an account or card, or None if it is not this service's."""

    @abstractmethod
    def authorise(self, source: str, amount: Money) -> None:
        """Raise ToolError unless the source can pay this now."""

    @abstractmethod
    def book(self, payment: Payment) -> None:
        """Apply a payment to its source. Never refuses."""

    @abstractmethod
    def holdings(self) -> list[Money]:
        """The owner's balance on each source; debt is negative."""


class Payments:
    def __init__(self, world: World) -> None:
        self._world = world
        self._table = world.table(Payment)

    def set_rate(self, currency: str, worth: Decimal) -> None:
        self._world.table(ExchangeRate).put(ExchangeRate(id=currency, worth=worth))

    def convert(self, amount: Money, currency: str) -> Money:
        if amount.currency == currency:
            return amount
        return Money.of(amount.amount * self._worth(amount.currency) / self._worth(currency), currency)

    def priced(self, key: str, *parts: Money) -> dict[str, Money | None]:
        """For a result: a price and, if foreign, its worth at home. Parts are rounded apart, as they are charged."""
        home, currency = self._world.owner.currency, parts[0].currency
        converted = Money.total((self.convert(part, home) for part in parts), home)
        return {key: Money.total(parts, currency), f"{key}_converted": converted if currency != home else None}

    def charge(
        self,
        source: str,
        price: Money,
        party: str,
        description: str,
        *,
        category: str = "",
        reference: str = "",
        field: str = "pay_with",
        force: bool = False,
        at: datetime | None = None,
    ) -> Payment:
        """Pay someone, or raise ToolError naming the argument `field`. `force` skips the limits, as fees do."""
        _require_unsigned(price)
        keeper, currency = self._keeper(source, field)
        amount = self.convert(price, currency)
        if not force:
            self._authorise(keeper, source, amount, field)
        return self._book("charge", source, party, description, amount, price, category, reference, at)

    def receive(
        self,
        source: str,
        price: Money,
        party: str,
        description: str,
        *,
        category: str = "",
        reference: str = "",
        at: datetime | None = None,
    ) -> Payment:
        """Money from outside that undoes no charge: wages, interest, compensation."""
        _require_unsigned(price)
        amount = self.convert(price, self._keeper(source, "account_id")[1])
        return self._book("income", source, party, description, -amount, -price, category, reference, at)

    def refundable(self, payment_id: str) -> Money:
        """What is left to refund of a charge, in the currency of its price."""
        charge = self._table[payment_id]
        return charge.original - charge.refunded if charge.refunded else charge.original

    def refund(self, payment_id: str, price: Money | None = None, *, after: timedelta, description: str) -> Money:
        """Send back part or all of a charge, at the rate that it was paid at, and never more than is left of it.

        Returns what will come back, in the currency of the price.
        """
        charge, left = self._table[payment_id], self.refundable(payment_id)
        price = left if price is None else min(price, left)
        _require_unsigned(price)
        if price:
            earlier = charge.original - left
            self._table.update(payment_id, refunded=earlier + price)
            # A difference of rounded running totals, so that the parts of a refund add up to the charge.
            amount = _billed_share(charge, earlier + price) - _billed_share(charge, earlier)
            self._world.schedule(self._world.now + after, _land_refund, payment_id, amount, price, description)
        return price

    def refund_across(self, payment_ids: Iterable[str], price: Money, *, after: timedelta, description: str) -> None:
        """Send back an amount out of several charges, using up each before the next."""
        for payment_id in payment_ids:
            price -= self.refund(payment_id, price, after=after, description=description)

    def settle(
        self,
        payment_ids: tuple[str, ...],
        owing: Money,
        source: str,
        party: str,
        description: str,
        *,
        category: str,
        reference: str,
        refund_after: timedelta,
        force: bool = False,
    ) -> tuple[str, ...]:
        """Charge what a booking owes or, if that is negative, refund its latest charges. Returns all its charges."""
        if owing.minor > 0:
            payment = self.charge(
                source, owing, party, description, category=category, reference=reference, force=force
            )
            return (*payment_ids, payment.id)
        label = self._world.say(f"Refund: {description}", f"退款：{description}")
        self.refund_across(reversed(payment_ids), -owing, after=refund_after, description=label)
        return payment_ids

    def move(
        self,
        source: str,
        target: str,
        amount: Money,
        description: str,
        *,
        fields: tuple[str, str] = ("from_account", "to_account"),
        at: datetime | None = None,
    ) -> Payment:
        """Shift money between two of the owner's sources of one currency."""
        _require_unsigned(amount)
        keeper, currency = self._keeper(source, fields[0])
        if source == target:
            raise ToolError(f"{fields[1]}: it is the same as {fields[0]}. Name another.")
        if not currency == self._keeper(target, fields[1])[1] == amount.currency:
            raise ToolError(f"{fields[1]}: both sides must be in {amount.currency}. Choose another.")
        self._authorise(keeper, source, amount, fields[0])
        self._book("move", target, source, description, -amount, -amount, "", "", at)
        return self._book("move", source, target, description, amount, amount, "", "", at)

    def hold(self, source: str, price: Money, party: str, until: datetime, *, field: str = "pay_with") -> Hold:
        _require_unsigned(price)
        keeper, currency = self._keeper(source, field)
        amount = self.convert(price, currency)
        self._authorise(keeper, source, amount, field)
        hold = Hold(id=self._world.new_id("hold"), source=source, party=party, amount=amount, until=until)
        return self._world.table(Hold).put(hold)

    def release(self, hold_id: str) -> None:
        self._world.table(Hold).update(hold_id, until=self._world.now)

    def holds(self, source: str) -> list[Hold]:
        return [hold for hold in self._world.table(Hold) if hold.source == source and hold.until > self._world.now]

    def _worth(self, currency: str) -> Decimal:
        if currency == self._world.owner.currency:
            return Decimal(1)
        rate = self._world.table(ExchangeRate).get(currency)
        if rate is None:
            raise ToolError(f"currency: {currency} cannot be exchanged here. Use {self._world.owner.currency}.")
        return rate.worth

    def _keeper(self, source: str, field: str) -> tuple[PaymentSource, str]:
        for keeper in self._world.providers(PaymentSource):  # type: ignore[type-abstract]
            if currency := keeper.currency_of(source):
                return keeper, currency
        raise ToolError(
            f"{field}: no card or account has the id {source[:80]!r}. "
            "Take one from card_list_cards or bank_list_accounts."
        )

    @staticmethod
    def _authorise(keeper: PaymentSource, source: str, amount: Money, field: str) -> None:
        try:
            keeper.authorise(source, amount)
        except ToolError as refusal:
            raise ToolError(f"{field}: {refusal}") from None

    def _book(
        self,
        kind: PaymentKind,
        source: str,
        party: str,
        description: str,
        amount: Money,
        original: Money,
        category: str,
        reference: str,
        at: datetime | None,
        refund_of: str = "",
    ) -> Payment:
        payment = Payment(
            id=self._world.new_id("pay"),
            at=at or self._world.now,
            kind=kind,
            source=source,
            party=party,
            description=description,
            amount=amount,
            original=original,
            category=category,
            reference=reference,
            refund_of=refund_of,
        )
        self._keeper(source, "source")[0].book(self._table.put(payment))
        return payment


def _require_unsigned(amount: Money) -> None:
    if amount.minor < 0:
        raise TaskError(f"a service tried to move a negative amount, {amount}")


def _billed_share(charge: Payment, part: Money) -> Money:
    return charge.amount * (Decimal(part.minor) / charge.original.minor)


def _land_refund(world: World, charge_id: str, amount: Money, price: Money, description: str) -> None:
    paid = world.table(Payment)[charge_id]
    world.payments._book(
        "refund", paid.source, paid.party, description, -amount, -price, paid.category, paid.reference, None, paid.id
    )
