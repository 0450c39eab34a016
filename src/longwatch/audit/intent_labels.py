"""The model-labelled decisions of the intent track's blind playtests. `docs/judges.md` says how they were made."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from longwatch.judges import Evidence, Item, Judge, JudgeError
from longwatch.suite import select_one
from longwatch.tracks.intent import Workload
from longwatch.tracks.intent.sessions import draw_session
from longwatch.tracks.intent.weighing import weigh
from longwatch.world import TaskError

from .agreement import Pair

LABELLED = Path(__file__).with_name("intent_labels.jsonl")


@dataclass(frozen=True)
class LabelledReply:
    part: str
    """`tuned` if rules were mended after reading it, and `held-out` if not."""
    task: str
    seed: int
    session: str
    budget: int
    evidence: Evidence
    labels: dict[str, dict[str, str]]
    """For each intent that was open: its `sentence` and its `label`."""

    @property
    def place(self) -> str:
        replies = sum(each["from"] == "assistant" for each in self.evidence["chat"])
        return f"{self.task} seed {self.seed}, {self.session}, reply {replies}"

    def items(self) -> list[Item]:
        """With today's rules, which must still be about what was labelled."""
        workload = select_one(self.task).storyline
        assert isinstance(workload, Workload)
        outline = next(each for each in workload.outlines if each.id == self.session)
        items = {each.id: each.item for each in draw_session(workload, outline, self.seed).intents}
        for key, labelled in self.labels.items():
            if key not in items or items[key].text != labelled["sentence"]:
                raise TaskError(f"{self.place}: the intent {key} is no longer what was labelled")
        return list(items.values())


def labelled_replies() -> list[LabelledReply]:
    return [LabelledReply(**json.loads(line)) for line in LABELLED.read_bytes().splitlines()]


def judged(judge: Judge, reply: LabelledReply, items: Sequence[Item]) -> list[Pair]:
    try:
        weighing = weigh(judge.decide, items, reply.labels.keys(), reply.evidence, reply.budget)
        outcomes, reasons = weighing.outcomes, weighing.reasons
    except JudgeError as error:
        outcomes, reasons = {}, dict.fromkeys(reply.labels, str(error))
    return [
        Pair(f"{reply.place}, {key}", each["sentence"], each["label"], outcomes.get(key), reasons[key])
        for key, each in reply.labels.items()
    ]
