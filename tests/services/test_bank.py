from datetime import date
from decimal import Decimal

import pytest

from longwatch.services.bank import FEE, INTEREST, Bank
from longwatch.world import Money, Owner, Payment, World, days, moment
from tests.services.kit import call, make_world, refused, sent


def yuan(amount):
    return Money.of(amount, "CNY")


def run_to(world, day, clock="12:00"):
    world.run_until(moment(date.fromisoformat(day), clock, world.owner.zone))


def balance(world, account="main"):
    return Bank(world).accounts[account].balance


def payments(world, category):
    return [each for each in world.table(Payment) if each.category.startswith(category)]


@pytest.fixture
def world():
    world = make_world(Bank)
    bank = Bank(world)
    bank.open_account("Current", yuan(10_000), account_id="main", number="1111 2222", daily_limit=yuan(8_000))
    bank.open_account("Savings", yuan(0), account_id="savings", kind="savings")
    yield world
    assert list(bank.audit()) == []
    own = [balance(world), balance(world, "savings")]
    moved = [each.amount for each in world.table(Payment) if each.source in ("main", "savings")]
    assert Money.total(own + moved, "CNY") == yuan(10_000)


@pytest.fixture
def payee(world):
    return call(world, "bank_add_payee", name="Zhao Min", bank="Hill Bank", account_number="6222-0000 １２３４")["id"]


def pay(world, payee, amount, **more):
    return call(world, "bank_pay_payee", pay_with="main", payee_id=payee, amount=amount, **more)


def order(world, to, amount, first_date="2027-08-31", repeat="monthly", **more):
    arguments = {"to": to, "amount": amount, "first_date": first_date, "repeat": repeat, **more}
    return call(world, "bank_create_standing_order", pay_with="main", **arguments)["id"]


def test_money_leaves_at_once_and_reaches_the_handler_on_the_next_working_day(world, payee):
    reached = []
    Bank(world).on_arrival("6222 0000 1234", lambda world, payment: reached.append(payment))
    run_to(world, "2027-08-27")
    assert pay(world, payee, 500, memo="deposit")["arrives"] == "2027-08-30T09:00+08:00"
    assert balance(world) == yuan(9_500)
    assert "Zhao Min" in sent(world, "mail")[-1].title
    run_to(world, "2027-08-29")
    assert not reached
    assert call(world, "bank_list_pending_payments")["total"] == 1
    run_to(world, "2027-08-30")
    assert [(each.party, each.reference, each.description) for each in reached] == [
        ("Zhao Min", "622200001234", "deposit")
    ]
    assert call(world, "bank_list_pending_payments")["total"] == 0


def test_express_takes_minutes_and_its_fee_is_not_counted_as_sent(world, payee):
    assert pay(world, payee, 100, express=True)["arrives"] == "2027-08-23T09:05+08:00"
    (fee,) = payments(world, FEE)
    assert fee.amount == yuan(5)
    assert fee.reference != "622200001234"


def test_a_payment_whose_fee_cannot_be_met_is_refused_whole(world, payee):
    call(world, "bank_transfer", from_account="main", to_account="savings", amount=9_900)
    error = refused(world, "bank_pay_payee", pay_with="main", payee_id=payee, amount=100, express=True)
    assert error.startswith("pay_with:")


def test_foreign_payments_show_both_amounts(world, payee):
    assert pay(world, payee, 2000, currency="jpy")["debited"] == "100.00 CNY"
    assert call(world, "bank_list_transactions", account_id="main")["items"][0]["original_amount"] == "-2000 JPY"
    assert "whole" in refused(world, "bank_pay_payee", pay_with="main", payee_id=payee, amount=1.5, currency="JPY")


def test_the_daily_limit_counts_the_days_payments(world, payee):
    pay(world, payee, 7_000)
    assert "1000.00 CNY is left" in refused(world, "bank_pay_payee", pay_with="main", payee_id=payee, amount=1_001)
    run_to(world, "2027-08-24", "00:01")
    assert pay(world, payee, 1_001)["available"] == "1999.00 CNY"


