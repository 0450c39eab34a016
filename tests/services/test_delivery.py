from datetime import date
from decimal import Decimal

import pytest

from longwatch.services.delivery import Delivery, Issue, Parcel
from longwatch.world import Address, Consignment, Money, days, hours, moment, tools_of
from tests.services.kit import WALLET, call, make_world, refused, sent, spent

HOME = Address(name="Lin Yue", city="Shanghai", street="12 Elm Road", phone="1")
ME = {"name": "Lin Yue", "city": "上海市", "street": "12 Elm Road", "phone": "1"}
AUNT = {"name": "Lin Hua", "city": "beijing", "street": "3 Pine Lane", "phone": "2"}


def yuan(amount):
    return Money.of(amount, "CNY")


def august(day, clock="00:00"):
    return moment(date(2027, 8, 1) + days(day - 1), clock, "Asia/Shanghai")


def wait(world, count):
    world.run_until(world.now + days(count))


@pytest.fixture(params=["en", "zh"])
def world(request):
    world = make_world(Delivery, language=request.param)
    delivery = Delivery(world)
    delivery.add_city("Shanghai", "CN", aliases=["上海"])
    delivery.add_city("Beijing", "CN")
    delivery.add_city("London", "GB", zone="Europe/London")
    delivery.add_background()
    yield world
    assert list(delivery.audit()) == []


def incoming(world, carrier_id="heron", destination=HOME):
    """Due on 26 August."""
    origin = Address(name="A friend", city="Wuxi")
    return world.parcels.send(
        Consignment(origin=origin, destination=destination, contents="Teapot", transit_days=3, carrier_id=carrier_id)
    )


def pickup(**changes):
    """17 CNY, collected on 24 August and due on the 28th."""
    goods = {"contents": "Cashmere scarves", "kg": 1.2, "declared_value": 2000}
    order = {"carrier_id": "heron", "level": "standard", "date": "2027-08-24", "pay_with": WALLET}
    return {"sender": ME, "recipient": AUNT, **goods, **order, **changes}


def outgoing(world, **changes):
    parcel_id = call(world, "delivery_request_pickup", **pickup(**changes))["parcel_id"]
    world.run_until(august(25))
    return parcel_id


def track(world, parcel_id):
    return call(world, "delivery_track_parcel", parcel_id=parcel_id)


def claim(world, parcel_id, kind):
    issue_id = call(world, "delivery_report_issue", parcel_id=parcel_id, kind=kind, details="Please look")["issue_id"]
    wait(world, 3.1)
    return world.table(Issue)[issue_id]


def test_at_most_nine_tools_are_ungrouped():
    assert sum(not each.group for each in tools_of(Delivery)) <= 9


def test_a_parcel_is_scanned_along_its_way_and_only_its_delivery_is_published(world):
    parcel_id = incoming(world)
    call(world, "delivery_follow_parcel", parcel_id=parcel_id.lower())
    seen = []
    for at in (august(23, "10:00"), august(25), august(26, "06:00"), august(26, "09:00"), august(26, "15:00")):
        world.run_until(at)
        seen.append(track(world, parcel_id)["status"])
    assert seen == ["collected", "in_transit", "at_depot", "out_for_delivery", "delivered"]
    assert [each.about for each in sent(world, "publish")] == [each.about for each in sent(world, "follow")]
    assert call(world, "delivery_list_parcels", query="teapot", status="delivered")["total"] == 1
    assert call(world, "delivery_list_parcels", status="held")["total"] == 0


def test_the_courier_keeps_local_hours_across_the_end_of_summer_time(world):
    world.run_until(moment(date(2027, 10, 29), "12:00", "Europe/London"))
    parcel_id = incoming(world, destination=Address(name="Sam", city="London"))
    wait(world, 4)
    assert track(world, parcel_id)["scans"][-1]["at"] == "2027-11-01T15:00+00:00"


