"""The page as one file that is small enough to mail."""

import base64
import gzip
import json
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from operator import itemgetter
from typing import Any

from longwatch.report.averages import split
from longwatch.report.episodes import Row
from longwatch.report.floors import FLOOR_AGENTS

from .details import grade_of, transcript_of
from .document import document
from .overview import overview

ROOM = 8_000_000
"""Bytes, for episodes. Their grades may take up to two thirds of it."""
CALL_CHARACTERS = 1_000
_MOST_MISFITS = 5


def single_file(report: dict[str, Any], comparison: dict[str, Any] | None = None, room: int = ROOM) -> bytes:
    shown = overview(report, comparison)
    linked = set(_linked(shown))
    episodes = sorted(_most_telling_first(report["episodes"]), key=lambda episode: episode["id"] not in linked)
    grades = _fitting(episodes, grade_of, room * 2 // 3)
    graded, left = [each for each in episodes if each["id"] in grades], room - sum(map(len, grades.values()))
    transcripts = _fitting(graded, lambda episode: transcript_of(episode, CALL_CHARACTERS), left)
    packed = {f"grade-{name}": part for name, part in grades.items()}
    packed |= {f"transcript-{name}": part for name, part in transcripts.items()}
    left_out = {"grades": len(episodes) - len(grades), "transcripts": len(episodes) - len(transcripts)}
    return document({**shown, "leftOut": {**left_out, "cutAt": CALL_CHARACTERS}}, packed)


def _linked(shown: dict[str, Any]) -> Iterator[str]:
    """The episodes that the tables point to."""
    for part in filter(None, (shown["comparison"], *shown["chapters"])):
        cells = (cell for sheet in part["sheets"].values() for row in sheet["rows"] for cell in row)
        links = (cell["link"] or {} for cell in cells if isinstance(cell, dict))
        yield from (link["episode"] for link in links if "episode" in link)


def _most_telling_first(episodes: Sequence[Row]) -> list[Row]:
    """Each player's worst episode of each storyline, then the next worst; the players take turns. Floors come last."""

    def in_turns(lists: Sequence[Sequence[Row]]) -> list[Row]:
        return [episode for turn in zip_longest(*lists) for episode in turn if episode]

    worst_first = sorted(episodes, key=lambda episode: 2 if episode["score"] is None else episode["score"])
    players = split(worst_first, itemgetter("group")).values()
    taking_turns = in_turns([in_turns(list(split(own, itemgetter("task")).values())) for own in players])
    return sorted(taking_turns, key=lambda episode: episode["agent"] in FLOOR_AGENTS)


def _fitting(episodes: Sequence[Row], part_of: Callable[[Row], dict[str, Any]], room: int) -> dict[str, str]:
    """One huge episode does not keep the rest out, and a full page does not read them all."""
    packed, misfits = {}, 0
    for episode in episodes:
        text = json.dumps(part_of(episode), ensure_ascii=False, separators=(",", ":"))
        part = base64.b64encode(gzip.compress(text.encode(errors="replace"), 6, mtime=0)).decode()
        if len(part) <= room:
            packed[episode["id"]], room = part, room - len(part)
        elif (misfits := misfits + 1) == _MOST_MISFITS:
            break
    return packed
