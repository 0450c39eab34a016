"""The front desk: stock, prices, money, and what the clock does to a reservation."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime

from longwatch.world import Money, Service, Table, ToolError, days, in_zone, moment, stamp

from .records import (
    Closure,
    Hotel,
    ManualArrival,
    PriceChange,
    Rate,
    Reservation,
    RoomType,
    SpecialRequest,
    Status,
)

NO_SHOW_AT = "02:00"


class Desk(Service):
    @property
    def hotels(self) -> Table[Hotel]:
        return self.world.table(Hotel)

    @property
    def reservations(self) -> Table[Reservation]:
        return self.world.table(Reservation)

    @property
    def requests(self) -> Table[SpecialRequest]:
        return self.world.table(SpecialRequest)

    def rooms_left(self, hotel: Hotel, room_type: RoomType, nights: Iterable[date]) -> int:
        """How many more rooms of a type can be had on every one of the nights."""
        closures = list(self.world.table(Closure))
        return min(
            0
            if any(each.covers(hotel.id, room_type.id, night) for each in closures)
            else room_type.stock - self._held(hotel.id, room_type.id, night)
            for night in nights
        )

    def nightly_price(self, hotel: Hotel, room_type: RoomType, rate: Rate, night: date) -> Money:
        """What a room costs for one night, if it is reserved now."""
        changes = [each.percent for each in self.world.table(PriceChange) if each.covers(hotel.id, room_type.id, night)]
        return room_type.nightly.share(changes[-1] if changes else 100).share(rate.price_percent)

    def _held(self, hotel_id: str, room_type: str, night: date) -> int:
        return sum(
            room.room_type == room_type
            for each in self.reservations
            if each.active and each.hotel_id == hotel_id and each.check_in <= night < each.check_out
            for room in each.rooms
        )

    def _today(self, hotel: Hotel) -> date:
        return in_zone(self.world.now, hotel.zone).date()

    def _free_to_cancel(self, reservation: Reservation) -> bool:
        return reservation.free_cancel_until is not None and self.world.now <= reservation.free_cancel_until

    def _forfeit(self, reservation: Reservation, given_up: Iterable[Sequence[Money]]) -> Money:
        """The penalty for giving up nights, given as their prices room by room."""
        if self._free_to_cancel(reservation):
            return Money(0, reservation.paid.currency)
        # The dearest nights, so that adding a cheap one cannot lower the penalty.
        count = reservation.rate.penalty_nights if reservation.refundable else None
        lost = (price for prices in given_up for price in sorted(prices, reverse=True)[:count])
        return Money.total(lost, reservation.paid.currency)

    def _cancellation_penalty(self, reservation: Reservation) -> Money:
        return self._forfeit(reservation, (room.prices for room in reservation.rooms))

    def _settle(self, reservation: Reservation, *, force: bool = False) -> Reservation:
        """Charge or refund so that what is paid is what is due, and store the reservation."""
        hotel = self.hotels[reservation.hotel_id]
        payment_ids = self.world.payments.settle(
            reservation.payment_ids,
            reservation.due - reservation.paid,
            reservation.pay_with,
            hotel.name,
            f"{hotel.name} {reservation.check_in} – {reservation.check_out}",
            category="lodging",
            reference=reservation.id,
            refund_after=days(hotel.refund_days),
            force=force,
        )
        return self.reservations.put(replace(reservation, paid=reservation.due, payment_ids=payment_ids))

    def _end(self, reservation: Reservation, status: Status, penalty: Money) -> Reservation:
        ended = replace(reservation, status=status, ended_at=self.world.now, penalty=reservation.penalty + penalty)
        return self._settle(ended, force=True)

    def _arrival(self, reservation: Reservation) -> datetime:
        hotel = self.hotels[reservation.hotel_id]
        return moment(reservation.check_in, hotel.check_in, hotel.zone)

    def _held_until(self, reservation: Reservation) -> datetime:
        hotel = self.hotels[reservation.hotel_id]
        warned = any(
            (each.reservation_id, each.kind, each.status) == (reservation.id, "late_arrival", "confirmed")
            for each in self.requests
        )
        return moment(reservation.check_in + days(1), hotel.check_out if warned else NO_SHOW_AT, hotel.zone)

    def _departure(self, reservation: Reservation) -> datetime:
        hotel = self.hotels[reservation.hotel_id]
        return moment(reservation.check_out, reservation.late_checkout or hotel.check_out, hotel.zone)

    def _watch(self, reservation: Reservation) -> None:
        for instant in (self._arrival(reservation), self._held_until(reservation), self._departure(reservation)):
            self.later(instant, self._advance, reservation.id)

    def _advance(self, reservation_id: str) -> None:
        reservation, now = self.reservations[reservation_id], self.world.now
        if reservation.status == "confirmed" and now >= self._arrival(reservation):
            if not self.world.table(ManualArrival):
                self._arrive(reservation)
            elif now >= self._held_until(reservation):
                ended = self._end(reservation, "no_show", self._cancellation_penalty(reservation))
                self._mail(ended, self.world.say("No-show: rooms released", "未入住，房间已释放"), reservation.paid)
        elif reservation.status == "checked_in" and now >= self._departure(reservation):
            ended = self._end(reservation, "completed", Money(0, reservation.paid.currency))
            self._mail(ended, self.world.say("Your final bill", "离店账单"), reservation.paid)

    def _arrive(self, reservation: Reservation) -> None:
        arrived = self.reservations.update(reservation.id, status="checked_in")
        if arrived.due == arrived.paid:
            return
        say = self.world.say
        try:
            self._mail(self._settle(arrived), say("Balance paid at check-in", "入住尾款已支付"), arrived.paid)
        except ToolError:
            note = say(
                "Please give us another card. Otherwise the balance will be collected from this one at check-out.",
                "请更换支付方式，否则尾款将在离店时从原支付方式扣收。",
            )
            self._mail(arrived, say("Payment of the balance was declined", "尾款扣款失败"), arrived.paid, note)

    def _mail(self, reservation: Reservation, headline: str, paid_before: Money, note: str = "") -> None:
        hotel, say = self.hotels[reservation.hotel_id], self.world.say
        lines = [f"{hotel.name}, {hotel.address}"]
        lines.append(
            say(
                f"Reservation {reservation.id}: check-in {reservation.check_in}, check-out {reservation.check_out}",
                f"订单 {reservation.id}：{reservation.check_in} 入住，{reservation.check_out} 离店",
            )
        )
        lines += [f"{hotel.room_type(room.room_type).name}: {', '.join(room.guests)}" for room in reservation.rooms]
        lines.append(say(f"Total cost: {reservation.cost}", f"费用合计：{reservation.cost}"))
        moved = reservation.paid - paid_before
        if moved.minor > 0:
            lines.append(say(f"Charged now: {moved}", f"本次扣款：{moved}"))
        elif moved:
            lag = hotel.refund_days
            lines.append(say(f"Refund: {-moved}, in {lag} days", f"退款：{-moved}，{lag} 天后到账"))
        if balance := reservation.cost - reservation.paid:
            lines.append(say(f"Due at check-in: {balance}", f"入住时应付：{balance}"))
        if reservation.status == "confirmed" and (deadline := reservation.free_cancel_until):
            until = stamp(deadline)
            lines.append(say(f"Deadline for free cancellation: {until}", f"免费取消截止时间：{until}"))
        elif reservation.status == "confirmed":
            lines.append(say("This rate is non-refundable.", "此房价不可退款。"))
        self._send(hotel, f"{headline} ({reservation.id})", "\n".join([note, *lines]).strip())

    def _send(self, hotel: Hotel, subject: str, body: str) -> None:
        self.world.post.deliver(f"{hotel.name} <{hotel.email}>", subject, body)