def test_rescheduling_is_bounded_and_stops_once_the_van_has_left(world):
    parcel_id = incoming(world)
    for day in ("2027-08-25", "2027-09-03"):
        assert "2027-08-26 to 2027-09-02" in refused(world, "delivery_reschedule", parcel_id=parcel_id, date=day)
    call(world, "delivery_reschedule", parcel_id=parcel_id, date="2027-08-28", window="evening")
    world.run_until(august(28, "18:00"))
    assert "out_for_delivery" in refused(world, "delivery_reschedule", parcel_id=parcel_id, date="2027-08-30")
    assert "out_for_delivery" in refused(world, "delivery_change_address", parcel_id=parcel_id, street="x")
    assert "out_for_delivery" in refused(world, "delivery_cancel_parcel", parcel_id=parcel_id)
    wait(world, 1)
    assert world.table(Parcel)[parcel_id].ended_at == august(28, "19:00")


def test_only_an_address_where_someone_is_in_escapes_an_absence(world):
    Delivery(world).add_absence("Shanghai", world.now, august(40), staffed=["Harbour Tower"])
    office, respelt = incoming(world), incoming(world)
    call(world, "delivery_change_address", parcel_id=office, street="Desk, harbour tower")
    for street in ("12 Elm Rd", "12 Elm Rd."):
        call(world, "delivery_change_address", parcel_id=respelt, street=street)
    assert "again" in refused(world, "delivery_change_address", parcel_id=respelt, street="Harbour Tower")
    world.run_until(august(27))
    assert (track(world, office)["status"], track(world, respelt)["expected"]) == ("delivered", "2027-08-27 afternoon")


def test_missed_calls_end_in_a_locker_and_then_with_the_sender(world):
    Delivery(world).add_absence("Shanghai", world.now, august(40))
    boxed, bulky = incoming(world), incoming(world, "oxcart")
    world.run_until(august(29))
    shown = track(world, boxed)
    assert shown["goes_back_at"] == "2027-08-30T15:00+08:00"
    assert any(shown["locker_code"] in each.body for each in sent(world, "mail"))
    assert track(world, bulky)["status"] == "returning"
    world.run_until(august(34))
    assert track(world, boxed)["status"] == "returned"


def test_a_locker_can_be_extended_once_and_is_emptied_when_the_owner_is_back(world):
    Delivery(world).add_absence("Shanghai", world.now, august(31))
    parcel_id = incoming(world)
    call(world, "delivery_redirect_to_locker", parcel_id=parcel_id)
    assert "door" in refused(world, "delivery_redirect_to_locker", parcel_id=incoming(world, "oxcart"))
    world.run_until(august(27))
    call(world, "delivery_extend_locker", parcel_id=parcel_id, extra_days=3, pay_with=WALLET)
    assert "already" in refused(world, "delivery_extend_locker", parcel_id=parcel_id, extra_days=1, pay_with=WALLET)
    world.run_until(august(33))
    parcel = world.table(Parcel)[parcel_id]
    assert (parcel.status, parcel.ended_at, spent(world)) == ("delivered", august(31, "20:00"), yuan(9))


def test_a_storyline_may_empty_lockers_itself_and_a_locker_can_be_swapped_for_the_door(world):
    Delivery(world).require_manual_collection()
    fetched, rebooked, forgotten = parcels = [incoming(world) for _ in range(3)]
    for parcel_id in parcels:
        call(world, "delivery_redirect_to_locker", parcel_id=parcel_id)
    world.run_until(august(28))
    assert Delivery(world).collect(fetched)
    call(world, "delivery_reschedule", parcel_id=rebooked, date="2027-08-30")
    world.run_until(august(31))
    assert [track(world, each)["status"] for each in parcels] == ["delivered", "delivered", "returning"]
    assert not Delivery(world).collect(forgotten)


