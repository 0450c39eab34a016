"""What a wire format must supply, and the pieces that the three share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from .chat import Message, Toolset, Usage, encode
from .reply import Reply, mapping

Fields = dict[str, Any]


class Reading(NamedTuple):
    reply: Reply
    usage: Usage


class Wire(Protocol):
    path: str

    def body(self, messages: Sequence[Message], tools: Toolset | None, stream: bool) -> bytes: ...

    def assemble(self, events: Iterable[Fields]) -> Fields:
        """A stream as the answer that would have come whole. One that broke off gives an answer without a reply."""

    def read(self, answer: Fields) -> Reading | None:
        """None if the answer holds no reply."""


def joined(settings: Mapping[str, Any], **encoded: bytes | None) -> bytes:
    """A request's body, from its settings and from parts that are encoded already. None is left out."""
    head = encode({key: value for key, value in settings.items() if value is not None})
    parts = (b',"%s":%s' % (key.encode(), value) for key, value in encoded.items() if value is not None)
    return b"".join((head[:-1], *parts, b"}"))


def array(items: Iterable[bytes]) -> bytes:
    return b"[%s]" % b",".join(items)


def objects(value: object) -> list[Fields]:
    """The JSON objects in what should be a list of them."""
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def count(*candidates: object) -> int | None:
    return next((each for each in candidates if type(each) is int and each >= 0), None)


def detail(usage: Fields, group: str, kind: str) -> int | None:
    return count(mapping(usage.get(f"{group}_tokens_details")).get(f"{kind}_tokens"))


def message_of(parts: list[Fields], call_type: str, call_keys: tuple[str, str, str]) -> Fields:
    """A reply that came as a list of parts. `call_keys` name a call's id, name and arguments.

    A call keeps its place in `content`, and those three move to `tool_calls`, where an agent may mend them.
    """
    found = (map(part.get, call_keys) for part in parts if part.get("type") == call_type)
    calls = [
        {"id": id, "type": "function", "function": {"name": name, "arguments": given}} for id, name, given in found
    ]
    content = [
        {key: value for key, value in part.items() if part.get("type") != call_type or key not in call_keys}
        for part in parts
    ]
    return {"role": "assistant", "content": content, **({"tool_calls": calls} if calls else {})}
