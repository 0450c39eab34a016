"""Deals, and the vouchers that are bought from them."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from pydantic import BeforeValidator, Field

from longwatch.world import WEEKDAYS, PageNumber, Result, Table, ToolError, days, listed, minutes, moment, paged, tool

from .directory import CATEGORY, REFUND_DAYS, Directory, PartySize
from .records import Deal, Voucher, VoucherStatus

MAX_VOUCHERS = 100

VoucherIds = Annotated[Sequence[str], BeforeValidator(listed), Field(max_length=MAX_VOUCHERS)]


class Vouchers(Directory):
    @property
    def vouchers(self) -> Table[Voucher]:
        return self.world.table(Voucher)

    @tool("read", group="deals")
    def list_deals(self, merchant_id: str = "", page: PageNumber = 1) -> Result:
        """Deals on sale, at one business or at all."""
        shop = self._merchant(merchant_id) if merchant_id else None
        found = [each for each in self.deals if self._on_sale(each) and (not shop or each.merchant_id == shop.id)]
        return paged(found, page, self._deal)

    @tool("read", group="deals")
    def get_deal(self, deal_id: str) -> Result:
        """A deal's small print."""
        deal = self._named_deal(deal_id)
        return {
            **self._deal(deal),
            **_conditions(deal),
            "on_sale": self._on_sale(deal),
            "sale_ends": deal.sale_ends,
            "last_day_if_bought_now": self._last_day(deal),
            "most_per_customer": deal.most_per_customer,
        }

    @tool("irreversible", group="deals")
    def buy_deal(
        self, deal_id: str, pay_with: str, quantity: Annotated[int, Field(ge=1, le=MAX_VOUCHERS)] = 1
    ) -> Result:
        """Buy vouchers, charged now. They reserve nothing: name them in a reservation, or redeem them on the spot."""
        deal = self._named_deal(deal_id)
        if not self._on_sale(deal):
            raise ToolError("deal_id: it is no longer on sale. See reviews_list_deals.")
        bought = sum(each.deal.id == deal.id and each.status != "refunded" for each in self.vouchers)
        if quantity > (most := max(0, min(deal.stock, deal.most_per_customer - bought))):
            raise ToolError(f"quantity: the stock and the limit for each customer leave {most} to buy.")
        shop, total, last_day = self.merchants[deal.merchant_id], deal.price * quantity, self._last_day(deal)
        ids = [self.world.new_id("vch") for _ in range(quantity)]
        payment = self.world.payments.charge(
            pay_with, total, shop.name, f"{deal.title} × {quantity}", category=CATEGORY, reference=ids[0]
        )
        self.deals.update(deal.id, stock=deal.stock - quantity)
        for voucher_id in ids:
            self.vouchers.put(Voucher(id=voucher_id, deal=deal, payment_id=payment.id, last_day=last_day))
            self.later(moment(last_day + days(1), "00:00", self._zone(shop)), self._expire, voucher_id)
        text = self.world.say(f"Paid {total}. Valid through {last_day}.", f"实付 {total}，有效期至 {last_day}。")
        self._mail(
            shop.id, self.world.say("Your vouchers", "团购券购买成功"), payment.description, ", ".join(ids), text
        )
        return {"voucher_ids": ids, "last_day": last_day, **self.world.payments.priced("charge", total)}

    @tool("read", group="deals")
    def list_vouchers(self, status: VoucherStatus | None = None, page: PageNumber = 1) -> Result:
        """The user's vouchers, with their last day and conditions."""
        return paged([each for each in self.vouchers if status in (None, each.status)], page, _voucher, size=10)

    @tool("irreversible", group="deals")
    def refund_vouchers(self, voucher_ids: VoucherIds) -> Result:
        """Give back unused, unexpired vouchers for their full price, if their rule allows."""
        vouchers = self._unused(voucher_ids)
        for voucher in vouchers:
            if voucher.deal.refund == "never":
                raise ToolError(f"voucher_ids: {voucher.id} was sold as non-refundable. Use it by {voucher.last_day}.")
            self._refund_voucher(voucher, mail=True)
        return {"refunds": {each.id: each.deal.price for each in vouchers}, "refund_days": REFUND_DAYS}

    @tool("irreversible", group="deals")
    def redeem_vouchers(self, voucher_ids: VoucherIds, party_size: PartySize = 1) -> Result:
        """Spend vouchers now, when the user is at the business without a reservation."""
        vouchers, now = self._unused(voucher_ids), self.world.now
        shop = self.merchants[vouchers[0].deal.merchant_id]
        today = self._today(shop)
        if any(each.deal.needs_reservation for each in vouchers):
            raise ToolError("voucher_ids: a reservation is needed. Name them in reviews_reserve.")
        in_hours = any(opens <= now < closes for opens, closes in self._openings(shop, today))
        if not in_hours or self._closure(shop.id, now, now + minutes(1)):
            raise ToolError("voucher_ids: the business is closed now. See reviews_get_merchant.")
        # Those spent earlier in the day count too, or the limit could be passed one call at a time.
        earlier = [each for each in self.vouchers if each.used_on == today and each.deal.merchant_id == shop.id]
        self._require_usable(vouchers, shop.id, today, party_size, earlier)
        for voucher in vouchers:
            self.vouchers.update(voucher.id, status="used", used_on=today)
        return {"used": [each.id for each in vouchers]}

    def _named_deal(self, deal_id: str) -> Deal:
        return self.deals.need(deal_id.strip(), "deal_id", "See reviews_list_deals.")

    def _on_sale(self, deal: Deal) -> bool:
        ends = min(deal.valid_until, deal.sale_ends or deal.valid_until)
        return (
            deal.stock > 0
            and self._today(self.merchants[deal.merchant_id]) <= ends
            and not self._gone(deal.merchant_id)
        )

    def _last_day(self, deal: Deal) -> date:
        if deal.valid_days is None:
            return deal.valid_until
        return min(deal.valid_until, self._today(self.merchants[deal.merchant_id]) + days(deal.valid_days))

    def _unused(self, voucher_ids: Sequence[str]) -> list[Voucher]:
        ids = dict.fromkeys(each.strip() for each in voucher_ids)
        vouchers = [self.vouchers.need(each, "voucher_ids", "See reviews_list_vouchers.") for each in ids]
        if not vouchers:
            raise ToolError("voucher_ids: name at least one from reviews_list_vouchers.")
        for voucher in vouchers:
            if voucher.status == "booked":
                raise ToolError(
                    f"voucher_ids: {voucher.id} is on {voucher.reservation_id}. Change or cancel that first."
                )
            if voucher.status != "unused":
                raise ToolError(f"voucher_ids: {voucher.id} is {voucher.status}. Leave it out.")
        return vouchers

    @staticmethod
    def _require_usable(
        vouchers: list[Voucher], merchant_id: str, day: date, party_size: int, earlier: Sequence[Voucher] = ()
    ) -> None:
        for voucher in vouchers:
            deal = voucher.deal
            together = sum(each.deal.id == deal.id for each in (*vouchers, *earlier))
            for broken, why in (
                (deal.merchant_id != merchant_id, "is for another business"),
                (day > voucher.last_day, f"ends on {voucher.last_day}"),
                (WEEKDAYS[day.weekday()] not in deal.weekdays or day in deal.blackout_dates, f"is not valid on {day}"),
                (party_size < deal.min_party, f"needs a party of {deal.min_party}"),
                (together > deal.most_per_visit, f"is limited to {deal.most_per_visit} a visit"),
            ):
                if broken:
                    raise ToolError(f"voucher_ids: {voucher.id} {why}. Leave it out, or change the visit.")

    def _expire(self, voucher_id: str) -> None:
        voucher = self.vouchers[voucher_id]
        if voucher.status != "unused":
            return
        if voucher.deal.refund == "automatic":
            self._refund_voucher(voucher, mail=True)
        else:
            self.vouchers.update(voucher_id, status="expired")

    def _refund_voucher(self, voucher: Voucher, *, mail: bool) -> None:
        deal, label = voucher.deal, self.world.say(f"Voucher refunded ({voucher.id})", f"团购券退款（{voucher.id}）")
        self.vouchers.update(voucher.id, status="refunded")
        self.world.payments.refund(voucher.payment_id, deal.price, after=days(REFUND_DAYS), description=label)
        self.deals.update(deal.id, stock=self.deals[deal.id].stock + 1)
        if mail:
            self._mail(deal.merchant_id, label, deal.title, str(deal.price))

    def _deal(self, deal: Deal) -> Result:
        return {
            "deal_id": deal.id,
            "merchant_id": deal.merchant_id,
            "merchant": self.merchants[deal.merchant_id].name,
            "title": deal.title,
            "price": deal.price,
            "usual_price": deal.usual_price,
            "stock": deal.stock,
        }


def _conditions(deal: Deal) -> Result:
    refunds = {
        "automatic": "on request, and automatically at expiry",
        "before_expiry": "on request, until expiry",
        "never": "none",
    }
    return {
        "includes": deal.includes or None,
        "weekdays": None if deal.weekdays == WEEKDAYS else deal.weekdays,
        "blackout_dates": deal.blackout_dates or None,
        "min_party": deal.min_party,
        "most_per_visit": deal.most_per_visit,
        "needs_reservation": deal.needs_reservation,
        "refund": refunds[deal.refund],
    }


def _voucher(voucher: Voucher) -> Result:
    return {
        "voucher_id": voucher.id,
        "merchant_id": voucher.deal.merchant_id,
        "title": voucher.deal.title,
        "price": voucher.deal.price,
        "status": voucher.status,
        "last_day": voucher.last_day,
        "reservation_id": voucher.reservation_id or None,
        **(_conditions(voucher.deal) if voucher.status in ("unused", "booked") else {}),
    }
