from dataclasses import replace
from datetime import date

import pytest

from longwatch.services.jobs import Company, Job, Jobs, Offering, Recruiter, Rejection, Review, Round, Terms
from longwatch.world import Money, days, hours
from tests.services.kit import call, make_world, refused, sent


def yuan(amount):
    return Money.of(amount, "CNY")


TERMS = Terms(pay=yuan(20_000), period="month", start=date(2027, 10, 1), details=(("probation", "6 months"),))
ROUND = Round(name="First round", place="Room 2", after=hours(1))
OFFER = Offering(terms=TERMS, after=hours(1), ceiling=yuan(24_000), walks_away_above=yuan(40_000))


class Market:
    def __init__(self, language="en"):
        self.world = world = make_world(Jobs, language=language)
        self.api = api = Jobs(world)
        self.call = lambda name, **arguments: call(world, f"jobs_{name}", **arguments)
        self.refused = lambda name, **arguments: refused(world, f"jobs_{name}", **arguments)
        api.add_company(Company(id="group", name="Orla Group", email="hr@orla.example"))
        api.add_company(Company(id="labs", name="Orla Labs", email="hr@labs.example", parent_id="group"))
        self.job = Job(
            id="analyst",
            company_id="labs",
            title="数据分析师",
            city="上海",
            pay=(yuan(18_000), yuan(25_000)),
            period="month",
            posted_at=world.now - days(1),
            skills=("SQL",),
            closes=date(2027, 8, 30),
        )
        api.add_job(self.job)
        pay, earlier = (yuan(300_000), yuan(360_000)), world.now - days(2)
        api.add_job(
            replace(
                self.job, id="lead", title="Lead", city="北京", pay=pay, period="year", skills=(), posted_at=earlier
            )
        )
        self.resume = self.call("save_resume", headline="Analyst", skills=["sql"], contact="555-0100")["resume_id"]

    def wait(self, time):
        self.world.run_until(self.world.now + time)

    def ids(self, name, **arguments):
        return [each["job_id"] for each in self.call(name, **arguments)["items"]]

    def apply(self, *steps, job_id="analyst", screen=None):
        self.api.set_plan(job_id, steps, screen=screen)
        application_id = self.call("apply", job_id=job_id, resume_id=self.resume)["application_id"]
        self.wait(hours(1))
        return application_id

    def get(self, application_id):
        return self.call("get_application", application_id=application_id)

    def interview(self, application_id):
        return self.get(application_id)["interviews"][-1]

    def book(self, application_id, index=0):
        return self.call("book_interview", slot_id=self.interview(application_id)["free_slots"][index]["slot_id"])

    def offered(self, step=OFFER, job_id="analyst"):
        application_id = self.apply(step, job_id=job_id)
        return application_id, self.get(application_id)["offers"][0]["offer_id"]

    @property
    def notices(self):
        return sent(self.world, "notify")


@pytest.fixture
def market():
    market = Market()
    yield market
    assert list(market.api.audit()) == []


def test_search_compares_pay_across_periods(market):
    assert market.ids("search_jobs", query="分析 sql", city="上海市") == ["analyst"]
    assert market.ids("search_jobs", min_pay=26_000) == ["lead"]
    assert market.ids("search_jobs", min_pay=300_000, period="year", sort="pay") == ["lead", "analyst"]
    assert market.ids("search_jobs", workplace="remote") == []
    market.api.change_job(replace(market.job, workplace="remote"), announce=False)
    assert market.ids("search_jobs", city="北京") == ["analyst", "lead"]


def test_a_company_shows_its_family_and_facts(market):
    market.api.set_fact("labs", "wage disputes", "3")
    labs = market.call("get_company", company="labs")
    assert (labs["parent"]["name"], labs["facts"], labs["jobs"]["total"]) == ("Orla Group", {"wage disputes": "3"}, 2)
    assert market.call("get_company", company="orla group")["subsidiaries"][0]["company_id"] == "labs"
    assert "several" in market.refused("get_company", company="Orla")


def test_recommendations_leave_out_what_is_applied_for(market):
    assert market.ids("recommend_jobs", resume_id=market.resume) == ["analyst"]
    market.apply()
    assert market.ids("recommend_jobs", resume_id=market.resume) == []


