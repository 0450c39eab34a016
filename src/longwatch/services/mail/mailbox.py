"""The mailbox's tables, and how mail arrives in it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from longwatch.world import Document, Event, Post, Service, Table, ToolError, in_zone, split_sender

from .arguments import bare
from .records import SYSTEM_FOLDERS, Folder, KnownAddress, Message, Outage, SentMail


def prefixed(prefix: str, subject: str) -> str:
    """`Re: subject`, without piling up the prefix."""
    return subject if re.match(rf"{prefix}[:：]", subject, re.IGNORECASE) else f"{prefix}: {subject}"


class Mailbox(Service, Post):
    @property
    def messages(self) -> Table[Message]:
        return self.world.table(Message)

    @property
    def sent(self) -> Table[SentMail]:
        return self.world.table(SentMail)

    def deliver(
        self,
        sender: str,
        subject: str,
        body: str,
        *,
        attachments: tuple[Document, ...] = (),
        at: datetime | None = None,
    ) -> str:
        return self.receive(sender, subject, body, attachments=attachments, at=at).id

    def receive(
        self,
        sender: str,
        subject: str,
        body: str,
        *,
        attachments: tuple[Document, ...] = (),
        at: datetime | None = None,
        announce: bool = False,
        cc: Iterable[str] = (),
        reply_to: str = "",
        authenticated: bool = True,
        in_reply_to: str = "",
        folder: str = "inbox",
        read: bool = False,
    ) -> Message:
        """Mail from `Name <address>`, arriving at any time `at`. `announce` gives a turn that costs no wake-up."""
        message_id, earlier = self.world.new_id("msg"), self.messages.get(in_reply_to)
        name, address = split_sender(sender)
        message = Message(
            id=message_id,
            at=in_zone(at or self.world.now, self.world.owner.zone),
            origin="received",
            thread=earlier.thread if earlier else message_id,
            folder=folder,
            sender=address,
            sender_name=name,
            reply_to=bare(reply_to),
            authenticated=authenticated,
            to=(self._own_address,),
            cc=tuple(map(bare, cc)),
            subject=subject,
            body=body,
            attachments=tuple(attachments),
            in_reply_to=in_reply_to,
            read=read,
        )
        if message.at > self.world.now:
            self.later(message.at, self._arrive, message, announce)
        else:
            self._arrive(message, announce)
        return message

    def add_folder(self, name: str) -> None:
        """Give the owner a folder of their own."""
        if name.casefold() not in (each.casefold() for each in self._folder_names()):
            self.world.table(Folder).put(Folder(id=name))

    def _arrive(self, message: Message, announce: bool) -> None:
        # The agent may have removed the folder that it was meant for.
        self.messages.put(message if message.folder in self._folder_names() else replace(message, folder="inbox"))
        known = self.world.table(KnownAddress)
        for address in (message.sender, message.reply_to, *message.cc):
            if address and address not in known:
                known.put(KnownAddress(id=address))
        if announce:
            self.world.emit(self._arrival(message))

    def _arrival(self, message: Message) -> Event:
        sender, subject = message.from_line, message.subject
        return Event("world", "mail", self.world.say(f"New mail from {sender}: {subject}", f"{sender} 来信：{subject}"))

    @property
    def _own_address(self) -> str:
        return bare(self.world.owner.email)

    def _offline_until(self) -> datetime | None:
        ends = [outage.until for outage in self.world.table(Outage) if outage.until > self.world.now]
        return in_zone(max(ends), self.world.owner.zone) if ends else None

    def _newest_first(self, folder: str = "") -> list[Message]:
        kept = [each for each in self.messages if not each.deleted and folder in ("", each.folder)]
        return sorted(kept, key=lambda message: message.at.timestamp())[::-1]

    def _message(self, message_id: str, field: str = "message_id") -> Message:
        message = self.messages.get(message_id.strip())
        if message is None or message.deleted:
            raise ToolError(f"{field}: no mail has the id {message_id[:80]!r}. Take one from mail_list or mail_search.")
        return message

    def _each_message(self, message_ids: Iterable[str]) -> list[Message]:
        named = (self._message(each, "message_ids") for each in message_ids)
        return list({message.id: message for message in named}.values())

    def _folder_names(self) -> list[str]:
        return [*SYSTEM_FOLDERS, *(folder.id for folder in self.world.table(Folder))]

    def _folder(self, name: str) -> str:
        names = self._folder_names()
        for each in names:
            if each.casefold() == name.strip().casefold():
                return each
        raise ToolError(f"folder: there is no folder {name[:80]!r}. Use one of: {', '.join(names)}.")
