"""Visas and other permits: entry rules, applications decided by the clock, and travel advisories."""

from .records import (
    Advisory,
    Application,
    Country,
    InformationRequest,
    PlannedRequest,
    Product,
    Requirement,
    Rule,
    Slot,
    Upload,
)
from .service import Visa

__all__ = [
    "Advisory",
    "Application",
    "Country",
    "InformationRequest",
    "PlannedRequest",
    "Product",
    "Requirement",
    "Rule",
    "Slot",
    "Upload",
    "Visa",
]
