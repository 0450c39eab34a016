"""Tools for working with other people: comments and sharing."""

import re
from typing import Annotated

from pydantic import StringConstraints

from longwatch.world import PageNumber, Result, ToolError, paged, tool

from .guards import Guards
from .records import ANYONE, Comment, Role

Who = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Remark = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]

MAX_SHARES = 50


class PeopleTools(Guards):
    @tool("read", group="comments")
    def list_comments(self, page_id: str, page: PageNumber = 1) -> Result:
        """List a page's comments, oldest first, resolved ones included."""
        page_id = self._page(page_id).id
        return paged([each for each in self.comments if each.page_id == page_id], page, self._show_comment)

    @tool("write", group="comments")
    def add_comment(self, page_id: str, text: Remark, reply_to: str = "") -> Result:
        """Comment on a page as the user. Everyone who can see the page can read it.

        Args:
            reply_to: A comment's id.
        """
        page = self._page(page_id, "comment")
        answered = self._comment(page.id, reply_to, "reply_to").id if reply_to else ""
        comment = self.post_comment(page.id, text, reply_to=answered)
        return {**self._show_comment(comment), "shared_with": self._summary(page)["shared_with"]}

    @tool("write", group="comments")
    def resolve_comment(self, page_id: str, comment_id: str) -> Result:
        """Mark a comment's thread as settled. A reply reopens it."""
        comment = self._comment(self._page(page_id, "comment").id, comment_id, "comment_id")
        return self._show_comment(self.comments.update(comment.reply_to or comment.id, resolved=True))

    @tool("write", group="comments")
    def follow_page(self, page_id: str) -> Result:
        """Be woken when someone sends notice of an edit or comment on this page. Not every edit comes with one."""
        page = self._page(page_id)
        return {"subscription_id": self.world.feeds.follow(f"notes:{page.id}", page.title)}

    @tool("read", group="sharing")
    def list_people(self, page: PageNumber = 1) -> Result:
        """List the user and the notebook's other members and guests."""
        addresses = [self.user, *(person.id for person in self.people if person.id != self.user)]
        return paged(
            addresses,
            page,
            lambda each: {"name": self._name(each), "email": each, "is_user": each == self.user or None},
        )

    @tool("read", group="sharing")
    def list_shared_with(self, person: Who, page: PageNumber = 1) -> Result:
        """List the pages that a person can see.

        Args:
            person: A name, a mail address, or "anyone" for public pages.
        """
        address = self._address(person)
        seen = [
            each for each in self.beneath() if self._visible(each) and {address, ANYONE} & set(self._roles(each.id))
        ]
        return paged(seen, page, self._summary)

    @tool("irreversible", group="sharing")
    def share_page(self, page_id: str, person: Who, role: Role = "view") -> Result:
        """Let someone see a page, its comments and everything beneath it. What they have seen cannot be taken back.

        Args:
            person: A member's name, any mail address, or "anyone" for a public link.
        """
        page, address = self._own_page(page_id), self._address(person)
        if address not in dict(page.shares) and len(page.shares) >= MAX_SHARES:
            raise ToolError(f"person: a page is shared with at most {MAX_SHARES} people. Remove one first.")
        if address != ANYONE and address not in self.people:
            self.add_person(address, address)
        self.share(page.id, address, role)
        link = f"https://inkfold.example/{page.id}"
        return {**self._summary(page), "link": link}

    @tool("write", group="sharing")
    def unshare_page(self, page_id: str, person: Who) -> Result:
        """Stop sharing a page with someone. Subpages that were shared by themselves stay shared."""
        page, address = self._own_page(page_id), self._address(person)
        if address in self._roles(page.parent_id):
            raise ToolError("person: they see it through a page above. Unshare that, or move this page out of it.")
        if address not in dict(page.shares):
            raise ToolError("person: the page is not shared with them. See shared_with in notes_read_page.")
        self.share(page.id, address, None)
        return self._summary(page)

    def _address(self, person: str) -> str:
        wanted = person.lower()
        named = [each.id for each in self.people if each.name.lower() == wanted]
        if found := re.fullmatch(r"(?:[^<>@]*<)?([^\s<>@,;]+@[^\s<>@,;]+\.[^\s<>@,;]+)>?", wanted):
            wanted = found[1]
        elif len(named) == 1:
            wanted = named[0]
        elif wanted != ANYONE:
            raise ToolError("person: give one mail address, or a name that stands once in notes_list_people.")
        if wanted == self.user:
            raise ToolError("person: that is the user. Name someone else.")
        return wanted

    def _comment(self, page_id: str, comment_id: str, field: str) -> Comment:
        comment = self.comments.get(comment_id.strip())
        if comment is None or comment.page_id != page_id:
            raise ToolError(f"{field}: this page has no comment {comment_id[:80]!r}. See notes_list_comments.")
        return comment

    def _show_comment(self, comment: Comment) -> Result:
        return {
            "id": comment.id,
            "by": self._name(comment.author),
            "at": self.world.local(comment.at),
            "text": comment.text,
            "reply_to": comment.reply_to or None,
            "resolved": comment.resolved or None,
        }
