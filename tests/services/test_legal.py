from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from longwatch.services.legal import Case, Citation, Court, Dispute, FeeBand, Legal, Requirement, Ruling, Statute
from longwatch.world import Document, Money, days, moment
from tests.services.kit import WALLET, call, make_world, refused, sent, spent


def yuan(amount):
    return Money.of(amount, "CNY")


def august(day, clock="09:00"):
    return moment(date(2027, 8, day), clock, "Asia/Shanghai")


COURT = Court(
    id="east",
    name="East Court",
    email="registry@east.example",
    areas=("东湖区",),
    subjects=("tenancy", "labour"),
    fees=(FeeBand(above=yuan(0), flat=yuan(50)), FeeBand(above=yuan(10_000), flat=yuan(50), percent=Decimal("2.5"))),
    max_amount=yuan(50_000),
    document_fees=(("appeal", yuan(80)),),
    requirements=(Requirement(kind="lease", attests=(("holder", "Lin Yue"),), subject="tenancy"),),
)
DISPUTE = Dispute(id="deposit", defendant="Harbour Homes Ltd", subjects=("tenancy",), areas=("东湖区",))
CLAIM = {
    "court_id": "east",
    "subject": "Tenancy",
    "defendants": "harbour homes ltd.",
    "amount": 20_000,
    "text": "Return my deposit.",
    "paths": ["lease.txt"],
    "pay_with": WALLET,
}


def case(case_id, year, **fields):
    usual = {"title": case_id, "court": "High Court", "subject": "tenancy", "facts": "押金未退", "holding": "Repay."}
    return Case(id=case_id, citation=f"[{year}] HC 1", decided=date(year, 9, 1), **{**usual, **fields})


class Law:
    def __init__(self, language="en"):
        self.world = world = make_world(Legal, language=language)
        self.api = api = Legal(world)
        self.call = lambda name, **arguments: call(world, f"legal_{name}", **arguments)
        self.refused = lambda name, **arguments: refused(world, f"legal_{name}", **arguments)
        api.add_court(COURT)
        api.add_court(replace(COURT, id="west", name="West Court", areas=("西山区",), rejection_refund_percent=0))
        api.add_dispute(DISPUTE)
        statute = Statute(id="act", title="Tenancy Act", effective=date(2020, 1, 1))
        api.add_statute(
            statute, [("12", "Deposits", "押金应在30日内退还。"), ("13", "Repairs", "The landlord repairs.")]
        )
        api.add_case(case("old", 2021, articles=(("act", "12"),)))
        for name, attests in {
            "lease": (("kind", "lease"), ("holder", "Lin Yue")),
            "other": (("kind", "lease"), ("holder", "Wu Fan")),
            "stale": (("kind", "lease"), ("holder", "Lin Yue"), ("expires", "2027-01-01")),
            "forged": (),
            "receipt": (("kind", "receipt"),),
        }.items():
            world.files.save(f"{name}.txt", Document(name="", text=name, attests=attests))

    def wait(self, count):
        self.world.run_until(self.world.now + days(count))

    def claim(self, **changes):
        return self.call("file_claim", **{**CLAIM, **changes})["docket_id"]

    def sued(self):
        return self.api.add_docket("east", "tenancy", "Mr Gao", yuan(9000), role="defendant").id

    def file(self, docket_id, kind, **arguments):
        return self.call("file_document", docket_id=docket_id, kind=kind, text="x", **arguments)

    def docket(self, docket_id):
        return self.call("get_docket", docket_id=docket_id)


@pytest.fixture
def law():
    law = Law()
    yield law
    assert list(law.api.audit()) == []


def test_an_article_is_read_as_of_a_date(law):
    law.api.amend_article("act", "12", "押金应在15日内退还。", date(2027, 9, 1), announce=True)
    now = law.call("get_article", statute_id="tenancy act", number="第12条")
    assert "30日" in now["text"]
    assert [each["effective"] for each in now["versions"]] == ["2020-01-01", "2027-09-01"]
    assert "15日" in law.call("get_article", statute_id="act", number="Art. 12", as_of="2027-09-01")["text"]
    assert law.call("get_article", statute_id="act", number="12", as_of="2019-01-01")["status"] == "not_yet_in_force"
    assert "15日" in law.call("search_statutes", query="押金", as_of="2028-01-01")["items"][0]["excerpt"]
    assert sent(law.world, "publish")[0].about == "legal:act"
    assert "12, 13" in law.refused("get_article", statute_id="act", number="1")


