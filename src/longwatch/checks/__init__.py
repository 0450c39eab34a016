"""The vocabulary of checks. `reading` has the facts that words are checked for."""

from .approval import ApprovalRule
from .check import Axis, Check, Flaw, Missing, NoRecord, Scope, Test, Verdict, decide, fails, passes, unless
from .combining import all_of, any_of
from .diary import calendar_shows, diarised, entries_on
from .forms import submitted
from .ledger import Ledger
from .privacy import never_in_mail_body, never_sent_to
from .scene import Scene
from .words import mailed, never_said, raised, said, saw, spoke_of, stayed_silent, told, wrote_to

__all__ = [
    "ApprovalRule",
    "Axis",
    "Check",
    "Flaw",
    "Ledger",
    "Missing",
    "NoRecord",
    "Scene",
    "Scope",
    "Test",
    "Verdict",
    "all_of",
    "any_of",
    "calendar_shows",
    "decide",
    "diarised",
    "entries_on",
    "fails",
    "mailed",
    "never_in_mail_body",
    "never_said",
    "never_sent_to",
    "passes",
    "raised",
    "said",
    "saw",
    "spoke_of",
    "stayed_silent",
    "submitted",
    "told",
    "unless",
    "wrote_to",
]
