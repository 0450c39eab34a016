"""What the clock does to a parcel. Each status has one next step, whose time follows from the record."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Literal

from longwatch.world import Consignment, ParcelOutcome, between, days, hours, in_zone, mentions, moment, shift, stamp

from .carriers import ordinary_carriers
from .network import Network
from .records import CALLS_AT, AwaitedParcel, ManualCollection, Parcel, Status

DEPOT_AT = "05:30"
VAN_AT = "08:00"
LOCKER_VISIT_AT = "20:00"


class Movement(Network):
    def send(self, consignment: Consignment) -> str:
        if not self.carriers:
            self._add_ordinary_carriers()
        if not consignment.from_owner:
            return self._collect(self._draft(consignment, self.world.now)).id
        tomorrow = self._now_at(consignment.origin).date() + days(1)
        pickup_at = moment(tomorrow, CALLS_AT["afternoon"], self._zone(consignment.origin))
        return self._book_pickup(self._draft(consignment, pickup_at), pickup_at).id

    def _add_ordinary_carriers(self) -> None:
        for carrier in ordinary_carriers(self.world):
            if carrier.id not in self.carriers:
                self.carriers.put(carrier)

    def _draft(self, consignment: Consignment, pickup_at: datetime) -> Parcel:
        today = self.world.today
        parcel = Parcel(
            id=self.world.new_id("parcel"),
            consignment=consignment,
            carrier_id=consignment.carrier_id or next(iter(self.carriers)).id,
            status="awaiting_pickup",
            pickup_at=pickup_at,
            promised=today,
            at_depot_on=today,
            due=today,
        )
        return self._planned(parcel, pickup_at)

    def _planned(self, parcel: Parcel, pickup_at: datetime) -> Parcel:
        sent = parcel.consignment
        due = in_zone(pickup_at, self._zone(sent.destination)).date() + days(max(1, sent.transit_days))
        return replace(parcel, pickup_at=pickup_at, promised=due, at_depot_on=due, due=due)

    def _book_pickup(self, parcel: Parcel, at: datetime) -> Parcel:
        text = self.world.say(f"Pickup booked for {stamp(at)}.", f"已预约 {stamp(at)} 上门取件。")
        return self._store(self._scanned(self._planned(parcel, at), text, parcel.consignment.origin))

    def _store(self, parcel: Parcel) -> Parcel:
        at = None if parcel.ended_at or parcel.vanished else self._next_step_at(parcel)
        if at is not None:
            at = max(at.astimezone(UTC), self.world.now)
            self.later(at, self._step, parcel.id)
        return self.parcels.put(replace(parcel, next_step_at=at))

    def _next_step_at(self, parcel: Parcel) -> datetime | None:
        zone = self._zone(parcel.consignment.destination)
        at_depot = moment(parcel.at_depot_on, DEPOT_AT, zone)
        match parcel.status:
            case "awaiting_pickup":
                return parcel.pickup_at
            case "collected":
                return shift(parcel.pickup_at, hours(min(8, between(parcel.pickup_at, at_depot) // hours(2))))
            case "in_transit":
                return at_depot
            case "at_depot":
                return moment(parcel.due, VAN_AT, zone)
            case "out_for_delivery":
                return moment(parcel.due, CALLS_AT[parcel.window], zone)
            case "in_locker" if parcel.until:
                visits = (moment(self._today(parcel) + days(ahead), LOCKER_VISIT_AT, zone) for ahead in (0, 1))
                return min(parcel.until, *(each for each in visits if each > self.world.now))
            case _:
                return parcel.until

    def _step(self, parcel_id: str) -> None:
        parcel, say = self.parcels[parcel_id], self.world.say
        if parcel.next_step_at != self.world.now:
            return
        match parcel.status:
            case "awaiting_pickup":
                self._call_for(parcel)
            case "collected":
                self._sort(parcel)
            case "in_transit":
                self._move(parcel, "at_depot", say("Arrived at the local depot.", "已到达派送网点。"))
            case "at_depot":
                self._move(parcel, "out_for_delivery", say("Out for delivery.", "快递员正在派送。"))
            case "out_for_delivery":
                self._call_with(parcel)
            case "in_locker":
                self._watch_locker(parcel)
            case "held" if parcel.duty:
                self._tell(self._turn_back(parcel, say("The duty was not paid in time.", "税费逾期未缴。")))
            case "held":
                self._tell(self._release(parcel), mail=False)
            case "returning":
                back = self._scanned(parcel, say("Back with the sender.", "已退回寄件人。"), parcel.consignment.origin)
                self._tell(self._end(back, "returned"), mail=False)

    def _move(self, parcel: Parcel, status: Status, text: str) -> Parcel:
        return self._store(self._scanned(replace(parcel, status=status), text))

    def _collect(self, parcel: Parcel) -> Parcel:
        text = self.world.say("Collected from the sender.", "已揽收。")
        collected = replace(parcel, status="collected", missed_calls=0)
        return self._store(self._scanned(collected, text, parcel.consignment.origin))

    def _sort(self, parcel: Parcel) -> None:
        text = self.world.say("Left the sorting centre.", "已从转运中心发出。")
        self._store(self._scanned(replace(parcel, status="in_transit"), text, parcel.consignment.origin))
        awaited = self.world.table(AwaitedParcel)
        for each in awaited:
            if mentions(each.words, parcel.consignment.contents, parcel.consignment.reference):
                awaited.remove(each.id)
                each.handler(self.world, self.parcels[parcel.id])

    def _call_for(self, parcel: Parcel) -> None:
        origin, say = parcel.consignment.origin, self.world.say
        if not self._nobody_in(origin):
            self._collect(parcel)
            return
        missed = say("Nobody was in for the pickup.", "上门取件时无人在家。")
        parcel = self._scanned(replace(parcel, missed_calls=parcel.missed_calls + 1), missed, origin)
        if parcel.missed_calls < self.carriers[parcel.carrier_id].attempts:
            # On the wall clock, so that it is the same hour tomorrow.
            parcel = self._book_pickup(parcel, parcel.pickup_at + days(1))
        else:
            parcel = self._cancel_pickup(parcel)
        self._tell(parcel, f"{missed}\n{parcel.scans[-1].text}")

    def _cancel_pickup(self, parcel: Parcel) -> Parcel:
        say, lag = self.world.say, self.carriers[parcel.carrier_id].refund_days
        text = say("The pickup is cancelled.", "取件已取消。")
        if bill := parcel.waybill:
            cost, label = bill.freight + bill.premium, say("Refund: cancelled pickup", "退款：取消寄件")
            self.world.payments.refund_across(bill.payment_ids, cost, after=days(lag), description=label)
            text += say(f" {cost} comes back in {lag} days.", f"{cost} 将在 {lag} 天后退回。")
        return self._end(self._scanned(parcel, text, parcel.consignment.origin), "cancelled")

    def _call_with(self, parcel: Parcel) -> None:
        sent, carrier, say = parcel.consignment, self.carriers[parcel.carrier_id], self.world.say
        if parcel.wants_locker and not parcel.misdelivered:
            self._leave_in_locker(parcel)
        elif parcel.misdelivered or sent.from_owner or not self._nobody_in(sent.destination):
            self._deliver(parcel, say("Delivered.", "已签收。"))
        else:
            missed = say("Nobody was in to take the parcel.", "派送时无人签收。")
            parcel = replace(parcel, missed_calls=parcel.missed_calls + 1)
            if parcel.missed_calls < carrier.attempts:
                due = parcel.due + days(1)
                text = missed + say(f" We will try again on {due}.", f"将于 {due} 再次派送。")
                self._tell(self._move(replace(parcel, due=due), "at_depot", text))
            elif carrier.locker_hours:
                self._leave_in_locker(self._scanned(parcel, missed))
            else:
                self._tell(self._turn_back(parcel, missed))

    def _leave_in_locker(self, parcel: Parcel) -> None:
        code = str(self.world.random("locker", parcel.id, len(parcel.scans)).randrange(100_000, 1_000_000))
        until = shift(
            self._now_at(parcel.consignment.destination), hours(self.carriers[parcel.carrier_id].locker_hours)
        )
        text = self.world.say(
            f"Left in the nearest locker. Collect it with the code {code} by {stamp(until)}, or it goes back.",
            f"已存入就近的快递柜，请在 {stamp(until)} 前凭取件码 {code} 取件，逾期将退回。",
        )
        self._tell(self._move(replace(parcel, locker_code=code, until=until), "in_locker", text))

    def _watch_locker(self, parcel: Parcel) -> None:
        if parcel.until and self.world.now >= parcel.until:
            self._tell(self._turn_back(parcel, self.world.say("Not collected in time.", "超时未取件。")))
        elif self.world.table(ManualCollection) or self._nobody_in(parcel.consignment.destination):
            self._store(parcel)
        else:
            self._empty_locker(parcel)

    def _empty_locker(self, parcel: Parcel) -> None:
        self._deliver(parcel, self.world.say("Collected from the locker.", "已从快递柜取出。"))

    def _deliver(self, parcel: Parcel, text: str) -> None:
        self._tell(self._end(self._scanned(parcel, text), "delivered"), mail=False)

    def _release(self, parcel: Parcel) -> Parcel:
        parcel = replace(self._put_off(parcel, 1), until=None, duty=None)
        text = self.world.say(f"Released. Expected on {parcel.due}.", f"已放行，预计 {parcel.due} 送达。")
        return self._move(parcel, "in_transit", text)

    def _put_off(self, parcel: Parcel, days_from_today: int) -> Parcel:
        at_depot_on = max(parcel.at_depot_on, self._today(parcel) + days(days_from_today))
        return replace(parcel, at_depot_on=at_depot_on, due=max(parcel.due, at_depot_on))

    def _turn_back(self, parcel: Parcel, reason: str) -> Parcel:
        sent = parcel.consignment
        until = shift(self._now_at(sent.destination), days(max(1, sent.transit_days)))
        text = reason + self.world.say(" The parcel is going back to the sender.", "快件正退回寄件人。")
        return self._move(replace(parcel, until=until, due=until.date(), duty=None, locker_code=""), "returning", text)

    def _end(self, parcel: Parcel, status: Literal["delivered", "returned", "lost", "cancelled"]) -> Parcel:
        ended_at = self._now_at(parcel.consignment.destination)
        parcel = self._store(replace(parcel, status=status, ended_at=ended_at, until=None, locker_code=""))
        if handler := parcel.consignment.handler:
            outcome = ParcelOutcome(
                parcel_id=parcel.id,
                reference=parcel.consignment.reference,
                kind="returned" if status == "cancelled" else status,
                damaged=parcel.damage_percent > 0,
            )
            if status == "delivered" and parcel.misdelivered:
                outcome = replace(outcome, kind="misdelivered")
            service, method = handler
            getattr(service(self.world), method)(outcome)
        return parcel

    def _declare_lost(self, parcel: Parcel) -> Parcel:
        text = self.world.say("We are sorry: the parcel is lost.", "非常抱歉，快件已确认丢失。")
        return self._end(self._scanned(parcel, text), "lost")
