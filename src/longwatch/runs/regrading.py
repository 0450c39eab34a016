"""Grading saved journals again, by another judge or by mended checks. No agent is called, and no journal is changed."""

import hashlib
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from longwatch.agents.background import in_background
from longwatch.episode import Episode, Responder
from longwatch.judges import RULES, JudgeError
from longwatch.judges.verdict_cache import VerdictFolder
from longwatch.models import ModelSetupError, Setup
from longwatch.models.stopwatch import waiting
from longwatch.suite import Located
from longwatch.tracks.intent.scripts import SCRIPT_REQUEST
from longwatch.world import Request, UsageError

from .finding import Found, find_episodes
from .folders import MANIFEST, VERDICTS, locked
from .grades import Grades
from .play import located_by
from .rejudging import Rejudging
from .settings import Settings
from .staff import Setups, Staff
from .versions import checks_version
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
        self._judge, self._can_ask = judge.settings if judge else found.settings, judge is not None
        self._usage: list[dict[str, Any]] = []

    def run(self) -> Regraded:
        found, judge, before, watchdog = self._found, self._judge, None, Watchdog()
        try:
            grades, journal = Grades(found.folder, found.settings), found.folder.journal.read()
            before = (grades.latest(judge.judge if self._can_ask else None) or grades.latest() or {}).get("score")
            if before is None:
                return Regraded(found, before, None, "it is unscored, and the run's own command goes on with it")
            if not journal or journal[-1].kind != "end":
                return Regraded(found, before, None, "its journal is missing, or stops before the end")
            if (played := (journal[0].data["task"], journal[0].data["seed"])) != found.slot[:2]:
                return Regraded(found, before, None, "its journal is of {} with seed {}".format(*played))
            located = self._located or located_by(journal)
            rejudging = Rejudging(found.settings, judge, grades.verdicts(judge.judge, judge.judge_tuning))
            replay = partial(
                rejudging.replay, located, journal, lambda each: watchdog.stepped(each.journal), self._asker
            )
            grade = replace(watchdog.watch(lambda: replay().grade()), judge=judge.judge)
        except ModelSetupError as error:
            raise UsageError(str(error)) from error
        except (Exception, SystemExit) as error:
            return Regraded(found, before, None, str(error) or repr(error), self._usage)
        grades.add(grade, judge.judge_tuning, checks_version(located), rejudging.verdicts)
        return Regraded(found, before, grade.score, None, self._usage)

    def _asker(self, episode: Episode) -> Responder:
        ask_staff = self._staff.responder(episode, self._on_usage)

        def ask(request: Request) -> Any:
            if not self._can_ask and request.kind != SCRIPT_REQUEST:
                raise JudgeError(f"its checks have changed and need new verdicts: give --judge {self._judge.judge}")
            with waiting():
                return ask_staff(request)

        return ask

    def _on_usage(self, line: dict[str, Any]) -> None:
        self._usage.append(line)
        self._found.folder.add_telemetry(line, SPENT)
