"""An episode's later grades, `grade-2.json` and so on, and which of them a reader is shown."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from longwatch.episode import Grade

from .files import write_json
from .folders import EpisodeFolder, as_saved, read_grade
from .settings import Settings

Saved = dict[str, Any]
_COMPARED = ("status", "score", "metrics", "checks", "checks_version")


class Grades:
    def __init__(self, folder: EpisodeFolder, settings: Settings) -> None:
        self._folder, self._settings = folder, settings
        found = ((re.fullmatch(r"grade-([0-9]+)\.json", path.name), path) for path in folder.later_grades())
        self._paths: dict[int, Path] = dict(sorted((int(name[1]), path) for name, path in found if name))
        self._first = folder.read_grade()
        standing = self._paths.values() if self._first and self._first["status"] == "scored" else ()
        self._later: list[Saved] = [read_grade(path) | {"regraded": True} for path in standing]

    @property
    def other_judges(self) -> list[str]:
        return list(dict.fromkeys(grade.get("judge", "") for grade in self._later if not self._is_own(grade)))

    def latest(self, judge: str | None = None) -> Saved | None:
        """By the judge of that name, or else by the run's own with the run's settings."""
        for grade in reversed(self._later):
            if grade.get("judge") == judge if judge else self._is_own(grade):
                return grade
        return self._first if judge in (None, self._settings.judge) else None

    def is_outdated(self, grade: Saved) -> bool:
        """Whether the episode has since been graded by other checks."""
        return bool(self._later) and self._later[-1].get("checks_version") != grade.get("checks_version")

    def verdicts(self, judge: str, tuning: str | None) -> dict[str, Any]:
        """What that judge has answered in regrades, by each request's digest."""
        own = (grade for grade in self._later if (grade.get("judge"), grade.get("judge_tuning")) == (judge, tuning))
        return {key: answer for grade in own for key, answer in grade.get("verdicts", {}).items()}

    def add(self, grade: Grade, tuning: str | None, checks_version: str, verdicts: Mapping[str, Any]) -> None:
        """Unless it says nothing new."""
        fresh = as_saved(grade, checks_version) | {"judge_tuning": tuning, "verdicts": verdicts}
        if not self._is_own(fresh):
            fresh["steered_by"] = self._settings.judge
        last, written = self.latest(grade.judge), json.loads(json.dumps(fresh))
        same_tuning = last and last.get("judge_tuning", self._settings.judge_tuning) == tuning
        if not (last and same_tuning and all(last.get(key) == written[key] for key in _COMPARED)):
            write_json(self._folder.path / f"grade-{max(self._paths, default=1) + 1}.json", fresh)

    def _is_own(self, grade: Saved) -> bool:
        return (grade.get("judge"), grade.get("judge_tuning")) == (self._settings.judge, self._settings.judge_tuning)
