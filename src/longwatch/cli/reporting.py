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
) -> None:
    """Report the scores. Exits with 1 if any episode is unscored."""
    show_report(folders, as_json=as_json, checks=checks, prices=prices)


def show_report(
    folders: Sequence[Path], *, as_json: bool = False, checks: bool = False, prices: Path | None = None
) -> None:
    from rich.console import Console

    from longwatch.report import build_report
    from longwatch.report.terminal import print_report
    from longwatch.runs.config import read_config

    built = build_report(folders, read_config(prices).prices)
    if as_json:
        print_json(built)
    else:
        print_report(built, Console(highlight=False), checks=checks)
    if built["summary"]["unscored"]:
        raise typer.Exit(1)
