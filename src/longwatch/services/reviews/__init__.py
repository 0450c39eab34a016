"""Reviews: local merchants of any kind, what is said of them, their deals, and reservations."""

from .records import (
    Closure,
    Deal,
    Merchant,
    Policy,
    Question,
    Reservation,
    Responder,
    Review,
    SavedMerchant,
    Voucher,
    every_day,
)
from .service import Reviews

__all__ = [
    "Closure",
    "Deal",
    "Merchant",
    "Policy",
    "Question",
    "Reservation",
    "Responder",
    "Review",
    "Reviews",
    "SavedMerchant",
    "Voucher",
    "every_day",
]