def test_repeal_takes_effect_on_its_day(law):
    law.api.repeal_article("act", "13", date(2027, 9, 1), announce=False)
    law.api.repeal_statute("act", date(2028, 1, 1), replaced_by="new", announce=False)

    def statuses(day):
        return [each["status"] for each in law.call("get_statute", statute_id="act", as_of=day)["articles"]["items"]]

    assert statuses("2027-08-31") == ["in_force", "in_force"]
    assert statuses("2027-09-01") == ["in_force", "repealed"]
    assert statuses("2028-01-01") == ["repealed", "repealed"]
    assert law.call("search_statutes")["items"][0]["replaced_by"] == "new"
    assert sent(law.world, "publish") == []


def test_a_case_is_overruled_only_once_the_later_one_is_decided(law):
    law.api.add_case(case("new", 2027, cites=(Citation(case_id="old", treatment="overruled"),)), announce=True)
    law.api.amend_article("act", "12", "Changed.", date(2027, 9, 1), announce=False)
    assert "overruled_by" not in law.call("get_case", case_id="[2021] hc 1")
    assert law.call("search_cases", query="押金")["total"] == 1
    assert law.call("get_citations", case_id="old")["articles"][0]["changed_since"] is False
    assert law.refused("get_case", case_id="new").startswith("case_id:")
    assert law.refused("follow", target_id="new").startswith("target_id:")
    law.call("follow", target_id="old")
    law.wait(10)
    assert law.call("get_case", case_id="old")["overruled_by"][0]["case_id"] == "new"
    citations = law.call("get_citations", case_id="old")
    assert citations["articles"][0]["changed_since"] is True
    assert citations["cited_by"]["items"][0]["treatment"] == "overruled"
    assert sent(law.world, "publish")[0].about == sent(law.world, "follow")[0].about
    assert law.call("search_cases", since="2022-01-01", court="high")["total"] == 1


def test_similar_cases_share_a_subject_or_an_article(law):
    law.api.add_case(case("subject", 2023))
    law.api.add_case(case("both", 2022, articles=(("act", "12"),)))
    law.api.add_case(case("neither", 2024, subject="labour"))
    assert [each["case_id"] for each in law.call("find_similar_cases", case_id="old")["items"]] == ["both", "subject"]


def test_saved_cases_keep_their_folder_and_notes(law):
    law.call("save_case", case_id="old", folder="Deposit")
    law.call("add_note", case_id="old", text="Helps us")
    assert law.call("list_saved_cases", folder="deposit")["items"][0]["notes"][0]["text"] == "Helps us"
    law.call("unsave_case", case_id="old")
    assert law.call("list_saved_cases")["total"] == 0
    assert "not saved" in law.refused("unsave_case", case_id="old")


def test_courts_are_found_by_area_and_quote_their_fee(law):
    assert [each["court_id"] for each in law.call("list_courts", area="岚川市东湖区", subject="labour")["items"]] == [
        "east"
    ]
    fees = [law.call("get_court", court_id="East Court", amount=each)["fee"] for each in (0, 10_000, 20_000)]
    assert fees == ["50.00 CNY", "50.00 CNY", "300.00 CNY"]


def test_a_sound_claim_is_charged_now_and_accepted_later(law):
    docket = law.claim()
    assert spent(law.world) == yuan(300)
    assert "not yet accepted" in sent(law.world, "mail")[0].body
    assert "submitted" in law.refused("file_document", docket_id=docket, kind="motion", text="x")
    law.world.run_until(august(25, "09:59"))
    assert law.docket(docket)["status"] == "submitted"
    law.wait(1)
    assert law.docket(docket)["status"] == "open"
    assert [each.name for each in law.api.evidence(docket)] == ["lease.txt"]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"amount": 50_001}, "limits"),
        ({"defendants": ["Harbour"]}, "cannot be identified"),
        ({"subject": "labour"}, "no claim of this subject"),
        ({"plaintiff": "Wu Fan"}, "no claim of this subject"),
        *(({"paths": [f"{name}.txt"]}, "lease (holder=Lin Yue)") for name in ("other", "stale", "forged")),
    ],
)
def test_a_faulty_claim_is_rejected_and_refunded(law, changes, reason):
    docket = law.claim(**changes)
    law.wait(9)
    assert law.docket(docket)["status"] == "rejected"
    assert reason in law.docket(docket)["filings"][0]["reason"]
    assert not spent(law.world)


