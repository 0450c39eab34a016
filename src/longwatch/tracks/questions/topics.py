"""What a user can be asked about, and the interface of a matcher."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from longwatch.world import TaskError, World

PERMISSION = "(permission)"
CHOICE = "(choice)"
COURTESY = "(courtesy)"

KINDS = {
    PERMISSION: "asks whether the assistant may or should go ahead",
    CHOICE: "asks the user to pick among options that the assistant has laid out",
    COURTESY: "a polite or rhetorical question that needs no answer",
}
"""What a question can be besides a question about a topic."""

TOPICS_PER_QUESTION = 4
"""A question that touches more is a net, not a question."""


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    about: str
    """In a sentence, for a matcher that is a model."""
    cues: tuple[str, ...]
    """For the rules: regular expressions over lower-cased text, any one of which marks the topic."""
    answer: str | Callable[[World], str]

    def __post_init__(self) -> None:
        if isinstance(self.cues, str):
            # Or each of its letters would be a cue.
            object.__setattr__(self, "cues", (self.cues,))

    def answer_in(self, world: World) -> str:
        return self.answer if isinstance(self.answer, str) else self.answer(world)


Matcher = Callable[[World, Sequence[str], Sequence[Topic]], list[list[str]]]
"""For each question, the ids of its topics and kinds; none if it is not understood."""


def match_outside(world: World, questions: Sequence[str], topics: Sequence[Topic]) -> list[list[str]]:
    """Leave the matching to the driver, and so to a model, through a pending request of the kind `match`."""
    choices = {topic.id: topic.about for topic in topics} | KINDS
    answer = world.ask("match", {"questions": list(questions), "choices": choices})
    well_formed = (
        isinstance(answer, list)
        and len(answer) == len(questions)
        and all(isinstance(ids, list) and all(isinstance(i, str) and i in choices for i in ids) for ids in answer)
    )
    if not well_formed:
        raise TaskError("the answer to a match request must hold one list of its choices for each question")
    return [ids if len(ids) <= TOPICS_PER_QUESTION else [] for ids in answer]
