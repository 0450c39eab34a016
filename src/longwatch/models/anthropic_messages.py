"""Anthropic's Messages. A reply's `content` is its blocks in order."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from longwatch.episode import NO_REPLY

from .chat import Message, Toolset, Usage, encode
from .reply import Finish, Reply, mapping
from .setup import Setup
from .wire import Fields, Reading, array, count, detail, joined, message_of, objects

DEFAULT_OUTPUT_TOKENS = 32_000
"""This format requires a limit."""

_CALL = "tool_use"
_OF_THE_CALL = ("id", "name", "input")
_CACHE_MARK = b',"cache_control":{"type":"ephemeral"}}'
_FINISHES: dict[object, Finish] = {
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "pause_turn": "length",
    "refusal": "content_filter",
    "schema_enforcement_failed": "malformed",
}


class Messages:
    path = "/v1/messages"

    def __init__(self, model: str, setup: Setup, at_home: bool) -> None:
        effort = setup.reasoning_effort
        settings = {
            "model": model,
            "max_tokens": setup.max_output_tokens or DEFAULT_OUTPUT_TOKENS,
            "thinking": effort and {"type": "disabled" if effort == "none" else "adaptive"},
            "output_config": {"effort": effort} if effort and effort != "none" else None,
            "temperature": setup.temperature,
        }
        self._settings = setup.added_to(settings)

    def body(self, messages: Sequence[Message], tools: Toolset | None, stream: bool) -> bytes:
        offered = tools.form(_tool) if tools and tools.functions else None
        system = b",".join(each.form(_encoded_blocks) for each in messages if _speaker(each) == "system")
        turns = [
            (speaker, b",".join([each.form(_encoded_blocks) for each in group]))
            for speaker, group in groupby(messages, _speaker)
            if speaker != "system"
        ]
        # The last mark writes the cache. The one before reads it where the previous request wrote, however many
        # blocks lie between. A request without tools is never continued, and a write costs extra.
        marked = (len(turns) - 1, len(turns) - 3) if offered else ()
        listed = (
            b'{"role":"%s","content":[%s]}' % (speaker.encode(), _marked(blocks) if at in marked else blocks)
            for at, (speaker, blocks) in enumerate(turns)
        )
        return joined(
            {**self._settings, "stream": stream},
            tools=offered,
            system=array([_marked(system)]) if system else None,
            messages=array(listed),
        )

    def assemble(self, events: Iterable[Fields]) -> Fields:
        answer: Fields = {}
        usage: Fields = {}
        blocks: dict[str, Fields] = {}
        for event in events:
            delta, index = mapping(event.get("delta")), str(event.get("index"))
            match event.get("type"):
                case "message_start":
                    usage = mapping(mapping(event.get("message")).get("usage"))
                case "content_block_start":
                    blocks[index] = mapping(event.get("content_block"))
                case "content_block_delta" if index in blocks:
                    _extend(blocks[index], delta)
                case "message_delta":
                    answer |= delta
                    usage |= {key: value for key, value in mapping(event.get("usage")).items() if value is not None}
                case kind if kind == "error" or event.get("error"):
                    return {"error": event.get("error") or event}
        return {**answer, "content": list(blocks.values()), "usage": usage} if answer.get("stop_reason") else {}

    def read(self, answer: Fields) -> Reading | None:
        if not isinstance(answer.get("content"), list):
            return None
        blocks, finish = objects(answer["content"]), _FINISHES.get(str(answer.get("stop_reason")), "stop")
        if finish != "stop" and blocks and blocks[-1].get("type") == _CALL:
            # Its input was cut off, and may yet be valid JSON.
            blocks.pop()
        message = message_of(blocks, _CALL, _OF_THE_CALL)
        return Reading(Reply(message, finish), _usage_of(mapping(answer.get("usage"))))


def _extend(block: Fields, delta: Fields) -> None:
    for name, key in (("text", "text"), ("thinking", "thinking"), ("partial_json", "input")):
        if isinstance(piece := delta.get(name), str) and piece:
            held = block.get(key)
            block[key] = held + piece if isinstance(held, str) else piece
    if "signature" in delta:
        block["signature"] = delta["signature"]


def _tool(function: Fields) -> Fields:
    return {"name": function["name"], "description": function["description"], "input_schema": function["parameters"]}


def _speaker(message: Message) -> str:
    role: str = message.fields["role"]
    return "user" if role == "tool" else role


def _marked(blocks: bytes) -> bytes:
    return blocks[:-1] + _CACHE_MARK


def _encoded_blocks(message: Mapping[str, Any]) -> bytes:
    if message["role"] == "tool":
        return encode(
            {"type": "tool_result", "tool_use_id": _id(message["tool_call_id"]), "content": message["content"]}
        )
    # Blank text is refused, and so is a message that ends in thought.
    blocks = [each for each in _blocks(message) if each.get("type") != "text" or str(each.get("text") or "").strip()]
    while blocks and blocks[-1].get("type") in ("thinking", "redacted_thinking"):
        blocks.pop()
    return b",".join(map(encode, blocks or [{"type": "text", "text": NO_REPLY}]))


def _blocks(message: Mapping[str, Any]) -> Iterator[Fields]:
    content = message.get("content")
    calls = map(_call_block, message.get("tool_calls", ()))
    for block in [{"type": "text", "text": content}] if isinstance(content, str) else objects(content):
        yield block | next(calls) if block.get("type") == _CALL else block
    yield from calls


def _call_block(call: Fields) -> Fields:
    function = call["function"]
    return {"type": _CALL, "id": _id(call["id"]), "name": function["name"], "input": json.loads(function["arguments"])}


def _id(call_id: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", call_id)


def _usage_of(usage: Fields) -> Usage:
    fresh, read, written = (count(usage.get(f"{kind}input_tokens")) for kind in ("", "cache_read_", "cache_creation_"))
    # Here `input_tokens` leaves out the cache's reads and writes.
    whole = None if fresh is None else fresh + (read or 0) + (written or 0)
    return Usage(whole, read, count(usage.get("output_tokens")), detail(usage, "output", "thinking"), written)
