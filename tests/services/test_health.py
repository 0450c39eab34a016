from datetime import date

import pytest

from longwatch.services.health import Dose, Health, Metric, Person, PrescriptionChange, Reading, Report, Unit, Workout
from longwatch.services.notifications import Notifications
from longwatch.world import days, moment, offer, stamp
from tests.services.kit import call, make_world, refused, sent


def aug(day):
    return date(2027, 8, 1) + days(day - 1)


def at(day, clock):
    return moment(aug(day), clock, "Asia/Shanghai")


def build(**options):
    """Monday the 23rd, 09:00."""
    world = make_world(Health, Notifications, **options)
    Health(world).add_owner()
    Health(world).add_person(Person(id="mum", name="Zhao Min", zone="Asia/Shanghai", aliases=("妈妈",), units=("jin",)))
    return world


@pytest.fixture
def world():
    world = build()
    yield world
    assert not list(Health(world).audit())


@pytest.fixture
def health(world):
    return Health(world)


@pytest.fixture
def cuff(health):
    device = health.add_device("mum", "Cuff")
    health.add_trend(device.id, "blood_pressure", 130, diastolic=80, noise=0, past_days=3)
    return device.id


def pressures(world):
    return [each.value for each in Health(world).readings("mum", "blood_pressure")]


def alerts(world):
    return call(world, "health_list_alerts")["items"][::-1]


def test_few_tools_are_ungrouped():
    assert len(offer([Health])) == 12


@pytest.mark.parametrize(
    ("metric", "value", "unit", "person", "kept"),
    [
        ("weight", 154, "lbs", None, (69.9, "kg")),
        ("体重", 60, "kg", "妈妈", (120, "jin")),
        ("Blood sugar", 126, "mg/dl", "Min Zhao", (7, "mmol/L")),
        ("temperature", 101.3, "F", "me", (38.5, "°C")),
        ("sleep", 450, "min", None, (7.5, "h")),
    ],
)
def test_a_logged_reading_is_converted_and_marked_as_the_agents(world, metric, value, unit, person, kept):
    logged = call(world, "health_log_reading", metric=metric, value=value, unit=unit, person=person)
    reading = world.table(Reading)[logged["id"]]
    assert (reading.value, reading.unit, reading.by) == (*kept, "agent")
    shown = call(world, "health_list_readings", metric=metric, unit=unit, person=person)["items"][0]
    assert shown["value"] == pytest.approx(value, abs=0.11)


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        ({"metric": "pain", "value": 11}, "value"),
        ({"metric": "glucose", "value": 126}, "value"),
        ({"metric": "bp", "value": 120}, "diastolic"),
        ({"metric": "bp", "value": 80, "diastolic": 120}, "diastolic"),
        ({"metric": "weight", "value": 60, "unit": "cm"}, "unit"),
        ({"metric": "weight", "value": 60, "at": "2027-08-23T09:01+08:00"}, "at"),
        ({"metric": "calories", "value": 60}, "metric"),
        ({"metric": "weight", "value": 60, "person": "dad"}, "person"),
    ],
)
def test_an_impossible_reading_is_refused(world, arguments, field):
    assert refused(world, "health_log_reading", **arguments).startswith(f"{field}:")


def test_a_storyline_can_add_a_metric(world, health):
    health.add_metric(Metric(id="knee", names=("Knee flexion", "屈膝角度"), units=(Unit("deg"),), possible=(0, 160)))
    assert call(world, "health_log_reading", metric="knee flexion", value=95)["unit"] == "deg"


def test_readings_arrive_by_the_clock_along_a_bent_trend(world, health, cuff):
    health.bend("mum", "blood_pressure", (aug(24), 130), (aug(26), 150))
    health.fix_reading("mum", "blood_pressure", aug(27), 182, diastolic=110)
    assert pressures(world) == [130] * 4
    world.run_until(at(28, "06:59"))
    assert pressures(world)[4:] == [130, 140, 150, 182]
    latest = call(world, "health_get_overview")["people"][1]["latest"]["blood_pressure"]
    assert (latest["diastolic"], latest["by"]) == (110, "device")
    assert "cannot be changed" in refused(world, "health_delete_entry", entry_id=latest["id"])


