"""`regrade`."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .options import (
    ConfigFile,
    Effort,
    Json,
    Judges,
    JudgeUrls,
    KeyEnv,
    PricesFile,
    Temperature,
    Timeout,
    Window,
    setup_flags,
)
from .outputs import json_alone
from .reporting import show_report

if TYPE_CHECKING:
    from longwatch.models import Price


def regrade(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders of `run`, `serve` or `play`.")],
    tasks: Annotated[
        list[str] | None, typer.Option(metavar="SELECTOR", help="Where the tasks' files are, if they have moved.")
    ] = None,
    config: ConfigFile = None,
    judge: Judges = None,
    judge_base_url: JudgeUrls = None,
    judge_key_env: KeyEnv = None,
    judge_reasoning_effort: Effort = None,
    judge_temperature: Temperature = None,
    judge_context_tokens: Window = None,
    timeout: Timeout = None,
    prices: PricesFile = None,
    concurrency: Annotated[int, typer.Option(min=1, max=1000, help="Episodes at a time.")] = 4,
    as_json: Json = False,
) -> None:
    """Grade saved journals again, with mended checks or another judge. No agent is called."""
    from longwatch.report.console import as_text
    from longwatch.report.wording import figure
    from longwatch.runs import regrading
    from longwatch.runs.config import name_of, read_config
    from longwatch.suite import select

    file = read_config(config, prices)
    flags = setup_flags(judge_key_env, judge_reasoning_effort, judge_temperature, judge_context_tokens)
    roles = [each.overridden("", timeout=timeout) for each in file.judges(judge or (), judge_base_url or (), **flags)]
    bench = regrading.Bench(name_of(roles), [each.base_url for each in roles], [each.setup for each in roles])
    chosen = bench if judge or roles else None
    refused, changed, total, usage = 0, 0, 0, list[dict[str, Any]]()
    with json_alone(as_json):
        for each in regrading.regrade(folders, chosen, select(tasks) if tasks else (), concurrency):
            if each.before != each.after or each.refusal or each.usage:
                outcome = f"{figure(each.before)} to {figure(each.after)}"
                outcome = f"not regraded: {each.refusal}" if each.refusal else outcome
                print(as_text(f"{each.found.folder.path}: {outcome}").plain, file=sys.stderr)
            refused, total = refused + bool(each.refusal), total + 1
            changed += not each.refusal and each.before != each.after
            usage += each.usage
    print(
        f"{total - refused} of {total} regraded; {changed} scores differ.{_bill(usage, file.prices)}", file=sys.stderr
    )
    if refused < total:
        show_report(folders, as_json=as_json, prices=prices, judge=chosen.name if chosen else None)
    if refused:
        raise typer.Exit(1)


def _bill(usage: Sequence[dict[str, Any]], prices: Mapping[str, "Price"]) -> str:
    from longwatch.models.prices import UnknownCost
    from longwatch.runs.settings import Settings
    from longwatch.runs.spending import cost_in

    if not usage:
        return ""
    try:
        cost = f"cost {cost_in(usage, Settings(''), prices):,.4f}"
    except UnknownCost as unknown:
        cost = f"cost unknown: {unknown}"
    return f" The judge was asked {len(usage):,} times ({cost})."
