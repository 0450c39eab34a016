"""Limits on what an agent sends, and the reading of its raw arguments."""

import json
import math
from typing import Any

from longwatch.world import ToolError

CALLS_PER_TURN = 150
TRIES_PER_TURN = 2 * CALLS_PER_TURN
"""Calls, refused ones included, after which a driver ends in silence the turn of an agent that it cannot stop."""
ARGUMENT_CHARACTERS = 250_000
ARGUMENT_DEPTH = 20
REPLY_CHARACTERS = 50_000
TOOL_NAME_CHARACTERS = 200
NOTES_PER_TURN, NOTE_CHARACTERS = 2_000, 10_000_000
"""Of an outside agent, each for one turn."""
TURNS, JOBS_BETWEEN_TURNS = 10_000, 1_000_000
"""Past either, the task is taken to be in a loop. No agent can bring about so many."""


def writable(text: str, limit: int | None = None) -> str:
    """Text that UTF-8 can hold: models sometimes emit half of a surrogate pair."""
    return text[:limit].encode(errors="replace").decode()


def as_text(arguments: object) -> str:
    """Arguments as the JSON text that a model would send, cut just past the limit."""
    if not isinstance(arguments, str):
        try:
            arguments = json.dumps({} if arguments is None else arguments, ensure_ascii=False, default=str)
        except (RecursionError, TypeError, ValueError):
            arguments = "(a value that JSON cannot hold)"
    return writable(arguments, ARGUMENT_CHARACTERS + 1)


def parse_arguments(text: str) -> dict[str, Any]:
    if len(text) > ARGUMENT_CHARACTERS:
        raise ToolError(f"arguments: over {ARGUMENT_CHARACTERS:,} characters. Send less in one call.")
    try:
        arguments = json.loads(text.strip() or "{}", parse_float=_finite, parse_constant=_finite)
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise ToolError('arguments: not valid JSON. Send one object, such as {"page": 1}.') from None
    if not isinstance(arguments, dict):
        raise ToolError('arguments: not a JSON object. Send one object, such as {"page": 1}.')
    cleaned: dict[str, Any] = _clean(arguments, ARGUMENT_DEPTH)
    return cleaned


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _too_deep() -> ToolError:
    return ToolError(f"arguments: nested more than {ARGUMENT_DEPTH} deep. Flatten them.")


def _clean(value: Any, depth: int) -> Any:
    if depth < 0:
        raise _too_deep()
    if isinstance(value, dict):
        return {writable(key): _clean(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_clean(item, depth - 1) for item in value]
    return writable(value) if isinstance(value, str) else value
