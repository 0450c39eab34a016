"""What a storyline does to the hotels. An announced change is mailed, and published as `hotels:<hotel id>`."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from longwatch.world import Money, TaskError, days

from .background import neighbours
from .booking import Booking
from .records import BookedRoom, Closure, Hotel, ManualArrival, PriceChange, Reservation


class Hotels(Booking):
    name = "hotels"

    def add_hotel(self, hotel: Hotel) -> Hotel:
        """List a hotel with its room types and rates."""
        if not hotel.rates or len({each.nightly.currency for each in hotel.room_types}) != 1:
            raise TaskError(f"hotel {hotel.id} needs a rate, and room types priced in one currency")
        return self.hotels.put(hotel)

    def add_background(self, like: str, count: int = 4) -> list[Hotel]:
        """Add up to six ordinary hotels in the city, and about the price range, of the hotel with the id `like`."""
        return [self.add_hotel(each) for each in neighbours(self.world, self.hotels[like], count)]

    def set_automatic_arrival(self, on: bool) -> None:
        """On, the default, checks guests in at check-in time. Off, they are no-shows unless `check_in` is called."""
        switch = self.world.table(ManualArrival)
        if not on:
            switch.put(ManualArrival(id="off"))
        elif "off" in switch:
            switch.remove("off")
            for reservation in self.reservations:
                self._advance(reservation.id)

    def check_in(self, reservation_id: str) -> bool:
        """Have the guests arrive now; False if the reservation is not waiting for them today."""
        reservation = self.reservations[reservation_id]
        if reservation.status != "confirmed" or self._today(self.hotels[reservation.hotel_id]) < reservation.check_in:
            return False
        self._arrive(reservation)
        return True

    def sell_out(self, hotel_id: str, first: date, last: date, *, room_type: str = "", announce: bool) -> Closure:
        """Let others take every free room on the nights from `first` to `last`, both included."""
        closure = Closure(
            id=self.world.new_id("closure"), hotel_id=hotel_id, room_type=room_type, first=first, last=last
        )
        rooms = self._rooms_named(hotel_id, room_type)
        if announce:
            text = self.world.say(
                f"{rooms}: sold out for the nights of {first} to {last}. Existing reservations stand.",
                f"{rooms}：{first} 至 {last} 各晚已售罄，已有订单不受影响。",
            )
            self._announce(hotel_id, text)
        return self.world.table(Closure).put(closure)

    def reopen(self, hotel_id: str, *, announce: bool) -> None:
        """Undo every sell-out at a hotel."""
        closures = self.world.table(Closure)
        for closure in closures:
            if closure.hotel_id == hotel_id:
                closures.remove(closure.id)
        if announce:
            self._announce(hotel_id, self.world.say("Rooms are on sale again.", "客房已重新开放预订。"))

    def change_prices(
        self, hotel_id: str, first: date, last: date, percent: int, *, room_type: str = "", announce: bool
    ) -> None:
        """Sell the nights from `first` to `last` at `percent` of their usual price; reserved nights keep theirs."""
        rooms = self._rooms_named(hotel_id, room_type)
        self.world.table(PriceChange).put(
            PriceChange(
                id=self.world.new_id("price"),
                hotel_id=hotel_id,
                room_type=room_type,
                first=first,
                last=last,
                percent=percent,
            )
        )
        if announce:
            text = self.world.say(
                f"{rooms}: new reservations for the nights of {first} to {last} cost {percent}% of the usual price.",
                f"{rooms}：{first} 至 {last} 各晚的新订单按平日价的 {percent}% 计价。",
            )
            self._announce(hotel_id, text)

    def change_details(
        self,
        hotel_id: str,
        *,
        description: str | None = None,
        amenities: tuple[str, ...] | None = None,
        room_type: str = "",
        announce: bool,
    ) -> None:
        """Replace the description, or the amenities of the hotel or of one room type."""
        hotel, rooms = self.hotels[hotel_id], self._rooms_named(hotel_id, room_type)
        changes: dict[str, Any] = {}
        lines = []
        if description is not None:
            changes["description"] = description
            lines.append(description)
        if amenities is not None:
            if room_type:
                changes["room_types"] = tuple(
                    replace(each, amenities=amenities) if each.id == room_type else each for each in hotel.room_types
                )
            else:
                changes["amenities"] = amenities
            where, listed = rooms if room_type else hotel.name, ", ".join(amenities) or self.world.say("none", "无")
            lines.append(self.world.say(f"{where}: the amenities are now {listed}.", f"{where}现有设施：{listed}。"))
        self.hotels.update(hotel_id, **changes)
        if announce:
            self._announce(hotel_id, "\n".join(lines))

    def walk(
        self, reservation_id: str, *, to_hotel: str | None = None, compensation: Money | None = None, announce: bool
    ) -> Reservation:
        """Overbook a stay not yet begun: move it at the same price to `to_hotel` if that has room, or refund it."""
        old, say = self.reservations[reservation_id], self.world.say
        if old.status != "confirmed":
            return old
        hotel, nothing = self.hotels[old.hotel_id], Money(0, old.paid.currency)
        self.sell_out(hotel.id, old.check_in, old.check_out - days(1), announce=False)
        rooms = self._rehouse(old, self.hotels[to_hotel]) if to_hotel else None
        if to_hotel and rooms:
            for request in self.requests:
                if request.reservation_id == old.id and request.kind != "late_arrival":
                    self.requests.update(request.id, status="void")
            moved = replace(old, hotel_id=to_hotel, walked_from=hotel.id, rooms=rooms, registrations=())
            moved = replace(moved, late_checkout=None, late_checkout_fee=nothing)
            new = self._settle(replace(moved, free_cancel_until=self._arrival(moved)))
            self._watch(new)
            note = say(
                f"{hotel.name} is overbooked, so your stay has moved here at the same price. "
                "Please send any requests and guest details again.",
                f"因{hotel.name}超额预订，您的订单已按原价转至本店。如有特殊需求或住客登记信息，请重新提交。",
            )
        else:
            new = self._end(old, "walked", nothing)
            note = say(
                "We are sorry: we are overbooked and have no room for you. Your stay will be refunded.",
                "非常抱歉，本店超额预订，无法为您提供房间，房费将原路退回。",
            )
        if compensation:
            label = say("Compensation for overbooking", "超额预订补偿")
            self.world.payments.receive(
                old.pay_with, compensation, hotel.name, label, category="lodging", reference=old.id
            )
            note += f"\n{label}: {compensation}"
        if announce:
            headline = say("Your hotel is overbooked", "酒店超额预订通知")
            self._mail(new, headline, old.paid, note)
            self.world.feeds.publish(f"hotels:{hotel.id}", f"{headline} ({old.id})", note)
        return new

    def audit(self) -> Iterator[str]:
        for each in self.reservations:
            hotel = self.hotels[each.hotel_id]
            kept = Money.total(map(self.world.payments.refundable, each.payment_ids), hotel.currency)
            # A balance declined at check-in stays owing until check-out.
            if kept != each.paid or (each.paid != each.due and each.status != "checked_in"):
                yield f"{each.id} has paid {kept}, records {each.paid} and owes {each.due}"
            for room in each.rooms if each.active else ():
                stock = hotel.room_type(room.room_type).stock
                if any(self._held(hotel.id, room.room_type, night) > stock for night in each.nights):
                    yield f"{hotel.id} has oversold {room.room_type} during {each.id}"

    def _rehouse(self, reservation: Reservation, hotel: Hotel) -> tuple[BookedRoom, ...] | None:
        if hotel.currency != reservation.paid.currency:
            return None
        cheapest_first = sorted(hotel.room_types, key=lambda each: each.nightly)
        left = {each.id: self.rooms_left(hotel, each, reservation.nights) for each in cheapest_first}
        rooms = []
        for room in sorted(reservation.rooms, key=lambda each: -len(each.guests)):
            fit = next((each for each in cheapest_first if left[each.id] and each.max_guests >= len(room.guests)), None)
            if fit is None:
                return None
            left[fit.id] -= 1
            rooms.append(replace(room, room_type=fit.id))
        return tuple(rooms)

    def _rooms_named(self, hotel_id: str, room_type: str) -> str:
        hotel = self.hotels[hotel_id]
        return hotel.room_type(room_type).name if room_type else self.world.say("All rooms", "全部房型")

    def _announce(self, hotel_id: str, text: str) -> None:
        hotel = self.hotels[hotel_id]
        title = self.world.say(f"News from {hotel.name}", f"{hotel.name}通知")
        self._send(hotel, title, text)
        self.world.feeds.publish(f"hotels:{hotel_id}", title, text)
