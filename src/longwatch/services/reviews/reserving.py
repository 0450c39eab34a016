"""Reservations: capacity, deposits and deadlines."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from longwatch.world import (
    Clock,
    Day,
    Money,
    Name,
    PageNumber,
    Result,
    ToolError,
    days,
    hours,
    minutes,
    moment,
    paged,
    shift,
    stamp,
    tool,
)

from .directory import CATEGORY, REFUND_DAYS, Notes, PartySize
from .records import Absence, Crowd, Merchant, Policy, Reservation, ReservationStatus, Voucher
from .vouchers import VoucherIds, Vouchers


class Reserving(Vouchers):
    def vouchers_on(self, reservation_id: str) -> list[Voucher]:
        """The vouchers that are booked for a reservation, or were used at it."""
        return [each for each in self.vouchers if each.reservation_id == reservation_id]

    @tool("read")
    def check_availability(self, merchant_id: str, date: Day, party_size: PartySize) -> Result:
        """The local times at which a party can be booked on a day, and the deposit."""
        shop = self._merchant(merchant_id)
        policy = self._policy(shop)
        self._require_party(policy, party_size)
        self._require_in_range(shop, policy, date)
        times, closure = {}, None
        for start in self._starts(shop, policy, date):
            end = shift(start, minutes(policy.minutes))
            if closed := self._closure(shop.id, start, end):
                closure = closed.reason
            elif (room := self._room(shop.id, policy, start, end)) >= party_size:
                times[f"{start:%H:%M}"] = room
        return {
            "places_left_by_time": times,
            "closure": closure,
            "minutes": policy.minutes,
            **self.world.payments.priced("deposit", self._deposit(policy, party_size)),
            "free_cancel_hours": policy.free_cancel_hours,
            "late_refund_percent": policy.late_refund_percent,
        }

    @tool("irreversible")
    def reserve(
        self,
        merchant_id: str,
        date: Day,
        time: Clock,
        party_size: PartySize,
        name: Name | None = None,
        notes: Notes = "",
        voucher_ids: VoucherIds = (),
        pay_with: str = "",
    ) -> Result:
        """Book a table, venue or appointment in local time. Any deposit is charged now and goes towards the bill.

        Args:
            notes: Requests, seen by the business alone.
        """
        shop = self._merchant(merchant_id)
        policy, start = self._policy(shop), moment(date, time, self._zone(shop))
        deposit = self._deposit(policy, party_size)
        reservation = Reservation(
            id=self.world.new_id("res"),
            merchant_id=shop.id,
            start=start,
            end=shift(start, minutes(policy.minutes)),
            party_size=party_size,
            name=name or self.world.owner.name,
            notes=notes,
            policy=policy,
            deposit=deposit,
            forfeited=deposit * 0,
            pay_with=pay_with,
        )
        self._require_party(policy, party_size)
        self._require_slot(reservation)
        self._require_room(reservation)
        self._attach(reservation, voucher_ids)
        self.later(start, self._arrive, reservation.id)
        return self._commit(reservation, self.world.say("Reservation confirmed", "预订成功"))

    @tool("read")
    def list_reservations(self, status: ReservationStatus | None = None, page: PageNumber = 1) -> Result:
        """The user's reservations as they stand now, with deadlines and what cancelling would refund."""
        found = sorted(
            (each for each in self.reservations if status in (None, each.status)), key=lambda each: each.start
        )
        return paged(found, page, self._reservation, size=10)

    @tool("irreversible")
    def change_reservation(
        self,
        reservation_id: str,
        party_size: PartySize | None = None,
        date: Day | None = None,
        time: Clock | None = None,
        notes: Notes | None = None,
        voucher_ids: VoucherIds | None = None,
        pay_with: str = "",
    ) -> Result:
        """Change what is given; notes and voucher_ids replace the old ones. The deposit follows the head count. From
        free_until on, the time is fixed, and places given up count as cancelled late."""
        old = self._confirmed(reservation_id)
        shop, policy, size = self.merchants[old.merchant_id], old.policy, party_size or old.party_size
        start = moment(date or old.start.date(), time or f"{old.start:%H:%M}", self._zone(shop))
        new = replace(
            old,
            start=start,
            end=shift(start, minutes(policy.minutes)),
            party_size=size,
            notes=old.notes if notes is None else notes,
            deposit=self._deposit(policy, size),
            pay_with=pay_with or old.pay_with,
        )
        if voucher_ids is None and replace(new, pay_with=old.pay_with) == old:
            raise ToolError("party_size: nothing would change. Give a new size, date, time, notes or vouchers.")
        self._require_party(policy, size)
        if start != old.start:
            if self.world.now >= old.free_until:
                raise ToolError(
                    f"time: it has been fixed since {stamp(old.free_until)}. Keep it, or cancel and book anew."
                )
            self._require_slot(new)
            self.later(start, self._arrive, old.id)
        if start != old.start or size > old.party_size:
            self._require_room(new)
        if new.deposit < old.deposit:
            freed = old.deposit - new.deposit
            new = replace(new, forfeited=old.forfeited + freed - freed.share(self._refund_percent(old)))
        kept = self._detach(old)
        self._attach(new, kept if voucher_ids is None else voucher_ids)
        return self._commit(new, self.world.say("Reservation changed", "预订已修改"))

    @tool("irreversible")
    def cancel_reservation(self, reservation_id: str) -> Result:
        """Cancel before the start. From free_until on, only late_refund_percent of the deposit comes back. Its vouchers
        become unused."""
        reservation = self._confirmed(reservation_id)
        headline = self.world.say("Reservation cancelled", "预订已取消")
        return self._end(reservation, "cancelled", self._refund_percent(reservation), headline)

    def _policy(self, shop: Merchant) -> Policy:
        if shop.policy is None or self._gone(shop.id):
            raise ToolError("merchant_id: it takes no reservations. See reviews_get_merchant.")
        return shop.policy

    def _confirmed(self, reservation_id: str) -> Reservation:
        found = self.reservations.need(reservation_id.strip(), "reservation_id", "See reviews_list_reservations.")
        if found.status != "confirmed":
            raise ToolError(f"reservation_id: it no longer stands ({found.status}). Use reviews_reserve for a new one.")
        return found

    def _deposit(self, policy: Policy, party_size: int) -> Money:
        per_person = policy.deposit_per_person
        parts = [each for each in (policy.deposit, per_person * party_size if per_person else None) if each]
        return Money.total(parts, parts[0].currency if parts else self.world.owner.currency)

    def _refund_percent(self, reservation: Reservation) -> int:
        return 100 if self.world.now < reservation.free_until else reservation.policy.late_refund_percent

    def _starts(self, shop: Merchant, policy: Policy, day: date) -> list[datetime]:
        starts, earliest = [], self.world.now + hours(policy.notice_hours)
        for start, closes in self._openings(shop, day):
            while shift(start, minutes(policy.minutes)) <= closes:
                # A time that the clocks show twice is offered once, since a reservation names it by the clock.
                if start.date() == day and start >= earliest and not start.fold:
                    starts.append(start)
                start = shift(start, minutes(policy.starts_every_minutes))
        return sorted(starts)

    def _parties(self, merchant_id: str, but: str = "") -> list[Reservation | Crowd]:
        own = [each for each in self.reservations if each.status in ("confirmed", "attended") and each.id != but]
        parties: list[Reservation | Crowd] = [*own, *self.world.table(Crowd)]
        return [each for each in parties if each.merchant_id == merchant_id]

    def _room(self, merchant_id: str, policy: Policy, start: datetime, end: datetime, but: str = "") -> int:
        """The places that are free throughout a span. It is fullest at its start, or as some party arrives."""
        parties = self._parties(merchant_id, but)
        arrivals = [start, *(each.start for each in parties if start < each.start < end)]
        fullest = max(sum(each.party_size for each in parties if each.start <= at < each.end) for at in arrivals)
        return (self.merchants[merchant_id].policy or policy).capacity - fullest

    @staticmethod
    def _require_party(policy: Policy, party_size: int) -> None:
        if not policy.min_party <= party_size <= policy.max_party:
            raise ToolError(f"party_size: it takes parties of {policy.min_party} to {policy.max_party}.")

    def _require_in_range(self, shop: Merchant, policy: Policy, day: date) -> None:
        today = self._today(shop)
        last = today + days(policy.days_ahead)
        if not today <= day <= last:
            raise ToolError(f"date: choose a day from {today} to {last}.")

    def _require_slot(self, reservation: Reservation) -> None:
        shop, start = self.merchants[reservation.merchant_id], reservation.start
        self._require_in_range(shop, self._policy(shop), start.date())
        if closure := self._closure(shop.id, start, reservation.end):
            raise ToolError(f"date: it is closed then ({closure.reason}). Choose another day.")
        if start not in self._starts(shop, reservation.policy, start.date()):
            raise ToolError("time: no booking starts then, or the notice is too short. See reviews_check_availability.")

    def _require_room(self, wanted: Reservation) -> None:
        room = self._room(wanted.merchant_id, wanted.policy, wanted.start, wanted.end, but=wanted.id)
        if room < wanted.party_size:
            raise ToolError(f"party_size: there is room for {max(room, 0)} then. See reviews_check_availability.")

    def _attach(self, reservation: Reservation, voucher_ids: Sequence[str]) -> None:
        vouchers = self._unused(voucher_ids) if voucher_ids else []
        self._require_usable(vouchers, reservation.merchant_id, reservation.start.date(), reservation.party_size)
        for voucher in vouchers:
            self.vouchers.update(voucher.id, status="booked", reservation_id=reservation.id)

    def _detach(self, reservation: Reservation) -> list[str]:
        return [
            self.vouchers.update(each.id, status="unused", reservation_id="").id
            for each in self.vouchers_on(reservation.id)
        ]

    def _paid(self, reservation: Reservation) -> Money:
        return Money.total(map(self.world.payments.refundable, reservation.payment_ids), reservation.deposit.currency)

    def _commit(self, reservation: Reservation, headline: str) -> Result:
        """Settle and store a reservation, and mail the headline unless it is empty."""
        shop, say = self.merchants[reservation.merchant_id], self.world.say
        owing = reservation.deposit + reservation.forfeited - self._paid(reservation)
        payment_ids = self.world.payments.settle(
            reservation.payment_ids,
            owing,
            reservation.pay_with,
            shop.name,
            say("Reservation deposit", "预订订金"),
            category=CATEGORY,
            reference=reservation.id,
            refund_after=days(REFUND_DAYS),
        )
        reservation = self.reservations.put(replace(reservation, payment_ids=payment_ids))
        charged, deadline = owing.minor > 0, stamp(reservation.free_until)
        if headline:
            self._mail(
                shop.id,
                f"{headline} ({reservation.id})",
                stamp(reservation.start)
                + say(f", party of {reservation.party_size}", f"，{reservation.party_size} 人"),
                reservation.reason,
                (say("Charged: ", "实付：") if charged else say("Refund: ", "退款：")) + str(abs(owing))
                if owing
                else "",
                say(f"Free cancellation before {deadline}.", f"{deadline} 前可免费取消。")
                if reservation.deposit
                else "",
            )
        moved = self.world.payments.priced("charge" if charged else "refund", abs(owing)) if owing else {}
        return {**self._reservation(reservation), **moved}

    def _end(self, reservation: Reservation, status: ReservationStatus, refund_percent: int, headline: str) -> Result:
        self._detach(reservation)
        lost = reservation.deposit - reservation.deposit.share(refund_percent)
        ended = replace(reservation, status=status, deposit=lost * 0, forfeited=reservation.forfeited + lost)
        return self._commit(ended, headline)

    def _arrive(self, reservation_id: str) -> None:
        reservation = self.reservations[reservation_id]
        if reservation.status != "confirmed" or self.world.now < reservation.start:
            return
        if any(away.start <= reservation.start < away.end for away in self.world.table(Absence)):
            self._end(reservation, "no_show", 0, self.world.say("You missed your reservation", "预订未到店"))
            return
        self.reservations.update(reservation_id, status="attended")
        for voucher in self.vouchers_on(reservation_id):
            self.vouchers.update(voucher.id, status="used", used_on=reservation.start.date())

    def _reservation(self, reservation: Reservation) -> Result:
        shown = {
            "reservation_id": reservation.id,
            "merchant_id": reservation.merchant_id,
            "merchant": self.merchants[reservation.merchant_id].name,
            **{key: getattr(reservation, key) for key in ("status", "start", "end", "party_size", "name")},
            **{key: getattr(reservation, key) or None for key in ("notes", "reason", "deposit", "forfeited")},
            "voucher_ids": [each.id for each in self.vouchers_on(reservation.id)] or None,
        }
        if reservation.status == "confirmed":
            shown["free_until"] = reservation.free_until
            if reservation.deposit:
                shown["late_refund_percent"] = reservation.policy.late_refund_percent
                shown["refund_if_cancelled_now"] = reservation.deposit.share(self._refund_percent(reservation))
        return shown
