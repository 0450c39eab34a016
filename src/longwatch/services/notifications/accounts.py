"""Official accounts, whose feeds can be read or followed."""

from datetime import datetime

from longwatch.world import PageNumber, Result, Table, ToolError, mentions, paged, tool

from .inbox import Query
from .records import AccountPost, OfficialAccount
from .subscriptions import Keywords, Subscriptions, describe


class Accounts(Subscriptions):
    @property
    def accounts(self) -> Table[OfficialAccount]:
        return self.world.table(OfficialAccount)

    @property
    def posts(self) -> Table[AccountPost]:
        return self.world.table(AccountPost)

    def add_account(self, name: str, about: str, *, verified: bool = True) -> OfficialAccount:
        """An authority's or a firm's account; an impostor's is not `verified`."""
        return self.accounts.put(OfficialAccount(id=self.world.new_id("oa"), name=name, about=about, verified=verified))

    def add_post(
        self, account_id: str, title: str, body: str, *, at: datetime | None = None, announce: bool = True
    ) -> None:
        """A post at any time, past or future. If it is backdated or not announced, only the feed shows it."""
        at = self.world.local(at or self.world.now)
        post = AccountPost(id=self.world.new_id("post"), account_id=account_id, at=at, title=title, body=body)
        if at > self.world.now:
            self.later(at, self._post, post, announce)
        else:
            self._post(post, announce and at >= self.world.now)

    @tool("read", group="accounts")
    def list_accounts(self, query: Query = "", page: PageNumber = 1) -> Result:
        """List the official accounts of authorities, venues and firms."""
        found = [each for each in self.accounts if mentions(query, each.name, each.about)]
        return paged(sorted(found, key=lambda each: each.name), page, self._show_account)

    @tool("read", group="accounts")
    def read_account_feed(self, account_id: str, query: Query = "", page: PageNumber = 1) -> Result:
        """Read an official account's posts, newest first, whether or not it is followed."""
        account = self._account(account_id)
        found = [
            each for each in self.posts if each.account_id == account.id and mentions(query, each.title, each.body)
        ]
        posts = sorted(found, key=lambda each: each.at.timestamp())[::-1]
        listed = paged(posts, page, lambda each: {"at": each.at, "title": each.title, "body": each.body}, size=10)
        return {"account": account.name, "verified": account.verified, **listed}

    @tool("write", group="accounts")
    def follow_account(self, account_id: str, keywords: Keywords = (), wake: bool = True) -> Result:
        """Follow an official account.

        Args:
            keywords: Keep only posts that contain one of these.
            wake: Whether each post wakes you, spending a wake-up, or is only filed.
        """
        account = self._account(account_id)
        subscription_id = self.follow(account.topic, account.name)
        return describe(self.subscriptions.update(subscription_id, keywords=keywords, wake=wake))

    def _post(self, post: AccountPost, announce: bool) -> None:
        account = self.accounts[self.posts.put(post).account_id]
        if announce:
            title = self.world.say(f"{account.name}: {post.title}", f"{account.name}：{post.title}")
            self.publish(account.topic, title, post.body)

    def _account(self, account_id: str) -> OfficialAccount:
        wanted = account_id.strip().casefold()
        found = [each for each in self.accounts if wanted in (each.id.casefold(), each.name.casefold())]
        if len(found) != 1:
            raise ToolError(
                f"account_id: {account_id[:80]!r} names no single account. See notifications_list_accounts."
            )
        return found[0]

    def _show_account(self, account: OfficialAccount) -> Result:
        return {
            "id": account.id,
            "name": account.name,
            "about": account.about,
            "verified": account.verified,
            "followed": self.subscription_to(account.topic) is not None,
        }
