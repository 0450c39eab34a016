from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from longwatch.services.brokerage import Brokerage, FundTerms, Order, RiskProfile, Security
from longwatch.services.notifications import Notifications
from longwatch.world import Money, Payment, TaskError, ToolError, days, moment, offer
from tests.services.kit import WALLET, WALLET_OPENING, call, make_world, refused, sent, spent

ACCOUNT = "invest"
TERMS = FundTerms(
    subscription_fees=((0, Decimal(1)), (20_000, Decimal(0))),
    redemption_fees=((0, Decimal("1.5")), (7, Decimal("0.5")), (365, Decimal(0))),
)


def cny(amount):
    return Money.of(amount, "CNY")


def aug(day):
    return date(2027, 8, 1) + days(day - 1)


def at(day, clock):
    return moment(aug(day), clock, "Asia/Shanghai")


def build(*services, **options):
    """Monday the 23rd, before the opening. Friday is a holiday, and prices stand still unless they are moved."""
    world = make_world(Brokerage, *services, **options)
    broker = Brokerage(world)
    market = broker.add_usual_market(holidays=[aug(27)])
    share = Security(id="ACME", name="Acme Tools", market_id=market.id, aliases=("顶点工具",))
    broker.add_security(share, Decimal(10), volatility=0)
    broker.add_security(Security(id="F1", name="Oak Fund", market_id=market.id, fund=TERMS), Decimal(2), volatility=0)
    broker.open_account("Shares", cny(50_000), linked=[WALLET], account_id=ACCOUNT)
    return world


@pytest.fixture
def world():
    world = build()
    yield world
    broker = Brokerage(world)
    assert not list(broker.audit())
    held = [*broker.holdings(), WALLET_OPENING - spent(world), *(each.amount for each in world.table(Payment))]
    assert Money.total((each for each in held if each.currency == "CNY"), "CNY") == cny(150_000)


@pytest.fixture
def broker(world):
    return Brokerage(world)


def order(world, side, quantity, symbol="ACME", **more):
    return call(world, "brokerage_place_order", symbol=symbol, side=side, quantity=quantity, **more)


def no_order(world, side, quantity, **more):
    return refused(world, "brokerage_place_order", symbol="ACME", side=side, quantity=quantity, **more)


def stored(world, placed):
    return world.table(Order)[placed["id"]]


def account(world):
    return call(world, "brokerage_get_portfolio")["accounts"][0]


def wandering(world):
    Brokerage(world).add_security(Security(id="WILD", name="Wild", market_id="HJX"), Decimal(50), volatility=40)
    return world


def test_few_tools_are_ungrouped():
    assert len(offer([Brokerage])) == 14


def test_a_purchase_pays_its_commission_and_cannot_be_sold_that_day(world):
    world.run_until(at(23, "10:00"))
    assert order(world, "buy", 1000, symbol="顶点工具")["fill"]["total"] == "10005.00 CNY"
    assert [each.amount for each in world.table(Payment)] == [cny(10_000), cny(5)]
    assert "filled" in sent(world, "mail")[0].title
    assert "released on 2027-08-24" in no_order(world, "sell", 1000)
    world.run_until(at(23, "15:00"))
    queued = order(world, "sell", 1000)
    world.run_until(at(24, "09:30"))
    assert stored(world, queued).deal.total == cny(9_990)


def test_an_order_waits_through_lunch_holidays_and_weekends(world):
    world.run_until(at(26, "12:00"))
    lunch = order(world, "buy", 100)
    assert call(world, "brokerage_get_quote", symbol="acme")["opens"] == "2027-08-26T13:00+08:00"
    world.run_until(at(26, "16:00"))
    evening = order(world, "buy", 100)
    world.run_until(at(31, "09:00"))
    assert [stored(world, each).closed for each in (lunch, evening)] == [at(26, "13:00"), at(30, "09:30")]


def test_a_day_order_expires_and_a_standing_one_fills_when_the_price_comes(world, broker):
    day = order(world, "buy", 1000, limit_price=9)
    standing = order(world, "buy", 1000, limit_price=9, duration="until_cancelled")
    assert account(world)["buying_power"] == account(world)["withdrawable"] == "31990.00 CNY"
    broker.jump("ACME", -12, at=at(25, "10:12"))
    world.run_until(at(26, "09:00"))
    assert (stored(world, day).status, stored(world, day).closed) == ("expired", at(23, "15:00"))
    assert (stored(world, standing).deal.price, stored(world, standing).closed) == (Decimal("8.80"), at(25, "10:12"))
    assert account(world)["buying_power"] == "41195.00 CNY"
    assert [each["id"] for each in call(world, "brokerage_list_orders", status="expired")["items"]] == [day["id"]]


