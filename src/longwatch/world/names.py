"""Comparing names and codes as leniently as a clerk would."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import TypeVar

T = TypeVar("T")

_MOST_PARTS_REORDERED = 6


@lru_cache(maxsize=4096)
def squeezed(text: str) -> str:
    """A name or a code without its case, accents, spaces and punctuation."""
    return "".join(_parts(text))


def as_code(text: str) -> str:
    """A passport, flight or seat number as it is stored: capitals and digits alone."""
    return squeezed(text).upper()


def same_name(one: str, other: str) -> bool:
    """Whether two names differ only in case, accents, spacing, punctuation and the order of their parts."""
    ones, others = _parts(one), _parts(other)
    if max(len(ones), len(others)) > _MOST_PARTS_REORDERED:
        return sorted(ones) == sorted(others) or "".join(ones) == "".join(others)
    return not {*map("".join, permutations(ones))}.isdisjoint(map("".join, permutations(others)))


def namesakes(name: str, people: Sequence[T], name_of: Callable[[T], str]) -> list[T]:
    """Those who go by a name. The order of its parts counts if anyone has it so: Li Wei may travel with Wei Li."""
    in_order = [each for each in people if squeezed(name_of(each)) == squeezed(name)]
    return in_order or [each for each in people if same_name(name_of(each), name)]


def split_sender(line: str) -> tuple[str, str]:
    """The name and the address in `Name <address>`, or in a bare address."""
    name, _, address = line.strip().removesuffix(">").rpartition("<")
    return name.strip().strip('"'), address.strip().lower()


def mentions(query: str, *texts: str) -> bool:
    """Whether every word of a query stands in one of the texts, in any letter case."""
    text = " ".join(texts).casefold()
    return all(word in text for word in query.casefold().split())


def _parts(text: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return re.findall(r"[^\W_]+", plain.casefold())
