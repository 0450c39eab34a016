"""Triples that an agent records as it goes, so that no graph has to fit in one reply."""

from typing import Annotated

from pydantic import Field

from longwatch.world import Record, Result, Service, ToolError, paged, record, tool
from longwatch.world.arguments import Form

MOST_TRIPLES = 6_000

_Part = Annotated[str, Field(pattern=r"\S", max_length=500)]


class Statement(Form):
    head: _Part
    relation: _Part
    tail: _Part


@record
class Recorded(Record):
    triple: tuple[str, str, str]


class Graph(Service):
    name = "graph"

    @property
    def triples(self) -> list[tuple[str, str, str]]:
        return [row.triple for row in self.world.table(Recorded)]

    @tool("write")
    def add(self, triples: Annotated[list[Statement], Field(min_length=1)]) -> Result:
        """Record triples. They are handed in at the end with those of your last reply; the user does not see them."""
        table = self.world.table(Recorded)
        for row in map(_row, triples):
            table.put(row)
        if len(table) > MOST_TRIPLES:
            raise ToolError(f"triples: the graph holds {MOST_TRIPLES:,} at most. None of these was added.")
        return {"total": len(table)}

    @tool("write")
    def remove(self, triples: Annotated[list[Statement], Field(min_length=1)]) -> Result:
        """Take back recorded triples, spelt as they were added."""
        table = self.world.table(Recorded)
        known = {row.id: None for row in map(_row, triples) if row.id in table}
        for key in known:
            table.remove(key)
        return {"removed": len(known), "total": len(table)}

    @tool("read")
    def read(self, page: Annotated[int, Field(ge=1)] = 1) -> Result:
        """The triples that you have recorded."""
        return paged(self.triples, page, lambda triple: triple, size=200)


def _row(statement: Statement) -> Recorded:
    triple = statement.head.strip(), statement.relation.strip(), statement.tail.strip()
    return Recorded(id=repr(triple), triple=triple)
