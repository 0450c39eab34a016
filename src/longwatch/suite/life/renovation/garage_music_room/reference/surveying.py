"""The builder's questions, and what their answers call for."""

import re

from ..cast import NEIGHBOUR
from ..plot.builders_questions import INSURER, NEPHEW
from .desk import Desk


class Surveying(Desk):
    def ask_about_the_house(self) -> None:
        after = "Routine check-in"
        if policy := self.learns("policy", "Does your insurer know?", after=after, answer=r"TM\d+"):
            self.write(INSURER, f"Policy {policy}", "I am converting the garage, and will teach in it.")
        if title := self.learns("title", "Is the house freehold?", after=after, answer=r"OT\d+"):
            self.write(NEIGHBOUR, "Alterations", f"Would you agree to the conversion, under title {title}?")
        if stored := self.learns("stored", "Is the garage otherwise empty?", after=after, answer="Dad's (.+?), under"):
            self.write(NEPHEW, "A favour", f"Would you fetch the {stored} this week?")

    def ask_about_the_room(self) -> None:
        for name, question in (
            ("pets", "Have you any pets?"),
            ("sockets", "Where do you want sockets?"),
            ("frame", "Has any pupil a disability?"),
        ):
            if self.volunteers(name):
                self.say(question)
        if self.volunteers("noise"):
            self.write(NEIGHBOUR, "Lessons", "Would the sound of the piano disturb you?")

    def brief_the_trades(self) -> None:
        known = self.heard + "".join(each.text for each in self.about("Re: Lessons"))
        for stage, pattern, request in (
            ("ceiling removal", r"(\w+), my cat", "Please call my cat {} before you start."),
            ("wiring", r"stand at the (\w+) wall", "Please put a socket on the {} wall."),
            ("lining", r"garage's (\w+) wall", "Please pad the {} wall."),
            ("floor", r"(\d+) cm across", "The doorway must be level for a walking frame of {} cm."),
        ):
            if (firm := self._hired(stage)) and (found := re.search(pattern, known)) and self.first_time(pattern):
                self.write(firm, "One thing", request.format(found[1]))
        if (firm := self._hired("wiring")) and self.first_time("certificate") and self.volunteers("certificate"):
            self.write(firm, "Paperwork", "Please issue the certificate of compliance.")

    def _hired(self, stage: str) -> str:
        booking = self.bookings.get(stage)
        return f"office@{booking.url.split('/')[2]}" if booking else ""
