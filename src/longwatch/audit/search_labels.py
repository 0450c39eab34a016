"""The model-labelled questions and triples of the search track's playtests."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from pydantic import BaseModel

from longwatch.judges import Case, Judge, JudgeError, Pairer
from longwatch.suite import select_one
from longwatch.tracks.search import Inquiry
from longwatch.tracks.search.graphs import Fact, Graph, Node, Triple, match
from longwatch.tracks.search.user import topics
from longwatch.world import TaskError

from .agreement import Pair

LABELLED = Path(__file__).with_name("search_labels.jsonl")
_AS_LABEL = {"matched": "asked for", "repeated": "asked for", "unasked": "not asked for", "given": "not asked for"}
_WRONG = "wrong"


class _Question(BaseModel):
    text: str
    unlocked: int
    """How many stages were, when it was asked."""
    label: list[int]
    """The locked stages that it is aimed at."""


class Playtest(BaseModel):
    """It holds the part of its web that its triples are about, so that it outlasts changes to how webs are drawn."""

    part: str
    task: str
    topics: dict[str, str]
    questions: list[_Question]
    triples: list[tuple[Triple, str]]
    nodes: list[Node]
    facts: dict[str, tuple[Fact, ...]]
    """By their standing: wanted, given, unasked and outdated."""

    def work(self, judge: Judge) -> Iterator[tuple[str, Callable[[], list[Pair]]]]:
        """Each piece with its part. Cues and the names of relations are today's."""
        inquiry = select_one(self.task).storyline
        assert isinstance(inquiry, Inquiry)
        items = topics(inquiry.file.stages)
        if {item.id: item.text for item in items} != self.topics:
            raise TaskError(f"{self.task}: what its stages wait for is no longer what was labelled")
        for unlocked, group in groupby(self.questions, lambda question: question.unlocked):
            asked = list(group)
            case = Case(
                tuple(each for each in items if int(each.id) > unlocked), questions=tuple(q.text for q in asked)
            )
            yield f"search questions, {self.part}", partial(self._questions, judge, case, asked)
        graph = Graph(
            {node.id: node for node in self.nodes},
            inquiry.web(0).graph.relations,
            closed=True,
            **self.facts,
        )
        yield f"search triples, {self.part}", partial(self._triples, judge, graph)

    def _questions(self, judge: Judge, case: Case, asked: Sequence[_Question]) -> list[Pair]:
        try:
            verdicts, reason = [*map(_stages, judge.decide(case).aims(case))], "a question"
        except JudgeError as error:
            return [Pair(f"{self.task}, {q.text}", q.text, _stages(q.label), None, str(error)) for q in asked]
        pairs = zip(asked, verdicts, strict=True)
        return [Pair(f"{self.task}, {q.text}", q.text, _stages(q.label), verdict, reason) for q, verdict in pairs]

    def _triples(self, judge: Judge, graph: Graph) -> list[Pair]:
        consult = (
            (lambda pairings: [judge.pair(each).picks for each in pairings]) if isinstance(judge, Pairer) else None
        )
        labels = dict(self.triples)
        try:
            ruled = [
                (each.triple, _AS_LABEL.get(each.verdict, _WRONG), each.verdict)
                for each in match(graph, labels, consult)
            ]
        except JudgeError as error:
            return [Pair(f"{self.task}, {each}", str(each), label, None, str(error)) for each, label in self.triples]
        return [Pair(f"{self.task}, {each}", str(each), labels[each], verdict, why) for each, verdict, why in ruled]


def _stages(numbers: Sequence[int] | Sequence[str]) -> str:
    return " and ".join(f"stage {number}" for number in sorted(map(int, numbers))) or "no stage"


def playtests() -> list[Playtest]:
    return [Playtest.model_validate_json(line) for line in LABELLED.read_bytes().splitlines()]
