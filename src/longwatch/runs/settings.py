"""What a run is: its settings, and its episodes' places in it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from longwatch.judges import RULES
from longwatch.tracks.options import OWN, SIMULATED, Options


@dataclass(frozen=True)
class Settings:
    """What makes the episodes of a run comparable. A folder holds one set of them."""

    agent: str
    model: str | None = None
    label: str | None = None
    judge: str = RULES
    context_tokens: int | None = None
    no_history: bool = False
    metric: str = OWN
    run_scripts: bool = False
    sessions: str | None = None
    mode: str = SIMULATED
    user_model: str | None = None
    search: str | None = None
    scaffolds: str | None = None
    """With commas between."""
    agent_timeout: float | None = None
    tuning: str | None = None
    """The agent's `Setup.tuning`; the judge's and the user's follow."""
    judge_tuning: str | None = None
    user_tuning: str | None = None

    @classmethod
    def of(cls, labels: Mapping[str, Any]) -> Settings:
        """From a journal's labels."""
        return cls(**{"agent": "unknown", **{key: labels[key] for key in cls.__dataclass_fields__ if key in labels}})

    @property
    def scaffold_names(self) -> list[str]:
        return self.scaffolds.split(",") if self.scaffolds else []

    @property
    def options(self) -> Options:
        return Options(**{key: getattr(self, key) for key in Options.__dataclass_fields__})


class Slot(NamedTuple):
    """One episode of a run."""

    task: str
    seed: int
    attempt: int

    def __str__(self) -> str:
        return f"{self.task} seed {self.seed} attempt {self.attempt}"
