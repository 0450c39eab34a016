"""What an agent is given: a turn, and the outcome of a call."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from longwatch.world import Event, stamp

from .journal import NEW_CHAT, Entry

NO_REPLY = "NO_REPLY"
_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode

# Not strftime, whose names follow the host's locale.
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def is_silence(reply: str) -> bool:
    return reply.strip(" \t\r\n`*\"'.。[]").upper() in ("", NO_REPLY)


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    at: datetime
    events: tuple[Event, ...]
    """What woke the agent."""

    @property
    def opens_chat(self) -> bool:
        """Whatever went before is over, and the agent should start with a fresh context."""
        return any((kind, source) == ("notification", NEW_CHAT) for kind, source, _ in self.events)

    @property
    def user_text(self) -> str:
        return "\n".join(text for kind, _, text in self.events if kind == "user")

    @property
    def text(self) -> str:
        """The turn as every driver shows it."""
        lines = [f"It is {_WEEKDAYS[self.at.weekday()]}, {stamp(self.at)}."]
        for kind, source, text in self.events:
            lines.append(f"[user] {text}" if kind == "user" else f"[{kind}: {source}] {text}")
        return "\n\n".join(lines)


@dataclass(frozen=True, slots=True)
class Outcome:
    status: Literal["ok", "error", "pending"]
    text: str
    """JSON: the tool's result, or {"error": "..."}."""

    @classmethod
    def of(cls, result: Entry) -> Outcome:
        ok = "error" not in result.data
        return cls("ok" if ok else "error", _as_json(result.data.get("value", result.data)))

    @property
    def ok(self) -> bool:
        return self.status == "ok"

    @property
    def value(self) -> dict[str, Any]:
        """A fresh copy of the result, so that changing it cannot alter the journal."""
        value: dict[str, Any] = json.loads(self.text)
        return value
