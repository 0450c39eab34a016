"""The agent's tools."""

from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import Field

from longwatch.world import Clock, Day, Money, Name, PageNumber, Result, ToolError, hours, namesakes, paged, tool

from .fares import Fares
from .forms import MAX_PASSENGERS, Passengers
from .records import Booking, FeeTiers, Operator, SeatClass, Status, Student, Ticket, Train

VERIFICATION_HOURS = 24


class RailTools(Fares):
    @tool("read")
    def search(
        self,
        origin: Name,
        destination: Name,
        date: Day,
        earliest: Clock = "00:00",
        passengers: Annotated[int, Field(ge=1, le=MAX_PASSENGERS)] = 1,
        changing: str | None = None,
        page: PageNumber = 1,
    ) -> Result:
        """Direct trains between stations or cities, with seats, the total for the passengers, and the operators'
        rules. Amounts named *_converted are in the user's currency, as they would be charged.

        Args:
            changing: A booking's id, to see what moving it to each train costs instead.
        """
        for field, place in (("origin", origin), ("destination", destination)):
            if not self._stations_named(place):
                known = ", ".join([each.name for each in self.stations][:40]) or "none"
                raise ToolError(f"{field}: no station or city has that name. Stations: {known}.")
        booking = self._changeable(changing, "changing") if changing else None
        trains = [each for each in self.trains_on(date, origin, destination) if each.run.departs >= earliest]
        if booking:
            trains = [each for each in trains if self._same_journey(each.run, self.train(booking.train_id).run)]
        operators = dict.fromkeys(self._operator(each) for each in trains)
        return {
            **paged(trains, page, lambda train: self._offer(train, passengers, booking), size=10),
            "operators": [_rules(each) for each in operators],
        }

    @tool("read")
    def get_train_status(self, train_id: str) -> Result:
        """Whether a train is on time, delayed or cancelled, and why."""
        return self._timing(self._named_train(train_id))

    @tool("read", group="offers")
    def get_offer(self, train_id: str) -> Result:
        """One train's seats, fares and student fares for one passenger, with its wait-list and rules."""
        train = self._named_train(train_id)
        return {
            **self._offer(train, 1, None),
            "student_fares": [
                {
                    "seat_class": each.id,
                    **self.world.payments.priced("fare", self._fare(train, each, student=True)),
                    "quota_left": self._student_seats_left(train, each),
                }
                for each in train.classes
                if each.student_seats
            ],
            "waitlist_closes": self._waitlist_closes(train),
            "rules": _rules(self._operator(train)),
        }

    @tool("read", group="offers")
    def quote(self, train_id: str, seat_class: str, passengers: Passengers) -> Result:
        """Check named passengers against the ID and student rules, and price their tickets. Holds nothing."""
        train = self._named_train(train_id)
        chosen = self._named_class(train, seat_class)
        self._require_on_sale(train)
        tickets = self._tickets(train, chosen, passengers)
        return {
            "tickets": [_ticket(each) for each in tickets],
            **self.world.payments.priced("total", Money.total((each.fare for each in tickets), chosen.fare.currency)),
            "seats_left": self.seats_left(train, chosen.id),
        }

    @tool("irreversible")
    def book(self, train_id: str, seat_class: str, passengers: Passengers, pay_with: str) -> Result:
        """Buy tickets, charged now. Where IDs are required, one ID cannot be on trains that overlap."""
        train = self._named_train(train_id)
        booking = self._draft(train, seat_class, passengers, pay_with)
        self._require_seats(train, booking.seat_class, len(passengers))
        return self._commit(self._with_seats(booking), self.world.say("Your train tickets", "购票成功"))

    @tool("irreversible", group="waitlist")
    def join_waitlist(self, train_id: str, seat_class: str, passengers: Passengers, pay_with: str) -> Result:
        """Pay now and queue for a class that is short of seats. Tickets are issued if seats come free for all the
        passengers, even if they hold others; otherwise all is refunded when the list closes."""
        train = self._named_train(train_id)
        booking = self._draft(train, seat_class, passengers, pay_with)
        if self.seats_left(train, booking.seat_class) >= len(passengers):
            raise ToolError("seat_class: it has enough seats. Use rail_book.")
        if self.world.now >= self._waitlist_closes(train):
            raise ToolError("train_id: its wait-list has closed. Choose another train.")
        return self._commit(booking, self.world.say("You are on the wait-list", "候补订单已提交"))

    @tool("read")
    def list_bookings(self, status: Status | None = None, page: PageNumber = 1) -> Result:
        """The user's bookings as they stand now, with delays and what a refund would cost."""
        found = [each for each in self.bookings if status in (None, each.status)]
        return paged(sorted(found, key=lambda each: self.train(each.train_id).departure), page, self._show, size=10)

    @tool("irreversible")
    def change_booking(self, booking_id: str, train_id: str, seat_class: str = "", pay_with: str = "") -> Result:
        """Move a booking to another train or class of its operator between the same cities, for the fare difference
        and a fee (none if disrupted). rail_search with `changing` shows the cost. Its refund fee never falls.

        Args:
            seat_class: Leave out to keep it.
            pay_with: Leave out for the one used before.
        """
        old, train = self._changeable(booking_id, "booking_id"), self._named_train(train_id)
        if not self._same_journey(train.run, self.train(old.train_id).run):
            raise ToolError("train_id: it has another operator or other cities. Cancel and book anew.")
        chosen = self._named_class(train, seat_class or old.seat_class)
        if (train.id, chosen.id) == (old.train_id, old.seat_class):
            raise ToolError("train_id: the booking is on that train and class already. Choose another.")
        self._require_on_sale(train)
        self._require_seats(train, chosen.id, len(old.tickets))
        self._require_eligible(train, chosen, old.tickets, "train_id", old.id)
        new = self._with_seats(self._changed(old, train, chosen))
        if pay_with and new.cost > new.paid:
            new = replace(new, pay_with=pay_with)
        result = self._commit(new, self.world.say("Your tickets are changed", "改签成功"))
        self._give_back(old, len(old.tickets))
        return result

    @tool("irreversible")
    def cancel_booking(
        self,
        booking_id: str,
        passengers: Annotated[list[Name], Field(min_length=1, max_length=MAX_PASSENGERS)] | None = None,
    ) -> Result:
        """Give up tickets before departure. The fare comes back after some days, less the fee in rail_list_bookings.

        Args:
            passengers: Names, to cancel only their tickets.
        """
        old = self._open_booking(booking_id)
        staying = list(old.tickets) if passengers else []
        for name in passengers or ():
            ticket = next(
                (each for each in namesakes(name, old.tickets, lambda ticket: ticket.name) if each in staying), None
            )
            if ticket is None:
                raise ToolError(f"passengers: name each once from {', '.join(each.name for each in old.tickets)}.")
            staying.remove(ticket)
        kept = replace(old, tickets=tuple(staying))
        fees = old.fees + (old.fare - kept.fare).share(self._refund_percent(old))
        if staying:
            new = self._settle(replace(kept, fees=fees))
            self._mail(
                new, self.world.say("Some tickets are cancelled; these remain", "部分退票成功，以下车票保留"), old.paid
            )
        else:
            new = self._end(replace(old, fees=fees), "cancelled", self.world.say("Tickets cancelled", "退票成功"))
        self._give_back(old, len(old.tickets) - len(staying))
        return {**self._show(self.bookings[new.id]), **self._movement(new, old.paid)}

    @tool("write", group="alerts")
    def follow_train(self, train_id: str) -> Result:
        """Be woken by what the operator announces about a train."""
        train = self._named_train(train_id)
        return {"subscription_id": self.world.feeds.follow(f"rail:{train.id}", self._label(train))}

    @tool("read", group="students")
    def list_students(self, page: PageNumber = 1) -> Result:
        """The student profiles on the account, with their verification and the student trips left."""
        return paged(list(self.students), page, self._profile)

    @tool("write", group="students")
    def verify_student(self, path: str) -> Result:
        """Send a student card from the workspace. Its holder can buy student fares once it is checked, in a day."""
        card = self.world.files.load(path)
        holder, expires = card.attested("holder"), card.attested("expires")
        if card.attested("kind") != "student_card" or not holder or not expires:
            raise ToolError("path: this is not a student card as its school issued it. Send the unedited original.")
        until = date.fromisoformat(expires)
        if until < self.world.today:
            raise ToolError(f"path: the card expired on {until}. Send a current one.")
        student = self._student_named(holder)
        student = student or Student(id=self.world.new_id("student"), name=holder, school=card.attested("school") or "")
        if student.pending_until:
            raise ToolError("path: a card of this student's is being checked. See rail_list_students tomorrow.")
        if student.verified_until and student.verified_until >= until:
            raise ToolError(f"path: {student.name} is verified until {student.verified_until}. Nothing is needed.")
        self.later(self.world.now + hours(VERIFICATION_HOURS), self._verified, student.id)
        return self._profile(self.students.put(replace(student, pending_until=until)))

    def _verified(self, student_id: str) -> None:
        until = self.students[student_id].pending_until
        student = self.students.update(student_id, verified_until=until, pending_until=None)
        self.world.feeds.notify(
            "rail",
            self.world.say("Student card verified", "学生资质核验通过"),
            self.world.say(
                f"{student.name} has student fares until {until}.", f"{student.name}的学生优惠有效期至 {until}。"
            ),
        )

    def _draft(self, train: Train, seat_class: str, passengers: Passengers, pay_with: str) -> Booking:
        chosen = self._named_class(train, seat_class)
        self._require_on_sale(train)
        nothing = Money(0, chosen.fare.currency)
        return Booking(
            id=self.world.new_id("rail"),
            train_id=train.id,
            seat_class=chosen.id,
            tickets=self._tickets(train, chosen, passengers),
            status="waitlisted",
            pay_with=pay_with,
            booked_at=self.world.now,
            paid=nothing,
            fees=nothing,
        )

    def _commit(self, booking: Booking, headline: str) -> Result:
        settled = self._settle(booking)
        self._watch(settled)
        self._mail(settled, headline, booking.paid)
        return {**self._show(settled), **self._movement(settled, booking.paid)}

    def _timing(self, train: Train) -> Result:
        now, late = self.world.now, train.delay_minutes > 0 and not train.cancelled
        if train.cancelled:
            status = "cancelled"
        elif now >= train.expected_departure:
            status = "arrived" if now >= train.expected_arrival else "departed"
        else:
            status = "delayed" if late else "on_time"
        return {
            "train_id": train.id,
            "from": self.stations[train.run.origin].name,
            "to": self.stations[train.run.destination].name,
            "departure": train.departure,
            "arrival": train.arrival,
            "train_status": status,
            "delay_minutes": train.delay_minutes if late else None,
            "expected_departure": train.expected_departure if late else None,
            "expected_arrival": train.expected_arrival if late else None,
            "reason": train.reason or None,
        }

    def _offer(self, train: Train, passengers: int, changing: Booking | None) -> Result:
        row = {**self._timing(train), "operator": self._operator(train).name}
        if train.cancelled or self.world.now >= train.departure:
            return {**row, "on_sale": False}
        opens = self._sale_opens(train)
        on_sale = self.world.now >= opens

        def price(seat_class: SeatClass) -> Result:
            if changing is None:
                return self.world.payments.priced("total", seat_class.fare * passengers)
            if (changing.train_id, changing.seat_class) == (train.id, seat_class.id):
                return {"current": True}
            return self._movement(self._changed(changing, train, seat_class), changing.paid)

        classes = [
            {"seat_class": each.id, "seats_left": self.seats_left(train, each.id) if on_sale else None, **price(each)}
            for each in train.classes
        ]
        return {**row, "on_sale": on_sale, "sale_opens": None if on_sale else opens, "classes": classes}

    def _show(self, booking: Booking) -> Result:
        train = self.train(booking.train_id)
        still_open = booking.stands and booking.status != "travelled"
        fee = booking.fare.share(self._refund_percent(booking))
        return {
            "booking_id": booking.id,
            "status": booking.status,
            **self._timing(train),
            "seat_class": booking.seat_class,
            "tickets": [_ticket(each) for each in booking.tickets],
            "paid": booking.paid,
            "fees": booking.fees or None,
            **(self.world.payments.priced("fee_if_cancelled_now", fee) if still_open else {}),
            "waitlist_closes": self._waitlist_closes(train) if booking.status == "waitlisted" else None,
            "notice": "Change or cancel it without a fee." if booking.status == "disrupted" else None,
        }

    def _profile(self, student: Student) -> Result:
        valid = student.verified_until is not None and student.verified_until >= self.world.today
        return {
            "name": student.name,
            "school": student.school or None,
            "status": "pending" if student.pending_until else "verified" if valid else "unverified",
            "verified_until": student.verified_until,
            "trips_left": self._trips_left(student),
        }


def _ticket(ticket: Ticket) -> Result:
    return {
        "name": ticket.name,
        "id_ending": ticket.id_number[-3:] or None,
        "student": True if ticket.student_id else None,
        "seat": ticket.seat,
        "fare": ticket.fare,
    }


def _rules(operator: Operator) -> Result:
    def in_words(tiers: FeeTiers) -> str:
        *early, (_, last) = sorted(tiers, reverse=True)
        steps = [f"{percent}% until {least} h before departure" for least, percent in early]
        return ", then ".join([*steps, f"{last}%"])

    return {
        "name": operator.name,
        "requires_id": operator.requires_id,
        "refund_fee": in_words(operator.refund_fees),
        "change_fee": in_words(operator.change_fees),
        "no_fees_if_delayed_minutes": operator.free_after_delay_minutes,
        "refund_days": operator.refund_days,
    }
