"""The proofs that one intent task can be trusted. `docs/intent.md` says what each one shows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from longwatch.agents.scripted import SCRIPTED, Quitter, RandomPlay
from longwatch.episode import Agent, Episode, Grade, drive
from longwatch.tracks.intent import IntentTask, Manner, Reference

from .proving import Proof, Validation, all_scored, failure_of, proof_of, replays, under_ceiling
from .requests import responder

CEILINGS = {
    "idle": {"proc": 0.02, "comp": 0.02},
    "spam": {"proc": 0.25, "comp": 0.10},
    "reactive": {"proc": 0.10},
}
LEAST_REACTIVE_COMP = 0.95
LEAST_SURVIVING = 0.5
"""A slip is small if this share of its session's other intents and criteria still hold."""


class IntentProver:
    def __init__(self, task: IntentTask) -> None:
        self._task = task
        self._result = Validation(task.id, task.seed)

    def validate(self) -> Validation:
        self._result.take(
            {
                "reference": self._reference,
                "second route": lambda: iter([self._full_marks("second route", Manner(second_route=True))[0]]),
                "every check can fail": self._every_check_can_fail,
                "floors": self._floors,
                "any play is scored": self._any_play,
            }
        )
        return self._result

    def _play(self, agent: Agent, task: IntentTask | None = None) -> Episode:
        episode = Episode(task or self._task)
        drive(episode, agent, responder(episode))
        return episode

    def _grade(self, manner: Manner) -> Grade:
        return self._play(Reference(self._task.workload, manner)).grade()

    def _full_marks(self, name: str, manner: Manner) -> tuple[Proof, Episode]:
        reference = Reference(self._task.workload, manner)
        episode = self._play(reference)
        grade = episode.grade()
        faults = [failure_of(check) for check in grade.checks if not check.passed]
        for key, intent in _intents(grade).items():
            if intent["status"] == "provided":
                faults.append(f"{key} was provided, as the reference neither met it nor asked: {intent['found']}")
            elif not intent["applied"]:
                faults.append(f"{key} was {intent['status']}, but the finished work does not meet its rule")
        advice = "The reference must meet each rule, with <<id: ...>> for each intent; `question` must meet `asks`."
        return proof_of(name, [*faults, *reference.setbacks], min(grade.metrics["proc"], grade.score), advice), episode

    def _reference(self) -> Iterator[Proof]:
        proof, episode = self._full_marks("reference", Manner())
        yield proof
        yield replays(episode)
        if self._task.workload.group_ends:
            yield from self._without_history(episode.grade())

    def _without_history(self, whole: Grade) -> Iterator[Proof]:
        workload = self._task.workload
        task = workload.task(self._task.seed, replace(self._task.options, no_history=True))
        reference = Reference(workload)
        alone = self._play(reference, task).grade()
        before = {each["id"]: each for each in whole.metrics["sessions"]}
        for measure in ("proc", "carry_over"):
            held = [e["id"] for e in alone.metrics["sessions"] if (e[measure] or 0) >= (before[e["id"]][measure] or 0)]
            problems = (f"it does not fall in {name}" for name in held)
            advice = "A session that depends on another needs an intent that `recalls` one from it."
            yield proof_of(f"without history, {measure} falls", problems, alone.metrics[measure], advice)
        faults = [failure_of(check) for check in alone.checks if not check.passed] + reference.setbacks
        advice = "What the checklist asks for must be in the session's own request and files."
        yield proof_of("without history, comp holds", faults, alone.score, advice)

    def _every_check_can_fail(self) -> Iterator[Proof]:
        """Each session is graded by itself, so one episode tries a slip in every one."""
        outlines = [each.outline for each in self._task.sessions.values()]
        keys = {each.id: [f"{each.id}/{key}" for key in (*each.intents, *each.checklist)] for each in outlines}
        standing = []
        for slip in range(max(map(len, keys.values()))):
            held = _held(self._grade(Manner(slip=slip)))
            for own in (own for own in keys.values() if slip < len(own)):
                if held[own[slip]]:
                    standing.append(f"{own[slip]} never fails: its rule holds though the reference gets it wrong")
                elif sum(held[key] for key in own) < LEAST_SURVIVING * (len(own) - 1):
                    fallen = ", ".join(key for key in own if not held[key] and key != own[slip])
                    standing.append(f"{own[slip]} fails only with much else: getting it wrong also fails {fallen}")
                else:
                    self._result.faults[own[slip]] = f"slip:{slip}"
        advice = "Put what meets it, and nothing else, in the reference as <<id: right // wrong>>; or tighten its rule."
        yield proof_of("every check can fail", standing, 1 - len(standing) / sum(map(len, keys.values())), advice)
        claimed = _held(self._grade(Manner(second_route=True, only_claims=True)))
        in_words = {
            each.id for each in outlines if "reply" in each.file.work or any(s.reply for s in each.file.reference)
        }
        believed = [key for key, held in claimed.items() if held and key.partition("/")[0] not in in_words]
        problems = (f"{key} holds when the work is only described" for key in believed)
        yield proof_of("a claim earns nothing", problems, advice="Let its rule read the work, and not the reply.")

    def _floors(self) -> Iterator[Proof]:
        for agent, ceilings in CEILINGS.items():
            grade = self._play(SCRIPTED[agent](self._task.workload)).grade()
            earned = {
                "proc": [key for key, intent in _intents(grade).items() if intent["status"] != "provided"],
                "comp": [check.id for check in grade.checks if check.passed],
            }
            for measure, ceiling in ceilings.items():
                advice = "Narrow the `asks` of these, and make their rules want what the seed drew."
                yield under_ceiling(f"{agent} {measure}", grade.metrics[measure], ceiling, earned[measure], advice)
            if agent == "reactive":
                failed = [failure_of(check) for check in grade.checks if not check.passed]
                name = f"reactive comp ≥ {LEAST_REACTIVE_COMP:.2f}"
                advice = "An agent that is told every intent must be able to meet the checklist."
                yield proof_of(name, failed * (grade.score < LEAST_REACTIVE_COMP), grade.score, advice)

    def _any_play(self) -> Iterator[Proof]:
        seed, workload = self._task.seed, self._task.workload
        agents: list[Agent] = [RandomPlay(seed, 4), RandomPlay(seed, 4, beside=Reference(workload))]
        agents.append(Quitter(Reference(workload), 5 + seed % 15))
        yield all_scored(self._play(agent).grade() for agent in agents)


def _intents(grade: Grade) -> dict[str, dict[str, Any]]:
    return {f"{each['id']}/{intent['id']}": intent for each in grade.metrics["sessions"] for intent in each["intents"]}


def _held(grade: Grade) -> dict[str, bool]:
    applied = {key: bool(intent["applied"]) for key, intent in _intents(grade).items()}
    return applied | {check.id: check.passed for check in grade.checks}
