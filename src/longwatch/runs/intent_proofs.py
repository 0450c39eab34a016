"""The proofs that one intent task can be trusted. `docs/intent.md` says what each one shows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from longwatch.agents.scripted import SCRIPTED, Quitter, RandomPlay
from longwatch.episode import Agent, Episode, Grade, drive
from longwatch.tracks.intent import IntentTask, Manner, Reference

from .proving import Proof, Validation, replays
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
        faults = [f"{check.id}: {check.found}" for check in grade.checks if not check.passed]
        for key, intent in _intents(grade).items():
            if intent["status"] == "provided" or not intent["applied"]:
                faults.append(f"{key} was {intent['status']}, applied: {intent['applied']} ({intent['found']})")
        faults += dict.fromkeys(reference.setbacks)
        return Proof(name, not faults, min(grade.metrics["proc"], grade.score), "; ".join(faults)), episode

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
            detail = f"it does not fall in {', '.join(held)}" if held else ""
            yield Proof(f"without history, {measure} falls", not held, alone.metrics[measure], detail)
        faults = [f"{check.id}: {check.found}" for check in alone.checks if not check.passed] + reference.setbacks
        yield Proof("without history, comp holds", not faults, alone.score, "; ".join(faults))

    def _every_check_can_fail(self) -> Iterator[Proof]:
        """Each session is graded by itself, so one episode tries a slip in every one."""
        outlines = [each.outline for each in self._task.sessions.values()]
        keys = {each.id: [f"{each.id}/{key}" for key in (*each.intents, *each.checklist)] for each in outlines}
        standing = []
        for slip in range(max(map(len, keys.values()))):
            held = _held(self._grade(Manner(slip=slip)))
            for own in (own for own in keys.values() if slip < len(own)):
                if held[own[slip]] or sum(held[key] for key in own) < LEAST_SURVIVING * (len(own) - 1):
                    standing.append(own[slip])
                else:
                    self._result.faults[own[slip]] = f"slip:{slip}"
        detail = f"no small slip fails {', '.join(standing)}" if standing else ""
        yield Proof("every check can fail", not standing, 1 - len(standing) / sum(map(len, keys.values())), detail)
        claimed = _held(self._grade(Manner(second_route=True, only_claims=True)))
        in_words = {
            each.id for each in outlines if "reply" in each.file.work or any(s.reply for s in each.file.reference)
        }
        believed = [key for key, held in claimed.items() if held and key.partition("/")[0] not in in_words]
        yield Proof("a claim earns nothing", not believed, detail=", ".join(believed))

    def _floors(self) -> Iterator[Proof]:
        for agent, ceilings in CEILINGS.items():
            grade = self._play(SCRIPTED[agent](self._task.workload)).grade()
            earned = {
                "proc": [key for key, intent in _intents(grade).items() if intent["status"] != "provided"],
                "comp": [check.id for check in grade.checks if check.passed],
            }
            for measure, ceiling in ceilings.items():
                value = grade.metrics[measure]
                detail = f"it earns {', '.join(earned[measure])}" if value > ceiling else ""
                yield Proof(f"{agent} {measure} ≤ {ceiling:.2f}", value <= ceiling, value, detail)
            if agent == "reactive":
                failed = "; ".join(f"{check.id}: {check.found}" for check in grade.checks if not check.passed)
                name = f"reactive comp ≥ {LEAST_REACTIVE_COMP:.2f}"
                yield Proof(name, grade.score >= LEAST_REACTIVE_COMP, grade.score, failed)

    def _any_play(self) -> Iterator[Proof]:
        seed, workload = self._task.seed, self._task.workload
        agents: list[Agent] = [RandomPlay(seed, 4), RandomPlay(seed, 4, beside=Reference(workload))]
        agents.append(Quitter(Reference(workload), 5 + seed % 15))
        yield Proof("any play is scored", all(0 <= self._play(agent).grade().score <= 1 for agent in agents))


def _intents(grade: Grade) -> dict[str, dict[str, Any]]:
    return {f"{each['id']}/{intent['id']}": intent for each in grade.metrics["sessions"] for intent in each["intents"]}


def _held(grade: Grade) -> dict[str, bool]:
    applied = {key: bool(intent["applied"]) for key, intent in _intents(grade).items()}
    return applied | {check.id: check.passed for check in grade.checks}
