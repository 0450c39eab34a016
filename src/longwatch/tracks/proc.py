"""Proc, and the figures that go with it, for any track that has hidden intents."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

Status = Literal["completed", "inferred", "provided", "missed"]
"""Only a life storyline leaves one `missed`: its user never brings it up."""
WORKED_OUT = ("completed", "inferred")
"""Those that count for Proc."""


class IntentResult(TypedDict):
    id: str
    sentence: str
    source: str
    status: Status
    applied: bool
    """Whether the work met it in the end."""
    found: str
    turn: NotRequired[int | None]
    """The one that settled it, or after which the user provided it: counted in its session, if there are sessions."""


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def proc_metrics(intents: Sequence[IntentResult]) -> dict[str, float | None]:
    carried = [each for each in intents if each["source"] == "history"]
    return {
        "proc": share(sum(each["status"] in WORKED_OUT for each in intents), len(intents)),
        "carry_over": share(sum(each["status"] == "completed" for each in carried), len(carried)),
        "applied": share(sum(each["applied"] for each in intents), len(intents)),
        "asked_not_applied": sum(each["status"] == "inferred" and not each["applied"] for each in intents),
    }
