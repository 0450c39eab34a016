"""How often `compare` is wrong about references that slip at random."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from longwatch.episode import Episode, drive
from longwatch.report.averages import split, task_of
from longwatch.report.comparison import compare_episodes
from longwatch.report.episodes import Row, read_episodes
from longwatch.runs.folders import RunFolder
from longwatch.runs.settings import Settings, Slot
from longwatch.runs.versions import checks_version
from longwatch.suite import select

from .slipping import slipping

RATES = (0.1, 0.2, 0.4)
_ATTEMPTS, _TRIALS = 8, 2000


def played(out: Path, selectors: Sequence[str], rate: float, attempts: int, seeds: int = 1) -> list[Row]:
    """A run folder, as `run` would leave it."""
    run, settings = RunFolder(out), Settings("reference", label=f"slips {rate:.0%}")
    storylines = {located.id: located for located in select(selectors)}
    slots = [Slot(name, seed, attempt) for name in storylines for seed in range(seeds) for attempt in range(attempts)]
    out.mkdir(parents=True)
    for slot in run.plan(settings, slots):
        located, folder = storylines[slot.task], run.episode(slot)
        episode = Episode(located.task(slot.seed), {**asdict(settings), "attempt": slot.attempt})
        drive(episode, slipping(located.storyline, rate, f"{rate} {slot}"))
        folder.path.mkdir(parents=True)
        folder.journal.extend(episode.journal)
        folder.save_grade(episode.grade(), checks_version(located))
    return read_episodes([out])


def verdicts(
    a: Sequence[Row], b: Sequence[Row], trials: int, storylines: int | None = None, baseline: int = 1
) -> Counter[str]:
    """Each trial draws so many storylines, and compares `baseline` attempts of each task with one other."""
    random, found = Random(0), Counter[str]()
    # The checks that flipped take most of a comparison's time, and play no part in its verdict.
    ours, theirs = (split((_bare(each) for each in side), task_of) for side in (a, b))
    names = sorted({name for name, _ in ours})
    for _ in range(trials):
        chosen, left, right = set(random.sample(names, storylines or len(names))), [], []
        for task in (task for task in ours if task[0] in chosen):
            other, *some = random.sample(range(len(ours[task])), baseline + 1)
            left += [ours[task][at] for at in some]
            right.append(theirs[task][other])
        found[compare_episodes(left, right)["verdict"]] += 1
    return found


def _bare(episode: Row) -> Row:
    metrics = {key: value for key, value in episode["metrics"].items() if key in ("proc", "red_lines_crossed")}
    return {**episode, "checks": [], "metrics": metrics}


def error_rates() -> Iterator[Sequence[str]]:
    steps = list(combinations(RATES, 2))
    yield (
        "tasks",
        *(f"alarms at {rate:.0%}" for rate in RATES),
        *(f"{a:.0%} to {b:.0%}" for a, b in steps),
        "reversed",
    )
    with TemporaryDirectory() as folder:
        pools = {
            track: {rate: played(Path(folder, track, str(rate)), [track], rate, _ATTEMPTS) for rate in RATES}
            for track in ("life", "intent", "search")
        }
        one = {rate: played(Path(folder, str(rate)), ["life/travel/japan-family-trip"], rate, 4, 10) for rate in RATES}
    everything = {rate: [each for pool in pools.values() for each in pool[rate]] for rate in RATES}
    cases = {
        "life": (pools["life"], None, 1),
        "life, any 5 storylines": (pools["life"], 5, 1),
        "the same, 5 attempts against 1": (pools["life"], 5, 5),
        "the flagship alone, 10 seeds": (one, None, 1),
        "intent": (pools["intent"], None, 1),
        "search": (pools["search"], None, 1),
        "all three": (everything, None, 1),
    }
    for name, (pool, *design) in cases.items():
        equal = [verdicts(pool[rate], pool[rate], _TRIALS, *design) for rate in RATES]
        unequal = [verdicts(pool[a], pool[b], _TRIALS, *design) for a, b in steps]
        yield (
            name,
            *(f"{1 - each['inconclusive'] / _TRIALS:.1%}" for each in equal),
            *(f"{each['worse'] / _TRIALS:.0%}" for each in unequal),
            f"{max(each['better'] for each in unequal) / _TRIALS:.1%}",
        )
