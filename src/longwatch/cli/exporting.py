"""`export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def export(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders of `run`, `play` or `serve`.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new JSON Lines file.")],
    reward: Annotated[str, typer.Option(metavar="NAME", help="score, or proc on the intent track.")] = "score",
    red_line_penalty: Annotated[float, typer.Option(help="Taken off the reward for each one crossed.")] = 0.0,
    by_chat: Annotated[bool, typer.Option("--by-chat", help="A line for each chat, not for each episode.")] = False,
    train_only: Annotated[bool, typer.Option("--train-only", help="Leave out held-out storylines and seeds.")] = False,
) -> None:
    """Write scored episodes as chat-format JSON Lines, with tools and rewards. Exits with 1 if any is unscored."""
    from longwatch.training.export import export as write
    from longwatch.training.rewards import Reward

    done = write(folders, out, Reward(reward, red_line_penalty), by_chat=by_chat, train_only=train_only)
    print(f"Episodes written to {out}: {done.episodes}")
    if done.held_out and train_only:
        print(f"Held out, and left out: {done.held_out}", file=sys.stderr)
    elif done.held_out:
        print(
            f"warning: {done.held_out} of them are held out. To train on the file, give --train-only.", file=sys.stderr
        )
    if done.unscored:
        print(f"Unscored, and left out: {done.unscored}", file=sys.stderr)
        raise typer.Exit(1)
