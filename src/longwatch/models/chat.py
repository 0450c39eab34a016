"""What every model takes and gives. Messages have the shape of Chat Completions, whatever the wire format."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from .reply import Reply
from .tokens import estimate

T = TypeVar("T")


def encode(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


class Message:
    """One message, encoded once: a long episode sends it hundreds of times."""

    __slots__ = ("_forms", "fields")

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self.fields = fields
        self._forms: dict[object, Any] = {}

    @property
    def encoded(self) -> bytes:
        return self.form(encode)

    def form(self, convert: Callable[[Mapping[str, Any]], T]) -> T:
        """The message as a wire format wants it."""
        if convert not in self._forms:
            self._forms[convert] = convert(self.fields)
        converted: T = self._forms[convert]
        return converted

    @classmethod
    def of(cls, role: str, content: str) -> Message:
        return cls({"role": role, "content": content})


class Toolset:
    """Tools, each with a name, a description and an input_schema, encoded once."""

    def __init__(self, tools: Iterable[Mapping[str, Any]]) -> None:
        self.functions = [
            {"name": tool["name"], "description": tool["description"], "parameters": tool["input_schema"]}
            for tool in tools
        ]
        self.encoded = encode([{"type": "function", "function": function} for function in self.functions])
        self.tokens = estimate(self.encoded.decode())
        self._forms: dict[object, bytes] = {}

    def form(self, convert: Callable[[dict[str, Any]], object]) -> bytes:
        """The list, with each function as another wire format wants it."""
        if convert not in self._forms:
            self._forms[convert] = encode([convert(function) for function in self.functions])
        return self._forms[convert]


@dataclass(frozen=True, slots=True)
class Usage:
    """None means that the endpoint did not say. Input includes the cache's reads and writes; output, reasoning."""

    input_tokens: int | None = None
    cached_input_tokens: int | None = None
    output_tokens: int | None = None
    reasoning_tokens: int | None = None
    cache_write_tokens: int | None = None


@dataclass(frozen=True, slots=True)
class Completion:
    reply: Reply
    usage: Usage
    seconds: float
    """Of the attempt that succeeded, without waits."""
    retries: int
    at_once: int | None = None
    """How many requests the endpoint now gets at a time, once it has refused some as too many."""

    @property
    def measurements(self) -> dict[str, Any]:
        """For an agent's line of telemetry."""
        tokens = {kind: getattr(self.usage, kind) for kind in Usage.__dataclass_fields__}
        throttled = {"at_once": self.at_once} if self.at_once else {}
        return {"finish": self.reply.finish, **tokens, "seconds": self.seconds, "retries": self.retries, **throttled}


class ChatModel(Protocol):
    @property
    def name(self) -> str:
        """`PROVIDER/NAME`."""

    def complete(self, messages: Sequence[Message], tools: Toolset | None = None) -> Completion:
        """The model's next message. Raises ProviderError or ContextOverflow. Threads may call it at once."""
