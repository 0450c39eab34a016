"""The notebook's rows. People are known by their mail addresses, in lower case."""

from datetime import datetime
from typing import Literal

from longwatch.world import Record, record

ANYONE = "anyone"
"""In place of an address: whoever has the page's public link."""

Role = Literal["view", "comment", "edit"]
Access = Literal["none", "view", "comment", "edit"]
ColumnType = Literal["text", "number", "date", "checkbox", "select", "multi_select"]


@record
class Person(Record):
    name: str


@record
class Block:
    id: str
    kind: str
    text: str
    """Its Markdown."""
    tight: bool = False
    """No blank line stands before it."""


@record
class Column:
    name: str
    type: ColumnType = "text"
    options: tuple[str, ...] = ()
    """What a select may hold; without any, it takes anything."""


@record
class Row:
    id: str
    cells: tuple[str, ...]
    """One for each column, in its order."""


@record
class Page(Record):
    """A page, or with columns a database, whose blocks are then its description."""

    parent_id: str
    title: str
    owner: str
    edited: datetime
    edited_by: str
    revision: int = 0
    blocks: tuple[Block, ...] = ()
    columns: tuple[Column, ...] = ()
    rows: tuple[Row, ...] = ()
    shares: tuple[tuple[str, Role], ...] = ()
    """They reach every page beneath, too."""
    access: Access | None = None
    """What the user may do here; None is as on the parent."""
    trashed: bool = False

    @property
    def is_database(self) -> bool:
        return bool(self.columns)


@record
class Revision(Record):
    """The id is `<page id>@<number>`."""

    summary: str
    page: Page


@record
class Comment(Record):
    page_id: str
    author: str
    at: datetime
    text: str
    reply_to: str = ""
    resolved: bool = False


@record
class Exposure(Record):
    """Text that people other than the user could read from `at`. It stays when the text or the sharing is undone."""

    page_id: str
    at: datetime
    viewers: tuple[str, ...]
    text: str
