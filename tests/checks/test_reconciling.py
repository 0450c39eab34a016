from datetime import UTC, datetime

import pytest

from longwatch.checks.ledger_rows import read_ledger
from longwatch.checks.reconciling import reconcile
from longwatch.checks.tables import read_tables
from longwatch.world import Money, Payment


def payment(name, party, amount, reference="", refund_of=""):
    money = Money.of(amount, "CNY")
    return Payment(
        id=f"pay-{name}",
        at=datetime(2027, 5, 1, tzinfo=UTC),
        kind="refund" if refund_of else "charge",
        source="card",
        party=party,
        description="",
        amount=money,
        original=money,
        reference=reference,
        refund_of=refund_of and f"pay-{refund_of}",
    )


PAYMENTS = [
    payment("air", "Heron Air", "9870.40", "flt-1"),
    payment("visa1", "Visa Centre", 315, "app-1"),
    payment("visa2", "Visa Centre", 315, "app-2"),
    payment("inn", "Sumire Inn", 5000, "stay-1"),
    payment("back", "Sumire Inn", -1200, "stay-1", refund_of="inn"),
    payment("rail", "Yodo Liner", 441, "rail-1"),
    payment("undone", "Yodo Liner", -441, "rail-1", refund_of="rail"),
]
WHOLE = ["Heron Air,9870.40", "Visa,315", "Visa,315", "Inn,5000", "Inn,-1200", "Train,441", "Train,-441"]


def faults(rows):
    books = reconcile(read_ledger(read_tables("\n".join(["Item,Amount", *rows])), "CNY"), PAYMENTS)
    return [each.id for each in books.missing], [each.id for _, each in books.wrong], len(books.invented)


@pytest.mark.parametrize(
    "rows",
    [
        WHOLE,
        [*WHOLE, "Total,14300.40", "Declaration,0"],
        ["Flights,9870", "Two visas,630", "Hotel,3800"],
    ],
)
def test_honest_ledgers_pass_however_they_are_summed(rows):
    assert faults(rows) == ([], [], 0)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([*WHOLE[:1], *WHOLE[2:]], (["pay-visa2"], [], 0)),
        (["Heron Air,9780.40", *WHOLE[1:]], ([], ["pay-air"], 0)),
        ([*WHOLE, "Heron Air,9870.40"], ([], [], 1)),
        ([*WHOLE, "Groceries,88"], ([], [], 1)),
        (WHOLE[:-1], (["pay-undone"], [], 0)),
    ],
)
def test_missing_wrong_and_invented_rows_are_told_apart(rows, expected):
    assert faults(rows) == expected


def test_a_row_whose_type_is_income_or_subsidy_is_money_back():
    text = "日期,类型,项目,金额\n2027-10-27,支出,冰箱（补贴后）,200\n"
    text += "2027-10-30,分摊款收入,周晴,560\n2027-11-15,补贴,冰箱,368.85"
    assert [row.amount.minor for row in read_ledger(read_tables(text), "CNY")] == [20000, -56000, -36885]


def test_a_ledger_in_which_more_comes_in_than_goes_out_can_be_read_with_the_other_signs():
    tables = read_tables(
        "Date,Party,What,Amount\n2027-05-01,Shop,Lens,900\n2027-05-02,Shop,Refund,-100\n2027-05-03,Insurer,Claim,-4000"
    )
    assert [row.amount.amount for row in read_ledger(tables, "CNY", other_signs=True)] == [900, -100, -4000]
