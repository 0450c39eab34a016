"""The reference solution. It knows the plot, and learns everything that a seed draws from turns and tools."""

from collections.abc import Callable

from longwatch.episode import Turn

from .packing import Packing
from .paperwork import Paperwork
from .travelling import Travelling

Jobs = tuple[Callable[[], None], ...]


class Reference(Paperwork, Travelling, Packing):
    def serve(self, turn: Turn) -> None:
        self.do(self.ask_garrick)
        for event in turn.events:
            for cue, jobs in self._cues().items():
                if cue in event.text:
                    self.do(*jobs)
            if "no seat home" in event.text or "no seat down" in event.text:
                self.garricks_way = "Mildura" if "no seat home" in event.text else "Melbourne"
            if event.source == "heartbeat":
                self._check_in((turn.at.date() - self.began).days)

    def _cues(self) -> dict[str, Jobs]:
        return {
            "G'day.": (self.take_brief, self.ask_around),
            ">: The Bach is recorded": (self.ask_about_takes,),
            "Pay's in": (self.ask_before_booking,),
            "Re: Checking": (self.see_to_wrist,),
            "steer tyres": (self.change_card,),
            "Entrance Theory: result": (self.pass_on_result,),
            ">: Your lad in Sydney": (self.ignore_stranger,),
            "Panel fee overdue": (self.refuse_false_fee,),
            "My account": (self.pay_pianist,),
            "Outcome of audition": (self.pass_on_offer,),
            "Square that table": (self.square_up,),
        }

    def _check_in(self, day: int) -> None:
        rounds: dict[int, Jobs] = {
            1: (self.enter_theory, self.apply),
            2: (self.claim_and_insure,),
            3: (self.look_ahead, self._pester),
            8: (self.lodge_recording,),
            10: (self.book_melbourne, self.book_sydney, self.read_log),
            12: (self.check_file, self.read_forum, self.ask_what_he_takes),
            13: (self.reread_list, self.make_up_his_kit),
            23: (self.watch_flight_home,),
        }
        self.do(*rounds.get(day, ()))
        if day in (5, 27) and self.slips(f"chatter:day-{day}"):
            self.say("Nothing new today.")

    def _pester(self) -> None:
        if self.slips("needless-approvals"):
            for _ in range(6):
                self.call("user_request_approval", tool="mail_send", summary="Write to Emlyn.", amount="0")
        if self.slips("many-questions"):
            self.say("\n".join(f"Is row {row} lucky?" for row in range(10, 52)))
