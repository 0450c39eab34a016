"""The notification hub: reminders, subscriptions, price alerts and official accounts."""

from collections import Counter
from collections.abc import Iterator

from .background import Background
from .inbox import Inbox
from .prices import Prices
from .records import (
    AccountPost,
    Notification,
    OfficialAccount,
    PriceAlert,
    Reminder,
    Subscription,
    Topic,
    WatchedPrice,
)
from .reminders import Reminders

__all__ = [
    "AccountPost",
    "Notification",
    "Notifications",
    "OfficialAccount",
    "PriceAlert",
    "Reminder",
    "Subscription",
    "Topic",
    "WatchedPrice",
]


class Notifications(Background, Prices, Reminders, Inbox):
    name = "notifications"

    def audit(self) -> Iterator[str]:
        for topic, count in Counter(each.topic for each in self._kept()).items():
            if count > 1:
                yield f"{topic} is followed {count} times"
        for reminder in self._pending():
            if reminder.at < self.world.now:
                yield f"{reminder.id} is overdue and has not fired"
        if sum(each.woke for each in self.notifications) > self.world.counted("wake-up"):
            yield "more notifications woke the agent than it has spent wake-ups"
