"""The user's needs for one seed: the limits that they set, the things that pass, and the facts that they want."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_FLOOR, Decimal
from typing import Any, NamedTuple

from longwatch.tracks.search.attributes import Attribute
from longwatch.tracks.search.format import Selection, StageFile
from longwatch.tracks.search.selecting import members

from .spelling import write_value
from .things import Population, Thing, Value


class Datum(NamedTuple):
    thing: Thing
    attribute: Attribute
    value: Value


@dataclass(frozen=True)
class Stage:
    number: int
    file: StageFile
    line: str
    wants: tuple[tuple[Datum, ...], ...]
    """One group for each set and attribute."""
    awaited: tuple[Datum, ...]
    """The result that opens it, if its trigger is `shows`."""


class Needs:
    """Drawing them settles the values that `is` and `is_not` test, so that every seed's sets are of one size."""

    def __init__(self, stages: Sequence[StageFile], population: Population) -> None:
        self._population = population
        self._sets: dict[str, list[Thing]] = {**population.things}
        self._said: dict[str, str] = {}
        self.given: list[Datum] = []
        self.listed: list[tuple[str, Attribute]] = []
        """The kinds and attributes by which the user starts, for which the web has directories."""
        for stage in stages:
            for name, selection in stage.let.items():
                self._select(name, selection)
        self.stages = [self._stage(number, stage) for number, stage in enumerate(stages, 1)]

    def _stage(self, number: int, file: StageFile) -> Stage:
        wants = tuple(
            self._data(name, attribute) for name, attributes in file.wants.items() for attribute in attributes
        )
        awaited = self._data(file.shows, file.let[file.shows].operand) if file.shows else ()
        return Stage(number, file, file.says.format_map(self._said), wants, awaited)

    def _data(self, name: str, attribute: str) -> tuple[Datum, ...]:
        things = self._sets[name]
        return tuple(Datum(each, each.kind.attributes[attribute], v) for each in things for v in each.values[attribute])

    def _select(self, name: str, selection: Selection) -> None:
        source, language = self._sets[selection.source], self._population.language
        attribute = source[0].kind.attributes.get(selection.operand)
        stated: Any = None
        if attribute and selection.operation in ("least", "most"):
            ranked = _ranked(source, selection)
            last = ranked[: selection.keeps][-1].values[attribute.id]
            stated = [
                each for at, each in enumerate(ranked) if at < selection.keeps or each.values[attribute.id] == last
            ]
            self._said[name] = join_names([each.name.full.of(language)[0] for each in stated], language)
        elif attribute and selection.operation != "follow":
            stated = _limit(source, selection) if attribute.is_ordered else self._settle(name, selection, attribute)
            self._said[name] = write_value(stated, attribute, language)
        self._sets[name] = members(selection, self._sets, lambda thing, key: thing.values[key], stated)
        if not self._sets[name]:
            raise ValueError(f"the set {name} is empty")
        if attribute and selection.source in self._population.things:
            self.listed.append((selection.source, attribute))
            self.given += (Datum(thing, attribute, stated) for thing in self._sets[name])

    def _settle(self, name: str, selection: Selection, attribute: Attribute) -> Value:
        population, source = self._population, self._sets[selection.source]
        random = population.random("set", name)
        named = [each for each in attribute.choices if selection.value in each.both(population.language)]
        stated = named[0] if named else population.draw(attribute, random)[0]
        kept = random.sample(source, min(selection.keeps, len(source)))
        for thing in source:
            values = thing.values[attribute.id]
            should_have = (thing in kept) == (selection.operation == "is")
            if should_have and stated not in values:
                values[random.randrange(len(values))] = stated
            elif stated in values and not should_have:
                values[values.index(stated)] = population.draw(attribute, random, unlike=[thing, *values])[0]
        return stated


def join_names(names: Sequence[str], language: str) -> str:
    comma, last = ("、", "和") if language == "zh" else (", ", " and ")
    return last.join(filter(None, (comma.join(names[:-1]), names[-1])))


def _ranked(source: Sequence[Thing], selection: Selection) -> list[Thing]:
    downwards = selection.operation in ("most", "at_least")
    return sorted(source, key=lambda thing: _figure(thing, selection), reverse=downwards)


def _figure(thing: Thing, selection: Selection) -> Any:
    return thing.values[selection.operand][0]


def _limit(source: Sequence[Thing], selection: Selection) -> Value:
    """The roundest figure between the last thing that is kept and the first that is not, as a person would name."""
    figures = [_figure(thing, selection) for thing in _ranked(source, selection)]
    last = figures[: selection.keeps][-1]
    following = next((each for each in figures[selection.keeps :] if each != last), last)
    if isinstance(last, date):
        halfway: date = last + abs(following - last) // 2 * (1 if following > last else -1)
        return halfway if halfway != following else last
    kept: Decimal = last
    low, high = sorted((kept, following))
    finest = min(int(each.as_tuple().exponent) for each in figures)
    for exponent in range(max(high.adjusted(), 0), finest - 1, -1):
        step = Decimal(10) ** exponent
        figure: Decimal = (low / step).to_integral_value(ROUND_FLOOR) * step + step
        if figure < high:
            return figure
    return kept
