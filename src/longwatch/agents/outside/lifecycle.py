"""The life cycle of an outside agent, its time-outs, and whose fault its failures are."""

import os
import re
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from longwatch.episode import Entry, Seat
from longwatch.models import ModelSetupError, ProviderError, RequestRejected

from .lending import LentSeat, Overran
from .starts import FailedToBegin, Starts

DEFAULT_TIMEOUT = 1_800.0
MOST_OVERRUNS = 3
"""In a row. After them the agent is not asked again, and the rest of the episode is silence."""


@dataclass(frozen=True, slots=True)
class Start:
    """It names neither the task nor the seed, from which the answers could be worked out."""

    episode: str
    """An opaque name, the same after a resume."""
    briefing: str
    tools: list[dict[str, Any]]


class Assistant:
    """The life cycle. A class need not inherit it: any method but `take_turn` may be missing."""

    def begin_episode(self, start: Start) -> None:
        """Start with an empty memory."""

    def restore_episode(self, start: Start, history: list[Entry]) -> bool:
        """In place of `begin_episode`, after an interruption. True if it can go on from the end of `history`."""
        return False

    def take_turn(self, seat: Seat) -> str:
        """Make any calls through the seat, and return the reply."""
        raise NotImplementedError

    def end_session(self) -> None:
        """A chat is over. It comes before each new one, and after the last."""

    def end_episode(self) -> None:
        """Let go of everything. It also comes when an episode is interrupted."""


class Guest:
    """Takes an outside agent through one episode. `on_failure` is told of each failure that is the agent's own."""

    def __init__(
        self, make: Callable[[], Any], seconds: float, on_failure: Callable[[str], None], starts: Starts | None = None
    ) -> None:
        self._starts = starts or Starts()
        self._make, self._seconds, self._on_failure = make, seconds, on_failure
        self._assistant: Any = None
        self._overruns = 0
        self._late: list[LentSeat] = []

    def begin(self, seat: Seat, name: str) -> None:
        self._set_up(seat, "begin_episode", Start(name, seat.briefing, LentSeat(seat).tools))

    def restore(self, seat: Seat, name: str) -> bool:
        lent = LentSeat(seat)
        start = Start(name, lent.briefing, lent.tools)
        return self._set_up(seat, "restore_episode", start, lent.history(all_chats=True)) is True

    def take_turn(self, seat: Seat) -> str:
        if seat.turn.opens_chat and seat.turn.number > 1:
            self.end_session(seat)
        if self._overruns >= MOST_OVERRUNS:
            return ""
        lent, before = LentSeat(seat), self._overruns
        reply = self._survive(lent, f"turn {seat.turn.number}", lambda: _text(self._assistant.take_turn(lent)))
        if self._overruns == before:
            self._overruns = 0
        return reply or ""

    def end_session(self, seat: Seat) -> None:
        if self._overruns < MOST_OVERRUNS:
            self._survive(LentSeat(seat), "end_session", lambda: self._optional("end_session"))

    def end(self, seat: Seat) -> None:
        """Nothing that happens here changes a score."""
        with suppress(ProviderError):
            self._survive(LentSeat(seat), "end_episode", lambda: self._optional("end_episode"))
        for lent in self._late:
            if lent.working:
                lent.working.abandon()

    def _optional(self, method: str, *arguments: object) -> Any:
        return getattr(self._assistant, method, lambda *arguments: None)(*arguments)

    def _set_up(self, seat: Seat, method: str, *arguments: object) -> Any:
        """An agent that cannot even begin has seen no turn, and is not scored."""

        def work() -> Any:
            self._assistant = self._make() if self._assistant is None else self._assistant
            return self._optional(method, *arguments)

        with self._starts.one():
            try:
                done = (lent := LentSeat(seat)).attend(work, self._seconds)
            except Overran as overrun:
                self._late.append(lent)
                raise FailedToBegin(f"the agent failed in {method}: {overrun} (--agent-timeout)") from None
            if failure := _own_failure(done):
                raise FailedToBegin(f"the agent failed in {method}: {failure}")
        return done.result()

    def _survive(self, seat: LentSeat, what: str, work: Callable[[], Any]) -> Any:
        try:
            done = seat.attend(work, self._seconds)
        except Overran as overrun:
            self._overruns += 1
            self._late.append(seat)
            given_up = ". It is not asked again" if self._overruns == MOST_OVERRUNS else ""
            self._on_failure(f"{what}: {overrun}{given_up}")
            return None
        if failure := _own_failure(done):
            self._on_failure(f"{what}: {failure}")
            return None
        return done.result()


def _text(reply: object) -> str:
    if not isinstance(reply, (str, type(None))):
        raise TypeError(f"take_turn must return the reply as text, not a {type(reply).__name__}")
    return reply or ""


def _own_failure(done: Future[Any]) -> str:
    """What went wrong, or nothing. A provider's failure is raised."""
    error = done.exception()
    if error is None:
        return ""
    if isinstance(error, ModelSetupError):
        raise ModelSetupError(_without_secrets(str(error)))
    # A refused conversation is one that the agent put together.
    if isinstance(error, ProviderError) and not isinstance(error, RequestRejected):
        raise ProviderError(_without_secrets(str(error)))
    frame = traceback.extract_tb(error.__traceback__)[-1]
    ours = Path(frame.filename).is_relative_to(Path(__file__).parents[2])
    where = "" if ours else f" ({Path(frame.filename).name}, line {frame.lineno})"
    return f"{_without_secrets(f'{type(error).__name__}: {error}')[:500]}{where}"


def _without_secrets(text: str) -> str:
    """An agent's error may quote a key of its own."""
    for name, value in os.environ.items():
        if len(value) >= 8 and re.search("KEY|TOKEN|SECRET|PASSWORD", name.upper()):
            text = text.replace(value, "[key]")
    return text
