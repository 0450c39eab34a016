"""The storylines in a file, and the task files in a folder."""

import hashlib
import re
import sys
from functools import cache
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType

from longwatch.episode.blame import crash_in
from longwatch.tracks.intent import Workload, entry_files, load_workload
from longwatch.tracks.intent.loading import EPISODE, TASK, files_of
from longwatch.tracks.life import Storyline
from longwatch.tracks.search import Inquiry, LiveInquiry, is_inquiry_file, load_inquiry, load_live_inquiry
from longwatch.tracks.text_files import read_text, require_small
from longwatch.world import UsageError

AnyStoryline = Storyline | Workload | Inquiry | LiveInquiry

_ID = re.compile(r"life(/[a-z0-9][a-z0-9-]*){2}")
_DECLARATIONS = {
    ".py": re.compile(rb"(?m)^(?:STORYLINES\b|from .* import .*\bSTORYLINES\b)"),
    **dict.fromkeys((".yaml", ".yml"), re.compile(rb"(?mi)^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?opener *:")),
}


def task_files(path: Path) -> list[Path]:
    """A folder gives its own, and those of the folders in it."""
    if not path.is_dir():
        return [path]
    if (path / EPISODE).is_file() or (path / TASK).is_file():
        return entry_files(path)
    personas = [*sorted(path.glob(f"*/{EPISODE}")), *sorted(path.glob(f"data/*/{EPISODE}"))]
    nested = [file for file in path.glob("[!._]*/[!._]*") if _declares_a_task(file)]
    # Beside other tasks there may be programs that are none, as in π-Bench's repository, and they must not be run.
    programs = (file for file in path.glob("[!._]*.py") if not (personas or nested) or _declares_a_task(file))
    ours = [*personas, *sorted([*programs, *filter(is_inquiry_file, path.iterdir()), *nested])]
    return ours or sorted(path.glob("[!.]*.json")) or sorted(path.glob("VibeSearch*/[!.]*.json"))


def _declares_a_task(file: Path) -> bool:
    """Told without running or decoding it. The zero bytes are those of UTF-16."""
    pattern = _DECLARATIONS.get(file.suffix.lower())
    return bool(pattern and file.is_file() and pattern.search(file.read_bytes().replace(b"\0", b"")))


def files_with(entry: Path, storyline: AnyStoryline) -> list[Path]:
    """All that it is written in. A Python file may import from those beside it whose names begin with `_`."""
    if isinstance(storyline, Workload):
        return [entry, *files_of(storyline)]
    return [entry, *(sorted(entry.parent.glob("_*.py")) if isinstance(storyline, Storyline) else ())]


@cache
def storylines_in(file: str) -> tuple[AnyStoryline, ...]:
    require_small(path := Path(file))
    if is_inquiry_file(path):
        return (load_inquiry(path),)
    if path.suffix.lower() == ".json":
        return (load_live_inquiry(path),)
    if entry_files(path):
        return (load_workload(path),)
    if path.suffix != ".py":
        raise UsageError(f"{file} is not a task file: that is a Python file which defines STORYLINES, YAML or JSON")
    storylines = getattr(_run(path), "STORYLINES", None)
    if not isinstance(storylines, (list, tuple)) or {type(each) for each in storylines} != {Storyline}:
        raise UsageError(f"{file} must define STORYLINES, a list of Storyline, or have a name that begins with _")
    for storyline in storylines:
        require_sound(storyline, file)
    if len({each.id for each in storylines}) < len(storylines):
        raise UsageError(f"{file}: two of its storylines have one id")
    return tuple(storylines)


def require_sound(storyline: Storyline, source: str) -> None:
    if not _ID.fullmatch(str(storyline.id)):
        raise UsageError(
            f"{source}: the id {storyline.id!r} is not of the form life/<domain>/<storyline>, in lower case"
        )
    if storyline.language not in ("en", "zh"):
        raise UsageError(f"{source}: the language of {storyline.id} is {storyline.language!r}, and not en or zh")


def _run(path: Path) -> ModuleType:
    """As a module of a package that stands for its folder, so that `from ._shared import x` works."""
    try:
        source = decode_source(path.read_bytes())
    except (SyntaxError, UnicodeError):
        source = "\0"
    source = read_text(path) if "\0" in source else source
    package = f"_longwatch_tasks_{hashlib.sha256(bytes(path.parent)).hexdigest()[:12]}"
    sys.modules.setdefault(package, ModuleType(package)).__path__ = [str(path.parent)]
    module = ModuleType(f"{package}.{path.stem.replace('.', '_')}")
    sys.modules[module.__name__] = module
    module.__file__, module.__package__ = str(path), package
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        crash = crash_in(error).removeprefix(f"{path.parent.name}/{path.name}, ")
        raise UsageError(f"{path} could not be loaded: {crash}") from error
    return module
