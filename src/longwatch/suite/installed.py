"""The storylines that packages add. They are no part of the suite: `full` and `life` never take them in."""

import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from longwatch import plugins
from longwatch.tracks.life import Storyline
from longwatch.world import UsageError

from .task_files import AnyStoryline, files_with, require_sound, storylines_in, task_files


class Installed(NamedTuple):
    storyline: AnyStoryline
    files: list[Path]


@cache
def added_by(name: str) -> list[Installed]:
    """An entry point gives a Storyline, a path of task files, or a list of either."""
    given, source = plugins.load("storylines", name), plugins.described("storylines", name)
    found = []
    for each in given if isinstance(given, (list, tuple)) else [given]:
        if isinstance(each, Storyline):
            require_sound(each, source)
            found.append(Installed(each, _code_of(name)))
        elif isinstance(each, Path) and (files := task_files(each)):
            for file in files:
                for storyline in storylines_in(str(file)):
                    code = _code_of(name) if isinstance(storyline, Storyline) else []
                    found.append(Installed(storyline, [*files_with(file, storyline), *code]))
        else:
            raise UsageError(f"{source} holds {each!r:.80}, which is neither a Storyline nor a Path with task files")
    return found


def _code_of(name: str) -> list[Path]:
    """Of its whole package, as any of it may decide a check."""
    top = sys.modules[plugins.entry("storylines", name).module.partition(".")[0]]
    folders = getattr(top, "__path__", ())
    return sorted(file for each in folders for file in Path(each).rglob("*.py")) or [Path(top.__file__ or "")]


def installed() -> tuple[dict[str, Installed], list[str]]:
    """By id, and what was wrong with the rest: one broken package must not shut out the others."""
    found: dict[str, Installed] = {}
    problems, twice = [], set()
    for name in plugins.names("storylines"):
        try:
            for each in added_by(name):
                if found.setdefault(each.storyline.id, each).storyline is not each.storyline:
                    twice.add(each.storyline.id)
        except UsageError as error:
            problems.append(str(error))
    problems += [f"two installed storylines have the id {each}" for each in sorted(twice)]
    return {name: each for name, each in found.items() if name not in twice}, problems
