"""Getting ready to fly: seats, meals, passports, check-in and status."""

from dataclasses import replace

from longwatch.world import Day, Result, ToolError, as_code, hours, shift, stamp, tool

from .forms import Names, PassportNumber, SeatChoices
from .records import Booking, Cabin, CancelledPassport, Leg, Meal, Passenger, Section, TransitVisa
from .views import CHECK_IN_CLOSES, CHECK_IN_OPENS, Views, show_places

MEALS_CLOSE = hours(24)


class Travel(Views):
    @tool("read")
    def get_status(self, flight_number: str, date: Day) -> Result:
        """A flight's scheduled and expected times, terminal, gate and aircraft.

        Args:
            date: Local date of the scheduled departure.
        """
        return self._show_status(self._named_flight(flight_number, date))

    @tool("write")
    def subscribe(self, flight_number: str, date: Day) -> Result:
        """Be woken when the carrier announces a change to a flight. Not every carrier has a feed."""
        flight = self._named_flight(flight_number, date)
        carrier = self._carrier(flight.carrier)
        if not carrier.has_feed:
            raise ToolError(
                f"flight_number: {carrier.name} has no status feed, so no alert will come for {flight.number}. "
                "Look it up yourself with flights_get_status."
            )
        if flight.cancelled or self._departed(flight):
            raise ToolError(f"date: this flight's status is {self._phase(flight)}; no more updates will come.")
        label = f"{flight.number} {flight.day} {flight.origin}-{flight.destination}"
        return {"subscription_id": self.world.feeds.follow(flight.topic, label), **self._show_status(flight)}

    @tool("read")
    def get_seat_map(self, flight_number: str, date: Day, cabin: Cabin | None = None) -> Result:
        """A flight's free seats by row. A letter is free, "." is taken, "|" is an aisle; full rows are left out.
        Seats adjoin when they are side by side with no aisle between."""
        flight = self._named_flight(flight_number, date)
        if flight.cancelled:
            raise ToolError("date: this flight is cancelled. See flights_search for others.")
        sections = [section for section in self._layout(flight).sections if cabin in (None, section.cabin)]
        if not sections:
            raise ToolError(f"cabin: this aircraft has no {cabin} cabin. Leave it out.")
        free = set(self.free_seats(flight.number, date))
        places = [place for _, leg in self.booked_on(flight.number, date) for place in leg.places]
        return {
            "aircraft": flight.aircraft,
            "cabins": [_show_section(section, free) for section in sections],
            "your_seats": [f"{place.passenger}: {place.seat or 'none'}" for place in places] or None,
        }

    @tool("write")
    def choose_seats(self, booking_id: str, flight_number: str, seats: SeatChoices) -> Result:
        """Choose or change seats on one flight, free, until an hour before departure; also after check-in."""
        booking = self._confirmed(booking_id)
        leg = self._leg_to_fly(booking, flight_number)
        wanted = {self._aboard(booking, leg, each.passenger, "seats").name: as_code(each.seat) for each in seats}
        if len(set(wanted.values())) < len(seats):
            raise ToolError("seats: a passenger or a seat is named twice. Give each passenger one seat.")
        given_up = [place.seat for place in leg.places if place.passenger in wanted]
        available, layout = self.free_seats(leg.number, leg.day) + given_up, self.layout_of(leg)
        for seat in wanted.values():
            section = layout.section_of(seat)
            if section is None or section.cabin != leg.cabin:
                raise ToolError(f"seats: {leg.cabin} has no seat {seat!r} on this aircraft. See flights_get_seat_map.")
            if seat not in available:
                raise ToolError(f"seats: {seat} is taken. See flights_get_seat_map.")
        places = tuple(replace(place, seat=wanted.get(place.passenger, place.seat)) for place in leg.places)
        return self._put_places(booking, leg, replace(leg, places=places))

    @tool("write")
    def check_in(self, booking_id: str, flight_number: str, passengers: Names | None = None) -> Result:
        """Check in for one flight, from 48 hours to 1 hour before departure. Passports are checked. Those without a
        seat are given any that is free.

        Args:
            passengers: Names; leave out for all.
        """
        booking = self._confirmed(booking_id)
        leg = self._leg_to_fly(booking, flight_number)
        opens = shift(self.flight_of(leg).scheduled_departure, -CHECK_IN_OPENS)
        if self.world.now < opens:
            raise ToolError(f"flight_number: check-in for {leg.number} opens at {stamp(opens)}. Try again then.")
        party = [self._aboard(booking, leg, name, "passengers") for name in passengers or leg.passengers]
        places = {place.passenger: place for place in leg.places}
        for passenger in party:
            self._check_documents(booking, leg, passenger)
            place = places[passenger.name]
            seat = place.seat or self._scattered_seat(leg, [each.seat for each in places.values()], passenger.name)
            places[passenger.name] = replace(place, seat=seat, checked_in=True)
        shown = self._put_places(booking, leg, replace(leg, places=tuple(places.values())))
        return {**self._show_status(self.flight_of(leg)), **shown}

    @tool("write")
    def update_passport(
        self,
        booking_id: str,
        passenger: str,
        passport_number: PassportNumber | None = None,
        passport_expiry: Day | None = None,
        birth_date: Day | None = None,
    ) -> Result:
        """Correct a passenger's passport details, free. One who has checked in must check in again.

        Args:
            passenger: The name on the booking.
        """
        booking = self._booking(booking_id)
        if booking.status != "held":
            self._confirmed(booking_id)
        if not self._all_open_legs(booking):
            raise ToolError("booking_id: all its flights have left, so it can no longer be corrected.")
        old = self._passenger(booking, passenger, "passenger")
        if not (passport_number or passport_expiry or birth_date):
            raise ToolError("passport_number: give it, or passport_expiry or birth_date.")
        number = passport_number or old.passport_number
        if any(other.passport_number == number for other in booking.passengers if other != old):
            raise ToolError("passport_number: another passenger on this booking has it. Check the number.")
        if birth_date and birth_date > self.world.today:
            raise ToolError("birth_date: it is in the future. Correct it.")
        # The expiry of the old passport says nothing of a new one.
        expiry = passport_expiry or (old.passport_expiry if number == old.passport_number else None)
        new = replace(old, passport_number=number, passport_expiry=expiry, birth_date=birth_date or old.birth_date)
        booking = self.bookings.update(booking.id, passengers=tuple(new if p == old else p for p in booking.passengers))
        undone = new != old and self._undo_check_in(booking, new.name)
        return {"booking_id": booking.id, "passenger": new, "must_check_in_again": undone or None}

    @tool("write", group="meals")
    def request_meal(self, booking_id: str, passenger: str, meal: Meal, flight_number: str = "") -> Result:
        """Order a special meal, free, until 24 hours before the scheduled departure; "standard" withdraws it.

        Args:
            flight_number: Leave out for all the passenger's flights.
        """
        booking = self._confirmed(booking_id)
        if flight_number:
            legs = [self._leg_to_fly(booking, flight_number)]
            name = self._aboard(booking, legs[0], passenger, "passenger").name
        else:
            name = self._passenger(booking, passenger, "passenger").name
            legs = [leg for leg in self._all_open_legs(booking) if name in leg.passengers]
        ordered: list[str] = []
        closed: list[str] = []
        for leg in legs:
            flight = self.flight_of(leg)
            if flight.cancelled or flight.scheduled_departure < self.world.now + MEALS_CLOSE:
                closed.append(leg.number)
                continue
            places = tuple(replace(place, meal=meal) if place.passenger == name else place for place in leg.places)
            self._put_leg(booking.id, leg, replace(leg, places=places))
            ordered.append(leg.number)
        if not ordered:
            field = "flight_number" if flight_number else "booking_id"
            raise ToolError(f"{field}: meal orders are closed (24 hours before departure). Bring suitable food.")
        return {"passenger": name, "meal": meal, "ordered_on": ordered, "not_possible_on": closed or None}

    def _leg_to_fly(self, booking: Booking, flight_number: str) -> Leg:
        leg = next((leg for leg in booking.legs if leg.number == as_code(flight_number)), None)
        if leg is None:
            raise ToolError(f"flight_number: name one of: {', '.join(leg.number for leg in booking.legs)}.")
        flight = self.flight_of(leg)
        if flight.cancelled:
            raise ToolError(f"flight_number: {leg.number} is cancelled. Change or cancel the booking.")
        if flight.departure <= self.world.now + CHECK_IN_CLOSES:
            raise ToolError(f"flight_number: {leg.number} closed an hour before departure. See flights_get_booking.")
        return leg

    def _aboard(self, booking: Booking, leg: Leg, name: str, field: str) -> Passenger:
        passenger = self._passenger(booking, name, field)
        if passenger.name not in leg.passengers:
            raise ToolError(f"{field}: {passenger.name} is not on {leg.number}. See flights_get_booking.")
        return passenger

    def _put_places(self, booking: Booking, old: Leg, new: Leg) -> Result:
        self._put_leg(booking.id, old, new)
        return {"flight_number": new.number, "date": new.day, "passengers": show_places(new)}

    def _check_documents(self, booking: Booking, leg: Leg, passenger: Passenger) -> None:
        number, expiry = passenger.passport_number, passenger.passport_expiry
        cancelled = number in self.world.table(CancelledPassport)
        if cancelled or (expiry and expiry < self.flight_of(leg).departure.date()):
            problem = "has been cancelled" if cancelled else "expires before the flight"
            raise ToolError(
                f"passengers: the passport of {passenger.name} {problem}, so nobody was checked in. "
                "Give a valid one with flights_update_passport, or name only the others."
            )
        for onward in booking.journey(leg.direction)[1:]:
            hub = self._airport(onward.origin)
            if hub.transit_visa and f"{number}:{hub.id}" not in self.world.table(TransitVisa):
                raise ToolError(
                    f"passengers: {passenger.name} has no transit visa for {hub.id}, so nobody was checked in. "
                    "Get one, or change to another route."
                )

    def _scattered_seat(self, leg: Leg, party_seats: list[str], name: str) -> str:
        free = [seat for seat in self.free_seats(leg.number, leg.day, leg.cabin) if seat not in party_seats]
        if not free:
            raise ToolError(
                f"passengers: no {leg.cabin} seat is free for {name}, so nobody was checked in. "
                "Name only those who have seats, or change the flight."
            )
        self.world.random("check-in", leg.flight_id, name).shuffle(free)
        layout, rows = self.layout_of(leg), [seat[:-1] for seat in party_seats]
        whole = [seat for block in self.free_blocks(leg.number, leg.day, leg.cabin) for seat in block]
        # The least wanted seat, so that nobody sits together or on the aisle by luck.
        return min(free, key=lambda seat: (seat[:-1] in rows, seat in whole, layout.on_aisle(seat)))


def _show_section(section: Section, free: set[str]) -> Result:
    columns, rows = "|".join(section.columns.split()), {}
    for row in range(section.first_row, section.last_row + 1):
        line = "".join(mark if mark == "|" or f"{row}{mark}" in free else "." for mark in columns)
        if line.strip(".|"):
            rows[row] = line
    return {
        "cabin": section.cabin,
        "columns": columns,
        "window": section.window_letters,
        "aisle": section.aisle_letters,
        "free": rows,
    }
