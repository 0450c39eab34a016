"""What every tool goes through: finding a page, the user's right to it, and the limits on size."""

from typing import Annotated, get_args

from pydantic import AfterValidator, Field, StringConstraints

from longwatch.world import Result, ToolError

from .authoring import Authoring
from .records import Access, Page, Role

MAX_PAGES = 500
MAX_DEPTH = 12
MAX_CHARACTERS = 100_000
MAX_BLOCKS = 2_000
MAX_ROWS = 1_000
READ_CHARACTERS = 20_000

Title = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=200),
    AfterValidator(lambda title: " ".join(title.split())),
]
Markdown = Annotated[str, Field(max_length=MAX_CHARACTERS)]
Offset = Annotated[int, Field(ge=0, le=10**7)]

_RANKS = get_args(Access)


class Guards(Authoring):
    def _page(self, page_id: str, need: Role = "view", field: str = "page_id", *, in_trash: bool = False) -> Page:
        page = self.pages.get(page_id.strip())
        if page is None or not self._visible(page):
            raise ToolError(f"{field}: no page or database has the id {page_id[:80]!r}. Find it with notes_search.")
        if not in_trash and not self.is_live(page.id):
            raise ToolError(f"{field}: it is in the trash. Restore it, or use another page.")
        if _RANKS.index(access := self._access(page.id)) < _RANKS.index(need):
            allowed = "read and comment on" if access == "comment" else "read"
            raise ToolError(f"{field}: the user may only {allowed} it. Write on another page, or ask its owner.")
        return page

    def _own_page(self, page_id: str, *, in_trash: bool = False) -> Page:
        page = self._page(page_id, "edit", in_trash=in_trash)
        if page.owner != self.user:
            raise ToolError(f"page_id: only its owner, {self._name(page.owner)}, can share, move or trash it.")
        return page

    def _visible(self, page: Page) -> bool:
        return self._access(page.id) != "none"

    def _parent(self, parent_id: str, height: int = 1) -> str:
        """The id of a page that can take a subtree `height` levels high; empty for the top."""
        if not parent_id.strip():
            return ""
        parent = self._page(parent_id, "edit", "parent_id")
        if parent.is_database:
            raise ToolError("parent_id: a database holds rows, not pages. Use notes_add_rows, or name a page.")
        if len(self._lineage(parent.id)) + height > MAX_DEPTH:
            raise ToolError(f"parent_id: pages nest at most {MAX_DEPTH} deep. Choose one higher up.")
        return parent.id

    def _require_room(self) -> None:
        if len(self.pages) >= MAX_PAGES:
            raise ToolError(f"title: the notebook holds at most {MAX_PAGES} pages. Add to an existing one.")

    @staticmethod
    def _require_fits(page: Page, field: str) -> Page:
        characters = sum(len(block.text) for block in page.blocks) + sum(len("".join(row.cells)) for row in page.rows)
        if characters > MAX_CHARACTERS or len(page.blocks) > MAX_BLOCKS or len(page.rows) > MAX_ROWS:
            raise ToolError(
                f"{field}: a page holds at most {MAX_CHARACTERS:,} characters, {MAX_BLOCKS:,} blocks "
                f"and {MAX_ROWS:,} rows. Start another."
            )
        return page

    def _commit(self, page: Page, summary: str, field: str) -> Result:
        return self._summary(self._save(self._require_fits(page, field), summary))

    def _summary(self, page: Page) -> Result:
        """Every answer about a page says who else can read it."""
        above = [each for each in self._lineage(page.id)[1:] if self._visible(each)]
        access, roles = self._access(page.id), self._roles(page.id)
        return {
            "id": page.id,
            "title": page.title,
            "rows": len(page.rows) if page.is_database else None,
            "in": " / ".join(each.title for each in above[::-1]) or None,
            "edited": self.world.local(page.edited),
            "edited_by": self._name(page.edited_by),
            "access": access if access != "edit" else None,
            "shared_with": [f"{self._label(address)}: {role}" for address, role in roles.items()] or None,
        }

    def _label(self, address: str) -> str:
        name = self._name(address)
        return address if name == address else f"{name} <{address}>"


def excerpt(text: str, offset: int) -> Result:
    end = offset + READ_CHARACTERS
    return {"markdown": text[offset:end], "next_offset": end if end < len(text) else None}
