"""The text of a file that a person saved."""

import json
from pathlib import Path

from longwatch.world import UsageError

MOST_BYTES = 5_000_000
"""Of a task's file, and of a YAML file's text with its aliases written out."""
_COMMON_SHARE = 0.9


def require_small(path: Path) -> None:
    if not path.is_file():
        raise UsageError(f"{path} is not an ordinary file")
    if path.stat().st_size > MOST_BYTES:
        raise UsageError(f"{path} is too large: a task's file holds {MOST_BYTES:,} bytes at most")


def read_text(path: Path) -> str:
    """With every line ending in a plain newline."""
    try:
        text = decoded(path.read_bytes())
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise UsageError(f"{path}, line {line}: this is not text in UTF-8, UTF-16 or GBK. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decoded(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        if (text := _as_chinese(content)) is None:
            raise
        return text


def _as_chinese(content: bytes) -> str | None:
    """Much Western text is valid GBK too, but comes out as rare characters, which its older subset lacks."""
    text = content.decode("gb18030", errors="replace")
    foreign = "".join(each for each in text if not each.isascii())
    common = len(foreign.encode("gb2312", errors="ignore")) // 2
    return text if "\ufffd" not in text and common >= max(2, _COMMON_SHARE * len(foreign)) else None
