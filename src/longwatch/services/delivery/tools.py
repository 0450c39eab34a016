"""Following a parcel, and changing where and when it goes."""

from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import Field

from longwatch.world import Day, Name, PageNumber, Result, ToolError, days, mentions, paged, shift, stamp, tool

from .records import BEFORE_THE_VAN, Parcel, Status, Window
from .sending import BOOKING_DAYS, Line, Sending

MOST_ADDRESS_CHANGES = 2
MOST_EXTRA_LOCKER_DAYS = 5


class DeliveryTools(Sending):
    @tool("read")
    def list_parcels(self, query: str = "", status: Status | None = None, page: PageNumber = 1) -> Result:
        """The parcels to and from the user, newest first.

        Args:
            query: Words of the contents, the sender, the recipient or an order's id.
        """
        found = [
            each
            for each in self.parcels
            if status in (None, each.status) and mentions(query, each.id, *filter(None, _about(each).values()))
        ]
        return paged(found[::-1], page, lambda each: {**self.progress(each.id), **_about(each)}, size=10)

    @tool("read")
    def track_parcel(self, parcel_id: str) -> Result:
        """A parcel in full: address, every scan, locker code, duty, and the last days for claims."""
        parcel = self._named(parcel_id)
        carrier, bill = self.carriers[parcel.carrier_id], parcel.waybill
        movable = parcel.status in (*BEFORE_THE_VAN, "in_locker")
        return {
            **self.progress(parcel.id),
            **_about(parcel),
            "last_scan": None,
            "carrier": carrier.name,
            "address": parcel.consignment.destination,
            "promised": parcel.promised,
            "can_be_put_off_until": self._last_day(parcel) if movable else None,
            "to_locker": True if parcel.wants_locker and not parcel.ended_at else None,
            "locker_code": parcel.locker_code or None,
            "locker_day_fee": carrier.locker_day_fee if parcel.locker_code else None,
            "duty": parcel.duty,
            "goes_back_at": parcel.until if parcel.duty or parcel.locker_code else None,
            "charged": bill and bill.freight + bill.premium,
            "declared_value": bill and bill.declared_value,
            "insured": bill and bill.insured,
            "claim_by": self._claim_deadlines(parcel) or None,
            "scans": parcel.scans,
        }

    @tool("write")
    def reschedule(self, parcel_id: str, date: Day, window: Window = "afternoon") -> Result:
        """Choose the day of a pickup that is still to come, or else of delivery to the door, even from a locker.
        Not while it is held or out for delivery. Couriers call at about 10:30, 15:00 or 19:00."""
        parcel = self._in_status(parcel_id, "awaiting_pickup", *BEFORE_THE_VAN, "in_locker")
        if parcel.status == "awaiting_pickup":
            at = self._pickup_time(parcel.consignment.origin, date, window, self._last_pickup_day(parcel))
            return self.progress(self._book_pickup(parcel, at).id)
        first, last = max(parcel.at_depot_on, self._today(parcel) + days(1)), self._last_day(parcel)
        if first > last:
            raise ToolError(f"parcel_id: it could be put off only until {last}. See delivery_track_parcel.")
        if not first <= date <= last:
            raise ToolError(f"date: choose a day from {first} to {last}.")
        text = self.world.say(f"Delivery rebooked for {date}.", f"已改约 {date} 派送。")
        return self._send_to_door(replace(parcel, due=date, window=window), text)

    @tool("write")
    def change_address(
        self, parcel_id: str, street: Line, name: Name | None = None, phone: Name | None = None
    ) -> Result:
        """Deliver to another address in the same city, tomorrow at the earliest. At most twice, and not while the
        parcel is held or out for delivery."""
        parcel = self._in_status(parcel_id, "awaiting_pickup", *BEFORE_THE_VAN, "in_locker")
        sent = parcel.consignment
        if sent.from_owner and parcel.waybill is None:
            raise ToolError("parcel_id: the recipient booked it and set the address. Ask them.")
        if parcel.address_changes >= MOST_ADDRESS_CHANGES:
            raise ToolError("parcel_id: its address cannot be changed again. Reschedule or cancel it instead.")
        old = sent.destination
        address = replace(old, street=street, name=name or old.name, phone=phone or old.phone)
        if address == old:
            raise ToolError("street: it is going there already. Give another address.")
        parcel = replace(
            parcel,
            consignment=replace(sent, destination=address),
            address_changes=parcel.address_changes + 1,
            due=max(parcel.due, self._today(parcel) + days(1)),
        )
        text = self.world.say(f"Address changed to {street}.", f"收件地址已改为{street}。")
        return {**self._send_to_door(parcel, text), "address": address}

    @tool("irreversible")
    def cancel_parcel(self, parcel_id: str) -> Result:
        """Call off a pickup for a full refund. Later, recall or refuse the parcel: it goes back to the sender and no
        freight is refunded; a shop treats that as a change of mind. Not while it is out for delivery."""
        parcel = self._in_status(parcel_id, "awaiting_pickup", *BEFORE_THE_VAN, "held", "in_locker")
        if parcel.status == "awaiting_pickup":
            parcel = self._cancel_pickup(parcel)
        elif parcel.consignment.from_owner and parcel.waybill is None:
            raise ToolError("parcel_id: the recipient booked it, so it cannot be recalled. Ask them.")
        else:
            parcel = self._turn_back(parcel, self.world.say("Stopped at your request.", "已按您的要求拦截。"))
        self._mail(parcel, parcel.scans[-1].text)
        return self.progress(parcel.id)

    @tool("irreversible")
    def pay_duty(self, parcel_id: str, pay_with: str) -> Result:
        """Pay the duty shown in delivery_track_parcel, which releases the parcel. It is never refunded."""
        parcel, say = self._named(parcel_id), self.world.say
        if not (duty := parcel.duty):
            raise ToolError("parcel_id: no duty is owed on it. See delivery_track_parcel.")
        self._charge(parcel, pay_with, duty, say("Import duty", "进口税费"), category="duty")
        parcel = self._release(parcel)
        self._mail(parcel, say(f"Duty paid: {duty}. ", f"已缴税费 {duty}。") + parcel.scans[-1].text)
        return {**self.progress(parcel.id), "charged": duty}

    @tool("write")
    def follow_parcel(self, parcel_id: str) -> Result:
        """Be woken by a delivery, a missed call, or what the carrier announces, but not by routine scans. Stop with
        notifications_delete_subscription."""
        parcel = self._named(parcel_id)
        return {"subscription_id": self.world.feeds.follow(f"delivery:{parcel.id}", self._label(parcel))}

    @tool("write", group="lockers")
    def redirect_to_locker(self, parcel_id: str) -> Result:
        """Have an incoming parcel left in the locker nearest its address. It goes back unless collected in time."""
        parcel = self._in_status(parcel_id, *BEFORE_THE_VAN)
        carrier = self.carriers[parcel.carrier_id]
        if parcel.consignment.from_owner or not carrier.locker_hours:
            raise ToolError("parcel_id: this parcel can only go to the door. Use delivery_reschedule.")
        self.parcels.update(parcel.id, wants_locker=True)
        return {**self.progress(parcel.id), "to_locker": True, "locker_hours": carrier.locker_hours}

    @tool("irreversible", group="lockers")
    def extend_locker(
        self, parcel_id: str, extra_days: Annotated[int, Field(ge=1, le=MOST_EXTRA_LOCKER_DAYS)], pay_with: str
    ) -> Result:
        """Pay, once, to keep a parcel in its locker for longer. The fee a day is in delivery_track_parcel."""
        parcel, say = self._in_status(parcel_id, "in_locker"), self.world.say
        if parcel.locker_extended or parcel.until is None:
            raise ToolError("parcel_id: its time was extended already. Use delivery_reschedule.")
        fee, until = self.carriers[parcel.carrier_id].locker_day_fee * extra_days, shift(parcel.until, days(extra_days))
        if fee:
            self._charge(parcel, pay_with, fee, say("Locker storage", "快递柜保管费"))
        text = say(f"Kept until {stamp(until)}, for {fee}.", f"保管期已延长至 {stamp(until)}，费用 {fee}。")
        self._mail(self._move(replace(parcel, until=until, locker_extended=True), "in_locker", text), text)
        return {"parcel_id": parcel.id, "goes_back_at": until, "charged": fee}

    def _in_status(self, parcel_id: str, *allowed: Status) -> Parcel:
        parcel = self._named(parcel_id)
        if parcel.status not in allowed:
            raise ToolError(f"parcel_id: not possible while its status is {parcel.status}. See delivery_track_parcel.")
        return parcel

    def _last_day(self, parcel: Parcel) -> date:
        return parcel.at_depot_on + days(self.carriers[parcel.carrier_id].storage_days)

    def _last_pickup_day(self, parcel: Parcel) -> date:
        """Counted from the booking, so that a return cannot be put off for ever."""
        allowed = BOOKING_DAYS if parcel.waybill else self.carriers[parcel.carrier_id].storage_days
        return parcel.scans[0].at.date() + days(allowed)

    def _send_to_door(self, parcel: Parcel, text: str) -> Result:
        status = "at_depot" if parcel.status == "in_locker" else parcel.status
        self._move(replace(parcel, wants_locker=False, locker_code="", until=None), status, text)
        return self.progress(parcel.id)


def _about(parcel: Parcel) -> Result:
    sent = parcel.consignment
    return {
        "contents": sent.contents,
        "from": f"{sent.origin.name}, {sent.origin.city}",
        "to": f"{sent.destination.name}, {sent.destination.city}",
        "reference": sent.reference or None,
    }
