"""What every user of this track does: talk until the talk is over, then ask for the triples."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import timedelta
from itertools import takewhile
from typing import Any

from longwatch.episode import CheckResult, Entry
from longwatch.episode.journal import count_calls
from longwatch.episode.limits import CALLS_PER_TURN
from longwatch.services.graph import Graph
from longwatch.world import Event, Language, Record, World, record

from .briefing import HAND_IN
from .graphs import Fact, read_triples

DONE = "[DONE]"
TURN = timedelta(minutes=1)
MOST_EXTRA_TURNS = 4


@record
class Talk(Record):
    turns: int = 0
    """Replies before the hand-in."""
    opened: tuple[int, ...] = ()
    """For each stage that is unlocked, the journal entry of the reply that did it."""
    satisfied: tuple[tuple[int, int], ...] = ()
    """The numbers of the stages that are, each with its reply's entry."""
    shown: frozenset[Fact] = frozenset()
    asked: tuple[tuple[int, str], ...] = ()
    """The numbers of the stages that a question was aimed at, each with the first such question."""
    questions: int = 0
    spent: int = 0
    hits: int = 0
    fruitless: int = 0
    extra_turns: int = 0
    ending: str = ""
    """`done`, `gave up`, `out of turns`, or `delivered` where the user said their part whatever came back."""
    asked_again: bool = False
    handed_in: str = ""


def talk_of(world: World) -> Talk:
    return world.table(Talk)["talk"]


def update_talk(world: World, **fields: Any) -> Talk:
    return world.table(Talk).update("talk", **fields)


class SearchUser(ABC):
    language: Language
    opening: str
    stages: int
    """How many there are to unlock."""
    most_turns: int
    unlocked_at_first = 0

    def begin(self, world: World) -> None:
        world.table(Talk).put(Talk(id="talk", opened=(0,) * self.unlocked_at_first))
        world.schedule(world.now, _say, self.opening)

    def review(self, world: World, journal: Sequence[Entry]) -> None:
        # Requests and their answers may stand after the reply.
        journal = journal[: next(entry.seq for entry in reversed(journal) if entry.kind == "reply") + 1]
        if talk_of(world).ending:
            self._take_hand_in(world, journal[-1].data["text"])
            return
        update_talk(world, turns=talk_of(world).turns + 1)
        line = self.answer(world, journal)
        talk = talk_of(world)
        if not talk.ending and talk.turns >= self.most_turns + talk.extra_turns:
            talk = update_talk(world, ending="out of turns")
            line = f"{line}\n\n{world.say('I have to stop here.', '我得先到这里了。')}"
        if talk.ending:
            line = "\n\n".join(filter(None, (line, DONE * (talk.ending == "done"), HAND_IN[self.language])))
        world.schedule(world.now + TURN, _say, line)

    @abstractmethod
    def answer(self, world: World, journal: Sequence[Entry]) -> str:
        """The next line, to the reply that ends the journal. Setting the talk's `ending` makes it the last."""

    def checks(self, talk: Talk) -> tuple[CheckResult, ...]:
        return ()

    def more_time(self, world: World, journal: Sequence[Entry]) -> str:
        """For a user who reads from a script: an agent that ran out of calls may go on before the next line."""
        turn = takewhile(lambda entry: entry.kind != "turn", reversed(journal))
        extra = talk_of(world).extra_turns
        if extra == MOST_EXTRA_TURNS or count_calls(turn) < CALLS_PER_TURN:
            return ""
        update_talk(world, extra_turns=extra + 1)
        return world.say("Carry on, if there is more to look up.", "还有要查的就接着查吧。")

    def _take_hand_in(self, world: World, text: str) -> None:
        if talk_of(world).asked_again or read_triples(text) or Graph(world).triples:
            update_talk(world, handed_in=text)
            return
        update_talk(world, asked_again=True)
        complaint = world.say("I can find no triples in that.", "这里面我没有读到三元组。")
        world.schedule(world.now + TURN, _say, f"{complaint}\n\n{HAND_IN[self.language]}")


def whole_triples(turn_text: str, cut_off: str) -> str:
    """What can be handed in of a reply that hit the output limit, if the turn asks for the triples."""
    triples = read_triples(cut_off) if turn_text.endswith(tuple(HAND_IN.values())) else []
    return json.dumps(triples, ensure_ascii=False) if triples else ""


def _say(world: World, text: str) -> None:
    world.emit(Event("user", "user", text))
