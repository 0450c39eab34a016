"""Whether run B is better or worse than run A."""

from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any

from longwatch.world import UsageError

from .averages import Measure, mean, metric, only_scored, score_of, split, task_of, unscored_causes
from .differences import Over, difference
from .episodes import GROUPED_BY, Row, give_ids, read_episodes
from .flips import flipped_checks
from .intervals import CONFIDENCE
from .pairing import mismatch, paired_tasks
from .wording import player

Sides = tuple[Sequence[Row], Sequence[Row]]


def compare_runs(
    a: Path,
    b: Path,
    judge: str | None = None,
    *,
    common: bool = False,
    over: Over = "storylines",
    max_drop: float | None = None,
) -> dict[str, Any]:
    """`common` allows different storylines. A storyline that falls by more than `max_drop` is a regression too."""
    return compare_episodes(*read_sides(a, b, judge), common=common, over=over, max_drop=max_drop)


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
    a: Sequence[Row],
    b: Sequence[Row],
    *,
    common: bool = False,
    over: Over = "storylines",
    max_drop: float | None = None,
) -> dict[str, Any]:
    if max_drop is not None and not 0 <= max_drop < 1:
        raise UsageError("--max-drop: scores run from 0 to 1, so give 0 or more and less than 1, such as 0.2")
    parts = _comparable(a, b, common)
    tests = [
        (sides[0][0], name, pairs)
        for sides in parts
        for name, measure in _measures(sides).items()
        if (pairs := paired_tasks(*sides, measure))
    ]
    # The chance of a false alarm is shared out, so that it is 5% for the whole comparison.
    confidence = 1 - (1 - CONFIDENCE) / max(1, len(tests))
    measures = [
        {
            **{key: about[key] for key in ("track", "suite", "judge")},
            "measure": name,
            **_judged(pairs, confidence, over),
        }
        for about, name, pairs in tests
    ]
    verdicts = {each["verdict"] for each in measures}
    drops = [
        {"measure": each["measure"], **storyline}
        for each in measures
        for storyline in each["storylines"]
        if max_drop is not None and -round(storyline["difference"], 9) > max_drop
    ]
    paired = {task_of(pair) for _, _, pairs in tests for pair in pairs}
    return {
        "verdict": next((each for each in ("worse", "better") if each in verdicts), "inconclusive"),
        "regression": "worse" in verdicts or bool(drops),
        "a": _side(a, paired),
        "b": _side(b, paired),
        "measures": measures,
        "drops": drops,
        "flipped": flipped_checks(a, b),
    }


def _measures(sides: Sides) -> dict[str, Measure]:
    track = sides[0][0]["track"]
    if track == "intent":
        return {"comp": score_of, "proc": metric("proc")}
    measures = {"triple_f1" if track == "search" else "score": score_of}
    if any(_red_lines(episode) for side in sides for episode in side):
        measures["no_red_line"] = lambda episode: None if episode["score"] is None else float(not _red_lines(episode))
    return measures


def _red_lines(episode: Row) -> int:
    return len(episode["metrics"].get("red_lines_crossed", ()))


def _judged(pairs: Sequence[Row], confidence: float, over: Over) -> dict[str, Any]:
    found = difference(pairs, confidence, over)
    unsure = found["verdict"] == "inconclusive" and found["over"] == "storylines"
    return {
        **found,
        "verdict_on_these_storylines": (difference(pairs, confidence, "seeds") if unsure else found)["verdict"],
        "storylines": _storylines(pairs),
        "pairs": [{key: pair[key] for key in ("task", "seed", "a", "b")} for pair in pairs],
    }


def _comparable(a: Sequence[Row], b: Sequence[Row], common: bool) -> list[Sides]:
    ours, theirs = _by_suite("A", a), _by_suite("B", b)
    planned = [{episode["task"] for episode in side} for side in (a, b)]
    if not planned[0] & planned[1]:
        raise UsageError("the runs have different suites, with no storyline in common")
    if not common and (strays := planned[0] ^ planned[1]):
        first = min(strays)
        raise UsageError(
            f"the runs have different suites: {first} is only in {'A' if first in planned[0] else 'B'}"
            + (f", and {len(strays) - 1} more storylines are only in one" if len(strays) > 1 else "")
            + ". --common compares those that they share."
        )
    if set(map(task_of, a)).isdisjoint(map(task_of, b)):
        raise UsageError("the runs have no seed of a storyline in common, so there is nothing to pair")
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
    scored = only_scored(episodes)
    return {
        "players": [
            {key: own[0][key] for key in (*GROUPED_BY, "scripted")}
            for own in split(episodes, itemgetter("group")).values()
        ],
        "episodes": len(episodes),
        "unscored": len(episodes) - len(scored),
        "unscored_causes": unscored_causes(episodes),
        "red_lines_crossed": sum(map(_red_lines, scored)),
        "agent_failures": sum(len(episode["agent_failures"]) for episode in episodes),
        "unpaired": sum(task_of(episode) not in paired for episode in scored),
    }


def _storylines(pairs: Sequence[Row]) -> list[dict[str, Any]]:
    rows = []
    for storyline, own in split(pairs, itemgetter("task")).items():
        a, b = (mean(own, itemgetter(side)) or 0.0 for side in "ab")
        rows.append({"task": storyline, "seeds": len(own), "a": a, "b": b, "difference": b - a})
    return sorted(rows, key=itemgetter("difference"))
