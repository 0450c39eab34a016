"""What a run keeps on disk. `docs/journal.md` describes the files."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from longwatch.episode import Grade, JournalFile
from longwatch.episode.journal import append
from longwatch.models import Price
from longwatch.world import UsageError

from .files import FORMAT as FORMAT
from .files import encoded, write_whole
from .files import read_json as read_json
from .files import write_json as write_json
from .settings import Settings, Slot

JOURNAL, GRADE, TELEMETRY, MANIFEST, LOCK = "journal.jsonl", "grade.json", "telemetry.jsonl", "run.json", ".lock"
VERDICTS, NAME = "verdicts", "name.json"
RESTART = "restart"
"""The purpose of a line of telemetry."""
_GRADE = TypeAdapter(Grade)
_PRICES = TypeAdapter(dict[str, Price])


def as_saved(grade: Grade, checks_version: str | None) -> dict[str, Any]:
    return {"status": "scored", "cause": None, **asdict(grade), "checks_version": checks_version}


def read_grade(path: Path) -> dict[str, Any]:
    try:
        grade = read_json(path, "status", "score", "metrics", "checks", "cause")
        if grade["status"] != "unscored":
            _require_sound(path, grade)
    except UsageError as damage:
        raise UsageError(f"{damage}. Move it away, and the command that wrote it writes it again.") from None
    return grade


def _require_sound(path: Path, grade: dict[str, Any]) -> None:
    try:
        score = _GRADE.validate_json(json.dumps(grade), strict=True).score
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise UsageError(f"{path} is damaged at {'.'.join(map(str, error['loc']))}: {error['msg']}") from None
    if not 0 <= score <= 1:
        raise UsageError(f"{path} is damaged: a score of {score} is not between 0 and 1")


def require_empty(folder: Path) -> None:
    if not folder.is_dir():
        raise UsageError(f"{folder} is a file, not a folder")
    if any(path.name != LOCK and path.suffix != ".tmp" for path in folder.iterdir()):
        raise UsageError(f"{folder} already holds other files. Give --out a new or empty folder.")


@contextmanager
def locked(folder: Path, wait: float = 0) -> Iterator[None]:
    """Make the folder if need be, and keep other processes out of it."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / LOCK).acquire(timeout=wait)
    except Timeout:
        raise UsageError(f"{folder} is in use by another run") from None
    with lock:
        yield


class EpisodeFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.journal = JournalFile(path / JOURNAL)
        self._ending_whole: set[str] = set()

    def read_grade(self) -> dict[str, Any] | None:
        """The first, which the run gave. A power cut can leave the file empty."""
        return read_grade(path) if (path := self.path / GRADE).exists() and path.stat().st_size else None

    @property
    def scored(self) -> bool:
        grade = self.read_grade()
        return grade is not None and grade["status"] == "scored"

    def save_grade(self, grade: Grade, checks_version: str | None = None) -> None:
        # Any later grades are of an earlier play.
        for path in self.later_grades():
            path.rename(path.with_name(f"outdated-{secrets.token_hex(4)}-{path.name}"))
        write_json(self.path / GRADE, as_saved(grade, checks_version))

    def later_grades(self) -> list[Path]:
        return list(self.path.glob("grade-*.json"))

    def save_failure(self, owner: str, message: str) -> None:
        cause = {"owner": owner, "message": message}
        write_json(
            self.path / GRADE, {"status": "unscored", "cause": cause, "score": None, "metrics": {}, "checks": []}
        )

    def add_telemetry(self, measurement: Mapping[str, Any], name: str = TELEMETRY) -> None:
        path, line = self.path / name, json.dumps(measurement).encode() + b"\n"
        if name not in self._ending_whole and path.exists() and path.read_bytes()[-1:] not in (b"", b"\n"):
            # A line that a crash cut short must not take this one with it.
            line = b"\n" + line
        self._ending_whole.discard(name)
        append(path, line)
        self._ending_whole.add(name)

    def read_telemetry(self) -> list[dict[str, Any]]:
        path, measurements = self.path / TELEMETRY, []
        for line in path.read_bytes().splitlines() if path.exists() else ():
            # A crash may have cut one short.
            with suppress(ValueError):
                measurements.append(json.loads(line))
        lines = [each for each in measurements if isinstance(each, dict)]
        for key, value in (item for line in lines for item in line.items()):
            counts = key.endswith("_tokens") and value is not None
            if (counts and type(value) is not int) or (key == "seconds" and type(value) not in (int, float)):
                raise UsageError(f"{path} is damaged: {key} is {value!r:.40}, not a number")
        return lines

    def restart(self) -> None:
        """Put the journal aside, so that the episode begins again."""
        number = len(list(self.path.glob("interrupted-*.jsonl"))) + 1
        self.journal.path.rename(self.path / f"interrupted-{number}.jsonl")
        self.journal = JournalFile(self.path / JOURNAL)
        (self.path / NAME).unlink(missing_ok=True)
        self.add_telemetry({"purpose": RESTART})

    @property
    def name(self) -> str:
        """What an outside agent knows the episode by. It is random, so that it gives away neither task nor seed."""
        if not (path := self.path / NAME).exists():
            write_json(path, {"name": secrets.token_hex(12)})
        return str(read_json(path, "name")["name"])


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._manifest: list[bytes] = []

    def episode(self, slot: Slot) -> EpisodeFolder:
        return EpisodeFolder(self.path / "episodes" / slot.task / f"seed-{slot.seed}" / f"attempt-{slot.attempt}")

    def read_plan(self) -> tuple[Settings, list[Slot]]:
        manifest = read_json(self.path / MANIFEST, "settings", "episodes")
        try:
            settings, slots = Settings(**manifest["settings"]), [Slot(**slot) for slot in manifest["episodes"]]
        except TypeError as error:
            raise UsageError(f"{self.path / MANIFEST} is damaged, or a later version wrote it: {error}") from None
        if any(tuple(map(type, slot)) != (str, int, int) for slot in slots):
            raise UsageError(f"{self.path / MANIFEST} is damaged at its episodes")
        return settings, slots

    def read_prices(self) -> dict[str, Price]:
        path = self.path / MANIFEST
        try:
            return _PRICES.validate_python(read_json(path).get("prices", {})) if path.exists() else {}
        except ValidationError:
            raise UsageError(f"{path} is damaged at its prices") from None

    def planned_under(self, settings: Settings) -> list[Slot]:
        """Refuses a folder that holds anything else."""
        if not (self.path / MANIFEST).exists():
            if self.path.exists():
                require_empty(self.path)
            return []
        before, earlier = self.read_plan()
        old, new = asdict(before), asdict(settings)
        if changes := [f"{key} was {_shown(old[key])}, now {_shown(new[key])}" for key in new if old[key] != new[key]]:
            raise UsageError(f"{self.path} holds a run with other settings ({'; '.join(changes)}). Use a new --out.")
        return earlier

    def plan(self, settings: Settings, slots: list[Slot], prices: Mapping[str, Price] | None = None) -> list[Slot]:
        """Record what is to run, so that a report can name what never did. Returns all that the folder has planned.

        A folder may gain episodes and prices.
        """
        slots = list(dict.fromkeys(self.planned_under(settings) + slots))
        priced = _PRICES.dump_python({**self.read_prices(), **(prices or {})})
        head = encoded({"settings": asdict(settings), "prices": priced}).rstrip().removesuffix(b"}").rstrip()
        self._manifest = [head + b',\n "episodes": [', *map(_line_of, slots)]
        self._write_manifest()
        return slots

    def plan_one_more(self, slot: Slot) -> None:
        """After `plan`, and without reading or encoding the rest again: a server adds thousands, one by one."""
        self._manifest.append(_line_of(slot))
        self._write_manifest()

    def _write_manifest(self) -> None:
        write_whole(self.path / MANIFEST, self._manifest[0] + b",".join(self._manifest[1:]) + b"\n ]\n}\n")


def _shown(setting: object) -> str:
    return "not set" if setting is None else repr(setting)


def _line_of(slot: Slot) -> bytes:
    return b"\n  " + json.dumps(slot._asdict(), ensure_ascii=False).encode()
