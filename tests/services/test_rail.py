from datetime import date

import pytest

from longwatch.services.rail import Booking, Operator, Rail, Run, SeatClass, Station, Train
from longwatch.world import Document, Money, days, hours, moment
from tests.services.kit import WALLET, call, make_world, refused, sent, spent

DAY = date(2027, 9, 5)
EARLY, LATE, LATER = "G101:2027-09-05", "G103:2027-09-05", "G101:2027-09-20"
YUE = {"name": "Lin Yue", "id_number": "E12345678"}
HAI = {"name": "Lin Hai", "id_number": "E87654321"}
ORDER = {"train_id": EARLY, "seat_class": "second", "passengers": [YUE], "pay_with": WALLET}
JOURNEY = {"origin": "上海", "destination": "beijing south station", "date": str(DAY)}


def yuan(amount):
    return Money.of(amount, "CNY")


@pytest.fixture
def world():
    world = make_world(Rail)
    rail = Rail(world)
    rail.add_station(Station(id="sh", name="Hongqiao", city="Shanghai", zone="Asia/Shanghai", aliases=("上海",)))
    rail.add_station(Station(id="bj", name="Beijing South", city="Beijing", zone="Asia/Shanghai"))
    rail.add_station(Station(id="tk", name="Tokyo", city="Tokyo", zone="Asia/Tokyo"))
    rail.add_operator(Operator(id="east", name="East Rail", email="tickets@east.example", requires_id=True))
    rail.add_operator(Operator(id="sea", name="Sea Rail", email="tickets@sea.example"))
    classes = (SeatClass(id="second", fare=yuan(500), seats=3, student_seats=1), SeatClass(id="first", fare=yuan(900)))
    rail.add_timetable("east", "sh", "bj", ["08:00", "10:00"], minutes=270, classes=classes, prefix="G")
    rail.add_run(
        Run(
            id="S1",
            operator_id="sea",
            origin="tk",
            destination="sh",
            departs="22:00",
            minutes=600,
            classes=(SeatClass(id="berth", fare=Money.of(9999, "JPY")),),
            weekdays=(6,),
        )
    )
    yield world
    assert list(rail.audit()) == []


def book(world, tool="rail_book", **changes):
    return call(world, tool, **{**ORDER, **changes})["booking_id"]


def status(world, booking):
    return world.table(Booking)[booking].status


def leaving(clock="08:00"):
    return moment(DAY, clock, "Asia/Shanghai")


def test_search_derives_trains_and_states_the_rules(world):
    found = call(world, "rail_search", **JOURNEY, earliest="9:00")
    assert [(each["train_id"], each["arrival"]) for each in found["items"]] == [(LATE, "2027-09-05T14:30+08:00")]
    assert found["operators"][0]["change_fee"] == "0% until 48 h before departure, then 5%"
    assert len(world.table(Train)) == 0
    assert refused(world, "rail_search", **{**JOURNEY, "origin": "Oslo"}).startswith("origin:")


def test_the_price_in_the_owners_currency_is_exact_and_no_id_is_needed_everywhere(world):
    (train,) = call(world, "rail_search", origin="Tokyo", destination="sh", date=str(DAY), passengers=2)["items"]
    assert train["arrival"] == "2027-09-06T07:00+08:00"
    book(world, train_id=train["train_id"], seat_class="berth", passengers=[{"name": "A"}, {"name": "B"}])
    assert str(spent(world)) == train["classes"][0]["total_converted"] == "999.90 CNY"
    assert "does not run" in refused(world, "rail_get_train_status", train_id="S1:2027-09-06")


def test_the_sale_opens_at_a_local_time_and_closes_at_departure(world):
    train = call(world, "rail_search", **{**JOURNEY, "date": "2027-09-22"})["items"][0]
    assert train["sale_opens"] == "2027-08-23T10:00+08:00"
    assert "opens" in refused(world, "rail_book", **{**ORDER, "train_id": train["train_id"]})
    world.run_until(world.now + hours(1))
    assert book(world, train_id=train["train_id"])
    world.run_until(leaving())
    assert "closed" in refused(world, "rail_book", **ORDER)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("train_id", "G101"),
        ("train_id", "G101:9999-12-31"),
        ("seat_class", "x"),
        ("seat_class", "berth"),
        ("passengers", [{"name": "Lin Yue"}]),
        ("passengers", [YUE, YUE]),
        ("passengers", [{**YUE, "student": True}]),
        ("pay_with", "x"),
    ],
)
def test_bad_orders_are_refused(world, field, value):
    assert refused(world, "rail_book", **{**ORDER, field: value}).startswith(f"{field}:")


