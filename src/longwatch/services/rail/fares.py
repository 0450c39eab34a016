"""Who may travel on which train, and at what price. Nothing here changes the world."""

import re
from dataclasses import replace
from datetime import date

from longwatch.world import Money, Result, ToolError, as_code, namesakes, squeezed, stamp

from .forms import Passenger
from .network import Network
from .records import Booking, Run, SeatClass, Student, Ticket, Train


class Fares(Network):
    def _named_train(self, train_id: str) -> Train:
        number, _, text = train_id.strip().rpartition(":")
        run = next((each for each in self.world.table(Run) if squeezed(each.id) == squeezed(number)), None)
        try:
            day = date.fromisoformat(text)
        except ValueError:
            day = None
        if run is None or day is None or abs(day.year - self.world.today.year) > 100:
            raise ToolError("train_id: give a number and a date as rail_search shows them, such as G101:2027-05-01.")
        if day.weekday() not in run.weekdays:
            raise ToolError(f"train_id: {run.id} does not run on {day}. See rail_search.")
        return self._dated(run, day)

    def _named_class(self, train: Train, seat_class: str) -> SeatClass:
        wanted = squeezed(seat_class).removesuffix("class")
        for each in train.classes:
            if squeezed(each.id).removesuffix("class") == wanted:
                return each
        raise ToolError(f"seat_class: this train has {', '.join(each.id for each in train.classes)}.")

    def _open_booking(self, booking_id: str, field: str = "booking_id") -> Booking:
        booking = self.bookings.need(booking_id.strip(), field, "See rail_list_bookings.")
        if booking.status not in ("confirmed", "waitlisted", "disrupted"):
            raise ToolError(f"{field}: its status is {booking.status}. Make a new booking if needed.")
        return booking

    def _changeable(self, booking_id: str, field: str) -> Booking:
        booking = self._open_booking(booking_id, field)
        if booking.status == "waitlisted":
            raise ToolError(f"{field}: a wait-listed booking cannot be changed. Cancel it, free, and book anew.")
        return booking

    def _require_on_sale(self, train: Train) -> None:
        if train.cancelled:
            raise ToolError("train_id: this train is cancelled. Choose another.")
        if self.world.now >= train.departure:
            raise ToolError("train_id: sales closed at its timetabled departure. Choose a later train.")
        if self.world.now < self._sale_opens(train):
            raise ToolError(f"train_id: its sale opens at {stamp(self._sale_opens(train))}. Book then.")

    def _require_seats(self, train: Train, class_id: str, wanted: int) -> None:
        if wanted > (left := self.seats_left(train, class_id)):
            raise ToolError(f"seat_class: {class_id} has {left} seats left. Choose another class or train.")

    def _fare(self, train: Train, seat_class: SeatClass, *, student: bool) -> Money:
        return seat_class.fare.share(self._operator(train).student_percent) if student else seat_class.fare

    def _student_seats_left(self, train: Train, seat_class: SeatClass, apart_from: str = "") -> int:
        others = (each for each in self._booked(train) if each.seat_class == seat_class.id and each.id != apart_from)
        return seat_class.student_seats - sum(bool(ticket.student_id) for each in others for ticket in each.tickets)

    def _student_named(self, name: str) -> Student | None:
        return next(iter(namesakes(name, list(self.students), lambda each: each.name)), None)

    def _trips_left(self, student: Student, apart_from: str = "") -> int:
        others = (each for each in self.bookings if each.stands and each.id != apart_from)
        return student.trips - sum(ticket.student_id == student.id for each in others for ticket in each.tickets)

    def _tickets(self, train: Train, seat_class: SeatClass, passengers: list[Passenger]) -> tuple[Ticket, ...]:
        tickets = []
        for passenger in passengers:
            number = as_code(passenger.id_number)
            if (number or self._operator(train).requires_id) and not re.fullmatch(r"[A-Z0-9]{5,20}", number):
                raise ToolError(f"passengers: give {passenger.name}'s id_number, 5 to 20 letters and digits.")
            student = self._student_named(passenger.name)
            if passenger.student and student is None:
                raise ToolError(f"passengers: {passenger.name} is not a verified student. Book the full fare.")
            student_id = student.id if student and passenger.student else None
            fare = self._fare(train, seat_class, student=passenger.student)
            tickets.append(Ticket(name=passenger.name, id_number=number, fare=fare, student_id=student_id))
        for marks in ([each.id_number for each in tickets], [each.student_id for each in tickets]):
            if any(mark and marks.count(mark) > 1 for mark in marks):
                raise ToolError("passengers: one ID or student stands on two tickets. List each passenger once.")
        self._require_eligible(train, seat_class, tuple(tickets), "passengers")
        return tuple(tickets)

    def _require_eligible(
        self, train: Train, seat_class: SeatClass, tickets: tuple[Ticket, ...], field: str, apart_from: str = ""
    ) -> None:
        students = [self.students[each.student_id] for each in tickets if each.student_id]
        for student in students:
            if student.verified_until is None or student.verified_until < train.day:
                raise ToolError(f"{field}: {student.name} is not verified as a student on {train.day}. Verify first.")
            if self._trips_left(student, apart_from) < 1:
                raise ToolError(f"{field}: {student.name} has no student trips left. Book the full fare.")
        if len(students) > (left := self._student_seats_left(train, seat_class, apart_from)):
            raise ToolError(f"{field}: this class has {left} student seats left. Book the full fare or another train.")
        if not self._operator(train).requires_id:
            return
        for other in self.bookings:
            if other.id != apart_from and self._clashes(other, train):
                for ticket in tickets:
                    if any(ticket.id_number == each.id_number for each in other.tickets):
                        raise ToolError(
                            f"{field}: {ticket.name}'s ID is on {other.id}, which overlaps. Change or cancel that one."
                        )

    def _clashes(self, booking: Booking, train: Train) -> bool:
        if booking.status == "waitlisted":
            return booking.train_id == train.id
        theirs = self.train(booking.train_id)
        return booking.status == "confirmed" and theirs.departure < train.arrival and train.departure < theirs.arrival

    def _same_journey(self, one: Run, other: Run) -> bool:
        def journey(run: Run) -> tuple[str, str, str]:
            return run.operator_id, self.stations[run.origin].city, self.stations[run.destination].city

        return journey(one) == journey(other)

    def _changed(self, booking: Booking, train: Train, seat_class: SeatClass) -> Booking:
        """The booking as it would be on another train, before seats are given and money moves."""
        tickets = tuple(
            replace(each, fare=self._fare(train, seat_class, student=bool(each.student_id))) for each in booking.tickets
        )
        new = replace(booking, train_id=train.id, seat_class=seat_class.id, tickets=tickets)
        refund_percent = self._refund_percent(booking)
        fee = booking.fare.share(self._change_percent(booking))
        if new.fare < booking.fare:
            fee += (booking.fare - new.fare).share(refund_percent)
        return replace(
            new,
            fees=booking.fees + fee,
            least_refund_percent=refund_percent,
            known_delay_minutes=booking.known_delay_minutes if train.id == booking.train_id else train.delay_minutes,
            earlier_trains=(*booking.earlier_trains, booking.train_id),
        )

    def _movement(self, booking: Booking, paid_before: Money) -> Result:
        moved = booking.cost - paid_before
        if moved.minor >= 0:
            return self.world.payments.priced("charge", moved)
        return {"refund": -moved, "refund_days": self._operator(self.train(booking.train_id)).refund_days}
