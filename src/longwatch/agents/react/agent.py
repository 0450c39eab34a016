"""The loop. Each pass reads the conversation, does one thing, and leaves its trace in the journal."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from longwatch.episode import Seat
from longwatch.models import ChatModel, ContextOverflow, Message, ModelSetupError, RequestRejected, Toolset

from . import prompts
from .budget import LEAST_ROOM, Budget
from .conversation import Conversation
from .tokens import fitting


class ReactAgent:
    """Make one for each episode that runs at a time; they may share a model.

    After each paid request, `on_usage` is given its purpose (`turn` or `summary`), turn, finish, seconds, retries
    and the fields of `Usage`.
    """

    def __init__(
        self,
        model: ChatModel,
        *,
        context_tokens: int = 128_000,
        on_usage: Callable[[dict[str, Any]], None] = lambda usage: None,
    ) -> None:
        self._model = model
        self._context_tokens = context_tokens
        self._on_usage = on_usage
        self._conversation: Conversation | None = None

    def take_turn(self, seat: Seat) -> str:
        while True:
            conversation = self._catch_up(seat)
            context, budget = conversation.context, self._budget(conversation)
            if conversation.unanswered:
                _, call = conversation.unanswered[0]
                seat.call(call.name, call.arguments)
            elif conversation.answer is not None:
                return conversation.answer
            elif seat.calls_left == 0 and not conversation.last_chance:
                seat.note({"react": "calls_spent"})
            elif not conversation.compacted and context.tokens > budget.full:
                seat.note(_compaction(*budget.keep(context.steps)))
            elif context.backlog:
                seat.note(self._summarise(seat, conversation, budget))
            else:
                seat.note(self._ask(seat, conversation, budget))

    def _catch_up(self, seat: Seat) -> Conversation:
        if self._conversation is None or not self._conversation.catch_up(seat):
            self._conversation = Conversation(seat)
            self._conversation.catch_up(seat)
        return self._conversation

    def _budget(self, conversation: Conversation) -> Budget:
        room = min(self._context_tokens, conversation.window or self._context_tokens) - conversation.fixed_tokens
        if room < LEAST_ROOM:
            raise _no_room(conversation, f"--context-tokens is {self._context_tokens:,}.")
        return Budget(room)

    def _ask(self, seat: Seat, conversation: Conversation, budget: Budget) -> dict[str, Any]:
        messages = [conversation.system, *conversation.context.messages]
        try:
            return {"react": "reply", **self._complete(seat, "turn", messages, conversation.tools)}
        except ContextOverflow as overflow:
            return _overflow(conversation, budget, conversation.context.tokens, overflow)
        except RequestRejected:
            if conversation.rejected or not conversation.holds_replies:
                raise
            # Something that the model wrote may be the cause. A summary holds none of it in its own form.
            return _compaction(*budget.keep([]), rejected=True)

    def _summarise(self, seat: Seat, conversation: Conversation, budget: Budget) -> dict[str, Any]:
        context = conversation.context
        read = fitting(context.backlog, budget.part)
        messages = [
            Message.of("system", prompts.SUMMARISE.format(words=budget.summary // 3)),
            Message.of("user", prompts.SUMMARY_INPUT.format(notes=context.summary, part=context.backlog[:read])),
        ]
        try:
            written = self._complete(seat, "summary", messages, None)
        except ContextOverflow as overflow:
            return _overflow(conversation, budget, budget.room, overflow)
        return {"react": "summary", "read": read, "tokens": budget.summary, **written}

    def _complete(self, seat: Seat, purpose: str, messages: Sequence[Message], tools: Toolset | None) -> dict[str, Any]:
        completion = self._model.complete(messages, tools)
        reply = completion.reply
        about = {"purpose": purpose, "turn": seat.turn.number, "finish": reply.finish}
        self._on_usage(
            {**about, **asdict(completion.usage), "seconds": completion.seconds, "retries": completion.retries}
        )
        return {"finish": reply.finish, "message": reply.message}


def _compaction(keep: int, opening_tokens: int, *, rejected: bool = False) -> dict[str, Any]:
    return {"react": "compaction", "keep": keep, "opening_tokens": opening_tokens, "rejected": rejected}


def _overflow(conversation: Conversation, budget: Budget, refused: int, overflow: ContextOverflow) -> dict[str, Any]:
    if min(refused, budget.room) <= LEAST_ROOM:
        raise _no_room(conversation, str(overflow)) from None
    stated_room = overflow.window - conversation.fixed_tokens if overflow.window else None
    return {"react": "overflow", "window": conversation.fixed_tokens + budget.after_overflow(refused, stated_room).room}


def _no_room(conversation: Conversation, evidence: str) -> ModelSetupError:
    return ModelSetupError(
        f"the briefing and tools alone take about {conversation.fixed_tokens:,} tokens, and do not fit in the "
        f"model's context with {LEAST_ROOM:,} to spare for the conversation. Give it a larger one. {evidence}"
    )
