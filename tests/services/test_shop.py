from dataclasses import replace
from datetime import date

import pytest

from longwatch.services.delivery import Delivery
from longwatch.services.notifications import Notifications, PriceAlert
from longwatch.services.shop import Claim, Coupon, Invoice, Order, Preorder, Product, Seller, Shop, Terms, Variant
from longwatch.world import Address, Money, Payment, TaskError, days, hours, tools_of
from tests.services.kit import WALLET, call, make_world, refused, sent, spent

HOME = Address(name="Lin Yue", city="Shanghai", street="12 Elm Road", phone="1")


def yuan(amount):
    return Money.of(amount, "CNY")


def wait(world, count):
    world.run_until(world.now + days(count))


def stocked(world):
    """What is ordered now ships on 24 August and arrives on the 26th."""
    Delivery(world).add_city("Shanghai", "CN", aliases=["上海"])
    shop = Shop(world)
    terms = Terms(return_shipping=yuan(12), restocking_percent=10, warranty_months=12, price_protection_days=10)
    acme = Seller(id="acme", name="Acme", email="a@acme.example", city="Wuxi", transit_days=2, terms=terms)
    shop.add_seller(replace(acme, official=True, shipping=yuan(8), free_shipping_from=yuan(200)))
    shop.add_seller(replace(acme, id="stall", name="Stall", gives_invoices=False, terms=Terms(return_days=0)))
    shop.add_product(
        Product(id="lamp", seller_id="acme", name="Desk lamp", category="home", specs=(("power", "9 W"),), reviews=9),
        Variant(id="lamp-white", label="white", price=yuan(280), stock=5),
        Variant(id="lamp-black", label="black", price=yuan(300), stock=5),
    )
    preorder = Preorder(
        deposit=yuan(100),
        balance_opens=world.now + days(3),
        balance_closes=world.now + days(5),
        ships_on=date(2027, 8, 30),
    )
    for name, seller_id, price, extras in (
        ("mug", "acme", 100, {"rating": 4.9}),
        ("cake", "stall", 60, {"category": "food", "most_per_customer": 2}),
        ("blind", "acme", 1000, {"terms": Terms(cancel_percent=30), "handling_days": 10}),
        ("phone", "acme", 3000, {"preorder": preorder}),
    ):
        product = Product(id=name, seller_id=seller_id, name=name, **{"category": "home", **extras})
        shop.add_product(product, Variant(id=name, price=yuan(price)))
    shop.add_coupon(Coupon(id="BIG", title="", amount=yuan(60), threshold=yuan(300), stacks=True, family="site"))
    shop.add_coupon(Coupon(id="TENTH", title="", percent=10, cap=yuan(50), categories=("home",), stacks=True))
    shop.save_address(HOME, "home")
    return world


@pytest.fixture(params=["en", "zh"])
def world(request):
    world = stocked(make_world(Shop, Delivery, language=request.param))
    yield world
    assert [*Shop(world).audit(), *Delivery(world).audit()] == []


def fill(world, items, codes=()):
    for sku, quantity in items.items():
        call(world, "shop_set_cart_item", sku=sku, quantity=quantity)
    return call(world, "shop_set_coupons", codes=list(codes))


def paying(world):
    return {"address_id": call(world, "shop_list_addresses")["items"][0]["address_id"], "pay_with": WALLET}


def buy(world, items, codes=()):
    fill(world, items, codes)
    return call(world, "shop_place_order", **paying(world))["order_id"]


def received(world, items, codes=()):
    order_id = buy(world, items, codes)
    wait(world, 4)
    return order_id


def shown(world, order_id):
    return call(world, "shop_get_order", order_id=order_id)


def parcel_of(world, order_id):
    return world.table(Order)[order_id].lines[0].parcel_id


def send_back(world, order_id, sku, reason="changed_mind", quantity=1):
    result = call(world, "shop_request_return", order_id=order_id, sku=sku, quantity=quantity, reason=reason)
    wait(world, 9)
    return world.table(Claim)[result["claim_id"]]


def no_return(world, order_id, sku, reason="changed_mind", quantity=1):
    return refused(world, "shop_request_return", order_id=order_id, sku=sku, quantity=quantity, reason=reason)


