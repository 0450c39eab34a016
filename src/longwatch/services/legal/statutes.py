"""The tools for reading legislation as it stood on any day."""

import re
from datetime import date
from typing import Annotated

from pydantic import Field

from longwatch.world import (
    Day,
    Name,
    PageNumber,
    Result,
    Service,
    Table,
    ToolError,
    paged,
    ranked,
    squeezed,
    suggest,
    tool,
)

from .records import Article, Statute

Query = Annotated[str, Field(max_length=200)]

EXCERPT_CHARACTERS = 120


def excerpt(text: str) -> str:
    return text if len(text) <= EXCERPT_CHARACTERS else text[:EXCERPT_CHARACTERS] + "…"


def _bare_number(number: str) -> str:
    """12 from `Article 12`, `s. 12` or `第12条`."""
    return re.sub(r"^(article|art|section|sec|s)\.?|[第条§\s]", "", number.casefold())


class Statutes(Service):
    @property
    def statutes(self) -> Table[Statute]:
        return self.world.table(Statute)

    def versions(self, statute_id: str, number: str) -> list[Article]:
        """An article's versions, oldest first."""
        found = (each for each in self.world.table(Article) if (each.statute_id, each.number) == (statute_id, number))
        return sorted(found, key=lambda each: each.effective)

    def article_on(self, statute_id: str, number: str, day: date) -> Article | None:
        """The version in force on a day, if any."""
        begun = [each for each in self.versions(statute_id, number) if each.effective <= day]
        in_force = begun and begun[-1].text and self.statutes[statute_id].status_on(day) == "in_force"
        return begun[-1] if in_force else None

    @tool("read")
    def search_statutes(self, query: Query = "", as_of: Day | None = None, page: PageNumber = 1) -> Result:
        """Search the articles of all statutes, in force or not. With no query, list the statutes.

        Args:
            as_of: The day whose law to read; today, if left out.
        """
        day = as_of or self.world.today
        if not query.strip():
            return paged(list(self.statutes), page, lambda each: self._show_statute(each, day))
        articles = [each for statute in self.statutes for each in self._articles_of(statute, day)]
        articles.sort(key=lambda each: self._article_status(each, day) != "in_force")

        def show(article: Article) -> Result:
            title = self.statutes[article.statute_id].title
            return {"statute_id": article.statute_id, "statute": title, **self._outline(article, day)}

        return paged(ranked(query, articles, self._searchable_article), page, show, size=10)

    @tool("read")
    def get_statute(self, statute_id: Query, as_of: Day | None = None, page: PageNumber = 1) -> Result:
        """A statute's dates and area, and the opening of each article, as of a day (today, if left out)."""
        statute, day = self._named_statute(statute_id), as_of or self.world.today
        articles = paged(self._articles_of(statute, day), page, lambda each: self._outline(each, day))
        return {**self._show_statute(statute, day), "articles": articles}

    @tool("read")
    def get_article(self, statute_id: Query, number: Name, as_of: Day | None = None) -> Result:
        """An article's text as of a day (today, if left out), and the dates of all its enacted versions."""
        statute, day = self._named_statute(statute_id), as_of or self.world.today
        articles = self._articles_of(statute, day)
        article = next((each for each in articles if _bare_number(each.number) == _bare_number(number)), None)
        if article is None:
            known = ", ".join(each.number for each in articles[:60])
            raise ToolError(f"number: the statute has no such article. It has: {known}.")
        versions = [
            {"effective": each.effective, "repeals": not each.text or None, "note": each.note or None}
            for each in self.versions(statute.id, article.number)
        ]
        return {
            "statute": self._show_statute(statute, day),
            "number": article.number,
            "heading": article.heading,
            "status": self._article_status(article, day),
            "effective": article.effective,
            "text": article.text,
            "versions": versions,
        }

    def _named_statute(self, name: str) -> Statute:
        for statute in self.statutes:
            if squeezed(name) in map(squeezed, (statute.id, statute.title, *statute.aliases)):
                return statute
        hint = suggest(name, (each.title for each in self.statutes))
        raise ToolError(f"statute_id: there is no such statute.{hint} See legal_search_statutes.")

    def _articles_of(self, statute: Statute, day: date) -> list[Article]:
        """Each article in its wording of that day: else its last before repeal, or its first."""
        if statute.repealed:
            day = min(day, statute.repealed)
        shown: dict[str, Article] = {}
        for each in self.world.table(Article):
            if each.statute_id == statute.id and each.number not in shown:
                worded = [version for version in self.versions(statute.id, each.number) if version.text]
                shown[each.number] = next((one for one in reversed(worded) if one.effective <= day), worded[0])
        return list(shown.values())

    def _article_status(self, article: Article, day: date) -> str:
        if self.article_on(article.statute_id, article.number, day):
            return "in_force"
        gone = article.effective <= day or self.statutes[article.statute_id].status_on(day) == "repealed"
        return "repealed" if gone else "not_yet_in_force"

    def _searchable_article(self, article: Article) -> str:
        statute = self.statutes[article.statute_id]
        return " ".join((statute.title, *statute.aliases, article.number, article.heading, article.text))

    def _outline(self, article: Article, day: date) -> Result:
        return {
            "number": article.number,
            "heading": article.heading,
            "status": self._article_status(article, day),
            "excerpt": excerpt(article.text),
        }

    def _show_statute(self, statute: Statute, day: date) -> Result:
        return {
            "statute_id": statute.id,
            "title": statute.title,
            "issuer": statute.issuer or None,
            "applies_only_in": statute.area or None,
            "status": statute.status_on(day),
            "effective": statute.effective,
            "repealed_from": statute.repealed,
            "replaced_by": statute.replaced_by or None,
        }
