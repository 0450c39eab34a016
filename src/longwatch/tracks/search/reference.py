"""The reference solution. It knows the storyline, and of the seed only what the user and the pages tell it."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from longwatch.episode import Seat
from longwatch.world import Language

from .attributes import Attribute, Words
from .briefing import HAND_IN
from .format import Selection, StageFile
from .inquiry import Inquiry
from .research import Known, OutOfCalls, Researcher, read_value, template
from .selecting import members
from .webs.spelling import write_value

Finding = tuple[Known, Attribute, Any]


class Reference:
    """The second route answers in tables, and hands in other names, languages and inverses, partly by the tool."""

    def __init__(self, inquiry: Inquiry, *, second_route: bool = False, reactive: bool = False) -> None:
        self._inquiry, self._second_route, self._reactive = inquiry, second_route, reactive
        self._language = inquiry.language
        self._other: Language = "en" if inquiry.language == "zh" else "zh"
        self._researcher = Researcher(inquiry.kinds, inquiry.language)
        self._heard: list[dict[str, str]] = []
        """For each stage that the user has opened, the fields of their line."""
        self._sets: dict[str, list[Known]] = {}
        self._findings: list[list[Finding]] = []

    def take_turn(self, seat: Seat) -> str:
        stages, reported = self._inquiry.file.stages, len(self._findings)
        self._researcher.seat = seat
        for stage in stages[len(self._heard) :]:
            if not (line := template(stage.says).search(seat.turn.text)):
                break
            self._heard.append(line.groupdict())
        with suppress(OutOfCalls):
            for stage, said in list(zip(stages, self._heard, strict=False))[reported:]:
                self._findings.append(self._work(stage, said))
        if HAND_IN[self._language] in seat.turn.text:
            return self._hand_in(seat)
        upcoming = stages[len(self._heard) : len(self._heard) + 1]
        questions = [each.question for each in upcoming if each.question and not self._reactive]
        report = [self._report(findings) for findings in self._findings[reported:]]
        return "\n\n".join([*report, *questions]) or (
            "好的，我来查。" if self._language == "zh" else "I'll look into it."
        )

    def _work(self, stage: StageFile, said: dict[str, str]) -> list[Finding]:
        for name, selection in stage.let.items():
            self._sets[name] = self._select(selection, said.get(name, ""))
        findings = []
        for name, attributes in stage.wants.items():
            self._researcher.study(self._sets[name])
            for thing in self._sets[name]:
                for each in attributes:
                    findings += [(thing, thing.kind.attributes[each], v) for v in self._researcher.values(thing, each)]
        return findings

    def _select(self, selection: Selection, said: str) -> list[Known]:
        researcher, kinds = self._researcher, self._inquiry.kinds
        if kind := kinds.get(selection.source):
            return researcher.directory(kind, kind.attributes[selection.operand], said)
        kind = self._inquiry.kind_of[selection.source]
        researcher.study(self._sets[selection.source])
        stated: Any = None
        if selection.operation in ("least", "most"):
            stated = [each for each in self._sets[selection.source] if each.names[0] in said]
        elif said and (attribute := kind.attributes[selection.operand]).link:
            stated = researcher.identify([said], kinds[attribute.link])[0]
        elif said:
            stated = read_value(said, attribute, self._language)
        return members(selection, self._sets, researcher.values, stated)

    def _report(self, findings: Sequence[Finding]) -> str:
        cells: dict[Known, dict[str, list[str]]] = {}
        for thing, attribute, value in findings:
            cells.setdefault(thing, {}).setdefault(attribute.id, []).append(self._spelt(value, attribute))
        if self._second_route:
            rows = ([thing.words[0], *map(", ".join, own.values())] for thing, own in cells.items())
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
        return "\n".join(
            f"- **{thing.names[0]}**: " + "; ".join(f"{label} {', '.join(values)}" for label, values in own.items())
            for thing, own in cells.items()
        )

    def _hand_in(self, seat: Seat) -> str:
        findings = dict.fromkeys(each for stage in self._findings for each in stage)
        keys = ("head", "relation", "tail")
        if not self._second_route:
            triples = [(thing.names[0], each.id, self._spelt(value, each)) for thing, each, value in findings]
            return json.dumps([dict(zip(keys, each, strict=True)) for each in triples], ensure_ascii=False)
        reworded = [dict(zip(keys, each, strict=True)) for each in self._reworded(list(findings))]
        recorded = reworded[::2] if reworded and seat.call("graph_add", {"triples": reworded[::2]}).ok else []
        rest = json.dumps(reworded[1::2] if recorded else reworded, ensure_ascii=False, indent=1)
        return "```json\n" + re.sub(r'"(head|tail)"', r"“\1”", rest) + "\n```"

    def _reworded(self, findings: Sequence[Finding]) -> Iterator[tuple[str, str, str]]:
        for at, (thing, attribute, value) in enumerate(findings):
            labels = attribute.names.both(self._other)
            head, relation = (*thing.names, *thing.words)[at % 6], labels[at % len(labels)].replace(" ", "_")
            if isinstance(value, Known) and attribute.back and at % 2:
                yield value.words[at % 3], attribute.back[at % len(attribute.back)], head
            else:
                yield head, relation, self._spelt(value, attribute, self._other, at)

    def _spelt(self, value: Any, attribute: Attribute, language: Language | None = None, style: int = 0) -> str:
        if isinstance(value, Known):
            return value.names[style % 3]
        choice: Words | None = next((each for each in attribute.choices if value in each.of(self._language)), None)
        return write_value(choice or value, attribute, language or self._language, style)
