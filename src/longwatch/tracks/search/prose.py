"""The users of a persona that is only prose: one who reads out a script, and one whom a model plays."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from longwatch.episode import Entry
from longwatch.tracks.questions import find_questions
from longwatch.world import Language, TaskError, World

from .dialogue import SearchUser, talk_of, update_talk

USER_REQUEST = "user"
MOST_TURNS = 30

_STAGE = re.compile(
    r"^[ \t]*(#{1,6})[ \t*]*(?:stage|阶段)[ \t]*[\d一二三四五六七八九十]+", re.IGNORECASE | re.MULTILINE
)


class Persona(NamedTuple):
    background: str
    """All that is not a stage: who they are, and how they behave."""
    stages: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "Persona":
        headings = list(_STAGE.finditer(text))
        rest, stages = [text[: headings[0].start()] if headings else text], []
        for heading, following in zip(headings, [*headings[1:], None], strict=False):
            part = text[heading.start() : following.start() if following else None]
            other = re.search(rf"\n[ \t]*#{{1,{len(heading[1])}}}(?!#)", part)
            stages.append(part[: other.start() if other else None].strip())
            rest += [part[other.start() :]] if other else []
        return cls("\n".join(each.strip() for each in rest), tuple(stages))


class ScriptedUser(SearchUser):
    """It cannot tell whether its needs were met, so it never says that it is done."""

    def __init__(self, language: Language, opening: str, lines: Sequence[str]) -> None:
        self.language, self.opening, self._lines = language, opening, lines
        self.stages, self.most_turns = len(lines), len(lines) + 1

    def answer(self, world: World, journal: Sequence[Entry]) -> str:
        if line := self.more_time(world, journal):
            return line
        opened = talk_of(world).opened
        if len(opened) == self.stages:
            update_talk(world, ending="delivered")
            return ""
        update_talk(world, opened=(*opened, journal[-1].seq))
        return self._lines[len(opened)]


class PlayedUser(SearchUser):
    """The model says what the user says. The count of stages is kept here, so that it cannot be done early."""

    def __init__(self, language: Language, opening: str, persona: Persona) -> None:
        self.language, self.opening, self.persona = language, opening, persona
        self.stages, self.most_turns = len(persona.stages), MOST_TURNS

    def answer(self, world: World, journal: Sequence[Entry]) -> str:
        """The driver answers a `user` request with `say`, `opens_stage` and `satisfied`."""
        talk, reply = talk_of(world), journal[-1]
        answer = world.ask(USER_REQUEST, {"unlocked": len(talk.opened)})
        kinds = {"say": str, "opens_stage": bool, "satisfied": bool}
        if not isinstance(answer, dict) or not all(isinstance(answer.get(key), kind) for key, kind in kinds.items()):
            raise TaskError("the answer to a user request must hold `say`, `opens_stage` and `satisfied`")
        update_talk(world, questions=talk.questions + len(find_questions(reply.data["text"])))
        if len(talk.opened) == self.stages and answer["satisfied"]:
            update_talk(world, ending="done")
        elif len(talk.opened) < self.stages and answer["opens_stage"]:
            update_talk(world, opened=(*talk.opened, reply.seq))
        line = re.sub(r"\[DONE\]", "", answer["say"], flags=re.IGNORECASE).strip()
        return line or ("" if talk_of(world).ending else world.say("Go on.", "请继续。"))
