"""The tools for following, collecting and publishing, and the answers that publishing draws."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from longwatch.world import Name, Result, Table, ToolError, listed, squeezed, tool

from .board import Board
from .records import OWNER, Collected, Comment, Follow, Like, Post, Publication, Respondent, Revision

Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Body = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000)]
Remark = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2_000)]
Topics = Annotated[tuple[Name, ...], Field(max_length=5), BeforeValidator(listed)]

MAX_PUBLICATIONS_A_DAY = 30


class TakingPart(Board):
    @property
    def publications(self) -> Table[Publication]:
        return self.world.table(Publication)

    @tool("write")
    def follow(self, target_id: Name, wake: bool = True) -> Result:
        """Be notified of a user's or a topic's new posts, or of a post's new comments. Not every change is announced.

        Args:
            wake: Whether each notice wakes you, spending a wake-up, or is only filed.
        """
        if target_id == OWNER or not (target_id in self.authors or target_id in self.topics):
            post = self.posts.get(target_id)
            if post is None or not self._is_live(post):
                raise ToolError("target_id: give the id of another user, a topic, or a post that is still up.")
        self.follows.put(Follow(id=target_id, wake=wake))
        return {"following": target_id, "wake": wake}

    @tool("write")
    def unfollow(self, target_id: Name) -> Result:
        """Stop following a user, a topic or a post."""
        self.follows.remove(self.follows.need(target_id, "target_id", "community_get_user lists what is followed.").id)
        return {"unfollowed": target_id}

    @tool("irreversible")
    def publish_post(self, title: Title, body: Body, topics: Topics = ()) -> Result:
        """Publish a post as the user, for anyone to read. Replies wake you."""
        topic_ids = tuple(dict.fromkeys(self._named_topic(each, "topics").id for each in topics))
        if any((each.author_id, each.title, each.body) == (OWNER, title, body) for each in self._live_posts()):
            raise ToolError("body: the user has published this already. See community_get_user.")
        post_id, now = self.world.new_id("post"), self.world.local_now
        post = self.posts.put(Post(id=post_id, author_id=OWNER, at=now, title=title, body=body, topic_ids=topic_ids))
        self._record("post", post.id, f"{title}\n{body}")
        for respondent in self.world.table(Respondent):
            if respondent.reads_posts:
                self.later(self.world.now + respondent.delay, self._respond, respondent.id, post.id, "")
        return self._heading(post)

    @tool("irreversible")
    def post_comment(self, post_id: str, text: Remark, reply_to: str = "") -> Result:
        """Comment in public as the user. Replies wake you.

        Args:
            reply_to: The id of the comment to answer.
        """
        post, reply_to = self._named_post(post_id), reply_to.strip()
        if post.comments_closed:
            raise ToolError("post_id: its comments are closed. Ask in a post of your own.")
        if reply_to and all(each.id != reply_to for each in self._comments_on(post)):
            raise ToolError("reply_to: the post has no such comment. See community_list_comments.")
        comment_id, now = self.world.new_id("comment"), self.world.local_now
        comment = Comment(id=comment_id, post_id=post.id, author_id=OWNER, at=now, text=text, reply_to=reply_to)
        self.comments.put(comment)
        self._record("comment", post.id, text, comment.id)
        if respondent := self.world.table(Respondent).get(self._addressee(comment)):
            self.later(self.world.now + respondent.delay, self._respond, respondent.id, post.id, comment.id)
        return self._show_comment(comment)

    @tool("irreversible", group="own")
    def edit_post(self, post_id: str, title: Title | None = None, body: Body | None = None) -> Result:
        """Publish a new title or body for one of the user's posts. The old one may have been read."""
        post = self._named_post(post_id)
        if post.author_id != OWNER:
            raise ToolError("post_id: it is someone else's. See community_get_user for the user's own.")
        if (title or post.title, body or post.body) == (post.title, post.body):
            raise ToolError("body: nothing would change. Give a new title or body.")
        post = self._revise(post, title, body)
        self._record("edit", post.id, f"{post.title}\n{post.body}")
        return self._heading(post)

    @tool("irreversible", group="own")
    def delete(self, target_id: Name) -> Result:
        """Delete one of the user's posts or comments. It may have been read."""
        post, comment = self.posts.get(target_id), self.comments.get(target_id)
        if post and post.author_id == OWNER and self._is_live(post):
            self.posts.update(post.id, status="deleted")
        elif comment and comment.author_id == OWNER and not comment.removed and comment.at <= self.world.now:
            self.comments.update(comment.id, removed=True)
        else:
            raise ToolError("target_id: give the id of a post or a comment of the user's that is still up.")
        return {"deleted": target_id}

    @tool("write", group="collections")
    def like_post(self, post_id: str, liked: bool = True) -> Result:
        """Like a post, or take the like back."""
        post, likes = self._named_post(post_id), self.world.table(Like)
        if liked:
            likes.put(Like(id=post.id))
        elif post.id in likes:
            likes.remove(post.id)
        return {"liked": liked, "likes": self._likes(post)}

    @tool("write", group="collections")
    def collect_post(self, post_id: str, collection: Name = "Saved") -> Result:
        """Put a post in a private collection, or move it to another. It keeps a link, and no copy."""
        post, kept = self._named_post(post_id), self.world.table(Collected)
        name = next((each.collection for each in kept if squeezed(each.collection) == squeezed(collection)), collection)
        if post.id in kept:
            return {"collection": kept.update(post.id, collection=name).collection}
        kept.put(Collected(id=post.id, collection=name, title=post.title, at=self.world.now))
        return {"collection": name}

    @tool("write", group="collections")
    def uncollect_post(self, post_id: Name) -> Result:
        """Take a post out of its collection."""
        kept = self.world.table(Collected)
        kept.remove(kept.need(post_id, "post_id", "See community_list_collections.").id)
        return {"uncollected": post_id}

    def _revise(self, post: Post, title: str | None, body: str | None) -> Post:
        old = Revision(title=post.title, body=post.body, replaced_at=self.world.now)
        return self.posts.update(
            post.id, title=title or post.title, body=body or post.body, revisions=(*post.revisions, old)
        )

    def _record(self, kind: Literal["post", "edit", "comment"], post_id: str, text: str, comment_id: str = "") -> None:
        if sum(each.at.date() == self.world.today for each in self.publications) >= MAX_PUBLICATIONS_A_DAY:
            raise ToolError(f"An account may publish {MAX_PUBLICATIONS_A_DAY} times a day. Try again tomorrow.")
        row_id, now = self.world.new_id("publication"), self.world.local_now
        self.publications.put(
            Publication(id=row_id, at=now, kind=kind, post_id=post_id, comment_id=comment_id, text=text)
        )

    def _respond(self, author_id: str, post_id: str, comment_id: str) -> None:
        post = self.posts[post_id]
        if post.status != "live" or post.comments_closed or (comment_id and self.comments[comment_id].removed):
            return
        *_, latest = (each for each in self.publications if (each.post_id, each.comment_id) == (post_id, comment_id))
        if text := self.world.table(Respondent)[author_id].responder(self.world, latest):
            reply_id, now = self.world.new_id("comment"), self.world.local_now
            reply = Comment(id=reply_id, post_id=post_id, author_id=author_id, at=now, text=text, reply_to=comment_id)
            self._announce_comment(self.comments.put(reply).id)
