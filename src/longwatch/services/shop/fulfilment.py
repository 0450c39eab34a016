"""What the clock and the carriers do to an order."""

from collections.abc import Sequence
from dataclasses import replace

from longwatch.world import Address, Consignment, Money, ParcelOutcome, ToolError, hours, squeezed, stamp

from .catalogue import named
from .orders import Line, Order
from .refunds import Refunds


class Fulfilment(Refunds):
    def _named_order(self, order_id: str) -> Order:
        return named(self.orders, order_id, "order_id", "See shop_list_orders.")

    def _named_line(self, order: Order, sku: str, field: str = "sku") -> Line:
        for line in sorted(order.lines, key=lambda each: each.sku != sku):
            if squeezed(line.sku) == squeezed(sku):
                return line
        raise ToolError(f"{field}: name one of this order's items: {', '.join(each.sku for each in order.lines)}.")

    def _charge(self, order: Order, source: str, amount: Money, *, backdated: bool = False) -> Order:
        if not amount:
            return self.orders.put(order)
        payment = self.world.payments.charge(
            source,
            amount,
            ", ".join(self.sellers[each.seller_id].name for each in order.shipping),
            self._contents(order.lines),
            category="shopping",
            reference=order.id,
            force=backdated,
            at=order.placed_at if backdated else None,
        )
        return self.orders.put(replace(order, paid=order.paid + amount, payment_ids=(*order.payment_ids, payment.id)))

    def _contents(self, lines: Sequence[Line]) -> str:
        return ", ".join(f"{each.name} × {each.quantity}" for each in lines)

    def _watch(self, order: Order) -> None:
        for line in order.lines:
            if line.status == "preparing":
                self.later(line.ships_at, self._dispatch, order.id)

    def _open_balance(self, order_id: str) -> None:
        order = self.orders[order_id]
        if order.preorder and order.status == "awaiting_balance":
            owed, closes = order.cost - order.paid, stamp(self.world.local(order.preorder.balance_closes))
            news = self.world.say(
                f"The balance of {owed} can now be paid. Pay by {closes}, or the deposit is lost.",
                f"尾款 {owed} 已可支付，请在 {closes} 前付清，逾期定金不退。",
            )
            self._tell(order.id, order.lines[0].seller_id, news)

    def _close_balance(self, order_id: str) -> None:
        order = self.orders[order_id]
        if order.status == "awaiting_balance":
            note = self.world.say("The balance was not paid in time.", "尾款逾期未付。")
            self._cancel(order, [self._cancelled(order, each) for each in order.lines], note)

    def _differs(self, line: Line) -> bool:
        """Whether the goods would not be those that were ordered."""
        listed = dict(self.specs_of(line.sku))
        return bool(line.substitute) or any(listed.get(name) != value for name, value in line.specs)

    def _cancelled(self, order: Order, line: Line) -> Line:
        """The line as the buyer's cancelling it would leave it."""
        if line.delayed or self._differs(line):
            return replace(line, status="cancelled", excused=line.quantity)
        free = self.world.now <= order.placed_at + hours(line.terms.free_cancel_hours)
        fee = line.worth(line.quantity).share(0 if free else line.terms.cancel_percent)
        return replace(line.giving_up(line.quantity, fee), status="cancelled")

    def _cancel(
        self, order: Order, lines: Sequence[Line], note: str, *, restock: bool = True, announce: bool = True
    ) -> None:
        for line in lines if restock else ():
            self._add_stock(line.goods, line.quantity)
        contents = self._contents(lines)
        news = self.world.say(f"Cancelled: {contents}. {note}", f"已取消：{contents}。{note}").strip()
        order = order.with_lines(*(replace(each, note=note) for each in lines))
        self._settle(order, lines[0].seller_id, news, announce=announce)

    def _dispatch(self, order_id: str) -> None:
        order = self.orders[order_id]
        ready = [each for each in order.lines if each.status == "preparing" and each.ships_at <= self.world.now]
        for seller_id in dict.fromkeys(each.seller_id for each in ready):
            lines = [each for each in ready if each.seller_id == seller_id]
            contents = self._contents(lines)
            parcel_id = self._send(seller_id, order.address, contents, order.id, "_order_parcel_ended")
            for line in lines:
                faulty = line.quantity if self._differs(line) else line.faulty
                order = order.with_lines(replace(line, status="shipped", parcel_id=parcel_id, faulty=faulty))
            news = self.world.say(
                f"Shipped: {contents}. Parcel {parcel_id}.", f"已发货：{contents}，运单号 {parcel_id}。"
            )
            self._tell(self.orders.put(order).id, seller_id, news)

    def _send(
        self, seller_id: str, address: Address, contents: str, reference: str, method: str, *, back: bool = False
    ) -> str:
        seller = self.sellers[seller_id]
        warehouse = Address(name=seller.name, city=seller.city)
        return self.world.parcels.send(
            Consignment(
                origin=address if back else warehouse,
                destination=warehouse if back else address,
                contents=contents,
                transit_days=seller.transit_days,
                from_owner=back,
                carrier_id=seller.carrier_id,
                reference=reference,
                handler=(type(self), method),
            )
        )

    def _order_parcel_ended(self, outcome: ParcelOutcome) -> None:
        order, say = self.orders[outcome.reference], self.world.say
        lines = [
            replace(each, faulty=each.kept if outcome.damaged else each.faulty)
            for each in order.lines
            if each.parcel_id == outcome.parcel_id
        ]
        seller_id, contents = lines[0].seller_id, self._contents(lines)
        if outcome.kind == "lost":
            lost = (replace(each, status="lost", excused=each.excused + each.kept, faulty=0) for each in lines)
            news = say(f"The carrier lost your parcel: {contents}.", f"快件已丢失：{contents}。")
            self._settle(order.with_lines(*lost), seller_id, news)
        elif outcome.kind == "returned":
            news = say(
                f"Your parcel came back to us undelivered: {contents}.", f"快件未能送达，已退回商家：{contents}。"
            )
            self._settle(order.with_lines(*[self._taken_back(each) for each in lines]), seller_id, news)
        else:
            astray, now = outcome.kind == "misdelivered", self.world.now
            arrived = (replace(each, status="delivered", delivered_at=now, misdelivered=astray) for each in lines)
            self.orders.put(order.with_lines(*arrived))

    def _taken_back(self, line: Line) -> Line:
        """An undelivered parcel counts as a return, so that refusing it escapes no fee."""
        line = line.sent_back(line.kept if self.variants[line.goods].recall else line.faulty, excused=True)
        if not line.kept:
            return line
        if not line.terms.return_days:
            return replace(line.giving_up(line.kept, line.worth(line.kept)), status="returned")
        self._add_stock(line.goods, line.kept)
        return line.sent_back(line.kept, excused=False)
