"""The ways in which something can go wrong, one for each owner."""

from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches
from heapq import nlargest

_MANY, _FEW = 300, 30


class ToolError(Exception):
    """The agent's fault: the call is refused, changes nothing, and the message says what to do next."""


class TaskError(Exception):
    """The fault of a storyline or a service: the episode is left unscored."""


class UsageError(Exception):
    """The fault of whoever runs Longwatch: a wrong name, flag or file."""


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or nothing if none is near."""
    name, candidates = name[:200], list(known)
    if len(candidates) > _MANY:
        # A full comparison of each would take seconds.
        candidates = nlargest(_FEW, candidates, key=lambda each: SequenceMatcher(None, each, name).quick_ratio())
    nearest = [each for each in candidates if each != name and each.lower() == name.lower()]
    nearest = nearest or get_close_matches(name, candidates, n=1)
    return f" Did you mean {nearest[0]}?" if nearest else ""
