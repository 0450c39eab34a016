"""One row for each episode that was run, played or planned."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from longwatch.agents.scripted import SCRIPTED
from longwatch.runs.folders import JOURNAL, MANIFEST, TELEMETRY, EpisodeFolder, RunFolder, Settings, Slot
from longwatch.world import UsageError

Row = dict[str, Any]

TRACK_SETTINGS = ("no_history", "metric", "run_scripts", "sessions", "mode", "user_model", "search")


def read_episodes(folders: Sequence[Path]) -> list[Row]:
    """An episode that two of the folders both reach counts once."""
    rows: dict[Path, Row] = {}
    for folder in folders:
        if not folder.is_dir():
            raise UsageError(f"{folder} is not a folder")
        found = {episode.path.resolve(): _row(episode, slot, settings) for episode, slot, settings in _find(folder)}
        if not found:
            raise UsageError(f"{folder} holds no run. Make one with `longwatch run` or `longwatch play start`.")
        rows |= found
    return list(rows.values())


def _find(folder: Path) -> Iterator[tuple[EpisodeFolder, Slot, Settings]]:
    planned = set()
    for manifest in sorted(folder.rglob(MANIFEST)):
        run = RunFolder(manifest.parent)
        settings, slots = run.read_plan()
        for slot in slots:
            planned.add(run.episode(slot).path)
            yield run.episode(slot), slot, settings
    for path in sorted(folder.rglob(JOURNAL)):
        episode = EpisodeFolder(path.parent)
        if episode.path not in planned and (journal := episode.journal.read()):
            header = journal[0].data
            labels = header["labels"]
            yield episode, Slot(header["task"], header["seed"], labels.get("attempt", 0)), Settings.of(labels)


def _row(folder: EpisodeFolder, slot: Slot, settings: Settings) -> Row:
    grade = folder.read_grade()
    if grade is None:
        message = "not finished" if folder.journal.path.exists() else "not started"
        grade = {"status": "unscored", "score": None, "metrics": {}, "checks": []}
        grade["cause"] = {"owner": "run", "message": message}
    return {
        **slot._asdict(),
        "track": slot.task.partition("/")[0],
        "agent": settings.agent,
        "scripted": settings.agent in SCRIPTED,
        "model": settings.model,
        "label": settings.label,
        "judge": grade.get("judge", settings.judge),
        **{key: getattr(settings, key) for key in TRACK_SETTINGS},
        **{key: grade[key] for key in ("status", "score", "cause", "metrics", "checks")},
        "tokens": _tokens(folder.path / TELEMETRY),
        "folder": str(folder.path),
    }


def _tokens(path: Path) -> dict[str, int]:
    """Totals by kind. A kind that the provider never reported is absent, not 0."""
    totals: Counter[str] = Counter()
    for line in path.read_bytes().splitlines() if path.exists() else ():
        try:
            usage = json.loads(line)
        except ValueError:
            continue  # A line that a crash cut short.
        totals.update({key: count for key, count in usage.items() if key.endswith("_tokens") and count is not None})
    return dict(totals)
