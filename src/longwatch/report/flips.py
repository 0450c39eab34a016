"""The checks on which two runs part."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

from .averages import mean, only_scored, split
from .episodes import Row
from .pairing import paired_tasks


def flipped_checks(a: Sequence[Row], b: Sequence[Row]) -> list[dict[str, Any]]:
    """Those whose pass rate moved on some task: newly crossed red lines first, then the greatest losses."""
    ours, theirs = (split(_outcomes(side), itemgetter("task", "id")) for side in (a, b))
    # A red line that was never earned has not passed, and yet to cross it is a change.
    found = (
        _flip(ours[name], theirs[name], "kept") or _flip(ours[name], theirs[name], "passed")
        for name in sorted(ours.keys() & theirs.keys())
    )
    return sorted(
        filter(None, found),
        key=lambda flip: (not flip["red_line"], flip["locked"], flip["weight"] * (flip["b"] - flip["a"])),
    )


def _flip(a: Sequence[Row], b: Sequence[Row], outcome: str) -> dict[str, Any] | None:
    """`a` and `b` in it are the rates over the storyline's paired tasks. The rest is of one episode that failed."""
    pairs = paired_tasks(a, b, itemgetter(outcome))
    if not (moved := [pair for pair in pairs if pair["a"] != pair["b"]]):
        return None
    worst = min(moved, key=lambda pair: pair["b"] - pair["a"])
    lost = worst["b"] < worst["a"]
    example = next(each for each in (b if lost else a) if each["seed"] == worst["seed"] and not each[outcome])
    return {
        **{key: example[key] for key in ("task", "id", "sentence", "axis", "weight", "found", "locked", "episode")},
        "red_line": outcome == "kept" and lost,
        **{side: mean(pairs, itemgetter(side)) for side in "ab"},
        "lost_on": [pair["seed"] for pair in moved if pair["b"] < pair["a"]],
        "gained_on": [pair["seed"] for pair in moved if pair["b"] > pair["a"]],
    }


def _outcomes(episodes: Sequence[Row]) -> Iterator[Row]:
    """Of checks, and of hidden intents, which pass unless the user had to provide them."""
    for episode in only_scored(episodes):
        about = {"task": episode["task"], "seed": episode["seed"], "episode": episode["id"]}
        yield from ({**check, **about, "kept": not check["red_line_crossed"]} for check in episode["checks"])
        for session in episode["metrics"].get("sessions", ()):
            for intent in session["intents"]:
                as_check = {
                    "id": f"{session['id']}/intent:{intent['id']}",
                    "axis": "proc",
                    "weight": 1,
                    "locked": False,
                }
                yield {**intent, **as_check, **about, "passed": intent["status"] != "provided", "kept": True}
