"""Running many episodes into a folder, and resuming them."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, NamedTuple

from longwatch.agents.react import ReactAgent
from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Agent, Episode, ReplayError, drive, replay
from longwatch.judges import Judge, JudgeError, choose_judge
from longwatch.models import ModelSetupError, ProviderError, connect
from longwatch.suite import Located
from longwatch.tracks.intent import Workload
from longwatch.tracks.options import SIMULATED
from longwatch.tracks.search import LiveInquiry
from longwatch.world import UsageError, suggest

from .folders import VERDICTS, EpisodeFolder, RunFolder, Settings, Slot, locked
from .live import ENGINES, SearchError, SearchSetupError, UserError, UserPlayer, choose_engine
from .requests import Outside, responder

if TYPE_CHECKING:
    from longwatch.models import ChatModel

REACT = "react"
DEFAULT_CONTEXT_TOKENS = 128_000
_OWNERS: dict[type[Exception], str] = {
    ProviderError: "provider",
    JudgeError: "judge",
    UserError: "user",
    SearchError: "search",
}
_USER_FLAGS = ("--user-model", "--user-base-url")


class Progress(NamedTuple):
    slot: Slot
    share: float
    """How much of the episode's simulated time has passed."""
    outcome: str | None = None
    """Set once the episode has ended."""


class Tally(NamedTuple):
    ran: int
    skipped: int
    unscored: int


class _Stopped(BaseException):
    """Unwinds a worker between two steps."""


class Runner:
    def __init__(
        self,
        out: Path,
        settings: Settings,
        base_url: str | None = None,
        judge_base_urls: Sequence[str] = (),
        *,
        user_base_url: str | None = None,
        search_url: str | None = None,
    ) -> None:
        _check_settings(settings, base_url, user_base_url)
        self._folder = RunFolder(out)
        self._settings = settings
        self._model: ChatModel | None = connect(settings.model, base_url) if settings.model else None
        self._judging = threading.local()
        self._judge: Judge = choose_judge(settings.judge, judge_base_urls, out / VERDICTS, self._count_usage)
        user = settings.user_model and connect(settings.user_model, user_base_url, flags=_USER_FLAGS)
        player = UserPlayer(user, self._count_usage) if user else None
        self._outside = Outside(choose_engine(settings.search, search_url), player)
        self._stop = threading.Event()

    def run(
        self,
        storylines: Sequence[Located],
        *,
        seeds: int = 1,
        attempts: int = 1,
        concurrency: int = 1,
        on_plan: Callable[[int], None] = lambda episodes: None,
        on_progress: Callable[[Progress], None] = lambda progress: None,
    ) -> Tally:
        """Run whatever is not yet scored. Both callbacks are called on this thread."""
        # Storylines vary fastest, so that a run cut short is still balanced.
        work = {
            Slot(located.id, seed, attempt): located
            for attempt in range(attempts)
            for seed in range(seeds)
            for located in storylines
        }
        self._require_runnable(storylines)
        with locked(self._folder.path):
            self._folder.plan(self._settings, list(work))
            todo = [(slot, located) for slot, located in work.items() if not self._folder.episode(slot).scored]
            on_plan(len(todo))
            self._run_all(todo, concurrency, on_progress)
            unscored = sum(not self._folder.episode(slot).scored for slot, _ in todo)
        return Tally(len(todo), len(work) - len(todo), unscored)

    def _require_runnable(self, storylines: Sequence[Located]) -> None:
        """Before anything is written or paid for."""
        options = self._settings.options
        for located in storylines:
            options.require_fit(located.id)
            if isinstance(located.storyline, (Workload, LiveInquiry)):
                located.task(0, options)
                if self._model is None:
                    SCRIPTED[self._settings.agent](located.storyline)
        _check_live([each.id for each in storylines if isinstance(each.storyline, LiveInquiry)], self._settings)

    def _count_usage(self, usage: dict[str, Any]) -> None:
        """Of a model that the episodes share, to the episode that this thread runs."""
        self._judging.folder.add_telemetry(usage)

    def _run_all(
        self, todo: list[tuple[Slot, Located]], concurrency: int, on_progress: Callable[[Progress], None]
    ) -> None:
        waiting: SimpleQueue[tuple[Slot, Located]] = SimpleQueue()
        news: SimpleQueue[Progress | Exception] = SimpleQueue()
        for each in todo:
            waiting.put(each)

        def work() -> None:
            try:
                while not self._stop.is_set():
                    slot, located = waiting.get_nowait()
                    news.put(Progress(slot, 1, self._run_one(slot, located, news.put)))
            except (Empty, _Stopped):
                return
            except Exception as fatal:
                news.put(fatal)

        # Daemon threads, so that Ctrl-C does not wait for a model's answer; every step is already on disk.
        for _ in range(min(concurrency, len(todo))):
            threading.Thread(target=work, daemon=True).start()
        try:
            ended = 0
            while ended < len(todo):
                item = news.get()
                if isinstance(item, Exception):
                    raise item
                on_progress(item)
                ended += item.outcome is not None
        except BaseException:
            self._stop.set()
            raise

    def _run_one(self, slot: Slot, located: Located, report: Callable[[Progress], None]) -> str:
        folder = self._folder.episode(slot)
        folder.path.mkdir(parents=True, exist_ok=True)
        self._judging.folder = folder
        try:
            episode = self._open(slot, located, folder)
            start = episode.journal[0].at

            def after_step() -> None:
                if self._stop.is_set():
                    raise _Stopped
                folder.journal.extend(episode.journal)
                report(Progress(slot, (episode.world.now - start) / (episode.task.end - start)))

            respond = responder(episode, self._judge, [self._folder.path], self._outside)
            drive(episode, self._agent(located, folder), respond, after_step)
            grade = episode.grade()
        except (ModelSetupError, SearchSetupError) as error:
            folder.save_failure(_owner(error), str(error))
            raise UsageError(str(error)) from error
        except OSError:
            raise
        except Exception as error:
            owner = _owner(error)
            message = str(error) or type(error).__name__
            if isinstance(error, ReplayError):
                message += f". To start this episode again, delete {folder.path}"
            folder.save_failure(owner, message)
            return f"unscored ({owner}): {message}"
        folder.save_grade(grade)
        return f"{grade.score:.3f}"

    def _open(self, slot: Slot, located: Located, folder: EpisodeFolder) -> Episode:
        task = located.task(slot.seed, self._settings.options)
        # A script cannot be rebuilt from a journal, and costs nothing to run again: its verdicts are cached.
        if self._model and (journal := folder.journal.read()):
            return replay(task, journal)
        return Episode(task, {**asdict(self._settings), "attempt": slot.attempt, "file": located.file})

    def _agent(self, located: Located, folder: EpisodeFolder) -> Agent:
        if self._model is None:
            return SCRIPTED[self._settings.agent](located.storyline)
        context_tokens = self._settings.context_tokens or DEFAULT_CONTEXT_TOKENS
        return ReactAgent(self._model, context_tokens=context_tokens, on_usage=folder.add_telemetry)


