"""The order in which a lifelong memory passes from task to task.

A *life* is all of a folder's episodes with one seed and one attempt, in the order of `run.json`. It holds each
storyline once, so no memory crosses from one seed or attempt of a storyline to another.
"""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from longwatch.agents.react.scaffolds.lifelong import Memory
from longwatch.world import UsageError

from .files import read_json, write_json
from .folders import RunFolder
from .settings import Slot

MEMORY, LAST_NOTES = "memory.json", "last-notes.json"
_MEMORIES = TypeAdapter(list[Memory])


class MemoryChains:
    def __init__(self, folder: RunFolder, planned: Sequence[Slot]) -> None:
        self._folder = folder
        self.all: dict[tuple[int, int], list[Slot]] = {}
        for slot in planned:
            self.all.setdefault((slot.seed, slot.attempt), []).append(slot)

    def before(self, slot: Slot) -> Slot | None:
        life = self.all[slot.seed, slot.attempt]
        return life[at - 1] if (at := life.index(slot)) else None

    def inherited(self, slot: Slot) -> list[Memory]:
        return [each for each in self._left_for(slot) if each.origin != _storyline(slot)]

    def hand_on(self, slot: Slot, memories: Sequence[Memory]) -> None:
        withheld = [each for each in self._left_for(slot) if each.origin == _storyline(slot)]
        stamped = [replace(each, origin=each.origin or _storyline(slot)) for each in (*withheld, *memories)]
        write_json(self._folder.episode(slot).path / MEMORY, {"memories": [asdict(each) for each in stamped]})

    def last_notes(self, slot: Slot) -> list[dict[str, Any]]:
        """The agent's notes on the last chat. They come after the journal's end, and a resume must not pay twice."""
        path = self._folder.episode(slot).path / LAST_NOTES
        return list(read_json(path, "notes")["notes"]) if path.exists() else []

    def keep_last_notes(self, slot: Slot, notes: Sequence[dict[str, Any]]) -> None:
        write_json(self._folder.episode(slot).path / LAST_NOTES, {"notes": notes})

    def _left_for(self, slot: Slot) -> list[Memory]:
        if not (earlier := self.before(slot)):
            return []
        path = self._folder.episode(earlier).path / MEMORY
        try:
            return _MEMORIES.validate_python(read_json(path, "memories")["memories"])
        except ValidationError:
            raise UsageError(f"{path} is damaged at its memories") from None


def _storyline(slot: Slot) -> str:
    """A translation has the same answers as its original."""
    return slot.task.removesuffix("-zh")
