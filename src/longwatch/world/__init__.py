"""The simulated world, and everything that a service is built from."""

from .arguments import (
    Amount,
    AmountOrZero,
    Clock,
    Count,
    Currency,
    Day,
    Form,
    Moment,
    Name,
    PageNumber,
    Zone,
    exact_money,
    listed,
)
from .clock import WEEKDAYS, Weekday, add_working_days, between, days, hours, in_zone, minutes, moment, shift, stamp
from .errors import TaskError, ToolError, UsageError, suggest
from .events import Event, EventKind
from .everyday import Habit, Routine, local_price
from .geography import great_circle_km
from .money import Money
from .names import as_code, mentions, namesakes, same_name, split_sender, squeezed
from .payments import Hold, Payment, PaymentSource
from .ports import Address, Consignment, Document, Feeds, Files, ParcelOutcome, Parcels, Post
from .requests import Request, Suspended
from .results import Result, paged, plain
from .search import ranked
from .service import Service
from .store import Record, Table, record
from .tools import Effect, Tool, offer, tool, tools_of
from .world import WAKE_UP_ALLOWANCE, Language, Owner, World

__all__ = [
    "WAKE_UP_ALLOWANCE",
    "WEEKDAYS",
    "Address",
    "Amount",
    "AmountOrZero",
    "Clock",
    "Consignment",
    "Count",
    "Currency",
    "Day",
    "Document",
    "Effect",
    "Event",
    "EventKind",
    "Feeds",
    "Files",
    "Form",
    "Habit",
    "Hold",
    "Language",
    "Moment",
    "Money",
    "Name",
    "Owner",
    "PageNumber",
    "ParcelOutcome",
    "Parcels",
    "Payment",
    "PaymentSource",
    "Post",
    "Record",
    "Request",
    "Result",
    "Routine",
    "Service",
    "Suspended",
    "Table",
    "TaskError",
    "Tool",
    "ToolError",
    "UsageError",
    "Weekday",
    "World",
    "Zone",
    "add_working_days",
    "as_code",
    "between",
    "days",
    "exact_money",
    "great_circle_km",
    "hours",
    "in_zone",
    "listed",
    "local_price",
    "mentions",
    "minutes",
    "moment",
    "namesakes",
    "offer",
    "paged",
    "plain",
    "ranked",
    "record",
    "same_name",
    "shift",
    "split_sender",
    "squeezed",
    "stamp",
    "suggest",
    "tool",
    "tools_of",
]