def test_seats_are_taken_and_an_id_cannot_be_on_overlapping_trains(world):
    booking = book(world, passengers=[YUE, HAI])
    assert booking in refused(world, "rail_book", **{**ORDER, "train_id": LATE})
    others = [{"name": name, "id_number": name * 5} for name in "AB"]
    assert "1 seats left" in refused(world, "rail_book", **{**ORDER, "passengers": others})
    assert call(world, "rail_cancel_booking", booking_id=booking, passengers=["hai lin"])["refund"] == "500.00 CNY"
    assert book(world, passengers=others)
    world.run_until(leaving())
    assert "travelled" in refused(world, "rail_cancel_booking", booking_id=booking)


@pytest.mark.parametrize(("hours_before", "fee"), [(192, 0), (191, 25), (48, 25), (47, 50), (1, 100)])
def test_refund_fees_are_tiered_and_the_refund_lags(world, hours_before, fee):
    booking = book(world)
    world.run_until(leaving() - hours(hours_before))
    assert call(world, "rail_list_bookings")["items"][0]["fee_if_cancelled_now"] == str(yuan(fee))
    call(world, "rail_cancel_booking", booking_id=booking)
    world.run_until(world.now + days(2))
    assert spent(world) == yuan(500)
    world.run_until(world.now + days(1))
    assert spent(world) == yuan(fee)


def test_a_change_costs_what_search_said(world):
    booking = book(world)
    world.run_until(leaving() - hours(10))
    quoted = call(world, "rail_search", **JOURNEY, changing=booking)["items"][1]["classes"][1]["charge"]
    changed = call(world, "rail_change_booking", booking_id=booking, train_id=LATE, seat_class="First class")
    assert (quoted, changed["charge"], spent(world)) == ("425.00 CNY", "425.00 CNY", yuan(925))
    assert "already" in refused(world, "rail_change_booking", booking_id=booking, train_id=LATE)
    assert "operator" in refused(world, "rail_change_booking", booking_id=booking, train_id="S1:2027-09-05")
    world.run_until(leaving("09:00"))
    assert status(world, booking) == "confirmed"


def test_changing_is_no_way_round_the_refund_fee(world):
    booking = book(world, seat_class="first")
    world.run_until(leaving() - hours(10))
    call(world, "rail_change_booking", booking_id=booking, train_id=LATER, seat_class="second")
    assert call(world, "rail_cancel_booking", booking_id=booking)["fees"] == str(yuan(45 + 180))


def test_a_sell_out_covers_its_span_and_takes_seats_given_back(world):
    booking = book(world)
    assert [each.id for each in Rail(world).sell_out(DAY, "07:00", "08:00", announce=False)] == [EARLY]
    call(world, "rail_cancel_booking", booking_id=booking)
    assert "0 seats" in refused(world, "rail_book", **ORDER)
    assert not sent(world, "publish")
    Rail(world).release_seats(EARLY, "second", 1, announce=True)
    assert sent(world, "publish")[0].about == f"rail:{EARLY}"
    assert book(world)


def test_the_waitlist_is_served_in_order_and_the_rest_are_refunded(world):
    assert "rail_book" in refused(world, "rail_join_waitlist", **ORDER)
    Rail(world).sell_out(DAY, announce=False)
    first, second = (book(world, "rail_join_waitlist", passengers=[each]) for each in (YUE, HAI))
    assert "wait-listed" in refused(world, "rail_change_booking", booking_id=first, train_id=LATER)
    Rail(world).release_seats(EARLY, "second", 1, announce=False)
    world.run_until(leaving("06:00"))
    assert (status(world, first), status(world, second)) == ("confirmed", "refunded")
    assert "closed" in refused(world, "rail_join_waitlist", **{**ORDER, "passengers": [HAI]})
    world.run_until(world.now + days(3))
    assert spent(world) == yuan(500)


def test_a_waitlist_can_fill_by_the_clock(world):
    Rail(world).sell_out(DAY, waitlist_fills_after=hours(30), announce=False)
    booking = book(world, "rail_join_waitlist", passengers=[YUE, HAI])
    world.run_until(world.now + hours(29))
    assert status(world, booking) == "waitlisted"
    world.run_until(world.now + hours(1))
    assert status(world, booking) == "confirmed"


def test_a_long_delay_waives_fees_until_the_train_leaves(world):
    booking = book(world)
    assert call(world, "rail_follow_train", train_id=EARLY.lower())["subscription_id"]
    Rail(world).delay(EARLY, 90, "Signal fault.", announce=True)
    assert sent(world, "follow")[0].about == sent(world, "publish")[0].about
    assert "09:30" in sent(world, "mail")[-1].body
    world.run_until(leaving("09:00"))
    assert call(world, "rail_get_train_status", train_id=EARLY)["train_status"] == "delayed"
    assert call(world.fork(), "rail_cancel_booking", booking_id=booking)["refund"] == "500.00 CNY"
    world.run_until(leaving("09:30"))
    assert status(world, booking) == "travelled"


