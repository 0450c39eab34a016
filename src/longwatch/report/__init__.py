"""Reports, made from what runs left on disk and from no task code."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from longwatch.models import Price

from .comparison import compare_runs
from .episodes import read_episodes
from .summary import summarise

__all__ = ["build_report", "compare_runs"]


def build_report(
    folders: Sequence[Path], prices: Mapping[str, Price] | None = None, judge: str | None = None
) -> dict[str, Any]:
    episodes = read_episodes(folders, prices, judge)
    return {"episodes": episodes, "summary": summarise(episodes)}
