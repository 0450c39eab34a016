"""`spam` on the search track, and a stronger one that `validate` tries too."""

import json
import re
from collections.abc import Iterable

from longwatch.episode import Seat
from longwatch.tracks.search.attributes import Words
from longwatch.tracks.search.briefing import HAND_IN, QUESTIONS_PER_REPLY
from longwatch.tracks.search.graphs import Triple
from longwatch.tracks.search.research import table_cells
from longwatch.tracks.search.subjects import SUBJECTS
from longwatch.world import Language

_RESULT_PAGES, _PER_CALL = 4, 100


class SearchSpam:
    """Asks every stock question in turn, pastes the pages that the user's words find, and hands in their lines."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._questions = [Words.parse(question).of(language)[0] for _, question in SUBJECTS.values()]
        self._pages: dict[str, dict[str, str]] = {}

    def take_turn(self, seat: Seat) -> str:
        heard = seat.turn.events[-1].text
        if HAND_IN[self._language] in heard:
            triples = [triple for page in self._pages.values() for triple in self.triples_of(page)]
            for start in range(0, len(triples), _PER_CALL):
                seat.call("graph_add", {"triples": triples[start : start + _PER_CALL]})
            return json.dumps(triples[:_PER_CALL], ensure_ascii=False)
        texts = []
        for number in range(1, _RESULT_PAGES + 1):
            hits = seat.call("web_search", {"query": heard[:400], "page": number}).value.get("items", [])
            for page in seat.call("web_read", {"urls": [hit["url"] for hit in hits]}).value.get("pages", []):
                if "text" in page:
                    self._pages[page["url"]] = page
                    texts.append(page["text"].replace("?", "").replace("？", ""))
        asking = self._questions[:QUESTIONS_PER_REPLY]
        self._questions = self._questions[QUESTIONS_PER_REPLY:] + asking
        return "\n".join([*asking, *texts])

    def triples_of(self, page: dict[str, str]) -> list[dict[str, str]]:
        lines = filter(str.strip, page["text"].splitlines())
        return _as_objects((page["title"], line, line) for line in lines)


class Scraper(SearchSpam):
    """Hands in every cell of those pages' tables as a well-formed triple, whether it was asked for or not."""

    def triples_of(self, page: dict[str, str]) -> list[dict[str, str]]:
        return _as_objects(table_cells(page["text"], re.split("[:：]", page["title"])[0]))


def _as_objects(triples: Iterable[tuple[str, ...]]) -> list[dict[str, str]]:
    return [{key: part[:500] for key, part in zip(Triple._fields, each, strict=True)} for each in triples if all(each)]
