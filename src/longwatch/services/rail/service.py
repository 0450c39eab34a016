"""What a storyline does to the railways.

An announced change is published as `rail:<train id>`; a delay or cancellation is also mailed to whoever is booked.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from longwatch.world import Money, TaskError, days, hours, stamp

from .records import STUDENT_TRIPS, Operator, Run, SeatClass, Station, Student, Train
from .tools import RailTools


class Rail(RailTools):
    name = "rail"

    def add_station(self, station: Station) -> Station:
        """Add a station; those with the same `city` are searched together."""
        return self.stations.put(station)

    def add_operator(self, operator: Operator) -> Operator:
        """Add a railway with its rules of sale."""
        return self.world.table(Operator).put(operator)

    def add_run(self, run: Run) -> Run:
        """Add one line to the timetable."""
        known = run.origin in self.stations and run.destination in self.stations
        if not known or run.operator_id not in self.world.table(Operator) or run.id in self.world.table(Run):
            raise TaskError(f"run {run.id} needs a number of its own, and its stations and operator added first")
        return self.world.table(Run).put(run)

    def add_timetable(
        self,
        operator_id: str,
        origin: str,
        destination: str,
        departures: Sequence[str],
        *,
        minutes: int,
        classes: tuple[SeatClass, ...],
        prefix: str,
        first_number: int = 101,
    ) -> list[Run]:
        """Add daily runs in one direction, numbered in steps of two: G101, G103 and so on."""
        return [
            self.add_run(
                Run(
                    id=f"{prefix}{first_number + 2 * index}",
                    operator_id=operator_id,
                    origin=origin,
                    destination=destination,
                    departs=clock,
                    minutes=minutes,
                    classes=classes,
                )
            )
            for index, clock in enumerate(departures)
        ]

    def add_student(
        self, name: str, school: str, *, trips: int = STUDENT_TRIPS, verified_until: date | None = None
    ) -> Student:
        """Put a student profile on the account."""
        student_id = self.world.new_id("student")
        return self.students.put(
            Student(id=student_id, name=name, school=school, trips=trips, verified_until=verified_until)
        )

    def sell_out(
        self,
        day: date,
        earliest: str = "00:00",
        latest: str = "23:59",
        *,
        origin: str = "",
        destination: str = "",
        seat_class: str = "",
        waitlist_fills_after: timedelta | None = None,
        announce: bool,
    ) -> list[Train]:
        """Let others take the free seats of trains leaving in a span, ends included.

        A wait-listed booking gets seats `waitlist_fills_after` it was made, or else only by `release_seats`.
        """
        wait = None if waitlist_fills_after is None else waitlist_fills_after / hours(1)
        changed = []
        for train in self.trains_on(day, origin, destination):
            names = [each.id for each in train.classes if seat_class in ("", each.id)]
            if not names or not earliest <= train.run.departs <= latest:
                continue
            for name in names:
                train = self._add_seats(train, name, -self.seats_left(train, name))
            sold_out = tuple(dict.fromkeys([*train.sold_out, *names]))
            changed.append(self._store(replace(train, sold_out=sold_out, waitlist_fills_hours=wait)))
            if announce:
                listed = ", ".join(names)
                self._announce(train, self.world.say(f"Sold out: {listed}.", f"{listed} 已售罄。"), mail=False)
        return changed

    def release_seats(self, train_id: str, seat_class: str, count: int, *, announce: bool) -> Train:
        """Put more seats on sale; the wait-list is served first, and told so even if the release is silent."""
        train = self._add_seats(self.train(train_id), seat_class, count)
        self._fill_waitlist(train_id)
        if announce and self.seats_left(train, seat_class):
            text = self.world.say(f"More seats are on sale: {seat_class}.", f"{seat_class} 有新增余票。")
            self._announce(train, text, mail=False)
        return train

    def delay(self, train_id: str, minutes: int, reason: str = "", *, announce: bool) -> Train:
        """Set how far behind the timetable a train is; one that is cancelled or has left is not changed."""
        train = self.train(train_id)
        if train.cancelled or self.world.now >= train.expected_departure:
            return train
        train = self._store(replace(train, delay_minutes=minutes, reason=reason))
        if announce:
            leaves, arrives = stamp(train.expected_departure), stamp(train.expected_arrival)
            text = self.world.say(
                f"Running {minutes} minutes late: departure {leaves}, arrival {arrives}. {reason}",
                f"列车晚点 {minutes} 分钟，预计 {leaves} 开，{arrives} 到。{reason}",
            )
            self._announce(train, text.strip(), mail=True)
        return train

    def cancel_trains(
        self, start: datetime, end: datetime, reason: str, *, origin: str = "", destination: str = "", announce: bool
    ) -> list[Train]:
        """Cancel the trains timetabled to leave in a span, ends included, that have not left yet."""
        changed = []
        # A day either side, since stations may lie in other zones than the span is given in.
        for offset in range(-1, (end.date() - start.date()).days + 2):
            for train in self.trains_on(start.date() + days(offset), origin, destination):
                gone = train.cancelled or train.expected_departure <= self.world.now
                if gone or not start <= train.departure <= end:
                    continue
                changed.append(self._store(replace(train, cancelled=True, reason=reason)))
                for booking in self._booked(train):
                    if booking.status == "confirmed":
                        self.bookings.update(booking.id, status="disrupted")
                if announce:
                    text = self.world.say(
                        f"This train is cancelled: {reason}\nTickets can be changed or refunded without a fee.",
                        f"本次列车停运：{reason}\n已购车票改签或退票均免收手续费。",
                    )
                    self._announce(train, text, mail=True)
        return changed

    def audit(self) -> Iterator[str]:
        for booking in self.bookings:
            train = self.train(booking.train_id)
            kept = Money.total(map(self.world.payments.refundable, booking.payment_ids), booking.paid.currency)
            if not kept == booking.paid == booking.cost:
                yield f"{booking.id} has paid {kept}, records {booking.paid} and costs {booking.cost}"
            if self.seats_left(train, booking.seat_class) < 0:
                yield f"{train.id} has oversold {booking.seat_class}"
            if self._student_seats_left(train, train.seat_class(booking.seat_class)) < 0:
                yield f"{train.id} has oversold its student quota"
            seats = [ticket.seat for each in self._booked(train) if each.seated for ticket in each.tickets]
            if len(set(seats)) < len(seats):
                yield f"{train.id} has a seat that is held twice"
        for student in self.students:
            if self._trips_left(student) < 0:
                yield f"{student.name} has more student tickets than trips"

    def _store(self, train: Train) -> Train:
        self.world.table(Train).put(train)
        for booking in self._booked(train):
            self._watch(booking)
        return train

    def _announce(self, train: Train, text: str, *, mail: bool) -> None:
        label = self._label(train)
        self.world.feeds.publish(f"rail:{train.id}", label, text)
        if mail and (booked := self._booked(train)):
            ids = ", ".join(each.id for each in booked)
            subject = self.world.say(f"Change to your train ({ids})", f"列车运行变更通知（{ids}）")
            self._send(self._operator(train), subject, f"{label}\n{text}")
