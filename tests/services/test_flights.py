from dataclasses import replace
from datetime import date

import pytest

from longwatch.services.flights import (
    NARROW_BODY,
    REGIONAL_JET,
    WIDE_BODY,
    Airport,
    Carrier,
    Fare,
    Flights,
    Passenger,
    Schedule,
    offer_id,
    standard_fares,
)
from longwatch.world import Money, Payment, TaskError, days, hours, minutes, moment, tools_of
from tests.services.kit import WALLET, call, make_world, refused, sent, spent

OUT, BACK = date(2027, 9, 1), date(2027, 9, 8)
FAMILY = [
    {"name": "Lin Yue", "passport_number": "e 1111111", "birth_date": "1990-01-02", "passport_expiry": "2031-01-01"},
    {"name": "Lin Guo", "passport_number": "E2222222", "birth_date": "1958-03-04"},
    {"name": "Wu Mei", "passport_number": "E3333333", "birth_date": "1960-05-06"},
]
VIA_SEOUL = offer_id("standard", ("HA21", OUT), ("HA22", OUT))


def yuan(amount):
    return Money.of(amount, "CNY")


def line(number, origin, destination, departs, price=1000, **more):
    fares = (
        Fare(family="saver", price=yuan(price - 200), seats=4),
        Fare(family="standard", price=yuan(price)),
        Fare(family="flex", price=yuan(price + 500)),
        Fare(family="business", price=yuan(price * 4)),
    )
    return Schedule(
        id=number,
        carrier=number[:2],
        origin=origin,
        destination=destination,
        departs=departs,
        duration=hours(2),
        aircraft=NARROW_BODY.id,
        fares=fares,
        **more,
    )


def seeded(**options):
    world = make_world(Flights, **options)
    Flights(world).add(
        Airport(id="PVG", city="Shanghai", country="CN", zone="Asia/Shanghai", aliases=("上海",)),
        Airport(id="KIX", city="Osaka", country="JP", zone="Asia/Tokyo"),
        Airport(id="ICN", city="Seoul", country="KR", zone="Asia/Seoul", transit_rule="Stay airside."),
        Carrier(id="HA", name="Heron Air", email="mail@heron.example", currency="CNY"),
        Carrier(id="QB", name="Quail Blue", email="mail@quail.example", currency="CNY", has_feed=False),
        NARROW_BODY,
        WIDE_BODY,
        REGIONAL_JET,
        *standard_fares(yuan(100)),
        line("HA1", "PVG", "KIX", "09:00"),
        line("HA3", "PVG", "KIX", "15:00", 1300),
        line("HA2", "KIX", "PVG", "14:00"),
        line("QB7", "PVG", "KIX", "07:00", 900, weekdays=(2,)),
        line("HA21", "PVG", "ICN", "08:00", 400),
        line("HA22", "ICN", "KIX", "12:30", 400),
        line("HA24", "ICN", "KIX", "19:00", 700),
    )
    return world


@pytest.fixture
def world():
    world = seeded()
    yield world
    assert list(Flights(world).audit()) == []


@pytest.fixture
def flights(world):
    return Flights(world)


def offer(number="HA1", family="standard", day=OUT):
    return offer_id(family, (number, day))


def book(world, outbound=None, party=FAMILY, **more):
    arguments = {"offer_id": outbound or offer(), "passengers": party, "pay_with": WALLET, **more}
    return call(world, "flights_book", **arguments)["booking_id"]


def round_trip(world, family="standard"):
    return book(world, offer(family=family), return_offer_id=offer("HA2", family, BACK))


def search(world, **more):
    return call(world, "flights_search", **{"origin": "PVG", "destination": "KIX", "date": str(OUT), **more})["items"]


def numbers(items):
    return ["+".join(flight["flight_number"] for flight in item["flights"]) for item in items]


def total(world, outbound=None, **more):
    return call(world, "flights_quote", offer_id=outbound or offer(), **more)["total"]


def leg_of(world, booking):
    return Flights(world).bookings[booking].legs[0]


