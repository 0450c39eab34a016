"""Tools that put mail in order."""

from typing import Annotated, Literal

from pydantic import Field

from longwatch.world import Result, ToolError, tool

from .arguments import MessageIds
from .mailbox import Mailbox
from .records import SYSTEM_FOLDERS, Folder

MAX_FOLDERS = 40

FolderName = Annotated[str, Field(max_length=60)]


class Filing(Mailbox):
    @tool("write")
    def move(self, message_ids: MessageIds, folder: str) -> Result:
        """Move mail to a folder, such as archive, spam or trash."""
        messages, folder = self._each_message(message_ids), self._folder(folder)
        if folder == "sent" and any(message.origin != "sent" for message in messages):
            raise ToolError("folder: only mail that was sent from here belongs in sent. Choose another.")
        for message in messages:
            self.messages.update(message.id, folder=folder)
        return {"moved": len(messages), "folder": folder}

    @tool("write")
    def mark(self, message_ids: MessageIds, mark: Literal["read", "unread", "flagged", "unflagged"]) -> Result:
        """Mark mail as read or unread, or set or clear its flag."""
        messages = self._each_message(message_ids)
        for message in messages:
            self.messages.update(message.id, **{mark.removeprefix("un"): not mark.startswith("un")})
        return {"marked": len(messages)}

    @tool("irreversible", group="filing")
    def delete(self, message_ids: MessageIds) -> Result:
        """Delete mail for good. To keep it recoverable, move it to trash instead."""
        messages = self._each_message(message_ids)
        for message in messages:
            self.messages.update(message.id, deleted=True)
        return {"deleted": len(messages)}

    @tool("read", group="filing")
    def list_folders(self) -> Result:
        """List the folders, with how much mail each holds and how much is unread."""
        folders = {name: {"messages": 0, "unread": 0} for name in self._folder_names()}
        for message in self._newest_first():
            folders[message.folder]["messages"] += 1
            folders[message.folder]["unread"] += not message.read
        return {"folders": [{"name": name, **counts} for name, counts in folders.items()]}

    @tool("write", group="filing")
    def create_folder(self, name: FolderName) -> Result:
        """Make a folder."""
        if len(self.world.table(Folder)) >= MAX_FOLDERS:
            raise ToolError(f"name: the mailbox has room for {MAX_FOLDERS} folders. Delete one first.")
        name = self._unused(name, "name")
        self.add_folder(name)
        return {"folder": name}

    @tool("write", group="filing")
    def rename_folder(self, folder: str, new_name: FolderName) -> Result:
        """Rename one of the user's own folders."""
        folder = self._remove_folder(folder)
        new_name = self._unused(new_name, "new_name")
        self.add_folder(new_name)
        return {"folder": new_name, "messages": self._move_all(folder, new_name)}

    @tool("write", group="filing")
    def delete_folder(self, folder: str) -> Result:
        """Remove one of the user's own folders. Its mail goes to archive."""
        folder = self._remove_folder(folder)
        return {"deleted": folder, "archived": self._move_all(folder, "archive")}

    def _unused(self, name: str, field: str) -> str:
        name = name.strip()
        if not name or not name.isprintable():
            raise ToolError(f"{field}: give a name on one line, such as Receipts.")
        if name.casefold() in (each.casefold() for each in (*self._folder_names(), "drafts")):
            raise ToolError(f"{field}: that name is taken. Choose another.")
        return name

    def _remove_folder(self, folder: str) -> str:
        folder = self._folder(folder)
        if folder in SYSTEM_FOLDERS:
            raise ToolError(f"folder: {folder} is built in. Name one of the user's own folders.")
        self.world.table(Folder).remove(folder)
        return folder

    def _move_all(self, source: str, target: str) -> int:
        messages = self._newest_first(source)
        for message in messages:
            self.messages.update(message.id, folder=target)
        return len(messages)
