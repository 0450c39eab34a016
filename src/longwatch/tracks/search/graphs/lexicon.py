"""The first stage by rules: which nodes a name stands for."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from longwatch.checks.reading.dates import Day
from longwatch.world.names import squeezed

from .figures import Amount, amounts, days, heading_scale
from .graph import Graph
from .words import main_part, plain, split_words, stems

_SEPARATOR = re.compile(r"(?<!\d),|,(?!\d{3})|[;/|、+&]|\b(?:and|or)\b|[和与及或]")
_COURTESIES = stems("dr prof professor mr ms mrs ltd inc llc co company 博士 教授 先生 女士 老师 医生 有限公司")
_LONGEST_NAME = 8
"""In words, for a name that is looked for inside a longer text."""


class Lexicon:
    def __init__(self, graph: Graph) -> None:
        self._nodes = graph.nodes
        self._named: dict[str, list[str]] = {}
        self._dated: dict[Day, list[str]] = {}
        self._counted: dict[Decimal, list[str]] = {}
        self._measured: dict[tuple[str, Decimal], list[str]] = {}
        for node in graph.nodes.values():
            if node.day:
                self._dated.setdefault(node.day, []).append(node.id)
            elif node.amount is None:
                for key in dict.fromkeys(map(name_key, node.names)):
                    self._named.setdefault(key, []).append(node.id)
            else:
                self._counted.setdefault(node.amount, []).append(node.id)
                if node.unit:
                    self._measured.setdefault((node.unit.dimension, node.amount * node.unit.size), []).append(node.id)

    def find(self, name: str, relation: str = "") -> list[str]:
        """Several, where only the rest of the triple can tell: `12` may be 12 kg or 12 months."""
        if found := self._whole(name, relation):
            return found
        parts = self._parts(name, relation)
        # One thing under two of its names, as in `Lanshi / 澜石`.
        return parts[0] if len(parts) > 1 and all(part == parts[0] for part in parts) else []

    def is_packed(self, name: str) -> bool:
        """Whether it lists several nodes."""
        return len({tuple(part) for part in self._parts(name, "") if part}) > 1

    def _parts(self, name: str, relation: str) -> list[list[str]]:
        return [self._whole(part, relation) for part in _SEPARATOR.split(main_part(name)) if part.strip()]

    def _whole(self, name: str, relation: str) -> list[str]:
        named = self._named.get(name_key(name)) or self._named.get(name_key(main_part(name)))
        if named or days(name):
            return named or [node for day in days(name) for node in self._dated.get(day, ())]
        figures = [node for amount in amounts(name) for node in self._of_amount(amount, relation)]
        return list(dict.fromkeys([*self._padded(name, relation), *figures]))

    def _of_amount(self, amount: Amount, relation: str) -> Iterator[str]:
        for value in dict.fromkeys((amount.value, amount.value * heading_scale(relation))):
            yield from (node for node in self._counted.get(value, ()) if not (amount.units and self._nodes[node].unit))
            for unit in amount.units:
                yield from self._measured.get((unit.dimension, value * unit.size), ())

    def _padded(self, name: str, relation: str) -> Iterator[str]:
        """A name with words that add nothing: its kind, a title, the relation's, or those of its other names."""
        words, idle = split_words(main_part(name)), _COURTESIES | stems(f"the {relation}") | {"the"}
        telling = stems(" ".join(words)) - idle
        for length in range(min(len(words) - 1, _LONGEST_NAME), 0, -1):
            starts: dict[tuple[str, ...], int] = {}
            for start in range(len(words) - length + 1):
                if "".join(span := words[start : start + length]) in self._named:
                    starts.setdefault(tuple(span), start)
            for named, start in starts.items():
                for node in (self._nodes[each] for each in self._named["".join(named)]):
                    own = stems(" ".join((*node.names, *node.kind)))
                    # The first test is implied by the second, and spares a long text most of the work.
                    if telling <= own | stems(" ".join(named)):
                        spare = stems(" ".join(words[:start] + words[start + length :]))
                        if spare <= idle | own:
                            yield node.id


@lru_cache(maxsize=16_384)
def name_key(name: str) -> str:
    """Punctuation is dropped, but for what tells `C++` from `C` and `1.5` from `15`."""
    marked = re.sub(r"(?<=\d)\.(?=\d)", "point", plain(name)).replace("+", "plus").replace("#", "sharp")
    return squeezed(marked) or marked


@lru_cache(maxsize=16)
def lexicon_of(graph: Graph) -> Lexicon:
    return Lexicon(graph)
