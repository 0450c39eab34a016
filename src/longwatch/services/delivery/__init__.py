"""Delivery: parcels that move with the clock, pickups, lockers, customs, and claims against carriers."""

from .records import Absence, Carrier, City, Issue, Parcel, Scan, Tariff, Waybill
from .service import Delivery

__all__ = ["Absence", "Carrier", "City", "Delivery", "Issue", "Parcel", "Scan", "Tariff", "Waybill"]
