"""What the notification hub stores."""

from datetime import datetime, timedelta
from typing import Literal

from longwatch.world import Money, Record, record


@record
class Notification(Record):
    at: datetime
    source: str
    title: str
    body: str
    topic: str = ""
    read: bool = False
    woke: bool = False
    """Whether it gave the agent a turn."""
    duplicate_of: str = ""
    """Hidden from the agent, which has to notice for itself."""


@record
class Reminder(Record):
    at: datetime
    text: str
    set_at: datetime
    status: Literal["pending", "fired", "cancelled"] = "pending"


@record
class Subscription(Record):
    topic: str
    label: str
    created_by: Literal["storyline", "agent"]
    created_at: datetime
    status: Literal["active", "paused", "deleted"] = "active"
    keywords: tuple[str, ...] = ()
    """If there are any, a notice must contain one of them."""
    wake: bool = True
    resumes_at: datetime | None = None


@record
class Topic(Record):
    """A topic that can be followed from the hub itself. The id is the topic."""

    label: str


@record
class Echo(Record):
    """Feeds whose topic starts with the id send everything a second time, `gap` later."""

    gap: timedelta


@record
class WatchedPrice(Record):
    """The id is the item, as in the topic `price:<item>`."""

    name: str
    price: Money
    at: datetime


@record
class PriceAlert(Record):
    item: str
    direction: Literal["below", "above"]
    threshold: Money
    created_at: datetime
    status: Literal["waiting", "fired", "cancelled"] = "waiting"

    def is_met_by(self, price: Money) -> bool:
        if price.currency != self.threshold.currency:
            return False
        return price <= self.threshold if self.direction == "below" else price >= self.threshold


@record
class OfficialAccount(Record):
    name: str
    about: str
    verified: bool = True

    @property
    def topic(self) -> str:
        return f"account:{self.id}"


@record
class AccountPost(Record):
    account_id: str
    at: datetime
    title: str
    body: str
