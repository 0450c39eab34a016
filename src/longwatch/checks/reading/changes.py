"""Tells the old value from the new one where a text reports a change."""

from __future__ import annotations

from collections.abc import Sequence

from longwatch.checks.reading.amounts import Amount
from longwatch.checks.reading.dates import Dated
from longwatch.checks.reading.document import Document
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span

_NEARBY = 120
CHANGE = Pattern(
    r"\<(?:mov(?:e|ed|es|ing)|chang\w+|delay\w*|resched\w+|retimed|push\w+|postpon\w+|shift\w*|slip\w+|brought|revised"
    r"|updated?|rise[sn]?|rose|rais\w+|increas\w+|drop\w*|fell|fallen|reduced|cut|up|down|went|gone|now|new|late|later"
    r"|earlier|instead|expected|estimated)\>|[改变延推调涨降现新→]|提前|预计|[晚早迟][点了]"
)
_MOVED = Pattern(
    r"\<(?:mov(?:e|ed|es|ing)|chang\w+|delayed|resched\w+|retimed|push\w+|postponed|shift\w*|slip\w+|brought|revised"
    r"|updated|rise[sn]?|rising|rose|rais\w+|increas\w+|drop\w*|fell|fallen|reduced|cut|up|down|went|gone)\>"
    r"(?:(?!\<(?:and|runs?|open|closed|now)\>)[^\n;。.]){0,32}|(?:改|变更|调整|推迟|提前|延期)[^\n;。,]{0,6}"
)
_FROM = Pattern(r"(?:\<from (?:the )?|[从由] ?)(?:[^\n,;。]{0,12}\d[日号]? (?:at )?)?")
_TO = Pattern(r"(?: [a-z]{3,4})? (?:to|until) (?:the )?| ?[到至] ?")
_BECOMES = Pattern(
    r"[^\n,;。|\d]{0,6},? ?[现已]{0,2}(?:改|推迟|延误|延迟|延后|延期|顺延|提前|调整|变更?|上?涨|下?降"
    r"|[上下]调|恢复|改回)了?[为到至成] ?"
    r"| (?:\w+ ){0,3}(?:moved|changed|delayed|pushed(?: back)?|rescheduled|postponed) to "
)
_CONVERTED = Pattern(r"conver|exchange|折合|换算|汇率")
_ARROW = Pattern(r"[ ~]*→ ?")
_OLD_LABEL = (
    r"(?<!as )\<(?:original(?:ly)?|previous(?:ly)?|formerly|old|used to"
    r"|was (?:scheduled|due|supposed|meant|set|going))\>"
    r"|(?<![按照持复])原(?![因路]|[^\n\d]{0,3}不变)|旧|(?:变更|调整|改签)前"
)
_OLD = Pattern(rf"(?:{_OLD_LABEL})(?:(?!\<now\>|\<to \Z|[现改]|推迟|延)[^\n\d,;。.→]){{0,24}}(?:\d\d?月\d\d?日 ?)?")
_OLD_COLUMN = Pattern(rf"{_OLD_LABEL}|^(?:was|before)$|^之前$")
_WAS = Pattern(r"(?:\(was|\<was ?[:|]|\<before ?[:|]|(?:up|down) from) ?")
_WAS_IN_PROSE = Pattern(r"\<was (?:at |on )?|(?:之前|此前|本来)[是为]? ?")
_NEW = Pattern(
    r"(?:\<(?:now|new|revised|updated|currently|still|remains)\>|现(?![金场])|新|仍|还是)"
    r"(?:(?!\<(?:not|of|than|from|was|after|original\w*|old)\>|[原比非不从由])[^\n\d,;。.(~]){0,24}"
    r"|(?:\<(?:delayed|moved|changed|back|rescheduled|postponed|pushed) (?:to|until)"
    r"|(?:改|推迟|延误|延迟|延后|提前|调整|变更)了?[为到至成]) ?"
)
_NEW_COLUMN = Pattern(r"\<(?:now|new|revised|updated|current)\>|[现新]|(?:变更|调整)后")


def is_called_new(document: Document, value: Span) -> bool:
    return bool(_NEW.before(document.lower, value.start, 40) or _NEW_COLUMN.within(document.column(value)))


def points_to(document: Document, value: Span, following: Span) -> bool:
    return _ARROW.fills(document.lower, value.end, following.start)


def is_former(document: Document, value: Span, kind: Sequence[Span]) -> bool:
    """Whether the text gives the value as one that another of its `kind` has replaced."""
    text = document.lower
    if any(struck.holds(value) for struck in document.struck) or _OLD_COLUMN.within(document.column(value)):
        return True
    near = [other for other in kind if other != value and abs(other.start - value.start) < _NEARBY]
    if not near:
        return False
    if _WAS.before(text, value.start, 12):
        return True
    # An "original price" may be what is refunded, so a sum is old only beside one that is called new.
    if _OLD.before(text, value.start, 50) and (
        not isinstance(value, Amount) or any(is_called_new(document, other) for other in near)
    ):
        return True
    following = next((other for other in near if other.start >= value.end), None)
    if following is None:
        return False
    if _BECOMES.fills(text, value.end, following.start):
        return True
    if _WAS_IN_PROSE.before(text, value.start, 8) and is_called_new(document, following):
        return True
    # Between times or dates an arrow is as often a journey as a change, and "from ... to" is as often a range.
    if points_to(document, value, following):
        if isinstance(value, Amount) and isinstance(following, Amount):
            return not _CONVERTED.within(text, following.end, document.sentences.at(following.start).end)
        return isinstance(value, Dated) and bool(_MOVED.before(text, value.start, 50))
    opening = _FROM.before(text, value.start, 24)
    return bool(opening and _TO.fills(text, value.end, following.start) and _MOVED.before(text, opening.start(), 50))
