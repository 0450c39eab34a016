"""A model's reply as it goes back to the endpoint: as it came, but for what a strict server would refuse."""

import json
import re
from typing import Any

from longwatch.episode import NO_REPLY
from longwatch.episode.limits import parse_arguments
from longwatch.models import Reply, ToolCall
from longwatch.models.reply import mapping
from longwatch.world import ToolError

_BAD_ARGUMENT_CHARACTERS = 2_000


def echo(reply: Reply, used_ids: set[str]) -> dict[str, Any]:
    """The assistant's message. The ids of its calls are new to `used_ids`, and are added to it."""
    message = {**reply.message, "role": "assistant"}
    content = message.get("content")
    if not isinstance(content, (str, list)) or content == []:
        content = message["content"] = None
    if calls := reply.calls:
        message["tool_calls"] = [_echo_call(call, used_ids) for call in calls]
    else:
        message.pop("tool_calls", None)
        if content is None or (isinstance(content, str) and not content.strip()):
            message["content"] = reply.text or NO_REPLY
    return message


def _echo_call(call: ToolCall, used_ids: set[str]) -> dict[str, Any]:
    call_id, number = call.id, len(used_ids)
    while not call_id or call_id in used_ids:
        # Nine letters and digits, the only form that Mistral takes.
        call_id, number = f"call{number:05}", number + 1
    used_ids.add(call_id)
    name = re.sub(r"[^A-Za-z0-9_-]", "_", call.name[:64]) or "unnamed"
    function = {**mapping(call.fields.get("function")), "name": name, "arguments": _as_object(call.arguments)}
    return {**call.fields, "id": call_id, "type": "function", "function": function}


def _as_object(arguments: str) -> str:
    """Servers parse past arguments to render their template, and would refuse every later request."""
    try:
        return arguments.strip() if parse_arguments(arguments) else "{}"
    except ToolError:
        return json.dumps({"invalid_arguments": arguments[:_BAD_ARGUMENT_CHARACTERS]}, ensure_ascii=False)
