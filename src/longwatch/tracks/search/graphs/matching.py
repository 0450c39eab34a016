"""Matching triples to a graph in two stages: names first, then the relations between aligned pairs.

Rules settle what they can. Each triple states one fact at most, and each fact is credited once.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from longwatch.judges import Pairing

from .batches import name_batches, relation_batches
from .figures import amounts, days
from .graph import Fact, Graph, Triple
from .lexicon import lexicon_of, name_key
from .relations import LEAST_FIT, fit
from .words import plain

Consult = Callable[[Sequence[Pairing]], Sequence[Sequence[Sequence[int]]]]
"""A model's word: for each pairing, and each of its items, the places of the options that match."""

_PREFERRED = ("outdated", "unasked", "given", "wanted")


class Ruled(NamedTuple):
    triple: Triple
    verdict: str
    """matched, repeated, given, unasked, outdated, false or unknown."""
    fact: Fact | None
    nodes: tuple[str, str]
    """The ids of its ends, or their own spelling after `?` where they are no node's."""


@dataclass
class _Claim:
    triple: Triple
    heads: list[str]
    tails: list[str]
    fact: Fact | None = None
    doubts: list[Fact] = field(default_factory=list)
    """Wanted facts between its ends, where rules cannot read its relation."""


def match(graph: Graph, triples: Iterable[Triple], consult: Consult | None = None) -> list[Ruled]:
    """One verdict for each different triple. Their order, and saying one again, change nothing."""
    distinct = {spelling_of(triple): triple for triple in sorted(triples, reverse=True)}
    verbatim = {spelling_of(graph.spell(fact)): fact for fact in graph.wanted}
    claims = [_aligned(graph, distinct[key], verbatim.get(key)) for key in sorted(distinct)]
    if consult:
        _align_the_rest(graph, claims, consult)
    for claim in claims:
        if not claim.fact:
            _relate(graph, claim)
    if consult:
        _relate_the_rest(graph, claims, consult)
    credited: set[Fact] = set()
    return [Ruled(each.triple, _verdict(graph, each, credited), each.fact, _ends(graph, each)) for each in claims]


def spelling_of(triple: Triple) -> tuple[str, str, str]:
    return plain(triple.head), plain(triple.relation), plain(triple.tail)


def _aligned(graph: Graph, triple: Triple, verbatim: Fact | None) -> _Claim:
    if verbatim:
        return _Claim(triple, [verbatim.head], [verbatim.tail], verbatim)
    lexicon = lexicon_of(graph)
    return _Claim(triple, lexicon.find(triple.head), lexicon.find(triple.tail, triple.relation))


def _align_the_rest(graph: Graph, claims: Sequence[_Claim], consult: Consult) -> None:
    examples: dict[str, tuple[str, Triple, list[str]]] = {}
    for claim in claims:
        for name, own, other in _sides(claim):
            if not own and not _is_settled(graph, name):
                examples.setdefault(plain(name), (name, claim.triple, other))
    batches = name_batches(graph, list(examples.values()))
    aligned = {
        plain(name): [nodes[picks[0]]]
        for (_, names, nodes), answer in zip(batches, consult([each[0] for each in batches]), strict=True)
        for name, picks in zip(names, answer, strict=True)
        if len(picks) == 1
    }
    for claim in claims:
        for name, own, _ in _sides(claim):
            own.extend(() if own else aligned.get(plain(name), ()))


def _sides(claim: _Claim) -> Iterator[tuple[str, list[str], list[str]]]:
    yield claim.triple.head, claim.heads, claim.tails
    yield claim.triple.tail, claim.tails, claim.heads


def _is_settled(graph: Graph, name: str) -> bool:
    """Whether a name that rules found no node for surely has none."""
    is_figure = bool(days(name)) or any(not amount.rest for amount in amounts(name))
    return (graph.closed and is_figure) or lexicon_of(graph).is_packed(name)


def _relate(graph: Graph, claim: _Claim) -> None:
    best: tuple[float, int] = (0, 0)
    for head, tail, backwards in _pairs(claim):
        for fact in graph.between.get((head, tail), ()):
            own = fit(claim.triple.relation, graph.relations[fact.relation], backwards, graph.nodes[head].kind)
            # A wording that fits another of the head's relations better means that one.
            rival = _best_fit(graph, head, claim.triple.relation, backwards) if own < 1 else own
            rank = (own, _PREFERRED.index(graph.standing[fact]))
            if own >= max(LEAST_FIT, rival) and rank > best:
                best, claim.fact = rank, fact
            elif graph.standing[fact] == "wanted" and rival < 1:
                claim.doubts.append(fact)


def _pairs(claim: _Claim) -> Iterator[tuple[str, str, bool]]:
    for head in claim.heads:
        for tail in claim.tails:
            yield from ((head, tail, False), (tail, head, True))


def _best_fit(graph: Graph, head: str, wording: str, backwards: bool) -> float:
    kind, relations = graph.nodes[head].kind, graph.relations_of.get(head, ())
    return max((fit(wording, graph.relations[each], backwards, kind) for each in relations), default=0)


def _relate_the_rest(graph: Graph, claims: Sequence[_Claim], consult: Consult) -> None:
    # Claims that differ only in how they spell their ends get one verdict, so that respelling wins no second fact.
    alike: dict[tuple[object, ...], list[_Claim]] = {}
    for claim in claims:
        if claim.doubts and not claim.fact:
            alike.setdefault((*claim.heads, name_key(claim.triple.relation), *claim.tails), []).append(claim)
    groups = list(alike.values())
    batches = relation_batches(graph, [(_renamed(graph, group[0]), group[0].doubts) for group in groups])
    answers = consult([pairing for pairing, _ in batches])
    picked = (
        [facts[at] for at in picks] for (_, facts), answer in zip(batches, answers, strict=True) for picks in answer
    )
    for group, facts in zip(groups, picked, strict=True):
        allowed = [fact for fact in facts if fact in group[0].doubts]
        for claim in group:
            claim.fact = allowed[0] if len(allowed) == 1 else None


def _renamed(graph: Graph, claim: _Claim) -> Triple:
    """With the graph's own names for its ends, which the first stage has settled."""
    head, _, tail = graph.spell(claim.doubts[0])
    forwards = claim.doubts[0].head in claim.heads
    return Triple(head if forwards else tail, claim.triple.relation, tail if forwards else head)


def _verdict(graph: Graph, claim: _Claim, credited: set[Fact]) -> str:
    if claim.fact is None:
        return "false" if graph.closed and _contradicts(graph, claim) else "unknown"
    if graph.standing[claim.fact] != "wanted":
        return graph.standing[claim.fact]
    repeated = claim.fact in credited
    credited.add(claim.fact)
    return "repeated" if repeated else "matched"


def _contradicts(graph: Graph, claim: _Claim) -> bool:
    """It names a thing and one of that thing's relations, and gives one value which is not the true one."""
    _, wording, tail = claim.triple
    is_one_value = bool(claim.tails or amounts(tail) or days(tail))
    return is_one_value and any(_best_fit(graph, head, wording, False) > LEAST_FIT for head in claim.heads)


def _ends(graph: Graph, claim: _Claim) -> tuple[str, str]:
    if claim.fact:
        return claim.fact.head, claim.fact.tail
    head, tail = (
        max(own, key=lambda node: node in graph.wanted_nodes, default=f"?{name_key(name)}")
        for name, own, _ in _sides(claim)
    )
    return head, tail
