"""Car rental: offers, drivers' rules, the rental from counter to claim, and the road."""

from .forms import Driver, Mark
from .records import (
    Booking,
    Branch,
    Claim,
    Company,
    ConditionReport,
    Damage,
    EnergyStop,
    Extra,
    IncidentReport,
    Licence,
    Offer,
    Outage,
    Part,
    Plan,
    RoadPolicy,
)
from .service import Cars

__all__ = [
    "Booking",
    "Branch",
    "Cars",
    "Claim",
    "Company",
    "ConditionReport",
    "Damage",
    "Driver",
    "EnergyStop",
    "Extra",
    "IncidentReport",
    "Licence",
    "Mark",
    "Offer",
    "Outage",
    "Part",
    "Plan",
    "RoadPolicy",
]