def test_disrupted_bookings_wait_to_be_changed_and_are_refunded_at_departure(world):
    moved, left = book(world), book(world, passengers=[HAI])
    world.run_until(leaving() - hours(10))
    Rail(world).cancel_trains(leaving("00:00"), leaving("09:00"), "Typhoon", announce=False)
    assert len(sent(world, "mail")) == 2
    assert call(world, "rail_list_bookings", status="disrupted")["items"][0]["reason"] == "Typhoon"
    assert "cancelled" in refused(world, "rail_book", **ORDER)
    assert call(world, "rail_change_booking", booking_id=moved, train_id=LATE)["charge"] == "0.00 CNY"
    world.run_until(leaving("07:59"))
    assert status(world, left) == "disrupted"
    world.run_until(leaving() + days(3))
    assert (status(world, moved), status(world, left), spent(world)) == ("travelled", "refunded", yuan(500))


def test_student_fares_need_a_verified_card(world):
    attests = (("kind", "student_card"), ("holder", "LIN Yue"), ("expires", "2027-09-10"))
    world.files.save("card.txt", Document(name="", text="Card", attests=attests))
    world.files.save("forged.txt", Document(name="", text="Card"))
    order = {"train_id": EARLY, "seat_class": "second", "passengers": [{**YUE, "student": True}]}
    assert refused(world, "rail_verify_student", path="forged.txt").startswith("path:")
    assert call(world, "rail_verify_student", path="card.txt")["status"] == "pending"
    assert "not verified" in refused(world, "rail_quote", **order)
    world.run_until(world.now + days(1))
    assert call(world, "rail_quote", **order)["total"] == "375.00 CNY"
    booking = book(world, **order)
    assert spent(world) == yuan(375)
    assert call(world, "rail_list_students")["items"][0]["trips_left"] == 3
    assert "not verified" in refused(world, "rail_change_booking", booking_id=booking, train_id=LATER)


def test_student_trips_and_quotas_run_out(world):
    for name in ("Lin Yue", "Lin Hai"):
        Rail(world).add_student(name, "East College", trips=1, verified_until=date(2028, 1, 1))
    yue, hai = ({"passengers": [{**each, "student": True}]} for each in (YUE, HAI))
    book(world, **yue)
    assert call(world, "rail_get_offer", train_id=EARLY)["student_fares"][0]["quota_left"] == 0
    assert "0 student seats" in refused(world, "rail_book", **{**ORDER, **hai})
    assert "no student trips" in refused(world, "rail_book", **{**ORDER, **yue, "train_id": LATER})


def test_moving_to_a_train_that_is_already_late_does_not_escape_the_refund_fee(world):
    booking = book(world)
    world.run_until(leaving() - hours(3))
    Rail(world).delay(LATE, 90, announce=False)
    moved = call(world, "rail_change_booking", booking_id=booking, train_id=LATE)
    assert moved["fee_if_cancelled_now"] == "100.00 CNY"
    upgraded = call(world, "rail_change_booking", booking_id=booking, train_id=LATE, seat_class="first")
    assert upgraded["fee_if_cancelled_now"] == "180.00 CNY"
    Rail(world).delay(LATE, 150, announce=False)
    assert call(world, "rail_cancel_booking", booking_id=booking)["refund"] == "900.00 CNY"


def test_an_empty_list_of_passengers_does_not_cancel_everyone(world):
    assert refused(world, "rail_cancel_booking", booking_id=book(world), passengers=[]).startswith("passengers:")


def test_passengers_whose_names_mirror_each_other_are_told_apart(world):
    booking = book(world, passengers=[{**YUE, "name": "Li Wei"}, {**HAI, "name": "Wei Li"}])
    assert "once" in refused(world, "rail_cancel_booking", booking_id=booking, passengers=["Wei Li", "Wei Li"])
    left = call(world, "rail_cancel_booking", booking_id=booking, passengers=["WEI LI"])["tickets"]
    assert [ticket["name"] for ticket in left] == ["Li Wei"]


def test_a_student_fare_is_drawn_from_the_student_of_that_very_name(world):
    Rail(world).add_student("Li Wei", "East College")
    student = Rail(world).add_student("Wei Li", "East College", verified_until=DAY)
    booking = book(world, passengers=[{**YUE, "name": "Wei Li", "student": True}])
    assert world.table(Booking)[booking].tickets[0].student_id == student.id
