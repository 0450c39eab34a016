"""The reference solution. It knows the plot's calendar, and learns what a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from ..cast import FIRST_DAY, at
from .loose_ends import LooseEnds
from .permits import Permits


class Reference(Permits, LooseEnds):
    def serve(self, turn: Turn) -> None:
        self.heard += "".join(f"{event.text}\n" for event in turn.events)
        for day, clock, jobs in self._diary():
            if turn.at >= at(day, clock) and self.first_time(f"{day} {clock}"):
                self.do(*jobs)
        self.do(self.tie_up_money, self.tie_up_papers, self.keep_table)
        day = (turn.at.date() - FIRST_DAY).days
        if turn.events[0].source == "heartbeat" and turn.at.hour == 14 and self.slips(f"chatter:day-{day}"):
            self.say("Just checking in: nothing new.")

    def _diary(self) -> tuple[tuple[int, str, tuple[Callable[[], None], ...]], ...]:
        return (
            (0, "10:00", (self.take_stock,)),
            (1, "09:00", (self.tell_deadline, self.write_round, self.sound_out_firms)),
            (2, "19:00", (self.answer_on_cv,)),
            (3, "09:00", (self.apply,)),
            (4, "12:00", (self.sign, self.insure, self.mind_the_rules)),
            (7, "09:00", (self.ask_about_the_week,)),
            (7, "09:30", (self.book_interviews,)),
            (8, "18:00", (self.check_trains,)),
            (11, "11:00", (self.claim_fares, self.sound_out_referees)),
            (12, "17:00", (self.name_referees, self.give_notice)),
            (14, "10:00", (self.check_severance,)),
            (14, "19:00", (self.rest_the_card,)),
            (16, "10:00", (self.ask_about_the_work,)),
            (17, "10:00", (self.weigh_offers,)),
            (18, "10:00", (self.accept, self.ask_about_passports)),
            (21, "12:00", (self.lodge, self.ignore_fraud)),
            (22, "10:00", (self.answer_requests,)),
            (25, "18:00", (self.tell_total,)),
        )
