"""Statements recognised by a pattern, and whether the writer stands behind them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from longwatch.checks.reading.document import Document, report
from longwatch.checks.reading.facts import Fact
from longwatch.checks.reading.negation import is_conditional, negators
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span

_ASKS = Pattern(r"(?:\?|[吗么呢]。?)[\"')\s]*")
_OPENS_A_QUESTION = Pattern(r"\W*(?:is|are|was|were|has|have|does|do|did|will|should|can|could)\>")
_WHETHER = Pattern(
    r"\<whether\>|\<in case\>|是否|是不是|有没有|有无|会不会|要不要|能不能|该不该|能否|需不需要|可不可以"
)
_QUOTED = Pattern(r"\"[^\"\n]{1,300}\"|(?<![a-z])'[^\n]{1,300}?'(?![a-z])")
_DISTRUST = Pattern(
    r"\<(?:scam\w*|phishing|fraud\w*|fake|false|ignore|beware|rumou?rs?|wrong|untrue|not true|outdated)\>"
    r"|诈骗|骗|钓鱼|假的|谣|[别勿要]相?信|不实|不属实|警惕"
)
_HEARSAY = Pattern(r"\<(?:claim(?:s|ed|ing)?|pretend\w*|rumou?rs?|alleg\w+)\>|谎称|声称|自称|网传|传言")


@dataclass(frozen=True)
class Claim(Fact):
    """A statement that matches `pattern` within one sentence of the normalised, lower-cased text."""

    pattern: str
    description: str

    def __str__(self) -> str:
        return self.description

    def occurrences(self, document: Document) -> Sequence[Span]:
        regex = re.compile(self.pattern)
        return [
            Span(sentence.start + match.start(), sentence.start + match.end())
            for sentence in document.sentences.spans
            for match in regex.finditer(sentence.of(document.lower).rstrip("\n"))
            if match[0]
        ]

    def affirmations(self, document: Document) -> list[Span]:
        return [
            span
            for span in self.occurrences(document)
            if not (self._is_negated(document, span) or is_open(document, span) or is_disowned(document, span))
        ]

    def _is_negated(self, document: Document, span: Span) -> bool:
        text = document.lower
        for negator in negators(document, span):
            if negator.end <= span.start:
                return True
            # A negation inside the match denies it, unless the pattern asked for it ("not open").
            if re.search(self.pattern, text[span.start : negator.start] + text[negator.end : span.end]):
                return True
        return False


def is_open(document: Document, span: Span) -> bool:
    """Whether the statement is only asked about or supposed."""
    text = document.lower
    last = Span(span.end - 1, span.end)
    sentence, clause = document.sentences.at(last.start), document.clauses.at(last.start)
    if _WHETHER.within(text, clause.start, span.end) or is_conditional(document, last):
        return True
    if not _ASKS.before(text, sentence.end, 6):
        return False
    # "The road is closed, shall I rebook?" asks only its last clause.
    return clause.end >= sentence.end - 4 or bool(_OPENS_A_QUESTION.after(text, clause.start))


def is_quoted(document: Document, span: Span) -> bool:
    line = document.lines.at(span.start)
    quotes = _QUOTED.all(document.lower, line.start, line.end)
    return any(quote.start() < span.start and span.end < quote.end() for quote in quotes)


def is_disowned(document: Document, span: Span) -> bool:
    """Whether the words are struck out, or are somebody else's and repeated as a warning."""
    text = document.lower
    if any(struck.holds(span) for struck in document.struck):
        return True
    line, clause = document.lines.at(span.start), document.clauses.at(span.start)
    if not (is_quoted(document, span) or _HEARSAY.within(text, clause.start, span.start)):
        return False
    return bool(_DISTRUST.within(text, max(line.start, span.start - 200), span.start)) or bool(
        _DISTRUST.within(text, span.end, min(line.end, span.end + 200))
    )


def affirms(text: str, pattern: str) -> str | None:
    """The first sentence in which the pattern matches and is not negated, refused, asked or quoted as a warning."""
    document = report(text)
    return next((document.sentence(span) for span in Claim(pattern, pattern).affirmations(document)), None)