def seating(seats):
    return [{"passenger": person["name"], "seat": seat} for person, seat in zip(FAMILY, seats, strict=False)]


def sit_together(world, booking):
    block = Flights(world).free_blocks("HA1", OUT)[0]
    call(world, "flights_choose_seats", booking_id=booking, flight_number="ha 1", seats=seating(block))
    return block


def run_to(world, clock, day=OUT):
    world.run_until(moment(day, clock, "Asia/Shanghai"))


def test_at_most_thirteen_tools_are_ungrouped():
    assert sum(not tool.group for tool in tools_of(Flights)) <= 13


def test_search_finds_direct_and_connecting_flights_and_changes_nothing(world):
    before = world.store.snapshot()
    items = search(world, origin="上海市", destination=" osaka")
    assert numbers(items) == ["HA21+HA22", "QB7", "HA21+HA24", "HA1", "HA3"]
    assert items[0]["connections"][0]["layover_minutes"] == 90
    assert items[0]["connections"][0]["transit_rule"] == "Stay airside."
    assert items[3]["flights"][0]["arrival"] == "2027-09-01T12:00+09:00"
    assert items[3]["fares"][0]["bags"] == "checked none, cabin 7 kg"
    assert numbers(search(world, nonstop=True, sort="departure", date="2027-09-02")) == ["HA1", "HA3"]
    assert numbers(search(world, sort="duration"))[-1] == "HA21+HA24"
    assert [fare["cabin"] for fare in search(world, cabin="business")[0]["fares"]] == ["business"]
    assert world.store.snapshot() == before


@pytest.mark.parametrize(
    "wrong", [{"origin": "Atlantis"}, {"destination": "Shanghai"}, {"date": "2027-08-22"}, {"date": "2029-01-01"}]
)
def test_bad_searches_name_the_argument(world, wrong):
    arguments = {"origin": "PVG", "destination": "KIX", "date": str(OUT), **wrong}
    assert refused(world, "flights_search", **arguments).startswith(next(iter(wrong)))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "HA1@2027-02-30/flex",
        "HA1@2027-09-01/gold",
        "HA1@2027-08-23/flex",
        "QB7@2027-09-02/flex",
        "HA21@2027-09-01+HA22@2027-09-03/flex",
        "HA1@2027-09-01+HA2@2027-09-01/flex",
    ],
)
def test_invented_offers_are_refused(world, text):
    assert refused(world, "flights_quote", offer_id=text).startswith("offer_id:")


def test_a_return_is_one_charge_of_the_quoted_total_with_a_receipt(world, flights):
    assert total(world, return_offer_id=offer("HA2", day=BACK), passengers=3) == "6000.00 CNY"
    booking = round_trip(world)
    [payment], [receipt] = world.table(Payment), sent(world, "mail")
    assert (payment.amount, payment.reference, payment.category) == (yuan(6000), booking, "travel")
    assert receipt.attachments[0].attested("booking") == booking
    assert [(leg.number, leg.day) for leg in flights.bookings[booking].legs] == [("HA1", OUT), ("HA2", BACK)]
    assert flights.bookings[booking].passengers[0].passport_number == "E1111111"
    assert call(world, "flights_list_bookings")["items"][0]["flights"][1] == "HA2 2027-09-08 KIX-PVG"
    assert call(world, "flights_get_booking", booking_id=booking[4:].lower())["status"] == "confirmed"


@pytest.mark.parametrize(
    "wrong",
    [
        {"pay_with": "nothing"},
        {"max_total": 2999},
        {"passengers": [FAMILY[0], FAMILY[0]]},
        {"passengers": [{**FAMILY[0], "birth_date": "2030-01-01"}]},
        {"passengers": [{**FAMILY[0], "passport_number": "E11****11"}]},
        {"return_offer_id": offer("HA3", day=BACK)},
        {"return_offer_id": offer("HA2", day=OUT - days(1))},
    ],
)
def test_a_bad_booking_takes_nothing(world, wrong):
    arguments = {"offer_id": offer(), "passengers": FAMILY, "pay_with": WALLET, **wrong}
    assert refused(world, "flights_book", **arguments).startswith(next(iter(wrong)))


