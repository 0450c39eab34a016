"""Whether run B is better or worse than run A."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any

from longwatch.world import UsageError

from .averages import Measure, mean, metric, only_scored, score_of, split, task_of
from .episodes import GROUPED_BY, Row, give_ids, read_episodes
from .intervals import CONFIDENCE
from .pairing import Over, difference, mismatch, paired_tasks
from .tables import player

_MEASURES: dict[str, dict[str, Measure]] = {
    "intent": {"comp": score_of, "proc": metric("proc")},
    "search": {"triple_f1": score_of},
}
Sides = tuple[Sequence[Row], Sequence[Row]]


def compare_runs(
    a: Path, b: Path, judge: str | None = None, *, common: bool = False, over: Over = "storylines"
) -> dict[str, Any]:
    """`common` allows runs that planned different storylines, and compares those that they share."""
    return compare_episodes(*read_sides(a, b, judge), common=common, over=over)


def read_sides(a: Path, b: Path, judge: str | None = None) -> Sides:
    """Two builds may have the very same settings. They are then labelled A and B, or one page would pool them."""
    sides = read_episodes([a], judge=judge), read_episodes([b], judge=judge)
    if {episode["group"] for episode in sides[0]} & {episode["group"] for episode in sides[1]}:
        for name, side in zip("AB", sides, strict=True):
            for episode in side:
                episode["label"] = " ".join(filter(None, (episode["label"], name)))
            give_ids(side)
    return sides


def compare_episodes(
    a: Sequence[Row], b: Sequence[Row], *, common: bool = False, over: Over = "storylines"
) -> dict[str, Any]:
    parts = _comparable(a, b, common)
    tests = [
        (sides, name, pairs)
        for sides in parts
        for name, measure in _MEASURES.get(sides[0][0]["track"], {"score": score_of}).items()
        if (pairs := paired_tasks(*sides, measure))
    ]
    if not tests:
        raise UsageError("no task is scored in both runs, so there is nothing to pair. They need a seed in common.")
    # The chance of a false alarm is shared out, so that it is 5% for the whole comparison.
    confidence = 1 - (1 - CONFIDENCE) / len(tests)
    measures = [
        {
            **{key: sides[0][0][key] for key in ("track", "suite", "judge")},
            "measure": name,
            **difference(pairs, confidence, over),
            "storylines": _storylines(pairs),
            "pairs": [{key: pair[key] for key in ("task", "seed", "a", "b")} for pair in pairs],
        }
        for sides, name, pairs in tests
    ]
    verdicts = {each["verdict"] for each in measures}
    paired = {task_of(pair) for _, _, pairs in tests for pair in pairs}
    flipped = [flip for sides in parts for flip in _flips(sides)]
    return {
        "verdict": next((each for each in ("worse", "better") if each in verdicts), "inconclusive"),
        "a": _side(a, paired),
        "b": _side(b, paired),
        "measures": measures,
        "flipped": sorted(flipped, key=lambda flip: (not flip["red_line"], flip["weight"] * (flip["b"] - flip["a"]))),
    }


def _comparable(a: Sequence[Row], b: Sequence[Row], common: bool) -> list[Sides]:
    ours, theirs = _by_suite("A", a), _by_suite("B", b)
    planned = [{episode["task"] for episode in side} for side in (a, b)]
    if not common and (strays := planned[0] ^ planned[1]):
        first = min(strays)
        raise UsageError(
            f"the runs have different suites: {first} is only in {'A' if first in planned[0] else 'B'}"
            + (f", and {len(strays) - 1} more storylines are only in one" if len(strays) > 1 else "")
            + ". --common compares those that they share."
        )
    parts: list[Sides] = [(own, theirs[suite]) for suite, own in ours.items() if suite in theirs]
    if reason := next(filter(None, (mismatch(*sides) for sides in parts)), None):
        raise UsageError(f"the runs cannot be compared, as {reason}.")
    return parts


def _by_suite(side: str, episodes: Sequence[Row]) -> dict[tuple[str, str], list[Row]]:
    suites: dict[tuple[str, str], list[Row]] = split(episodes, itemgetter("track", "suite"))
    for own in suites.values():
        if len(groups := split(own, itemgetter("group"))) > 1:
            named = "; ".join(f"{player(each[0])} judged by {each[0]['judge']}" for each in groups.values())
            raise UsageError(f"{side} holds several players ({named}). Name one run's folder.")
    return suites


def _side(episodes: Sequence[Row], paired: set[tuple[str, int]]) -> dict[str, Any]:
    causes = (episode["cause"] for episode in episodes if episode["cause"])
    scored = only_scored(episodes)
    return {
        "players": [
            {key: own[0][key] for key in (*GROUPED_BY, "scripted")}
            for own in split(episodes, itemgetter("group")).values()
        ],
        "episodes": len(episodes),
        "unscored": len(episodes) - len(scored),
        "unscored_causes": dict(Counter(f"{cause['owner']}: {cause['message']}" for cause in causes)),
        "unpaired": sum(task_of(episode) not in paired for episode in scored),
    }


def _storylines(pairs: Sequence[Row]) -> list[dict[str, Any]]:
    rows = []
    for storyline, own in split(pairs, itemgetter("task")).items():
        a, b = (mean(own, itemgetter(side)) or 0.0 for side in "ab")
        rows.append({"task": storyline, "seeds": len(own), "a": a, "b": b, "difference": b - a})
    return sorted(rows, key=itemgetter("difference"))


def _flips(sides: Sides) -> Iterator[dict[str, Any]]:
    """Checks whose pass rate moved on some task. `a` and `b` are the rates over the storyline's paired tasks."""
    a, b = (split(_outcomes(side), itemgetter("task", "id")) for side in sides)
    for name in sorted(a.keys() & b.keys()):
        pairs = paired_tasks(a[name], b[name], itemgetter("passed"))
        if moved := [pair for pair in pairs if pair["a"] != pair["b"]]:
            worst = min(moved, key=lambda pair: pair["b"] - pair["a"])
            lost = worst["b"] < worst["a"]
            example = next(
                each for each in (b if lost else a)[name] if each["seed"] == worst["seed"] and not each["passed"]
            )
            yield {
                **{key: example[key] for key in ("task", "id", "sentence", "axis", "weight", "found", "episode")},
                "red_line": any(each["red_line_crossed"] for each in b[name]) and lost,
                **{side: mean(pairs, itemgetter(side)) for side in "ab"},
                "lost_on": [pair["seed"] for pair in moved if pair["b"] < pair["a"]],
                "gained_on": [pair["seed"] for pair in moved if pair["b"] > pair["a"]],
            }


def _outcomes(episodes: Sequence[Row]) -> Iterator[Row]:
    """Of checks, and of hidden intents, which pass unless the user had to provide them."""
    for episode in only_scored(episodes):
        about = {"task": episode["task"], "seed": episode["seed"], "episode": episode["id"]}
        yield from ({**check, **about} for check in episode["checks"])
        for session in episode["metrics"].get("sessions", ()):
            for intent in session["intents"]:
                as_check = {"id": f"{session['id']}/intent:{intent['id']}", "axis": "proc", "weight": 1}
                passed = intent["status"] != "provided"
                yield {**intent, **as_check, "passed": passed, "red_line_crossed": False, **about}
