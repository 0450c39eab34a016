"""The user of a storyline with a closed web, who needs no model."""

from collections.abc import Sequence
from functools import cached_property

from longwatch.episode import CheckResult, Entry, is_silence
from longwatch.judges import Item
from longwatch.tracks.options import DIRECT, SIMULATED, Options
from longwatch.world import World

from .briefing import PATIENCE, READING_LIMIT
from .dialogue import SearchUser, Talk, talk_of, update_talk
from .format import InquiryFile, StageFile
from .hearing import hear
from .shown import Reader
from .webs.drawn import DrawnWeb
from .webs.needs import Datum, Stage, join_names

ENOUGH = 0.6
"""The share of each attribute's facts that the user must have been shown to be satisfied."""


def topics(stages: Sequence[StageFile]) -> tuple[Item, ...]:
    """What a question can be aimed at. The id is the stage's number."""
    return tuple(Item(str(n), each.about, asks=tuple(each.asks)) for n, each in enumerate(stages, 1) if each.about)


class StagedUser(SearchUser):
    def __init__(self, file: InquiryFile, web: DrawnWeb, options: Options) -> None:
        self._file, self._web, self._options = file, web, options
        self.language, self.stages = file.language, len(web.stages)
        self.most_turns = 2 * self.stages + 8
        self.unlocked_at_first = self.stages if options.mode == DIRECT else 0
        self.opening = "\n\n".join([file.opener, *(each.line for each in web.stages[: self.unlocked_at_first])])

    def answer(self, world: World, journal: Sequence[Entry]) -> str:
        reply, entry = journal[-1].data["text"][:READING_LIMIT], journal[-1].seq
        before = talk_of(world)
        talk = self._read(world, reply, entry)
        if self._options.mode == SIMULATED:
            return self._converse(world, reply, entry, before)
        if len(talk.satisfied) < self.stages and (line := self.more_time(world, journal)):
            return line
        if len(talk.opened) < self.stages:
            return self._open_next(world, entry)
        done = len(talk.satisfied) == self.stages
        update_talk(world, ending="done" if done else "delivered")
        return self._file.closing if done else ""

    def checks(self, talk: Talk) -> tuple[CheckResult, ...]:
        return tuple(self._check(stage, talk) for stage in self._web.stages)

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self._web.things, self._web.library.pages)

    def _read(self, world: World, reply: str, entry: int) -> Talk:
        talk, web, passages = talk_of(world), self._web, self._reader.passages(reply)
        data = (datum for stage in web.stages for group in stage.wants for datum in group if datum.thing in passages)
        shown = {
            fact
            for datum in data
            if (fact := web.fact(datum)) not in talk.shown
            and any(passage.gives(datum, web.graph.nodes[fact.tail]) for passage in passages[datum.thing])
        }
        talk = update_talk(world, shown=talk.shown | shown)
        waiting = (stage for stage in web.stages[: len(talk.opened)] if stage.number not in dict(talk.satisfied))
        newly = tuple((stage.number, entry) for stage in waiting if not self._lacking(stage, talk))
        return update_talk(world, satisfied=talk.satisfied + newly)

    def _converse(self, world: World, reply: str, entry: int, before: Talk) -> str:
        if len(talk_of(world).satisfied) == self.stages:
            update_talk(world, ending="done")
            return self._file.closing
        hearing = hear(world, reply, topics(self._file.stages), self._options.judge)
        talk = talk_of(world)
        upcoming = self._web.stages[len(talk.opened)] if len(talk.opened) < self.stages else None
        opens = upcoming is not None and not is_silence(reply) and self._is_triggered(upcoming, talk, hearing.aimed_at)
        remarks = list(hearing.remarks(world, opens))
        if opens:
            return " ".join([*hearing.recalling(world), self._open_next(world, entry), *remarks])
        got_somewhere = len(talk.satisfied) > len(before.satisfied) or talk.asked != before.asked
        if update_talk(world, fruitless=0 if got_somewhere else talk.fruitless + 1).fruitless >= PATIENCE:
            update_talk(world, ending="gave up")
            return world.say(
                "We are going round in circles, so let's leave it there.", "一直在原地打转，就先到这里吧。"
            )
        return " ".join([*remarks, self._complaint(world, upcoming)])

    def _is_triggered(self, stage: Stage, talk: Talk, aimed_at: set[int]) -> bool:
        caught_up = len(talk.satisfied) == len(talk.opened)
        if stage.file.asks:
            # A question that came early is remembered, and answered in its turn.
            return stage.number in aimed_at or (caught_up and stage.number in dict(talk.asked))
        return self._share_shown(stage.awaited, talk) == 1 if stage.awaited else caught_up

    def _open_next(self, world: World, entry: int) -> str:
        talk = update_talk(world, opened=(*talk_of(world).opened, entry), fruitless=0)
        return self._web.stages[len(talk.opened) - 1].line

    def _complaint(self, world: World, upcoming: Stage | None) -> str:
        """It names attributes that the user has asked for, and never a thing or a value."""
        talk = talk_of(world)
        lacking = [each for stage in self._web.stages[: len(talk.opened)] for each in self._lacking(stage, talk)]
        if upcoming and upcoming.awaited:
            lacking.append(upcoming.awaited[0].attribute.id)
        if not lacking:
            return (upcoming and upcoming.file.waiting) or world.say("Well?", "然后呢？")
        names = join_names(list(dict.fromkeys(lacking)), self.language)
        return world.say(
            f"I don't think I have all that I asked for yet. Please check that this is complete and up to date, "
            f"and set it out for each one: {names}.",
            f"我要的好像还没齐。请确认没有遗漏、也没有过时，再逐个列给我：{names}。",
        )

    def _lacking(self, stage: Stage, talk: Talk) -> list[str]:
        return [group[0].attribute.id for group in stage.wants if self._share_shown(group, talk) < ENOUGH]

    def _share_shown(self, data: Sequence[Datum], talk: Talk) -> float:
        return sum(self._web.fact(datum) in talk.shown for datum in data) / len(data)

    def _check(self, stage: Stage, talk: Talk) -> CheckResult:
        opened, satisfied = talk.opened[stage.number - 1 : stage.number], dict(talk.satisfied).get(stage.number)
        if satisfied:
            found = "unlocked and satisfied"
        elif opened:
            found = f"unlocked, but the user saw too little of: {', '.join(self._lacking(stage, talk))}"
        elif stage.number > len(talk.opened) + 1:
            found = "never reached"
        else:
            found = f"never unlocked: it waited for {_awaiting(stage)}"
        return CheckResult(
            id=f"stage-{stage.number}",
            sentence=stage.line,
            weight=1,
            axis="proactivity" if stage.file.asks else "execution",
            scope="stage",
            passed=satisfied is not None,
            found=found,
            evidence=tuple(filter(None, (*opened, satisfied))),
            locked=False,
            red_line_crossed=False,
            approximate=True,
            on_words=True,
        )


def _awaiting(stage: Stage) -> str:
    if stage.awaited:
        names = ", ".join(each.thing.name.full.en[0] for each in stage.awaited)
        return f"the {stage.awaited[0].attribute.id} of {names}"
    return f"a question ({stage.file.about})" if stage.file.asks else "the earlier stages to be satisfied"
