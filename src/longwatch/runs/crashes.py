"""Outliving an episode that takes its whole process down, or freezes it.

`longwatch run` forks at its very start. The child is the run; the parent only starts it again after such a death.
This module needs the standard library alone, so that the fork comes before any thread or heavy import.
"""

import hashlib
import math
import mmap
import os
import select
import signal
import sys
import threading
import time
from collections.abc import Collection
from contextlib import suppress

FROZEN_SECONDS = 180
"""For how long no thread may get to run, as under a runaway regular expression."""

_CELL, _CELLS = 8, 4_096
_PR_SET_PDEATHSIG = 1


class Suspects:
    """Who killed a process cannot be seen, so those who were in it run again in ever smaller company."""

    def __init__(self) -> None:
        self._crowds: dict[bytes, float] = {}

    def __bool__(self) -> bool:
        return bool(self._crowds)

    def died(self, key: bytes, among: int) -> None:
        """A first death is held against nobody: machines are taken away."""
        self._crowds[key] = among // 2 if key in self._crowds else math.inf

    def crowd(self, key: bytes) -> float:
        """How many episodes may run at a time, this one included. 0 if it has died again, and alone."""
        return self._crowds.get(key, math.inf)


def key_of(episode: object) -> bytes:
    return hashlib.blake2b(str(episode).encode(), digest_size=_CELL).digest()


class Board:
    """Which episodes are under way, in memory that the parent can read when the child is gone."""

    def __init__(self) -> None:
        self.suspects = Suspects()
        self._memory = mmap.mmap(-1, _CELL * _CELLS + 2)

    def show(self, keys: Collection[bytes]) -> None:
        shown = list(keys)[:_CELLS]
        self._memory[: _CELL * len(shown)] = b"".join(shown)
        self._memory[-2:] = len(shown).to_bytes(2)

    def read(self) -> list[bytes]:
        return [self._memory[at * _CELL : (at + 1) * _CELL] for at in range(int.from_bytes(self._memory[-2:]))]


BOARD: Board | None = None
"""Set in a process that is kept."""


def keep() -> None:
    """Returns in a child, and again in a new one each time that an episode has killed the last."""
    global BOARD
    if not hasattr(os, "fork"):
        return
    BOARD = board = Board()
    endings = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
    handlers = {each: signal.getsignal(each) for each in (*endings, signal.SIGALRM)}
    alive, (lifeline, held) = mmap.mmap(-1, 1), os.pipe()
    while child := os.fork():
        status, told_to_end = _outlive(child, board, alive, [e for e in endings if handlers[e] != signal.SIG_IGN])
        for each, handler in handlers.items():
            signal.signal(each, handler)
        if told_to_end or -status in endings or not (under_way := board.read()):
            if -status in endings:
                signal.signal(-status, signal.SIG_DFL)
                signal.raise_signal(-status)
            sys.exit(status if status >= 0 else 128 - status)
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        print(f"warning: the run's process died ({how}). It resumes.", file=sys.stderr, flush=True)
        for key in under_way:
            board.suspects.died(key, len(under_way))
        board.show([])
    os.close(held)
    _live_as_child(lifeline, alive)


def _outlive(child: int, board: Board, alive: mmap.mmap, endings: Collection[int]) -> tuple[int, bool]:
    """The child's exit code, and whether a signal told us to end."""
    told: list[int] = []
    silent = 0

    def send(number: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(child, number)

    def pass_on(number: int, frame: object) -> None:
        told.append(number)
        send(number)

    def tick(number: int, frame: object) -> None:
        # Ticks, not the clock, so that Ctrl-Z and a closed laptop are no freeze.
        nonlocal silent
        silent, alive[0] = 0 if alive[0] else silent + 1, 0
        if silent >= (3 if told else FROZEN_SECONDS) and board.read():
            send(signal.SIGKILL)

    for each in endings:
        signal.signal(each, pass_on)
    signal.signal(signal.SIGALRM, tick)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    signal.setitimer(signal.ITIMER_REAL, 0)
    return status, bool(told)


def _live_as_child(lifeline: int, alive: mmap.mmap) -> None:
    """To `kill -9` the parent is to kill the run."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)

    def beat() -> None:
        while not select.select([lifeline], [], [], 0.5)[0]:
            alive[0] = 1
        os.kill(os.getpid(), signal.SIGKILL)

    threading.Thread(target=beat, daemon=True).start()
    last = -math.inf

    def interrupt(number: int, frame: object) -> None:
        # A terminal's Ctrl-C comes twice: by itself, and through the parent.
        nonlocal last
        if time.monotonic() - last > 2:
            last = time.monotonic()
            raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)