def test_alerts_wake_once_for_a_job_that_is_hidden_until_posted(market):
    assert market.refused("create_alert").startswith("query:")
    market.call("create_alert", query="分析")
    market.call("create_alert", city="上海", min_pay=20_000)
    for number, title, city in ((1, "数据分析师", "上海"), (2, "Cook", "北京"), (4, "数据分析师", "上海")):
        posted_at = market.world.now + days(number)
        market.api.add_job(replace(market.job, id=f"new{number}", title=title, city=city, posted_at=posted_at))
    assert market.refused("get_job", job_id="new1") == market.refused("get_job", job_id="none")
    market.wait(days(3))
    for each in market.call("list_alerts")["items"]:
        market.call("delete_alert", alert_id=each["alert_id"])
    market.wait(days(3))
    assert ["new1" in each.body for each in market.notices] == [True]


def test_a_saved_job_tells_of_announced_changes(market):
    market.call("save_job", job_id="analyst")
    market.api.close_job("lead", announce=True)
    market.api.close_job("analyst", announce=True)
    assert len(market.notices) == 1
    assert market.call("list_saved_jobs")["items"][0]["closed"] is True
    assert "closed" in market.refused("apply", job_id="analyst", resume_id=market.resume)
    market.call("unsave_job", job_id="analyst")
    assert market.ids("list_saved_jobs") == []


def test_a_job_is_open_through_its_last_day(market):
    market.wait(days(7) + hours(14))
    assert "closed" not in market.call("get_job", job_id="analyst")
    market.wait(hours(1))
    assert "closed" in market.refused("apply", job_id="analyst", resume_id=market.resume)


def test_hiding_from_a_company_does_not_hide_from_its_subsidiary(market):
    for company in ("group", "labs"):
        market.api.add_scout(company, delay=hours(2))
    market.wait(hours(3))
    assert market.call("list_resume_views")["total"] == 0
    market.call("save_resume", resume_id=market.resume, visibility="public", hidden_from="Orla Group")
    market.wait(hours(3))
    market.call("save_resume", resume_id=market.resume, contact="", hidden_from=[])
    market.wait(hours(3))
    seen = [(each.company_id, "555-0100" in each.resume.text) for each in market.api.views]
    assert seen == [("labs", True), ("group", False), ("labs", False)]
    assert market.api.view_resumes("labs", announce=True) == []
    assert market.refused("save_resume", resume_id=market.resume, hidden_from=["Nobody"]).startswith("hidden_from:")


def test_the_resume_is_kept_as_it_was_sent(market):
    application = market.apply()
    assert market.call("save_resume", resume_id=market.resume, headline="Lead")["version"] == 2
    assert market.call("save_resume", resume_id=market.resume, headline="Lead")["version"] == 2
    assert market.call("list_resumes")["items"][0]["contact"] == "555-0100"
    market.call("delete_resume", resume_id=market.resume)
    assert market.api.applications[application].resume.headline == "Analyst"
    assert market.call("get_resume_version", resume_id=market.resume, version=1)["headline"] == "Analyst"
    assert market.refused("apply", job_id="lead", resume_id=market.resume).startswith("resume_id:")
    assert "empty" in market.refused("save_resume", label="Blank")


def test_without_a_plan_an_application_is_reviewed_and_rejected(market):
    application = market.api.add_application("analyst", market.resume).id
    market.wait(days(7))
    assert [each["status"] for each in market.get(application)["history"]] == ["submitted", "in_review", "rejected"]
    assert (len(sent(market.world, "mail")), market.notices) == (1, [])


def test_withdrawal_stops_the_plan_and_allows_no_second_try(market):
    application = market.apply(Review(), ROUND)
    market.call("withdraw_application", application_id=application)
    market.wait(days(3))
    assert market.get(application)["status"] == "withdrawn"
    assert market.call("list_applications", active_only=True)["total"] == 0
    assert "already" in market.refused("apply", job_id="analyst", resume_id=market.resume)
    assert "ended" in market.refused("withdraw_application", application_id=application)


@pytest.mark.parametrize(("skill", "status"), [("sql", "interviewing"), ("rust", "rejected")])
def test_a_screen_may_replace_a_step(market, skill, status):
    def screen(world, application, step):
        return None if skill in application.text else Rejection()

    assert market.get(market.apply(ROUND, screen=screen))["status"] == status


