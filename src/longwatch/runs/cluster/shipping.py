"""Making sure that a worker has the runner's code and tasks."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path

import longwatch
from longwatch.suite import Located
from longwatch.tracks.intent import Workload
from longwatch.tracks.intent.loading import files_of
from longwatch.world import UsageError


@cache
def fingerprint() -> str:
    """Of the installed package. A version number would not tell two checkouts apart."""
    root, whole = Path(longwatch.__file__).parent, hashlib.sha256()
    for name in sorted(
        path.relative_to(root).as_posix() for kind in ("py", "yaml") for path in root.rglob(f"*.{kind}")
    ):
        whole.update(name.encode() + (root / name).read_bytes().replace(b"\r\n", b"\n"))
    return whole.hexdigest()


def task_files(located: Located) -> dict[str, str]:
    """Digests by path. A built-in task has none."""
    return {str(path): _digest(path.read_bytes()) for path in _paths(located)}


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


def _paths(located: Located) -> Iterator[Path]:
    if located.file:
        yield Path(located.file)
        if isinstance(storyline := located.storyline, Workload):
            yield from files_of(storyline)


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
