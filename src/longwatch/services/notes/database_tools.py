"""Tools for databases: their columns, rows and queries."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StringConstraints

from longwatch.world import Form, PageNumber, Result, ToolError, paged, tool

from . import cells
from .guards import Guards, Title
from .records import Column, ColumnType, Page, Role, Row

MAX_COLUMNS = 30


def _as_text(value: Any) -> Any:
    """Cells are declared as strings, but models send whatever JSON type suits the column."""
    if value is None:
        return ""
    if isinstance(value, (bool, int, float)):
        return str(value).lower()
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return ", ".join(value)
    return value


Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Cell = Annotated[str, Field(max_length=2000), BeforeValidator(_as_text)]
Values = Annotated[dict[str, Cell], Field(min_length=1, max_length=MAX_COLUMNS)]


class NewColumn(Form):
    name: Label
    type: ColumnType = "text"
    options: Annotated[list[Label], Field(max_length=50)] | None = None


class Filter(Form):
    column: str
    op: cells.Operator = "="
    value: Cell = ""


class Sort(Form):
    column: str
    descending: bool = False


class DatabaseTools(Guards):
    @tool("write")
    def create_database(
        self,
        title: Title,
        columns: Annotated[list[NewColumn], Field(min_length=1, max_length=MAX_COLUMNS)],
        parent_id: str = "",
    ) -> Result:
        """Create a table with typed columns. A number holds no unit, a date no time, and a select with options
        nothing else. Whoever can see its parent can see it.

        Args:
            parent_id: A page; leave out for a private database at the top.
        """
        self._require_room()
        typed = _distinct([_column(each, "columns") for each in columns], "columns")
        page = self.add_page(title, columns=typed, parent_id=self._parent(parent_id))
        return {**self._summary(page), "columns": _show_columns(page)}

    @tool("read")
    def query_database(
        self,
        database_id: str,
        filters: Annotated[list[Filter], Field(max_length=10)] | None = None,
        match_any: bool = False,
        sort: Annotated[list[Sort], Field(max_length=5)] | None = None,
        page: PageNumber = 1,
    ) -> Result:
        """A database's columns, and its rows that pass all the filters (or any one, with match_any)."""
        database = self._database(database_id, "view")
        rows = _filtered(database, filters, match_any) if filters else list(database.rows)
        for order in reversed(sort or []):
            rows = _sorted(database, rows, order)
        return {
            **self._summary(database),
            "columns": _show_columns(database),
            **paged(rows, page, lambda row: _show_row(database, row), size=50),
        }

    @tool("write")
    def add_rows(self, database_id: str, rows: Annotated[list[Values], Field(min_length=1, max_length=100)]) -> Result:
        """Add rows to a database.

        Args:
            rows: Each maps column names to values.
        """
        database = self._with_rows(self._database(database_id, "edit"), rows)
        added = [row.id for row in database.rows[-len(rows) :]]
        return {**self._commit(database, "added rows", "rows"), "row_ids": added}

    @tool("write")
    def update_row(self, database_id: str, row_id: str, values: Values) -> Result:
        """Change some cells of a row.

        Args:
            values: Column names and new values; an empty one clears the cell.
        """
        database = self._with_values(self._database(database_id, "edit"), row_id, values)
        row = self._row(database, row_id, "row_id")
        return {**self._commit(database, f"changed {row.id}", "values"), "row": _show_row(database, row)}

    @tool("write")
    def remove_rows(
        self, database_id: str, row_ids: Annotated[list[str], Field(min_length=1, max_length=100)]
    ) -> Result:
        """Remove rows from a database."""
        database = self._database(database_id, "edit")
        gone = {self._row(database, row_id, "row_ids").id for row_id in row_ids}
        kept = tuple(row for row in database.rows if row.id not in gone)
        return self._commit(replace(database, rows=kept), "removed rows", "row_ids")

    @tool("write", group="tidying")
    def change_column(self, database_id: str, old_name: str = "", column: NewColumn | None = None) -> Result:
        """Add a column (give column), remove one with its values (give old_name), or redefine one (give both).
        Existing values must fit the new definition.
        """
        database = self._database(database_id, "edit")
        if not old_name and column is None:
            raise ToolError("column: give it, or old_name, or both.")
        start = cells.position(database.columns, old_name, "old_name") if old_name else len(database.columns)
        new = [_column(column, "column")] if column else []
        columns = _distinct([*database.columns[:start], *new, *database.columns[start + 1 :]], "column")
        if not 1 <= len(columns) <= MAX_COLUMNS:
            raise ToolError(f"column: a database has 1 to {MAX_COLUMNS} columns.")
        rows = []
        for row in database.rows:
            converted = [cells.canonical(each, row.cells[start] if old_name else "", "column") for each in new]
            rows.append(replace(row, cells=(*row.cells[:start], *converted, *row.cells[start + 1 :])))
        database = replace(database, columns=columns, rows=tuple(rows))
        return {**self._commit(database, "changed columns", "column"), "columns": _show_columns(database)}

    def _database(self, database_id: str, need: Role) -> Page:
        page = self._page(database_id, need, "database_id")
        if not page.is_database:
            raise ToolError("database_id: it is a page, not a database. Use notes_read_page or notes_edit_page.")
        return page


def _column(form: NewColumn, field: str) -> Column:
    options = tuple(dict.fromkeys(form.options or ()))
    if options and form.type not in ("select", "multi_select"):
        raise ToolError(f"{field}: {form.name} has options, so give it the type select or multi_select.")
    if form.type == "multi_select" and any(comma in option for option in options for comma in ",，"):
        raise ToolError(f"{field}: commas part the choices of a multi_select. Write its options without them.")
    return Column(name=form.name, type=form.type, options=options)


def _distinct(columns: Sequence[Column], field: str) -> tuple[Column, ...]:
    if len({column.name.casefold() for column in columns}) != len(columns):
        raise ToolError(f"{field}: two columns would have the same name. Rename one.")
    return tuple(columns)


def _filtered(database: Page, filters: Sequence[Filter], match_any: bool) -> list[Row]:
    verdicts = []
    for each in filters:
        index = cells.position(database.columns, each.column, "filters")
        column = database.columns[index]
        wanted = cells.operand(column, each.op, each.value, "filters")
        verdicts.append([cells.passes(column, row.cells[index], each.op, wanted) for row in database.rows])
    combine = any if match_any else all
    return [row for row, *passed in zip(database.rows, *verdicts, strict=True) if combine(passed)]


def _sorted(database: Page, rows: Sequence[Row], order: Sort) -> list[Row]:
    """Empty cells come last in either direction."""
    index = cells.position(database.columns, order.column, "sort")
    filled = [row for row in rows if row.cells[index]]
    filled.sort(key=lambda row: cells.sort_key(database.columns[index], row.cells[index]), reverse=order.descending)
    return filled + [row for row in rows if not row.cells[index]]


def _show_columns(database: Page) -> list[Result]:
    return [{"name": each.name, "type": each.type, "options": each.options or None} for each in database.columns]


def _show_row(database: Page, row: Row) -> Result:
    values = {column.name: cell for column, cell in zip(database.columns, row.cells, strict=True) if cell}
    return {"id": row.id, "values": values}
