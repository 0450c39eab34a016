"""`serve`."""

import json
import os
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .options import (
    Address,
    AllowedHosts,
    ConfigFile,
    Json,
    Judges,
    JudgeUrls,
    Label,
    Mode,
    NoHistory,
    OptionalSelectors,
    Sessions,
)
from .reporting import show_report

if TYPE_CHECKING:
    from longwatch.runs.hosting import Host
    from longwatch.runs.settings import Slot
    from longwatch.serve.listening import Listener

OPERATOR_TOKEN = "LONGWATCH_OPERATOR_TOKEN"
_SHORTEST_TOKEN = 16


def serve(
    selectors: OptionalSelectors = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where journals and grades go.")] = Path("runs/served"),
    stdio: Annotated[bool, typer.Option("--stdio", help="One task, over MCP on standard input and output.")] = False,
    seed: Annotated[int | None, typer.Option(min=0, help="Of the one task that is named [0].")] = None,
    attempt: Annotated[int | None, typer.Option(min=0, help="Of that task [0].")] = None,
    host: Address = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes any free one.")] = 8765,
    allow_host: AllowedHosts = None,
    finish: Annotated[
        bool, typer.Option("--finish", help="Serve nothing: end the open episodes in silence, so that they are scored.")
    ] = False,
    label: Label = None,
    config: ConfigFile = None,
    judge: Judges = None,
    judge_base_url: JudgeUrls = None,
    no_history: NoHistory = False,
    sessions: Sessions = None,
    mode: Mode = "simulated",
    as_json: Json = False,
) -> None:
    """Serve episodes over MCP and HTTP, for any agent to play. With one task named, its episode is begun at once."""
    from longwatch.runs.config import name_of, read_config
    from longwatch.runs.folders import MANIFEST, RunFolder, locked
    from longwatch.runs.hosting import SERVED, Host
    from longwatch.runs.play import require_playable
    from longwatch.runs.settings import Settings, Slot
    from longwatch.runs.staff import Setups, Staff
    from longwatch.serve.listening import Listener
    from longwatch.serve.mcp_server import serve_stdio
    from longwatch.suite import select
    from longwatch.world import UsageError

    storylines, file = select(selectors or []), read_config(config)
    first = Slot(storylines[0].id, seed or 0, attempt or 0) if len(storylines) == 1 else None
    if not first and (stdio or seed is not None or attempt is not None):
        raise UsageError("--stdio, --seed and --attempt are for one task: name it by its whole id")
    judges = file.judges(judge or (), judge_base_url or ())
    setups = Setups(judges=[each.setup for each in judges])
    settings = Settings(SERVED, label=label, judge=name_of(judges), no_history=no_history, sessions=sessions, mode=mode)
    settings = setups.recorded_in(settings)
    require_playable(storylines, settings.options)
    staff = Staff(out, settings, setups, [each.base_url for each in judges])
    lobby = partial(Host, RunFolder(out), storylines, settings, staff, file.prices, _say)
    if finish:
        if not (out / MANIFEST).is_file():
            raise UsageError(f"--finish: {out} holds no served episodes")
        _, begun = RunFolder(out).read_plan()
        with locked(out):
            _finish(lobby(), [slot for slot in begun if slot.task in {each.id for each in storylines}])
        show_report([out], as_json=as_json)
    elif first and stdio:
        with locked(out):
            serve_stdio(lobby().open(first))
    else:
        token = _operator_token()
        with closing(Listener(host, port)) as listener, locked(out):
            _serve_http(listener, lobby(), token, first, [host, *(allow_host or ())], as_json)


def _finish(lobby: "Host", slots: list["Slot"]) -> None:
    from longwatch.serve.desks import Refused

    for slot in slots:
        # The report gives the cause.
        with suppress(Refused):
            lobby.open(slot).finish()


def _serve_http(
    listener: "Listener", lobby: "Host", operator_token: str, first: "Slot | None", hosts: list[str], as_json: bool
) -> None:
    from longwatch.serve.api import api

    shown = {"url": listener.url, "mcp": f"{listener.url}/mcp", "openapi": f"{listener.url}/openapi.json"}
    # One that the user chose may be a lasting secret, and so stays out of logs.
    shown |= {} if os.environ.get(OPERATOR_TOKEN) else {"operator_token": operator_token}
    if first:
        lobby.open(first)
        shown["episode_token"] = lobby.admit(*first)
    lines = (f"{name.replace('_', ' ') + ':':16}{value}" for name, value in shown.items())
    print(json.dumps(shown) if as_json else "\n".join(lines), flush=True)
    _say("Give an agent an episode's token, and never the operator's. Ctrl-C stops; every step is already saved.")
    with suppress(KeyboardInterrupt):
        listener.serve(api(lobby, operator_token, hosts))


def _operator_token() -> str:
    from longwatch.models.providers import read_key
    from longwatch.serve.guard import new_token
    from longwatch.world import UsageError

    token = read_key(OPERATOR_TOKEN, required=False) or new_token()
    if len(token) < _SHORTEST_TOKEN:
        raise UsageError(f"{OPERATOR_TOKEN} must have at least {_SHORTEST_TOKEN} characters")
    return token


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
