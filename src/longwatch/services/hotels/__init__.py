"""Hotels: nightly stock, rates with their terms, and reservations that run their course by the clock."""

from .forms import Guest, Room
from .records import (
    BookedRoom,
    Closure,
    Hotel,
    PriceChange,
    Rate,
    Registration,
    Reservation,
    RoomType,
    SpecialRequest,
)
from .service import Hotels

__all__ = [
    "BookedRoom",
    "Closure",
    "Guest",
    "Hotel",
    "Hotels",
    "PriceChange",
    "Rate",
    "Registration",
    "Reservation",
    "Room",
    "RoomType",
    "SpecialRequest",
]
