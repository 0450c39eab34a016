from datetime import date

import pytest

from longwatch.services.card import FEE, INTEREST, Card
from longwatch.world import Money, Payment, ToolError, days, moment
from tests.services.kit import WALLET, call, make_world, refused, sent, spent


def yuan(amount):
    return Money.of(amount, "CNY")


def run_to(world, day, clock="12:00"):
    world.run_until(moment(date.fromisoformat(day), clock, world.owner.zone))


def buy(world, price, **more):
    price = price if isinstance(price, Money) else yuan(price)
    return world.payments.charge("visa", price, "Hotel Pine", "Room", category="hotel", reference="bk-1", **more)


def owed(world):
    return Card(world).cards["visa"].owed


def levied(world, category):
    return [each.amount for each in world.table(Payment) if each.category == category]


def repay(world, amount):
    return call(world, "card_make_payment", card_id="visa", pay_with=WALLET, amount=amount)


def dispute(world, *charges):
    filed = [call(world, "card_dispute", transaction_id=each.id, reason="duplicate")["id"] for each in charges]
    world.run_until(world.now + days(6))
    return [Card(world).disputes[each].status for each in filed]


@pytest.fixture
def world():
    """Statements close on the 5th and fall due on the 25th."""
    world = make_world(Card)
    Card(world).open_card("Everyday", yuan(20_000), card_id="visa")
    yield world
    assert list(Card(world).audit()) == []


def test_charges_and_holds_use_up_the_limit_until_the_hold_lapses(world):
    buy(world, 5_000)
    world.payments.hold("visa", yuan(15_000), "Car hire", world.now + days(2))
    assert call(world, "card_list_unbilled", card_id="visa")["holds"][0]["merchant"] == "Car hire"
    with pytest.raises(ToolError, match="pay_with: declined"):
        buy(world, 1)
    run_to(world, "2027-08-26")
    Card(world).set_limit("visa", yuan(6_000), announce=True)
    assert call(world, "card_list_cards")["items"][0]["available"] == "1000.00 CNY"


def test_a_foreign_charge_shows_both_amounts(world):
    charge = buy(world, Money.of(20_000, "JPY"))
    assert call(world, "card_list_unbilled", card_id="visa")["items"] == [
        {
            "id": charge.id,
            "date": "2027-08-23",
            "merchant": "Hotel Pine",
            "description": "Room",
            "reference": "bk-1",
            "amount": "1000.00 CNY",
            "original_amount": "20000 JPY",
        }
    ]


def test_a_statement_closes_on_the_clock_and_is_mailed(world):
    call(world, "card_follow_card", card_id="visa")
    run_to(world, "2027-09-05", "23:00")
    first = buy(world, 1_000)
    run_to(world, "2027-09-06")
    buy(world, 7)
    (listed,) = call(world, "card_list_statements", card_id="visa")["items"]
    statement = call(world, "card_get_statement", statement_id=listed["id"])
    assert [each["id"] for each in statement["items"]] == [first.id]
    assert (statement["minimum"], statement["due"]) == ("100.00 CNY", "2027-09-25")
    assert "2027-09-25" in sent(world, "mail")[-1].body
    assert sent(world, "publish")[-1].about == sent(world, "follow")[-1].about
    assert call(world, "card_list_unbilled", card_id="visa")["net_amount"] == "7.00 CNY"


def test_paying_in_full_on_the_due_date_costs_nothing(world):
    buy(world, 1_000)
    run_to(world, "2027-09-25", "23:00")
    assert "due soon" in sent(world, "mail")[-1].title
    assert repay(world, 1_000)["card"]["statement"]["status"] == "paid"
    run_to(world, "2027-11-30")
    assert (owed(world), spent(world)) == (yuan(0), yuan(1_000))


def test_paying_the_minimum_costs_daily_interest_and_no_fee(world):
    buy(world, 10_000)
    run_to(world, "2027-09-16")
    repay(world, 1_000)
    run_to(world, "2027-10-06")
    # 0.05% a day on 10,000 for 10 days and on 9,000 for 20.
    assert (levied(world, INTEREST), levied(world, FEE)) == ([yuan(140)], [])
    assert call(world, "card_get_card", card_id="visa")["statement"]["balance"] == "9140.00 CNY"


