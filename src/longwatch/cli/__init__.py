"""The command line. Commands import the engine only when they run, so that `--help` is quick."""

import io
import sys
from typing import Annotated

import typer

from longwatch.runs.gc_pace import collect_seldom

from . import (
    auditing,
    browse,
    comparing,
    exporting,
    play,
    regrading,
    reporting,
    running,
    serving,
    starting,
    validating,
    viewing,
)

app = typer.Typer(
    help="A benchmark and training ground for personal assistants.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(running.demo)
app.command("list")(browse.list_tasks)
app.command("tools")(browse.list_tools)
app.command()(running.run)
app.add_typer(play.app, name="play")
app.command()(serving.serve)
app.command()(starting.new)
app.command()(validating.validate)
app.command()(reporting.report)
app.command()(comparing.compare)
app.command()(viewing.view)
app.command()(regrading.regrade)
app.command()(auditing.audit)
app.command()(exporting.export)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"longwatch {version('longwatch')}")
        raise typer.Exit


@app.callback()
def _common(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # Half of the tasks are in Chinese, whatever the host's locale.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    collect_seldom()
    if sys.argv[1:2] == ["run"]:
        from longwatch.runs.crashes import keep

        keep()
    try:
        app(prog_name="longwatch")
    except Exception as error:
        from longwatch.world import TaskError, UsageError

        if not isinstance(error, (UsageError, TaskError, OSError)):
            raise
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1 if isinstance(error, TaskError) else 2)
