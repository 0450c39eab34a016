"""What the proofs of every track have in common."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from longwatch.episode import CheckResult, Entry, Episode, Grade, ReplayError, Task, replay
from longwatch.episode.blame import crash_in


@dataclass(frozen=True)
class Proof:
    name: str
    passed: bool
    value: float | None = None
    detail: str = ""
    """For a failure, a line for each thing that is wrong."""
    advice: str = ""


@dataclass
class Validation:
    task: str
    seed: int
    proofs: list[Proof] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)
    """For each check, a small fault that makes it fail."""

    @property
    def passed(self) -> bool:
        return all(proof.passed for proof in self.proofs)

    def take(self, steps: Mapping[str, Callable[[], Iterator[Proof]]]) -> None:
        for name, step in steps.items():
            try:
                self.proofs.extend(step())
            except Exception as crash:
                self.proofs.append(Proof(name, False, detail=f"crashed: {crash_in(crash)}"))


def replays(episode: Episode, rebuilt: Task | None = None) -> Proof:
    """`rebuilt` is the same task, made again from its seed."""
    reread = [Entry.from_line(entry.to_line().encode()) for entry in episode.journal]
    advice = "Keep state in the world's tables and draw from world.random, never from a global, random or the clock."
    try:
        same = replay(rebuilt or episode.task, reread).grade() == episode.grade()
    except ReplayError as error:
        return proof_of("replay gives the same grade", [str(error)], advice=advice)
    return proof_of("replay gives the same grade", [] if same else ["the grades differ"], advice=advice)


def proof_of(name: str, problems: Iterable[str], value: float | None = None, advice: str = "") -> Proof:
    """It holds unless there are problems."""
    detail = "\n".join(dict.fromkeys(problems))
    return Proof(name, not detail, value, detail, advice if detail else "")


def under_ceiling(name: str, value: float, ceiling: float, earned: Sequence[str] = (), advice: str = "") -> Proof:
    problem = f"it gets {value:.2f}" + (f", by {', '.join(earned)}" if earned else "")
    return proof_of(f"{name} ≤ {ceiling:.2f}", [problem] * (value > ceiling), value, advice)


def all_scored(grades: Iterable[Grade]) -> Proof:
    return proof_of("any play is scored", (f"one got {each.score}" for each in grades if not 0 <= each.score <= 1))


def failure_of(check: CheckResult) -> str:
    expected = f" It expects {check.expected}." if check.expected else ""
    return f"{check.id}: {check.found.rstrip('.')}.{expected} The check is “{check.sentence}”"
