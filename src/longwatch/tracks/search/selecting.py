"""What the operations on sets mean. The web's author and the reference both use it, each on its own knowledge."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from .format import Selection

T = TypeVar("T")

_TESTS: dict[str, Callable[[Sequence[Any], Any], bool]] = {
    "is": lambda values, stated: stated in values,
    "is_not": lambda values, stated: stated not in values,
    "at_most": lambda values, stated: any(value <= stated for value in values),
    "at_least": lambda values, stated: any(value >= stated for value in values),
}


def members(
    selection: Selection, sets: Mapping[str, Sequence[T]], values_of: Callable[[T, str], Sequence[Any]], stated: Any
) -> list[T]:
    """`stated` is what the user's line says of it: a value, or for `least` and `most` the things themselves."""
    source, operand = sets[selection.source], selection.operand
    match selection.operation:
        case "least" | "most":
            return [*stated]
        case "follow":
            return list(dict.fromkeys(value for thing in source for value in values_of(thing, operand)))
        case "plus":
            return list(dict.fromkeys((*source, *sets[operand])))
        case "without":
            return [thing for thing in source if thing not in sets[operand]]
    return [thing for thing in source if _TESTS[selection.operation](values_of(thing, operand), stated)]