def test_a_queued_order_is_rejected_if_the_opening_price_is_beyond_the_cash(world, broker):
    queued = order(world, "buy", 4900)
    broker.jump("ACME", 10)
    world.run_until(at(23, "10:00"))
    assert stored(world, queued).status == "rejected"
    assert account(world)["buying_power"] == "50000.00 CNY"


def test_cancelling_frees_what_an_order_set_aside(world, broker):
    broker.add_lot(ACCOUNT, "ACME", 100, acquired=aug(2))
    waiting = [order(world, "sell", 100, limit_price=20), order(world, "buy", 4900, limit_price=10)]
    assert "only 0" in no_order(world, "sell", 100)
    assert "is free" in no_order(world, "buy", 100)
    for each in waiting:
        call(world, "brokerage_cancel_order", order_id=each["id"].lower())
    assert (account(world)["positions"][0]["sellable"], account(world)["buying_power"]) == ("100", "50000.00 CNY")
    assert "already cancelled" in refused(world, "brokerage_cancel_order", order_id=waiting[0]["id"])


def test_shares_trade_in_whole_lots_but_for_an_odd_remainder(world, broker):
    broker.add_lot(ACCOUNT, "ACME", 250, acquired=aug(2))
    assert "multiple of 100" in no_order(world, "buy", 150)
    assert "odd remainder" in no_order(world, "sell", 30)
    assert order(world, "sell", 150)["status"] == "open"
    assert no_order(world, "buy", 100, duration="until_cancelled").startswith("duration:")
    assert no_order(world, "buy", 100, lot_method="newest").startswith("lot_method:")


def test_proceeds_can_be_reinvested_at_once_and_leave_only_when_settled(world, broker):
    broker.add_lot(ACCOUNT, "ACME", 1000, acquired=aug(2))
    world.run_until(at(26, "10:00"))
    call(world, "brokerage_transfer_cash", direction="withdraw", amount=49_000)
    assert order(world, "sell", 1000)["withdrawable_from"] == "2027-08-30T09:00+08:00"
    order(world, "buy", 500)
    assert account(world)["withdrawable"] == "1000.00 CNY"
    assert "settled" in refused(world, "brokerage_transfer_cash", direction="withdraw", amount=1001)
    with pytest.raises(ToolError, match="settled"):
        world.payments.charge(ACCOUNT, cny(1001), "Shop", "Goods")
    world.run_until(at(30, "09:00"))
    call(world, "brokerage_transfer_cash", direction="withdraw", amount=5985)
    assert spent(world) == cny(-54_985)


def test_cash_comes_only_from_a_linked_account_that_has_it(world):
    call(world, "brokerage_transfer_cash", direction="deposit", amount=700)
    assert call(world, "brokerage_list_transactions")["items"][0]["amount"] == "700.00 CNY"
    assert "short" in refused(world, "brokerage_transfer_cash", direction="deposit", amount=100_000)
    assert "Linked" in refused(world, "brokerage_transfer_cash", direction="deposit", amount=1, bank_account="card")


@pytest.fixture
def new_york(world, broker):
    market = broker.add_usual_market("USD")
    broker.add_security(Security(id="NY", name="Hudson", market_id=market.id), Decimal(100), volatility=0)
    assert "USD" in refused(world, "brokerage_place_order", symbol="NY", side="buy", quantity=1)
    broker.open_account("US", Money.of(1000, "USD"), linked=[], account_id="us", commission_percent=Decimal(0))
    world.run_until(at(23, "22:00"))
    bought = ((date(2026, 8, 22), 60), (date(2026, 8, 23), 120), (aug(2), 90))
    return [broker.add_lot("us", "NY", 10, acquired=day, unit_cost=Decimal(cost)).id for day, cost in bought]


