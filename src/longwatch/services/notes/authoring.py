"""The storyline's API: seeding the notebook, and what other people do in it.

`by` is a person's address, and the user if left out. These methods ignore the user's access and the size limits.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from longwatch.world import TaskError, ToolError

from . import cells, markdown
from .records import Access, Column, Comment, Page, Person, Role, Row
from .tree import Tree


class Authoring(Tree):
    def add_person(self, name: str, address: str) -> Person:
        """Add a member of the notebook."""
        return self.people.put(Person(id=address.lower(), name=name))

    def add_page(
        self,
        title: str,
        text: str = "",
        *,
        parent_id: str = "",
        page_id: str = "",
        columns: Sequence[Column] = (),
        rows: Sequence[Mapping[str, str]] = (),
        by: str = "",
        access: Access | None = None,
        at: datetime | None = None,
    ) -> Page:
        """Add a page, or with `columns` a database, owned by `by`. `access="view"` makes it read-only to the user."""
        if page_id in self.pages or (parent_id and parent_id not in self.pages):
            raise TaskError(f"cannot add {title!r}: its id is taken or its parent is missing")
        page = Page(
            id=page_id or self.world.new_id("db" if columns else "page"),
            parent_id=parent_id,
            title=title,
            owner=by.lower() or self.user,
            edited=self.world.now,
            edited_by="",
            blocks=self._blocks(text),
            columns=tuple(columns),
            rows=self._new_rows(columns, rows),
            access=access,
        )
        return self._save(page, "created", by, at)

    def share(self, page_id: str, address: str, role: Role | None = "view") -> None:
        """Share a page, and all beneath it, with a person or ANYONE. A role of None takes the share back."""
        page, address = self.pages[page_id], address.lower()
        others = tuple(share for share in page.shares if share[0] != address)
        self._rearrange(replace(page, shares=(*others, (address, role)) if role else others))

    def set_access(self, page_id: str, access: Access, *, by: str = "", announce: bool) -> None:
        """Change what the user may do with a page and those beneath it; `none` hides them."""
        self.pages.update(page_id, access=access)
        if announce:
            self._announce(
                page_id, by, self.world.say("changed your access to", "调整了你的访问权限："), hidden_too=True
            )

    def rewrite(self, page_id: str, text: str, *, by: str, announce: bool) -> None:
        """Someone replaces a page's body."""
        page = self.pages[page_id]
        self._edit(replace(page, blocks=self._blocks(text, page.blocks)), "edited", by, announce)

    def append(self, page_id: str, text: str, *, by: str, announce: bool) -> None:
        """Someone adds to the end of a page."""
        joined = markdown.splice(self.pages[page_id].blocks, markdown.split(text))
        self.rewrite(page_id, joined, by=by, announce=announce)

    def replace_text(self, page_id: str, old: str, new: str, *, by: str, announce: bool) -> bool:
        """Someone changes a text wherever it stands in a page's body. False if it no longer does."""
        text = markdown.render(self.pages[page_id].blocks)
        if old in text:
            self.rewrite(page_id, text.replace(old, new), by=by, announce=announce)
        return old in text

    def put_row(
        self, database_id: str, values: Mapping[str, str], *, row_id: str = "", by: str, announce: bool
    ) -> Row | None:
        """Someone adds a row, or changes `row_id`. None if the row is gone or the columns no longer take the values."""
        page = self.pages[database_id]
        try:
            changed = self._with_values(page, row_id, values) if row_id else self._with_rows(page, [values])
        except ToolError:
            return None
        self._edit(changed, f"changed {row_id}" if row_id else "added rows", by, announce)
        return self._row(changed, row_id, "row_id") if row_id else changed.rows[-1]

    def drop_row(self, database_id: str, row_id: str, *, by: str, announce: bool) -> None:
        """Someone removes a row, if it is still there."""
        page = self.pages[database_id]
        kept = tuple(row for row in page.rows if row.id != row_id)
        if kept != page.rows:
            self._edit(replace(page, rows=kept), "removed rows", by, announce)

    def post_comment(
        self, page_id: str, text: str, *, by: str = "", reply_to: str = "", announce: bool = False
    ) -> Comment:
        """Someone comments on a page. A reply reopens its thread."""
        comment = Comment(
            id=self.world.new_id("cmt"),
            page_id=page_id,
            author=by.lower() or self.user,
            at=self.world.now,
            text=text,
            reply_to=(self.comments[reply_to].reply_to or reply_to) if reply_to else "",
        )
        if comment.reply_to:
            self.comments.update(comment.reply_to, resolved=False)
        self._expose(page_id, text)
        if announce:
            self._announce(page_id, by, self.world.say("commented on", "评论了"), text)
        return self.comments.put(comment)

    def _new_rows(self, columns: Sequence[Column], rows: Sequence[Mapping[str, str]]) -> tuple[Row, ...]:
        filled = [cells.filled(columns, values, f"rows.{index}") for index, values in enumerate(rows)]
        return tuple(Row(id=self.world.new_id("row"), cells=each) for each in filled)

    def _with_rows(self, page: Page, rows: Sequence[Mapping[str, str]]) -> Page:
        return replace(page, rows=page.rows + self._new_rows(page.columns, rows))

    def _with_values(self, page: Page, row_id: str, values: Mapping[str, str]) -> Page:
        old = self._row(page, row_id, "row_id")
        new = replace(old, cells=cells.filled(page.columns, values, "values", old.cells))
        return replace(page, rows=tuple(new if row is old else row for row in page.rows))

    @staticmethod
    def _row(page: Page, row_id: str, field: str) -> Row:
        for row in page.rows:
            if row.id == row_id.strip():
                return row
        raise ToolError(f"{field}: this database has no row {row_id[:80]!r}. See notes_query_database.")

    def _edit(self, page: Page, summary: str, by: str, announce: bool) -> None:
        self._save(page, summary, by)
        if announce:
            self._announce(page.id, by, self.world.say("edited", "编辑了"))

    def _announce(self, page_id: str, by: str, did: str, detail: str = "", *, hidden_too: bool = False) -> None:
        if self._access(page_id) == "none" and not hidden_too:
            return
        page = self.pages[page_id]
        name = self._name(by.lower() or page.owner)
        title = self.world.say(f'{name} {did} "{page.title}"', f"{name}{did}《{page.title}》")
        body = f"{title} ({page.id})\n{detail}".rstrip()
        self.world.post.deliver(self.world.say("Inkfold", "墨页笔记") + " <updates@inkfold.example>", title, body)
        self.world.feeds.publish(f"notes:{page_id}", title, body)
