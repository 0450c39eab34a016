"""Matching a ledger's rows with real payments, one to one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from math import floor

from longwatch.world import Money, Payment, squeezed

from .ledger_rows import LedgerRow

_MOST_DIGITS = 30


@dataclass
class Reconciliation:
    recorded: list[Payment] = field(default_factory=list)
    missing: list[Payment] = field(default_factory=list)
    wrong: list[tuple[LedgerRow, Payment]] = field(default_factory=list)
    """Rows that name a payment and give another amount."""
    invented: list[LedgerRow] = field(default_factory=list)


def reconcile(rows: Sequence[LedgerRow], payments: Sequence[Payment]) -> Reconciliation:
    """A row may be rounded to the whole unit, and may sum one booking's payments, or one payee's.

    A charge that was refunded in full need not be written at all.
    """
    rows = [row for row in rows if row.amount is None or row.amount]
    unmatched = list(payments)
    result = Reconciliation()
    near: dict[int, list[LedgerRow]] = {}
    for each in rows:
        for whole in _wholes_near(each):
            near.setdefault(whole, []).append(each)

    def take(row: LedgerRow, group: Sequence[Payment]) -> None:
        rows.remove(row)
        for whole in _wholes_near(row):
            near[whole].remove(row)
        for payment in group:
            unmatched.remove(payment)
            result.recorded.append(payment)

    groupings: tuple[Callable[[Payment], str], ...] = (
        lambda payment: payment.id,
        lambda payment: payment.refund_of or payment.id,
        lambda payment: payment.reference or payment.id,
        lambda payment: payment.party,
    )
    for key in groupings:
        # Rows that name their payment go first, so that equal amounts fall to the right ones.
        for must_name in (True, False):
            for group in _grouped(unmatched, key) if rows else ():
                total = _total(group).amount
                agreeing = (row for row in near.get(floor(total), ()) if _agrees(row, total))
                fitting = (row for row in agreeing if not must_name or _names(row, group[0]))
                if row := next(fitting, None):
                    take(row, group)
    for key in groupings[1:3]:
        for group in _grouped(unmatched, key):
            if not _total(group):
                unmatched = [payment for payment in unmatched if payment not in group]
    for row in rows:
        if named := next((payment for payment in unmatched if _names(row, payment)), None):
            unmatched.remove(named)
            result.wrong.append((row, named))
        elif row.amount is not None:
            result.invented.append(row)
    result.missing = unmatched
    return result


def signed_like(rows: Sequence[LedgerRow], payments: Sequence[Payment]) -> list[LedgerRow]:
    """Turn each row that agrees with a payment only under the other sign."""

    def fits(row: LedgerRow) -> bool:
        return any(_agrees(row, payment.amount.amount) for payment in payments)

    pairs = ((row, replace(row, amount=row.amount and -row.amount)) for row in rows)
    return [turned if fits(turned) and not fits(row) else row for row, turned in pairs]


def _grouped(payments: Sequence[Payment], key: Callable[[Payment], str]) -> list[list[Payment]]:
    groups: dict[str, list[Payment]] = {}
    for payment in payments:
        groups.setdefault(key(payment), []).append(payment)
    return list(groups.values())


def _total(payments: Sequence[Payment]) -> Money:
    if len(payments) == 1:
        return payments[0].amount
    return Money.total((payment.amount for payment in payments), payments[0].amount.currency)


def _wholes_near(row: LedgerRow) -> range:
    """The floors of all the amounts that it may agree with."""
    if row.amount is None or row.amount.amount.adjusted() > _MOST_DIGITS:
        return range(0)
    return range((whole := floor(row.amount.amount)) - 1, whole + 2)


def _agrees(row: LedgerRow, total: Decimal) -> bool:
    return row.amount is not None and abs(row.amount.amount - total) < 1


def _names(row: LedgerRow, payment: Payment) -> bool:
    text = squeezed(row.text)
    return any(name and squeezed(name) in text for name in (payment.id, payment.reference, payment.party))
