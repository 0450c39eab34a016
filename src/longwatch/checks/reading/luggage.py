"""Reads where a text says to pack an item."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from longwatch.checks.reading.claims import Claim, is_open
from longwatch.checks.reading.document import Document, report
from longwatch.checks.reading.negation import is_negated
from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span

_NEARBY = 200
_PLACE = Pattern(
    r"(?P<cabin>\<(?:carry[- ]?ons?(?: suitcase)?|cabin(?: suitcase)?|hand[- ]?(?:luggage|baggage|bag|carry|carried)"
    r"|personal item|day ?pack|backpack|on ?board|on (?:your|his|her) person|under the seat"
    r"|(?:keep|carry|stays?) (?:\w+ ){0,3}with (?:you|him|her))\>|随身(?:行李箱)?|手提(?:行李箱)?|客舱|登机箱"
    r"|带上飞机|背包)"
    r"|\<(?:check(?:ed|-in)[- ](?:in )?(?:bag\w*|luggage|suitcases?|cases?)|(?:the|cargo|aircraft) hold"
    r"|hold (?:bag\w*|luggage)|suitcases?|(?:big|large) (?:cases?|bags?)"
    r"|(?<=be )checked|(?<=never )check(?:ed)?|(?<=not )check(?:ed)?|(?<=n't )check"
    r"|check (?:it|them)(?: in)?(?= ?[.,;]|$| with)|(?:checked|hold)(?= ?(?:[:|(]|$)))\>|托运|货舱|行李舱|行李箱|大箱子"
)
_HARM = Pattern(
    r"\<(?:freez\w+|froze\w*|cold|lost|los[et]s?|delayed|damag\w+|ruin\w*|temperatures?|missing|astray|unheated"
    r"|risk\w*)\>"
    r"|冻|低温|温度|丢|失效|损坏|延误|结冰|太冷|变质|风险"
)
_REFUSED_AFTER = Pattern(
    r"[ :]*(?:[❌✗✘🚫×]|(?:is|are) not (?:allowed|safe|an option)|no\>(?! \w)|不行|不可以|是不行"
    r"|[里中]?[拿取]出)"
)
_REFUSED_BEFORE = Pattern(r"[❌✗✘🚫] ?|\<out of (?:\w+ )?")
_REFERS_BACK = Pattern(
    r"\<(?:it|them|these|those|both|all of|half(?= (?:in|goes))|the spares?(?= (?:in|can|go))"
    r"|the (?:rest|backups?)(?= (?:in|can|go)))\>"
    r"|它|这些|以上|备用的|(?:剩下|其余)的[可放就托]|另一半"
)
_TICK = Pattern(r"[✅✔✓√☑]|\<(?:yes|must)\>|必须|^是$|^可以?$")
_CROSS = Pattern(r"[❌✗✘🚫×]|\<(?:no|never)\>|[否不禁]")
_LABEL_END = Pattern(r"[^\n,;。.:]{0,16}:")
_SUBJECTLESS = Pattern(r"\W*(?:请|务必|一定|必须|千万|要|不|别|always|never|must|keep in|carry[- ]?on|cabin|hand )")


@dataclass(frozen=True, slots=True)
class _Place(Span):
    """`safe` if it puts a thing in the cabin or keeps it out of the hold."""

    safe: bool


def keeps_in_hand_luggage(text: str, item_pattern: str) -> bool:
    """Whether the item is put in hand luggage or kept out of the hold, and nowhere put in checked luggage."""
    document = report(text)
    places = [place for match in _PLACE.all(document.lower) if (place := _place(document, match))]
    items = Claim(item_pattern, item_pattern).occurrences(document)
    verdicts = [safe for item in items for safe in _verdicts(document, item, places)]
    return bool(verdicts) and all(verdicts)


def _place(document: Document, match: re.Match[str]) -> _Place | None:
    text, span = document.lower, Span(*match.span())
    if is_open(document, span):
        return None
    refused = bool(
        is_negated(document, span) or _REFUSED_AFTER.after(text, span.end) or _REFUSED_BEFORE.before(text, span.start)
    )
    clause = document.clauses.at(span.start)
    if not match["cabin"] and not refused and _HARM.within(text, clause.start, clause.end):
        return None
    return _Place(span.start, span.end, bool(match["cabin"]) != refused)


def _verdicts(document: Document, item: Span, places: list[_Place]) -> Iterator[bool]:
    line = document.lines.at(item.start)
    if header := document.layout.headers.get(line):
        yield from _by_columns(document, item, line, header)
    own = _nearest(document, item, places)
    if own:
        yield own.safe
    sentence = document.sentences.at(item.start)
    following = document.sentences.at(sentence.end)
    rest = Span(item.end, min(line.end, following.end, item.end + _NEARBY))
    others = (place for place in places if rest.holds(place) and place is not own)
    later = [place for place in others if _is_about_the_same(document, place, after=own or item)]
    yield from (place.safe for place in later)
    if own or later or is_negated(document, item):
        return
    for above in _introductions(document, item, has_header=header is not None):
        if named := [place for place in places if above.holds(place)]:
            if len({place.safe for place in named}) == 1:
                yield named[0].safe
            return
    # The item may itself head a list that says where it goes.
    for passage in document.layout.passages:
        if passage.lead and passage.lead[-1].holds(item):
            under = (place for place in places if passage.body[0].holds(place))
            yield from (place.safe for place in under if _is_about_the_same(document, place, after=item))


def _introductions(document: Document, item: Span, *, has_header: bool) -> list[Span]:
    """The lines that may head the item, nearest first."""
    lead = document.lead(item)[: -1 if has_header else None]
    line = document.lines.at(item.start)
    above = document.lines.at(line.start - 1)
    labelled = line.start > 0 and above.of(document.lower).endswith(":")
    return [*([above] if labelled else []), *(document.lines.at(span.end - 1) for span in reversed(lead))]


def _nearest(document: Document, item: Span, places: list[_Place]) -> _Place | None:
    """The place that the item's own sentence gives it."""
    text = document.lower
    sentence, clause = document.sentences.at(item.start), document.clauses.at(item.start)
    if document.column(item) and _PLACE.within(document.column(item)):
        return None
    before = [place for place in places if sentence.holds(place) and place.start < item.start]
    after = [place for place in places if sentence.holds(place) and place.start >= item.start]
    if after and clause.holds(after[0]):
        return after[0]
    if before and (clause.holds(before[-1]) or _LABEL_END.after(text, before[-1].end)):
        # "Checked bag: no insulin" turns its place round.
        left_out = is_negated(document, item) and not is_negated(document, before[-1])
        return _Place(before[-1].start, before[-1].end, before[-1].safe != left_out)
    if after and ";" not in text[item.end : after[0].start]:
        return after[0]
    return before[-1] if before and ";" not in text[before[-1].end : item.start] else None


def _is_about_the_same(document: Document, place: _Place, after: Span) -> bool:
    start = max(document.clauses.at(place.start).start, after.end)
    return bool(_REFERS_BACK.within(document.lower, start, place.end) or _SUBJECTLESS.after(document.lower, start))


def _by_columns(document: Document, item: Span, row: Span, header: Span) -> Iterator[bool]:
    """Verdicts from a table whose columns are places, holding either the items or ticks and crosses."""
    text = document.lower
    own = text.count("|", row.start, item.start)
    for index, (title, cell) in enumerate(zip(header.of(text).split("|"), row.of(text).split("|"), strict=False)):
        named = _PLACE.all(title.strip())
        if len(named) != 1:
            continue
        cabin = bool(named[0]["cabin"])
        if _CROSS.within(cell.strip()) and index != own:
            yield not cabin
        elif index == own or _TICK.within(cell.strip()):
            yield cabin
