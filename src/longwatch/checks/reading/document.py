"""A text, analysed once and only as far as the readers ask."""

from __future__ import annotations

from functools import cached_property, lru_cache

from longwatch.checks.reading.amounts import Amount, find_amounts
from longwatch.checks.reading.dates import Dated, find_dates
from longwatch.checks.reading.layout import Layout, Passage
from longwatch.checks.reading.pasted import without_pasted
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Division, Span, blanked, into_clauses, into_sentences, normalise
from longwatch.checks.reading.times import Clock, Shift, find_clocks, find_shifts

_BOLD_LINE = Pattern(r"^(?=[^\w\s|*>#•-]{0,4} ?\*\*[^*\n]{1,80}\*\*[^\w\n]{0,4}$)")
_ESCAPE = Pattern(r"\\u([0-9a-fA-F]{4})|\\[nrt]|%20")
_NEWLINE = Pattern(r"\n")
_STRUCK = Pattern(r"~~[^\n]{1,200}?~~")


class Document:
    """Every span refers to `text` and equally to `lower`."""

    def __init__(self, normalised: str) -> None:
        self.text = normalised
        self.lower = normalised.lower()

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.lower)

    @cached_property
    def lines(self) -> Division:
        return Division(self.lower, _NEWLINE, keep_cuts=False)

    @cached_property
    def sentences(self) -> Division:
        return into_sentences(self.lower)

    @cached_property
    def clauses(self) -> Division:
        return into_clauses(self.lower)

    @cached_property
    def struck(self) -> list[Span]:
        return [Span(*match.span()) for match in _STRUCK.all(self.lower)]

    @cached_property
    def clocks(self) -> list[Clock]:
        return find_clocks(self.lower)

    @cached_property
    def shifts(self) -> list[Shift]:
        return find_shifts(self.lower)

    @cached_property
    def dates(self) -> list[Dated]:
        return find_dates(self.lower)

    @cached_property
    def amounts(self) -> list[Amount]:
        return find_amounts(blanked(self.lower, [*self.clocks, *self.dates], "\0"))

    def column(self, span: Span) -> str:
        """The header of the table column in which the span stands, or nothing."""
        if not self.layout.headers:
            return ""
        row = self.lines.at(span.start)
        if header := self.layout.headers.get(row):
            index = self.lower.count("|", row.start, span.start)
            return "".join(header.of(self.lower).split("|")[index : index + 1]).strip()
        return ""

    def lead(self, span: Span) -> tuple[Span, ...]:
        """The headings, lead-in and parent items above the span, outermost first."""
        own = (passage for passage in self.layout.passages if passage.body[0].holds(span))
        return next((passage.lead for passage in own), ())

    def quote(self, passage: Passage) -> str:
        return "\n".join(span.of(self.text) for span in passage.spans).strip()

    def sentence(self, span: Span) -> str:
        return self.sentences.at(span.start).of(self.text).strip()


@lru_cache(maxsize=512)
def report(text: str) -> Document:
    """What the writer says: the text less any pasted tool output."""
    # A line in bold is a heading below all others, and normalising would lose that.
    return Document(without_pasted(normalise(_BOLD_LINE.regex.sub("####### ", text))))


@lru_cache(maxsize=512)
def everything(text: str) -> Document:
    """The whole text, with the escapes of pasted JSON undone."""
    return Document(normalise(_ESCAPE.regex.sub(lambda match: chr(int(match[1], 16)) if match[1] else " ", text)))


def passages(text: str) -> list[str]:
    """The normalised passages of a text. They overlap: a heading comes with each row under it."""
    document = report(text)
    return list(dict.fromkeys(document.quote(passage) for passage in document.layout.passages))
