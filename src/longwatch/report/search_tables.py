"""The search track's tables in a terminal."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Console

from .episodes import Row
from .searches import FIGURES
from .tables import as_text, figure, player, table

_SHOWN = 8
_EXTRAS = {
    "unasked": "true, but not asked for",
    "false": "false",
    "outdated": "false: from an outdated page",
    "repeated": "matched already in other words",
    "unknown": "matching nothing",
}


def print_search_scores(groups: Sequence[Row], console: Console) -> None:
    if not (groups := [group for group in groups if group["track"] == "search"]):
        return
    scores = (
        [player(group), f"{kind}@{_attempts(group)}", *(figure(group[kind][name]) for name in FIGURES)]
        for group in groups
        for kind in ("avg", "best")
        if kind == "avg" or group["attempts"][1] > 1
    )
    console.print(table("Search", ("agent", "", "node\nP", "\nR", "\nF1", "triple\nP", "\nR", "\nF1"), scores))
    talks = (
        [
            player(group),
            *(figure(group[key], 2) for key in ("done_rate", "stages_unlocked")),
            *(figure(group[key], 1) for key in ("turns", "tool_calls")),
            f"{group['scored']} of {group['episodes']}",
            group["judge"],
        ]
        for group in groups
    )
    headings = ("agent", "[DONE]\nrate", "stages\nunlocked", "turns", "tool\ncalls", "scored", "judge")
    console.print(table("The talk", headings, talks))


def _attempts(group: Row) -> str:
    return "-".join(map(str, dict.fromkeys(group["attempts"])))


def print_graph(episode: Row, console: Console) -> None:
    metrics = episode["metrics"]
    counts = Counter(each["why"] for each in metrics["extra"])
    lists = {"matched": [each["triple"] for each in metrics["matched"]], "missed": metrics["missed"]}
    lists |= {f"extra, {_EXTRAS[why]}": [e["triple"] for e in metrics["extra"] if e["why"] == why] for why in counts}
    console.print(as_text(f"The talk ended after {metrics['turns']} turns: {metrics['ending']}."))
    for title, triples in lists.items():
        console.print(as_text(f"{len(triples)} {title}"), style="bold")
        for triple in triples[:_SHOWN]:
            console.print(as_text(" | ".join(triple)[:300]), style="dim")
    if any(len(triples) > _SHOWN for triples in lists.values()):
        console.print("--json has the whole lists.")
