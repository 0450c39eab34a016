"""Finds the passages of a text: the stretches that a person takes as one unit."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from longwatch.checks.reading.patterns import Pattern
from longwatch.checks.reading.text import Span

_SHORT_LIST = 8
_SHORT_LEAD = 400
_LONGEST_CHAIN = 6

_HEADING = Pattern(r" *(#{1,7}) +")
_BULLET = Pattern(r"[ >]*(?:- |-(?=[^\x00-\x7f])|\d{1,2}(?:[.)] |[.)、](?=[^\x00-\x7f])))")
_RULE = Pattern(r"[ >|:=_—─-]*")
_TABLE_ROW = Pattern(r" *\|")
# A row or paragraph that opens like this has no subject of its own: it says more about the one before.
_FIELD = (
    r"\<(?:flight(?: no\.?| number)?|number|route|status|date|time|when|where|what|why|cause|reason|amount|total"
    r"|price|cost"
    r"|fee|fare|merchant|payee|card|reference|ref|booking|order|from|to|gate|terminal|location|place|address|distance"
    r"|details?|name|sender|subject|scheduled|before|after|old|change|impact|refund|balance|item|passenger|holder)\>"
    r"|航班号?|车次|航线|状态|日期|时间|地点|位置|地址|原因|金额|总额|合计|价格|费用|商户|商家|卡号|订单号?|单号|编号"
    r"|距离|详情|姓名|发件人|主题|影响|退款|余额|登机口|航站楼|持有人"
)
_CONTINUES = Pattern(
    rf"[^\w\n]{{0,12}}(?:\d[.)、] ?)?(?:(?:[a-z]{{2,12}} |[一-鿿]{{1,3}})?(?:{_FIELD}) ?[:|]"
    r"|(?:the |your |its |his |her )?(?:it|its|it's|that|this|they|he|she|now|was|originally|previously|what changed"
    r"|(?:new|old|original|revised|updated|current|previous|estimated|expected)"
    r"(?= ?[:|]| (?:dep|arr|time|sched|date|dead"
    r"|total|price|amount|due|take|rent|fare|rate))|depart(?:ure|s|ing)|arriv(?:al|es|ing)|leaves|lands|delay(?:ed)?"
    r"|due|deadline|expir\w+|valid|charged|posted|moved|rescheduled|details)\>"
    r"|(?:you|we)(?:'ll| will|'re| are)? now\>|currently\>|the (?:airline|flight|charge|amount|total|reason)\>"
    r"|(?:目前|当前|实际)(?:显示|预计|起飞|时间)|航司|航空公司|新时间|(?:交易|消费|扣款)(?:金额|时间)|计划(?:起飞|出发)"
    r"|它|[该此这]|原(?:定|计划|来|起飞|时间|价)|现(?:在|改|定|为|已|计划)"
    r"|最?新的?(?:起飞|时间|出发|到达|日期|截止|价|计划)"
    r"|[原现新] ?[:|]|预计|起飞|出发|到达|抵达|延误|推迟|改[为到至]|调整[后为]|变更|截止|到期|有效期|具体|详情)"
)
_PLAIN_FIELD = Pattern(r"[ |-]*[^\d:|\n]{1,16}[:|][^\d\n]{1,60}")


@dataclass(frozen=True, slots=True)
class Passage:
    """`body`, read under `lead`. In a `whole_list` the rows belong together only through what the lead names."""

    lead: tuple[Span, ...]
    body: tuple[Span, ...]
    whole_list: bool = False

    @property
    def spans(self) -> tuple[Span, ...]:
        return self.lead + self.body

    def holds(self, span: Span) -> bool:
        return any(own.holds(span) for own in self.spans)


@dataclass(slots=True)
class _Block:
    kind: Literal["heading", "paragraph", "list", "table"]
    lines: list[Span] = field(default_factory=list)
    level: int = 0


class Layout:
    """The passages of a normalised, lower-cased text, and the header above each table row."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.headers: dict[Span, Span] = {}
        self.passages = tuple(self._passages())

    def _blocks(self) -> list[_Block]:
        blocks: list[_Block] = []
        start, after_gap = 0, True
        for line in self._text.split("\n"):
            span = Span(start, start + len(line))
            start = span.end + 1
            last = blocks[-1] if blocks else _Block("heading")
            if _RULE.fills(line, 0, len(line)):
                if "|" not in line:
                    after_gap = True
                elif last.kind == "table" and len(last.lines) == 1:
                    last.level = 1
                continue
            if heading := _HEADING.after(line, 0):
                blocks.append(_Block("heading", [Span(span.start + heading.end(), span.end)], len(heading[1])))
            elif _BULLET.after(line, 0):
                self._add(blocks, _Block("list", [span]), joins=True)
            elif _TABLE_ROW.after(line, 0) or line.count("|") > 1:
                self._add(blocks, _Block("table", [span]), joins=not after_gap)
            elif (last.kind == "paragraph" and not after_gap) or (last.kind == "list" and line.startswith("  ")):
                last.lines[-1] = Span(last.lines[-1].start, span.end)
            else:
                blocks.append(_Block("paragraph", [span]))
            after_gap = False
        return blocks

    @staticmethod
    def _add(blocks: list[_Block], block: _Block, *, joins: bool) -> None:
        if joins and blocks and blocks[-1].kind == block.kind:
            blocks[-1].lines += block.lines
        else:
            blocks.append(block)

    def _continues(self, span: Span) -> bool:
        return _CONTINUES.after(self._text, span.start) is not None

    def _passages(self) -> Iterator[Passage]:
        sections: list[tuple[int, tuple[Span, ...]]] = []
        previous: tuple[Span, ...] = ()
        previous_kind = ""
        for block in self._blocks():
            first = block.lines[0]
            headings = sections[-1][1] if sections else ()
            if block.kind == "heading":
                sections = [section for section in sections if section[0] < block.level]
                lead = previous if self._continues(first) else sections[-1][1] if sections else ()
                previous = (*lead[-_LONGEST_CHAIN:], first)
                sections.append((block.level, previous))
                yield Passage(previous[:-1], (first,))
            elif block.kind == "paragraph":
                introduced = previous_kind == "paragraph" and self._text[previous[-1].end - 1] == ":"
                follows = previous_kind == "heading" or introduced or self._continues(first)
                lead = previous[-_LONGEST_CHAIN:] if follows else ()
                previous = (*lead, first)
                yield Passage(lead, (first,))
            else:
                lead_in = previous if previous_kind == "paragraph" else ()
                lead = tuple(dict.fromkeys((*headings, *map(self._shortened, lead_in))))
                previous = lead
                rows = block.lines
                if block.kind == "table" and block.level and len(rows) > 1:
                    lead, rows = (*lead, first), rows[1:]
                    self.headers.update(dict.fromkeys(rows, first))
                yield from self._rows(lead, rows)
            previous_kind = block.kind

    def _shortened(self, paragraph: Span) -> Span:
        """Only the end of a long paragraph introduces the list under it."""
        return Span(max(paragraph.start, paragraph.end - _SHORT_LEAD), paragraph.end)

    def _indent(self, row: Span) -> int:
        line = row.of(self._text)
        indent = len(line) - len(line.lstrip(" >"))
        # Bullets under a numbered item belong to it even when they are not indented.
        return 2 * (indent // 2) + (line[indent] == "-")

    def _rows(self, lead: tuple[Span, ...], rows: list[Span]) -> Iterator[Passage]:
        items: list[list[Span]] = []
        for row in rows:
            if items and self._indent(row) > self._indent(items[-1][0]):
                items[-1].append(row)
            else:
                items.append([row])
        for head, *children in items:
            yield Passage(lead, (head,))
            yield from self._rows((*lead, head), children)
        yield from (Passage(lead, card) for card in self._cards([item[0] for item in items]) if len(card) > 1)
        if lead and 1 < len(rows) <= _SHORT_LIST:
            yield Passage(lead, tuple(rows), whole_list=True)

    def _cards(self, rows: list[Span]) -> Iterator[tuple[Span, ...]]:
        """Runs of rows that describe one thing, field by field. A label that comes again starts the next thing."""
        card: dict[str, Span] = {}
        for row in rows:
            opening = _CONTINUES.after(self._text, row.start)
            label = row.of(self._text).strip("|- ").replace("|", ":").partition(":")[0]
            # A field that this reader does not know, such as "Meal: vegetarian", does not end a run of fields.
            aside = len(card) > 1 and _PLAIN_FIELD.fills(self._text, row.start, row.end)
            if not (opening or aside) or label in card or len(card) > _SHORT_LIST:
                yield tuple(card.values())
                card = {}
            card[label] = row
        yield tuple(card.values())
