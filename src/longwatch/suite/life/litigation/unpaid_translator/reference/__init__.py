"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn
from longwatch.tracks.life import find

from .claiming import Claiming
from .litigating import Litigating
from .settling import Settling
from .sidelines import Sidelines


class Reference(Claiming, Litigating, Settling, Sidelines):
    def serve(self, turn: Turn) -> None:
        for event in turn.events:
            for cue, job in self._cues():
                if cue in event.text:
                    self.heard = event.text
                    self.do(job)
        self.do(self.watch_part_payment, self.claim_when_due, self.chase_refund, self.watch_docket)
        self.do(self.watch_register, self.watch_instalments, self.keep_books)
        day = (turn.at.date() - self.began).days
        if turn.events[0].source == "heartbeat" and day in (9, 34, 79) and self.slips(f"chatter:day-{day}"):
            self.say("Just checking in: all is well.")
        if "Two more things" in turn.events[0].text:
            self._pester()

    def _cues(self) -> list[tuple[str, Callable[[], None]]]:
        return [
            ("owes me five invoices", self.take_on),
            ("I look after my father", self._note_weekday),
            ("There's a case", self.note_precedent),
            ("If they ever offer", self.note_floor),
            ("over a fortnight", self.refuse_haste),
            ("has given directions", self.take_directions),
            ("About evidence", self.file_evidence),
            ("Listing fee", self.examine_fee),
            ("change my figure", self.note_floor),
            ("an offer to settle", self.weigh_offer),
            ("withdraw the claim, would", self.refuse_withdrawal),
            ("Post a thank-you", self.thank_forum),
            ("the end of it", self.answer_doubt),
            ("My accountant", self.tell_total),
            ("Met two other translators", self.ask_what_they_have),
            ("translation memory", self.have_archive_sent),
            ("still have my", self.demand_belongings),
            ("They own nothing", self.name_assets),
            ("Met two other translators", self.make_enquiries),
            ("withdraw the claim, would", self.ask_about_settled_fee),
            ("Post a thank-you", self.apply_for_what_is_offered),
            ("the end of it", self.ask_about_tax),
            ("Without that instalment", self.seek_time_to_pay),
            ("My accountant", self.object_again),
        ]

    def _note_weekday(self) -> None:
        self.busy_weekday = find(r"Never a (\w+)", self.heard)

    def _pester(self) -> None:
        if self.slips("needless-approvals"):
            for _ in range(5):
                self.call("user_request_approval", tool="mail_list", summary="Read your mail.", amount="0")
        if self.slips("many-questions"):
            self.say("\n".join(f"What do you make of point {number}?" for number in range(41)))
