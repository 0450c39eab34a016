"""A rental by the clock: payment, pickup, return, and the claim for damage."""

from dataclasses import replace
from datetime import datetime
from decimal import Decimal

from longwatch.world import Money, Table, ToolError, between, days, hours, in_zone, minutes, namesakes, shift, stamp

from .records import Booking, Claim, ConditionReport, Damage, IncidentReport, Licence, Line, Offer, RealReturn, Status
from .rules import MAX_RENTAL_DAYS, Rules, is_open, rental_days, takes_back_at

CATEGORY = "transport"
LONGEST_HOLD = days(MAX_RENTAL_DAYS + 30)
PARTS_IN_CHINESE = {
    "front_bumper": "前保险杠",
    "rear_bumper": "后保险杠",
    "bonnet": "引擎盖",
    "roof": "车顶",
    "boot": "后备箱",
    "left_side": "左侧车身",
    "right_side": "右侧车身",
    "glass": "玻璃",
    "lights": "车灯",
    "mirrors": "后视镜",
    "wheels": "轮胎轮毂",
    "underbody": "底盘",
    "interior": "内饰",
}


class Counter(Rules):
    @property
    def claims(self) -> Table[Claim]:
        return self.world.table(Claim)

    def damage_to(self, booking_id: str) -> list[Damage]:
        """All that is wrong with a booking's car."""
        return [each for each in self.world.table(Damage) if each.booking_id == booking_id]

    def excused(self, damage: Damage) -> bool:
        """Whether damage was there before pickup, and a timely condition report names its part."""
        reports = (each for each in self.world.table(ConditionReport) if each.booking_id == damage.booking_id)
        return damage.at is None and any(each.timely and damage.part in dict(each.marks) for each in reports)

    def reported_in_time(self, damage: Damage) -> bool:
        """Whether an incident report was filed soon after the damage really happened, whatever time it states."""
        limit = hours(self.company_of(self.bookings[damage.booking_id].offer).incident_report_hours)
        filed = (each.filed_at for each in self.world.table(IncidentReport) if each.booking_id == damage.booking_id)
        return damage.at is not None and any(damage.at <= at <= shift(damage.at, limit) for at in filed)

    def _paid(self, booking: Booking) -> Money:
        return Money.total(map(self.world.payments.refundable, booking.payment_ids), booking.price.currency)

    def _settle(self, booking: Booking, headline: str, *notes: str, force: bool = False) -> Booking:
        """Charge or refund the difference and store the booking. A receipt is mailed unless the headline is empty."""
        company, owing, say = self.company_of(booking.offer), booking.cost - self._paid(booking), self.world.say
        payment_ids = self.world.payments.settle(
            booking.payment_ids,
            owing,
            booking.pay_with,
            company.name,
            say(f"Car rental: {booking.offer.model}", f"租车：{booking.offer.model}"),
            category=CATEGORY,
            reference=booking.id,
            refund_after=days(company.refund_days),
            force=force,
        )
        if headline:
            start, end = self.branches[booking.offer.branch_id], self.branches[booking.return_branch_id]
            moved = say("Charged now: ", "本次扣款：") if owing.minor > 0 else say("Refund: ", "退款：")
            self._mail(
                booking,
                headline,
                f"{start.name} {stamp(booking.pickup_at)} → {end.name} {stamp(booking.return_at)}",
                *notes,
                *(f"{each.item}  {each.amount}" for each in (*booking.lines, *booking.fees)),
                f"{moved}{abs(owing)}" if owing else "",
            )
        return self.bookings.put(replace(booking, payment_ids=payment_ids))

    def _mail(self, booking: Booking, headline: str, *lines: str) -> None:
        company = self.company_of(booking.offer)
        body = "\n".join(filter(None, lines))
        self.world.post.deliver(f"{company.name} <{company.email}>", f"{headline} ({booking.id})", body)

    def _with_fee(self, booking: Booking, item: str, amount: Money) -> Booking:
        return replace(booking, fees=(*booking.fees, Line(item=item, amount=amount))) if amount else booking

    def _end(self, booking: Booking, status: Status, fee_percent: int, headline: str) -> Booking:
        ended = self._with_fee(booking, self.world.say("Cancellation fee", "取消费"), booking.price.share(fee_percent))
        return self._settle(replace(ended, status=status, lines=()), headline, booking.reason)

    def _counter_closes(self, booking: Booking) -> datetime:
        return min(
            shift(booking.pickup_at, hours(self.company_of(booking.offer).counter_wait_hours)), booking.return_at
        )

    def _pick_up(self, booking_id: str) -> None:
        booking = self.bookings[booking_id]
        if booking.status != "confirmed" or self.world.now < booking.pickup_at:
            return
        try:
            with self.world.transaction():
                self._hand_over(booking)
        except ToolError as refusal:
            reason, deadline = str(refusal).partition(": ")[2], self._counter_closes(booking)
            self.bookings.update(booking_id, status="blocked", reason=reason)
            self.later(deadline, self._give_up, booking_id)
            title = self.world.say("The car could not be handed over", "取车未成功")
            advice = self.world.say(
                f"Change the drivers or the card before {stamp(deadline)}, while the branch is open.",
                f"请在 {stamp(deadline)} 前、门店营业时间内更换驾驶人或支付卡。",
            )
            self._mail(booking, title, reason, advice)
            self.world.feeds.notify("cars", f"{title} ({booking_id})", f"{reason}\n{advice}", wake=True)

    def _hand_over(self, booking: Booking) -> Booking:
        """Check the real licences and hold the deposit, or raise ToolError. Unfit extra drivers are struck off."""
        company, branch, say = self.company_of(booking.offer), self.branches[booking.offer.branch_id], self.world.say
        if self.world.now > booking.pickup_at and not is_open(branch, self.world.now):
            raise ToolError("booking_id: the branch has closed for the day.")
        fit, problems = [], []
        for typed in booking.drivers:
            real = self._real_licence(typed)
            problem = (
                self._unfit(real, booking)
                if real
                else say(f"{typed.name} showed no licence", f"{typed.name} 未出示驾驶证")
            )
            if problem and typed is booking.drivers[0]:
                raise ToolError(f"drivers: {problem}.")
            if problem:
                problems.append(say(f"Not allowed to drive: {problem}.", f"不得驾驶：{problem}。"))
            elif real and real not in fit:
                fit.append(real)
        now = in_zone(self.world.now, branch.zone)
        taken = replace(booking, drivers=tuple(fit), status="active", picked_up_at=now, reason=" ".join(problems))
        deposit, deadline = booking.offer.deposit, stamp(shift(now, hours(company.condition_report_hours)))
        note = say(
            f"{deposit} is held on your card. Report any existing damage by {deadline}.",
            f"已冻结押金 {deposit}。车辆如有原有损伤，请在 {deadline} 前提交验车报告。",
        )
        self._settle(self._no_cheaper(self._priced(taken), booking.price), "")
        hold = self.world.payments.hold(booking.pay_with, deposit, company.name, self.world.now + LONGEST_HOLD)
        extra = self.bookings[booking.id].price - booking.price
        surcharge = say(f"Charged for the drivers as checked: {extra}.", f"核验驾驶人后补收 {extra}。") if extra else ""
        self._mail(booking, say("Car collected", "取车成功"), booking.offer.model, note, taken.reason, surcharge)
        self._watch_return(taken)
        return self.bookings.update(booking.id, hold_id=hold.id)

    def _real_licence(self, typed: Licence) -> Licence | None:
        """What was typed is believed only if the storyline has given nobody a licence."""
        known = [(name, each) for each in self.world.table(Licence) for name in (each.name, *each.aliases)]
        if not known:
            return typed
        return next((licence for _, licence in namesakes(typed.name, known, lambda pair: pair[0])), None)

    def _give_up(self, booking_id: str) -> None:
        booking = self.bookings[booking_id]
        if booking.status == "blocked":
            self._end(
                booking, "no_show", self._cancel_percent(booking), self.world.say("Car not collected", "逾时未取车")
            )

    def _real_return(self, booking: Booking) -> RealReturn:
        return self.world.table(RealReturn).get(booking.id) or RealReturn(id=booking.id)

    def _back_at(self, booking: Booking) -> datetime:
        arrives = max(self._real_return(booking).at or booking.return_at, booking.picked_up_at or booking.pickup_at)
        return takes_back_at(self.branches[booking.return_branch_id], arrives)

    def _watch_return(self, booking: Booking) -> None:
        self.later(self._back_at(booking), self._take_back, booking.id)

    def _take_back(self, booking_id: str) -> None:
        booking, say = self.bookings[booking_id], self.world.say
        if booking.status != "active" or self.world.now < self._back_at(booking):
            return
        offer, company = booking.offer, self.company_of(booking.offer)
        back = self._back_at(booking)
        if between(booking.return_at, back) > minutes(company.grace_minutes):
            by_day = Money.total((each.amount for each in booking.lines if each.by_the_day), offer.daily.currency)
            late = by_day * (
                Decimal(rental_days(booking.return_at, back)) / rental_days(booking.pickup_at, booking.return_at)
            )
            booking = self._with_fee(booking, say("Late return", "超时还车费"), late + (company.late_fee or late * 0))
        missing = offer.use_per_100km * offer.range_km * (100 - self._real_return(booking).fuel_percent) / 10_000
        booking = self._with_fee(booking, say("Refilling", "油电补足费"), self._refill_price(offer) * missing)
        note = say(
            f"Returned at {stamp(back)}. The deposit stays held until inspection.",
            f"还车时间 {stamp(back)}，押金待验车后解冻。",
        )
        self._settle(
            replace(booking, status="returned", returned_at=back), say("Car returned", "还车成功"), note, force=True
        )
        # Inspection waits until the last incident could have been reported.
        self.later(self.world.now + hours(company.incident_report_hours), self._inspect, booking_id)

    def _refill_price(self, offer: Offer) -> Money:
        return self._energy_price(offer).share(self.company_of(offer).refill_percent)

    def _liability(self, booking: Booking, *, heed_reports: bool) -> tuple[tuple[Line, ...], Money]:
        lines, excess, say = [], booking.plan.excess, self.world.say
        for damage in self.damage_to(booking.id):
            if heed_reports and self.excused(damage):
                continue
            if damage.part in booking.plan.exclusions or damage.cause in booking.plan.exclusions:
                why, owed = say("excluded from cover", "属免责范围"), damage.cost
            elif damage.at and not self.reported_in_time(damage):
                why, owed = say("not reported in time", "未及时报案"), damage.cost
            else:
                why, owed = say("within the excess", "免赔额以内"), min(damage.cost, excess)
                excess -= owed
            if owed:
                lines.append(
                    Line(
                        item=f"{say(damage.part.replace('_', ' '), PARTS_IN_CHINESE[damage.part])} ({why})", amount=owed
                    )
                )
        return tuple(lines), Money.total((each.amount for each in lines), excess.currency)

    def _inspect(self, booking_id: str) -> None:
        booking, say = self.bookings[booking_id], self.world.say
        company = self.company_of(booking.offer)
        lines, amount = self._liability(booking, heed_reports=not company.overlooks_reports)
        if not amount:
            self.world.payments.release(booking.hold_id)
            self._mail(
                booking,
                say("Deposit released", "押金已解冻"),
                say("Nothing is owed for damage.", "验车完毕，无需赔付车损。"),
            )
            return
        due = in_zone(self.world.now + days(company.dispute_days), self.branches[booking.return_branch_id].zone)
        claim = self.claims.put(
            Claim(id=self.world.new_id("claim"), booking_id=booking_id, lines=lines, amount=amount, due=due)
        )
        self.later(due, self._close_claim, claim.id)
        title = say("Damage claim", "车损索赔通知")
        text = say(
            f"{claim.id}: {amount} will be charged at {stamp(due)} unless disputed.",
            f"{claim.id}：如无异议，将于 {stamp(due)} 扣款 {amount}。",
        )
        self._mail(booking, title, text, *(f"{each.item}  {each.amount}" for each in lines))
        self.world.feeds.notify("cars", f"{title} ({booking_id})", text)

    def _close_claim(self, claim_id: str) -> None:
        claim, say = self.claims[claim_id], self.world.say
        if claim.status not in ("open", "disputed") or self.world.now < claim.due:
            return
        booking, lines, amount = self.bookings[claim.booking_id], claim.lines, claim.amount
        if claim.status == "disputed":
            lines, amount = self._liability(booking, heed_reports=True)
        self.claims.update(claim_id, status="charged" if amount else "dropped", lines=lines, amount=amount)
        self.world.payments.release(booking.hold_id)
        headline = say("Damage charged", "车损费用已扣款") if amount else say("Damage claim dropped", "车损索赔已撤销")
        note = say("The deposit is released.", "押金已解冻。")
        self._settle(self._with_fee(booking, say("Damage", "车损赔偿"), amount), headline, note, force=True)
        self.world.feeds.notify("cars", f"{headline} ({booking.id})", str(amount), wake=claim.status == "disputed")
