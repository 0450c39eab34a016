"""Hours, stock, drivers and prices."""

from dataclasses import replace
from datetime import datetime
from math import ceil

from dateutil.relativedelta import relativedelta

from longwatch.world import WEEKDAYS, Money, Service, Table, ToolError, days, in_zone, moment, squeezed

from .records import Booking, Branch, Company, Licence, Line, Offer, OneWay, SoldOut

MAX_RENTAL_DAYS = 60
DAYS_AHEAD = 365
STANDING = ("confirmed", "blocked", "active")


def rental_days(start: datetime, end: datetime) -> int:
    """Days or parts of one, by the clock at the start, so that the end of summer time costs no extra day."""
    return max(1, ceil((end.astimezone(start.tzinfo).replace(tzinfo=None) - start.replace(tzinfo=None)) / days(1)))


def is_open(branch: Branch, instant: datetime) -> bool:
    local = in_zone(instant, branch.zone)
    return WEEKDAYS[local.weekday()] not in branch.closed_on and branch.opens <= f"{local:%H:%M}" <= branch.closes


def takes_back_at(branch: Branch, instant: datetime) -> datetime:
    """When a car that arrives at an instant counts as returned."""
    local = in_zone(instant, branch.zone)
    if branch.key_drop or is_open(branch, local):
        return local
    openings = (moment(local.date() + days(offset), branch.opens, branch.zone) for offset in range(8))
    return next(each for each in openings if each > local and is_open(branch, each))


def hours_of(branch: Branch) -> str:
    return f"{branch.opens}-{branch.closes}" + (f", closed {', '.join(branch.closed_on)}" if branch.closed_on else "")