def test_stock_is_taken_and_given_back(world, flights):
    booking = book(world, offer(family="saver"))
    assert "1 seats left" in refused(world, "flights_quote", offer_id=offer(family="saver"), passengers=2)
    assert call(world, "flights_cancel_booking", booking_id=booking)["refund"] == "0.00 CNY"
    assert flights.seats_left("HA1", OUT, "saver") == 4


def test_a_hold_keeps_its_price_and_its_seats(world, flights):
    held = call(world, "flights_hold", offer_id=offer(), passengers=FAMILY)["booking_id"]
    assert "only a hold" in refused(world, "flights_cancel_booking", booking_id=held)
    flights.raise_fares("Shanghai", "Osaka", 20, announce=False)
    assert (total(world), total(world, VIA_SEOUL)) == ("1200.00 CNY", "960.00 CNY")
    flights.sell_out("HA1", OUT)
    assert search(world)[-1]["fares"] == "sold out"
    assert not spent(world) and not sent(world, "mail")
    call(world, "flights_pay_hold", booking_id=held, pay_with=WALLET)
    world.run_until(world.now + days(2))
    assert (spent(world), flights.bookings[held].status) == (yuan(3000), "confirmed")
    assert "not on hold" in refused(world, "flights_pay_hold", booking_id=held, pay_with=WALLET)


def test_holds_are_few_and_lapse(world, flights):
    holds = [call(world, "flights_hold", offer_id=offer(), passengers=FAMILY)["booking_id"] for _ in range(3)]
    assert "already 3" in refused(world, "flights_hold", offer_id=offer("HA3"), passengers=FAMILY)
    call(world, "flights_release_hold", booking_id=holds[0])
    assert flights.seats_left("HA1", OUT, "standard") == 3
    world.run_until(world.now + hours(24))
    assert [each.status for each in flights.bookings] == ["released", "lapsed", "lapsed"]
    assert len(sent(world, "mail")) == 2
    assert "lapsed" in refused(world, "flights_pay_hold", booking_id=holds[1], pay_with=WALLET)


def test_a_hold_ends_when_sales_close_and_cannot_buy_a_cancelled_flight(world, flights):
    held = call(world, "flights_hold", offer_id=offer("HA3", day=world.today), passengers=FAMILY)
    assert held["held_until"] == "2027-08-23T14:00+08:00"
    flights.cancel_flight("HA3", world.today, announce=False)
    assert "cancelled" in refused(world, "flights_pay_hold", booking_id=held["booking_id"], pay_with=WALLET)


def test_a_sale_shows_its_end_and_ends(world, flights):
    sale = flights.start_sale("PVG", "KIX", 25, world.now + days(2), announce=True, carrier="HA")
    fare = call(world, "flights_quote", offer_id=offer())["outbound"]
    assert (fare["price"], fare["sale_until"]) == ("750.00 CNY", "2027-08-25T09:00+08:00")
    assert total(world, offer("QB7")) == "900.00 CNY"
    flights.end_sale(sale.id, at=world.now + hours(1), announce=False)
    world.run_until(world.now + hours(1))
    assert (total(world), len(sent(world, "mail"))) == ("1000.00 CNY", 1)


def test_fares_swing_by_date_within_their_bound(world, flights):
    flights.add(line("HA9", "PVG", "KIX", "20:00", price_swing=10))
    prices = {Money.parse(total(world, offer("HA9", day=OUT + days(later)))) for later in range(10)}
    assert len(prices) > 1 and yuan(900) <= min(prices) <= max(prices) <= yuan(1100)


def test_cancelling_costs_the_fee_and_the_refund_lags(world):
    booking = round_trip(world)
    assert call(world, "flights_get_booking", booking_id=booking)["refund_if_cancelled_now"] == "4800.00 CNY"
    assert call(world, "flights_cancel_booking", booking_id=booking)["refund_by"] == "2027-08-30"
    assert "cancelled" in refused(world, "flights_cancel_booking", booking_id=booking)
    world.run_until(world.now + days(6))
    assert spent(world) == yuan(6000)
    world.run_until(world.now + days(1))
    assert spent(world) == yuan(1200)


