"""The agent's side of an episode."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from longwatch.world import Request, UsageError

from .episode import Episode
from .journal import Entry
from .turn import Outcome, Turn

Responder = Callable[[Request], Any]


class Agent(Protocol):
    def take_turn(self, seat: Seat) -> str:
        """Make any calls through the seat, and return the reply."""


class Seat:
    """All that an agent may see and do. `after_step` runs whenever the journal has grown."""

    def __init__(
        self, episode: Episode, respond: Responder | None = None, after_step: Callable[[], None] = lambda: None
    ) -> None:
        self._episode = episode
        self._respond = respond
        self._after_step = after_step

    @property
    def briefing(self) -> str:
        return self._episode.task.briefing

    @property
    def tools(self) -> list[dict[str, Any]]:
        """Each with its name, service, effect, description and input_schema."""
        return [tool.describe() for tool in self._episode.task.tools.values()]

    @property
    def turn(self) -> Turn:
        if self._episode.turn is None:
            raise UsageError("the episode is over")
        return self._episode.turn

    @property
    def calls_left(self) -> int:
        return self._episode.calls_left

    def history(self, start: int = 0, *, all_chats: bool = False) -> list[Entry]:
        """The entries of the present chat that the agent may see, from the one whose `seq` is `start`.

        `all_chats` adds the earlier chats, from which an agent with a memory of its own rebuilds it.
        """
        seen = [entry for entry in self._episode.journal[start:] if entry.visible]
        if all_chats:
            return seen
        return seen[max((at for at, entry in enumerate(seen) if entry.opens_chat), default=0) :]

    def call(self, tool: str, arguments: Mapping[str, Any] | str | None = None) -> Outcome:
        outcome = self._episode.call(tool, arguments)
        return settle(self._episode, self._respond, self._after_step) or outcome

    def note(self, data: Mapping[str, Any]) -> None:
        self._episode.note(data)
        self._after_step()


def settle(
    episode: Episode, respond: Responder | None = None, after_step: Callable[[], None] = lambda: None
) -> Outcome | None:
    """Answer requests until none is pending. Returns the outcome of a call that was suspended."""
    outcome = None
    after_step()
    while request := episode.pending:
        if respond is None:
            raise UsageError(f"the episode needs an answer to a {request.kind!r} request, and nothing gives one")
        outcome = episode.answer(respond(request))
        after_step()
    return outcome


def drive(
    episode: Episode, agent: Agent, respond: Responder | None = None, after_step: Callable[[], None] = lambda: None
) -> None:
    """Let an agent play an episode, new or resumed, to its end."""
    seat = Seat(episode, respond, after_step)
    settle(episode, respond, after_step)
    while not episode.done:
        episode.reply(agent.take_turn(seat))
        settle(episode, respond, after_step)