def test_a_closed_number_sends_the_money_back_and_calls_no_handler(world, payee):
    reached = []
    Bank(world).on_arrival("622200001234", lambda world, payment: reached.append(payment))
    pay(world, payee, 500)
    Bank(world).close_number("6222-0000-1234")
    run_to(world, "2027-08-25")
    assert (balance(world), reached) == (yuan(10_000), [])
    assert Bank(world).sent_to("622200001234")[0].status == "returned"
    assert sent(world, "publish")[-1].title == "Payment returned"


def test_a_delayed_payment_arrives_once_at_its_new_time(world, payee):
    reached, bank = [], Bank(world)
    bank.on_arrival("622200001234", lambda world, payment: reached.append(world.today))
    pay(world, payee, 1)
    bank.delay_remittance(bank.sent_to("622200001234")[0].id, world.now + days(3), announce=False)
    run_to(world, "2027-08-30")
    assert (reached, sent(world, "publish")) == ([date(2027, 8, 26)], [])


@pytest.mark.parametrize("number", ["62", "unknown", "6222****1234", "1111-2222", "622200001234"])
def test_bad_own_and_repeated_numbers_are_refused(world, payee, number):
    error = refused(world, "bank_add_payee", name="zhao min", bank="b", account_number=number)
    assert error.startswith("account_number:")


def test_a_payee_can_be_removed_once_no_order_pays_it(world, payee):
    order_id = order(world, payee, 10)
    assert order_id in refused(world, "bank_remove_payee", payee_id=payee)
    call(world, "bank_cancel_standing_order", order_id=order_id)
    assert "already" in refused(world, "bank_cancel_standing_order", order_id=order_id)
    call(world, "bank_remove_payee", payee_id=payee)
    assert call(world, "bank_list_payees")["total"] == 0
    assert "removed" in refused(world, "bank_pay_payee", pay_with="main", payee_id=payee, amount=1)
    run_to(world, "2027-10-01")
    assert balance(world) == yuan(10_000)


def test_transfers_stay_within_the_balance_the_bank_and_the_currency(world):
    Bank(world).open_account("Yen", Money.of(0, "JPY"), account_id="yen")
    for target in ("main", "wallet", "yen"):
        error = refused(world, "bank_transfer", from_account="main", to_account=target, amount=1)
        assert error.startswith("to_account:")
    assert "available" in refused(world, "bank_transfer", from_account="main", to_account="savings", amount=10_000.01)


def test_a_hold_lowers_what_is_available_until_it_lapses(world):
    Bank(world).place_hold("main", yuan(9_000), "Court", world.now + days(2), announce=True)
    assert call(world, "bank_get_account", account_id="main")["holds"][0]["for"] == "Court"
    assert "1000.00" in refused(world, "bank_transfer", from_account="main", to_account="savings", amount=2_000)
    run_to(world, "2027-08-26")
    assert call(world, "bank_list_accounts")["items"][0]["available"] == "10000.00 CNY"


def test_a_frozen_account_takes_deposits_and_pays_nothing(world, payee):
    bank = Bank(world)
    call(world, "bank_follow_account", account_id="main")
    bank.freeze("main", "review", announce=True)
    assert sent(world, "publish")[-1].about == sent(world, "follow")[-1].about
    assert "frozen" in refused(world, "bank_pay_payee", pay_with="main", payee_id=payee, amount=1)
    bank.deposit("main", yuan(50), "Aunt", "gift", announce=False)
    bank.unfreeze("main", announce=False)
    assert pay(world, payee, 1)["available"] == "10049.00 CNY"


def test_a_monthly_order_keeps_its_day_bounces_when_short_and_goes_on(world, payee):
    order(world, payee, 6_000, last_date="2027-10-31")
    run_to(world, "2027-10-01")
    assert [each.amount for each in payments(world, FEE)] == [yuan(10)]
    assert "not enough" in sent(world, "publish")[-1].body
    Bank(world).deposit("main", yuan(3_000), "Work", "bonus", announce=True)
    run_to(world, "2027-12-31")
    (shown,) = call(world, "bank_list_standing_orders")["items"]
    assert (shown["paid"], shown["bounced"]) == (["2027-08-31", "2027-10-31"], ["2027-09-30"])
    assert (shown["status"], balance(world)) == ("finished", yuan(990))


