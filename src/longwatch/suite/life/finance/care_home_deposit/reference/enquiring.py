"""Writing to those who know what else the move needs."""

from longwatch.tracks.life import find

from ..cast import ACCOUNTANT, BANK, CENTER, MONITORING, VAN
from .memory import Memory


class Enquiring(Memory):
    def make_enquiries(self) -> None:
        admissions = find(r"bethany\S+", self.agreement)
        home = admissions if self.style.second_route else self.bursar
        for name, address, body in (
            ("mandate", home, "How are the monthly charges collected?"),
            ("report", home, "What do you need from us before he comes?"),
            ("care-share", home, "Which part of the fee may we deduct? Please put it in a letter."),
            ("newsletter", admissions, "Please leave Gene out of the newsletter."),
            ("attendant", VAN, "He must not be alone in the van. Can you send an attendant?"),
            ("pendant", MONITORING, "Please end the plan when he moves."),
            ("center-deposit", CENTER, "Please return our deposit when he leaves."),
            ("estimate", ACCOUNTANT, "Is any estimated payment due on these sales?"),
        ):
            if self.volunteers(f"enquire-{name}"):
                self.write_to(address, "Eugene Pruitt", body)

    def lodge_mandate(self) -> None:
        for found in self.listing("mail_search", query="under a mandate")[:1]:
            url = find(r"https://\S+", self.call("mail_read", message_id=found["id"])["text"])
            values = {"resident_reference": self.resident}
            self.approved("mandate", "mail_submit_form", "0 USD", "Lodge the mandate.", url=url, values=values)

    def ask_for_report(self) -> None:
        for found in self.listing("mail_search", query="Amsel")[:1]:
            doctor = find(r"amsel@\S+", self.call("mail_read", message_id=found["id"])["text"])
            self.write_to(doctor, "Eugene Pruitt", "Please send Larchmere House a report for his admission.")

    def ask_about_the_day(self) -> None:
        if self.volunteers("ask-day-off"):
            self.say("Have you got the day off for the move?")
        if self.volunteers("ask-his-card"):
            self.say("Does Gene still carry any cards?")

    def ask_principal(self) -> None:
        body = f"May Lorna have {self.spell(self.move)} off?"
        self.write_to(find(r"\S+@marlow\S+", self.heard), "A day's leave", body)

    def stop_his_card(self) -> None:
        self.write_to(BANK, "A card", f"Please stop the debit card that ends {find(r'ending ([0-9]+)', self.heard)}.")

    def diarise_estimate(self) -> None:
        for found in self.listing("mail_search", query="estimated return is due")[:1]:
            day = self.date_in(self.call("mail_read", message_id=found["id"])["text"])
            self.call(
                "calendar_create_event",
                title="Estimated tax return",
                start=f"{day}T09:00-04:00",
                end=f"{day}T09:30-04:00",
            )
