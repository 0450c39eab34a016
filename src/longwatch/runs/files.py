"""Reading and writing the JSON files of a run."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from longwatch.world import UsageError

FORMAT = 1


def read_json(path: Path, *keys: str) -> dict[str, Any]:
    """One of our files, which must hold the given keys."""
    try:
        content = json.loads(path.read_bytes())
    except ValueError as error:
        raise UsageError(f"{path} is damaged: {error}") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise UsageError(f"{path} is not in format {FORMAT}, which this version of Longwatch reads")
    if missing := [key for key in keys if key not in content]:
        raise UsageError(f"{path} is damaged: it has no {missing[0]!r}")
    return content


def write_json(path: Path, content: Mapping[str, Any]) -> None:
    """Whole or not at all."""
    write_whole(path, encoded(content))


def encoded(content: Mapping[str, Any]) -> bytes:
    return json.dumps({"format": FORMAT, **content}, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n"


def write_whole(path: Path, content: bytes) -> None:
    (draft := path.with_suffix(".tmp")).write_bytes(content)
    draft.replace(path)
