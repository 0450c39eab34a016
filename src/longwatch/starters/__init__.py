"""A small working task of each track, for `longwatch new` to copy."""

import re
from pathlib import Path

from longwatch.world import UsageError

_HERE = Path(__file__).parent
_SUFFIXES = {"life": (".py",), "search": (".yaml", ".yml"), "intent": ()}


def write_starter(track: str, path: Path) -> list[Path]:
    """Its id follows from the path. Nothing is written over."""
    suffixes = _SUFFIXES[track]
    if path.suffix.lower() in (".py", ".yaml", ".yml", ".json") and path.suffix not in suffixes:
        wanted = f"a {suffixes[0]} file, or a folder" if suffixes else "a folder"
        raise UsageError(f"{path}: a task of the {track} track is {wanted}")
    name = path.stem if path.suffix in suffixes else path.resolve().name
    if track == "intent":
        sources = sorted((_HERE / track).rglob("*.yaml"))
        copies = {path / source.relative_to(_HERE / track): source for source in sources}
    else:
        copies = {path if path.suffix in suffixes else path / f"{name}{suffixes[0]}": _HERE / f"{track}{suffixes[0]}"}
    if taken := [file for file in copies if file.exists() or file.is_symlink()]:
        raise UsageError(f"{taken[0]} exists already. Give a new path.")
    if name.startswith(("_", ".")):
        raise UsageError(f"{path}: a name that begins with {name[0]} is passed over in a folder of tasks")
    slug = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-") or "first"
    for file, source in copies.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        text = source.read_text(encoding="utf-8")
        file.write_text(re.sub(r"(?<=/mine/)starter|(?<=user_id: )starter", _own(track, slug), text), encoding="utf-8")
    return list(copies)


def _own(track: str, slug: str) -> str:
    """A persona's id has no domain to keep it apart from the built-in ones, or from π-Bench's."""
    return f"my-{slug.removeprefix('my-')}" if track == "intent" else slug
