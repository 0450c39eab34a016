"""The ways in which something can go wrong, one for each owner."""

from collections.abc import Iterable
from difflib import get_close_matches


class ToolError(Exception):
    """The agent's fault: the call is refused, changes nothing, and the message says what to do next."""


class TaskError(Exception):
    """The fault of a storyline or a service: the episode is left unscored."""


class UsageError(Exception):
    """The fault of whoever runs Longwatch: a wrong name, flag or file."""


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or nothing if none is near."""
    nearest = get_close_matches(name[:200], list(known), n=1)
    return f" Did you mean {nearest[0]}?" if nearest else ""
