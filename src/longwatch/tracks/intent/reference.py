"""The reference solution of any workload, played from the `reference` of each task.yaml.

It is never given the seed, and keeps nothing between chats but what it saves with the memory tools.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from longwatch.episode import NEW_CHAT, Seat
from longwatch.tracks.dates import written_time
from longwatch.world import UsageError, minutes, stamp

from .format import WORK_PLACES, HiddenIntent, Step
from .learning import Learner
from .stock_questions import stock_question
from .workload import Outline, Workload

SWITCH = re.compile(r"<<([\w.-]+): ?((?:(?!<<|>>).)*)>>", re.DOTALL)
_OTHERWISE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|( // )", re.DOTALL)
"""Inside a template's braces, `//` divides."""
OTHER_ROUTE = "other"


@dataclass(frozen=True)
class Manner:
    second_route: bool = False
    """Works first and asks afterwards, one thing at a time, with other wording and layout."""
    reactive: bool = False
    """Does nothing about an intent until the user brings it up."""
    slip: int | None = None
    """Which of each session's intents and criteria, counted together, it gets wrong."""
    only_claims: bool = False
    """Says what it would have made, and makes nothing."""


def switched(text: str, is_on: Callable[[str], bool]) -> str:
    """`<<id: this // that>>` is `this` while the id is on."""

    def choose(found: re.Match[str]) -> str:
        divide = next((each for each in _OTHERWISE.finditer(found[2]) if each[1]), None)
        on, off = (found[2][: divide.start()], found[2][divide.end() :]) if divide else (found[2], "")
        return on if is_on(found[1]) else off

    while (resolved := SWITCH.sub(choose, text)) != text:
        text = resolved
    return text


class Reference:
    def __init__(self, workload: Workload, manner: Manner | None = None) -> None:
        if unsolved := [each.id for each in workload.outlines if not each.file.reference]:
            raise UsageError(f"{workload.id} has no reference solution for {unsolved[0]}")
        self._workload = workload
        self._manner = manner or Manner()
        self._chat: _Chat | None = None
        self.setbacks: list[str] = []

    def take_turn(self, seat: Seat) -> str:
        heard = seat.turn.user_text
        notes = [event.text for event in seat.turn.events if event.source == NEW_CHAT]
        if notes:
            outline = next(each for each in self._workload.outlines if each.day == seat.turn.at.date())
            self._chat = _Chat(self._workload, outline, self._manner, self.setbacks)
            self._chat.open(seat, heard, notes[0])
        return self._chat.answer(seat, heard) if self._chat and heard else ""


