"""Episodes: the state machine, its journal, and replay."""

from .episode import Episode
from .journal import NEW_CHAT, Entry, JournalFile
from .protocols import CheckResult, Grade, Grader, Reviewer, Standing, Task, User
from .replay import ReplayError, replay
from .seat import Agent, Responder, Seat, drive, settle
from .turn import NO_REPLY, Outcome, Turn, is_silence

__all__ = [
    "NEW_CHAT",
    "NO_REPLY",
    "Agent",
    "CheckResult",
    "Entry",
    "Episode",
    "Grade",
    "Grader",
    "JournalFile",
    "Outcome",
    "ReplayError",
    "Responder",
    "Reviewer",
    "Seat",
    "Standing",
    "Task",
    "Turn",
    "User",
    "drive",
    "is_silence",
    "replay",
    "settle",
]
