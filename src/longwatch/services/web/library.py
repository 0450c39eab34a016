"""A closed web: its pages, and their BM25 index."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from longwatch.world.search import terms

_TITLE_WEIGHT = 3
_SNIPPET = 160


class Page(NamedTuple):
    url: str
    title: str
    date: date
    text: str


class Library:
    """Immutable, and shared by every episode of a task."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.pages = tuple(pages)
        self._by_address = {_address(page.url): page for page in pages}

    def get(self, url: str) -> Page | None:
        return self._by_address.get(_address(url))

    def search(self, query: str) -> list[Page]:
        """Every page with a word of the query, best first."""
        words = list(dict.fromkeys(tokens(query)))
        if not words or not self.pages:
            return []
        # Rounded, so that the last bits of a float cannot order two pages differently on another machine.
        scores = self._index.get_scores(words).round(6)
        return [self.pages[at] for at in (-scores).argsort(kind="stable")[: (scores > 0).sum()]]

    @cached_property
    def _index(self) -> Any:
        import bm25s  # With NumPy, it takes a tenth of a second to import.

        index = bm25s.BM25(method="lucene", dtype="float64")
        texts = (f"{page.title}\n" * _TITLE_WEIGHT + page.text for page in self.pages)
        index.index([tokens(text) for text in texts], show_progress=False)
        return index


def tokens(text: str) -> list[str]:
    """Less a plural's s."""
    found = terms(unicodedata.normalize("NFKC", text))
    return [term.removesuffix("s") if len(term) > 3 else term for term, _ in found]


def snippet(page: Page, query: str) -> str:
    """The start of the line that has most of the query's words."""
    words = set(tokens(query))
    best = max(page.text.splitlines() or [""], key=lambda line: len(words.intersection(tokens(line))))
    return best if len(best) <= _SNIPPET else best[:_SNIPPET].rstrip("0123456789,.") + "…"


def _address(url: str) -> str:
    return re.sub(r"^https?://|#.*|/$", "", url.strip().lower())
