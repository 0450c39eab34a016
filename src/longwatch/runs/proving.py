"""What the proofs of every track have in common."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from longwatch.episode import Entry, Episode, replay


@dataclass(frozen=True)
class Proof:
    name: str
    passed: bool
    value: float | None = None
    detail: str = ""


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
                self.proofs.append(Proof(name, False, detail=f"crashed: {type(crash).__name__}: {crash}"))


def replays(episode: Episode) -> Proof:
    reread = [Entry.from_line(entry.to_line().encode()) for entry in episode.journal]
    return Proof("replay gives the same grade", replay(episode.task, reread).grade() == episode.grade())
