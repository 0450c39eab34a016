"""Taking one episode from where its folder stands to its grade. It is the same in one process and on a cluster."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from longwatch.agents.background import Abandoned
from longwatch.episode import Agent, Episode, ReplayError, Responder, drive
from longwatch.judges.verdict_cache import Verdicts
from longwatch.models import ChatModel, ModelSetupError
from longwatch.models.stopwatch import waiting
from longwatch.suite import Located
from longwatch.world import Request, UsageError

from .folders import EpisodeFolder, RunFolder
from .live import SearchSetupError
from .memory_chains import MemoryChains
from .players import Job, choose_player
from .recorded import Recorded
from .settings import Settings, Slot
from .spending import LimitReached
from .staff import Setups, Staff, owner_of
from .versions import checks_version
from .watchdog import Watchdog


@dataclass(frozen=True)
class Recipe:
    """All that another process needs to run episodes alike. It holds no key."""

    settings: Settings
    base_url: str | None = None
    judge_base_urls: Sequence[str | None] = ()
    user_base_url: str | None = None
    search_url: str | None = None
    setups: Setups = field(default_factory=Setups)


class Overseer(Protocol):
    """Hears of one episode."""

    @property
    def dismissed(self) -> bool:
        """The run is over, and the folder may be another's by now."""

    def used(self, line: dict[str, Any]) -> None:
        """A line of telemetry was written."""

    def saved(self, share: float, answered: bool) -> None:
        """A step was written, at this share of the episode's time. `answered`: it holds an answer from outside."""

    def remark(self, text: str) -> None: ...


class EpisodeRunner:
    """The agent's model, the judge and the user's model, which all the episodes of a process share."""

    def __init__(
        self, recipe: Recipe, out: Path, guard: Callable[[ChatModel], ChatModel], verdicts: Verdicts | None = None
    ) -> None:
        self._settings = settings = recipe.settings
        self._out = RunFolder(out)
        self._player = choose_player(settings, recipe.base_url, recipe.setups.unwindowed_agent, guard)
        urls = (recipe.judge_base_urls, recipe.user_base_url, recipe.search_url)
        self._staff = Staff(out, settings, recipe.setups, *urls, guard, verdicts)

    def run(
        self,
        slot: Slot,
        located: Located,
        folder: EpisodeFolder,
        chains: MemoryChains | None,
        overseer: Overseer,
        file: str | None = None,
    ) -> str:
        """The outcome in words. It raises only what must stop the whole run: UsageError, LimitReached or OSError.

        `file` is the task's file as the journal is to name it, if `located` is a copy.
        """
        folder.path.mkdir(parents=True, exist_ok=True)
        watchdog = Watchdog()
        scribe = _Scribe(folder, self._staff, overseer, watchdog)
        hooks = (scribe.on_usage, overseer.remark, scribe.drive, scribe.kept, scribe.replayed)
        job = Job(slot, located, self._settings, folder, chains, *hooks, file)
        try:
            version = checks_version(located)
            try:
                grade = watchdog.watch(lambda: self._player.play(job).grade())
            finally:
                if overseer.dismissed:
                    raise Abandoned
        except (ModelSetupError, SearchSetupError) as error:
            folder.save_failure(owner_of(error), str(error))
            raise UsageError(str(error)) from error
        except LimitReached:
            folder.save_failure("run", "stopped at the limit on cost or tokens")
            raise
        except (OSError, Abandoned):
            raise
        except BaseException as error:
            message = str(error) if isinstance(error, Exception) and str(error) else repr(error)
            if isinstance(error, ReplayError):
                message += f". To start this episode again, delete {self._out.episode(slot).path}"
            return unscored(folder, owner_of(error), message)
        folder.save_grade(grade, version)
        return f"{grade.score:.3f}"


def unscored(folder: EpisodeFolder, owner: str, message: str) -> str:
    folder.path.mkdir(parents=True, exist_ok=True)
    folder.save_failure(owner, message)
    return f"unscored ({owner}): {message}"


@dataclass(frozen=True)
class _Scribe:
    folder: EpisodeFolder
    staff: Staff
    overseer: Overseer
    watchdog: Watchdog

    def on_usage(self, line: dict[str, Any]) -> None:
        self.folder.add_telemetry(line)
        self.overseer.used(line)

    def replayed(self, episode: Episode) -> None:
        self.watchdog.stepped(episode.journal)

    def kept(self) -> None:
        self.overseer.saved(1, True)

    def drive(self, episode: Episode, agent: Agent, recorded: Recorded | None = None) -> None:
        start, ask_staff = episode.journal[0].at, self.staff.responder(episode, self.on_usage)
        length, written = episode.task.end - start, len(episode.journal)

        def respond(request: Request) -> Any:
            with waiting():
                return ask_staff(request)

        def after_step() -> None:
            nonlocal written
            if self.watchdog.gave_up or self.overseer.dismissed:
                raise Abandoned
            self.watchdog.stepped(episode.journal)
            if recorded:
                recorded.require_same(episode.journal)
            self.folder.journal.extend(episode.journal)
            answered, written = any(each.kind == "answer" for each in episode.journal[written:]), len(episode.journal)
            self.overseer.saved((episode.world.now - start) / length, answered)

        responder: Responder = recorded.answering(episode, respond) if recorded else respond
        drive(episode, agent, responder, after_step)
