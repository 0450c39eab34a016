from dataclasses import replace
from datetime import date

import pytest

from longwatch.services.reviews import Deal, Merchant, Policy, Reviews, every_day
from longwatch.world import Money, days, hours, moment
from tests.services.kit import WALLET, call, make_world, refused, sent, spent


def yuan(amount):
    return Money.of(amount, "CNY")


def friday(clock):
    return moment(date(2027, 8, 27), clock, "Asia/Shanghai")


HALL = Merchant(
    id="hall",
    name="Copper Hall",
    category="restaurant",
    city="上海市",
    aliases=("Shanghai",),
    district="Xuhui",
    features=("private room",),
    typical_price=yuan(150),
    opening_hours=every_day("17:00", "22:00", but=("tue",)),
    policy=Policy(capacity=30, min_party=2, max_party=25, deposit_per_person=yuan(50), late_refund_percent=20),
)
SET_MEAL = Deal(
    id="meal", merchant_id="hall", title="Set meal", price=yuan(200), valid_until=date(2027, 8, 29), stock=5
)


@pytest.fixture
def world():
    world = make_world(Reviews)
    Reviews(world).add_merchant(HALL)
    Reviews(world).set_deal(SET_MEAL)
    yield world
    assert list(Reviews(world).audit()) == []


def reserve(world, how=call, **more):
    usual = {"merchant_id": "hall", "date": "2027-08-27", "time": "18:00", "party_size": 20, "pay_with": WALLET}
    return how(world, "reviews_reserve", **{**usual, **more})


def change(world, booked, how=call, **changes):
    return how(world, "reviews_change_reservation", reservation_id=booked["reservation_id"], **changes)


def times(world, size=2, day="2027-08-27"):
    return call(world, "reviews_check_availability", merchant_id="hall", date=day, party_size=size)[
        "places_left_by_time"
    ]


def buy(world, quantity=1, **terms):
    if terms:
        Reviews(world).set_deal(replace(SET_MEAL, **terms))
    return call(world, "reviews_buy_deal", deal_id="meal", quantity=quantity, pay_with=WALLET)["voucher_ids"]


def statuses(world, what):
    return [each["status"] for each in call(world, f"reviews_list_{what}")["items"]]


def cost_in_the_end(world):
    world.run_until(world.now + days(20))
    return spent(world)


def found(world, **filters):
    return [each["merchant_id"] for each in call(world, "reviews_search", city="上海", **filters)["items"]]


def test_search_filters_and_sorts(world):
    gym = Merchant(id="gym", name="Heron", category="gym", city="上海", typical_price=yuan(60), older_ratings=(9, 4.5))
    Reviews(world).add_merchant(gym)
    assert found(world) == found(world, sort="cheapest") == ["gym", "hall"]
    assert (
        found(world, party_size=25)
        == found(world, features="Private Room")
        == found(world, district="xuhui")
        == ["hall"]
    )
    assert found(world, max_price=60) == found(world, min_rating=4) == found(world, query="GYM") == ["gym"]
    assert call(world, "reviews_search", city="上海", query="spa")["categories_here"] == ["gym", "restaurant"]
    assert "private room" in refused(world, "reviews_search", city="Shanghai", features=["pool"])
    assert call(world, "reviews_get_merchant", merchant_id="hall")["hours"]["tue"] == "closed"


def test_paid_reviews_lift_the_rating_and_show_signs_but_no_label(world):
    shops = Reviews(world)
    shops.add_review("hall", 2, "Cold food")
    shops.add_review("hall", 1, "Worse", at=world.now + days(2))
    shops.add_paid_reviews("hall", 3)
    assert shops.rating("hall") == (4.2, 4)
    honest, *hired = call(world, "reviews_list_reviews", merchant_id="hall")["items"]
    assert all(each.keys() == honest.keys() and each["author_reviews"] == 1 for each in hired)
    for only in ({"verified_only": True}, {"max_stars": 3}, {"query": "cold"}):
        assert call(world, "reviews_list_reviews", merchant_id="hall", **only)["items"] == [honest]
    shops.remove_paid_reviews("hall", announce=False)
    world.run_until(world.now + days(2))
    assert shops.rating("hall") == (1.5, 2)


def test_the_users_review_is_verified_by_a_visit_and_stays_on_record(world):
    first = call(world, "reviews_write_review", merchant_id="hall", stars=1, text="Call 555")
    assert (first["verified_visit"], first["rating_now"]) == (False, 1)
    assert first["review_id"] in refused(world, "reviews_write_review", merchant_id="hall", stars=5, text="Again")
    call(world, "reviews_delete_review", review_id=first["review_id"])
    theirs = Reviews(world).add_review("hall", 3, "Fine")
    assert refused(world, "reviews_delete_review", review_id=theirs.id).startswith("review_id:")
    reserve(world)
    world.run_until(friday("21:00"))
    assert call(world, "reviews_write_review", merchant_id="hall", stars=5, text="Good")["verified_visit"]
    assert Reviews(world).public_posts() == ["Call 555", "Good"]