class Rules(Service):
    @property
    def branches(self) -> Table[Branch]:
        return self.world.table(Branch)

    @property
    def offers(self) -> Table[Offer]:
        return self.world.table(Offer)

    @property
    def bookings(self) -> Table[Booking]:
        return self.world.table(Booking)

    def company_of(self, offer: Offer) -> Company:
        """The company that rents out an offer."""
        return self.world.table(Company)[self.branches[offer.branch_id].company_id]

    def cars_left(self, offer_id: str, start: datetime, end: datetime, but: str = "") -> int:
        """The cars of an offer that are free throughout a span, leaving the booking `but` out of account."""
        if any(
            each.offer_id == offer_id and each.start < end and start < each.end for each in self.world.table(SoldOut)
        ):
            return 0
        return self.offers[offer_id].stock - self._most_out(offer_id, start, end, but)

    def _most_out(self, offer_id: str, start: datetime, end: datetime, but: str = "") -> int:
        out = [
            each for each in self.bookings if each.offer.id == offer_id and each.status in STANDING and each.id != but
        ]
        pickups = [start, *(each.pickup_at for each in out if start < each.pickup_at < end)]
        return max(sum(each.pickup_at <= at < each.return_at for each in out) for at in pickups)

    def _offer(self, offer_id: str, field: str = "offer_id") -> Offer:
        return self.offers.need(offer_id.strip(), field, "Take one from cars_search.")

    def _booking(self, booking_id: str) -> Booking:
        return self.bookings.need(booking_id.strip(), "booking_id", "See cars_list_bookings.")

    def _branches_at(self, place: str, field: str) -> list[Branch]:
        def bare(name: str) -> str:
            return squeezed(name).removesuffix("市")

        found = [
            each for each in self.branches if bare(place) in map(bare, (each.id, each.name, each.city, *each.aliases))
        ]
        if not found:
            cities = ", ".join(dict.fromkeys(each.city for each in self.branches)) or "none"
            raise ToolError(f"{field}: no branch or city has that name. Cities: {cities}.")
        return found

    def _one_way_fee(self, offer: Offer, return_branch_id: str) -> Money:
        if return_branch_id == offer.branch_id:
            return offer.daily * 0
        route = self.world.table(OneWay).get(f"{offer.branch_id}>{return_branch_id}")
        if route is None:
            raise ToolError("return_branch_id: this car cannot be left there. See one_way_fees in cars_get_offer.")
        return route.fee

    def _energy_price(self, offer: Offer) -> Money:
        company = self.company_of(offer)
        return company.fuel_price if offer.energy == "fuel" else company.power_price

    def _require_pickup(self, branch: Branch, start: datetime) -> None:
        if not self.world.now < start <= self.world.now + days(DAYS_AHEAD):
            raise ToolError(f"pickup_date: choose a time to come, within {DAYS_AHEAD} days.")
        if not is_open(branch, start):
            raise ToolError(f"pickup_time: {branch.name} is open {hours_of(branch)}.")

    def _require_return(self, branch: Branch, start: datetime, end: datetime) -> None:
        if end <= max(start, self.world.now) or rental_days(start, end) > MAX_RENTAL_DAYS:
            raise ToolError(
                f"return_date: choose a time to come, after the pickup and within {MAX_RENTAL_DAYS} days of it."
            )
        if not branch.key_drop and not is_open(branch, end):
            raise ToolError(f"return_time: {branch.name} has no key drop, and is open {hours_of(branch)}.")

    def _unfit(self, driver: Licence, booking: Booking) -> str:
        """Why someone may not drive on a booking, or nothing."""
        company, day, say = self.company_of(booking.offer), booking.pickup_at.date(), self.world.say
        age, months = max(company.min_age, booking.offer.min_age), company.min_licence_months
        foreign = bool(company.licence_countries) and driver.country not in company.licence_countries
        for broken, why in (
            (relativedelta(day, driver.born).years < age, say(f"is under {age}", f"未满 {age} 周岁")),
            (
                driver.issued + relativedelta(months=months) > day,
                say(f"has held a licence for less than {months} months", f"驾龄不足 {months} 个月"),
            ),
            (
                driver.expires < booking.return_at.date(),
                say("has a licence that expires before the return", "驾驶证在还车前到期"),
            ),
            (
                foreign and driver.country not in company.permit_countries,
                say(f"has a {driver.country} licence, which is not accepted", f"所持 {driver.country} 驾驶证不被认可"),
            ),
            (
                foreign and not driver.has_permit,
                say("needs an international permit or certified translation", "缺少国际驾照或驾照翻译认证件"),
            ),
            (
                driver.automatic_only and booking.offer.gearbox == "manual",
                say("may drive automatics only", "仅可驾驶自动挡"),
            ),
        ):
            if broken:
                return f"{driver.name} {why}"
        return ""

    def _priced(self, booking: Booking) -> Booking:
        company, say = self.company_of(booking.offer), self.world.say
        rates = [(booking.offer.model, booking.offer.daily), (booking.plan.name, booking.plan.daily)]
        rates += [(each.name, each.daily) for each in booking.extras]
        for index, driver in enumerate(booking.drivers):
            if index and company.extra_driver_daily:
                rates.append((say("Extra driver: ", "附加驾驶人：") + driver.name, company.extra_driver_daily))
            young = relativedelta(booking.pickup_at.date(), driver.born).years < company.young_under
            if young and company.young_driver_daily:
                rates.append((say("Young driver: ", "青年驾驶人附加费：") + driver.name, company.young_driver_daily))
        count = rental_days(booking.pickup_at, booking.return_at)
        lines = [Line(item=item, amount=rate * count, by_the_day=True) for item, rate in rates]
        if fee := self._one_way_fee(booking.offer, booking.return_branch_id):
            lines.append(Line(item=say("One-way fee", "异地还车费"), amount=fee))
        return replace(booking, lines=tuple(lines))

    def _no_cheaper(self, booking: Booking, floor: Money) -> Booking:
        if booking.price >= floor:
            return booking
        unused = Line(item=self.world.say("Booked and unused", "已订未用部分"), amount=floor - booking.price)
        return replace(booking, lines=(*booking.lines, unused))

    def _cancel_percent(self, booking: Booking) -> int:
        company = self.company_of(booking.offer)
        if booking.status == "blocked":
            return company.no_show_percent
        return 0 if self.world.now < booking.free_until else company.late_cancel_percent
