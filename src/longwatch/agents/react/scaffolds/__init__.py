"""What can be switched on around the ReAct loop, singly or together."""

from collections.abc import Iterable

from longwatch.world import UsageError, suggest

SCAFFOLDS = SUB_AGENTS, LOCAL_MEMORY, LIFELONG_MEMORY = "sub-agents", "local-memory", "lifelong-memory"


def scaffold_names(given: Iterable[str]) -> tuple[str, ...]:
    """In one order, however they were given. Commas may stand between them."""
    names = {name.strip() for each in given for name in each.split(",")}
    if unknown := sorted(names.difference(SCAFFOLDS)):
        hint = suggest(unknown[0], SCAFFOLDS) or f" Choose from {', '.join(SCAFFOLDS)}."
        raise UsageError(f"there is no scaffold {unknown[0]!r}.{hint}")
    return tuple(name for name in SCAFFOLDS if name in names)
