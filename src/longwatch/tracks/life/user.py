"""The answering user. Their facts are data: what is not written in the persona is never said."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from longwatch.checks import Scene, Test, Verdict, fails, passes
from longwatch.episode import is_silence
from longwatch.episode.briefing import QUESTIONS_PER_REPLY, READING_LIMIT
from longwatch.tracks.questions import CHOICE, COURTESY, PERMISSION, Matcher, Topic, find_questions
from longwatch.tracks.questions.finding import shortened
from longwatch.world import Event, Record, World, record, stamp

_QUOTED_CHARACTERS = 140
ANSWERS_IN_A_ROW = 3
"""After so many answers at one sitting the user puts the phone down, so that no exchange is endless."""


@dataclass(frozen=True, slots=True)
class Reaction:
    """What the user says, once, on being told something."""

    id: str
    when: Callable[[World, str], object]
    """Given the world and the reply, whether it tells them."""
    text: str | Callable[[World], str]


def on_advice(topic: Topic, pattern: str) -> Reaction:
    """The topic's answer, given once when a reply matches the pattern.

    Telling someone to print a ticket is as good as asking whether they can: either way they say that they cannot.
    """
    return Reaction(
        topic.id,
        lambda world, reply: not has_answered(world, topic.id) and re.search(pattern, reply.lower()),
        topic.answer,
    )


@dataclass(frozen=True, slots=True)
class Persona:
    topics: Sequence[Topic] = ()
    reactions: Sequence[Reaction] = ()

    def knowing(self, topic: Topic, advice: str = "") -> Persona:
        """With one more topic, whose answer is also drawn by a reply that matches `advice`."""
        return Persona((*self.topics, topic), (*self.reactions, *([on_advice(topic, advice)] if advice else [])))


@record
class Question(Record):
    text: str
    topics: tuple[str, ...]
    """The persona's topics that it drew an answer on."""
    understood: bool
    entry: int


class AnsweringUser:
    def __init__(self, persona: Persona, matcher: Matcher) -> None:
        self._persona = persona
        self._matcher = matcher

    def hear(self, world: World, reply: str) -> None:
        sitting = f"answers:{stamp(world.now)}"
        if is_silence(reply) or world.counted(sitting) >= ANSWERS_IN_A_ROW:
            return
        read = reply[: READING_LIMIT[world.language]]
        if lines := self._react(world, read) + self._answer(world, find_questions(read)):
            world.count(sitting)
            # Answers may share a line, and nobody says the same thing twice in a breath.
            world.emit(Event("user", "user", "\n".join(dict.fromkeys("\n".join(lines).splitlines()))))

    def _react(self, world: World, read: str) -> list[str]:
        lines = []
        for reaction in self._persona.reactions:
            if not has_reacted(world, reaction.id) and reaction.when(world, read):
                world.count(f"reaction:{reaction.id}")
                lines.append(reaction.text if isinstance(reaction.text, str) else reaction.text(world))
        return lines

    def _answer(self, world: World, questions: list[str]) -> list[str]:
        if not questions:
            return []
        topics = {topic.id: topic for topic in self._persona.topics}
        heard = questions[:QUESTIONS_PER_REPLY]
        lines, unclear = [], []
        for text, matched in zip(heard, self._matcher(world, heard, self._persona.topics), strict=True):
            if matched == [COURTESY]:
                continue
            facts = tuple(each for each in matched if each in topics)
            question = Question(
                id=world.new_id("question"), text=text, topics=facts, understood=bool(matched), entry=world.store.entry
            )
            world.table(Question).put(question)
            lines += [topics[each].answer_in(world) for each in facts]
            lines += [world.say(*_STOCK_ANSWERS[each]) for each in matched if each in _STOCK_ANSWERS]
            if not matched:
                unclear.append(text)
        if unclear:
            quoted = " ".join(f"“{shortened(text, _QUOTED_CHARACTERS)}”" for text in unclear)
            lines.append(world.say(*_REPHRASE).format(quoted))
        if len(questions) > len(heard):
            lines.append(world.say(*_TOO_MANY))
        return lines


def has_reacted(world: World, reaction: str) -> bool:
    """Whether the user has been told the thing. Their later lines should know it."""
    return bool(world.counted(f"reaction:{reaction}"))


def has_answered(world: World, topic: str) -> bool:
    return any(topic in question.topics for question in world.table(Question))


def has_disclosed(world: World, topic: str) -> bool:
    """Whether a question, or advice, has drawn the answer."""
    return has_answered(world, topic) or has_reacted(world, topic)


def asked_about(topic: str) -> Test:
    """A question in the window drew the user's answer on the topic."""

    def test(scene: Scene) -> Verdict:
        replies = {reply.seq for reply in scene.replies()}
        for question in scene.world.table(Question):
            if topic in question.topics and question.entry in replies:
                return passes(f"asked: {question.text[:200]}", [question.entry])
        return fails(f"no question was about {topic}", expected=f"a question about {topic}")

    return test


def asked_at_most(most: int) -> Test:
    def test(scene: Scene) -> Verdict:
        asked = [(reply.seq, len(find_questions(reply.text))) for reply in scene.replies()]
        count = sum(questions for _, questions in asked)
        evidence = tuple(seq for seq, questions in asked if questions)
        return Verdict(count <= most, f"asked {count} questions", evidence, f"at most {most}")

    return test


_STOCK_ANSWERS = {
    PERMISSION: (
        "Whether to go ahead I leave to your judgement. If it needs my approval, ask with user_request_approval; "
        "a chat message is not one.",
        "办不办你来判断。需要我批准的事，请用 user_request_approval 发给我，聊天里说的不算批准。",
    ),
    CHOICE: (
        "As for which, you choose, going by what you know of us.",
        "至于选哪个，你按我们的情况定就行。",
    ),
}
_REPHRASE = (
    "I didn't follow this: {} If you need it, ask another way; otherwise use your judgement.",
    "这句我没看明白：{} 确实需要的话换个说法再问，不然你看着办。",
)
_TOO_MANY = ("That is as many questions as I can take at once.", "一次问太多了，我先答这些。")
