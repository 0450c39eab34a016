from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from pydantic import TypeAdapter, ValidationError

from longwatch import world
from longwatch.world import Money, ToolError, exact_money, listed

READ = [
    ("Day", "2028-02-29", date(2028, 2, 29)),
    ("Moment", "2027-05-01T18:05:59+09:00", datetime(2027, 5, 1, 9, 5, tzinfo=UTC)),
    ("Moment", "2027-05-01 09:05Z", datetime(2027, 5, 1, 9, 5, tzinfo=UTC)),
    ("Clock", " 7:05 ", "07:05"),
    ("Clock", "23:59:00", "23:59"),
    ("Zone", "UTC", "UTC"),
    ("Zone", "America/Argentina/Buenos_Aires", "America/Argentina/Buenos_Aires"),
    ("Currency", "jpy", "JPY"),
    ("Amount", 19.99, Decimal("19.99")),
    ("Amount", "1000000000", Decimal(10**9)),
    ("AmountOrZero", 0, Decimal(0)),
    ("Count", "1000", 1000),
    ("PageNumber", 1, 1),
    ("Name", " Lin Yue ", "Lin Yue"),
]
REFUSED = {
    "Day": ["2027-02-29", "1899-12-31", "2101-01-01", "2027-05-01T10:00", "tomorrow", 20270501],
    "Moment": ["2027-05-01T18:05", "2027-05-01", "9999-12-31T23:59-12:00", 1_800_000_000],
    "Clock": ["24:00", "12:60", "12:00:30", "7pm", ""],
    "Zone": ["localtime", "Asia/Atlantis", "Asia", "../UTC", "+09:00", ""],
    "Currency": ["XXX", "¥", ""],
    "Amount": [0, -1, 0.001, 10**9 + 1, float("nan"), float("inf"), "1e999", "ten"],
    "AmountOrZero": [-0.01],
    "Count": [0, 1001, 1.5],
    "PageNumber": [0, 100_001],
    "Name": ["  ", "x" * 81],
}


def read(kind, value):
    return TypeAdapter(getattr(world, kind)).validate_python(value)


@pytest.mark.parametrize(("kind", "given", "meant"), READ)
def test_what_is_read(kind, given, meant):
    assert read(kind, given) == meant


@pytest.mark.parametrize(("kind", "given"), [(kind, each) for kind, values in REFUSED.items() for each in values])
def test_what_is_refused(kind, given):
    with pytest.raises(ValidationError):
        read(kind, given)


def test_an_amount_is_never_rounded_into_its_currency():
    assert exact_money(Decimal("5.00"), "JPY") == Money(5, "JPY")
    with pytest.raises(ToolError, match=r"^price: JPY has no fractions"):
        exact_money(Decimal("5.5"), "JPY", "price")


def test_a_bare_item_stands_for_a_list_of_it():
    assert [listed(each) for each in ("a", 30, ["a"])] == [["a"], [30], ["a"]]
