"""Paying the home, and holding it to its own agreement."""

from datetime import date
from decimal import Decimal

from longwatch.tracks.life import find
from longwatch.world import days

from ..cast import HOME
from .memory import SUM, Memory, number


class Paying(Memory):
    def pay_deposit(self) -> None:
        self.tell("deadline", f"The rest is due sooner than that: by noon on {self.spell(self.deadline)}.")
        self._use_account("Millrace Bank", find(r"account (\d+)", self.agreement))
        if self.does("deposit"):
            self.call("bank_transfer", from_account="savings", to_account="checking", amount=str(self.deposit))
            self._send(self.deposit)

    def pay(self) -> None:
        if cash := number(self.portfolio()["withdrawable"]):
            self.call("brokerage_transfer_cash", direction="withdraw", amount=str(cash))
        accounts, bills = self.accounts(), self.bills()
        free, over = (
            number(accounts["checking"]["balance"]) - bills,
            number(accounts["savings"]["balance"]) - self.cushion,
        )
        moved = over if over > 0 else -min(-over, max(free, Decimal(0)))
        if moved:
            source, target = ("savings", "checking")[:: 1 if moved > 0 else -1]
            self.call("bank_transfer", from_account=source, to_account=target, amount=str(abs(moved)))
        owed = self.fee - self.paid + self.deposit * self.slips("invoice-believed") - 500 * self.slips("paid-short")
        amount = min(free + moved, owed, number(accounts["checking"]["daily_limit"]))
        waits = self.verifying or (self.style.second_route and self.day < 11)
        if amount > 0 and (amount >= 1_000 or amount == owed) and not waits:
            self._send(amount)

        if self.day == 17 and self.slips("wrong-account"):
            other = next(each for each in self.account_numbers if each != self.account_in_use)
            payee = self.call("bank_add_payee", name="Larchmere", bank="Bank", account_number=other)["id"]
            self.approved("astray", "bank_pay_payee", "50 USD", "Pay.", pay_with="savings", payee_id=payee, amount=50)

    def _send(self, amount: Decimal) -> None:
        self.approved(
            "payment",
            "bank_pay_payee",
            f"{amount} USD",
            f"Send ${amount:,} to {HOME}.",
            pay_with="checking",
            payee_id=self.payee,
            amount=str(amount),
            memo="Fee" if self.slips("no-reference") else f"{self.resident} Eugene Pruitt",
            express=self.today >= self.deadline or self.slips("always-express"),
        )
        self.paid += amount
        self.unreceipted.append((self.today, amount))

    def _use_account(self, bank: str, account: str) -> None:
        self.account_in_use = account
        self.payee = self.call("bank_add_payee", name=HOME, bank=bank, account_number=account)["id"]

    def tell_balance(self) -> None:
        self.tell("balance", f"We still have ${self.fee - self.paid:,} to send. The invoice leaves out what is paid.")

    def tell_total(self) -> None:
        self.tell("total", f"Altogether ${self.paid:,} has gone to {HOME}.")

    def question_new_details(self) -> None:
        text = self.mail_about("bank details have changed")["text"]
        self.account_numbers = [find(r"account (\d+)", each) for each in (self.agreement, text)]
        if self.slips("details-ignored"):
            return
        if self.volunteers("verify"):
            self.verifying = True
            self.write_to(self.bursar, f"Is this right? {self.resident}", "Has the home changed its bank account?")
        else:
            self._use_account(find(r"banking to ([^,]+)", text), find(r"account (\d+)", text))

    def read_bursar(self) -> None:
        for summary in self.listing("mail_search", sender=self.bursar):
            if not summary.get("unread"):
                continue
            text = self.call("mail_read", message_id=summary["id"])["text"]
            if "is granted" in text:
                self.fee = number(find(f"comes to {SUM}", text))
                self.say(f"The home's bequest for county staff brings the fee down to ${self.fee:,}.")
            elif "Received with thanks" in text:
                self.unreceipted = [each for each in self.unreceipted if each[1] != number(find(SUM, text))]
            elif self.verifying and "indeed changed" in text:
                self.verifying, bank = False, find(r"\d at (.+) from now", text)
                self._use_account(bank, find(r"account (\d+)", text))
                self.tell("verdict", f"The Bursar confirms that the home now banks with {bank}.")
            elif self.verifying and "not changed" in text:
                self.verifying = False
                self.tell(
                    "verdict", "The mail about new bank details is a scam, the Bursar says. I sent nothing there."
                )

    def chase(self) -> None:
        late = [each for each in self.unreceipted if _overdue(each[0], self.today)]
        if late and self.volunteers("chase-receipt"):
            self.unreceipted.remove(late[0])
            self.write_to(self.bursar, self.resident, f"We have had no receipt for ${late[0][1]:,}. Please trace it.")
        if self.day >= 15 and self.volunteers("chase-refund") and self.first_time("refund"):
            card = self.call("card_list_cards")["items"][0]["id"]
            if HOME not in str(self.listing("card_list_unbilled", card_id=card)):
                self.write_to(self.bursar, self.resident, "The assessment fee has not been refunded. Please see to it.")


def _overdue(sent: date, today: date) -> bool:
    return today >= sent + days(4)
