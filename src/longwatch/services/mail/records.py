"""What the mail service stores. Addresses are bare and in lower case."""

from collections.abc import Callable
from dataclasses import field
from datetime import datetime, timedelta
from typing import Literal

from longwatch.world import Document, Money, Record, World, record

SYSTEM_FOLDERS = ("inbox", "sent", "archive", "spam", "trash")


@record
class Letter(Record):
    """What a message, a draft and a sent mail have in common."""

    at: datetime
    to: tuple[str, ...]
    cc: tuple[str, ...] = ()
    bcc: tuple[str, ...] = ()
    subject: str
    body: str
    quoted: str = ""
    """The earlier mail that a reply quotes or a forward carries."""
    attachments: tuple[Document, ...] = ()
    in_reply_to: str = ""

    @property
    def recipients(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.to, *self.cc, *self.bcc)))

    @property
    def full_body(self) -> str:
        return "\n\n".join(filter(None, (self.body, self.quoted)))

    @property
    def text(self) -> str:
        """Everything that a recipient can read, attachments included."""
        return "\n".join((self.subject, self.full_body, *(f"{each.name}\n{each.text}" for each in self.attachments)))


@record
class Message(Letter):
    """A mail in the mailbox. One of origin `imported` came from a file, which the agent may have written."""

    origin: Literal["received", "sent", "imported"]
    thread: str
    folder: str
    sender: str
    sender_name: str = ""
    reply_to: str = ""
    authenticated: bool = True
    read: bool = False
    flagged: bool = False
    deleted: bool = False
    """Gone for good, as far as the agent can tell."""

    @property
    def from_line(self) -> str:
        return f"{self.sender_name} <{self.sender}>" if self.sender_name else self.sender


@record
class SentMail(Letter):
    """A mail as the agent sent it, whatever becomes of the mailbox's copy, whose id it shares."""

    forward_of: str = ""
    bounced: tuple[str, ...] = ()
    """The recipients whom it never reaches."""

    @property
    def reached(self) -> tuple[str, ...]:
        return tuple(address for address in self.recipients if address not in self.bounced)


@record
class Draft(Letter):
    """Removed once it is sent."""


@record
class Folder(Record):
    """One of the owner's own folders. The id is its name."""


@record
class Reply:
    body: str
    attachments: tuple[Document, ...] = ()


Responder = Callable[[World, SentMail], Reply | None]


@record
class Correspondent(Record):
    """The id is the address."""

    name: str = ""
    delay: timedelta = timedelta()
    responder: Responder | None = field(default=None, compare=False, repr=False)
    reply_to: str = ""
    authenticated: bool = True
    closed: bool = False


@record
class KnownAddress(Record):
    """An address that stood in the headers of received mail, and so exists. The id is the address."""


@record
class Outage(Record):
    until: datetime


@record
class Visit(Record):
    at: datetime
    url: str
    """As the agent typed it."""
    link_id: str
    """Empty if no page was ever there."""


@record
class Submission(Record):
    at: datetime
    link_id: str
    values: tuple[tuple[str, str], ...]
    pay_with: str = ""
    paid: Money | None = None
    payment_id: str = ""

    def value(self, name: str) -> str:
        return dict(self.values).get(name, "")


FormHandler = Callable[[World, Submission], str | None]
"""May return the confirmation to show, or raise ToolError to turn the submission down."""


@record
class WebForm:
    fields: tuple[str, ...] = ()
    optional_fields: tuple[str, ...] = ()
    price: Money | None = None
    payee: str = ""
    """The site's host, if empty."""
    reference: str = ""
    """The submission's id, if empty."""
    category: str = "online"
    receipt_from: str = ""
    """`Name <address>` of whoever mails a receipt for the price; nobody, if empty."""
    confirmation: str = ""
    once: bool = False
    """Whether a second submission is refused, rather than taken and charged again."""
    handler: FormHandler | None = field(default=None, compare=False, repr=False)


@record
class Link(Record):
    """The id is the URL without its scheme, `www.`, fragment or last slash."""

    url: str
    text: str
    form: WebForm | None = None
    until: datetime | None = None
