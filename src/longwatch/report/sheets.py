"""A table that is ready to show. The terminal and the page show the same ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console

from .console import as_text, table
from .episodes import Row
from .wording import figure, short_names

_UNBROKEN = 12
"""A word up to this long is not split to make room for another column."""


class Cell(NamedTuple):
    text: str
    shade: float | None = None
    """From 0 to 1, in a heat map."""
    link: Mapping[str, str] | None = None
    """An episode and one of its checks, or a filter of episodes."""


Cells = Mapping[str, Cell | str]


@dataclass(frozen=True)
class Sheet:
    key: str
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell | str]]
    note: str = ""
    players: Sequence[str] = ()
    """The groups whose figures stand in the columns after the first, if it is laid out so."""
    brief: bool = False
    """Shown at the end of a run too."""


def shaded(value: float | None, **link: str) -> Cell:
    return Cell(figure(value, 2), value, link or None)


def by_player(
    key: str, title: str, groups: Sequence[Row], cells: Callable[[Row], Cells], note: str = "", *, brief: bool = False
) -> Sheet:
    """A column for each of a track's groups that has a score."""
    named = [(group, name) for group, name in zip(groups, short_names(groups), strict=True) if group["scored"]]
    columns = [cells(group) for group, _ in named]
    labels = dict.fromkeys(label for column in columns for label in column)
    rows = [[label, *(column.get(label, "-") for column in columns)] for label in labels]
    return Sheet(key, title, ["", *(name for _, name in named)], rows, note, [group["id"] for group, _ in named], brief)


def print_sheets(sheets: Iterable[Sheet], console: Console, *, brief: bool = False) -> None:
    for sheet in sheets:
        if sheet.rows and (sheet.brief or not brief):
            lines = [
                sheet.headings,
                *([each if isinstance(each, str) else each.text for each in row] for row in sheet.rows),
            ]
            for columns in _fitting(lines, console.width) if sheet.players else [range(len(sheet.headings))]:
                headings, *rows = ([line[at] for at in columns] for line in lines)
                _print_table(sheet.title, headings, rows, console)
            if sheet.note and not brief:
                console.print(as_text(sheet.note), style="dim", end="\n\n")


def _print_table(title: str, headings: Sequence[str], rows: Sequence[Sequence[str]], console: Console) -> None:
    """As a list, where the terminal is too narrow for it."""
    words = (" ".join(cells).split() for cells in zip(headings, *rows, strict=True))
    least = [min(_UNBROKEN, max(map(cell_len, own), default=0)) for own in words]
    if sum(least) + 3 * len(least) > console.width:
        console.print(as_text(title), style="bold")
        for row in rows:
            console.print(
                as_text("; ".join(f"{name} {cell}".strip() for name, cell in zip(headings, row, strict=True)))
            )
        console.print()
        return
    shown = table(title, headings, rows)
    shown.min_width = min(cell_len(title), console.width)
    widths = [max(map(cell_len, cells)) for cells in zip(headings, *rows, strict=True)]
    # Rich narrows the widest column without regard to its words, and then crops whatever does not fit.
    while sum(widths) + 3 * len(widths) > console.width:
        widths[max(range(len(widths)), key=lambda at: widths[at] - least[at])] -= 1
    for column, width in zip(shown.columns, widths, strict=True):
        column.max_width = max(1, width)
    console.print(shown)


def _fitting(lines: Sequence[Sequence[str]], width: int) -> list[Sequence[int]]:
    """The first column, with as many players at a time as the terminal has room for."""
    widths = [max(map(cell_len, column)) + 3 for column in zip(*lines, strict=True)]
    parts = [[0]]
    for at in range(1, len(widths)):
        if len(parts[-1]) > 1 and sum(widths[each] for each in (*parts[-1], at)) > width:
            parts.append([0])
        parts[-1].append(at)
    return [*parts]
