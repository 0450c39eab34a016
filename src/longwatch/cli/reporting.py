"""`report`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from .options import Folders, GradesOf, Json, PricesFile, judge_named
from .outputs import HtmlFile, print_json, require_writable, write_output


def report(
    folders: Folders,
    as_json: Json = False,
    checks: Annotated[bool, typer.Option("--checks", help="List every episode's failed checks.")] = False,
    prices: PricesFile = None,
    judge: GradesOf = None,
    html: HtmlFile = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each episode.")] = None,
    summary_csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each figure.")] = None,
    brief: Annotated[bool, typer.Option("--brief", help="Print the main tables only.")] = False,
) -> None:
    """Report the scores, and where they were lost. Exits with 1 if any episode is unscored."""
    from longwatch.report import spreadsheets
    from longwatch.report.page import single_file

    require_writable({"--html": html, "--csv": csv, "--summary-csv": summary_csv})
    built = read_report(folders, prices, judge_named(judge))
    for path, made in ((html, single_file), (csv, spreadsheets.episodes_csv), (summary_csv, spreadsheets.summary_csv)):
        if path:
            write_output(path, made(built))
            print(f"Wrote {path}", file=sys.stderr)
    print_built(built, as_json=as_json, checks=checks, brief=brief or any((html, csv, summary_csv)))


def show_report(
    folders: Sequence[Path],
    *,
    as_json: bool = False,
    checks: bool = False,
    prices: Path | None = None,
    judge: str | None = None,
) -> None:
    """The main tables, as other commands end with them."""
    print_built(read_report(folders, prices, judge), as_json=as_json, checks=checks, brief=True)


def read_report(folders: Sequence[Path], prices: Path | None = None, judge: str | None = None) -> dict[str, Any]:
    from longwatch.report import build_report
    from longwatch.runs.config import read_config

    return build_report(folders, read_config(prices).prices, judge)


def print_built(built: dict[str, Any], *, as_json: bool = False, checks: bool = False, brief: bool = False) -> None:
    from rich.console import Console

    from longwatch.report.terminal import print_report

    if as_json:
        print_json(built)
    else:
        print_report(built, Console(highlight=False), checks=checks, brief=brief)
    if built["summary"]["unscored"]:
        raise typer.Exit(1)