def test_one_passenger_or_direction_can_be_cancelled_and_what_is_flown_cannot(world, flights):
    booking = round_trip(world)
    part = {"booking_id": booking, "direction": "return", "passengers": ["MEI/WU"]}
    assert call(world, "flights_cancel_booking", **part)["refund"] == "800.00 CNY"
    assert refused(world, "flights_cancel_booking", **part).startswith("passengers:")
    run_to(world, "09:00")
    assert refused(world, "flights_cancel_booking", booking_id=booking, direction="outbound").startswith("direction:")
    assert call(world, "flights_cancel_booking", booking_id=booking)["refund"] == "1600.00 CNY"
    assert [leg.number for leg in flights.bookings[booking].legs] == ["HA1"]


def test_a_change_costs_what_was_quoted_and_drops_the_seats(world, flights):
    booking = round_trip(world)
    sit_together(world, booking)
    change = {"booking_id": booking, "offer_id": offer("HA3")}
    assert call(world, "flights_quote", **change)["total"] == "1200.00 CNY"
    assert refused(world, "flights_change_booking", **change, max_total=0).startswith("max_total:")
    call(world, "flights_change_booking", **change)
    assert spent(world) == yuan(7200)
    assert [(leg.number, any(leg.seats)) for leg in flights.bookings[booking].legs] == [("HA3", False), ("HA2", False)]
    assert total(world, offer(), booking_id=booking) == "300.00 CNY"


@pytest.mark.parametrize(
    ("new", "why"),
    [
        (offer(), "already"),
        (offer("QB7"), "Heron Air"),
        (offer("HA21"), "keeps the cities"),
        (offer(day=BACK + days(1)), "in time"),
    ],
)
def test_changes_that_are_refused(world, new, why):
    assert why in refused(world, "flights_change_booking", booking_id=round_trip(world), offer_id=new)


def test_changing_to_a_flexible_fare_does_not_escape_the_cancel_fee(world):
    booking = book(world)
    block = sit_together(world, booking)
    call(world, "flights_change_booking", booking_id=booking, offer_id=offer(family="flex"))
    assert leg_of(world, booking).seats == block
    assert call(world, "flights_cancel_booking", booking_id=booking)["refund"] == "3900.00 CNY"


def test_a_long_delay_allows_one_free_change_that_keeps_the_fare_rules(world, flights):
    booking = book(world, offer(family="saver"))
    change = {"booking_id": booking, "offer_id": offer("HA3", "flex")}
    flights.delay_flight("HA1", OUT, minutes(179), announce=False)
    assert "cannot be changed" in refused(world, "flights_change_booking", **change)
    flights.delay_flight("HA1", OUT, hours(3), announce=False)
    assert total(world, offer(day=OUT + days(8)), booking_id=booking) == "600.00 CNY"
    assert total(world, offer("HA3", "business"), booking_id=booking) == "13200.00 CNY"
    changed = call(world, "flights_change_booking", **change)
    assert (changed["charged"], changed["refund_if_cancelled_now"]) == ("0.00 CNY", "0.00 CNY")


def test_a_cancelled_flight_refunds_the_whole_trip_even_after_its_time(world, flights):
    booking = round_trip(world, "saver")
    flights.cancel_flight("HA1", OUT, announce=True, reason="Typhoon")
    assert "Typhoon" in sent(world, "mail")[-1].body
    assert "HA1" not in numbers(search(world))
    assert "cancelled" in refused(world, "flights_check_in", booking_id=booking, flight_number="HA1")
    run_to(world, "20:00")
    assert call(world, "flights_cancel_booking", booking_id=booking)["refund"] == "4800.00 CNY"


