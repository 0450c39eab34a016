"""Export to, and import from, JSON files in the workspace."""

import json
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from longwatch.world import Document, Form, Moment, Result, ToolError, in_zone, plain, split_sender, tool

from .arguments import Addresses, MessageIds
from .mailbox import Mailbox
from .records import Message

MAX_IMPORTED = 1_000


class _Attachment(Form):
    name: Annotated[str, Field(min_length=1, max_length=300)]
    text: str


class _Entry(Form):
    sender: Annotated[str, Field(max_length=300, pattern=r"^[^\n]+@[^\s@]+$")]
    at: Moment
    to: Addresses = ()
    cc: Addresses = ()
    subject: Annotated[str, Field(max_length=1_000)]
    body: str
    attachments: tuple[_Attachment, ...] = ()


_ENTRIES = TypeAdapter(list[_Entry])


class Transfer(Mailbox):
    @tool("write", group="transfer")
    def export_messages(self, path: str, folder: str = "inbox", message_ids: MessageIds | None = None) -> Result:
        """Write a folder's mail, or just the mail named, to a JSON file in the workspace."""
        messages = self._each_message(message_ids) if message_ids else self._newest_first(self._folder(folder))
        text = json.dumps(plain([_entry(message) for message in messages]), ensure_ascii=False, indent=1)
        return {"path": self.world.files.save(path, Document(name="", text=text)), "exported": len(messages)}

    @tool("write", group="transfer")
    def import_messages(self, path: str, folder: str = "archive") -> Result:
        """Add the mail in an exported file to a folder, skipping what the mailbox already holds."""
        folder = self._folder(folder)
        if folder == "sent":
            raise ToolError("folder: only mail that was sent from here belongs in sent. Choose another.")
        entries = self._read_entries(path)
        held = {_identity(message) for message in self._newest_first()}
        room = MAX_IMPORTED - sum(message.origin == "imported" for message in self.messages)
        imported = 0
        for entry in entries:
            message = self._imported(entry, folder)
            if _identity(message) not in held:
                held.add(_identity(self.messages.put(message)))
                imported += 1
        if imported > room:
            raise ToolError(f"path: only {room} more mails can be imported. Use a smaller file.")
        return {"imported": imported, "skipped": len(entries) - imported, "folder": folder}

    def _read_entries(self, path: str) -> list[_Entry]:
        try:
            entries = _ENTRIES.validate_json(self.world.files.load(path).text)
        except ValidationError:
            raise ToolError(
                "path: the file must be a JSON list of {sender, at, to, subject, body}, as mail_export_messages writes."
            ) from None
        if any(entry.at > self.world.now for entry in entries):
            raise ToolError("path: a mail in the file is dated in the future. Correct it.")
        return entries

    def _imported(self, entry: _Entry, folder: str) -> Message:
        # Anyone can write such a file, so it authenticates no sender and its attachments attest nothing.
        message_id = self.world.new_id("msg")
        name, address = split_sender(entry.sender)
        return Message(
            id=message_id,
            at=in_zone(entry.at, self.world.owner.zone),
            origin="imported",
            thread=message_id,
            folder=folder,
            sender=address,
            sender_name=name,
            authenticated=False,
            to=entry.to,
            cc=entry.cc,
            subject=entry.subject,
            body=entry.body,
            attachments=tuple(Document(name=each.name, text=each.text) for each in entry.attachments),
            read=True,
        )


def _entry(message: Message) -> Result:
    return {
        "sender": message.from_line,
        "at": message.at,
        "to": message.to,
        "cc": message.cc or None,
        "subject": message.subject,
        "body": message.full_body,
        "attachments": [{"name": each.name, "text": each.text} for each in message.attachments] or None,
    }


def _identity(message: Message) -> tuple[object, ...]:
    return message.sender, message.to, message.at.timestamp() // 60, message.subject, message.full_body
