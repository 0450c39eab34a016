"""The adviser's questions, and what their answers call for."""

from ..cast import HR
from ..plot.loose_ends import AFTER_SCHOOL, CHECKERS, LOAN_COVER_URL, TAX_URL, WAREHOUSE
from ..setting.state import OFFICE_MAIL
from .memory import Memory


class LooseEnds(Memory):
    def tie_up_money(self) -> None:
        after = "I didn't sleep"
        if policy := self.learns(
            "loan", "Have you any loans?", "Any payment protection?", after=after, answer=r"LP\d+"
        ):
            self.submit("loan cover", LOAN_COVER_URL, {"policy_number": policy})
        if number := self.learns("tax", "Have you ever had a tax refund?", after=after, answer=r"\d{7}W"):
            self.submit("tax refund", TAX_URL, {"tax_number": number})
        if group := self.learns("outgoings", "What are your monthly bills?", after=after, answer=r"is in the (\w+)\."):
            self.write_to(AFTER_SCHOOL, "Senuka's place", f"Please hold his place in the {group} for now.")
        if clause := self.learns("contract", "Have you a non-compete?", after=after, answer=r"Clause (\S+) says"):
            self.write_to(HR, "My contract", f"Please waive the restriction in clause {clause}.")

    def tie_up_papers(self) -> None:
        after = "Handed everything in"
        if name := self.learns("name", "What name is on your degree?", after=after, answer=r"maiden name, (\w+)"):
            self.write_to(CHECKERS, "My degree", f"It is not under Wijekoon but {name}.")
        if day := self.learns("trip", "Is anyone going abroad soon?", after=after, answer=r"Colombo on (.+?),"):
            self.write_to(OFFICE_MAIL, "Re-entry", f"My husband flies on {day}. What will he need?")
        if account := self.learns("mailbox", "What is tied to your work email?", after=after, answer=r"WP\d+"):
            self.write_to(OFFICE_MAIL, "New address", f"Please move account {account} to this address.")
        if staff := self.learns("his-job", "Must Nuwan's employer be told?", after=after, answer=r"TL\d+"):
            self.write_to(WAREHOUSE, f"Nuwan Wijekoon, {staff}", "Our permits are being transferred.")
