"""A model's reply as it came, and a lenient reading of it."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

Finish = Literal["stop", "length", "content_filter", "malformed"]

_TAG = "(?:think|thinking|thought|reasoning|seed:think)"
_OPENING = rf"<{_TAG}>|\[THINK\]|◁think▷|<\|channel\|>analysis"
_CLOSING = rf"</{_TAG}>|\[/THINK\]|◁/think▷|<\|channel\|>final<\|message\|>"
_THOUGHT = re.compile(rf"(?:{_OPENING}).*?(?:{_CLOSING}|\Z)", re.DOTALL | re.IGNORECASE)
_END_OF_THOUGHT = re.compile(_CLOSING, re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    """Empty if the endpoint gave none."""
    name: str
    arguments: str
    """Raw text, which need not be JSON."""
    fields: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Reply:
    message: dict[str, Any]
    """Untouched, with reasoning, signatures and any other fields."""
    finish: Finish = "stop"
    """`malformed` means that the endpoint could not parse what the model wrote."""

    @property
    def text(self) -> str:
        """What the model said, or its refusal, without private reasoning."""
        said = _THOUGHT.sub("", _text_of(self.message.get("content")))
        # Some chat templates open the thought in the prompt, so that the reply only closes it.
        return _END_OF_THOUGHT.split(said)[-1].strip() or _text_of(self.message.get("refusal")).strip()

    @property
    def reasoning(self) -> str:
        """As much of it as can be read."""
        content = self.message.get("content")
        apart = _text_of(self.message.get("reasoning_content") or self.message.get("reasoning"))
        parts = [_thought_in(mapping(part)) for part in content] if isinstance(content, list) else []
        inline = (re.sub(f"{_OPENING}|{_CLOSING}", "", each) for each in _THOUGHT.findall(_text_of(content)))
        return "\n".join(filter(None, (each.strip() for each in (apart, *parts, *inline))))

    @property
    def calls(self) -> list[ToolCall]:
        listed = self.message.get("tool_calls")
        return [_call(each) for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def mapping(value: object) -> dict[str, Any]:
    """The value if it is a JSON object, or else an empty one."""
    return value if isinstance(value, dict) else {}


def _text_of(content: object) -> str:
    if isinstance(content, list):
        # Responses marks the remarks that come before an answer.
        answers = [part for part in content if mapping(part).get("phase") != "commentary"]
        return "".join(map(_text_of, answers)) or "".join(map(_text_of, content))
    if isinstance(content, dict) and not content.get("thought"):
        kind = content.get("type", "text")
        if kind == "message":
            return _text_of(content.get("content"))
        spoken = kind in ("text", "output_text", "refusal")
        return _text_of(content.get("text") or content.get("refusal")) if spoken else ""
    return content if isinstance(content, str) else ""


def _thought_in(part: dict[str, Any]) -> str:
    if part.get("type") != "reasoning":
        return _text_of(part.get("thinking"))
    pieces = part.get("content") or part.get("summary")
    return "\n".join(_text_of(mapping(piece).get("text")) for piece in pieces) if isinstance(pieces, list) else ""


def _call(fields: dict[str, Any]) -> ToolCall:
    function = mapping(fields.get("function"))
    arguments = function.get("arguments")
    if not isinstance(arguments, str):
        arguments = "" if arguments is None else json.dumps(arguments, ensure_ascii=False)
    return ToolCall(str(fields.get("id") or ""), str(function.get("name") or ""), arguments, fields)
