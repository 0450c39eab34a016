"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

_SELECTOR_HELP = "A task's id, a prefix of ids, smoke, nightly, full, train, held-out, or a path to task files."

Selectors = Annotated[list[str], typer.Argument(metavar="SELECTOR...", help=_SELECTOR_HELP)]
OptionalSelectors = Annotated[list[str] | None, typer.Argument(metavar="[SELECTOR]...", help=_SELECTOR_HELP)]
Seeds = Annotated[int, typer.Option(min=1, max=100_000, help="How many seeds.")]
FirstSeed = Annotated[int, typer.Option(min=0, max=10**15, help="The seed to count from.")]
Label = Annotated[str | None, typer.Option(metavar="BUILD", help="A name for this build, shown in reports.")]
Judges = Annotated[
    list[str] | None,
    typer.Option("--judge", metavar="NAME", help="rules (the default) or PROVIDER/NAME. Give several for a panel."),
]
JudgeUrls = Annotated[
    list[str] | None, typer.Option("--judge-base-url", metavar="URL", help="One for all judges, or one for each.")
]
KeyEnv = Annotated[str | None, typer.Option(metavar="NAME", help="The environment variable that holds its key.")]
Effort = Annotated[str | None, typer.Option(metavar="LEVEL", help="Such as low or high.")]
Temperature = Annotated[float | None, typer.Option(help="From 0 to 2.")]
Window = Annotated[int | None, typer.Option(min=1, help="That model's context size.")]
Timeout = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", help="How long a model may stay silent before it is asked again [600]."),
]
ConfigFile = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="Models and prices, in TOML. Flags override it.")
]
PricesFile = Annotated[Path | None, typer.Option("--prices", metavar="FILE", help="Prices of tokens, in TOML.")]
NoHistory = Annotated[bool, typer.Option("--no-history", help="Intent: only each group's last session, alone.")]
Sessions = Annotated[
    str | None, typer.Option(metavar="N,ID", help="Intent: only these sessions, after those that they depend on.")
]
Mode = Annotated[str, typer.Option(metavar="NAME", help="Search: simulated, staged or direct.")]
Folders = Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders of `run`, `play` or `demo`.")]
GradesOf = Annotated[
    list[str] | None, typer.Option("--judge", metavar="NAME", help="Use the grades that `regrade` got from this judge.")
]
Address = Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")]
AllowedHosts = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Another name that clients call this server by.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]


def judge_named(members: list[str] | None) -> str | None:
    return ",".join(members or ()) or None


def setup_flags(
    key_env: str | None, reasoning_effort: str | None, temperature: float | None, context_tokens: int | None
) -> dict[str, object]:
    """The settings that every role has a flag for."""
    return {
        "key_env": key_env,
        "reasoning_effort": reasoning_effort,
        "temperature": temperature,
        "context_tokens": context_tokens,
    }