def test_at_most_fourteen_tools_are_ungrouped():
    assert sum(not each.group for each in tools_of(Shop)) <= 14


def test_the_shop_needs_a_carrier():
    with pytest.raises(TaskError, match="delivery"):
        Shop(make_world(Shop)).add_background("Shanghai")


def test_searching_filters_by_variant_and_sorts(world):
    def found(**filters):
        return [(each["product_id"], each["from"]) for each in call(world, "shop_search_products", **filters)["items"]]

    assert found(query="LAMP black 9 w") == [("lamp", "300.00 CNY")]
    assert found(max_price=100, sort="price") == [("cake", "60.00 CNY"), ("mug", "100.00 CNY")]
    assert found(max_price=100, official_only=True) == found(min_rating=4.8) == [("mug", "100.00 CNY")]
    Shop(world).set_stock("cake", 0, announce=False)
    assert found(category="Food") and not found(category="food", in_stock_only=True)
    assert call(world, "shop_search_products", query="yacht")["categories"] == ["food", "home"]
    assert call(world, "shop_get_seller", seller_id="Stall")["terms"]["returns"] == "only if faulty"


def test_an_order_costs_what_the_cart_said_and_comes_in_a_parcel_from_each_seller(world):
    cart = fill(world, {"mug": 1, "cake": 2})
    assert (cart["shipping"], cart["total"]) == ("8.00 CNY", "228.00 CNY")
    assert refused(world, "shop_place_order", **paying(world), expected_total=220).startswith("expected_total:")
    assert refused(world, "shop_place_order", **paying(world) | {"pay_with": "x"}).startswith("pay_with:")
    order_id = call(world, "shop_place_order", **paying(world), expected_total=228)["order_id"]
    [payment] = world.table(Payment)
    assert (payment.amount, payment.reference, Shop(world).variants["cake"].stock) == (yuan(228), order_id, 98)
    assert "228.00 CNY" in sent(world, "mail")[0].body
    assert "empty" in refused(world, "shop_place_order", **paying(world))
    wait(world, 4)
    assert call(world, "delivery_list_parcels", query=order_id, status="delivered")["total"] == 2
    assert call(world, "shop_list_orders", query="mug", status="delivered")["total"] == 1
    assert shown(world, order_id)["items"][0]["return_by"] == "2027-09-02"


def test_stock_and_limits_bite_in_the_cart_and_at_the_till(world):
    assert "lamp-white" in refused(world, "shop_set_cart_item", sku="lamp", quantity=1)
    assert "5 available" in refused(world, "shop_set_cart_item", sku="lamp-white", quantity=6)
    buy(world, {"cake": 2})
    assert "limited" in refused(world, "shop_set_cart_item", sku="cake", quantity=1)
    fill(world, {"mug": 1})
    Shop(world).set_stock("mug", 0, announce=True)
    assert "0 available" in refused(world, "shop_place_order", **paying(world))
    assert fill(world, {"mug": 0})["items"] == []


def test_coupons_stack_in_a_fixed_order_within_their_scope_and_cap(world):
    assert fill(world, {"lamp-black": 1, "cake": 1}, ["tenth", "big"])["total"] == "275.00 CNY"
    assert fill(world, {"lamp-black": 3}, ["TENTH"])["total"] == "910.00 CNY"
    assert fill(world, {})["total"] == "960.00 CNY"


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"stacks": False}, "does not stack"),
        ({"family": "site"}, "family"),
        ({"threshold": yuan(301)}, "needs"),
        ({"seller_id": "stall"}, "covers nothing"),
        ({"categories": ()}, "covers nothing"),
    ],
)
def test_a_coupon_that_does_not_apply_is_refused(world, changes, problem):
    Shop(world).add_coupon(Coupon(id="X", title="", amount=yuan(5), **{"stacks": True, **changes}))
    fill(world, {"lamp-black": 1})
    assert problem in refused(world, "shop_set_coupons", codes=["BIG", "X"])


