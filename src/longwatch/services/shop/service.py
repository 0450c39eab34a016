"""The twists of the shop.

An announced one is published as `price:<sku>`, `shop:<product id>` or `shop:<order id>`, and mailed if it concerns an
order. One aimed at an order returns whether it took hold, since the goods may have shipped or been cancelled.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from longwatch.world import Money, days

from .orders import UNSENT, Line
from .records import RefundSnag, Specs, Terms
from .seeding import Seeding


class Shop(Seeding):
    name = "shop"

    def set_price(self, sku: str, price: Money, *, announce: bool) -> None:
        """Change a variant's usual price. Price alerts hear only of an announced change."""
        self._require_own_currency(price)
        self.variants.update(sku, price=price)
        if announce:
            self._publish_price(sku)

    def set_stock(self, sku: str, stock: int, *, announce: bool) -> None:
        """Sell out with 0, or restock. Orders already placed keep their goods."""
        self.variants.update(sku, stock=stock)
        if announce:
            name, say = self._name_of(sku), self.world.say
            news = say(f"{name}: {stock} in stock.", f"{name}：库存 {stock} 件。")
            self._publish(self._product_of(sku).id, news if stock else say(f"{name} is sold out.", f"{name}已售罄。"))

    def change_listing(
        self,
        product_id: str,
        *,
        specs: Mapping[str, str] | None = None,
        description: str | None = None,
        terms: Terms | None = None,
        listed: bool | None = None,
        announce: bool,
    ) -> None:
        """Edit or withdraw a listing. Goods that have yet to ship get the new specs, and so are not as described."""
        product, specs = self.products[product_id], specs or {}
        self.products.update(
            product_id,
            specs=tuple({**dict(product.specs), **specs}.items()),
            description=product.description if description is None else description,
            terms=terms or product.terms,
            listed=product.listed if listed is None else listed,
        )
        for variant in self._variants_of(product_id):
            own: Specs = tuple((name, specs.get(name, value)) for name, value in variant.specs)
            self.variants.update(variant.id, specs=own)
        if announce:
            news = self.world.say(f"The listing of {product.name} has changed.", f"{product.name}的商品信息有更新。")
            news = "\n".join([news, *(f"{name}: {value}" for name, value in specs.items())])
            self._publish(product_id, news)
            for order in self.orders:
                if any(each.status in UNSENT and self._product_of(each.sku).id == product_id for each in order.lines):
                    self._tell(order.id, product.seller_id, news)

    def recall(self, sku: str, reason: str, *, announce: bool) -> None:
        """Stop selling a variant, cancel it where it has not shipped, and take it back for free at any time."""
        self.variants.update(sku, recall=reason)
        news = self.world.say(
            f"{self._name_of(sku)} is recalled: {reason}\nIt can be returned for a full refund.",
            f"{self._name_of(sku)}召回通知：{reason}\n已购商品可免费退货并全额退款。",
        )
        if announce:
            self._publish(self._product_of(sku).id, news)
        for order in self.orders:
            for line in (each for each in order.lines if each.goods == sku and each.kept):
                if not self.seller_cancels(order.id, reason, sku=line.sku, announce=announce) and announce:
                    self._tell(order.id, line.seller_id, news)

    def seller_cancels(self, order_id: str, reason: str, *, sku: str | None = None, announce: bool) -> bool:
        """Cancel what has not shipped, or one item of it, and refund it in full."""
        lines = [replace(each, status="cancelled", excused=each.quantity) for each in self._unsent(order_id, sku)]
        if lines:
            self._cancel(self.orders[order_id], lines, reason, restock=False, announce=announce)
        return bool(lines)

    def delay_dispatch(
        self, order_id: str, by_days: int, reason: str = "", *, sku: str | None = None, announce: bool
    ) -> bool:
        """Put off what has not shipped, or one item of it. It can then be cancelled for free."""
        lines = self._unsent(order_id, sku)
        for line in lines:
            ships_at = self._dispatch_time(max(self.world.day_of(line.ships_at), self.world.today) + days(by_days))
            news = self.world.say(
                f"{line.name} will now ship on {ships_at.date()}. {reason}",
                f"{line.name}推迟至 {ships_at.date()} 发货。{reason}",
            ).strip()
            self._change(order_id, replace(line, ships_at=ships_at, delayed=True, note=news), news, announce)
        self._watch(self.orders[order_id])
        return bool(lines)

    def substitute(self, order_id: str, sku: str, other_sku: str, *, announce: bool) -> bool:
        """Send another variant, if it is in stock, for one that has not shipped. Cancelling or returning is free."""
        lines = [each for each in self._unsent(order_id, sku) if each.quantity <= self.variants[other_sku].stock]
        for line in lines:
            self._add_stock(other_sku, -line.quantity)
            other = self._name_of(other_sku)
            news = self.world.say(f"We will send {other} in place of {line.name}.", f"{line.name}将改发为{other}。")
            self._change(order_id, replace(line, substitute=other_sku), news, announce)
        return bool(lines)

    def make_faulty(self, order_id: str, sku: str, units: int | None = None) -> bool:
        """Give some or all units a fault that a review will confirm. Only the user can tell the agent of it."""
        lines = [each for each in self.orders[order_id].lines if each.sku == sku and each.kept]
        for line in lines:
            faulty = max(line.faulty, line.kept if units is None else min(units, line.kept))
            self._change(order_id, replace(line, faulty=faulty), "", False)
        return bool(lines)

    def lower_price_paid(self, order_id: str, sku: str, unit_price: Money, *, announce: bool) -> bool:
        """Let the owner keep an item at a lower price and refund the rest, as a seller's responder might."""
        lines = [each for each in self.orders[order_id].lines if each.sku == sku and unit_price < each.price]
        for line in lines:
            price = unit_price if line.matched_price is None else min(unit_price, line.matched_price)
            news = self.world.say(f"{line.name} now costs you {price} each.", f"{line.name}已按单价 {price} 结算。")
            self._change(order_id, replace(line, matched_price=price), news, announce)
        return bool(lines)

    def obstruct_refund(self, order_id: str | None, *, short_by: Money | None = None, announce: bool) -> None:
        """Stall the next refund due on an order (None: on any), or make it come short, until it is chased."""
        self._require_own_currency(short_by)
        snag = RefundSnag(id=self.world.new_id("snag"), order_id=order_id, short_by=short_by, announce=announce)
        self.world.table(RefundSnag).put(snag)

    def audit(self) -> Iterator[str]:
        yield from (f"{each.id} is oversold" for each in self.variants if each.stock < 0)
        for order in self.orders:
            currency = order.paid.currency
            pending = (each.amount - each.landed for each in self.refunds if each.order_id == order.id)
            owed = order.paid + Money.total(pending, currency)
            kept = Money.total(map(self.world.payments.refundable, order.payment_ids), currency)
            if kept != owed or order.overpaid or order.paid.minor < 0:
                yield f"{order.id} has paid {kept}, records {owed} with pending refunds, and costs {order.cost}"
            if order.paid < order.cost and not order.preorder and not any(each.given_up for each in order.lines):
                yield f"{order.id} has paid less than it costs"
            for line in order.lines:
                if line.kept < 0 or bool(line.kept) == (line.status in ("returned", "lost", "cancelled")):
                    yield f"{order.id} keeps {line.kept} of {line.sku}, which is {line.status}"

    def _unsent(self, order_id: str, sku: str | None) -> list[Line]:
        return [each for each in self.orders[order_id].lines if each.status in UNSENT and sku in (None, each.sku)]

    def _change(self, order_id: str, line: Line, news: str, announce: bool) -> None:
        self._settle(self.orders[order_id].with_lines(line), line.seller_id, news, announce=announce)

    def _publish(self, product_id: str, news: str) -> None:
        self.world.feeds.publish(f"shop:{product_id}", self.products[product_id].name, news)
