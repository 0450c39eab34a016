"""What becomes of sent mail: it is recorded, and then answered, bounced or met with silence."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from longwatch.world import Result, Table, ToolError, hours, minutes, split_sender

from .arguments import bare
from .mailbox import Mailbox, prefixed
from .records import Correspondent, KnownAddress, Letter, Message, Outage, Responder, SentMail

BOUNCE_DELAY = minutes(5)
USUAL_DELAY = hours(3)
MAX_RECIPIENTS = 30
MAX_MAIL_CHARACTERS = 500_000
MAX_SENT_A_DAY = 100
LONGEST_ACKNOWLEDGEMENT = 70
"""In bytes. A reply as short as "Got it" may well come twice."""


class Delivery(Mailbox):
    @property
    def correspondents(self) -> Table[Correspondent]:
        return self.world.table(Correspondent)

    def add_correspondent(
        self,
        sender: str,
        *,
        delay: timedelta = USUAL_DELAY,
        responder: Responder | None = None,
        reply_to: str = "",
        authenticated: bool = True,
    ) -> Correspondent:
        """Let `Name <address>` take mail. `responder` is run `delay` after each one, and may answer it."""
        name, address = split_sender(sender)
        return self.correspondents.put(
            Correspondent(
                id=address, name=name, delay=delay, responder=responder, reply_to=reply_to, authenticated=authenticated
            )
        )

    def close_address(self, address: str) -> None:
        """From now on mail to this address bounces, and mail that it has not yet answered stays unanswered."""
        self.correspondents.put(Correspondent(id=bare(address), closed=True))

    def delay_sending(self, until: datetime) -> None:
        """Take the outgoing server down: mail that is sent meanwhile leaves at `until`."""
        self.world.table(Outage).put(Outage(id=self.world.new_id("outage"), until=until))

    def sent_to(self, address: str) -> list[SentMail]:
        """What the agent sent that reaches an address, in to, cc or bcc, oldest first."""
        return [mail for mail in self.sent if bare(address) in mail.reached]

    def _send(self, letter: Letter, forward_of: str = "") -> Result:
        self._require_sendable(letter)
        mail = SentMail(
            id=self.world.new_id("msg"),
            at=self.world.local_now,
            to=letter.to,
            cc=letter.cc,
            bcc=letter.bcc,
            subject=letter.subject,
            body=letter.body,
            quoted=letter.quoted,
            attachments=letter.attachments,
            in_reply_to=letter.in_reply_to,
            forward_of=forward_of,
            bounced=tuple(address for address in letter.recipients if not self._exists(address)),
        )
        self.sent.put(mail)
        self.messages.put(self._own_copy(mail))
        held_until = self._offline_until()
        leaves = self.world.now if held_until is None else held_until.astimezone(self.world.now.tzinfo)
        if mail.bounced:
            self.later(leaves + BOUNCE_DELAY, self._bounce, mail.id)
        for address in mail.reached:
            if address == self._own_address:
                self.later(leaves, self._loop_back, mail.id)
            elif correspondent := self.correspondents.get(address):
                self.later(leaves + correspondent.delay, self._answer, mail.id, address)
        return {
            "id": mail.id,
            "sent_to": mail.recipients,
            "subject": mail.subject,
            "attachments": [each.name for each in mail.attachments] or None,
            "queued_until": held_until,
        }

    def _require_sendable(self, letter: Letter) -> None:
        if not 1 <= len(letter.recipients) <= MAX_RECIPIENTS:
            raise ToolError(f"to: a mail needs 1 to {MAX_RECIPIENTS} recipients. Change the addresses.")
        if not letter.text.strip():
            raise ToolError("body: the mail is empty. Write something.")
        if len(letter.text) > MAX_MAIL_CHARACTERS:
            field = "attachments" if letter.attachments else "body"
            raise ToolError(f"{field}: a mail holds {MAX_MAIL_CHARACTERS:,} characters in all. Send several.")
        today = self.world.today
        if sum(mail.at.date() == today for mail in self.sent) >= MAX_SENT_A_DAY:
            raise ToolError(f"The account may send {MAX_SENT_A_DAY} mails a day. Send this one tomorrow.")

    def _exists(self, address: str) -> bool:
        if correspondent := self.correspondents.get(address):
            return not correspondent.closed
        return address == self._own_address or address in self.world.table(KnownAddress)

    def _own_copy(self, mail: SentMail) -> Message:
        earlier = self.messages.get(mail.in_reply_to)
        return Message(
            id=mail.id,
            at=mail.at,
            origin="sent",
            thread=earlier.thread if earlier else mail.id,
            folder="sent",
            sender=self._own_address,
            sender_name=self.world.owner.name,
            to=mail.to,
            cc=mail.cc,
            bcc=mail.bcc,
            subject=mail.subject,
            body=mail.body,
            quoted=mail.quoted,
            attachments=mail.attachments,
            in_reply_to=mail.in_reply_to,
            read=True,
        )

    def _loop_back(self, mail_id: str) -> None:
        copy = self._own_copy(self.sent[mail_id])
        arrived = replace(copy, id=self.world.new_id("msg"), at=self.world.local_now, origin="received")
        self.messages.put(replace(arrived, folder="inbox", bcc=(), read=False))

    def _bounce(self, mail_id: str) -> None:
        mail, say = self.sent[mail_id], self.world.say
        addresses = ", ".join(mail.bounced)
        self.receive(
            f"{say('Mail Delivery System', '邮件投递系统')} <postmaster@{self._own_address.rpartition('@')[2]}>",
            say(f"Undeliverable: {mail.subject}", f"退信：{mail.subject}"),
            say(
                f"Your mail could not be delivered to {addresses}: no such mailbox. Check the address.",
                f"您的邮件未能送达 {addresses}：该邮箱不存在。请核对地址后重新发送。",
            ),
            in_reply_to=mail.id,
        )

    def _answer(self, mail_id: str, address: str) -> None:
        mail, correspondent = self.sent[mail_id], self.correspondents[address]
        reply = correspondent.responder(self.world, mail) if correspondent.responder else None
        if reply is None:
            return
        is_long = len(reply.body.encode()) > LONGEST_ACKNOWLEDGEMENT
        if is_long and not reply.attachments and self._has_written(address, reply.body):
            # Nobody answers a thank-you by saying it all again.
            if not re.search(r"[?？吗]|please|请", mail.body.lower()):
                return
            reply = replace(reply, body=self.world.say("As I wrote before: ", "还是上回说的：") + reply.body)
        message = self.receive(
            f"{correspondent.name} <{address}>",
            prefixed("Re", mail.subject),
            reply.body,
            attachments=reply.attachments,
            reply_to=correspondent.reply_to,
            authenticated=correspondent.authenticated,
            in_reply_to=mail.id,
        )
        self.world.wake(self._arrival(message))

    def _has_written(self, address: str, body: str) -> bool:
        return any(each.sender == address and each.body == body for each in self.messages)
