"""Counting a run's tokens and cost from its telemetry, and stopping at a limit."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from math import isfinite
from typing import Any

from longwatch.models import ChatModel, Completion, Message, Price, Toolset, Usage
from longwatch.models.prices import UnknownCost, cost_of
from longwatch.world import UsageError

from .settings import Settings

Line = Mapping[str, Any]


class LimitReached(BaseException):
    """Raised in place of a request. It is no failure of the episode, so nothing on the way may catch it as one."""


def usage_in(line: Line, settings: Settings) -> tuple[str, Usage] | None:
    """The model and tokens of a line of telemetry, if it is of a request."""
    role = line.get("purpose")
    prefix = f"{role}_" if role in ("judge", "user") else ""
    if f"{prefix}input_tokens" not in line:
        return None
    model = line.get("judge") or (settings.user_model if prefix else settings.model)
    return str(model), Usage(**{kind.name: line.get(prefix + kind.name) for kind in fields(Usage)})


def cost_in(lines: Iterable[Line], settings: Settings, prices: Mapping[str, Price]) -> float:
    """Raises UnknownCost."""
    total = 0.0
    for model, usage in filter(None, (usage_in(line, settings) for line in lines)):
        if model not in prices and (near := get_close_matches(model, prices, n=1, cutoff=0.8)):
            raise UnknownCost(f"{model} has no price, though {near[0]} has")
        total += cost_of(model, usage, prices.get(model))
    return total


@dataclass(frozen=True)
class Limits:
    """On all that a folder has spent, earlier commands included."""

    cost: float | None = None
    tokens: int | None = None
    prices: Mapping[str, Price] = field(default_factory=dict)

    @property
    def any(self) -> bool:
        return self.cost is not None or self.tokens is not None

    def require_keepable(self, models: Sequence[str]) -> None:
        if self.cost is not None and not (isfinite(self.cost) and self.cost > 0):
            raise UsageError("--max-cost: give an amount above 0")
        if self.any and not models:
            raise UsageError("--max-cost and --max-tokens count Longwatch's own model calls, and this run makes none")
        if self.cost is not None and (unpriced := [model for model in models if model not in self.prices]):
            raise UsageError(f'--max-cost needs a price for each model: add [prices."{unpriced[0]}"] to --prices FILE')


class Meter:
    def __init__(self, settings: Settings, limits: Limits) -> None:
        self._settings, self._limits = settings, limits
        self._lock = threading.Lock()
        self._tokens, self._cost = 0, 0.0
        self._unknown = ""

    def start_from(self, lines: Iterable[Line]) -> None:
        """A past request whose tokens were never reported cannot be mended, and so does not block the run for good."""
        self._tokens, self._cost, self._unknown = 0, 0.0, ""
        for line in lines:
            if (request := usage_in(line, self._settings)) and _reported(request[1]):
                self.add(line)

    def add(self, line: Line) -> None:
        if not self._limits.any or not (request := usage_in(line, self._settings)):
            return
        model, usage = request
        with self._lock:
            self._tokens += (usage.input_tokens or 0) + (usage.output_tokens or 0)
            if not _reported(usage):
                self._unknown = f"{model} did not report its tokens"
            elif self._limits.cost is not None:
                try:
                    self._cost += cost_of(model, usage, self._limits.prices.get(model))
                except UnknownCost as unknown:
                    self._unknown = str(unknown)

    def reached(self) -> str | None:
        """Why no more may be spent, if so."""
        cost, tokens = self._limits.cost, self._limits.tokens
        if self._unknown:
            return f"{self._unknown}, so the limit cannot be kept"
        if cost is not None and self._cost >= cost:
            return f"{self._cost:,.4f} is spent, and --max-cost is {cost:g}"
        if tokens is not None and self._tokens >= tokens:
            return f"{self._tokens:,} tokens are spent, and --max-tokens is {tokens:,}"
        return None

    def guard(self, model: ChatModel) -> ChatModel:
        return Guarded(model, self.reached) if self._limits.any else model


class Guarded:
    """The limit is checked before a request and never after, so that whatever was paid for is kept."""

    def __init__(self, model: ChatModel, reached: Callable[[], str | None]) -> None:
        self.name = model.name
        self._model, self._reached = model, reached

    def complete(self, messages: Sequence[Message], tools: Toolset | None = None) -> Completion:
        if reason := self._reached():
            raise LimitReached(reason)
        return self._model.complete(messages, tools)


def _reported(usage: Usage) -> bool:
    return usage.input_tokens is not None and usage.output_tokens is not None
