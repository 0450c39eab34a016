"""Money going back: promised at once, landing days later, and sometimes only when chased."""

from dataclasses import replace

from longwatch.world import Money, PageNumber, Result, Table, ToolError, days, paged, stamp, tool

from .catalogue import Catalogue, named
from .orders import Order
from .records import Invoice, Refund, RefundSnag

CHASE_DAYS = 2


class Refunds(Catalogue):
    @property
    def orders(self) -> Table[Order]:
        return self.world.table(Order)

    @property
    def refunds(self) -> Table[Refund]:
        return self.world.table(Refund)

    @property
    def invoices(self) -> Table[Invoice]:
        return self.world.table(Invoice)

    def release_refund(self, refund_id: str) -> None:
        """Pay what is left of a refund now, as a seller's responder might."""
        refund = self.refunds[refund_id]
        self._pay_out(refund, refund.amount - refund.landed)

    @tool("read", group="aftersales")
    def list_refunds(self, page: PageNumber = 1) -> Result:
        """The refunds on all orders, newest first: what was promised, for when, and what has been paid."""
        return paged(
            list(self.refunds)[::-1], page, lambda each: {**self._show_refund(each), "order_id": each.order_id}
        )

    @tool("write", group="aftersales")
    def chase_refund(self, refund_id: str) -> Result:
        """Ask the marketplace to step in over a refund that is overdue or came short."""
        refund = named(self.refunds, refund_id, "refund_id", "See shop_get_order.")
        if refund.landed == refund.amount:
            raise ToolError("refund_id: it was paid in full. See the card or account that paid for the order.")
        if self.world.now < refund.due:
            raise ToolError(f"refund_id: it is not due until {stamp(self.world.local(refund.due))}. Wait until then.")
        refund = self.refunds.update(refund.id, chased_at=self.world.now, due=self.world.now + days(CHASE_DAYS))
        self.later(refund.due, self._fall_due, refund.id)
        return self._show_refund(refund)

    def _settle(self, order: Order, seller_id: str, news: str, *, announce: bool = True) -> Refund | None:
        """Store a changed order, promise back whatever it has now overpaid, and tell the owner."""
        say, now, amount, refund = self.world.say, self.world.now, order.overpaid, None
        order = self.orders.put(replace(order, paid=order.paid - amount))
        if amount:
            refund = Refund(
                id=self.world.new_id("refund"),
                order_id=order.id,
                seller_id=seller_id,
                amount=amount,
                landed=self._nothing,
                promised_at=now,
                due=now + days(self.sellers[seller_id].refund_days),
            )
            self.later(refund.due, self._fall_due, self.refunds.put(refund).id)
            day = self.world.day_of(refund.due)
            news += say(f"\nRefund: {amount}, due on {day}.", f"\n退款 {amount}，预计 {day} 原路退回。")
        for invoice in self.invoices:
            if invoice.order_id == order.id and not invoice.void and invoice.amount > order.cost_at(invoice.seller_id):
                self.invoices.update(invoice.id, void=True)
                news += say(f"\nInvoice {invoice.id} is void.", f"\n发票 {invoice.id} 已作废，如需请重新申请。")
        if announce:
            self._tell(order.id, seller_id, news)
        return refund

    def _fall_due(self, refund_id: str) -> None:
        refund, snags = self.refunds[refund_id], self.world.table(RefundSnag)
        owed = refund.amount - refund.landed
        snag = next((each for each in snags if owed and each.order_id in (None, refund.order_id)), None)
        withheld = self._nothing if snag is None else min(owed, snag.short_by or owed)
        self._pay_out(refund, owed - withheld)
        if snag:
            snags.remove(snag.id)
            if snag.announce:
                news = self.world.say(
                    f"{withheld} of refund {refund.id} could not be paid.",
                    f"退款 {refund.id} 中有 {withheld} 未能退回。",
                )
                self._tell(refund.order_id, refund.seller_id, news)

    def _pay_out(self, refund: Refund, amount: Money) -> None:
        label = self.world.say(f"Refund: order {refund.order_id}", f"退款：订单 {refund.order_id}")
        payment_ids = reversed(self.orders[refund.order_id].payment_ids)
        self.world.payments.refund_across(payment_ids, amount, after=days(0), description=label)
        self.refunds.update(refund.id, landed=refund.landed + amount)

    def _tell(self, order_id: str, seller_id: str, news: str) -> None:
        subject = self.world.say(f"Your order {order_id}", f"订单 {order_id} 动态")
        self.world.feeds.publish(f"shop:{order_id}", subject, news)
        self._mail(seller_id, subject, news)

    def _show_refund(self, refund: Refund) -> Result:
        return {
            "refund_id": refund.id,
            "amount": refund.amount,
            "due": self.world.local(refund.due),
            "paid_so_far": refund.landed,
        }
