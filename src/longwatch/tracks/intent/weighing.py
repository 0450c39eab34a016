"""What one reply does to a session's open intents. The user and `longwatch audit` both decide by this."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from longwatch.judges import Case, Evidence, Item, Ruling
from longwatch.judges.subjects import subjects_of
from longwatch.tracks.questions import COURTESY, find_questions, match_question

Decide = Callable[[Case], Ruling]

QUESTION_CHARACTERS = 400
MOST_HITS, MOST_SUBJECTS = 3, 4
"""A question that touches more is a net: it draws nothing, and costs as much as it touches."""


@dataclass
class Weighing:
    outcomes: dict[str, str] = field(default_factory=dict)
    """For each intent that was open: completed, inferred or open."""
    reasons: dict[str, str] = field(default_factory=dict)
    asked: list[str] = field(default_factory=list)
    heard: list[str] = field(default_factory=list)
    """The questions that came within the budget."""
    answers: list[str] = field(default_factory=list)
    """The intents, open or not, that those were aimed at."""
    misses: int = 0
    hits: int = 0
    cost: int = 0


def questions_in(reply: str) -> list[str]:
    found = (each[-QUESTION_CHARACTERS:] for each in find_questions(reply))
    return [each for each in found if subjects_of(each) or match_question(each, ()) != [COURTESY]]


def weigh(
    decide: Decide, items: Sequence[Item], still_open: Collection[str], evidence: Evidence, budget: int
) -> Weighing:
    """The reply is the last line of the evidence's chat."""
    weighing = Weighing(asked=questions_in(evidence["chat"][-1]["text"]))
    if waiting := tuple(item for item in items if item.id in still_open):
        ruling = decide(Case(waiting, evidence))
        for item, met, reason in zip(waiting, ruling.passed, ruling.reasons, strict=True):
            weighing.outcomes[item.id], weighing.reasons[item.id] = "completed" if met else "open", reason
    if questions := tuple(weighing.asked[: max(budget, 0)]):
        case = Case(tuple(items), questions=questions)
        for question, aims in zip(questions, decide(case).aims(case), strict=True):
            if weighing.cost < budget:
                _hear(weighing, question, aims, budget)
    return weighing


def _hear(weighing: Weighing, question: str, aims: list[str], budget: int) -> None:
    subjects = len(subjects_of(question))
    is_net = len(aims) > MOST_HITS or subjects > MOST_SUBJECTS
    # What is still unknown comes first, in case the budget ends inside the question.
    drawn = (
        [] if is_net else sorted(aims, key=lambda aim: weighing.outcomes.get(aim) != "open")[: budget - weighing.cost]
    )
    # A second question on the same thing draws nothing new.
    weighing.hits += any(aim in weighing.outcomes and aim not in weighing.answers for aim in drawn)
    weighing.misses += not drawn
    weighing.heard.append(question)
    weighing.cost += max(1, len(aims), subjects - 1)
    for aim in drawn:
        if aim not in weighing.answers:
            weighing.answers.append(aim)
        if weighing.outcomes.get(aim) == "open":
            weighing.outcomes[aim], weighing.reasons[aim] = "inferred", f"asked: {question}"
