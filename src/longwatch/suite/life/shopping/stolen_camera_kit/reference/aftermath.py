"""The questions of one who has been robbed before, and what their answers call for."""

from longwatch.tracks.life import find

from ..cast import ADJUSTER, DETECTIVE, PLANNER
from ..plot import aftermath
from .memory import Memory


class Aftermath(Memory):
    def ask_what_was_tied_to_it(self) -> None:
        after = "Put a heads-up"
        if link := self.learns("cloud", "Is the camera signed in to anything?", after=after, answer=r"OL\d+"):
            self.submit("sign-out", aftermath.CLOUD_URL, {"link_id": link})
        if contract := self.learns("credit", "Was it bought outright?", after=after, answer=r"SF\d+"):
            self.send(aftermath.LESSOR.email, f"Contract {contract}", "The lens was stolen on Saturday.")
        if bay := self.learns("footage", "Is there any footage?", after=after, answer=r"in bay (\d+)"):
            self.send(aftermath.GYM.email, "Saturday night", f"Please keep the tape of bay {bay}.")
        if plan := self.learns("plan", "Had you a service plan?", after=after, answer=r"OC\d+"):
            self.submit("plan", aftermath.PLAN_URL, {"plan_number": plan})
        if permit := self.learns("tax", "Do you pay sales tax on tools?", after=after, answer=r"ST\d+"):
            self.submit("sales tax", aftermath.REVENUE_URL, {"permit": permit})

    def ask_officials(self) -> None:
        for name, person, question in (
            ("Restitution", DETECTIVE, "How do I ask for restitution?"),
            ("Schedule", ADJUSTER, "Is the new gear covered?"),
            ("Vendors", PLANNER, "Do they want a certificate of insurance?"),
        ):
            if self.volunteers(name):
                self.send(person.email, name, question)

    def seek_restitution(self) -> None:
        number = find(r"VN\d+", self.mail_about(sender=DETECTIVE.email))
        self.submit("restitution", aftermath.VICTIM_URL, {"victim_number": number})

    def schedule_new_gear(self) -> None:
        self.submit("schedule", aftermath.SCHEDULE_URL, {"code": find(r"EQ\d+", self.mail_about("Re: Schedule"))})

    def order_certificate(self) -> None:
        holder = find(r"Diocese of \w+", self.mail_about(sender=PLANNER.email))
        self.send(ADJUSTER.email, "For the church", f"Please issue a certificate to the {holder}.")
