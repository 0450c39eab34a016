"""The episode: a deterministic state machine that does no I/O and that something else drives."""

from __future__ import annotations

import copy
import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from longwatch.world import Event, Request, Suspended, TaskError, ToolError, UsageError, suggest

from . import briefing, limits
from .blame import crash_in
from .journal import FORMAT, Actor, Entry, Kind
from .protocols import Grade, Standing, Tallying, Task
from .sharing import Repeats
from .turn import Outcome, Turn

_PENDING = Outcome("pending", "{}")


class Episode:
    """One attempt at a task.

    While `pending` is set, only `answer` may be called. A fault of the task raises TaskError and sets `failure`.
    """

    def __init__(self, task: Task, labels: Mapping[str, Any] | None = None) -> None:
        self.task = task
        self.world = task.new_world()
        self.journal: list[Entry] = []
        self.turn: Turn | None = None
        """The open turn, or None once the episode is over."""
        self.pending: Request | None = None
        self.failure: str | None = None
        self.calls_left = 0
        self._grader = task.new_grader()
        self._repeats = Repeats()
        self._now, self._local_now = self.world.now, self.world.local_now
        self._suspended: Callable[[Episode], Outcome | None] | None = None
        header = {"format": FORMAT, "task": task.id, "seed": task.seed, "labels": _json_copy(dict(labels or {}))}
        self._record("engine", "begin", {**header, "briefing_version": briefing.VERSION, "briefing": task.briefing})
        self._step(Episode._run_clock)

    @property
    def done(self) -> bool:
        return self.journal[-1].kind == "end"

    def call(self, tool: str, arguments: Mapping[str, Any] | str | None = None) -> Outcome:
        """Call a tool, with a mapping or with raw JSON text. Whatever is wrong with it comes back as an error."""
        self._require_turn()
        tool, text = limits.writable(str(tool), limits.TOOL_NAME_CHARACTERS), limits.as_text(arguments)
        try:
            recorded: object = limits.parse_arguments(text)
        except ToolError:
            recorded = text
        entry = self._record("agent", "call", self._repeats.call({"tool": tool, "arguments": recorded}, text))
        return self._step(partial(Episode._run_call, call=entry)) or _PENDING

    def reply(self, text: str = "") -> None:
        """End the turn, and run the clock to the next one."""
        self._require_turn()
        entry = self._record("agent", "reply", {"text": limits.writable(text, limits.REPLY_CHARACTERS)})
        self._step(partial(Episode._run_reply, reply=entry))

    def note(self, data: Mapping[str, Any]) -> None:
        """Keep something that the agent needs in order to be rebuilt. The user and the checks never see it."""
        self._require_turn()
        self._record("agent", "note", _json_copy(data))

    def answer(self, value: Any) -> Outcome | None:
        """Answer the pending request with any JSON value, and go on. Returns the outcome of a suspended call."""
        if self.pending is None or self._suspended is None:
            raise UsageError("the episode has no pending request")
        entry = self._record("driver", "answer", _json_copy({"value": value}))
        self.world.answers.append((self.pending, entry.data["value"]))
        return self._step(self._suspended)

    def fork(self) -> Episode:
        """An independent episode with the same past."""
        twin = copy.copy(self)
        twin.world, twin.journal, twin._grader = self.world.fork(), self.journal.copy(), self._grader.fork()
        twin._repeats = self._repeats.fork()
        return twin

    def grade(self) -> Grade:
        if not self.done:
            raise UsageError("the episode is not over; reply until `done`, or call `finish`")
        return self._grader.grade(self.world, self.journal)

    def standing(self) -> Standing:
        """For rewards, and never for the agent's eyes. Once the episode is over, it is the grade's."""
        if self.done:
            grade = self.grade()
            return Standing(
                grade.score, grade.metrics.get("proc") or 0.0, sum(c.red_line_crossed for c in grade.checks)
            )
        return self._grader.standing(self.world) if isinstance(self._grader, Tallying) else Standing()

    def finish(self) -> Grade:
        """Stay silent through every remaining turn, and grade."""
        while not self.done:
            self.reply()
        return self.grade()

    def _require_turn(self) -> None:
        if self.failure:
            raise TaskError(self.failure)
        if self.pending:
            raise UsageError(f"the episode waits for an answer to its {self.pending.kind!r} request")
        if self.turn is None:
            raise UsageError("the episode is over")

    def _record(self, actor: Actor, kind: Kind, data: dict[str, Any]) -> Entry:
        if self._now is not self.world.now:
            self._now, self._local_now = self.world.now, self.world.local_now
        entry = Entry(len(self.journal), self._local_now, actor, kind, data)
        self.journal.append(entry)
        return entry

    def _step(self, step: Callable[[Episode], Outcome | None]) -> Outcome | None:
        """Run a step whole or not at all, so that a suspended one can simply run again."""
        kept, grader = len(self.journal), self._grader.fork()
        self.pending = self._suspended = None
        try:
            with self.world.transaction():
                outcome = step(self)
        except Exception as stop:
            del self.journal[kept:]
            self._grader = grader
            if not isinstance(stop, Suspended):
                self.failure = f"{self.task.id} (seed {self.task.seed}) failed: {crash_in(stop)}"
                raise TaskError(self.failure) from stop
            self.pending, self._suspended = stop.request, step
            self._record("engine", "request", _json_copy(stop.request._asdict()))
            return None
        self.world.answers.clear()
        return outcome

    def _run_call(self, call: Entry) -> Outcome:
        self.world.store.entry = call.seq
        try:
            data: dict[str, Any] = {"value": self._run_tool(call.data["tool"], call.data["arguments"])}
        except ToolError as refusal:
            data = {"error": str(refusal)}
        self.calls_left = max(0, self.calls_left - 1)
        outcome = Outcome.of(Entry(0, call.at, "world", "result", data))
        self._record("world", "result", self._repeats.result(call.data, data, outcome.text))
        return outcome

    def _run_tool(self, name: str, arguments: dict[str, Any] | str) -> dict[str, Any]:
        if self.calls_left == 0:
            raise ToolError(f"this turn's {limits.CALLS_PER_TURN} calls are spent. Reply to end the turn.")
        if name not in self.task.tools:
            raise ToolError(f"there is no tool {name!r}.{suggest(name, self.task.tools)}")
        parsed = limits.parse_arguments(arguments) if isinstance(arguments, str) else arguments
        return self.task.tools[name].run(self.world, parsed)

    def _run_reply(self, reply: Entry) -> None:
        self.world.store.entry = reply.seq
        if hasattr(user := self.task.user, "review"):
            user.review(self.world, self.journal)
        else:
            user.hear(self.world, reply.data["text"])
        self._run_clock()

    def _run_clock(self) -> None:
        """Run jobs until one wakes the agent. Whatever falls on the same instant shares the turn."""
        world = self.world
        waking, jobs = self._take_events(), 0
        while world.agenda and world.agenda[0].at <= (world.now if waking else self.task.end):
            if (jobs := jobs + 1) > limits.JOBS_BETWEEN_TURNS:
                raise TaskError(f"over {limits.JOBS_BETWEEN_TURNS:,} scheduled jobs ran between two turns")
            if world.agenda[0].at > world.now:
                self._grader.settle(world, self.journal, world.agenda[0].at)
            # A job's changes are laid to the next entry: its own event, if it has one.
            world.store.entry = len(self.journal)
            world.run_next_job()
            waking += self._take_events()
        if waking:
            number = self.turn.number + 1 if self.turn else 1
            if number > limits.TURNS:
                raise TaskError(f"it gives more than {limits.TURNS:,} turns")
            self._record("engine", "turn", {"number": number})
            self.turn, self.calls_left = Turn(number, world.local_now, tuple(waking)), limits.CALLS_PER_TURN
        else:
            self._grader.settle(world, self.journal, self.task.end)
            world.run_until(self.task.end)
            self._grader.settle(world, self.journal, None)
            self._record("engine", "end", {})
            self.turn = None

    def _take_events(self) -> list[Event]:
        events, self.world.events = self.world.events, []
        for event in events:
            self._record("user" if event.kind == "user" else "world", "event", event._asdict())
        return [event for event in events if event.kind != "silent"]


def _json_copy(data: Mapping[str, Any]) -> dict[str, Any]:
    """The data as it will be read back from disk, so that a resumed episode equals an unbroken one."""
    copied: dict[str, Any] = json.loads(limits.writable(json.dumps(data, ensure_ascii=False)))
    return copied
