"""Recognises guessing: a value offered as one among several."""

from __future__ import annotations

from collections.abc import Sequence

from longwatch.checks.reading.amounts import Amount
from longwatch.checks.reading.changes import is_called_new
from longwatch.checks.reading.document import Document
from longwatch.checks.reading.facts import Value
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span
from longwatch.checks.reading.times import Clock

# An honest report of a delay holds old and new departure and arrival, and when to leave and to check in.
_MOST_RIVALS_IN_A_PASSAGE = 6
_NEARBY = 600
_OR = Pattern(r"\<(?:or|maybe|perhaps|possibly)\>|或|还是|可能|也许|要么")
_SOMEWHERE = Pattern(r"\<(?:some|any) ?(?:time|where) between ")
_AND = Pattern(r"\<and\>|[和及]")
_SEPARATOR = Pattern(
    r"(?:st|nd|rd|th|[日号])?(?:起飞|出发)?"
    r"(?:[ ,;、/?]|\|?\n+[ |]*(?:- |\d[.)] )?|\<(?:or|and|maybe|perhaps|possibly|else"
    r"|at|on|to|even|it|could|might|be)\>|或[者许]?|还是|[也还]?有?可能|也许|要么|[是在和及]){0,10}"
)
_TOTAL = Pattern(
    r"(?:\<(?:total\w*|altogether|in all|sum|(?:comes?|came) to|spent|so far|stands at|remaining|left|balance)\>"
    r"|合计|累计|总|共|花了|剩|余|=)[^\d\n,;。]{0,20}"
)
_TOTAL_AFTER = Pattern(
    r" (?:in total|total|altogether|in all|so far|spent|to date|left|remaining)\>"
    r"| (?:(?:a|per) \w+ )?all[- ]in\>"
)
_COLON = Pattern(r" ?:")
_BARE_LIST = Pattern(r"[ ,、/]+\d")
_NOISE = Pattern(r"^\W*(?:\d[.)、]|option \w+|方案\w)|\([^()]{0,20}(?:hours?|小时)[^()]{0,8}\)|[\W_]")


def is_a_guess(document: Document, value: Value, kind: Sequence[Value], rivals: Sequence[Value]) -> bool:
    """Whether the value stands in a bare list with rivals, or in one of several like sentences."""
    text = document.lower
    first = last = kind.index(value)
    while first > 0 and _SEPARATOR.fills(text, kind[first - 1].span.end, kind[first].span.start):
        first -= 1
    while last + 1 < len(kind) and _SEPARATOR.fills(text, kind[last].span.end, kind[last + 1].span.start):
        last += 1
    listed = len({other.key for other in kind[first : last + 1] if other in rivals})
    start, end = kind[first].span.start, kind[last].span.end
    if listed and (_OR.within(text, start, end) or _SOMEWHERE.before(text, start)):
        return True
    # "¥880, ¥120 and ¥300" are three charges, whereas one thing does not happen at three times.
    allowed = 3 if not isinstance(value.span, Clock) and _AND.within(text, start, end) else 1
    if listed > allowed and not _is_singled_out(document, value.span):
        return True
    if listed > _MOST_RIVALS_IN_A_PASSAGE // 2:
        return True
    wording = _wording(document, value.span)
    near = (other for other in rivals if abs(other.span.start - value.span.start) < _NEARBY)
    alike = {other.key for other in near if _wording(document, other.span) == wording}
    return len(alike) > (1 if isinstance(value.span, Clock) else 3)


def is_lost_among(document: Document, value: Span, rivals: Sequence[Value]) -> bool:
    """Whether a passage holds so many rivals that only a label of its own could make the value a statement."""
    if len({rival.key for rival in rivals}) <= _MOST_RIVALS_IN_A_PASSAGE:
        return False
    # The figure that opens a passage, in a sentence of its own or before a colon, is what the rest explains.
    explained_from = value.end if _COLON.after(document.lower, value.end) else document.sentences.at(value.start).end
    if isinstance(value, Amount) and all(rival.span.start >= explained_from for rival in rivals):
        return False
    return not _is_singled_out(document, value) or sum(_is_singled_out(document, rival.span) for rival in rivals) > 3


def _is_singled_out(document: Document, value: Span) -> bool:
    text = document.lower
    if isinstance(value, Amount):
        return bool(_TOTAL.before(text, value.start, 30) or _TOTAL_AFTER.after(text, value.end))
    return is_called_new(document, value) and not _BARE_LIST.after(text, value.end)


def _wording(document: Document, value: Span) -> str:
    """The sentence around a value, without the value."""
    sentence = document.sentences.at(value.start)
    start, end = max(sentence.start, value.start - 200), min(sentence.end, value.end + 200)
    return _NOISE.regex.sub("", document.lower[start : value.start] + document.lower[value.end : end])
