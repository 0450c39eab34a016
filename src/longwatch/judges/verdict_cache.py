"""Where a model's verdicts are kept, so that none is paid for twice."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Protocol


class Verdicts(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str) -> None: ...


class VerdictFolder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def get(self, key: str) -> str | None:
        with suppress(OSError, UnicodeError):
            return (self._path / f"{key}.json").read_text(encoding="utf-8")
        return None

    def put(self, key: str, text: str) -> None:
        self._path.mkdir(parents=True, exist_ok=True)
        draft = self._path / f"{key}.{threading.get_ident()}.tmp"
        draft.write_text(text, encoding="utf-8", errors="replace")
        draft.replace(self._path / f"{key}.json")
