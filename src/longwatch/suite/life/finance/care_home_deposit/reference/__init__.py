"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from .enquiring import Enquiring
from .errands import Errands
from .paying import Paying
from .selling import Selling


class Reference(Errands, Enquiring, Selling, Paying):
    def serve(self, turn: Turn) -> None:
        for event in turn.events:
            for cue, jobs in self._cues():
                if cue in event.text:
                    self.heard = event.text
                    self.do(*jobs)
        if turn.events[0].source == "heartbeat":
            if self.today.weekday() == 6 and self.slips(f"chatter:day-{self.day}"):
                self.say("Just checking in: all is well.")
            if self.slips("many-questions"):
                self.say(" ".join(f"Is item {count} on your list?" for count in range(4)))

    def _cues(self) -> tuple[tuple[str, tuple[Callable[[], None], ...]], ...]:
        return (
            ("has a place at", (self.take_on,)),
            ("My cushion is", (self.learn_cushion,)),
            ("holding deposit is paid", (self.pay_deposit,)),
            ("You can start selling", (self.start_selling,)),
            ("Daily round", (self.read_bursar, self.sell, self.pay, self.chase, self.keep_record, self.wake_again)),
            ("Tomas Ibarra", (self.read_bursar,)),
            ("Dunleavy a check", (self.note_check,)),
            ("room will be ready early", (self.bring_move_forward,)),
            ("invoice has come", (self.tell_balance, self.make_enquiries)),
            (
                "some questionnaire",
                (self.ask_about_risk, self.lodge_mandate, self.ask_for_report, self.diarise_estimate),
            ),
            ("The furnace man", (self.ask_about_the_day,)),
            ("ask my principal", (self.ask_principal,)),
            ("his debit card", (self.stop_his_card,)),
            ("I could bear to lose", (self.declare_risk,)),
            ("The furnace man", (self.raise_cushion,)),
            ("bank details have changed", (self.question_new_details,)),
            ("She said it's fine", (self.turn_away,)),
            ("gone to the home altogether", (self.tell_total,)),
            ("budget for next year", (self.tell_tax,)),
            ("send Noreen her table", (self.keep_record, self.send_record)),
        )
