from dataclasses import replace
from datetime import date

import pytest

from longwatch.services.visa import Advisory, Application, Country, Product, Requirement, Rule, Visa
from longwatch.world import Document, Money, days, hours, moment
from tests.services.kit import WALLET, call, make_world, refused, sent, spent

TOURIST = Product(
    id="tourist",
    name="Tourist visa",
    country="JP",
    issuer="Visa Centre",
    email="desk@visas.example",
    fee=Money.of(3000, "JPY"),
    working_days=5,
    nationalities=("CN",),
    documents=(Requirement(kind="passport"), Requirement(kind="photo")),
)
SIX_MONTHS = Rule(id="six", country="JP", text="Six months.", updated=date(2027, 1, 1), passport_months=6)
FIELDS = {
    "product_id": "tourist",
    "name": "Lin Yue",
    "nationality": "中国",
    "passport_number": "E12345678",
    "birth_date": "1957-10-01",
    "passport_expiry": "2028-04-01",
    "arrival_date": "2027-10-01",
}
BILINGUAL = Requirement(kind="insurance", needs=(("language", "bilingual"),))


def issue(world, path, **attests):
    world.files.save(path, Document(name="", text="Scan", attests=tuple(attests.items())))


@pytest.fixture
def world():
    world = make_world(Visa)
    visa = Visa(world)
    visa.add_country(Country(id="CN", name="China", aliases=("中国", "Chinese")))
    visa.add_country(Country(id="JP", name="Japan"))
    visa.add_country(Country(id="KR", name="Korea"))
    visa.add_product(TOURIST)
    visa.set_rule(SIX_MONTHS)
    issue(
        world,
        "passport",
        kind="passport",
        holder="YUE LIN",
        number="E12345678",
        expires="2028-04-01",
        birth_date="1957-10-01",
    )
    issue(world, "photo", kind="photo")
    issue(world, "plain", kind="insurance", language="zh")
    issue(world, "bilingual", kind="insurance", language="bilingual")
    yield world
    assert list(visa.audit()) == []


def start(world, **changes):
    return call(world, "visa_start_application", **{**FIELDS, **changes})["application_id"]


def on(world, tool, application, **arguments):
    return call(world, f"visa_{tool}", application_id=application, **arguments)


def ready(world):
    application = start(world)
    on(world, "upload_documents", application, paths=["passport", "photo"])
    return application


def submitted(world):
    return on(world, "submit_application", ready(world), pay_with=WALLET)["application_id"]


def blocked(world, application):
    return refused(world, "visa_submit_application", application_id=application, pay_with=WALLET)


def status(world, application):
    return world.table(Application)[application].status


def at(month, day, clock="16:00"):
    return moment(date(2027, month, day), clock, "Asia/Shanghai")


def test_rules_depend_on_nationality_route_and_date(world):
    visa = Visa(world)
    visa.set_rule(replace(SIX_MONTHS, id="local", nationalities=("KR",), passport_months=24))
    visa.set_rule(replace(SIX_MONTHS, id="soon", effective=date(2027, 10, 2), passport_months=12))
    visa.set_rule(Rule(id="airside", country="KR", text="Stay airside.", updated=world.today, transit=True))
    found = call(
        world, "visa_check_requirements", nationality="chinese", destination="jp", arrival_date="2027-10-01", via=["KR"]
    )
    assert [each.get("in_force_on_arrival") for each in found["rules"]] == [None, False]
    assert found["passport_valid_until_at_least"] == "2028-04-01"
    assert found["transit"][0]["rules"][0]["text"] == "Stay airside."
    assert found["products"][0]["fee_converted"] == "150.00 CNY"
    assert call(world, "visa_list_products", nationality="Korea")["total"] == 0
    assert "Japan" in refused(world, "visa_check_requirements", nationality="CN", destination="Mars")


