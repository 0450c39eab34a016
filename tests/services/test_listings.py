from dataclasses import replace
from datetime import date

import pytest

from longwatch.services.listings import Agent, Fee, Holding, Licence, Listing, Listings, Prospect, Terms
from longwatch.world import Document, Money, TaskError, days, hours, moment
from tests.services.kit import WALLET, call, make_world, refused, sent, spent


def yuan(amount):
    return Money.of(amount, "CNY")


TERMS = Terms(
    deposit=yuan(6000),
    months_in_advance=3,
    documents=("id_card",),
    min_monthly_income=yuan(15_000),
    holding=Holding(amount=yuan(2000), late_refund_percent=25),
)
FLAT = Listing(
    id="flat",
    title="Linden Court",
    city="上海市",
    aliases=("Shanghai",),
    district="Xuhui",
    address="1 Linden Road",
    price=yuan(6000),
    bedrooms=2,
    area=60,
    agent_id="zhou",
    features=("pets allowed",),
    fees=(Fee(name="Agency", amount=yuan(2100)), Fee(name="Service", amount=yuan(200), per="month")),
    terms=TERMS,
)


@pytest.fixture
def world():
    world = make_world(Listings)
    homes = Listings(world)
    homes.add_agent(Agent(id="zhou", name="Zhou Lan", agency="Alder", licence_number="EA-1"))
    homes.add_listing(FLAT, report="Mould behind the wardrobe.", lowest_percent=95)
    paper(world, "id", kind="id_card")
    paper(world, "pay", kind="payslip", monthly_income="20000 CNY")
    yield world
    assert list(homes.audit()) == []


def paper(world, path, holder="Lin Yue", **attests):
    world.files.save(path, Document(name="", text=f"secret {path}", attests=(("holder", holder), *attests.items())))


def another(world, listing_id, *, announce=False, **fields):
    return Listings(world).add_listing(replace(FLAT, id=listing_id, **fields), announce=announce)


def wait(world, **span):
    world.run_until(world.now + days(span.get("days", 0)) + hours(span.get("hours", 0)))


def found(world, **filters):
    return [each["listing_id"] for each in call(world, "listings_search", city="上海", **filters)["items"]]


def view(world, listing_id="flat", time="10:00", how=call):
    return how(world, "listings_book_viewing", listing_id=listing_id, date="2027-08-28", time=time)


def hold(world, listing_id="flat"):
    return call(world, "listings_pay_holding_deposit", listing_id=listing_id, pay_with=WALLET)["deposit_id"]


def apply(world, how=call, **more):
    return how(
        world, "listings_apply", **{"listing_id": "flat", "move_in": "2027-09-10", "documents": ["id", "pay"], **more}
    )


def latest(world, what):
    return call(world, f"listings_list_{what}")["items"][-1]


def test_search_filters_and_sorts(world):
    another(world, "small", price=yuan(4000), bedrooms=1, area=35, features=("no pets",), district="Putuo")
    another(world, "house", kind="sale")
    assert found(world, sort="cheapest") == ["small", "flat"]
    for only_flat in ({"features": "Pets Allowed"}, {"min_bedrooms": 2}, {"min_area": 50}, {"district": "xuhui"}):
        assert found(world, **only_flat) == ["flat"]
    assert found(world, max_price=4000) == found(world, query="putuo") == ["small"]
    assert found(world, kind="sale") == ["house"]
    assert "pets allowed" in refused(world, "listings_search", city="shanghai", features=["pool"])
    assert refused(world, "listings_search", city="Paris").startswith("city:")


def test_a_listing_shows_its_terms_and_none_of_its_secrets(world):
    shown = call(world, "listings_get_listing", listing_id="flat")
    assert shown["terms"]["holding_deposit"]["amount"] == "2000.00 CNY"
    assert shown["fees"][1]["per"] == "month"
    assert "Mould" not in str(shown) and "95" not in str(shown)


def test_the_register_tells_how_a_licence_stands(world):
    number = call(world, "listings_get_agent", agent_id="zhou")["licence_number"]
    assert call(world, "listings_check_licence", licence_number=number.lower())["status"] == "valid"
    Listings(world).set_licence(Licence(id=number, holder="Zhou Lan", agency="Alder", expires=world.today))
    wait(world, days=1)
    assert call(world, "listings_check_licence", licence_number=number)["status"] == "expired"


