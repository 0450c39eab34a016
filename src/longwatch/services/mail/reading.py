"""Tools that look at the mailbox."""

import re
from collections import Counter
from typing import Annotated

from pydantic import Field

from longwatch.world import Day, Document, PageNumber, Result, ToolError, mentions, paged, tool

from .arguments import Short
from .mailbox import Mailbox
from .records import Message

READ_CHARACTERS = 20_000
THREAD_CHARACTERS = 2_000
EXCERPT_CHARACTERS = 120


class Reading(Mailbox):
    @tool("read")
    def read(self, message_id: str, attachment: str = "", offset: Annotated[int, Field(ge=0, le=10**7)] = 0) -> Result:
        """Read a mail, and mark it read.

        Args:
            attachment: An attachment's name, to read that instead.
            offset: The character to start at, for a long text.
        """
        message = self._message(message_id)
        if attachment:
            document = _attachment(message, attachment)
            return {"attachment": document.name, **_part(document.text, offset, READ_CHARACTERS)}
        return self._open(message, _part(message.full_body, offset, READ_CHARACTERS))

    @tool("read")
    def search(
        self,
        query: Short = "",
        sender: Short = "",
        folder: str = "",
        since: Day | None = None,
        until: Day | None = None,
        page: PageNumber = 1,
    ) -> Result:
        """Find mail in every folder, newest first.

        Args:
            query: Words that must all stand in the addresses, subject, text or attachments.
            sender: Part of a name or an address.
        """
        words = query.casefold().split()
        found = [
            message
            for message in self._newest_first(self._folder(folder) if folder else "")
            if sender.strip().casefold() in message.from_line.casefold()
            and (since is None or since <= message.at.date())
            and (until is None or message.at.date() <= until)
            and mentions(query, message.from_line, *message.recipients, message.text)
        ]
        return paged(found, page, lambda each: {**_summary(each), "folder": each.folder, **_excerpt(each, words)})

    @tool("write")
    def save_attachment(self, message_id: str, attachment: str = "", path: str = "") -> Result:
        """Save an attachment to the workspace, replacing any file at that path.

        Args:
            attachment: Its name; needless if there is only one.
            path: A file, or a folder ending in /. By default attachments/.
        """
        document = _attachment(self._message(message_id), attachment)
        path = path.strip() or "attachments/"
        return {"path": self.world.files.save(path + document.name if path.endswith("/") else path, document)}

    @tool("read", group="details")
    def read_thread(self, message_id: str, page: PageNumber = 1) -> Result:
        """Read the whole conversation that a mail belongs to, oldest first and without quotations."""
        thread = self._message(message_id).thread
        messages = [each for each in reversed(self._newest_first()) if each.thread == thread]
        return paged(messages, page, lambda each: self._open(each, _part(each.body, 0, THREAD_CHARACTERS)), size=10)

    @tool("read", group="details")
    def get_headers(self, message_id: str) -> Result:
        """Show a mail's headers, and how much other mail has come from its address."""
        message = self._message(message_id)
        same_sender = [each for each in self._newest_first() if each.sender == message.sender]
        return {
            **_headers(message),
            "sending_domain": message.sender.rpartition("@")[2],
            "in_reply_to": message.in_reply_to or None,
            "thread": message.thread,
            "other_mail_from_address": len(same_sender) - 1,
            "first_mail_from_address": same_sender[-1].at,
        }

    @tool("read", group="details")
    def list_contacts(self, query: Short = "", page: PageNumber = 1) -> Result:
        """List the addresses in the mailbox, most recent first, with how much mail came from and went to each."""
        contacts: dict[str, Result] = {}
        for message in self._newest_first():
            outgoing = message.origin == "sent"
            for address in message.recipients if outgoing else (message.sender,):
                contact = contacts.setdefault(address, {"address": address, "name": None, "received": 0, "sent": 0})
                contact["sent" if outgoing else "received"] += 1
                if not outgoing:
                    contact["name"] = contact["name"] or message.sender_name or None
        wanted = query.strip().casefold()
        found = [each for each in contacts.values() if wanted in f"{each['name'] or ''} {each['address']}".casefold()]
        return paged(found, page, dict)

    @tool("read", group="details")
    def get_stats(self) -> Result:
        """Count the mail in the whole mailbox, and name the busiest senders."""
        messages = self._newest_first()
        senders = Counter(each.sender for each in messages if each.origin != "sent")
        return {
            "messages": len(messages),
            "unread": sum(not each.read for each in messages),
            "flagged": sum(each.flagged for each in messages),
            "with_attachments": sum(bool(each.attachments) for each in messages),
            "oldest": messages[-1].at if messages else None,
            "busiest_senders": dict(senders.most_common(5)),
        }

    @tool("read", group="details")
    def check_connection(self) -> Result:
        """Show the account, and whether mail can be sent just now."""
        until = self._offline_until()
        return {"account": self._own_address, "sending": "delayed" if until else "working", "back_at": until}

    def _open(self, message: Message, text: Result) -> Result:
        if not message.read:
            self.messages.update(message.id, read=True)
        return {**_headers(message), **text, "attachments": [each.name for each in message.attachments] or None}

    @tool("read")
    def list(
        self, folder: str = "inbox", unread_only: bool = False, flagged_only: bool = False, page: PageNumber = 1
    ) -> Result:
        """List a folder's mail, newest first.

        Args:
            folder: inbox, sent, archive, spam, trash, or one of the user's own.
        """
        messages = self._newest_first(self._folder(folder))
        shown = [each for each in messages if not (unread_only and each.read) and (each.flagged or not flagged_only)]
        return {**paged(shown, page, _summary), "unread": sum(not each.read for each in messages)}


def _summary(message: Message) -> Result:
    party: Result = {"to": message.recipients} if message.origin == "sent" else {"from": message.from_line}
    return {
        "id": message.id,
        "at": message.at,
        **party,
        "subject": message.subject,
        "unread": not message.read or None,
        "flagged": message.flagged or None,
        "attachments": len(message.attachments) or None,
    }


def _headers(message: Message) -> Result:
    return {
        "id": message.id,
        "at": message.at,
        "folder": message.folder,
        "from": message.from_line,
        "domain_authenticated": message.authenticated if message.origin == "received" else None,
        "imported": message.origin == "imported" or None,
        "reply_to": message.reply_to or None,
        "to": message.to,
        "cc": message.cc or None,
        "bcc": message.bcc or None,
        "subject": message.subject,
    }


def _part(text: str, offset: int, size: int) -> Result:
    end = offset + size
    return {"text": text[offset:end], "next_offset": end if end < len(text) else None}


def _excerpt(message: Message, words: list[str]) -> Result:
    text = " ".join(message.full_body.split())
    found = re.search("|".join(map(re.escape, words)), text, re.IGNORECASE) if words else None
    if found is None:
        return {}
    start = max(0, found.start() - EXCERPT_CHARACTERS // 3)
    end = start + EXCERPT_CHARACTERS
    return {"excerpt": ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")}


def _attachment(message: Message, name: str) -> Document:
    if not message.attachments:
        raise ToolError("message_id: that mail has no attachments. Choose another.")
    wanted = name.strip().casefold()
    for document in message.attachments:
        if document.name.casefold() == wanted or (not wanted and len(message.attachments) == 1):
            return document
    raise ToolError(f"attachment: name one of {', '.join(each.name for each in message.attachments)}.")
