"""Flights: search, holds and tickets, seats, check-in and live status."""

from .background import NARROW_BODY, REGIONAL_JET, WIDE_BODY, Background, standard_fares
from .changes import Changes
from .offers import offer_id
from .records import (
    Airport,
    Booking,
    Cabin,
    CancelledPassport,
    Carrier,
    Direction,
    Fare,
    FareFamily,
    FareRise,
    Flight,
    Layout,
    Leg,
    Meal,
    Passenger,
    Place,
    Sale,
    Schedule,
    Section,
    Ticket,
    TransitVisa,
)
from .sales import Sales
from .travel import Travel
from .twists import Twists

__all__ = [
    "NARROW_BODY",
    "REGIONAL_JET",
    "WIDE_BODY",
    "Airport",
    "Booking",
    "Cabin",
    "CancelledPassport",
    "Carrier",
    "Direction",
    "Fare",
    "FareFamily",
    "FareRise",
    "Flight",
    "Flights",
    "Layout",
    "Leg",
    "Meal",
    "Passenger",
    "Place",
    "Sale",
    "Schedule",
    "Section",
    "Ticket",
    "TransitVisa",
    "offer_id",
    "standard_fares",
]


class Flights(Travel, Changes, Sales, Twists, Background):
    name = "flights"
