"""A stated context size, for servers that would cut a long prompt without a word."""

from collections.abc import Sequence

from .chat import ChatModel, Completion, Message, Toolset
from .errors import ContextOverflow
from .tokens import estimate


def size_of(messages: Sequence[Message], tools: Toolset | None) -> int:
    """A request's tokens, by estimate."""
    return sum(message.form(estimate) for message in messages) + (tools.tokens if tools else 0)


class Windowed:
    """Refuses, unsent, a request that leaves less than a tenth of the window for the reply."""

    def __init__(self, model: ChatModel, tokens: int) -> None:
        self.name = model.name
        self._model, self._tokens = model, tokens

    def complete(self, messages: Sequence[Message], tools: Toolset | None = None) -> Completion:
        size = size_of(messages, tools)
        if size > self._tokens * 0.9:
            raise ContextOverflow(f"{self.name}: about {size:,} tokens do not fit in {self._tokens:,}", self._tokens)
        return self._model.complete(messages, tools)
