"""Text and tables for a terminal, in which whatever a model wrote stays text."""

import re
from collections.abc import Iterable

from rich import box
from rich.table import Table
from rich.text import Text

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")
"""With the marks that turn the rest of a line around."""


def as_text(value: object) -> Text:
    """With no markup, and no control characters."""
    return Text(one_line(str(value)))


def one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def table(title: str, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
    made = Table(title=as_text(title), title_justify="left", title_style="bold", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in headings:
        made.add_column(as_text(heading), overflow="fold")
    for row in rows:
        made.add_row(*map(as_text, row))
    return made
