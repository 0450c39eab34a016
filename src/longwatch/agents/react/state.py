"""The agent's whole state, as a fold over the journal. Only entries change it, so a resumed agent is the same."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from longwatch.episode import Entry, Outcome, Seat, Turn
from longwatch.models import ToolCall, Toolset
from longwatch.world import Event

from .conversation import Conversation
from .scaffolds import LIFELONG_MEMORY, LOCAL_MEMORY, SUB_AGENTS, delegation, scratchpad
from .scaffolds.delegation import Team
from .scaffolds.lifelong import Lifelong
from .scaffolds.scratchpad import Scratchpad

_OWN_TOOLS: dict[str, Mapping[str, Any]] = {SUB_AGENTS: delegation.TOOL, LOCAL_MEMORY: scratchpad.TOOL}


class State:
    def __init__(self, briefing: str, tools: Sequence[Mapping[str, Any]], scaffolds: Collection[str] = ()) -> None:
        own = [tool for name, tool in _OWN_TOOLS.items() if name in scaffolds]
        self.own_tools = frozenset(tool["name"] for tool in own)
        """Those that the scaffolds answer. The world never sees their calls."""
        self.own_calls = 0
        """In the open turn."""
        self.turn_number = 0
        self.team: Team | None = None
        self.scratchpad = Scratchpad()
        self.lifelong = Lifelong() if LIFELONG_MEMORY in scaffolds else None
        self._briefing = briefing
        self._task_tools = Toolset(tools)
        self._tools = Toolset([*tools, *own]) if own else self._task_tools
        self._writing_tools = frozenset(tool["name"] for tool in tools if tool["effect"] != "read")
        self.main = self._new_chat(None)
        self._last: Entry | None = None
        self._events: list[Event] = []
        self._clock = ""

    @property
    def speaker(self) -> Conversation:
        """The one whose call is next."""
        return (self.team and self.team.calling) or self.main

    @property
    def next_call(self) -> ToolCall:
        return self.speaker.unanswered[0][1]

    def catch_up(self, seat: Seat) -> bool:
        """Fold in the new entries. False if the seat's past is not the one folded so far."""
        entries = seat.history(self._last.seq if self._last else 0, all_chats=True)
        if self._last and (not entries or entries.pop(0) is not self._last):
            return False
        for entry in entries:
            self.fold(entry)
        return True

    def fold(self, entry: Entry) -> None:
        self._last, data = entry, entry.data
        if entry.opens_chat:
            self.main, self._events = self._new_chat(self.main.window), []
            if self.lifelong:
                self.lifelong.end_chat()
        if self.lifelong:
            self.lifelong.observe(entry, self._writing_tools)
        match entry.kind:
            case "event":
                self._events.append(Event(**data))
            case "turn":
                self._open_turn(Turn(data["number"], entry.at, tuple(self._events)))
            case "note":
                self.take_note(data)
            case "call" if not self.speaker.unanswered:
                self.main.adopt_call(data["tool"], data["arguments"])
            case "result":
                self.speaker.add_result(Outcome.of(entry).text)
            case "reply":
                self.team = None
                self.main.end_turn(data["text"])
        if self.team and self.team.done:
            self.main.add_result(self.team.reports)
            self.team = None

    def take_note(self, note: dict[str, Any]) -> None:
        kind = note.get("react")
        if kind is None:
            return
        if self.team and "sub_agent" in note:
            self.team.members[note["sub_agent"]].take_note(note)
        elif kind == "delegation":
            self.own_calls += 1
            jobs = delegation.jobs_in(self.next_call.arguments)
            self.team = Team(jobs, self._briefing, self._task_tools, self._clock, self.main.window)
        elif kind == "own_result":
            self.own_calls += 1
            if note["ok"]:
                self.scratchpad = self.scratchpad.written(self.next_call.arguments)
            self.main.add_result(note["text"])
        else:
            self.main.take_note(note)
            if self.lifelong and kind == "compaction":
                self.lifelong.forget_what_was_shown()
            if self.lifelong and (recalled := self.lifelong.take_note(note)):
                self.main.remind(recalled)

    def _new_chat(self, window: int | None) -> Conversation:
        return Conversation(self._briefing, self._tools, window, lambda: self.scratchpad.text)

    def _open_turn(self, turn: Turn) -> None:
        self.main.open_turn(turn.text)
        if turn.opens_chat and self.scratchpad.text:
            self.main.remind(self.scratchpad.text)
        self.turn_number, self._clock = turn.number, Turn(turn.number, turn.at, ()).text
        self._events, self.own_calls = [], 0
