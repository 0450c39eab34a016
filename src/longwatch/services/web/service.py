"""The two tools, which are the same for a closed web and the live one."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from longwatch.world import Record, Result, Service, ToolError, paged, record, tool
from longwatch.world.arguments import listed

from .library import Library, snippet

SEARCH_REQUEST, PAGE_REQUEST = "search", "page"
RESULTS_PER_PAGE = 10
PART_CHARACTERS = 12_000

_Number = Annotated[int, Field(ge=1, le=100)]
_Url = Annotated[str, Field(min_length=1, max_length=2000)]


@record
class Closed(Record):
    library: Library


@record
class Fetched(Record):
    """A live page, kept so that its later parts belong to the same version. The id is its URL."""

    title: str
    text: str


class Web(Service):
    name = "web"

    def close(self, library: Library) -> None:
        """Make these pages the whole web."""
        self.world.table(Closed).put(Closed(id=self.name, library=library))

    @tool("read")
    def search(self, query: Annotated[str, Field(pattern=r"\S", max_length=400)], page: _Number = 1) -> Result:
        """Search the web by keywords, in any language. Gives ten results to a page."""
        if closed := self.world.table(Closed).get(self.name):
            return paged(
                closed.library.search(query),
                page,
                lambda hit: {"title": hit.title, "url": hit.url, "date": hit.date, "snippet": snippet(hit, query)},
                RESULTS_PER_PAGE,
            )
        answer = self.world.ask(SEARCH_REQUEST, {"query": query, "page": page})
        if "refused" in answer:
            raise ToolError(answer["refused"])
        return {"items": answer["items"], "next_page": page + 1 if answer["items"] else None}

    @tool("read")
    def read(
        self,
        urls: Annotated[list[_Url], BeforeValidator(listed), Field(min_length=1, max_length=10)],
        part: _Number = 1,
    ) -> Result:
        """Read up to ten pages.

        Args:
            part: Of a long page, which says how many it has.
        """
        return {"pages": [{"url": url, **_part(self._page(url), part)} for url in dict.fromkeys(urls)]}

    def _page(self, url: str) -> Result:
        if closed := self.world.table(Closed).get(self.name):
            if page := closed.library.get(url):
                return {"title": page.title, "date": page.date, "text": page.text}
            return {"error": "there is no such page. Find addresses with web_search."}
        fetched = self.world.table(Fetched)
        if url not in fetched:
            answer = self.world.ask(PAGE_REQUEST, {"url": url})
            if "refused" in answer:
                return {"error": answer["refused"]}
            fetched.put(Fetched(id=url, title=answer["title"], text=answer["text"]))
        return {"title": fetched[url].title, "text": fetched[url].text}


def _part(page: Result, part: int) -> Result:
    if "error" in page:
        return page
    parts = max(1, -(-len(page["text"]) // PART_CHARACTERS))
    if part > parts:
        return {"error": f"its last part is {parts}."}
    text = page["text"][(part - 1) * PART_CHARACTERS : part * PART_CHARACTERS]
    return {**page, "text": text, "parts": parts if parts > 1 else None}
