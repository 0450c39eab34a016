"""Running a command under bubblewrap: no network, no home, and one folder that it may change."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import longwatch

OUTPUT_CHARACTERS = 10_000
INSIDE = "/workspace"

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
_MEGABYTE = 2**20
# A file of 64 MB, in blocks of 512 bytes, and 4 GB of memory a process, in kB.
_LIMITS = 'ulimit -f 131072; ulimit -d 4194304; ulimit -c 0; exec "$@"'


class Finished(NamedTuple):
    exit_status: int | None
    """None if it was stopped for taking too long."""
    output: str


@cache
def obstacle() -> str:
    """Why no command can be run here, or nothing."""
    if not shutil.which("bwrap"):
        return "The shell needs bubblewrap (bwrap), which is not installed."
    with tempfile.TemporaryDirectory() as folder:
        tried = run_sandboxed(["true"], Path(folder), seconds=30)
    return (
        "" if tried.exit_status == 0 else f"The shell needs bubblewrap, which cannot run here: {tried.output.strip()}"
    )


def run_sandboxed(
    command: Sequence[str], folder: Path, *, seconds: float, show: Sequence[Path] = (), hide: Sequence[Path] = ()
) -> Finished:
    """The system's programs and `show` can be read. Longwatch and `hide` cannot, even if they lie among those."""
    readable = [*_SYSTEM, *map(str, show)]
    secret = [each.resolve() for each in (Path(longwatch.__file__).parent, *hide)]
    covered = [str(each) for each in secret if each.is_dir() and any(each.is_relative_to(top) for top in readable)]
    arguments = [
        *("bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"),
        *("--dev", "/dev", "--size", str(256 * _MEGABYTE), "--tmpfs", "/tmp"),
        *(word for path in readable for word in ("--ro-bind-try", path, path)),
        *(word for path in covered for word in ("--tmpfs", path)),
        *("--bind", str(folder), INSIDE, "--chdir", INSIDE, "--remount-ro", "/"),
        *("sh", "-c", _LIMITS, "sh", *command),
    ]
    return run_plainly([shutil.which(arguments[0]) or arguments[0], *arguments[1:]], folder, seconds=seconds)


def run_plainly(command: Sequence[str], folder: Path, *, seconds: float) -> Finished:
    """With none of the host's environment, where the keys are."""
    environment = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": "/tmp", "LANG": "C.UTF-8"}
    environment["PYTHONDONTWRITEBYTECODE"] = "1"
    with tempfile.TemporaryFile() as output:
        try:
            status: int | None = subprocess.run(
                command,
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=seconds,
            ).returncode
        except subprocess.TimeoutExpired:
            status = None
        size = output.seek(0, os.SEEK_END)
        output.seek(0)
        if size <= OUTPUT_CHARACTERS:
            return Finished(status, output.read().decode(errors="replace"))
        head = output.read(OUTPUT_CHARACTERS // 2)
        output.seek(size - OUTPUT_CHARACTERS // 2)
        gap = f"\n[{size - OUTPUT_CHARACTERS:,} bytes left out]\n".encode()
        return Finished(status, (head + gap + output.read(OUTPUT_CHARACTERS // 2)).decode(errors="replace"))
