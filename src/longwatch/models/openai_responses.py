"""OpenAI's Responses, without state on the server. A reply's `content` is its output items in order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from longwatch.episode import NO_REPLY

from .chat import Message, Toolset, Usage, encode
from .diagnosis import diagnose
from .reply import Finish, Reply, mapping
from .setup import Setup
from .wire import Fields, Reading, array, count, detail, joined, message_of, objects

_CALL = "function_call"
_OF_THE_CALL = ("call_id", "name", "arguments")


class Responses:
    path = "/responses"

    def __init__(self, model: str, setup: Setup, at_home: bool) -> None:
        settings = {
            "model": model,
            "store": False,
            "include": ["reasoning.encrypted_content"],
            "reasoning": setup.reasoning_effort and {"effort": setup.reasoning_effort},
            "temperature": setup.temperature,
            "max_output_tokens": setup.max_output_tokens,
        }
        self._settings = setup.added_to(settings)

    def body(self, messages: Sequence[Message], tools: Toolset | None, stream: bool) -> bytes:
        return joined(
            {**self._settings, "stream": stream},
            tools=tools.form(_tool) if tools and tools.functions else None,
            input=array([message.form(_encoded_items) for message in messages]),
        )

    def assemble(self, events: Iterable[Fields]) -> Fields:
        items: list[Any] = []
        answer: Fields = {}
        for event in events:
            match event.get("type"):
                case "response.output_item.done":
                    items.append(event.get("item"))
                case "response.completed" | "response.incomplete" | "response.failed":
                    answer = mapping(event.get("response"))
                    answer["output"] = answer.get("output") or items
                case kind if kind == "error" or event.get("error"):
                    return {"error": event.get("error") or event}
        return answer

    def read(self, answer: Fields) -> Reading | None:
        status = answer.get("status")
        if status == "failed" and diagnose(400, str(answer.get("error"))) == "content_filter":
            return Reading(
                Reply({"role": "assistant", "content": None}, "content_filter"), _usage_of(mapping(answer.get("usage")))
            )
        if status not in ("completed", "incomplete", None) or not isinstance(answer.get("output"), list):
            return None
        finish: Finish = "stop"
        if status == "incomplete":
            filtered = mapping(answer.get("incomplete_details")).get("reason") == "content_filter"
            finish = "content_filter" if filtered else "length"
        message = message_of(objects(answer["output"]), _CALL, _OF_THE_CALL)
        return Reading(Reply(message, finish), _usage_of(mapping(answer.get("usage"))))


def _tool(function: Fields) -> Fields:
    # Strict, which is the default, would make every optional argument required.
    return {"type": "function", **function, "strict": False}


def _encoded_items(message: Mapping[str, Any]) -> bytes:
    if message["role"] == "tool":
        return encode(
            {"type": "function_call_output", "call_id": message["tool_call_id"], "output": message["content"]}
        )
    if message["role"] != "assistant":
        return encode({"type": "message", "role": message["role"], "content": message["content"]})
    items = list(_output_items(message))
    # Reasoning is refused without the item that followed it.
    while items and items[-1].get("type") == "reasoning":
        items.pop()
    return b",".join(map(encode, items or [_said(NO_REPLY)]))


def _output_items(message: Mapping[str, Any]) -> Iterator[Fields]:
    content = message.get("content")
    calls = ({"type": _CALL, "call_id": call["id"], **_function(call)} for call in message.get("tool_calls", ()))
    for item in [_said(content)] if isinstance(content, str) and content else objects(content):
        yield item | next(calls) if item.get("type") == _CALL else item
    yield from calls


def _function(call: Fields) -> Fields:
    return {key: call["function"][key] for key in ("name", "arguments")}


def _said(text: str) -> Fields:
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


def _usage_of(usage: Fields) -> Usage:
    return Usage(
        count(usage.get("input_tokens")),
        detail(usage, "input", "cached"),
        count(usage.get("output_tokens")),
        detail(usage, "output", "reasoning"),
        detail(usage, "input", "cache_write"),
    )
