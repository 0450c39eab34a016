"""What a storyline does to car rental. Announced news of the road is published as `cars:roads`."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from typing import Any

from longwatch.world import WEEKDAYS, Money, TaskError, local_price, stamp

from .records import (
    Booking,
    Branch,
    Cause,
    Company,
    Damage,
    EnergyStop,
    Extra,
    Licence,
    Offer,
    OneWay,
    Outage,
    Part,
    Plan,
    RealReturn,
    RoadPolicy,
    SoldOut,
)
from .reports import Reports
from .roads import Roads
from .rules import STANDING

_PLANS: tuple[tuple[str, tuple[str, str], tuple[int, int], tuple[int, int], tuple[Part | Cause, ...]], ...] = (
    (
        "basic",
        ("Basic cover", "基础保障"),
        (0, 0),
        (3000, 1500),
        ("wheels", "glass", "underbody", "interior", "flood", "off_road"),
    ),
    ("plus", ("Plus cover", "优享保障"), (50, 16), (800, 400), ("wheels", "underbody", "flood", "off_road")),
    ("full", ("Full cover", "全程无忧"), (90, 29), (0, 0), ("flood", "off_road")),
)
_EXTRAS = (
    ("child-seat", ("Child seat", "儿童安全座椅"), (30, 11)),
    ("snow-chains", ("Snow chains", "防滑链"), (20, 8)),
)
_FLEET: tuple[tuple[tuple[str, str], tuple[int, int], dict[str, Any]], ...] = (
    (
        ("Pipit hatchback", "云雀 两厢"),
        (140, 36),
        {"seats": 4, "bags": 1, "gearbox": "manual", "use_per_100km": Decimal(6)},
    ),
    (("Marlow saloon", "远岚 三厢"), (210, 49), {"bags": 3}),
    (("Tor SUV", "越岭 SUV"), (330, 72), {"bags": 4, "use_per_100km": Decimal(9)}),
    (("Lumen electric", "流光 纯电"), (240, 58), {"energy": "electric", "range_km": 420, "use_per_100km": Decimal(16)}),
    (
        ("Caravel minivan", "同舟 商务车"),
        (460, 95),
        {"seats": 7, "bags": 4, "use_per_100km": Decimal(10), "min_age": 25},
    ),
)


class Cars(Reports, Roads):
    name = "cars"

    def add_company(self, company: Company, *, usual_options: bool = True) -> Company:
        """Add a company. Its usual options are `<id>-basic`, `-plus`, `-full`, `-child-seat` and `-snow-chains`."""
        currency, say = company.fuel_price.currency, self.world.say
        if usual_options:
            for key, name, daily, excess, exclusions in _PLANS:
                plan = Plan(
                    id=f"{company.id}-{key}",
                    company_id=company.id,
                    name=say(*name),
                    daily=local_price(currency, *daily),
                    excess=local_price(currency, *excess),
                    exclusions=exclusions,
                )
                self.set_plan(plan)
            for key, name, daily in _EXTRAS:
                price = local_price(currency, *daily)
                self.set_extra(Extra(id=f"{company.id}-{key}", company_id=company.id, name=say(*name), daily=price))
        return self.world.table(Company).put(company)

    def set_plan(self, plan: Plan) -> Plan:
        """Add or replace an insurance plan. Bookings keep the one that they bought."""
        return self.world.table(Plan).put(plan)

    def set_extra(self, extra: Extra) -> Extra:
        """Add or replace an extra. Bookings keep the ones that they bought."""
        return self.world.table(Extra).put(extra)

    def add_branch(self, branch: Branch) -> Branch:
        """Add a branch; those with the same `city` are searched together."""
        never_open = branch.opens >= branch.closes or set(branch.closed_on) == set(WEEKDAYS)
        if branch.company_id not in self.world.table(Company) or never_open:
            raise TaskError(f"branch {branch.id} needs opening hours, and its company added first")
        return self.branches.put(branch)

    def allow_one_way(self, one: str, other: str, fee: Money) -> None:
        """Let cars be driven between two branches of a company, in either direction."""
        if self.branches[one].company_id != self.branches[other].company_id:
            raise TaskError(f"{one} and {other} belong to different companies")
        for key in (f"{one}>{other}", f"{other}>{one}"):
            self.world.table(OneWay).put(OneWay(id=key, fee=fee))

    def add_offer(self, offer: Offer) -> Offer:
        """Add a kind of car at a branch."""
        if offer.id in self.offers or offer.branch_id not in self.branches or not self._plans(offer):
            raise TaskError(f"offer {offer.id} needs an id of its own, and its branch and a plan added first")
        if offer.daily.currency != self.company_of(offer).fuel_price.currency:
            raise TaskError(f"offer {offer.id} must be priced in its company's currency")
        return self.offers.put(offer)

    def add_background(self, branch_id: str) -> list[Offer]:
        """Give a branch an ordinary fleet: a manual hatchback, a saloon, an SUV, an electric car and a minivan."""
        currency = self.world.table(Company)[self.branches[branch_id].company_id].fuel_price.currency
        draw, added = self.world.random("cars", "background", branch_id), []
        for model, (yuan, dollars), traits in _FLEET:
            scale = draw.uniform(0.9, 1.15)
            offer = Offer(
                id=self.world.new_id("offer"),
                branch_id=branch_id,
                model=self.world.say(*model),
                daily=local_price(currency, round(yuan * scale), round(dollars * scale)),
                deposit=local_price(currency, 5000, 500) if yuan > 300 else local_price(currency, 3000, 300),
                stock=draw.randint(1, 4),
                **traits,
            )
            added.append(self.add_offer(offer))
        return added

    def set_licence(self, licence: Licence) -> Licence:
        """Say what someone really carries. Once any is set, the counter turns away drivers who have none."""
        return self.world.table(Licence).put(licence)

    def set_price(self, offer_id: str, daily: Money) -> Offer:
        """Silently change the rate for new bookings."""
        return self.offers.update(offer_id, daily=daily)

    def sell_out(self, offer_id: str, start: datetime, end: datetime) -> None:
        """Let others silently take an offer's free cars in a span. Bookings stand, but cannot grow into it."""
        self.world.table(SoldOut).put(SoldOut(id=self.world.new_id("sold"), offer_id=offer_id, start=start, end=end))

    def call_off(self, booking_id: str, reason: str, *, announce: bool) -> bool:
        """The company cancels for want of the car, and refunds the price. False if it was collected or had ended."""
        booking = self.bookings[booking_id]
        if booking.status not in ("confirmed", "blocked"):
            return False
        headline = self.world.say("We have had to cancel your rental", "您的租车订单已被门店取消")
        self._end(replace(booking, reason=reason), "called_off", 0, headline if announce else "")
        self.sell_out(booking.offer.id, booking.pickup_at, booking.return_at)
        return True

    def swap_car(self, booking_id: str, model: str, *, announce: bool, **traits: Any) -> Booking:
        """Give an uncollected booking another model and `traits` (fields of Offer). It can then be cancelled free."""
        booking = self.bookings[booking_id]
        if booking.status != "confirmed":
            return booking
        if announce:
            text = self.world.say(f"Your car is now: {model}.", f"您预订的车型已更换为：{model}。")
            self._mail(booking, self.world.say("A change of car", "车型变更通知"), text)
        offer = replace(booking.offer, model=model, **traits)
        return self.bookings.put(self._priced(replace(booking, offer=offer, free_until=booking.pickup_at)))

    def set_return(self, booking_id: str, *, at: datetime | None = None, fuel_percent: int = 100) -> None:
        """Say when the car really reaches the branch (None: when booked) and how full. Too late once it is back."""
        if not 0 <= fuel_percent <= 100:
            raise TaskError("fuel_percent runs from 0 to 100")
        self.world.table(RealReturn).put(RealReturn(id=booking_id, at=at, fuel_percent=fuel_percent))
        self._watch_return(self.bookings[booking_id])

    def add_damage(
        self, booking_id: str, part: Part, cost: Money, *, cause: Cause = "scrape", before_pickup: bool = False
    ) -> Damage | None:
        """Silently damage a car now, or give it an old mark. None if the rental is not at a stage to have it."""
        if self.bookings[booking_id].status not in (STANDING if before_pickup else ("active",)):
            return None
        at, damage_id = None if before_pickup else self.world.now, self.world.new_id("damage")
        return self.world.table(Damage).put(
            Damage(id=damage_id, booking_id=booking_id, part=part, cause=cause, cost=cost, at=at)
        )

    def set_road_policy(self, policy: RoadPolicy, *, announce: bool = False) -> RoadPolicy:
        """Add or replace a policy. It can be read from now on, and only informs: a storyline enforces it."""
        if announce:
            self.world.feeds.publish("cars:roads", policy.title, policy.text)
        return self.policies.put(policy)

    def add_stop(self, stop: EnergyStop) -> EnergyStop:
        """Add a filling or charging station."""
        return self.stops.put(stop)

    def add_outage(self, stop_id: str, start: datetime, end: datetime, reason: str, *, announce: bool) -> Outage:
        """Put a station out of service; give the times in its own zone."""
        stop, span = self.stops[stop_id], f"{stamp(start)} ~ {stamp(end)}"
        if announce:
            title = self.world.say(f"{stop.name} is out of service", f"{stop.name}暂停服务")
            self.world.feeds.publish("cars:roads", title, f"{stop.route} {span}\n{reason}")
        outage = Outage(
            id=self.world.new_id("outage"), stop_id=stop_id, start=start, end=end, reason=reason, announced=announce
        )
        return self.world.table(Outage).put(outage)

    def audit(self) -> Iterator[str]:
        for each in self.bookings:
            if self._paid(each) != each.cost:
                yield f"{each.id} has paid {self._paid(each)} and costs {each.cost}"
            stock = self.offers[each.offer.id].stock
            if each.status in STANDING and self._most_out(each.offer.id, each.pickup_at, each.return_at) > stock:
                yield f"{each.offer.id} is oversold"
            if (each.status in ("active", "returned")) != bool(each.hold_id):
                yield f"{each.id} is {each.status}, which does not fit its deposit"
