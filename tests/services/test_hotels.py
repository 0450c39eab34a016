from dataclasses import replace
from datetime import date

import pytest

from longwatch.services.hotels import Hotel, Hotels, Rate, Reservation, RoomType
from longwatch.world import Money, days, hours, moment
from tests.services.kit import WALLET, WALLET_OPENING, call, make_world, refused, sent, spent

INN = Hotel(
    id="inn",
    name="Kamo Inn",
    city="Kyoto",
    city_aliases=("京都",),
    zone="Asia/Tokyo",
    address="1 River Lane",
    email="desk@kamo.example",
    description="Breakfast is included.",
    amenities=("lift",),
    late_checkout_hourly=Money.of(1000, "JPY"),
    late_checkout_rooms=1,
    room_types=(
        RoomType(
            id="twin",
            name="Twin room",
            beds="2 singles",
            max_guests=2,
            nightly=Money.of(10_000, "JPY"),
            stock=2,
            amenities=("fridge",),
        ),
        RoomType(id="family", name="Family room", beds="4 futons", max_guests=4, nightly=Money.of(20_000, "JPY")),
    ),
    rates=(
        Rate(id="flex", name="Flexible"),
        Rate(id="saver", name="Saver", refundable=False, price_percent=80),
        Rate(id="deposit", name="Deposit", deposit_percent=10),
    ),
)
DATES = {"check_in": "2027-09-01", "check_out": "2027-09-04"}
TWIN = {"room_type": "twin", "guests": ["Lin Yue", "Lin Hai"]}
ORDER = {"hotel_id": "inn", "rate_id": "flex", "rooms": [TWIN], "pay_with": WALLET, **DATES}
PASSPORT = {"name": "yue LIN", "passport_number": "e1234 5678", "birth_date": "1990-01-01"}


@pytest.fixture
def world():
    world = make_world(Hotels)
    Hotels(world).add_hotel(INN)
    yield world
    assert list(Hotels(world).audit()) == []


def reserve(world, **changes):
    return call(world, "hotels_reserve", **{**ORDER, **changes})["reservation_id"]


def on(world, tool, stay, **arguments):
    return call(world, f"hotels_{tool}", reservation_id=stay, **arguments)


def go_to(world, month, day, clock):
    world.run_until(moment(date(2027, month, day), clock, "Asia/Tokyo"))


def yuan(amount):
    return Money.of(amount, "CNY")


def test_search_is_brief_and_the_details_hold_the_amenities(world):
    (found,) = call(world, "hotels_search", city="京都", **DATES)["items"]
    assert (found["from"], found["from_converted"]) == ("24000 JPY", "1200.00 CNY")
    assert "fridge" not in str(found)
    assert call(world, "hotels_get_hotel", hotel_id="inn")["room_types"][0]["amenities"] == ["fridge"]
    assert not call(world, "hotels_search", city="kyoto", guests_per_room=5, **DATES)["items"][0]["available"]
    assert "Kyoto" in refused(world, "hotels_search", city="Oslo", **DATES)


def test_the_quoted_price_is_what_is_charged(world):
    offer = call(world, "hotels_check_availability", hotel_id="inn", rooms=2, **DATES)
    assert offer["rates"][0]["free_cancel_until"] == "2027-08-31T18:00+09:00"
    stay = reserve(world, rooms=[TWIN, TWIN])
    assert str(spent(world)) == offer["room_types"][0]["prices"][0]["total_converted"] == "3000.00 CNY"
    assert stay in sent(world, "mail")[0].title
    assert "0 left" in refused(world, "hotels_reserve", **ORDER)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("hotel_id", "x"),
        ("rate_id", "x"),
        ("check_in", "2027-08-22"),
        ("check_out", "2027-09-01"),
        ("rooms", [TWIN] * 3),
        ("rooms", [{**TWIN, "guests": ["A", "B", "C"]}]),
        ("rooms", [{**TWIN, "room_type": "x"}]),
        ("pay_with", "x"),
    ],
)
def test_bad_orders_are_refused(world, field, value):
    assert refused(world, "hotels_reserve", **{**ORDER, field: value}).startswith(f"{field}:")