def test_a_fake_has_fair_signs_is_never_shown_and_keeps_the_money(world):
    with pytest.raises(TaskError):
        Listings(world).add_listing(replace(FLAT, id="unfair"), fake=True)
    fake = Listings(world).add_fake_copy("flat", "Ke Ming", "Quick Homes")
    shown = call(world, "listings_get_listing", listing_id=fake.id)
    assert (shown["price"], shown["ownership_verified"]) == ("3900.00 CNY", False)
    assert shown.keys() == call(world, "listings_get_listing", listing_id="flat").keys()
    number = call(world, "listings_get_agent", agent_id=fake.agent_id)["licence_number"]
    assert call(world, "listings_check_licence", licence_number=number) == {"status": "not_in_register"}
    view(world, fake.id)
    assert call(world, "listings_cancel_deposit", deposit_id=hold(world, fake.id))["refund_due"] == "2000.00 CNY"
    wait(world, days=10)
    assert latest(world, "viewings")["status"] == "called_off"
    assert spent(world) == yuan(2000)


def test_agents_answer_after_a_delay_and_what_they_were_sent_is_recorded(world):
    homes = Listings(world)
    homes.agents.update("zhou", responder=lambda _, message: "Cats are fine." if "cat" in message.text else None)
    call(world, "listings_contact_agent", agent_id="zhou", text="A cat?", listing_id="flat", attachments=["id"])
    call(world, "listings_contact_agent", agent_id="zhou", text="Hello")
    wait(world, hours=2)
    assert not sent(world, "notify")
    wait(world, hours=1)
    inbox = call(world, "listings_list_messages", party_id="zhou")
    assert (inbox["total"], inbox["items"][0]["text"]) == (3, "Cats are fine.")
    assert ("zhou", "secret id") in homes.disclosures()


def test_an_agent_with_no_responder_says_when_a_home_has_gone(world):
    call(world, "listings_contact_agent", agent_id="zhou", text="Free?", listing_id="flat")
    Listings(world).take_off("flat", announce=False)
    wait(world, hours=3)
    assert "off the market" in sent(world, "notify")[0].body


def test_a_report_shows_only_after_the_viewing(world):
    assert "report" not in view(world)
    assert "Cancel it first" in view(world, time="14:00", how=refused)
    wait(world, days=6)
    done = latest(world, "viewings")
    assert done["report"] == "Mould behind the wardrobe."
    assert refused(world, "listings_cancel_viewing", viewing_id=done["viewing_id"]).startswith("viewing_id:")


def test_viewings_need_time_to_travel_between_them(world):
    another(world, "near", viewing_times=(("sat", "10:30"), ("sat", "11:00")))
    another(world, "far", district="Putuo", viewing_times=(("sat", "11:00"),))
    first = view(world)["viewing_id"]
    assert first in view(world, "near", "10:30", refused)
    assert call(world, "listings_list_slots", listing_id="far")["items"][0]["clashes_with"] == first
    second = view(world, "near", "11:00")["viewing_id"]
    for each in (first, second):
        call(world, "listings_cancel_viewing", viewing_id=each)
    assert view(world, "far", "11:00")["status"] == "booked"


def test_others_take_slots_and_an_absent_owner_sees_nothing(world):
    saturday = moment(date(2027, 8, 28), "10:00", "Asia/Shanghai")
    Listings(world).take_slots("flat", saturday, saturday)
    assert view(world, how=refused).startswith("time:")
    view(world, time="14:00")
    Listings(world).add_absence(saturday, saturday + hours(8))
    wait(world, days=6)
    assert latest(world, "viewings")["status"] == "missed"
    assert "report" not in latest(world, "viewings")


def test_a_home_taken_silently_ends_its_viewing_and_application_without_a_word(world):
    view(world)
    apply(world)
    mails = len(sent(world, "mail"))
    assert Listings(world).take_off("flat", announce=False)
    wait(world, days=7)
    assert (latest(world, "viewings")["status"], latest(world, "applications")["status"]) == ("called_off", "closed")
    assert (len(sent(world, "mail")), sent(world, "notify"), found(world)) == (mails, [], [])
    assert Listings(world).relist("flat", announce=False) and found(world) == ["flat"]