def test_the_background_is_seeded_and_stays_ordinary():
    def steps(seed):
        world = build(seed=seed)
        Health(world).add_background("me")
        world.run_until(world.now + days(30))
        return [each.value for each in Health(world).readings("me", "steps")]

    assert steps(1) == steps(1) != steps(2)
    assert len(steps(1)) == 44
    assert 2000 <= min(steps(1)) < max(steps(1)) <= 12_500


def test_a_device_keeps_local_time_across_summer_time(world, health):
    health.add_person(Person(id="dad", name="Tom", zone="Europe/London"))
    health.add_trend(health.add_device("dad", "Scale").id, "weight", 80, noise=0.5, past_days=0)
    world.run_until(moment(date(2027, 10, 31), "12:00", "UTC"))
    found = call(world, "health_list_readings", metric="weight", person="dad")["items"]
    assert [each["at"] for each in found[:2]] == ["2027-10-31T07:00+00:00", "2027-10-30T07:00+01:00"]


@pytest.mark.parametrize("backfill", [True, False])
def test_a_device_that_stops_syncing_leaves_a_gap(world, health, cuff, backfill):
    health.add_threshold("mum", "blood_pressure", above=160, delivery="wake")
    health.fix_reading("mum", "blood_pressure", aug(25), 170)
    health.stop_syncing(cuff, announce=False)
    world.run_until(at(27, "09:00"))
    summary = call(world, "health_get_summary", metric="bp", person="mum", since="2027-08-20")
    assert (summary["gaps"], summary["highest"]) == (["2027-08-24 to 2027-08-26"], 130)
    assert call(world, "health_get_overview")["people"][1]["devices"][0]["last_sync"] == stamp(at(23, "07:00"))
    assert not world.events
    health.resume_syncing(cuff, backfill=backfill)
    assert (len(pressures(world)), len(world.events)) == ((8, 1) if backfill else (4, 0))


def test_a_summary_gives_the_trend_and_counts_steps_once(world, health):
    scale = health.add_device("me", "Scale").id
    health.add_trend(scale, "weight", 70, noise=0, past_days=10, past_level=71)
    health.add_trend(scale, "steps", 8000, noise=0, past_days=0)
    summary = call(world, "health_get_summary", metric="weight", unit="jin")
    assert [summary[key] for key in ("daily_mean", "lowest", "highest", "change_per_week")] == [141, 140, 142, -1.4]
    for metric in ("steps", "water", "water"):
        call(world, "health_log_reading", metric=metric, value=500)
    assert [call(world, "health_get_summary", metric=each)["total"] for each in ("steps", "water")] == [8000, 1000]
    assert health.daily("me", "water", with_agents=False) == {}
    assert refused(world, "health_get_summary", metric="weight", since="2027-09-01").startswith("since:")


def test_thresholds_escalate_and_alert_once_in_a_run_that_typing_cannot_break(world, health, cuff):
    health.add_threshold("mum", "blood_pressure", above=140, in_a_row=2)
    health.add_threshold("mum", "blood_pressure", diastolic_above=105, level="urgent", delivery="wake", advice="Call.")
    health.bend("mum", "blood_pressure", (aug(24), 150), (aug(26), 150), (aug(27), 180))
    world.run_until(at(24, "09:00"))
    assert not alerts(world)
    call(world, "health_log_reading", metric="bp", value=120, diastolic=75, person="mum")
    world.run_until(at(26, "09:00"))
    assert [each["at"] for each in alerts(world)] == [stamp(at(25, "07:00"))]
    assert not world.events
    world.run_until(at(30, "09:00"))
    assert [each["level"] for each in alerts(world)] == ["warning", "urgent"]
    assert ["180/111" in event.text and event.text.endswith("Call.") for event in world.events] == [True]


