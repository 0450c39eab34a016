"""The things of one web, and what is true of each."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from random import Random

from longwatch.tracks.search.attributes import Attribute, Words
from longwatch.tracks.search.kinds import Kind
from longwatch.world import Language

from .names import Name, Namer


@dataclass(eq=False)
class Thing:
    kind: Kind
    name: Name
    values: dict[str, list[Value]] = field(default_factory=dict, repr=False)
    """By the attribute's id."""


Value = Decimal | date | str | Words | Thing


class Population:
    def __init__(self, kinds: Mapping[str, Kind], language: Language, key: str) -> None:
        self.language, self._key = language, key
        self.namer = Namer(self.random("names"), language)
        self.things = {
            kind.id: [Thing(kind, self.namer.name(kind.patterns)) for _ in range(kind.count)] for kind in kinds.values()
        }
        for kind in kinds.values():
            for attribute in kind.attributes.values():
                random = self.random(kind.id, attribute.id)
                for thing in self.things[kind.id]:
                    count = random.randint(*attribute.some)
                    if attribute.link and attribute.own:
                        owned = kinds[attribute.link]
                        made = [Thing(owned, self.namer.name(owned.patterns)) for _ in range(count)]
                        self.things[owned.id] += made
                        thing.values[attribute.id] = [*made]
                    else:
                        thing.values[attribute.id] = self.draw(attribute, random, count, unlike=[thing])

    def random(self, *key: object) -> Random:
        """By a key of its own, so that editing one part of a storyline redraws little else."""
        return Random(":".join(map(str, (self._key, *key))))

    def draw(self, attribute: Attribute, random: Random, count: int = 1, unlike: Sequence[Value] = ()) -> list[Value]:
        drawn: list[Value] = []
        while len(drawn) < count:
            if (value := self._value(attribute, random)) not in drawn and value not in unlike:
                drawn.append(value)
        return drawn

    def _value(self, attribute: Attribute, random: Random) -> Value:
        if attribute.grid:
            least, most, step = attribute.grid
            return least + step * random.randint(0, int((most - least) / step))
        if attribute.period:
            first, last = attribute.period
            return first + timedelta(random.randint(0, (last - first).days))
        if attribute.code:
            return "".join(random.choice("123456789") if each == "~" else each for each in attribute.code)
        options: Sequence[Value] = self.things[attribute.link] if attribute.link else attribute.choices
        return random.choice(options)