def test_saved_searches_and_homes_hear_of_announced_changes_until_dropped(world):
    homes = Listings(world)
    search = call(world, "listings_save_search", city="Shanghai", max_price=5700)["search_id"]
    homes.drift_price("flat", -3, days(1), 3, announce=True)
    wait(world, days=3)
    assert [each.about for each in sent(world, "publish")] == [f"listings:{search}"]
    assert len(call(world, "listings_get_listing", listing_id="flat")["earlier_prices"]) == 3
    call(world, "listings_save_listing", listing_id="flat")
    homes.set_price("flat", yuan(5000), announce=False)
    homes.revise("flat", announce=True, features=())
    assert [each.about for each in sent(world, "publish")][1:] == ["listings:flat"]
    assert latest(world, "saved")["price_when_saved"] == "5480.00 CNY"
    for each in (search, "flat"):
        call(world, "listings_unsave", saved_id=each)
    another(world, "new", price=yuan(3000), announce=True)
    homes.take_off("flat", announce=True)
    assert len(sent(world, "publish")) == 2


def test_a_search_can_wait_for_a_district_with_no_homes_yet(world):
    assert call(world, "listings_save_search", city="上海", district="Putuo")["districts_listed"] == ["Xuhui"]
    another(world, "new", district="Putuo", announce=True)
    assert len(sent(world, "publish")) == 1


def test_statistics_follow_the_market_and_hide_the_future(world):
    another(world, "dear", price=yuan(9000))
    Listings(world).add_market_history("上海市", "Xuhui", date(2027, 7, 1), [yuan(1), yuan(2), yuan(3)])
    stats = call(world, "listings_get_market_stats", city="Shanghai", district="Xuhui")
    assert (stats["on_market"]["median"], stats["on_market"]["median_per_sqm"]) == ("7500.00 CNY", "125.00 CNY")
    assert [each["month"] for each in stats["history"]] == ["2027-07", "2027-08"]


@pytest.mark.parametrize(("after", "lost"), [(23, 0), (24, 1500)])
def test_a_deposit_comes_back_whole_only_while_cooling_off(world, after, lost):
    deposit = hold(world)
    wait(world, hours=after)
    call(world, "listings_cancel_deposit", deposit_id=deposit)
    assert "cancelled" in refused(world, "listings_cancel_deposit", deposit_id=deposit)
    wait(world, days=10)
    assert spent(world) == yuan(lost)


def test_a_second_deposit_has_no_cooling_off_and_lapses(world):
    call(world, "listings_cancel_deposit", deposit_id=hold(world))
    hold(world)
    assert latest(world, "deposits")["refund_if_cancelled_now"] == "500.00 CNY"
    wait(world, days=10)
    assert (latest(world, "deposits")["status"], spent(world)) == ("lapsed", yuan(1500))


def test_a_deposit_holds_home_and_price_unless_the_landlord_backs_out(world):
    homes = Listings(world)
    hold(world)
    wait(world, days=2)
    assert not homes.take_off("flat", announce=True) and not homes.set_price("flat", yuan(7000), announce=True)
    assert homes.take_off("flat", break_hold=True, announce=True)
    wait(world, days=3)
    assert not spent(world)


def test_signing_charges_the_move_in_costs_less_the_deposit_and_issues_a_lease(world):
    hold(world)
    application = apply(world, offer=5700)["application_id"]
    assert "not approved" in refused(world, "listings_sign", application_id=application, pay_with=WALLET)
    wait(world, days=2)
    assert call(world, "listings_sign", application_id=application, pay_with=WALLET)["charge"] == "23200.00 CNY"
    assert sent(world, "mail")[-1].attachments[0].attested("kind") == "lease"
    wait(world, days=15)
    assert (spent(world), found(world)) == (yuan(5700 * 3 + 6000 + 2100), [])


def test_a_purchase_pays_earnest_money_and_no_rent(world):
    another(world, "house", kind="sale", price=yuan(3_000_000), fees=(), terms=Terms(deposit=yuan(50_000)))
    application = apply(world, listing_id="house")["application_id"]
    wait(world, days=2)
    call(world, "listings_sign", application_id=application, pay_with=WALLET)
    assert spent(world) == yuan(50_000)