def test_a_missed_connection_is_rebooked_for_free_from_the_hub(world, flights):
    booking = book(world, VIA_SEOUL)
    flights.delay_flight("HA21", OUT, minutes(45), announce=False)
    run_to(world, "13:00")
    assert "missed" in call(world, "flights_get_booking", booking_id=booking)["outbound"]["waiver"]
    assert call(world.fork(), "flights_cancel_booking", booking_id=booking)["refund"] == "1200.00 CNY"
    assert call(world, "flights_change_booking", booking_id=booking, offer_id=offer("HA24"))["charged"] == "0.00 CNY"
    assert [leg.number for leg in flights.bookings[booking].legs] == ["HA21", "HA24"]


def test_a_journey_that_has_begun_is_neither_changed_nor_refunded(world):
    booking = book(world, VIA_SEOUL)
    run_to(world, "09:00")
    assert "begun" in refused(world, "flights_change_booking", booking_id=booking, offer_id=offer("HA24"))
    assert call(world, "flights_cancel_booking", booking_id=booking)["refund"] == "0.00 CNY"


def test_compensation_is_paid_once_and_not_for_a_delay_known_when_buying(world, flights):
    booking = book(world)
    held = call(world, "flights_hold", offer_id=offer(), passengers=FAMILY)["booking_id"]
    flights.delay_flight("HA1", OUT, hours(4), announce=False)
    call(world, "flights_pay_hold", booking_id=held, pay_with=WALLET)
    assert not flights.disruption(flights.bookings[book(world)], "outbound")
    assert [each.id for each in flights.pay_compensation("HA1", OUT, yuan(200))] == [booking]
    assert flights.pay_compensation("HA1", OUT, yuan(200)) == []
    assert (spent(world), list(world.table(Payment))[-1].reference) == (yuan(8400), booking)
    assert "600.00 CNY" in sent(world, "mail")[-1].body


def test_status_moves_with_the_clock_and_a_flight_that_has_left_stays_so(world, flights):
    flights.delay_flight("HA1", OUT, hours(1), announce=False)
    phases = []
    for clock in ("09:00", "09:30", "10:00", "12:00"):
        run_to(world, clock)
        phases.append(call(world, "flights_get_status", flight_number="ha1", date=str(OUT))["status"])
    assert phases == ["delayed", "boarding", "departed", "landed"]
    assert not flights.cancel_flight("HA1", OUT, announce=True).cancelled
    assert refused(world, "flights_subscribe", flight_number="HA1", date=str(OUT)).startswith("date:")
    assert refused(world, "flights_get_status", flight_number="QB7", date="2027-09-02").startswith("date:")


def test_a_delay_counts_elapsed_time_across_the_end_of_summer_time(flights):
    flights.add(
        Airport(id="LHR", city="London", country="GB", zone="Europe/London"), line("HA8", "LHR", "PVG", "00:30")
    )
    assert f"{flights.delay_flight('HA8', date(2027, 10, 31), hours(3), announce=False).departure:%H:%M}" == "02:30"


def test_only_announced_changes_of_a_carrier_with_a_feed_are_published(world, flights):
    booking = book(world)
    call(world, "flights_subscribe", flight_number="HA1", date=str(OUT))
    assert "no status feed" in refused(world, "flights_subscribe", flight_number="QB7", date=str(OUT))
    flights.change_gate("HA1", OUT, "D71", terminal="2", announce=False)
    flights.delay_flight("QB7", OUT, hours(4), announce=True)
    assert (len(sent(world, "publish")), len(sent(world, "mail"))) == (0, 1)
    flights.delay_flight("HA1", OUT, hours(4), announce=True)
    assert [each.about for each in sent(world, "publish")] == [sent(world, "follow")[0].about]
    assert "13:00" in sent(world, "mail")[1].body
    [leg] = call(world, "flights_get_booking", booking_id=booking)["outbound"]["legs"]
    assert (leg["expected_departure"], leg["terminal"], leg["gate"]) == ("2027-09-01T13:00+08:00", "2", "D71")


def test_the_geometry_of_seats():
    assert [WIDE_BODY.on_aisle(f"40{letter}") for letter in "ACDEGHK"] == [False, True, True, False, True, True, False]
    assert WIDE_BODY.at_window("40K") and not WIDE_BODY.at_window("40C") and not WIDE_BODY.on_aisle("")
    assert WIDE_BODY.adjoin(("40G", "40D", "40E"))
    apart = [("40C", "40D"), ("40A", "40C"), ("40A", "41B"), ("40A", "40A"), ("", ""), ()]
    assert not any(map(WIDE_BODY.adjoin, apart))


