"""Validating many tasks, on every core."""

import multiprocessing
import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor

from longwatch.episode.blame import crash_in
from longwatch.suite import Located
from longwatch.tracks.intent import IntentTask
from longwatch.tracks.search import Inquiry, LiveInquiry, SearchTask
from longwatch.world import UsageError

from .gc_pace import collect_seldom
from .intent_proofs import IntentProver
from .proofs import Prover
from .proving import Proof, Validation
from .search_proofs import SearchProver


def validate_task(located: Located, seed: int, likely_faults: Mapping[str, str]) -> Validation:
    try:
        task = located.task(seed)
    except Exception as error:
        return Validation(located.id, seed, [Proof("the story builds", False, detail=crash_in(error))])
    if isinstance(task, SearchTask):
        assert isinstance(located.storyline, Inquiry)
        return SearchProver(located.storyline, seed).validate()
    return (IntentProver(task) if isinstance(task, IntentTask) else Prover(task, likely_faults)).validate()


def validate(storylines: Sequence[Located], seeds: int, first_seed: int = 0) -> Iterator[Validation]:
    """One seed of each storyline goes first, so that its other seeds know which faults to try."""
    if live := [located.id for located in storylines if isinstance(located.storyline, LiveInquiry)]:
        raise UsageError(f"{live[0]} runs on the live web and has no reference solution, so it cannot be validated")
    workers = min(os.cpu_count() or 1, len(storylines) * seeds)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), collect_seldom, (100_000,))
    try:
        later = []
        firsts = [pool.submit(validate_task, located, first_seed, {}) for located in storylines]
        for located, future in zip(storylines, firsts, strict=True):
            first = future.result()
            others = range(first_seed + 1, first_seed + seeds)
            later += [pool.submit(validate_task, located, seed, first.faults) for seed in others]
            yield first
        for future in later:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)
