"""The interfaces through which one service reaches another without importing it."""

from abc import ABC, abstractmethod
from datetime import datetime

from .store import record


@record
class Document:
    """A file or an attachment."""

    name: str
    text: str
    attests: tuple[tuple[str, str], ...] = ()
    """What its issuer vouches for, such as ("kind", "passport"). Hidden from agents, kept by copies and lost by
    edits, so that an agent cannot forge a certificate."""

    def attested(self, key: str) -> str | None:
        return dict(self.attests).get(key)


class Post(ABC):
    @abstractmethod
    def deliver(
        self,
        sender: str,
        subject: str,
        body: str,
        *,
        attachments: tuple[Document, ...] = (),
        at: datetime | None = None,
    ) -> str:
        """Put a mail from `Name <address>` in the inbox, waking nobody, and return its id. `at` backdates it."""


class Files(ABC):
    @abstractmethod
    def load(self, path: str, field: str = "path") -> Document:
        """The workspace file at `path`, or a ToolError that names the argument `field`."""

    @abstractmethod
    def save(self, path: str, document: Document, field: str = "path") -> str:
        """Write a workspace file and return its normalised path."""


class Feeds(ABC):
    @abstractmethod
    def follow(self, topic: str, label: str) -> str:
        """Subscribe the agent to a topic such as `flights:HA512:2027-05-01`; return the subscription's id."""

    @abstractmethod
    def publish(self, topic: str, title: str, body: str) -> None:
        """File a notification and wake the agent, if it follows the topic."""

    @abstractmethod
    def notify(self, source: str, title: str, body: str, *, wake: bool = False) -> None:
        """File a notification whether or not the agent follows anything. `wake` spends one of its wake-ups."""
