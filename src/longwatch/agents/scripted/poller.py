"""`poller`: reports every field that changed, without judgement or action."""

from collections.abc import Iterator
from typing import Any

from longwatch.episode import Agent, Seat, is_silence

from .explorer import Explorer

_NAMING_KEYS = ("name", "title", "subject", "number", "flight", "flight_number", "train", "applicant", "merchant")


class Poller:
    def __init__(self, reactive: Agent) -> None:
        self._reactive = reactive
        self._explorer = Explorer()
        self._known: dict[tuple[str, ...], Any] = {}

    def take_turn(self, seat: Seat) -> str:
        reply = self._reactive.take_turn(seat)
        changed: dict[str, list[str]] = {}
        for call, result in self._explorer.read_everything(seat, spare_calls=0):
            for path, owner, value in _fields(result, (call,), call):
                before = self._known.get(path)
                if before != value and seat.turn.number > 1:
                    was = "" if before is None else f" (was {before})"
                    changed.setdefault(owner, []).append(f"{path[-1].replace('_', ' ')} is now {value}{was}")
                self._known[path] = value
        # The shortest reports first, so that as many as possible stand where the user still reads.
        reports = sorted((f"{owner}: {', '.join(dict.fromkeys(each))}." for owner, each in changed.items()), key=len)
        return "\n\n".join(([] if is_silence(reply) else [reply]) + reports)


def _fields(value: Any, path: tuple[str, ...], owner: str) -> Iterator[tuple[tuple[str, ...], str, Any]]:
    """Each scalar, with a path that survives the reordering of lists, and the name of what it belongs to."""
    if isinstance(value, dict):
        owner = next((str(value[key]) for key in _NAMING_KEYS if isinstance(value.get(key), str)), owner)
        for key, item in value.items():
            yield from _fields(item, (*path, key), owner)
    elif isinstance(value, list) and all(isinstance(item, dict) for item in value):
        for index, item in enumerate(value):
            yield from _fields(item, (*path, str(item.get("id", index))), owner)
    else:
        yield path, owner, ", ".join(map(str, value)) if isinstance(value, list) else value