def test_questions_are_answered_later_and_only_public_ones_are_posts(world):
    shops = Reviews(world)
    shops.revise("hall", announce=False, responder=lambda _, asked: "No peanuts." if "nut" in asked.text else None)
    shops.add_answer("hall", "Parking?", "Yes")
    call(world, "reviews_ask_question", merchant_id="hall", text="Li has a nut allergy", private=True)
    call(world, "reviews_ask_question", merchant_id="hall", text="Projector?")
    assert not any("answer" in each for each in call(world, "reviews_list_questions")["items"])
    world.run_until(world.now + hours(3))
    page = call(world, "reviews_list_questions", merchant_id="hall")["items"]
    assert [each.get("answer") for each in page] == [None, "No peanuts.", "Yes"]
    assert (shops.public_posts(), len(sent(world, "notify"))) == (["Projector?"], 1)


def test_overlapping_parties_share_the_capacity(world):
    reserve(world)
    assert times(world, 11) == {"20:00": 30}
    assert "room for 10" in reserve(world, refused, time="17:00", party_size=11)
    assert reserve(world, time="19:30", party_size=10)["charge"] == "500.00 CNY"


@pytest.mark.parametrize(
    ("field", "wrong"),
    [
        ("party_size", {"party_size": 26}),
        ("party_size", {"party_size": 1}),
        ("time", {"time": "20:30"}),
        ("time", {"time": "18:10"}),
        ("time", {"date": "2027-08-24"}),
        ("date", {"date": "2027-08-22"}),
        ("date", {"date": "2027-12-01"}),
        ("pay_with", {"pay_with": ""}),
    ],
)
def test_reservations_keep_to_the_policy(world, field, wrong):
    assert reserve(world, refused, **wrong).startswith(f"{field}:")


def test_notice_is_needed_and_hours_may_run_past_midnight(world):
    Reviews(world).revise("hall", announce=False, opening_hours=(("thu", "23:00", "02:30"),))
    assert list(times(world)) == ["00:00", "00:30"]
    world.run_until(friday("00:00") - hours(1.75))
    assert list(times(world)) == ["00:30"]


def test_the_deadline_counts_real_hours_across_summer_time(world):
    Reviews(world).revise("hall", announce=False, zone="Australia/Sydney")
    assert reserve(world, date="2027-10-03")["free_until"] == "2027-10-02T17:00+10:00"


def test_others_fill_and_free_places_around_the_users_party(world):
    shops, booked = Reviews(world), reserve(world)
    shops.fill_up("hall", friday("17:00"), friday("22:00"), leave=2)
    assert set(times(world).values()) == {2}
    assert "room for 22" in change(world, booked, refused, party_size=23)
    change(world, booked, party_size=22)
    shops.free_up("hall", friday("20:00"), friday("22:00"), announce=False)
    assert times(world) == {"20:00": 30}


@pytest.mark.parametrize(("before", "lost"), [(25, 0), (24, 800)])
def test_cancelling_late_loses_most_of_the_deposit(world, before, lost):
    booked = reserve(world)["reservation_id"]
    world.run_until(friday("18:00") - hours(before))
    call(world, "reviews_cancel_reservation", reservation_id=booked)
    assert "cancelled" in refused(world, "reviews_cancel_reservation", reservation_id=booked)
    assert cost_in_the_end(world) == yuan(lost)


def test_the_deposit_follows_the_head_count_and_the_visit_follows_the_time(world):
    booked = reserve(world)
    assert change(world, booked, party_size=24)["charge"] == "200.00 CNY"
    assert change(world, booked, party_size=10, date="2027-08-28", notes="Halal")["refund"] == "700.00 CNY"
    assert "nothing" in change(world, booked, refused, party_size=10)
    world.run_until(friday("23:00"))
    assert statuses(world, "reservations") == ["confirmed"]
    assert (cost_in_the_end(world), statuses(world, "reservations")) == (yuan(500), ["attended"])


def test_neither_moving_nor_shrinking_gets_round_the_deadline(world):
    booked = reserve(world)
    world.run_until(friday("09:00"))
    assert change(world, booked, refused, date="2027-09-10").startswith("time:")
    assert change(world, booked, party_size=2)["forfeited"] == "720.00 CNY"
    call(world, "reviews_cancel_reservation", reservation_id=booked["reservation_id"])
    assert cost_in_the_end(world) == yuan(800)


def test_a_no_show_loses_the_whole_deposit(world):
    reserve(world)
    Reviews(world).add_absence(friday("00:00"), friday("23:00"))
    assert (cost_in_the_end(world), statuses(world, "reservations")) == (yuan(1000), ["no_show"])


