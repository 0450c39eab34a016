"""How many requests an endpoint gets at a time: halved at a rate limit, and raised slowly while it answers."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Throttle:
    def __init__(self) -> None:
        self._room = threading.Condition()
        self._limit = math.inf
        self._under_way = self._halvings = 0

    @property
    def limit(self) -> int | None:
        """None until a rate limit has been met."""
        return None if self._limit == math.inf else int(self._limit)

    @contextmanager
    def place(self) -> Iterator[Callable[[], None]]:
        """Wait for room. What it gives is to be called if the request meets a rate limit."""
        with self._room:
            self._room.wait_for(lambda: self._under_way + 1 <= self._limit)
            self._under_way += 1
            halvings = self._halvings

        def halve() -> None:
            with self._room:
                # Requests that were sent together are refused together, and that is one piece of news.
                if halvings == self._halvings:
                    self._limit = max(1, min(self._limit, self._under_way) / 2)
                    self._halvings += 1

        try:
            yield halve
        finally:
            with self._room:
                self._under_way -= 1
                self._room.notify(2)

    def widen(self) -> None:
        """After an answer. A whole round of them earns one more place."""
        with self._room:
            self._limit += 1 / self._limit
