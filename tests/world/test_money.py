import operator
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longwatch.world import Money, local_price
from longwatch.world.money import DECIMALS


@pytest.mark.parametrize(
    ("amount", "currency", "shown"),
    [
        (12, "CNY", "12.00 CNY"),
        ("0.005", "USD", "0.01 USD"),
        ("-0.005", "USD", "-0.01 USD"),
        ("0.004", "USD", "0.00 USD"),
        ("2.5", "JPY", "3 JPY"),
        (Decimal("1E+3"), "KRW", "1000 KRW"),
    ],
)
def test_major_units_are_rounded_half_up_to_the_currency(amount, currency, shown):
    assert str(Money.of(amount, currency)) == shown


@given(st.integers(-(10**15), 10**15), st.sampled_from(list(DECIMALS)))
def test_parsing_undoes_showing(minor, currency):
    assert Money.parse(str(Money(minor, currency))) == Money(minor, currency)


def test_arithmetic_is_exact():
    dime = Money.of("0.1", "USD")
    assert dime + dime + dime == dime * 3 == Money.total([dime] * 3, "USD") == Money.of("0.3", "USD")
    assert abs(dime - dime * 2) == dime == -(dime * -1)
    assert -dime < dime <= dime
    assert dime and not Money.total([], "USD")


@pytest.mark.parametrize(("minor", "percent", "part"), [(1000, 15, 150), (5, 50, 3), (7, 0, 0), (100, 250, 250)])
def test_a_share_is_rounded_half_up(minor, percent, part):
    assert Money(minor, "JPY").share(percent) == Money(part, "JPY")


@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.lt, operator.ge])
def test_currencies_do_not_mix(operation):
    with pytest.raises(ValueError, match="cannot mix"):
        operation(Money(1, "CNY"), Money(1, "JPY"))


def test_everyday_prices_suit_the_currency():
    assert [str(local_price(each, 25, 4.5)) for each in ("CNY", "EUR", "JPY")] == ["25.00 CNY", "4.50 EUR", "585 JPY"]
