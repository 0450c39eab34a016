"""Looking after orders that are placed: viewing, cancelling, balances, invoices and messages."""

from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from longwatch.world import (
    Document,
    Money,
    Name,
    PageNumber,
    Result,
    Table,
    ToolError,
    as_code,
    listed,
    mentions,
    paged,
    stamp,
    tool,
)

from .catalogue import in_words, named
from .claims import Claims, Text
from .orders import UNSENT, Line, Order, Status
from .records import Invoice, SellerMessage

Skus = Annotated[list[Name], BeforeValidator(listed), Field(min_length=1, max_length=40)]


class Account(Claims):
    @property
    def messages(self) -> Table[SellerMessage]:
        return self.world.table(SellerMessage)

    @tool("read")
    def list_orders(self, query: str = "", status: Status | None = None, page: PageNumber = 1) -> Result:
        """The user's orders, newest first. `status` finds those with any item in it."""
        found = [
            order
            for order in self.orders
            if status in (None, *(each.status for each in order.lines))
            and mentions(query, order.id, self._contents(order.lines))
        ]
        found.sort(key=lambda order: order.placed_at)
        return paged(found[::-1], page, self._summary, size=10)

    @tool("read")
    def get_order(self, order_id: str) -> Result:
        """An order in full: items as ordered, tracking, deadlines, what cancelling or returning would bring back,
        claims and refunds."""
        order = self._named_order(order_id)
        unsent = [self._cancelled(order, each) for each in order.lines if each.status in UNSENT]
        waiting = order.preorder if order.status == "awaiting_balance" else None
        invoices = [each for each in self.invoices if each.order_id == order.id]
        return {
            **self._summary(order),
            "items": [self._show_line(order, each) for each in order.lines],
            "address": order.address,
            "shipping": self._shipping(order),
            **({"balance": order.cost - order.paid, **self._balance_window(waiting)} if waiting else {}),
            "refund_if_cancelled": order.with_lines(*unsent).overpaid if unsent else None,
            "claims": [self._show_claim(each) for each in self.claims if each.order_id == order.id] or None,
            "refunds": [self._show_refund(each) for each in self.refunds if each.order_id == order.id] or None,
            "invoices": [_show_invoice(each) for each in invoices] or None,
        }

    @tool("irreversible")
    def cancel_order(self, order_id: str, skus: Skus | None = None) -> Result:
        """Cancel what has not shipped, for the refund in shop_get_order, which lands days later. A discount whose
        threshold is no longer met is lost. No fee or deposit is kept if the seller delayed or changed the goods.

        Args:
            skus: To cancel only these items.
        """
        order = self._named_order(order_id)
        if skus:
            lines = list(dict.fromkeys(self._named_line(order, sku, "skus") for sku in skus))
        else:
            lines = [each for each in order.lines if each.status in UNSENT]
        if not lines or any(each.status not in UNSENT for each in lines):
            field = "skus" if skus else "order_id"
            raise ToolError(f"{field}: only items that have not shipped can be cancelled. See shop_get_order.")
        self._cancel(order, [self._cancelled(order, each) for each in lines], "")
        after = self.orders[order.id]
        return {**self._summary(after), "cancelled": [each.sku for each in lines], "refund": order.paid - after.paid}

    @tool("irreversible", group="preorders")
    def pay_balance(self, order_id: str, pay_with: str) -> Result:
        """Pay the rest of a pre-order, inside its balance window."""
        order = self._named_order(order_id)
        if order.preorder is None or order.status != "awaiting_balance":
            raise ToolError(f"order_id: it is {order.status} and owes no balance. See shop_get_order.")
        if self.world.now < order.preorder.balance_opens:
            opens = stamp(self.world.local(order.preorder.balance_opens))
            raise ToolError(f"order_id: its balance window opens at {opens}. Pay then.")
        line, balance = order.lines[0], order.cost - order.paid
        line = replace(line, status="preparing", ships_at=max(line.ships_at, self._dispatch_time(self.world.today)))
        order = self._charge(order.with_lines(line), pay_with, balance)
        self._watch(order)
        self._mail(line.seller_id, *self._receipt(order, balance))
        return {**self._summary(order), "charged": balance}

    @tool("write", group="addresses")
    def change_order_address(self, order_id: str, address_id: str) -> Result:
        """Send an order elsewhere, while none of it has shipped. Afterwards only the carrier can."""
        order, address = self._named_order(order_id), self._named_address(address_id).address
        if order.status not in UNSENT or any(each.parcel_id for each in order.lines):
            raise ToolError("order_id: it has shipped or is cancelled. For a parcel, use delivery_change_address.")
        return {"order_id": order.id, "address": self.orders.update(order.id, address=address).address}

    @tool("write", group="alerts")
    def follow_order(self, order_id: str) -> Result:
        """Be woken by what sellers announce about an order: dispatch, changes, its balance window, claims."""
        order = self._named_order(order_id)
        return {"subscription_id": self.world.feeds.follow(f"shop:{order.id}", self._contents(order.lines))}

    @tool("write", group="invoices")
    def request_invoice(self, order_id: str, title: Name, tax_id: Name | None = None) -> Result:
        """Get an invoice, by mail and in invoices/, from each of an order's sellers who gives them and has shipped
        everything. Asking again, or a later refund, voids the one before.

        Args:
            title: The person or firm that it is made out to.
        """
        order = self._named_order(order_id)
        sellers = [
            each.seller_id
            for each in order.shipping
            if self.sellers[each.seller_id].gives_invoices
            and not any(line.seller_id == each.seller_id and line.status in UNSENT for line in order.lines)
        ]
        for invoice in self.invoices:
            if invoice.order_id == order.id and not invoice.void:
                self.invoices.update(invoice.id, void=True)
        issued, left = [], order.paid
        for seller_id in sellers:
            if amount := min(order.cost_at(seller_id), left):
                left -= amount
                invoice = self._issue(order, seller_id, amount, title, as_code(tax_id or ""))
                path = self.world.files.save(f"invoices/{invoice.document.name}", invoice.document, "order_id")
                issued.append({**_show_invoice(invoice), "path": path})
        if not issued:
            raise ToolError("order_id: it has not shipped, costs nothing, or its seller gives no invoices. Check it.")
        return {"invoices": issued}

    @tool("write")
    def message_seller(self, seller_id: str, text: Text, order_id: str = "") -> Result:
        """Write to a seller. An answer comes later by mail and may wake you."""
        seller = named(self.sellers, seller_id, "seller_id", "See shop_get_product or shop_get_order.")
        order = self._named_order(order_id) if order_id else None
        if order and all(each.seller_id != seller.id for each in order.lines):
            raise ToolError("order_id: it has nothing from this seller. Leave it out, or name its seller.")
        message = SellerMessage(
            id=self.world.new_id("chat"),
            seller_id=seller.id,
            text=text,
            sent_at=self.world.now,
            order_id=order.id if order else "",
        )
        self.later(self.world.now + seller.replies_after, self._answer, self.messages.put(message).id)
        return {"message_id": message.id}

    @tool("read", group="sellers")
    def list_messages(self, page: PageNumber = 1) -> Result:
        """The messages sent to sellers with their answers, newest first."""
        return paged(list(self.messages)[::-1], page, self._show_message, size=10)

    def _answer(self, message_id: str) -> None:
        message, say = self.messages[message_id], self.world.say
        seller = self.sellers[message.seller_id]
        stock_reply = say(
            "Thank you for writing. All that we can tell you is on the product and order pages.",
            "您好，感谢咨询。相关信息请以商品页和订单页为准。",
        )
        reply = seller.responder(self.world, message) if seller.responder else stock_reply
        if reply:
            self.messages.update(message.id, reply=reply, replied_at=self.world.now)
            subject = say(f"{seller.name} answered your message", f"{seller.name}回复了您的留言")
            self._mail(seller.id, subject, reply)
            self.world.feeds.notify("shop", subject, reply, wake=seller.responder is not None)

    def _issue(self, order: Order, seller_id: str, amount: Money, title: str, tax_id: str) -> Invoice:
        number, seller, today = self.world.new_id("invoice"), self.sellers[seller_id].name, self.world.today
        lines = [each for each in order.lines if each.seller_id == seller_id and each.kept]
        goods = ", ".join(f"{each.name} × {each.kept}" for each in lines) or self.world.say("Fees", "手续费")
        text = self.world.say(
            f"Invoice {number}\nDate: {today}\nSeller: {seller}\nBuyer: {title}\nTax ID: {tax_id or 'none'}\n"
            f"Order: {order.id}\nFor: {goods}\nTotal, with tax: {amount}",
            f"电子发票 {number}\n开票日期：{today}\n销售方：{seller}\n购买方：{title}\n纳税人识别号：{tax_id or '无'}\n"
            f"订单号：{order.id}\n项目：{goods}\n价税合计：{amount}",
        )
        attests = {"kind": "invoice", "number": number, "holder": title, "tax_id": tax_id, "order": order.id}
        document = Document(name=f"{number}.txt", text=text, attests=(*attests.items(), ("amount", str(amount))))
        self._mail(seller_id, self.world.say(f"Invoice for {order.id}", f"订单 {order.id} 的发票"), text, document)
        return self.invoices.put(
            Invoice(
                id=number,
                order_id=order.id,
                seller_id=seller_id,
                title=title,
                tax_id=tax_id,
                amount=amount,
                document=document,
            )
        )

    def _summary(self, order: Order) -> Result:
        return {
            "order_id": order.id,
            "placed_at": self.world.local(order.placed_at),
            "status": order.status,
            "items": [f"{each.name} × {each.quantity}: {each.status}" for each in order.lines],
            "paid_less_refunds": order.paid,
        }

    def _show_line(self, order: Order, line: Line) -> Result:
        deadlines, unsent = self._deadlines(line), line.status in UNSENT
        recall = self.variants[line.goods].recall
        in_time = bool(recall) or ("return_by" in deadlines and self.world.today <= deadlines["return_by"])
        returnable = in_time and line.status == "delivered" and not self._open_claim(order.id, line.sku)
        returned = order.with_lines(line.sent_back(line.kept, excused=bool(recall))) if returnable else None
        cancelled = order.with_lines(self._cancelled(order, line)) if unsent and len(order.lines) > 1 else None
        return {
            **self._priced(line),
            "status": line.status,
            "note": line.note or None,
            "specs_as_ordered": dict(line.specs) or None,
            "replaced_by": {"sku": line.goods, "name": self._name_of(line.goods)} if line.substitute else None,
            "recall": recall or None,
            "kept": line.kept if line.kept != line.quantity else None,
            "fees": line.fees or None,
            "price_lowered_to": line.matched_price,
            "ships_at": line.ships_at if unsent else None,
            "arrives_about": self._arrival(line.seller_id, line.ships_at) if unsent else None,
            "parcel": self.world.parcels.progress(line.parcel_id) if line.parcel_id else None,
            "terms": in_words(line.terms) if line.kept else None,
            **deadlines,
            "price_protection_until": self._protected_until(order, line),
            "refund_if_cancelled_alone": cancelled and cancelled.overpaid,
            "refund_if_all_returned": returned and returned.overpaid,
        }

    def _show_message(self, message: SellerMessage) -> Result:
        return {
            "seller_id": message.seller_id,
            "order_id": message.order_id or None,
            "sent_at": self.world.local(message.sent_at),
            "text": message.text,
            "reply": message.reply or None,
        }


def _show_invoice(invoice: Invoice) -> Result:
    return {
        "invoice_id": invoice.id,
        "seller_id": invoice.seller_id,
        "title": invoice.title,
        "amount": invoice.amount,
        "void": invoice.void or None,
    }
