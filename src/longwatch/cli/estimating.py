"""`run --dry-run`."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rich.console import Console

from longwatch.models import Price
from longwatch.report.console import as_text, table
from longwatch.runs.cluster import LOCAL, require_usable
from longwatch.runs.estimates import estimate_run
from longwatch.runs.planning import CONCURRENCY_FOR_A_CORE
from longwatch.runs.rehearsal import SECONDS_FOR_A_REQUEST, TOKENS_IN_A_SECOND
from longwatch.runs.settings import Settings
from longwatch.suite import select

from .outputs import json_alone, print_json

_HEADINGS = ("model", "requests", "input\ntokens", "output\ntokens", "cost", "cost with\na cache")


def show_estimate(
    selectors: list[str],
    out: Path,
    settings: Settings,
    prices: Mapping[str, Price],
    cluster: str | None,
    as_json: bool,
    **amounts: Any,
) -> None:
    if cluster is not None:
        require_usable(cluster)
    cores = (os.cpu_count() or 1) if cluster == LOCAL else 1
    amounts["concurrency"] = amounts["concurrency"] or CONCURRENCY_FOR_A_CORE * cores
    with json_alone(as_json):
        estimate = estimate_run(out, settings, select(selectors), prices, **amounts)
    if as_json:
        print_json(estimate)
        return
    console = Console(highlight=False)
    console.print(f"Episodes to run: {estimate['episodes']:,}. Already scored: {estimate['already_scored']:,}.")
    if estimate["models"]:
        console.print(table("Estimate", _HEADINGS, map(_row, estimate["models"])))
    for line in _notes(estimate):
        console.print(as_text(line), soft_wrap=True)


def _row(model: dict[str, Any]) -> list[str]:
    counts = (f"{model[key]:,}" for key in ("requests", "input_tokens", "output_tokens"))
    costs = ("unknown" if model[key] is None else f"{model[key]:,.2f}" for key in ("cost", "cost_with_cache"))
    return [model["model"], *counts, *costs]


def _notes(estimate: dict[str, Any]) -> Iterator[str]:
    if estimate["seconds"] is not None:
        yield f"Time: about {_duration(estimate['seconds'])}, with {estimate['concurrency']} episodes at a time."
    if not estimate["agent_seen"]:
        yield "The agent's own tokens, cost and time are unknown: Longwatch does not see its model calls."
    elif not estimate["models"] and not estimate["not_estimated"]:
        yield "No tokens and no cost: no model would be called."
    if unknown := estimate["not_estimated"]:
        yield f"Left out, until one of their episodes is scored here: {len(unknown)} tasks with no reference solution."
    if any(model["cost"] is None for model in estimate["models"]):
        yield "A cost needs the model's price: see --prices."
    if measured := estimate["measured_storylines"]:
        yield f"Scaled by what this folder's episodes of {measured} storylines really used."
    elif estimate["models"]:
        yield (
            "This is for an agent on the reference solutions' route, with one call in each request, no reasoning and "
            f"no scaffold, at {SECONDS_FOR_A_REQUEST} s a request and {TOKENS_IN_A_SECOND} tokens a second. A model "
            "may use several times as much, or less. Run a part into the same --out, and the estimate follows that."
        )
    yield "Nothing was spent or written."


def _duration(seconds: int) -> str:
    if seconds < 120:
        return f"{max(seconds, 1)} s"
    return f"{seconds / 60:.0f} min" if seconds < 7_200 else f"{seconds / 3_600:,.1f} h"
