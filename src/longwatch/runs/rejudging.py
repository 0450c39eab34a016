"""One saved journal, played again under a judge that may be another and checks that may have been mended."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from longwatch.episode import Entry, Episode, ReplayError, Responder
from longwatch.episode.replay import follow
from longwatch.episode.retrial import Lookup, Retrial
from longwatch.judges import RULES, JudgeError
from longwatch.suite import Located
from longwatch.tracks.intent import Workload
from longwatch.tracks.intent.scripts import SCRIPT_REQUEST
from longwatch.tracks.judging import AGAIN, SecondJudge
from longwatch.world import Request, UsageError

from .settings import Settings


class Rejudging:
    """A verdict comes from the journal if the judge is the same, else from `kept`, else from whoever `ask` gives."""

    def __init__(self, own: Settings, judge: Settings, kept: Mapping[str, Any]) -> None:
        self._options, self._name, self._kept = own.options, judge.judge, kept
        self._is_new = (judge.judge, judge.judge_tuning) != (own.judge, own.judge_tuning)
        self._ask: Responder | None = None
        self.verdicts: dict[str, Any] = {}
        """The answers that the journal does not hold, by each request's digest."""

    def replay(
        self,
        located: Located,
        journal: Sequence[Entry],
        before_input: Callable[[Episode], None],
        ask: Callable[[Episode], Responder] | None = None,
    ) -> Episode:
        if self._name == RULES and isinstance(storyline := located.storyline, Workload) and not storyline.has_rules:
            raise UsageError("it needs a model judge: not all of its intents and criteria have rules")
        episode = Retrial(located.task(journal[0].data["seed"], self._options), journal, self._respond)
        episode.world.table(SecondJudge).put(SecondJudge(id="judge", name=self._name, is_new=self._is_new))
        self._ask = ask(episode) if ask else None
        return follow(episode, journal, before_input)

    def _respond(self, request: Request, recorded: Lookup) -> Any:
        is_script = request.kind == SCRIPT_REQUEST
        if not (is_script or request.kind.startswith(AGAIN)):
            return recorded(request)
        request = request._replace(kind=request.kind.removeprefix(AGAIN))
        if not (is_script or self._is_new):
            with suppress(ReplayError):
                return recorded(request)
        key = hashlib.sha256(json.dumps(request).encode()).hexdigest()
        # A script is itself a check that may have been mended, so it runs again wherever it can.
        if key in self._kept and not (is_script and self._ask):
            self.verdicts[key] = self._kept[key]
        elif self._ask:
            self.verdicts[key] = self._ask(request)
        else:
            raise JudgeError("its checks have changed since it was graded. Run `longwatch regrade`.")
        return self.verdicts[key]
