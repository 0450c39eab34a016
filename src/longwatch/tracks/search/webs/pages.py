"""Spreading a population's facts over pages. What the user wants has no bearing on where a fact goes."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from longwatch.services.web import Page
from longwatch.tracks.search.attributes import Attribute
from longwatch.tracks.search.graphs.batches import chunks
from longwatch.world import Language

from .needs import Datum
from .phrases import PHRASES
from .spelling import write_value
from .things import Population, Thing, Value

TODAY = date(2027, 3, 1)
_PLACES = {"profile": 35, "article": 30, "thread": 15, "abroad": 20}
_SHARE_OUTDATED = 0.07
_CORRECTED_WITHIN_DAYS, _WRITTEN_WITHIN_DAYS = 45, 230
_PER_DIRECTORY, _PER_COMPARISON, _PER_THREAD, _PER_CORRECTION = 15, 6, 3, 3


class Press:
    """`pages` is the whole web, and `outdated` holds the wrong values that stand on it."""

    def __init__(self, population: Population, listed: Sequence[tuple[str, Attribute]]) -> None:
        self._population, self._listed = population, listed
        self._language = population.language
        self._other: Language = "en" if self._language == "zh" else "zh"
        self._phrases = PHRASES[self._language]
        self._random = population.random("pages")
        self._sites = {place: population.namer.word()[0].lower() for place in (*_PLACES, "comparison", "correction")}
        self._old: dict[tuple[Thing, str], Value] = {}
        self.outdated: list[Datum] = []
        self.pages: list[Page] = []
        for things in population.things.values():
            self._publish(things)
        for kind, attribute in dict.fromkeys(listed):
            self._directories(population.things[kind], attribute)
        self._random.shuffle(self.pages)

    def _publish(self, things: Sequence[Thing]) -> None:
        random, attributes = self._random, list(things[0].kind.attributes.values())
        self._outdate(things, attributes)
        for_threads = []
        for group in chunks(random.sample(things, len(things)), _PER_COMPARISON):
            compared = random.sample(attributes, 3)
            self._comparison(group, compared)
            for thing in group:
                placed: dict[str, list[Attribute]] = {place: [] for place in _PLACES}
                for attribute in (each for each in random.sample(attributes, len(attributes)) if each not in compared):
                    place = random.choices([*_PLACES], [*_PLACES.values()])[0]
                    placed["article" if place == "abroad" and not attribute.is_bilingual else place].append(attribute)
                self._profile(thing, placed["profile"])
                self._article("article", thing, placed["article"], self._language)
                self._article("abroad", thing, placed["abroad"], self._other)
                for_threads += [(thing, placed["thread"])] if placed["thread"] else []
        for thread in chunks(random.sample(for_threads, len(for_threads)), _PER_THREAD):
            self._thread(thread)

    def _outdate(self, things: Sequence[Thing], attributes: Sequence[Attribute]) -> None:
        random, kind = self._random, things[0].kind.id
        changeable = [
            each for each in attributes if each.some[1] == 1 and not each.link and (kind, each) not in self._listed
        ]
        old = [
            Datum(thing, each, self._earlier_value(thing, each))
            for thing in things
            for each in changeable
            if random.random() < _SHARE_OUTDATED
        ]
        for group in chunks(old, _PER_CORRECTION):
            lines = [
                self._statement(self._phrases.corrections, thing, each, self._short(thing), self._language, old=was)
                for thing, each, was in group
            ]
            names = self._listing([self._short(thing) for thing, _, _ in group])
            self._add("correction", self._phrases.titles["correction"].format(name=names), lines)
        self.outdated += old
        self._old |= {(thing, each.id): was for thing, each, was in old}

    def _earlier_value(self, thing: Thing, attribute: Attribute) -> Value:
        """For a figure, the nearest of a few others, so that it is as believable as the true one."""
        true: Any = thing.values[attribute.id][0]
        others: list[Any] = [self._population.draw(attribute, self._random, unlike=[true])[0] for _ in range(4)]
        old: Value = min(others, key=lambda other: abs(other - true)) if attribute.is_ordered else others[0]
        return old

    def _profile(self, thing: Thing, attributes: Sequence[Attribute]) -> None:
        full, phrases = thing.name.full, self._phrases
        introduction = phrases.introduction.format(
            name=full.of(self._language)[0],
            kind=thing.kind.called.of(self._language)[0],
            abbreviation=thing.name.abbreviation,
            other=full.of(self._other)[0],
        )
        rows = [
            _row(self._label(each, self._language), self._value(thing, each, self._language)) for each in attributes
        ]
        table = [phrases.table_head, _row("---", "---"), *rows] if rows else []
        self._add("profile", phrases.titles["profile"].format(name=full.of(self._language)[0]), [introduction, *table])

    def _article(self, place: str, thing: Thing, attributes: Sequence[Attribute], language: Language) -> None:
        if not attributes:
            return
        random, phrases = self._random, PHRASES[language]
        full, short = thing.name.full.of(language)[0], thing.name.short.of(language)[0]
        paragraphs = [[random.choice(phrases.openings).format(name=full)]]
        asides = random.sample(phrases.asides, 2)
        for group in chunks(attributes, 3):
            paragraphs.append([self._statement(phrases.in_article, thing, each, short, language) for each in group])
            paragraphs[-1] += [asides.pop()] if asides else []
        titles = phrases.review_titles if thing.kind.like in ("product", "service") else phrases.article_titles
        lines = [("" if language == "zh" else " ").join(each) for each in paragraphs]
        self._add(place, random.choice(titles).format(name=full), lines)

    def _thread(self, subjects: Sequence[tuple[Thing, Sequence[Attribute]]]) -> None:
        random, phrases = self._random, self._phrases
        posts = [
            self._statement(phrases.in_forum, thing, each, thing.name.abbreviation, self._language)
            for thing, attributes in subjects
            for each in attributes
        ]
        posts += random.sample(phrases.chatter, 2)
        random.shuffle(posts)
        title = phrases.titles["thread"].format(name=self._listing([each.name.abbreviation for each, _ in subjects]))
        self._add("thread", title, [f"#{number} {post}" for number, post in enumerate(posts, 1)])

    def _comparison(self, things: Sequence[Thing], attributes: Sequence[Attribute]) -> None:
        language = self._language
        called = things[0].kind.called.of(language)[0]
        rows = [
            _row(self._short(thing), *(self._value(thing, each, language) for each in attributes)) for thing in things
        ]
        head = [_row(called, *(self._label(each, language) for each in attributes)), _row(*["---"] * 4)]
        title = self._phrases.titles["comparison"].format(name=self._listing([*map(self._short, things)]))
        self._add("comparison", title, head + rows)

    def _directories(self, things: Sequence[Thing], attribute: Attribute) -> None:
        language, titles = self._language, self._phrases.titles
        by_value: dict[Value, list[str]] = {}
        for thing in things:
            for value in thing.values[attribute.id]:
                by_value.setdefault(value, []).append(thing.name.full.of(language)[0])
        about = {"kind": things[0].kind.called.of(language)[0], "label": attribute.id}
        for value, names in by_value.items():
            parts = list(chunks(sorted(names), _PER_DIRECTORY))
            onward: list[str] = []
            for number in range(len(parts), 0, -1):
                written = write_value(value, attribute, language)
                title = titles["directory"].format(**about, value=written, page=number, pages=len(parts))
                page = self._add("profile", title, [*(f"- {name}" for name in parts[number - 1]), *onward])
                onward = [titles["next"].format(url=page.url)]

    def _statement(
        self,
        wordings: Sequence[str],
        thing: Thing,
        attribute: Attribute,
        name: str,
        language: Language,
        old: Value | None = None,
    ) -> str:
        label, value = self._label(attribute, language), self._value(thing, attribute, language)
        was = "" if old is None else write_value(old, attribute, language)
        return self._random.choice(wordings).format(name=name, label=label, value=value, old=was)

    def _label(self, attribute: Attribute, language: Language) -> str:
        return self._random.choice(attribute.names.of(language))

    def _value(self, thing: Thing, attribute: Attribute, language: Language) -> str:
        old = self._old.get((thing, attribute.id))
        values, style = thing.values[attribute.id] if old is None else [old], self._random.randrange(6)
        return PHRASES[language].separator.join(write_value(each, attribute, language, style) for each in values)

    def _short(self, thing: Thing) -> str:
        return thing.name.short.of(self._language)[0]

    def _listing(self, names: Sequence[str]) -> str:
        return ("、" if self._language == "zh" else ", ").join(dict.fromkeys(names))

    def _add(self, place: str, title: str, lines: Sequence[str]) -> Page:
        recent = place == "correction"
        ages = (1, _CORRECTED_WITHIN_DAYS) if recent else (_CORRECTED_WITHIN_DAYS + 1, _WRITTEN_WITHIN_DAYS)
        # An odd multiplier permutes the numbers, so that addresses are distinct and do not run in order.
        url = f"https://{self._sites[place]}.example/{(len(self.pages) + 1) * 40_503 % 65_536:04x}"
        self.pages.append(Page(url, title, TODAY - timedelta(self._random.randint(*ages)), "\n".join(lines)))
        return self.pages[-1]


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