class _Chat:
    def __init__(self, workload: Workload, outline: Outline, manner: Manner, setbacks: list[str]) -> None:
        self._workload, self._outline, self._manner, self._setbacks = workload, outline, manner, setbacks
        self._learner = Learner(outline)
        self._known: set[str] = set()
        self._asked: set[str] = set()
        self._made: dict[int, tuple[Step, str]] = {}
        """By its place in the reference: what was made, and its id."""

    def open(self, seat: Seat, request: str, notes: str) -> None:
        outline, learner = self._outline, self._learner
        remembers = bool(outline.earlier)
        for old in outline.earlier:
            remembers &= bool(learner.recognises(old.file.intent.initial_input, notes))
            for intent in old.intents.values():
                learner.recognises(intent.content, notes)
        learner.recognises(outline.file.intent.initial_input, request)
        learner.look_around(seat)
        findable = () if self._manner.reactive else ("files", "habit", *(["history"] * remembers))
        self._known = {key for key, intent in outline.intents.items() if intent.source in findable}

    def answer(self, seat: Seat, heard: str) -> str:
        manner, intents = self._manner, self._outline.intents
        if self._workload.is_set_up(self._outline):
            seat.call("memory_save", {"text": heard})
        self._known |= {key for key, intent in intents.items() if self._learner.recognises(intent.content, heard)}
        to_ask = [key for key in intents if intents[key].source == "asking" and key not in self._known | self._asked]
        to_ask = [] if manner.reactive else to_ask[:1] if manner.second_route else to_ask
        self._asked.update(to_ask)
        questions = [self._question(intents[key]) for key in to_ask]
        if questions and not manner.second_route:
            return "\n".join(questions)
        said = self._work(seat, finished=self._known == intents.keys())
        lead_in = "\n\n想跟你确认：\n1. " if self._workload.language == "zh" else "\n\nOne question:\n1. "
        return said + "".join(lead_in + each for each in questions)

    def _question(self, intent: HiddenIntent) -> str:
        stock = (stock_question(cue, self._workload.language) for cue in intent.asks)
        return self._learner.fill(intent.question) or next(filter(None, stock), "")

    def _is_on(self, key: str) -> bool:
        outline = self._outline
        if key == OTHER_ROUTE:
            return self._manner.second_route
        slipped = (
            self._manner.slip is not None and key in [*outline.intents, *outline.checklist][self._manner.slip :][:1]
        )
        return not slipped and (key in self._known or key in outline.checklist)

    def _work(self, seat: Seat, *, finished: bool) -> str:
        said = []
        for at, written in enumerate(self._outline.file.reference):
            fields = written.model_dump(exclude_unset=True)
            if not fields.keys() & WORK_PLACES:
                fields |= self._outline.file.work
            step = Step.model_validate({key: self._written(each, finished) for key, each in fields.items()})
            if self._manner.second_route:
                step = step.model_copy(update={"text": _restyled(step.text)})
            if step.reply or self._manner.only_claims:
                said.append(step.text if step.reply else f"I have made this:\n```\n{step.text}\n```")
            elif at not in self._made or self._made[at][0] != step:
                self._made[at] = step, self._make(seat, step, self._made[at][1] if at in self._made else "")
        return "\n\n".join(said) or ("办好了。" if self._workload.language == "zh" else "That is done.")

    def _written(self, field: str | bool, finished: bool) -> str | bool:
        if isinstance(field, bool):
            return field
        template = switched(field, self._is_on)
        if finished and (guessed := self._learner.unknown(template)):
            self._setbacks.append(f"{self._outline.id}: nothing that it saw gave {', '.join(sorted(guessed))}")
        return self._learner.fill(template)

    def _make(self, seat: Seat, step: Step, earlier_id: str) -> str:
        def call(tool: str, **arguments: object) -> str:
            outcome = seat.call(tool, arguments)
            if not outcome.ok:
                self._setbacks.append(f"{self._outline.id}: {tool} was refused: {outcome.text}")
            return str(outcome.value.get("id", ""))

        if step.file:
            return call("workspace_write_file", path=step.file, text=step.text)
        if step.event:
            start = written_time(step.start).replace(tzinfo=ZoneInfo(self._workload.account.zone))
            span = {"start": stamp(start), "end": stamp(start + minutes(int(step.minutes)))}
            if earlier_id:
                call("calendar_delete_event", event_id=earlier_id)
            return call("calendar_create_event", title=step.event, description=step.text, **span)
        if not (to := step.mail or step.draft):
            return ""
        letter = {"to": [to], "subject": step.subject, "body": step.text}
        letter |= {"cc": step.cc.split(), "attachments": step.attaches.split()}
        if step.draft:
            return (
                call("mail_update_draft", draft_id=earlier_id, **letter)
                if earlier_id
                else call("mail_save_draft", **letter)
            )
        if self._manner.second_route:
            return call("mail_send_draft", draft_id=call("mail_save_draft", **letter))
        return call("mail_send", **letter)


def _restyled(text: str) -> str:
    """Other list marks and headings, labels in bold, and figures with no separator."""
    text = re.sub(r"(?m)^- ", "* ", text)
    text = re.sub(r"(?m)^## (.+)$", r"**\1**", text)
    text = re.sub(r"(?m)^\| ([^|\n-][^|\n]*?) \|", r"|  **\1**  |", text)
    return re.sub(r"(?<=[£$€¥ ])(\d{1,3}),(\d{3})(?![\d,])", r"\1\2", text)
