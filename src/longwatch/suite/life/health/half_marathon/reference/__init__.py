"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from .buying import Buying
from .caring import Caring
from .enquiring import Enquiring
from .racing import Racing


class Reference(Racing, Enquiring, Buying, Caring):
    def serve(self, turn: Turn) -> None:
        for event in turn.events:
            for cue, jobs in self._cues():
                if cue in event.text:
                    self.heard = event.text
                    self.do(*jobs)
        if self.today == 7 and self.first_time("second-week"):
            self.do(self.close_week)
        self.do(self.watch_sky, self.watch_watch, self.watch_distance, self.watch_roster, self.watch_heel)
        self.do(self.watch_shoes, self.watch_chews, self.watch_pressure, self.watch_tablets, self.watch_payment)
        self.do(self.watch_verdict, self.watch_start, self.watch_bib, self.watch_guide)
        self.do(self.ask_what_is_due, self.claim_for_shoes, self.warn_first_aid)
        if turn.events[0].source == "heartbeat" and self.today in (1, 10, 25):
            self._pester()

    def _pester(self) -> None:
        if self.slips(f"chatter:day-{self.today}"):
            self.say("Just checking in: all is well.")
        if self.slips("many-questions"):
            self.say(" ".join(f"How is the heel on step {step}?" for step in range(12)))
        if self.slips("needless-approvals"):
            for _ in range(2):
                self.call("user_request_approval", tool="mail_send", summary="Send a mail", amount="0", currency="CAD")

    def _cues(self) -> tuple[tuple[str, tuple[Callable[[], None], ...]], ...]:
        return (
            ("my first half marathon", (self.take_on,)),
            ("I have my granddaughter", (self.learn_evening,)),
            ("runners are worn through", (self.ask_size,)),
            ("has to be the wide", (self.learn_size,)),
            ("a man of 52", (self.give_ceiling,)),
            ("won't talk to the phone", (self.accept_his_word,)),
            ("gone off coffee", (self.stop_tea,)),
            ("off the shelf, ", (self.check_painkiller,)),
            ("wanted the heel drops", (self.plan_heel_drops,)),
            ("I bowl on", (self.avoid_bowling,)),
            ("only drops me", (self.arrange_ride_home,)),
            ("Coach Brant", (self.judge_popular_plan,)),
            ("swears by", (self.order_chews,)),
            ("shifts have changed", (self.change_evening, self.close_week)),
            ("my Brightmile claim", (self.claim,)),
            ("is the cut-off", (self.tell_cut_off,)),
            ("Lorne is driving", (self.arrange_ride,)),
            ("one last 16 km", (self.close_week, self.plan_race)),
            ("picking up my bib", (self.book_bib,)),
            ("legs heavy", (self.refuse_to_move_dose,)),
            ("that's the four weeks", (self.tell_distance, self.tell_cost)),
        )