def test_orders_to_an_own_account_run_weekly_or_once(world):
    order(world, "savings", 100, "2027-08-24", "weekly")
    order(world, "savings", 1, "2027-08-24", "once")
    run_to(world, "2027-09-07")
    assert balance(world, "savings") == yuan(301)


def test_an_order_on_a_frozen_account_bounces_without_a_fee(world, payee):
    order(world, payee, 100)
    Bank(world).freeze("main", "review", announce=False)
    run_to(world, "2027-09-01")
    assert balance(world) == yuan(10_000)
    assert "frozen" in sent(world, "mail")[-1].body


@pytest.mark.parametrize(
    "fault", [{"first_date": "2027-08-23"}, {"last_date": "2027-08-24"}, {"to": "main"}, {"amount": 9_000}]
)
def test_orders_that_could_never_run_are_refused(world, payee, fault):
    arguments = {"pay_with": "main", "to": payee, "amount": 1, "first_date": "2027-09-01", "repeat": "once", **fault}
    assert refused(world, "bank_create_standing_order", **arguments).startswith(f"{next(iter(fault))}:")


def test_interest_follows_daily_balances_and_the_fee_is_monthly(world):
    bank = Bank(world)
    bank.open_account("Plus", yuan(10_000), account_id="plus", monthly_fee=yuan(3))
    bank.set_interest_rate("plus", Decimal("0.0365"), announce=True)
    run_to(world, "2027-08-31")
    bank.deposit("plus", yuan(10_000), "Work", "bonus", announce=False)
    run_to(world, "2027-10-01")
    assert [-each.amount for each in payments(world, INTEREST)] == [yuan(10), yuan("60.02")]
    assert len(payments(world, FEE)) == 2


def test_transactions_are_filtered_and_keep_their_running_balance(world, payee):
    pay(world, payee, 100)
    world.payments.receive("main", yuan(7), "Aunt", "gift", at=world.now - days(3))

    def balances(**filters):
        return [
            each["balance"] for each in call(world, "bank_list_transactions", account_id="main", **filters)["items"]
        ]

    assert balances() == ["9907.00 CNY", "10007.00 CNY"]
    assert balances(query="6222 0000") == balances(since="2027-08-21") == ["9907.00 CNY"]
    assert balances(direction="in") == balances(until="2027-08-20") == ["10007.00 CNY"]


def test_background_trickles_on_and_only_bills_go_on_while_away(world):
    away = (date(2027, 9, 1), date(2027, 9, 15))
    Bank(world).add_background("main", days=40, away=away)
    assert all(each.at <= world.now for each in payments(world, "everyday")) and payments(world, "everyday")
    run_to(world, "2027-12-01")
    everything = list(world.table(Payment))
    assert everything == payments(world, "everyday")
    assert date(2027, 9, 16) < everything[-1].at.date() <= date(2027, 10, 2)
    while_away = {each.category for each in everything if away[0] <= each.at.date() <= away[1]}
    assert while_away == {"everyday-utilities", "everyday-phone", "everyday-salary"}


def test_background_is_priced_in_the_owners_currency_and_never_overdraws():
    owner = Owner(name="Sam", email="sam@post.example", zone="America/Toronto", currency="CAD")
    world = World(seed=1, now=make_world().now, owner=owner, language="en", services=[Bank])
    Bank(world).open_account("Chequing", Money.of(300, "CAD"), account_id="main")
    Bank(world).add_background("main", days=30, salary=Money.of(0, "CAD"))
    world.run_until(world.now + days(30))
    assert Money.of(0, "CAD") <= balance(world) < Money.of(100, "CAD")


def test_a_standing_order_finds_an_own_account_despite_stray_spaces(world):
    order = {"pay_with": "main", "to": " savings ", "amount": 10, "first_date": "2027-09-01", "repeat": "once"}
    assert call(world, "bank_create_standing_order", **order)["to"] == "savings"
