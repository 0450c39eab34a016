"""What can be seen on the platform now, how it is shown, and who hears of it."""

from collections.abc import Iterable

from longwatch.world import Result, Service, Table, ToolError, between, hours, squeezed

from .records import OWNER, Author, Collected, Comment, Follow, Like, Post, Topic

EXCERPT_CHARACTERS = 100


class Board(Service):
    @property
    def authors(self) -> Table[Author]:
        return self.world.table(Author)

    @property
    def topics(self) -> Table[Topic]:
        return self.world.table(Topic)

    @property
    def posts(self) -> Table[Post]:
        return self.world.table(Post)

    @property
    def comments(self) -> Table[Comment]:
        return self.world.table(Comment)

    @property
    def follows(self) -> Table[Follow]:
        return self.world.table(Follow)

    def _author(self, author_id: str) -> Author:
        if author_id == OWNER and OWNER not in self.authors:
            return Author(id=OWNER, name=self.world.owner.name)
        return self.authors[author_id]

    def _is_live(self, post: Post) -> bool:
        return post.status == "live" and post.at <= self.world.now

    def _live_posts(self) -> list[Post]:
        """Newest first."""
        return sorted(filter(self._is_live, self.posts), key=lambda post: post.at.timestamp())[::-1]

    def _comments_on(self, post: Post) -> list[Comment]:
        """Oldest first."""
        found = (each for each in self.comments if each.post_id == post.id and not each.removed)
        return sorted((each for each in found if each.at <= self.world.now), key=lambda each: each.at.timestamp())

    def _named_post(self, post_id: str, field: str = "post_id") -> Post:
        post = self.posts.get(post_id.strip())
        if post is None or post.at > self.world.now:
            raise ToolError(f"{field}: no post has that id. See community_search_posts.")
        if post.status != "live":
            reason = f" ({post.removal_reason})" if post.removal_reason else ""
            raise ToolError(f"{field}: the post was {post.status.replace('_', ' ')}{reason}. Look for another.")
        return post

    def _named_topic(self, name: str, field: str) -> Topic:
        for topic in self.topics:
            if squeezed(name) in (squeezed(topic.id), squeezed(topic.name)):
                return topic
        raise ToolError(f"{field}: there is no topic {name!r}. See community_search_topics.")

    def _likes(self, post: Post) -> int:
        return post.likes + (post.id in self.world.table(Like))

    def _collects(self, post: Post) -> int:
        return post.collects + (post.id in self.world.table(Collected))

    def _heat(self, post: Post) -> float:
        """Attention, which halves with every day of the post's age."""
        attention = 1 + self._likes(post) + 2 * self._collects(post) + 3 * len(self._comments_on(post))
        return float(attention * 0.5 ** (between(post.at, self.world.now) / hours(24)))

    def _byline(self, author_id: str) -> Result:
        author = self._author(author_id)
        return {"user_id": author.id, "name": author.name, "badge": author.badge}

    def _heading(self, post: Post) -> Result:
        return {
            "post_id": post.id,
            "title": post.title,
            "author": self._byline(post.author_id),
            "at": self.world.local(post.at),
            "likes": self._likes(post),
            "comments": len(self._comments_on(post)),
        }

    def _summary(self, post: Post) -> Result:
        more = "…" if len(post.body) > EXCERPT_CHARACTERS else ""
        return {**self._heading(post), "excerpt": post.body[:EXCERPT_CHARACTERS] + more}

    def _show_comment(self, comment: Comment) -> Result:
        return {
            "comment_id": comment.id,
            "author": self._byline(comment.author_id),
            "at": self.world.local(comment.at),
            "reply_to": comment.reply_to or None,
            "text": comment.text,
            "likes": comment.likes or None,
        }

    def _addressee(self, comment: Comment) -> str:
        """The author of what a comment answers."""
        return (self.comments[comment.reply_to] if comment.reply_to else self.posts[comment.post_id]).author_id

    def _is_for_owner(self, comment: Comment) -> bool:
        return comment.author_id != OWNER and OWNER in (self._addressee(comment), self.posts[comment.post_id].author_id)

    def _tell(self, target_ids: Iterable[str], post: Post, headline: str, text: str, *, direct: bool = False) -> None:
        """One notification, however many of the targets are followed. A `direct` one needs no follow."""
        follows = [self.follows[each] for each in target_ids if each in self.follows]
        if follows or direct:
            wake = any(each.wake for each in follows) if follows else True
            self.world.feeds.notify(self.name, f"{headline} ({post.id})", text, wake=wake)

    def _announce_comment(self, comment_id: str) -> None:
        comment = self.comments[comment_id]
        post, name = self.posts[comment.post_id], self._author(comment.author_id).name
        if self._is_live(post) and not comment.removed:
            headline = self.world.say(f"{name} commented on “{post.title}”", f"{name} 评论了《{post.title}》")
            self._tell([post.id], post, headline, comment.text, direct=self._is_for_owner(comment))
