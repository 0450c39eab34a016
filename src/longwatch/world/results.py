"""What tools give back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any, TypeVar

from .clock import stamp
from .errors import ToolError
from .money import Money

Result = dict[str, Any]
T = TypeVar("T")

PAGE_SIZE = 20


def paged(rows: Sequence[T], page: int, show: Callable[[T], Any], size: int = PAGE_SIZE) -> Result:
    """One page of a list, with `next_page` when there is more."""
    pages = max(1, -(-len(rows) // size))
    if page > pages:
        raise ToolError(f"page: the last page is {pages}.")
    result: Result = {"items": [show(row) for row in rows[(page - 1) * size : page * size]], "total": len(rows)}
    if page < pages:
        result["next_page"] = page + 1
    return result


def plain(value: Any) -> Any:
    """The JSON form of a result. Keys whose value is None are left out, since agents pay for every token."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if type(value) is Money:
        return str(value)
    if isinstance(value, (dict, Mapping)):
        return {str(key): item if type(item) is str else plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, datetime):
        return stamp(value)
    if isinstance(value, (Money, Decimal, date)):
        return str(value)
    if is_dataclass(value):
        return plain({field.name: getattr(value, field.name) for field in fields(value)})
    raise TypeError(f"a tool cannot return a {type(value).__name__}")
