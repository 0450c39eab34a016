"""Precision, recall and F1, and the lists behind them."""

from collections.abc import Sequence
from typing import Any

from .graph import Graph
from .matching import Ruled


def score(graph: Graph, ruled: Sequence[Ruled]) -> dict[str, Any]:
    counted = [each for each in ruled if each.verdict != "given"]
    matched = {each.fact: each.triple for each in counted if each.verdict == "matched"}
    wanted = dict.fromkeys(graph.wanted)
    nodes = {node for each in counted for node in each.nodes}
    found_nodes = len(nodes & graph.wanted_nodes.keys())
    return {
        **figures("node", found_nodes, len(nodes), found_nodes, len(graph.wanted_nodes)),
        **figures("triple", len(matched), len(counted), len(matched), len(wanted)),
        "matched": [{"triple": [*matched[fact]], "fact": [*graph.spell(fact)]} for fact in wanted if fact in matched],
        "missed": [[*graph.spell(fact)] for fact in wanted if fact not in matched],
        "extra": [{"triple": [*each.triple], "why": each.verdict} for each in counted if each.verdict != "matched"],
    }


def figures(name: str, right: int, handed_in: int, found: int, wanted: int) -> dict[str, float]:
    precision, recall = right / (handed_in or 1), found / (wanted or 1)
    f1 = 2 * precision * recall / (precision + recall or 1)
    return {f"{name}_precision": precision, f"{name}_recall": recall, f"{name}_f1": f1}
