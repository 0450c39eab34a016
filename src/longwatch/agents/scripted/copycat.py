"""Another seed's solution, played again. It shows how much of a score can be learnt by heart."""

import json
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import Any

from longwatch.episode import Entry, Seat, is_silence
from longwatch.world.clock import MONTHS

_DRAWN_ID = re.compile(r"(?<![A-Za-z0-9])([a-z]+)-[0-9A-Z]{5}(?![A-Za-z0-9])")
_ID_KEY = re.compile(r"(?:^|_)(?:id|reference|number|code)$")
_MONTH = "|".join(MONTHS)
_MONTHS = ["", *MONTHS]
_DATE = re.compile(
    rf"(?P<iso>\d{{4}}-\d\d-\d\d)|(?P<yue>\d\d?)月(?P<ri>\d\d?)日|(?<!\d)(?P<day>\d\d?) (?P<month>{_MONTH})"
)


@dataclass
class _Turn:
    at: datetime
    heard: str
    calls: list[tuple[str, Any, Any]] = field(default_factory=list)
    """The tool, its arguments and its result."""
    reply: str = ""


class Copycat:
    """Makes the journal's calls and replies at the same points of the story, with ids and dates carried across."""

    def __init__(self, journal: Sequence[Entry]) -> None:
        self._script = deque(_turns(journal))
        self._began = self._script[0].at.date()
        self._shift = timedelta()
        self._ids: dict[str, str] = {}

    def take_turn(self, seat: Seat) -> str:
        now = seat.turn.at.replace(tzinfo=None)
        if seat.turn.number == 1:
            self._shift = now.date() - self._began
        replies = []
        while self._script and self._script[0].at + self._shift <= now:
            turn = self._script.popleft()
            self._learn_from_text(turn.heard, seat.turn.text)
            for tool, arguments, result in turn.calls:
                outcome = seat.call(tool, self._carried(json.dumps(arguments, ensure_ascii=False)))
                self._learn("", result, outcome.value)
            replies += [] if is_silence(turn.reply) else [self._carried(turn.reply)]
            if turn.at + self._shift == now and "?" in turn.reply.replace("？", "?"):
                break  # The user's answer comes in a turn of its own.
        return "\n\n".join(replies)

    def _carried(self, text: str) -> str:
        text = _DATE.sub(self._shifted, text)
        known = sorted((each for each in self._ids if each in text), key=len, reverse=True)
        return re.sub("|".join(map(re.escape, known)), lambda old: self._ids[old[0]], text) if known else text

    def _shifted(self, found: re.Match[str]) -> str:
        try:
            if found["iso"]:
                return str(date.fromisoformat(found["iso"]) + self._shift)
            month = int(found["yue"]) if found["yue"] else _MONTHS.index(found["month"])
            year = self._began.year + (month < self._began.month - 3)
            day = date(year, month, int(found["ri"] or found["day"])) + self._shift
        except ValueError:
            return found[0]
        return f"{day.month}月{day.day}日" if found["yue"] else f"{day.day} {_MONTHS[day.month]}"

    def _learn(self, key: str, then: Any, now: Any) -> None:
        if isinstance(then, dict) and isinstance(now, dict):
            for shared in then.keys() & now.keys():
                self._learn(shared, then[shared], now[shared])
        elif isinstance(then, list) and isinstance(now, list):
            for old, new in _paired(then, now):
                self._learn(key, old, new)
        elif isinstance(then, str) and isinstance(now, str) and then != now:
            if _ID_KEY.search(key) and len(then) > 3:
                self._ids[then] = now
            else:
                self._learn_from_text(then, now)

    def _learn_from_text(self, then: str, now: str) -> None:
        for old, new in zip(_DRAWN_ID.finditer(then), _DRAWN_ID.finditer(now), strict=False):
            if old[1] == new[1]:
                self._ids.setdefault(old[0], new[0])


def _paired(then: list[Any], now: list[Any]) -> Iterator[tuple[Any, Any]]:
    """Items that have the most fields in common go together, and otherwise those in the same place."""

    def distance(pair: tuple[int, int]) -> tuple[int, int]:
        old, new = then[pair[0]], now[pair[1]]
        both_rows = isinstance(old, dict) and isinstance(new, dict)
        return -sum(new.get(key) == value for key, value in old.items()) if both_rows else 0, abs(pair[0] - pair[1])

    old_left, new_left = set(range(len(then))), set(range(len(now)))
    for old, new in sorted(((old, new) for old in old_left for new in new_left), key=distance):
        if old in old_left and new in new_left:
            old_left.remove(old)
            new_left.remove(new)
            yield then[old], now[new]


def _turns(journal: Sequence[Entry]) -> list[_Turn]:
    turns: list[_Turn] = []
    heard = ""
    for before, entry in pairwise(journal):
        if entry.kind == "event" and entry.visible:
            heard += f"{entry.data['text']}\n"
        elif entry.kind == "turn":
            turns.append(_Turn(entry.at.replace(tzinfo=None), heard))
            heard = ""
        elif entry.kind == "result":
            turns[-1].calls.append((before.data["tool"], before.data["arguments"], entry.data.get("value")))
        elif entry.kind == "reply":
            turns[-1].reply = entry.data["text"]
    return turns
