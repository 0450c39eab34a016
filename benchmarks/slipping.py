"""Reference solutions that slip at random: players whose true order is known."""

import json
from contextlib import suppress
from random import Random

from longwatch.episode import Agent, Seat
from longwatch.suite import AnyStoryline
from longwatch.tracks.intent import Manner, Reference, Workload
from longwatch.tracks.life import Storyline, Style
from longwatch.tracks.search import Inquiry
from longwatch.tracks.search.reference import Reference as SearchReference


class _InLife:
    """Commits each of the faults that validation knows, at the rate."""

    def __init__(self, storyline: Storyline, rate: float, luck: str) -> None:
        self._solution = storyline.solution(storyline.language, Style())
        self._solution.slips = lambda fault: Random(f"{luck} {fault}").random() < rate

    def take_turn(self, seat: Seat) -> str:
        # A reference is written to outlive one fault. Several may cost it a turn.
        with suppress(LookupError, AttributeError, StopIteration, TypeError, ValueError):
            return self._solution.take_turn(seat)
        return ""


class _InOffice:
    """Gets one thing wrong in a session, at the rate."""

    def __init__(self, workload: Workload, rate: float, luck: str) -> None:
        self._workload, self._rate, self._random = workload, rate, Random(luck)

    def take_turn(self, seat: Seat) -> str:
        if seat.turn.opens_chat:
            slip = self._random.randrange(8) if self._random.random() < self._rate else None
            self._reference = Reference(self._workload, Manner(slip=slip))
        return self._reference.take_turn(seat)


class _InSearch:
    """Forgets each triple, at the rate."""

    def __init__(self, inquiry: Inquiry, rate: float, luck: str) -> None:
        self._reference, self._rate, self._random = SearchReference(inquiry), rate, Random(luck)

    def take_turn(self, seat: Seat) -> str:
        reply = self._reference.take_turn(seat)
        if not reply.startswith("[{"):
            return reply
        return json.dumps([each for each in json.loads(reply) if self._random.random() >= self._rate])


def slipping(storyline: AnyStoryline, rate: float, luck: str) -> Agent:
    kinds = {Storyline: _InLife, Workload: _InOffice, Inquiry: _InSearch}
    return kinds[type(storyline)](storyline, rate, luck)
