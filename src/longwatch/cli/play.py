"""`play`: a task from a shell, showing only what an agent may see."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .browse import print_tools
from .options import Json, Label, Mode, NoHistory, Sessions

if TYPE_CHECKING:
    from longwatch.episode import Episode

app = typer.Typer(help="Play a task yourself, or let any agent with a shell play it.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder given to `play start`.")]

_COMMANDS = """\
Commands:
  longwatch play tools {0} [PREFIX]...   the tools, or those whose names start so
  longwatch play call {0} TOOL [JSON]    call one
  longwatch play reply {0} [TEXT]        end the turn; no text is silence
  longwatch play turn {0}                show the turn again
For JSON or TEXT, - reads standard input."""


@app.command()
def start(
    task: Annotated[str, typer.Argument(metavar="TASK", help="A task's id, or the path of its file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the episode is kept.")],
    seed: Annotated[int, typer.Option(min=0)] = 0,
    label: Label = None,
    no_history: NoHistory = False,
    sessions: Sessions = None,
    mode: Mode = "simulated",
) -> None:
    """Start an episode, or come back to it: shows the briefing and the turn."""
    from longwatch.runs.play import begin, resumed
    from longwatch.suite import select_one
    from longwatch.tracks.options import Options

    begin(select_one(task), seed, out, label, Options(no_history=no_history, sessions=sessions, mode=mode))
    with resumed(out) as episode:
        shown = [episode.task.briefing, _COMMANDS.format(out), _turn_text(episode, out)]
    print("\n\n".join(shown))


@app.command()
def tools(
    folder: Folder,
    prefixes: Annotated[list[str] | None, typer.Argument(metavar="[PREFIX]...", help="Such as mail.")] = None,
    as_json: Json = False,
) -> None:
    """List the tools that the task offers."""
    from longwatch.runs.play import resumed
    from longwatch.world import UsageError

    with resumed(folder) as episode:
        offered = [tool for name, tool in episode.task.tools.items() if name.startswith(tuple(prefixes or [""]))]
    if not offered:
        raise UsageError(f"no tool's name starts with {' or '.join(prefixes or [])}")
    print_tools((tool.describe() for tool in offered), as_json)


@app.command()
def call(
    folder: Folder,
    tool: Annotated[str, typer.Argument(metavar="TOOL")],
    arguments: Annotated[str, typer.Argument(metavar="[JSON]", help="One object; - reads standard input.")] = "{}",
) -> None:
    """Call a tool. Prints its result, or {"error": ...}, as JSON."""
    from longwatch.episode import Seat
    from longwatch.runs.play import resumed
    from longwatch.runs.requests import responder

    text = _given(arguments)
    with resumed(folder) as episode:
        outcome = Seat(episode, responder(episode, hide=[folder])).call(tool, text)
    print(outcome.text)


# A reply may well begin with a dash, as a list does.
@app.command(context_settings={"ignore_unknown_options": True})
def reply(
    folder: Folder,
    text: Annotated[str, typer.Argument(metavar="[TEXT]", help="Leave out for silence; - reads standard input.")] = "",
) -> None:
    """End the turn, and show the next."""
    from longwatch.runs.play import resumed

    text = _given(text)
    with resumed(folder) as episode:
        episode.reply(text)
    print(_turn_text(episode, folder))


@app.command()
def turn(folder: Folder) -> None:
    """Show the open turn again."""
    from longwatch.runs.play import resumed

    with resumed(folder) as episode:
        print(_turn_text(episode, folder))


def _given(argument: str) -> str:
    return sys.stdin.read().removeprefix("\ufeff") if argument == "-" else argument


def _turn_text(episode: "Episode", folder: Path) -> str:
    return episode.turn.text if episode.turn else f"The episode is over. For its score: longwatch report {folder}"
