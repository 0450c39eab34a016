"""Telling an author where their own code went wrong."""

import sys
import sysconfig
import traceback
from pathlib import Path

from longwatch.world import TaskError, UsageError, suggest

_ENGINE = Path(__file__).parent.parent


def crash_in(error: BaseException) -> str:
    """The last line of a task's own files that it passed through, the error, and the nearest name to one it lacked."""
    place = ""
    while isinstance(error, TaskError) and error.__cause__:
        error = error.__cause__
    if isinstance(error, SyntaxError) and error.filename:
        return f"{_place(error.filename, error.lineno)}SyntaxError: {error.msg}"
    frames = list(traceback.walk_tb(error.__traceback__))
    if own := [(frame, line) for frame, line in frames if _is_authors(frame.f_code.co_filename)]:
        place = _place(own[-1][0].f_code.co_filename, own[-1][1])
    place += "".join(f"{note}: " for note in getattr(error, "__notes__", ()))
    if isinstance(error, (TaskError, UsageError)):
        return f"{place}{error}"
    hint = ""
    if str(error).startswith("Record.__init__()"):
        hint = " Is its class marked @record?"
    elif isinstance(error, AttributeError) and error.name:
        hint = suggest(error.name, dir(error.obj))
    elif isinstance(error, NameError) and error.name and frames:
        hint = suggest(error.name, [*frames[-1][0].f_globals, *frames[-1][0].f_locals])
    elif isinstance(error, ImportError) and error.name in sys.modules and "'" in str(error):
        hint = suggest(str(error).split("'")[1], dir(sys.modules[error.name or ""]))
    return f"{place}{type(error).__name__}: {error}{'.' * bool(hint)}{hint}"


def _place(file: str, line: int | None) -> str:
    """Not the whole path: this may go into a grade, and from there into a page that is mailed."""
    return f"{'/'.join(Path(file).parts[-2:])}, line {line}: "


def _is_authors(file: str) -> bool:
    """An installed package of tasks lies among the libraries, so of those only the known ones are passed over."""
    path = Path(file)
    if path.is_relative_to(_ENGINE):
        return path.is_relative_to(_ENGINE / "suite" / "life")
    in_library = path.is_relative_to(sysconfig.get_path("stdlib")) and "site-packages" not in path.parts
    return not (file.startswith("<") or in_library or {"pydantic", "jinja2"} & set(path.parts))
