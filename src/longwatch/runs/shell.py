"""Answering a `shell` request: the workspace goes to disk, the command runs, and what it changed comes back."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from longwatch.services.workspace import MAX_CHARACTERS, MAX_FILES, MAX_PATH_CHARACTERS
from longwatch.tracks.intent.assets import as_text

from .sandbox import obstacle, run_sandboxed

_MOST_NAMED = 20


def run_command(
    command: str, seconds: int, files: Mapping[str, str], host_files: Mapping[str, Path], hide: Sequence[Path] = ()
) -> dict[str, Any]:
    """A file whose text is a key of `host_files` stands for that file."""
    if problem := obstacle():
        return {"refused": problem}
    root = Path(tempfile.mkdtemp(prefix="longwatch-shell-"))
    try:
        placed = {path: text for path, text in files.items() if _place(root / path, host_files.get(text, text))}
        finished = run_sandboxed(["sh", "-c", command], root, seconds=seconds, hide=hide)
        after = dict(_read_back(root))
    finally:
        _remove(root)
    written = {path: text for path, text in after.items() if text is not None and text != placed.get(path)}
    not_kept = [path for path, text in after.items() if text is None and placed.get(path) not in host_files]
    return {
        "exit_status": finished.exit_status,
        "timed_out": finished.exit_status is None,
        "output": finished.output,
        "written": written,
        "removed": [path for path in placed if path not in after],
        "not_kept": not_kept[:_MOST_NAMED],
    }


def _place(path: Path, content: str | Path) -> bool:
    """A name may be too long for the disk, in bytes, and still be a fine one in the workspace."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, path)
        else:
            path.write_bytes(content.encode())
    except OSError:
        return False
    return True


def _read_back(root: Path) -> Iterator[tuple[str, str | None]]:
    """Links are never followed: outside the sandbox they would lead to the host's files."""
    count = characters = 0
    root.chmod(0o700)
    for folder, inner, names in os.walk(root):
        inner[:] = sorted(inner) if len(folder) - len(str(root)) < MAX_PATH_CHARACTERS else []
        for path in (Path(folder, name) for name in sorted(names)):
            text = None
            with suppress(OSError):
                if not path.is_symlink() and path.is_file() and count < MAX_FILES and characters < MAX_CHARACTERS:
                    text = as_text(path, "utf-8")
            count, characters = count + 1, characters + len(text or "")
            yield path.relative_to(root).as_posix(), text


def _remove(root: Path) -> None:
    """From inside, where a folder that was locked or nested without end can do no harm."""
    run_sandboxed(["sh", "-c", "chmod -R u+rwx .; find . -mindepth 1 -delete"], root, seconds=120)
    with suppress(OSError):
        root.rmdir()
