"""A journal as chats in the shape of Chat Completions, whichever agent and wire format made it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from longwatch.agents.react.conversation import Conversation
from longwatch.agents.react.scaffolds.delegation import Team
from longwatch.agents.react.state import State
from longwatch.episode import NO_REPLY, Entry
from longwatch.models import Reply

Fields = dict[str, Any]

# A transcript is whole, though the model may have been shown a summary of its older part.
_SHORTENING = ("overflow", "compaction", "summary")


@dataclass
class Chat:
    conversation: Conversation
    turn_ends: dict[int, int] = field(default_factory=dict)
    """For each reply's `seq`, how many messages followed the system's once it was made."""
    teams: list[Team] = field(default_factory=list)

    @property
    def messages(self) -> list[Fields]:
        return _messages(self.conversation)

    @property
    def sub_agents(self) -> list[list[Fields]]:
        return [_messages(member) for team in self.teams for member in team.members]


def chats_in(
    journal: Sequence[Entry], tools: Sequence[Mapping[str, Any]], scaffolds: Collection[str], *, by_react: bool
) -> list[Chat]:
    """Only ReAct's notes are read. Any other agent's are its own affair."""
    state, chats = State(journal[0].data["briefing"], tools, scaffolds), list[Chat]()
    for entry in journal:
        if not entry.visible or (entry.kind == "note" and (not by_react or entry.data.get("react") in _SHORTENING)):
            continue
        state.fold(entry)
        if entry.kind == "turn" and (not chats or chats[-1].conversation is not state.main):
            chats.append(Chat(state.main))
        elif entry.kind == "reply":
            chats[-1].turn_ends[entry.seq] = len(state.main.context.messages)
        elif state.team and state.team not in chats[-1].teams:
            chats[-1].teams.append(state.team)
    return chats


def _messages(conversation: Conversation) -> list[Fields]:
    return [_plain(message.fields) for message in (conversation.system, *conversation.context.messages)]


def _plain(message: Mapping[str, Any]) -> Fields:
    """Without the signatures and ids that only one provider can read."""
    if message["role"] != "assistant":
        return dict(message)
    reply = Reply(dict(message))
    calls = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
        for call in reply.calls
    ]
    optional = {"reasoning_content": reply.reasoning, "tool_calls": calls}
    said = reply.text or ("" if calls else NO_REPLY)
    return {"role": "assistant", "content": said, **{key: value for key, value in optional.items() if value}}