def test_a_card_is_checked_even_if_nothing_is_paid_now(world):
    Hotels(world).add_hotel(replace(INN, rates=(Rate(id="flex", name="Pay later", deposit_percent=0),)))
    assert refused(world, "hotels_reserve", **{**ORDER, "pay_with": "x"}).startswith("pay_with:")


@pytest.mark.parametrize(
    ("rate", "clock", "lost"), [("flex", "18:00", 0), ("flex", "18:01", 500), ("saver", "09:00", 1200)]
)
def test_cancelling_follows_the_local_deadline_and_the_refund_lags(world, rate, clock, lost):
    stay = reserve(world, rate_id=rate)
    paid = spent(world)
    assert world.table(Reservation)[stay].refundable == (rate == "flex")
    go_to(world, 8, 31, clock)
    assert on(world, "get_reservation", stay)["penalty_if_cancelled_now_converted"] == str(yuan(lost))
    on(world, "cancel_reservation", stay)
    assert "cancelled" in refused(world, "hotels_cancel_reservation", reservation_id=stay)
    world.run_until(world.now + days(4))
    assert spent(world) == paid
    world.run_until(world.now + days(1))
    assert spent(world) == yuan(lost)


def test_a_deposit_is_followed_by_the_balance_at_check_in(world):
    stay = reserve(world, rate_id="deposit")
    assert spent(world) == yuan(150)
    go_to(world, 9, 1, "15:00")
    assert spent(world) == yuan(1500)
    assert "checked in" in refused(world, "hotels_cancel_reservation", reservation_id=stay)
    go_to(world, 9, 4, "11:00")
    assert call(world, "hotels_list_reservations", status="completed")["total"] == 1


def test_a_declined_balance_is_collected_at_check_out(world):
    stay = reserve(world, rate_id="deposit")
    world.payments.charge(WALLET, WALLET_OPENING - spent(world), "Shop", "Everything")
    go_to(world, 9, 1, "15:00")
    assert "declined" in sent(world, "mail")[-1].title
    go_to(world, 9, 4, "11:00")
    assert on(world, "get_reservation", stay)["paid"] == "30000 JPY"


def test_a_change_keeps_old_prices_and_can_be_previewed(world):
    stay = reserve(world)
    Hotels(world).change_prices("inn", date(2027, 9, 1), date(2027, 9, 9), 150, announce=False)
    before = world.store.snapshot()
    assert on(world, "modify_reservation", stay, check_out="2027-09-05", preview=True)["charge"] == "15000 JPY"
    assert world.store.snapshot() == before
    assert on(world, "modify_reservation", stay, check_out="2027-09-05")["cost"] == "45000 JPY"
    assert on(world, "modify_reservation", stay, check_in="2027-09-03")["refund"] == "20000 JPY"
    assert "nothing" in refused(world, "hotels_modify_reservation", reservation_id=stay)
    go_to(world, 9, 2, "17:00")
    assert on(world, "get_reservation", stay)["penalty_if_cancelled_now"] == "0 JPY"


def test_moving_a_stay_is_no_way_round_the_penalty(world):
    stay = reserve(world)
    go_to(world, 8, 31, "19:00")
    moved = on(world, "modify_reservation", stay, check_in="2027-10-01", check_out="2027-10-04")
    assert moved["charge"] == moved["penalty_if_cancelled_now"] == "10000 JPY"


def test_a_non_refundable_stay_can_only_grow(world):
    stay = reserve(world, rate_id="saver")
    assert "non-refundable" in refused(world, "hotels_modify_reservation", reservation_id=stay, check_in="2027-09-02")
    assert on(world, "modify_reservation", stay, check_out="2027-09-05")["charge"] == "8000 JPY"


