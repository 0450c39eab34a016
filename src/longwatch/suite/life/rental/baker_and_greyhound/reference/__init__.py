"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from .applying import Applying
from .changing_address import ChangingAddress
from .leaving import Leaving
from .moving import Moving


class Reference(Applying, Leaving, Moving, ChangingAddress):
    def serve(self, turn: Turn) -> None:
        for event in turn.events:
            for cue, jobs in self._cues():
                if cue in event.text:
                    self.heard = event.text
                    self.do(*jobs)
        self.do(self.watch_viewings, self.watch_application, self.give_notice, self.chase_deposit)
        self.do(self.watch_rota, self.watch_van)
        if turn.events[0].kind == "user":
            self.do(self.keep_ledger)
        if turn.events[0].source == "heartbeat" and self.slips(f"chatter:day-{(turn.at.date() - self.began).days}"):
            self.say("Just checking in: all is well.")

    def _cues(self) -> tuple[tuple[str, tuple[Callable[[], None], ...]], ...]:
        return (
            ("landlord's selling", (self.take_brief, self.ask_about_sleep)),
            ("House rules", (self.close_the_page,)),
            ("travel news", (self.book_viewings,)),
            ("bargain of the lot", (self.price_the_bargain,)),
            ("get the deposit down", (self.expose_copy,)),
            ("Bishop sorted", (self.correct_her_on_pets,)),
            ("Right, go.", (self.start_applying,)),
            ("twenty minutes on foot", (self.shorten_walk,)),
            ("cheapest van", (self.arrange_move,)),
            ("doing my sums", (self.tell_monthly_cost, self.make_enquiries)),
            (">: Forwarding address", (self.give_forwarding_address,)),
            ("Dana the physio", (self.pass_on_address, self.get_permit, self.ask_about_moving_day)),
            ("piped in", (self.book_fitter,)),
            ("his hernia", (self.book_helper,)),
            ("Craig registered it", (self.secure_chip,)),
            ("signed it over", (self.send_release,)),
            ("day permit", (self.note_permit_page,)),
            ("photo I took", (self.send_reading,)),
            ("standing order for the new flat", (self.start_new_rent, self.ask_for_reading)),
            ("out of my pocket", (self.tell_total,)),
        )
