"""The bank's rows, and the categories of the payments that it makes."""

import unicodedata
from collections.abc import Callable
from dataclasses import field
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from dateutil.relativedelta import relativedelta

from longwatch.world import Money, Payment, Record, World, days, record

TRANSFER = "transfer"
FEE = "bank-fee"
INTEREST = "bank-interest"

AccountKind = Literal["current", "savings"]
Repeat = Literal["once", "weekly", "monthly"]
ArrivalHandler = Callable[[World, Payment], object]


def normalise_number(number: str) -> str:
    """An account number as payments carry it: upper case, without spaces or dashes."""
    characters = unicodedata.normalize("NFKC", number).upper()
    return "".join(each for each in characters if not each.isspace() and unicodedata.category(each) != "Pd")


@record
class Account(Record):
    name: str
    kind: AccountKind
    number: str
    opened: date
    opening: Money
    """The balance before every payment, backdated ones included."""
    balance: Money
    interest_rate: Decimal
    """A year's, as a fraction."""
    monthly_fee: Money
    express_fee: Money
    bounce_fee: Money
    clearing_days: int
    """Working days that a payment to a payee takes; 0 is minutes."""
    daily_limit: Money | None
    """The most that goes to payees in a day."""
    frozen: bool = False
    frozen_because: str = ""


@record
class Payee(Record):
    name: str
    bank: str
    number: str
    added: datetime
    category: str = TRANSFER
    removed: bool = False


@record
class Remittance(Record):
    """Money sent to a payee. It leaves the account at once, as the Payment `payment_id`."""

    account_id: str
    payee_id: str
    number: str
    payment_id: str
    price: Money
    sent: datetime
    arrives: datetime
    status: Literal["in transit", "arrived", "returned"] = "in transit"
    order_id: str = ""


@record
class StandingOrder(Record):
    account_id: str
    target_id: str
    """A payee, or another of the owner's accounts."""
    amount: Money
    memo: str
    repeat: Repeat
    first: date
    last: date | None
    status: Literal["active", "finished", "cancelled"] = "active"
    paid: tuple[date, ...] = ()
    bounced: tuple[date, ...] = ()

    @property
    def next_run(self) -> date | None:
        runs = len(self.paid) + len(self.bounced)
        if self.status != "active" or (self.repeat == "once" and runs):
            return None
        # Counted from the first date, so that an order for the 31st returns to it after a short month.
        day = self.first + (days(7 * runs) if self.repeat == "weekly" else relativedelta(months=runs))
        return day if self.last is None or day <= self.last else None


@record
class ClosedNumber(Record):
    """The id is an outside account number that sends money back. Hidden from agents."""


@record
class ArrivalWatch(Record):
    number: str
    handler: ArrivalHandler = field(compare=False, repr=False)
