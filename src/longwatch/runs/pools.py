"""Where episodes run, as the runner sees it; and the place that needs nothing more, threads of this process."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple, Protocol

from longwatch.agents.background import in_background
from longwatch.suite import Located

from . import crashes
from .episode_runner import EpisodeRunner
from .folders import RunFolder
from .memory_chains import MemoryChains
from .settings import Slot


class Progress(NamedTuple):
    slot: Slot
    share: float
    """How much of the episode's simulated time has passed."""
    outcome: str | None = None
    """Set once the episode has ended."""
    remark: str | None = None
    """Something that whoever watches should know."""


class Broke(NamedTuple):
    """The episode met what stops the whole run."""

    slot: Slot
    error: BaseException


class Died(NamedTuple):
    """With its process."""

    slot: Slot


News = Progress | Broke | Died
OnLine = Callable[[dict[str, Any]], None]


class Pool(Protocol):
    @property
    def cores(self) -> int: ...

    def start(self, slot: Slot, located: Located) -> None: ...

    def wait(self) -> News | None:
        """None if only `cores` may have changed. After an outcome, Broke or Died, no more comes of that episode."""

    def close(self) -> None:
        """Stop whatever still runs, at its next step."""


class Threads:
    cores = 1

    def __init__(
        self, episode_runner: EpisodeRunner, folder: RunFolder, chains: MemoryChains | None, on_line: OnLine
    ) -> None:
        self._episode_runner, self._folder, self._chains, self.on_line = episode_runner, folder, chains, on_line
        self.news: SimpleQueue[News] = SimpleQueue()
        self.closed = False
        self._under_way: dict[Slot, bytes] = {}

    def start(self, slot: Slot, located: Located) -> None:
        self._under_way[slot] = crashes.key_of(slot)
        self._show()
        in_background(partial(self._run, slot, located))

    def wait(self) -> News:
        news = self.news.get()
        if not isinstance(news, Progress) or news.outcome is not None:
            del self._under_way[news.slot]
            self._show()
        return news

    def close(self) -> None:
        self.closed = True
        self._under_way.clear()
        self._show()

    def _show(self) -> None:
        if crashes.BOARD:
            crashes.BOARD.show(self._under_way.values())

    def _run(self, slot: Slot, located: Located) -> None:
        try:
            outcome = self._episode_runner.run(
                slot, located, self._folder.episode(slot), self._chains, _Overseer(self, slot)
            )
            self.news.put(Progress(slot, 1, outcome))
        except BaseException as error:
            self.news.put(Broke(slot, error))


class _Overseer:
    def __init__(self, pool: Threads, slot: Slot) -> None:
        self._pool, self._slot = pool, slot
        self._share = -1.0

    def used(self, line: dict[str, Any]) -> None:
        self._pool.on_line(line)

    @property
    def dismissed(self) -> bool:
        return self._pool.closed

    def saved(self, share: float, answered: bool) -> None:
        if share != self._share:
            self._share = share
            self._pool.news.put(Progress(self._slot, share))

    def remark(self, text: str) -> None:
        self._pool.news.put(Progress(self._slot, 0, remark=text))
