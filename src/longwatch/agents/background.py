"""Work on a daemon thread, so that neither Ctrl-C nor a time-out waits for it."""

import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


class Abandoned(BaseException):
    """Unwinds a thread that nobody waits for any more."""


class Background(Future[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__()
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def abandon(self) -> None:
        """Break into an endless loop, which would otherwise slow every other thread for good."""
        if not self.done() and self._thread.ident:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self._thread.ident), ctypes.py_object(Abandoned))

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self.set_result(work())
        except BaseException as error:
            if not self.done():
                self.set_exception(error)


def in_background(work: Callable[[], T]) -> Background[T]:
    return Background(work)
