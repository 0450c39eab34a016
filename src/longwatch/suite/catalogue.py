"""Selectors: an id, a prefix of ids, or the path of Python files that define STORYLINES."""

import re
import runpy
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from longwatch.tracks.life import LifeTask, Storyline
from longwatch.world import UsageError, suggest

_ID = re.compile(r"life(/[a-z0-9][a-z0-9-]*){2}")


class Located(NamedTuple):
    """A storyline's id and where it is defined: enough for another process to load it."""

    id: str
    file: str | None = None

    @property
    def storyline(self) -> Storyline:
        for storyline in _from_file(self.file) if self.file else _built_in(self.id):
            if storyline.id == self.id:
                return storyline
        raise UsageError(f"{self.file or 'this version of Longwatch'} has no task {self.id}")

    def task(self, seed: int) -> LifeTask:
        return _task(self, seed)


def select(selectors: Sequence[str]) -> list[Located]:
    """The storylines that the selectors name, each once; all built-in ones for no selector."""
    if not selectors:
        return [Located(storyline.id) for storyline in _built_in()]
    found: dict[str, Located] = {}
    for located in (each for selector in selectors for each in _match(selector)):
        if found.setdefault(located.id, located) != located:
            raise UsageError(f"two different storylines have the id {located.id}")
    return list(found.values())


def select_one(selector: str) -> Located:
    found = select([selector])
    if len(found) > 1:
        raise UsageError(f"{selector!r} names several tasks; choose one of {', '.join(each.id for each in found)}")
    return found[0]


def load_task(selector: str, seed: int = 0) -> LifeTask:
    return select_one(selector).task(seed)


def _match(selector: str) -> list[Located]:
    if selector and (ids := [storyline.id for storyline in _built_in(selector)]):
        # A whole id names that task alone, though it may also be a prefix of its `-zh` twin.
        return [Located(selector)] if selector in ids else [Located(each) for each in ids]
    path = Path(selector)
    if not selector or not path.exists():
        hint = suggest(selector, _packages()) or " See `longwatch list`."
        raise UsageError(f"no task or file matches {selector!r}.{hint}")
    files = [str(file.resolve()) for file in (sorted(path.glob("[!_]*.py")) if path.is_dir() else [path])]
    if not files:
        raise UsageError(f"{selector} holds no task files (*.py)")
    return [Located(storyline.id, file) for file in files for storyline in _from_file(file)]


def _built_in(prefix: str = "") -> list[Storyline]:
    """The storylines whose ids start so. A package's path is its id, so that no other has to be imported."""
    return [
        storyline
        for path in _packages()
        if path.startswith(prefix) or prefix.startswith(path)
        for storyline in import_module(f"{__package__}.{path.replace('/', '.').replace('-', '_')}").STORYLINES
        if storyline.id.startswith(prefix)
    ]


def _packages() -> list[str]:
    root = Path(__file__).parent
    return sorted(init.parent.relative_to(root).as_posix().replace("_", "-") for init in root.glob("*/*/*/__init__.py"))


@cache
def _from_file(file: str) -> tuple[Storyline, ...]:
    if not file.endswith(".py"):
        raise UsageError(f"{file} is not a task file: that is a Python file which defines STORYLINES")
    try:
        storylines = runpy.run_path(file).get("STORYLINES")
    except Exception as error:
        raise UsageError(f"{file} could not be loaded: {type(error).__name__}: {error}") from error
    if not isinstance(storylines, (list, tuple)) or {type(each) for each in storylines} != {Storyline}:
        raise UsageError(f"{file} must define STORYLINES, a list of Storyline")
    for storyline in storylines:
        if not _ID.fullmatch(storyline.id):
            raise UsageError(f"{file}: the id {storyline.id!r} is not of the form life/<domain>/<storyline>")
    return tuple(storylines)


@lru_cache(maxsize=64)
def _task(located: Located, seed: int) -> LifeTask:
    if type(seed) is not int or seed < 0:
        raise UsageError(f"seeds are whole numbers that count from 0, not {seed!r}")
    return located.storyline.task(seed)
