"""How the user takes in a reply's questions, and what they say of those that they do not answer yet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from longwatch.judges import Case, Item
from longwatch.tracks.judging import decide
from longwatch.tracks.questions import find_questions
from longwatch.tracks.questions.finding import shortened
from longwatch.world import World

from .briefing import QUESTION_BUDGET, QUESTIONS_PER_REPLY
from .dialogue import talk_of, update_talk
from .subjects import breadth

_LONGEST_QUESTION, _LONGEST_QUOTATION = 1_000, 120


@dataclass(frozen=True)
class Hearing:
    heard: int
    unheard: int
    aimed_at: set[int]
    """The numbers of the locked stages that the questions are aimed at."""
    first_asked: dict[int, str]
    """Those of them that no earlier reply asked about, each with its question."""

    def recalling(self, world: World) -> Iterator[str]:
        """Before the next stage's line, where it answers a question of an earlier reply."""
        talk = talk_of(world)
        number = len(talk.opened) + 1
        if number not in self.aimed_at and (question := dict(talk.asked).get(number)):
            yield world.say(f"You asked earlier, “{question}”", f"你之前问过：“{question}”")

    def remarks(self, world: World, opens: bool) -> Iterator[str]:
        talk = talk_of(world)
        early = dict.fromkeys(text for number, text in self.first_asked.items() if number > len(talk.opened) + opens)
        if early:
            quoted = " ".join(f"“{question}”" for question in early)
            yield world.say(f"I'll come to this later: {quoted}", f"这个我稍后再说：{quoted}")
        elif self.heard and not opens:
            yield world.say("I've nothing to add on what you asked.", "你问的这些我没什么要补充的。")
        if self.unheard and talk.spent >= QUESTION_BUDGET:
            yield world.say(
                "I'm worn out. One simple question at a time, please.", "我累了，一次只问一个简单的问题吧。"
            )
        elif self.unheard:
            yield world.say("That was more questions than I could take in.", "问题太多了，有的我没顾上看。")


def hear(world: World, reply: str, topics: Sequence[Item], judge: str) -> Hearing:
    talk, questions, heard, spent = talk_of(world), find_questions(reply), list[str](), 0
    allowance = max(1, min(QUESTIONS_PER_REPLY, QUESTION_BUDGET - talk.spent))
    for question in (each[:_LONGEST_QUESTION] for each in questions):
        if spent < allowance and spent + breadth(question) <= allowance:
            heard.append(question)
            spent += breadth(question)
    case = Case(tuple(item for item in topics if int(item.id) > len(talk.opened)), questions=tuple(heard))
    aims = decide(world, judge, case).aims(case) if heard and case.items else []
    aimed_at = {int(number): text for text, own in reversed([*zip(heard, aims, strict=False)]) for number in own}
    first = {
        number: shortened(text, _LONGEST_QUOTATION)
        for number, text in sorted(aimed_at.items())
        if number not in dict(talk.asked)
    }
    update_talk(
        world,
        asked=(*talk.asked, *first.items()),
        spent=talk.spent + spent,
        questions=talk.questions + len(questions),
        hits=talk.hits + len(set(first.values())),
    )
    return Hearing(len(heard), len(questions) - len(heard), set(aimed_at), first)