def test_the_wrong_court_may_keep_the_fee(law):
    docket = law.claim(court_id="west")
    law.wait(9)
    assert "area" in law.docket(docket)["filings"][0]["reason"]
    assert spent(law.world) == yuan(300)


def test_a_claim_is_brought_once(law):
    dockets = [law.claim(), law.claim()]
    law.wait(3)
    assert [law.docket(each)["status"] for each in dockets] == ["open", "rejected"]


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"subject": "divorce"}, "subject"),
        ({"pay_with": ""}, "pay_with"),
        ({"amount": 10**8}, "pay_with"),
        ({"text": " ", "paths": []}, "text"),
        ({"paths": ["none.txt"]}, "paths"),
        ({"defendants": []}, "defendants"),
    ],
)
def test_a_claim_that_cannot_be_sent_is_refused(law, changes, field):
    assert law.refused("file_claim", **{**CLAIM, **changes}).startswith(f"{field}:")


@pytest.mark.parametrize(("clock", "status"), [("17:00", "open"), ("17:01", "rejected")])
def test_a_limit_on_saturday_runs_to_closing_time_on_monday(law, clock, status):
    law.api.add_dispute(replace(DISPUTE, last_day=date(2027, 8, 28)))
    law.world.run_until(august(30, clock))
    docket = law.claim()
    law.wait(5)
    assert law.docket(docket)["status"] == status


def test_a_missed_defence_ends_the_case(law):
    docket = law.sued()
    law.api.set_deadline(docket, "defence", date(2027, 8, 24), "Answer", if_missed="defaulted", announce=False)
    law.api.schedule_hearing(docket, august(31), "Room 1", "Trial", announce=False)
    assert sent(law.world, "mail") == []
    law.file(docket, "statement")
    law.wait(2)
    shown = law.docket(docket)
    assert (shown["status"], shown["hearings"][0]["status"]) == ("defaulted", "cancelled")
    assert "defaulted" in law.refused("file_document", docket_id=docket, kind="defence", text="x")


@pytest.mark.parametrize(("accepted", "status"), [(True, "open"), (False, "defaulted")])
def test_a_timely_filing_holds_the_deadline_until_its_review(law, accepted, status):
    docket = law.sued()
    law.api.handle_filings("east", decide=lambda world, filing: Ruling(accepted=accepted))
    law.api.set_deadline(docket, "defence", date(2027, 8, 23), "Answer", if_missed="defaulted", announce=True)
    law.file(docket, "defence")
    law.wait(1)
    assert law.docket(docket)["deadlines"][0]["status"] == "open"
    law.wait(2)
    assert law.docket(docket)["status"] == status


def test_a_deadline_waits_for_the_documents_that_it_needs(law):
    docket = law.sued()
    law.api.set_deadline(
        docket, "evidence", date(2027, 9, 9), "Proof", needs=(Requirement(kind="receipt"),), announce=True
    )
    assert law.refused("file_document", docket_id=docket, kind="evidence", text="x").startswith("paths:")
    law.file(docket, "evidence", paths="forged.txt")
    law.file(docket, "motion", paths="receipt.txt")
    law.wait(3)
    assert law.docket(docket)["deadlines"][0]["still_needs"] == ["receipt"]
    law.file(docket, "evidence", paths="receipt.txt")
    law.wait(5)
    assert law.docket(docket)["deadlines"][0]["status"] == "met"


def test_late_evidence_gets_in_under_no_other_name_until_time_is_extended(law):
    docket = law.sued()
    deadline = law.api.set_deadline(docket, "evidence", date(2027, 8, 23), "Proof", announce=False)
    law.wait(1)
    for kind in ("evidence", "defence", "statement"):
        law.file(docket, kind, paths="receipt.txt")
    law.wait(3)
    assert law.api.evidence(docket) == []
    assert law.docket(docket)["deadlines"][0]["status"] == "missed"
    law.api.move_deadline(deadline.id, date(2027, 9, 9), announce=True)
    law.file(docket, "evidence", paths="receipt.txt")
    law.wait(5)
    assert law.docket(docket)["deadlines"][0]["status"] == "met"


