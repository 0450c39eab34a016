"""Asking an endpoint in any wire format: streams, retries, and whose fault a failure is."""

import json
import re
import time
from collections.abc import Sequence

import httpx2

from .chat import Completion, Message, Toolset, Usage
from .diagnosis import ADVICE, diagnose, stated_window
from .errors import ContextOverflow, FirstRequestRejected, ModelSetupError, ProviderError, RequestRejected
from .reply import Reply, mapping
from .retries import Retries, retry_after
from .sdks import Post
from .stopwatch import RUNNING, Stopwatch
from .streams import Bounded, Runaway, events_in, parsed
from .throttle import Throttle
from .wire import Reading, Wire, objects

MOST_EVENTS = 400_000
"""In one stream. Past it the model is taken to be in a loop, as if it had hit an output limit."""
MOST_BYTES = 256 * 2**20
"""Of one response, with the same meaning."""
MOST_CHARACTERS = 4_000_000
"""Of one reply with its reasoning, likewise."""

_ATTEMPTS_AT_FIRST_CONTACT = 2
# Times the attempts, for an endpoint that has come back before. If a third fail, eight in a row do once in 6,561 calls.
_PATIENCE = 3
_TIMEOUTS_OF_KEEP_ALIVES = 6
_BUSY = (429, 529)
_ERROR_CHARACTERS = 500
# Shorter keys are placeholders such as "EMPTY", which a model may well write by itself.
_SHORTEST_SECRET = 16
# An error inside a stream or a 200 has no status of its own.
_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "permission_error": 403,
    "billing_error": 402,
    "rate_limit_error": 429,
    "overloaded_error": 529,
}


class _Outage(Exception):
    """An attempt failed in a way that waiting may cure."""

    def __init__(self, message: str, *, wait: float = 0.0, unreachable: bool = False, busy: bool = False) -> None:
        super().__init__(message)
        self.wait = wait
        self.unreachable = unreachable
        self.busy = busy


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
        self._throttle = Throttle()
        # Each of these changes once, and one way, so threads need no lock.
        self._stream = stream
        self._reached = self._answered = self._failed = self._recovers = False

    def complete(self, messages: Sequence[Message], tools: Toolset | None = None) -> Completion:
        stopwatch = RUNNING.get() or Stopwatch()
        with stopwatch.paused():
            done = self._complete(messages, tools)
        stopwatch.charge(done.seconds)
        return done

    def _complete(self, messages: Sequence[Message], tools: Toolset | None) -> Completion:
        failures = 0
        while True:
            with self._throttle.place() as halve:
                started = time.monotonic()
                try:
                    reply, usage = self._attempt(messages, tools, self._stream)
                except _NoStreaming:
                    self._stream = False
                    continue
                except _Outage as caught:
                    outage = caught
                else:
                    self._answered, self._recovers = True, self._recovers or self._failed
                    self._throttle.widen()
                    return Completion(reply, usage, time.monotonic() - started, failures, self._throttle.limit)
                failures, self._failed = failures + 1, True
                self._require_hope(failures, outage)
                if outage.busy:
                    # It waits in its place, or another request would take that at once and be refused too.
                    halve()
                    self._retries.wait(failures, outage.wait)
                    continue
            self._retries.wait(failures, outage.wait)

    def _require_hope(self, failures: int, outage: _Outage) -> None:
        absent = outage.unreachable and not self._reached
        if absent and failures >= min(_ATTEMPTS_AT_FIRST_CONTACT, self._retries.attempts):
            advice = f"Check {self._names['url']} and the server."
            raise ModelSetupError(f"{self._where}: nothing answers ({outage}). {advice}")
        if failures >= self._retries.attempts * (_PATIENCE if self._recovers else 1):
            raise ProviderError(f"{self._where}: gave up after {failures} attempts. The last: {outage}")

    def _attempt(self, messages: Sequence[Message], tools: Toolset | None, stream: bool) -> Reading:
        try:
            with self._post(self._wire.path, self._wire.body(messages, tools, stream)) as response:
                self._reached = True
                text = self._whole_text(response)
        except Runaway:
            return Reading(_overlong(), Usage())
        except httpx2.HTTPError as error:
            unreachable = isinstance(error, (httpx2.ConnectError, httpx2.ConnectTimeout))
            raise _Outage(self._quote(f"{type(error).__name__}: {error}"), unreachable=unreachable) from None
        answer, status = parsed(text), response.status_code
        if response.is_success:
            fields = mapping(answer)
            if reading := self._wire.read(fields):
                return reading if len(text) <= MOST_CHARACTERS else Reading(_overlong(), reading.usage)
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
        response.stream = bounded = Bounded(
            response.stream, MOST_BYTES, self._retries.timeout * _TIMEOUTS_OF_KEEP_ALIVES
        )
        if response.is_success and response.headers.get("content-type", "").startswith("text/event-stream"):
            text = json.dumps(
                self._wire.assemble(events_in(response, MOST_EVENTS, bounded.got_somewhere)), ensure_ascii=False
            )
        else:
            text = response.read().decode(errors="replace")
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text

    def _judge_error(self, status: int, wording: str, wait: float, messages: Sequence[Message]) -> Reply:
        """Raise what an error calls for, or give an empty reply if the failure is the model's own."""
        cause, said = diagnose(status, wording), f"HTTP {status}: {self._quote(wording)}"
        if cause == "malformed" or cause == "content_filter":
            return Reply({"role": "assistant", "content": None}, cause)
        if cause == "outage":
            raise _Outage(said, wait=wait, busy=status in _BUSY)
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


def _overlong() -> Reply:
    return Reply({"role": "assistant", "content": None}, "length")
