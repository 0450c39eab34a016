"""What a run may choose about how its tasks are played and graded."""

from dataclasses import dataclass, fields

from longwatch.judges import RULES
from longwatch.world import UsageError

OWN, PUBLISHED = "longwatch", "published"
MODES = SIMULATED, STAGED, DIRECT = "simulated", "staged", "direct"

_TRACKS = {
    "no_history": ("intent",),
    "metric": ("intent", "search"),
    "run_scripts": ("intent",),
    "sessions": ("intent",),
    "mode": ("search",),
}


@dataclass(frozen=True)
class Options:
    judge: str = RULES
    """Any other name makes the episode ask its driver for each verdict."""
    no_history: bool = False
    metric: str = OWN
    run_scripts: bool = False
    sessions: str | None = None
    """The ids or numbers of the sessions to run, with commas between. Those that they depend on run too."""
    mode: str = SIMULATED

    def require_fit(self, task: str) -> None:
        """Refuse what the task's track would silently ignore."""
        if self.metric not in (OWN, PUBLISHED):
            raise UsageError(f"--metric: there is no metric {self.metric!r}. Choose {OWN} or {PUBLISHED}.")
        if self.mode not in MODES:
            raise UsageError(f"--mode: there is no mode {self.mode!r}. Choose from {', '.join(MODES)}.")
        for each in fields(self)[1:]:
            tracks = _TRACKS[each.name]
            if getattr(self, each.name) != each.default and task.partition("/")[0] not in tracks:
                which = f"{' and '.join(tracks)} track{'s' * (len(tracks) > 1)}"
                raise UsageError(f"{task}: --{each.name.replace('_', '-')} is for the {which}")


DEFAULTS = Options()
