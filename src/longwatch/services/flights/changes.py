"""Reading, changing and cancelling bookings."""

from dataclasses import replace

from longwatch.world import AmountOrZero, Money, PageNumber, Result, ToolError, paged, tool

from .forms import Names, require_within
from .records import Booking, Direction
from .sales import CATEGORY
from .views import Views


class Changes(Views):
    @tool("read")
    def list_bookings(self, page: PageNumber = 1) -> Result:
        """List flight bookings and holds, newest first. For live times and seats, get the booking."""

        def show(booking: Booking) -> Result:
            return {
                "booking_id": booking.id,
                "status": booking.status,
                "held_until": self._at_home(booking.held_until) if booking.status == "held" else None,
                "flights": [f"{leg.number} {leg.day} {leg.origin}-{leg.destination}" for leg in booking.legs],
                "passengers": [passenger.name for passenger in booking.passengers],
                "total": booking.total,
            }

        return paged(sorted(self.bookings, key=lambda booking: booking.made)[::-1], page, show)

    @tool("read")
    def get_booking(self, booking_id: str) -> Result:
        """A booking as it stands: live times, seats, check-in, fare and baggage rules, waivers and the refund due."""
        return self._show_booking(self._booking(booking_id))

    @tool("irreversible")
    def change_booking(
        self, booking_id: str, offer_id: str, pay_with: str = "", max_total: AmountOrZero | None = None
    ) -> Result:
        """Move one direction, for all its passengers, to an offer of the same carrier and cities. Costs the change
        fee and any rise in fare (see flights_quote) unless waived; a fall is not refunded, and the old cancel fee
        stays if higher. Seats, meals and check-in do not move to new flights.

        Args:
            pay_with: Leave out to pay as before.
            max_total: Refuse if it costs more.
        """
        booking, say = self._confirmed(booking_id), self.world.say
        exchange = self._exchange(booking, self._offer(offer_id, "offer_id"))
        require_within(exchange.total, max_total)
        payments = booking.payments
        if exchange.total:
            payment = self.world.payments.charge(
                pay_with or booking.pay_with,
                exchange.total,
                self._carrier(booking.carrier).name,
                say("Flight change", "机票改签"),
                category=CATEGORY,
                reference=booking.id,
            )
            payments += (payment.id,)
        new = exchange.ticket
        booking = self.bookings.update(
            booking.id,
            legs=exchange.legs,
            tickets=tuple(new if ticket.direction == new.direction else ticket for ticket in booking.tickets),
            total=booking.total + exchange.total,
            payments=payments,
        )
        self._mail_ticket(
            booking,
            say(f"Booking {booking.id} is changed", f"改签成功：订单 {booking.id}"),
            say(
                f"The change cost {exchange.total}. Please choose seats and meals again for the new flights.",
                f"本次改签费用为 {exchange.total}。新航班的座位和特殊餐食请重新选择。",
            ),
        )
        return {"charged": exchange.total, **self._show_booking(booking)}

    @tool("irreversible")
    def cancel_booking(
        self, booking_id: str, direction: Direction | None = None, passengers: Names | None = None
    ) -> Result:
        """Cancel the flights not yet flown. The fare less its cancel fee (see flights_get_booking) comes back after
        some days; a waiver on one direction covers all that is cancelled with it.

        Args:
            direction: Leave out for both.
            passengers: Names; leave out for all.
        """
        booking, say = self._confirmed(booking_id), self.world.say
        directions = [each for each in booking.directions if direction in (None, each)]
        ahead = [leg for each in directions for leg in self.open_legs(booking, each)]
        if not ahead:
            field = "direction" if direction else "booking_id"
            raise ToolError(f"{field}: no flight is left to cancel there. See flights_get_booking.")
        aboard = list(dict.fromkeys(name for leg in ahead for name in leg.passengers))
        names = list(dict.fromkeys(self._passenger(booking, each, "passengers").name for each in passengers or aboard))
        if absent := [name for name in names if name not in aboard]:
            raise ToolError(f"passengers: {absent[0]} has no flight left to cancel there. See flights_get_booking.")
        refund = self.refund_due(booking, directions, names)
        self._refund(booking, refund)
        thinned = (
            replace(leg, places=tuple(place for place in leg.places if place.passenger not in names))
            if leg in ahead
            else leg
            for leg in booking.legs
        )
        if legs := tuple(leg for leg in thinned if leg.places):
            staying = tuple(each for each in booking.passengers if any(each.name in leg.passengers for leg in legs))
            booking = replace(booking, legs=legs, passengers=staying)
        else:
            booking = replace(booking, status="cancelled")
        booking = self.bookings.put(replace(booking, refunded=booking.refunded + refund))

        due = self.world.day_of(self.world.now + self._carrier(booking.carrier).refund_lag)
        flights, who = [f"{leg.number} {leg.day}" for leg in ahead], say(", ", "、").join(names)
        outcome = say("No refund is due under the fare's rules.", "按票价规则，本次无可退金额。")
        if refund:
            outcome = say(f"{refund} will be refunded by {due}.", f"退款 {refund} 预计于 {due} 原路退回。")
        self._mail(
            booking.carrier,
            say(f"Cancellation: booking {booking.id}", f"退票确认：订单 {booking.id}"),
            say(f"Cancelled for {who}: {', '.join(flights)}. ", f"已为{who}办理退票：{'、'.join(flights)}。") + outcome,
        )
        return {
            "booking_id": booking.id,
            "status": "partly cancelled" if legs else "cancelled",
            "cancelled_flights": flights,
            "cancelled_for": names,
            "refund": refund,
            "refund_by": due if refund else None,
        }

    def _refund(self, booking: Booking, amount: Money) -> None:
        lag, description = self._carrier(booking.carrier).refund_lag, self.world.say("Air ticket refund", "机票退款")
        self.world.payments.refund_across(booking.payments, amount, after=lag, description=description)
