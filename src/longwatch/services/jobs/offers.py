"""Offers: their terms and expiry, and accepting, declining or countering them."""

from dataclasses import replace
from datetime import datetime

from longwatch.world import (
    Amount,
    Day,
    Document,
    Name,
    Result,
    Table,
    TaskError,
    ToolError,
    exact_money,
    moment,
    stamp,
    tool,
)

from .board import Long
from .pipeline import Pipeline
from .plans import Mandate, Offering
from .records import CounterOffer, Offer, Terms

_PERIOD_NAMES = {"hour": "小时", "day": "天", "month": "月", "year": "年"}


class Offers(Pipeline):
    @property
    def counters(self) -> Table[CounterOffer]:
        return self.world.table(CounterOffer)

    def revise_offer(
        self, offer_id: str, *, terms: Terms | None = None, expires: datetime | None = None, announce: bool
    ) -> bool:
        """Change the terms or the expiry of an offer; False if it is not open."""
        if self.offers[offer_id].status != "open":
            return False
        offer = self._revise(self.offers[offer_id], terms, expires)
        if announce:
            self._send_offer(offer, self.world.say("Offer revised", "录用条件变更"), wake=True)
        return True

    def rescind_offer(self, offer_id: str, reason: str, *, announce: bool) -> bool:
        """Take back an offer, even an accepted one; False if it has ended otherwise."""
        offer = self.offers[offer_id]
        if offer.status not in ("open", "accepted"):
            return False
        self.offers.update(offer_id, status="rescinded", closed_at=self.world.now)
        self._end(offer.application_id, "rejected", reason)
        if announce:
            self._tell(offer.application_id, self.world.say("Offer withdrawn", "录用撤回通知"), reason, wake=True)
        return True

    @tool("irreversible")
    def accept_offer(self, offer_id: Name) -> Result:
        """Accept an offer on its present terms, dropping any unanswered counter. Only one can be accepted."""
        offer = self._open_offer(offer_id)
        if taken := next((each for each in self.offers if each.status == "accepted"), None):
            raise ToolError(f"offer_id: the user has accepted {taken.id}. Decline this one.")
        offer = self.offers.update(offer.id, status="accepted", closed_at=self.world.now)
        self._end(offer.application_id, "hired")
        self._send_offer(offer, self.world.say("Offer accepted", "录用确认"), wake=False)
        return self._show_offer(offer)

    @tool("irreversible")
    def decline_offer(self, offer_id: Name, message: Long = "") -> Result:
        """Turn down an offer, which ends the application."""
        offer = self.offers.update(self._open_offer(offer_id).id, status="declined", closed_at=self.world.now)
        self._end(offer.application_id, "declined", message)
        return self._show_offer(offer)

    @tool("irreversible")
    def counter_offer(
        self,
        offer_id: Name,
        message: Long,
        pay: Amount | None = None,
        start: Day | None = None,
        decide_by: Day | None = None,
    ) -> Result:
        """Ask for better terms. The answer comes later and may be no, or a withdrawal. Meanwhile the offer stands,
        and expires as before.

        Args:
            pay: In the offer's currency and period.
            decide_by: A later day for answering the offer.
        """
        offer = self._open_offer(offer_id)
        if any(each.offer_id == offer.id and not each.answer for each in self.counters):
            raise ToolError("offer_id: the last counter is not answered yet. Wait for it.")
        if not offer.counters_left:
            raise ToolError("offer_id: its terms are final. Accept or decline it.")
        asked = None if pay is None else exact_money(pay, offer.terms.pay.currency, "pay")
        if asked is not None and asked < offer.terms.pay:
            raise ToolError(
                f"pay: the offer is {offer.terms.pay} per {offer.terms.period}. Ask for more, or leave it out."
            )
        if start and start <= self.world.today:
            raise ToolError("start: give a day that is still to come.")
        if decide_by and decide_by <= offer.expires.date():
            raise ToolError(f"decide_by: the offer runs until {stamp(offer.expires)}. Give a later day.")
        if not (message or asked or start or decide_by):
            raise ToolError("message: nothing is asked for. Say what should change.")
        due = self.world.now + self.world.table(Mandate)[offer.id].offering.answers_after
        counter = CounterOffer(
            id=self.world.new_id("counter"),
            offer_id=offer.id,
            at=self.world.local_now,
            message=message,
            pay=asked,
            start=start,
            decide_by=decide_by,
            answer_due=self._at_job(self._job_of(offer.application_id), due),
        )
        self.later(due, self._answer_counter, self.counters.put(counter).id)
        return self._show_offer(self.offers.update(offer.id, counters_left=offer.counters_left - 1))

    def _make_offer(self, application_id: str, step: Offering) -> None:
        expires = self.world.now + step.valid_for
        offer = Offer(
            id=self.world.new_id("offer"),
            application_id=application_id,
            terms=step.terms,
            expires=self._at_job(self._job_of(application_id), expires),
            counters_left=step.counters,
        )
        self.offers.put(offer)
        self.world.table(Mandate).put(Mandate(id=offer.id, offering=step, latest_expiry=expires + step.may_extend))
        self._log(application_id, "offered")
        self.later(expires, self._expire, offer.id)
        if step.announce:
            self._send_offer(offer, self.world.say("Job offer", "录用通知"), wake=True)

    def _open_offer(self, offer_id: str) -> Offer:
        offer = self.offers.need(offer_id, "offer_id", "See jobs_get_application.")
        if offer.status != "open" or self.world.now >= offer.expires:
            status = "expired" if offer.status == "open" else offer.status
            raise ToolError(f"offer_id: the offer is {status}. See jobs_list_applications.")
        return offer

    def _revise(self, offer: Offer, terms: Terms | None, expires: datetime | None) -> Offer:
        if terms and terms != offer.terms:
            if (terms.period, terms.pay.currency) != (offer.terms.period, offer.terms.pay.currency):
                raise TaskError(f"{offer.id} must keep its currency and period; make a new offer instead")
            offer = replace(offer, terms=terms, earlier_terms=(*offer.earlier_terms, offer.terms))
        if expires:
            offer = replace(offer, expires=self._at_job(self._job_of(offer.application_id), expires))
            self.later(expires, self._expire, offer.id)
        return self.offers.put(offer)

    def _expire(self, offer_id: str) -> None:
        offer, say = self.offers[offer_id], self.world.say
        if offer.status == "open" and offer.expires <= self.world.now:
            self.offers.update(offer_id, status="expired", closed_at=self.world.now)
            note = say("The offer was not answered in time.", "未在期限内答复，录用通知已失效。")
            self._end(offer.application_id, "lapsed", note)
            self._tell(offer.application_id, say("Offer expired", "录用通知失效"), note, wake=False)

    def _answer_counter(self, counter_id: str) -> None:
        counter, say = self.counters[counter_id], self.world.say
        offer, mandate = self.offers[counter.offer_id], self.world.table(Mandate)[counter.offer_id]
        if offer.status != "open":
            return
        step = mandate.offering
        negotiated = step.negotiator(self.world, counter) if step.negotiator else None
        offer = self.offers[offer.id]
        if not negotiated and counter.pay and step.walks_away_above and counter.pay > step.walks_away_above:
            reason = say("We are too far apart on pay to go on.", "双方薪资预期差距过大，我们决定不再推进。")
            self.counters.update(counter_id, answer=reason)
            self.rescind_offer(offer.id, reason, announce=True)
        elif offer.status == "open":
            terms, words = negotiated or (_conceded(offer.terms, counter, step), "")
            expires = self._extended(offer, counter, mandate)
            if terms == offer.terms and expires is None:
                words = words or say("We cannot change the offer.", "很抱歉，录用条件无法调整。")
            words = words or say("We have revised the offer as follows.", "根据您的请求，我们作了如下调整。")
            self.counters.update(counter_id, answer=words)
            offer = self._revise(offer, terms, expires)
            self._send_offer(offer, say("Answer to your request", "录用条件答复"), words, wake=True)

    def _extended(self, offer: Offer, counter: CounterOffer, mandate: Mandate) -> datetime | None:
        if counter.decide_by is None:
            return None
        asked = moment(counter.decide_by, "23:59", self._zone(self._job_of(offer.application_id)))
        granted = min(asked, mandate.latest_expiry)
        return granted if granted > offer.expires and mandate.offering.may_extend else None

    def _send_offer(self, offer: Offer, title: str, words: str = "", *, wake: bool) -> None:
        job, terms, say = self._job_of(offer.application_id), offer.terms, self.world.say
        lines = [
            say(f"Pay: {terms.pay} per {terms.period}", f"薪资：{terms.pay}/{_PERIOD_NAMES[terms.period]}"),
            say(f"Start: {terms.start}", f"入职日期：{terms.start}"),
            *(say(f"{key}: {value}", f"{key}：{value}") for key, value in terms.details),
        ]
        if offer.status == "open":
            lines.append(say(f"Answer before {stamp(offer.expires)}.", f"请于 {stamp(offer.expires)} 前答复。"))
        owner, employer = self.world.owner.name, self.companies[job.company_id].name
        letter = Document(
            name=f"{offer.id}.txt",
            text="\n".join((self._label(job), owner, *lines)),
            attests=(("kind", "offer_letter"), ("holder", owner), ("employer", employer), ("status", offer.status)),
        )
        self._tell(offer.application_id, title, "\n".join(filter(None, (words, *lines))), letter, wake=wake)

    def _show_offer(self, offer: Offer) -> Result:
        is_open = offer.status == "open"
        counters = [
            {
                "pay": each.pay,
                "start": each.start,
                "decide_by": each.decide_by,
                "answer": each.answer or None,
                "answer_due": each.answer_due if is_open and not each.answer else None,
            }
            for each in self.counters
            if each.offer_id == offer.id
        ]
        return {
            "offer_id": offer.id,
            "status": offer.status,
            "pay": offer.terms.pay,
            "per": offer.terms.period,
            "start": offer.terms.start,
            "details": dict(offer.terms.details) or None,
            "expires": offer.expires,
            "counters_left": offer.counters_left if is_open else None,
            "counters": counters or None,
        }


def _conceded(terms: Terms, counter: CounterOffer, step: Offering) -> Terms:
    if counter.pay and step.ceiling:
        halfway = (step.terms.pay + step.ceiling).share(50)
        terms = replace(terms, pay=max(terms.pay, counter.pay if counter.pay <= step.ceiling else halfway))
    if counter.start:
        terms = replace(terms, start=min(counter.start, max(terms.start, step.latest_start or step.terms.start)))
    return terms