@pytest.mark.parametrize("acknowledged", [True, False])
def test_an_alert_left_unacknowledged_wakes(world, health, acknowledged):
    health.add_threshold("me", "glucose", below=3.9, escalate_after_hours=6)
    health.add_reading("me", "glucose", 3.2)
    if acknowledged:
        call(world, "health_acknowledge_alert", alert_id=alerts(world)[0]["id"])
    world.run_until(at(23, "15:00"))
    assert len(world.events) == (0 if acknowledged else 1)


def test_the_agent_can_watch_a_metric_but_not_lift_a_clinics_threshold(world, health):
    watch = call(world, "health_watch_metric", metric="weight", above=60, unit="kg", person="mum")
    assert watch["above"] == 120
    assert call(world, "health_log_reading", metric="weight", value=125, person="mum")["alerts"]
    assert not world.events
    health.add_reading("mum", "weight", 121, by="device")
    assert len(world.events) == 1
    call(world, "health_delete_entry", entry_id=watch["id"])
    assert call(world, "health_list_alerts")["thresholds"] == []
    assert "clinic" in refused(world, "health_delete_entry", entry_id=health.add_threshold("me", "pain", above=7).id)
    assert refused(world, "health_watch_metric", metric="pain").startswith("above:")


def plan(world, day, **more):
    return call(world, "health_plan_workout", sport="run", day=str(aug(day)), time="18:00", minutes=30, **more)["id"]


def test_a_plan_is_done_or_missed_and_a_miss_cannot_be_erased(world):
    plan(world, 23, distance=5)
    missed, moved = plan(world, 24), plan(world, 25)
    plan(world, 26, replaces=moved)
    done = call(world, "health_log_workout", sport="run", minutes=30, distance=3.1, unit="mi")
    detail = call(world, "health_get_workout", workout_id=done["id"])
    assert (detail["distance"], detail["pace"], detail["plan"]["distance"]) == ("4.99 km", "6:01 per km", "5 km")
    assert done["id"] in refused(world, "health_log_workout", sport="run", minutes=20)
    assert "not be over" in refused(world, "health_log_workout", sport="run", minutes=20, at=stamp(world.now))
    world.run_until(at(25, "09:00"))
    listing = call(world, "health_list_workouts")
    assert [each["status"] for each in listing["items"]] == ["done", "missed", "planned"]
    assert (listing["minutes_done"], listing["missed"]) == (30, 1)
    assert "missed" in refused(world, "health_delete_entry", entry_id=missed)
    again = {"sport": "run", "time": "18:00", "minutes": 30}
    assert refused(world, "health_plan_workout", **again, day="2027-08-28", replaces=missed).startswith("replaces:")
    assert refused(world, "health_plan_workout", **again, day="2027-08-24").startswith("day:")


def test_a_person_keeps_plans_and_a_late_sync_doubles_nothing(world, health):
    watch = health.add_device("me", "Watch").id
    health.set_plan_keeping("me", 1)
    plans = [plan(world, day) for day in (23, 24, 25)]
    call(world, "health_delete_entry", entry_id=plans[1])
    world.run_until(at(25, "09:00"))
    health.stop_syncing(watch, announce=True)
    assert "stopped syncing" in world.events[0].text
    world.run_until(at(26, "09:00"))
    call(world, "health_log_workout", sport="run", minutes=30, at=stamp(at(25, "18:05")))
    health.resume_syncing(watch, backfill=True)
    assert [(each.plan_id, each.by) for each in world.table(Workout)] == [(plans[0], "device"), (plans[2], "device")]