def test_a_pickup_costs_what_was_quoted_and_leaves_a_waybill(world):
    goods = {"kg": 1.2, "contents": "Power banks", "declared_value": 2000}
    standard, express, _ = call(world, "delivery_quote", from_city="上海", to_city="Beijing", **goods)["items"]
    assert (standard["freight"], standard["insurance"]) == ("17.00 CNY", "20.00 CNY")
    assert "power bank" in express["refused"]
    parcel_id = call(world, "delivery_request_pickup", **pickup(insure=True))["parcel_id"]
    assert spent(world) == yuan(37)
    assert "37.00 CNY" in sent(world, "mail")[0].body
    assert "collected" in refused(world, "delivery_save_waybill", parcel_id=parcel_id, path="proof.txt")
    wait(world, 2)
    call(world, "delivery_save_waybill", parcel_id=parcel_id, path="proof.txt")
    assert world.files.load("proof.txt").attested("sent") == "2027-08-24"
    assert call(world, "delivery_list_carriers")["items"][2]["most_kg"] == 500


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"contents": "Books and CASH"}, "contents"),
        ({"contents": "一盒烟花"}, "contents"),
        ({"contents": "perfume", "recipient": AUNT | {"city": "London"}}, "contents"),
        ({"kg": 31}, "kg"),
        ({"declared_value": 20_001}, "declared_value"),
        ({"level": "express"}, "level"),
        ({"carrier_id": "owl"}, "carrier_id"),
        ({"date": "2027-08-22"}, "date"),
        ({"date": "2027-10-01"}, "date"),
        ({"recipient": AUNT | {"city": "Atlantis"}}, "recipient.city"),
        ({"pay_with": "none"}, "pay_with"),
    ],
)
def test_a_pickup_is_refused(world, changes, field):
    assert refused(world, "delivery_request_pickup", **pickup(**changes)).startswith(f"{field}:")


def test_cancelling_refunds_before_the_pickup_and_only_recalls_after_it(world):
    early = call(world, "delivery_request_pickup", **pickup(insure=True))["parcel_id"]
    moved = call(world, "delivery_reschedule", parcel_id=early, date="2027-08-27", window="morning")
    assert (moved["pickup_at"], moved["expected"]) == ("2027-08-27T10:30+08:00", "2027-08-31 afternoon")
    late = outgoing(world)
    statuses = [call(world, "delivery_cancel_parcel", parcel_id=each)["status"] for each in (early, late)]
    assert (statuses, spent(world)) == (["cancelled", "returning"], yuan(54))
    wait(world, 5)
    assert spent(world) == yuan(17)


def test_a_pickup_that_is_missed_twice_is_refunded(world):
    Delivery(world).add_absence("Shanghai", world.now, august(40))
    parcel_id = outgoing(world)
    assert track(world, parcel_id)["pickup_at"] == "2027-08-25T15:00+08:00"
    wait(world, 5)
    assert (track(world, parcel_id)["status"], spent(world)) == ("cancelled", yuan(0))


def test_customs_releases_only_what_is_paid_for(world):
    paid, unpaid = incoming(world), incoming(world)
    for parcel_id in (paid, unpaid):
        Delivery(world).hold_at_customs(parcel_id, yuan(80), days(5), announce=False)
    assert not sent(world, "mail") + sent(world, "publish")
    wait(world, 4)
    assert call(world, "delivery_pay_duty", parcel_id=paid, pay_with=WALLET)["expected"] == "2027-08-28 afternoon"
    wait(world, 2)
    assert [track(world, each)["status"] for each in (paid, unpaid)] == ["delivered", "returning"]
    for parcel_id in (paid, unpaid):
        assert "no duty" in refused(world, "delivery_pay_duty", parcel_id=parcel_id, pay_with=WALLET)
    assert spent(world) == yuan(80)


def test_a_depot_hold_ends_by_itself_or_when_released(world):
    delivery, waited, freed = Delivery(world), incoming(world), incoming(world)
    for parcel_id in (waited, freed):
        assert delivery.hold(parcel_id, days(5), "Flooding", announce=True)
    assert delivery.release(freed, announce=False)
    wait(world, 7)
    assert [world.table(Parcel)[each].ended_at.day for each in (waited, freed)] == [29, 26]
    assert not delivery.hold(waited, days(1), "Too late", announce=True)


@pytest.mark.parametrize(("insure", "worth", "payout"), [(False, None, 317), (True, None, 2017), (True, 900, 917)])
def test_a_loss_stays_hidden_until_a_claim_and_is_paid_once(world, insure, worth, payout):
    parcel_id = outgoing(world, insure=insure)
    before, charged = track(world, parcel_id), spent(world)
    Delivery(world).lose(parcel_id, worth=worth and yuan(worth), announce=False)
    assert track(world, parcel_id) == before
    assert "overdue" in refused(world, "delivery_report_issue", parcel_id=parcel_id, kind="lost", details="?")
    world.run_until(august(29))
    assert track(world, parcel_id)["overdue"]
    assert claim(world, parcel_id, "lost").payout == yuan(payout) == charged - spent(world)
    assert "upheld" in refused(world, "delivery_report_issue", parcel_id=parcel_id, kind="lost", details="Again")


