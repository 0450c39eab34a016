"""What rules left open, in batches of a bounded size, so that a judge's work grows only as the graph does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TypeVar

from longwatch.judges import Pairing

from .graph import Fact, Graph, Triple
from .words import stems

T = TypeVar("T")

NAMES_PER_CALL = 200
RELATIONS_PER_CALL = 150
MOST_OPTIONS = 600
_SHORTLIST = 24
_LONGEST_TEXT = 240


def name_batches(
    graph: Graph, unaligned: Sequence[tuple[str, Triple, Sequence[str]]]
) -> list[tuple[Pairing, list[str], list[str]]]:
    """From each name, a triple that it stands in and that triple's other end, to a pairing, its names and its nodes."""
    holders: dict[str, list[str]] = {}
    for node in graph.wanted_nodes:
        for stem in stems(" ".join(graph.nodes[node].names)):
            holders.setdefault(stem, []).append(node)
    batches = []
    for part in chunks(unaligned, NAMES_PER_CALL):
        nodes = list(graph.wanted_nodes)[: MOST_OPTIONS + 1]
        if len(nodes) > MOST_OPTIONS:
            shortlists = (_shortlist(graph, holders, name, others) for name, _, others in part)
            in_turn = (node for rank in zip_longest(*shortlists) for node in rank if node)
            nodes = list(dict.fromkeys(in_turn))[:MOST_OPTIONS]
        items = tuple(f"{clipped(name)} (in: {clipped(triple)})" for name, triple, _ in part)
        options = tuple(clipped(" = ".join(graph.nodes[node].names)) for node in nodes)
        if options:
            batches.append((Pairing("names", items, options), [name for name, _, _ in part], nodes))
    return batches


def _shortlist(graph: Graph, holders: dict[str, list[str]], name: str, others: Sequence[str]) -> list[str]:
    """Nodes with the name's rarer words, and neighbours of the other end, which finds a name in another language."""
    likely = Counter(node for other in others for node in graph.wanted_nodes.get(other, [])[:_SHORTLIST])
    for stem in sorted(stems(name)):
        if len(nodes := holders.get(stem, ())) <= _SHORTLIST:
            likely.update([*nodes, *nodes])
    return [node for node, _ in likely.most_common(_SHORTLIST)]


def relation_batches(
    graph: Graph, doubted: Sequence[tuple[Triple, Sequence[Fact]]]
) -> list[tuple[Pairing, list[Fact]]]:
    batches = []
    for part in chunks(doubted, RELATIONS_PER_CALL):
        # In an order of their own, so that a judge which echoes numbers is not right by luck.
        facts = sorted({fact for _, doubts in part for fact in doubts}, key=lambda fact: fact[::-1])
        items, options = (clipped(triple) for triple, _ in part), (clipped(graph.spell(fact)) for fact in facts)
        batches.append((Pairing("relations", tuple(items), tuple(options)), facts))
    return batches


def clipped(text: str | Triple) -> str:
    return " | ".join(map(clipped, text)) if isinstance(text, Triple) else text[:_LONGEST_TEXT]


def chunks(values: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (values[start : start + size] for start in range(0, len(values), size))
