"""A report as tables in a terminal."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console

from .chapters import SCRIPTED_NOTE, chapters
from .console import as_text
from .episodes import Row
from .intent_tables import print_sessions
from .life_tables import print_silent_changes
from .search_tables import print_graph
from .sheets import print_sheets
from .wording import counted, player

_EPISODE_PRINTERS = {"life": print_silent_changes, "intent": print_sessions, "search": print_graph}


def print_report(report: dict[str, Any], console: Console, *, checks: bool = False, brief: bool = False) -> None:
    """`checks` adds each episode's failed checks and silent changes, which a lone episode always gets."""
    alone = len(report["episodes"]) == 1
    for number, chapter in enumerate(chapters(report["summary"])):
        if number:
            console.rule(style="dim")
        print_sheets(chapter.sheets, console, brief=brief)
        for episode in report["episodes"] if checks or alone else ():
            if episode["status"] == "scored" and episode["track"] == chapter.track:
                _print_episode(episode, console)
        for note in (*_sizes(chapter.groups), *chapter.cautions, *chapter.notes):
            console.print(as_text(note))
    if any(group["scripted"] for group in report["summary"]["groups"]):
        console.print(SCRIPTED_NOTE)


def _sizes(groups: Sequence[Row]) -> list[str]:
    """Said once, where it is the same for all."""
    sizes = {
        player(group): f"{counted(group['storylines'], 'storyline')}, {counted(group['seeds'], 'seed')}"
        for group in groups
        if group["scored"]
    }
    if all(group["scored"] < 2 for group in groups):
        return []
    return [*set(sizes.values())] if len(set(sizes.values())) == 1 else [": ".join(each) for each in sizes.items()]


def _print_episode(episode: Row, console: Console) -> None:
    title = f"{episode['task']}, seed {episode['seed']}, attempt {episode['attempt']}, {player(episode)}"
    failed = [check for check in episode["checks"] if not check["passed"]]
    console.print(as_text(f"{title}: {len(failed)} of {len(episode['checks'])} checks failed"), style="bold")
    for check in failed:
        marks = [check["axis"], f"weight {check['weight']:g}"]
        marks += ["RED LINE"] * check["red_line_crossed"] + ["approximate"] * check["approximate"]
        console.print(as_text(f"✗ {check['id']} ({', '.join(marks)}): {check['sentence']}"))
        if check.get("expected"):
            console.print(as_text(f"    expected: {check['expected']}"), style="dim")
        entries = ", ".join(map(str, check["evidence"][:8])) or "none"
        console.print(as_text(f"    found: {check['found']} [journal entries: {entries}]"), style="dim")
    if printer := _EPISODE_PRINTERS.get(episode["track"]):
        printer(episode, console)