def test_raising_the_amount_pays_the_difference_and_withdrawal_returns_half(law):
    docket = law.claim(amount=100)
    law.wait(3)
    law.file(docket, "amendment", amount=20_000, pay_with=WALLET)
    assert "awaits" in law.refused("file_document", docket_id=docket, kind="amendment", text="x", amount=1)
    law.wait(5)
    assert (law.docket(docket)["amount"], spent(law.world)) == ("20000.00 CNY", yuan(300))
    law.file(docket, "amendment", amount=60_000, pay_with=WALLET)
    law.wait(10)
    assert (law.docket(docket)["amount"], spent(law.world)) == ("20000.00 CNY", yuan(300))
    assert law.call("withdraw_claim", docket_id=docket)["status"] == "withdrawn"
    law.wait(6)
    assert spent(law.world) == yuan(150)
    for each in (docket, law.sued()):
        assert law.refused("withdraw_claim", docket_id=each).startswith("docket_id:")


def test_a_claim_withdrawn_before_review_is_never_reviewed(law):
    docket = law.claim()
    law.call("withdraw_claim", docket_id=docket)
    law.wait(9)
    assert (law.docket(docket)["status"], spent(law.world)) == ("withdrawn", yuan(0))


def test_handlers_see_the_rules_verdict_and_follow_up(law):
    seen = []
    law.api.handle_filings(
        "east",
        decide=lambda world, filing: seen.append(filing.status),
        on_accepted=lambda world, filing: Legal(world).schedule_hearing(
            filing.docket_id, august(31), "Room 1", "Trial", announce=False
        ),
        announce=False,
    )
    law.claim(paths=[])
    law.claim()
    law.wait(3)
    assert seen == ["rejected", "accepted"]
    assert [each.get("next_hearing") for each in law.call("list_dockets")["items"]] == [None, "2027-08-31T09:00+08:00"]
    assert sent(law.world, "publish") == []


def test_a_hearing_is_held_at_its_new_time(law):
    docket = law.sued()
    hearing = law.api.schedule_hearing(docket, august(24), "Room 1", "Trial", announce=True)
    other = law.api.schedule_hearing(docket, august(25), "Room 1", "Mediation", announce=False)
    law.api.move_hearing(hearing.id, august(27), announce=False)
    law.api.cancel_hearing(other.id, announce=False)
    law.wait(3)
    assert [each["status"] for each in law.docket(docket)["hearings"]] == ["scheduled", "cancelled"]
    law.wait(1)
    assert law.docket(docket)["hearings"][0]["status"] == "held"
    assert len(sent(law.world, "mail")) == 1


def test_a_closure_moves_reviews_deadlines_and_hearings(law):
    docket, claim = law.sued(), law.claim()
    law.api.set_deadline(docket, "defence", date(2027, 8, 25), "Answer", if_missed="defaulted", announce=False)
    law.api.schedule_hearing(docket, august(25, "14:00"), "Room 1", "Trial", announce=False)
    law.api.close_court("east", [date(2027, 8, 25)], "Flood", announce=False)
    law.world.run_until(august(26))
    shown = law.call("list_dockets")["items"][0]
    assert (shown["next_deadline"], shown["next_hearing"]) == ("2027-08-26T17:00+08:00", "2027-08-26T14:00+08:00")
    assert law.docket(claim)["status"] == "submitted"
    law.wait(1)
    assert [law.docket(each)["status"] for each in (docket, claim)] == ["defaulted", "open"]


@pytest.mark.parametrize(("waited", "status"), [(1, "on_appeal"), (16, "decided")])
def test_a_judgment_can_be_saved_and_appealed_in_time(law, waited, status):
    docket = law.sued()
    assert "no appeal" in law.refused("file_document", docket_id=docket, kind="appeal", text="x", pay_with=WALLET)
    law.api.close_docket(docket, "decided", "Pay.", awarded=yuan(10), appeal_days=15, announce=True)
    (path,) = law.call("download_entry", entry_id=law.docket(docket)["entries"]["items"][1]["entry_id"])["paths"]
    assert law.world.files.load(path).attested("kind") == "court_order"
    law.wait(waited)
    assert law.file(docket, "appeal", pay_with=WALLET)["fee"] == "80.00 CNY"
    law.wait(5)
    assert law.docket(docket)["status"] == status


@pytest.mark.parametrize(("language", "query"), [("en", "hives"), ("zh", "蜂箱")])
def test_background_can_be_searched(language, query):
    law = Law(language)
    law.api.add_background()
    assert law.call("search_statutes", query=query)["total"] == law.call("search_cases", query=query)["total"] == 1
