"""One row for each episode that was run, played or planned."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from longwatch.agents.scripted import SCRIPTED
from longwatch.models import Price
from longwatch.models.prices import UnknownCost
from longwatch.runs.finding import Found, find_episodes
from longwatch.runs.folders import RESTART
from longwatch.runs.grades import Grades
from longwatch.runs.settings import Settings, Slot
from longwatch.runs.spending import Line, cost_in
from longwatch.world import UsageError

from .grade_shapes import require_readable

Row = dict[str, Any]

TRACK_SETTINGS = ("no_history", "metric", "run_scripts", "sessions", "mode", "user_model", "search")
MODEL_SETTINGS = ("scaffolds", "context_tokens", "agent_timeout", "tuning", "judge_tuning", "user_tuning")
GROUPED_BY = ("agent", "model", "label", "judge", "steered_by", "track", *TRACK_SETTINGS, *MODEL_SETTINGS, "suite")
"""Episodes are pooled only when all of these agree."""
OWN_SUITE = "longwatch"
_OTHER_SUITES = {"intent/pibench-": "pibench", "search/vibesearch": "vibesearch"}


def read_episodes(
    folders: Sequence[Path], prices: Mapping[str, Price] | None = None, judge: str | None = None
) -> list[Row]:
    """`prices` go before those that the runs were given. `judge` picks that judge's grades."""
    rows = [_row(found, prices or {}, judge) for found in find_episodes(folders)]
    if judge and not any(row["status"] == "scored" or row["steered_by"] is None for row in rows):
        known = {name for row in rows for name in (row["steered_by"], *row["other_judges"])}
        raise UsageError(f"no episode here was graded by {judge}, only by {', '.join(sorted(known))}. See `regrade`.")
    # Those that still await the judge belong with those that it has graded.
    tunings = {row["judge_tuning"] for row in rows if row["steered_by"] and row["status"] == "scored"}
    for row in rows:
        if row["steered_by"] and row["status"] != "scored" and len(tunings) == 1:
            row["judge_tuning"] = next(iter(tunings))
    give_ids(rows)
    return rows


def give_ids(rows: Sequence[Row]) -> None:
    """Ids do not depend on where the folders lie, so that a link to an episode outlasts the page that it was in."""
    seen: Counter[str] = Counter()
    for row in rows:
        row["domain"] = row["task"].partition("/")[2].partition("/")[0]
        row["suite"] = next((name for start, name in _OTHER_SUITES.items() if row["task"].startswith(start)), OWN_SUITE)
        row["group"] = digest([row[key] for key in GROUPED_BY])
        name = digest([row[key] for key in ("group", *Slot._fields)])
        seen[name] += 1
        row["id"] = name if seen[name] == 1 else f"{name}-{seen[name]}"


def digest(values: list[Any]) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:12]


def _row(found: Found, prices: Mapping[str, Price], judge: str | None) -> Row:
    folder, slot, settings, _ = found
    grades, telemetry = Grades(folder, settings), folder.read_telemetry()
    if (grade := grades.latest(judge)) is None:
        message = "not finished" if folder.journal.path.exists() else "not started"
        grade = {"status": "unscored", "score": None, "metrics": {}, "checks": []}
        if judge not in (None, settings.judge):
            message = f"not regraded by {judge}"
            grade |= {"judge": judge, "judge_tuning": None, "steered_by": settings.judge}
        grade["cause"] = {"owner": "run", "message": message}
    require_readable(grade, slot.task, folder.path)
    return {
        **slot._asdict(),
        "track": slot.task.partition("/")[0],
        "agent": settings.agent,
        "scripted": settings.agent in SCRIPTED,
        "model": settings.model,
        "label": settings.label,
        "judge": grade.get("judge", settings.judge),
        **{key: getattr(settings, key) for key in (*TRACK_SETTINGS, *MODEL_SETTINGS)},
        "judge_tuning": grade.get("judge_tuning", settings.judge_tuning),
        "steered_by": grade.get("steered_by"),
        "regraded": grade.get("regraded", False),
        "checks_version": grade.get("checks_version"),
        "outdated": grade["status"] == "scored" and grades.is_outdated(grade),
        "other_judges": [name for name in grades.other_judges if name != judge],
        **{key: grade[key] for key in ("status", "score", "cause", "metrics", "checks")},
        "tokens": _tokens(telemetry),
        **_cost(telemetry, settings, {**found.prices, **prices}),
        **_mishaps(telemetry),
        "folder": str(folder.path),
    }


def _tokens(telemetry: Sequence[Line]) -> dict[str, int]:
    """Totals by kind. A kind that the provider never reported is absent, not 0."""
    totals: Counter[str] = Counter()
    for usage in telemetry:
        totals.update({key: count for key, count in usage.items() if key.endswith("_tokens") and count is not None})
    return dict(totals)


def _cost(telemetry: Sequence[Line], settings: Settings, prices: Mapping[str, Price]) -> Row:
    try:
        if not settings.model and settings.agent not in SCRIPTED:
            raise UnknownCost("Longwatch does not see this agent's model calls")
        return {"cost": cost_in(telemetry, settings, prices), "cost_unknown": None}
    except UnknownCost as unknown:
        return {"cost": None, "cost_unknown": str(unknown)}


def _mishaps(telemetry: Sequence[Line]) -> Row:
    """Failures before a restart are not those of the episode that was graded."""
    restarts = [at for at, line in enumerate(telemetry) if line.get("purpose") == RESTART]
    since = telemetry[restarts[-1] if restarts else 0 :]
    failures = [line["failure"] for line in since if "failure" in line]
    return {"restarts": len(restarts), "agent_failures": failures}
