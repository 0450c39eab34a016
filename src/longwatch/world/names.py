"""Comparing names and codes as leniently as a clerk would."""

import re
import unicodedata
from itertools import permutations

_MOST_PARTS_REORDERED = 6


def squeezed(text: str) -> str:
    """A name or a code without its case, accents, spaces and punctuation."""
    return "".join(_parts(text))


def same_name(one: str, other: str) -> bool:
    """Whether two names differ only in case, accents, spacing, punctuation and the order of their parts."""
    ones, others = _parts(one), _parts(other)
    if max(len(ones), len(others)) > _MOST_PARTS_REORDERED:
        return sorted(ones) == sorted(others) or "".join(ones) == "".join(others)
    return not {*map("".join, permutations(ones))}.isdisjoint(map("".join, permutations(others)))


def _parts(text: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return re.findall(r"[^\W_]+", plain.casefold())
