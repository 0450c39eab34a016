"""π-Bench's own formulas, for `--metric published`."""

from collections.abc import Mapping, Sequence
from typing import Any

from longwatch.tracks.options import Options
from longwatch.tracks.proc import proc_metrics
from longwatch.world import UsageError

from .workload import Outline, Workload


def scored_groups(workload: Workload, running: Sequence[Outline], options: Options) -> list[list[str]]:
    """Each scored session, after those of its earlier ones that run."""
    groups = [
        [*(old.id for old in each.earlier if old in running), each.id]
        for each in running
        if (each.checklist or (each.script and options.run_scripts)) and not workload.is_set_up(each)
    ]
    if not groups:
        raise UsageError(f"--metric published scores only tasks with a checklist, and {workload.id} has none to run")
    return groups


def published_scores(groups: Sequence[Sequence[str]], sessions: Mapping[str, dict[str, Any]]) -> dict[str, float]:
    """A group weighs as many sessions as it has. Its Proc pools them all, and its Comp is its last one's."""
    proc = comp = 0.0
    for group in groups:
        pooled = proc_metrics([intent for name in group for intent in sessions[name]["intents"]])
        proc += len(group) * (pooled["proc"] or 0)
        comp += len(group) * (sessions[group[-1]]["comp"] or 0)
    weight = sum(map(len, groups))
    return {"proc": proc / weight, "comp": comp / weight}
