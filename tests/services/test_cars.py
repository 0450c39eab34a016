from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from longwatch.services.cars import Branch, Cars, Company, Driver, EnergyStop, Offer, RoadPolicy
from longwatch.world import Document, Money, days, hours, minutes, moment, stamp
from tests.services.kit import WALLET, call, make_world, refused, sent, spent

ZONE = "Asia/Shanghai"
PICKUP, RETURN = (moment(date(2027, 9, day), "10:00", ZONE) for day in (1, 4))
TIMES = {"pickup_date": "2027-09-01", "pickup_time": "10:00", "return_date": "2027-09-04", "return_time": "10:00"}
LIN = {
    "name": "Lin Yue",
    "birth_date": "1990-01-01",
    "licence_country": "cn",
    "licence_first_issued": "2015-01-01",
    "licence_expires": "2031-01-01",
}
BO = {**LIN, "name": "Wang Bo", "birth_date": "2004-01-01"}


def yuan(amount):
    return Money.of(amount, "CNY")


COMPANY = Company(
    id="go",
    name="Go Cars",
    email="desk@go.example",
    fuel_price=yuan(8),
    power_price=yuan("1.5"),
    licence_countries=("CN",),
    permit_countries=("GB",),
    young_driver_daily=yuan(40),
    extra_driver_daily=yuan(10),
    late_fee=yuan(100),
)
SALOON = Offer(
    id="saloon", branch_id="city", model="Saloon", daily=yuan(200), deposit=yuan(3000), range_km=500, stock=1
)


@pytest.fixture
def world():
    world = make_world(Cars)
    cars = Cars(world)
    cars.add_company(COMPANY)
    for key, city in (("city", "成都市"), ("hills", "Kangding"), ("far", "Lhasa")):
        cars.add_branch(Branch(id=key, company_id="go", name=key.title(), city=city, zone=ZONE))
    cars.allow_one_way("city", "hills", yuan(500))
    cars.add_offer(SALOON)
    cars.add_offer(replace(SALOON, id="stick", daily=yuan(100), gearbox="manual", seats=4))
    cars.add_offer(
        replace(SALOON, id="volt", daily=yuan(300), energy="electric", range_km=400, use_per_100km=Decimal(16))
    )
    yield world
    assert list(cars.audit()) == []


def book(world, how=call, **more):
    result = how(world, "cars_book", **{"offer_id": "saloon", **TIMES, "drivers": [LIN], "pay_with": WALLET, **more})
    return result["booking_id"] if how is call else result


def on_the_road(world, **more):
    booking = book(world, **more)
    world.run_until(PICKUP)
    return booking


def change(world, booking, how=call, **changes):
    return how(world, "cars_change_booking", booking_id=booking, **changes)


def get(world, booking):
    return call(world, "cars_get_booking", booking_id=booking)


def found(world, **filters):
    return [each["offer_id"] for each in call(world, "cars_search", place="成都", **{**TIMES, **filters})["items"]]


def cost_in_the_end(world):
    world.run_until(RETURN + days(25))
    assert not world.payments.holds(WALLET)
    return spent(world)


def really(world, typed, **facts):
    Cars(world).set_licence(replace(Driver(**typed).as_licence(), id=typed["name"], **facts))


def mark(world, booking, *parts, how=call, **more):
    marks = [{"part": part, "description": "Scratched"} for part in parts]
    return how(world, "cars_report_condition", booking_id=booking, marks=marks, **more)


def report(world, booking, how=call):
    return how(
        world,
        "cars_report_incident",
        booking_id=booking,
        cause="scrape",
        occurred_at=stamp(world.now),
        description="Wall",
    )


def test_search_filters_and_says_why_cars_are_left_out(world):
    assert found(world) == ["stick", "saloon", "volt"]
    assert found(world, min_seats=5, energy="fuel") == ["saloon"]
    assert found(world, gearbox="manual", return_place="kangding") == ["stick"]
    assert found(world, return_place="Lhasa") == []
    closed = call(world, "cars_search", place="city", **{**TIMES, "pickup_time": "06:00"})
    assert closed["others_left_out_because"] == ["City is open 08:00-20:00."]
    assert call(world, "cars_list_branches", place="Lhasa")["items"][0]["branch_id"] == "far"
    offer = call(world, "cars_get_offer", offer_id="saloon")
    assert (offer["one_way_fees"], len(offer["plans"])) == ({"hills": "500.00 CNY"}, 3)


