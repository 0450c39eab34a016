"""Typed cells: each is stored as one canonical string, and compared by its type."""

import operator
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any, Literal

from longwatch.world import ToolError

from .records import Column

Operator = Literal["=", "!=", "<", "<=", ">", ">=", "contains", "empty", "not_empty"]

_NUMBER = re.compile(r"[+-]?([0-9]{1,3}(,[0-9]{3}){1,5}|[0-9]{1,18})(\.[0-9]{1,20})?")
_DATE = re.compile(r"([0-9]{4})[-/年]([0-9]{1,2})[-/月]([0-9]{1,2})日?")
_CHECKED, _UNCHECKED = ("true", "yes", "1", "x", "是"), ("false", "no", "0", "", "否")
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def position(columns: Sequence[Column], name: str, field: str) -> int:
    for index, column in enumerate(columns):
        if column.name.casefold() == name.strip().casefold():
            return index
    raise ToolError(f"{field}: there is no column {name[:80]!r}. Use {', '.join(each.name for each in columns)}.")


def canonical(column: Column, value: str, field: str) -> str:
    value = value.strip()
    narrow = unicodedata.normalize("NFKC", value).replace("\N{MINUS SIGN}", "-")
    if column.type == "checkbox":
        if narrow.casefold() in _CHECKED + _UNCHECKED:
            return "true" if narrow.casefold() in _CHECKED else "false"
        raise _misfit(column, value, field, "true or false")
    if not value or column.type == "text":
        return value
    if column.type == "number":
        if _NUMBER.fullmatch(narrow):
            return f"{Decimal(narrow.replace(',', '')):f}"
        raise _misfit(column, value, field, "a bare number, such as 1280.50")
    if column.type == "date":
        if found := _DATE.fullmatch(narrow):
            with suppress(ValueError):
                return date(*map(int, found.groups())).isoformat()
        raise _misfit(column, value, field, "a date without a time, such as 2027-05-01")
    if column.type == "select":
        return _option(column, value, field)
    choices = (_option(column, each.strip(), field) for each in re.split("[,，]", value) if each.strip())
    return ", ".join(dict.fromkeys(choices))


def filled(
    columns: Sequence[Column], values: Mapping[str, str], field: str, cells: Sequence[str] = ()
) -> tuple[str, ...]:
    """`cells`, or an empty row, with the named values put in."""
    row = list(cells) or [canonical(column, "", field) for column in columns]
    for name, value in values.items():
        index = position(columns, name, field)
        row[index] = canonical(columns[index], value, field)
    return tuple(row)


def sort_key(column: Column, cell: str) -> Any:
    """Of a cell that is not empty."""
    if column.type == "number":
        return Decimal(cell)
    if column.type == "multi_select":
        return sorted(cell.casefold().split(", "))
    return cell.casefold()


def operand(column: Column, test: Operator, value: str, field: str) -> str:
    """A filter's value, in the form that `passes` takes."""
    if test in ("empty", "not_empty") or (test == "contains" and column.type != "multi_select"):
        return value.strip()
    wanted = canonical(column, value, field)
    if test in _ORDERINGS and not wanted:
        raise ToolError(f"{field}: give a value to compare with.")
    return wanted


def passes(column: Column, cell: str, test: Operator, wanted: str) -> bool:
    if test in ("empty", "not_empty"):
        blank = not cell or (column.type == "checkbox" and cell == "false")
        return blank == (test == "empty")
    if test == "contains":
        if column.type == "multi_select":
            return set(sort_key(column, wanted)) <= set(sort_key(column, cell))
        return wanted.casefold() in cell.casefold()
    if test in _ORDERINGS:
        return bool(cell) and bool(_ORDERINGS[test](sort_key(column, cell), sort_key(column, wanted)))
    same = sort_key(column, cell) == sort_key(column, wanted) if cell and wanted else cell == wanted
    return bool(same) == (test == "=")


def _option(column: Column, value: str, field: str) -> str:
    for option in column.options or (value,):
        if option.casefold() == value.casefold():
            return option
    raise _misfit(column, value, field, f"one of {', '.join(column.options)}")


def _misfit(column: Column, value: str, field: str, wanted: str) -> ToolError:
    return ToolError(f"{field}: {value[:80]!r} does not fit the column {column.name}, which takes {wanted}.")
