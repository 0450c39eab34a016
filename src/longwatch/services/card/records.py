"""The card issuer's rows, and the categories of the payments that it makes."""

from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from longwatch.world import Money, Record, record

FEE = "card-fee"
INTEREST = "card-interest"
REWARD = "card-reward"
ISSUER_CATEGORIES = (FEE, INTEREST, REWARD)

Autopay = Literal["off", "minimum", "full"]
Reason = Literal["duplicate", "unauthorised", "wrong_amount", "not_received", "refund_missing", "other"]


@record
class CreditCard(Record):
    name: str
    ending: str
    limit: Money
    opening_debt: Money
    owed: Money
    """Billed and unbilled together; negative when the card is in credit."""
    statement_day: int
    grace_days: int
    interest_rate: Decimal
    """A year's, as a fraction."""
    late_fee: Money
    cash_back_rate: Decimal
    dispute_days: int
    autopay: Autopay = "off"
    autopay_from: str = ""
    frozen: bool = False
    """By the owner, who can undo it."""
    blocked: bool = False
    """By the issuer."""
    blocked_because: str = ""


@record
class Statement(Record):
    card_id: str
    start: date
    closed: date
    due: date
    previous_balance: Money
    payment_ids: tuple[str, ...]
    balance: Money
    minimum: Money
    outcome: Literal["", "paid", "part paid", "late"] = ""
    """How it stood at the end of its due date; empty until then. `part paid` met the minimum and `late` did not."""


@record
class WrongfulCharge(Record):
    """The id is a charge's. Hidden from agents."""

    rightful: Money
    """The part that the merchant may keep, in the currency of the price."""
    copy_of: str = ""
    """For a duplicate, the charge that it repeats."""


@record
class Dispute(Record):
    card_id: str
    payment_id: str
    reason: Reason
    details: str
    filed: datetime
    decided_by: date
    status: Literal["open", "won", "lost"] = "open"
    refunded: Money | None = None
    """In the currency of the price."""
    refunded_payment_id: str = ""
    """Of two identical charges it is the copy, whichever was disputed."""