def _owner(error: Exception) -> str:
    return next((name for kind, name in _OWNERS.items() if isinstance(error, kind)), "task")


def _check_settings(settings: Settings, base_url: str | None, user_base_url: str | None) -> None:
    agents = [REACT, *SCRIPTED]
    if settings.agent not in agents:
        hint = suggest(settings.agent, agents) or f" Choose from {', '.join(agents)}."
        raise UsageError(f"there is no agent {settings.agent!r}.{hint}")
    if settings.agent == REACT and not settings.model:
        raise UsageError("the react agent needs --model openai/NAME; or name a scripted one, as in --agent reference")
    if settings.agent != REACT and (settings.model or base_url or settings.context_tokens):
        raise UsageError(f"{settings.agent} is scripted and uses no model: drop --model, --base-url, --context-tokens")
    if user_base_url and not settings.user_model:
        raise UsageError("--user-base-url needs --user-model, such as openai/NAME")


def _check_live(live: Sequence[str], settings: Settings) -> None:
    """`live` holds the ids of the tasks that have no closed web."""
    if not live:
        if settings.search or settings.user_model:
            raise UsageError("--search and --user-model are for VibeSearchBench's files; these tasks bring their own")
        return
    if settings.model and not settings.search:
        raise UsageError(f"{live[0]} needs the live web: give --search {', or '.join(ENGINES)}")
    if settings.mode == SIMULATED and not settings.user_model:
        raise UsageError(f"{live[0]} has a persona in prose: give --user-model openai/NAME, or --mode direct or staged")
    if settings.mode != SIMULATED and settings.user_model:
        raise UsageError(f"--mode {settings.mode} has no use for --user-model")