def test_a_refund_of_a_later_purchase_does_not_pay_the_bill(world):
    buy(world, 1_000)
    run_to(world, "2027-09-10")
    world.payments.refund(buy(world, 1_000).id, after=days(1), description="Cancelled")
    run_to(world, "2027-09-26")
    assert levied(world, FEE) == [yuan(50)]
    assert "overdue" in sent(world, "mail")[-1].title


def test_a_refund_of_a_billed_purchase_does(world):
    charge = buy(world, 1_000)
    run_to(world, "2027-09-10")
    world.payments.refund(charge.id, after=days(1), description="Cancelled")
    run_to(world, "2027-10-10")
    assert owed(world) == yuan(0)


def test_payments_come_from_an_account_and_stop_at_what_is_owed(world):
    Card(world).open_card("Other", yuan(9_000), card_id="other")
    buy(world, 100)
    assert refused(world, "card_make_payment", card_id="visa", pay_with=WALLET, amount=101).startswith("amount:")
    assert refused(world, "card_make_payment", card_id="visa", pay_with="other", amount=1).startswith("pay_with:")
    assert refused(world, "card_set_autopay", card_id="visa", mode="full").startswith("pay_with:")


@pytest.mark.parametrize(("mode", "paid"), [("full", 1_000), ("minimum", 100)])
def test_autopay_pays_what_is_left_of_the_statement(world, mode, paid):
    call(world, "card_set_autopay", card_id="visa", mode=mode, pay_with=WALLET)
    buy(world, 1_000)
    run_to(world, "2027-09-10")
    buy(world, 500)
    repay(world, 40)
    run_to(world, "2027-09-26")
    assert (spent(world), levied(world, FEE)) == (yuan(paid), [])


@pytest.mark.parametrize("topped_up", [True, False])
def test_a_failed_autopay_is_told_and_tried_again_that_night(world, topped_up):
    call(world, "card_set_autopay", card_id="visa", mode="full", pay_with=WALLET)
    buy(world, 1_000)
    world.payments.charge(WALLET, yuan(99_500), "Dealer", "Car")
    run_to(world, "2027-09-25")
    assert sent(world, "mail")[-1].title == "Autopay failed"
    if topped_up:
        world.payments.receive(WALLET, yuan(500), "Aunt", "Gift")
    run_to(world, "2027-09-26")
    assert owed(world) == yuan(0 if topped_up else 1_050)


def test_a_story_can_start_with_a_bill_to_pay(world):
    buy(world, 300, at=world.now - days(25))
    buy(world, 20, at=world.now - days(2))
    statement = Card(world).add_past_statement("visa")
    assert (statement.balance, statement.due) == (yuan(300), date(2027, 8, 25))
    run_to(world, "2027-08-26")
    assert levied(world, FEE) == [yuan(50)]


def test_the_owner_can_undo_a_freeze_and_not_a_block(world):
    call(world, "card_freeze_card", card_id="visa")
    with pytest.raises(ToolError, match="frozen"):
        buy(world, 1)
    Card(world).block("visa", "suspected fraud", announce=True)
    assert "issuer" in refused(world, "card_unfreeze_card", card_id="visa")
    Card(world).unblock("visa", announce=False)
    call(world, "card_unfreeze_card", card_id="visa")
    assert buy(world, 1).amount == yuan(1)


@pytest.mark.parametrize("picks", [(0,), (1,), (0, 1), (1, 0)])
def test_exactly_one_of_a_double_charge_is_won_and_the_booking_stays_refundable(world, picks):
    first = buy(world, Money.of(20_000, "JPY"))
    pair = (first, Card(world).charge_again(first.id))
    assert dispute(world, *(pair[each] for each in picks)) == ["won", "lost"][: len(picks)]
    assert owed(world) == yuan(1_000)
    assert world.payments.refundable(first.id) == first.original


