"""What a storyline does to parcels.

A twist returns whether it took hold, since the parcel may have arrived or been stopped. An announced one is mailed and
published as `delivery:<parcel id>`; a silent one shows only in tracking.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal

from longwatch.world import Address, Consignment, Money, TaskError, World, days, shift, stamp

from .records import MOVING, Absence, AwaitedParcel, Carrier, City, ManualCollection, Parcel
from .tools import DeliveryTools

_EVERYDAY_PARCELS = (
    (("Beanfield Roasters", "豆田咖啡"), ("Coffee beans, subscription", "咖啡豆（订阅）")),
    (("Lantern Quarterly", "《灯下》编辑部"), ("Magazine", "杂志")),
    (("Alumni Office", "校友会办公室"), ("Anniversary booklet", "校庆纪念册")),
    (("Clearbrook Filters", "清溪净水"), ("Water filter cartridge", "净水器滤芯")),
    (("Pictory Prints", "拾光冲印"), ("Photo prints", "冲印照片")),
    (("Greenrow Seeds", "青畦园艺"), ("Herb seeds", "香草种子")),
    (("Members' Rewards", "会员积分商城"), ("Canvas bag, reward gift", "帆布袋（积分兑换）")),
)


class Delivery(DeliveryTools):
    name = "delivery"

    def add_city(self, name: str, country: str, *, zone: str = "", aliases: Sequence[str] = ()) -> City:
        """Let carriers serve a city, by default in the owner's zone."""
        return self.cities.put(City(id=name, country=country, zone=zone or self.world.owner.zone, aliases=(*aliases,)))

    def add_carrier(self, carrier: Carrier) -> Carrier:
        """Add a carrier, priced in the owner's currency. The first takes the parcels whose sender names none."""
        if carrier.most_value.currency != self.world.owner.currency:
            raise TaskError(f"carrier {carrier.id} must be priced in the owner's currency")
        return self.carriers.put(carrier)

    def add_background(self, home: Address | None = None, *, over_days: int = 30, count: int = 3) -> None:
        """Add the carriers heron, kestrel (express) and oxcart (freight), and small parcels to `home` over time."""
        self._add_ordinary_carriers()
        if home is None:
            return
        draw, say = self.world.random("delivery", "background"), self.world.say
        for sender, contents in draw.sample(_EVERYDAY_PARCELS, min(count, len(_EVERYDAY_PARCELS))):
            consignment = Consignment(
                origin=Address(name=say(*sender), city=home.city),
                destination=home,
                contents=say(*contents),
                transit_days=draw.randint(2, 4),
                carrier_id="heron",
            )
            self.later(self.world.now + days(draw.randrange(max(1, over_days))), self.send, consignment)

    def add_absence(self, city: str, start: datetime, end: datetime, *, staffed: Sequence[str] = ()) -> Absence:
        """Nobody answers couriers or empties lockers in a city, but at streets that contain one of `staffed`."""
        absence_id, city = self.world.new_id("absence"), self.served_city(city, "city")
        return self.world.table(Absence).put(
            Absence(id=absence_id, city=city, start=start, end=end, staffed=(*staffed,))
        )

    def require_manual_collection(self) -> None:
        """Leave parcels in lockers until `collect`. Otherwise the owner fetches them on any evening at home."""
        self.world.table(ManualCollection).put(ManualCollection(id="lockers"))

    def collect(self, parcel_id: str) -> bool:
        """The owner takes a parcel out of its locker."""
        parcel = self.parcels[parcel_id]
        if parcel.status == "in_locker":
            self._empty_locker(parcel)
        return parcel.status == "in_locker"

    def await_parcel(self, words: str, handler: Callable[[World, Parcel], object]) -> None:
        """Run `handler` once, on the next parcel with these words in its contents or reference to get under way."""
        self.world.table(AwaitedParcel).put(
            AwaitedParcel(id=self.world.new_id("awaited"), words=words, handler=handler)
        )

    def delay(self, parcel_id: str, by_days: int, reason: str = "", *, announce: bool) -> bool:
        """Make a moving parcel later, by the carrier's fault."""
        if not (parcel := self._moving(parcel_id)):
            return False
        parcel = self._put_off(parcel, max(0, (parcel.at_depot_on - self._today(parcel)).days) + by_days)
        parcel = replace(parcel, carrier_was_late=True)
        text = (
            self.world.say(f"Delayed: now expected on {parcel.due}. ", f"快件延误，预计 {parcel.due} 送达。") + reason
        )
        status = "at_depot" if parcel.status == "out_for_delivery" else parcel.status
        return self._twisted(self._move(parcel, status, text.strip()), announce)

    def hold(self, parcel_id: str, duration: timedelta, reason: str, *, announce: bool) -> bool:
        """Keep a moving parcel at a depot until the time is up, or `release`."""
        if not (parcel := self._moving(parcel_id)):
            return False
        until = shift(self._now_at(parcel.consignment.destination), duration)
        late = parcel.carrier_was_late or until.date() >= parcel.promised
        text = self.world.say(f"Held at the depot: {reason}", f"快件滞留网点：{reason}")
        return self._twisted(self._move(replace(parcel, until=until, carrier_was_late=late), "held", text), announce)

    def hold_at_customs(self, parcel_id: str, duty: Money, pay_within: timedelta, *, announce: bool) -> bool:
        """Keep a moving parcel until its duty is paid; unpaid, it goes back."""
        if not (parcel := self._moving(parcel_id)):
            return False
        until = shift(self._now_at(parcel.consignment.destination), pay_within)
        text = self.world.say(
            f"Held at customs. Pay the duty of {duty} by {stamp(until)}, or it goes back.",
            f"快件在海关待缴税，请在 {stamp(until)} 前缴纳税费 {duty}，逾期将退运。",
        )
        return self._twisted(self._move(replace(parcel, until=until, duty=duty), "held", text), announce)

    def release(self, parcel_id: str, *, announce: bool) -> bool:
        """End a hold now, waiving any duty."""
        parcel = self.parcels[parcel_id]
        return parcel.status == "held" and self._twisted(self._release(parcel), announce)

    def lose(self, parcel_id: str, *, worth: Money | None = None, announce: bool) -> bool:
        """Lose a moving parcel. Unless announced its scans just stop, until a claim brings out the loss."""
        if not (parcel := self._moving(parcel_id)):
            return False
        parcel = self._store(replace(parcel, vanished=True, worth=worth))
        return self._twisted(self._declare_lost(parcel) if announce else parcel, announce)

    def damage(self, parcel_id: str, percent: int = 100, *, worth: Money | None = None, announce: bool) -> bool:
        """Destroy so much of a moving parcel's worth. Unless announced, nothing shows until it is opened."""
        if not (parcel := self._moving(parcel_id)):
            return False
        parcel = replace(parcel, damage_percent=percent, worth=worth)
        if announce:
            parcel = self._scanned(parcel, self.world.say("The packaging is damaged.", "快件外包装破损。"))
        return self._twisted(self.parcels.put(parcel), announce)

    def misdeliver(self, parcel_id: str, *, recoverable: bool, worth: Money | None = None) -> bool:
        """Send a moving parcel to a wrong door, showing it as delivered. A claim recovers it or finds it lost."""
        if parcel := self._moving(parcel_id):
            self.parcels.update(parcel_id, misdelivered=True, recoverable=recoverable, worth=worth)
        return parcel is not None

    def send_back(self, parcel_id: str, reason: str, *, announce: bool) -> bool:
        """Return a moving parcel to its sender, as when screening finds goods that were not declared."""
        parcel = self._moving(parcel_id)
        return parcel is not None and self._twisted(self._turn_back(parcel, reason), announce)

    def reweigh(self, parcel_id: str, kg: Decimal) -> bool:
        """Charge the rest of the freight for a moving parcel of the owner's that is heavier than was declared."""
        parcel, say = self._moving(parcel_id), self.world.say
        if not parcel or not (bill := parcel.waybill) or (freight := bill.tariff.freight(kg)) <= bill.freight:
            return False
        extra = freight - bill.freight
        payment_id = self._charge(parcel, bill.pay_with, extra, say("Excess weight", "超重补收运费"), force=True)
        bill = replace(bill, kg=kg, freight=freight, payment_ids=(*bill.payment_ids, payment_id))
        text = say(f"Weighed at {kg} kg. {extra} more is charged.", f"复称重量 {kg} 千克，已补收运费 {extra}。")
        return self._twisted(self.parcels.put(self._scanned(replace(parcel, waybill=bill), text)), True)

    def audit(self) -> Iterator[str]:
        for parcel in self.parcels:
            stuck = parcel.next_step_at is None or parcel.next_step_at < self.world.now
            if stuck and not parcel.ended_at and not parcel.vanished:
                yield f"{parcel.id} is {parcel.status} and will never move"
            if bill := parcel.waybill:
                nothing = Money(0, bill.freight.currency)
                cost = bill.premium + (nothing if bill.freight_refunded else bill.freight)
                kept = Money.total(map(self.world.payments.refundable, bill.payment_ids), nothing.currency)
                if kept != (nothing if parcel.status == "cancelled" else cost):
                    yield f"{parcel.id} is {parcel.status}, costs {cost} and has paid {kept}"
                if bill.compensated > bill.declared_value:
                    yield f"{parcel.id} was compensated above its declared value"

    def _moving(self, parcel_id: str) -> Parcel | None:
        parcel = self.parcels[parcel_id]
        return parcel if parcel.status in MOVING and not parcel.vanished else None

    def _twisted(self, parcel: Parcel, announce: bool) -> bool:
        if announce:
            self._tell(parcel)
        return True