def test_a_misdelivery_is_not_paid_again_as_a_loss(world):
    parcel_id = outgoing(world)
    Delivery(world).misdeliver(parcel_id, recoverable=False)
    world.run_until(august(29))
    assert track(world, parcel_id)["status"] == "delivered"
    assert [claim(world, parcel_id, kind).payout for kind in ("not_received", "lost")] == [yuan(317), yuan(0)]


def test_a_recoverable_misdelivery_is_delivered_again(world):
    parcel_id = incoming(world)
    Delivery(world).misdeliver(parcel_id, recoverable=True)
    wait(world, 4)
    assert claim(world, parcel_id, "not_received").status == "upheld"
    wait(world, 2)
    parcel = world.table(Parcel)[parcel_id]
    assert (parcel.status, parcel.misdelivered, parcel.ended_at) == ("delivered", False, august(31, "15:00"))


def test_damage_is_paid_in_part_to_the_sender_alone_and_only_in_time(world):
    gift, own = incoming(world), outgoing(world, insure=True)
    for parcel_id in (gift, own):
        Delivery(world).damage(parcel_id, 40, announce=False)
    world.run_until(august(29))
    issue = claim(world, gift, "damaged")
    assert (issue.status, issue.payout, claim(world, own, "damaged").payout) == ("upheld", None, yuan(800))
    assert "2027-09-02" in refused(world, "delivery_report_issue", parcel_id=gift, kind="late", details="x")


def test_false_claims_are_rejected_and_complaints_noted(world):
    parcel_id = outgoing(world, insure=True)
    world.run_until(august(29))
    for kind in ("damaged", "not_received", "late", "complaint"):
        call(world, "delivery_report_issue", parcel_id=parcel_id, kind=kind, details="x")
    assert "open" in refused(world, "delivery_report_issue", parcel_id=parcel_id, kind="late", details="x")
    wait(world, 4)
    assert [each["status"] for each in call(world, "delivery_list_issues")["items"]] == ["noted", *["rejected"] * 3]
    assert spent(world) == yuan(37)


@pytest.mark.parametrize(("carriers_fault", "cost"), [(True, 0), (False, 33)])
def test_a_guarantee_pays_only_for_the_carriers_own_delay(world, carriers_fault, cost):
    parcel_id = outgoing(world, carrier_id="kestrel", level="Express")
    if carriers_fault:
        Delivery(world).delay(parcel_id, 2, announce=True)
    else:
        call(world, "delivery_reschedule", parcel_id=parcel_id, date="2027-08-28")
    assert track(world, parcel_id)["expected"] == "2027-08-28 afternoon"
    world.run_until(august(29))
    claim(world, parcel_id, "late")
    assert spent(world) == yuan(cost)


def test_understated_weight_is_charged_and_screened_goods_go_back(world):
    delivery, parcel_id = Delivery(world), outgoing(world)
    assert not delivery.reweigh(parcel_id, Decimal(2))
    assert delivery.reweigh(parcel_id, Decimal(4))
    assert delivery.send_back(parcel_id, "Undeclared goods.", announce=False)
    assert (spent(world), track(world, parcel_id)["status"]) == (yuan(27), "returning")


def test_a_twist_can_wait_for_the_parcel(world):
    Delivery(world).await_parcel("teapot", lambda world, parcel: Delivery(world).lose(parcel.id, announce=True))
    first, second = incoming(world), incoming(world)
    world.run_until(world.now + hours(9))
    assert [track(world, each)["status"] for each in (first, second)] == ["lost", "in_transit"]


def test_background_parcels_arrive_by_themselves(world):
    Delivery(world).add_background(HOME, over_days=10, count=4)
    wait(world, 16)
    assert [each.status for each in world.table(Parcel)] == ["delivered"] * 4
