"""`validate`."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from .options import FirstSeed, Json, OptionalSelectors, Seeds, print_json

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

    from longwatch.report.tables import table

    by_task: dict[str, dict[str, list[Proof]]] = {}
    for result in results:
        for proof in result.proofs:
            by_task.setdefault(result.task, {}).setdefault(proof.name, []).append(proof)
    for task, proofs in by_task.items():
        rows = ((name, f"{sum(p.passed for p in each)} of {len(each)}", _span(each)) for name, each in proofs.items())
        Console().print(table(task, ("proof", "seeds passed", "measured"), rows))
    for result in results:
        for proof in result.proofs:
            if not proof.passed:
                print(f"FAILED {result.task} seed {result.seed}, {proof.name}: {proof.detail or _span([proof])}")
    print(f"{sum(result.passed for result in results)} of {len(results)} tasks are valid.")


def _span(proofs: Sequence["Proof"]) -> str:
    values = [proof.value for proof in proofs if proof.value is not None]
    return " to ".join(dict.fromkeys(f"{value:.3f}" for value in (min(values), max(values)))) if values else ""
