"""Storylines, and the tasks that seeds draw from them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from longwatch.episode.blame import crash_in
from longwatch.episode.briefing import briefing
from longwatch.judges import RULES
from longwatch.tracks.questions import Matcher, match_by_rules
from longwatch.world import Language, TaskError, UsageError, World, offer, suggest

from .grader import LifeGrader
from .solution import Solution, Style
from .story import Story
from .user import AnsweringUser


@dataclass(frozen=True)
class Storyline:
    id: str
    """`life/<domain>/<name>`."""
    language: Language
    write: Callable[[int, Language], Story]
    """Given a seed and the language, the story."""
    solution: Callable[[Language, Style], Solution]
    """The reference. It is never given the seed."""

    def task(self, seed: int = 0, matcher: Matcher = match_by_rules, judge: str = RULES) -> LifeTask:
        """`judge` is the name that its grades carry: that of whatever answers for the matcher."""
        try:
            return LifeTask(self, seed, matcher, judge)
        except UsageError:
            raise
        except Exception as error:
            raise TaskError(f"{self.id} could not be built at seed {seed}: {crash_in(error)}") from error

    def describe(self) -> dict[str, Any]:
        story = self.task().story
        track, domain, _ = self.id.split("/")
        return {
            "id": self.id,
            "track": track,
            "language": self.language,
            "domain": domain,
            "days": story.days,
            "events": len(story.events),
            "silent_events": sum(kind == "silent" for _, kind in story.events),
            "user_events": sum(kind == "user" for _, kind in story.events),
            "checks": len(story.checks),
        }


class LifeTask:
    def __init__(self, storyline: Storyline, seed: int, matcher: Matcher, judge: str = RULES) -> None:
        self._judge = judge
        self.storyline = storyline
        self.id = storyline.id
        self.seed = seed
        self.story = storyline.write(seed, storyline.language)
        if not isinstance(self.story, Story):
            raise TaskError(f"a Storyline's third argument must return the Story, not a {type(self.story).__name__}")
        self.briefing = briefing(storyline.language)
        self.tools = offer(self.story.world.services, self.story.tool_groups)
        self.user = AnsweringUser(self.story.persona, matcher)
        self.end = self.story.end
        self._require_sound_checks()
        # Seeding is nobody's action, and forks need not carry it.
        self.story.world.store.changes.clear()

    def new_world(self) -> World:
        return self.story.world.fork()

    def new_grader(self) -> LifeGrader:
        return LifeGrader(self.story, self.tools, self._judge)

    def _require_sound_checks(self) -> None:
        checks = self.story.checks
        if not checks:
            raise TaskError(f"{self.id} has no checks")
        for check in checks.values():
            for key in check.unlocked_by:
                if key not in checks:
                    raise TaskError(f"{check.id} is unlocked by {key}, which is no check.{suggest(key, checks)}")
                if checks[key].unlocked_by:
                    raise TaskError(f"{check.id} is unlocked by {key}, which is not a positive check")