def test_coupons_keep_their_dates_and_are_spent_until_the_order_is_cancelled(world):
    window = {"starts": world.now + days(1), "ends": world.now + days(2)}
    Shop(world).add_coupon(Coupon(id="SECRET", title="", amount=yuan(5), listed=False, **window))
    order_id = buy(world, {"lamp-black": 1}, ["BIG"])
    assert [each["code"] for each in call(world, "shop_list_coupons")["items"]] == ["TENTH"]
    fill(world, {"mug": 3})
    assert "spent" in refused(world, "shop_set_coupons", codes="BIG")
    assert "only from" in refused(world, "shop_set_coupons", codes="SECRET")
    call(world, "shop_cancel_order", order_id=order_id)
    assert call(world, "shop_list_coupons")["total"] == 2
    wait(world, 1)
    assert fill(world, {}, ["SECRET"])["total"] == "295.00 CNY"
    wait(world, 2)
    assert "expired" in refused(world, "shop_place_order", **paying(world))


def test_cancelling_restores_stock_and_refunds_days_later_but_not_after_dispatch(world):
    early, late = buy(world, {"mug": 1}), buy(world, {"cake": 1})
    assert refused(world, "shop_cancel_order", order_id=early, skus=[]).startswith("skus:")
    assert call(world, "shop_cancel_order", order_id=early)["refund"] == "108.00 CNY"
    assert Shop(world).variants["mug"].stock == 100
    wait(world, 2)
    assert spent(world) == yuan(168)
    for order_id in (early, late):
        assert "not shipped" in refused(world, "shop_cancel_order", order_id=order_id)
    wait(world, 1)
    assert spent(world) == yuan(60)


def test_padding_an_order_earns_neither_a_discount_nor_free_shipping(world):
    order_id = buy(world, {"lamp-white": 1, "mug": 1}, ["BIG"])
    assert shown(world, order_id)["items"][1]["refund_if_cancelled_alone"] == "40.00 CNY"
    assert call(world, "shop_cancel_order", order_id=order_id, skus=["mug", "MUG"])["paid_less_refunds"] == "280.00 CNY"
    assert call(world, "shop_cancel_order", order_id=order_id)["refund"] == "280.00 CNY"
    order_id = buy(world, {"lamp-white": 1, "mug": 1})
    assert call(world, "shop_cancel_order", order_id=order_id, skus="lamp-white")["paid_less_refunds"] == "108.00 CNY"


def test_a_sellers_cancellation_costs_no_discount_and_may_be_silent(world):
    order_id = buy(world, {"lamp-black": 1, "mug": 1}, ["BIG"])
    mails = len(sent(world, "mail"))
    assert Shop(world).seller_cancels(order_id, "Out of stock", sku="lamp-black", announce=False)
    assert (world.table(Order)[order_id].paid, len(sent(world, "mail"))) == (yuan(85), mails)
    wait(world, 2)
    assert not Shop(world).seller_cancels(order_id, "Too late", announce=True)


def test_goods_made_to_order_cost_a_fee_to_cancel_unless_the_seller_is_late(world):
    order_id = buy(world, {"blind": 1})
    assert shown(world, order_id)["refund_if_cancelled"] == "1000.00 CNY"
    wait(world, 2)
    assert call(world.fork(), "shop_cancel_order", order_id=order_id)["refund"] == "700.00 CNY"
    Shop(world).delay_dispatch(order_id, 5, announce=False)
    wait(world, 10)
    assert shown(world, order_id)["refund_if_cancelled"] == "1000.00 CNY"
    wait(world, 4)
    assert shown(world, order_id)["status"] == "shipped"


def test_waiting_for_the_parcel_does_not_escape_the_fee_for_cancelling(world):
    order_id = buy(world, {"blind": 1})
    wait(world, 13)
    assert shown(world, order_id)["items"][0]["refund_if_all_returned"] == "700.00 CNY"


def test_a_preorder_is_bought_alone_and_its_balance_paid_inside_the_window(world):
    assert fill(world, {"phone": 1}, ["BIG"])["deposit_now"] == "100.00 CNY"
    assert "pre-order" in refused(world, "shop_set_cart_item", sku="mug", quantity=1)
    order_id = call(world, "shop_place_order", **paying(world))["order_id"]
    assert "opens" in refused(world, "shop_pay_balance", order_id=order_id, pay_with=WALLET)
    wait(world, 4)
    assert "2840.00 CNY" in sent(world, "mail")[-1].body
    assert call(world, "shop_pay_balance", order_id=order_id, pay_with=WALLET)["charged"] == "2840.00 CNY"
    assert "no balance" in refused(world, "shop_pay_balance", order_id=order_id, pay_with=WALLET)
    assert shown(world, order_id)["refund_if_cancelled"] == "2840.00 CNY"
    wait(world, 6)
    assert shown(world, order_id)["items"][0]["parcel"]["last_scan"]["at"] == "2027-09-01T15:00+08:00"


