"""All state, as tables of frozen records with one log of changes.

The log serves twice: to undo a refused call, and to tell checks which journal entry wrote what.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar, dataclass_transform

from .errors import ToolError

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True)
def record(cls: type[T]) -> type[T]:
    """Make a frozen, keyword-only dataclass. Its fields must be immutable too: tuples, never lists or dicts."""
    return dataclass(frozen=True, slots=True, kw_only=True)(cls)


@record
class Record:
    """A row. Each subclass has a table of its own."""

    id: str


R = TypeVar("R", bound=Record)


class Change(NamedTuple):
    entry: int
    """The journal entry that caused it."""
    before: Any
    after: Any
    position: int | None = None
    """Where a removed row stood, so that undoing keeps the table's order."""


class Store:
    def __init__(self) -> None:
        self.rows: dict[type, dict[str, Any]] = {}
        self.changes: list[Change] = []
        self.entry = 0

    def fork(self) -> Store:
        twin = Store()
        twin.rows = {kind: rows.copy() for kind, rows in self.rows.items()}
        twin.changes = self.changes.copy()
        twin.entry = self.entry
        return twin

    def undo(self, keep: int) -> None:
        """Take back every change after the first `keep`."""
        while len(self.changes) > keep:
            _, before, after, position = self.changes.pop()
            if before is None:
                del self.rows[type(after)][after.id]
            elif position is None:
                self.rows[type(before)][before.id] = before
            else:
                rows = self.rows[type(before)]
                items = list(rows.items())
                items.insert(position, (before.id, before))
                rows.clear()
                rows.update(items)

    def snapshot(self) -> dict[type, list[Any]]:
        """Every row in order, for comparing two states."""
        return {kind: list(rows.values()) for kind, rows in self.rows.items() if rows}


class Table(Generic[R]):
    """The rows of one record type, in the order in which they were first put."""

    __slots__ = ("_rows", "_store")

    def __init__(self, store: Store, kind: type[R]) -> None:
        self._store = store
        self._rows: dict[str, R] = store.rows.setdefault(kind, {})

    def __iter__(self) -> Iterator[R]:
        return iter(list(self._rows.values()))

    def __len__(self) -> int:
        return len(self._rows)

    def __contains__(self, row_id: str) -> bool:
        return row_id in self._rows

    def __getitem__(self, row_id: str) -> R:
        return self._rows[row_id]

    def get(self, row_id: str) -> R | None:
        return self._rows.get(row_id)

    def need(self, row_id: str, field: str, hint: str) -> R:
        """The row that an agent named in the argument `field`, or a refusal that ends with `hint`."""
        row = self._rows.get(row_id)
        if row is None:
            raise ToolError(f"{field}: nothing has the id {row_id[:80]!r}. {hint}")
        return row

    def put(self, row: R) -> R:
        self._store.changes.append(Change(self._store.entry, self._rows.get(row.id), row))
        self._rows[row.id] = row
        return row

    def update(self, row_id: str, **fields: Any) -> R:
        return self.put(replace(self._rows[row_id], **fields))

    def remove(self, row_id: str) -> None:
        position = list(self._rows).index(row_id)
        self._store.changes.append(Change(self._store.entry, self._rows.pop(row_id), None, position))
