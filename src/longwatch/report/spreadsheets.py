"""Reports as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .averages import cause_of
from .console import one_line
from .episodes import GROUPED_BY, Row
from .life_figures import silent_changes

_ABOUT = ("id", "task", "seed", "attempt", "domain", *GROUPED_BY, "scripted", "status", "score")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def episodes_csv(report: dict[str, Any]) -> bytes:
    """A row for each episode."""
    return _encoded(map(_episode, report["episodes"]))


def _episode(episode: Row) -> Row:
    metrics = episode["metrics"]
    failed = [check["id"] for check in episode["checks"] if not check["passed"]]
    return {
        **{key: episode[key] for key in _ABOUT},
        "cause": cause_of(episode),
        **{key: value for key, value in metrics.items() if not isinstance(value, (list, dict))},
        **{f"axes.{axis}": value for axis, value in metrics.get("axes", {}).items()},
        **({"red_lines_crossed": len(metrics["red_lines_crossed"])} if "red_lines_crossed" in metrics else {}),
        **(dict(_leaves(silent_changes([episode]), "silent_changes")) if "silent_changes" in metrics else {}),
        "agent_failures": len(episode["agent_failures"]),
        **episode["tokens"],
        "cost": episode["cost"],
        "failed_checks": " ".join(failed),
        "folder": episode["folder"],
    }


def summary_csv(report: dict[str, Any]) -> bytes:
    """A row for each figure of the summary, named by its path in the JSON."""
    summary = report["summary"]
    about = ("id", *GROUPED_BY, "scripted")
    of_groups = (
        {**{key: group[key] for key in about}, "figure": path, "value": value}
        for group in summary["groups"]
        for path, value in _leaves({key: each for key, each in group.items() if key not in about})
    )
    rest = _leaves({key: each for key, each in summary.items() if key != "groups"})
    return _encoded([*of_groups, *({"figure": path, "value": value} for path, value in rest)])


def comparison_csv(comparison: dict[str, Any]) -> bytes:
    """A row for each paired task and measure, with that measure's verdict."""
    return _encoded(
        {
            **{key: measure[key] for key in ("track", "measure", "judge")},
            **pair,
            "difference": pair["b"] - pair["a"],
            "overall_difference": measure["difference"],
            **dict(zip(("overall_low", "overall_high"), measure["interval"] or (None, None), strict=True)),
            "smallest_detectable": measure["smallest_detectable"],
            "verdict": measure["verdict"],
        }
        for measure in comparison["measures"]
        for pair in measure["pairs"]
    )


def _leaves(tree: object, path: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(tree, (dict, list)):
        for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from _leaves(branch, f"{path}.{key}" if path else str(key))
    else:
        yield path, tree


def _encoded(rows: Iterable[Mapping[str, object]]) -> bytes:
    """With the byte-order mark without which Excel garbles Chinese."""
    listed, text = list(rows), io.StringIO()
    headings = list(dict.fromkeys(key for row in listed for key in row))
    writer = csv.writer(text)
    writer.writerow(map(_inert, headings))
    writer.writerows([_inert(row.get(key)) for key in headings] for row in listed)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _inert(value: object) -> object:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe stands first."""
    if not isinstance(value, str):
        return value
    text = one_line(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