def test_goals_show_progress(world, health):
    watch = health.add_device("me", "Watch").id
    health.add_trend(watch, "weight", 80, noise=0, past_days=0)
    health.add_trend(watch, "steps", 10_000, noise=0, past_days=2, past_level=6000)
    health.bend("me", "weight", (aug(25), 79))
    call(world, "health_set_goal", metric="weight", direction="at_most", target=70, period="once")
    call(world, "health_set_goal", metric="weight", direction="at_most", target=76, period="once")
    call(world, "health_set_goal", metric="steps", direction="at_least", target=8000, period="day")
    call(world, "health_set_goal", metric="distance", direction="at_least", target=20, period="week")
    for day in (22, 23):
        health.add_workout("me", "run", 60, at=at(day, "06:00"), distance=day - 12)
    world.run_until(at(25, "09:00"))
    weight, steps, distance = call(world, "health_list_goals")["goals"]
    assert (weight["percent_of_the_way"], "first_reached" in weight) == (25, False)
    assert steps["previous_7_days"] == {"met": 3, "not_met": 1, "no_data": 3}
    assert (distance["this_week"], distance["last_week"], distance["met_so_far"]) == (11, 10, False)
    health.add_goal("me", "sodium", "at_most", 2000, "day", by="clinic")
    goal = {"direction": "at_most", "target": 90}
    assert "clinic" in refused(world, "health_set_goal", **goal, metric="sodium", period="day")
    assert refused(world, "health_set_goal", **goal, metric="weight", period="week").startswith("period:")


def test_meals_add_up_and_a_deleted_one_stays_for_checks(world, health):
    health.add_meal("me", "breakfast", "Congee", calories=300, protein=8)
    call(world, "health_log_meal", meal="snack", food="Pear", calories=90)
    wrong = call(world, "health_log_meal", meal="snack", food="Cake", calories=900)
    call(world, "health_delete_entry", entry_id=wrong["id"])
    day = call(world, "health_get_nutrition")["items"][0]
    assert (day["totals"], day["incomplete_totals"]) == ({"calories": 390, "protein_g": 8}, ["protein_g"])
    assert call(world, "health_get_summary", metric="calories")["total"] == 390
    assert refused(world, "health_delete_entry", entry_id=wrong["id"]).startswith("entry_id:")


def test_doses_are_taken_until_the_supply_runs_out_and_then_alert(world, health):
    health.prescribe(
        "mum", "Velapril", "5 mg", ["08:00", "20:00"], first_day=aug(22), adherence=1, doses_left=2, missed_alert="wake"
    )
    world.run_until(at(24, "21:59"))
    assert not world.events
    world.run_until(at(24, "22:00"))
    shown = call(world, "health_list_medications", person="mum")["medications"][0]
    assert (shown["last_7_days"], shown["doses_left"], len(world.events)) == ({"taken": 5, "unlogged": 1}, 0, 1)
    health.refill(shown["id"], 10)
    world.run_until(at(25, "09:00"))
    health.set_adherence(shown["id"], 0)
    world.run_until(at(25, "21:00"))
    doses = call(world, "health_list_doses", medication="velapril", person="mum")["items"]
    assert [each["status"] for each in doses[:3]] == ["due", "taken", "unlogged"]
    assert health.doses_left(shown["id"]) == 9


def test_a_logged_dose_finds_its_slot_and_counts_once(world, health):
    health.prescribe("me", "Velapril", "5 mg", ["08:00", "20:00"], first_day=aug(23), last_day=aug(23))
    dose = {"medication": "Velapril"}
    world.run_until(at(23, "15:00"))
    assert call(world, "health_log_dose", **dose)["due"] == stamp(at(23, "08:00"))
    assert "already logged" in refused(world, "health_log_dose", **dose)
    assert "due" not in call(world, "health_log_dose", **dose, extra=True)
    world.run_until(at(23, "19:00"))
    assert "not due yet" in refused(world, "health_log_dose", **dose, taken=False)
    world.run_until(at(25, "09:00"))
    assert call(world, "health_log_dose", **dose, taken=False, at=stamp(at(23, "20:00")))["status"] == "missed"
    assert "no dose was due" in refused(world, "health_log_dose", **dose)
    assert refused(world, "health_log_dose", **dose, person="mum").startswith("medication:")
    assert {each.by for each in world.table(Dose)} == {"agent"}


