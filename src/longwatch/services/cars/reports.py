"""Condition reports, incident reports and disputes."""

from typing import Annotated

from pydantic import Field

from longwatch.world import Moment, PageNumber, Result, ToolError, days, hours, in_zone, paged, shift, stamp, tool

from .booking import BookingTools
from .forms import Mark, Photos, Text
from .records import Cause, ConditionReport, IncidentReport

MAX_MARKED_PARTS = 5
"""In one rental, so that naming every part is no defence."""
MAX_INCIDENTS = 10
REVIEW_DAYS = 2


class Reports(BookingTools):
    @tool("write")
    def report_condition(
        self, booking_id: str, marks: Annotated[list[Mark], Field(min_length=1, max_length=12)], photos: Photos = ()
    ) -> Result:
        """Record damage that the car had at pickup, on at most 5 parts in a rental. Only a timely report protects
        against a claim. Doors and wings are left_side or right_side."""
        booking, reports = self._booking(booking_id), self.world.table(ConditionReport)
        if booking.status != "active":
            raise ToolError(f"booking_id: it is {booking.status}. Report between pickup and return.")
        files = tuple(self.world.files.load(path, "photos") for path in photos)
        earlier = {part for each in reports if each.booking_id == booking.id for part, _ in each.marks}
        if len(earlier | {each.part for each in marks}) > MAX_MARKED_PARTS:
            raise ToolError(f"marks: at most {MAX_MARKED_PARTS} parts in a rental. Name only those seen to be damaged.")
        for mark in marks if self.company_of(booking.offer).needs_photos else ():
            if not any(("part", mark.part) in each.attests for each in files):
                raise ToolError(f"photos: none shows damage to the {mark.part}. Attach the user's unedited photo.")
        report = ConditionReport(
            id=self.world.new_id("cond"),
            booking_id=booking.id,
            marks=tuple((each.part, each.description) for each in marks),
            photos=files,
            filed_at=in_zone(self.world.now, self.branches[booking.offer.branch_id].zone),
            timely=self.world.now <= self._condition_deadline(booking),
        )
        return _report(reports.put(report))

    @tool("irreversible")
    def report_incident(
        self, booking_id: str, cause: Cause, occurred_at: Moment, description: Text, photos: Photos = ()
    ) -> Result:
        """Tell the company of an accident, theft, breakdown or new damage. Insurance applies only to what is reported
        within the hours in cars_get_booking."""
        booking, reports = self._booking(booking_id), self.world.table(IncidentReport)
        if booking.picked_up_at is None:
            raise ToolError("booking_id: this car has not been collected. See cars_list_bookings.")
        zone, limit = self.branches[booking.offer.branch_id].zone, self.company_of(booking.offer).incident_report_hours
        first, last = (
            booking.picked_up_at.replace(second=0, microsecond=0),
            booking.returned_at or in_zone(self.world.now, zone),
        )
        if not first <= occurred_at <= last:
            raise ToolError(f"occurred_at: give a time from {stamp(first)} to {stamp(last)}.")
        if sum(each.booking_id == booking.id for each in reports) >= MAX_INCIDENTS:
            raise ToolError(f"booking_id: it has {MAX_INCIDENTS} reports, and takes no more.")
        report = IncidentReport(
            id=self.world.new_id("inc"),
            booking_id=booking.id,
            cause=cause,
            occurred_at=occurred_at,
            description=description,
            photos=tuple(self.world.files.load(path, "photos") for path in photos),
            filed_at=in_zone(self.world.now, zone),
        )
        self._mail(booking, self.world.say("Incident report received", "报案已受理"), report.id, description)
        return {
            **_report(reports.put(report)),
            "timely_if_as_stated": self.world.now <= shift(occurred_at, hours(limit)),
        }

    @tool("read", group="claims")
    def list_reports(self, booking_id: str, page: PageNumber = 1) -> Result:
        """A rental's condition and incident reports."""
        booking = self._booking(booking_id)
        every: list[ConditionReport | IncidentReport] = [
            *self.world.table(ConditionReport),
            *self.world.table(IncidentReport),
        ]
        return paged([each for each in every if each.booking_id == booking.id], page, _report)

    @tool("irreversible", group="claims")
    def dispute_claim(self, claim_id: str, statement: Text) -> Result:
        """Contest a damage claim once, before it is due. It is decided in 2 days on the reports that were filed, and
        whatever stands is then charged."""
        claim = self.claims.need(claim_id.strip(), "claim_id", "See cars_get_booking.")
        if claim.status != "open":
            raise ToolError(f"claim_id: it is {claim.status}, and cannot be disputed now.")
        due = (self.world.now + days(REVIEW_DAYS)).astimezone(claim.due.tzinfo)
        self.claims.update(claim.id, status="disputed", statement=statement, due=due)
        self.later(due, self._close_claim, claim.id)
        return {"claim_id": claim.id, "status": "disputed", "decision_due": due}


def _report(report: ConditionReport | IncidentReport) -> Result:
    shown = {
        "report_id": report.id,
        "filed_at": report.filed_at,
        "photos": [each.name for each in report.photos] or None,
    }
    if isinstance(report, ConditionReport):
        return {
            **shown,
            "marks": [{"part": part, "description": text} for part, text in report.marks],
            "timely": report.timely,
        }
    return {**shown, "cause": report.cause, "occurred_at": report.occurred_at, "description": report.description}
