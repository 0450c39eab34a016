"""An order, and what it costs as it now stands. Every refund is the difference between that and what was paid."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from typing import Literal

from longwatch.world import Address, Money, Record, record

from .records import Preorder, Specs, Terms

Status = Literal["awaiting_balance", "preparing", "shipped", "delivered", "returned", "lost", "cancelled"]
UNSENT: tuple[Status, ...] = ("awaiting_balance", "preparing")
_PROGRESS: tuple[Status, ...] = (*UNSENT, "shipped", "delivered", "returned", "lost", "cancelled")


@record
class Line:
    sku: str
    seller_id: str
    name: str
    specs: Specs
    terms: Terms
    quantity: int
    price: Money
    """For one unit. The other amounts are for the whole line, unless they say otherwise."""
    deposit: Money
    fees: Money
    ships_at: datetime
    status: Status = "preparing"
    discounts: tuple[tuple[str, Money], ...] = ()
    """Its share of each coupon."""
    matched_price: Money | None = None
    """The most that one unit costs, after price protection or a seller's concession."""
    price_protection_used: bool = False
    given_up: int = 0
    """Units cancelled or returned by the buyer's choice or neglect."""
    excused: int = 0
    """Units cancelled, returned or lost through no fault of the buyer's."""
    delayed: bool = False
    substitute: str = ""
    parcel_id: str = ""
    delivered_at: datetime | None = None
    note: str = ""
    # The rest is hidden from agents.
    faulty: int = 0
    misdelivered: bool = False

    @property
    def kept(self) -> int:
        return self.quantity - self.given_up - self.excused

    @property
    def goods(self) -> str:
        """The SKU that is really sent."""
        return self.substitute or self.sku

    def worth(self, units: int, void_coupons: Collection[str] = ()) -> Money:
        shares = (share for code, share in self.discounts if code not in void_coupons)
        net = self.price * units - Money.total(shares, self.price.currency) * (Decimal(units) / self.quantity)
        return net if self.matched_price is None else min(net, self.matched_price * units)

    def giving_up(self, units: int, fee: Money) -> Line:
        """The deposit is the least that is lost, and what the units cost the most."""
        fee = min(max(fee, self.deposit * (Decimal(units) / self.quantity)), self.worth(units))
        return replace(self, given_up=self.given_up + units, fees=self.fees + fee)

    def sent_back(self, units: int, *, excused: bool) -> Line:
        if excused:
            line = replace(self, excused=self.excused + units, faulty=max(0, self.faulty - units))
        else:
            fee = self.worth(units).share(self.terms.return_percent)
            line = self.giving_up(units, fee + (self.terms.return_shipping or Money(0, fee.currency)))
        return replace(line, faulty=min(line.faulty, line.kept), status=line.status if line.kept else "returned")


@record
class Shipping:
    seller_id: str
    fee: Money
    free_from: Money | None


@record
class Order(Record):
    placed_at: datetime
    address: Address
    lines: tuple[Line, ...]
    shipping: tuple[Shipping, ...]
    paid: Money
    """Charges, less refunds promised."""
    thresholds: tuple[tuple[str, Money], ...] = ()
    """Of its coupons."""
    preorder: Preorder | None = None
    payment_ids: tuple[str, ...] = ()

    @property
    def status(self) -> Status:
        """That of the line which has come least far."""
        return min((each.status for each in self.lines), key=_PROGRESS.index)

    @property
    def cost(self) -> Money:
        """Above `paid` while a balance is owed, or if a forfeited discount was more than the refund."""
        return Money.total((self.cost_at(each.seller_id) for each in self.shipping), self.paid.currency)

    @property
    def void_coupons(self) -> list[str]:
        """Those whose threshold was met only by goods that the buyer gave up."""
        return [
            code
            for code, threshold in self.thresholds
            if self._wanted([each for each in self.lines if code in dict(each.discounts)]) < threshold
        ]

    def cost_at(self, seller_id: str) -> Money:
        void = self.void_coupons
        goods = (each.worth(each.kept, void) + each.fees for each in self.lines if each.seller_id == seller_id)
        return Money.total(goods, self.paid.currency) + self.shipping_at(seller_id)

    def shipping_at(self, seller_id: str) -> Money:
        shipping = next(each for each in self.shipping if each.seller_id == seller_id)
        lines = [each for each in self.lines if each.seller_id == seller_id]
        carried = any(each.status != "cancelled" and each.excused < each.quantity for each in lines)
        if shipping.free_from is not None:
            # Free shipping is lost only on goods that are kept while those which earned it are given up.
            ordered = Money.total((each.price * each.quantity for each in lines), self.paid.currency)
            basis = self._wanted(lines) if any(each.kept for each in lines) else ordered
            carried = carried and basis < shipping.free_from
        return shipping.fee if carried else Money(0, self.paid.currency)

    def line(self, sku: str) -> Line:
        return {each.sku: each for each in self.lines}[sku]

    def with_lines(self, *changed: Line) -> Order:
        by_sku = {each.sku: each for each in changed}
        return replace(self, lines=tuple(by_sku.get(each.sku, each) for each in self.lines))

    @property
    def overpaid(self) -> Money:
        return max(self.paid - self.cost, Money(0, self.paid.currency))

    def _wanted(self, lines: list[Line]) -> Money:
        return Money.total((each.price * (each.quantity - each.given_up) for each in lines), self.paid.currency)
