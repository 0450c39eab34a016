"""Holding once what a journal says again and again. A watchful agent mostly sees what it saw before."""

import zlib
from operator import is_
from typing import Any

Data = dict[str, Any]
_SHORT = 200


class Repeats:
    def __init__(self) -> None:
        self._calls: dict[tuple[str, str], Data] = {}
        self._results: dict[int | str, tuple[int, Data]] = {}
        """The last of each call, by its data's identity, and of each tool; with a checksum."""

    def fork(self) -> "Repeats":
        twin = Repeats()
        twin._calls, twin._results = self._calls.copy(), self._results.copy()
        return twin

    def call(self, data: Data, arguments: str) -> Data:
        return self._calls.setdefault((data["tool"], arguments), data) if len(arguments) < _SHORT else data

    def result(self, call: Data, data: Data, text: str) -> Data:
        """`text` is the result as JSON, which tells 1 from true where `==` does not."""
        checksum = zlib.crc32(text.encode(errors="replace"))
        if last := self._results.get(id(call)) or self._results.get(call["tool"]):
            data = last[1] if last == (checksum, data) else shared(data, last[1])
        self._results[id(call)] = self._results[call["tool"]] = checksum, data
        return data


def shared(new: Any, old: Any) -> Any:
    """JSON data that is written exactly as `new` is, made of the parts of `old` where they are the same."""
    if type(new) is not type(old):
        return new
    if type(new) is dict:
        made = {key: shared(value, old.get(key)) for key, value in new.items()}
        return old if list(made) == list(old) and all(map(is_, made.values(), old.values())) else made
    if type(new) is list:
        # A list may have gained rows at either end.
        by_id = {each["id"]: each for each in old if type(each) is dict and type(each.get("id")) is str}
        rows = [shared(each, _counterpart(each, at, old, by_id)) for at, each in enumerate(new)]
        return old if len(rows) == len(old) and all(map(is_, rows, old)) else rows
    return old if type(new) is not float and new == old else new


def _counterpart(row: Any, at: int, old: list[Any], by_id: dict[str, Any]) -> Any:
    if type(row) is dict and type(row.get("id")) is str and row["id"] in by_id:
        return by_id[row["id"]]
    return old[min(at, len(old) - 1)] if old else None
