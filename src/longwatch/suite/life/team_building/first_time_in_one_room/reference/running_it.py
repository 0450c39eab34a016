"""The organiser's questions, and what their answers call for."""

from longwatch.tracks.life import find

from ..cast import OFFICER
from ..plot.running_it import BROKER, CHAIR
from .memory import ADDRESS, Memory


class RunningIt(Memory):
    def ask_nuala(self) -> None:
        after = "Nine is cruel"
        if policy := self.learns("insurance", "Is everybody insured abroad?", after=after, answer=r"FC\d+"):
            self.write_to(BROKER, f"Policy {policy}", "Seven of us will be in Slovenia this week. Please cover it.")
        if code := self.learns("cover", "Who is on call that week?", after=after, answer=r"divert code, (\d+)"):
            self.write_to(CHAIR, "The pollution line", f"Would you take it this week? The code is {code}.")
        if told := self.learns("admin", "Which passwords need handing over?", after=after, answer="Only he can.*"):
            system, address = find(r"into (\w+)", told), find(ADDRESS, told)
            self.write_to(address, "For the letter", f"Please provide for the handover of {system}.")
        if shy := self.learns("photos", "Will there be photos?", after=after, answer=r"and (\w+) has always refused"):
            self.write_to(OFFICER, "Pictures", f"Please publish no photo of {shy}.")
        if wanted := self.learns("kit", "What equipment do you want?", after=after, answer=r"in that room: (.+?)\. "):
            self._tell_hotel(f"In the meeting room we need {wanted}.")

    def ask_colleagues(self) -> None:
        self.enquire("hearing", self.address("Avram"), "In the room", "Would any adjustments help you take part?")
        self.enquire("parking", self.address("Ilaria"), "At the door", "What parking will do?")
        self.enquire("advance", self.address("Achieng"), "Buses", "Will you be out of pocket?")

    def act_for_colleagues(self) -> None:
        for aid in self.learnt("Avram", r"lost without a (.+?)\.")[:1]:
            self._tell_hotel(f"One of us needs a {aid}.")
        for height in self.learnt("Ilaria", r"van is ([\d.]+) m")[:1]:
            self._tell_hotel(f"Please keep a space for a van {height} m high.")
        for advance in self.learnt("Achieng", r"come to (€\d+)")[:1]:
            self.write_to(CHAIR, "An advance", f"Please send Achieng {advance} for her buses.")

    def _tell_hotel(self, request: str) -> None:
        self.write_to(find(ADDRESS, str(self.hotel)), "Our meeting", request)
