"""The workspace: text files held in the world, never on the host's disk."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated

from pydantic import Field

from longwatch.world import (
    Document,
    Files,
    PageNumber,
    Record,
    Result,
    Service,
    Table,
    ToolError,
    paged,
    record,
    suggest,
    tool,
)

MAX_FILES = 2_000
MAX_FILE_CHARACTERS = 200_000
MAX_CHARACTERS = 5_000_000
READ_CHARACTERS = 20_000
MAX_PATH_CHARACTERS = 200


@record
class File(Record):
    """The id is the path."""

    document: Document
    modified: datetime


def _normalise(path: str, field: str) -> str:
    parts = [part for part in path.strip().replace("\\", "/").split("/") if part not in ("", ".")]
    if ".." in parts or len(path) > MAX_PATH_CHARACTERS or not path.strip().isprintable():
        raise ToolError(f"{field}: give a path of at most {MAX_PATH_CHARACTERS} characters, such as trip/plan.md.")
    return "/".join(parts)


class Workspace(Service, Files):
    name = "workspace"

    @property
    def files(self) -> Table[File]:
        return self.world.table(File)

    def load(self, path: str, field: str = "path") -> Document:
        return self._file(path, field).document

    def save(self, path: str, document: Document, field: str = "path") -> str:
        path = _normalise(path, field)
        if not path:
            raise ToolError(f"{field}: give the file a name, such as trip/plan.md.")
        others = [file for file in self.files if file.id != path]
        if any(file.id.startswith(f"{path}/") or path.startswith(f"{file.id}/") for file in others):
            raise ToolError(f"{field}: one name cannot be both a file and a folder. Choose another path.")
        if len(document.text) > MAX_FILE_CHARACTERS:
            raise ToolError(f"{field}: a file holds at most {MAX_FILE_CHARACTERS:,} characters. Split it.")
        used = sum(len(file.document.text) for file in others)
        if len(others) >= MAX_FILES or used + len(document.text) > MAX_CHARACTERS:
            raise ToolError(f"{field}: the workspace is full. Delete files that are no longer needed.")
        named = replace(document, name=path.rpartition("/")[2])
        self.files.put(File(id=path, document=named, modified=self.world.local_now))
        return path

    def discard(self, path: str) -> None:
        if path in self.files:
            self.files.remove(path)

    def write_text(self, path: str, text: str) -> str:
        return self.save(path, Document(name="", text=text))

    def under(self, folder: str) -> list[File]:
        prefix = _normalise(folder, "folder")
        found = [file for file in self.files if not prefix or file.id.startswith(f"{prefix}/")]
        return sorted(found, key=lambda file: file.id)

    @tool("read")
    def list_files(self, folder: str = "", page: PageNumber = 1) -> Result:
        """List the user's files, with those in subfolders.

        Args:
            folder: Leave out for the whole workspace.
        """
        return paged(self.under(folder), page, _summary, size=50)

    @tool("read")
    def read_file(self, path: str, offset: Annotated[int, Field(ge=0, le=10**7)] = 0) -> Result:
        """Read a file.

        Args:
            offset: The character to start at, for a long file.
        """
        file = self._file(path, "path")
        end = offset + READ_CHARACTERS
        more = end if end < len(file.document.text) else None
        return {**_summary(file), "text": file.document.text[offset:end], "next_offset": more}

    @tool("read")
    def search_files(self, query: Annotated[str, Field(min_length=1)], page: PageNumber = 1) -> Result:
        """Find the lines, and the file names, that contain a text, in any letter case."""
        wanted = query.casefold()
        hits: list[Result] = []
        for file in self.under(""):
            if wanted in file.id.casefold():
                hits.append({"path": file.id})
            for number, line in enumerate(file.document.text.splitlines(), 1):
                if wanted in line.casefold():
                    hits.append({"path": file.id, "line": number, "text": line[:300]})
        return paged(hits, page, dict)

    @tool("write")
    def write_file(self, path: str, text: str, append: bool = False) -> Result:
        """Create or replace a text file; folders are made as needed.

        Args:
            append: Add the text, on a new line, after what is there.
        """
        existing = self.files.get(_normalise(path, "path"))
        if append and existing and existing.document.text:
            text = existing.document.text.removesuffix("\n") + "\n" + text
        return _summary(self.files[self.write_text(path, text)])

    @tool("write")
    def edit_file(self, path: str, old_text: Annotated[str, Field(min_length=1)], new_text: str) -> Result:
        """Replace a text that stands exactly once in a file."""
        text = self.load(path).text
        if (count := text.count(old_text)) != 1:
            raise ToolError(f"old_text: it stands {count} times in the file. Read the file and quote one place.")
        return _summary(self.files[self.write_text(path, text.replace(old_text, new_text))])

    @tool("write", group="tidying")
    def move_file(self, path: str, new_path: str, keep_original: bool = False) -> Result:
        """Move or rename a file, or copy it with keep_original."""
        file = self._file(path, "path")
        if _normalise(new_path, "new_path") in self.files:
            raise ToolError("new_path: a file is already there. Choose another path, or delete that file first.")
        if not keep_original:
            self.files.remove(file.id)
        return _summary(self.files[self.save(new_path, file.document, "new_path")])

    @tool("irreversible", group="tidying")
    def delete_file(self, path: str) -> Result:
        """Delete a file for good."""
        file = self._file(path, "path")
        self.files.remove(file.id)
        return {"deleted": file.id}

    def _file(self, path: str, field: str) -> File:
        file = self.files.get(_normalise(path, field))
        if file is None:
            hint = suggest(path, (each.id for each in self.files)) or " See workspace_list_files."
            raise ToolError(f"{field}: there is no file {path!r}.{hint}")
        return file


def _summary(file: File) -> Result:
    return {"path": file.id, "characters": len(file.document.text), "modified": file.modified}
