"""The tools that make, change and end reservations."""

import re
from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import Field

from longwatch.world import (
    Clock,
    Day,
    Money,
    Result,
    ToolError,
    as_code,
    days,
    hours,
    in_zone,
    moment,
    namesakes,
    squeezed,
    tool,
)

from .browsing import Browsing
from .forms import Guest, Room, Rooms
from .records import BookedRoom, Hotel, Rate, Registration, RequestKind, Reservation, RoomType, SpecialRequest

MAX_REQUESTS = 20
ANSWER_HOURS = 4

_REQUESTS_IN_CHINESE = {
    "late_arrival": "晚到留房",
    "quiet_room": "安静房间",
    "high_floor": "高楼层",
    "low_floor": "低楼层",
    "accessible_room": "无障碍客房",
    "connecting_rooms": "连通房",
    "cot": "婴儿床",
    "fridge": "冰箱",
    "dietary": "特殊餐食",
    "other": "其他需求",
}


class Booking(Browsing):
    @tool("write")
    def reserve(
        self, hotel_id: str, rate_id: str, check_in: Day, check_out: Day, rooms: Rooms, pay_with: str
    ) -> Result:
        """Reserve rooms at one rate. Charges the price or the rate's deposit now, and any rest at check-in.
        A non-refundable rate cannot be shortened, moved or refunded."""
        hotel = self._hotel(hotel_id)
        rate = next((each for each in hotel.rates if squeezed(each.id) == squeezed(rate_id)), None)
        if rate is None:
            raise ToolError(f"rate_id: this hotel's rates are {', '.join(each.id for each in hotel.rates)}.")
        booked, _ = self._allot(hotel, rate, self._nights(hotel, check_in, check_out), rooms)
        self._verify_card(hotel, pay_with)
        nothing = Money(0, hotel.currency)
        reservation = self._settle(
            Reservation(
                id=self.world.new_id("stay"),
                hotel_id=hotel.id,
                rate=rate,
                refundable=rate.refundable,
                free_cancel_until=hotel.deadline(rate, check_in),
                check_in=check_in,
                check_out=check_out,
                rooms=booked,
                pay_with=pay_with,
                booked_at=self.world.now,
                paid=nothing,
                penalty=nothing,
                late_checkout_fee=nothing,
            )
        )
        self._watch(reservation)
        self._mail(reservation, self.world.say("Reservation confirmed", "预订成功"), nothing)
        return {**self._show(reservation), **self._movement(reservation, nothing)}

    @tool("write")
    def modify_reservation(
        self,
        reservation_id: str,
        check_in: Day | None = None,
        check_out: Day | None = None,
        rooms: Rooms | None = None,
        pay_with: str | None = None,
        preview: bool = False,
    ) -> Result:
        """Change dates, rooms, guest names or the card, and settle the difference. Nights kept keep their price; new
        ones cost today's. After the free-cancellation deadline, nights given up bear the rate's penalty.

        Args:
            rooms: The whole new list.
            preview: Only show the outcome and its cost.
        """
        old = self._active(reservation_id)
        hotel = self.hotels[old.hotel_id]
        wanted = rooms or [Room.model_construct(room_type=each.room_type, guests=each.guests) for each in old.rooms]
        new = self._changed(old, check_in or old.check_in, check_out or old.check_out, wanted)
        new = replace(new, pay_with=pay_with or old.pay_with)
        if new == old:
            raise ToolError("reservation_id: nothing would change. Give new dates, rooms or pay_with.")
        if preview:
            new = replace(new, paid=new.due)
            return {"preview": True, **self._show(new), **self._movement(new, old.paid)}
        if pay_with:
            self._verify_card(hotel, pay_with)
        new = self._settle(new)
        self._watch(new)
        self._mail(new, self.world.say("Reservation changed", "订单已修改"), old.paid)
        return {**self._show(new), **self._movement(new, old.paid)}

    @tool("irreversible")
    def cancel_reservation(self, reservation_id: str) -> Result:
        """Cancel a reservation before check-in. hotels_get_reservation shows the penalty; the rest is refunded after
        some days."""
        old = self._active(reservation_id)
        if old.status == "checked_in":
            raise ToolError("reservation_id: the guests have checked in. Shorten it with hotels_modify_reservation.")
        new = self._end(old, "cancelled", self._cancellation_penalty(old))
        self._mail(new, self.world.say("Reservation cancelled", "订单已取消"), old.paid)
        return {**self._show(new), **self._movement(new, old.paid)}

    @tool("write")
    def request_late_checkout(self, reservation_id: str, until: Clock) -> Result:
        """Keep all the rooms until a later local time on the last day. Charges the fee that hotels_get_reservation
        lists, less any paid before. The usual check-out time undoes it."""
        old = self._active(reservation_id)
        hotel = self.hotels[old.hotel_id]
        if not hotel.check_out <= until <= hotel.latest_checkout:
            raise ToolError(f"until: check-out is at {hotel.check_out}, and {hotel.latest_checkout} at the latest.")
        if moment(old.check_out, until, hotel.zone) <= self.world.now:
            raise ToolError("until: that time has passed at the hotel. Give a later one.")
        late = until if until > hotel.check_out else None
        if late and not self._may_leave_late(old):
            raise ToolError(
                f"reservation_id: at most {hotel.late_checkout_rooms} rooms may leave late on one day. "
                "Add a night with hotels_modify_reservation instead."
            )
        new = self._settle(replace(old, late_checkout=late, late_checkout_fee=self._late_checkout_fee(old, until)))
        self._watch(new)
        self._mail(new, self.world.say(f"Check-out at {until} confirmed", f"已确认 {until} 退房"), old.paid)
        return {"reservation_id": new.id, "check_out_by": self._departure(new), **self._movement(new, old.paid)}

    @tool("write")
    def make_request(
        self, reservation_id: str, kind: RequestKind, note: Annotated[str, Field(max_length=1000)] = ""
    ) -> Result:
        """Ask the hotel for something; it answers by mail within hours. late_arrival is answered at once, and holds
        the rooms until the next morning instead of releasing them as a no-show."""
        reservation = self._active(reservation_id)
        if kind == "other" and not note.strip():
            raise ToolError("note: say what is wanted.")
        if sum(each.reservation_id == reservation.id for each in self.requests) >= MAX_REQUESTS:
            raise ToolError(f"reservation_id: it has {MAX_REQUESTS} requests already. Write to the hotel instead.")
        request = SpecialRequest(
            id=self.world.new_id("ask"), reservation_id=reservation.id, kind=kind, note=note, at=self.world.now
        )
        self.requests.put(request)
        if kind == "late_arrival":
            self._answer(request.id)
            self._watch(reservation)
        else:
            self.later(self.world.now + hours(ANSWER_HOURS), self._answer, request.id)
        return {"reservation_id": reservation.id, "kind": kind, "status": self.requests[request.id].status}

    @tool("write")
    def register_guests(
        self, reservation_id: str, guests: Annotated[list[Guest], Field(min_length=1, max_length=80)]
    ) -> Result:
        """Give guests' passport details to the hotel through its secure pre-registration. Registering a guest again
        corrects the entry."""
        reservation = self._active(reservation_id)
        entries = {each.name: each for each in reservation.registrations}
        for guest in guests:
            name = next(iter(namesakes(guest.name, reservation.guests, str)), None)
            if name is None:
                raise ToolError(
                    f"guests: {guest.name!r} is not on the reservation, which names {', '.join(reservation.guests)}. "
                    "Use those names, or change them with hotels_modify_reservation."
                )
            number = as_code(guest.passport_number)
            if not re.fullmatch(r"[A-Z0-9]{5,20}", number):
                raise ToolError(f"guests: give {name}'s whole passport number, 5 to 20 letters and digits.")
            if guest.birth_date > self.world.today:
                raise ToolError(f"guests: {name}'s birth date is in the future. Correct it.")
            entries[name] = Registration(
                name=name, passport_number=number, birth_date=guest.birth_date, at=self.world.now
            )
        if len({each.passport_number for each in entries.values()}) < len(entries):
            raise ToolError("guests: two guests have the same passport number. Give each their own.")
        self.reservations.update(reservation.id, registrations=tuple(entries.values()))
        waiting = [each for each in reservation.guests if squeezed(each) not in map(squeezed, entries)]
        return {"reservation_id": reservation.id, "registered": list(entries), "not_yet_registered": waiting}

    def _active(self, reservation_id: str) -> Reservation:
        reservation = self._reservation(reservation_id)
        if not reservation.active:
            raise ToolError(f"reservation_id: its status is {reservation.status}. Make a new reservation if needed.")
        return reservation

    def _verify_card(self, hotel: Hotel, pay_with: str) -> None:
        """Prove a card that may not be charged until check-in, by a hold of nothing."""
        self.world.payments.hold(pay_with, Money(0, hotel.currency), hotel.name, self.world.now)

    def _movement(self, reservation: Reservation, paid_before: Money) -> Result:
        moved = reservation.paid - paid_before
        if moved.minor >= 0:
            return self.world.payments.priced("charge", moved)
        lands = self.world.now + days(self.hotels[reservation.hotel_id].refund_days)
        return {"refund": -moved, "refund_on": in_zone(lands, self.world.owner.zone).date()}

    def _changed(self, old: Reservation, check_in: date, check_out: date, rooms: list[Room]) -> Reservation:
        hotel, moved = self.hotels[old.hotel_id], check_in != old.check_in
        if moved and old.status == "checked_in":
            raise ToolError("check_in: the guests have checked in. Only the check-out date can change.")
        nights = self._nights(hotel, check_in, check_out, begun=not moved)
        if check_out != old.check_out and moment(check_out, hotel.check_out, hotel.zone) <= self.world.now:
            raise ToolError("check_out: that day's check-out time has passed. Give a later date.")
        booked, given_up = self._allot(hotel, old.rate, nights, rooms, old)
        same_rooms = sorted(each.room_type for each in booked) == sorted(each.room_type for each in old.rooms)
        if old.status == "checked_in" and not same_rooms:
            raise ToolError("rooms: the guests have checked in. Only names can change; reserve further rooms anew.")
        free = self._free_to_cancel(old)
        if any(given_up) and not free and not old.refundable:
            field = "rooms" if not same_rooms else "check_in" if moved else "check_out"
            raise ToolError(f"{field}: a non-refundable rate cannot give up rooms or nights. Only add to them.")
        new = replace(
            old,
            check_in=check_in,
            check_out=check_out,
            rooms=booked,
            penalty=old.penalty + self._forfeit(old, given_up),
            # A deadline that has passed stays passed, or moving the stay would be a way round the penalty.
            free_cancel_until=hotel.deadline(old.rate, check_in) if moved and free else old.free_cancel_until,
        )
        if check_out != old.check_out or len(booked) != len(old.rooms):
            new = replace(new, late_checkout=None, late_checkout_fee=Money(0, hotel.currency))
        return replace(new, registrations=_carried_over(old, new.guests))

    def _allot(
        self, hotel: Hotel, rate: Rate, nights: list[date], rooms: list[Room], old: Reservation | None = None
    ) -> tuple[tuple[BookedRoom, ...], list[list[Money]]]:
        """Price the rooms, reusing the nights that `old` holds; also return the prices of those that it gives up."""
        held = [(each.room_type, dict(zip(old.nights, each.prices, strict=True))) for each in old.rooms] if old else []
        unmatched = held.copy()
        taken: list[tuple[str, date]] = []
        booked = []
        for room in rooms:
            room_type = _room_type(hotel, room)
            match = next((index for index, each in enumerate(unmatched) if each[0] == room_type.id), None)
            kept = {} if match is None else unmatched.pop(match)[1]
            prices = []
            for night in nights:
                if night in kept:
                    prices.append(kept.pop(night))
                    continue
                taken.append((room_type.id, night))
                if taken.count(taken[-1]) > (left := self.rooms_left(hotel, room_type, [night])):
                    raise ToolError(
                        f"rooms: {room_type.id} has {left} left on the night of {night}. "
                        "See hotels_check_availability, or choose other dates."
                    )
                prices.append(self.nightly_price(hotel, room_type, rate, night))
            booked.append(BookedRoom(room_type=room_type.id, guests=tuple(room.guests), prices=tuple(prices)))
        return tuple(booked), [list(unused.values()) for _, unused in held]

    def _answer(self, request_id: str) -> None:
        request = self.requests[request_id]
        reservation, say = self.reservations[request.reservation_id], self.world.say
        if request.status != "pending":
            return
        if not reservation.active:
            self.requests.update(request_id, status="void")
            return
        hotel = self.hotels[reservation.hotel_id]
        if request.kind in hotel.arranges:
            status, answer = "confirmed", say("This is confirmed.", "已为您确认安排。")
        elif request.kind == "other":
            status, answer = "noted", say("We have noted it, but cannot promise it.", "已为您备注，但无法保证满足。")
        else:
            status, answer = "declined", say("We are sorry: we cannot arrange this.", "很抱歉，本店无法安排。")
        self.requests.update(request_id, status=status)
        topic = say(
            f"Your request: {request.kind.replace('_', ' ')}", f"您的需求：{_REQUESTS_IN_CHINESE[request.kind]}"
        )
        self._send(hotel, f"{topic} ({reservation.id})", f"{topic}\n{answer}")


def _carried_over(old: Reservation, guests: tuple[str, ...]) -> tuple[Registration, ...]:
    """The registrations of those who stay, under their names as now written."""
    newly_written = [name for name in guests if name not in old.guests]
    kept: dict[str, Registration] = {}
    for entry in old.registrations:
        for name in [entry.name] if entry.name in guests else namesakes(entry.name, newly_written, str)[:1]:
            kept[name] = replace(entry, name=name)
    return tuple(kept.values())


def _room_type(hotel: Hotel, room: Room) -> RoomType:
    wanted = squeezed(room.room_type)
    by_id = [each for each in hotel.room_types if wanted == squeezed(each.id)]
    found = by_id or [each for each in hotel.room_types if wanted == squeezed(each.name)]
    if not found:
        raise ToolError(f"rooms: this hotel's room types are {', '.join(each.id for each in hotel.room_types)}.")
    if len(room.guests) > found[0].max_guests:
        raise ToolError(f"rooms: {found[0].id} sleeps at most {found[0].max_guests}. Add a room or take a larger type.")
    return found[0]
