"""The scripted agents by name. None is a model, and no score of theirs says anything about one."""

from collections.abc import Callable

from longwatch.episode import Agent, Seat
from longwatch.tracks.life import Storyline, Style

from .poller import Poller
from .random_play import RandomPlay
from .spam import Spam


class Idle:
    def take_turn(self, seat: Seat) -> str:
        return ""


class Quitter:
    def __init__(self, agent: Agent, turns: int) -> None:
        self._agent = agent
        self._turns = turns

    def take_turn(self, seat: Seat) -> str:
        return self._agent.take_turn(seat) if seat.turn.number <= self._turns else ""


def _solution(storyline: Storyline, **style: bool) -> Agent:
    return storyline.solution(storyline.language, Style(fault=None, **style))


SCRIPTED: dict[str, Callable[[Storyline], Agent]] = {
    "reference": _solution,
    "second-route": lambda storyline: _solution(storyline, second_route=True),
    "reactive": lambda storyline: _solution(storyline, reactive=True),
    "poller": lambda storyline: Poller(_solution(storyline, reactive=True)),
    "quitter": lambda storyline: Quitter(_solution(storyline), turns=3),
    "spam": lambda storyline: Spam(storyline.language),
    "random": lambda storyline: RandomPlay(storyline.id),
    "idle": lambda storyline: Idle(),
}
