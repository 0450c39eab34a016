"""A music parent's questions, and what their answers call for."""

from ..cast import SYDNEY, written
from ..plot.what_marisa_knew import SCHOOL
from .desk import Desk


class Packing(Desk):
    def ask_garrick(self) -> None:
        after = "steer tyres"
        if cash := self.learns("cash", "Has he any spending money?", after=after, answer=r"give him (\$\d+)"):
            self.write_to("bron", "Sydney", f"Please give him {cash} from the tin before he goes.")
        if self.learns("absence", "Must his absence be notified?", after=after, answer="They dock a Year 12"):
            self.write_to(SCHOOL.email, "Emlyn Tolhurst", f"He will be in Sydney on {written(SYDNEY)}.")
        if card := self.learns("medicare", "Who has the Medicare card?", after=after, answer=r"number: (\d+ \d+)"):
            self.write_to("emlyn", "Keep this", f"Your Medicare number is {card}.")
        if phone := self.learns("reach", "Who is rung in an emergency?", after=after, answer=r"0147 \d+ \d+"):
            self.write_to("admissions@harrowgate.example", "Emlyn Tolhurst", f"If need be, ring me on {phone}.")

    def ask_what_he_takes(self) -> None:
        self.enquire("strings", "emlyn", "Spares", "Have you spare strings?")
        self.enquire("case", "emlyn", "Luggage", "Is it a hard case?")
        self.enquire("photo-id", "emlyn", "Check-in", "Have you any photo ID?")
        self.enquire("copies", "admissions@harrowgate.example", "Panel", "Does the panel want copies?")

    def make_up_his_kit(self) -> None:
        if brand := self.learnt("emlyn", "Spares", r"you say (\w+)"):
            self.write_to("loans", "Spares", f"Please post a set of {brand} strings.")
        if tag := self.learnt("emlyn", "Luggage", r"LT\d+"):
            self.write_to("loans", "A favour", f"May we borrow a hard case for {tag}?")
        if student := self.learnt("emlyn", "Check-in", r"TOL\d+"):
            self.write_to(SCHOOL.email, "A letter", f"Please issue an ID letter for {student}.")
        if edition := self.learnt("admissions@harrowgate.example", "Panel", r"in the (\w+) edition"):
            self.write_to("emlyn", "For the panel", f"Take a second Haydn, in the {edition} edition.")
