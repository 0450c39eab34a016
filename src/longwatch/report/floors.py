"""What doing nothing, and doing everything blindly, score on a player's storylines."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

from longwatch.runs.settings import Settings

from .averages import by_storyline, metric, score_of
from .episodes import TRACK_SETTINGS, Row
from .pairing import mismatch

FLOOR_AGENTS = ("idle", "spam")
STORED = Path(__file__).with_name("floors.json")
"""By storyline, agent and measure, a value for each seed. `scripts/floors.py` measures them."""
_MEASURES = {"score": score_of, "proc": metric("proc")}

ByStoryline = Mapping[str, Mapping[str, float]]
"""By measure, then storyline."""


def floors(scored: Sequence[Row], everyone: Sequence[Sequence[Row]]) -> dict[str, dict[str, Any] | None]:
    """From that agent's episodes in this report, or else as stored. A floor that misses a storyline is none."""
    return {agent: _floor(agent, scored, everyone) if scored else None for agent in FLOOR_AGENTS}


def _floor(agent: str, scored: Sequence[Row], everyone: Sequence[Sequence[Row]]) -> dict[str, Any] | None:
    played = (own for own in everyone if own and own[0]["agent"] == agent and not mismatch(scored, own))
    sources: list[tuple[str, ByStoryline]] = [
        ("this report", {name: by_storyline(own, measure) for name, measure in _MEASURES.items()}) for own in played
    ]
    if all(scored[0][key] == getattr(Settings(agent), key) for key in TRACK_SETTINGS):
        sources.append(("stored", _stored(agent)))
    storylines = {episode["task"] for episode in scored}
    for source, values in sources:
        covered = {name: own for name, own in values.items() if storylines <= own.keys()}
        if "score" in covered:
            means = {name: fmean(own[each] for each in storylines) for name, own in covered.items()}
            return {"score": means["score"], "proc": means.get("proc"), "source": source}
    return None


@cache
def _stored(agent: str) -> ByStoryline:
    table = json.loads(STORED.read_bytes())
    return {
        name: {storyline: fmean(own[agent][name]) for storyline, own in table.items() if name in own[agent]}
        for name in _MEASURES
    }
