"""How flights, offers and bookings are shown to the agent, and written to the owner."""

from datetime import datetime
from itertools import pairwise

from longwatch.world import Document, Result, between, hours, in_zone, minutes, shift

from .offers import Offer
from .records import Booking, Direction, FareFamily, Flight, Leg
from .tickets import WAIVER_DAYS, Tickets, whole_minutes

CHECK_IN_OPENS = hours(48)
CHECK_IN_CLOSES = minutes(60)


class Views(Tickets):
    def _at_home(self, instant: datetime | None) -> datetime | None:
        return in_zone(instant, self.world.owner.zone) if instant else None

    def _show_status(self, flight: Flight) -> Result:
        flying = not flight.cancelled
        return {
            "flight_number": flight.number,
            "date": flight.day,
            "carrier": self._carrier(flight.carrier).name,
            "origin": flight.origin,
            "destination": flight.destination,
            "status": self._phase(flight),
            "reason": flight.reason or None,
            "scheduled_departure": flight.scheduled_departure,
            "expected_departure": flight.departure if flying else None,
            "scheduled_arrival": flight.scheduled_arrival,
            "expected_arrival": flight.arrival if flying else None,
            "delay_minutes": whole_minutes(flight.delay) if flying and flight.delay else None,
            "terminal": flight.terminal,
            "gate": flight.gate if flying else None,
            "aircraft": flight.aircraft,
        }

    def _show_itinerary(self, flights: tuple[Flight, ...]) -> Result:
        return {
            "carrier": self._carrier(flights[0].carrier).name,
            "flights": [
                {
                    "flight_number": flight.number,
                    "origin": flight.origin,
                    "destination": flight.destination,
                    "departure": flight.departure,
                    "arrival": flight.arrival,
                    "delay_minutes": whole_minutes(flight.delay) or None,
                }
                for flight in flights
            ],
            "minutes": whole_minutes(between(flights[0].departure, flights[-1].arrival)),
            "connections": self._show_connections(flights),
        }

    def _show_connections(self, flights: tuple[Flight, ...]) -> list[Result] | None:
        shown = []
        for first, second in pairwise(flights):
            hub = self._airport(second.origin)
            shown.append(
                {
                    "airport": hub.id,
                    "layover_minutes": whole_minutes(between(first.arrival, second.departure)),
                    "minimum_minutes": whole_minutes(hub.min_connection),
                    "transit_visa_needed": hub.transit_visa or None,
                    "transit_rule": hub.transit_rule or None,
                }
            )
        return shown or None

    def _show_fare(self, offer: Offer) -> Result:
        return {
            "offer_id": offer.id,
            "price": offer.price,
            "sale_until": self._at_home(offer.sale_until),
            "seats_left": min(self._seats_left(flight, offer.family) for flight in offer.flights),
            **show_rules(offer.family),
        }

    def _show_booking(self, booking: Booking) -> Result:
        names = [passenger.name for passenger in booking.passengers]
        cancellable = booking.status == "confirmed" and self._all_open_legs(booking)
        return {
            "booking_id": booking.id,
            "status": booking.status,
            "held_until": self._at_home(booking.held_until) if booking.status == "held" else None,
            "total": booking.total,
            "paid_with": booking.pay_with or None,
            "refunded": booking.refunded or None,
            "refund_if_cancelled_now": self.refund_due(booking, booking.directions, names) if cancellable else None,
            "passengers": booking.passengers,
            **{direction: self._show_journey(booking, direction) for direction in booking.directions},
        }

    def _show_journey(self, booking: Booking, direction: Direction) -> Result:
        legs, family = booking.journey(direction), self._family(booking.ticket(direction).family)
        shown: Result = {"fare": family.id, **show_rules(family)}
        if booking.status == "confirmed" and (ahead := self.open_legs(booking, direction)):
            shown["refund_per_passenger"] = self.refund_due(booking, [direction], ahead[0].passengers[:1])
            if cause := self.disruption(booking, direction):
                shown["waiver"] = (
                    f"As {cause}, you may cancel for a full refund, or change for free to this carrier's flights "
                    f"from {ahead[0].origin} in the same cabin within {WAIVER_DAYS} days of {ahead[0].day}."
                )
        shown["legs"] = [self._show_leg(booking, leg) for leg in legs]
        shown["connections"] = self._show_connections(tuple(map(self.flight_of, legs)))
        return shown

    def _show_leg(self, booking: Booking, leg: Leg) -> Result:
        flight = self.flight_of(leg)
        if booking.status != "confirmed":
            return self._show_status(flight)
        opens = shift(flight.scheduled_departure, -CHECK_IN_OPENS)
        voided = leg.seats_voided and not all(leg.seats)
        return {
            **self._show_status(flight),
            "check_in_opens": opens if self.world.now < opens and not flight.cancelled else None,
            "notice": "The aircraft has changed, and the seats chosen before are void." if voided else None,
            "passengers": show_places(leg),
        }

    def _mail(self, carrier_code: str, subject: str, body: str, *, at: datetime | None = None) -> None:
        carrier = self._carrier(carrier_code)
        self.world.post.deliver(f"{carrier.name} <{carrier.email}>", subject, body, at=at)

    def _mail_ticket(self, booking: Booking, subject: str, opening: str, *, at: datetime | None = None) -> None:
        carrier, text = self._carrier(booking.carrier), self._itinerary_text(booking)
        attests = (("kind", "flight_itinerary"), ("booking", booking.id))
        ticket = Document(name=f"itinerary-{booking.id}.txt", text=text, attests=attests)
        self.world.post.deliver(
            f"{carrier.name} <{carrier.email}>", subject, f"{opening}\n\n{text}", attachments=(ticket,), at=at
        )

    def _itinerary_text(self, booking: Booking) -> str:
        say = self.world.say
        lines = [say(f"Booking {booking.id}", f"订单号：{booking.id}")]
        for leg in booking.legs:
            flight = self.flight_of(leg)
            lines.append(
                f"{leg.number}  {leg.origin} {flight.departure:%Y-%m-%d %H:%M} → "
                f"{leg.destination} {flight.arrival:%Y-%m-%d %H:%M}  {booking.ticket(leg.direction).family}  "
                + say(", ", "、").join(leg.passengers)
            )
        lines.append(
            say(
                "All times are local. Check-in opens 48 hours before departure.",
                "以上均为当地时间。起飞前48小时开放网上值机。",
            )
        )
        return "\n".join(lines)


def show_rules(family: FareFamily) -> Result:
    checked = f"{family.checked_bags} x {family.checked_bag_kg} kg" if family.checked_bags else "none"
    return {
        "cabin": family.cabin,
        "cancel_fee": "no refund" if family.cancel_fee is None else family.cancel_fee,
        "change_fee": "no changes" if family.change_fee is None else family.change_fee,
        "bags": f"checked {checked}, cabin {family.cabin_bag_kg} kg",
    }


def show_places(leg: Leg) -> list[Result]:
    return [
        {
            "name": place.passenger,
            "seat": place.seat or "none",
            "checked_in": place.checked_in,
            "meal": None if place.meal == "standard" else place.meal,
        }
        for place in leg.places
    ]
