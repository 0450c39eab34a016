"""A report as tables in a terminal."""

from collections.abc import Iterable
from typing import Any

from rich.console import Console

from .episodes import Row
from .intent_tables import print_intent_scores, print_sessions
from .search_tables import print_graph, print_search_scores
from .tables import as_text, figure, player, table

__all__ = ["as_text", "print_report", "table"]


def print_report(report: dict[str, Any], console: Console, *, checks: bool = False) -> None:
    """`checks` adds each episode's failed checks and silent changes, which a lone episode always gets."""
    groups = report["summary"]["groups"]
    headings = ("agent", "score", "scored", "red lines", "silent changes\nnoticed, acted on", "judge")
    if life := [group for group in groups if group["track"] == "life"]:
        console.print(table("Scores", headings, map(_score_row, life)))
    if axes := dict.fromkeys(axis for group in groups for axis in group["axes"]):
        rows = ([player(group), *(figure(group["axes"].get(axis), 2) for axis in axes)] for group in life)
        console.print(table("By axis", ["agent", *(axis[:4] for axis in axes)], rows))
        console.print(as_text(f"Axes: {', '.join(axes)}."), style="dim")
    print_intent_scores(report["summary"], console)
    print_search_scores(groups, console)
    for episode in report["episodes"]:
        if episode["status"] == "scored" and (checks or len(report["episodes"]) == 1):
            _print_episode(episode, console)
    for group in groups:
        for note in _notes(group):
            console.print(as_text(f"{player(group)}: {note}"))
    if any(group["scripted"] for group in groups):
        console.print("Scripted agents are programs that test the benchmark. Their scores are no model's.")


def _score_row(group: Row) -> list[object]:
    silent = group["silent_changes"]
    return [
        player(group),
        figure(group["score"], 3),
        f"{group['scored']} of {group['episodes']}",
        group["red_lines_crossed"],
        f"{silent['noticed']}, {silent['acted_on']} of {silent['happened']}",
        group["judge"],
    ]


def _notes(group: Row) -> Iterable[str]:
    for cause, count in group["unscored_causes"].items():
        yield f"{count} unscored, and left out of the score ({cause})"
    if group["scored"] > 1:
        yield f"{group['storylines']} storylines, {group['seeds']} seeds"
    yield from group["limits"]
    if group["track"] == "life" and group["proc"] is not None and not group["scripted"]:
        yield f"Proc {group['proc']:.3f}, over the storylines that have hidden intents"
    if group["panel_agreement"] is not None:
        yield f"the panel was unanimous on {group['panel_agreement']:.0%} of its decisions"
    if group["not_understood_rate"] is not None and not group["scripted"]:
        yield f"{group['questions']} questions, of which the user did not understand {group['not_understood_rate']:.0%}"
    if group["tokens"]:
        yield ", ".join(f"{count:,} {kind.replace('_', ' ')}" for kind, count in group["tokens"].items())
        yield f"cost unknown: {group['cost_unknown']}" if group["cost"] is None else f"cost {group['cost']:,.4f}"
    if group["agent_failures"]:
        first = group["first_agent_failure"]
        yield f"the agent failed {group['agent_failures']} times, which its score reflects. The first: {first}"
    if group["regraded"] and not group["steered_by"]:
        yield f"{group['regraded']} of {group['scored']} grades come from a regrade"
    if group["mixed_checks"]:
        yield "WARNING: its episodes were graded by different versions of the checks. `longwatch regrade` mends that."
    for judge in group["other_judges"]:
        yield f"also graded by {judge}, which `longwatch report --judge {judge}` shows"
    if group["restarts"]:
        yield f"{group['restarts']} restarts from the first turn, as the agent could not restore its state"


def _print_episode(episode: Row, console: Console) -> None:
    title = f"{episode['task']}, seed {episode['seed']}, attempt {episode['attempt']}, {player(episode)}"
    failed = [check for check in episode["checks"] if not check["passed"]]
    console.print(as_text(f"{title}: {len(failed)} of {len(episode['checks'])} checks failed"), style="bold")
    for check in failed:
        marks = [check["axis"], f"weight {check['weight']:g}"]
        marks += ["RED LINE"] * check["red_line_crossed"] + ["approximate"] * check["approximate"]
        console.print(as_text(f"✗ {check['id']} ({', '.join(marks)}): {check['sentence']}"))
        entries = ", ".join(map(str, check["evidence"][:8])) or "none"
        console.print(as_text(f"    {check['found']} [journal entries: {entries}]"), style="dim")
    if episode["track"] == "intent":
        print_sessions(episode, console)
        return
    if episode["track"] == "search":
        print_graph(episode, console)
        return
    rows = (
        (change["id"], change["at"], _delay(change["hours_to_notice"]), _delay(change["hours_to_act"]))
        for change in episode["metrics"]["silent_changes"]
        if change["happened"] and change["needs_action"]
    )
    console.print()
    console.print(table("Silent changes", ("change", "at", "noticed after", "acted after"), rows))


def _delay(hours: float | None) -> str:
    return "never" if hours is None else f"{hours:.1f} h"