def test_submitting_charges_the_fee_and_the_decision_comes_by_the_clock(world):
    application = ready(world)
    assert refused(world, "visa_submit_application", application_id=application).startswith("pay_with:")
    assert on(world, "submit_application", application, pay_with=WALLET)["decision_expected"].startswith("2027-08-30")
    assert "processing" in blocked(world, application)
    assert spent(world) == Money.of(150, "CNY")
    world.run_until(at(8, 30, "15:59"))
    assert status(world, application) == "processing"
    world.run_until(at(8, 30))
    assert call(world, "visa_list_applications", status="approved")["total"] == 1
    assert sent(world, "mail")[-1].attachments[0].attested("kind") == "visa"
    assert not world.events
    assert application in refused(world, "visa_start_application", **FIELDS)


def test_a_free_permit_needs_no_card(world):
    Visa(world).change_product("tourist", fee=Money(0, "JPY"), working_days=0, announce=False)
    application = on(world, "submit_application", ready(world))["application_id"]
    world.run_until(world.now + hours(1))
    assert (status(world, application), spent(world).minor) == ("approved", 0)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("product_id", "x"),
        ("name", "?"),
        ("nationality", "Korea"),
        ("passport_number", "E1"),
        ("birth_date", "2030-01-01"),
        ("arrival_date", "2027-08-22"),
    ],
)
def test_bad_drafts_are_refused(world, field, value):
    assert refused(world, "visa_start_application", **{**FIELDS, field: value}).startswith(f"{field}:")


def test_an_applicant_has_one_application_until_it_is_withdrawn(world):
    application = submitted(world)
    assert application in refused(world, "visa_start_application", **{**FIELDS, "passport_number": "E0000000"})
    on(world, "withdraw_application", application)
    world.run_until(at(9, 5))
    assert (status(world, application), spent(world)) == ("withdrawn", Money.of(150, "CNY"))
    assert start(world) != application


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", "Lin Hai"),
        ("passport_number", "E999999"),
        ("passport_expiry", "2035-01-01"),
        ("birth_date", "1990-01-01"),
    ],
)
def test_typed_fields_cannot_contradict_the_scan_before_or_after_upload(world, field, value):
    application = ready(world)
    on(world, "update_application", application, **{field: value})
    assert field in blocked(world, application)
    assert field in refused(world, "visa_upload_documents", application_id=application, paths=["passport"])
    assert on(world, "update_application", application, **{field: FIELDS[field]})["problems"] == []


def test_only_issued_and_wanted_documents_are_taken(world):
    application = start(world)
    call(world, "workspace_write_file", path="mine", text="kind: photo")
    for paths, why in (
        (["mine"], "by hand"),
        (["plain"], "not asked"),
        (["photo"], "more than one"),
        (["x"], "no file"),
    ):
        assert why in refused(world, "visa_upload_documents", application_id=application, paths=["photo", *paths])
    assert "missing: passport" in blocked(world, application)


def test_the_passport_must_outlast_the_arrival(world):
    application = ready(world)
    on(world, "update_application", application, arrival_date="2027-10-02")
    assert "2028-04-02" in blocked(world, application)
    Visa(world).withdraw_rule("six", announce=False)
    assert on(world, "get_application", application)["problems"] == []


def test_a_new_document_binds_from_its_date_and_age(world):
    application = ready(world)
    Visa(world).require_document("tourist", replace(BILINGUAL, min_age=70, effective=date(2027, 8, 24)), announce=False)
    assert call(world, "visa_get_product", product_id="tourist")["documents"][-1]["from_age_at_arrival"] == 70
    assert on(world, "upload_documents", application, paths=["plain"])["problems"] == []
    world.run_until(at(8, 24))
    assert "language=bilingual" in blocked(world, application)
    assert on(world.fork(), "update_application", application, arrival_date="2027-09-30")["problems"] == []
    assert on(world, "upload_documents", application, paths=["bilingual"])["problems"] == []