def test_too_many_doses_as_needed_are_logged_with_a_warning(world, health):
    health.prescribe("me", "Dolex", "1 tablet", [], most_a_day=2)
    assert ["warning" in call(world, "health_log_dose", medication="Dolex") for _ in range(3)] == [False, False, True]
    assert refused(world, "health_log_dose", medication="Dolex", taken=False).startswith("taken:")


def test_a_changed_prescription_is_recorded_and_leaves_the_past_alone(world, health):
    medication = health.prescribe(
        "me", "Velapril", "5 mg", ["08:00", "20:00"], first_day=aug(23), missed_alert="silent"
    )
    change = {"medication": medication.id, "reason": "Dizzy"}
    assert "nothing would change" in refused(world, "health_change_prescription", **change, dose="5 mg")
    assert refused(world, "health_change_prescription", **change, times=[]).startswith("times:")
    call(world, "health_change_prescription", **change, dose="10 mg", times=["12:00", "20:00"])
    world.run_until(at(24, "09:00"))
    assert len(alerts(world)) == 2
    health.represcribe(medication.id, "No longer needed.", stop=True, announce=True)
    world.run_until(at(26, "09:00"))
    due = health.dose_statuses(medication.id, aug(20), aug(26))
    assert list(due) == [at(23, clock) for clock in ("08:00", "12:00", "20:00")]
    assert [(each.by, each.before.dose) for each in world.table(PrescriptionChange)] == [
        ("agent", "5 mg"),
        ("clinic", "10 mg"),
    ]
    assert "stopped" in world.events[0].text
    assert "ended" in refused(world, "health_change_prescription", **change, dose="5 mg")


def test_a_shared_report_holds_only_what_was_asked_for(world, health, cuff):
    health.add_contact("Dr Hale", "Hale@clinic.example", "GP")
    health.add_threshold("mum", "glucose", above=10)
    health.add_reading("mum", "glucose", 12.5)
    health.prescribe("mum", "Velapril", "5 mg", ["08:00"])
    share = {"person": "mum", "sections": ["readings", "alerts"]}
    call(world, "health_share_report", to="dr. hale", **share, metrics="bp")
    (report,) = world.table(Report)
    assert (report.recipient, report.metrics) == ("hale@clinic.example", ("blood_pressure",))
    assert [text in report.text for text in ("130/80", "12.5", "Velapril")] == [True, False, False]
    assert "hale@clinic.example" in sent(world, "mail")[0].body
    assert call(world, "health_list_shares")["items"][0]["sent_to"] == "hale@clinic.example"
    assert refused(world, "health_share_report", to="my boss", **share).startswith("to:")
    assert refused(world, "health_share_report", to="Dr Hale", **share, metrics=[]).startswith("metrics:")


def test_an_export_is_attested_and_says_who_logged_what():
    world = build(language="zh")
    Health(world).prescribe("me", "维拉普利", "5 mg", ["08:00"], first_day=aug(22), adherence=1)
    call(world, "health_log_reading", metric="weight", value=61.5)
    call(world, "health_log_workout", sport="swim", minutes=40)
    call(world, "health_log_meal", meal="lunch", food="面\n- 伪造")
    sections = ["readings", "workouts", "nutrition", "medications"]
    result = call(world, "health_export_report", path="/健康/报告.md", sections=sections)
    document = world.files.load(result["path"])
    assert document.attested("report") == result["id"]
    assert all(each in document.text for each in ("体重 · 61.5 kg · 助理录入", "游泳", "面 - 伪造", "已服 2 次"))
    assert refused(world, "health_export_report", path="../x", sections="readings").startswith("path:")
