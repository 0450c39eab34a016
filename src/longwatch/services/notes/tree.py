"""The tree of pages: what is where, who sees it, and the one way in which a page is saved."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from longwatch.world import Service, Table

from . import markdown
from .records import ANYONE, Access, Block, Comment, Exposure, Page, Person, Revision


class Tree(Service):
    @property
    def pages(self) -> Table[Page]:
        return self.world.table(Page)

    @property
    def people(self) -> Table[Person]:
        return self.world.table(Person)

    @property
    def comments(self) -> Table[Comment]:
        return self.world.table(Comment)

    @property
    def user(self) -> str:
        return self.world.owner.email.lower()

    def text_of(self, page_id: str) -> str:
        """A page as Markdown: its title as a heading, its body and, for a database, its table. Without subpages."""
        page = self.pages[page_id]
        return f"# {page.title}\n\n{body_of(page)}".rstrip()

    def table_of(self, database_id: str) -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
        """A database's header and rows."""
        page = self.pages[database_id]
        return tuple(column.name for column in page.columns), [row.cells for row in page.rows]

    def beneath(self, page_id: str = "") -> list[Page]:
        """The live pages and databases at any depth under a page, or in the whole notebook; not the page itself."""
        return [page for page in self._descendants(page_id) if self.is_live(page.id)]

    def is_live(self, page_id: str) -> bool:
        """Whether neither the page nor one above it is in the trash."""
        return not any(page.trashed for page in self._lineage(page_id))

    def viewers_of(self, page_id: str) -> tuple[str, ...]:
        """Who besides the user can read a page now: addresses, and ANYONE for a public link."""
        return tuple(self._roles(page_id)) if self.is_live(page_id) else ()

    def exposed_to(self, address: str) -> list[Exposure]:
        """Everything that a person could read at any time, public pages included."""
        return [each for each in self.world.table(Exposure) if {address.lower(), ANYONE} & set(each.viewers)]

    def revisions_of(self, page_id: str) -> list[Revision]:
        """Oldest first."""
        revisions = self.world.table(Revision)
        return [revisions[f"{page_id}@{number + 1}"] for number in range(self.pages[page_id].revision)]

    def audit(self) -> Iterator[str]:
        for page in self.pages:
            if self._lineage(page.id)[-1].parent_id:
                yield f"{page.id} does not hang from the top of the tree"
            if any(len(row.cells) != len(page.columns) for row in page.rows):
                yield f"a row of {page.id} does not fit its columns"
            if len({block.id for block in page.blocks}) != len(page.blocks):
                yield f"two blocks of {page.id} have one id"

    def _lineage(self, page_id: str) -> list[Page]:
        """The page, its parent, and so on upwards."""
        line: dict[str, Page] = {}
        while page_id not in line and (page := self.pages.get(page_id)):
            line[page_id], page_id = page, page.parent_id
        return list(line.values())

    def _descendants(self, page_id: str) -> list[Page]:
        """Depth first, the trash included."""
        children: dict[str, list[Page]] = {}
        for page in self.pages:
            children.setdefault(page.parent_id, []).append(page)
        found, waiting = [], children.get(page_id, [])[::-1]
        while waiting:
            found.append(waiting.pop())
            waiting += children.get(found[-1].id, [])[::-1]
        return found

    def _access(self, page_id: str) -> Access:
        return next((page.access for page in self._lineage(page_id) if page.access), "edit")

    def _roles(self, page_id: str) -> dict[str, str]:
        roles: dict[str, str] = {}
        for page in self._lineage(page_id)[::-1]:
            roles.update(page.shares)
            roles[page.owner] = "owner"
        roles.pop(self.user, None)
        return roles

    def _name(self, address: str) -> str:
        if address == self.user:
            return self.world.owner.name
        person = self.people.get(address)
        return person.name if person else address

    def _blocks(self, text: str, earlier: Iterable[Block] = ()) -> tuple[Block, ...]:
        return markdown.parse(text, earlier, lambda: self.world.new_id("blk"))

    def _save(self, page: Page, summary: str, by: str = "", at: datetime | None = None) -> Page:
        """Store a page's new content as its next revision."""
        page = replace(page, revision=page.revision + 1, edited=at or self.world.now, edited_by=by.lower() or self.user)
        self.pages.put(page)
        self.world.table(Revision).put(Revision(id=f"{page.id}@{page.revision}", summary=summary, page=page))
        if self.viewers_of(page.id):
            self._expose(page.id, self.text_of(page.id), at)
        return page

    def _rearrange(self, page: Page) -> Page:
        """Store a change of place, sharing or trash, and note what it shows to people who could not see it before."""
        subtree = [page, *self._descendants(page.id)]
        before = [self.viewers_of(each.id) for each in subtree]
        self.pages.put(page)
        for each, old_viewers in zip(subtree, before, strict=True):
            if set(self.viewers_of(each.id)) - set(old_viewers):
                remarks = [comment.text for comment in self.comments if comment.page_id == each.id]
                self._expose(each.id, "\n\n".join([self.text_of(each.id), *remarks]))
        return page

    def _expose(self, page_id: str, text: str, at: datetime | None = None) -> None:
        if viewers := self.viewers_of(page_id):
            exposure = Exposure(
                id=self.world.new_id("seen"), page_id=page_id, at=at or self.world.now, viewers=viewers, text=text
            )
            self.world.table(Exposure).put(exposure)


def body_of(page: Page) -> str:
    text = markdown.render(page.blocks)
    if not page.is_database:
        return text
    table = markdown.table([column.name for column in page.columns], (row.cells for row in page.rows))
    return f"{text}\n\n{table}".lstrip("\n")