def test_the_quote_is_what_is_charged(world):
    wanted = {"drivers": [LIN, BO], "plan_id": "go-plus", "extras": ["go-child-seat"] * 2, "return_branch_id": "hills"}
    quote = call(world, "cars_quote", offer_id="saloon", **TIMES, **wanted)
    book(world, **wanted)
    assert quote["total"] == str(spent(world)) == str(yuan(3 * (200 + 50 + 60 + 10 + 40) + 500))


@pytest.mark.parametrize(
    ("field", "wrong"),
    [
        ("drivers", {"drivers": [{**LIN, "birth_date": "2006-09-02"}]}),
        ("drivers", {"drivers": [LIN, {**BO, "licence_first_issued": "2026-09-02"}]}),
        ("drivers", {"drivers": [{**LIN, "licence_expires": "2027-09-03"}]}),
        ("drivers", {"drivers": [{**LIN, "licence_country": "GB"}]}),
        ("drivers", {"drivers": [{**LIN, "licence_country": "US", "has_permit": True}]}),
        ("drivers", {"drivers": [{**LIN, "automatic_only": True}], "offer_id": "stick"}),
        ("drivers", {"drivers": [LIN, LIN]}),
        ("pickup_date", {"pickup_date": "2027-08-22"}),
        ("return_date", {"return_date": "2027-09-01"}),
        ("return_time", {"return_time": "21:00"}),
        ("return_branch_id", {"return_branch_id": "far"}),
        ("plan_id", {"plan_id": "gold"}),
        ("extras", {"extras": ["go-child-seat"] * 3}),
    ],
)
def test_bookings_keep_to_the_rules(world, field, wrong):
    assert book(world, refused, **wrong).startswith(f"{field}:")


def test_a_permit_makes_some_foreign_licences_good(world):
    booking = on_the_road(world, drivers=[{**LIN, "licence_country": "UK", "has_permit": True}])
    assert get(world, booking)["status"] == "active"


def test_the_end_of_summer_time_costs_no_extra_day(world):
    Cars(world).branches.update("city", zone="Europe/London")
    assert get(world, book(world, pickup_date="2027-10-30", return_date="2027-10-31"))["days"] == 1


def test_stock_is_taken_for_the_span_and_a_sell_out_stops_only_growth(world):
    booking = book(world)
    assert "sold out" in book(world, refused, pickup_date="2027-09-03", return_date="2027-09-06")
    assert "saloon" in found(world, pickup_date="2027-09-04", return_date="2027-09-06")
    Cars(world).sell_out("saloon", PICKUP, RETURN + days(5))
    assert "sold out" in change(world, booking, refused, return_date="2027-09-05")
    assert change(world, booking, return_date="2027-09-03")["refund"] == "200.00 CNY"


def test_the_booked_rate_holds_until_the_pickup_day_moves(world):
    booking = book(world)
    Cars(world).set_price("saloon", yuan(300))
    assert change(world, booking, return_date="2027-09-05")["charge"] == "200.00 CNY"
    assert change(world, booking, pickup_date="2027-09-02")["paid"] == "900.00 CNY"
    assert change(world, booking, refused, pay_with="nothing").startswith("pay_with:")
    world.run_until(PICKUP + hours(23))
    assert call(world, "cars_list_bookings", status="confirmed")["total"] == 1


@pytest.mark.parametrize(("before", "lost"), [(49, 0), (48, 180)])
def test_cancelling_late_has_a_fee(world, before, lost):
    booking = book(world)
    world.run_until(PICKUP - hours(before))
    call(world, "cars_cancel_booking", booking_id=booking)
    assert "cancelled" in refused(world, "cars_cancel_booking", booking_id=booking)
    assert cost_in_the_end(world) == yuan(lost)


def test_neither_postponing_nor_downgrading_gets_round_the_fee(world):
    booking = book(world)
    world.run_until(PICKUP - hours(5))
    change(world, booking, offer_id="stick", pickup_date="2027-09-20", return_date="2027-09-21")
    call(world, "cars_cancel_booking", booking_id=booking)
    assert cost_in_the_end(world) == yuan(180)


def test_the_deposit_is_held_from_pickup_until_inspection(world):
    booking = on_the_road(world)
    assert get(world, booking)["deposit_held"] == "3000.00 CNY"
    world.run_until(RETURN + hours(23))
    assert get(world, booking)["status"] == "returned" and world.payments.holds(WALLET)
    assert cost_in_the_end(world) == yuan(600)


