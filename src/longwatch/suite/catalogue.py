"""Selectors: an id, a prefix of ids, the name of a part of the suite, or the path of task files."""

import re
import runpy
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from longwatch.judges import RULES
from longwatch.tracks.intent import IntentTask, Workload, entry_files, load_workload
from longwatch.tracks.intent.loading import files_of
from longwatch.tracks.life import LifeTask, Storyline
from longwatch.tracks.options import DEFAULTS, Options
from longwatch.tracks.questions import match_by_rules, match_outside
from longwatch.tracks.search import Inquiry, LiveInquiry, SearchTask, is_inquiry_file, load_inquiry, load_live_inquiry
from longwatch.tracks.yaml_files import require_small
from longwatch.world import UsageError, suggest

from .splits import FULL, HELD_OUT, HELD_OUT_STORYLINES, NIGHTLY, NIGHTLY_STORYLINES, SMOKE, SMOKE_STORYLINES, TRAIN

AnyStoryline = Storyline | Workload | Inquiry | LiveInquiry
AnyTask = LifeTask | IntentTask | SearchTask

_ROOT = Path(__file__).parent
_ID = re.compile(r"life(/[a-z0-9][a-z0-9-]*){2}")


class Located(NamedTuple):
    """A storyline's id and where it is defined: enough for another process to load it."""

    id: str
    file: str | None = None

    @property
    def storyline(self) -> AnyStoryline:
        for storyline in _from_file(self.file) if self.file else _built_in(self.id):
            if storyline.id == self.id:
                return storyline
        raise UsageError(f"{self.file or 'this version of Longwatch'} has no task {self.id}")

    @property
    def files(self) -> list[Path]:
        """Those that it is written in."""
        storyline = self.storyline
        if not (entry := self.file or _yaml_files().get(self.id)):
            package = max((path for path in _packages() if self.id.startswith(path)), key=len)
            return sorted((_ROOT / package.replace("-", "_")).rglob("*.py"), key=Path.as_posix)
        return [Path(entry), *(files_of(storyline) if isinstance(storyline, Workload) else ())]

    def task(self, seed: int, options: Options = DEFAULTS) -> AnyTask:
        return _task(self, seed, options)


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


def load_task(selector: str, seed: int = 0, options: Options = DEFAULTS) -> AnyTask:
    return select_one(selector).task(seed, options)


def _match(selector: str) -> list[Located]:
    if selector in (SMOKE, NIGHTLY, FULL) and not _holds_tasks(Path(selector)):
        named = {SMOKE: SMOKE_STORYLINES, NIGHTLY: NIGHTLY_STORYLINES}
        return [Located(each) for each in named[selector]] if selector in named else select([])
    if selector == HELD_OUT:
        return [Located(each) for each in HELD_OUT_STORYLINES]
    if selector == TRAIN:
        return [Located(each.id) for each in _built_in() if each.id not in HELD_OUT_STORYLINES]
    if selector and (ids := [storyline.id for storyline in _built_in(selector)]):
        # A whole id names that task alone, though it may also be a prefix of its `-zh` twin.
        return [Located(selector)] if selector in ids else [Located(each) for each in ids]
    path = Path(selector)
    if not selector or not path.exists():
        hint = suggest(selector, [*_packages(), *_yaml_files(), SMOKE, NIGHTLY, FULL]) or " See `longwatch list`."
        raise UsageError(f"no task or file matches {selector!r}.{hint}")
    files = [str(file.resolve()) for file in (entry_files(path) or _in_folder(path) if path.is_dir() else [path])]
    if not files:
        raise UsageError(f"{selector} holds no task files (*.py, *.yaml or *.json)")
    return [Located(storyline.id, file) for file in files for storyline in _from_file(file)]


def _holds_tasks(folder: Path) -> bool:
    """Then its name means the folder. A run's own `run.json` is no task."""
    return folder.is_dir() and not (folder / "run.json").exists() and bool(entry_files(folder) or _in_folder(folder))


def _in_folder(folder: Path) -> list[Path]:
    ours = sorted([*folder.glob("[!_]*.py"), *filter(is_inquiry_file, folder.iterdir())])
    return ours or sorted(folder.glob("[!.]*.json")) or sorted(folder.glob("VibeSearch*/[!.]*.json"))


def _built_in(prefix: str = "") -> list[AnyStoryline]:
    """Those whose ids start so. A folder's path is its id, so that no other has to be loaded."""
    others = [each for name, file in _yaml_files().items() if name.startswith(prefix) for each in _from_file(file)]
    life = [
        storyline
        for path in _packages()
        if path.startswith(prefix) or prefix.startswith(path)
        for storyline in import_module(f"{__package__}.{path.replace('/', '.').replace('-', '_')}").STORYLINES
        if storyline.id.startswith(prefix)
    ]
    return [*life, *others]


def _yaml_files() -> dict[str, str]:
    files = {file.parent: file for file in entry_files(_ROOT / "intent")}
    files |= {file.with_suffix(""): file for file in sorted(_ROOT.glob("search/*/*.yaml"))}
    return {path.relative_to(_ROOT).as_posix().replace("_", "-"): str(file) for path, file in files.items()}


def _packages() -> list[str]:
    inits = _ROOT.glob("*/*/*/__init__.py")
    return sorted(init.parent.relative_to(_ROOT).as_posix().replace("_", "-") for init in inits)


@cache
def _from_file(file: str) -> tuple[AnyStoryline, ...]:
    require_small(Path(file))
    if is_inquiry_file(Path(file)):
        return (load_inquiry(Path(file)),)
    if file.lower().endswith(".json"):
        return (load_live_inquiry(Path(file)),)
    if entry_files(Path(file)):
        return (load_workload(Path(file)),)
    if not file.endswith(".py"):
        raise UsageError(f"{file} is not a task file: that is a Python file which defines STORYLINES, YAML or JSON")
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
def _task(located: Located, seed: int, options: Options) -> AnyTask:
    if type(seed) is not int or seed < 0:
        raise UsageError(f"seeds are whole numbers that count from 0, not {seed!r}")
    storyline = located.storyline
    options.require_fit(located.id)
    if not isinstance(storyline, Storyline):
        return storyline.task(seed, options)
    return storyline.task(seed, match_by_rules if options.judge == RULES else match_outside, options.judge)
