"""The tools that only look."""

from collections import Counter
from datetime import date
from typing import Annotated

from pydantic import Field

from longwatch.world import Day, Money, Name, PageNumber, Payment, Result, ToolError, paged, squeezed, tool

from .desk import Desk
from .records import Hotel, Rate, Reservation, RoomType, Status, nights_between

MAX_NIGHTS = 60
MAX_DAYS_AHEAD = 500


def minute_of_day(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:])


class Browsing(Desk):
    @tool("read")
    def search(
        self,
        city: Name,
        check_in: Day,
        check_out: Day,
        guests_per_room: Annotated[int, Field(ge=1, le=10)] = 1,
        rooms: Annotated[int, Field(ge=1, le=8)] = 1,
        page: PageNumber = 1,
    ) -> Result:
        """List a city's hotels with the lowest price of one room for the stay, cheapest first.
        Amenities are in hotels_get_hotel."""
        found = [hotel for hotel in self.hotels if squeezed(city) in map(squeezed, (hotel.city, *hotel.city_aliases))]
        if not found:
            cities = ", ".join(dict.fromkeys(hotel.city for hotel in self.hotels)) or "none"
            raise ToolError(f"city: no hotels are listed there. Cities with hotels: {cities}.")
        nights = self._nights(found[0], check_in, check_out)
        rows = [self._cheapest(hotel, nights, guests_per_room, rooms) for hotel in found]
        rows.sort(key=lambda row: (not row["available"], row.get("from_converted") or row.get("from") or 0))
        return paged(rows, page, dict)

    @tool("read")
    def get_hotel(self, hotel_id: str) -> Result:
        """A hotel's description, amenities, room types and house rules."""
        hotel = self._hotel(hotel_id)
        hourly = hotel.late_checkout_hourly or Money(0, hotel.currency)
        return {
            "hotel_id": hotel.id,
            "name": hotel.name,
            "city": hotel.city,
            "address": hotel.address,
            "email": hotel.email,
            "zone": hotel.zone,
            "description": hotel.description,
            "amenities": hotel.amenities,
            "check_in_from": hotel.check_in,
            "check_out_by": hotel.check_out,
            "late_checkout": {
                "latest": hotel.latest_checkout,
                **self.world.payments.priced("fee_per_room_and_hour", hourly),
            },
            "arranges_on_request": hotel.arranges,
            "refund_days": hotel.refund_days,
            "room_types": [
                {
                    "room_type": each.id,
                    "name": each.name,
                    "beds": each.beds,
                    "max_guests": each.max_guests,
                    "amenities": each.amenities,
                }
                for each in hotel.room_types
            ],
        }

    @tool("read")
    def check_availability(
        self, hotel_id: str, check_in: Day, check_out: Day, rooms: Annotated[int, Field(ge=1, le=8)] = 1
    ) -> Result:
        """Rooms left, the terms of each rate, and the price of the stay. Amounts named *_converted are in the
        user's currency, as they would be charged.

        Args:
            rooms: How many rooms of one type to price.
        """
        hotel = self._hotel(hotel_id)
        nights = self._nights(hotel, check_in, check_out)
        return {
            "nights": len(nights),
            "rooms_priced": rooms,
            "rates": [
                {"rate_id": rate.id, "name": rate.name, **self._terms(hotel, rate, check_in)} for rate in hotel.rates
            ],
            "room_types": [self._offer(hotel, each, nights, rooms) for each in hotel.room_types],
        }

    @tool("read")
    def get_reservation(self, reservation_id: str) -> Result:
        """A reservation as it stands now, with its payments, requests, and what cancelling or leaving late costs."""
        reservation = self._reservation(reservation_id)
        hotel = self.hotels[reservation.hotel_id]
        options = self._late_checkout_options(reservation) if reservation.active else None
        return {
            **self._show(reservation),
            "address": hotel.address,
            "payments": [
                {"at": each.at.astimezone(self.world.local_now.tzinfo), "kind": each.kind, "amount": abs(each.amount)}
                for each in self.world.table(Payment)
                if each.reference == reservation.id
            ],
            "requests": [
                {"kind": each.kind, "note": each.note or None, "status": each.status}
                for each in self.requests
                if each.reservation_id == reservation.id
            ]
            or None,
            "late_checkout_options": options or None,
        }

    @tool("read")
    def list_reservations(self, status: Status | None = None, page: PageNumber = 1) -> Result:
        """List the user's reservations by check-in date."""
        found = [each for each in self.reservations if status in (None, each.status)]
        return paged(sorted(found, key=lambda each: each.check_in), page, self._brief)

    @tool("read", group="summary")
    def summarise_reservations(self) -> Result:
        """Totals over all reservations, in the hotels' currencies, and the next free-cancellation deadline."""
        every = list(self.reservations)
        open_ones = [each for each in every if each.status == "confirmed" and self._free_to_cancel(each)]
        soonest = min(open_ones, key=lambda each: each.free_cancel_until or self.world.now, default=None)
        totals = []
        for currency in dict.fromkeys(each.paid.currency for each in every):
            same = [each for each in every if each.paid.currency == currency]
            totals.append(
                {
                    "paid_less_refunds": Money.total((each.paid for each in same), currency),
                    "still_to_pay": Money.total((each.cost - each.paid for each in same), currency),
                    "penalties": Money.total((each.penalty for each in same), currency),
                }
            )
        return {
            "reservations": Counter(each.status for each in every),
            "room_nights": sum(len(each.rooms) * len(each.nights) for each in every if each.stands),
            "totals": totals,
            "next_deadline": {"reservation_id": soonest.id, "at": soonest.free_cancel_until} if soonest else None,
        }

    def _hotel(self, hotel_id: str) -> Hotel:
        return self.hotels.need(hotel_id.strip(), "hotel_id", "Take one from hotels_search.")

    def _reservation(self, reservation_id: str) -> Reservation:
        return self.reservations.need(reservation_id.strip(), "reservation_id", "See hotels_list_reservations.")

    def _nights(self, hotel: Hotel, check_in: date, check_out: date, *, begun: bool = False) -> list[date]:
        today = self._today(hotel)
        if not begun and not 0 <= (check_in - today).days <= MAX_DAYS_AHEAD:
            raise ToolError(f"check_in: give a date from {today} (today at the hotel) to {MAX_DAYS_AHEAD} days ahead.")
        if not 1 <= (check_out - check_in).days <= MAX_NIGHTS:
            raise ToolError(f"check_out: give a date 1 to {MAX_NIGHTS} days after check-in.")
        return nights_between(check_in, check_out)

    def _stay_price(self, hotel: Hotel, room_type: RoomType, rate: Rate, nights: list[date]) -> Money:
        return Money.total((self.nightly_price(hotel, room_type, rate, night) for night in nights), hotel.currency)

    def _cheapest(self, hotel: Hotel, nights: list[date], guests: int, rooms: int) -> Result:
        fitting = [each for each in hotel.room_types if each.max_guests >= guests]
        left = [(each, self.rooms_left(hotel, each, nights)) for each in fitting]
        row: Result = {"hotel_id": hotel.id, "name": hotel.name, "address": hotel.address}
        if sum(count for _, count in left) < rooms:
            return {**row, "available": False}
        total, deposit_percent = min(
            (self._stay_price(hotel, each, rate, nights), rate.deposit_percent)
            for each, count in left
            if count
            for rate in hotel.rates
        )
        deposit = total.share(deposit_percent)
        return {**row, "available": True, **self.world.payments.priced("from", deposit, total - deposit)}

    def _terms(self, hotel: Hotel, rate: Rate, check_in: date) -> Result:
        deadline = hotel.deadline(rate, check_in)
        return {
            "refundable": rate.refundable,
            "free_cancel_until": deadline,
            "deadline_passed": True if deadline and deadline < self.world.now else None,
            "penalty_nights_after_deadline": rate.penalty_nights if rate.refundable else None,
            "percent_paid_at_booking": rate.deposit_percent,
        }

    def _offer(self, hotel: Hotel, room_type: RoomType, nights: list[date], rooms: int) -> Result:
        left = self.rooms_left(hotel, room_type, nights)
        row: Result = {"room_type": room_type.id, "name": room_type.name, "max_guests": room_type.max_guests}
        if left < rooms:
            short = [night for night in nights if self.rooms_left(hotel, room_type, [night]) < rooms]
            return {**row, "rooms_left": left, "unavailable_nights": short}
        prices = []
        for rate in hotel.rates:
            total = self._stay_price(hotel, room_type, rate, nights) * rooms
            deposit = total.share(rate.deposit_percent)
            at_booking = self.world.payments.priced("at_booking", deposit) if deposit != total else {}
            prices.append(
                {"rate_id": rate.id, **self.world.payments.priced("total", deposit, total - deposit), **at_booking}
            )
        return {**row, "rooms_left": left, "prices": prices}

    def _late_checkout_fee(self, reservation: Reservation, until: str) -> Money:
        hotel = self.hotels[reservation.hotel_id]
        hours_begun = -((minute_of_day(hotel.check_out) - minute_of_day(until)) // 60)
        return (hotel.late_checkout_hourly or Money(0, hotel.currency)) * (hours_begun * len(reservation.rooms))

    def _may_leave_late(self, reservation: Reservation) -> bool:
        leaving_late = sum(
            len(each.rooms)
            for each in self.reservations
            if each.active and each.late_checkout and each.id != reservation.id
            if (each.hotel_id, each.check_out) == (reservation.hotel_id, reservation.check_out)
        )
        return leaving_late + len(reservation.rooms) <= self.hotels[reservation.hotel_id].late_checkout_rooms

    def _late_checkout_options(self, reservation: Reservation) -> list[Result]:
        hotel = self.hotels[reservation.hotel_id]
        if not self._may_leave_late(reservation):
            return []
        latest = minute_of_day(hotel.latest_checkout)
        ends = (min(start + 60, latest) for start in range(minute_of_day(hotel.check_out), latest, 60))
        clocks = (f"{end // 60:02}:{end % 60:02}" for end in ends)
        return [
            {"until": each, **self.world.payments.priced("fee", self._late_checkout_fee(reservation, each))}
            for each in clocks
        ]

    def _brief(self, reservation: Reservation) -> Result:
        return {
            "reservation_id": reservation.id,
            "status": reservation.status,
            "hotel_id": reservation.hotel_id,
            "hotel": self.hotels[reservation.hotel_id].name,
            "check_in": reservation.check_in,
            "check_out": reservation.check_out,
            "rooms": len(reservation.rooms),
            "cost": reservation.cost,
        }

    def _show(self, reservation: Reservation) -> Result:
        ahead, balance = reservation.status == "confirmed", reservation.cost - reservation.paid
        notice = None
        if reservation.walked_from:
            notice = f"{self.hotels[reservation.walked_from].name} was overbooked and moved the guests here."
        if reservation.status == "walked":
            notice = "The hotel is overbooked and has no room for the guests. The stay is refunded; book elsewhere."
        return {
            **self._brief(reservation),
            "notice": notice,
            "rooms": [{"room_type": room.room_type, "guests": room.guests} for room in reservation.rooms],
            "rate_id": reservation.rate.id,
            "refundable": reservation.refundable,
            "free_cancel_until": reservation.free_cancel_until if ahead else None,
            "held_until": self._held_until(reservation) if ahead else None,
            **(
                self.world.payments.priced("penalty_if_cancelled_now", self._cancellation_penalty(reservation))
                if ahead
                else {}
            ),
            "pay_with": reservation.pay_with,
            "paid": reservation.paid,
            **(self.world.payments.priced("due_at_check_in", balance) if balance else {}),
            "penalty": reservation.penalty or None,
            "late_checkout": reservation.late_checkout,
            "registered": [
                {"name": each.name, "passport_ending": each.passport_number[-3:]} for each in reservation.registrations
            ]
            or None,
        }
