"""Knowledge graphs: reading an agent's triples, matching them to the true ones, and scoring the result."""

from .graph import Fact, Graph, Node, Relation, Triple
from .matching import Consult, Ruled, match
from .published import coverage
from .reading import read_triples
from .scoring import score

__all__ = [
    "Consult",
    "Fact",
    "Graph",
    "Node",
    "Relation",
    "Ruled",
    "Triple",
    "coverage",
    "match",
    "read_triples",
    "score",
]
