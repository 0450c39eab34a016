"""Arguments and output that several commands share."""

import json
from typing import Annotated

import typer

_SELECTOR_HELP = "A task's id, a prefix of ids, or a path to task files."

Selectors = Annotated[list[str], typer.Argument(metavar="SELECTOR...", help=_SELECTOR_HELP)]
OptionalSelectors = Annotated[list[str] | None, typer.Argument(metavar="[SELECTOR]...", help=_SELECTOR_HELP)]
Seeds = Annotated[int, typer.Option(min=1, max=100_000, help="How many seeds, counting from 0.")]
Label = Annotated[str | None, typer.Option(metavar="BUILD", help="A name for this build, shown in reports.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=1))
