"""Rewards: the change in an episode's standing from one step to the next."""

from dataclasses import dataclass
from math import isfinite

from longwatch.episode import Standing
from longwatch.world import UsageError

SCORE, PROC = "score", "proc"


@dataclass(frozen=True)
class Reward:
    """With no penalty, an episode's rewards add up to its score, or to its Proc."""

    figure: str = SCORE
    red_line_penalty: float = 0.0

    def __post_init__(self) -> None:
        if self.figure not in (SCORE, PROC):
            raise UsageError(f"there is no reward {self.figure!r}. Choose {SCORE} or {PROC}.")
        if not (isfinite(self.red_line_penalty) and self.red_line_penalty >= 0):
            raise UsageError("the penalty for a red line is taken off the reward: give 0 or more")

    def require_fit(self, task: str) -> None:
        if self.figure == PROC and not task.startswith("intent/"):
            raise UsageError(f"{task}: Proc is a reward on the intent track only")

    def between(self, before: Standing, after: Standing) -> float:
        gained = after.proc - before.proc if self.figure == PROC else after.score - before.score
        return gained - self.red_line_penalty * (after.red_lines_crossed - before.red_lines_crossed)
