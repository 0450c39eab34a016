"""Running many episodes into a folder, and resuming them."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from longwatch.agents.react import DEFAULT_CONTEXT_TOKENS
from longwatch.agents.react.scaffolds import LIFELONG_MEMORY
from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Agent, Episode, ReplayError, drive
from longwatch.judges import models_in
from longwatch.models import ModelSetupError
from longwatch.suite import Located
from longwatch.tracks.intent import Workload
from longwatch.tracks.options import SIMULATED
from longwatch.tracks.search import LiveInquiry
from longwatch.world import UsageError

from .folders import EpisodeFolder, RunFolder, Settings, Slot, locked
from .live import ENGINES, SearchSetupError
from .lives import Lives
from .players import REACT, Job, choose_player
from .spending import LimitReached, Limits, Meter
from .staff import Setups, Staff, owner_of

__all__ = ["DEFAULT_CONTEXT_TOKENS", "REACT", "Progress", "Runner", "Tally"]

_Work = list[tuple[Slot, Located]]


class Progress(NamedTuple):
    slot: Slot
    share: float
    """How much of the episode's simulated time has passed."""
    outcome: str | None = None
    """Set once the episode has ended."""
    remark: str | None = None
    """Something that whoever watches should know."""


class Tally(NamedTuple):
    ran: int
    skipped: int
    unscored: int
    stopped: str | None = None
    """Why, if a limit stopped the run."""


class _Stopped(BaseException):
    """Unwinds a worker between two steps."""