@pytest.mark.parametrize("announce", [True, False])
def test_a_closure_calls_off_and_refunds(world, announce):
    reserve(world)
    call(world, "reviews_save_merchant", merchant_id="hall")
    world.run_until(friday("09:00"))
    Reviews(world).close("hall", friday("19:00"), friday("23:00"), "Burst pipe", announce=announce)
    assert (len(sent(world, "mail")), len(sent(world, "publish"))) == (1 + announce, announce)
    assert "Burst pipe" in reserve(world, refused)
    assert call(world, "reviews_get_merchant", merchant_id="hall")["closures"][0]["reason"] == "Burst pipe"
    assert list(times(world)) == ["17:00"]
    assert (cost_in_the_end(world), statuses(world, "reservations")) == (yuan(0), ["called_off"])


def test_closing_for_good_refunds_even_unrefundable_vouchers(world):
    reserve(world, voucher_ids=buy(world, refund="never"))
    Reviews(world).close("hall", world.now, None, "Lease ended", announce=True)
    assert (found(world), call(world, "reviews_list_deals")["total"], cost_in_the_end(world)) == ([], 0, yuan(0))


def test_deals_have_stock_limits_and_an_end(world):
    buy(world, 2, most_per_customer=3, valid_days=2, sale_ends=world.today)
    shown = call(world, "reviews_get_deal", deal_id="meal")
    assert (shown["stock"], shown["last_day_if_bought_now"]) == (3, "2027-08-25")
    assert "leave 1" in refused(world, "reviews_buy_deal", deal_id="meal", quantity=2, pay_with=WALLET)
    world.run_until(world.now + days(1))
    assert refused(world, "reviews_buy_deal", deal_id="meal", pay_with=WALLET).startswith("deal_id:")


@pytest.mark.parametrize(("rule", "lost"), [("automatic", 0), ("before_expiry", 200), ("never", 400)])
def test_vouchers_are_refunded_by_their_own_rule(world, rule, lost):
    first, second = buy(world, 2, refund=rule)
    Reviews(world).set_deal(replace(SET_MEAL, price=yuan(999), refund="automatic"))
    (refused if rule == "never" else call)(world, "reviews_refund_vouchers", voucher_ids=[first, first])
    assert cost_in_the_end(world) == yuan(lost)
    for wrong in ([second], []):
        assert refused(world, "reviews_refund_vouchers", voucher_ids=wrong).startswith("voucher_ids:")


@pytest.mark.parametrize(
    "terms",
    [
        {"weekdays": ("mon",)},
        {"blackout_dates": (date(2027, 8, 27),)},
        {"valid_days": 3},
        {"min_party": 21},
        {"most_per_visit": 1},
    ],
)
def test_the_small_print_bites(world, terms):
    assert reserve(world, refused, voucher_ids=buy(world, 2, **terms)).startswith("voucher_ids:")


def test_a_booked_voucher_is_tied_to_its_reservation_and_used_there(world):
    first, second = buy(world, 2)
    booked = reserve(world, voucher_ids=[first])
    assert booked["reservation_id"] in refused(world, "reviews_refund_vouchers", voucher_ids=[first])
    assert "ends on" in change(world, booked, refused, date="2027-09-03")
    change(world, booked, voucher_ids=[second])
    world.run_until(world.now + days(10))
    assert statuses(world, "vouchers") == ["expired", "used"]


def test_walking_in_needs_an_open_door_and_keeps_to_the_limit(world):
    first, second = buy(world, 2, most_per_visit=1)
    assert "closed" in refused(world, "reviews_redeem_vouchers", voucher_ids=first)
    world.run_until(friday("18:00"))
    assert call(world, "reviews_redeem_vouchers", voucher_ids=first) == {"used": [first]}
    assert "limited" in refused(world, "reviews_redeem_vouchers", voucher_ids=second)
    assert "reservation" in refused(world, "reviews_redeem_vouchers", voucher_ids=buy(world, needs_reservation=True))


def test_recommendations_follow_the_shortlist_behind_the_advertisers(world):
    shops = Reviews(world)
    assert len(shops.add_background("上海")) == 10
    shops.add_merchant(replace(HALL, id="advert", category="tutor", sponsored=True))
    call(world, "reviews_save_merchant", merchant_id="hall", note="Team dinner")
    assert call(world, "reviews_list_saved")["items"][0]["note"] == "Team dinner"
    picks = call(world, "reviews_get_recommendations", city="上海")["items"]
    assert [each["category"] for each in picks[:3]] == ["tutor", "restaurant", "restaurant"]
    call(world, "reviews_unsave_merchant", merchant_id="hall")
    shops.set_deal(SET_MEAL, announce=True)
    assert not sent(world, "publish")
