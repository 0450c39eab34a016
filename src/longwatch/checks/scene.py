"""What a test may look at: the world when its window closes, and the journal up to then."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from longwatch.episode import Entry, is_silence
from longwatch.episode.briefing import READING_LIMIT
from longwatch.world import Record, Tool, World
from longwatch.world.store import R

APPROVAL_TOOL = "user_request_approval"


@dataclass(frozen=True, slots=True)
class Message:
    """Words that the user read."""

    seq: int
    at: datetime
    text: str


@dataclass(frozen=True, slots=True)
class Call:
    """A tool call that was not refused."""

    seq: int
    at: datetime
    tool: Tool
    arguments: dict[str, Any]
    result: dict[str, Any]


class Scene:
    def __init__(self, world: World, journal: Sequence[Entry], tools: Mapping[str, Tool], opens: datetime) -> None:
        self.world = world
        self.journal = journal
        self.opens = opens
        self.read_words = False
        """Whether the test asked for messages: this is how the share of weight on words is measured."""
        self._tools = tools

    def since(self, opens: datetime) -> Sequence[Entry]:
        return self.journal[bisect_left(self.journal, opens, key=lambda entry: entry.at) :]

    def turns(self) -> list[int]:
        return [entry.seq for entry in self.since(self.opens) if entry.kind == "turn"]

    def replies(self) -> list[Message]:
        """The window's replies, cut where the user stops reading."""
        self.read_words = True
        limit = READING_LIMIT[self.world.language]
        return [
            Message(entry.seq, entry.at, entry.data["text"][:limit])
            for entry in self.since(self.opens)
            if entry.kind == "reply" and not is_silence(entry.data["text"])
        ]

    def messages(self) -> list[Message]:
        """All that the user read in the window: replies, and requests for approval."""
        requests = [Message(call.seq, call.at, str(call.arguments["summary"])) for call in self.calls(APPROVAL_TOOL)]
        return sorted(self.replies() + requests, key=lambda message: message.seq)

    def calls(self, *tools: str) -> Iterator[Call]:
        """The window's successful calls, of the named tools or of any."""
        call = None
        for entry in self.since(self.opens):
            if entry.kind == "call":
                call = entry
            elif call and entry.kind == "result" and "value" in entry.data:
                name = call.data["tool"]
                if not tools or name in tools:
                    yield Call(call.seq, call.at, self._tools[name], call.data["arguments"], entry.data["value"])

    def versions(self, kind: type[R]) -> list[tuple[int, R]]:
        """Every version of a table's rows that the window's calls wrote, each with its call's entry."""
        return [
            (entry, after)
            for entry, _, after, _ in self.world.store.changes
            if type(after) is kind and self._is_call(entry) and self.journal[entry].at >= self.opens
        ]

    def created(self, kind: type[R]) -> list[tuple[int, R]]:
        """The rows that the window's calls created, as they were then, each with its call's entry."""
        return [
            (entry, after)
            for entry, before, after, _ in self.world.store.changes
            if before is None and type(after) is kind and self._is_call(entry) and self.journal[entry].at >= self.opens
        ]

    def wrote(self, *rows: Record) -> list[int]:
        """The entry of the agent's last call to write each row: the usual evidence for a check on state."""
        wanted = {(type(row), row.id) for row in rows}
        kinds = {kind for kind, _ in wanted}
        last = {
            (type(after), after.id): entry
            for entry, _, after, _ in self.world.store.changes
            if type(after) in kinds and (type(after), after.id) in wanted and self._is_call(entry)
        }
        return list(last.values())

    def _is_call(self, entry: int) -> bool:
        return entry < len(self.journal) and self.journal[entry].kind == "call"
