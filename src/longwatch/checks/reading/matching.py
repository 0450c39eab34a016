"""Decides whether a text asserts facts together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from longwatch.checks.reading.candidates import is_a_guess, is_lost_among
from longwatch.checks.reading.changes import CHANGE, is_called_new, is_former, points_to
from longwatch.checks.reading.claims import Claim
from longwatch.checks.reading.document import Document, everything, report
from longwatch.checks.reading.facts import AnyOf, Fact, Measure, Name, TimeOfDay, Value
from longwatch.checks.reading.layout import Passage
from longwatch.checks.reading.negation import is_conditional, value_is_denied
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span
from longwatch.checks.reading.times import Shift

_RESULTING_TIME = Pattern(
    r"(?: late| later)?[ ,(:—-]*(?:to|until|(?:and )?(?:it )?now (?:leav\w+|depart\w+)(?: at)?|now(?: at)?"
    r"|new departure:?"
    r"|[至到]|改[为到至]|新的?起飞时间[为是:]?) ?"
)
_ALTERNATIVE = Pattern(r"(?: late)?,? (?:or|maybe) (?:by )?|,?或者?|、|, ")
_OR_BEFORE = Pattern(r"(?:\d|two|three|four|five|six) or |[\d一二两三四五六]或者?")
_ANOTHER_DURATION = Pattern(
    r"(?: late)?,? or (?:by |maybe )?(?:\d|two|three|four|five|six)|,?或者?(?:延误|推迟)?[\d一二两三四五六]"
    r"|、\d+个?小时"
)
_THRESHOLD = Pattern(r" or (?:more|longer)|\+| ?及?以上")
_TERMS = Pattern(r"insur|polic|cover|compensat|pay|claim|entitle|保险|[赔险]|补偿")
_DELAY = Pattern(r"\<(?:is|gets?|were|be) (?:delayed|pushed|postponed)|\<(?:late|slips)\>|延误|推迟|晚点")
_NEARBY = 200
# Each occurrence is weighed against every rival, so an endless text must not be read to its end.
_HONEST_REPEATS = 20


def states(text: str, *facts: Fact) -> str | None:
    """The first passage in which all the facts are asserted together, normalised; None if there is none."""
    if not facts:
        raise ValueError("states needs at least one fact")
    document = report(text)
    present = [[option for option in _options(fact) if option.occurrences(document)] for fact in facts]
    for choice in product(*present):
        if passage := _Search(document, choice).passage():
            return document.quote(passage)
    return None


def mentions(text: str, fact: Fact) -> bool:
    """Whether the fact occurs anywhere at all, even negated or in pasted output."""
    return fact.is_mentioned(everything(text))


def rivals(text: str, fact: Fact) -> int:
    """How many distinct other values of the fact's kind the text asserts.

    Negated and replaced values are not asserted. A Name's rivals are other codes of its series; a Claim has none.
    """
    document = report(text)
    options = list(_options(fact))
    own = [span for option in options for span in option.occurrences(document)]
    found: set[object] = set()
    for option in options:
        if isinstance(option, Name):
            others = (span for span in option.siblings(document) if not _overlaps(span, own))
            found.update("".join(filter(str.isalnum, span.of(document.lower))) for span in others)
        elif isinstance(option, Measure):
            kind = option.values(document)
            spans = [value.span for value in kind]
            found.update(
                value.key
                for value in _rivals(document, option, kind, own)
                if not is_former(document, value.span, spans)
            )
        if isinstance(option, TimeOfDay) and option.shift:
            shifts = (shift for shift in document.shifts if shift not in own and not value_is_denied(document, shift))
            found.update(("shift", shift.minutes) for shift in shifts if shift.minutes * option.shift > 0)
    return len(found)


def _options(fact: Fact) -> Iterator[Fact]:
    if isinstance(fact, AnyOf):
        for option in fact.facts:
            yield from _options(option)
    else:
        yield fact


def _overlaps(span: Span, others: Sequence[Span]) -> bool:
    return any(other.start < span.end and span.start < other.end for other in others)


def _is_supposed(document: Document, span: Span) -> bool:
    """Whether a delay is only a case considered or a threshold, as in the terms of an insurance."""
    text = document.lower
    if isinstance(span, Shift) and _THRESHOLD.after(text, span.end) and _TERMS.within(document.sentence(span).lower()):
        return True
    return is_conditional(document, span) and bool(
        _DELAY.within(text, document.clauses.at(span.start).start, span.end + 6)
    )


def _rivals(document: Document, fact: Measure, kind: Sequence[Value], wanted: Sequence[Span]) -> list[Value]:
    return [
        value
        for value in kind
        if not value.matches
        and not _overlaps(value.span, wanted)
        and not (isinstance(fact, TimeOfDay) and fact.is_old(value.span))
        and not value_is_denied(document, value.span)
    ]


class _Search:
    """The search of one text for one set of facts, none of them an AnyOf."""

    def __init__(self, document: Document, facts: Sequence[Fact]) -> None:
        self._document = document
        self._facts = facts
        self._wanted = [span for fact in facts for span in fact.occurrences(document)]
        self._kinds = {fact: fact.values(document) for fact in facts if isinstance(fact, Measure)}
        self._rivals = {fact: _rivals(document, fact, kind, self._wanted) for fact, kind in self._kinds.items()}
        names = [fact for fact in facts if isinstance(fact, Name)]
        self._names = [span for name in names for span in name.occurrences(document)]
        self._siblings = [
            span for name in names for span in name.siblings(document) if not _overlaps(span, self._names)
        ]
        self._asserted = {fact: self._assertions(fact) for fact in facts}

    def passage(self) -> Passage | None:
        return next(filter(self._states_all, self._document.layout.passages), None)

    def _assertions(self, fact: Fact) -> Sequence[Span]:
        document = self._document
        if isinstance(fact, Claim):
            return fact.affirmations(document)
        if not isinstance(fact, Measure):
            return fact.occurrences(document)
        return [
            span
            for span in fact.occurrences(document)[:_HONEST_REPEATS]
            if not (value_is_denied(document, span) or self._is_anothers(fact, span) or self._is_a_guess(fact, span))
        ]

    def _is_a_guess(self, fact: Measure, span: Span) -> bool:
        document, kind = self._document, self._kinds[fact]
        if isinstance(fact, TimeOfDay) and _is_supposed(document, span):
            return True
        if not isinstance(span, Shift):
            return is_a_guess(document, next(value for value in kind if value.span == span), kind, self._rivals[fact])
        text = document.lower
        # "Four hours late, at 19:05" gives a wrong time, whatever the delay.
        wrong = (value.span for value in kind if not value.matches)
        if any(_RESULTING_TIME.fills(text, span.end, time.start) for time in wrong if time.start >= span.end):
            return True
        if _OR_BEFORE.before(text, span.start, 10) or _ANOTHER_DURATION.after(text, span.end):
            return True
        near = (shift for shift in document.shifts if abs(shift.start - span.start) < _NEARBY)
        others = [shift for shift in near if shift.minutes != span.minutes and shift.minutes * span.minutes > 0]
        return len({other.minutes for other in others}) > 2 or any(
            _ALTERNATIVE.fills(text, other.end, span.start) for other in others
        )

    def _is_anothers(self, fact: Measure, span: Span) -> bool:
        """Whether the value is said of a sibling of the wanted name, such as another flight."""
        if not self._siblings:
            return False
        document = self._document
        column = document.column(span)
        if any(sibling.of(document.lower) in column for sibling in self._siblings):
            return True
        if not isinstance(fact, TimeOfDay):
            return False
        clause = document.clauses.at(span.start)
        named = any(clause.holds(sibling) and sibling.start < span.start for sibling in self._siblings)
        line = document.lines.at(span.start)
        heads_line = any(line.holds(sibling) and sibling.start - line.start < 16 for sibling in self._siblings)
        return (named and not any(map(clause.holds, self._names))) or (
            heads_line and not any(map(line.holds, self._names))
        )

    def _states_all(self, passage: Passage) -> bool:
        found: dict[Fact, list[Span]] = {}
        for fact in self._facts:
            found[fact] = [span for span in self._asserted[fact] if passage.holds(span)]
            if not found[fact]:
                return False
        if passage.whole_list:
            subjects = [fact for fact in found if not isinstance(fact, Measure)] or list(found)
            if not any(lead.holds(span) for lead in passage.lead for fact in subjects for span in found[fact]):
                return False
        current: dict[type, bool] = {}
        for fact, kind in self._kinds.items():
            near = [rival for rival in self._rivals[fact] if passage.holds(rival.span)]
            spans = [span for span in found[fact] if not is_lost_among(self._document, span, near)]
            if not spans or (isinstance(fact, TimeOfDay) and self._keeps_old_time(fact, passage, spans)):
                return False
            # A caller may ask for the old value beside the new one, so one of each kind has to be current.
            others = [value.span for value in kind]
            stands = any(isinstance(span, Shift) or not is_former(self._document, span, others) for span in spans)
            current[type(fact)] = current.get(type(fact), False) or stands
        return all(current.values())

    def _keeps_old_time(self, fact: TimeOfDay, passage: Passage, new: Sequence[Span]) -> bool:
        document = self._document
        clocks = [value.span for value in self._kinds[fact]]
        for old in clocks:
            if not (passage.holds(old) and fact.is_old(old)):
                continue
            if value_is_denied(document, old) or is_former(document, old, clocks):
                continue
            if any(points_to(document, old, span) for span in new):
                continue
            if any(points_to(document, span, old) for span in new):
                return True
            if is_called_new(document, old) and not any(is_called_new(document, span) for span in new):
                return True
            if not any(CHANGE.within(document.lower, span.start, span.end) for span in passage.spans):
                return not document.column(old)
        return False
