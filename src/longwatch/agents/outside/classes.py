"""`--agent package.module:Class`."""

import inspect
import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from longwatch.world import UsageError

from .lifecycle import Assistant


def load_class(name: str) -> Any:
    """The working directory is searched too, as `python -m` would."""
    if not re.fullmatch(r"\w+(\.\w+)*:\w+", name) or name.partition(":")[0].endswith(".py"):
        raise UsageError(f"--agent: {name!r} is neither package.module:Class nor an http or https URL")
    module_name, _, class_name = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        raise UsageError(f"--agent: {module_name} could not be imported: {type(error).__name__}: {error}") from None
    found = getattr(module, class_name, None)
    if not inspect.isclass(found):
        raise UsageError(f"--agent: {module_name} has no class {class_name}")
    if getattr(found, "take_turn", Assistant.take_turn) is Assistant.take_turn:
        raise UsageError(f"--agent: {class_name} has no method take_turn(self, seat)")
    if waiting := [method for method in vars(Assistant) if inspect.iscoroutinefunction(getattr(found, method, None))]:
        raise UsageError(f"--agent: {class_name}.{waiting[0]} is async. Make it plain, and call asyncio.run in it.")
    return found
