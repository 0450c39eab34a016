"""Making sure that a worker has the runner's tasks."""

import hashlib
from collections.abc import Callable, Mapping
from pathlib import Path

from longwatch.suite import Located
from longwatch.world import UsageError


def task_files(located: Located) -> dict[str, str]:
    """Digests by path. A built-in task has none."""
    return {str(path): _digest(path.read_bytes()) for path in located.files} if located.file else {}


def brought_here(located: Located, digests: Mapping[str, str], scratch: Path, fetch: Callable[[str], bytes]) -> Located:
    """The task where it is, if this machine has the very same files. Otherwise a copy."""
    if located.file is None or all(_holds(Path(path), digest) for path, digest in digests.items()):
        return located
    for path, digest in digests.items():
        if not _holds(copy := _below(scratch, path), digest):
            if _digest(content := fetch(path)) != digest:
                raise UsageError(f"{path} was changed while the run went on")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
    return Located(located.id, str(_below(scratch, located.file)))


def _below(scratch: Path, path: str) -> Path:
    """The whole path is kept, as a task's id and assets follow from the folders around it."""
    return scratch.joinpath(*Path(path).parts[1:])


def _holds(path: Path, digest: str) -> bool:
    try:
        return _digest(path.read_bytes()) == digest
    except OSError:
        return False


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
