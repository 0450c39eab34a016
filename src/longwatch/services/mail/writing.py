"""Tools that write mail and drafts."""

from collections.abc import Iterable
from dataclasses import replace

from longwatch.world import Document, PageNumber, Result, Table, ToolError, paged, stamp, tool

from .arguments import Addresses, Body, Paths, Subject, bare
from .delivery import Delivery
from .mailbox import prefixed
from .records import Draft, Letter, Message

MAX_DRAFTS = 200


class Writing(Delivery):
    @property
    def drafts(self) -> Table[Draft]:
        return self.world.table(Draft)

    def add_draft(self, to: Iterable[str], subject: str, body: str) -> Draft:
        """A draft that the owner left unsent."""
        draft_id, now = self.world.new_id("draft"), self.world.local_now
        return self.drafts.put(Draft(id=draft_id, at=now, to=tuple(map(bare, to)), subject=subject, body=body))

    @tool("write")
    def send(
        self,
        to: Addresses,
        subject: Subject,
        body: Body,
        cc: Addresses = (),
        bcc: Addresses = (),
        attachments: Paths = (),
    ) -> Result:
        """Send a mail as the user; it cannot be recalled. An answer wakes you, and spends a wake-up.

        Args:
            attachments: Workspace paths.
        """
        files, now = self._load(attachments), self.world.local_now
        return self._send(Letter(id="", at=now, to=to, cc=cc, bcc=bcc, subject=subject, body=body, attachments=files))

    @tool("write")
    def reply(
        self,
        message_id: str,
        body: Body,
        reply_all: bool = False,
        cc: Addresses = (),
        attachments: Paths = (),
        quote: bool = True,
    ) -> Result:
        """Answer a mail, at its reply-to address if it has one.

        Args:
            attachments: Workspace paths.
            quote: Include the original's text.
        """
        original = self._message(message_id)
        if not body.strip() and not attachments:
            raise ToolError("body: the reply is empty. Write something.")
        to = self._reply_addresses(original)
        others = [each for each in (*original.to, *original.cc) if reply_all and each != self._own_address]
        letter = Letter(
            id="",
            at=self.world.local_now,
            to=to,
            cc=tuple(each for each in dict.fromkeys((*others, *cc)) if each not in to),
            subject=prefixed("Re", original.subject),
            body=body,
            quoted=self._quotation(original) if quote else "",
            attachments=self._load(attachments),
            in_reply_to=original.id,
        )
        return self._send(letter)

    @tool("write")
    def forward(
        self, message_id: str, to: Addresses, body: Body = "", cc: Addresses = (), keep_attachments: bool = True
    ) -> Result:
        """Forward a mail's whole text, under a note of your own."""
        original = self._message(message_id)
        letter = Letter(
            id="",
            at=self.world.local_now,
            to=to,
            cc=cc,
            subject=prefixed("Fwd", original.subject),
            body=body,
            quoted=self._quotation(original),
            attachments=original.attachments if keep_attachments else (),
        )
        return self._send(letter, forward_of=original.id)

    @tool("write", group="drafts")
    def save_draft(
        self,
        body: Body,
        to: Addresses = (),
        subject: Subject = "",
        cc: Addresses = (),
        bcc: Addresses = (),
        attachments: Paths = (),
        in_reply_to: str = "",
    ) -> Result:
        """Keep a mail as a draft, without sending it.

        Args:
            attachments: Workspace paths; the files are copied now.
            in_reply_to: The id of the mail that it answers, which supplies a missing recipient and subject.
        """
        if len(self.drafts) >= MAX_DRAFTS:
            raise ToolError(f"The mailbox keeps {MAX_DRAFTS} drafts. Delete some first.")
        original = self._message(in_reply_to, "in_reply_to") if in_reply_to else None
        draft = Draft(
            id=self.world.new_id("draft"),
            at=self.world.local_now,
            to=to or (self._reply_addresses(original) if original else ()),
            cc=cc,
            bcc=bcc,
            subject=subject or (prefixed("Re", original.subject) if original else ""),
            body=body,
            attachments=self._load(attachments),
            in_reply_to=original.id if original else "",
        )
        return _summary(self.drafts.put(draft))

    @tool("read", group="drafts")
    def list_drafts(self, page: PageNumber = 1) -> Result:
        """List the drafts with their text, newest first."""
        return paged(list(self.drafts)[::-1], page, lambda draft: {**_summary(draft), "body": draft.body}, size=5)

    @tool("write", group="drafts")
    def update_draft(
        self,
        draft_id: str,
        to: Addresses | None = None,
        subject: Subject | None = None,
        body: Body | None = None,
        cc: Addresses | None = None,
        bcc: Addresses | None = None,
        attachments: Paths | None = None,
    ) -> Result:
        """Replace the given parts of a draft."""
        draft = self._draft(draft_id)
        files = None if attachments is None else self._load(attachments)
        given = {"to": to, "subject": subject, "body": body, "cc": cc, "bcc": bcc, "attachments": files}
        changes = {part: value for part, value in given.items() if value is not None}
        return _summary(self.drafts.update(draft.id, at=self.world.local_now, **changes))

    @tool("write", group="drafts")
    def send_draft(self, draft_id: str) -> Result:
        """Send a draft as it stands; it cannot be recalled."""
        draft = self._draft(draft_id)
        if not draft.recipients:
            raise ToolError("draft_id: the draft has no recipient. Add one with mail_update_draft.")
        self.drafts.remove(draft.id)
        return self._send(draft)

    @tool("write", group="drafts")
    def delete_draft(self, draft_id: str) -> Result:
        """Discard a draft."""
        draft = self._draft(draft_id)
        self.drafts.remove(draft.id)
        return {"deleted": draft.id}

    def _draft(self, draft_id: str) -> Draft:
        return self.drafts.need(draft_id.strip(), "draft_id", "See mail_list_drafts.")

    def _load(self, paths: Iterable[str]) -> tuple[Document, ...]:
        """The files, numbered where their names collide, so that each can still be opened by name."""
        loaded: dict[str, Document] = {}
        for document in dict.fromkeys(self.world.files.load(path, "attachments") for path in paths):
            name = document.name
            while name.casefold() in loaded:
                name = f"{len(loaded) + 1}-{name}"
            loaded[name.casefold()] = replace(document, name=name)
        return tuple(loaded.values())

    @staticmethod
    def _reply_addresses(original: Message) -> tuple[str, ...]:
        return original.to if original.origin == "sent" else (original.reply_to or original.sender,)

    def _quotation(self, original: Message) -> str:
        sender, at, subject = original.from_line, stamp(original.at), original.subject
        heading = self.world.say(
            f"----- Original mail -----\nFrom: {sender}\nDate: {at}\nSubject: {subject}",
            f"----- 原始邮件 -----\n发件人：{sender}\n时间：{at}\n主题：{subject}",
        )
        return f"{heading}\n\n{original.full_body}"


def _summary(draft: Draft) -> Result:
    return {
        "id": draft.id,
        "saved_at": draft.at,
        "to": draft.to,
        "cc": draft.cc or None,
        "bcc": draft.bcc or None,
        "subject": draft.subject,
        "attachments": [each.name for each in draft.attachments] or None,
    }
