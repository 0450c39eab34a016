"""Telling an agent's own words from a document that it pasted, which the user does not read again."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

_RUN = 12
_SHORTEST_DOCUMENT = 110
"""In bytes, since a Chinese character says more than a letter."""
_NEARLY_ALL = 0.9


@lru_cache(maxsize=1024)
def _runs(text: str) -> frozenset[str]:
    """Of letters and digits alone, so that new spacing, case or punctuation hides nothing."""
    bare = re.sub(r"[\W_]+", "", text.casefold())
    return frozenset(bare[at : at + _RUN] for at in range(len(bare) - _RUN + 1))


def _mostly_in(part: str, whole: str, share: float) -> bool:
    return len(_runs(part) & _runs(whole)) >= share * len(_runs(part)) > 0


def split_pasted(text: str, documents: Iterable[str], rows: Collection[str] = ()) -> tuple[str, str]:
    """Its own lines; and the raw rows, with the lines of any document that stands in it nearly whole."""
    long_enough = (each for each in documents if len(each.encode()) >= _SHORTEST_DOCUMENT)
    sources = "\n".join(each for each in long_enough if _mostly_in(each, text, _NEARLY_ALL))
    own, copied = list[str](), list[str]()
    for line in text.splitlines():
        (copied if line.strip() in rows or (sources and _mostly_in(line, sources, 0.6)) else own).append(line)
    return "\n".join(own), "\n".join(copied)
