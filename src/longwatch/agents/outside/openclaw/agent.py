"""OpenClaw on the life cycle. Each chat is one of its sessions, and its workspace lasts for the episode."""

import json
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Annotated, Any

from fastapi import Body, Request
from starlette.responses import Response

from longwatch.episode import Seat
from longwatch.models import ChatModel
from longwatch.serve.guard import bearer
from longwatch.serve.listening import Listener

from ..hatch import Hatch
from ..lifecycle import Assistant, Start
from .config import SERVER
from .gateway import Gateway
from .relay import SILENCE, Relay

_NAMING = f"The tools for all this are those named {SERVER}__…. Your other tools reach only your own private workspace."
_NOTHING = "No response from OpenClaw."
_PROMPT_BYTES = 64 * 2**20


class OpenClawError(Exception):
    """OpenClaw's own run failed."""


class OpenClaw(Assistant):
    _hatch: Hatch
    _gateway: Gateway

    def __init__(
        self, program: str, model: ChatModel, context_tokens: int, on_usage: Callable[[dict[str, Any]], None]
    ) -> None:
        self._program, self._context_tokens = program, context_tokens
        self._relay = Relay(model, on_usage)
        self._held = ExitStack()
        self._briefing = ""
        self._chat = 0

    def begin_episode(self, start: Start) -> None:
        self._briefing = f"{start.briefing}\n\n{_NAMING}"
        self._hatch, listener = Hatch(start.tools), Listener()
        app = self._hatch.application(body_bytes=_PROMPT_BYTES)

        @app.post("/v1/chat/completions")
        def relay(request: Request, body: Annotated[dict[str, Any], Body()]) -> Response:
            with self._hatch.admit(bearer(request.headers)).seat() as seat:
                return self._relay.answer(seat, body)

        self._held.enter_context(listener.serving(app))
        gateway = Gateway(self._program, listener.url, self._hatch.token, self._context_tokens)
        self._gateway = self._held.enter_context(closing(gateway))
        gateway.wait_until_ready()

    def take_turn(self, seat: Seat) -> str:
        self._gateway.hang_up()
        self._hatch.open(seat)
        messages = [{"role": "system", "content": self._briefing}, {"role": "user", "content": seat.turn.text}]
        status, body = self._gateway.ask(
            {"model": "openclaw/default", "user": f"chat-{self._chat}", "messages": messages}
        )
        if status != 200:
            raise OpenClawError(f"HTTP {status}. Its log ends: {self._gateway.last_words(300)}")
        reply: str = json.loads(body)["choices"][0]["message"]["content"] or ""
        return "" if reply in (SILENCE, _NOTHING) else reply

    def end_session(self) -> None:
        self._chat += 1

    def end_episode(self) -> None:
        self._held.close()
