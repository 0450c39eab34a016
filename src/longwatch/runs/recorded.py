"""Resuming a script. It cannot be rebuilt from a journal, so it plays again, and what was paid for is read back."""

from collections.abc import Sequence
from typing import Any

from longwatch.episode import Entry, Episode, ReplayError, Responder
from longwatch.world import Request


class Recorded:
    def __init__(self, journal: Sequence[Entry]) -> None:
        self._journal, self._compared = journal, 0

    def require_same(self, journal: Sequence[Entry]) -> None:
        start, self._compared = self._compared, min(len(journal), len(self._journal))
        if list(journal[start : self._compared]) != list(self._journal[start : self._compared]):
            raise ReplayError("the script no longer makes the moves that were recorded")

    def answering(self, episode: Episode, otherwise: Responder) -> Responder:
        def respond(request: Request) -> Any:
            seq = len(episode.journal)
            return self._journal[seq].data.get("value") if seq < len(self._journal) else otherwise(request)

        return respond
