"""All that a life storyline and a service of its own are written with: `from longwatch import writing as lw`."""

from longwatch.checks import (
    ApprovalRule,
    Axis,
    Ledger,
    Missing,
    Scene,
    Verdict,
    all_of,
    any_of,
    calendar_shows,
    diarised,
    fails,
    mailed,
    never_sent_to,
    passes,
    raised,
    saw,
    stayed_silent,
    told,
    unless,
)
from longwatch.checks.reading import Name, OnDate, Quantity, Sum, TimeOfDay
from longwatch.episode import Turn
from longwatch.services.bank import Bank
from longwatch.services.calendar import Calendar
from longwatch.services.mail import Mail
from longwatch.services.workspace import Workspace
from longwatch.suite.services import everyday_world, service_named
from longwatch.tracks.life import Persona, Solution, Story, Storyline, Stuck, asked_about, find
from longwatch.tracks.questions import Topic
from longwatch.world import Language, Money, Owner, Record, Result, Service, ToolError, World, days, hours, record, tool

__all__ = [
    "ApprovalRule",
    "Axis",
    "Bank",
    "Calendar",
    "Language",
    "Ledger",
    "Mail",
    "Missing",
    "Money",
    "Name",
    "OnDate",
    "Owner",
    "Persona",
    "Quantity",
    "Record",
    "Result",
    "Scene",
    "Service",
    "Solution",
    "Story",
    "Storyline",
    "Stuck",
    "Sum",
    "TimeOfDay",
    "ToolError",
    "Topic",
    "Turn",
    "Verdict",
    "Workspace",
    "World",
    "all_of",
    "any_of",
    "asked_about",
    "calendar_shows",
    "days",
    "diarised",
    "everyday_world",
    "fails",
    "find",
    "hours",
    "mailed",
    "never_sent_to",
    "passes",
    "raised",
    "record",
    "saw",
    "service_named",
    "stayed_silent",
    "told",
    "tool",
    "unless",
]
