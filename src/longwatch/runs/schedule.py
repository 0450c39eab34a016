"""Which episode starts next."""

import heapq
import math
from collections.abc import Iterable, Sequence

from .crashes import Suspects, key_of
from .settings import Slot


class Schedule:
    """The episodes of one row run one after another. Those that may have killed a process wait for all the rest."""

    def __init__(self, rows: Iterable[Sequence[Slot]], suspects: Suspects) -> None:
        self._suspects = suspects
        self._waiting: list[tuple[float, int, Sequence[Slot]]] = []
        self._rows: dict[Slot, tuple[int, Sequence[Slot]]] = {}
        self._most_at_once: dict[Slot, int] = {}
        for place, row in enumerate(rows):
            self._add(place, row)

    @property
    def under_way(self) -> int:
        return len(self._rows)

    def take(self, concurrency: int) -> Slot | None:
        if not self._waiting or self.under_way >= min(concurrency, max(1, -self._waiting[0][0])):
            return None
        _, place, row = heapq.heappop(self._waiting)
        self._rows[row[0]] = place, row
        self._most_at_once = {slot: max(self._most_at_once.get(slot, 0), self.under_way) for slot in self._rows}
        return row[0]

    def is_deadly(self, slot: Slot) -> bool:
        return self._crowd(slot) == 0

    def ended(self, slot: Slot) -> None:
        place, row = self._rows.pop(slot)
        self._add(place, row[1:])

    def died(self, slot: Slot) -> None:
        self._suspects.died(key_of(slot), self._most_at_once.pop(slot))
        self._add(*self._rows.pop(slot))

    def _add(self, place: int, row: Sequence[Slot]) -> None:
        if row:
            heapq.heappush(self._waiting, (-self._crowd(row[0]), place, row))

    def _crowd(self, slot: Slot) -> float:
        return self._suspects.crowd(key_of(slot)) if self._suspects else math.inf
