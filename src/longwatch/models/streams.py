"""Reading a response that may never end."""

import json
import time
from collections.abc import Callable, Iterator
from typing import Any

import httpx2

from .wire import Fields


class Runaway(Exception):
    """The model is taken to be in a loop, as if it had hit an output limit."""


class Bounded(httpx2.SyncByteStream):
    """A time-out sees only silence, so a flood, or endless keep-alives, need these bounds."""

    def __init__(self, stream: Any, most_bytes: int, seconds: float) -> None:
        self._stream, self._bytes_left, self._seconds = stream, most_bytes, seconds
        self.got_somewhere()

    def got_somewhere(self) -> None:
        self._deadline = time.monotonic() + self._seconds

    def __iter__(self) -> Iterator[bytes]:
        for piece in self._stream:
            self._bytes_left -= len(piece)
            if self._bytes_left < 0:
                raise Runaway
            if time.monotonic() > self._deadline:
                raise httpx2.ReadTimeout(f"nothing but keep-alives came for {self._seconds:g} seconds")
            yield piece

    def close(self) -> None:
        self._stream.close()


def events_in(response: httpx2.Response, most: int, on_event: Callable[[], None]) -> Iterator[Fields]:
    for number, event in enumerate(httpx2.EventSource(response, max_event_size=None)):
        if number == most:
            raise Runaway
        if event.data.strip() in ("", "[DONE]"):
            continue
        if not isinstance(fields := parsed(event.data), dict):
            # Skipping it would lose a piece of the reply unseen.
            raise httpx2.DecodingError("a piece of the stream is not JSON")
        if fields.get("type") not in ("ping", "keepalive"):
            on_event()
        yield fields


def parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
