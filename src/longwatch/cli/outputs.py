"""What commands write for programs to read: JSON, and the files of `report` and `compare`."""

import json
import os
import secrets
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

HtmlFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a page that opens offline.")]
_SUFFIXES = {"html": (".html", ".htm"), "csv": (".csv",)}


def require_writable(files: Mapping[str, Path | None]) -> None:
    """By flag. An earlier report may be replaced; a run's own file, named by mistake, may not."""
    from longwatch.world import UsageError

    named = {flag: path for flag, path in files.items() if path}
    if len({path.resolve() for path in named.values()}) < len(named):
        raise UsageError(f"{' and '.join(named)} each need a file of their own")
    for flag, path in named.items():
        suffixes = _SUFFIXES[flag.rpartition("-")[2]]
        if str(path) == "-":
            raise UsageError(f"{flag}: name a file. Standard output is for the tables, or for --json.")
        if path.is_dir():
            raise UsageError(f"{flag}: {path} is a folder, not a file")
        if path.is_file() and path.stat().st_size and path.suffix.lower() not in suffixes:
            raise UsageError(f"{flag}: {path} exists, and only a {suffixes[0]} file is written over")


def write_output(path: Path, content: bytes) -> None:
    """Whole or not at all, unless it is a pipe or a device."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        path.write_bytes(content)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(4)}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=1))


@contextmanager
def json_alone(wanted: bool) -> Iterator[None]:
    """Meanwhile, what a task, an agent or a worker prints goes to standard error."""
    if not wanted:
        yield
        return
    sys.stdout.flush()
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(kept, 1)
        os.close(kept)
