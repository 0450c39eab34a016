"""`report`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from .options import Json, PricesFile, print_json


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders of `run`, `play` or `demo`.")],
    as_json: Json = False,
    checks: Annotated[bool, typer.Option("--checks", help="List every episode's failed checks.")] = False,
    prices: PricesFile = None,
    judge: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Show the grades that `regrade` got from this judge.")
    ] = None,
) -> None:
    """Report the scores. Exits with 1 if any episode is unscored."""
    show_report(folders, as_json=as_json, checks=checks, prices=prices, judge=",".join(judge or ()) or None)


def show_report(
    folders: Sequence[Path],
    *,
    as_json: bool = False,
    checks: bool = False,
    prices: Path | None = None,
    judge: str | None = None,
) -> None:
    from rich.console import Console

    from longwatch.report import build_report
    from longwatch.report.terminal import print_report
    from longwatch.runs.config import read_config

    built = build_report(folders, read_config(prices).prices, judge)
    if as_json:
        print_json(built)
    else:
        print_report(built, Console(highlight=False), checks=checks)
    if built["summary"]["unscored"]:
        raise typer.Exit(1)
