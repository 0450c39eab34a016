"""Ranking texts against a query, in languages with and without spaces."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_RUN = re.compile(r"([\u4e00-\u9fff]+)|([^\W_\u4e00-\u9fff]+)")
_LEAST_SHARE_OF_BEST = 0.4


def ranked(query: str, rows: Sequence[T], text_of: Callable[[T], str]) -> list[T]:
    """The rows that match about as well as the best, best first; rare words count for more. No query keeps all."""
    if not query.strip():
        return list(rows)
    texts = [text_of(row).casefold() for row in rows]
    scores = [0.0] * len(rows)
    for pattern in _patterns(query):
        holders = [index for index, text in enumerate(texts) if re.search(pattern, text)]
        for index in holders:
            scores[index] += math.log(1 + len(rows) / len(holders))
    least = max(scores, default=0) * _LEAST_SHARE_OF_BEST
    order = sorted(range(len(rows)), key=lambda index: -scores[index])
    return [rows[index] for index in order if scores[index] > least]


def terms(text: str) -> Iterator[tuple[str, bool]]:
    """Words, and Chinese by pairs of characters, which needs no dictionary. Each says whether it is Chinese."""
    for chinese, word in _RUN.findall(text.casefold()):
        if chinese:
            yield from ((chinese[start : start + 2], True) for start in range(max(1, len(chinese) - 1)))
        else:
            yield word, False


def _patterns(query: str) -> list[str]:
    """Words are matched by their start, less a plural's s."""
    patterns: list[str] = []
    for term, is_chinese in terms(query):
        if is_chinese:
            patterns.append(term)
        elif len(term) > 3:
            patterns.append(f"(?<![a-z0-9]){term.removesuffix('s')}")
        else:
            patterns.append(f"(?<![a-z0-9]){term}s?(?![a-z0-9])")
    return list(dict.fromkeys(patterns))
