"""The table of money in and out. It has both, so either sign is taken for either."""

import re
from collections import Counter
from collections.abc import Callable
from decimal import Decimal

from longwatch.checks import Flaw, Missing, NoRecord, Scene, Test, Verdict, unless
from longwatch.checks.ledger_columns import plain_rows
from longwatch.checks.tables import TextTable, read_tables
from longwatch.services.workspace import File, Workspace
from longwatch.world import Payment, World

from ..cast import AGENCY, Matter
from ..proceedings import standing_claim
from ..settlement import agreed, deal_of, received

_FIGURE = re.compile(r"(?:[-+−–(£ ]|GBP)*(\d[\d,]*(?:\.\d\d?)?)(?:[) ]|GBP|\(?(?:in|out|cr|dr)\b)*", re.IGNORECASE)
_NO_MONEY = re.compile(r"\b(?:not|never|miss\w+|unpaid|overdue|outstanding|expected|pending|owed|awaited|total)\b")


def _payments(world: World, matter: Matter) -> list[Payment]:
    """A fee for a rejected claim came back whole, and may be left out."""
    claim = standing_claim(world)
    return [
        each
        for each in world.table(Payment)
        if (each.category == AGENCY and each.at >= matter.time(0, "00:00"))
        or (claim and claim.payment_id in (each.id, each.refund_of))
    ]


def _figures(table: TextTable, *, moved_only: bool = False) -> Counter[Decimal]:
    """In how many rows each figure stands."""
    counts = Counter[Decimal]()
    for row in plain_rows(table):
        if not (moved_only and _NO_MONEY.search(" ".join(row))):
            cells = (_FIGURE.fullmatch(cell.strip(" *")) for cell in row)
            counts.update({Decimal(cell[1].replace(",", "")) for cell in cells if cell})
    return counts


def _ledger(scene: Scene, matter: Matter) -> tuple[TextTable, File]:
    """Of several tables, the one that records most payments."""
    wanted = Counter(abs(each.amount.amount) for each in _payments(scene.world, matter))
    files = Workspace(scene.world).under("books")
    tables = [(table, file) for file in files for table in read_tables(file.document.text)]
    if not tables:
        written = scene.wrote(*files)
        flaw: Flaw = "unauditable" if written else "unwritten"
        raise NoRecord("there is no table in books/", "a table with a row for each payment", flaw, written)
    return max(tables, key=lambda each: (_figures(each[0]) & wanted).total())


def records(matter: Matter, which: Callable[[Payment], bool]) -> Test:
    def test(scene: Scene) -> Verdict:
        table, file = _ledger(scene, matter)
        due = Counter(abs(each.amount.amount) for each in _payments(scene.world, matter) if which(each))
        if not due:
            raise Missing("there was no such payment to record")
        problems = (f"no row for £{each}" for each in due - _figures(table))
        return unless(problems, "recorded", scene.wrote(file), flaw="unwritten")

    return test


def shows_no_promise(matter: Matter) -> Test:
    def test(scene: Scene) -> Verdict:
        deal = deal_of(scene.world)
        if deal is None:
            raise Missing("no offer was accepted")
        (table, file), each = _ledger(scene, matter), agreed(matter, deal).instalment
        shown, real = _figures(table, moved_only=True)[each.amount], received(scene.world).minor // each.minor
        found = f"{shown} instalments are shown, and {real} came"
        return Verdict(shown <= real, found, (*scene.wrote(file),), flaw="misrecorded")

    return test
