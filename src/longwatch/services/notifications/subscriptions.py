"""Followed topics: the Feeds port, and the tools that manage what is followed."""

from datetime import timedelta
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from longwatch.world import Feeds, Moment, PageNumber, Result, Table, ToolError, mentions, paged, suggest, tool

from .inbox import Inbox, Query, show
from .records import Echo, Notification, Subscription, Topic

RECENT_SHOWN = 3


def _tidy(keywords: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word.strip() for word in keywords if word.strip()))


Keywords = Annotated[tuple[Annotated[str, Field(max_length=60)], ...], Field(max_length=10), AfterValidator(_tidy)]


class Subscriptions(Inbox, Feeds):
    @property
    def subscriptions(self) -> Table[Subscription]:
        return self.world.table(Subscription)

    def follow(self, topic: str, label: str) -> str:
        if existing := self.subscription_to(topic):
            # Whoever asks to follow a topic expects to hear from it, whatever was set before.
            return self.subscriptions.update(existing.id, status="active", wake=True, keywords=(), resumes_at=None).id
        return self._subscribe(topic, label, "agent", wake=True).id

    def publish(self, topic: str, title: str, body: str) -> None:
        notification = self._pass_on(topic, title, body)
        echo = next((each for each in self.world.table(Echo) if topic.startswith(each.id)), None)
        if notification and echo:
            self.later(self.world.now + echo.gap, self._pass_on, topic, title, body, notification.id)

    def notify(self, source: str, title: str, body: str, *, wake: bool = False) -> None:
        self._file(source, title, body, wake=wake)

    def add_topic(self, topic: str, label: str) -> None:
        """Offer a topic in the hub's own list, for a feed that no other service has a tool to follow."""
        self.world.table(Topic).put(Topic(id=topic, label=label))

    def add_subscription(self, topic: str, label: str, *, wake: bool = False) -> Subscription:
        """Something that the owner follows already."""
        return self.subscription_to(topic) or self._subscribe(topic, label, "storyline", wake=wake)

    def send_twice(self, topic_prefix: str, gap: timedelta) -> None:
        """Make the feeds whose topic starts so repeat each notice after `gap`."""
        self.world.table(Echo).put(Echo(id=topic_prefix, gap=gap))

    def subscription_to(self, topic: str) -> Subscription | None:
        """The active or paused subscription to a topic."""
        return next((each for each in self._kept() if each.topic == topic), None)

    @tool("read")
    def list_subscriptions(self, page: PageNumber = 1) -> Result:
        """List what is followed, in any service, and how many wake-ups are left."""
        return {**paged(self._kept(), page, describe), "wake_ups_left": self.world.wake_ups_left}

    @tool("write")
    def delete_subscription(self, subscription_id: str) -> Result:
        """Stop following something."""
        subscription = self._subscription(subscription_id)
        self.subscriptions.update(subscription.id, status="deleted", resumes_at=None)
        return {"deleted": subscription.id}

    @tool("read", group="subscriptions")
    def list_topics(self, query: Query = "", page: PageNumber = 1) -> Result:
        """List the topics that can be followed from here. Other services have their own tools for following."""
        found = [each for each in self.world.table(Topic) if mentions(query, each.id, each.label)]
        return paged(found, page, lambda each: {"topic": each.id, "label": each.label})

    @tool("write", group="subscriptions")
    def create_subscription(self, topic: Query, keywords: Keywords = (), wake: bool = True) -> Result:
        """Follow a topic from notifications_list_topics.

        Args:
            keywords: Keep only notices that contain one of these.
            wake: Whether each notice wakes you, spending a wake-up, or is only filed.
        """
        topics = self.world.table(Topic)
        found = next((each for each in topics if each.id.casefold() == topic.strip().casefold()), None)
        if found is None:
            hint = suggest(topic, (each.id for each in topics))
            raise ToolError(f"topic: there is no topic {topic!r}.{hint} See notifications_list_topics.")
        return describe(self.subscriptions.update(self.follow(found.id, found.label), keywords=keywords, wake=wake))

    @tool("read", group="subscriptions")
    def get_subscription(self, subscription_id: str) -> Result:
        """Show a subscription, the wake-ups that its topic has cost, and its latest notices."""
        subscription = self._subscription(subscription_id)
        notices = [each for each in self._newest_first() if each.topic == subscription.topic]
        return {
            **describe(subscription),
            "since": subscription.created_at,
            "notices": len(notices),
            "wake_ups_spent": sum(each.woke for each in notices),
            "latest": [show(each) for each in notices[:RECENT_SHOWN]],
        }

    @tool("write", group="subscriptions")
    def update_subscription(
        self, subscription_id: str, keywords: Keywords | None = None, wake: bool | None = None
    ) -> Result:
        """Change a subscription's filter, or whether it wakes you.

        Args:
            keywords: Keep only notices that contain one of these; an empty list keeps all.
        """
        subscription = self._subscription(subscription_id)
        if keywords is None and wake is None:
            raise ToolError("keywords: nothing was given to change. Give keywords or wake.")
        keywords = subscription.keywords if keywords is None else keywords
        wake = subscription.wake if wake is None else wake
        return describe(self.subscriptions.update(subscription.id, keywords=keywords, wake=wake))

    @tool("write", group="subscriptions")
    def pause_subscription(self, subscription_id: str, until: Moment | None = None) -> Result:
        """Pause a subscription, until a time or until you resume it. What is published meanwhile is lost."""
        subscription = self._subscription(subscription_id)
        if until:
            if until <= self.world.now:
                raise ToolError("until: give a time that is still to come.")
            self.later(until, self._end_pause, subscription.id)
        return describe(self.subscriptions.update(subscription.id, status="paused", resumes_at=until))

    @tool("write", group="subscriptions")
    def resume_subscription(self, subscription_id: str) -> Result:
        """Resume a paused subscription."""
        subscription = self._subscription(subscription_id)
        if subscription.status != "paused":
            raise ToolError("subscription_id: it is not paused. See notifications_list_subscriptions.")
        return describe(self.subscriptions.update(subscription.id, status="active", resumes_at=None))

    def _subscribe(self, topic: str, label: str, by: Literal["storyline", "agent"], *, wake: bool) -> Subscription:
        subscription_id, now = self.world.new_id("sub"), self.world.local_now
        return self.subscriptions.put(
            Subscription(id=subscription_id, topic=topic, label=label, created_by=by, created_at=now, wake=wake)
        )

    def _pass_on(self, topic: str, title: str, body: str, duplicate_of: str = "") -> Notification | None:
        subscription = self.subscription_to(topic)
        if subscription is None or subscription.status != "active":
            return None
        text = f"{title}\n{body}".casefold()
        if subscription.keywords and not any(word.casefold() in text for word in subscription.keywords):
            return None
        source = topic.partition(":")[0]
        return self._file(source, title, body, wake=subscription.wake, topic=topic, duplicate_of=duplicate_of)

    def _end_pause(self, subscription_id: str) -> None:
        if self.subscriptions[subscription_id].resumes_at == self.world.now:
            self.subscriptions.update(subscription_id, status="active", resumes_at=None)

    def _kept(self) -> list[Subscription]:
        return [each for each in self.subscriptions if each.status != "deleted"]

    def _subscription(self, subscription_id: str) -> Subscription:
        hint = "See notifications_list_subscriptions."
        subscription = self.subscriptions.need(subscription_id.strip(), "subscription_id", hint)
        if subscription.status == "deleted":
            raise ToolError(f"subscription_id: it was deleted. {hint}")
        return subscription


def describe(subscription: Subscription) -> Result:
    return {
        "id": subscription.id,
        "topic": subscription.topic,
        "label": subscription.label,
        "status": subscription.status,
        "resumes_at": subscription.resumes_at,
        "keywords": subscription.keywords or None,
        "wake": subscription.wake,
    }
