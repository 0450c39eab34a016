"""Keeping the runner's copy of an episode's folder in step with a worker's."""

from pathlib import Path
from typing import NamedTuple

from longwatch.episode.journal import append

from ..files import write_whole
from ..folders import GRADE, JOURNAL, TELEMETRY

_GROWING = (JOURNAL, TELEMETRY)
# A kill may come between any two: the journal is replaced only once it is put aside, and graded only once it is whole.
_LAST = {JOURNAL: 1, GRADE: 2}


class Change(NamedTuple):
    name: str
    start: int
    content: bytes | None
    """What the file holds from `start` on. None if it is gone."""


def contents(folder: Path) -> dict[str, bytes]:
    """What a worker starts from. A journal's last line is left out if a crash cut it short."""
    files = {path.name: path.read_bytes() for path in _files(folder) if path.name != GRADE}
    if JOURNAL in files:
        files[JOURNAL] = files[JOURNAL][: files[JOURNAL].rfind(b"\n") + 1]
    return files


class Mirror:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sent = self._look()

    def changes(self) -> list[Change]:
        """Since the last call."""
        before, self._sent = self._sent, self._look()
        changes = [Change(name, 0, None) for name in before.keys() - self._sent.keys()]
        for name, (inode, size, written) in self._sent.items():
            if (old := before.get(name)) != (inode, size, written):
                start = old[1] if old and name in _GROWING and old[0] == inode and old[1] <= size else 0
                with (self._folder / name).open("rb") as file:
                    file.seek(start)
                    changes.append(Change(name, start, file.read(size - start)))
        return sorted(changes, key=lambda change: _LAST.get(change.name, 0))

    def _look(self) -> dict[str, tuple[int, int, int]]:
        found = {path.name: path.stat() for path in _files(self._folder)}
        return {name: (each.st_ino, each.st_size, each.st_mtime_ns) for name, each in found.items()}


def apply(folder: Path, changes: list[Change]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, start, content in changes:
        path = folder / Path(name).name
        if content is None:
            path.unlink(missing_ok=True)
        elif start:
            append(path, content, after=start)
        else:
            write_whole(path, content)


def _files(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if path.suffix in (".json", ".jsonl")] if folder.is_dir() else []
