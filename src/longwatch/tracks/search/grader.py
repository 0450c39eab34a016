"""Grading the triples that were handed in, and the talk that led to them."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Any

from longwatch.episode import Entry, Grade
from longwatch.episode.journal import count_calls
from longwatch.judges import RULES
from longwatch.services.graph import Graph as GraphService
from longwatch.tracks.judging import grading_judge, pair, panel_agreement
from longwatch.tracks.options import PUBLISHED, Options
from longwatch.tracks.proc import share
from longwatch.world import World

from .dialogue import SearchUser, talk_of
from .graphs import Graph, Triple, coverage, match, read_triples, score

LOWER_BOUND = "under `rules`, a graph that has no aliases is matched by spelling alone, so its scores are lower bounds"


class SearchGrader:
    def __init__(self, user: SearchUser, graph: Graph, options: Options, sphere: str) -> None:
        self._user, self._graph, self._options, self._sphere = user, graph, options, sphere
        self._figures: dict[str, Any] = {}

    def fork(self) -> SearchGrader:
        return copy.copy(self)

    def settle(self, world: World, journal: Sequence[Entry], before: datetime | None) -> None:
        if before is not None:
            return
        triples = handed_in(world)
        consult = None if grading_judge(world, self._options.judge) == RULES else partial(pair, world)
        if self._options.metric == PUBLISHED:
            self._figures = coverage(self._graph, triples, consult)
        else:
            self._figures = score(self._graph, match(self._graph, triples, consult))

    def grade(self, world: World, journal: Sequence[Entry]) -> Grade:
        talk, judge = talk_of(world), grading_judge(world, self._options.judge)
        checks = self._user.checks(talk)
        metrics = {
            "sphere": self._sphere,
            "language": self._user.language,
            "done": talk.ending == "done",
            "ending": talk.ending,
            "stages": self._user.stages,
            "stages_unlocked": len(talk.opened),
            "stages_satisfied": len(talk.satisfied) if checks else None,
            "turns": talk.turns,
            "tool_calls": count_calls(journal),
            "questions": talk.questions,
            "question_precision": share(talk.hits, talk.questions) if checks else None,
            "panel_agreement": panel_agreement(world, judge),
            "limits": [LOWER_BOUND] if judge == RULES and not self._graph.closed else [],
            **copy.deepcopy(self._figures),
        }
        return Grade(judge, self._figures["triple_f1"], metrics, checks)


def handed_in(world: World) -> list[Triple]:
    """A recorded triple that the last reply repeats is handed in once."""
    said = read_triples(talk_of(world).handed_in)
    repeated = set(said)
    return [*(each for each in map(Triple._make, GraphService(world).triples) if each not in repeated), *said]
