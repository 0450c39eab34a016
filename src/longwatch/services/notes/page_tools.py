"""Tools for pages: their text, blocks, place and history."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from longwatch.world import PageNumber, Result, ToolError, mentions, paged, tool

from . import markdown as md
from .guards import Guards, Markdown, Offset, Title, excerpt
from .records import Block, Page, Revision
from .tree import body_of

RevisionNumber = Annotated[int, Field(ge=1, le=10**6)]


class PageTools(Guards):
    @tool("read")
    def search(
        self, query: Annotated[str, Field(max_length=200)] = "", in_trash: bool = False, page: PageNumber = 1
    ) -> Result:
        """Find pages and databases that contain every word of the query. Without a query, list them all."""
        words = query.casefold().split()
        found = [
            each
            for each in self._descendants("")
            if self._visible(each) and self.is_live(each.id) != in_trash and mentions(query, self.text_of(each.id))
        ]
        found.sort(key=lambda each: not mentions(query, each.title))
        return paged(found, page, lambda each: {**self._summary(each), "match": _matching_line(each, words)})

    @tool("read")
    def read_page(self, page_id: str, offset: Offset = 0) -> Result:
        """Read a page or database as Markdown, with its subpages, open comments and who else can see it.

        Args:
            offset: The character to start at, for a long page.
        """
        page = self._page(page_id)
        children = [each for each in self.beneath(page.id) if each.parent_id == page.id and self._visible(each)]
        comments = [
            f"{self._name(each.author)}: {each.text}"
            for each in self.comments
            if each.page_id == page.id and not self.comments[each.reply_to or each.id].resolved
        ]
        return {
            **self._summary(page),
            **excerpt(body_of(page), offset),
            "subpages": [{"id": each.id, "title": each.title} for each in children] or None,
            "latest_comments": comments[-10:] or None,
        }

    @tool("write")
    def create_page(self, title: Title, markdown: Markdown = "", parent_id: str = "") -> Result:
        """Create a page. Whoever can see its parent can see it.

        Args:
            parent_id: Leave out for a private page at the top.
        """
        self._require_room()
        page = self.add_page(title, markdown, parent_id=self._parent(parent_id))
        return self._summary(self._require_fits(page, "markdown"))

    @tool("write")
    def edit_page(
        self,
        page_id: str,
        markdown: Markdown | None = None,
        mode: Literal["append", "replace_all", "replace_text"] | None = None,
        old_text: Markdown = "",
        title: Title | None = None,
    ) -> Result:
        """Change a page's text or title.

        Args:
            mode: Where markdown goes. The default is append, or replace_text if old_text is given.
            old_text: The text to replace; it must stand exactly once.
        """
        page = self._page(page_id, "edit")
        mode = mode or ("replace_text" if old_text else "append")
        if (mode == "replace_text") != bool(old_text):
            raise ToolError("old_text: give it with the mode replace_text, and with no other.")
        if markdown is None:
            if title is None or mode != "append":
                raise ToolError("markdown: give the new text (empty to delete), or only a title to rename the page.")
            return self._commit(replace(page, title=title), "renamed", "title")
        if page.is_database and any(line.lstrip().startswith("|") for line in markdown.splitlines()):
            raise ToolError("markdown: this is a database. Change its rows with notes_add_rows or notes_update_row.")
        if mode == "append":
            markdown = md.splice(page.blocks, md.split(markdown))
        elif mode == "replace_text":
            text = md.render(page.blocks)
            if (count := text.count(old_text)) != 1:
                hint = "For a row, use notes_update_row." if page.is_database else "Read it and quote one place."
                raise ToolError(f"old_text: it stands {count} times in the page's text. {hint}")
            markdown = text.replace(old_text, markdown)
        edited = replace(page, title=title or page.title, blocks=self._blocks(markdown, page.blocks))
        return self._commit(edited, "edited", "markdown")

    @tool("read", group="blocks")
    def list_blocks(self, page_id: str, page: PageNumber = 1) -> Result:
        """List a page's blocks (headings, paragraphs, list items, tables) with their ids."""
        return paged(self._page(page_id).blocks, page, _show_block, size=50)

    @tool("write", group="blocks")
    def insert_blocks(self, page_id: str, markdown: Markdown, after_block_id: str = "") -> Result:
        """Insert Markdown between a page's blocks.

        Args:
            after_block_id: Leave out for the top of the page.
        """
        page = self._page(page_id, "edit")
        index = _block_index(page, after_block_id, "after_block_id") + 1 if after_block_id else 0
        return self._splice(page, index, index, _some_blocks(markdown))

    @tool("write", group="blocks")
    def update_block(self, page_id: str, block_id: str, markdown: Markdown) -> Result:
        """Replace one block. To tick a to-do, write it again with `- [x]`."""
        page = self._page(page_id, "edit")
        index = _block_index(page, block_id, "block_id")
        first, *rest = _some_blocks(markdown)
        return self._splice(page, index, index + 1, [replace(first, id=page.blocks[index].id), *rest])

    @tool("write", group="blocks")
    def delete_block(self, page_id: str, block_id: str) -> Result:
        """Delete one block, with what is nested in it."""
        page = self._page(page_id, "edit")
        index = _block_index(page, block_id, "block_id")
        return self._splice(page, index, index + 1, [])

    @tool("write", group="tidying")
    def move_page(self, page_id: str, parent_id: str = "") -> Result:
        """Move a page or database, with its subpages. Whoever can see the new parent can then see them.

        Args:
            parent_id: Leave out for the top.
        """
        page = self._whole_page(page_id)
        subtree = [page, *self._descendants(page.id)]
        if any(each.id == parent_id.strip() for each in subtree):
            raise ToolError("parent_id: a page cannot go inside itself. Choose another.")
        height = max(len(self._lineage(each.id)) for each in subtree) - len(self._lineage(page.id)) + 1
        return self._summary(self._rearrange(replace(page, parent_id=self._parent(parent_id, height))))

    @tool("write", group="tidying")
    def trash_page(self, page_id: str) -> Result:
        """Put a page or database, with its subpages, in the trash. It can be restored."""
        return {"trashed": self._rearrange(replace(self._whole_page(page_id), trashed=True)).id}

    @tool("write", group="tidying")
    def restore_page(self, page_id: str) -> Result:
        """Bring a page back from the trash, shared as it was."""
        page = self._own_page(page_id, in_trash=True)
        if above := [each for each in self._lineage(page.parent_id) if each.trashed]:
            raise ToolError(f"page_id: {above[-1].id}, above it, is in the trash. Restore that first.")
        if not page.trashed:
            raise ToolError("page_id: it is not in the trash.")
        return self._summary(self._rearrange(replace(page, trashed=False)))

    @tool("read", group="history")
    def list_revisions(self, page_id: str, page: PageNumber = 1) -> Result:
        """List who changed a page or database and when, newest first."""
        return paged(self.revisions_of(self._page(page_id).id)[::-1], page, self._show_revision)

    @tool("read", group="history")
    def read_revision(self, page_id: str, revision: RevisionNumber, offset: Offset = 0) -> Result:
        """Read a page or database as it was."""
        old = self._revision(self._page(page_id), revision)
        return {**self._show_revision(old), "title": old.page.title, **excerpt(body_of(old.page), offset)}

    @tool("write", group="history")
    def restore_revision(self, page_id: str, revision: RevisionNumber) -> Result:
        """Put back an earlier title and content as a new revision, undoing everyone's later edits."""
        page = self._page(page_id, "edit")
        old = self._revision(page, revision).page
        restored = replace(page, title=old.title, blocks=old.blocks, columns=old.columns, rows=old.rows)
        return self._commit(restored, f"restored revision {revision}", "revision")

    def _whole_page(self, page_id: str) -> Page:
        page = self._own_page(page_id)
        if any(self._access(each.id) != "edit" for each in self.beneath(page.id)):
            raise ToolError("page_id: the user may not change a page beneath it. Move or trash the others one by one.")
        return page

    def _splice(self, page: Page, start: int, end: int, new: Sequence[Block]) -> Result:
        before, after = page.blocks[:start], page.blocks[end:]
        blocks = self._blocks(md.splice(before, new, after), (*before, *new, *after))
        untouched = {(block.id, block.text) for block in page.blocks}
        written = [{"id": each.id, "kind": each.kind} for each in blocks if (each.id, each.text) not in untouched]
        return {**self._commit(replace(page, blocks=blocks), "edited", "markdown"), "blocks": written or None}

    def _revision(self, page: Page, number: int) -> Revision:
        if number > page.revision:
            raise ToolError(f"revision: the latest is {page.revision}. See notes_list_revisions.")
        return self.revisions_of(page.id)[number - 1]

    def _show_revision(self, revision: Revision) -> Result:
        page = revision.page
        return {
            "revision": page.revision,
            "at": self.world.local(page.edited),
            "by": self._name(page.edited_by),
            "change": revision.summary,
        }


def _matching_line(page: Page, words: Sequence[str]) -> str | None:
    for line in body_of(page).splitlines() if words else ():
        if places := [place for word in words if (place := line.casefold().find(word)) >= 0]:
            start = max(0, min(places) - 60)
            return line[start : start + 200]
    return None


def _some_blocks(markdown: str) -> tuple[Block, ...]:
    if blocks := md.split(markdown):
        return blocks
    raise ToolError("markdown: it is empty. Give some text, or use notes_delete_block.")


def _block_index(page: Page, block_id: str, field: str) -> int:
    for index, block in enumerate(page.blocks):
        if block.id == block_id.strip():
            return index
    raise ToolError(f"{field}: this page has no block {block_id[:80]!r}. See notes_list_blocks.")


def _show_block(block: Block) -> Result:
    return {"id": block.id, "kind": block.kind, "markdown": block.text}
