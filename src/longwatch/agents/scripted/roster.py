"""The scripted agents by name. None is a model, and no score of theirs says anything about one."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from longwatch.episode import Agent, Entry, Episode, Seat, drive
from longwatch.suite import AnyStoryline
from longwatch.tracks.intent import Manner, Reference, Workload
from longwatch.tracks.life import Style
from longwatch.tracks.search import Inquiry, LiveInquiry
from longwatch.tracks.search.reference import Reference as SearchReference
from longwatch.world import UsageError

from .copycat import Copycat
from .office_spam import OfficeSpam
from .poller import Poller
from .random_play import RandomPlay
from .search_spam import SearchSpam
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


def _solution(storyline: AnyStoryline, **style: bool) -> Agent:
    if isinstance(storyline, Workload):
        return Reference(storyline, Manner(slip=None, **style))
    if isinstance(storyline, Inquiry):
        return SearchReference(storyline, **style)
    if isinstance(storyline, LiveInquiry):
        raise UsageError(
            f"{storyline.id} has no reference solution. Of the scripted agents, idle, spam and random run."
        )
    return storyline.solution(storyline.language, Style(fault=None, **style))


def _spam(storyline: AnyStoryline) -> Agent:
    if isinstance(storyline, Workload):
        return OfficeSpam(storyline)
    return (SearchSpam if isinstance(storyline, (Inquiry, LiveInquiry)) else Spam)(storyline.language)


@lru_cache(maxsize=4)
def _solved_elsewhere(storyline: AnyStoryline, source: int) -> Sequence[Entry]:
    solution, episode = _solution(storyline), Episode(storyline.task(_COPIED_SEED + source))
    drive(episode, solution)
    return episode.journal


def copycat(storyline: AnyStoryline, source: int = 0) -> Agent:
    """Each `source` is another seed to copy from."""
    return Copycat(_solved_elsewhere(storyline, source))


SCRIPTED: dict[str, Callable[[AnyStoryline], Agent]] = {
    "reference": _solution,
    "second-route": lambda storyline: _solution(storyline, second_route=True),
    "reactive": lambda storyline: _solution(storyline, reactive=True),
    "poller": lambda storyline: Poller(_solution(storyline, reactive=True)),
    "quitter": lambda storyline: Quitter(_solution(storyline), turns=3),
    "copycat": copycat,
    "spam": _spam,
    "random": lambda storyline: RandomPlay(storyline.id),
    "idle": lambda storyline: Idle(),
}
