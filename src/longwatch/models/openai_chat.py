"""Chat Completions, on any endpoint that speaks it."""

import json
import re
import time
from collections.abc import Sequence
from typing import Any

import httpx2
import openai

from longwatch.world import UsageError

from .chat import Completion, Message, Toolset, Usage, encode
from .diagnosis import ADVICE, diagnose, stated_window
from .errors import ContextOverflow, ModelSetupError, ProviderError, RequestRejected
from .reply import Finish, Reply, mapping
from .retries import Retries, retry_after

_CONNECT_SECONDS = 10.0
_ATTEMPTS_AT_FIRST_CONTACT = 2
_ERROR_CHARACTERS = 500
# Shorter keys are placeholders such as "EMPTY", which a model may well write by itself.
_SHORTEST_SECRET = 16
_BROKEN_OFF = ("error", "abort", "network_error", "insufficient_system_resource")


class _Outage(Exception):
    """An attempt failed in a way that waiting may cure."""

    def __init__(self, message: str, *, wait: float = 0.0, unreachable: bool = False) -> None:
        super().__init__(message)
        self.wait = wait
        self.unreachable = unreachable


class OpenAIChat:
    def __init__(self, model: str, base_url: str, key: str, retries: Retries) -> None:
        self.name = f"openai/{model}"
        self._where = f"{self.name} at {base_url}"
        self._opening = b'{"model":' + encode(model)
        self._key = key
        self._retries = retries
        timeout = httpx2.Timeout(retries.timeout, connect=min(retries.timeout, _CONNECT_SECONDS))
        try:
            self._client = openai.OpenAI(api_key=key or "unused", base_url=base_url, max_retries=0, timeout=timeout)
        except httpx2.InvalidURL:
            raise UsageError("--base-url: not a valid URL, such as http://127.0.0.1:8000/v1.") from None
        self._options: openai.RequestOptions = {} if key else {"headers": {"Authorization": openai.omit}}
        # Both only ever turn true, so threads need no lock.
        self._reached = False
        self._answered = False

    def complete(self, messages: Sequence[Message], tools: Toolset | None = None) -> Completion:
        offered = b',"tools":' + tools.encoded if tools and tools.functions else b""
        listed = b",".join([message.encoded for message in messages])
        body = b"".join((self._opening, offered, b',"messages":[', listed, b"]}"))
        failures = 0
        while True:
            started = time.monotonic()
            try:
                reply, usage = self._read(self._post(body), messages)
            except _Outage as caught:
                outage = caught
            else:
                self._answered = True
                return Completion(reply, usage, time.monotonic() - started, failures)
            failures += 1
            absent = outage.unreachable and not self._reached
            if absent and failures >= min(_ATTEMPTS_AT_FIRST_CONTACT, self._retries.attempts):
                raise ModelSetupError(f"{self._where}: nothing answers ({outage}). Check --base-url and the server.")
            if failures >= self._retries.attempts:
                raise ProviderError(f"{self._where}: gave up after {failures} attempts. The last: {outage}")
            self._retries.wait(failures, outage.wait)

    def _post(self, body: bytes) -> httpx2.Response:
        # Not chat.completions.create, which walks and encodes the whole history on every call.
        try:
            return self._client.post("/chat/completions", content=body, cast_to=httpx2.Response, options=self._options)
        except openai.APIStatusError as error:
            return error.response
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error.__cause__ or error
            unreachable = isinstance(cause, (httpx2.ConnectError, httpx2.ConnectTimeout))
            raise _Outage(self._quote(f"{type(cause).__name__}: {cause}"), unreachable=unreachable) from None

    def _read(self, response: httpx2.Response, messages: Sequence[Message]) -> tuple[Reply, Usage]:
        self._reached = True
        text = response.content.decode(errors="replace")
        if len(self._key) >= _SHORTEST_SECRET:
            text = text.replace(self._key, "[key]")
        try:
            answer = json.loads(text)
        except (ValueError, RecursionError):
            answer = None
        fields = mapping(answer)
        choices = fields.get("choices")
        choice = mapping(choices[0]) if isinstance(choices, list) and choices else {}
        status = response.status_code
        if response.is_success:
            if reply := _reply_of(choice):
                return reply, _usage_of(mapping(fields.get("usage")))
            # Gateways report their upstream's failure inside a 200. Nothing else in one is an error's wording.
            answer = fields.get("error") or choice.get("error")
            if not answer:
                raise _Outage(f"HTTP {status} without a reply: {self._quote(text)}")
            code = mapping(answer).get("code")
            status = code if isinstance(code, int) and 400 <= code < 600 else status
        wording = text if answer is None else json.dumps(answer, ensure_ascii=False)
        return self._judge_error(status, wording[:10_000], retry_after(response.headers), messages), Usage()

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
            raise ModelSetupError(f"{self._where}: {ADVICE[cause]} {said}")
        if self._answered or any(message.fields["role"] == "assistant" for message in messages):
            raise RequestRejected(f"{self._where}: the request was refused. {said}")
        raise ModelSetupError(f"{self._where}: the very first request was refused. {said}")

    def _quote(self, text: str) -> str:
        """An endpoint's words on one line, without the key, whole or half masked."""
        if len(self._key) > 3:
            text = text.replace(self._key, "[key]")
        return re.sub(r"[\w-]*\*{3,}[\w-]*", "[key]", " ".join(text.split())[:_ERROR_CHARACTERS])


def _reply_of(choice: dict[str, Any]) -> Reply | None:
    reason = str(choice.get("finish_reason")).lower()
    finish: Finish = "stop"
    if "malformed" in f"{reason} {choice.get('native_finish_reason')}".lower():
        finish = "malformed"
    elif reason in ("length", "max_tokens", "model_length", "model_context_window_exceeded"):
        finish = "length"
    elif reason.startswith(("content_filter", "sensitive", "safety")):
        finish = "content_filter"
    elif reason in _BROKEN_OFF or not isinstance(choice.get("message"), dict):
        return None
    return Reply(mapping(choice.get("message")), finish)


def _usage_of(usage: dict[str, Any]) -> Usage:
    read, written, total = (_count(usage.get(f"{kind}_tokens")) for kind in ("prompt", "completion", "total"))
    if read is not None and written is not None and total is not None:
        # Gemini and xAI count reasoning in the total but not in the completion.
        written = max(written, total - read)
    cached = mapping(usage.get("prompt_tokens_details")).get("cached_tokens")
    reasoning = mapping(usage.get("completion_tokens_details")).get("reasoning_tokens")
    return Usage(read, _count(cached, usage.get("prompt_cache_hit_tokens")), written, _count(reasoning))


def _count(*candidates: object) -> int | None:
    return next((each for each in candidates if type(each) is int and each >= 0), None)
