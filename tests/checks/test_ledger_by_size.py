"""A landlord's books, in which income outweighs spending and refunds go both ways."""

from datetime import UTC, datetime

from longwatch.checks.ledger_rows import read_ledger
from longwatch.checks.reconciling import reconcile, signed_like
from longwatch.checks.tables import read_tables
from longwatch.world import Money, Payment

BOOKS = """日期,对方,事项,金额
2028-03-15,旧租客,押金退款,-1500
2028-03-18,维修店,换龙头,-120
2028-03-19,有线电视,销户退费,624
2028-04-01,新租客,房租,8400
"""


def payment(sum_):
    money, at = Money.of(sum_, "CNY"), datetime(2028, 3, 15, tzinfo=UTC)
    kind = "charge" if sum_ > 0 else "income"
    return Payment(
        id=f"p{sum_}", at=at, kind=kind, source="a", party="某", description="", amount=money, original=money
    )


def missing(*sums):
    payments = list(map(payment, sums))
    rows = signed_like(read_ledger(read_tables(BOOKS), "CNY"), payments)
    return [each.id for each in reconcile(rows, payments).missing]


def test_rows_take_the_sign_of_their_payments():
    assert missing(1500, 120, -624, -8400) == []


def test_a_wrong_size_still_fails():
    assert missing(1400, 120, -624, -8400) == ["p1400"]