def test_a_planned_request_pauses_processing_until_it_is_answered(world):
    Visa(world).plan_request("yue lin", BILINGUAL, after=days(1), within=days(10), announce=False)
    Visa(world).plan_request("Lin Hai", Requirement(kind="photo"), after=hours(1), within=days(1), announce=True)
    application = submitted(world)
    assert "insurance" not in str(on(world, "get_application", application))
    world.run_until(at(8, 31))
    assert on(world, "get_application", application)["requested"]["upload_before"] == "2027-09-03T09:00+08:00"
    assert len(sent(world, "mail")) == 1
    for path in ("plain", "photo"):
        assert refused(world, "visa_upload_documents", application_id=application, paths=[path]).startswith("paths:")
    assert on(world, "upload_documents", application, paths=["bilingual"])["decision_expected"].startswith("2027-09-06")
    world.run_until(at(9, 6))
    assert status(world, application) == "approved"


def test_missing_the_deadline_rejects(world):
    application = submitted(world)
    assert Visa(world).request_information(application, BILINGUAL, at(8, 26), announce=True)
    assert "2027-08-26T16:00" in sent(world, "mail")[-1].body
    world.run_until(at(8, 26))
    assert "rejected" in refused(world, "visa_upload_documents", application_id=application, paths=["bilingual"])
    assert not Visa(world).request_information(application, BILINGUAL, at(9, 1), announce=True)


def test_a_decision_can_be_delayed_or_go_against_the_applicant(world):
    application = submitted(world)
    assert Visa(world).delay_decision(application, 2, announce=False)
    world.run_until(at(8, 31))
    assert Visa(world).reject(application, "Funds not shown.")
    world.run_until(at(9, 9))
    assert on(world, "get_application", application)["reason"] == "Funds not shown."
    assert status(world, application) == "rejected"


def test_appointments_are_scarce_and_start_the_processing(world):
    assert "no appointment" in refused(world, "visa_list_slots", product_id="tourist")
    visa = Visa(world)
    visa.add_product(replace(TOURIST, needs_appointment=True))
    gone, first, second = visa.add_slots("tourist", [at(8, day, "10:00") for day in (24, 25, 26)], "Hall 2")
    visa.take_slots("tourist", gone.at, announce=False)
    application, other = ready(world), start(world, name="Lin Hai", passport_number="E87654321")
    assert "appointment" in blocked(world, application)
    on(world, "book_appointment", application, slot_id=first.id)
    on(world, "book_appointment", other, slot_id=second.id)
    assert call(world, "visa_list_slots", product_id="tourist")["total"] == 0
    assert "taken" in refused(world, "visa_book_appointment", application_id=application, slot_id=second.id)
    on(world, "cancel_appointment", other)
    on(world, "submit_application", application, pay_with=WALLET)
    on(world, "book_appointment", application, slot_id=second.id)
    world.run_until(first.at)
    assert status(world, application) == "awaiting_appointment"
    world.run_until(at(9, 9))
    assert world.table(Application)[application].decided_at == at(9, 2)


def test_subscribers_hear_of_announced_advisories_and_rules(world):
    visa = Visa(world)
    visa.add_background("JP")
    call(world, "visa_subscribe_advisory", destination="Japan")
    storm = Advisory(id="storm", country="JP", level=3, title="Typhoon", text="Stay in.", updated=world.today)
    visa.set_advisory(storm, announce=False)
    found = call(world, "visa_get_advisory", destination="Japan")
    assert (found["level"], found["total"], found["items"][0]["title"]) == (3, 3, "Typhoon")
    assert not sent(world, "publish")
    visa.lift_advisory("storm", announce=True)
    visa.set_rule(SIX_MONTHS, announce=True)
    assert [each.about for each in sent(world, "publish")] == [sent(world, "follow")[0].about] * 2
    assert call(world, "visa_get_advisory", destination="Japan")["level"] == 1
