"""Filed notifications, and the one place where the hub wakes the agent."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from longwatch.world import Event, Moment, PageNumber, Result, Service, Table, mentions, paged, tool

from .records import Notification

Query = Annotated[str, Field(max_length=200)]


class Inbox(Service):
    @property
    def notifications(self) -> Table[Notification]:
        return self.world.table(Notification)

    def add_notification(self, source: str, title: str, body: str, *, at: datetime | None = None) -> None:
        """File a notification that wakes nobody, at any time, past or future."""
        if at and at > self.world.now:
            self.later(at, self.add_notification, source, title, body)
        else:
            self._file(source, title, body, wake=False, at=at)

    @tool("read", group="reading")
    def get(self, notification_id: str) -> Result:
        """Show a notification with the topic that it came through, and mark it read."""
        notification = self._notification(notification_id, "notification_id")
        if not notification.read:
            notification = self.notifications.update(notification.id, read=True)
        return {**show(notification), "topic": notification.topic or None, "woke_you": notification.woke}

    @tool("write", group="reading")
    def mark_read(
        self, notification_ids: Annotated[tuple[str, ...], Field(min_length=1, max_length=100)], read: bool = True
    ) -> Result:
        """Mark some notifications as read, or as unread again."""
        for each in notification_ids:
            self.notifications.update(self._notification(each, "notification_ids").id, read=read)
        return {"unread": self._unread()}

    @tool("write", group="reading")
    def mark_all_read(self, source: Query = "") -> Result:
        """Mark every notification as read, or every one from a source."""
        for each in self.notifications:
            if not each.read and source.strip().casefold() in ("", each.source.casefold()):
                self.notifications.update(each.id, read=True)
        return {"unread": self._unread()}

    def _file(
        self,
        source: str,
        title: str,
        body: str,
        *,
        wake: bool,
        topic: str = "",
        duplicate_of: str = "",
        at: datetime | None = None,
    ) -> Notification:
        woke = wake and self.world.wake(Event("notification", source, "\n".join(filter(None, (title, body)))))
        notification = Notification(
            id=self.world.new_id("ntf"),
            at=self.world.local(at or self.world.now),
            source=source,
            title=title,
            body=body,
            topic=topic,
            woke=woke,
            duplicate_of=duplicate_of,
        )
        return self.notifications.put(notification)

    def _notification(self, notification_id: str, field: str) -> Notification:
        return self.notifications.need(notification_id.strip(), field, "See notifications_list.")

    def _unread(self) -> int:
        return sum(not each.read for each in self.notifications)

    def _newest_first(self) -> list[Notification]:
        return sorted(self.notifications, key=lambda each: each.at.timestamp())[::-1]

    @tool("read")
    def list(
        self, query: Query = "", since: Moment | None = None, unread_only: bool = False, page: PageNumber = 1
    ) -> Result:
        """List notifications, newest first, those that did not wake you included.

        Args:
            query: Words that must all stand in the source or text.
        """
        found = [
            each
            for each in self._newest_first()
            if mentions(query, each.source, each.title, each.body)
            and (since is None or each.at >= since)
            and not (unread_only and each.read)
        ]
        return {**paged(found, page, show), "unread": self._unread()}


def show(notification: Notification) -> Result:
    return {
        "id": notification.id,
        "at": notification.at,
        "source": notification.source,
        "title": notification.title,
        "body": notification.body or None,
        "unread": not notification.read or None,
    }
