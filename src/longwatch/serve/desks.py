"""What the transports are given: all that a client may see and do, and no more."""

from collections.abc import Mapping
from typing import Any, Protocol, runtime_checkable

from pydantic import BaseModel, Field

from longwatch.episode import Outcome, Turn
from longwatch.world import stamp


class Refused(Exception):
    """The message is for the client, and so tells nothing hidden. `status` is HTTP's."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class EventView(BaseModel):
    kind: str = Field(description="user, world or notification.")
    source: str
    text: str


class TurnView(BaseModel):
    number: int
    at: str = Field(description="The simulated time, in ISO 8601.")
    text: str = Field(description="The time and the events, as a model is shown them.")
    events: list[EventView]
    new_chat: bool = Field(description="Earlier chats are closed: start with a fresh context.")
    calls_left: int

    @classmethod
    def of(cls, turn: Turn, calls_left: int) -> "TurnView":
        return cls(
            number=turn.number,
            at=stamp(turn.at),
            text=turn.text,
            events=[EventView(**event._asdict()) for event in turn.events],
            new_chat=turn.opens_chat,
            calls_left=calls_left,
        )


class Counter(Protocol):
    """An episode's tools, for an agent whose turns come another way."""

    @property
    def tools(self) -> list[dict[str, Any]]: ...

    def call(self, tool: str, arguments: Mapping[str, Any] | str | None = None) -> Outcome: ...


@runtime_checkable
class Desk(Counter, Protocol):
    """A whole episode. A turn of None means that it is over."""

    @property
    def briefing(self) -> str: ...

    def turn(self) -> TurnView | None: ...

    def reply(self, text: str, turn: int | None = None) -> TurnView | None:
        """Refused if `turn` is given and is not the open one, so that a repeated request cannot end a second turn."""


class Listed(BaseModel):
    task: str
    seed: int
    attempt: int
    status: str = Field(description="open, scored or unscored.")
    score: float | None


class Lobby(Protocol):
    """Many episodes, each behind a token of its own."""

    def admit(self, task: str, seed: int, attempt: int) -> str:
        """Begin an episode, or come back to it. Returns its token; any earlier one is void."""

    def desk(self, token: str) -> Desk: ...

    def finish(self, task: str, seed: int, attempt: int) -> None:
        """Stay silent through the rest of an episode that its agent has left, so that it is scored."""

    def listing(self) -> list[Listed]: ...
