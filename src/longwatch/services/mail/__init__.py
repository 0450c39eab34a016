"""The owner's mail: a mailbox, people who answer, and the pages that links lead to."""

from collections.abc import Iterator

from longwatch.world import Payment

from .background import Background
from .filing import Filing
from .links import Links
from .reading import Reading
from .records import (
    Correspondent,
    Draft,
    Folder,
    FormHandler,
    Link,
    Message,
    Reply,
    Responder,
    SentMail,
    Submission,
    Visit,
    WebForm,
)
from .transfer import Transfer
from .writing import Writing

__all__ = [
    "Correspondent",
    "Draft",
    "Folder",
    "FormHandler",
    "Link",
    "Mail",
    "Message",
    "Reply",
    "Responder",
    "SentMail",
    "Submission",
    "Visit",
    "WebForm",
]


class Mail(Background, Transfer, Links, Filing, Writing, Reading):
    name = "mail"

    def audit(self) -> Iterator[str]:
        folders = self._folder_names()
        for message in self.messages:
            if not message.deleted and message.folder not in folders:
                yield f"{message.id} lies in the folder {message.folder!r}, which does not exist"
            if (message.origin == "sent") != (message.id in self.sent):
                yield f"{message.id} disagrees with the record of what was sent"
        for submission in self.submissions:
            payment = self.world.table(Payment).get(submission.payment_id)
            if (payment.original if payment else None) != submission.paid:
                yield f"{submission.id} differs from its payment"
