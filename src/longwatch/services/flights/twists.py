"""What a storyline can do to flights and fares. A flight that has left or is cancelled stays as it is."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta

from longwatch.world import Money, TaskError, ToolError, as_code, in_zone

from .records import Booking, CancelledPassport, FareRise, Flight, Layout, Sale, Schedule, TransitVisa
from .sales import CATEGORY
from .tickets import whole_minutes
from .views import Views


class Twists(Views):
    def delay_flight(self, number: str, day: date, delay: timedelta, *, announce: bool, reason: str = "") -> Flight:
        """Set how late a flight is against its schedule; zero puts it back on time."""
        if delay < timedelta():
            raise TaskError("a flight cannot leave early")
        flight = self.flight(number, day)
        if self._settled(flight):
            return flight
        flight = self.world.table(Flight).put(replace(flight, delay=delay, reason=reason))
        if announce:
            say, late = self.world.say, whole_minutes(delay)
            leaves, lands = f"{flight.departure:%Y-%m-%d %H:%M}", f"{flight.arrival:%Y-%m-%d %H:%M}"
            self._announce(
                flight,
                say(f"is delayed by {late} minutes", f"延误{late}分钟") if late else say("is on time", "恢复正点"),
                say(
                    f"It is now expected to leave at {leaves} and to arrive at {lands}, local times.",
                    f"预计 {leaves} 起飞，{lands} 到达（均为当地时间）。",
                ),
                reason,
            )
        return flight

    def cancel_flight(self, number: str, day: date, *, announce: bool, reason: str = "") -> Flight:
        """Cancel a flight. Nobody is rebooked or refunded until they ask."""
        flight = self.flight(number, day)
        if self._settled(flight):
            return flight
        flight = self.world.table(Flight).put(replace(flight, cancelled=True, reason=reason))
        for booking, leg in self.booked_on(number, day):
            places = tuple(replace(place, seat="", checked_in=False) for place in leg.places)
            self._put_leg(booking.id, leg, replace(leg, places=places))
        if announce:
            say = self.world.say
            advice = say(
                "We are sorry. You may change your flight for free or ask for a full refund.",
                "我们深表歉意。您可免费改签或申请全额退款。",
            )
            self._announce(flight, say("is cancelled", "已取消"), advice, reason)
        return flight

    def swap_aircraft(self, number: str, day: date, aircraft: str, *, announce: bool) -> Flight:
        """Fly another seeded layout. Every seat on the flight becomes void; check-in and meals stand."""
        flight, layout = self.flight(number, day), self.world.table(Layout).get(aircraft)
        if layout is None:
            raise TaskError(f"the layout {aircraft!r} is not in the catalogue")
        self._check_cabins(self._schedule(flight), layout)
        if self._settled(flight):
            return flight
        flight = self.world.table(Flight).put(replace(flight, aircraft=aircraft, filled_seats=()))
        for booking, leg in self.booked_on(number, day):
            if any(leg.seats):
                places = tuple(replace(place, seat="") for place in leg.places)
                self._put_leg(booking.id, leg, replace(leg, places=places, seats_voided=True))
        if announce:
            say = self.world.say
            advice = say(
                f"The aircraft is now: {aircraft}. Seats chosen before are void; please choose again.",
                f"执飞机型调整为{aircraft}，原选座位已失效，请重新选座。",
            )
            self._announce(flight, say("has a new aircraft", "机型变更"), advice)
        return flight

    def drop_meals(self, number: str, day: date) -> None:
        """Lose every special meal ordered on a flight, silently."""
        for booking, leg in self.booked_on(number, day):
            places = tuple(replace(place, meal="standard") for place in leg.places)
            self._put_leg(booking.id, leg, replace(leg, places=places))

    def change_gate(self, number: str, day: date, gate: str, *, announce: bool, terminal: str = "") -> Flight:
        """Move a flight to another gate, and perhaps to another terminal."""
        flight = self.flight(number, day)
        if self._settled(flight):
            return flight
        flight = self.world.table(Flight).put(replace(flight, gate=gate, terminal=terminal or flight.terminal))
        if announce:
            say = self.world.say
            where = say(
                f"It leaves from terminal {flight.terminal}, gate {gate}.",
                f"航站楼：{flight.terminal}，登机口：{gate}。",
            )
            self._announce(flight, say("has a new gate", "登机口变更"), where)
        return flight

    def sell_out(self, number: str, day: date, *, announce: bool = False) -> Flight:
        """Stop selling a flight. Bookings and holds on it stand."""
        flight = self.flight(number, day)
        if self._settled(flight):
            return flight
        flight = self.world.table(Flight).put(replace(flight, sold_out=True))
        if announce:
            say = self.world.say
            note = say("Existing bookings and holds are not affected.", "已出票及保留中的订单不受影响。")
            self._announce(flight, say("is sold out", "已售罄"), note)
        return flight

    def fill_seats(self, number: str, day: date, seats: Iterable[str]) -> Flight:
        """Give those of these seats that are free to other travellers; see `free_seats` and `free_blocks`."""
        flight, wanted = self.flight(number, day), set(seats)
        filled = tuple(seat for seat in self.free_seats(number, day) if seat in wanted)
        return self.world.table(Flight).put(replace(flight, filled_seats=flight.filled_seats + filled))

    def raise_fares(self, origin: str, destination: str, percent: int, *, announce: bool) -> None:
        """Raise every fare one way between two airports or cities; a negative percent lowers them."""
        if percent <= -100:
            raise TaskError("fares must stay above zero")
        origins, destinations = self._route(origin, destination)
        rise = FareRise(id=self.world.new_id("rise"), origins=origins, destinations=destinations, percent=percent)
        self.world.table(FareRise).put(rise)
        if announce:
            english, chinese = ("risen", "上调") if percent > 0 else ("fallen", "下调")
            news = self.world.say(f"Fares have {english} by {abs(percent)}%.", f"票价已{chinese}{abs(percent)}%。")
            self._mail_fare_news(rise, "", news)

    def start_sale(
        self, origin: str, destination: str, percent_off: int, until: datetime, *, announce: bool, carrier: str = ""
    ) -> Sale:
        """Lower the fares one way until a time, which search results show."""
        if not 0 < percent_off < 100:
            raise TaskError("a sale takes off between 1 and 99 per cent")
        origins, destinations = self._route(origin, destination)
        sale = Sale(
            id=self.world.new_id("sale"),
            origins=origins,
            destinations=destinations,
            percent_off=percent_off,
            until=until,
            carrier=carrier,
        )
        return self._put_sale(sale, announce)

    def end_sale(self, sale_id: str, *, announce: bool, at: datetime | None = None) -> Sale:
        """Move the end of a sale to a time, or to now."""
        return self._put_sale(replace(self.world.table(Sale)[sale_id], until=at or self.world.now), announce)

    def pay_compensation(self, number: str, day: date, per_passenger: Money, *, announce: bool = True) -> list[Booking]:
        """Pay each booking on a flight once, unless it was sold with the delay already known; return those paid."""
        flight, say, paid = self.flight(number, day), self.world.say, []
        for booking, leg in self.booked_on(number, day):
            knew = leg.known_delay and leg.known_delay >= flight.delay and not flight.cancelled
            if knew or flight.id in booking.compensated:
                continue
            amount, count = per_passenger * len(leg.places), len(leg.places)
            title = say(f"Compensation for flight {number}", f"{number} 航班延误补偿")
            party = self._carrier(flight.carrier).name
            self.world.payments.receive(booking.pay_with, amount, party, title, category=CATEGORY, reference=booking.id)
            paid.append(self.bookings.update(booking.id, compensated=(*booking.compensated, flight.id)))
            if announce:
                body = say(
                    f"We are sorry for the disruption to {number} on {day}. We have paid {amount} ({count} x "
                    f"{per_passenger}) to the card or account that paid for booking {booking.id}.",
                    f"{day} 的 {number} 航班未能正常运行，我们深表歉意。补偿款每人 {per_passenger}，"
                    f"{count}人共 {amount}，已转入订单 {booking.id} 的原支付账户。",
                )
                self._mail(flight.carrier, title, body)
        return paid

    def cancel_passport(self, passport_number: str) -> None:
        """Make check-in refuse a passport, and undo any check-in made with it for flights still to come."""
        number = as_code(passport_number)
        self.world.table(CancelledPassport).put(CancelledPassport(id=number))
        for booking in self.bookings:
            for passenger in booking.passengers:
                if booking.status == "confirmed" and passenger.passport_number == number:
                    self._undo_check_in(booking, passenger.name)

    def grant_transit_visa(self, passport_number: str, airport: str) -> None:
        """Let a passport's holder check in for a connection at an airport that needs a transit visa."""
        self.world.table(TransitVisa).put(TransitVisa(id=f"{as_code(passport_number)}:{airport}"))

    def _settled(self, flight: Flight) -> bool:
        return flight.cancelled or self._departed(flight)

    def _route(self, origin: str, destination: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        try:
            return self._airports_at(origin, "origin"), self._airports_at(destination, "destination")
        except ToolError as unknown:
            raise TaskError(str(unknown)) from None

    def _announce(self, flight: Flight, headline: str, detail: str, reason: str = "") -> None:
        say = self.world.say
        title = say(f"{flight.number} on {flight.day} {headline}", f"{flight.day} {flight.number} 航班{headline}")
        body = f"{title} ({flight.origin}-{flight.destination})\n{detail}"
        if reason:
            body += say(f"\nReason: {reason}", f"\n原因：{reason}")
        if self._carrier(flight.carrier).has_feed:
            self.world.feeds.publish(flight.topic, title, body)
        for booking, _ in self._live_legs(flight.id):
            self._mail(flight.carrier, title, body + say(f"\nBooking {booking.id}", f"\n订单号：{booking.id}"))

    def _put_sale(self, sale: Sale, announce: bool) -> Sale:
        self.world.table(Sale).put(sale)
        if announce:
            zone, off = self.world.owner.zone, sale.percent_off
            ends = f"{in_zone(sale.until, zone):%Y-%m-%d %H:%M} ({zone})"
            news = self.world.say("The sale has ended.", "特价活动已结束。")
            if self.world.now < sale.until:
                news = self.world.say(f"Fares are {off}% off until {ends}.", f"票价直降{off}%，活动截至 {ends}。")
            self._mail_fare_news(sale, sale.carrier, news)
        return sale

    def _mail_fare_news(self, rule: FareRise | Sale, carrier: str, news: str) -> None:
        lines = [line for line in self.world.table(Schedule) if line.origin in rule.origins]
        direct = [line for line in lines if line.destination in rule.destinations]
        route = f"{self._airport(rule.origins[0]).city} → {self._airport(rule.destinations[0]).city}"
        for code in [carrier] if carrier else dict.fromkeys(line.carrier for line in direct or lines):
            self._mail(code, self.world.say(f"Fare news: {route}", f"票价动态：{route}"), f"{route}\n{news}")
