"""The search track's tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from rich.console import Console

from .console import as_text
from .episodes import Row
from .search_figures import FIGURES
from .shared_tables import leaderboard
from .sheets import Cells, Sheet, by_player, shaded
from .wording import attempts, correlation, figure

_GRAPH = "avg is over a task's attempts, and best takes the one with the highest triple F1."
_TALK = "rho is Spearman's, between triple F1 and tool calls, over storylines."
_SHOWN = 8
EXTRAS = {
    "unasked": "true, but not asked for",
    "false": "false",
    "outdated": "false: from an outdated page",
    "repeated": "matched already in other words",
    "unknown": "matching nothing",
}


def search_sheets(groups: Sequence[Row]) -> Iterator[Sheet]:
    kinds = ("avg", "best") if any(group["attempts"][1] > 1 for group in groups) else ("avg",)
    count = attempts(groups[0]) if len(set(map(attempts, groups))) == 1 else "N"
    yield leaderboard("search", groups)
    yield by_player("graph", "Nodes and triples", groups, partial(_graph, kinds, count), _GRAPH, brief=True)
    yield by_player("talk", "The talk", groups, _talk, _TALK, brief=True)
    yield by_player("kinds", "By sphere and language", groups, partial(_kinds, kinds))


def _graph(kinds: Sequence[str], count: str, group: Row) -> Cells:
    return ({"N": attempts(group)} if count == "N" else {}) | {
        f"{kind}@{count} {_named(name)}": figure(group[kind][name]) for kind in kinds for name in FIGURES
    }


def _talk(group: Row) -> Cells:
    return {
        "[DONE] rate": figure(group["done_rate"], 2),
        "stages unlocked": figure(group["stages_unlocked"], 2),
        "turns": figure(group["turns"], 1),
        "tool calls": figure(group["tool_calls"], 1),
        **correlation("rho", group["f1_against_tool_calls"]),
    }


def _kinds(kinds: Sequence[str], group: Row) -> Cells:
    return {
        f"{part}: {kind} {_named(name)}": shaded(each[kind][name])
        for kind in kinds
        for name in (FIGURES[::-1] if kind == "avg" else ("triple_f1", "node_f1"))
        for part, each in {**group["by_sphere"], **group["by_language"]}.items()
    }


def _named(name: str) -> str:
    return name.replace("_", " ").replace("f1", "F1")


def print_graph(episode: Row, console: Console) -> None:
    metrics = episode["metrics"]
    counts = Counter(each["why"] for each in metrics["extra"])
    lists = {"matched": [each["triple"] for each in metrics["matched"]], "missed": metrics["missed"]}
    lists |= {f"extra, {EXTRAS[why]}": [e["triple"] for e in metrics["extra"] if e["why"] == why] for why in counts}
    console.print(as_text(f"The talk ended after {metrics['turns']} turns: {metrics['ending']}."))
    for title, triples in lists.items():
        console.print(as_text(f"{len(triples)} {title}"), style="bold")
        for triple in triples[:_SHOWN]:
            console.print(as_text(" | ".join(triple)[:300]), style="dim")
    if any(len(triples) > _SHOWN for triples in lists.values()):
        console.print("--json has the whole lists.")
