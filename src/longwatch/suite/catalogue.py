"""Selectors: an id, a prefix of ids, the name of a part of the suite, a package's, or the path of task files."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, NoReturn

from longwatch import plugins
from longwatch.judges import RULES
from longwatch.tracks.intent import IntentTask, entry_files
from longwatch.tracks.life import LifeTask, Storyline
from longwatch.tracks.options import DEFAULTS, Options
from longwatch.tracks.questions import match_by_rules, match_outside
from longwatch.tracks.search import SearchTask
from longwatch.world import UsageError, suggest

from .installed import added_by, installed
from .splits import FULL, HELD_OUT, HELD_OUT_STORYLINES, NIGHTLY, NIGHTLY_STORYLINES, SMOKE, SMOKE_STORYLINES, TRAIN
from .task_files import AnyStoryline, files_with, storylines_in, task_files

AnyTask = LifeTask | IntentTask | SearchTask

_ROOT = Path(__file__).parent


class Located(NamedTuple):
    """A storyline's id and where it is defined: enough for another process to load it."""

    id: str
    file: str | None = None

    @property
    def storyline(self) -> AnyStoryline:
        for storyline in storylines_in(self.file) if self.file else _built_in(self.id):
            if storyline.id == self.id:
                return storyline
        if not self.file and (added := installed()[0].get(self.id)):
            return added.storyline
        raise UsageError(f"{self.file or 'this version of Longwatch, with what is installed,'} has no task {self.id}")

    @property
    def files(self) -> list[Path]:
        """Those that it is written in."""
        storyline = self.storyline
        if entry := self.file or _yaml_files().get(self.id):
            return files_with(Path(entry), storyline)
        if storyline not in _built_in(self.id):
            return installed()[0][self.id].files
        package = max((path for path in _packages() if self.id.startswith(path)), key=len)
        return sorted((_ROOT / package.replace("-", "_")).rglob("*.py"), key=Path.as_posix)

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
    if selector and not (path.is_file() or _holds_tasks(path)) and (added := _installed_as(selector)):
        return added
    if not (selector and path.exists()):
        _refuse(selector)
    if not (files := [str(file.resolve()) for file in task_files(path)]):
        raise UsageError(f"{selector} holds no task files (*.py, *.yaml or *.json)")
    return [Located(storyline.id, file) for file in files for storyline in storylines_in(file)]


def select_installed() -> tuple[list[Located], list[str]]:
    """All that packages add, and what is wrong with any that is left out."""
    found, problems = installed()
    taken = [name for name in found if any(each.id == name for each in _built_in(name))]
    problems += [f"a package's storyline has the id of the built-in {name}, and is left out" for name in taken]
    return [Located(name) for name in found if name not in taken], problems


def _installed_as(selector: str) -> list[Located]:
    """By the name of an entry point, an id or a prefix."""
    usable, problems = select_installed()
    if selector in plugins.names("storylines"):
        own = [Located(each.storyline.id) for each in added_by(selector)]
        if not set(own) <= set(usable):
            raise UsageError("; ".join(problems))
        return own
    return [each for each in usable if each.id == selector] or [each for each in usable if each.id.startswith(selector)]


def _refuse(selector: str) -> NoReturn:
    usable, problems = select_installed()
    known = [*_packages(), *_yaml_files(), *(each.id for each in usable), *plugins.names("storylines")]
    known += [SMOKE, NIGHTLY, FULL, TRAIN, HELD_OUT, "life", "intent", "search"]
    # A storyline is often named without its track and domain.
    by_name = [name for name in known if name.endswith(f"/{selector}")]
    hint = f" Did you mean {by_name[0]}?" if by_name else suggest(selector, known) or " See `longwatch list`."
    raise UsageError(f"no task or file matches {selector!r}.{hint}" + "".join(f" Also, {each}." for each in problems))


def _holds_tasks(folder: Path) -> bool:
    """Then its name means the folder. A run's own `run.json` is no task."""
    return folder.is_dir() and not (folder / "run.json").exists() and bool(task_files(folder))


def _built_in(prefix: str = "") -> list[AnyStoryline]:
    """Those whose ids start so. A folder's path is its id, so that no other has to be loaded."""
    others = [each for name, file in _yaml_files().items() if name.startswith(prefix) for each in storylines_in(file)]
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


@lru_cache(maxsize=64)
def _task(located: Located, seed: int, options: Options) -> AnyTask:
    if type(seed) is not int or seed < 0:
        raise UsageError(f"seeds are whole numbers that count from 0, not {seed!r}")
    storyline = located.storyline
    options.require_fit(located.id)
    if not isinstance(storyline, Storyline):
        return storyline.task(seed, options)
    return storyline.task(seed, match_by_rules if options.judge == RULES else match_outside, options.judge)
