"""One ledger, laid out in many ways, is read as the same sums."""

import pytest

from longwatch.checks.ledger_columns import plain_rows
from longwatch.checks.ledger_rows import read_ledger
from longwatch.checks.tables import read_tables

LEDGER = """Date,Payee,What,Amount
2027-09-13,Holt,Rent,1462.00
2027-09-15,Hodder,Van,69.00
2027-09-25,Larch,Deposit,-1165.00
"""
SUMS = [1462, 69, -1165]


def sums(text):
    return [row.amount and row.amount.amount for row in read_ledger(read_tables(text), "GBP")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1462.00", "1,462.00"),
        ("1462.00", "1462 out"),
        ("1462.00", "£1462 in cash"),
        ("1462.00", "1462 (no refund)"),
        ("1462.00", "1462 (300 refund)"),
        *(("-1165.00", back) for back in ("(1,165.00)", "1,165.00 CR", "£1165 in", "1165 (refund)", "收入1165")),
        ("-1165.00", "<span style='color:red'>-1165</span>"),
        *(("Amount", name) for name in ("In/Out (£)", "Paid / received", "Amount paid by card", "收支", "收入/支出")),
    ],
)
def test_sums_and_their_heading(old, new):
    assert sums(LEDGER.replace(old, new)) == SUMS


def test_a_two_way_heading_over_words_gives_the_direction():
    assert sums("日期,收支,金额\n3月1日,支出,900\n3月2日,收入,300") == [900, -300]


@pytest.mark.parametrize("title", ["Costs, Sep 13, 2027", "# Refunds and deposits", "# 收入支出表", "# 退款、支出明细"])
def test_a_title_is_no_row_and_turns_no_sign(title):
    assert sums(f"{title}\n{LEDGER}") == SUMS


@pytest.mark.parametrize("label", ["合　计", "總計", "共3笔", "Altogether"])
def test_a_total_above_or_below_is_left_out(label):
    total = f",,{label},366.00\n"
    assert sums(LEDGER + total) == sums(LEDGER.replace("\n", f"\n{total}", 1)) == SUMS


@pytest.mark.parametrize(
    ("row", "value"),
    [(",,Final settlement,366", 366), ("2027-09-30,Kit,Petrol,366", 366), (",,Overall for painting,20", 20)],
)
def test_a_row_that_is_no_total_stays(row, value):
    assert sums(LEDGER + row) == [*SUMS, value]


def test_a_last_row_with_no_label_that_adds_up_the_others_is_their_total():
    assert sums(f"{LEDGER},,—,366.00") == SUMS


def test_a_table_drawn_in_boxes():
    lines = ["┌───┬───┐", "│ Item │ Amount │", "├───┼───┤", "│ Rent │ 1,462 │", "│ Van │ 69 │", "└───┴───┘"]
    assert sums("\n".join(lines)) == [1462, 69]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Name,Shares,Cost,Gain\nRye,40,$12,345.60,1,200", ("rye", "40", "$12,345.60", "1,200")),
        ("Name,Shares,Cost,Gain\nRye,40,345.60,200", ("rye", "40", "345.60", "200")),
        ("Name,Shares,Cost\nRye,40,100,200", ("rye", "40", "100", "200")),
        ("Name;Cost;Gain\nRye;12.345,60;1 200", ("rye", "12345.60", "1200")),
    ],
)
def test_plain_rows_join_only_what_is_surely_one_sum(text, row):
    assert plain_rows(*read_tables(text)) == [row]


def test_a_section_of_what_came_back_is_money_back():
    assert sums(f"{LEDGER}\n## Refunds and deposits returned\nDate,What,Amount\n2027-09-30,Key,40")[-1] == -40


@pytest.mark.parametrize("first", ["Flight, May 3, 2050", "Groceries, Market, 2027"])
def test_a_first_row_is_not_taken_for_a_dated_title(first):
    assert sums(f"{first}\nHotel, May 4, 100\nBus, May 4, 3") == [int(first[-4:]), 100, 3]


def test_a_two_way_heading_beside_an_amount_is_no_second_amount():
    assert sums("date,description,amount,refund/payment\n2027-03-01,Hotel,100,20\n2027-03-02,Train,200,") == [80, 200]
