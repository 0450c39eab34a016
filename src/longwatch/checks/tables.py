"""Finding the tables in a file or a note, however they were written. Takes time linear in the text."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from longwatch.world.clock import MONTHS

Row = tuple[str, ...]

MAX_COLUMNS = 60
"""A longer header is cut short, since every row is held against it."""
_MAX_JSON_FAILURES = 50
_MAX_JSON_DEPTH = 5
_MAX_QUOTED_LINES = 20
_LOOKAHEAD = 4
_DELIMITERS = ("\t", "|", "｜", ";", ",", "，", "；")
"""In the order in which they win a tie: a note is likelier to hold a comma than a tab."""

_BOX_DRAWING = str.maketrans(
    dict.fromkeys("│┃║", "|") | dict.fromkeys("─━═", "-") | dict.fromkeys("┌┬┐├┼┤└┴┘╭╮╰╯┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝╞╪╡", "+")
)
_JSON_START = re.compile(r"^[ \t]*(?=\[\s*[\[{]|\{\s*\")", re.MULTILINE)
_SEP_LINE = re.compile(r'"?sep=(.)"?\W*', re.IGNORECASE)
_HEADING = re.compile(r"#{2,6}|# (?![|,;])|//")
_RULE = re.compile(r"[-–—=:+|｜,;\s]+")
_QUOTED = re.compile(r'"[^"]*"')
_OPENING_QUOTE = re.compile(r'(?:^|[,;\t，]) ?"')
_MARKUP = re.compile(r"\*\*|`|(?<!\w)__|__(?!\w)|</?(?:b|strong|em|i|span|font)(?: [^<>]{1,80})?>")
_FIGURE = re.compile(r"\W{0,4}(?:[^\W\d]{3}\.? ?|[A-Z]{1,2}\$|[约第])?\W{0,3}\d[\d\W]*(?:[^\W\d]{1,4}[\d\W]*){0,3}")
_LABELLED_SUM = re.compile(r"[^,;|\t，:：]*[:：][^,;|\t，\d]*\d{1,3}(?:,\d{3})+(?!\d)[^,;|\t]*")
MONTH = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in map(str.lower, MONTHS)) + "|sept)"
_DATED_TITLE = re.compile(
    rf"[^\d,]{{1,80}}, (?:\d\d? )?{MONTH}(?: \d\d?)?, 20[23]\d\s*",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[(（\[][^\d()（）\[\]]{1,12}[)）\]]|CNY|RMB|JPY|USD|EUR|GBP|NZD|元|日元|[¥￥$£€-]")
_COLUMN_NAME = re.compile(
    r"(?:date|day|item|description|details|category|type|amount|cost|price|total|subtotal|currency|status|notes?|ref"
    r"|reference|merchant|debit|credit|spent|budget|actual|remaining|balance|cny|rmb|jpy|usd|eur"
    r"|日期|时间|项目|事项|说明|类别|分类|类型|金额|费用|合计|小计|币种|状态|备注|订单号|支出|退款|预算|剩余|余额)"
    r"(?:[ _]?[(（]?(?:cny|rmb|jpy|usd|eur|gbp|nzd|元|日元|人民币|[¥￥$£€])[)）]?)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class TextTable:
    header: Row
    """Empty if the table has none."""
    rows: tuple[Row, ...]
    """As they were written: a row may be shorter or longer than the header."""
    title: str = ""
    """The nearest title or heading above."""
    delimiter: str = field(default="", compare=False)


def read_tables(text: str) -> list[TextTable]:
    """Every table in a text, in order: delimited, Markdown or JSON."""
    text = text.replace("\ufeff", "").replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
    text = text.translate(_BOX_DRAWING)
    reader = _Reader()
    for prose, value in _split_off_json(text):
        reader.read(_join_quoted(prose.split("\n")))
        reader.tables += _json_tables(value, reader.title, 0)
    return reader.tables


def _split_off_json(text: str) -> Iterator[tuple[str, Any]]:
    """Each stretch of other text, with the JSON value that follows it. JSON Lines come as one array."""
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)
    pieces: list[tuple[str, list[Any]]] = []
    done = failures = 0
    for start in _JSON_START.finditer(text):
        if start.end() < done or failures >= _MAX_JSON_FAILURES:
            continue
        try:
            value, end = decoder.raw_decode(text, start.end())
        except (ValueError, RecursionError):
            failures += 1
            continue
        between, done = text[done : start.end()], end
        if pieces and not between.strip(", \t\n"):
            pieces[-1][1].append(value)
        else:
            pieces.append((between, [value]))
    yield from ((prose, values if len(values) > 1 else values[0]) for prose, values in pieces)
    yield text[done:], None


def _json_tables(value: Any, title: str, depth: int) -> Iterator[TextTable]:
    if depth > _MAX_JSON_DEPTH or not value:
        return
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _json_tables(inner, key, depth + 1)
    elif isinstance(value, list) and all(isinstance(row, list) for row in value):
        first, *rest = (tuple(map(_json_cell, row)) for row in value)
        yield TextTable(first, tuple(rest), title) if _is_labels(first) else TextTable((), (first, *rest), title)
    elif isinstance(value, list) and (objects := [row for row in value if isinstance(row, dict)]):
        header = tuple(dict.fromkeys(key for row in objects for key in row))[:MAX_COLUMNS]
        yield TextTable(header, tuple(tuple(_json_cell(row.get(key)) for key in header) for row in objects), title)


def _json_cell(value: Any, depth: int = 0) -> str:
    if value is None or depth > _MAX_JSON_DEPTH:
        return ""
    if isinstance(value, (dict, list)):
        return " ".join(_json_cell(each, depth + 1) for each in (value.values() if isinstance(value, dict) else value))
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


def _join_quoted(lines: list[str]) -> list[str]:
    """Put together the lines of a quoted cell that holds line breaks."""
    unbalanced = [line.count('"') % 2 == 1 for line in lines]
    joined, index = [], 0
    while index < len(lines):
        last = index
        if unbalanced[index] and _OPENING_QUOTE.search(_QUOTED.sub("", lines[index])):
            following = range(index + 1, min(len(lines), index + _MAX_QUOTED_LINES))
            closing = next((each for each in following if unbalanced[each]), index)
            if re.match(r'(?:[^"]|"")*+"\s*(?:[,;\t，]|$)', lines[closing]):
                last = closing
        joined.append(" ".join(lines[index : last + 1]))
        index = last + 1
    return joined


def _split(line: str, delimiter: str) -> Row:
    if delimiter in "|｜":
        cells = [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)[|｜]", line.strip())]
        cells = cells[not cells[0] : len(cells) - (not cells[-1])]
        if any(cell.count('"') % 2 for cell in cells) and line.count('"') % 2 == 0 and line.lstrip()[0] != "|":
            cells = _split_quoted(line, delimiter)
        cells = [cell[1:-1].replace('""', '"') if _is_wrapped(cell, '"') else cell for cell in cells]
    else:
        cells = _split_quoted(line, delimiter)
    return tuple(map(_clean, cells))


def _split_quoted(line: str, delimiter: str) -> list[str]:
    if '"' in line and line.count('"') % 2 == 0:
        try:
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            pass
    return line.split(delimiter)


def _is_wrapped(cell: str, mark: str) -> bool:
    return len(cell) > 1 and cell[0] == cell[-1] == mark


def _clean(cell: str) -> str:
    cell = _MARKUP.sub("", cell).replace("<br>", " ").replace("\\$", "$").replace("\u200b", "").strip()
    return cell[1:-1] if _is_wrapped(cell, "*") or _is_wrapped(cell, "_") else cell


def _is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line)) and any(mark in line for mark in "-–—=")


def _has_figure(row: Row) -> bool:
    return any(len(cell) <= 40 and _FIGURE.fullmatch(cell) for cell in row)


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _is_labels(row: Row) -> bool:
    return _filled(row) > 1 and not _has_figure(row)


def is_column_name(cell: str) -> bool:
    return bool(_COLUMN_NAME.fullmatch(cell))


def _names_columns(row: Row) -> bool:
    return _is_labels(row) and sum(map(is_column_name, row)) > 1


def _gives_units(row: Row) -> bool:
    """A second line of the header, such as ",,(JPY),(CNY)"."""
    return all(_UNIT.fullmatch(cell) for cell in row if cell)


def _is_bullet(line: str) -> bool:
    return bool(re.match(r"\s*[-*] [^|,;]", line))


def _is_caption(line: str) -> bool:
    """Its commas are those of a sum or a date, as in "Budget: 60,000" or "Costs, May 3, 2027"."""
    return bool(_LABELLED_SUM.fullmatch(line) or _DATED_TITLE.fullmatch(line))


def _is_prose(row: Row) -> bool:
    return not _has_figure(row) and row[-1].endswith((".", "!", "?", ":", "。", "！", "？", "：")) and len(row[-1]) > 6


def _choose_delimiter(lines: Sequence[str]) -> str:
    """The delimiter of the first line that the following lines bear out best, or nothing."""
    bare = [_QUOTED.sub("", line) for line in lines]

    def support(delimiter: str) -> tuple[int, int]:
        # Commas between digits may be those of numbers.
        clear = len(re.findall(r"(?<!\d),|,(?!\d)", bare[0])) if delimiter == "," else bare[0].count(delimiter)
        return sum(delimiter in line for line in bare), len(bare[0]) if delimiter in "\t|" else clear

    bare[0] = bare[0].strip(" ") if bare[0].strip().count("\t") else bare[0].strip()
    return max((each for each in _DELIMITERS if each in bare[0]), key=support, default="")


@dataclass
class _Draft:
    delimiter: str
    title: str
    header: Row
    rows: list[Row]
    width: int
    ruled: bool = False

    def __post_init__(self) -> None:
        self.header = self.header[:MAX_COLUMNS]

    def cells(self, line: str) -> Row:
        row = _split(line, self.delimiter)
        if self.delimiter in ",，" and len(row) < self.width:
            # Chinese text often mixes the two commas.
            mixed = _split(line.replace("，", ","), ",")
            if len(mixed) == self.width or (len(row) == 1 and _has_figure(mixed)):
                return mixed
        return row

    def is_table(self) -> bool:
        if self.ruled or _names_columns(self.header):
            return True
        if self.header:
            return any(map(_has_figure, self.rows)) or (
                bool(self.rows) and self.delimiter not in "，；" and self._even()
            )
        return any(map(_has_figure, self.rows)) and (len(self.rows) > 1 or self.width > 2)

    def _even(self) -> bool:
        return all(len(row) == self.width and not _is_prose(row) for row in self.rows)


class _Reader:
    def __init__(self) -> None:
        self.tables: list[TextTable] = []
        self.title = ""
        self._draft: _Draft | None = None
        self._declared = ""
        self._gap = self._retitled = False

    def read(self, lines: list[str]) -> None:
        lines = [line.lstrip("> ") if line.startswith(">") else line for line in lines]
        for index, line in enumerate(lines):
            text = line.strip()
            if declared := _SEP_LINE.fullmatch(line):
                self._declared = declared[1] if declared[1] in _DELIMITERS else ""
            elif text.startswith(("```", "~~~")) or not text.strip('\t|｜;,，； "'):
                self._gap = True
            elif not _is_rule(text):
                self._take(line, lines[index + 1 : index + 1 + _LOOKAHEAD])
        self._finish()

    def _take(self, line: str, following: list[str]) -> None:
        delimiter = self._declared if self._declared and self._declared in line else ""
        delimiter = delimiter or _choose_delimiter([line, *following])
        row = _split(line, delimiter) if delimiter else (line,)
        ruled = bool(following) and _is_rule(following[0]) and delimiter in following[0]
        if ruled and len(row) > 1 and (not _has_figure(row) or self._gap or self._retitled or not self._draft):
            self._start(_Draft(delimiter, self.title, row, [], len(row), ruled=True))
        elif _HEADING.match(line.lstrip()) and not (len(row) > 2 and _names_columns(row)):
            self._retitle(line.strip("#/ \t,;"))
        elif _names_columns(row):
            self._head(delimiter, row)
        elif not self._extend(line, delimiter, following):
            if _filled(row) < 2 or _is_prose(row) or _is_bullet(line) or _is_caption(line):
                self._retitle(next(filter(None, row), "") if _filled(row) == 1 else line)
            elif _is_labels(row):
                self._head(delimiter, row)
            else:
                self._start(_Draft(delimiter, self.title, (), [row], len(row)))

    def _head(self, delimiter: str, row: Row) -> None:
        draft = self._draft
        if draft and draft.header == row and not self._retitled:
            self._gap = False
            return
        if draft and not draft.header and _names_columns(row) and draft.width < len(row):
            # Lines such as "Budget,60000" above the header say something about the table, and are none themselves.
            self._draft = None
        self._start(_Draft(delimiter, self.title, row, [], len(row)))

    def _extend(self, line: str, own_delimiter: str, following: list[str]) -> bool:
        """Add a line to the open table, if that is where it belongs."""
        draft = self._draft
        if draft is None:
            return False
        row = draft.cells(line)
        apart = self._gap or self._retitled
        if len(row) < 2 and not (draft.delimiter == "|" and line.lstrip().startswith("|")):
            return False
        if draft.delimiter in ",，" and _is_bullet(line):
            return False
        if own_delimiter != draft.delimiter and len(row) != draft.width and (apart or not draft.rows):
            return False
        if draft.delimiter != "|" and (_filled(row) < 2 and row[0] and not _has_figure(row)):
            return False
        if not _has_figure(row):
            if len(row) != draft.width and (_is_prose(row) or self._retitled):
                return False
            heads_next = bool(following) and len(draft.cells(following[0])) == len(row) != draft.width
            opens_table = not draft.rows or not draft.header or apart
            if _is_labels(row) and heads_next and opens_table and not (draft.ruled and not apart):
                return False
            if _filled(row) > _filled(draft.header) > 0 and not draft.rows and not draft.ruled:
                return False
        elif (
            draft.header and not draft.rows and (self._retitled or len(row) > 2 * draft.width) and not draft.is_table()
        ):
            return False
        if draft.header and not draft.rows and not apart and _gives_units(row):
            pairs = zip_longest(draft.header, row[: len(draft.header)], fillvalue="")
            draft.header = tuple(f"{name[:100]} {unit}".strip() for name, unit in pairs)
        elif self._retitled:
            # Rows under a new title go on with the old header.
            self._start(_Draft(draft.delimiter, self.title, draft.header, [row], draft.width, draft.ruled))
        else:
            draft.rows.append(row)
            self._gap = False
        return True

    def _retitle(self, text: str) -> None:
        self.title = _clean(text).strip('"').rstrip(":：")
        self._retitled = True

    def _start(self, draft: _Draft) -> None:
        before = self._draft
        if before and not before.is_table() and not self._retitled:
            # What looked like the start of a table was a title with a comma in it.
            self.title = draft.title = ", ".join(filter(None, before.rows[-1] if before.rows else before.header))
        self._finish()
        self._draft, self._gap, self._retitled = draft, False, False

    def _finish(self) -> None:
        draft, self._draft = self._draft, None
        if draft and draft.is_table():
            self.tables.append(TextTable(draft.header, tuple(draft.rows), draft.title, draft.delimiter))
