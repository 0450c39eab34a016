"""The compaction policy: how the room that the briefing and tools leave is shared out."""

from collections.abc import Sequence
from dataclasses import dataclass

from .context import Step

LEAST_ROOM = 1_000
LONGEST_SUMMARY = 8_000


@dataclass(frozen=True, slots=True)
class Budget:
    room: int

    @property
    def full(self) -> int:
        """Compaction starts above this. The rest is for the reply, and for the estimate's error."""
        return self.room * 80 // 100

    @property
    def summary(self) -> int:
        return min(self.room * 15 // 100, LONGEST_SUMMARY)

    @property
    def part(self) -> int:
        """The most transcript that one request for a summary holds."""
        return self.room * 65 // 100

    def keep(self, steps: Sequence[Step]) -> tuple[int, int]:
        """How many of the last steps stay, and the tokens left for the opening of a turn that is cut in two."""
        count = used = 0
        for step in reversed(steps):
            if used + step.tokens > self.room * 30 // 100:
                break
            count, used = count + 1, used + step.tokens
        return count, self.room * 45 // 100 - used

    def after_overflow(self, refused: int, stated_room: int | None) -> "Budget":
        """A smaller budget, now that a history estimated at `refused` tokens did not fit."""
        room = refused * 3 // 4 if stated_room is None else min(stated_room, refused * 9 // 10)
        return Budget(max(min(room, self.room * 9 // 10), LEAST_ROOM))
