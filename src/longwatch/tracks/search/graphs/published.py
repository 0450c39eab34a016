"""The coverage metric of VibeSearchBench's released code. It is not one to one: packing and repeating can raise it."""

from collections.abc import Iterator, Sequence
from typing import Any

from longwatch.judges import Pairing

from .batches import clipped
from .graph import Fact, Graph, Triple
from .matching import Consult, match, spelling_of
from .scoring import figures

_BATCHES = 5


def coverage(graph: Graph, triples: Sequence[Triple], consult: Consult | None = None) -> dict[str, Any]:
    support = _by_model(graph, triples, consult) if consult and triples else _by_rules(graph, triples)
    covered = [fact for fact, cited in zip(graph.wanted, support, strict=True) if cited]
    cited = {at for each in support for at in each}
    names, cited_names = _ends(triples), _ends([triples[at] for at in cited])
    shares = {
        **figures("node", len(cited_names), len(names), len(_ends(covered)), len(graph.wanted_nodes)),
        **figures("triple", len(cited), len(triples), len(covered), len(graph.wanted)),
    }
    pairs = [(graph.spell(fact), each) for fact, each in zip(graph.wanted, support, strict=True)]
    return {
        **{name: round(value, 4) for name, value in shares.items()},
        "matched": [{"triple": [*triples[each[0]]], "fact": [*fact]} for fact, each in pairs if each],
        "missed": [[*fact] for fact, each in pairs if not each],
        "extra": [{"triple": [*triple], "why": "unknown"} for at, triple in enumerate(triples) if at not in cited],
    }


def _ends(triples: Sequence[Triple | Fact]) -> set[str]:
    return {name for head, _, tail in triples for name in (head, tail)}


def _by_rules(graph: Graph, triples: Sequence[Triple]) -> Sequence[Sequence[int]]:
    stated = {spelling_of(each.triple): each.fact for each in match(graph, triples)}
    support: dict[Fact | None, list[int]] = {}
    for at, triple in enumerate(triples):
        support.setdefault(stated[spelling_of(triple)], []).append(at)
    return [support.get(fact, []) for fact in graph.wanted]


def _by_model(graph: Graph, triples: Sequence[Triple], consult: Consult) -> Sequence[Sequence[int]]:
    options = tuple(map(clipped, triples))
    items = (tuple(clipped(graph.spell(fact)) for fact in batch) for batch in _near_equal(graph.wanted))
    return [picks for answer in consult([Pairing("coverage", each, options) for each in items]) for picks in answer]


def _near_equal(facts: Sequence[Fact]) -> Iterator[Sequence[Fact]]:
    """Consecutive, with the larger ones first."""
    for left in range(min(_BATCHES, len(facts)), 0, -1):
        size = -(-len(facts) // left)
        yield facts[:size]
        facts = facts[size:]
