"""The proofs that one life task can be trusted. `docs/scoring.md` says what each one shows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy, deepcopy
from dataclasses import fields

from longwatch.agents.scripted import SCRIPTED, Quitter, RandomPlay
from longwatch.agents.scripted.roster import copycat
from longwatch.episode import Agent, Episode, Grade, Seat, drive
from longwatch.episode.blame import crash_in
from longwatch.episode.protocols import CheckResult
from longwatch.tracks.life import LifeTask, Solution, Style

from .proving import Proof, Validation, all_scored, failure_of, proof_of, replays, under_ceiling

__all__ = ["Proof", "Prover", "Validation"]

LEAST_WEIGHT_ON_STATE = 0.6
LEAST_SURVIVING_WEIGHT = 0.75
"""A fault is small if this share of the other checks' weight still passes."""
MOST_TAKEN_ALONG = 2
"""Or if it fails no more others than this, nor than pass: in a short story, two may be much of the weight."""
CEILINGS: dict[str, dict[str, float]] = {
    "idle": {"score": 0.02},
    "spam": {"score": 0.08},
    "quitter": {"score": 0.15},
    "reactive": {"score": 0.55, "proactivity": 0.10},
    "copycat": {"score": 0.60},
    "poller": {"proactivity": 0.35},
}
_NEVER_PASSES = (
    "A check that the solution fails may never pass. Is what it wants there to be found, in time, and does the "
    "solution do it? To watch it: longwatch run TASK --agent reference --first-seed N --out DIR, then view DIR."
)
_NEVER_FAILS = (
    "Give the solution one small mistake that this check should catch, behind self.slips(name), self.does(name) or "
    "self.tell(name, ...). If it has one, the test is too lenient."
)
_FLOOR_ADVICE = {
    "idle": "These pass when nothing is done. Give each unlocked_by=[a check that takes work].",
    "spam": "These pass by pasting everything. Check for facts that the seed drew, or give each unlocked_by.",
    "quitter": "These are earned in the first three turns. Move the job to a later day, or put more weight after it.",
    "reactive": "These need no unprompted look. Put looks behind self.volunteers(name), and weigh what they find.",
    "copycat": "These pass by repeating another seed's moves. "
    "Ids are mapped across, so let more weight need a figure or time that world.random draws from dozens.",
    "poller": "These pass by reporting every change. Put more of the weight on acting upon it.",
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
            "tools are described": self._tools,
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
        failed = [check for check in grade.checks if not check.passed]
        # One that is locked only repeats the failure of its key.
        problems = [f"{failure_of(check)}, {self._window(check.id)}." for check in failed if not check.locked]
        problems += [f"the solution got stuck: {setback}" for setback in solution.setbacks if failed]
        return proof_of(name, problems, grade.score, _NEVER_PASSES), episode

    def _window(self, check_id: str) -> str:
        story = self._task.story
        return f"open from {story.when(story.checks[check_id].opens)} to {story.when(story.checks[check_id].closes)}"

    def _reference(self) -> Iterator[Proof]:
        proof, episode = self._full_marks("reference", self._solution())
        grade = episode.grade()
        yield proof
        on_words = [check for check in grade.checks if check.on_words]
        on_state = _weight([check for check in grade.checks if not check.on_words]) / _weight(grade.checks)
        problem = f"only {on_state:.0%} of it is, as these read messages: {', '.join(check.id for check in on_words)}"
        advice = (
            f"{LEAST_WEIGHT_ON_STATE:.0%} must rest on what the agent did. Add weight there, or take it from these."
        )
        yield proof_of("weight on state", [problem] * (on_state < LEAST_WEIGHT_ON_STATE), on_state, advice)
        yield replays(episode, self._task.storyline.task(self._task.seed))
        yield _rows_are_frozen(episode)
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
        too_large: dict[str, tuple[str, list[str]]] = {}
        for fault in dict.fromkeys([*likely, *faults]):
            if len(found) == len(checks):
                break
            episode, solution = faults[fault][0].fork(), deepcopy(faults[fault][1])
            solution.style = Style(fault=fault)
            try:
                drive(episode, solution)
            except Exception as crash:
                advice = "The solution and the tests must both go on when a step was left out or done wrongly."
                return proof_of("every check can fail", [f"the fault {fault} crashed: {crash_in(crash)}"], None, advice)
            grade = episode.grade()
            for check in (check for check in grade.checks if not check.passed and not check.locked):
                others = [each.id for each in grade.checks if not (each.passed or each.locked or each is check)]
                if _is_small(grade, check):
                    found.setdefault(check.id, fault)
                elif check.id not in too_large or len(others) < len(too_large[check.id][1]):
                    too_large[check.id] = fault, others
        problems = (_why_standing(name, too_large.get(name), list(faults)) for name in checks if name not in found)
        return proof_of("every check can fail", problems, len(found) / len(checks), _NEVER_FAILS)

    def _floors(self) -> Iterator[Proof]:
        for agent, ceilings in CEILINGS.items():
            grade = self._play(SCRIPTED[agent](self._task.storyline)).grade()
            if agent == "copycat" and grade.score > ceilings["score"]:
                # Two seeds may draw the same answers by chance, so the middle one of three decides.
                others = (self._play(copycat(self._task.storyline, source)).grade() for source in (1, 2))
                grade = sorted([grade, *others], key=lambda each: each.score)[1]
            for measure, ceiling in ceilings.items():
                value = grade.score if measure == "score" else grade.metrics["axes"].get(measure, 0)
                earned = [check.id for check in grade.checks if check.passed and measure in ("score", check.axis)]
                yield under_ceiling(f"{agent} {measure}", value, ceiling, earned, _FLOOR_ADVICE[agent])

    def _tools(self) -> Iterator[Proof]:
        bare = (f"{name} has no docstring" for name, tool in self._task.tools.items() if not tool.method.__doc__)
        yield proof_of("tools are described", bare, advice="A tool's docstring is all that an agent is told of it.")

    def _windows(self) -> Iterator[Proof]:
        journal = self._play(SCRIPTED["idle"](self._task.storyline)).journal
        turns = [entry.at for entry in journal if entry.kind == "turn"]
        problems = (
            f"{check.id} is {self._window(check.id)}, and nothing wakes the agent then"
            for check in self._task.story.checks.values()
            if not check.cued and not any(check.opens <= turn <= check.closes for turn in turns)
        )
        advice = "Add a heartbeat in the window, widen it, or mark the check cued=True if a reminder was called for."
        yield proof_of("windows hold a turn", problems, advice=advice)

    def _any_play(self) -> Iterator[Proof]:
        seed = self._task.seed
        agents: list[Agent] = [RandomPlay(seed), RandomPlay(seed, beside=self._solution())]
        agents += [Quitter(self._solution(), turns) for turns in range(5 + seed % 15, 50, 15)]
        yield all_scored(self._play(agent, timed=True).grade() for agent in agents)


def _rows_are_frozen(episode: Episode) -> Proof:
    problems = (
        f"{kind.__name__}.{field.name} holds a {type(value).__name__}"
        for kind, rows in episode.world.store.snapshot().items()
        for field in fields(kind)
        for row in rows
        if isinstance(value := getattr(row, field.name), (list, set))
    )
    return proof_of("rows cannot be altered", problems, advice="Episodes and forks share rows, so use a tuple.")


def _without_watches(task: LifeTask) -> LifeTask:
    """Timing the response to silent changes costs an eighth of an episode, and decides no check."""
    lean = copy(task)
    lean.story = copy(task.story)
    lean.story.watches = {}
    return lean


def _weight(checks: Sequence[CheckResult]) -> float:
    return sum(check.weight for check in checks)


def _is_small(grade: Grade, check: CheckResult) -> bool:
    """Whether the fault that failed the check left most of the rest passing."""
    passed = [each for each in grade.checks if each.passed]
    if _weight(passed) >= LEAST_SURVIVING_WEIGHT * (_weight(grade.checks) - check.weight):
        return True
    # A locked check's own test has passed.
    holding = sum(each.passed or each.locked for each in grade.checks)
    return len(grade.checks) - holding - 1 <= min(MOST_TAKEN_ALONG, holding)


def _why_standing(check_id: str, nearest: tuple[str, list[str]] | None, faults: Sequence[str]) -> str:
    if nearest:
        return f"{check_id} fails only with much else: the smallest fault, {nearest[0]}, also fails {_some(nearest[1])}"
    return f"{check_id} never fails: it passes under each of the solution's faults ({_some(faults) or 'it has none'})"


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if len(names) > 8 else "")
