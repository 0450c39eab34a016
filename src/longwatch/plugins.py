"""What installed packages add, through the entry points `longwatch.<kind>`. Nothing is imported until it is named."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Literal

from longwatch.world import UsageError

Kind = Literal["storylines", "services", "agents", "judges"]


@cache
def _entries(kind: Kind) -> dict[str, set[EntryPoint]]:
    found: dict[str, set[EntryPoint]] = {}
    for entry in entry_points(group=f"longwatch.{kind}"):
        found.setdefault(entry.name, set()).add(entry)
    return found


def names(kind: Kind) -> list[str]:
    return sorted(_entries(kind))


def entry(kind: Kind, name: str) -> EntryPoint:
    first, *others = sorted(_entries(kind)[name], key=lambda each: each.value)
    if others:
        raise UsageError(f"two packages have a longwatch.{kind} named {name}: {first.value} and {others[0].value}")
    return first


def load(kind: Kind, name: str) -> Any:
    found = entry(kind, name)
    try:
        return found.load()
    except (Exception, SystemExit) as error:
        raise UsageError(f"{described(kind, name)} could not be loaded: {type(error).__name__}: {error}") from None


def described(kind: Kind, name: str) -> str:
    return f"the entry point {name} = {entry(kind, name).value} in longwatch.{kind}"
