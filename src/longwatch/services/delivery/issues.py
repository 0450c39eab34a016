"""Claims and complaints, which a carrier decides by what really happened."""

from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import StringConstraints

from longwatch.world import Money, PageNumber, Result, Table, ToolError, days, paged, tool

from .movement import Movement
from .records import MOVING, Issue, IssueKind, Parcel, Waybill

Details = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


class Issues(Movement):
    @property
    def issues(self) -> Table[Issue]:
        return self.world.table(Issue)

    @tool("write")
    def report_issue(self, parcel_id: str, kind: IssueKind, details: Details) -> Result:
        """Open a claim or a complaint; the answer comes by mail after an inquiry. `lost` is for an overdue parcel,
        `not_received` for one wrongly shown as delivered. Deadlines are in delivery_track_parcel. Carriers pay only
        the sender: a shop refunds once a loss is confirmed, and takes damaged goods back itself."""
        parcel = self._named(parcel_id)
        for earlier in self.issues:
            settled = earlier.status == "upheld" and kind != "not_received"
            if (earlier.parcel_id, earlier.kind) == (parcel.id, kind) and (settled or earlier.status == "open"):
                raise ToolError(f"kind: {earlier.id} is {earlier.status} for this already. See delivery_list_issues.")
        if kind != "complaint":
            deadline = self._claim_deadlines(parcel).get(kind)
            if deadline is None:
                when = "overdue" if kind == "lost" else "shown as delivered"
                raise ToolError(f"kind: {kind} can be claimed only for a parcel that is {when}. Track it first.")
            if self._today(parcel) > deadline:
                raise ToolError(f"kind: the last day for this claim was {deadline}. Only a complaint is possible.")
        issue = Issue(
            id=self.world.new_id("issue"),
            parcel_id=parcel.id,
            kind=kind,
            details=details,
            opened_at=self.world.now,
            answer_at=self.world.now + days(self.carriers[parcel.carrier_id].inquiry_days),
        )
        self.later(issue.answer_at, self._decide, issue.id)
        return self._show_issue(self.issues.put(issue))

    @tool("read")
    def list_issues(self, page: PageNumber = 1) -> Result:
        """The claims and complaints with their answers, newest first."""
        return paged(list(self.issues)[::-1], page, self._show_issue)

    def _claim_deadlines(self, parcel: Parcel) -> dict[IssueKind, date]:
        carrier = self.carriers[parcel.carrier_id]
        if parcel.ended_at is None:
            overdue = parcel.status in (*MOVING, "returning") and self._today(parcel) > parcel.due
            return {"lost": parcel.due + days(carrier.lost_claim_days)} if overdue else {}
        ended = parcel.ended_at.date()
        last = ended + days(carrier.claim_days)
        match parcel.status:
            case "delivered":
                return {"not_received": last, "damaged": last, "late": last}
            case "returned":
                return {"damaged": last}
            case "lost":
                return {"lost": ended + days(carrier.lost_claim_days)}
            case _:
                return {}

    def _decide(self, issue_id: str) -> None:
        issue, say = self.issues[issue_id], self.world.say
        parcel = self.parcels[issue.parcel_id]
        if issue.kind == "complaint":
            answer = say("Your complaint is on record with the depot.", "您的投诉已记录并转交网点。")
            issue = replace(issue, status="noted", answer=answer)
        elif _is_true(issue.kind, parcel):
            issue = self._uphold(issue, parcel)
        else:
            answer = say("Our inquiry did not bear out the claim.", "经核查，所报情况不成立，不予理赔。")
            issue = replace(issue, status="rejected", answer=answer)
        self.issues.put(issue)
        self._tell(parcel, say(f"{issue.id}: {issue.answer}", f"工单 {issue.id}：{issue.answer}"))

    def _uphold(self, issue: Issue, parcel: Parcel) -> Issue:
        say = self.world.say
        if issue.kind == "not_received" and parcel.recoverable:
            parcel = replace(self._put_off(parcel, 1), misdelivered=False, ended_at=None, carrier_was_late=True)
            answer = say(
                f"It went to a wrong address. We have it back and will deliver on {parcel.due}.",
                f"快件投递有误，现已取回，将于 {parcel.due} 重新派送。",
            )
            self._move(parcel, "at_depot", answer)
            return replace(issue, status="upheld", answer=answer)
        answer = say("The claim is upheld.", "经核查，情况属实。")
        if issue.kind in ("lost", "not_received"):
            parcel = parcel if parcel.status == "lost" else self._declare_lost(parcel)
            answer += say(" The parcel is lost.", "快件已确认丢失。")
        if parcel.waybill is None:
            answer += say(" We settle with whoever paid for the carriage.", "我们将与下单寄件的一方结算，请与其联系。")
            return replace(issue, status="upheld", answer=answer)
        payout = self._pay_out(issue.kind, parcel, parcel.waybill)
        if payout:
            answer += say(f" We have paid you {payout}.", f"已向您赔付 {payout}。")
        else:
            answer += say(" Nothing is payable under its terms.", "按服务条款，无可赔付金额。")
        return replace(issue, status="upheld", answer=answer, payout=payout)

    def _pay_out(self, kind: IssueKind, parcel: Parcel, bill: Waybill) -> Money:
        carrier, payments, say = self.carriers[parcel.carrier_id], self.world.payments, self.world.say
        nothing = Money(0, bill.freight.currency)
        covered = min(bill.declared_value, bill.declared_value if parcel.worth is None else parcel.worth)
        loss = covered.share({"late": 0, "damaged": parcel.damage_percent}.get(kind, 100))
        goods = max(nothing, (loss if bill.insured else min(loss, carrier.uninsured_limit)) - bill.compensated)
        owes_freight = bill.tariff.guaranteed if kind == "late" else kind != "damaged"
        freight = bill.freight if owes_freight and not bill.freight_refunded else nothing
        if goods:
            label = say("Parcel compensation", "快件理赔款")
            payments.receive(bill.pay_with, goods, carrier.name, label, category="compensation", reference=parcel.id)
        payments.refund_across(bill.payment_ids, freight, after=days(0), description=say("Refund: freight", "退还运费"))
        bill = replace(
            bill, compensated=bill.compensated + goods, freight_refunded=bill.freight_refunded or owes_freight
        )
        self.parcels.update(parcel.id, waybill=bill)
        return goods + freight

    def _show_issue(self, issue: Issue) -> Result:
        return {
            "issue_id": issue.id,
            "parcel_id": issue.parcel_id,
            "kind": issue.kind,
            "status": issue.status,
            "answer_at": self.world.local(issue.answer_at),
            "answer": issue.answer or None,
            "payout": issue.payout,
        }


def _is_true(kind: IssueKind, parcel: Parcel) -> bool:
    astray = parcel.status == "delivered" and parcel.misdelivered
    arrived = parcel.status in ("delivered", "returned") and not astray
    return {
        "lost": parcel.vanished or parcel.status == "lost",
        "not_received": astray,
        "damaged": arrived and parcel.damage_percent > 0,
        "late": arrived and parcel.carrier_was_late and parcel.due > parcel.promised,
    }[kind]
