"""What the page holds from the start: the tables, the figures for its charts, and a line for each episode."""

from collections.abc import Iterable
from typing import Any

from longwatch.report.averages import cause_of
from longwatch.report.chapters import SCRIPTED_NOTE, Chapter, chapters
from longwatch.report.comparison_tables import (
    comparison_notes,
    comparison_sheets,
    comparison_warnings,
    headline,
    measure_name,
    sides,
)
from longwatch.report.episodes import Row
from longwatch.report.life_tables import FLAWS
from longwatch.report.search_tables import EXTRAS
from longwatch.report.shared_tables import score_name
from longwatch.report.sheets import Cell, Sheet
from longwatch.report.wording import player, short_names

_CHARTED = (
    *("id", "scripted", "judge", "score", "interval", "floors", "episodes", "scored", "storylines", "seeds"),
    *("agent_failures", "decay", "proc", "proc_interval", "comp", "by_task_type", "f1_against_tool_calls"),
)
_LISTED = ("id", "group", "track", "task", "domain", "seed", "attempt", "score", "cost")
_MOST_FLIPS = 3000


def overview(report: dict[str, Any], comparison: dict[str, Any] | None = None) -> dict[str, Any]:
    return {
        "chapters": [_chapter(chapter) for chapter in chapters(report["summary"])],
        "episodes": [_line(episode) for episode in report["episodes"]],
        "comparison": comparison and _comparison(comparison),
        "scriptedNote": SCRIPTED_NOTE,
        "words": {"flaws": FLAWS, "extras": EXTRAS},
    }


def _chapter(chapter: Chapter) -> dict[str, Any]:
    groups = [
        {**{key: group.get(key) for key in _CHARTED}, "name": player(group), "short": short}
        for group, short in zip(chapter.groups, short_names(chapter.groups), strict=True)
    ]
    return {
        **chapter._asdict(),
        "scoreName": score_name(chapter.track),
        "groups": groups,
        "sheets": _sheets(chapter.sheets),
    }


def _sheets(sheets: Iterable[Sheet]) -> dict[str, Any]:
    return {
        sheet.key: {
            **{key: getattr(sheet, key) for key in ("title", "headings", "note", "players")},
            "rows": [[cell._asdict() if isinstance(cell, Cell) else cell for cell in row] for row in sheet.rows],
        }
        for sheet in sheets
        if sheet.rows
    }


def _line(episode: Row) -> dict[str, Any]:
    failed = [check for check in episode["checks"] if not check["passed"]]
    return {
        **{key: episode[key] for key in _LISTED},
        "cause": cause_of(episode),
        "checks": len(episode["checks"]),
        "failed": len(failed),
        "failedAxes": list(dict.fromkeys(check["axis"] for check in failed)),
        "redLines": sum(check["red_line_crossed"] for check in failed),
        **{key: episode["metrics"].get(key) for key in ("proc", "turns", "tool_calls")},
    }


def _comparison(comparison: dict[str, Any]) -> dict[str, Any]:
    charted = ("difference", "interval", "verdict")
    return {
        "verdict": "worse" if comparison["regression"] else comparison["verdict"],
        "warnings": list(comparison_warnings(comparison)),
        "headline": headline(comparison),
        "sides": sides(comparison),
        "measures": [
            {"name": measure_name(each), **{key: each[key] for key in charted}} for each in comparison["measures"]
        ],
        "sheets": _sheets(comparison_sheets(comparison, _MOST_FLIPS)),
        "notes": list(comparison_notes(comparison)),
    }