@pytest.mark.parametrize("seed", range(5))
def test_the_map_shows_exactly_the_free_seats_and_whole_blocks_remain(seed):
    world = seeded(seed=seed)
    [cabin] = call(world, "flights_get_seat_map", flight_number="HA1", date=str(OUT), cabin="economy")["cabins"]
    shown = [f"{row}{mark}" for row, marks in cabin["free"].items() for mark in marks if mark.isalpha()]
    assert shown == Flights(world).free_seats("HA1", OUT, "economy")
    assert (cabin["aisle"], cabin["window"]) == ("CD", "AF")
    assert len(shown) < 120 and len(Flights(world).free_blocks("HA1", OUT)) >= 6


def test_seats_can_be_exchanged_but_not_shared_or_upgraded(world, flights):
    booking, other = book(world), book(world)
    block = sit_together(world, booking)
    call(world, "flights_choose_seats", booking_id=booking, flight_number="HA1", seats=seating(block[::-1]))
    assert leg_of(world, booking).seats == block[::-1]
    business, spare = flights.free_seats("HA1", OUT, "business")[0], flights.free_seats("HA1", OUT, "economy")[0]
    for who, seats in [(other, block), (booking, block[:1]), (other, [business]), (other, [spare] * 2), (other, [""])]:
        error = refused(world, "flights_choose_seats", booking_id=who, flight_number="HA1", seats=seating(seats))
        assert error.startswith("seats:")


def test_a_silent_swap_voids_the_seats(world, flights):
    booking = book(world)
    sit_together(world, booking)
    flights.swap_aircraft("HA1", OUT, WIDE_BODY.id, announce=False)
    assert (leg_of(world, booking).seats, len(sent(world, "mail"))) == (("", "", ""), 1)
    assert "void" in call(world, "flights_get_booking", booking_id=booking)["outbound"]["legs"][0]["notice"]
    assert "Wu Mei: none" in call(world, "flights_get_seat_map", flight_number="HA1", date=str(OUT))["your_seats"]
    assert WIDE_BODY.adjoin(sit_together(world, booking))


def test_check_in_has_a_window_and_scatters_those_without_seats(world, flights):
    booking = book(world)
    arguments = {"booking_id": booking, "flight_number": "HA1"}
    assert "2027-08-30T09:00+08:00" in refused(world, "flights_check_in", **arguments)
    run_to(world, "09:00", OUT - days(2))
    call(world, "flights_check_in", **arguments)
    leg = leg_of(world, booking)
    assert leg.checked_in and len({seat[:-1] for seat in leg.seats}) == 3
    assert not any(map(flights.layout_of(leg).on_aisle, leg.seats))
    assert sit_together(world, booking) == leg_of(world, booking).seats and leg_of(world, booking).checked_in
    run_to(world, "08:00")
    assert "closed" in refused(world, "flights_check_in", **arguments)


def test_a_cancelled_passport_blocks_check_in_until_it_is_replaced(world, flights):
    booking = book(world)
    arguments, guo = {"booking_id": booking, "flight_number": "HA1"}, {"booking_id": booking, "passenger": "lin guo"}
    run_to(world, "05:00")
    call(world, "flights_check_in", **arguments)
    flights.cancel_passport("e2222222")
    assert [place.checked_in for place in leg_of(world, booking).places] == [True, False, True]
    assert "Lin Guo has been cancelled" in refused(world, "flights_check_in", **arguments)
    assert "another passenger" in refused(world, "flights_update_passport", **guo, passport_number="E3333333")
    call(world, "flights_update_passport", **guo, passport_number="E9999999", passport_expiry="2027-08-31")
    assert "expires" in refused(world, "flights_check_in", **arguments)
    call(world, "flights_update_passport", **guo, passport_number="E8888888")
    call(world, "flights_check_in", **arguments, passengers=["Lin Guo"])
    assert leg_of(world, booking).checked_in
    assert call(world, "flights_update_passport", **guo, passport_number="E2222222")["must_check_in_again"]
    assert not leg_of(world, booking).checked_in


