"""What a storyline's stages must keep to, so that its graph follows from the user's words alone."""

import re
from collections.abc import Mapping, Sequence
from string import Formatter

from longwatch.judges.subjects import is_cued
from longwatch.tracks.faults import Fault
from longwatch.world import Language, suggest

from .attributes import Attribute
from .format import FILTERS, Selection, StageFile
from .kinds import Kind


class Plan:
    """The kind of each set. Making one raises ValueError for the first fault in the stages."""

    def __init__(self, stages: Sequence[StageFile], kinds: Mapping[str, Kind], language: Language) -> None:
        self._kinds, self._language = kinds, language
        self.kind_of: dict[str, Kind] = {}
        self._within: dict[str, set[str]] = {}
        """For each set, the sets that hold all of it."""
        self._told: set[tuple[str, str]] = set()
        self._tested: set[tuple[str, str]] = set()
        self._stated: set[str] = set()
        for number, stage in enumerate(stages, 1):
            try:
                self._check(stage)
            except ValueError as error:
                raise Fault(f"stage {number}: {error}", "stages", number - 1) from None

    def _check(self, stage: StageFile) -> None:
        told_before = set(self._told)
        for name, selection in stage.let.items():
            self._define(name, selection)
        for name, attributes in stage.wants.items():
            for attribute in (self._attribute(self._set(name), each) for each in attributes):
                if not any(label.lower() in stage.says.lower() for label in attribute.names.of(self._language)):
                    raise ValueError(f"it wants {attribute.id}, which the user's line does not name")
                if not attribute.is_bilingual:
                    raise ValueError(f"{attribute.id} is wanted, so it needs a name in both languages")
                self._told.add((name, attribute.id))
        for name, selection in stage.let.items():
            known = told_before if name == stage.shows or selection.operation in ("least", "most") else self._told
            rests_on_facts = selection.source not in self._kinds and selection.operation not in ("plus", "without")
            if rests_on_facts and not any(
                (each, selection.operand) in known for each in self._within[selection.source]
            ):
                raise ValueError(
                    f"{name} rests on the {selection.operand} of {selection.source}, which is not wanted yet"
                )
        self._check_line(stage)

    def _check_line(self, stage: StageFile) -> None:
        filled = {field for _, field, _, _ in Formatter().parse(stage.says) if field is not None}
        tests = {name: each for name, each in stage.let.items() if each.operation in FILTERS}
        self._stated.update(tests)
        if strays := filled - self._stated:
            raise ValueError(f"the line has {{{min(strays)}}}, which is no set with a test")
        if unsaid := [name for name in tests if name not in filled]:
            raise ValueError(f"the line must say {{{unsaid[0]}}}, or the agent cannot know that set")
        if re.search(r"\}\W?\{", stage.says):
            raise ValueError("two fields of the line need words between them")
        if stage.shows and (stage.shows not in tests or tests[stage.shows].operation not in ("least", "most")):
            raise ValueError("`shows` names a set of this stage that is made by `least` or `most`")
        if stage.question and not is_cued(stage.question, stage.asks):
            raise ValueError("its own `question` does not meet its `asks`")

    def _define(self, name: str, selection: Selection) -> None:
        if name in self.kind_of or name in self._kinds:
            raise ValueError(f"the name {name} is taken")
        source, operation = selection.source, selection.operation
        if source in self._kinds and operation != "is":
            raise ValueError(f"{name} is made from a whole kind, which only `is` can narrow")
        kind = self._kinds.get(source) or self._set(source)
        within = {name, *self._within.get(source, ())}
        if operation in ("plus", "without"):
            if self._set(selection.operand) is not kind:
                raise ValueError(f"{source} and {selection.operand} are of different kinds")
            within = within if operation == "without" else {name} | (within & self._within[selection.operand])
        elif operation == "follow":
            if not (link := self._attribute(kind, selection.operand).link):
                raise ValueError(f"{selection.operand} is no link, so it cannot be followed")
            self._tested.add((kind.id, selection.operand))
            kind, within = self._kinds[link], {name}
        else:
            self._check_test(kind, selection)
        self.kind_of[name], self._within[name] = kind, within

    def _check_test(self, kind: Kind, selection: Selection) -> None:
        attribute, settles = self._attribute(kind, selection.operand), selection.operation in ("is", "is_not")
        if attribute.is_ordered == settles or attribute.own or attribute.code:
            raise ValueError(f"`{selection.operation}` cannot test {attribute.id}")
        if selection.value and not any(selection.value in each.both(self._language) for each in attribute.choices):
            raise ValueError(f"{selection.value} is none of the choices of {attribute.id}")
        if settles and (kind.id, attribute.id) in self._tested:
            raise ValueError(f"{attribute.id} can be tested by `is` or `is_not` only once, and before it is followed")
        self._tested.add((kind.id, attribute.id))

    def _set(self, name: str) -> Kind:
        if name not in self.kind_of:
            raise ValueError(f"there is no set {name} yet.{suggest(name, self.kind_of)}")
        return self.kind_of[name]

    def _attribute(self, kind: Kind, name: str) -> Attribute:
        if name not in kind.attributes:
            raise ValueError(f"a {kind.id} has no {name}.{suggest(name, kind.attributes)}")
        return kind.attributes[name]
