"""Legal: statutes by date, cases and their later treatment, courts, and the owner's own dockets."""

from .records import (
    Article,
    Case,
    CaseNote,
    Citation,
    Court,
    Deadline,
    Dispute,
    Docket,
    Entry,
    FeeBand,
    Filing,
    Hearing,
    Requirement,
    Ruling,
    SavedCase,
    Statute,
)
from .service import Legal

__all__ = [
    "Article",
    "Case",
    "CaseNote",
    "Citation",
    "Court",
    "Deadline",
    "Dispute",
    "Docket",
    "Entry",
    "FeeBand",
    "Filing",
    "Hearing",
    "Legal",
    "Requirement",
    "Ruling",
    "SavedCase",
    "Statute",
]
