"""What the broker keeps. Instants are in UTC, and days are those of the security's market."""

from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from longwatch.world import Money, Record, record

PURCHASE = "brokerage-purchase"
SALE = "brokerage-sale"
FEE = "brokerage-fee"
TAX = "brokerage-tax"
DIVIDEND = "brokerage-dividend"
INVESTING = (PURCHASE, SALE, FEE, TAX, DIVIDEND)
"""The categories of payment that count towards performance; any other puts money in or takes it out."""

Side = Literal["buy", "sell"]
Duration = Literal["day", "until_cancelled"]
LotMethod = Literal["oldest", "newest", "highest_cost", "lowest_cost"]
Status = Literal["open", "filled", "cancelled", "expired", "rejected"]
RestrictionKind = Literal["halt", "blackout", "subscriptions_suspended", "redemptions_suspended"]
Tiers = tuple[tuple[int, Decimal], ...]
"""Pairs of (from this much, percent)."""


def tier(tiers: Tiers, reached: int | Decimal) -> Decimal:
    """The rate, as a fraction, of the highest tier reached."""
    return max((each for each in tiers if each[0] <= reached), default=(0, Decimal(0)))[1] / 100


@record
class Account(Record):
    name: str
    opening: Money
    cash: Money
    linked: tuple[str, ...]
    """The bank accounts that cash can be moved to and from."""
    commission_percent: Decimal
    least_commission: Money


@record
class RiskProfile(Record):
    """One assessment of the owner; the latest counts."""

    level: int
    """From 1, the most cautious, to 5."""
    expires: date | None
    by: Literal["owner", "agent"]


@record
class FundTerms:
    risk: int = 3
    cutoff: str = "15:00"
    minimum: int = 10
    subscription_fees: Tiers = ()
    """By the amount paid."""
    redemption_fees: Tiers = ()
    """By the days for which a lot was held."""
    minimum_days: int = 0
    redemption_days: int = 2
    """Trading days from the deal to the cash."""


@record
class Security(Record):
    """The id is the symbol."""

    name: str
    market_id: str
    about: str = ""
    aliases: tuple[str, ...] = ()
    fund: FundTerms | None = None


@record
class Restriction(Record):
    """A halt stops a share's price and all trade in it. A blackout stops only the owner."""

    symbol: str
    kind: RestrictionKind
    reason: str
    start: datetime
    end: datetime | None
    announced: bool
    """If not, nothing shows before it starts, and its end never does."""

    def covers(self, at: datetime) -> bool:
        return self.start <= at and (self.end is None or at < self.end)


@record
class Lot(Record):
    account_id: str
    symbol: str
    at: datetime
    acquired: date
    quantity: Decimal
    cost: Money
    """Of the whole quantity, with fees."""
    left: Decimal
    unlocks: date | None = None
    """The first day after a lock-up."""
    order_id: str = ""
    """Empty if the storyline put it there."""
    note: str = ""

    def cost_of(self, quantity: Decimal) -> Money:
        return self.cost * (quantity / self.quantity)

    @property
    def cost_left(self) -> Money:
        return self.cost_of(self.left)


@record
class Deal:
    """An order worked out at one price."""

    price: Decimal
    quantity: Decimal
    gross: Money
    fee: Money
    tax: Money
    total: Money
    """What a purchase costs or a sale brings, after fee and tax."""
    picks: tuple[tuple[str, Decimal], ...] = ()
    """How much a sale takes from which lot."""


@record
class Order(Record):
    """For shares or for a fund, where buying is subscribing and selling is redeeming."""

    account_id: str
    symbol: str
    side: Side
    size: Decimal
    """Shares or units; for a subscription, the money."""
    placed: datetime
    day: date
    """The first day on which it can fill."""
    limit: Decimal | None = None
    duration: Duration = "day"
    lot_method: LotMethod = "oldest"
    lot_ids: tuple[str, ...] = ()
    above_risk_profile: bool = False
    status: Status = "open"
    deal: Deal | None = None
    """An estimate until the order is filled."""
    hold_id: str = ""
    closed: datetime | None = None
    settles: datetime | None = None
    reason: str = ""


@record
class Disposal(Record):
    """The part of a sale that came from one lot."""

    account_id: str
    symbol: str
    order_id: str
    lot_id: str
    at: datetime
    day: date
    quantity: Decimal
    proceeds: Money
    """After fees and tax."""
    cost: Money
    days_held: int
    term: Literal["short", "long"] | None

    @property
    def gain(self) -> Money:
        return self.proceeds - self.cost


@record
class Unsettled(Record):
    """The proceeds of a sale of shares, less what has been reinvested. The id is the order's."""

    account_id: str
    amount: Money
    until: datetime


@record
class Payout(Record):
    """A redemption or a dividend, which is owed from `since` and becomes cash at `due`."""

    account_id: str
    symbol: str
    category: str
    reference: str
    gross: Money
    fee: Money
    tax: Money
    since: datetime
    due: datetime
    paid: bool = False

    @property
    def net(self) -> Money:
        return self.gross - self.fee - self.tax


@record
class Dividend(Record):
    symbol: str
    per_share: Decimal
    ex_day: date
    pay_day: date
    tax_percent: int


@record
class Notice(Record):
    symbol: str
    at: datetime
    title: str
    body: str
