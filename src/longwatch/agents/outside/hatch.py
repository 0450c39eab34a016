"""An episode's tools over MCP, for an agent in another process whose turns are brought to it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from fastapi import FastAPI

from longwatch.episode import Outcome, Seat
from longwatch.serve.application import application
from longwatch.serve.desks import Refused
from longwatch.serve.guard import new_token, require_token

from .lending import LentSeat, TurnOver


class Hatch:
    def __init__(self, tools: list[dict[str, Any]]) -> None:
        self.tools = tools
        self.token = new_token()
        self._seat: LentSeat | None = None

    def application(self, **options: Any) -> FastAPI:
        return application(self.admit, openapi_url=None, **options)

    def admit(self, token: str) -> "Hatch":
        require_token(token, self.token, "the episode's")
        return self

    def open(self, seat: Seat) -> LentSeat:
        """It closes by itself, as a lent seat refuses everything once its turn is over."""
        assert isinstance(seat, LentSeat)
        self._seat = seat
        return seat

    @contextmanager
    def seat(self) -> Iterator[LentSeat]:
        try:
            if self._seat is None:
                raise TurnOver
            yield self._seat
        except TurnOver:
            raise Refused(409, "no turn is open.") from None

    def call(self, tool: str, arguments: Mapping[str, Any] | str | None = None) -> Outcome:
        with self.seat() as seat:
            return seat.call(tool, arguments)