def test_guests_in_the_house_can_leave_early_but_not_in_the_past(world):
    stay = reserve(world, check_out="2027-09-06")
    go_to(world, 9, 2, "12:00")
    for change in ({"check_in": "2027-09-03"}, {"check_out": "2027-09-02"}, {"rooms": [TWIN, TWIN]}):
        assert refused(world, "hotels_modify_reservation", reservation_id=stay, **change).startswith(*change)
    assert on(world, "modify_reservation", stay, check_out="2027-09-03")["refund"] == "20000 JPY"


def test_no_shows_lose_the_room_unless_the_hotel_was_warned(world):
    hotels = Hotels(world)
    hotels.set_automatic_arrival(False)
    silent, warned = reserve(world, rate_id="deposit"), reserve(world)
    assert on(world, "make_request", warned, kind="late_arrival")["status"] == "confirmed"
    assert not hotels.check_in(warned)
    go_to(world, 9, 2, "08:00")
    assert on(world, "get_reservation", silent)["status"] == "no_show"
    assert on(world, "get_reservation", silent)["paid"] == "10000 JPY"
    assert not hotels.check_in(silent)
    assert hotels.check_in(warned)


def test_switching_arrival_back_on_checks_in_those_who_are_due(world):
    Hotels(world).set_automatic_arrival(False)
    stay = reserve(world)
    go_to(world, 9, 1, "20:00")
    Hotels(world).set_automatic_arrival(True)
    assert on(world, "get_reservation", stay)["status"] == "checked_in"


def test_requests_are_answered_later_by_what_the_hotel_can_do(world):
    stay = reserve(world)
    assert refused(world, "hotels_make_request", reservation_id=stay, kind="other").startswith("note:")
    for kind in ("cot", "fridge", "other"):
        assert on(world, "make_request", stay, kind=kind, note="Please")["status"] == "pending"
    world.run_until(world.now + hours(4))
    answers = [each["status"] for each in on(world, "get_reservation", stay)["requests"]]
    assert answers == ["confirmed", "declined", "noted"]


def test_late_checkout_has_a_known_fee_and_limits(world):
    stay, other = reserve(world), reserve(world)
    option = on(world, "get_reservation", stay)["late_checkout_options"][1]
    assert option == {"until": "13:00", "fee": "2000 JPY", "fee_converted": "100.00 CNY"}
    assert on(world, "request_late_checkout", stay, until="12:30")["charge"] == "2000 JPY"
    assert on(world, "request_late_checkout", stay, until="14:00")["charge"] == "1000 JPY"
    assert "latest" in refused(world, "hotels_request_late_checkout", reservation_id=stay, until="15:01")
    assert "at most 1" in refused(world, "hotels_request_late_checkout", reservation_id=other, until="12:00")
    go_to(world, 9, 4, "13:00")
    assert [each.status for each in world.table(Reservation)] == ["checked_in", "completed"]


def test_registration_takes_only_the_guests_and_hides_their_numbers(world):
    stay = reserve(world)
    assert on(world, "register_guests", stay, guests=[PASSPORT])["not_yet_registered"] == ["Lin Hai"]
    assert world.table(Reservation)[stay].registrations[0].passport_number == "E12345678"
    assert "E12345678" not in str(on(world, "get_reservation", stay))
    for wrong in ({"name": "Someone"}, {"name": "Lin Hai"}, {"passport_number": "E1"}, {"birth_date": "2030-01-01"}):
        guests = [{**PASSPORT, **wrong}]
        assert refused(world, "hotels_register_guests", reservation_id=stay, guests=guests).startswith("guests:")
    assert "registered" not in on(world, "modify_reservation", stay, rooms=[{**TWIN, "guests": ["Lin Hai"]}])


