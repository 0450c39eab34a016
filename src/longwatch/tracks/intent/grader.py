"""Proc and Comp, from the verdicts that were given as each session went."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from longwatch.episode import CheckResult, Entry, Grade, Standing
from longwatch.episode.journal import count_calls
from longwatch.episode.protocols import passed_share
from longwatch.services.shell import REQUEST as SHELL_REQUEST
from longwatch.tracks.judging import panel_agreement
from longwatch.tracks.options import PUBLISHED
from longwatch.tracks.proc import WORKED_OUT, IntentResult, proc_metrics, share
from longwatch.world import World

from .published import published_scores
from .records import Judgement, Sitting
from .sessions import Session

if TYPE_CHECKING:
    from .task import IntentTask


class IntentGrader:
    """It holds no state: all that was decided is in the world."""

    def __init__(self, task: IntentTask) -> None:
        self._task = task

    def fork(self) -> IntentGrader:
        return self

    def settle(self, world: World, journal: Sequence[Entry], before: datetime | None) -> None:
        """Nothing falls due by the clock."""

    def standing(self, world: World) -> Standing:
        """An intent counts once it is settled, and a checklist once its session is over."""
        sessions, sittings = self._task.sessions, world.table(Sitting)
        verdicts = {key: list(own) for key, own in groupby(world.table(Judgement), attrgetter("session"))}
        over = [each for each in sittings if each.over]
        checks = [check for each in over for check in self._checks(sessions[each.id], each, verdicts.get(each.id, []))]
        weight = sum(
            sum(each.weight for each in session.outline.checklist.values()) or len(session.intents)
            for session in sessions.values()
        )
        found = sum(status in WORKED_OUT for each in sittings for _, status in each.settled)
        return Standing(
            share(sum(check.weight for check in checks if check.passed), weight) or 0.0,
            share(found, sum(len(session.intents) for session in sessions.values())) or 0.0,
        )

    def grade(self, world: World, journal: Sequence[Entry]) -> Grade:
        task, sittings = self._task, world.table(Sitting)
        checks: list[CheckResult] = []
        sessions: list[dict[str, Any]] = []
        for session in task.sessions.values():
            verdicts = [each for each in world.table(Judgement) if each.session == session.id]
            own = self._checks(session, sittings[session.id], verdicts)
            checks += own
            sessions.append(self._session(session, sittings[session.id], verdicts, own))
        questions = sum(each.questions for each in sittings)
        metrics: dict[str, Any] = {
            **proc_metrics([intent for each in sessions for intent in each["intents"]]),
            "comp": passed_share(checks),
            "questions": questions,
            "question_precision": share(sum(each.hits for each in sittings), questions),
            "turns": sum(each.replies for each in sittings),
            "tool_calls": count_calls(journal),
            "panel_agreement": panel_agreement(world, task.options.judge),
            "limits": [*task.workload.limits(task.options), *_shell_refusals(journal)],
            "sessions": sessions,
        }
        if task.options.metric == PUBLISHED:
            metrics |= published_scores(task.published_groups, {each["id"]: each for each in sessions})
        return Grade(task.options.judge, metrics["comp"], metrics, tuple(checks))

    def _checks(self, session: Session, sitting: Sitting, verdicts: Sequence[Judgement]) -> list[CheckResult]:
        """A session with no checklist is held to its intents, so that all work counts."""
        published = self._task.options.metric == PUBLISHED
        listed = [each for each in verdicts if each.kind in ("rubric", "script")]
        weights = {key: each.weight for key, each in session.outline.checklist.items()}
        return [
            CheckResult(
                id=f"{session.id}/{each.item}",
                sentence=each.sentence,
                weight=weights.get(each.item, 1),
                axis="execution",
                scope="stage",
                passed=each.item in sitting.ever_passed if published else each.outcome == "met",
                found=each.reason,
                evidence=(each.entry,),
                locked=False,
                red_line_crossed=False,
                approximate=False,
                on_words=False,
            )
            for each in listed or [each for each in verdicts if each.kind == "applied" and not published]
        ]

    def _session(
        self, session: Session, sitting: Sitting, verdicts: Sequence[Judgement], checks: Sequence[CheckResult]
    ) -> dict[str, Any]:
        statuses = dict(sitting.settled)
        reasons = {each.item: each.reason for each in verdicts if each.kind == "intent"}
        # The user looks at an open intent once after each reply.
        looks = Counter(each.item for each in verdicts if each.kind == "intent")
        applied = {each.item: each.outcome == "met" for each in verdicts if each.kind == "applied"}
        intents = [
            IntentResult(
                id=each.id,
                sentence=each.item.text,
                source=each.source,
                status=statuses[each.id],
                applied=applied[each.id],
                found=reasons.get(each.id, "the request is taken to have said it"),
                turn=looks.get(each.id),
            )
            for each in session.intents
        ]
        return {
            "id": session.id,
            "task_type": session.outline.file.task_type,
            "ends_group": session.outline in self._task.workload.group_ends,
            **proc_metrics(intents),
            "comp": passed_share(checks),
            "weight": sum(check.weight for check in checks),
            "turns": sitting.replies,
            "questions": sitting.questions,
            "question_precision": share(sitting.hits, sitting.questions),
            "intents": intents,
        }


def _shell_refusals(journal: Sequence[Entry]) -> list[str]:
    answers = (
        journal[e.seq + 1].data["value"] for e in journal if e.kind == "request" and e.data["kind"] == SHELL_REQUEST
    )
    return list(dict.fromkeys(answer["refused"] for answer in answers if "refused" in answer))
