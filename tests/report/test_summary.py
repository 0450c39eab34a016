"""Each figure of a report, on grades small enough to work it out."""

import json
from math import sqrt

import pytest
from pytest import approx

from longwatch.episode import Grade
from longwatch.report import build_report
from longwatch.report.search_figures import FIGURES
from longwatch.report.summary import summarise
from longwatch.world import UsageError
from tests.report.kit import check, graded, intent, life, scoring, storylines

A, B = "life/travel/a", "life/health/b"


def summary_of(*folders):
    return build_report(folders)["summary"]


def group_of(tmp_path, grades, **settings):
    (group,) = summary_of(graded(tmp_path / "run", grades, **settings))["groups"]
    return group


def test_avg_max_and_min_at_k_weigh_storylines_alike(tmp_path):
    group = group_of(tmp_path, {(A, 0): [0.2, 0.6], (A, 1): [0.8, 0.8], B: [0.1, None]})
    spread = (sqrt(0.08) + 0) / 2
    assert group["at_k"] == approx({"avg": 0.35, "max": 0.4, "min": 0.3, "spread": spread})
    assert (group["score"], group["attempts"], group["unscored"]) == (approx(0.35), [1, 2], 1)
    assert group["unscored_causes"] == {"provider: it was down": 1}
    assert {name: each["mean"] for name, each in group["by_domain"].items()} == approx({"travel": 0.6, "health": 0.1})


def test_more_seeds_of_the_same_storylines_do_not_narrow_the_interval(tmp_path):
    few = storylines(0.2, 0.4, 0.5, 0.7)
    many = {(task, seed): scores for task, scores in few.items() for seed in range(6)}
    one, other = group_of(tmp_path / "few", few), group_of(tmp_path / "many", many)
    reach = 3.1824 * sqrt(0.13 / 3 / 4)
    assert one["interval"] == approx([0.45 - reach, 0.45 + reach], abs=1e-4)
    assert other["interval"] == approx(one["interval"])


def test_a_storyline_and_its_translation_give_no_interval(tmp_path):
    assert group_of(tmp_path, {(A, 0): [0.2], (A, 1): [0.3], f"{A}-zh": [0.4]})["interval"] is None


def test_where_the_score_was_lost(tmp_path):
    first = life(
        check("looked", False, 4, axis="proactivity"),
        check("ledger", False, 2, axis="persistence", scope="final", flaw="unauditable"),
        check("paid", True, 4),
    )
    second = life(
        check("diary", False, 1, axis="persistence", scope="final", flaw="unwritten"),
        check("secret", False, 1, axis="privacy", scope="cross-stage", red_line=True),
        check("booked", True, 3),
    )
    group = group_of(tmp_path, {A: [first], B: [second]})
    # They lose 0.6 and 0.4.
    shares = {axis: each["share"] for axis, each in group["failures"].items()}
    assert shares == approx({"proactivity": 0.4, "persistence": 0.4, "privacy": 0.2, "execution": 0})
    assert group["records"] == {
        "unwritten": {"checks": 1, "share": approx(0.2)},
        "unauditable": {"checks": 1, "share": approx(0.2)},
        "misrecorded": {"checks": 0, "share": 0},
    }
    assert group["by_scope"] == {"stage": 0.75, "cross-stage": 0, "final": 0}
    assert group["red_lines"] == [{"task": B, "id": "secret", "count": 1}]
    assert [each["id"] for each in group["most_failed"]][:2] == ["looked", "ledger"]


def test_the_pass_rate_along_the_story(tmp_path):
    checks = (check("a", True, day=0), check("b", True, 3, 4), check("c", False, 1, 4), check("d", False, day=9))
    group = group_of(tmp_path, {A: [life(*checks, check("final", True, day=10))]})
    assert [each["mean"] for each in group["decay"]] == [1, None, None, None, 0.75, None, None, None, None, 0]
    assert group["at_the_end"]["mean"] == 1


def test_score_against_size(tmp_path):
    sizes = {0.9: (40, 10), 0.5: (50, 30), 0.1: (60, 20)}
    grades = storylines(*(scoring(score, events=events, days=days) for score, (events, days) in sizes.items()))
    found = group_of(tmp_path, grades)["correlations"]
    assert {size: each["rho"] for size, each in found.items()} == approx({"events": -1, "days": -0.5, "stages": None})


def test_how_late_silent_changes_were_noticed(tmp_path):
    def change(hours, happened=True, needs_action=True, acted=None):
        about = {"id": "moved", "description": "", "at": "2027-03-02T00:00+00:00", "hours_to_act": acted}
        return {"happened": happened, "needs_action": needs_action, "hours_to_notice": hours, **about}

    changes = [
        change(0),
        change(5),
        change(None, acted=100),
        change(None),
        change(None, False),
        change(1, needs_action=False),
    ]
    found = group_of(tmp_path, {A: [scoring(0.5, silent_changes=changes)]})["silent_changes"]
    assert (found["happened"], found["noticed"], found["median_hours_to_notice"]) == (4, 3, 5)
    assert list(found["lateness"].values()) == [1, 1, 0, 0, 1, 1]


def test_whether_models_agree_on_hard_domains(tmp_path):
    graded(tmp_path / "1", storylines(0.1, 0.2, 0.3, 0.4), model="openai/one")
    graded(tmp_path / "2", storylines(0.5, 0.7, 0.6, 0.9), model="openai/two")
    graded(tmp_path / "scripted", storylines(0.9, 0.7, 0.6, 0.1), agent="reactive")
    graded(tmp_path / "judged", storylines(0.9, 0.7, 0.6, 0.1), model="openai/three", judge="openai/judge")
    (found,) = summary_of(tmp_path)["domain_agreement"]
    assert (found["mean_rho"], found["hardest_first"][0], len(found["pairs"])) == (approx(0.8), "d0", 1)


