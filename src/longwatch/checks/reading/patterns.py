"""Regular expressions that compile on first use and can be held against either side of a position."""

from __future__ import annotations

import re
from functools import cached_property

# `\b` sees no boundary between Chinese and Latin letters, so patterns mark the edges of a word with these.
EDGES = {r"\<": r"(?<![a-z])", r"\>": r"(?![a-z])"}


class Pattern:
    r"""A regular expression in which `\<` and `\>` are the start and the end of a lower-case Latin word."""

    def __init__(self, source: str) -> None:
        for mark, edge in EDGES.items():
            source = source.replace(mark, edge)
        self.source = source

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.source, re.MULTILINE)

    @cached_property
    def _ending(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{self.source})\Z", re.MULTILINE)

    def before(self, text: str, position: int, reach: int = 60) -> re.Match[str] | None:
        """The match that ends at `position`, starting at most `reach` characters back."""
        return self._ending.search(text, max(0, position - reach), position)

    def after(self, text: str, position: int) -> re.Match[str] | None:
        """The match that starts at `position`."""
        return self.regex.match(text, position)

    def within(self, text: str, start: int = 0, end: int | None = None) -> re.Match[str] | None:
        return self.regex.search(text, max(0, start), len(text) if end is None else end)

    def fills(self, text: str, start: int, end: int) -> bool:
        return self.regex.fullmatch(text, start, end) is not None

    def all(self, text: str, start: int = 0, end: int | None = None) -> list[re.Match[str]]:
        return list(self.regex.finditer(text, start, len(text) if end is None else end))
