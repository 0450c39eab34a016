"""`--agent package.module:Class`, and the agents that packages add."""

import inspect
import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from longwatch import plugins
from longwatch.world import UsageError, suggest

from .lifecycle import Assistant


def load_class(name: str) -> Any:
    """By the name of its entry point, or its own. The working directory is searched too, as `python -m` would."""
    if name in plugins.names("agents"):
        return _as_agent(plugins.load("agents", name), plugins.described("agents", name))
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
        raise UsageError(f"--agent: {module_name} has no class {class_name}.{suggest(class_name, vars(module))}")
    return _as_agent(found, class_name)


def _as_agent(found: Any, class_name: str) -> Any:
    if not inspect.isclass(found):
        raise UsageError(f"--agent: {class_name} is not a class")
    if getattr(found, "take_turn", Assistant.take_turn) is Assistant.take_turn:
        raise UsageError(f"--agent: {class_name} has no method take_turn(self, seat)")
    if waiting := [method for method in vars(Assistant) if inspect.iscoroutinefunction(getattr(found, method, None))]:
        raise UsageError(f"--agent: {class_name}.{waiting[0]} is async. Make it plain, and call asyncio.run in it.")
    return found