def test_a_missed_balance_window_loses_the_deposit(world):
    order_id = buy(world, {"phone": 2})
    wait(world, 10)
    assert "cancelled" in refused(world, "shop_pay_balance", order_id=order_id, pay_with=WALLET)
    assert (spent(world), Shop(world).variants["phone"].stock) == (yuan(200), 100)


def test_a_change_of_mind_bears_its_fees(world):
    order_id = received(world, {"lamp-white": 2})
    assert shown(world, order_id)["items"][0]["refund_if_all_returned"] == "492.00 CNY"
    assert no_return(world, order_id, "lamp-white", quantity=3).startswith("quantity:")
    assert send_back(world, order_id, "lamp-white").status == "done"
    assert (spent(world), Shop(world).variants["lamp-white"].stock) == (yuan(320), 4)
    assert "2027-09-02" in no_return(world, order_id, "lamp-white")


def test_a_fault_must_be_real_and_then_even_non_returnable_goods_go_back_free(world):
    order_id = buy(world, {"cake": 2})
    assert "preparing" in no_return(world, order_id, "cake", "damaged")
    wait(world, 4)
    assert "only if faulty" in no_return(world, order_id, "cake")
    assert "not recalled" in no_return(world, order_id, "cake", "recalled")
    before = shown(world, order_id)
    Shop(world).make_faulty(order_id, "cake", 1)
    assert shown(world, order_id) == before
    outcomes = [send_back(world, order_id, "cake", "defective", units).status for units in (2, 1, 1)]
    assert (outcomes, spent(world)) == (["rejected", "done", "rejected"], yuan(60))
    wait(world, 5)
    assert "last day" in no_return(world, order_id, "cake", "defective")


def test_a_return_can_be_withdrawn_or_lapse_but_not_be_diverted(world):
    order_id = received(world, {"mug": 1})
    request = {"order_id": order_id, "sku": "mug", "quantity": 1, "reason": "changed_mind"}
    first = call(world, "shop_request_return", **request)["claim_id"]
    assert "still open" in no_return(world, order_id, "mug")
    call(world, "shop_withdraw_claim", claim_id=first)
    second = call(world, "shop_request_return", **request)["claim_id"]
    wait(world, 0.6)
    parcel_id = world.table(Claim)[second].parcel_id
    assert "collecting" in refused(world, "shop_withdraw_claim", claim_id=second)
    assert "recipient" in refused(world, "delivery_change_address", parcel_id=parcel_id, street="12 Elm Road")
    assert refused(world, "delivery_reschedule", parcel_id=parcel_id, date="2027-09-10").startswith("date:")
    call(world, "delivery_cancel_parcel", parcel_id=parcel_id)
    wait(world, 10)
    assert ([each.status for each in world.table(Claim)], spent(world)) == (["withdrawn", "lapsed"], yuan(108))


@pytest.mark.parametrize(("sku", "damaged", "cost"), [("mug", False, 30), ("cake", False, 60), ("mug", True, 0)])
def test_refusing_a_parcel_counts_as_a_return(world, sku, damaged, cost):
    order_id = buy(world, {sku: 1})
    wait(world, 2)
    if damaged:
        Delivery(world).damage(parcel_of(world, order_id), announce=True)
    call(world, "delivery_cancel_parcel", parcel_id=parcel_of(world, order_id))
    wait(world, 6)
    assert (shown(world, order_id)["status"], spent(world)) == ("returned", yuan(cost))


def test_a_misdelivered_order_is_refunded_once_and_only_through_the_carrier(world):
    order_id = buy(world, {"mug": 1})
    wait(world, 2)
    Delivery(world).misdeliver(parcel_of(world, order_id), recoverable=False)
    wait(world, 2)
    call(world, "delivery_report_issue", parcel_id=parcel_of(world, order_id), kind="not_received", details="x")
    assert send_back(world, order_id, "mug").status == "rejected"
    assert (shown(world, order_id)["status"], spent(world)) == ("lost", yuan(0))


