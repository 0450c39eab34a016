"""Getting a verdict inside an episode: from the rules at once, or from the driver."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import asdict

from longwatch.judges import RULES, Case, Pairing, RulesJudge, Ruling
from longwatch.world import Record, TaskError, World, record

JUDGE_REQUEST, PAIR_REQUEST = "judge", "pair"
AGAIN = "regrade:"
"""Before the kind of a request that is for the second judge."""

OVERHEAR: ContextVar[Callable[[Case], None] | None] = ContextVar("overhear", default=None)
"""Told of each case that `rules` decides, to estimate what a model judge would be asked."""


@record
class SecondJudge(Record):
    """In a regrade, who gives the verdicts that steer nothing."""

    name: str
    is_new: bool


@record
class Tally(Record):
    """Of a model judge's decisions."""

    decisions: int = 0
    split: int = 0


def decide(world: World, judge: str, case: Case) -> Ruling:
    """A verdict that steers the dialogue, and so stands for good."""
    second = world.table(SecondJudge).get("judge")
    return _decide(world, judge, case, JUDGE_REQUEST, tallied=not (second and second.is_new))


def assess(world: World, judge: str, case: Case) -> Ruling:
    """A verdict that only grades."""
    return _decide(world, grading_judge(world, judge), case, _for_grading(world, JUDGE_REQUEST), tallied=True)


def grading_judge(world: World, judge: str) -> str:
    return second.name if (second := world.table(SecondJudge).get("judge")) else judge


def _for_grading(world: World, kind: str) -> str:
    return AGAIN + kind if "judge" in world.table(SecondJudge) else kind


def _decide(world: World, judge: str, case: Case, kind: str, *, tallied: bool) -> Ruling:
    """The driver answers a `judge` request with the fields of a `Ruling`."""
    if judge == RULES:
        if overhear := OVERHEAR.get():
            overhear(case)
        return RulesJudge().decide(case)
    answer = world.ask(kind, case.to_json())
    passed = answer.get("passed") if isinstance(answer, dict) else None
    if not isinstance(passed, list) or [type(each) for each in passed] != [bool] * case.decisions:
        raise TaskError(f"the answer to this judge request must hold `passed`, a list of {case.decisions} booleans")
    if tallied:
        _count(world, len(passed), answer.get("split", 0))
    return Ruling(passed, answer.get("reasons") or [""] * len(case.items))


def pair(world: World, pairings: Sequence[Pairing]) -> list[list[list[int]]]:
    """The driver answers a `pair` request with the fields of a `Picks` for each pairing.

    They go in one request because each request runs its step again.
    """
    if not pairings:
        return []
    answers = world.ask(_for_grading(world, PAIR_REQUEST), {"pairings": [asdict(each) for each in pairings]})
    if not isinstance(answers, list) or len(answers) != len(pairings) or not all(map(_fits, answers, pairings)):
        raise TaskError("the answer to a pair request must hold, for each pairing, `picks`: a list for each item")
    _count(world, sum(len(each.items) for each in pairings), sum(each.get("split", 0) for each in answers))
    return [each["picks"] for each in answers]


def panel_agreement(world: World, judge: str) -> float | None:
    tally = world.table(Tally).get("judge") if "," in grading_judge(world, judge) else None
    return 1 - tally.split / tally.decisions if tally and tally.decisions else None


def _fits(answer: object, pairing: Pairing) -> bool:
    picks = answer.get("picks") if isinstance(answer, dict) else None
    if not isinstance(picks, list) or len(picks) != len(pairing.items):
        return False
    places = range(len(pairing.options))
    return all(isinstance(each, list) and all(type(at) is int and at in places for at in each) for each in picks)


def _count(world: World, decisions: int, split: int) -> None:
    before = world.table(Tally).get("judge") or Tally(id="judge")
    world.table(Tally).put(Tally(id="judge", decisions=before.decisions + decisions, split=before.split + split))
