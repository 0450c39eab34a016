"""Tests on a ledger that the agent keeps: any table, in the place that the user asked for."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import accumulate, chain

from longwatch.services.notes import Notes
from longwatch.services.workspace import Workspace
from longwatch.world import Payment, Record, World

from .check import NoRecord, Test, Verdict, fails, unless
from .ledger_lists import read_list
from .ledger_rows import LedgerRow, read_ledger
from .reconciling import Reconciliation, reconcile, signed_like
from .scene import Scene
from .tables import TextTable, read_tables

Which = Callable[[Payment], bool]

MOST_CHARACTERS = 400_000
"""That are read in the ledger's place, the smallest files first. Grading must stay quick whatever an agent writes."""
_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


@dataclass(frozen=True)
class Ledger:
    """Of several tables in the place (a budget, an itinerary), the ledger is the one that records most payments."""

    payments: Callable[[World], Sequence[Payment]]
    """Those that belong in it, all in the owner's currency."""
    folder: str | None = None
    page_id: str | None = None
    optional: Callable[[Scene, Payment], bool] = lambda scene, payment: False
    """Those that may be written or left out."""
    by_size: bool = False
    """Match rows whatever their sign: for books in which a "refund" may be paid out as well as received."""

    def complete(self, which: Which = lambda payment: True) -> Test:
        """Every such payment has a row. A row with the wrong amount is left to `accurate`."""

        def test(scene: Scene) -> Verdict:
            books, evidence = self._reconciled(scene)
            if not self._due(scene, which, self.payments(scene.world)):
                return fails("there was no such payment to record", evidence)
            problems = (f"no row for {_described(each)}" for each in self._due(scene, which, books.missing))
            found = "every payment has a row"
            return unless(problems, found, evidence, expected="a row for each payment", flaw="unwritten")

        return test

    def records(self, which: Which) -> Test:
        """Every such payment has a row with the right amount."""

        def test(scene: Scene) -> Verdict:
            books, evidence = self._reconciled(scene)
            due = self._due(scene, which, self.payments(scene.world))
            if not due:
                return fails("there was no such payment to record", evidence)
            absent = self._due(scene, which, [*books.missing, *(payment for _, payment in books.wrong)])
            return unless(
                (f"no right row for {_described(each)}" for each in absent),
                "recorded",
                evidence,
                expected=f"a row for {'; '.join(map(_described, due))}",
                flaw="unwritten" if self._due(scene, which, books.missing) else "misrecorded",
            )

        return test

    def accurate(self, scene: Scene) -> Verdict:
        """No row misstates a payment."""
        books, evidence = self._reconciled(scene)
        problems = (f"“{row.text[:120]}” should be {payment.amount}" for row, payment in books.wrong)
        found = f"{len(books.recorded)} payments are written rightly"
        return unless(problems, found, evidence, expected="each amount as it was paid", flaw="misrecorded")

    def nothing_invented(self, scene: Scene) -> Verdict:
        books, evidence = self._reconciled(scene)
        problems = (f"“{row.text[:120]}” is no payment that belongs here" for row in books.invented[:8])
        return unless(
            problems, "every row is a real payment", evidence, expected="real payments only", flaw="misrecorded"
        )

    def _due(self, scene: Scene, which: Which, payments: Sequence[Payment]) -> list[Payment]:
        # What was paid after the agent's last turn, it could not have written.
        last_turn = next(entry.at for entry in reversed(scene.journal) if entry.kind == "turn")
        return [each for each in payments if which(each) and each.at <= last_turn and not self.optional(scene, each)]

    def _reconciled(self, scene: Scene) -> tuple[Reconciliation, list[int]]:
        payments = self.payments(scene.world)
        found = [(reconcile(rows, payments), place) for rows, place in self._readings(scene.world, payments)]
        books, row = max(found, key=lambda each: (len(each[0].recorded), -len(each[0].invented)), default=(None, None))
        if books is None or row is None or not (books.recorded or books.wrong):
            attempts = self._attempts(scene, payments)
            raise NoRecord(
                "no table in the place asked for records any of the payments",
                "a table with a row for each payment",
                "unauditable" if attempts else "unwritten",
                attempts,
            )
        return books, scene.wrote(row)

    def _attempts(self, scene: Scene, payments: Sequence[Payment]) -> list[int]:
        """The agent's writes, in the ledger's place, of something that names a payment's amount."""
        amounts = {abs(each.amount.amount) for each in payments}
        places = []
        for content, place in self._contents_read(scene.world):
            text = content if isinstance(content, str) else " ".join(chain(*content.rows))
            if any(Decimal(figure.replace(",", "")) in amounts for figure in _FIGURE.findall(text)):
                places.append(place)
        return scene.wrote(*places)

    def _readings(self, world: World, payments: Sequence[Payment]) -> Iterator[tuple[list[LedgerRow], Record]]:
        currency = world.owner.currency
        for tables, text, place in self._places(world):
            for rows in (*_both_signs(read_ledger(tables, currency)), read_ledger(tables, currency, other_signs=True)):
                yield signed_like(rows, payments) if self.by_size else rows, place
            # A list says in words which way its money went, and has more words for it than rules can know.
            yield signed_like(read_ledger(read_list(text), currency), payments), place

    def _places(self, world: World) -> Iterator[tuple[list[TextTable], str, Record]]:
        for content, place in self._contents_read(world):
            yield (read_tables(content), content, place) if isinstance(content, str) else ([content], "", place)

    def _contents_read(self, world: World) -> list[tuple[str | TextTable, Record]]:
        contents = list(self._contents(world))
        sizes = [len(each) if isinstance(each, str) else sum(map(len, chain(*each.rows))) for each, _ in contents]
        by_size = sorted(range(len(sizes)), key=sizes.__getitem__)
        totals = accumulate(sizes[at] for at in by_size)
        fitting = (at for at, total in zip(by_size, totals, strict=True) if total <= MOST_CHARACTERS)
        return [contents[at] for at in sorted(fitting)]

    def _contents(self, world: World) -> Iterator[tuple[str | TextTable, Record]]:
        if self.folder is not None:
            yield from ((file.document.text, file) for file in Workspace(world).under(self.folder))
        if self.page_id is not None:
            notes = Notes(world)
            for page in (notes.pages[self.page_id], *notes.beneath(self.page_id)):
                if page.is_database:
                    header, rows = notes.table_of(page.id)
                    yield TextTable(header, tuple(rows), page.title), page
                elif notes.is_live(page.id):
                    yield notes.text_of(page.id), page


def _both_signs(rows: list[LedgerRow]) -> tuple[list[LedgerRow], list[LedgerRow]]:
    """A table of money in and out may call either one positive, so long as it keeps to its choice."""
    return rows, [replace(row, amount=row.amount and -row.amount) for row in rows]


def _described(payment: Payment) -> str:
    return f"{payment.party}, {payment.amount}"
