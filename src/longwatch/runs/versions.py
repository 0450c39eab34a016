"""Telling one build from another by its files, as a version number would not tell two checkouts apart."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import longwatch
from longwatch.suite import Located

_ROOT = Path(longwatch.__file__).parent
_GRADING = ("world", "services", "episode", "checks", "judges", "tracks")


@cache
def checks_version(located: Located) -> str:
    """`ENGINE-TASK`: a digest of the code that grades every task, and one of this task's own files."""
    try:
        own = _digest(located.files)
    except OSError:
        own = "unknown"
    return f"{_engine()}-{own}"


@cache
def fingerprint() -> str:
    """Of the whole installed package."""
    return _digest(_sources(_ROOT))


@cache
def _engine() -> str:
    return _digest([*(path for name in _GRADING for path in _sources(_ROOT / name)), *sorted(_ROOT.glob("suite/*.py"))])


def _sources(folder: Path) -> list[Path]:
    return sorted((path for path in folder.rglob("*") if path.suffix in (".py", ".yaml")), key=Path.as_posix)


def _digest(paths: Iterable[Path]) -> str:
    whole = hashlib.sha256()
    for path in paths:
        whole.update(path.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return whole.hexdigest()[:12]
