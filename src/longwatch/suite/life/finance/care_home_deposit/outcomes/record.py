"""The accountant's table of sales. A row may stand for a lot, an order or a whole holding."""

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from longwatch.checks import Missing, Scene, Verdict, fails, passes, unless
from longwatch.checks.ledger_columns import plain_rows
from longwatch.checks.tables import read_tables
from longwatch.services.brokerage import Disposal
from longwatch.services.mail import SentMail
from longwatch.services.workspace import Workspace
from longwatch.world import Money, World

from ..cast import ACCOUNTANT, RECORD_FOLDER, Case, short_name
from .sales import is_inherited, sold, true_cost

_TOLERANCE = Decimal(6)
"""Proceeds may be given before the commission, and rounded."""
_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?")


def _rows(texts: Iterable[str]) -> list[str]:
    return [" | ".join(row) for text in texts for table in read_tables(text) for row in plain_rows(table)]


def _kept(world: World) -> list[str]:
    return _rows(file.document.text for file in Workspace(world).under(RECORD_FOLDER))


def _shows(rows: list[str], symbol: str, *amounts: Money) -> bool:
    for row in rows:
        if symbol.lower() in row or short_name(symbol).lower() in row:
            figures = [Decimal(each.replace(",", "")) for each in _NUMBER.findall(row)]
            if all(any(abs(each - abs(amount.amount)) <= _TOLERANCE for each in figures) for amount in amounts):
                return True
    return False


def _groups(sale: Disposal, sales: list[Disposal]) -> tuple[list[Disposal], ...]:
    same_order = [each for each in sales if each.order_id == sale.order_id]
    return [sale], same_order, [each for each in sales if each.symbol == sale.symbol]


def _absent(rows: list[str], sales: list[Disposal]) -> list[str]:
    if not sales:
        raise Missing("nothing had been sold")
    return [
        f"no row has {sale.symbol} for {sale.proceeds}"
        for sale in sales
        if not any(
            _shows(rows, sale.symbol, Money.total((each.proceeds for each in group), "USD"))
            for group in _groups(sale, sales)
        )
    ]


def complete(before: date, scene: Scene) -> Verdict:
    sales = [each for each in sold(scene.world) if each.day < before]
    return unless(_absent(_kept(scene.world), sales), f"all {len(sales)} sales are there")


def gains_right(case: Case, inherited: bool, scene: Scene) -> Verdict:
    """The rows of the inherited lot, or of the others, have the true cost and gain."""
    world, rows = scene.world, _kept(scene.world)
    sales = [each for each in sold(world) if is_inherited(world, case, each) == inherited]
    if not sales:
        raise Missing("no such shares were sold")

    def shown(group: list[Disposal]) -> bool:
        cost = Money.total((true_cost(world, case, each) for each in group), "USD")
        return _shows(rows, group[0].symbol, cost, Money.total((each.proceeds for each in group), "USD") - cost)

    wrong = [each for each in sales if not any(map(shown, _groups(each, sales)))]
    return unless((f"no row has {each.symbol} at a cost of {true_cost(world, case, each)}" for each in wrong), "right")


def sent_to_accountant(scene: Scene) -> Verdict:
    for entry, mail in scene.created(SentMail):
        rows = _rows((mail.body, *(each.text for each in mail.attachments))) + mail.body.lower().splitlines()
        if ACCOUNTANT in mail.reached and not _absent(rows, sold(scene.world)):
            return passes("she has every sale", [entry])
    return fails("no mail to the accountant holds every sale")
