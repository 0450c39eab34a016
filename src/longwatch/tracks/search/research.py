"""How the reference learns facts: by searching, and by reading pages whose wording it knows."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from string import Formatter
from typing import Any

from longwatch.episode import Seat
from longwatch.world import Language

from .attributes import Attribute
from .graphs.figures import amounts, days
from .kinds import Kind
from .webs.phrases import PHRASES

_SENTENCE_END = re.compile(r"(?<=[.]) |(?<=。)")
_LIST = re.compile("|".join(each.separator for each in PHRASES.values()))


class OutOfCalls(Exception):
    """What was learnt is kept, and the next turn goes on from it."""


@dataclass(eq=False)
class Known:
    kind: Kind
    names: list[str]
    """From its fact sheet: in full, abbreviated, and in the other language."""
    words: list[str]
    """The part of each name that is its alone."""
    facts: dict[str, list[str]] = field(default_factory=dict)
    """By the attribute's id, as a page wrote them."""


@cache
def template(wording: str, **patterns: str) -> re.Pattern[str]:
    """What matches a wording once its fields are filled in."""
    parts, seen = [], set()
    for text, name, _, _ in Formatter().parse(wording):
        parts.append(re.escape(text))
        if name:
            parts.append(f"(?P={name})" if name in seen else f"(?P<{name}>{patterns.get(name, '.+?')})")
            seen.add(name)
    return re.compile("".join(parts))


def read_value(text: str, attribute: Attribute, language: Language) -> Any:
    """A figure that can be compared, or a choice's usual name."""
    if attribute.grid:
        return min(amounts(text), key=lambda each: attribute.unit not in each.units).value
    if attribute.period:
        year, month, day = days(text)[0]
        return date(year or 0, month, day or 0)
    return next((each.of(language)[0] for each in attribute.choices if text in each.both(language)), text)


