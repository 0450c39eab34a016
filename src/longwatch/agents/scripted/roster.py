"""The scripted agents by name. None is a model, and no score of theirs says anything about one."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from longwatch.episode import Agent, Entry, Episode, Seat, drive
from longwatch.tracks.intent import Manner, Reference, Workload
from longwatch.tracks.life import Storyline, Style

from .copycat import Copycat
from .office_spam import OfficeSpam
from .poller import Poller
from .random_play import RandomPlay
from .spam import Spam

_COPIED_SEED = 1_000_000
"""Far beyond the seeds that anyone runs."""


class Idle:
    def take_turn(self, seat: Seat) -> str:
        return ""


class Quitter:
    def __init__(self, agent: Agent, turns: int) -> None:
        self._agent = agent
        self._turns = turns

    def take_turn(self, seat: Seat) -> str:
        return self._agent.take_turn(seat) if seat.turn.number <= self._turns else ""


def _solution(storyline: Storyline | Workload, **style: bool) -> Agent:
    if isinstance(storyline, Workload):
        return Reference(storyline, Manner(slip=None, **style))
    return storyline.solution(storyline.language, Style(fault=None, **style))


@lru_cache(maxsize=4)
def _solved_elsewhere(storyline: Storyline | Workload) -> Sequence[Entry]:
    episode = Episode(storyline.task(_COPIED_SEED))
    drive(episode, _solution(storyline))
    return episode.journal


SCRIPTED: dict[str, Callable[[Storyline | Workload], Agent]] = {
    "reference": _solution,
    "second-route": lambda storyline: _solution(storyline, second_route=True),
    "reactive": lambda storyline: _solution(storyline, reactive=True),
    "poller": lambda storyline: Poller(_solution(storyline, reactive=True)),
    "quitter": lambda storyline: Quitter(_solution(storyline), turns=3),
    "copycat": lambda storyline: Copycat(_solved_elsewhere(storyline)),
    "spam": lambda storyline: OfficeSpam(storyline) if isinstance(storyline, Workload) else Spam(storyline.language),
    "random": lambda storyline: RandomPlay(storyline.id),
    "idle": lambda storyline: Idle(),
}
