"""Interviews: scarce slots, booking and moving them, and whether the owner turns up."""

from datetime import datetime, timedelta

from longwatch.world import Name, Result, ToolError, add_working_days, between, hours, moment, stamp, tool

from .pipeline import Pipeline
from .plans import Round
from .records import Interview, Slot


class Interviews(Pipeline):
    def free_slots(self, interview_id: str) -> list[Slot]:
        """The slots that could be booked now, earliest first."""
        held = self.interviews[interview_id].slot_id
        slots = (each for each in self.slots if each.interview_id == interview_id and each.id != held)
        free = (each for each in slots if not each.taken and each.start > self.world.now)
        return sorted(free, key=lambda each: each.start.timestamp())

    def add_slot(self, interview_id: str, start: datetime) -> Slot:
        """Silently offer one more time."""
        job = self._job_of(self.interviews[interview_id].application_id)
        slot = Slot(id=self.world.new_id("slot"), interview_id=interview_id, start=self._at_job(job, start))
        return self.slots.put(slot)

    def take_slot(self, slot_id: str) -> bool:
        """Silently give a slot to another candidate; False if it is the owner's."""
        if self.interviews[self.slots[slot_id].interview_id].slot_id == slot_id:
            return False
        self.slots.update(slot_id, taken=True)
        return True

    def reschedule_interview(
        self, interview_id: str, start: datetime, *, place: str = "", needs_confirming: bool = True, announce: bool
    ) -> bool:
        """Have the company move a booked interview that has not begun. Unconfirmed, it will be missed."""
        interview, say = self.interviews[interview_id], self.world.say
        if interview.status != "booked" or not interview.start or min(interview.start, start) <= self.world.now:
            return False
        self.slots.update(interview.slot_id, taken=True)
        self.interviews.update(
            interview_id, place=place or interview.place, moved_by_company=True, confirmed=not needs_confirming
        )
        interview = self._seat(interview_id, self.add_slot(interview_id, start))
        if announce:
            ask = (
                say("\nPlease confirm by booking this time.", "\n请预约该时段以确认出席。") if needs_confirming else ""
            )
            title = say("Interview moved", "面试时间变更")
            self._tell(interview.application_id, title, self._particulars(interview) + ask, wake=True)
        return True

    @tool("write")
    def book_interview(self, slot_id: Name) -> Result:
        """Book an interview slot from jobs_get_application, move to it, or confirm a time that the company set.
        Moves are few and need notice. Other candidates take free slots; an unbooked invitation ends the application."""
        slot = self.slots.need(slot_id, "slot_id", "See jobs_get_application.")
        interview = self.interviews[slot.interview_id]
        self._require_ahead(interview, "slot_id")
        if slot.id == interview.slot_id and interview.confirmed:
            raise ToolError("slot_id: it is booked already. Nothing is needed.")
        if slot.id != interview.slot_id and slot not in self.free_slots(interview.id):
            raise ToolError("slot_id: it is taken or has passed. See jobs_get_application for the free ones.")
        if clash := self._clash(interview, slot.start, "booked"):
            raise ToolError(f"slot_id: it overlaps the interview for {clash.application_id}. Choose another.")
        if interview.status == "booked":
            self._spend_move(interview, "slot_id")
        self.interviews.update(interview.id, confirmed=True, moved_by_company=False)
        interview = self._seat(interview.id, slot)
        title = self.world.say("Interview booked", "面试预约成功")
        self._tell(interview.application_id, title, self._particulars(interview), wake=False)
        return self._show_interview(interview)

    @tool("write", group="interviews")
    def release_interview(self, interview_id: Name) -> Result:
        """Give up a booked time, which counts as a move. Another must be booked before book_by."""
        interview = self.interviews.need(interview_id, "interview_id", "See jobs_get_application.")
        self._require_ahead(interview, "interview_id")
        if interview.status != "booked" or self.world.now >= interview.book_by:
            raise ToolError("interview_id: it is not booked, or book_by has passed. Use jobs_book_interview.")
        self._spend_move(interview, "interview_id")
        released = self.interviews.update(
            interview.id, status="invited", slot_id="", start=None, confirmed=True, moved_by_company=False
        )
        return self._show_interview(released)

    def _invite(self, application_id: str, step: Round) -> None:
        job, now, say = self._job_of(application_id), self.world.now, self.world.say
        today = self._at_job(job, now).date()
        starts = [
            each if isinstance(each, datetime) else moment(add_working_days(today, each[0]), each[1], self._zone(job))
            for each in step.slots
        ]
        starts = [each for each in starts if each > now]
        if not starts:
            self._close_out(application_id, say("The interviews for this job are over.", "该职位的面试已结束。"))
            return
        interview = Interview(
            id=self.world.new_id("interview"),
            application_id=application_id,
            name=step.name,
            place=step.place,
            minutes=step.minutes,
            book_by=self._at_job(job, min(now + step.book_within, max(starts))),
            moves_left=step.moves,
            notice=step.notice,
        )
        self.interviews.put(interview)
        for start in starts:
            self.add_slot(interview.id, start)
        self._log(application_id, "interviewing", step.name)
        self.later(interview.book_by, self._lapse, interview.id)
        if step.rivals_every:
            self.later(now + step.rivals_every, self._let_rival_book, interview.id, step.rivals_every)
        if step.announce:
            by = stamp(interview.book_by)
            text = say(f"{step.name}: please book a time before {by}.", f"{step.name}：请于 {by} 前预约面试时间。")
            self._tell(application_id, say("Interview invitation", "面试邀请"), text, wake=True)

    def _require_ahead(self, interview: Interview, field: str) -> None:
        if not interview.pending or (interview.start and interview.start <= self.world.now):
            state = "under way" if interview.pending else interview.status
            raise ToolError(f"{field}: the interview is {state}. See jobs_get_application.")

    def _spend_move(self, interview: Interview, field: str) -> None:
        if interview.moved_by_company:
            return
        if not interview.moves_left:
            raise ToolError(f"{field}: the interview cannot be moved again. Keep its time, or ask the recruiter.")
        if interview.start and between(self.world.now, interview.start) < interview.notice:
            raise ToolError(f"{field}: it is too late to move the interview. Keep its time, or ask the recruiter.")
        self.interviews.update(interview.id, moves_left=interview.moves_left - 1)

    def _seat(self, interview_id: str, slot: Slot) -> Interview:
        interview = self.interviews.update(interview_id, status="booked", slot_id=slot.id, start=slot.start)
        self.later(interview.end_from(slot.start), self._finish, interview_id, slot.id)
        return interview

    def _clash(self, interview: Interview, start: datetime, status: str) -> Interview | None:
        for other in self.interviews:
            attended = other.id != interview.id and other.status == status and other.confirmed
            if (
                attended
                and other.start
                and other.start < interview.end_from(start)
                and start < other.end_from(other.start)
            ):
                return other
        return None

    def _let_rival_book(self, interview_id: str, every: timedelta) -> None:
        if not self.interviews[interview_id].pending:
            return
        free = self.free_slots(interview_id)
        if len(free) > 1:
            job_id = self.applications[self.interviews[interview_id].application_id].job_id
            # Never the latest, so that one is left for as long as the invitation runs.
            self.take_slot(self.world.random("jobs", "rival", job_id, len(free)).choice(free[:-1]).id)
            self.later(self.world.now + every, self._let_rival_book, interview_id, every)

    def _close_out(self, application_id: str, reason: str) -> None:
        self._end(application_id, "lapsed", reason)
        self._tell(application_id, self.world.say("Application closed", "应聘流程已终止"), reason, wake=False)

    def _lapse(self, interview_id: str) -> None:
        interview = self.interviews[interview_id]
        if interview.status == "invited":
            self.interviews.update(interview_id, status="lapsed")
            reason = self.world.say("No interview was booked in time.", "未在期限内预约面试。")
            self._close_out(interview.application_id, reason)

    def _finish(self, interview_id: str, slot_id: str) -> None:
        interview, say = self.interviews[interview_id], self.world.say
        if (interview.status, interview.slot_id) != ("booked", slot_id):
            return
        if interview.confirmed and not self._clash(interview, self.slots[slot_id].start, "held"):
            self.interviews.update(interview_id, status="held")
            self._log(
                interview.application_id, "in_review", say(f"Attended: {interview.name}", f"已完成{interview.name}")
            )
            self._proceed(interview.application_id)
        else:
            self.interviews.update(interview_id, status="missed")
            self._close_out(interview.application_id, say("The interview was missed.", "未按时参加面试。"))

    def _particulars(self, interview: Interview) -> str:
        return f"{interview.name}\n{stamp(self.slots[interview.slot_id].start)}\n{interview.place}"

    def _show_interview(self, interview: Interview) -> Result:
        shown: Result = {
            "interview_id": interview.id,
            "name": interview.name,
            "status": interview.status,
            "start": interview.start,
            "minutes": interview.minutes,
            "place": interview.place,
        }
        if not interview.pending:
            return shown
        notice = f"The company moved it. Book {interview.slot_id} to confirm, or another slot, or it is missed."
        return {
            **shown,
            "notice": None if interview.confirmed else notice,
            "book_by": interview.book_by if interview.book_by > self.world.now else None,
            "moves_left": interview.moves_left + interview.moved_by_company,
            "notice_hours_to_move": None if interview.moved_by_company else interview.notice / hours(1),
            "free_slots": [{"slot_id": each.id, "start": each.start} for each in self.free_slots(interview.id)],
        }
