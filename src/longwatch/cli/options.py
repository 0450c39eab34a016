"""Arguments and output that several commands share."""

import json
from typing import Annotated

import typer

_SELECTOR_HELP = "A task's id, a prefix of ids, or a path to task files."

Selectors = Annotated[list[str], typer.Argument(metavar="SELECTOR...", help=_SELECTOR_HELP)]
OptionalSelectors = Annotated[list[str] | None, typer.Argument(metavar="[SELECTOR]...", help=_SELECTOR_HELP)]
Seeds = Annotated[int, typer.Option(min=1, max=100_000, help="How many seeds, counting from 0.")]
Label = Annotated[str | None, typer.Option(metavar="BUILD", help="A name for this build, shown in reports.")]
Judges = Annotated[
    list[str] | None,
    typer.Option("--judge", metavar="NAME", help="rules (the default) or openai/NAME. Give several for a panel."),
]
JudgeUrls = Annotated[
    list[str] | None, typer.Option("--judge-base-url", metavar="URL", help="One for all judges, or one for each.")
]
NoHistory = Annotated[bool, typer.Option("--no-history", help="Intent: only each group's last session, alone.")]
Sessions = Annotated[
    str | None, typer.Option(metavar="N,ID", help="Intent: only these sessions, after those that they depend on.")
]
Mode = Annotated[str, typer.Option(metavar="NAME", help="Search: simulated, staged or direct.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=1))
