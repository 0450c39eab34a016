"""`audit`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from .options import ConfigFile, Json, Judges, JudgeUrls
from .outputs import print_json

_SAMPLE = 50


def audit(
    folders: Annotated[
        list[Path] | None, typer.Argument(metavar="[RUN]...", help="Leave out to use the built-in labelled set.")
    ] = None,
    judge: Judges = None,
    judge_base_url: JudgeUrls = None,
    config: ConfigFile = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a sheet of the run's verdicts.")] = None,
    sample: Annotated[int | None, typer.Option(min=1, help=f"How many go on the sheet [{_SAMPLE}].")] = None,
    seed: Annotated[int, typer.Option(min=0, help="Of the sample.")] = 0,
    labels: Annotated[Path | None, typer.Option(metavar="FILE", help="A sheet that you have labelled.")] = None,
    concurrency: Annotated[int, typer.Option(min=1, max=1000, help="Requests to a judge at a time.")] = 4,
    as_json: Json = False,
) -> None:
    """Measure a judge against labelled decisions, or label a run's verdicts yourself."""
    from longwatch.audit import measure_judge, measure_sheet, write_sheet
    from longwatch.judges import choose_judge
    from longwatch.runs.config import name_of, read_config
    from longwatch.world import UsageError

    if not folders:
        if out or labels or sample:
            raise UsageError("--out, --sample and --labels need a run's folder")
        judges = read_config(config).judges(judge or (), judge_base_url or ())
        urls, setups = [each.base_url for each in judges], [each.setup for each in judges]
        rows = measure_judge(choose_judge(name_of(judges), urls, setups=setups), concurrency)
        title = "Against the model-labelled decisions of the playtests"
    elif judge or judge_base_url or config:
        raise UsageError("a run's verdicts are those of the judge that it ran with: drop --judge, or the folder")
    elif labels and not (out or sample):
        rows, title = measure_sheet(folders, labels), f"Against the labels in {labels}"
    elif out and not labels:
        count = write_sheet(folders, out, sample or _SAMPLE, seed)
        then = f"longwatch audit {' '.join(map(str, folders))} --labels {out}"
        if as_json:
            print_json({"sheet": str(out), "entries": count})
        else:
            print(f"{out} holds {count} decisions, without their verdicts. Label them, and then: {then}")
        return
    else:
        raise UsageError("give either --out FILE, to draw a sheet, or --labels FILE, to measure one")
    if as_json:
        print_json({"parts": rows})
    else:
        _print(title, rows)
    if any(row["undecided"] for row in rows):
        raise typer.Exit(1)


def _print(title: str, rows: Sequence[dict[str, Any]]) -> None:
    from rich.console import Console

    from longwatch.report.console import as_text, table
    from longwatch.report.wording import figure

    console = Console(highlight=False)
    for each in (each for row in rows for each in row["disagreements"]):
        said = f"labelled {each['label']}, judged {each['verdict'] or 'nothing'}"
        console.print(as_text(f"{each['where']}: {said} ({each['reason']})"), soft_wrap=True)
    lines = [
        (
            row["judge"],
            row["part"],
            str(row["decisions"]) + (f" ({row['undecided']} undecided)" if row["undecided"] else ""),
            figure(row["agreement"]),
            " to ".join(figure(end, 2) for end in row["interval"] or [None]),
            figure(row["kappa"], 2),
        )
        for row in rows
    ]
    console.print(table(title, ("judge", "part", "decisions", "agreement", "95% interval", "kappa"), lines))
