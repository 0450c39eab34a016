"""A workload: one persona's sessions as they were written, before a seed has drawn anything."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from longwatch.tracks.options import DEFAULTS, Options
from longwatch.world import Language, UsageError, suggest

from .drawing import Draws
from .format import Account, Criterion, HiddenIntent, TaskFile

if TYPE_CHECKING:
    from .task import IntentTask


@dataclass(frozen=True, eq=False)
class Outline:
    """One session, as written."""

    number: int
    path: Path
    file: TaskFile
    day: date
    earlier: tuple[Outline, ...]
    """All that it depends on, directly or not, oldest first."""
    intents: Mapping[str, HiddenIntent]
    checklist: Mapping[str, Criterion]
    draws: Draws | None
    """None if its texts are not templates."""
    assets: Mapping[str, str | Path]
    """A path stands for a file that the workspace cannot hold."""
    script: Path | None

    @property
    def id(self) -> str:
        return self.file.task_id

    @property
    def has_rules(self) -> bool:
        intents = (each.rule and each.asks for each in self.intents.values())
        return all(intents) and all(each.rule for each in self.checklist.values())


@dataclass(frozen=True, eq=False)
class Workload:
    id: str
    """`intent/<persona>`."""
    folder: Path
    language: Language
    account: Account
    outlines: tuple[Outline, ...]
    files: Mapping[str, str | Path] = field(default_factory=dict)
    shell: bool = False
    missing: tuple[str, ...] = ()
    """What its files name and do not hold, a sentence each."""

    @property
    def has_rules(self) -> bool:
        return all(each.has_rules for each in self.outlines)

    @property
    def group_ends(self) -> list[Outline]:
        """The last session of each dependency group."""
        return [each for each in self.outlines if each.earlier and not self.is_set_up(each)]

    def is_set_up(self, outline: Outline) -> bool:
        return any(outline in each.earlier for each in self.outlines)

    def task(self, seed: int = 0, options: Options = DEFAULTS) -> IntentTask:
        from .task import IntentTask

        return IntentTask(self, seed, options)

    def chosen(self, options: Options) -> list[Outline]:
        named = self._named(options.sessions.split(",")) if options.sessions else list(self.outlines)
        if not options.no_history:
            return [each for each in self.outlines if any(each is end or each in end.earlier for end in named)]
        if ends := [each for each in self.group_ends if each in named]:
            return ends
        raise UsageError(f"--no-history: none of these sessions of {self.id} ends a dependency group")

    def _named(self, names: Sequence[str]) -> list[Outline]:
        known = {key: each for each in self.outlines for key in (str(each.number), each.id)}
        for name in map(str.strip, names):
            if name not in known:
                raise UsageError(f"--sessions: {self.id} has no session {name!r}.{suggest(name, known)}")
        return [known[name.strip()] for name in names]

    def limits(self, options: Options) -> list[str]:
        """What cannot be done as the files mean it to be."""
        scripts = [each.id for each in self.chosen(options) if each.script and not options.run_scripts]
        unrun = f"the grader scripts of {', '.join(scripts)} are left out of Comp; --run-scripts runs them"
        return [*self.missing, *([unrun] if scripts else [])]

    def describe(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "track": "intent",
            "language": self.language,
            "domain": self.id.partition("/")[2],
            "sessions": len(self.outlines),
            "intents": sum(len(each.intents) for each in self.outlines),
            "checks": sum(len(each.checklist) for each in self.outlines),
            "groups": len(self.group_ends),
            "needs_model_judge": not self.has_rules,
            "missing": list(self.missing),
        }
