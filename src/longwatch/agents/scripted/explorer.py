"""Reading everything that can be read without understanding any of it."""

from collections.abc import Iterator
from typing import Any

from longwatch.episode import Seat

_IDS_PER_TOOL = 8


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Every scalar in a result, with the key that it stands under."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from leaves(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, key)
    else:
        yield key, value


class Explorer:
    """Calls each read tool that needs no argument, and each that needs one id, with the ids that it has seen."""

    def __init__(self) -> None:
        self._ids: dict[str, dict[str, None]] = {}
        self._unfit: set[tuple[str, str]] = set()
        self._fit: set[tuple[str, str]] = set()

    def read_everything(self, seat: Seat, spare_calls: int) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each successful call's name with its result."""
        readers = [(t["name"], t["input_schema"].get("required", [])) for t in seat.tools if t["effect"] == "read"]
        for tool, required in sorted(readers, key=lambda reader: len(reader[1])):
            for kind, arguments in self._guesses(tool, required):
                if seat.calls_left <= spare_calls:
                    return
                outcome = seat.call(tool, arguments)
                (self._fit if outcome.ok else self._unfit).add((tool, kind))
                if outcome.ok:
                    self._collect_ids(outcome.value)
                    yield " ".join([tool, *arguments.values()]), outcome.value

    def _guesses(self, tool: str, required: list[str]) -> Iterator[tuple[str, dict[str, str]]]:
        if not required:
            yield "", {}
        elif len(required) == 1 and required[0].endswith(("id", "path")):
            for kind, ids in list(self._ids.items()):
                for value in list(ids)[-_IDS_PER_TOOL:]:
                    if (tool, kind) in self._fit or (tool, kind) not in self._unfit:
                        yield kind, {required[0]: value}

    def _collect_ids(self, result: dict[str, Any]) -> None:
        for key, value in leaves(result):
            if isinstance(value, str) and (key in ("id", "path") or key.endswith("_id")):
                kind = "path" if key == "path" else value.partition("-")[0]
                self._ids.setdefault(kind, {})[value] = None
