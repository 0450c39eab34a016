"""The owner's bank: accounts, payees, payments that take time to arrive, and standing orders."""

from .background import Background
from .records import (
    FEE,
    INTEREST,
    TRANSFER,
    Account,
    Payee,
    Remittance,
    StandingOrder,
    normalise_number,
)
from .tools import BankTools

__all__ = [
    "FEE",
    "INTEREST",
    "TRANSFER",
    "Account",
    "Bank",
    "Payee",
    "Remittance",
    "StandingOrder",
    "normalise_number",
]


class Bank(BankTools, Background):
    name = "bank"
