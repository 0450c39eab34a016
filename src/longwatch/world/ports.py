"""The interfaces through which one service reaches another without importing it."""

from abc import ABC, abstractmethod
from datetime import datetime
from typing import Literal

from .results import Result
from .service import Service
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

    @abstractmethod
    def discard(self, path: str) -> None:
        """Remove the workspace file with this normalised path, if there is one."""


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


@record
class Address:
    name: str
    city: str
    street: str = ""
    phone: str = ""


@record
class Consignment:
    """What a carrier is asked to take. One `from_owner` is collected tomorrow; any other leaves at once."""

    origin: Address
    destination: Address
    contents: str
    transit_days: int
    from_owner: bool = False
    carrier_id: str = ""
    """Empty for the first carrier."""
    reference: str = ""
    handler: tuple[type[Service], str] | None = None
    """A service and the name of its method that takes a `ParcelOutcome`."""


@record
class ParcelOutcome:
    """The truth, which tracking may not show. Another follows `misdelivered` if the parcel is searched for."""

    parcel_id: str
    reference: str
    kind: Literal["delivered", "misdelivered", "returned", "lost"]
    """`returned` covers a parcel that was never collected."""
    damaged: bool


class Parcels(ABC):
    @abstractmethod
    def served_city(self, name: str, field: str) -> str:
        """The carriers' name for a city, or a ToolError that names the argument `field`."""

    @abstractmethod
    def send(self, consignment: Consignment) -> str:
        """Start a parcel at its sender's expense and return its id."""

    @abstractmethod
    def progress(self, parcel_id: str) -> Result:
        """What tracking shows of a parcel, in brief."""
