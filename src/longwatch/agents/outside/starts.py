"""Whether an agent that fails to begin an episode is wrongly set up, or failed only this once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from longwatch.models import ModelSetupError, ProviderError
from longwatch.models.stopwatch import waiting


class FailedToBegin(ModelSetupError):
    pass


class Starts:
    """Of one agent, in all the episodes of a run."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._under_way, self._any_worked = 0, False

    @contextmanager
    def one(self) -> Iterator[None]:
        """Once any start has worked, a failed one costs only its episode, which is retried."""
        self._count(1)
        try:
            try:
                yield
                self._any_worked = True
            finally:
                self._count(-1)
        except FailedToBegin as failure:
            with waiting(), self._changed:
                self._changed.wait_for(lambda: self._any_worked or not self._under_way)
            if self._any_worked:
                raise ProviderError(str(failure)) from None
            raise

    def _count(self, change: int) -> None:
        with self._changed:
            self._under_way += change
            self._changed.notify_all()