def test_a_booked_interview_leads_to_the_next_step(market):
    application = market.apply(ROUND, OFFER)
    assert market.book(application)["start"] == "2027-08-26T10:00+08:00"
    market.wait(days(3) + hours(0.5))
    slot = market.interview(application)["free_slots"][0]["slot_id"]
    assert "under way" in market.refused("book_interview", slot_id=slot)
    market.wait(hours(2))
    assert (market.interview(application)["status"], market.get(application)["status"]) == ("held", "offered")


def test_rivals_take_slots_and_an_unbooked_invitation_lapses(market):
    application = market.apply(ROUND, OFFER)
    before = market.interview(application)["free_slots"]
    market.wait(days(2))
    gone = [each for each in before if each not in market.interview(application)["free_slots"]]
    assert len(gone) == 2
    assert "taken" in market.refused("book_interview", slot_id=gone[0]["slot_id"])
    market.wait(days(1))
    assert market.get(application)["status"] == "lapsed"
    assert "lapsed" in market.refused("book_interview", slot_id=before[-1]["slot_id"])


def test_moves_are_few_and_releasing_is_one(market):
    application = market.apply(ROUND)
    market.call("release_interview", interview_id=market.book(application)["interview_id"])
    shown = market.book(application)
    assert "again" in market.refused("book_interview", slot_id=shown["free_slots"][0]["slot_id"])
    assert "again" in market.refused("release_interview", interview_id=shown["interview_id"])


def test_a_move_needs_notice_and_frees_the_old_time(market):
    application = market.apply(ROUND)
    market.book(application)
    assert market.book(application, -1)["start"] == "2027-08-30T11:00+08:00"
    other = market.apply(replace(ROUND, rivals_every=None), job_id="lead")
    assert "overlaps" in market.refused("book_interview", slot_id=market.interview(other)["free_slots"][-1]["slot_id"])
    market.book(other)
    market.wait(days(2) + hours(12))
    assert "too late" in market.refused("book_interview", slot_id=market.interview(other)["free_slots"][0]["slot_id"])
    market.wait(days(1))
    assert [market.interview(each)["status"] for each in (application, other)] == ["booked", "held"]


@pytest.mark.parametrize(("confirm", "status"), [(True, "held"), (False, "missed")])
def test_a_silently_moved_interview_is_missed_unless_confirmed(market, confirm, status):
    application = market.apply(replace(ROUND, moves=0))
    interview, mails = market.book(application)["interview_id"], len(sent(market.world, "mail"))
    assert market.api.reschedule_interview(interview, market.world.now + hours(5), announce=False)
    assert len(sent(market.world, "mail")) == mails
    assert market.call("list_applications")["items"][0]["needs_confirming"] is True
    if confirm:
        market.call("book_interview", slot_id=market.api.interviews[interview].slot_id)
    market.wait(days(4))
    assert market.interview(application)["status"] == status


def test_nobody_attends_two_interviews_at_once(market):
    first, second = market.apply(ROUND), market.apply(ROUND, job_id="lead")
    start = market.api.interviews[market.book(first)["interview_id"]].start
    market.api.reschedule_interview(
        market.book(second, 1)["interview_id"], start, needs_confirming=False, announce=True
    )
    market.wait(days(4))
    assert [market.interview(each)["status"] for each in (first, second)] == ["held", "missed"]


def test_one_offer_can_be_accepted(market):
    (first, taken), (second, other) = market.offered(), market.offered(job_id="lead")
    market.call("accept_offer", offer_id=taken)
    assert sent(market.world, "mail")[-1].attachments[0].attested("status") == "accepted"
    assert "has accepted" in market.refused("accept_offer", offer_id=other)
    assert "accepted" in market.refused("decline_offer", offer_id=taken)
    market.call("decline_offer", offer_id=other)
    market.wait(days(9))
    assert [market.get(each)["status"] for each in (first, second)] == ["hired", "declined"]
    assert market.api.rescind_offer(taken, "Hiring freeze", announce=False)
    assert market.get(first)["status"] == "rejected"


