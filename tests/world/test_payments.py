from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longwatch.services.bank import Bank
from longwatch.world import Money, Payment, TaskError, ToolError, days
from tests.services.kit import make_world

REFUND = {"after": days(2), "description": "Refund"}


def yuan(amount):
    return Money.of(amount, "CNY")


def yen(amount):
    return Money.of(amount, "JPY")


def banked():
    world = make_world(Bank)
    for account_id, balance in (("main", yuan(1000)), ("spare", yuan(500)), ("yen", yen(0))):
        Bank(world).open_account(account_id, balance, account_id=account_id)
    return world


@pytest.fixture
def world():
    world = banked()
    yield world
    assert list(Bank(world).audit()) == []


def buy(world, price, source="main", **more):
    return world.payments.charge(source, price, "Shop", "Goods", **more)


def balance(world, account="main"):
    return Bank(world).accounts[account].balance


def wait(world, count=2):
    world.run_until(world.now + days(count))


def test_a_foreign_charge_is_billed_in_the_currency_of_its_source(world):
    payment = buy(world, yen(1001))
    assert (payment.amount, payment.original, balance(world)) == (yuan("50.05"), yen(1001), yuan("949.95"))


def test_two_foreign_currencies_convert_through_the_owners(world):
    with pytest.raises(ToolError, match=r"^currency: USD"):
        world.payments.convert(Money.of(1, "USD"), "JPY")
    world.payments.set_rate("USD", Decimal(7))
    assert world.payments.convert(Money.of(1, "USD"), "JPY") == yen(140)


def test_a_price_in_parts_is_shown_as_it_would_be_charged(world):
    world.payments.set_rate("JPY", Decimal("0.045"))
    assert world.payments.priced("total", yen(1), yen(1)) == {"total": yen(2), "total_converted": yuan("0.10")}
    assert world.payments.priced("fee", yuan(1)) == {"fee": yuan(1), "fee_converted": None}


@pytest.mark.parametrize("source", ["main", "nowhere"])
def test_a_refusal_names_the_argument_and_books_nothing(world, source):
    with pytest.raises(ToolError, match=r"^card_id: "):
        buy(world, yuan("1000.01"), source, field="card_id")
    assert not world.table(Payment)


def test_a_forced_charge_may_overdraw_and_income_makes_it_good(world):
    buy(world, yuan(1200), force=True)
    assert balance(world) == yuan(-200)
    income = world.payments.receive("main", yuan(200), "Payroll", "Salary")
    assert (income.kind, income.amount, balance(world)) == ("income", yuan(-200), yuan(0))


@pytest.mark.parametrize(
    "attempt",
    [
        lambda world: buy(world, yuan(-1)),
        lambda world: world.payments.receive("main", yuan(-1), "Shop", ""),
        lambda world: world.payments.move("main", "spare", yuan(-1), ""),
        lambda world: world.payments.hold("main", yuan(-1), "Shop", world.now + days(1)),
        lambda world: world.payments.refund(buy(world, yuan(5)).id, yuan(-1), **REFUND),
    ],
    ids=["charge", "receive", "move", "hold", "refund"],
)
def test_a_negative_amount_is_the_fault_of_the_service(world, attempt):
    with pytest.raises(TaskError, match="negative"):
        attempt(world)


def test_a_refund_is_promised_at_once_and_lands_later_as_part_of_its_booking(world):
    charge = buy(world, yuan(100), category="travel", reference="bk-1")
    assert world.payments.refund(charge.id, yuan(30), **REFUND) == yuan(30)
    wait(world, 1)
    assert (world.payments.refundable(charge.id), balance(world)) == (yuan(70), yuan(900))
    wait(world, 1)
    *_, refund = world.table(Payment)
    assert (refund.refund_of, refund.category, refund.reference) == (charge.id, "travel", "bk-1")
    assert balance(world) == yuan(930)


@given(st.integers(1, 9999), st.integers(1, 999), st.lists(st.integers(0, 5000), max_size=6))
def test_partial_refunds_add_up_to_the_charge_whatever_the_rate_does(price, rate, parts):
    world = banked()
    world.payments.set_rate("JPY", Decimal(rate) / 10_007)
    charge = buy(world, yen(price))
    world.payments.set_rate("JPY", Decimal(1))
    promised = [world.payments.refund(charge.id, part, **REFUND) for part in (*map(yen, parts), None, None)]
    wait(world)
    assert (Money.total(promised, "JPY"), balance(world)) == (yen(price), yuan(1000))


def test_settling_charges_what_is_owing_and_refunds_the_latest_charges_first(world):
    charges = ()
    for source, owing in (("main", 100), ("spare", 40), ("main", 0), ("main", -50)):
        terms = {"category": "lodging", "reference": "bk-1", "refund_after": days(2)}
        charges = world.payments.settle(charges, yuan(owing), source, "Inn", "Room", **terms)
    wait(world)
    assert list(map(world.payments.refundable, charges)) == [yuan(90), yuan(0)]
    assert (balance(world), balance(world, "spare")) == (yuan(910), yuan(500))


@pytest.mark.parametrize("ending", ["released", "lapsed"])
def test_a_hold_lowers_what_can_be_spent_until_it_ends(world, ending):
    hold = world.payments.hold("main", yen(16_000), "Car hire", world.now + days(2))
    assert (world.payments.holds("main"), world.payments.holds("spare")) == ([hold], [])
    assert (hold.amount, balance(world), len(world.table(Payment))) == (yuan(800), yuan(1000), 0)
    with pytest.raises(ToolError, match=r"200\.00 CNY is available"):
        buy(world, yuan(201))
    with pytest.raises(ToolError, match=r"^pay_with: "):
        world.payments.hold("main", yuan(201), "Inn", hold.until)
    if ending == "released":
        world.payments.release(hold.id)
    else:
        wait(world)
    assert buy(world, yuan(1000)).amount == yuan(1000)


def test_a_move_is_booked_on_both_sides(world):
    world.payments.move("main", "spare", yuan(300), "Saving")
    booked = {(each.kind, each.source, each.party, each.amount) for each in world.table(Payment)}
    assert booked == {("move", "main", "spare", yuan(300)), ("move", "spare", "main", yuan(-300))}
    assert (balance(world), balance(world, "spare")) == (yuan(700), yuan(800))


@pytest.mark.parametrize(
    ("source", "target", "amount", "field"),
    [
        ("main", "main", 1, "to_account"),
        ("main", "yen", 1, "to_account"),
        ("main", "nowhere", 1, "to_account"),
        ("nowhere", "main", 1, "from_account"),
        ("main", "spare", 1001, "from_account"),
    ],
)
def test_a_refused_move_books_neither_side(world, source, target, amount, field):
    with pytest.raises(ToolError, match=f"^{field}: "):
        world.payments.move(source, target, yuan(amount), "")
    assert not world.table(Payment)
