"""Giving up on an episode whose task, or script, is in an endless loop."""

from collections.abc import Callable
from concurrent.futures import wait
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from longwatch.agents.background import in_background
from longwatch.models.stopwatch import RUNNING, Stopwatch
from longwatch.world import TaskError

T = TypeVar("T")

STEP_SECONDS = 60.0
"""Of the episode's own work between two entries. Waits for a model, a judge or an outside agent do not count."""

_TICK = 0.5
_at_work: set["Watchdog"] = set()


class _OwnWork(Stopwatch):
    def charge(self, seconds: float) -> None:
        """A model's time is none of it."""


class Watchdog:
    def __init__(self) -> None:
        self.gave_up = False
        self._stopwatch = _OwnWork()
        self._spent = 0.0

    def stepped(self) -> None:
        self._spent = 0.0

    def watch(self, work: Callable[[], T]) -> T:
        """Do the work on a thread of its own. Raises what it raises, or TaskError."""

        def timed() -> T:
            RUNNING.set(self._stopwatch)
            return work()

        working, before = in_background(partial(copy_context().run, timed)), self._stopwatch.seconds
        try:
            while not wait([working], _TICK).done:
                # The cap keeps Ctrl-Z out of it, and the share keeps a busy process from looking like a loop.
                worked, before = min(self._stopwatch.seconds - before, _TICK), self._stopwatch.seconds
                (_at_work.add if worked > _TICK / 2 else _at_work.discard)(self)
                self._spent += worked / max(1, len(_at_work))
                if self._spent > STEP_SECONDS:
                    self.gave_up = True
                    working.abandon()
                    raise TaskError(f"one step was still running after {STEP_SECONDS:g} seconds: an endless loop?")
        finally:
            _at_work.discard(self)
        return working.result()
