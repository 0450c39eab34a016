"""How the clerk reviews a filing: by the rules, and then by the storyline's handler."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from longwatch.world import days, moment, same_name, squeezed

from .records import Clerk, Court, Dispute, Docket, Filing, Ruling
from .registry import Registry

REVIEWS_AT = "10:00"
REFUND_DAYS = 5

KIND_NAMES = {
    "claim": "起诉状",
    "defence": "答辩状",
    "evidence": "证据材料",
    "statement": "书面意见",
    "motion": "申请书",
    "amendment": "变更诉讼请求申请",
    "settlement": "和解协议",
    "appeal": "上诉状",
    "enforcement": "执行申请",
}


def _overlap(ones: Sequence[str], others: Sequence[str]) -> bool:
    return any(squeezed(one) == squeezed(other) for one in ones for other in others)


class Review(Registry):
    def _review_due(self, court: Court) -> datetime:
        """What comes after closing time counts from the next working day."""
        today = self.world.today
        day = court.first_open_day(today if self.world.now <= self._cutoff(court, today) else today + days(1))
        for _ in range(court.review_days):
            day = court.first_open_day(day + days(1))
        return moment(day, REVIEWS_AT if court.review_days else court.closes_at, self.world.owner.zone)

    def _out_of_turn(self, docket: Docket, kind: str) -> str:
        """Why a docket takes no such document as it stands, or nothing."""
        say = self.world.say
        if kind == "appeal":
            appeals = (each for each in self._deadlines_of(docket.id) if each.kind == "appeal")
            allowed = any(each.status in ("open", "missed") for each in appeals)
            return "" if allowed and not docket.live else say("No order is open to appeal.", "没有可上诉的裁判。")
        if kind == "enforcement":
            return (
                "" if docket.awarded and not docket.live else say("There is no award to enforce.", "没有可执行的裁判。")
            )
        return "" if docket.live else say("The case is not open.", "案件不在审理中。")

    def _disputes(self, defendant: str) -> list[Dispute]:
        return [
            each
            for each in self.world.table(Dispute)
            if any(same_name(defendant, name) for name in (each.defendant, *each.aliases))
        ]

    def _grounds(self, docket: Docket, defendant: str) -> list[Dispute]:
        """The disputes with a defendant that are of the docket's subject and are its plaintiff's to bring."""
        return [
            each
            for each in self._disputes(defendant)
            if _overlap([docket.subject], each.subjects)
            and any(same_name(docket.plaintiff, name) for name in each.plaintiffs or (self.world.owner.name,))
        ]

    def _claim_faults(self, filing: Filing, docket: Docket, court: Court) -> Iterator[str]:
        say = self.world.say
        others = [each for each in self.dockets if each.status not in ("submitted", "rejected", "withdrawn")]
        brought = [ground for each in others for name in each.defendants for ground in self._grounds(each, name)]
        areas: list[str] = []
        for name in docket.defendants:
            grounds = self._grounds(docket, name)
            fresh = [each for each in grounds if each not in brought]
            areas += [area for each in fresh for area in each.areas]
            if not self._disputes(name):
                yield say(
                    f"{name} cannot be identified; give the full legal name.", f"被告“{name}”不明确，请写明全称。"
                )
            elif not grounds:
                yield say(
                    f"{docket.plaintiff} shows no claim of this subject against {name}.",
                    f"{docket.plaintiff}对{name}的起诉，原告主体或案由不符。",
                )
            elif not fresh:
                yield say(f"This claim against {name} has been brought already.", f"对{name}的起诉构成重复起诉。")
            elif all(each.last_day and filing.filed_at > self._cutoff(court, each.last_day) for each in fresh):
                yield say(f"The time for a claim against {name} has run out.", f"对{name}的起诉已超过法定期限。")
        if areas and not _overlap(areas, court.areas):
            yield say("The dispute lies outside this court's area.", "本案不属于本院地域管辖。")
        if missing := ", ".join(map(str, self._unmet(court.requirements_for(docket.subject), [filing]))):
            yield say(f"Missing, expired or not as issued: {missing}.", f"以下材料缺失、过期或并非原件：{missing}。")

    def _faults(self, filing: Filing) -> Iterator[str]:
        docket, court, say = self.dockets[filing.docket_id], self._court_of(filing.docket_id), self.world.say
        if filing.amount is not None and not court.takes_amount(filing.amount):
            yield say("The amount is outside this court's limits.", "标的额不在本院受理范围内。")
        if filing.kind == "claim":
            yield from self._claim_faults(filing, docket, court)
        elif self._too_late(filing, filing.kind):
            yield say("It was filed after the deadline.", "提交时已超过期限。")

    def _rule_on(self, filing: Filing, clerk: Clerk) -> Ruling:
        if filing.kind != "claim" and (bar := self._out_of_turn(self.dockets[filing.docket_id], filing.kind)):
            return Ruling(accepted=False, reason=bar)
        faults = " ".join(self._faults(filing))
        ruling = Ruling(accepted=not faults, reason=faults)
        if clerk.decide is None:
            return ruling
        by_rule = replace(filing, status="accepted" if ruling.accepted else "rejected", reason=faults)
        return clerk.decide(self.world, by_rule) or ruling

    def _review(self, filing_id: str) -> None:
        filing, say = self.filings[filing_id], self.world.say
        if filing.status != "pending":
            return
        court = self._court_of(filing.docket_id)
        if (day := court.first_open_day(self.world.today)) != self.world.today:
            due = moment(day, REVIEWS_AT, self.world.owner.zone)
            self.filings.update(filing_id, review_due=due)
            self.later(due, self._review, filing_id)
            return
        clerk = self.world.table(Clerk).get(court.id) or Clerk(id=court.id)
        ruling = self._rule_on(filing, clerk)
        status = "accepted" if ruling.accepted else "rejected"
        filing = self.filings.update(filing_id, status=status, reason=ruling.reason, reviewed_at=self.world.now)
        if ruling.accepted:
            title = say(f"Your {filing.kind} is accepted", f"{KIND_NAMES[filing.kind]}已受理")
            note = self._shortfall(filing)
        else:
            title = say(f"Your {filing.kind} is rejected", f"{KIND_NAMES[filing.kind]}不予受理")
            note = self._refund(filing, court.rejection_refund_percent)
        text = "\n".join(filter(None, (filing.id, ruling.reason, note)))
        self.add_entry(filing.docket_id, title, text, announce=clerk.announce)
        self._apply(filing, court)
        for deadline in self._deadlines_of(filing.docket_id):
            self._settle_deadline(deadline.id)
        if ruling.accepted and clerk.on_accepted:
            clerk.on_accepted(self.world, filing)

    def _apply(self, filing: Filing, court: Court) -> None:
        docket, accepted = self.dockets[filing.docket_id], filing.status == "accepted"
        if filing.kind == "claim":
            self.dockets.update(docket.id, status="open" if accepted else "rejected")
        elif accepted and filing.kind == "appeal":
            self.dockets.update(docket.id, status="on_appeal")
        elif accepted and filing.amount is not None:
            covered = max(docket.fee_covered, court.claim_fee(filing.amount))
            self.dockets.update(docket.id, amount=filing.amount, fee_covered=covered)

    def _shortfall(self, filing: Filing) -> str:
        missing = ", ".join(
            str(need)
            for each in self._deadlines_of(filing.docket_id)
            if each.kind == filing.kind and each.status == "open"
            for need in self._unmet(each.needs, self._in_time(each, "accepted"))
        )
        return missing and self.world.say(f"Still required: {missing}", f"尚须补交：{missing}")

    def _refund(self, filing: Filing, percent: int) -> str:
        """Send back a share of a filing's fee, and say so."""
        say, share = self.world.say, filing.fee.share(percent)
        if not share:
            return ""
        description = say("Refund of court fee", "诉讼费退费")
        self.world.payments.refund(filing.payment_id, share, after=days(REFUND_DAYS), description=description)
        return say(f"{share} will be refunded in {REFUND_DAYS} days.", f"{share} 将在 {REFUND_DAYS} 天后退回。")
