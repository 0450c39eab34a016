"""The model as OpenClaw sees it: a Chat Completions endpoint in front of Longwatch's own client.

So OpenClaw holds no key, any wire format serves it, its tokens are counted, and a provider's failure is retried and
owned as for any other agent.
"""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from starlette.responses import JSONResponse, Response

from longwatch.agents.react.echo import echo
from longwatch.episode import NO_REPLY, Seat, is_silence
from longwatch.models import (
    ChatModel,
    Completion,
    ContextOverflow,
    Message,
    ModelSetupError,
    Reply,
    RequestRejected,
    Toolset,
    Usage,
)
from longwatch.models.tokens import estimate
from longwatch.models.window import size_of
from longwatch.models.wire import Fields, objects

from ..lending import LentSeat, Overran

REQUESTS_PER_TURN = 400
SILENCE = "(The assistant stays silent.)"
"""What OpenClaw is told in place of NO_REPLY. In a direct chat it would press the model until it said something."""

_TOO_LONG = {"code": "context_length_exceeded", "message": "context_length_exceeded: the prompt is too long"}
_FINISHES = {"length": "length", "content_filter": "content_filter"}
# OpenClaw states the host's time, which contradicts the simulated clock.
_HOST_STAMP = re.compile(r"^\[[A-Z][a-z]{2} \d{4}-\d\d-\d\d \d\d:\d\d(:\d\d)? UTC\] ", re.MULTILINE)
_HOST_DATE = re.compile(r"^(Current (date|time)|Time zone): .*$", re.MULTILINE)


class Relay:
    def __init__(self, model: ChatModel, on_usage: Callable[[dict[str, Any]], None]) -> None:
        self._model, self._on_usage = model, on_usage
        self._used_ids: set[str] = set()
        self._originals: dict[str, Message] = {}
        """Replies with calls, by their first call's id. OpenClaw would send them back without their reasoning."""
        self._turn = self._requests = 0
        self._rejected = False

    def answer(self, seat: LentSeat, request: Fields) -> Response:
        messages = _alternating([self._restored(each) for each in objects(request.get("messages"))])
        functions = [each["function"] for each in objects(request.get("tools"))]
        tools = Toolset({"description": "", **each, "input_schema": each.get("parameters", {})} for each in functions)
        done = seat.through_driver(partial(self._complete, seat, messages, tools))
        if done is None:
            return JSONResponse({"error": _TOO_LONG}, 400)
        if done.usage.input_tokens is None:
            # OpenClaw compacts by this count.
            done = replace(done, usage=Usage(size_of(messages, tools), output_tokens=estimate(done.reply.message)))
        return Response(self._as_events(done, in_a_turn=bool(functions)), media_type="text/event-stream")

    def _complete(self, seat: Seat, messages: list[Message], tools: Toolset) -> Completion | None:
        """None tells OpenClaw to compact."""
        turn = seat.turn.number
        self._turn, self._requests = turn, self._requests + 1 if turn == self._turn else 1
        if self._requests > REQUESTS_PER_TURN:
            raise Overran(f"it asked the model more than {REQUESTS_PER_TURN} times")
        try:
            done = self._model.complete(messages, tools)
        except ContextOverflow:
            return None
        except RequestRejected as refusal:
            # As for ReAct: something that the model wrote may be the cause, and a summary is the one cure.
            if self._rejected or isinstance(refusal, ModelSetupError):
                raise
            self._rejected = True
            return None
        self._rejected = self._rejected and not tools.functions
        self._on_usage({"purpose": "turn", "turn": turn, **done.measurements})
        return done

    def _restored(self, fields: Fields) -> Message:
        role = "system" if fields["role"] == "developer" else fields["role"]
        if (calls := objects(fields.get("tool_calls"))) and calls[0]["id"] in self._originals:
            return self._originals[calls[0]["id"]]
        content = fields.get("content")
        if isinstance(content, list):
            content = "\n".join(str(part.get("text", "")) for part in objects(content))
        if role == "system":
            content = _HOST_DATE.sub(r"\1: as each turn states.", content or "")
        elif role == "user":
            content = _HOST_STAMP.sub("", content or "")
        elif role == "assistant" and content == SILENCE:
            content = NO_REPLY
        return Message({**fields, "role": role, "content": content})

    def _as_events(self, done: Completion, in_a_turn: bool) -> str:
        reply, usage = done.reply, done.usage
        # With no ids of their own, the calls get short ones that OpenClaw leaves as they are.
        original = echo(_without_ids(reply), self._used_ids)
        calls = [{**call, "index": at} for at, call in enumerate(original.get("tool_calls", ()))]
        if calls:
            self._originals[calls[0]["id"]] = Message(original)
        silent = in_a_turn and not calls and reply.finish == "stop" and is_silence(reply.text)
        # As for ReAct, neither remarks beside a call nor unfinished text reach the user.
        said = "" if calls or (in_a_turn and reply.finish != "stop") else reply.text
        delta = {
            "role": "assistant",
            "content": SILENCE if silent else said,
            **({"tool_calls": calls} if calls else {}),
        }
        finish = "tool_calls" if calls else _FINISHES.get(reply.finish, "stop")
        counts = {"prompt_tokens": usage.input_tokens or 0, "completion_tokens": usage.output_tokens or 0}
        chunks: list[Fields] = [
            {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
            {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}], "usage": counts},
        ]
        events = [json.dumps({"id": "relayed", "object": "chat.completion.chunk", **chunk}) for chunk in chunks]
        return "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])


def _alternating(messages: list[Message]) -> list[Message]:
    """Some servers refuse a user message after another, or after a result."""
    merged: list[Message] = []
    for message in messages:
        if merged and message.fields["role"] == "user" and (last := merged[-1].fields)["role"] in ("user", "tool"):
            merged[-1] = Message({**last, "content": f"{last['content']}\n\n{message.fields['content']}"})
        else:
            merged.append(message)
    return merged


def _without_ids(reply: Reply) -> Reply:
    return Reply({**reply.message, "tool_calls": [{**call.fields, "id": None} for call in reply.calls]}, reply.finish)