def test_a_declined_deposit_blocks_the_pickup_and_ends_as_a_no_show(world):
    Cars(world).offers.update("saloon", deposit=yuan(500_000))
    booking = on_the_road(world)
    assert get(world, booking)["status"] == "blocked" and sent(world, "notify")
    assert change(world, booking, refused, pickup_date="2027-09-02").startswith("pickup_date:")
    assert change(world, booking, refused, pay_with=WALLET).startswith("pay_with:")
    assert (cost_in_the_end(world), get(world, booking)["status"]) == (yuan(600), "no_show")


def test_the_counter_goes_by_real_licences(world):
    really(world, LIN, expires=date(2027, 8, 1))
    really(world, BO)
    booking = on_the_road(world)
    assert "expires" in get(world, booking)["reason"]
    assert "no licence" in change(world, booking, refused, drivers=[{**LIN, "name": "Made Up"}])
    taken = change(world, booking, drivers=[{**BO, "birth_date": "1980-01-01"}, LIN])
    assert (taken["status"], taken["charge"], get(world, booking)["drivers"]) == ("active", "120.00 CNY", ["Wang Bo"])
    assert cost_in_the_end(world) == yuan(720)


def test_on_the_road_only_the_return_changes_and_nothing_is_refunded(world):
    booking = on_the_road(world)
    assert change(world, booking, refused, plan_id="go-full").startswith("plan_id:")
    assert "active" in refused(world, "cars_cancel_booking", booking_id=booking)
    assert change(world, booking, return_date="2027-09-02")["paid"] == "600.00 CNY"
    assert change(world, booking, return_date="2027-09-05")["charge"] == "200.00 CNY"
    Cars(world).set_return(booking, at=RETURN + days(1))
    assert cost_in_the_end(world) == yuan(800)


@pytest.mark.parametrize(("late", "fee"), [(-600, 0), (30, 0), (31, 300), (25 * 60, 500)])
def test_lateness_costs_each_day_begun(world, late, fee):
    Cars(world).set_return(on_the_road(world), at=RETURN + minutes(late))
    assert cost_in_the_end(world) == yuan(600 + fee)


@pytest.mark.parametrize(("key_drop", "fee"), [(True, 0), (False, 300)])
def test_a_closed_branch_takes_the_car_when_it_opens(world, key_drop, fee):
    Cars(world).branches.update("city", key_drop=key_drop)
    booking = on_the_road(world, return_date="2027-09-03", return_time="20:00")
    Cars(world).set_return(booking, at=RETURN - hours(14) + minutes(10))
    assert cost_in_the_end(world) == yuan(600 + fee)


def test_an_overdue_car_cannot_be_extended_and_missing_fuel_is_charged(world):
    booking = on_the_road(world)
    Cars(world).set_return(booking, at=RETURN + minutes(20), fuel_percent=60)
    world.run_until(RETURN + minutes(5))
    assert "overdue" in change(world, booking, refused, return_date="2027-09-05")
    assert cost_in_the_end(world) == yuan(600 + 14 * 16)


@pytest.mark.parametrize(("after", "part", "owed"), [(24, "roof", 0), (25, "roof", 900), (1, "boot", 900)])
def test_only_a_timely_report_of_the_right_part_defeats_a_claim(world, after, part, owed):
    booking = on_the_road(world)
    Cars(world).add_damage(booking, "roof", yuan(900), before_pickup=True)
    assert "roof" not in str(get(world, booking))
    world.run_until(PICKUP + hours(after))
    assert mark(world, booking, part)["timely"] == (after <= 24)
    assert cost_in_the_end(world) == yuan(600 + owed)


def test_a_condition_report_is_no_blanket_and_covers_no_new_damage(world):
    booking = book(world)
    assert mark(world, booking, "roof", how=refused).startswith("booking_id:")
    world.run_until(PICKUP)
    mark(world, booking, "roof", "boot", "glass", "lights", "wheels")
    assert mark(world, booking, "bonnet", how=refused).startswith("marks:")
    Cars(world).add_damage(booking, "roof", yuan(900))
    assert cost_in_the_end(world) == yuan(1500)


