"""What the platform stores. A post or a comment dated in the future is hidden until then."""

from collections.abc import Callable
from dataclasses import field
from datetime import date, datetime, timedelta
from typing import Literal

from longwatch.world import Record, World, record

OWNER = "me"
"""The id of the owner's own account."""

Badge = Literal["official", "verified", "unverified"]


@record
class Author(Record):
    name: str
    badge: Badge = "unverified"
    credential: str = ""
    """What the platform has verified. The bio is only what the author says."""
    bio: str = ""
    joined: date | None = None
    followers: int = 0


@record
class Topic(Record):
    name: str
    description: str = ""


@record
class Revision:
    title: str
    body: str
    replaced_at: datetime


@record
class Post(Record):
    author_id: str
    at: datetime
    title: str
    body: str
    topic_ids: tuple[str, ...] = ()
    likes: int = 0
    collects: int = 0
    """Both counts leave out the owner's own."""
    pinned: bool = False
    comments_closed: bool = False
    sponsor: str = ""
    """Disclosed on the post itself, and not in lists."""
    outdated: bool = False
    """Hidden. The signs are its date and a correction among its comments."""
    revisions: tuple[Revision, ...] = ()
    """Hidden, but for the time of the last edit."""
    status: Literal["live", "taken_down", "deleted"] = "live"
    removal_reason: str = ""


@record
class Comment(Record):
    post_id: str
    author_id: str
    at: datetime
    text: str
    reply_to: str = ""
    likes: int = 0
    removed: bool = False


@record
class Publication(Record):
    """Something that the agent made public. It stays here whatever is edited or deleted afterwards."""

    at: datetime
    kind: Literal["post", "edit", "comment"]
    post_id: str
    comment_id: str = ""
    text: str
    """All of it: a post's title, then its body."""


Responder = Callable[[World, Publication], str | None]


@record
class Respondent(Record):
    """The id is an author's."""

    delay: timedelta
    reads_posts: bool
    responder: Responder = field(compare=False, repr=False)


@record
class Follow(Record):
    """The id is an author's, a topic's or a post's."""

    wake: bool


@record
class Like(Record):
    """The id is a post's."""


@record
class Collected(Record):
    """The id is a post's."""

    collection: str
    title: str
    """As it was then."""
    at: datetime