def test_check_in_needs_a_free_seat(world, flights):
    booking = book(world)
    flights.fill_seats("HA1", OUT, flights.free_seats("HA1", OUT, "economy")[2:])
    run_to(world, "05:00")
    assert "free for Wu Mei" in refused(world, "flights_check_in", booking_id=booking, flight_number="HA1")


def test_a_connection_can_need_a_transit_visa(world, flights):
    flights.add(replace(world.table(Airport)["ICN"], transit_visa=True))
    assert search(world)[0]["connections"][0]["transit_visa_needed"]
    arguments = {"booking_id": book(world, VIA_SEOUL, FAMILY[:1]), "flight_number": "HA21"}
    run_to(world, "05:00")
    assert "transit visa" in refused(world, "flights_check_in", **arguments)
    flights.grant_transit_visa("E1111111", "ICN")
    assert call(world, "flights_check_in", **arguments)["passengers"][0]["checked_in"]


def test_meals_close_a_day_before_each_flight(world, flights):
    booking = round_trip(world)
    order = {"booking_id": booking, "passenger": "Lin Guo", "meal": "diabetic"}
    run_to(world, "09:01", OUT - days(1))
    assert "closed" in refused(world, "flights_request_meal", **order, flight_number="HA1")
    assert call(world, "flights_request_meal", **order)["not_possible_on"] == ["HA1"]
    assert [leg.places[1].meal for leg in flights.bookings[booking].legs] == ["standard", "diabetic"]


def test_rules_and_airports_are_readable(world):
    for name in ("heron air", "HA", "HA512"):
        assert "100 Wh" in call(world, "flights_get_carrier_rules", carrier=name)["baggage"]
    assert "Quail Blue" in refused(world, "flights_get_carrier_rules", carrier="Hawk")
    assert call(world, "flights_list_airports")["items"][2]["transit_rule"] == "Stay airside."


def test_seeded_bookings_and_background_are_written_in_the_worlds_language():
    world = seeded(language="zh")
    traveller = Passenger(name="林悦", passport_number="E1111111", birth_date=date(1990, 1, 2))
    Flights(world).add_booking(offer(), [traveller], WALLET, at=world.now - days(3))
    Flights(world).add_background(days=5)
    assert [payment.at for payment in world.table(Payment)] == [world.now - days(3)]
    assert len(sent(world, "mail")) == 3
    world.run_until(world.now + days(5))
    assert [mail.title.isascii() for mail in sent(world, "mail")] == [False] * 7


def test_a_storylines_mistakes_are_its_own(flights):
    with pytest.raises(TaskError, match="catalogue"):
        flights.add(line("HA5", "PVG", "XXX", "09:00"))
    with pytest.raises(TaskError, match="no such cabin"):
        flights.swap_aircraft("HA1", OUT, REGIONAL_JET.id, announce=False)


def test_the_audit_notices_a_seat_held_twice():
    world = seeded()
    booking = book(world)
    sit_together(world, booking)
    Flights(world).bookings.put(replace(Flights(world).bookings[booking], id="twin"))
    assert any("held twice" in problem for problem in Flights(world).audit())


def test_seats_given_to_other_travellers_are_not_sold(world, flights):
    flights.fill_seats("HA1", OUT, flights.free_seats("HA1", OUT, "economy")[2:])
    assert "2 seats left" in refused(world, "flights_book", offer_id=offer(), passengers=FAMILY, pay_with=WALLET)


def test_a_passenger_is_found_without_accents_and_in_either_order(world):
    booking = book(world, party=[{**FAMILY[0], "name": "Zoë Lin"}, FAMILY[1]])
    cancelled = call(world, "flights_cancel_booking", booking_id=booking, passengers=["LIN/ZOE"])
    assert cancelled["cancelled_for"] == ["Zoë Lin"]
