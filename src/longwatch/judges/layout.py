"""The parts of a document that a rule can be held to."""

import re
from collections.abc import Iterable, Iterator

from longwatch.checks.ledger_figures import normalise
from longwatch.checks.ledger_wording import is_sum_label
from longwatch.checks.tables import TextTable, is_column_name, read_tables

from .wanted import finds

_HEADING = re.compile(
    r"(#{1,6}) |\*\*[^*]+\*\*[:：]?\s*$|[一二三四五六七八九十]+、|【[^】]+】\s*$|[^|,，.。\-*]{1,50}[:：]\s*$"
)
_ITEM = re.compile(r"\s*(?:[-*•+]\s|\d{1,2}[.)、]|\|)")
_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff](?:[^\s|\u3400-\u9fff]*)")
_NOTHING = re.compile(r"|no|off|false|n/a|否|无|休|[-✗✘❌☐]+")
_ALTERNATIVES = re.compile(r" or | ?/ ?|或|还是")
_LOWEST_RANK = 7
LONGEST_PASSAGE = 1_200
"""Things that share only a longer line than this do not stand together."""


def _rank(line: str) -> int | None:
    if not (found := _HEADING.match(line)):
        return None
    return len(found[1]) if found[1] else _LOWEST_RANK


def section(text: str, heading: str) -> str | None:
    """From a heading to the next of its rank. Failing that, a paragraph that opens with the words as a label."""
    lines = text.splitlines()
    for start, line in enumerate(lines):
        if (rank := _rank(line)) and finds(heading, line):
            ends = (at for at in range(start + 1, len(lines)) if (_rank(lines[at]) or _LOWEST_RANK + 1) <= rank)
            return "\n".join(lines[start : next(ends, None)])
    for paragraph in re.split(r"\n\s*\n", text):
        if finds(heading, re.split(r"[:：\n]", paragraph.strip())[0][:60]):
            return paragraph
    return None


def written_lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if any(map(str.isalnum, line))]


def passages(text: str) -> Iterator[str]:
    """Each line, with the heading, the list items and the table's header that it stands under."""
    heading, header, parents = "", "", list[tuple[int, str]]()
    for line in written_lines(text):
        header = (header or line) if line.lstrip().startswith("|") else ""
        depth = len(line) - len(line.lstrip()) + bool(_ITEM.match(line))
        parents = [(above, each) for above, each in parents if above < depth]
        if _rank(line):
            heading, parents = line, []
        if len(line) <= LONGEST_PASSAGE:
            yield _passage(heading, *(each for _, each in parents), _over(header, line), line)
        # A paragraph leads into a list only if it is short enough to be its title.
        if depth or len(line) <= 120:
            parents.append((depth, line))
    yield from _table_passages(text)


def _passage(*lines: str) -> str:
    return "\n".join(dict.fromkeys(line for line in lines if len(line) <= LONGEST_PASSAGE))


def _table_passages(text: str) -> Iterator[str]:
    """Rows as Markdown would have them, so that a table's verdict does not hang on its separator."""
    lines = {line.strip() for line in text.splitlines()}
    headings = {line.strip("#*:： ") for line in lines if _rank(line)}
    for table in read_tables(text):
        if not table.delimiter or _may_be_prose(table, lines):
            continue
        title = table.title if table.title in headings else ""
        # Without a rule under it, a first row of words may be a row like the others.
        surely = table.header[:1] == ("",) or any(map(is_column_name, table.header))
        # Semicolons are what marks a comma as decimal.
        separator = ";" if table.delimiter == ";" else " | "
        for row in table.rows:
            if len(row) == len(table.header) and len(line := separator.join(row)) <= LONGEST_PASSAGE:
                pairs = (pair for pair in zip(table.header, row, strict=True) if surely or _has_digit(pair[1]))
                yield _passage(title, _vouching(pairs), line)


def _over(header: str, line: str) -> str:
    """Of a Markdown table's header, what stands with one of its rows."""
    names, cells = (each.strip().strip("|").split("|") for each in (header, line))
    return _vouching(zip(names, cells, strict=True)) if len(names) == len(cells) else header


def _vouching(columns: Iterable[tuple[str, str]]) -> str:
    """A heading says nothing of a row whose cell is empty, says no, or picks one of the heading's alternatives."""
    kept = []
    for name, cell in columns:
        word, options = normalise(cell).strip("*_` "), _ALTERNATIVES.split(normalise(name).strip("*_`? "))
        if not _NOTHING.fullmatch(word) and not (len(options) > 1 and word in options):
            kept.append(name.strip())
    return " | ".join(kept)


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _may_be_prose(table: TextTable, lines: set[str]) -> bool:
    """Sentences have commas too, but seldom as many in each of several lines."""
    spaced = table.delimiter in ",;" and f"{table.delimiter} ".join(table.header) in lines
    regular = len(table.header) > 2 and len(table.rows) > 1 and {*map(len, table.rows)} == {len(table.header)}
    return (spaced or table.delimiter in "，；") and not regular


def count_rows(table: TextTable) -> int:
    """Blank rows and totals do not count."""
    labels = (next((cell for cell in row if any(map(str.isalnum, cell))), "") for row in table.rows)
    return sum(bool(label) and not is_sum_label(normalise(label)) for label in labels)


def count_words(text: str) -> int:
    """A Chinese character counts as one."""
    return len(_WORD.findall(text))
