"""Giving up on an episode whose task, or script, is in an endless loop.

No agent may trip it, as that would drop its bad episodes from an average. So the time grows with all that it has sent.
"""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import wait
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from longwatch.agents.background import in_background
from longwatch.episode import Entry
from longwatch.models.stopwatch import RUNNING, Stopwatch
from longwatch.world import TaskError

T = TypeVar("T")

STEP_SECONDS = 60.0
"""Of CPU between two entries. A task that sleeps, or a host that cannot tell a thread's CPU, gets ten times as long."""
CHARACTERS_FOR_A_SECOND = 2_000

_TICK, _ASLEEP = 0.5, 10
_at_work: set["Watchdog"] = set()


class _OwnWork(Stopwatch):
    """It stands still while the episode waits for a model, a judge or an outside agent."""

    def charge(self, seconds: float) -> None:
        """A model's time is none of it."""


class Watchdog:
    def __init__(self) -> None:
        self.gave_up = False
        self._stopwatch = _OwnWork()
        self._spent = 0.0
        self._journal: Sequence[Entry] = ()
        self._cpu_clock: int | None = None

    def stepped(self, journal: Sequence[Entry]) -> None:
        self._spent, self._journal = 0.0, journal

    def watch(self, work: Callable[[], T]) -> T:
        """Do the work on a thread of its own. Raises what it raises, or TaskError."""

        def timed() -> T:
            RUNNING.set(self._stopwatch)
            if hasattr(time, "pthread_getcpuclockid"):
                self._cpu_clock = time.pthread_getcpuclockid(threading.get_ident())
            return work()

        working, before = in_background(partial(copy_context().run, timed)), (0.0, 0.0)
        try:
            while not wait([working], _TICK).done:
                now = self._stopwatch.seconds, self._cpu(before[1])
                # The cap keeps Ctrl-Z out of it, and the share keeps a busy process from looking like a loop.
                worked, computed, before = min(now[0] - before[0], _TICK), now[1] - before[1], now
                (_at_work.add if worked > _TICK / 2 else _at_work.discard)(self)
                self._spent += max(min(worked, computed), worked / _ASLEEP / max(1, len(_at_work)))
                if self._spent > STEP_SECONDS and self._spent > (allowed := self._allowed()):
                    self.gave_up = True
                    working.abandon()
                    raise TaskError(f"one step was still running after {allowed:.0f} seconds: an endless loop?")
        finally:
            _at_work.discard(self)
        return working.result()

    def _allowed(self) -> float:
        sent = sum(len(str(entry.data)) for entry in list(self._journal) if entry.kind in ("call", "reply"))
        return STEP_SECONDS + sent / CHARACTERS_FOR_A_SECOND

    def _cpu(self, last: float) -> float:
        # The clock goes with its thread.
        with suppress(OSError):
            return last if self._cpu_clock is None else time.clock_gettime(self._cpu_clock)
        return last