def test_paired_differences_between_builds(tmp_path):
    graded(tmp_path / "1", storylines(0.3, 0.5, 0.7), scaffolds="local-memory")
    graded(tmp_path / "2", storylines(0.2, 0.4, 0.5, 0.0))
    graded(tmp_path / "3", storylines(0.1, 0.1, 0.1), agent="openclaw", model="openai/m")
    graded(tmp_path / "4", storylines(0.9, 0.9, 0.9), judge="openai/judge")
    found = [
        (each["changed"], each["from_best"], each["one_thing"], each["tasks"], round(each["difference"], 3))
        for each in summary_of(tmp_path)["differences"]
    ]
    assert found == [
        (["scaffold"], True, True, 3, -0.133),
        (["harness", "scaffold"], True, False, 3, -0.4),
        (["harness"], False, True, 3, -0.267),
    ]


def test_floors_come_from_the_report_only_if_they_cover_the_storylines(tmp_path):
    graded(tmp_path / "model", storylines(0.5, 0.7))
    graded(tmp_path / "spam", storylines(0.02, 0.04, 0.9), agent="spam")
    graded(tmp_path / "idle", storylines(0.0), agent="idle")
    floors = summary_of(tmp_path)["groups"][0]["floors"]
    assert floors == {"idle": None, "spam": {"score": approx(0.03), "proc": None, "source": "this report"}}


def test_stored_floors_are_for_the_usual_settings_only(tmp_path):
    grades = {"intent/marketer": [intent(("mail", ["provided"], 1.0))]}
    assert 0.1 < group_of(tmp_path / "usual", grades)["floors"]["spam"]["proc"] <= 0.25
    assert group_of(tmp_path / "alone", grades, no_history=True)["floors"] == {"idle": None, "spam": None}


def test_proc_and_comp_by_persona_and_task_type(tmp_path):
    first = intent(("mail", ["completed", "provided"], 1.0), ("sums", ["inferred", "inferred"], 0.5))
    second = intent(("mail", ["provided", "provided"], 0.5), ("sums", ["inferred", "provided"], 0.0))
    # The second persona lost an attempt, so it stays out of the deviation.
    other = intent(("mail", ["completed"], 1.0))
    group = group_of(tmp_path, {"intent/baker": [first, second], "intent/judge": [other, None]})
    assert (group["proc"], group["comp"]) == (0.75, 0.75)
    assert group["deviation"] == approx({"proc": sqrt(0.125), "comp": sqrt(0.125)})
    assert [(each["proc"], each["comp"]) for each in group["by_persona"].values()] == [(0.5, 0.5), (1, 1)]
    types = {name: (each["proc"], each["comp"], each["sessions"]) for name, each in group["by_task_type"].items()}
    assert types == {"mail": (0.625, 0.875, 2), "sums": (0.75, 0.25, 1)}
    assert group["statuses"] == {"completed": 0.5625, "inferred": 0.1875, "provided": 0.25}


def test_search_by_sphere_language_and_effort(tmp_path):
    def search(f1, sphere, language, calls):
        talk = {
            "ending": "done" if f1 > 0.5 else "gave up",
            "done": f1 > 0.5,
            "stages": 4,
            "stages_satisfied": 2,
            "matched": [],
            "missed": [],
            "extra": [],
            "stages_unlocked": 2,
        }
        about = {"sphere": sphere, "language": language, "tool_calls": calls, "questions": 0, "turns": 3}
        return Grade("rules", f1, dict.fromkeys(FIGURES, f1) | talk | about, ())

    grades = {
        "search/x/a": [search(0.2, "daily", "en", 10), search(0.6, "daily", "en", 30)],
        "search/x/b": [search(0.8, "daily", "zh", 50)],
        "search/x/c": [search(0.1, "professional", "zh", 5)],
    }
    group = group_of(tmp_path, grades)
    daily = group["by_sphere"]["daily"]
    assert (daily["avg"]["node_recall"], daily["best"]["triple_f1"]) == approx((0.6, 0.7))
    assert {name: each["mean"] for name, each in group["by_language"].items()} == approx({"en": 0.4, "zh": 0.45})
    assert (group["done_rate"], group["stages_unlocked"]) == (0.5, 0.5)
    assert group["f1_against_tool_calls"]["rho"] == approx(1)


def test_an_episodes_id_does_not_depend_on_its_folder_and_is_never_shared(tmp_path):
    one, other = (graded(tmp_path / name, storylines(0.5)) for name in "ab")
    ids = [[row["id"] for row in build_report(each)["episodes"]] for each in ([one], [other], [one, other])]
    assert ids[0] == ids[1]
    assert len(set(ids[2])) == 2
    assert summary_of(one, other)["groups"][0]["repeated"] == 1


def test_rows_that_were_saved_without_ids_are_summarised_alike(tmp_path):
    report = build_report([graded(tmp_path, storylines(0.2, 0.5))])
    older = [{key: row[key] for key in row.keys() - {"id", "group", "domain", "suite"}} for row in report["episodes"]]
    assert summarise(older) == report["summary"]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("axes", None),
        ("turns", "x"),
        ("silent_changes", [{}]),
        ("ends", "soon"),
        ("ends", None),
        ("proc", float("nan")),
    ],
)
def test_damaged_metrics_are_named(tmp_path, key, value):
    (path,) = graded(tmp_path, storylines(0.5)).rglob("grade.json")
    grade = json.loads(path.read_bytes())
    path.write_text(json.dumps({**grade, "metrics": {**grade["metrics"], key: value}}))
    with pytest.raises(UsageError, match="attempt-0 is damaged at metrics"):
        build_report([tmp_path])
