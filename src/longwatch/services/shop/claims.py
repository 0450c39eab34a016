"""After delivery: returns, repairs under warranty, and price protection."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Literal

from dateutil.relativedelta import relativedelta
from pydantic import Field, StringConstraints

from longwatch.world import ParcelOutcome, Result, Table, ToolError, days, hours, tool

from .catalogue import named
from .checkout import Checkout
from .orders import Line, Order
from .records import Claim, ClaimStatus, Reason

REVIEW_HOURS = 12

Units = Annotated[int, Field(ge=1, le=10_000)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


class Claims(Checkout):
    @property
    def claims(self) -> Table[Claim]:
        return self.world.table(Claim)

    @tool("irreversible")
    def request_return(
        self,
        order_id: str,
        sku: str,
        quantity: Units,
        reason: Reason,
        details: Text | None = None,
        address_id: str = "",
    ) -> Result:
        """Send delivered goods back by the deadlines in shop_get_order. The seller reviews it, has them collected,
        and refunds after they arrive. A change of mind bears the fees and loses any discount whose threshold is no
        longer met. A fault costs nothing, but the request is rejected if the seller finds none.

        Args:
            address_id: Where to collect, if not at the order's address.
        """
        order, line = self._claimable(order_id, sku, quantity)
        if self.variants[line.goods].recall:
            reason = "recalled"
        elif reason == "recalled":
            raise ToolError("reason: these goods are not recalled. Give another reason.")
        else:
            deadline = self._deadlines(line).get("return_by" if reason == "changed_mind" else "return_if_faulty_by")
            if deadline is None:
                raise ToolError("reason: these goods can be returned only if faulty. You may ask the seller.")
            if self.world.today > deadline:
                raise ToolError(f"reason: the last day for such a return was {deadline}. See shop_get_order.")
        claim = self._open(order, line, quantity, "return", reason, details or "", address_id)
        refund = order.with_lines(line.sent_back(quantity, excused=reason != "changed_mind")).overpaid
        return {**self._show_claim(claim), "refund_if_accepted": refund}

    @tool("irreversible", group="aftersales")
    def claim_warranty(
        self, order_id: str, sku: str, details: Text, quantity: Units = 1, address_id: str = ""
    ) -> Result:
        """Have faulty goods collected, repaired and sent back for free. Rejected if the seller finds no fault.

        Args:
            address_id: Where to collect and deliver, if not at the order's address.
        """
        order, line = self._claimable(order_id, sku, quantity)
        deadline = self._deadlines(line).get("warranty_until")
        if deadline is None or self.world.today > deadline:
            raise ToolError("sku: it is not under warranty. You may ask the seller.")
        return self._show_claim(self._open(order, line, quantity, "warranty", "defective", details, address_id))

    @tool("write", group="aftersales")
    def withdraw_claim(self, claim_id: str) -> Result:
        """Withdraw a return or warranty claim that is still in review."""
        claim = named(self.claims, claim_id, "claim_id", "See shop_get_order.")
        if claim.status != "in_review":
            raise ToolError(f"claim_id: it is {claim.status}. A pickup can be called off with delivery_cancel_parcel.")
        return self._show_claim(self.claims.update(claim.id, status="withdrawn"))

    @tool("irreversible", group="aftersales")
    def claim_price_protection(self, order_id: str, sku: str) -> Result:
        """Get back what an item cost, after coupons, above its price today. Once an item, by the date in
        shop_get_order; some sales are excluded."""
        order = self._named_order(order_id)
        line = self._named_line(order, sku)
        deadline = self._protected_until(order, line)
        if deadline is None or self.world.today > deadline:
            raise ToolError("sku: it has no price protection, or that is used or over. See shop_get_order.")
        if line.status == "awaiting_balance":
            raise ToolError("order_id: pay its balance first.")
        variant = self.variants[line.sku]
        if not self._available(variant):
            raise ToolError("sku: only the price of goods that are in stock counts. Try again when it is back.")
        price = min([variant.price, *(each.price for each in self._sales_on(line.sku) if each.price_protected)])
        matched = min(price, line.matched_price or price)
        changed = order.with_lines(replace(line, matched_price=matched, price_protection_used=True))
        if not changed.overpaid:
            raise ToolError(f"sku: the price that counts is {price}, no less than was paid. Try if it falls.")
        news = self.world.say(f"Price protection: {line.name} is now {price}.", f"价保成功：{line.name}现价 {price}。")
        refund = self._settle(changed, line.seller_id, news)
        return self._show_refund(refund) if refund else {}

    def _deadlines(self, line: Line) -> dict[str, date]:
        if line.status != "delivered" or line.delivered_at is None:
            return {}
        day, terms = self.world.day_of(line.delivered_at), line.terms
        deadlines = {"return_if_faulty_by": day + days(max(terms.fault_days, terms.return_days))}
        if terms.return_days:
            deadlines["return_by"] = day + days(terms.return_days)
        if terms.warranty_months:
            deadlines["warranty_until"] = day + relativedelta(months=terms.warranty_months)
        return deadlines

    def _protected_until(self, order: Order, line: Line) -> date | None:
        if not line.kept or not line.terms.price_protection_days or line.price_protection_used:
            return None
        return self.world.day_of(order.placed_at) + days(line.terms.price_protection_days)

    def _open_claim(self, order_id: str, sku: str) -> Claim | None:
        return next(
            (each for each in self.claims if each.is_open and (each.order_id, each.sku) == (order_id, sku)), None
        )

    def _claimable(self, order_id: str, sku: str, quantity: int) -> tuple[Order, Line]:
        order = self._named_order(order_id)
        line = self._named_line(order, sku)
        if line.status != "delivered":
            raise ToolError(f"sku: it is {line.status}, and only delivered goods go back. See shop_get_order.")
        if claim := self._open_claim(order.id, line.sku):
            raise ToolError(f"sku: {claim.id} is still open for it. Wait until that is over.")
        if quantity > line.kept:
            raise ToolError(f"quantity: give at most {line.kept}.")
        return order, line

    def _open(
        self,
        order: Order,
        line: Line,
        quantity: int,
        kind: Literal["return", "warranty"],
        reason: Reason,
        details: str,
        address_id: str,
    ) -> Claim:
        claim = Claim(
            id=self.world.new_id("claim"),
            order_id=order.id,
            sku=line.sku,
            quantity=quantity,
            kind=kind,
            reason=reason,
            details=details,
            address=self._named_address(address_id).address if address_id else order.address,
            opened_at=self.world.now,
        )
        self.later(self.world.now + hours(REVIEW_HOURS), self._review, claim.id)
        return self.claims.put(claim)

    def _line_of(self, claim: Claim) -> Line:
        return self.orders[claim.order_id].line(claim.sku)

    def _review(self, claim_id: str) -> None:
        claim, say = self.claims[claim_id], self.world.say
        if claim.status != "in_review":
            return
        line = self._line_of(claim)
        if line.misdelivered or line.status != "delivered":
            note = say(
                "Rejected: you do not have the goods. Ask the carrier.", "未通过：您并未持有该商品，请联系快递公司。"
            )
            self._advance(claim, "rejected", note)
        elif claim.reason not in ("changed_mind", "recalled") and line.faulty < claim.quantity:
            note = say(
                f"Rejected: we found a fault in {line.faulty} of {claim.quantity}.",
                f"未通过：申请 {claim.quantity} 件，经核实有问题的为 {line.faulty} 件。",
            )
            self._advance(claim, "rejected", note)
        else:
            claim = self._carry(claim, back=True)
            note = say(
                f"Accepted. A courier collects the goods tomorrow: parcel {claim.parcel_id}.",
                f"审核通过，快递员明天上门取件，运单号 {claim.parcel_id}。",
            )
            self._advance(claim, "collecting", note)

    def _carry(self, claim: Claim, *, back: bool) -> Claim:
        line = self._line_of(claim)
        contents = f"{line.name} × {claim.quantity}"
        parcel_id = self._send(line.seller_id, claim.address, contents, claim.id, "_claim_parcel_ended", back=back)
        return replace(claim, parcel_id=parcel_id)

    def _advance(self, claim: Claim, status: ClaimStatus, note: str, line: Line | None = None) -> None:
        self.claims.put(replace(claim, status=status, note=note))
        line = line or self._line_of(claim)
        self._settle(self.orders[claim.order_id].with_lines(line), line.seller_id, f"{line.name} ({claim.id})\n{note}")

    def _claim_parcel_ended(self, outcome: ParcelOutcome) -> None:
        claim, say = self.claims[outcome.reference], self.world.say
        line = self._line_of(claim)
        if outcome.kind == "misdelivered":
            return
        if claim.kind == "return" and outcome.kind != "returned":
            excused = claim.reason != "changed_mind" or bool(self.variants[line.goods].recall)
            if not excused and outcome.kind == "delivered":
                self._add_stock(line.goods, claim.quantity)
            note = say("The return is complete.", "退货已完成。")
            self._advance(claim, "done", note, line.sent_back(claim.quantity, excused=excused))
        elif outcome.kind == "lost":
            note = say("The carrier lost the goods, so they are refunded.", "商品在运输中丢失，改为退款。")
            self._advance(claim, "done", note, line.sent_back(claim.quantity, excused=True))
        elif claim.status == "collecting" and outcome.kind == "returned":
            self._advance(
                claim, "lapsed", say("Closed: the goods never reached us.", "未收到寄回的商品，售后单已关闭。")
            )
        elif claim.status == "collecting":
            self.later(self.world.now + days(line.terms.repair_days), self._send_repaired, claim.id)
            self._advance(
                claim, "repairing", say("We have the goods and are repairing them.", "已收到商品，正在维修。")
            )
        elif outcome.kind == "returned":
            self._send_repaired(claim.id)
        else:
            mended = replace(line, faulty=line.faulty - (0 if outcome.damaged else claim.quantity))
            self._advance(claim, "done", say("The repaired goods are delivered.", "维修后的商品已送达。"), mended)

    def _send_repaired(self, claim_id: str) -> None:
        claim = self._carry(self.claims[claim_id], back=False)
        note = self.world.say(
            f"Repaired and sent: parcel {claim.parcel_id}.", f"已修好寄出，运单号 {claim.parcel_id}。"
        )
        self._advance(claim, "sending_back", note)

    def _show_claim(self, claim: Claim) -> Result:
        return {
            "claim_id": claim.id,
            "kind": claim.kind,
            "sku": claim.sku,
            "quantity": claim.quantity,
            "reason": claim.reason,
            "status": claim.status,
            "note": claim.note or None,
            "parcel": self.world.parcels.progress(claim.parcel_id) if claim.parcel_id and claim.is_open else None,
        }