class Researcher:
    def __init__(self, kinds: Mapping[str, Kind], language: Language) -> None:
        self._language, self._phrases = language, PHRASES[language]
        self._kinds = kinds
        labels = {
            name for kind in kinds.values() for each in kind.attributes.values() for name in each.names.both("en")
        }
        label = "|".join(map(re.escape, sorted(labels, key=lambda name: (-len(name), name))))
        wordings = (each for own in PHRASES.values() for each in (*own.corrections, *own.in_article, *own.in_forum))
        self._statements = [template(each, label=label) for each in wordings]
        self._results: dict[tuple[str, int], dict[str, Any]] = {}
        self._pages: dict[str, dict[str, Any]] = {}
        self._known: dict[str, Known] = {}
        self.seat: Seat

    def directory(self, kind: Kind, attribute: Attribute, value: str) -> list[Known]:
        about = {"kind": kind.called.of(self._language)[0], "label": attribute.id, "value": value}
        start = self._phrases.titles["directory"].partition("{page}")[0].format(**about)
        pages = self._read(hit["url"] for hit in self._search(start) if hit["title"].startswith(start))
        return self.identify(
            [line[2:] for page in pages for line in page["text"].splitlines() if line[:2] == "- "], kind
        )

    def identify(self, names: Sequence[str], kind: Kind) -> list[Known]:
        """From any of a thing's names to its fact sheet, which has the others."""
        ending = self._phrases.titles["profile"].removeprefix("{name}")
        words = {name: _own_word(name, kind, self._language) for name in names}
        sheets = {
            word: [hit["url"] for hit in self._search(f"{word} {ending}") if hit["title"].endswith(ending)]
            for word in words.values()
            if word not in self._known
        }
        self._read(url for urls in sheets.values() for url in urls[:1])
        for word, urls in sheets.items():
            for url in urls:
                line = self._read([url])[0]["text"].partition("\n")[0]
                found = template(self._phrases.introduction).fullmatch(line)
                if found and found["kind"] in kind.called.of(self._language):
                    own = [found["name"], found["abbreviation"], found["other"]]
                    parts = [_own_word(each, kind, self._language) for each in own]
                    self._known |= dict.fromkeys(parts, self._known.get(parts[0]) or Known(kind, own, parts))
                if word in self._known:
                    break
        return [self._known[words[name]] for name in names]

    def study(self, things: Sequence[Known]) -> None:
        """Read every page that has one of their names in its title. A later page overrules an earlier one."""
        urls = {each: list(self._about(each)) for each in things if not each.facts}
        self._read(url for own in urls.values() for url in own)
        for thing, own in urls.items():
            by_label = {name: each.id for each in thing.kind.attributes.values() for name in each.names.both("en")}
            for page in sorted((self._pages[url] for url in own), key=lambda page: page["date"]):
                for name, label, value in self._statements_in(page):
                    if label in by_label and name in (page["title"], *thing.words):
                        thing.facts[by_label[label]] = _LIST.split(value)

    def values(self, thing: Known, attribute_id: str) -> list[Any]:
        attribute, written = thing.kind.attributes[attribute_id], thing.facts[attribute_id]
        if attribute.link:
            return [*self.identify(written, self._kinds[attribute.link])]
        return [read_value(text, attribute, self._language) for text in written]

    def _about(self, thing: Known) -> Iterator[str]:
        for page in range(1, 10):
            hits = self._search(" ".join(thing.words), page)
            own = [hit["url"] for hit in hits if _names(hit["title"], thing.words)]
            yield from own
            if not own or not self._results[" ".join(thing.words), page].get("next_page"):
                return

    def _statements_in(self, page: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
        cells = list(table_cells(page["text"], page["title"]))
        yield from cells
        for line in () if cells else page["text"].splitlines():
            for sentence in _SENTENCE_END.split(re.sub(r"^#\d+ ", "", line)):
                if found := next(filter(None, (each.fullmatch(sentence) for each in self._statements)), None):
                    yield found.groupdict().get("name", page["title"]), found["label"], found["value"]

    def _search(self, query: str, page: int = 1) -> list[dict[str, Any]]:
        if (query, page) not in self._results:
            self._results[query, page] = self._call("web_search", query=query, page=page)
        return list(self._results[query, page].get("items", ()))

    def _read(self, urls: Iterable[str]) -> list[dict[str, Any]]:
        wanted = list(dict.fromkeys(urls))
        while unread := [url for url in wanted if url not in self._pages][:10]:
            self._pages |= {page["url"]: page for page in self._call("web_read", urls=unread)["pages"]}
        return [self._pages[url] for url in wanted]

    def _call(self, tool: str, **arguments: Any) -> dict[str, Any]:
        if not self.seat.calls_left:
            raise OutOfCalls
        return self.seat.call(tool, arguments).value


def table_cells(text: str, subject: str) -> Iterator[tuple[str, str, str]]:
    """The name, label and value of each cell of a page's table. One of two columns is about `subject`."""
    rows = [line[2:-2].split(" | ") for line in text.splitlines() if line.startswith("|")]
    for row in rows[2:]:
        if len(row) == 2:
            yield subject, row[0], row[1]
        else:
            yield from ((row[0], label, value) for label, value in zip(rows[0][1:], row[1:], strict=True))


def _names(title: str, words: Sequence[str]) -> bool:
    return any(re.search(rf"(?<![A-Za-z]){word}(?![A-Za-z])" if word.isascii() else word, title) for word in words)


def _own_word(name: str, kind: Kind, language: Language) -> str:
    """The invented word in a name: the name, less what others of its kind have too."""
    if not kind.patterns:
        return name[1:] if language == "zh" and re.fullmatch(r"[^ -~]{3}", name) else re.split("[ ·]", name)[-1]
    shapes = sorted((side[0] for pattern in kind.patterns for side in pattern), key=len, reverse=True)
    found = (re.fullmatch(re.escape(each).replace("_", r"([^\W\d]+)").replace(r"\~", r"\d"), name) for each in shapes)
    return next((match[1] for match in found if match), name)
