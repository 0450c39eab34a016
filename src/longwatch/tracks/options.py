"""What a run may choose about how its tasks are played and graded."""

from dataclasses import dataclass

from longwatch.judges import RULES

OWN, PUBLISHED = "longwatch", "published"


@dataclass(frozen=True)
class Options:
    judge: str = RULES
    """Any other name makes the episode ask its driver for each verdict."""
    no_history: bool = False
    metric: str = OWN
    run_scripts: bool = False
    sessions: str | None = None
    """The ids or numbers of the sessions to run, with commas between. Those that they depend on run too."""


DEFAULTS = Options()
