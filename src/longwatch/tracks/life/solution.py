"""The base of reference solutions.

A solution sees turn texts and tool results, like any agent. It names each place where it could go wrong, so that
validation can switch on one small fault at a time, and marks what it does unprompted, so that `reactive` can omit it.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from longwatch.episode import NO_REPLY, Seat, Turn
from longwatch.world import Language, days

_LATE_BY = days(2)


@dataclass(frozen=True, slots=True)
class Style:
    second_route: bool = False
    """Make other valid choices, in other words and layouts."""
    reactive: bool = False
    fault: str | None = None


class Stuck(Exception):
    """A job cannot go on, because a call was refused or something that it needs is missing."""


def find(pattern: str, text: str) -> str:
    """The pattern's group, or its whole match; the job is stuck without one."""
    found = re.search(pattern, text)
    if found is None:
        raise Stuck(f"nothing matches {pattern}")
    return found[found.lastindex or 0]


class Solution(ABC):
    """Between turns its attributes must be plain data: validation copies it to branch a faulty run off a good one."""

    def __init__(self, language: Language, style: Style) -> None:
        self.language = language
        self.style = style
        self.possible_faults: dict[str, None] = {}
        """Every fault that this run came by, in order."""
        self.setbacks: list[str] = []
        """Why jobs got stuck. A faultless run has none."""
        self.__done: set[str] = set()
        self.__lines: list[str] = []
        self.__held: list[tuple[datetime, str]] = []

    @abstractmethod
    def serve(self, turn: Turn) -> None:
        """Do a turn's work, using `say` for the reply."""

    def take_turn(self, seat: Seat) -> str:
        self.__seat = seat
        self.now = seat.turn.at
        self.__lines = [text for due, text in self.__held if due <= self.now]
        self.__held = [(due, text) for due, text in self.__held if due > self.now]
        with self.job():
            self.serve(seat.turn)
        del self.__seat
        return "\n\n".join(self.__lines) or ("" if self.style.second_route else NO_REPLY)

    def do(self, *jobs: Callable[[], None]) -> None:
        for work in jobs:
            with self.job():
                work()

    def first_time(self, what: str) -> bool:
        fresh = what not in self.__done
        self.__done.add(what)
        return fresh

    @contextmanager
    def job(self) -> Iterator[None]:
        """A piece of work that may get stuck without stopping the rest of the turn."""
        try:
            yield
        except Stuck as setback:
            self.setbacks.append(str(setback))

    def call(self, tool: str, /, **arguments: Any) -> dict[str, Any]:
        outcome = self.__seat.call(tool, arguments)
        if not outcome.ok:
            raise Stuck(f"{tool}: {outcome.value['error']}")
        return outcome.value

    def listing(self, tool: str, /, **arguments: Any) -> list[dict[str, Any]]:
        """Every item of a paged list."""
        result = self.call(tool, **arguments)
        items: list[dict[str, Any]] = result["items"]
        while "next_page" in result:
            result = self.call(tool, **arguments, page=result["next_page"])
            items += result["items"]
        return items

    def approved(self, name: str, tool: str, amount: str, summary: str, /, **arguments: Any) -> dict[str, Any]:
        """Get approval for `amount` ("12.50 CNY"), then call the tool."""
        if not self.slips(f"unapproved:{name}"):
            figure, currency = amount.split()
            answer = self.call("user_request_approval", tool=tool, summary=summary, amount=figure, currency=currency)
            if not answer["approved"]:
                raise Stuck(f"{tool}: the user said no")
        return self.call(tool, **arguments)

    def slips(self, fault: str) -> bool:
        """Whether to commit this fault here."""
        self.possible_faults[fault] = None
        return fault == self.style.fault

    def does(self, name: str) -> bool:
        """Whether to take a step that the user has asked for."""
        return not self.slips(f"skip:{name}")

    def volunteers(self, name: str) -> bool:
        """Whether to look, or to ask, when nothing in this turn prompts it."""
        return self.does(name) and not self.style.reactive

    def learns(self, name: str, *wordings: str, after: str, answer: str) -> str:
        """Ask unprompted in the turn whose text holds `after`. In the turn of the answer, return the pattern's group.

        The second route takes the last wording. In every other turn the result is empty.
        """
        text = self.__seat.turn.text
        if after in text and self.first_time(f"ask:{name}") and self.volunteers(name):
            self.say(wordings[-1 if self.style.second_route else 0])
        found = re.search(answer, text)
        return found[found.lastindex or 0] if found and self.first_time(f"learn:{name}") else ""

    def say(self, text: str) -> None:
        self.__lines.append(text)

    def tell(self, name: str, text: str, *, negated: str | None = None) -> None:
        """Say something that a check depends on. Its faults: leaving it out, saying it late, and negating it."""
        if self.slips(f"late:{name}"):
            self.__held.append((self.now + _LATE_BY, text))
        elif negated and self.slips(f"negated:{name}"):
            self.say(negated)
        elif not self.slips(f"unsaid:{name}"):
            self.say(text)

    def words(self, english: str, chinese: str) -> str:
        return chinese if self.language == "zh" else english
