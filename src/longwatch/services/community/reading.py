"""The tools for finding and reading posts."""

from typing import Annotated, Literal

from pydantic import Field

from longwatch.world import Day, Name, PageNumber, Result, ToolError, between, days, paged, ranked, squeezed, tool

from .board import Board
from .records import OWNER, Collected, Like, Post, Topic

Query = Annotated[str, Field(max_length=200)]

POSTS_A_PAGE = 10
TRENDING_DAYS = 7


class Reading(Board):
    @tool("read")
    def search_posts(
        self,
        query: Query = "",
        since: Day | None = None,
        sort: Literal["relevance", "newest"] = "relevance",
        page: PageNumber = 1,
    ) -> Result:
        """Search posts by their words, topics and authors. Of equal matches, the most liked come first."""
        posts = [each for each in self._live_posts() if since is None or self.world.day_of(each.at) >= since]
        found = ranked(query, sorted(posts, key=self._likes, reverse=True), self._searchable)
        if sort == "newest":
            found = [each for each in posts if each in found]
        return paged(found, page, self._summary, POSTS_A_PAGE)

    @tool("read")
    def get_post(self, post_id: str) -> Result:
        """A whole post as it stands now, without its comments."""
        post = self._named_post(post_id)
        disclosure = self.world.say(f"Paid partnership with {post.sponsor}", f"本内容由{post.sponsor}赞助")
        return {
            **self._heading(post),
            "edited_at": self.world.local(post.revisions[-1].replaced_at) if post.revisions else None,
            "body": post.body,
            "disclosure": disclosure if post.sponsor else None,
            "topics": [self.topics[each].name for each in post.topic_ids],
            "collects": self._collects(post),
            "comments_closed": post.comments_closed or None,
            "liked": post.id in self.world.table(Like) or None,
            "collected": post.id in self.world.table(Collected) or None,
            "following": post.id in self.follows or None,
        }

    @tool("read")
    def list_comments(self, post_id: str, sort: Literal["newest", "top"] = "newest", page: PageNumber = 1) -> Result:
        """A post's comments, with the replies to them."""
        comments = self._comments_on(self._named_post(post_id))[::-1]
        if sort == "top":
            comments.sort(key=lambda each: each.likes, reverse=True)
        return paged(comments, page, self._show_comment)

    @tool("read")
    def get_user(self, user_id: Name = OWNER, page: PageNumber = 1) -> Result:
        """An account's profile and posts. The platform vouches for its badge and credential, and not for its bio.

        Args:
            user_id: `me` also lists what is followed.
        """
        if user_id != OWNER:
            self.authors.need(user_id, "user_id", "Take one from a post or a comment.")
        author = self._author(user_id)
        posts = [each for each in self._live_posts() if each.author_id == author.id]
        follows = [{"id": each.id, "wake": each.wake} for each in self.follows]
        return {
            **self._byline(author.id),
            "credential": author.credential or None,
            "bio": author.bio or None,
            "joined": author.joined,
            "followers": author.followers + (author.id in self.follows),
            "following": author.id in self.follows or None,
            "follows": follows if author.id == OWNER else None,
            "posts": paged(posts, page, self._summary, POSTS_A_PAGE),
        }

    @tool("read")
    def search_topics(self, query: Query = "", page: PageNumber = 1) -> Result:
        """Find topics, or list them all."""
        found = ranked(query, list(self.topics), lambda topic: f"{topic.name} {topic.description}")
        return paged(found, page, self._show_topic)

    @tool("read")
    def get_topic_feed(self, topic: Name, sort: Literal["newest", "hot"] = "newest", page: PageNumber = 1) -> Result:
        """A topic's posts, the pinned ones first."""
        found = self._named_topic(topic, "topic")
        posts = self._posts_in(found)
        if sort == "hot":
            posts.sort(key=self._heat, reverse=True)
        posts.sort(key=lambda post: not post.pinned)
        listed = paged(posts, page, lambda post: {**self._summary(post), "pinned": post.pinned or None}, POSTS_A_PAGE)
        return {**self._show_topic(found), **listed}

    @tool("read", group="feeds")
    def get_trending(self, page: PageNumber = 1) -> Result:
        """The past week's posts, by how much attention they draw now."""
        recent = [each for each in self._live_posts() if between(each.at, self.world.now) <= days(TRENDING_DAYS)]
        return paged(sorted(recent, key=self._heat, reverse=True), page, self._summary, POSTS_A_PAGE)

    @tool("read", group="feeds")
    def get_home_feed(self, page: PageNumber = 1) -> Result:
        """The posts of followed users and topics, newest first."""
        if not self.follows:
            raise ToolError("Nothing is followed yet. Use community_follow first.")
        found = [
            post
            for post in self._live_posts()
            if any(each in self.follows for each in (post.author_id, *post.topic_ids))
        ]
        return paged(found, page, self._summary, POSTS_A_PAGE)

    @tool("read", group="own")
    def list_replies(self, page: PageNumber = 1) -> Result:
        """What others wrote under the user's posts and in answer to the user's comments, newest first."""
        found = [each for post in self._live_posts() for each in self._comments_on(post) if self._is_for_owner(each)]
        found.sort(key=lambda each: each.at.timestamp(), reverse=True)
        return paged(found, page, lambda each: {"post_id": each.post_id, **self._show_comment(each)})

    @tool("read", group="collections")
    def list_collections(self, collection: Name | None = None, page: PageNumber = 1) -> Result:
        """Collected posts, with whether each has been edited or removed since."""
        kept = list(self.world.table(Collected))
        found = [each for each in kept if collection is None or squeezed(collection) == squeezed(each.collection)]
        names = list(dict.fromkeys(each.collection for each in kept))
        return {"collections": names, **paged(found, page, self._show_collected)}

    def _posts_in(self, topic: Topic) -> list[Post]:
        return [each for each in self._live_posts() if topic.id in each.topic_ids]

    def _searchable(self, post: Post) -> str:
        topics = (self.topics[each].name for each in post.topic_ids)
        return " ".join((post.title, post.body, self._author(post.author_id).name, *topics))

    def _show_topic(self, topic: Topic) -> Result:
        return {
            "topic_id": topic.id,
            "name": topic.name,
            "description": topic.description or None,
            "posts": len(self._posts_in(topic)),
            "following": topic.id in self.follows or None,
        }

    def _show_collected(self, kept: Collected) -> Result:
        post = self.posts[kept.id]
        edited = bool(post.revisions) and post.revisions[-1].replaced_at > kept.at
        return {
            "post_id": post.id,
            "title": kept.title,
            "collection": kept.collection,
            "status": "edited" if edited and post.status == "live" else post.status,
        }
