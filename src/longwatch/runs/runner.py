"""Running many episodes into a folder, and resuming them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from longwatch.agents.react import DEFAULT_CONTEXT_TOKENS
from longwatch.agents.react.scaffolds import LIFELONG_MEMORY
from longwatch.judges import models_in
from longwatch.suite import Located
from longwatch.world import UsageError

from . import crashes
from .episode_runner import EpisodeRunner, Recipe, unscored
from .folders import RunFolder, locked
from .memory_chains import MemoryChains
from .planning import CONCURRENCY_FOR_A_CORE, require_runnable, slots_of, tracks_in_turn
from .players import REACT
from .pools import Broke, Died, Pool, Progress, Threads
from .schedule import Schedule
from .settings import Settings, Slot
from .spending import LimitReached, Limits, Meter
from .staff import Setups

__all__ = ["DEFAULT_CONTEXT_TOKENS", "REACT", "Progress", "Runner", "Tally"]


class Tally(NamedTuple):
    ran: int
    skipped: int
    unscored: int
    stopped: str | None = None
    """Why, if a limit stopped the run."""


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
        cluster: str | None = None,
    ) -> None:
        """`cluster` is `local`, or the address of a Dask scheduler."""
        setups, limits = setups or Setups(), limits or Limits()
        if (user_base_url or setups.user != Setups().user) and not settings.user_model:
            raise UsageError("--user-base-url needs --user-model, such as openai/NAME, as do the user's other settings")
        out = out.absolute()  # A task or an agent may change the working directory.
        self._folder, self._cluster = RunFolder(out), cluster
        self._settings = settings = setups.recorded_in(settings)
        self._limits = replace(limits, prices={**self._folder.read_prices(), **limits.prices})
        self._meter = Meter(settings, self._limits)
        self._recipe = Recipe(settings, base_url, judge_base_urls, user_base_url, search_url, setups)
        self._episode_runner = EpisodeRunner(self._recipe, out, self._meter.guard)
        judges = models_in(settings.judge)
        self._limits.require_keepable([each for each in (settings.model, *judges, settings.user_model) if each])
        if cluster is not None:
            from .cluster import require_usable

            require_usable(cluster)
        self._chains: MemoryChains | None = None
        self._at_once: int | None = None

    def run(
        self,
        storylines: Sequence[Located],
        *,
        seeds: int = 1,
        attempts: int = 1,
        concurrency: int | None = 1,
        first_seed: int = 0,
        on_plan: Callable[[int], None] = lambda episodes: None,
        on_progress: Callable[[Progress], None] = lambda progress: None,
    ) -> Tally:
        """Run whatever is not yet scored. Both callbacks are called on this thread.

        With None as `concurrency`, four run at a time, and on a cluster four for each of its threads.
        """
        lifelong = LIFELONG_MEMORY in self._settings.scaffold_names
        # A lifelong memory's score depends on the order, which is therefore left as it was given.
        work = slots_of(storylines if lifelong else tracks_in_turn(storylines), seeds, attempts, first_seed)
        require_runnable(storylines, self._settings)
        with locked(self._folder.path):
            planned = self._folder.plan(self._settings, list(work), self._limits.prices)
            if self._limits.any:
                self._meter.start_from(line for slot in planned for line in self._folder.episode(slot).read_telemetry())
            todo = {slot: located for slot, located in work.items() if not self._folder.episode(slot).scored}
            on_plan(len(todo))
            self._chains, stopped = MemoryChains(self._folder, planned) if lifelong else None, None
            if todo:
                with closing(self._pool(storylines)) as pool:
                    stopped = self._run_all(pool, todo, concurrency, on_progress)
            left = sum(not self._folder.episode(slot).scored for slot in todo)
        return Tally(len(todo), len(work) - len(todo), left, stopped)

    def _pool(self, storylines: Sequence[Located]) -> Pool:
        if self._cluster is None:
            return Threads(self._episode_runner, self._folder, self._chains, self._count)
        from .cluster.dispatch import Dispatch

        reached = self._meter.reached
        return Dispatch(self._cluster, self._recipe, storylines, self._folder, self._chains, self._count, reached)

    def _count(self, line: dict[str, Any]) -> None:
        self._meter.add(line)
        self._at_once = line.get("at_once", self._at_once)

    def _run_all(
        self, pool: Pool, todo: Mapping[Slot, Located], concurrency: int | None, on_progress: Callable[[Progress], None]
    ) -> str | None:
        """Returns why, if a limit stopped it."""
        rows = self._chains.all.values() if self._chains else ([slot] for slot in todo)
        suspects = crashes.BOARD.suspects if crashes.BOARD else crashes.Suspects()
        schedule = Schedule(([slot for slot in row if slot in todo] for row in rows), suspects)
        stopped, slowed = None, False
        while True:
            while not stopped and (slot := schedule.take(concurrency or CONCURRENCY_FOR_A_CORE * pool.cores)):
                if obstacle := self._obstacle(slot, schedule):
                    schedule.ended(slot)
                    on_progress(Progress(slot, 1, unscored(self._folder.episode(slot), "run", obstacle)))
                else:
                    pool.start(slot, todo[slot])
            if not schedule.under_way:
                return stopped
            match pool.wait():
                case Progress() as progress:
                    if progress.outcome is not None:
                        schedule.ended(progress.slot)
                    if self._at_once and not slowed:
                        slowed, remark = True, "the endpoint limits its rate, so fewer requests now go at a time"
                        on_progress(Progress(progress.slot, 0, remark=remark))
                    on_progress(progress)
                case Died(slot):
                    schedule.died(slot)
                    on_progress(Progress(slot, 0, remark="its worker is gone, and it resumes on another"))
                case Broke(slot, LimitReached() as reason):
                    schedule.ended(slot)
                    stopped = str(reason)
                case Broke(_, error):
                    raise error

    def _obstacle(self, slot: Slot, schedule: Schedule) -> str | None:
        if schedule.is_deadly(slot):
            return "its process died or froze again and again, and at last with no other episode in it"
        if self._chains and (earlier := self._chains.before(slot)) and not self._folder.episode(earlier).scored:
            return f"its memory comes from {earlier.task}, which is not scored yet"
        return None