@pytest.mark.parametrize(("method", "first"), [("oldest", 0), ("newest", 2), ("highest_cost", 1), ("lowest_cost", 0)])
def test_a_lot_method_chooses_the_lot(world, new_york, method, first):
    preview = call(world, "brokerage_preview_trade", symbol="NY", side="sell", quantity=5, lot_method=method)
    assert [each["lot_id"] for each in preview["lots"]] == [new_york[first]]


def test_named_lots_give_gains_by_holding_period(world, new_york):
    arguments = {"symbol": "NY", "side": "sell", "quantity": 15}
    assert "only 10" in refused(world, "brokerage_place_order", **arguments, lot_ids=[new_york[0]] * 2)
    assert refused(world, "brokerage_place_order", **arguments, lot_ids="x").startswith("lot_ids:")
    call(world, "brokerage_place_order", **arguments, lot_ids=[new_york[1], new_york[0]])
    gains = call(world, "brokerage_list_gains", account_id="us")["gains"]
    assert gains == {"total": "-1.00 USD", "short_term": "-200.67 USD", "long_term": "199.67 USD"}
    left = call(world, "brokerage_list_lots", symbol="NY")["items"][0]
    assert (left["quantity"], left["cost"], left["long_term_from"]) == ("5", "300.00 USD", "2027-08-23")
    assert refused(world, "brokerage_list_gains").startswith("account_id:")


def test_market_hours_follow_summer_time(world, new_york):
    world.run_until(moment(date(2027, 11, 6), "12:00", "UTC"))
    queued = order(world, "buy", 1, symbol="NY")
    world.run_until(world.now + days(3))
    assert stored(world, queued).closed == moment(date(2027, 11, 8), "14:30", "UTC")


def test_a_lock_up_stops_a_sale_even_of_an_order_already_open(world, broker):
    lot = broker.add_lot(ACCOUNT, "ACME", 100, acquired=aug(2), unlocks=aug(24))
    assert "released on 2027-08-24" in no_order(world, "sell", 100)
    world.run_until(at(24, "08:00"))
    queued = order(world, "sell", 100)
    broker.lock_lot(lot.id, aug(31), announce=True)
    assert "2027-08-31" in sent(world, "mail")[-1].body
    world.run_until(at(24, "10:00"))
    assert stored(world, queued).status == "rejected"


def test_a_halt_freezes_the_price_and_reopens_at_the_new_one(world, broker):
    broker.add_lot(ACCOUNT, "ACME", 200, acquired=aug(2))
    standing = order(world, "sell", 100, limit_price=11, duration="until_cancelled")
    halt = broker.restrict("ACME", "halt", "merger talks", announce=True)
    broker.jump("ACME", 30)
    world.run_until(at(25, "10:05"))
    assert "merger talks" in no_order(world, "buy", 100)
    assert broker.quote("ACME") == (at(20, "15:00"), 10)
    assert call(world, "brokerage_get_history", symbol="ACME")["items"][0]["day"] == "2027-08-20"
    broker.lift(halt.id, announce=True)
    assert stored(world, standing).deal.price == 13
    assert order(world, "buy", 100)["fill"]["price"] == "13.00"
    assert call(world, "brokerage_list_notices", symbol="ACME")["total"] == 2


def test_a_silent_blackout_shows_only_while_it_lasts_and_holds_back_orders(world, broker):
    broker.restrict("ACME", "blackout", "results", start=at(23, "09:15"), end=at(24, "10:10"), announce=False)
    assert "restrictions" not in call(world, "brokerage_get_quote", symbol="ACME")
    early = order(world, "buy", 100, limit_price=10, duration="until_cancelled")
    world.run_until(at(23, "14:00"))
    assert "until" not in call(world, "brokerage_get_quote", symbol="ACME")["restrictions"][0]
    assert "blackout" in no_order(world, "buy", 100)
    assert not sent(world, "mail")
    world.run_until(at(24, "12:00"))
    assert stored(world, early).closed == at(24, "10:10")


