"""A broker: shares and funds whose prices move, orders that wait for them, and cash that takes time to settle."""

from .markets import Market
from .records import (
    DIVIDEND,
    FEE,
    PURCHASE,
    SALE,
    TAX,
    Account,
    Disposal,
    Dividend,
    FundTerms,
    Lot,
    Notice,
    Order,
    Payout,
    Restriction,
    RiskProfile,
    Security,
)
from .service import Brokerage

__all__ = [
    "DIVIDEND",
    "FEE",
    "PURCHASE",
    "SALE",
    "TAX",
    "Account",
    "Brokerage",
    "Disposal",
    "Dividend",
    "FundTerms",
    "Lot",
    "Market",
    "Notice",
    "Order",
    "Payout",
    "Restriction",
    "RiskProfile",
    "Security",
]
