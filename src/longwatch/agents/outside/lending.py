"""A seat lent to an outside agent for one turn.

The agent runs on a thread of its own, and all that it asks for is done on the driver's. So it cannot swallow a failure
that is not its own, its clock stops while it waits, and once its time is up nothing that it does reaches the episode.
"""

import json
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from copy import deepcopy
from dataclasses import replace
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from longwatch.episode import Entry, Outcome, Seat
from longwatch.episode.limits import NOTE_CHARACTERS, NOTES_PER_TURN, TRIES_PER_TURN
from longwatch.models.stopwatch import RUNNING, Stopwatch, waiting

from ..background import Background, in_background

T = TypeVar("T")


class TurnOver(Exception):
    """The seat was used after its turn had ended."""


class Overran(Exception):
    """The agent used up its time, or went on calling."""


class LentSeat(Seat):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat._episode)
        self._seat = seat
        self._errands: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._closed: Future[None] = Future()
        self._stopwatch = Stopwatch()
        self._tries = self._notes = self._noted = 0
        self.working: Background[Any] | None = None

    @property
    def tools(self) -> list[dict[str, Any]]:
        # Copies, here and below: the schemas are shared by all episodes, and the entries are what checks read.
        return deepcopy(super().tools)

    def history(self, start: int = 0, *, all_chats: bool = False) -> list[Entry]:
        return [replace(entry, data=deepcopy(entry.data)) for entry in super().history(start, all_chats=all_chats)]

    def call(self, tool: str, arguments: Mapping[str, Any] | str | None = None) -> Outcome:
        return self.through_driver(lambda: self._call(tool, arguments))

    def note(self, data: Mapping[str, Any]) -> None:
        if problem := self.through_driver(lambda: self._note(data)):
            raise problem

    def off_the_clock(self) -> AbstractContextManager[None]:
        """For a wait that should not count against the time-out, such as one for a rate limit."""
        return self._stopwatch.paused()

    def through_driver(self, errand: Callable[[], T]) -> T:
        """For Longwatch's own code. An exception in the errand is the driver's, and ends the turn."""
        done: Future[T] = Future()
        self._errands.put((errand, done))
        either: list[Future[Any]] = [done, self._closed]
        wait(either, return_when="FIRST_COMPLETED")
        if not done.done():
            raise TurnOver("this seat's turn is over")
        return done.result()

    def attend(self, work: Callable[[], T], seconds: float) -> Future[T]:
        """Run the agent's work to its end, and do its errands meanwhile. Raises Overran."""

        def timed() -> T:
            RUNNING.set(self._stopwatch)
            return work()

        self.working = working = in_background(timed)
        working.add_done_callback(lambda _: self._errands.put(None))
        try:
            while (left := seconds - self._stopwatch.seconds) > 0:
                try:
                    with waiting():
                        errand = self._errands.get(timeout=min(max(left, 0.01), 1))
                except Empty:
                    continue
                if errand is None:
                    return working
                with self._stopwatch.paused():
                    errand[1].set_result(errand[0]())
            raise Overran(f"it took more than {seconds:g} seconds")
        finally:
            self._closed.set_result(None)

    def _call(self, tool: str, arguments: Mapping[str, Any] | str | None) -> Outcome:
        self._tries += 1
        if self._tries > TRIES_PER_TURN:
            raise Overran("it went on calling after its calls were spent")
        return self._seat.call(tool, arguments)

    def _note(self, data: Mapping[str, Any]) -> Exception | None:
        """Data that is no JSON object is the agent's fault, and must not leave the episode unscored."""
        self._notes += 1
        if self._notes > NOTES_PER_TURN:
            raise Overran(f"it left more than {NOTES_PER_TURN:,} notes in one turn")
        try:
            text = json.dumps({**data}, allow_nan=False, ensure_ascii=False)
        except (TypeError, ValueError, RecursionError) as problem:
            return problem
        if self._noted + len(text) > NOTE_CHARACTERS:
            return ValueError(f"a turn's notes hold at most {NOTE_CHARACTERS:,} characters of JSON")
        self._noted += len(text)
        self._seat.note({**data})
        return None