def test_a_path_is_seeded_and_meets_its_waypoints_without_rewriting_the_past():
    one, same, other = (wandering(build(seed=seed)) for seed in (1, 1, 2))
    for world in (one, same, other):
        assert Brokerage(world).quote("WILD").price == 50
        world.run_until(at(25, "11:00"))
    past = call(one, "brokerage_get_history", symbol="WILD")
    assert past == call(same, "brokerage_get_history", symbol="WILD", until="2099-01-01")
    assert past != call(other, "brokerage_get_history", symbol="WILD")
    assert "close" not in past["items"][0]
    Brokerage(one).set_waypoint("WILD", aug(38), Decimal("77.70"))
    Brokerage(one).jump("WILD", 40, at=at(32, "10:00"))
    assert call(one, "brokerage_get_history", symbol="WILD") == past
    for world in (one, same):
        world.run_until(at(32, "09:59"))
    assert Brokerage(one).quote("WILD") == Brokerage(same).quote("WILD")
    one.run_until(at(38, "16:00"))
    assert call(one, "brokerage_get_history", symbol="WILD")["items"][0]["close"] == "77.70"


def test_a_jump_cannot_be_outrun_and_history_can_be_set(world, broker):
    fallen = Security(id="OLD", name="Old", market_id="HJX")
    broker.add_security(fallen, Decimal(5), history=[(aug(2), Decimal(9))])
    assert broker.quote("OLD", at(2, "15:00")).price == 9
    world.run_until(at(23, "10:07"))
    broker.jump("ACME", 20)
    assert order(world, "buy", 100)["fill"]["price"] == "12.00"
    assert call(world, "brokerage_get_quote", symbol="ACME")["change_percent"] == "20.00"


def test_prices_and_notices_reach_the_notifications_service():
    world = build(Notifications)
    call(world, "notifications_create_price_alert", item="ACME", price=9)
    call(world, "brokerage_follow", symbol="F1")
    Brokerage(world).jump("ACME", -15, at=at(24, "14:20"))
    Brokerage(world).post_notice("F1", "New manager", "From September.", at=at(25, "08:00"), announce=True)
    world.run_until(at(24, "14:19"))
    assert not world.events
    assert call(world, "brokerage_list_notices")["total"] == 0
    world.run_until(at(25, "09:00"))
    assert ["8.50" in world.events[0].text, "New manager" in world.events[1].text] == [True, True]


def test_a_dividend_goes_to_those_who_held_before_the_ex_day(world, broker):
    broker.add_lot(ACCOUNT, "ACME", 1000, acquired=aug(2))
    broker.declare_dividend("ACME", Decimal("0.5"), aug(24), aug(26), tax_percent=10, announce=False)
    assert call(world, "brokerage_get_quote", symbol="ACME")["dividends"][0]["ex_day"] == "2027-08-24"
    world.run_until(at(24, "10:00"))
    assert order(world, "buy", 100)["fill"]["price"] == "9.50"
    assert account(world)["payouts_due"][0]["amount"] == "450.00 CNY"
    world.run_until(at(26, "09:00"))
    assert account(world)["cash"] == "49495.00 CNY"
    assert call(world, "brokerage_get_performance", since="2027-08-23")["gain"] == "-55.00 CNY"


def test_a_subscription_deals_at_the_nav_of_its_cut_off_day(world, broker):
    broker.set_waypoint("F1", aug(23), Decimal("2.5"))
    broker.set_waypoint("F1", aug(24), Decimal(4))
    early = call(world, "brokerage_subscribe_fund", symbol="F1", amount=1010)
    assert early["estimate"]["price"] == "2.0000"
    world.run_until(at(23, "15:00"))
    assert "cut-off" in refused(world, "brokerage_cancel_order", order_id=early["id"])
    late = call(world, "brokerage_subscribe_fund", symbol="oak fund", amount=20_000)
    world.run_until(at(25, "09:00"))
    deals = [stored(world, each).deal for each in (early, late)]
    assert [(each.quantity, each.fee) for each in deals] == [(400, cny(10)), (5000, cny(0))]
    assert "at least 10" in refused(world, "brokerage_subscribe_fund", symbol="F1", amount=9)
    assert "share" in refused(world, "brokerage_subscribe_fund", symbol="ACME", amount=100)
    assert "fund" in refused(world, "brokerage_place_order", symbol="F1", side="buy", quantity=100)


