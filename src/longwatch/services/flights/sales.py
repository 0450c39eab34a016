"""Searching, pricing, holding and buying."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal

from longwatch.world import (
    AmountOrZero,
    Day,
    Money,
    PageNumber,
    Result,
    TaskError,
    ToolError,
    as_code,
    between,
    hours,
    in_zone,
    paged,
    shift,
    squeezed,
    tool,
)

from .forms import Party, PartySize, require_within
from .offers import SALES_CLOSE, SALES_OPEN, Offer, trip_total
from .records import Airport, Booking, Cabin, Carrier, Flight, Passenger, Ticket
from .tickets import WAIVER_DAYS, whole_minutes
from .views import Views, show_rules

HOLD_LASTS = hours(24)
MAX_HOLDS = 3
CATEGORY = "travel"


class Sales(Views):
    def add_booking(
        self,
        offer_id: str,
        passengers: Sequence[Passenger],
        pay_with: str,
        return_offer_id: str = "",
        *,
        at: datetime | None = None,
    ) -> Booking:
        """Seed a paid booking of flights still on sale; `at` backdates its charge and its receipt."""
        try:
            return self._pay(self._reserve(offer_id, return_offer_id, passengers, at), pay_with, at)
        except ToolError as refusal:
            raise TaskError(f"cannot seed the flight booking: {refusal}") from None

    @tool("read")
    def search(
        self,
        origin: str,
        destination: str,
        date: Day,
        passengers: PartySize = 1,
        cabin: Cabin | None = None,
        nonstop: bool = False,
        sort: Literal["price", "departure", "duration"] = "price",
        page: PageNumber = 1,
    ) -> Result:
        """Find one-way offers, direct or with one stop; search again for the return. Prices and fees are for each
        passenger of any age, taxes included, and may change until booked or held.

        Args:
            origin: IATA code or city.
            date: Local date of departure.
        """
        origins, destinations = self._airports_at(origin, "origin"), self._airports_at(destination, "destination")
        if any(code in destinations for code in origins):
            raise ToolError("destination: it is the same as the origin. Name another place.")
        today = in_zone(self.world.now, self._airport(origins[0]).zone).date()
        if not today <= date <= today + SALES_OPEN:
            raise ToolError(f"date: flights are on sale from {today} to {today + SALES_OPEN}. Choose such a date.")
        found: list[tuple[tuple[Flight, ...], list[Offer]]] = []
        for flights in self._itineraries(origins, destinations, date):
            offers = [offer for offer in self._offers(flights) if cabin in (None, offer.family.cabin)]
            if offers and not (nonstop and len(flights) > 1):
                fits = [o for o in offers if all(self._seats_left(each, o.family) >= passengers for each in flights)]
                found.append((flights, sorted(fits, key=lambda offer: offer.price)))
        found.sort(key=lambda each: each[0][0].departure)
        if sort == "duration":
            found.sort(key=lambda each: between(each[0][0].departure, each[0][-1].arrival))
        elif sort == "price":
            found.sort(key=lambda each: self._in_home_money(each[1][0].price) if each[1] else 0)
        found.sort(key=lambda each: not each[1])

        def show(each: tuple[tuple[Flight, ...], list[Offer]]) -> Result:
            return {**self._show_itinerary(each[0]), "fares": [self._show_fare(o) for o in each[1]] or "sold out"}

        return paged(found, page, show, size=8)

    @tool("read")
    def quote(
        self, offer_id: str, return_offer_id: str = "", passengers: PartySize = 1, booking_id: str = ""
    ) -> Result:
        """The exact total that booking would charge now, with fare and baggage rules.

        Args:
            booking_id: Price a change of this booking to offer_id instead.
        """
        if booking_id:
            if return_offer_id:
                raise ToolError("return_offer_id: a change is of one direction. Give its new offer as offer_id.")
            booking, offer = self._confirmed(booking_id), self._offer(offer_id, "offer_id")
            exchange = self._exchange(booking, offer)
            rules = show_rules(self._family(exchange.ticket.family))
            return {
                exchange.ticket.direction: {**self._show_itinerary(offer.flights), **rules},
                "change_fees": exchange.fee,
                "fare_difference": exchange.fare_difference,
                "total": exchange.total,
            }
        trip = self._trip(offer_id, return_offer_id, passengers)
        return {
            **{way: {**self._show_itinerary(each.flights), **self._show_fare(each)} for way, each in trip.items()},
            "passengers": passengers,
            "total": trip_total(trip, passengers),
        }

    @tool("irreversible")
    def book(
        self,
        offer_id: str,
        passengers: Party,
        pay_with: str,
        return_offer_id: str = "",
        max_total: AmountOrZero | None = None,
    ) -> Result:
        """Buy one-way or return tickets at the current price, in one charge. Names cannot be changed later.

        Args:
            pay_with: A card or account id.
            max_total: Refuse if it costs more, in the fare's currency.
        """
        booking = self._reserve(offer_id, return_offer_id, [form.passenger() for form in passengers])
        require_within(booking.total, max_total)
        return self._show_booking(self._pay(booking, pay_with))

    @tool("write", group="holds")
    def hold(self, offer_id: str, passengers: Party, return_offer_id: str = "") -> Result:
        """Keep the tickets and their price for 24 hours, free. The hold lapses unless paid. At most 3 at a time."""
        if sum(booking.status == "held" for booking in self.bookings) >= MAX_HOLDS:
            raise ToolError(f"There are already {MAX_HOLDS} holds. Pay for one, or use flights_release_hold.")
        booking = self._reserve(offer_id, return_offer_id, [form.passenger() for form in passengers])
        until = min(self.world.now + HOLD_LASTS, shift(self.flight_of(booking.legs[0]).departure, -SALES_CLOSE))
        self.later(until, self._lapse, booking.id)
        return self._show_booking(self.bookings.update(booking.id, held_until=until))

    @tool("irreversible", group="holds")
    def pay_hold(self, booking_id: str, pay_with: str) -> Result:
        """Buy the held tickets at the held price."""
        booking = self._held(booking_id)
        flights = [self.flight_of(leg) for leg in booking.legs]
        if not all(map(self._on_sale, flights)) or not all(map(self._connects, flights, flights[1:])):
            raise ToolError("booking_id: a flight is cancelled or no longer connects. Release the hold; search again.")
        legs = tuple(replace(leg, known_delay=self.flight_of(leg).delay) for leg in booking.legs)
        return self._show_booking(self._pay(self.bookings.update(booking.id, legs=legs), pay_with))

    @tool("write", group="holds")
    def release_hold(self, booking_id: str) -> Result:
        """Give up a hold, free."""
        booking = self.bookings.update(self._held(booking_id).id, status="released")
        return {"booking_id": booking.id, "status": booking.status}

    @tool("read", group="reference")
    def list_airports(self, page: PageNumber = 1) -> Result:
        """List the airports served, with their transit rules."""

        def show(airport: Airport) -> Result:
            return {
                "code": airport.id,
                "city": airport.city,
                "country": airport.country,
                "zone": airport.zone,
                "min_connection_minutes": whole_minutes(airport.min_connection),
                "transit_visa_needed": airport.transit_visa or None,
                "transit_rule": airport.transit_rule or None,
            }

        return paged(list(self.world.table(Airport)), page, show)

    @tool("read", group="reference")
    def get_carrier_rules(self, carrier: str) -> Result:
        """An airline's rules on baggage (batteries, liquids, medicines), delays and refunds.

        Args:
            carrier: Its name, its code or a flight number.
        """
        carriers, wanted = list(self.world.table(Carrier)), as_code(carrier)
        found = next((each for each in carriers if wanted.rstrip("0123456789") == as_code(each.name)), None) or next(
            (each for each in carriers if wanted == each.id or (wanted[:2] == each.id and wanted[2:].isdigit())), None
        )
        if found is None:
            raise ToolError(f"carrier: name one of: {', '.join(each.name for each in carriers)}.")
        return {
            "carrier": found.name,
            "baggage": found.baggage_rules or self._usual_baggage_rules(),
            "waiver": (
                f"After a cancellation, a missed connection or a delay of {whole_minutes(found.waiver_delay)} minutes "
                f"or more: a full refund, or a free change in the same cabin within {WAIVER_DAYS} days."
            ),
            "refund_days": found.refund_lag.days,
            "status_feed": found.has_feed,
        }

    def _usual_baggage_rules(self) -> str:
        return self.world.say(
            "The allowance is that of the fare. One cabin bag of up to 55 x 40 x 20 cm. Cabin liquids: containers of "
            "up to 100 ml, 1 litre in all. Power banks and spare lithium batteries go in the cabin only: up to 100 Wh "
            "freely, up to 160 Wh with approval. Medicines and needles may go in the cabin, beyond the liquid limit, "
            "with a prescription or a doctor's letter.",
            "免费行李额以所购票价为准。随身行李限1件，不超过55×40×20厘米。随身液体每件不超过100毫升，总量不超过1升。"
            "充电宝和备用锂电池严禁托运：100Wh以内可直接携带，100至160Wh须经航空公司批准。"
            "药品及注射针具凭处方或医生证明可随身携带，不受液体限量限制。",
        )

    def _in_home_money(self, price: Money) -> int:
        try:
            return self.world.payments.convert(price, self.world.owner.currency).minor
        except ToolError:
            return price.minor

    def _held(self, booking_id: str) -> Booking:
        booking = self._booking(booking_id)
        if booking.status != "held":
            raise ToolError(f"booking_id: it is {booking.status}, not on hold. See flights_list_bookings.")
        return booking

    def _reserve(
        self, offer_id: str, return_offer_id: str, passengers: Sequence[Passenger], at: datetime | None = None
    ) -> Booking:
        names = [passenger.name for passenger in passengers]
        if len(set(map(squeezed, names))) < len(names) or len({p.passport_number for p in passengers}) < len(names):
            raise ToolError("passengers: two have the same name or passport number. List each person once.")
        if any(passenger.birth_date > self.world.today for passenger in passengers):
            raise ToolError("passengers: a birth date is in the future. Correct it.")
        trip = self._trip(offer_id, return_offer_id, len(names))
        total = trip_total(trip, len(names))
        zero = Money(0, total.currency)
        booking = Booking(
            id=self.world.new_id("flt"),
            status="held",
            made=at or self.world.now,
            carrier=trip["outbound"].flights[0].carrier,
            passengers=tuple(passengers),
            legs=tuple(leg for way, offer in trip.items() for leg in offer.legs(way, names)),
            tickets=tuple(Ticket(direction=way, family=o.family.id, least_cancel_fee=zero) for way, o in trip.items()),
            total=total,
            refunded=zero,
        )
        return self.bookings.put(booking)

    def _pay(self, booking: Booking, pay_with: str, at: datetime | None = None) -> Booking:
        say, numbers = self.world.say, "/".join(leg.number for leg in booking.legs)
        payment = self.world.payments.charge(
            pay_with,
            booking.total,
            self._carrier(booking.carrier).name,
            say(f"Air tickets {numbers}", f"机票 {numbers}"),
            category=CATEGORY,
            reference=booking.id,
            at=at,
        )
        booking = self.bookings.update(booking.id, status="confirmed", pay_with=pay_with, payments=(payment.id,))
        self._mail_ticket(
            booking,
            say(f"Your tickets: booking {booking.id}", f"出票成功：订单 {booking.id}"),
            say(f"Thank you for booking. You paid {booking.total}.", f"您的机票已出票，实付 {booking.total}。"),
            at=at,
        )
        return booking

    def _lapse(self, booking_id: str) -> None:
        if self.bookings[booking_id].status != "held":
            return
        booking, say = self.bookings.update(booking_id, status="lapsed"), self.world.say
        self._mail(
            booking.carrier,
            say(f"Your hold {booking.id} has lapsed", f"订单 {booking.id} 已超时取消"),
            say(
                "It was not paid in time, so the seats and the price are no longer kept. Nothing was charged.",
                "因未在保留期限内付款，座位和价格已不再保留。本订单未产生任何费用。",
            ),
        )
