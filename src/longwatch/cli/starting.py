"""`new`."""

import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer


def new(
    track: Annotated[Literal["life", "intent", "search"], typer.Argument(metavar="life|intent|search")],
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A new folder; or for life a .py file, for search a .yaml.")
    ],
) -> None:
    """Write a small working task, with its reference solution, to make your own."""
    from longwatch.starters import write_starter

    for file in write_starter(track, path):
        print(f"Wrote {file}")
    named = shlex.quote(str(path) if path.is_absolute() else f"./{path}")
    print(f"\nProve it:  longwatch validate {named}")
    print(f"Play it:   longwatch play start {named} --out runs/mine")
    print(f"Run it:    longwatch run {named} --agent reference --out runs/reference")