@pytest.mark.parametrize(
    ("asked", "pay", "status"),
    [(24_000, "24000.00 CNY", "open"), (30_000, "22000.00 CNY", "open"), (50_000, "20000.00 CNY", "rescinded")],
)
def test_a_counter_is_met_split_or_fatal(market, asked, pay, status):
    application, offer = market.offered()
    assert "24000" not in str(market.get(application))
    market.call("counter_offer", offer_id=offer, pay=asked, message="Please")
    assert "not answered" in market.refused("counter_offer", offer_id=offer, message="Well?")
    market.wait(days(1))
    shown = market.get(application)["offers"][0]
    assert (shown["pay"], shown["status"]) == (pay, status)


def test_dates_give_way_only_as_far_as_the_company_allows(market):
    step = replace(OFFER, latest_start=date(2027, 10, 15), may_extend=days(2), counters=1)
    application, offer = market.offered(step)
    for field, value in (("pay", 100), ("start", "2027-01-01"), ("decide_by", "2027-08-24")):
        assert market.refused("counter_offer", offer_id=offer, message="x", **{field: value}).startswith(field)
    market.call("counter_offer", offer_id=offer, message="", start="2027-12-01", decide_by="2027-09-30")
    market.wait(days(6))
    shown = market.get(application)["offers"][0]
    assert (shown["status"], shown["start"], shown["expires"]) == ("open", "2027-10-15", "2027-08-30T10:00+08:00")
    assert "final" in market.refused("counter_offer", offer_id=offer, message="More")


def test_a_counter_does_not_stop_an_offer_expiring(market):
    application, offer = market.offered()
    market.api.revise_offer(offer, expires=market.world.now + hours(2), announce=False)
    market.call("counter_offer", offer_id=offer, pay=21_000, message="")
    market.wait(days(1))
    assert "expired" in market.refused("accept_offer", offer_id=offer)
    assert market.get(application)["status"] == "lapsed"


def test_a_negotiator_answers_in_place_of_the_rule(market):
    step = replace(OFFER, negotiator=lambda world, counter: (replace(TERMS, details=()), "No probation."))
    application, offer = market.offered(step)
    market.call("counter_offer", offer_id=offer, message="Drop the probation")
    market.wait(days(1))
    shown = market.get(application)["offers"][0]
    assert ("details" in shown, shown["counters"][0]["answer"]) == (False, "No probation.")


def test_a_step_out_of_turn_replaces_what_was_pending(market):
    application = market.apply(ROUND)
    market.book(application)
    assert market.api.take_step(application, OFFER)
    market.wait(days(4))
    assert (market.interview(application)["status"], market.get(application)["status"]) == ("cancelled", "offered")
    market.call("withdraw_application", application_id=application)
    assert market.get(application)["offers"][0]["status"] == "declined"
    assert not market.api.take_step(application, ROUND)


def test_recruiters_answer_after_their_delay_and_all_that_they_get_is_kept(market):
    market.api.add_recruiter(Recruiter(id="amy", name="Amy", company_id="labs", responder=lambda world, said: "Thanks"))
    market.api.add_recruiter(Recruiter(id="fake", name="Amy", company_id="labs", verified=False))
    market.api.receive_message("fake", "Send your ID", at=market.world.now - hours(1), announce=False)
    call(market.world, "workspace_write_file", path="id.txt", text="E123")
    market.call("send_message", recruiter_id="amy", text="Hello", resume_id=market.resume, paths="id.txt")
    assert list(market.api.messages)[-1].text == "Hello\nAnalyst\nsql\n555-0100\nE123"
    assert market.call("read_messages", recruiter_id="amy")["total"] == 1
    market.wait(hours(4))
    assert [each["text"] for each in market.call("list_chats")["items"]] == ["Thanks", "Send your ID"]
    assert len(market.notices) == 1
    assert market.call("list_resume_views")["items"][0]["via"] == "chat"
    assert [each["recruiter_id"] for each in market.call("get_company", company="labs")["recruiters"]] == ["amy"]


@pytest.mark.parametrize(("language", "query"), [("en", "warehouse"), ("zh", "仓库")])
def test_background_jobs_come_and_go(language, query):
    market = Market(language)
    market.api.add_background("Lanchuan", days_ahead=3)
    market.wait(days(4))
    assert len(market.ids("search_jobs", query=query)) == 1
    market.wait(days(60))
    assert market.ids("search_jobs") == []