@pytest.mark.parametrize("twist", ["specs", "substitute"])
def test_goods_that_differ_from_the_order_go_back_free(world, twist):
    order_id = buy(world, {"lamp-white": 1})
    if twist == "specs":
        Shop(world).change_listing("lamp", specs={"power": "5 W"}, terms=Terms(fault_days=0), announce=False)
        assert call(world, "shop_get_product", product_id="lamp")["specs"] == {"power": "5 W"}
    else:
        Shop(world).substitute(order_id, "lamp-white", "lamp-black", announce=False)
        assert shown(world, order_id)["items"][0]["replaced_by"]["sku"] == "lamp-black"
    assert (len(sent(world, "mail")), shown(world, order_id)["items"][0]["specs_as_ordered"]) == (1, {"power": "9 W"})
    wait(world, 20)
    assert send_back(world, order_id, "lamp-white", "not_as_described").status == "done"
    assert spent(world) == yuan(0)


def test_a_recall_cancels_what_is_unsent_and_takes_back_the_rest_at_any_time(world):
    long_ago = world.now - days(400)
    old = Shop(world).add_past_order({"mug": 1}, HOME, WALLET, placed_at=long_ago, delivered_at=long_ago).id
    new = Shop(world).add_order({"mug": 1}, HOME, WALLET).id
    assert "warranty" in refused(world, "shop_claim_warranty", order_id=old, sku="mug", details="Cracked")
    Shop(world).recall("mug", "The handle breaks.", announce=True)
    assert "0 available" in refused(world, "shop_set_cart_item", sku="mug", quantity=1)
    assert send_back(world, old, "mug").reason == "recalled"
    assert (shown(world, new)["status"], spent(world)) == ("cancelled", yuan(0))


def test_a_warranty_repair_goes_there_and_back(world):
    order_id = received(world, {"lamp-white": 1})
    wait(world, 100)
    Shop(world).make_faulty(order_id, "lamp-white")
    for _ in range(2):
        call(world, "shop_claim_warranty", order_id=order_id, sku="lamp-white", details="It flickers")
        wait(world, 13)
    assert [each.status for each in world.table(Claim)] == ["done", "rejected"]
    assert (call(world, "delivery_list_parcels", status="delivered")["total"], spent(world)) == (3, yuan(280))


def test_price_protection_pays_once_above_the_coupon_and_a_return_pays_no_more(world):
    shop, item = Shop(world), {"order_id": received(world, {"lamp-black": 1}, ["BIG"]), "sku": "lamp-black"}
    shop.set_price("lamp-black", yuan(250), announce=False)
    shop.add_sale("lamp-black", yuan(99), world.now, world.now + days(1), price_protected=False, announce=True)
    assert "250.00" in refused(world, "shop_claim_price_protection", **item)
    shop.set_price("lamp-black", yuan(200), announce=False)
    late = world.fork()
    wait(late, 7)
    assert "over" in refused(late, "shop_claim_price_protection", **item)
    assert call(world, "shop_claim_price_protection", **item)["amount"] == "40.00 CNY"
    assert "used" in refused(world, "shop_claim_price_protection", **item)
    send_back(world, *item.values())
    assert spent(world) == yuan(32)


@pytest.mark.parametrize(("short_by", "owed"), [(None, 108), (8, 8)])
def test_a_refund_that_stalls_or_comes_short_is_paid_when_chased(world, short_by, owed):
    Shop(world).obstruct_refund(None, short_by=short_by and yuan(short_by), announce=False)
    call(world, "shop_cancel_order", order_id=buy(world, {"mug": 1}))
    refund_id = call(world, "shop_list_refunds")["items"][0]["refund_id"]
    assert "not due" in refused(world, "shop_chase_refund", refund_id=refund_id)
    wait(world, 20)
    assert spent(world) == yuan(owed)
    call(world, "shop_chase_refund", refund_id=refund_id)
    wait(world, 2)
    assert spent(world) == yuan(0)
    assert "in full" in refused(world, "shop_chase_refund", refund_id=refund_id)


