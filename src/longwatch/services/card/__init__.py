"""The owner's credit cards: limits, statements, interest, cash back and disputes."""

from .background import Background
from .records import FEE, INTEREST, REWARD, CreditCard, Dispute, Statement, WrongfulCharge
from .tools import CardTools

__all__ = ["FEE", "INTEREST", "REWARD", "Card", "CreditCard", "Dispute", "Statement", "WrongfulCharge"]


class Card(CardTools, Background):
    name = "card"
