"""The timetable, seats and money, and what the clock does to a booking."""

from dataclasses import replace
from datetime import date, datetime
from itertools import count

from longwatch.world import Money, Service, Table, days, hours, in_zone, minutes, moment, shift, squeezed, stamp

from .records import Booking, FeeTiers, Operator, Run, Station, Status, Student, Train

_SEAT_LETTERS = "ABCDF"
_ROWS = 18


class Network(Service):
    @property
    def stations(self) -> Table[Station]:
        return self.world.table(Station)

    @property
    def bookings(self) -> Table[Booking]:
        return self.world.table(Booking)

    @property
    def students(self) -> Table[Student]:
        return self.world.table(Student)

    def train(self, train_id: str) -> Train:
        """The train with an id such as `G101:2027-09-01`, as it stands now."""
        number, _, day = train_id.rpartition(":")
        return self._dated(self.world.table(Run)[number], date.fromisoformat(day))

    def trains_on(self, day: date, origin: str = "", destination: str = "") -> list[Train]:
        """A day's trains in order of departure; the ends are stations or cities, and empty means anywhere."""
        starts, ends = self._stations_named(origin), self._stations_named(destination)
        runs = (run for run in self.world.table(Run) if run.origin in starts and run.destination in ends)
        trains = (self._dated(run, day) for run in runs if day.weekday() in run.weekdays)
        return sorted(trains, key=lambda train: train.departure)

    def seats_left(self, train: Train, class_id: str) -> int:
        """The free seats in one class of a train."""
        return train.seat_class(class_id).seats - sum(len(each.tickets) for each in self._seated(train, class_id))

    def _dated(self, run: Run, day: date) -> Train:
        train_id = f"{run.id}:{day}"
        if changed := self.world.table(Train).get(train_id):
            return changed
        departure = moment(day, run.departs, self.stations[run.origin].zone)
        arrival = in_zone(shift(departure, minutes(run.minutes)), self.stations[run.destination].zone)
        return Train(id=train_id, run=run, day=day, departure=departure, arrival=arrival, classes=run.classes)

    def _stations_named(self, place: str) -> list[str]:
        def bare(name: str) -> str:
            return squeezed(name).removesuffix("station").removesuffix("站")

        wanted = bare(place)
        return [
            each.id
            for each in self.stations
            if not place or wanted in map(bare, (each.id, each.name, each.city, *each.aliases))
        ]

    def _operator(self, train: Train) -> Operator:
        return self.world.table(Operator)[train.run.operator_id]

    def _sale_opens(self, train: Train) -> datetime:
        operator, zone = self._operator(train), self.stations[train.run.origin].zone
        return moment(train.day - days(operator.sale_opens_days), operator.sale_opens_at, zone)

    def _waitlist_closes(self, train: Train) -> datetime:
        return shift(train.departure, -hours(self._operator(train).waitlist_closes_hours))

    def _seated(self, train: Train, class_id: str) -> list[Booking]:
        return [each for each in self._booked(train) if each.seated and each.seat_class == class_id]

    def _booked(self, train: Train) -> list[Booking]:
        return [each for each in self.bookings if each.train_id == train.id and each.stands]

    def _add_seats(self, train: Train, class_id: str, more: int) -> Train:
        classes = (replace(each, seats=each.seats + more) if each.id == class_id else each for each in train.classes)
        return self.world.table(Train).put(replace(train, classes=tuple(classes)))

    def _give_back(self, booking: Booking, seats: int) -> None:
        """Pass on the seats that `booking`, as it was before a change, no longer holds."""
        train = self.train(booking.train_id)
        if booking.seated and booking.seat_class in train.sold_out:
            self._add_seats(train, booking.seat_class, -seats)
        self._fill_waitlist(train.id)

    def _with_seats(self, booking: Booking) -> Booking:
        train = self.train(booking.train_id)
        taken = {ticket.seat for each in self._booked(train) if each.seated for ticket in each.tickets}
        car = 1 + 3 * [each.id for each in train.classes].index(booking.seat_class)
        width = len(_SEAT_LETTERS)
        labels = (
            f"{car + place // (width * _ROWS)}-{place // width % _ROWS + 1}{_SEAT_LETTERS[place % width]}"
            for place in count(width * self.world.random("rail", train.id).randrange(_ROWS))
        )
        free = (label for label in labels if label not in taken)
        tickets = tuple(replace(each, seat=next(free)) for each in booking.tickets)
        return replace(booking, status="confirmed", tickets=tickets)

    def _excused(self, booking: Booking) -> bool:
        """Whether fees are waived."""
        train = self.train(booking.train_id)
        unforeseen = train.delay_minutes - booking.known_delay_minutes
        return booking.status != "confirmed" or unforeseen >= self._operator(train).free_after_delay_minutes

    def _tier(self, booking: Booking, tiers: FeeTiers) -> int:
        ahead = self.train(booking.train_id).departure - self.world.now
        earliest_first = sorted(tiers, reverse=True)
        return next((percent for least, percent in earliest_first if ahead >= hours(least)), earliest_first[-1][1])

    def _refund_percent(self, booking: Booking) -> int:
        tiers = self._operator(self.train(booking.train_id)).refund_fees
        return 0 if self._excused(booking) else max(self._tier(booking, tiers), booking.least_refund_percent)

    def _change_percent(self, booking: Booking) -> int:
        tiers = self._operator(self.train(booking.train_id)).change_fees
        return 0 if self._excused(booking) else self._tier(booking, tiers)

    def _settle(self, booking: Booking) -> Booking:
        """Charge or refund so that what is paid is what it costs, and store the booking."""
        train = self.train(booking.train_id)
        operator = self._operator(train)
        payment_ids = self.world.payments.settle(
            booking.payment_ids,
            booking.cost - booking.paid,
            booking.pay_with,
            operator.name,
            self._label(train),
            category="transport",
            reference=booking.id,
            refund_after=days(operator.refund_days),
        )
        return self.bookings.put(replace(booking, paid=booking.cost, payment_ids=payment_ids))

    def _end(self, booking: Booking, status: Status, headline: str) -> Booking:
        ended = self._settle(replace(booking, status=status, ended_at=self.world.now))
        self._mail(ended, headline, booking.paid)
        return ended

    def _watch(self, booking: Booking) -> None:
        train = self.train(booking.train_id)
        self.later(train.expected_departure, self._advance, booking.id)
        if booking.status == "waitlisted":
            self.later(self._waitlist_closes(train), self._advance, booking.id)
            if train.waitlist_fills_hours is not None:
                self.later(booking.booked_at + hours(train.waitlist_fills_hours), self._seats_returned, booking.id)

    def _advance(self, booking_id: str) -> None:
        booking, now, say = self.bookings[booking_id], self.world.now, self.world.say
        train = self.train(booking.train_id)
        if booking.status == "waitlisted" and now >= self._waitlist_closes(train):
            self._end(booking, "refunded", say("The wait-list closed without seats for you", "候补未成功，已退款"))
        elif booking.status == "disrupted" and now >= train.expected_departure:
            self._end(booking, "refunded", say("Your train did not run: fare refunded", "列车停运，票款已退"))
        elif booking.status == "confirmed" and now >= train.expected_departure:
            self.bookings.update(booking_id, status="travelled", ended_at=now)

    def _seats_returned(self, booking_id: str) -> None:
        booking = self.bookings[booking_id]
        train = self.train(booking.train_id)
        wait = train.waitlist_fills_hours
        if booking.status == "waitlisted" and wait is not None and self.world.now >= booking.booked_at + hours(wait):
            missing = len(booking.tickets) - self.seats_left(train, booking.seat_class)
            self._add_seats(train, booking.seat_class, max(0, missing))
            self._fill_waitlist(train.id)

    def _fill_waitlist(self, train_id: str) -> None:
        train = self.train(train_id)
        for booking in () if train.cancelled else self._booked(train):
            if booking.status == "waitlisted" and len(booking.tickets) <= self.seats_left(train, booking.seat_class):
                seated = self.bookings.put(self._with_seats(booking))
                headline = self.world.say("Your wait-listed seats are confirmed", "候补成功，已出票")
                self._mail(seated, headline, seated.paid)
                self.world.feeds.publish(f"rail:{train.id}", headline, f"{self._label(train)} ({seated.id})")

    def _label(self, train: Train) -> str:
        run = train.run
        return f"{run.id} {train.day} {self.stations[run.origin].name} → {self.stations[run.destination].name}"

    def _mail(self, booking: Booking, headline: str, paid_before: Money) -> None:
        train, say = self.train(booking.train_id), self.world.say
        leaves, arrives = stamp(train.departure), stamp(train.arrival)
        lines = [self._label(train), say(f"Timetable: {leaves} to {arrives}", f"图定时刻：{leaves} 开，{arrives} 到")]
        lines += [f"{each.name} {booking.seat_class} {each.seat or ''}".strip() for each in booking.tickets]
        if booking.fees:
            lines.append(say(f"Fees: {booking.fees}", f"手续费：{booking.fees}"))
        moved, lag = booking.paid - paid_before, self._operator(train).refund_days
        if moved.minor > 0:
            lines.append(say(f"Charged: {moved}", f"本次扣款：{moved}"))
        elif moved:
            lines.append(say(f"Refund: {-moved}, in {lag} days", f"退款：{-moved}，{lag} 天后到账"))
        self._send(self._operator(train), f"{headline} ({booking.id})", "\n".join(lines))

    def _send(self, operator: Operator, subject: str, body: str) -> None:
        self.world.post.deliver(f"{operator.name} <{operator.email}>", subject, body)
