"""A thread's time, which stands still while it waits for something that is not its own doing."""

import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar


class Stopwatch:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._counted, self._since, self._pauses = 0.0, time.monotonic(), 0

    @property
    def seconds(self) -> float:
        return self._update()

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._update(pauses=1)
        try:
            yield
        finally:
            self._update(pauses=-1)

    def charge(self, seconds: float) -> None:
        self._update(charged=seconds)

    def _update(self, pauses: int = 0, charged: float = 0.0) -> float:
        with self._lock:
            now = time.monotonic()
            self._counted += charged + (0 if self._pauses else now - self._since)
            self._since, self._pauses = now, self._pauses + pauses
            return self._counted


RUNNING: ContextVar[Stopwatch | None] = ContextVar("stopwatch", default=None)
"""That of the outside agent or the episode whose thread this is. A client charges it only for attempts that succeed."""


def waiting() -> AbstractContextManager[None]:
    """Around a wait for something that has a time limit of its own."""
    return stopwatch.paused() if (stopwatch := RUNNING.get()) else nullcontext()
