"""Chat Completions, on any endpoint that speaks it."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from .chat import Message, Toolset, Usage
from .reply import Finish, Reply, mapping
from .setup import Setup
from .wire import Fields, Reading, array, count, detail, joined, objects

_BROKEN_OFF = ("error", "abort", "network_error", "insufficient_system_resource")
# Servers repeat these in every chunk. Any other text comes in pieces.
_SENT_WHOLE = ("role", "id", "type", "name", "format", "channel")


class ChatCompletions:
    path = "/chat/completions"

    def __init__(self, model: str, setup: Setup, at_home: bool) -> None:
        # OpenAI refuses the older name, which is the only one that some other endpoints know.
        limit = "max_completion_tokens" if at_home else "max_tokens"
        settings = {
            "model": model,
            "reasoning_effort": setup.reasoning_effort,
            "temperature": setup.temperature,
            limit: setup.max_output_tokens,
        }
        self._settings = setup.added_to(settings)

    def body(self, messages: Sequence[Message], tools: Toolset | None, stream: bool) -> bytes:
        streaming = {"stream": True, "stream_options": {"include_usage": True}} if stream else {}
        return joined(
            self._settings | streaming,
            tools=tools.encoded if tools and tools.functions else None,
            messages=array([message.encoded for message in messages]),
        )

    def assemble(self, events: Iterable[Fields]) -> Fields:
        message: Fields = {"role": "assistant", "content": None}
        ending: Fields = {}
        usage = None
        for event in events:
            choice = next(iter(objects(event.get("choices"))), {})
            if event.get("error") or choice.get("error"):
                return event
            # Kimi puts the usage inside the choice.
            usage = event.get("usage") or choice.get("usage") or usage
            _merge(message, mapping(choice.get("delta")))
            ending |= {key: value for key in ("finish_reason", "native_finish_reason") if (value := choice.get(key))}
        for call in objects(message.get("tool_calls")):
            call.pop("index", None)
        return {"choices": [{"message": message, **ending}], "usage": usage} if ending else {}

    def read(self, answer: Fields) -> Reading | None:
        reply = _reply_of(next(iter(objects(answer.get("choices"))), {}))
        return Reading(reply, _usage_of(mapping(answer.get("usage")))) if reply else None


def _merge(whole: Fields, delta: Fields) -> None:
    """Fields that we have never heard of are merged too: reasoning and signatures travel in them."""
    for key, piece in delta.items():
        held = whole.get(key)
        if key == "content" and held and piece and isinstance(held, str) != isinstance(piece, str):
            # Mistral streams its thoughts as parts, and then the answer as text.
            held, piece = _as_parts(held), _as_parts(piece)
            whole[key] = held
        if isinstance(piece, list) and (piece or held is None):
            whole[key] = _merged_items(held if isinstance(held, list) else [], piece)
        elif isinstance(held, dict) and isinstance(piece, dict):
            _merge(held, piece)
        elif isinstance(held, str) and isinstance(piece, str):
            whole[key] = held if key in _SENT_WHOLE and piece == held else held + piece
        elif piece is not None and (piece or not held):
            whole[key] = piece


def _as_parts(content: Any) -> Any:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _merged_items(items: list[Any], pieces: list[Any]) -> list[Any]:
    before = objects(items)[-1:]
    for piece in pieces:
        index = mapping(piece).get("index")
        # Without an index, a piece can only go on with the last item of an earlier chunk.
        candidates = before if index is None else [item for item in objects(items) if item.get("index") == index][-1:]
        if candidates and _continues(candidates[0], mapping(piece)):
            _merge(candidates[0], piece)
        else:
            items.append(piece)
            before = []
    return items


def _continues(item: Fields, piece: Fields) -> bool:
    if not piece or any(item.get(key) and piece.get(key) and item[key] != piece[key] for key in ("id", "type")):
        return False
    # Gemini sends each call whole, with no id and with one index for all.
    function = mapping(piece.get("function"))
    return not (function.get("name") and function.get("arguments") and _is_whole(mapping(item.get("function"))))


def _is_whole(function: Fields) -> bool:
    try:
        return isinstance(json.loads(str(function.get("arguments"))), dict)
    except (ValueError, RecursionError):
        return False


def _reply_of(choice: Fields) -> Reply | None:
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


def _usage_of(usage: Fields) -> Usage:
    read, written, total = (count(usage.get(f"{kind}_tokens")) for kind in ("prompt", "completion", "total"))
    if read is not None and written is not None and total is not None:
        # Gemini and xAI count reasoning in the total but not in the completion.
        written = max(written, total - read)
    # The last two are DeepSeek's and Kimi's.
    cached = count(detail(usage, "prompt", "cached"), usage.get("prompt_cache_hit_tokens"), usage.get("cached_tokens"))
    return Usage(
        read, cached, written, detail(usage, "completion", "reasoning"), detail(usage, "prompt", "cache_write")
    )
