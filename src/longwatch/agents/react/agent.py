"""The loop. Each pass reads the state, does one thing, and leaves its trace in the journal."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from longwatch.episode import Seat
from longwatch.models import ChatModel, ContextOverflow, Message, ModelSetupError, RequestRejected, Toolset
from longwatch.models.stopwatch import waiting
from longwatch.models.tokens import fitting
from longwatch.world import ToolError

from ..background import in_background
from . import prompts
from .budget import LEAST_ROOM, Budget
from .conversation import Conversation
from .scaffolds import delegation, scaffold_names
from .scaffolds.delegation import Team
from .scaffolds.lifelong import Lifelong, Memory, inheritance, is_usable
from .state import State

DEFAULT_CONTEXT_TOKENS = 128_000
OWN_CALLS_PER_TURN = 40
"""Of the scaffolds' tools, which the episode's allowance does not see."""

Note = dict[str, Any]
_NO_ANSWER: Note = {"finish": "content_filter", "message": {"role": "assistant", "content": None}}


class ReactAgent:
    """Make one for each episode that runs at a time; they may share a model.

    After each paid request, `on_usage` is given its purpose (`turn`, `sub-agent`, `summary` or `memory`), turn, finish,
    seconds, retries and the fields of `Usage`; and `failure`, if the answer was of no use.
    `memories` are those with which a lifelong memory starts.
    """

    def __init__(
        self,
        model: ChatModel,
        *,
        context_tokens: int = DEFAULT_CONTEXT_TOKENS,
        on_usage: Callable[[dict[str, Any]], None] = lambda usage: None,
        scaffolds: Iterable[str] = (),
        memories: Sequence[Memory] = (),
    ) -> None:
        self._model = model
        self._context_tokens = context_tokens
        self._on_usage = on_usage
        self._scaffolds = scaffold_names(scaffolds)
        self._memories = memories
        self._state: State | None = None

    def take_turn(self, seat: Seat) -> str:
        while True:
            state = self._catch_up(seat)
            main, lifelong = state.main, state.lifelong
            if state.team and state.team.due:
                self._ask_team(seat, state, state.team)
            elif main.unanswered:
                self._call(seat, state)
            elif main.answer is not None:
                return main.answer
            elif lifelong and not lifelong.begun:
                seat.note(inheritance(self._memories))
            elif lifelong and (lifelong.undigested or lifelong.recall_is_due):
                seat.note(self._remember(state, lifelong))
            else:
                spent = seat.calls_left == 0 or state.own_calls >= OWN_CALLS_PER_TURN
                seat.note(self._advance(state, main, spent))

    def memories_after(
        self, seat: Seat, notes: Sequence[Note] = (), keep: Callable[[Sequence[Note]], None] = lambda notes: None
    ) -> list[Memory]:
        """What a lifelong memory holds once it has drawn on the last chat of an episode that is over.

        The journal is closed by then, so `keep` is given the notes as they grow, to bring back as `notes` on a resume.
        """
        state = self._catch_up(seat)
        # What follows is in no journal, so this state cannot be used again.
        self._state = None
        if state.lifelong is None:
            return []
        state.lifelong.end_chat()
        for note in notes:
            state.take_note(note)
        while state.lifelong.undigested:
            keep(notes := [*notes, self._remember(state, state.lifelong)])
            state.take_note(notes[-1])
        return list(state.lifelong.memories.values())

    def _catch_up(self, seat: Seat) -> State:
        if self._state is None or not self._state.catch_up(seat):
            self._state = State(seat.briefing, seat.tools, self._scaffolds)
            self._state.catch_up(seat)
        return self._state

    def _call(self, seat: Seat, state: State) -> None:
        call = state.next_call
        if state.team or call.name not in state.own_tools:
            seat.call(call.name, call.arguments)
            return
        try:
            if state.own_calls >= OWN_CALLS_PER_TURN:
                raise ToolError(f"this turn's {OWN_CALLS_PER_TURN} calls of this kind are spent.")
            if call.name == delegation.NAME:
                delegation.jobs_in(call.arguments)
                note: Note = {"react": "delegation"}
            else:
                note = _own_result(state.scratchpad.try_writing(call.arguments, self._budget(state.main).summary))
        except ToolError as refusal:
            note = _own_result({"error": str(refusal)})
        seat.note(note)

    def _ask_team(self, seat: Seat, state: State, team: Team) -> None:
        advance = partial(self._advance, state, calls_spent=seat.calls_left == 0)
        asked = {at: in_background(partial(advance, team.members[at])) for at in team.due}
        # Every answer that was paid for is kept, before the first failure is raised.
        for at, answer in asked.items():
            with waiting():
                failure = answer.exception()
            if failure is None:
                seat.note({**answer.result(), "sub_agent": at})
        for answer in asked.values():
            answer.result()

    def _budget(self, conversation: Conversation) -> Budget:
        room = min(self._context_tokens, conversation.window or self._context_tokens) - conversation.fixed_tokens
        if room < LEAST_ROOM:
            raise _no_room(conversation, f"--context-tokens is {self._context_tokens:,}.")
        return Budget(room)

    def _advance(self, state: State, conversation: Conversation, calls_spent: bool) -> Note:
        """The next step of a conversation that waits for no result. It changes nothing, so several can run at once."""
        context, budget = conversation.context, self._budget(conversation)
        if calls_spent and not conversation.last_chance:
            return {"react": "calls_spent"}
        if not conversation.compacted and context.tokens > budget.full:
            return _compaction(*budget.keep(context.steps))
        return (self._summarise if context.backlog else self._ask)(state, conversation, budget)

    def _ask(self, state: State, conversation: Conversation, budget: Budget) -> Note:
        messages = conversation.context.following(conversation.system)
        purpose = "turn" if conversation is state.main else "sub-agent"
        try:
            return {"react": "reply", **self._complete(state, purpose, messages, conversation.tools)}
        except ContextOverflow as overflow:
            return _overflow(conversation, budget, conversation.context.tokens, overflow)
        except RequestRejected:
            # Something that the model wrote may be the cause. A summary holds none of it in its own form.
            if conversation.holds_replies and not conversation.rejected:
                return _compaction(*budget.keep([]), rejected=True)
            if conversation is state.main:
                raise
            return {"react": "reply", **_NO_ANSWER}

    def _summarise(self, state: State, conversation: Conversation, budget: Budget) -> Note:
        context = conversation.context
        read = fitting(context.backlog, budget.part)
        messages = [
            Message.of("system", prompts.SUMMARISE.format(words=budget.summary // 3)),
            Message.of("user", prompts.SUMMARY_INPUT.format(notes=context.summary, part=context.backlog[:read])),
        ]
        try:
            written = self._complete(state, "summary", messages, None)
        except ContextOverflow as overflow:
            return _overflow(conversation, budget, budget.room, overflow)
        return {"react": "summary", "read": read, "tokens": budget.summary, **written}

    def _remember(self, state: State, lifelong: Lifelong) -> Note:
        budget = self._budget(state.main)
        if lifelong.undigested:
            messages, read = lifelong.reflection(budget.part)
            note: Note = {"react": "reflection", "read": read}
        else:
            messages, note = lifelong.recollection(budget.part), {"react": "recall"}
        try:
            return note | self._complete(state, "memory", messages, None)
        except ContextOverflow as overflow:
            return _overflow(state.main, budget, budget.room, overflow)
        except RequestRejected:
            # The request holds the model's own words, which must not be a way to go unscored.
            return note | _NO_ANSWER

    def _complete(self, state: State, purpose: str, messages: Sequence[Message], tools: Toolset | None) -> Note:
        completion = self._model.complete(messages, tools)
        reply = completion.reply
        written = {"finish": reply.finish, "message": reply.message}
        about = {"purpose": purpose, "turn": state.turn_number}
        if purpose == "memory" and not is_usable(written):
            about["failure"] = f"turn {state.turn_number}: the model's answer for its lifelong memory was not usable"
        self._on_usage(about | completion.measurements)
        return written


def _own_result(result: dict[str, Any]) -> Note:
    return {"react": "own_result", "ok": "error" not in result, "text": json.dumps(result, ensure_ascii=False)}


def _compaction(keep: int, opening_tokens: int, *, rejected: bool = False) -> Note:
    return {"react": "compaction", "keep": keep, "opening_tokens": opening_tokens, "rejected": rejected}


def _overflow(conversation: Conversation, budget: Budget, refused: int, overflow: ContextOverflow) -> Note:
    if min(refused, budget.room) <= LEAST_ROOM:
        raise _no_room(conversation, str(overflow)) from None
    stated_room = overflow.window - conversation.fixed_tokens if overflow.window else None
    return {"react": "overflow", "window": conversation.fixed_tokens + budget.after_overflow(refused, stated_room).room}


def _no_room(conversation: Conversation, evidence: str) -> ModelSetupError:
    return ModelSetupError(
        f"the briefing and tools alone take about {conversation.fixed_tokens:,} tokens, and do not fit in the "
        f"model's context with {LEAST_ROOM:,} to spare for the conversation. Give it a larger one. {evidence}"
    )
