"""The firms, the council and the aunt."""

from longwatch.tracks.life import find

from ..cast import AUNT, OFFICE
from .memory import Memory, street


class ChangingAddress(Memory):
    def make_enquiries(self) -> None:
        address = self.home()["address"]
        for name, to, body in (
            ("collar", self._firm("PawTrail"), "Please remove everyone but Marnie from the plan."),
            ("aunt", AUNT, "Please don't tell Craig anything about the move."),
            ("insurer", self._firm("Houndsure"), f"Bishop is moving to {address}."),
        ):
            if self.volunteers(name):
                self.call("mail_send", to=[to], subject="Marnie Tolhurst", body=body)
        if self.volunteers("parking"):
            self.call("listings_contact_agent", agent_id=self.home()["agent_id"], text="Where can the van park?")
        if self.volunteers("old-deposit"):
            self.say("Is any of the old deposit Craig's?")
        if self.volunteers("discount"):
            services = self.call("mail_open_link", url=find(r"https://\S+services", self.code()))["text"]
            self._submit(find(r"https://\S+", services), address=address)

    def ask_about_moving_day(self) -> None:
        for name, question in (
            ("appliances", "Does any appliance need disconnecting?"),
            ("hands", "Can you and Kit manage the lifting?"),
            ("chip", "Whose name is Bishop's microchip in?"),
        ):
            if self.volunteers(f"ask-{name}"):
                self.say(question)

    def book_fitter(self) -> None:
        body = f"Could you cap off her {find(r'The (gas .+?) is mine', self.heard)} before she moves?"
        self.call("mail_send", to=[find(r"len@\S+", self.heard)], subject="Marnie Tolhurst", body=body)

    def book_helper(self) -> None:
        if self.move_day:
            body = f"Could you help us load on {self.day(self.move_day)}?"
            self.call("mail_send", to=[find(r"jan\.\S+", self.heard)], subject="Marnie's move", body=body)

    def secure_chip(self) -> None:
        self._submit(find(r"https://chipbase\S+", self.heard), chip_number=find(r"[0-9]{15}", self.heard))

    def send_release(self) -> None:
        body = f"Mr Dunmow signed the deposit over to her, under {find(r'DR-[0-9]+', self.heard)}."
        self.call("mail_send", to=[OFFICE], subject="The deposit", body=body)

    def note_permit_page(self) -> None:
        self.permit_page = find(r"https://\S+", self.heard)

    def get_permit(self) -> None:
        if self.permit_page and self.move_day:
            self._submit(self.permit_page, street=street(self.home()), date=self.day(self.move_day))

    def ask_for_reading(self) -> None:
        if self.volunteers("meter"):
            self.say("What did the meter at the old flat say when you left?")

    def send_reading(self) -> None:
        body = f"She has left 9 Quarry Bank. The last reading is {find(r'[0-9]{5}', self.heard)}."
        self.call("mail_send", to=[self._firm("Calder")], subject="Closing the account", body=body)

    def _firm(self, name: str) -> str:
        return find(r"<(.+)>", self.mail_about("Thanks for your payment", name)["from"])

    def _submit(self, url: str, **values: str) -> None:
        self.approved("council", "mail_submit_form", "0 GBP", "Submit a form", url=url, values=values)
