"""One context of the agent: its main one, or a sub-agent's."""

import json
from collections import deque
from collections.abc import Callable
from typing import Any

from longwatch.episode import NO_REPLY
from longwatch.models import Message, Reply, ToolCall, Toolset
from longwatch.models.tokens import clip, estimate
from longwatch.tracks.search.dialogue import whole_triples

from . import prompts
from .context import Context, Step
from .echo import echo

# The most that the summariser reads of one thing that the model wrote, so that a runaway reply costs little.
_TRANSCRIBED_TOKENS = 4_000


class Conversation:
    def __init__(self, system: str, tools: Toolset, window: int | None = None, pinned: Callable[[], str] = str) -> None:
        """`pinned` gives the text that stands beside each new summary."""
        self.system = Message.of("system", system)
        self.tools = tools
        self.fixed_tokens = estimate(system) + tools.tokens
        self.context = Context()
        self.window = window
        """Learnt from an overflow."""
        self.unanswered: deque[tuple[str, ToolCall]] = deque()
        """Calls that the model has asked for and that have no result yet, each with its id."""
        self.answer: str | None = None
        """The reply that ends the open turn, once it is known."""
        self.replies = 0
        self.notes_since_reply = 0
        self.last_chance = False
        self.compacted = False
        """Nothing has been added, or learnt about the window, since the last compaction."""
        self.rejected = False
        """The endpoint refused the model's past messages, and has accepted none since."""
        self._pinned = pinned
        self._used_ids: set[str] = set()
        self._tried_again = False
        self._notice = ""

    @property
    def holds_replies(self) -> bool:
        return not all(step.opens_turn for step in self.context.steps)

    @property
    def _step(self) -> Step:
        return self.context.steps[-1]

    def open_turn(self, text: str) -> None:
        self.context.steps.append(Step(text, opens_turn=True))
        self._step.add({"role": "user", "content": text}, f"TURN: {text}")
        self.answer, self._notice = None, ""
        self.last_chance = self.compacted = self._tried_again = False

    def remind(self, text: str) -> None:
        """Add to the opening of the turn, before the model has seen it."""
        self._step.tell(text)
        self._step.transcript.append(text)

    def adopt_call(self, tool: str, arguments: object) -> None:
        """Take as the model's own a call that another agent made."""
        text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        self._add_reply(Reply({"tool_calls": [{"function": {"name": tool, "arguments": text}}]}))

    def end_turn(self, text: str) -> None:
        while self.unanswered:
            self.add_result('{"error": "the turn ended before this call was made."}')
        if self._step.messages[-1].fields["role"] != "assistant":
            self._add_reply(Reply({"content": text or NO_REPLY}))

    def take_note(self, note: dict[str, Any]) -> None:
        self.notes_since_reply += 1
        match note.get("react"):
            case "reply":
                self.rejected = self.rejected and not self.holds_replies
                self.replies, self.notes_since_reply = self.replies + 1, 0
                self._take_reply(Reply(note["message"], note["finish"]))
            case "calls_spent":
                self.last_chance = True
                self._tell(prompts.CALLS_SPENT)
            case "overflow":
                self.window, self.compacted = note["window"], False
                self.context.reopen_summary()
            case "compaction":
                self.compacted, self.rejected = True, self.rejected or note["rejected"]
                self.context.drop(note["keep"], note["opening_tokens"])
                if self._notice and not note["keep"]:
                    self._step.tell(self._notice)
            case "summary":
                written = Reply(note["message"], note["finish"])
                # A model that writes no summary is left with the two ends of what it was to summarise.
                unread = f"{self.context.summary}\n\n{self.context.backlog[: note['read']]}".strip()
                summary, pinned = (clip(text, note["tokens"]) for text in (written.text or unread, self._pinned()))
                self.context.summarise(summary, note["read"], pinned)

    def _take_reply(self, reply: Reply) -> None:
        self._add_reply(reply)
        if self.unanswered:
            self.answer = "" if self.last_chance else None
        elif reply.finish == "stop":
            self.answer = reply.text
        elif reply.finish == "length" and (triples := whole_triples(self._step.turn_text, reply.text)):
            self.answer = triples
        elif reply.finish in prompts.NOT_DELIVERED and not self._tried_again:
            self._tried_again = True
            self._tell(prompts.NOT_DELIVERED[reply.finish])
        else:
            # Unfinished text may be reasoning that never reached its closing tag.
            self.answer = ""

    def _add_reply(self, reply: Reply) -> None:
        message, calls = echo(reply, self._used_ids), reply.calls
        delivered = not calls and reply.finish == "stop"
        speaker = "YOU REPLIED" if delivered else "YOU WROTE, UNSEEN BY THE USER"
        lines = [f"{speaker}: {clip(text, _TRANSCRIBED_TOKENS)}"] if (text := reply.text) else []
        self.context.steps.append(Step(self._step.turn_text, opens_turn=False))
        self._step.add(message, *lines)
        self.unanswered += zip([each["id"] for each in message.get("tool_calls", ())], calls, strict=True)
        self.compacted, self._notice = False, ""

    def add_result(self, text: str) -> None:
        call_id, call = self.unanswered.popleft()
        asked = clip(f"YOU CALLED: {call.name} {call.arguments}", _TRANSCRIBED_TOKENS)
        self._step.add({"role": "tool", "tool_call_id": call_id, "content": text}, f"{asked}\nRESULT: {text}")

    def _tell(self, notice: str) -> None:
        self._notice = notice
        self._step.tell(notice)
