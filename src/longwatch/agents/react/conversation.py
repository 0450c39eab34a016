"""The agent's whole state, as a fold over the journal. Only entries change it, so a resumed agent is the same."""

import json
from collections import deque
from typing import Any

from longwatch.episode import NO_REPLY, Entry, Outcome, Seat, Turn
from longwatch.models import Message, Reply, ToolCall, Toolset
from longwatch.tracks.search.dialogue import whole_triples
from longwatch.world import Event

from . import prompts
from .context import Context, Step
from .echo import echo
from .tokens import clip, estimate

# The most that the summariser reads of one thing that the model wrote, so that a runaway reply costs little.
_TRANSCRIBED_TOKENS = 4_000


class Conversation:
    def __init__(self, seat: Seat) -> None:
        self.system = Message.of("system", seat.briefing)
        self.tools = Toolset(seat.tools)
        self.fixed_tokens = estimate(seat.briefing) + estimate(self.tools.encoded.decode())
        self.context = Context()
        self.window: int | None = None
        """Learnt from an overflow."""
        self.unanswered: deque[tuple[str, ToolCall]] = deque()
        """Calls that the model has asked for and that have no result yet, each with its id."""
        self.answer: str | None = None
        """The reply that ends the open turn, once it is known."""
        self.last_chance = False
        self.compacted = False
        """Nothing has been added, or learnt about the window, since the last compaction."""
        self.rejected = False
        """The endpoint refused the model's past messages, and has accepted none since."""
        self._last: Entry | None = None
        self._events: list[Event] = []
        self._used_ids: set[str] = set()
        self._tried_again = False
        self._notice = ""

    def catch_up(self, seat: Seat) -> bool:
        """Fold in the new entries. False if the seat's past is not the one folded so far."""
        entries = seat.history(self._last.seq if self._last else 0)
        if self._last and (not entries or entries.pop(0) is not self._last):
            return False
        for entry in entries:
            self._fold(entry)
            self._last = entry
        return True

    @property
    def holds_replies(self) -> bool:
        return not all(step.opens_turn for step in self.context.steps)

    @property
    def _step(self) -> Step:
        return self.context.steps[-1]

    def _fold(self, entry: Entry) -> None:
        data = entry.data
        match entry.kind:
            case "event":
                self._events.append(Event(**data))
            case "turn":
                self._open_turn(Turn(data["number"], entry.at, tuple(self._events)).text)
            case "note":
                self._take_note(data)
            case "call" if not self.unanswered:
                # Another agent played this part of the episode.
                given = data["arguments"]
                text = given if isinstance(given, str) else json.dumps(given, ensure_ascii=False)
                self._add_reply(Reply({"tool_calls": [{"function": {"name": data["tool"], "arguments": text}}]}))
            case "result":
                self._add_result(Outcome.of(entry).text)
            case "reply":
                while self.unanswered:
                    self._add_result('{"error": "the turn ended before this call was made."}')
                if self._step.messages[-1].fields["role"] != "assistant":
                    self._add_reply(Reply({"content": data["text"] or NO_REPLY}))

    def _open_turn(self, text: str) -> None:
        self.context.steps.append(Step(text, opens_turn=True))
        self._step.add({"role": "user", "content": text}, f"TURN: {text}")
        self._events, self.answer, self._notice = [], None, ""
        self.last_chance = self.compacted = self._tried_again = False

    def _take_note(self, note: dict[str, Any]) -> None:
        match note.get("react"):
            case "reply":
                self.rejected = self.rejected and not self.holds_replies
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
                self.context.summarise(clip(written.text or unread, note["tokens"]), note["read"])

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

    def _add_result(self, text: str) -> None:
        call_id, call = self.unanswered.popleft()
        asked = clip(f"YOU CALLED: {call.name} {call.arguments}", _TRANSCRIBED_TOKENS)
        self._step.add({"role": "tool", "tool_call_id": call_id, "content": text}, f"{asked}\nRESULT: {text}")

    def _tell(self, notice: str) -> None:
        self._notice = notice
        self._step.tell(notice)
