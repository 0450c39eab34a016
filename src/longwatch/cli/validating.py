"""`validate`."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from .options import FirstSeed, Json, OptionalSelectors, Seeds
from .outputs import print_json

if TYPE_CHECKING:
    from longwatch.runs.proving import Proof, Validation


def validate(
    selectors: OptionalSelectors = None, seeds: Seeds = 3, first_seed: FirstSeed = 0, as_json: Json = False
) -> None:
    """Prove that tasks can be solved, that every check can fail, and that idling and spamming earn nothing."""
    from longwatch.runs import validation
    from longwatch.suite import select

    storylines = select(selectors or [])
    results = []
    for result in validation.validate(storylines, seeds, first_seed):
        results.append(result)
        progress = f"[{len(results)}/{len(storylines) * seeds}] {result.task} seed {result.seed}"
        print(f"{progress}: {'ok' if result.passed else 'FAILED'}", file=sys.stderr)
    results.sort(key=lambda result: (result.task, result.seed))
    passed = all(result.passed for result in results)
    if as_json:
        print_json({"passed": passed, "tasks": [{**asdict(result), "passed": result.passed} for result in results]})
    else:
        _print_results(results)
    if not passed:
        raise typer.Exit(1)


def _print_results(results: Sequence["Validation"]) -> None:
    from rich.console import Console

    from longwatch.report.console import one_line, table

    by_task: dict[str, dict[str, list[Proof]]] = {}
    for result in results:
        for proof in result.proofs:
            by_task.setdefault(result.task, {}).setdefault(proof.name, []).append(proof)
    for task, proofs in by_task.items():
        rows = ((name, f"{sum(p.passed for p in each)} of {len(each)}", _span(each)) for name, each in proofs.items())
        Console().print(table(task, ("proof", "seeds passed", "measured"), rows))
    said = set()
    for (task, name), seeds in _failures(results).items():
        first, *others = seeds
        # One crash or slip fails several proofs alike.
        if (task, seeds[first].detail) in said:
            print(f"FAILED {task} seed {first}, {name}: likewise.\n")
            continue
        said.add((task, seeds[first].detail))
        also = f" (and {', '.join(map(str, others))})" if others else ""
        print(f"FAILED {task} seed {first}{also}, {name}:")
        for line in seeds[first].detail.splitlines():
            print(f"  - {one_line(line)}")
        print(f"  {seeds[first].advice}\n" if seeds[first].advice else "")
    print(f"{sum(result.passed for result in results)} of {len(results)} tasks are valid.")


def _failures(results: Sequence["Validation"]) -> dict[tuple[str, str], dict[int, "Proof"]]:
    """By task and proof, then seed. The first seed is explained, and --json has the rest."""
    failures: dict[tuple[str, str], dict[int, Proof]] = {}
    for result in results:
        for proof in result.proofs:
            if not proof.passed:
                failures.setdefault((result.task, proof.name), {})[result.seed] = proof
    return failures


def _span(proofs: Sequence["Proof"]) -> str:
    values = [proof.value for proof in proofs if proof.value is not None]
    return " to ".join(dict.fromkeys(f"{value:.3f}" for value in (min(values), max(values)))) if values else ""
