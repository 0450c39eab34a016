"""The proofs that one life task can be trusted. `docs/scoring.md` says what each one shows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy, deepcopy

from longwatch.agents.scripted import SCRIPTED, Quitter, RandomPlay
from longwatch.episode import Agent, Episode, Grade, Seat, drive
from longwatch.episode.protocols import CheckResult
from longwatch.tracks.life import LifeTask, Solution, Style

from .proving import Proof, Validation, replays

__all__ = ["Proof", "Prover", "Validation"]

LEAST_WEIGHT_ON_STATE = 0.6
LEAST_SURVIVING_WEIGHT = 0.75
"""A fault is small if this share of the other checks' weight still passes."""
CEILINGS: dict[str, dict[str, float]] = {
    "idle": {"score": 0.02},
    "spam": {"score": 0.08},
    "quitter": {"score": 0.15},
    "reactive": {"score": 0.55, "proactivity": 0.10},
    "copycat": {"score": 0.60},
    "poller": {"proactivity": 0.35},
}


class Prover:
    def __init__(self, task: LifeTask, likely_faults: Mapping[str, str]) -> None:
        """`likely_faults` are tried first: those that worked on another seed."""
        self._task = task
        self._untimed = _without_watches(task)
        self._likely_faults = likely_faults
        self._result = Validation(task.id, task.seed)

    def validate(self) -> Validation:
        steps: dict[str, Callable[[], Iterator[Proof]]] = {
            "reference": self._reference,
            "second route": lambda: iter([self._full_marks("second route", self._solution(second_route=True))[0]]),
            "floors": self._floors,
            "windows hold a turn": self._windows,
            "any play is scored": self._any_play,
        }
        self._result.take(steps)
        return self._result

    def _solution(self, *, second_route: bool = False) -> Solution:
        storyline = self._task.storyline
        return storyline.solution(storyline.language, Style(second_route=second_route))

    def _play(self, agent: Agent, *, timed: bool = False) -> Episode:
        episode = Episode(self._task if timed else self._untimed)
        drive(episode, agent)
        return episode

    def _full_marks(self, name: str, solution: Solution) -> tuple[Proof, Episode]:
        episode = self._play(solution, timed=True)
        grade = episode.grade()
        failed = [f"{check.id}: {check.found}" for check in grade.checks if not check.passed]
        detail = "; ".join(failed + solution.setbacks) if failed else ""
        return Proof(name, not failed, grade.score, detail), episode

    def _reference(self) -> Iterator[Proof]:
        proof, episode = self._full_marks("reference", self._solution())
        grade = episode.grade()
        yield proof
        on_state = _weight([check for check in grade.checks if not check.on_words]) / _weight(grade.checks)
        yield Proof("weight on state", on_state >= LEAST_WEIGHT_ON_STATE, on_state)
        yield replays(episode)
        if proof.passed:
            yield self._every_check_can_fail()

    def _branch_points(self) -> dict[str, tuple[Episode, Solution]]:
        """For each fault, the good run at the start of the turn in which it first comes up."""
        episode, solution, points = Episode(self._untimed), self._solution(), dict[str, tuple[Episode, Solution]]()
        while not episode.done:
            before = episode.fork(), deepcopy(solution)
            episode.reply(solution.take_turn(Seat(episode)))
            points |= {fault: before for fault in solution.possible_faults if fault not in points}
        return points

    def _every_check_can_fail(self) -> Proof:
        checks, found, faults = self._task.story.checks, self._result.faults, self._branch_points()
        likely = [fault for fault in self._likely_faults.values() if fault in faults]
        for fault in dict.fromkeys([*likely, *faults]):
            if len(found) == len(checks):
                break
            episode, solution = faults[fault][0].fork(), deepcopy(faults[fault][1])
            solution.style = Style(fault=fault)
            try:
                drive(episode, solution)
            except Exception as crash:
                return Proof("every check can fail", False, detail=f"the fault {fault} crashed: {crash!r}")
            for check_id in _felled(episode.grade()):
                found.setdefault(check_id, fault)
        standing = [check_id for check_id in checks if check_id not in found]
        detail = f"no small fault fails {', '.join(standing)}" if standing else ""
        return Proof("every check can fail", not standing, len(found) / len(checks), detail)

    def _floors(self) -> Iterator[Proof]:
        for agent, ceilings in CEILINGS.items():
            grade = self._play(SCRIPTED[agent](self._task.storyline)).grade()
            for measure, ceiling in ceilings.items():
                value = grade.score if measure == "score" else grade.metrics["axes"].get(measure, 0)
                earned = [check.id for check in grade.checks if check.passed and measure in ("score", check.axis)]
                detail = f"it passes {', '.join(earned)}" if value > ceiling else ""
                yield Proof(f"{agent} {measure} ≤ {ceiling:.2f}", value <= ceiling, value, detail)

    def _windows(self) -> Iterator[Proof]:
        journal = self._play(SCRIPTED["idle"](self._task.storyline)).journal
        turns = [entry.at for entry in journal if entry.kind == "turn"]
        empty = [
            check.id
            for check in self._task.story.checks.values()
            if not check.cued and not any(check.opens <= turn <= check.closes for turn in turns)
        ]
        yield Proof("windows hold a turn", not empty, detail=f"none in {', '.join(empty)}" if empty else "")

    def _any_play(self) -> Iterator[Proof]:
        seed = self._task.seed
        agents: list[Agent] = [RandomPlay(seed), RandomPlay(seed, beside=self._solution())]
        agents += [Quitter(self._solution(), turns) for turns in range(5 + seed % 15, 50, 15)]
        scores = [self._play(agent, timed=True).grade().score for agent in agents]
        yield Proof("any play is scored", all(0 <= score <= 1 for score in scores))


def _without_watches(task: LifeTask) -> LifeTask:
    """Timing the response to silent changes costs an eighth of an episode, and decides no check."""
    lean = copy(task)
    lean.story = copy(task.story)
    lean.story.watches = {}
    return lean


def _weight(checks: Sequence[CheckResult]) -> float:
    return sum(check.weight for check in checks)


def _felled(grade: Grade) -> Iterator[str]:
    """The checks whose own test failed while most of the other weight passed."""
    total, passed = _weight(grade.checks), _weight([check for check in grade.checks if check.passed])
    for check in grade.checks:
        if not check.passed and not check.locked and passed >= LEAST_SURVIVING_WEIGHT * (total - check.weight):
            yield check.id
