"""`view`."""

import sys
from contextlib import closing, suppress
from functools import partial
from typing import Annotated

import typer

from .options import Address, AllowedHosts, Folders, GradesOf, PricesFile, judge_named
from .reporting import read_report


def view(
    folders: Folders,
    host: Address = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes any free one.")] = 0,
    allow_host: AllowedHosts = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    prices: PricesFile = None,
    judge: GradesOf = None,
) -> None:
    """Show the report in a browser, with every episode in full. Reload the page to follow a run."""
    import threading
    import webbrowser

    from longwatch.report.page.viewer import Viewer
    from longwatch.serve.guard import LOOPBACK
    from longwatch.serve.listening import Listener

    viewer = Viewer(partial(read_report, folders, prices, judge_named(judge)))
    with closing(Listener(host, port)) as listener, suppress(KeyboardInterrupt):
        print(f"{listener.url}/", flush=True)
        if host not in LOOPBACK:
            print("warning: anyone who can reach this address can read the episodes.", file=sys.stderr)
        print("Ctrl-C stops.", file=sys.stderr)
        if sys.stdout.isatty() and not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(listener.url,), daemon=True).start()
        listener.serve(viewer.app([host, *(allow_host or ())]))
