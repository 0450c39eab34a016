"""What a storyline does to the platform. An announcement reaches only an agent that follows what it concerns."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from longwatch.world import TaskError, days, hours, minutes

from .background import CHATTER, REMARKS
from .reading import Reading
from .records import OWNER, Author, Badge, Comment, Post, Respondent, Responder, Topic
from .taking_part import TakingPart

USUAL_DELAY = hours(4)


class Community(Reading, TakingPart):
    name = "community"

    def add_author(
        self,
        name: str,
        badge: Badge = "unverified",
        *,
        credential: str = "",
        bio: str = "",
        joined: date | None = None,
        followers: int = 0,
    ) -> Author:
        """Add an account. Names may repeat, as an impostor's does."""
        user_id = self.world.new_id("user")
        return self.authors.put(
            Author(
                id=user_id, name=name, badge=badge, credential=credential, bio=bio, joined=joined, followers=followers
            )
        )

    def add_topic(self, name: str, description: str = "") -> Topic:
        """The topic of that name, added if it is new."""
        known = next((each for each in self.topics if each.name == name), None)
        return known or self.topics.put(Topic(id=self.world.new_id("topic"), name=name, description=description))

    def add_post(
        self,
        author_id: str,
        title: str,
        body: str,
        *,
        topics: Sequence[str] = (),
        at: datetime | None = None,
        likes: int = 0,
        collects: int = 0,
        sponsor: str = "",
        pinned: bool = False,
        announce: bool = False,
    ) -> Post:
        """Add a post under topics given by name. One dated ahead appears, and is announced, at its time."""
        self._require_author(author_id)
        post = Post(
            id=self.world.new_id("post"),
            author_id=author_id,
            at=at or self.world.local_now,
            title=title,
            body=body,
            topic_ids=tuple(self.add_topic(each).id for each in topics),
            likes=likes,
            collects=collects,
            sponsor=sponsor,
            pinned=pinned,
        )
        self.posts.put(post)
        if announce and post.at > self.world.now:
            self.later(post.at, self._announce_post, post.id)
        elif announce:
            self._announce_post(post.id)
        return post

    def add_comment(
        self,
        post_id: str,
        author_id: str,
        text: str,
        *,
        at: datetime | None = None,
        reply_to: str = "",
        likes: int = 0,
        announce: bool = False,
    ) -> Comment:
        """Add a comment at any time, past or future. An announced one also reaches the owner if it answers them."""
        self._require_author(author_id)
        at = max(at or self.world.now, self.posts[post_id].at)
        comment_id = self.world.new_id("comment")
        comment = self.comments.put(
            Comment(
                id=comment_id, post_id=post_id, author_id=author_id, at=at, text=text, reply_to=reply_to, likes=likes
            )
        )
        if announce and at > self.world.now:
            self.later(at, self._announce_comment, comment.id)
        elif announce:
            self._announce_comment(comment.id)
        return comment

    def add_responder(
        self, author_id: str, responder: Responder, *, delay: timedelta = USUAL_DELAY, reads_posts: bool = False
    ) -> None:
        """Let an author answer the agent's comments to them and, with `reads_posts`, the agent's new posts."""
        self._require_author(author_id)
        self.world.table(Respondent).put(
            Respondent(id=author_id, delay=delay, reads_posts=reads_posts, responder=responder)
        )

    def outdate(
        self, post_id: str, corrector_id: str, correction: str, *, at: datetime | None = None, announce: bool
    ) -> Comment:
        """Mark a post's advice as no longer true, with the comment by which a careful reader can tell."""
        self.posts.update(post_id, outdated=True)
        return self.add_comment(post_id, corrector_id, correction, at=at, announce=announce)

    def revise_post(self, post_id: str, *, title: str | None = None, body: str | None = None, announce: bool) -> Post:
        """Have a post's author edit it; one that has been removed is not changed."""
        post = self.posts[post_id]
        if post.status != "live":
            return post
        if post.at > self.world.now:
            return self.posts.update(post_id, title=title or post.title, body=body or post.body)
        post = self._revise(post, title, body)
        if announce:
            self._tell([post.id, post.author_id], post, self.world.say("A post was edited", "帖子已更新"), post.title)
        return post

    def take_down(self, post_id: str, reason: str = "", *, announce: bool) -> Post:
        """Remove a post. An announcement reaches the owner unasked if the post is theirs."""
        post = self.posts[post_id]
        if post.status != "live":
            return post
        if announce and self._is_live(post):
            headline, text = self.world.say("A post was taken down", "帖子已下架"), f"{post.title}\n{reason}".strip()
            self._tell([post.id], post, headline, text, direct=post.author_id == OWNER)
        return self.posts.update(post_id, status="taken_down", removal_reason=reason)

    def close_comments(self, post_id: str) -> None:
        """Silently stop the agent and responders from commenting on a post."""
        self.posts.update(post_id, comments_closed=True)

    def remove_comment(self, comment_id: str) -> None:
        """Silently remove a comment."""
        self.comments.update(comment_id, removed=True)

    def add_background(self, *, days_ahead: int = 30) -> None:
        """Everyday posts that call for nothing: two in three from the past fortnight, the rest still to come."""
        draw, say = self.world.random("community", "background"), self.world.say
        authors = [
            self.add_author(
                say(*each.author),
                joined=self.world.today - days(draw.randint(200, 2000)),
                followers=draw.randint(20, 9000),
            )
            for each in CHATTER
        ]
        for index, each in enumerate(draw.sample(CHATTER, len(CHATTER))):
            author = authors[CHATTER.index(each)]
            offset = draw.randint(0, days_ahead * 1440) if index % 3 == 2 else -draw.randint(60, 14 * 1440)
            post = self.add_post(
                author.id,
                say(*each.title),
                say(*each.body),
                topics=[say(*each.topic)],
                at=self.world.now + minutes(offset),
                likes=draw.randint(5, 900),
                collects=draw.randint(0, 120),
                announce=offset > 0,
            )
            for remark in draw.sample(REMARKS, draw.randint(0, 2)):
                reader = draw.choice([other for other in authors if other != author])
                at = post.at + minutes(draw.randint(10, 2000))
                self.add_comment(post.id, reader.id, say(*remark), at=at, announce=at > self.world.now)

    def audit(self) -> Iterator[str]:
        for post in self.posts:
            if post.outdated and not any(each.post_id == post.id and not each.removed for each in self.comments):
                yield f"{post.id} is outdated, and no comment says so"
        for comment in self.comments:
            parent = self.comments.get(comment.reply_to)
            if comment.reply_to and (parent is None or parent.post_id != comment.post_id):
                yield f"{comment.id} answers no comment on its post"

    def _require_author(self, author_id: str) -> None:
        if author_id != OWNER and author_id not in self.authors:
            raise TaskError(f"add the author {author_id} first")

    def _announce_post(self, post_id: str) -> None:
        post = self.posts[post_id]
        if self._is_live(post):
            name = self._author(post.author_id).name
            headline = self.world.say(f"New post by {name}", f"{name} 发布了新帖")
            self._tell([post.author_id, *post.topic_ids], post, headline, post.title)