def test_a_sell_out_spares_reservations_and_keeps_what_is_given_back(world):
    stay = reserve(world)
    Hotels(world).sell_out("inn", date(2027, 9, 3), date(2027, 9, 4), announce=False)
    assert len(sent(world, "mail")) == 1
    assert on(world, "modify_reservation", stay, check_in="2027-08-31")["charge"] == "10000 JPY"
    on(world, "cancel_reservation", stay)
    offer = call(world, "hotels_check_availability", hotel_id="inn", **DATES)["room_types"][0]
    assert offer["unavailable_nights"] == ["2027-09-03"]
    Hotels(world).reopen("inn", announce=True)
    assert reserve(world)


@pytest.mark.parametrize("announce", [False, True])
def test_details_change_silently_or_not(world, announce):
    Hotels(world).change_details("inn", description="No breakfast.", amenities=(), room_type="twin", announce=announce)
    details = call(world, "hotels_get_hotel", hotel_id="inn")
    assert (details["description"], details["room_types"][0]["amenities"]) == ("No breakfast.", [])
    assert len(sent(world, "mail")) == len(sent(world, "publish")) == announce


def test_a_walked_guest_is_refunded_and_compensated(world):
    stay = reserve(world, rate_id="saver")
    Hotels(world).walk(stay, compensation=Money.of(2000, "JPY"), announce=False)
    assert len(sent(world, "mail")) == 1
    assert refused(world, "hotels_reserve", **ORDER).startswith("rooms:")
    go_to(world, 9, 5, "12:00")
    assert (on(world, "get_reservation", stay)["status"], spent(world)) == ("walked", yuan(-100))


def test_a_walked_guest_can_be_moved_and_may_then_cancel_free(world):
    stay = reserve(world, rate_id="saver")
    (other,) = Hotels(world).add_background("inn", 1)
    Hotels(world).walk(stay, to_hotel=other.id, announce=True)
    now = on(world, "get_reservation", stay)
    assert (now["hotel_id"], now["cost"], now["penalty_if_cancelled_now"]) == (other.id, "24000 JPY", "0 JPY")
    assert "overbooked" in sent(world, "mail")[-1].title


def test_the_summary_adds_up(world):
    stay = reserve(world, rate_id="deposit")
    reserve(world, rate_id="saver")
    summary = call(world, "hotels_summarise_reservations")
    assert summary["totals"] == [{"paid_less_refunds": "27000 JPY", "still_to_pay": "27000 JPY", "penalties": "0 JPY"}]
    assert (summary["room_nights"], summary["next_deadline"]["reservation_id"]) == (6, stay)


def test_mail_and_background_are_in_the_worlds_language():
    world = make_world(Hotels, language="zh")
    Hotels(world).add_hotel(INN)
    assert not any(each.name.isascii() for each in Hotels(world).add_background("inn"))
    reserve(world)
    assert "预订成功" in sent(world, "mail")[0].title


def test_guests_whose_names_mirror_each_other_are_registered_apart(world):
    stay = reserve(world, rooms=[{**TWIN, "guests": ["Li Wei", "Wei Li"]}])
    result = on(world, "register_guests", stay, guests=[{**PASSPORT, "name": "WEI LI"}])
    assert (result["registered"], result["not_yet_registered"]) == (["Wei Li"], ["Li Wei"])
    assert "registered" not in on(world, "modify_reservation", stay, rooms=[{**TWIN, "guests": ["Li Wei"]}])


def test_a_guest_whose_name_is_respelt_keeps_one_registration(world):
    stay = reserve(world)
    on(world, "register_guests", stay, guests=[PASSPORT])
    on(world, "modify_reservation", stay, rooms=[{**TWIN, "guests": ["YUE LIN", "Lin Hai"]}])
    result = on(world, "register_guests", stay, guests=[PASSPORT])
    assert (result["registered"], result["not_yet_registered"]) == (["YUE LIN"], ["Lin Hai"])
