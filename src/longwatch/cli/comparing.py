"""`compare`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from .options import GradesOf, Json, judge_named
from .outputs import HtmlFile, print_json, require_writable, write_output

REGRESSION = 3


def compare(
    a: Annotated[Path, typer.Argument(metavar="A", help="The folder of the run to compare with: the baseline.")],
    b: Annotated[Path, typer.Argument(metavar="B", help="The folder of the new run.")],
    as_json: Json = False,
    checks: Annotated[bool, typer.Option("--checks", help="List every check that flipped.")] = False,
    common: Annotated[bool, typer.Option("--common", help="Allow different storylines; use those in both.")] = False,
    over: Annotated[
        Literal["storylines", "seeds"], typer.Option(help="What to resample. seeds speaks of these storylines only.")
    ] = "storylines",
    max_drop: Annotated[
        float | None, typer.Option(metavar="X", help="Also fail if any storyline falls by more, chance or not.")
    ] = None,
    judge: GradesOf = None,
    html: HtmlFile = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each paired task.")] = None,
) -> None:
    """Say whether B is better or worse than A, on the same tasks. Exits with 3 if it is worse."""
    from rich.console import Console

    from longwatch.report.comparison import compare_episodes, read_sides
    from longwatch.report.comparison_tables import print_comparison
    from longwatch.report.page import single_file
    from longwatch.report.spreadsheets import comparison_csv
    from longwatch.report.summary import summarise

    require_writable({"--html": html, "--csv": csv})
    ours, theirs = read_sides(a, b, judge_named(judge))
    comparison = compare_episodes(ours, theirs, common=common, over=over, max_drop=max_drop)
    if html:
        both = [*ours, *theirs]
        write_output(html, single_file({"episodes": both, "summary": summarise(both)}, comparison))
    if csv:
        write_output(csv, comparison_csv(comparison))
    for path in filter(None, (html, csv)):
        print(f"Wrote {path}", file=sys.stderr)
    if as_json:
        print_json(comparison)
    else:
        print_comparison(comparison, Console(highlight=False), checks=checks)
    if comparison["regression"]:
        raise typer.Exit(REGRESSION)
    if comparison["a"]["unscored"] or comparison["b"]["unscored"]:
        raise typer.Exit(1)
