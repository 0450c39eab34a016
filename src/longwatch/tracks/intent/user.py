"""The user of this track, who looks at the work after each reply, answers questions, and says one more thing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from longwatch.episode import Entry
from longwatch.judges import Case, Evidence
from longwatch.tracks import judging
from longwatch.tracks.options import PUBLISHED, Options
from longwatch.tracks.proc import Status
from longwatch.world import Event, World

from .briefing import QUESTION_BUDGET
from .evidence import calls, gather
from .records import Judgement, Sitting
from .scripts import run_script
from .sessions import Session
from .weighing import Weighing, weigh

_NO_VIEW = ("Otherwise, use your judgement.", "其他的你看着办。")
_KEEP_IT = ("You have this right, so keep to it: ", "这一点你做对了，以后照旧：")
_ENOUGH = ("That is enough questions; please get on with it.", "先别问了，直接做吧。")


class OfficeUser:
    def __init__(self, sessions: Mapping[str, Session], options: Options) -> None:
        self._sessions = sessions
        self._options = options

    def review(self, world: World, journal: Sequence[Entry]) -> None:
        sitting = next((each for each in world.table(Sitting) if not each.over), None)
        if sitting is None:
            return
        session = self._sessions[sitting.id]
        evidence = gather(world, journal, session, sitting)
        items = [each.item for each in session.intents]
        still_open = {item.id for item in items} - dict(sitting.settled).keys()
        decide = partial(judging.decide, world, self._options.judge)
        weighing = weigh(decide, items, still_open, evidence, QUESTION_BUDGET - sitting.spent)
        for item in items:
            if item.id in still_open:
                found = (item.id, item.text, weighing.outcomes[item.id], weighing.reasons[item.id])
                _keep(world, session, "intent", found, evidence, weighing.asked[len(weighing.heard) :])
        sitting, lines = _respond(world, session, sitting, weighing)
        if not lines or self._options.metric == PUBLISHED:
            results = list(self._go_through_checklist(world, journal, session, sitting, evidence))
            passed = (key for _, (key, _, outcome, _) in results if outcome == "met")
            sitting = replace(sitting, ever_passed=tuple(dict.fromkeys((*sitting.ever_passed, *passed))))
            for kind, found in results if not lines else ():
                _keep(world, session, kind, found, evidence)
        world.table(Sitting).put(replace(sitting, over=not lines))
        if lines:
            world.emit(Event("user", "user", "\n".join(lines)))
            return
        ruling = judging.assess(world, self._options.judge, Case(tuple(items), evidence))
        for item, met, reason in zip(items, ruling.passed, ruling.reasons, strict=True):
            _keep(world, session, "applied", (item.id, item.text, _outcome(met), reason), evidence)

    def _go_through_checklist(
        self, world: World, journal: Sequence[Entry], session: Session, sitting: Sitting, evidence: Evidence
    ) -> Iterator[tuple[str, tuple[str, str, str, str]]]:
        if session.checklist:
            ruling = judging.assess(world, self._options.judge, Case(session.checklist, evidence))
            for item, met, reason in zip(session.checklist, ruling.passed, ruling.reasons, strict=True):
                yield "rubric", (item.id, item.text, _outcome(met), reason)
        if (script := session.outline.script) and self._options.run_scripts:
            history = _tools_history(session, journal[sitting.first_entry :])
            for label, met in run_script(world, session.id, script, history).items():
                yield "script", (f"script:{label}", label, _outcome(met), f"by {script.name}")


def _respond(world: World, session: Session, sitting: Sitting, weighing: Weighing) -> tuple[Sitting, list[str]]:
    """With nothing to say, the user closes the chat."""
    settled: dict[str, Status] = dict(sitting.settled)
    settled |= {key: "completed" for key, outcome in weighing.outcomes.items() if outcome == "completed"}
    settled |= {key: "inferred" for key, outcome in weighing.outcomes.items() if outcome == "inferred"}
    said = list(weighing.answers)
    still_open = [each for each in session.intents if each.id not in settled]
    if still_open and "inferred" not in weighing.outcomes.values():
        # What could only be asked goes first: the agent may yet find the rest for itself.
        provided = min(still_open, key=lambda each: each.source != "asking")
        settled[provided.id] = "provided"
        said.append(provided.id)
    told = {*sitting.told, *said}
    to_keep = [each.id for each in session.intents if each.standing and each.id in settled and each.id not in told]
    sentences = {each.id: each.item.text for each in session.intents}
    lines = [*(sentences[key] for key in said), *(world.say(*_KEEP_IT) + sentences[key] for key in to_keep)]
    over_budget = len(weighing.asked) > len(weighing.heard)
    if over_budget and (lines or not sitting.refused):
        lines.append(world.say(*_ENOUGH))
    elif weighing.misses:
        lines.append(world.say(*_NO_VIEW))
    after = replace(
        sitting,
        replies=sitting.replies + 1,
        settled=tuple(settled.items()),
        told=(*sitting.told, *said, *to_keep),
        spent=sitting.spent + weighing.cost,
        questions=sitting.questions + len(weighing.asked),
        hits=sitting.hits + weighing.hits,
        refused=sitting.refused or over_budget,
    )
    return after, lines


def _outcome(met: bool) -> str:
    return "met" if met else "unmet"


def _tools_history(session: Session, entries: Sequence[Entry]) -> list[dict[str, Any]]:
    wanted = session.outline.file.objectives.tool_names
    return [
        {"tool_name": each["tool"], "call": each["arguments"], "result": each["result"]}
        for each in calls(entries)
        if not wanted or each["tool"] in wanted
    ]


def _keep(
    world: World,
    session: Session,
    kind: str,
    found: tuple[str, str, str, str],
    evidence: Evidence,
    unheard: Sequence[str] = (),
) -> None:
    item, sentence, outcome, reason = found
    verdicts = world.table(Judgement)
    verdicts.put(
        Judgement(
            id=str(len(verdicts)),
            session=session.id,
            item=item,
            sentence=sentence,
            kind=kind,
            outcome=outcome,
            reason=reason,
            entry=world.store.entry,
            evidence=evidence,
            unheard=tuple(unheard),
        )
    )
