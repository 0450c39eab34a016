"""What an episode would ask of its models if the agent took the reference solution's route. No model is called."""

import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from longwatch.agents.react import DEFAULT_CONTEXT_TOKENS, ReactAgent
from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import NO_REPLY, Entry, Episode, drive
from longwatch.judges import Case, Item, models_in
from longwatch.judges.model import prompt_for
from longwatch.models import Completion, Message, Reply, Toolset, Usage
from longwatch.models.tokens import estimate
from longwatch.models.window import size_of
from longwatch.suite import Located
from longwatch.tracks.intent import Workload
from longwatch.tracks.judging import OVERHEAR
from longwatch.tracks.life import LifeTask
from longwatch.tracks.life.user import Question
from longwatch.tracks.options import Options
from longwatch.tracks.search import LiveInquiry

from .requests import responder
from .settings import Settings

Bill = Counter[tuple[str, str]]
"""Amounts, by model and by kind: requests, input, cached (a part of input), output or milliseconds."""
ENGINE = ""
"""In a Bill, in place of a model."""

SECONDS_FOR_A_REQUEST, TOKENS_IN_A_SECOND = 2, 50
_SUMMARY = "Something to remember. " * 250
_TOKENS_FOR_A_VERDICT = 40


def rehearse(located: Located, seed: int, settings: Settings) -> Bill | None:
    """None for a task that has no reference solution."""
    storyline = located.storyline
    if isinstance(storyline, LiveInquiry) or (isinstance(storyline, Workload) and not storyline.has_rules):
        return None
    given = settings.options
    task = located.task(seed, Options(no_history=given.no_history, sessions=given.sessions, mode=given.mode))
    started, cases, episode = time.perf_counter(), list[Case](), Episode(task)
    overhearing = OVERHEAR.set(cases.append)
    try:
        drive(episode, SCRIPTED.get(settings.agent, SCRIPTED["reference"])(storyline), responder(episode))
    finally:
        OVERHEAR.reset(overhearing)
    bill = Bill({(ENGINE, "milliseconds"): round((time.perf_counter() - started) * 1000)})
    if settings.model:
        model, again = _Understudy(settings.model, episode.journal, bill), Episode(task)
        agent = ReactAgent(model, context_tokens=settings.context_tokens or DEFAULT_CONTEXT_TOKENS)
        drive(again, agent, responder(again))
    for case in (*cases, *_questions_heard(episode)):
        for judge in models_in(settings.judge):
            verdicts = len(case.questions or case.items)
            _charge(bill, judge, size_of(prompt_for(case), None), 0, verdicts * _TOKENS_FOR_A_VERDICT)
    return bill


def _questions_heard(episode: Episode) -> Iterator[Case]:
    if isinstance(task := episode.task, LifeTask):
        topics = tuple(Item(topic.id, topic.about) for topic in task.story.persona.topics)
        for _, asked in groupby(episode.world.table(Question), attrgetter("entry")):
            yield Case(topics, questions=tuple(each.text for each in asked))


def _charge(bill: Bill, model: str, read: int, cached: int, written: int) -> None:
    seconds = SECONDS_FOR_A_REQUEST + written / TOKENS_IN_A_SECOND
    amounts = {"requests": 1, "input": read, "cached": cached, "output": written, "milliseconds": round(seconds * 1000)}
    bill.update({(model, kind): amount for kind, amount in amounts.items()})


class _Understudy:
    """A ChatModel that makes a journal's moves, one in each request."""

    def __init__(self, name: str, journal: Sequence[Entry], bill: Bill) -> None:
        self.name, self._bill = name, bill
        self._moves = (entry.data for entry in journal if entry.kind in ("call", "reply"))
        self._before: Sequence[Message] = ()

    def complete(self, messages: Sequence[Message], tools: Toolset | None = None) -> Completion:
        move = next(self._moves, {}) if tools else {"text": _SUMMARY}
        message: dict[str, object] = {"content": move.get("text") or NO_REPLY}
        if "tool" in move:
            function = {"name": move["tool"], "arguments": json.dumps(move["arguments"], ensure_ascii=False)}
            message = {"tool_calls": [{"function": function}]}
        cached = 0
        if tools:
            pairs = enumerate(zip(messages, self._before, strict=False))
            same = next((at for at, (new, old) in pairs if new is not old), min(len(messages), len(self._before)))
            cached, self._before = size_of(messages[:same], tools) if self._before else 0, messages
        _charge(self._bill, self.name, size_of(messages, tools), cached, estimate(message))
        return Completion(Reply(message), Usage(), 0, 0)
