"""The tools that find, book, change and cancel a car."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Annotated

from pydantic import Field

from longwatch.world import (
    Clock,
    Day,
    Money,
    Name,
    PageNumber,
    Result,
    ToolError,
    hours,
    moment,
    paged,
    shift,
    squeezed,
    tool,
)

from .counter import Counter
from .forms import Drivers, Extras
from .records import Booking, Energy, Extra, Gearbox, Offer, OneWay, Plan, Status
from .rules import STANDING, rental_days
from .views import show_branch, show_car, show_lines, show_plan


class BookingTools(Counter):
    @tool("read")
    def list_branches(self, place: Name | None = None, page: PageNumber = 1) -> Result:
        """Rental branches and their hours, in one city or everywhere."""
        return paged(self._branches_at(place, "place") if place else list(self.branches), page, show_branch)

    @tool("read")
    def search(
        self,
        place: Name,
        pickup_date: Day,
        pickup_time: Clock,
        return_date: Day,
        return_time: Clock,
        return_place: Name | None = None,
        min_seats: Annotated[int, Field(ge=1, le=60)] = 1,
        gearbox: Gearbox | None = None,
        energy: Energy | None = None,
        page: PageNumber = 1,
    ) -> Result:
        """Free cars at a city or branch, cheapest first. Times are local. Totals have the cheapest insurance and any
        one-way fee, but no extras or drivers' fees."""
        ends = self._branches_at(return_place, "return_place") if return_place else None
        drafts, refusals = [], []
        for branch in self._branches_at(place, "place"):
            for offer in self.offers:
                fits = offer.seats >= min_seats and gearbox in (None, offer.gearbox) and energy in (None, offer.energy)
                for end in (ends or [branch]) if fits and offer.branch_id == branch.id else ():
                    try:
                        drafts.append(self._draft(offer, pickup_date, pickup_time, return_date, return_time, end.id))
                    except ToolError as refusal:
                        refusals.append(str(refusal))
        found = sorted(map(self._priced, drafts), key=lambda each: each.price.minor)

        def show(draft: Booking) -> Result:
            return {
                **show_car(draft.offer),
                "company": self.company_of(draft.offer).name,
                "branch": self.branches[draft.offer.branch_id].name,
                "return_branch_id": draft.return_branch_id,
                "cars_left": self.cars_left(draft.offer.id, draft.pickup_at, draft.return_at),
                **self.world.payments.priced("total", draft.price),
            }

        reasons = [each.partition(": ")[2] for each in dict.fromkeys(refusals)][:5]
        return {**paged(found, page, show, size=10), "others_left_out_because": reasons or None}

    @tool("read")
    def get_offer(self, offer_id: str) -> Result:
        """A car with its insurance plans, extras, one-way fees, and rules for drivers, cancelling and returning."""
        offer = self._offer(offer_id)
        company, routes = self.company_of(offer), self.world.table(OneWay)
        return {
            **show_car(offer),
            "notes": offer.notes or None,
            "branch": show_branch(self.branches[offer.branch_id]),
            "plans": [show_plan(each) for each in self._plans(offer)],
            "extras": [
                {"extra_id": each.id, "name": each.name, "daily": each.daily, "most": each.most}
                for each in self.world.table(Extra)
                if each.company_id == company.id
            ],
            "one_way_fees": {
                each.id: route.fee for each in self.branches if (route := routes.get(f"{offer.branch_id}>{each.id}"))
            },
            "drivers": {
                "min_age": max(company.min_age, offer.min_age),
                "min_licence_months": company.min_licence_months,
                "licence_countries": company.licence_countries or "any",
                "with_permit_only": company.permit_countries or None,
                "young_under": company.young_under if company.young_driver_daily else None,
                "young_driver_daily": company.young_driver_daily,
                "extra_driver_daily": company.extra_driver_daily,
            },
            "cancelling": f"Free until {company.free_cancel_hours} h before pickup, "
            f"then {company.late_cancel_percent}%; "
            f"{company.no_show_percent}% if refused at the counter.",
            **self._duties(offer),
        }

    @tool("read")
    def quote(
        self,
        offer_id: str,
        pickup_date: Day,
        pickup_time: Clock,
        return_date: Day,
        return_time: Clock,
        drivers: Drivers,
        plan_id: str = "",
        extras: Extras = (),
        return_branch_id: str = "",
    ) -> Result:
        """Check drivers against the rules, and price a rental in full. Holds nothing."""
        draft = self._draft(self._offer(offer_id), pickup_date, pickup_time, return_date, return_time, return_branch_id)
        draft = self._fitted(draft, drivers, plan_id, extras)
        return {
            "lines": show_lines(draft.lines),
            **self.world.payments.priced("total", draft.price),
            "deposit_held_at_pickup": draft.offer.deposit,
            "free_cancellation_before": draft.free_until,
        }

    @tool("irreversible")
    def book(
        self,
        offer_id: str,
        pickup_date: Day,
        pickup_time: Clock,
        return_date: Day,
        return_time: Clock,
        drivers: Drivers,
        pay_with: str,
        plan_id: str = "",
        extras: Extras = (),
        return_branch_id: str = "",
    ) -> Result:
        """Rent a car, charged now. The user collects and returns it at the local times given. At the counter the real
        licences are checked, and the deposit is held on the same card.

        Args:
            plan_id: Leave out for the cheapest insurance.
        """
        draft = self._draft(self._offer(offer_id), pickup_date, pickup_time, return_date, return_time, return_branch_id)
        draft = replace(self._fitted(draft, drivers, plan_id, extras), id=self.world.new_id("car"), pay_with=pay_with)
        self._prove_card(draft)
        booking = self._settle(draft, self.world.say("Your car is booked", "租车预订成功"))
        self.later(booking.pickup_at, self._pick_up, booking.id)
        return self._outcome(booking, booking.cost)

    @tool("read")
    def list_bookings(self, status: Status | None = None, page: PageNumber = 1) -> Result:
        """The user's rentals as they stand now."""
        found = [each for each in self.bookings if status in (None, each.status)]
        return paged(sorted(found, key=lambda each: each.pickup_at), page, self._summary, size=10)

    @tool("read")
    def get_booking(self, booking_id: str) -> Result:
        """One rental in full: costs, deposit, deadlines, what the return requires, and any damage claim."""
        booking = self._booking(booking_id)
        hold = next((each for each in self.world.payments.holds(booking.pay_with) if each.id == booking.hold_id), None)
        shown = {
            **self._summary(booking),
            "car": show_car(booking.offer),
            "plan": show_plan(booking.plan),
            "drivers": [each.name for each in booking.drivers],
            "extras": [each.id for each in booking.extras] or None,
            "lines": show_lines((*booking.lines, *booking.fees)),
            "pay_with": booking.pay_with,
            "deposit_held": hold.amount if hold else None,
            "picked_up_at": booking.picked_up_at,
            "returned_at": booking.returned_at,
            "claims": [
                {
                    "claim_id": each.id,
                    "status": each.status,
                    "amount": each.amount,
                    "due": each.due,
                    "lines": show_lines(each.lines),
                }
                for each in self.claims
                if each.booking_id == booking.id
            ]
            or None,
        }
        if booking.status in STANDING:
            shown.update(
                self._duties(booking.offer), return_branch=show_branch(self.branches[booking.return_branch_id])
            )
        if booking.status == "active":
            shown["condition_report_by"] = self._condition_deadline(booking)
        return shown

    @tool("irreversible")
    def change_booking(
        self,
        booking_id: str,
        offer_id: str = "",
        pickup_date: Day | None = None,
        pickup_time: Clock | None = None,
        return_date: Day | None = None,
        return_time: Clock | None = None,
        return_branch_id: str = "",
        drivers: Drivers | None = None,
        plan_id: str = "",
        extras: Extras | None = None,
        pay_with: str = "",
    ) -> Result:
        """Change what is given, within one company, for the difference in price; a new car or pickup day takes today's
        rate. Once free cancellation has ended it never comes back, and its fee is kept from any saving. If blocked at
        the counter, give drivers or pay_with to try again. After pickup only the return can change, before it is due,
        and nothing is refunded."""
        old = self._booking(booking_id)
        if old.status not in STANDING or self.world.now > old.return_at:
            raise ToolError("booking_id: it has ended or is overdue, and cannot change. See cars_get_booking.")
        fixed: Result = {"offer_id": offer_id, "pickup_date": pickup_date, "pickup_time": pickup_time}
        if old.status == "active":
            fixed |= {"drivers": drivers, "plan_id": plan_id, "extras": extras, "pay_with": pay_with}
        for field, value in fixed.items() if old.status != "confirmed" else ():
            if value not in (None, ""):
                raise ToolError(f"{field}: it is too late to change this. Leave it out.")
        offer = self._offer(offer_id or old.offer.id)
        if self.company_of(offer) != self.company_of(old.offer):
            raise ToolError("offer_id: it is another company's. Cancel and book anew.")
        if offer.id == old.offer.id and pickup_date in (None, old.pickup_at.date()):
            offer = old.offer
        round_trip = old.return_branch_id == old.offer.branch_id
        new = self._draft(
            offer,
            pickup_date or old.pickup_at.date(),
            pickup_time or f"{old.pickup_at:%H:%M}",
            return_date or old.return_at.date(),
            return_time or f"{old.return_at:%H:%M}",
            return_branch_id or ("" if round_trip else old.return_branch_id),
            old,
        )
        new = replace(self._fitted(new, drivers, plan_id, extras), pay_with=pay_with or old.pay_with)
        if new == old and old.status != "blocked":
            raise ToolError("booking_id: nothing would change. Give what is to be different.")
        if new.pay_with != old.pay_with:
            self._prove_card(new)
        if old.status != "confirmed":
            new = self._no_cheaper(new, old.price)
        elif new.price < old.price:
            kept = (old.price - new.price).share(self._cancel_percent(old))
            new = self._with_fee(new, self.world.say("Late change fee", "临近取车变更费"), kept)
        new = self._settle(new, self.world.say("Your rental is changed", "租车订单已变更"))
        if old.status == "confirmed":
            self.later(new.pickup_at, self._pick_up, new.id)
        elif old.status == "blocked":
            new = self._hand_over(new)
        else:
            self._watch_return(new)
        return self._outcome(new, new.cost - old.cost)

    @tool("irreversible")
    def cancel_booking(self, booking_id: str) -> Result:
        """Cancel before collecting the car. The price comes back in some days, less fee_if_cancelled_now."""
        old = self._booking(booking_id)
        if old.status not in ("confirmed", "blocked"):
            raise ToolError(f"booking_id: it is {old.status}, and cannot be cancelled. See cars_get_booking.")
        new = self._end(
            old, "cancelled", self._cancel_percent(old), self.world.say("Rental cancelled", "租车订单已取消")
        )
        return self._outcome(new, new.cost - old.cost)

    def _plans(self, offer: Offer) -> list[Plan]:
        own = (each for each in self.world.table(Plan) if each.company_id == self.branches[offer.branch_id].company_id)
        return sorted(own, key=lambda each: each.daily)

    def _draft(
        self,
        offer: Offer,
        pickup_date: date,
        pickup_time: str,
        return_date: date,
        return_time: str,
        return_branch_id: str,
        old: Booking | None = None,
    ) -> Booking:
        """An unpriced booking whose times, route and stock are in order."""
        origin = self.branches[offer.branch_id]
        target = self.branches.need(
            return_branch_id.strip() or origin.id, "return_branch_id", "See cars_list_branches."
        )
        self._one_way_fee(offer, target.id)
        start, end = moment(pickup_date, pickup_time, origin.zone), moment(return_date, return_time, target.zone)
        if not old or (start, origin.id) != (old.pickup_at, old.offer.branch_id):
            self._require_pickup(origin, start)
        self._require_return(target, start, end)
        needed = [(start, end)]
        if old and old.offer.id == offer.id:
            needed = [(start, min(end, old.pickup_at)), (max(start, old.return_at), end)]
        if any(
            first < last and self.cars_left(offer.id, first, last, old.id if old else "") < 1 for first, last in needed
        ):
            raise ToolError(f"offer_id: {offer.model} is sold out for some of that time. Try other times or cars.")
        free_until = shift(start, -hours(self.company_of(offer).free_cancel_hours))
        if old:
            free_until = old.free_until if self.world.now >= old.free_until else free_until
            return replace(
                old, offer=offer, pickup_at=start, return_at=end, return_branch_id=target.id, free_until=free_until
            )
        return Booking(
            id="",
            offer=offer,
            plan=self._plans(offer)[0],
            extras=(),
            drivers=(),
            pickup_at=start,
            return_at=end,
            return_branch_id=target.id,
            free_until=free_until,
        )

    def _fitted(self, booking: Booking, drivers: Drivers | None, plan_id: str, extras: Sequence[str] | None) -> Booking:
        """A draft with its drivers, plan and extras checked, and priced."""
        if drivers:
            if len({squeezed(each.name) for each in drivers}) < len(drivers):
                raise ToolError("drivers: name each person once.")
            booking = replace(booking, drivers=tuple(each.as_licence() for each in drivers))
        for driver in booking.drivers:
            if problem := self._unfit(driver, booking):
                raise ToolError(f"drivers: {problem}. See the rules in cars_get_offer.")
        if plan_id.strip() not in ("", booking.plan.id):
            plans = {each.id: each for each in self._plans(booking.offer)}
            if plan_id.strip() not in plans:
                raise ToolError(f"plan_id: choose from {', '.join(plans)}.")
            booking = replace(booking, plan=plans[plan_id.strip()])
        if extras is not None:
            booking = replace(booking, extras=self._extras(booking, [each.strip() for each in extras]))
        return self._priced(booking)

    def _extras(self, booking: Booking, ids: list[str]) -> tuple[Extra, ...]:
        known = {each.id: each for each in self.world.table(Extra) if each.company_id == booking.plan.company_id}
        had = [each.id for each in booking.extras]
        for extra_id in ids:
            if extra_id not in known:
                raise ToolError(f"extras: choose from {', '.join(known) or 'none'}.")
            if ids.count(extra_id) > (most := max(known[extra_id].most, had.count(extra_id))):
                raise ToolError(f"extras: at most {most} of {extra_id} can be had.")
        known |= {each.id: each for each in booking.extras}
        return tuple(known[each] for each in ids)

    def _prove_card(self, booking: Booking) -> None:
        """Later charges cannot be refused, so the card must exist even when nothing is due now."""
        self.world.payments.hold(
            booking.pay_with, booking.price * 0, self.company_of(booking.offer).name, self.world.now
        )

    def _condition_deadline(self, booking: Booking) -> datetime:
        return shift(
            booking.picked_up_at or booking.pickup_at, hours(self.company_of(booking.offer).condition_report_hours)
        )

    def _duties(self, offer: Offer) -> Result:
        company = self.company_of(offer)
        unit = "litre" if offer.energy == "fuel" else "kWh"
        return {
            "returning": f"Full, or {self._refill_price(offer)} a {unit}. Over {company.grace_minutes} minutes late, "
            f"each day begun is charged{f', plus {company.late_fee}' if company.late_fee else ''}. "
            "A closed branch with no key drop takes the car when it opens.",
            "damage": f"Report existing damage within {company.condition_report_hours} h of pickup"
            f"{', with photos' if company.needs_photos else ''}. "
            f"Report incidents within {company.incident_report_hours} h, or insurance does not apply.",
        }

    def _summary(self, booking: Booking) -> Result:
        cancellable = booking.status in ("confirmed", "blocked")
        return {
            "booking_id": booking.id,
            "status": booking.status,
            "reason": booking.reason or None,
            "model": booking.offer.model,
            "from": self.branches[booking.offer.branch_id].name,
            "pickup_at": booking.pickup_at,
            "to": self.branches[booking.return_branch_id].name,
            "return_at": booking.return_at,
            "days": rental_days(booking.pickup_at, booking.return_at),
            "overdue": (booking.status == "active" and self.world.now > booking.return_at) or None,
            "paid": booking.cost,
            "free_cancellation_before": booking.free_until if booking.status == "confirmed" else None,
            "fee_if_cancelled_now": booking.price.share(self._cancel_percent(booking)) if cancellable else None,
            "counter_waits_until": self._counter_closes(booking) if booking.status == "blocked" else None,
        }

    def _outcome(self, booking: Booking, moved: Money) -> Result:
        return {
            **self._summary(booking),
            "lines": show_lines((*booking.lines, *booking.fees)),
            "deposit_held_at_pickup": booking.offer.deposit if booking.status == "confirmed" else None,
            **self.world.payments.priced("refund" if moved.minor < 0 else "charge", abs(moved)),
        }