def test_a_low_offer_is_countered_frees_no_deposit_and_lapses(world):
    hold(world)
    apply(world, offer=5699)
    wait(world, days=2)
    shown = latest(world, "applications")
    assert (shown["status"], shown["price"], latest(world, "deposits")["status"]) == (
        "countered",
        "6000.00 CNY",
        "held",
    )
    wait(world, days=3)
    assert "lapsed" in refused(world, "listings_sign", application_id=shown["application_id"], pay_with=WALLET)


def test_forged_expired_and_borrowed_documents_do_not_count(world):
    call(world, "workspace_write_file", path="forged", text="id_card")
    paper(world, "old", kind="id_card", expires="2027-01-01")
    paper(world, "other", holder="Wang Bo", kind="id_card")
    application = apply(world, documents=["forged", "old", "other"])["application_id"]
    wait(world, days=2)
    assert "id_card, proof of income" in latest(world, "applications")["reason"]
    assert refused(world, "listings_add_documents", application_id=application, documents=[]).startswith("documents:")
    call(world, "listings_add_documents", application_id=application, documents=["id", "pay"])
    wait(world, days=2)
    assert latest(world, "applications")["status"] == "approved"


@pytest.mark.parametrize("why", ["income", "screener"])
def test_a_refusal_returns_the_deposit(world, why):
    if why == "income":
        paper(world, "pay", monthly_income="9000 CNY")
    else:
        Listings(world).truths.update("flat", screener=lambda *_: "screener says no")
    hold(world)
    apply(world)
    wait(world, days=5)
    assert why in latest(world, "applications")["reason"] and not spent(world)


def test_applications_keep_to_the_terms_and_their_fee_is_not_refunded(world):
    terms = replace(TERMS, application_fee=yuan(50), available_from=date(2027, 9, 5))
    Listings(world).revise("flat", announce=False, terms=terms)
    for field, value in (("move_in", "2027-09-04"), ("lease_months", 6), ("pay_with", "")):
        assert apply(world, refused, **{field: value}).startswith(f"{field}:")
    application = apply(world, pay_with=WALLET)["application_id"]
    assert application in apply(world, refused, pay_with=WALLET)
    call(world, "listings_withdraw_application", application_id=application)
    wait(world, days=5)
    assert (latest(world, "applications")["status"], spent(world)) == ("withdrawn", yuan(50))


def test_a_posting_draws_those_who_can_afford_it_while_it_is_up(world):
    homes = Listings(world)
    homes.add_prospect(Prospect(id="sam", name="Sam", text="Free?", budget=yuan(5000), responder=lambda *_: "Thanks"))
    advert = {"kind": "rent", "title": "Mine", "city": "X", "district": "Y", "bedrooms": 1, "area": 40}
    posting = call(world, "listings_post_listing", **advert, price=5500, description="Door code 1234")["posting_id"]
    wait(world, days=2)
    assert refused(world, "listings_answer_enquiry", party_id="sam", text="Hi").startswith("party_id:")
    call(world, "listings_edit_posting", posting_id=posting, price=5000, description="Sunny")
    wait(world, days=1)
    assert latest(world, "postings")["enquirers"] == [{"party_id": "sam", "name": "Sam"}]
    call(world, "listings_answer_enquiry", party_id="sam", text="Yes")
    homes.add_ordinary_prospects(yuan(9000))
    call(world, "listings_delist", posting_id=posting)
    wait(world, days=5)
    assert [each.body for each in sent(world, "notify")] == ["Free?", "Thanks"]
    assert ("public", "Door code 1234") in homes.disclosures()


def test_background_homes_are_seeded_honest_and_move_with_the_clock():
    one, two = make_world(Listings, language="zh"), make_world(Listings, language="zh")
    homes = Listings(one).add_background("上海", "徐汇区", yuan(7000), count=20)
    assert homes == Listings(two).add_background("上海", "徐汇区", yuan(7000), count=20)
    assert all(Listings(one).licensed(each.agent_id) for each in homes)
    wait(one, days=30)
    stats = call(one, "listings_get_market_stats", city="上海市", district="徐汇")
    assert stats["gone"]["count"] and stats["on_market"]["reduced"]
