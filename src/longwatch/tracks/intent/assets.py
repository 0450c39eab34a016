"""The files that lie beside a task.yaml, and those that its request names in vain."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Collection, Iterator
from pathlib import Path

from longwatch.services.workspace import MAX_FILE_CHARACTERS
from longwatch.tracks.text_files import decoded

from .format import TaskFile

_NOT_ASSETS = ("task.yaml", ".history", ".result", ".eval_result", ".DS_Store", "__pycache__")
_FILE_NAME = re.compile(
    r"(?<![\w/.:-])[\w./-]*\w\.(?:md|txt|csv|tsv|jsonl?|ya?ml|py|pdf|docx?|xlsx?|pptx?|zip|tex|bib|png|jpe?g|html)\b",
    re.IGNORECASE | re.ASCII,
)
_TO_BE_WRITTEN = re.compile(r"\b(?:save|saved|output|write|export|create|name|named)\b[^.]{0,80}$|保存|写入|输出", re.I)


def read_assets(folder: Path, under: str = "") -> dict[str, str | Path]:
    """Links are left out: one could lead anywhere on the host."""
    found: dict[str, str | Path] = {}
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if path.name in _NOT_ASSETS or path.is_symlink():
            continue
        if path.is_dir():
            found |= read_assets(path, f"{under}{path.name}/")
        elif path.is_file():
            text = as_text(path)
            found[under + path.name] = path if text is None else text
    return found


def as_text(path: Path, encoding: str | None = None) -> str | None:
    """None for a file that the workspace cannot hold."""
    if path.stat().st_size > 4 * MAX_FILE_CHARACTERS:
        return None
    content = path.read_bytes()
    try:
        text = content.decode(encoding) if encoding else decoded(content)
    except UnicodeError:
        return None
    # Binary data can pass for UTF-16, though not for UTF-16 with its mark.
    unmarked = b"\0" in content and not content.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    return None if unmarked or "\0" in text or len(text) > MAX_FILE_CHARACTERS else text


def absent_inputs(task: TaskFile, present: Collection[str]) -> Iterator[str]:
    """A guess from the request's wording: the format does not list a task's assets."""
    known = {Path(path).name for path in (*present, *task.objectives.files_read)}
    request = task.intent.initial_input
    for found in _FILE_NAME.finditer(request):
        name = Path(found[0]).name
        if name not in known and not _TO_BE_WRITTEN.search(request[max(0, found.start() - 90) : found.start()]):
            yield name
        known.add(name)
