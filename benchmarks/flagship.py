"""The engine on the flagship: starting, playing, forking, and holding many episodes."""

import copy
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from statistics import median

from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, Seat, drive
from longwatch.suite import select_one

from .processes import measure

FLAGSHIP = select_one("life/travel/japan-family-trip")
LIVE = 1_000
_TURNS_LEFT = 3


def engine(repeats: int) -> Iterator[list[str]]:
    seeds, times = count(), 10 * repeats
    late = played_until_late(0)
    fork = _milliseconds(late.fork, 10 * times)
    # The task is immutable, so a sensible deep copy would share it too.
    shared = (late.task, late.task.story, late.task.tools, *late.task.story.checks.values())
    deep = _milliseconds(lambda: copy.deepcopy(late, {id(each): each for each in shared}), times)
    task = FLAGSHIP.task(0)
    yield ["the flagship", "measured"]
    yield [
        "starting its world at a new seed",
        f"{_milliseconds(lambda: Episode(FLAGSHIP.task(1 + next(seeds))), times):.1f} ms",
    ]
    yield ["starting another episode of the same seed", f"{_milliseconds(lambda: Episode(task), times):.2f} ms"]
    yield [
        "a whole reference episode at a new seed, graded",
        f"{_milliseconds(lambda: _whole(1 + next(seeds)), times):.0f} ms",
    ]
    yield [
        f"a fork after {len(late.journal):,} entries",
        f"{fork:.3f} ms; a deep copy takes {deep:.0f} ms, {deep / fork:,.0f} times as long",
    ]


def memory() -> Iterator[list[str]]:
    cost = measure([sys.executable, "-m", "benchmarks.flagship"])
    yield ["memory", "measured"]
    yield [f"{LIVE:,} live episodes, each of its own seed and near its end", f"{cost.megabytes / 1000:.2f} GB"]


def played_until_late(seed: int) -> Episode:
    episode, agent = Episode(FLAGSHIP.task(seed)), SCRIPTED["reference"](FLAGSHIP.storyline)
    late = sorted(at for at, kind in episode.task.story.events if kind != "silent")[-_TURNS_LEFT]
    while episode.world.now < late:
        episode.reply(agent.take_turn(Seat(episode)))
    return episode


def _whole(seed: int) -> None:
    drive(episode := Episode(FLAGSHIP.task(seed)), SCRIPTED["reference"](FLAGSHIP.storyline))
    if episode.grade().score != 1:
        raise SystemExit(f"the reference failed at seed {seed}")


def _milliseconds(work: Callable[[], object], times: int) -> float:
    taken = []
    for _ in range(times):
        started = time.perf_counter()
        work()
        taken.append(time.perf_counter() - started)
    return 1000 * median(taken)


if __name__ == "__main__":
    held = [played_until_late(seed) for seed in range(LIVE)]
    sys.exit(any(episode.done for episode in held))
