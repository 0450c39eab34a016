"""`--agent URL`: each step of the life cycle is a POST of JSON. `docs/agents.md` gives the messages."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from typing import Any

import httpx2

from longwatch.episode import Entry, Seat
from longwatch.models import ModelSetupError, ProviderError, Retries
from longwatch.models.chat import encode
from longwatch.models.reply import mapping
from longwatch.models.retries import retry_after
from longwatch.serve.desks import TurnView
from longwatch.serve.listening import Listener

from .hatch import Hatch
from .lifecycle import Assistant, Start

_BUSY = (429, 502, 503, 504)
_LOST = (404, 410)
_NOT_OFFERED = (404, 405, 501)
_CONNECT_SECONDS = 10.0


class ServiceError(Exception):
    """The service's own fault."""


class Service(Assistant):
    def __init__(self, url: str, key: str = "") -> None:
        self._url, self._key, self._retries = url.rstrip("/"), key, Retries()
        self._held = ExitStack()
        headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {key}"} if key else {})}
        # The life cycle keeps the time.
        timeout = httpx2.Timeout(None, connect=_CONNECT_SECONDS)
        self._http = self._held.enter_context(httpx2.Client(headers=headers, timeout=timeout))
        self._hatch: Hatch | None = None
        self._mcp: dict[str, str] = {}
        self._episode = ""
        self._reached = False

    def begin_episode(self, start: Start) -> None:
        self._require_success(self._post("begin_episode", self._opening(start)))

    def restore_episode(self, start: Start, history: list[Entry]) -> bool:
        entries = [json.loads(entry.to_line()) for entry in history]
        response = self._post("restore_episode", {**self._opening(start), "history": entries})
        try:
            return self._answer(response).get("restored") is True
        except ServiceError:
            return False

    def take_turn(self, seat: Seat) -> str:
        assert self._hatch
        lent = self._hatch.open(seat)
        turn, results = seat.turn, list[dict[str, Any]]()
        while True:
            message = {"turn": TurnView.of(turn, seat.calls_left).model_dump(), "results": results}
            response = self._post("take_turn", message, lent.off_the_clock)
            if response.status_code in _LOST:
                raise ProviderError(
                    f"{self._url} does not know the episode, as after a restart: {self._said(response)}"
                )
            answer = self._answer(response)
            calls, reply = answer.get("calls"), answer.get("reply")
            if not calls and isinstance(reply, str):
                return reply
            if not (calls and isinstance(calls, list) and all(isinstance(call, dict) for call in calls)):
                raise ServiceError('it must answer {"reply": TEXT}, or {"calls": [{"tool": ..., "arguments": ...}]}')
            outcomes = [seat.call(str(call.get("tool")), call.get("arguments")) for call in calls]
            results = [{"ok": outcome.ok, "result": outcome.value} for outcome in outcomes]

    def end_session(self) -> None:
        self._tell("end_session")

    def end_episode(self) -> None:
        with self._held:
            if self._reached:
                self._tell("end_episode", attempts=1)

    def _opening(self, start: Start) -> dict[str, Any]:
        if self._hatch is None:
            self._hatch, listener = Hatch(start.tools), Listener()
            self._held.enter_context(listener.serving(self._hatch.application()))
            self._mcp = {"url": f"{listener.url}/mcp", "token": self._hatch.token}
        self._episode = start.episode
        return {"briefing": start.briefing, "tools": start.tools, "mcp": self._mcp}

    def _tell(self, step: str, attempts: int | None = None) -> None:
        if (response := self._post(step, {}, attempts=attempts)).status_code not in _NOT_OFFERED:
            self._require_success(response)

    def _post(
        self,
        step: str,
        message: dict[str, Any],
        pause: Callable[[], AbstractContextManager[None]] = nullcontext,
        attempts: int | None = None,
    ) -> httpx2.Response:
        """Only a request that never arrived, or that the service asked to have again, is sent twice."""
        failures = 0
        while True:
            try:
                response = self._http.post(f"{self._url}/{step}", content=encode({"episode": self._episode, **message}))
            except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
                if not self._reached:
                    raise ModelSetupError(f"{self._url}: nothing answers ({error}). Check --agent.") from None
                problem, asked = str(error), 0.0
            else:
                self._reached = True
                if response.status_code in (401, 403):
                    raise ModelSetupError(f"{self._url}: {self._said(response)}. Name its key with --key-env.")
                if response.status_code not in _BUSY:
                    return response
                problem, asked = self._said(response), retry_after(response.headers)
            failures += 1
            if failures >= (attempts or self._retries.attempts):
                raise ProviderError(f"{self._url}: gave up after {failures} attempts. The last: {problem}")
            with pause():
                self._retries.wait(failures, asked)

    def _answer(self, response: httpx2.Response) -> dict[str, Any]:
        self._require_success(response)
        try:
            return mapping(response.json())
        except ValueError:
            raise ServiceError(f"its answer is not JSON: {self._said(response)}") from None

    def _require_success(self, response: httpx2.Response) -> None:
        if not response.is_success:
            raise ServiceError(f"POST {response.url}: {self._said(response)}")

    def _said(self, response: httpx2.Response) -> str:
        text = response.text.replace(self._key, "[key]") if self._key else response.text
        return f"HTTP {response.status_code}: {' '.join(text.split())[:300]}"