class Runner:
    def __init__(
        self,
        out: Path,
        settings: Settings,
        base_url: str | None = None,
        judge_base_urls: Sequence[str | None] = (),
        *,
        user_base_url: str | None = None,
        search_url: str | None = None,
        setups: Setups | None = None,
        limits: Limits | None = None,
    ) -> None:
        setups, limits = setups or Setups(), limits or Limits()
        if (user_base_url or setups.user != Setups().user) and not settings.user_model:
            raise UsageError("--user-base-url needs --user-model, such as openai/NAME, as do the user's other settings")
        self._folder = RunFolder(out)
        self._settings = settings = setups.recorded_in(settings)
        self._limits = replace(limits, prices={**self._folder.read_prices(), **limits.prices})
        self._meter = Meter(settings, self._limits)
        self._player = choose_player(settings, base_url, setups.unwindowed_agent, self._meter.guard)
        self._staff = Staff(out, settings, setups, judge_base_urls, user_base_url, search_url, self._meter.guard)
        judges = models_in(settings.judge)
        self._limits.require_keepable([each for each in (settings.model, *judges, settings.user_model) if each])
        self._lives: Lives | None = None
        self._stop = threading.Event()
        self._limit_reached: str | None = None

    def run(
        self,
        storylines: Sequence[Located],
        *,
        seeds: int = 1,
        attempts: int = 1,
        concurrency: int = 1,
        first_seed: int = 0,
        on_plan: Callable[[int], None] = lambda episodes: None,
        on_progress: Callable[[Progress], None] = lambda progress: None,
    ) -> Tally:
        """Run whatever is not yet scored. Both callbacks are called on this thread."""
        # Storylines vary fastest, so that a run cut short is still balanced.
        work = {
            Slot(located.id, seed, attempt): located
            for attempt in range(attempts)
            for seed in range(first_seed, first_seed + seeds)
            for located in storylines
        }
        self._require_runnable(storylines)
        with locked(self._folder.path):
            planned = self._folder.plan(self._settings, list(work), self._limits.prices)
            if self._limits.any:
                self._meter.start_from(line for slot in planned for line in self._folder.episode(slot).read_telemetry())
            todo = {slot: located for slot, located in work.items() if not self._folder.episode(slot).scored}
            on_plan(len(todo))
            self._lives = Lives(self._folder, planned) if LIFELONG_MEMORY in self._settings.scaffold_names else None
            rows = self._lives.all.values() if self._lives else [[slot] for slot in todo]
            self._run_all(
                [[(slot, todo[slot]) for slot in row if slot in todo] for row in rows], concurrency, on_progress
            )
            unscored = sum(not self._folder.episode(slot).scored for slot in todo)
        return Tally(len(todo), len(work) - len(todo), unscored, self._limit_reached)

    def _require_runnable(self, storylines: Sequence[Located]) -> None:
        """Before anything is written or paid for."""
        options = self._settings.options
        for located in storylines:
            options.require_fit(located.id)
            if isinstance(located.storyline, (Workload, LiveInquiry)):
                located.task(0, options)
                if self._settings.agent in SCRIPTED:
                    SCRIPTED[self._settings.agent](located.storyline)
        _check_live([each.id for each in storylines if isinstance(each.storyline, LiveInquiry)], self._settings)

    def _run_all(self, rows: list[_Work], concurrency: int, on_progress: Callable[[Progress], None]) -> None:
        """The episodes of one row run one after another."""
        waiting: SimpleQueue[_Work] = SimpleQueue()
        news: SimpleQueue[Progress | Exception | None] = SimpleQueue()
        self._limit_reached = None
        for row in rows:
            waiting.put(row)

        def work() -> None:
            try:
                while not self._stop.is_set() and not self._limit_reached:
                    for slot, located in waiting.get_nowait():
                        news.put(Progress(slot, 1, self._run_one(slot, located, news.put)))
            except LimitReached as reason:
                self._limit_reached = str(reason)
            except (Empty, _Stopped):
                pass
            except Exception as fatal:
                news.put(fatal)
            finally:
                news.put(None)

        # Daemon threads, so that Ctrl-C does not wait for a model's answer; every step is already on disk.
        working = min(concurrency, len(rows))
        for _ in range(working):
            threading.Thread(target=work, daemon=True).start()
        try:
            while working:
                item = news.get()
                if isinstance(item, Exception):
                    raise item
                if item is None:
                    working -= 1
                else:
                    on_progress(item)
        except BaseException:
            self._stop.set()
            raise

    def _run_one(self, slot: Slot, located: Located, report: Callable[[Progress], None]) -> str:
        folder = self._folder.episode(slot)
        folder.path.mkdir(parents=True, exist_ok=True)
        if self._lives and (earlier := self._lives.before(slot)) and not self._folder.episode(earlier).scored:
            return _unscored(folder, "run", f"its memory comes from {earlier.task}, which is not scored yet")
        try:
            grade = self._player.play(self._job(slot, located, folder, report)).grade()
        except (ModelSetupError, SearchSetupError) as error:
            folder.save_failure(owner_of(error), str(error))
            raise UsageError(str(error)) from error
        except LimitReached:
            folder.save_failure("run", "stopped at the limit on cost or tokens")
            raise
        except OSError:
            raise
        except Exception as error:
            message = str(error) or type(error).__name__
            if isinstance(error, ReplayError):
                message += f". To start this episode again, delete {folder.path}"
            return _unscored(folder, owner_of(error), message)
        folder.save_grade(grade)
        return f"{grade.score:.3f}"

    def _job(self, slot: Slot, located: Located, folder: EpisodeFolder, report: Callable[[Progress], None]) -> Job:
        def on_usage(line: dict[str, Any]) -> None:
            folder.add_telemetry(line)
            self._meter.add(line)

        def drive_and_save(episode: Episode, agent: Agent) -> None:
            start = episode.journal[0].at

            def after_step() -> None:
                if self._stop.is_set():
                    raise _Stopped
                folder.journal.extend(episode.journal)
                report(Progress(slot, (episode.world.now - start) / (episode.task.end - start)))

            drive(episode, agent, self._staff.responder(episode, on_usage), after_step)

        def say(remark: str) -> None:
            report(Progress(slot, 0, remark=remark))

        return Job(slot, located, self._settings, folder, self._lives, on_usage, say, drive_and_save)


def _unscored(folder: EpisodeFolder, owner: str, message: str) -> str:
    folder.save_failure(owner, message)
    return f"unscored ({owner}): {message}"


def _check_live(live: Sequence[str], settings: Settings) -> None:
    """`live` holds the ids of the tasks that have no closed web."""
    if not live:
        if settings.search or settings.user_model:
            raise UsageError("--search and --user-model are for VibeSearchBench's files; these tasks bring their own")
        return
    if settings.agent not in SCRIPTED and not settings.search:
        raise UsageError(f"{live[0]} needs the live web: give --search {', or '.join(ENGINES)}")
    if settings.mode == SIMULATED and not settings.user_model:
        raise UsageError(f"{live[0]} has a persona in prose: give --user-model openai/NAME, or --mode direct or staged")
    if settings.mode != SIMULATED and settings.user_model:
        raise UsageError(f"--mode {settings.mode} has no use for --user-model")
