"""Asking an endpoint in any wire format: streams, retries, and whose fault a failure is."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from typing import Any

import httpx2

from .chat import Completion, Message, Toolset, Usage
from .diagnosis import ADVICE, diagnose, stated_window
from .errors import ContextOverflow, FirstRequestRejected, ModelSetupError, ProviderError, RequestRejected
from .reply import Reply, mapping
from .retries import Retries, retry_after
from .sdks import Post
from .stopwatch import RUNNING, Stopwatch
from .wire import Fields, Reading, Wire, objects

MOST_EVENTS = 400_000
"""In one stream. Past it the model is taken to be in a loop, as if it had hit an output limit."""

_ATTEMPTS_AT_FIRST_CONTACT = 2
_ERROR_CHARACTERS = 500
# Shorter keys are placeholders such as "EMPTY", which a model may well write by itself.
_SHORTEST_SECRET = 16
# An error inside a stream or a 200 has no status of its own.
_STATUSES = {"invalid_request_error": 400, "authentication_error": 401, "permission_error": 403, "billing_error": 402}


class _Outage(Exception):
    """An attempt failed in a way that waiting may cure."""

    def __init__(self, message: str, *, wait: float = 0.0, unreachable: bool = False) -> None:
        super().__init__(message)
        self.wait = wait
        self.unreachable = unreachable


class _Runaway(Exception):
    pass


class _NoStreaming(Exception):
    pass


class Client:
    def __init__(
        self,
        name: str,
        base_url: str,
        wire: Wire,
        post: Post,
        *,
        key: str,
        names: dict[str, str],
        retries: Retries,
        stream: bool,
    ) -> None:
        """`names` holds what advice calls the key's variable (`key`) and the URL's flag (`url`)."""
        self.name = name
        self._where = f"{name} at {base_url}"
        self._wire, self._post, self._key, self._names, self._retries = wire, post, key, names, retries
        # Each of these changes once, and one way, so threads need no lock.
        self._stream = stream
        self._reached = False
        self._answered = False

    def complete(self, messages: Sequence[Message], tools: Toolset | None = None) -> Completion:
        stopwatch = RUNNING.get() or Stopwatch()
        with stopwatch.paused():
            done = self._complete(messages, tools)
        stopwatch.charge(done.seconds)
        return done

    def _complete(self, messages: Sequence[Message], tools: Toolset | None) -> Completion:
        failures = 0
        while True:
            started = time.monotonic()
            try:
                reply, usage = self._attempt(messages, tools, self._stream)
            except _NoStreaming:
                self._stream = False
                continue
            except _Outage as caught:
                outage = caught
            else:
                self._answered = True
                return Completion(reply, usage, time.monotonic() - started, failures)
            failures += 1
            absent = outage.unreachable and not self._reached
            if absent and failures >= min(_ATTEMPTS_AT_FIRST_CONTACT, self._retries.attempts):
                advice = f"Check {self._names['url']} and the server."
                raise ModelSetupError(f"{self._where}: nothing answers ({outage}). {advice}")
            if failures >= self._retries.attempts:
                raise ProviderError(f"{self._where}: gave up after {failures} attempts. The last: {outage}")
            self._retries.wait(failures, outage.wait)

    def _attempt(self, messages: Sequence[Message], tools: Toolset | None, stream: bool) -> Reading:
        try:
            with self._post(self._wire.path, self._wire.body(messages, tools, stream)) as response:
                self._reached = True
                text = self._whole_text(response)
        except _Runaway:
            return Reading(Reply({"role": "assistant", "content": None}, "length"), Usage())
        except httpx2.HTTPError as error:
            unreachable = isinstance(error, (httpx2.ConnectError, httpx2.ConnectTimeout))
            raise _Outage(self._quote(f"{type(error).__name__}: {error}"), unreachable=unreachable) from None
        answer, status = _parsed(text), response.status_code
        if response.is_success:
            fields = mapping(answer)
            if reading := self._wire.read(fields):
                return reading
            # Gateways report their upstream's failure inside a 200. Nothing else in one is an error's wording.
            answer = fields.get("error") or next(iter(objects(fields.get("choices"))), {}).get("error")
            if not answer:
                raise _Outage(f"HTTP {status} without a whole reply: {self._quote(text)}")
            code, kind = mapping(answer).get("code"), str(mapping(answer).get("type"))
            status = code if isinstance(code, int) and 400 <= code < 600 else _STATUSES.get(kind, status)
        wording = (text if answer is None else json.dumps(answer, ensure_ascii=False))[:10_000]
        if stream and status in (400, 422) and not self._answered and re.search(r"(?<![a-z])stream", wording, re.I):
            raise _NoStreaming
        reply = self._judge_error(status, wording, retry_after(response.headers), messages)
        # An answer with an error's status is not billed.
        return Reading(reply, Usage() if response.is_success else Usage(input_tokens=0, output_tokens=0))

    def _whole_text(self, response: httpx2.Response) -> str:
        """Some servers answer whole, though they were asked for a stream."""
        if response.is_success and response.headers.get("content-type", "").startswith("text/event-stream"):
            text = json.dumps(self._wire.assemble(_events(response)), ensure_ascii=False)
        else:
            text = response.read().decode(errors="replace")
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text

    def _judge_error(self, status: int, wording: str, wait: float, messages: Sequence[Message]) -> Reply:
        """Raise what an error calls for, or give an empty reply if the failure is the model's own."""
        cause, said = diagnose(status, wording), f"HTTP {status}: {self._quote(wording)}"
        if cause == "malformed" or cause == "content_filter":
            return Reply({"role": "assistant", "content": None}, cause)
        if cause == "outage":
            raise _Outage(said, wait=wait)
        if cause == "overflow":
            raise ContextOverflow(f"{self._where}: {said}", stated_window(wording))
        if cause != "rejected":
            raise ModelSetupError(f"{self._where}: {ADVICE[cause].format(**self._names)} {said}")
        if self._answered or any(message.fields["role"] == "assistant" for message in messages):
            raise RequestRejected(f"{self._where}: the request was refused. {said}")
        raise FirstRequestRejected(f"{self._where}: the very first request was refused. {said}")

    def _quote(self, text: str) -> str:
        """An endpoint's words on one line, without the key, whole or half masked."""
        if len(self._key) > 3:
            text = text.replace(self._key, "[key]")
        return re.sub(r"[\w-]*\*{3,}[\w-]*", "[key]", " ".join(text.split())[:_ERROR_CHARACTERS])


def _events(response: httpx2.Response) -> Iterator[Fields]:
    for number, event in enumerate(httpx2.EventSource(response, max_event_size=None)):
        if number == MOST_EVENTS:
            raise _Runaway
        if event.data.strip() in ("", "[DONE]"):
            continue
        if not isinstance(fields := _parsed(event.data), dict):
            # Skipping it would lose a piece of the reply unseen.
            raise _Outage("a piece of the stream is not JSON")
        yield fields


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
