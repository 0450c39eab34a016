"""The journal: an episode's only record, as append-only JSON Lines. `docs/journal.md` gives the format."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from longwatch.world import UsageError, stamp

FORMAT = 1
NEW_CHAT = "new-chat"
"""The source of a notification that ends all that went before, as far as the agent can see."""
_HEADER = {"task": str, "seed": int, "labels": dict}

Actor = Literal["engine", "user", "world", "agent", "driver"]
Kind = Literal["begin", "event", "turn", "call", "result", "reply", "note", "request", "answer", "end"]


@dataclass(frozen=True, slots=True)
class Entry:
    seq: int
    at: datetime
    actor: Actor
    kind: Kind
    data: dict[str, Any]

    def to_line(self) -> str:
        fields = {"seq": self.seq, "at": stamp(self.at), "actor": self.actor, "kind": self.kind, "data": self.data}
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":")) + "\n"

    @classmethod
    def from_line(cls, line: bytes) -> Entry:
        fields = json.loads(line)
        at = datetime.fromisoformat(fields["at"])
        return cls(fields["seq"], at, fields["actor"], fields["kind"], dict(fields["data"]))

    @property
    def visible(self) -> bool:
        """Whether the agent may see it."""
        if self.kind == "event":
            return bool(self.data["kind"] != "silent")
        return self.kind in ("turn", "call", "result", "reply", "note")

    @property
    def opens_chat(self) -> bool:
        return self.kind == "event" and (self.data["kind"], self.data["source"]) == ("notification", NEW_CHAT)


def count_calls(entries: Iterable[Entry]) -> int:
    return sum(entry.kind == "call" for entry in entries)


def append(path: Path, content: bytes, after: int | None = None) -> None:
    """`after` is the length to cut the file to first. Each system call costs a thread its turn, so it makes few."""
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0), 0o666)
    try:
        if after is not None:
            os.ftruncate(file, after)
        while content:
            content = content[os.write(file, content) :]
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        os.close(file)


class JournalFile:
    """A journal on disk. Read it before extending one that exists."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._entries = 0
        self._bytes = 0
        self._ends_whole = False

    def read(self) -> list[Entry]:
        """Every whole entry. A last line that a crash cut short is left out, and overwritten by `extend`."""
        content = self.path.read_bytes() if self.path.exists() else b""
        *lines, cut_short = content.split(b"\n")
        entries = [self._parse(line, seq) for seq, line in enumerate(lines)]
        self._entries, self._bytes = len(entries), len(content) - len(cut_short)
        self._ends_whole = False
        return entries

    def extend(self, journal: Sequence[Entry]) -> None:
        """Write the entries of `journal` that the file lacks."""
        fresh = "".join(entry.to_line() for entry in journal[self._entries :]).encode()
        if fresh:
            ends_whole, self._ends_whole = self._ends_whole, False
            append(self.path, fresh, after=None if ends_whole else self._bytes)
            self._entries, self._bytes = len(journal), self._bytes + len(fresh)
            self._ends_whole = True

    def _parse(self, line: bytes, seq: int) -> Entry:
        where = f"{self.path}, line {seq + 1}"
        try:
            entry = Entry.from_line(line)
        except (ValueError, KeyError, TypeError):
            raise UsageError(f"{where}: not a journal entry. A journal is UTF-8 JSON Lines, never edited.") from None
        if entry.seq != seq:
            raise UsageError(f"{where}: expected entry {seq} and found entry {entry.seq}.")
        if seq == 0 and entry.data.get("format") != FORMAT:
            raise UsageError(f"{where}: journal format {entry.data.get('format')}; this version reads {FORMAT}.")
        if seq == 0 and not all(isinstance(entry.data.get(key), kind) for key, kind in _HEADER.items()):
            raise UsageError(f"{where}: the first entry must give the task, its seed and the labels.")
        return entry