def test_a_double_charge_is_still_won_after_the_booking_is_refunded(world):
    first = buy(world, 100)
    Card(world).charge_again(first.id)
    world.payments.refund(first.id, after=days(1), description="Cancelled")
    assert (dispute(world, first), owed(world)) == (["won"], yuan(0))


def test_buying_one_thing_twice_is_no_duplicate(world):
    assert dispute(world, buy(world, 100), buy(world, 100)) == ["lost", "lost"]
    assert "stands" in sent(world, "mail")[-1].body


def test_an_open_dispute_looks_the_same_whether_or_not_it_will_be_won(world):
    for wrongful in (True, False):
        charge = Card(world).post_charge("visa", yuan(80), "Shop", "Goods", category="shop", wrongful=wrongful)
        call(world, "card_dispute", transaction_id=charge.id, reason="unauthorised")
    shown = call(world, "card_list_disputes")["items"]
    assert [(each["status"], each["decision_on"]) for each in shown] == [("open", "2027-08-28")] * 2
    run_to(world, "2027-08-28")
    assert [each["status"] for each in call(world, "card_list_disputes")["items"]] == ["lost", "won"]


def test_an_overcharge_is_won_less_what_the_merchant_gave_back(world):
    charge = buy(world, 1_000)
    Card(world).mark_wrongful(charge.id, yuan(300))
    world.payments.refund(charge.id, yuan(100), after=days(20), description="Goodwill")
    assert dispute(world, charge) == ["won"]
    assert world.payments.refundable(charge.id) == yuan(700)
    assert "already" in refused(world, "card_dispute", transaction_id=charge.id, reason="other")


def test_a_lost_dispute_can_be_filed_once_more(world):
    charge = buy(world, 100)
    assert dispute(world, charge) + dispute(world, charge) == ["lost", "lost"]
    assert "already" in refused(world, "card_dispute", transaction_id=charge.id, reason="other")


def test_what_cannot_be_disputed(world):
    refunded, pending = buy(world, 5), buy(world, 6)
    world.payments.refund(refunded.id, after=days(3), description="Cancelled")
    call(world, "card_dispute", transaction_id=pending.id, reason="other")
    old = buy(world, 5, at=world.now - days(121))
    fee = Card(world).post_charge("visa", yuan(5), "Kestrel Card", "Fee", category=FEE)
    for payment in (refunded, pending, old, fee, world.payments.charge(WALLET, yuan(5), "Shop", "Goods")):
        assert refused(world, "card_dispute", transaction_id=payment.id, reason="other").startswith("transaction_id:")


def test_cash_back_is_earned_when_billed_and_taken_back_after_a_refund(world):
    charge = buy(world, 10_000)
    assert call(world, "card_get_rewards", card_id="visa")["pending"] == "50.00 CNY"
    assert refused(world, "card_redeem_rewards", card_id="visa", amount=1).startswith("amount:")
    run_to(world, "2027-09-06")
    assert call(world, "card_redeem_rewards", card_id="visa", amount=50)["owed"] == "9950.00 CNY"
    assert refused(world, "card_redeem_rewards", card_id="visa", amount=0.01).startswith("amount:")
    world.payments.refund(charge.id, after=days(1), description="Cancelled")
    run_to(world, "2027-11-06")
    assert owed(world) == yuan(0)


def test_background_trickles_on_and_only_subscriptions_go_on_while_away():
    world, away = make_world(Card, language="zh"), (date(2027, 9, 1), date(2027, 9, 15))
    Card(world).open_card("日常卡", yuan(20_000), card_id="visa", autopay_from=WALLET)
    Card(world).add_background("visa", days=40, away=away)
    assert call(world, "card_list_unbilled", card_id="visa")["total"] > 5
    run_to(world, "2027-12-01")
    charges = [each for each in world.table(Payment) if each.kind == "charge"]
    assert all(each.category.startswith("everyday") and not each.party.isascii() for each in charges)
    assert {each.category for each in charges if away[0] <= each.at.date() <= away[1]} == {"everyday-subscription"}
    assert charges[-1].at.date() > away[1]
    assert owed(world) == yuan(0)
