"""One spelling for text, and its division into sentences and clauses."""

from __future__ import annotations

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from longwatch.checks.reading.patterns import Pattern


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    end: int

    def holds(self, other: Span) -> bool:
        return self.start <= other.start < self.end

    def of(self, text: str) -> str:
        return text[self.start : self.end]


# Left to Unicode normalisation, these would run into the digits beside them.
_BEFORE_FOLDING = (
    (Pattern("(?<=[0-9])，(?=[1-9])"), ", "),
    (Pattern("[①-⑳]|[0-9]\ufe0f?\u20e3"), "- "),
    (Pattern(r"(?<=\d) ?½"), ".5"),
)
_AFTER_FOLDING = (
    (Pattern("[\u0300-\u036f\u200b-\u200f\u2060\ufeff\ufe0f\u00ad]"), ""),
    (Pattern("\r\n?|[\u2028\u2029]"), "\n"),
    (Pattern("[‘’ʼ]"), "'"),
    (Pattern("[“”「」『』]"), '"'),
    (Pattern("[‐‑‒–−]"), "-"),
    (Pattern("〜"), "~"),
    (Pattern("∶"), ":"),
    (Pattern("-{1,2}>|=>|[⇒➡➔➜⟶⮕]"), "→"),
    (Pattern(r"^ *(?:```|~~~)[\w-]* *$"), ""),
    (Pattern(r"\\(?=[$*_~.#()\[\]-])"), ""),
    (Pattern(r"^([ \t]*)[*+] "), r"\1- "),
    (Pattern(r"^([ \t]*)[•·●▪◦‣] ?"), r"\1- "),
    (Pattern(r"</?(?:s|del)>"), "~~"),
    (Pattern(r"<br ?/?>"), "; "),
    (Pattern(r"(?<=\d)\*(?=\d)"), "×"),
    (Pattern(r"[*`]|</?(?:b|i|u|em|strong)>|(?<![A-Za-z0-9_])_+|(?<!_)_+(?![A-Za-z0-9_])"), ""),
    (Pattern(r"\[([^\[\]\n]{1,200})\]\(([^()\s]{1,500})\)"), r"\1 (\2)"),
    (Pattern(r"\t"), "  "),
    (Pattern(r"(?<=\S) {2,}"), " "),
    (Pattern(r"^ {12,}"), " " * 12),
    (Pattern(r"(?<! ) +$"), ""),
)
_ABBREVIATIONS = "mr mrs ms dr st mt no vs rd e.g i.e approx jan feb mar apr jun jul aug sep sept oct nov dec"
_FULL_STOP = r"\.(?= |$)" + "".join(rf"(?<!\<{word.replace('.', '[.]')}\.)" for word in _ABBREVIATIONS.split())
_SENTENCE_END = Pattern(rf"(?:[。!?]+|{_FULL_STOP}(?<!^\d\.)(?<![ap]\.m\.))[\"')]*|\n")
_CLAUSE_END = Pattern(
    rf"{_SENTENCE_END.source}|[,:](?!\d)|(?<!\d)[,:]|[;()|—]| - "
    r"|\<(?:but|however|so(?! far)|because|since|although|though|while|whereas|which|otherwise)\>"
    r"|但是?|而是|不过|所以|因为|因此|否则|以免"
)


@lru_cache(maxsize=512)
def normalise(text: str) -> str:
    """The text with one width, no accents, plain quotes and dashes, and no Markdown emphasis.

    Letter case, lines, headings, bullets, tables and `~~strikethrough~~` stay, since they carry meaning.
    """
    for pattern, replacement in _BEFORE_FOLDING:
        text = pattern.regex.sub(replacement, text)
    text = unicodedata.normalize("NFKD", text)
    for pattern, replacement in _AFTER_FOLDING:
        text = pattern.regex.sub(replacement, text)
    return unicodedata.normalize("NFC", text).strip("\n")


class Division:
    """A text cut at every match of a pattern."""

    def __init__(self, text: str, cut: Pattern, *, keep_cuts: bool) -> None:
        cuts = cut.all(text)
        self._starts = [0, *(match.end() for match in cuts)]
        ends = [*(match.end() if keep_cuts else match.start() for match in cuts), len(text)]
        self.spans = [Span(start, end) for start, end in zip(self._starts, ends, strict=True)]

    def at(self, position: int) -> Span:
        return self.spans[bisect_right(self._starts, max(0, position)) - 1]


def into_sentences(lower: str) -> Division:
    return Division(lower, _SENTENCE_END, keep_cuts=True)


def into_clauses(lower: str) -> Division:
    return Division(lower, _CLAUSE_END, keep_cuts=False)


def sentences(text: str) -> list[str]:
    """The normalised sentences of a text. The end of a line ends a sentence."""
    text = normalise(text)
    return [sentence for span in into_sentences(text.lower()).spans if (sentence := span.of(text).strip())]


def blanked(text: str, spans: Iterable[Span], filler: str = " ") -> str:
    """The text with the spans overwritten, so that every position stays where it was."""
    characters = list(text)
    for span in spans:
        characters[span.start : span.end] = filler * (span.end - span.start)
    return "".join(characters)
