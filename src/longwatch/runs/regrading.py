"""Grading saved journals again, by another judge or by mended checks. No agent is called, and no journal is changed."""

import hashlib
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from longwatch.agents.background import in_background
from longwatch.episode import Entry, Grade, ReplayError, Responder
from longwatch.episode.replay import follow
from longwatch.episode.retrial import Lookup, Retrial
from longwatch.judges import RULES, JudgeError
from longwatch.judges.keeping import VerdictFolder
from longwatch.models import ModelSetupError, Setup
from longwatch.models.stopwatch import waiting
from longwatch.suite import Located
from longwatch.tracks.intent import Workload
from longwatch.tracks.intent.scripts import SCRIPT_REQUEST
from longwatch.tracks.judging import AGAIN, SecondJudge
from longwatch.world import Request, UsageError

from .finding import Found, find_episodes
from .folders import MANIFEST, VERDICTS, Settings, locked
from .grades import Grades
from .staff import Setups, Staff
from .watchdog import Watchdog

SPENT = "regrade-telemetry.jsonl"


@dataclass(frozen=True)
class Bench:
    """A judge, and how to reach it."""

    name: str
    base_urls: Sequence[str | None] = ()
    setups: Sequence[Setup] = ()

    @property
    def settings(self) -> Settings:
        return Setups(judges=self.setups).recorded_in(Settings("", judge=self.name))


class Regraded(NamedTuple):
    found: Found
    before: float | None
    after: float | None
    refusal: str | None = None
    """Why there is no new score."""
    usage: Sequence[dict[str, Any]] = ()


def regrade(
    folders: Sequence[Path], judge: Bench | None = None, tasks: Sequence[Located] = (), concurrency: int = 4
) -> Iterator[Regraded]:
    """Without `judge`, each episode's own verdicts are used again. `tasks` stand in for those of the same ids."""
    episodes = find_episodes(folders)
    if strays := {each.id for each in tasks} - {each.slot.task for each in episodes}:
        raise UsageError(f"--tasks: no episode here is of {min(strays)}")
    staffs = {root: _staff(root, judge or Bench(RULES)) for root in dict.fromkeys(map(_root, episodes))}
    located = {each.id: each for each in tasks}
    left, running = deque(episodes), set[Future[Regraded]]()
    with ExitStack() as held:
        for root in staffs:
            held.enter_context(locked(root))
        while left or running:
            while left and len(running) < concurrency:
                found = left.popleft()
                trial = _Trial(found, judge, staffs[_root(found)], located.get(found.slot.task))
                running.add(in_background(trial.run))
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (each.result() for each in done)


def _root(found: Found) -> Path:
    """The run's folder, or a play's."""
    path = found.folder.path
    above = path.parents[found.slot.task.count("/") + 3 :][:1]
    return (above[0] if above and (above[0] / MANIFEST).is_file() else path).resolve()


def _staff(root: Path, judge: Bench) -> Staff:
    # A kept verdict is known by its judge's name and prompt, so other settings need a place of their own.
    settings = judge.settings
    place = hashlib.sha256(str(settings.judge_tuning).encode()).hexdigest()[:12]
    verdicts = VerdictFolder(root / VERDICTS / f"regrade-{place}")
    return Staff(root, settings, Setups(judges=judge.setups), judge.base_urls, verdicts=verdicts)


class _Trial:
    def __init__(self, found: Found, judge: Bench | None, staff: Staff, located: Located | None) -> None:
        self._found, self._staff, self._located = found, staff, located
        own, chosen = found.settings, judge.settings if judge else found.settings
        self._name, self._tuning, self._can_ask = chosen.judge, chosen.judge_tuning, judge is not None
        self._is_new = (self._name, self._tuning) != (own.judge, own.judge_tuning)
        self._watchdog = Watchdog()
        self._usage: list[dict[str, Any]] = []
        self._ask_staff: Responder | None = None

    def run(self) -> Regraded:
        found, before = self._found, None
        try:
            grades = Grades(found.folder, found.settings)
            before = (grades.latest() or {}).get("score")
            journal = found.folder.journal.read()
            if not journal or journal[-1].kind != "end":
                return Regraded(found, before, None, "it was not played to its end")
            grade = self._watchdog.watch(partial(self._grade, journal))
        except ModelSetupError as error:
            raise UsageError(str(error)) from error
        except (Exception, SystemExit) as error:
            return Regraded(found, before, None, str(error) or repr(error), self._usage)
        grades.add(grade, self._tuning)
        return Regraded(found, before, grade.score, None, self._usage)

    def _grade(self, journal: Sequence[Entry]) -> Grade:
        header, options = journal[0].data, self._found.settings.options
        if (header["task"], header["seed"]) != self._found.slot[:2]:
            raise UsageError(f"its journal is of {header['task']} with seed {header['seed']}")
        located = self._located or Located(header["task"], header["labels"].get("file"))
        if self._name == RULES and isinstance(storyline := located.storyline, Workload) and not storyline.has_rules:
            raise UsageError("it needs a model judge: not all of its intents and criteria have rules")
        episode = Retrial(located.task(header["seed"], options), journal, self._respond)
        episode.world.table(SecondJudge).put(SecondJudge(id="judge", name=self._name, is_new=self._is_new))
        self._ask_staff = self._staff.responder(episode, self._on_usage)
        follow(episode, journal, lambda episode: self._watchdog.stepped())
        return replace(episode.grade(), judge=self._name)

    def _respond(self, request: Request, recorded: Lookup) -> Any:
        if request.kind != SCRIPT_REQUEST:
            if not request.kind.startswith(AGAIN):
                return recorded(request)
            request = request._replace(kind=request.kind.removeprefix(AGAIN))
            if not self._is_new:
                with suppress(ReplayError):
                    return recorded(request)
            if not self._can_ask:
                raise JudgeError(f"its checks have changed and need new verdicts: give --judge {self._name}")
        assert self._ask_staff
        with waiting():
            return self._ask_staff(request)

    def _on_usage(self, line: dict[str, Any]) -> None:
        self._usage.append(line)
        self._found.folder.add_telemetry(line, SPENT)
