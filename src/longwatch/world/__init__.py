"""The simulated world, and everything that a service is built from."""

from .arguments import Amount, AmountOrZero, Clock, Count, Currency, Day, Form, Moment, PageNumber, Zone
from .clock import add_working_days, days, hours, in_zone, minutes, moment, stamp
from .errors import TaskError, ToolError, UsageError, suggest
from .events import Event, EventKind
from .money import Money
from .names import same_name, squeezed
from .payments import Hold, Payment, PaymentSource
from .ports import Document, Feeds, Files, Post
from .requests import Request, Suspended
from .results import Result, paged, plain
from .service import Service
from .store import Record, Table, record
from .tools import Effect, Tool, offer, tool, tools_of
from .world import WAKE_UP_ALLOWANCE, Language, Owner, World

__all__ = [
    "WAKE_UP_ALLOWANCE",
    "Amount",
    "AmountOrZero",
    "Clock",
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
    "Hold",
    "Language",
    "Moment",
    "Money",
    "Owner",
    "PageNumber",
    "Payment",
    "PaymentSource",
    "Post",
    "Record",
    "Request",
    "Result",
    "Service",
    "Suspended",
    "Table",
    "TaskError",
    "Tool",
    "ToolError",
    "UsageError",
    "World",
    "Zone",
    "add_working_days",
    "days",
    "hours",
    "in_zone",
    "minutes",
    "moment",
    "offer",
    "paged",
    "plain",
    "record",
    "same_name",
    "squeezed",
    "stamp",
    "suggest",
    "tool",
    "tools_of",
]
