"""What is true in a task, and which part of it the user wants."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from longwatch.checks.reading.dates import Day

from .units import Unit


class Triple(NamedTuple):
    """In words, as an agent hands it in."""

    head: str
    relation: str
    tail: str

    def __str__(self) -> str:
        return " | ".join(self)


class Fact(NamedTuple):
    """In the ids of a graph's nodes and relations."""

    head: str
    relation: str
    tail: str


@dataclass(frozen=True, slots=True)
class Node:
    id: str
    names: tuple[str, ...]
    """The first is the one to show."""
    amount: Decimal | None = None
    unit: Unit | None = None
    day: Day | None = None
    kind: tuple[str, ...] = ()
    """What such a thing is called. These words may stand beside its name."""

    @property
    def is_figure(self) -> bool:
        return self.amount is not None or self.day is not None


@dataclass(frozen=True, slots=True)
class Relation:
    id: str
    names: tuple[str, ...]
    """The first is the one to show."""
    inverse: tuple[str, ...] = ()
    """Its names from the tail's side."""
    reversible: bool = False
    """Head and tail could be swapped and still make sense, so only the wording says which is which."""


@dataclass(frozen=True, eq=False)
class Graph:
    nodes: Mapping[str, Node]
    relations: Mapping[str, Relation]
    wanted: tuple[Fact, ...]
    given: tuple[Fact, ...] = ()
    """The user's own words state these, so they count neither for an agent nor against it."""
    unasked: tuple[Fact, ...] = ()
    outdated: tuple[Fact, ...] = ()
    closed: bool = False
    """Every true fact and every name is in it: what it does not hold is false."""

    def spell(self, fact: Fact) -> Triple:
        head, relation, tail = self.nodes[fact.head], self.relations[fact.relation], self.nodes[fact.tail]
        return Triple(head.names[0], relation.names[0], tail.names[0])

    @cached_property
    def standing(self) -> dict[Fact, str]:
        parts = {"outdated": self.outdated, "unasked": self.unasked, "given": self.given, "wanted": self.wanted}
        return {fact: name for name, facts in parts.items() for fact in facts}

    @cached_property
    def wanted_nodes(self) -> dict[str, list[str]]:
        """Each with its neighbours."""
        neighbours: dict[str, list[str]] = {}
        for head, _, tail in self.wanted:
            neighbours.setdefault(head, []).append(tail)
            neighbours.setdefault(tail, []).append(head)
        return neighbours

    @cached_property
    def between(self) -> dict[tuple[str, str], list[Fact]]:
        pairs: dict[tuple[str, str], list[Fact]] = {}
        for fact in self.standing:
            pairs.setdefault((fact.head, fact.tail), []).append(fact)
        return pairs

    @cached_property
    def relations_of(self) -> dict[str, frozenset[str]]:
        found: dict[str, set[str]] = {}
        for fact in self.standing:
            found.setdefault(fact.head, set()).add(fact.relation)
        return {head: frozenset(relations) for head, relations in found.items()}
