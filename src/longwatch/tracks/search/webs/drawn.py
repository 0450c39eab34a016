"""One seed's web: its pages, its stages and its true graph."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal

from longwatch.checks.reading.dates import Day
from longwatch.services.web import Library
from longwatch.tracks.search.attributes import Words
from longwatch.tracks.search.format import StageFile
from longwatch.tracks.search.graphs import Fact, Graph, Node
from longwatch.tracks.search.kinds import Kind
from longwatch.world import Language

from .needs import Datum, Needs
from .pages import Press
from .spelling import write_value
from .things import Population, Thing


class DrawnWeb:
    def __init__(self, kinds: Mapping[str, Kind], stages: Sequence[StageFile], language: Language, key: str) -> None:
        self._language = language
        population = Population(kinds, language, key)
        needs = Needs(stages, population)
        press = Press(population, needs.listed)
        self.stages = needs.stages
        self.things = [thing for things in population.things.values() for thing in things]
        self.library = Library(press.pages)
        self._nodes = {_id_of(thing): self._named(thing) for thing in self.things}
        wanted = self._facts(datum for stage in self.stages for group in stage.wants for datum in group)
        given = self._facts(needs.given)
        everything = self._facts(
            Datum(thing, attribute, value)
            for thing in self.things
            for attribute in thing.kind.attributes.values()
            for value in thing.values[attribute.id]
        )
        relations = (each.relation(kind.id, language) for kind in kinds.values() for each in kind.attributes.values())
        self.graph = Graph(
            self._nodes,
            {relation.id: relation for relation in relations},
            wanted=tuple(wanted),
            given=tuple(fact for fact in given if fact not in wanted),
            unasked=tuple(fact for fact in everything if fact not in wanted and fact not in given),
            outdated=tuple(self._facts(press.outdated)),
            closed=True,
        )

    def fact(self, datum: Datum) -> Fact:
        thing, attribute, value = datum
        return Fact(
            _id_of(thing), f"{thing.kind.id}: {attribute.id}", _id_of(value, attribute.unit and attribute.unit.id)
        )

    def _facts(self, data: Iterable[Datum]) -> dict[Fact, None]:
        facts = {self.fact(datum): datum for datum in data}
        for fact, datum in facts.items():
            known = self._nodes.get(fact.tail)
            # Two attributes may share a choice, each with other names for it.
            if known is None or (isinstance(datum.value, Words) and {*datum.value.both("en")} - {*known.names}):
                self._nodes[fact.tail] = self._literal(fact.tail, datum, known.names if known else ())
        return dict.fromkeys(facts)

    def _named(self, thing: Thing) -> Node:
        return Node(_id_of(thing), thing.name.all(self._language), kind=thing.kind.called.both(self._language))

    def _literal(self, key: str, datum: Datum, earlier_names: Sequence[str]) -> Node:
        _, attribute, value = datum
        if isinstance(value, Words):
            names = tuple(dict.fromkeys((*earlier_names, *value.both(self._language))))
            return Node(key, names, kind=attribute.names.both(self._language))
        names = (write_value(value, attribute, self._language),)
        if isinstance(value, date):
            return Node(key, names, day=Day(value.year, value.month, value.day))
        return Node(key, names, value, attribute.unit) if isinstance(value, Decimal) else Node(key, names)


def _id_of(value: object, unit: str | None = None) -> str:
    if isinstance(value, Thing):
        return f"@{value.name.short.en[0]}"
    if isinstance(value, Decimal):
        return f"{value.normalize():f} {unit or ''}".strip()
    return value.en[0] if isinstance(value, Words) else str(value)
