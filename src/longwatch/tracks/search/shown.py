"""Which facts a reply shows the user. It steers the talk; only the triples are scored."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property

from longwatch.checks.reading.dates import Day, find_dates
from longwatch.checks.reading.numbers import number
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import normalise, sentences
from longwatch.services.web import Page
from longwatch.world.names import squeezed

from .attributes import Words
from .graphs import Node
from .graphs.figures import NUMBERS
from .webs.needs import Datum
from .webs.things import Thing

_SCALES = (1, 10**3, 10**4, 10**6, 10**8, 10**9)
"""A table may give the scale in its heading."""
_HEADING = re.compile(r"#.*|.{1,80}:")
_LONGEST_PASSAGE, _MOST_NUMBERS, _MOST_THINGS = 1_500, 60, 8


class Passage:
    def __init__(self, text: str) -> None:
        self._text = text[:_LONGEST_PASSAGE]

    def gives(self, datum: Datum, node: Node) -> bool:
        """A passage with a crowd of numbers, or with every choice, gives none of them."""
        if node.day:
            return any(day in self._days for day in (node.day, node.day._replace(year=None)))
        if node.amount is not None:
            crowded = len(self._numbers) > _MOST_NUMBERS
            return not crowded and any(abs(node.amount) / scale in self._numbers for scale in _SCALES)
        choices = datum.attribute.choices
        if len(choices) > datum.attribute.some[1] + 2 and all(self._has_choice(each) for each in choices):
            return False
        return self._has(node.names)

    def _has_choice(self, choice: Words) -> bool:
        return self._has(choice.both("en"))

    def _has(self, names: Iterable[str]) -> bool:
        return any(squeezed(name) in self._squeezed for name in names)

    @cached_property
    def _squeezed(self) -> str:
        return squeezed(self._text)

    @cached_property
    def _numbers(self) -> set[Decimal]:
        return {number(match[0]) for pattern in NUMBERS for match in pattern.all(self._text)}

    @cached_property
    def _days(self) -> set[Day]:
        return {day for dated in find_dates(self._text) for day in dated.readings}


class Reader:
    def __init__(self, things: Sequence[Thing], pages: Sequence[Page]) -> None:
        # An agent may well write a bare name, or a row of two cells, just as a page has it.
        lines = (line for page in pages for line in page.text.splitlines())
        self._pasted = {line for line in lines if not line.startswith("- ") and line.count("|") != 3}
        self._things = {
            name.lower(): thing for thing in things for name in (*thing.name.short.both("en"), thing.name.abbreviation)
        }
        self._mention = Pattern(rf"\<(?:{'|'.join(sorted(filter(str.isascii, self._things)))})\>|{self._chinese()}")

    def _chinese(self) -> str:
        return "|".join(sorted((name for name in self._things if not name.isascii()), key=len, reverse=True))

    def passages(self, reply: str) -> dict[Thing, list[Passage]]:
        """A thing's passage runs from a line that names it to the next that names another of its kind."""
        own = (line for line in re.split(r"\n|\\n", reply) if line.strip("> \t\r") not in self._pasted or "---" in line)
        lines = list(self._lines(normalise("\n".join(own)).lower()))
        named = [self._named(line) for line in lines]
        found: dict[Thing, list[Passage]] = {}
        heading = ""
        for at, line in enumerate(lines):
            for thing in named[at]:
                end = at + 1
                while end < min(len(lines), at + 16) and not any(o.kind is thing.kind for o in named[end]):
                    end += 1
                found.setdefault(thing, []).append(Passage("\n".join([heading, *lines[at:end]])))
            heading = line if _HEADING.fullmatch(line) else heading
        return found

    def _named(self, line: str) -> list[Thing]:
        return list(dict.fromkeys(self._things[match[0]] for match in self._mention.all(line)))

    def _lines(self, text: str) -> Iterator[str]:
        """With a table that has a thing over each column turned on its side, and runs of figures cut at each name."""
        for block in re.split(r"((?:^\|.*\n?)+)", text, flags=re.MULTILINE):
            lines = block.splitlines()
            rows = [line.split("|") for line in lines if line.startswith("|")]
            if len(rows) > 1 and len(self._named(lines[0])) > 1 and re.fullmatch(r"[|:\- ]+", lines[1]):
                lines = [" | ".join(column) for column in zip(*rows, strict=False)]
            for line in filter(str.strip, lines):
                for part in [line] if len(self._named(line)) <= _MOST_THINGS else sentences(line):
                    crowded = len(self._named(part)) > _MOST_THINGS and len(NUMBERS[1].all(part)) > _MOST_NUMBERS // 3
                    cuts = [match.start() for match in self._mention.all(part)] if crowded else []
                    yield from (part[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True))