def test_an_invoice_attests_what_is_kept_and_is_voided_by_a_refund(world):
    order_id = buy(world, {"lamp-white": 2, "cake": 1})
    assert "not shipped" in refused(world, "shop_request_invoice", order_id=order_id, title="Firm")
    wait(world, 4)
    call(world, "shop_request_invoice", order_id=order_id, title="Frim")
    [invoice] = call(world, "shop_request_invoice", order_id=order_id, title="Firm", tax_id="91 ab")["invoices"]
    document = world.files.load(invoice["path"])
    assert [document.attested(key) for key in ("holder", "tax_id", "amount")] == ["Firm", "91AB", "560.00 CNY"]
    assert [each.void for each in world.table(Invoice)] == [True, False]
    send_back(world, order_id, "lamp-white")
    assert all(each.void for each in world.table(Invoice))


def test_a_seller_answers_after_a_delay_and_may_concede(world):
    def responder(world, message):
        Shop(world).lower_price_paid(message.order_id, "mug", yuan(70), announce=False)
        return "Keep it for 70."

    Shop(world).add_seller(replace(Shop(world).sellers["acme"], responder=responder))
    order_id = received(world, {"mug": 1})
    assert refused(world, "shop_message_seller", seller_id="stall", text="?", order_id=order_id).startswith("order_id:")
    call(world, "shop_message_seller", seller_id="acme", text="It is chipped", order_id=order_id)
    assert "reply" not in call(world, "shop_list_messages")["items"][0]
    world.run_until(world.now + hours(4))
    assert call(world, "shop_list_messages")["items"][0]["reply"] == sent(world, "mail")[-1].body == "Keep it for 70."
    assert world.table(Order)[order_id].paid == yuan(78)


def test_addresses_can_change_until_dispatch(world):
    office = {"name": "Lin Yue", "phone": "1", "street": "Harbour Tower"}
    assert refused(world, "shop_add_address", **office, city="Atlantis").startswith("city:")
    address_id = call(world, "shop_add_address", **office, city="上海")["address_id"]
    assert call(world, "shop_add_address", **office, city="shanghai")["address_id"] == address_id
    order_id = buy(world, {"mug": 1})
    call(world, "shop_change_order_address", order_id=order_id, address_id=address_id)
    wait(world, 2)
    assert "shipped" in refused(world, "shop_change_order_address", order_id=order_id, address_id=address_id)
    call(world, "shop_remove_address", address_id=address_id)
    tracked = call(world, "delivery_track_parcel", parcel_id=parcel_of(world, order_id))
    assert (tracked["address"]["street"], call(world, "shop_list_addresses")["total"]) == ("Harbour Tower", 1)


def test_sales_keep_time_and_only_announced_prices_reach_alerts():
    world = stocked(make_world(Shop, Delivery, Notifications))
    for sku, announce in (("mug", True), ("cake", False)):
        call(world, "notifications_create_price_alert", item=sku, price=50)
        Shop(world).add_sale(sku, yuan(40), world.now + days(1), world.now + days(2), announce=announce)
        assert ("sales" in call(world, "shop_get_product", product_id=sku)["variants"][0]) == announce
    wait(world, 1)
    assert [each.status for each in world.table(PriceAlert)] == ["fired", "waiting"]
    assert fill(world, {"cake": 1})["total"] == "40.00 CNY"
    wait(world, 1)
    assert call(world, "shop_get_cart")["total"] == "60.00 CNY"


def test_followers_are_woken_by_announcements_alone():
    world = stocked(make_world(Shop, Delivery, Notifications))
    order_id = buy(world, {"mug": 1})
    call(world, "shop_follow_product", product_id="lamp")
    call(world, "shop_follow_order", order_id=order_id)
    for announce in (False, True):
        Shop(world).set_price("lamp-white", yuan(270), announce=announce)
        Shop(world).set_stock("lamp-black", 0, announce=announce)
        Shop(world).delay_dispatch(order_id, 1, announce=announce)
        assert len(world.events) == 3 * announce


def test_background_goods_are_found_in_either_language_and_can_be_bought(world):
    Shop(world).add_background("Shanghai", without=["food"])
    totals = [call(world, "shop_search_products", query=each)["total"] for each in ("保温杯", "flask", "oats")]
    assert totals == [1, 1, 0]
    order_id = buy(world, {"vacuum-flask": 2}, ["HOMELY"])
    wait(world, 5)
    assert shown(world, order_id)["status"] == "delivered"
