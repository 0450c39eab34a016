"""A replay in which the grading may ask other things than were recorded."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from longwatch.world import Request

from .episode import Episode
from .journal import Entry
from .limits import writable
from .protocols import Task
from .replay import ReplayError
from .turn import Outcome

Lookup = Callable[[Request], Any]
"""The answer that the step was given when it was played. Raises ReplayError if it asked no such thing."""


class Retrial(Episode):
    """Feed it with `follow`. It never has a pending request: `respond` answers at once, off the record.

    The recorded requests and answers are copied as they stand, so every entry keeps its number.
    """

    def __init__(self, task: Task, journal: Sequence[Entry], respond: Callable[[Request, Lookup], Any]) -> None:
        self._recorded, self._respond = journal, respond
        super().__init__(task)
        # The agent has had its briefing, so a new one changes nothing.
        self.journal[0] = journal[0]

    def _step(self, step: Callable[[Episode], Outcome | None]) -> Outcome | None:
        first, answers = len(self.journal), {}
        for request_seq in range(first, len(self._recorded) - 1, 2):
            asked, answered = self._recorded[request_seq : request_seq + 2]
            if (asked.kind, answered.kind) != ("request", "answer"):
                break
            self.journal += (asked, answered)
            answers[_as_text(asked.data)] = answered.data.get("value")

        def recorded(request: Request) -> Any:
            if (asked := _as_text(request._asdict())) not in answers:
                raise ReplayError(
                    f"{self.task.id} (seed {self.task.seed}) no longer replays: at entry {first} the task now makes "
                    f"a {request.kind!r} request that the journal does not hold"
                )
            return answers[asked]

        outcome = super()._step(step)
        while request := self.pending:
            self.journal.pop()
            self.world.answers.append((request, json.loads(_as_text(self._respond(request, recorded)))))
            outcome = super()._step(step)
        return outcome


def _as_text(value: object) -> str:
    return writable(json.dumps(value, ensure_ascii=False))