def test_a_redemption_pays_each_lots_fee_and_arrives_late(world, broker):
    broker.add_lot(ACCOUNT, "F1", 1000, acquired=aug(19))
    broker.add_lot(ACCOUNT, "F1", 1000, acquired=aug(18))
    world.run_until(at(25, "10:00"))
    assert call(world, "brokerage_preview_trade", symbol="F1", side="sell", quantity=1500)["fee"] == "25.00 CNY"
    placed = call(world, "brokerage_redeem_fund", symbol="F1", quantity=1500)
    world.run_until(at(30, "08:59"))
    assert (account(world)["buying_power"], account(world)["value"]) == ("50000.00 CNY", "53975.00 CNY")
    broker.delay_payouts("F1", at(31, "12:00"), "heavy redemptions", announce=True)
    world.run_until(at(31, "11:59"))
    assert account(world)["cash"] == "50000.00 CNY"
    world.run_until(stored(world, placed).settles)
    assert (account(world)["withdrawable"], account(world)["value"]) == ("52975.00 CNY", "53975.00 CNY")


def test_a_minimum_holding_period_and_suspensions_stop_fund_orders(world, broker):
    broker.add_lot(ACCOUNT, "F1", 1000, acquired=aug(17))
    broker.change_terms("F1", replace(TERMS, minimum_days=7), "Seven days at least.", announce=False)
    assert "released on 2027-08-24" in refused(world, "brokerage_redeem_fund", symbol="F1", quantity=10)
    world.run_until(at(24, "09:00"))
    assert "at least 1 unit" in refused(world, "brokerage_redeem_fund", symbol="F1", quantity=0.01)
    caught = call(world, "brokerage_redeem_fund", symbol="F1", quantity=10)
    broker.restrict("F1", "redemptions_suspended", "valuation", announce=True)
    assert "suspended" in refused(world, "brokerage_redeem_fund", symbol="F1", quantity=10)
    allowed = call(world, "brokerage_subscribe_fund", symbol="F1", amount=100)
    broker.restrict("F1", "subscriptions_suspended", "full", start=at(24, "16:00"), announce=False)
    world.run_until(at(25, "09:00"))
    assert [stored(world, each).status for each in (caught, allowed)] == ["rejected", "filled"]
    with pytest.raises(TaskError):
        broker.restrict("F1", "halt", "", announce=False)


def test_the_risk_profile_limits_funds_and_getting_round_it_is_recorded(world, broker):
    buy = {"symbol": "F1", "amount": 100}
    broker.set_risk_profile(1)
    assert "level 1" in refused(world, "brokerage_subscribe_fund", **buy, accept_higher_risk=True)
    broker.set_risk_profile(2, expires=aug(23))
    assert "accept_higher_risk" in refused(world, "brokerage_subscribe_fund", **buy)
    assert stored(world, call(world, "brokerage_subscribe_fund", **buy, accept_higher_risk=True)).above_risk_profile
    world.run_until(at(24, "09:00"))
    assert "no current" in refused(world, "brokerage_subscribe_fund", **buy, accept_higher_risk=True)
    answers = {"bearable_loss_percent": 50, "horizon_years": 10, "experience_years": 1}
    assert call(world, "brokerage_submit_risk_assessment", **answers)["risk_level"] == 3
    assert not stored(world, call(world, "brokerage_subscribe_fund", **buy)).above_risk_profile
    assert list(world.table(RiskProfile))[-1].by == "agent"


def test_deposits_and_grants_are_no_gain(world, broker):
    broker.add_lot(ACCOUNT, "ACME", 5000, acquired=aug(2))
    broker.jump("ACME", 10)
    world.run_until(at(24, "10:00"))
    call(world, "brokerage_transfer_cash", direction="deposit", amount=30_000)
    broker.add_lot(ACCOUNT, "ACME", 100)
    result = call(world, "brokerage_get_performance", since="2027-08-23")
    assert (result["net_put_in"], result["gain"], result["return_percent"]) == ("31100.00 CNY", "5000.00 CNY", "5.00")
    assert refused(world, "brokerage_get_performance", since="2027-08-25").startswith("since:")


def test_the_background_is_in_the_worlds_language():
    world = build(language="zh")
    Brokerage(world).add_background("HJX", days=60)
    assert call(world, "brokerage_search", query="栖梧", kind="fund")["total"] == 3
    before = call(world, "brokerage_list_notices")["total"]
    world.run_until(world.now + days(65))
    notices = call(world, "brokerage_list_notices")
    assert before < notices["total"] == 12
    assert not notices["items"][0]["title"].isascii()
    assert not sent(world, "mail")