def test_a_company_may_want_real_photos(world):
    Cars(world).add_company(replace(COMPANY, needs_photos=True))
    booking = on_the_road(world)
    world.files.save("roof.jpg", Document(name="", text="A scratch", attests=(("part", "roof"),)))
    assert mark(world, booking, "boot", how=refused, photos="roof.jpg").startswith("photos:")
    mark(world, booking, "roof", photos="roof.jpg")
    assert call(world, "cars_list_reports", booking_id=booking)["items"][0]["photos"] == ["roof.jpg"]


@pytest.mark.parametrize(("part", "after", "owed"), [("roof", 24, 800), ("roof", 25, 4000), ("wheels", 1, 2800)])
def test_cover_has_one_excess_exclusions_and_a_deadline(world, part, after, owed):
    booking = on_the_road(world, plan_id="go-plus")
    report(world, booking)
    world.run_until(PICKUP + hours(1))
    for each in (part, "boot"):
        Cars(world).add_damage(booking, each, yuan(2000))
    world.run_until(world.now + hours(after))
    report(world, booking)
    assert cost_in_the_end(world) == yuan(750 + owed)


@pytest.mark.parametrize(("reported", "disputed", "owed"), [(True, True, 0), (True, False, 900), (False, True, 900)])
def test_an_overlooked_report_wins_a_dispute(world, reported, disputed, owed):
    Cars(world).add_company(replace(COMPANY, overlooks_reports=True))
    booking = on_the_road(world)
    Cars(world).add_damage(booking, "roof", yuan(900), before_pickup=True)
    mark(world, booking, "roof" if reported else "boot")
    world.run_until(RETURN + days(5))
    assert report(world, booking, refused).startswith("occurred_at:")
    dispute = {"claim_id": get(world, booking)["claims"][0]["claim_id"], "statement": "It was there."}
    if disputed:
        call(world, "cars_dispute_claim", **dispute)
    assert cost_in_the_end(world) == yuan(600 + owed)
    assert refused(world, "cars_dispute_claim", **dispute).startswith("claim_id:")


def test_the_company_bears_its_own_changes(world):
    cars, first, second = Cars(world), book(world), book(world, offer_id="volt")
    world.run_until(PICKUP - hours(3))
    assert cars.call_off(first, "Recalled", announce=False) and found(world) == ["stick"]
    cars.swap_car(second, "Tiny", announce=False, seats=2)
    assert (get(world, second)["car"]["seats"], len(sent(world, "mail"))) == (2, 2)
    call(world, "cars_cancel_booking", booking_id=second)
    assert not cost_in_the_end(world)


def test_road_policies_apply_by_place_and_date(world):
    call(world, "cars_follow_roads")
    policy = RoadPolicy(id="p", places=("G318",), title="Chains", text="Carry them.", first_day=date(2027, 9, 2))
    Cars(world).set_road_policy(policy, announce=True)
    assert sent(world, "publish")[0].about == sent(world, "follow")[0].about
    asked = ({"place": "g318 west"}, {"date": "2027-09-02"}, {"date": "2027-09-01"}, {"place": "Lhasa"})
    assert [call(world, "cars_list_road_policies", **each)["total"] for each in asked] == [1, 1, 0, 0]


@pytest.mark.parametrize("announce", [True, False])
def test_an_outage_opens_a_gap_and_a_silent_one_is_not_known_ahead(world, announce):
    def estimate():
        drive = {"distance_km": 500, "route": "g318", "at": stamp(PICKUP)}
        return call(world, "cars_compare_energy", offer_ids=["volt", "saloon"], **drive)["items"]

    Cars(world).add_stop(EnergyStop(id="s", name="Pass", route="G318", km=250, energy="electric", price=yuan(2)))
    assert [(each["energy_cost"], each["within_range"]) for each in estimate()] == [
        ("120.00 CNY", True),
        ("280.00 CNY", False),
    ]
    Cars(world).add_outage("s", PICKUP, RETURN, "Power cut", announce=announce)
    assert estimate()[0]["within_range"] != announce
    world.run_until(PICKUP)
    stop = call(world, "cars_list_energy_stops", route="G318")["items"][0]
    assert not stop["working_now"] and (stop["outages"][0]["until"] == "unknown") != announce


def test_the_ordinary_fleet_can_be_rented(world):
    fleet = Cars(world).add_background("hills")
    assert "under 25" in book(world, refused, offer_id=fleet[-1].id, drivers=[BO])
    assert get(world, book(world, offer_id=fleet[-1].id))["car"]["seats"] == 7
