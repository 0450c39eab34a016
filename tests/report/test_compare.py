import csv
import json
from dataclasses import replace

import pytest
from pytest import approx

from longwatch.report import compare_runs
from longwatch.runs.finding import find_episodes
from longwatch.runs.grades import Grades
from longwatch.world import UsageError
from tests.report.kit import check, graded, intent, life, scoring, storylines

BEFORE = storylines(0.3, 0.5, 0.7, 0.9)
WORSE = storylines(0.2, 0.38, 0.62, 0.8)
MIXED = storylines(0.4, 0.4, 0.8, 0.8)


def compared(tmp_path, a, b, options=None, **settings):
    return compare_runs(graded(tmp_path / "a", a), graded(tmp_path / "b", b, **settings), **options or {})


@pytest.mark.parametrize(
    ("a", "b", "verdict", "status"),
    [(BEFORE, WORSE, "worse", 3), (WORSE, BEFORE, "better", 0), (BEFORE, MIXED, "inconclusive", 0)],
)
def test_only_a_regression_fails_the_job(longwatch, tmp_path, a, b, verdict, status):
    graded(tmp_path / "a", a), graded(tmp_path / "b", b, label="new")
    shown = longwatch("compare", "a", "b", "--json", "--csv", "pairs.csv", "--html", "page.html", status=status)
    assert json.loads(shown.stdout)["verdict"] == verdict
    rows = list(csv.DictReader((tmp_path / "pairs.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(float(row["b"]), row["verdict"]) for row in rows] == [(score, verdict) for (score,) in b.values()]


def test_pairing_shows_what_the_spread_between_storylines_would_hide(tmp_path):
    (found,) = compared(tmp_path, BEFORE, WORSE)["measures"]
    # The differences are -0.10, -0.12, -0.08 and -0.10, with a standard error of 0.008165.
    assert found["interval"] == approx([-0.1 - 3.1824 * 0.008165, -0.1 + 3.1824 * 0.008165], abs=1e-5)
    assert found["smallest_detectable"] == approx((3.1824 + 0.9785) * 0.008165, abs=1e-5)


def test_a_run_is_no_different_from_itself(tmp_path):
    found = compare_runs(run := graded(tmp_path, BEFORE), run)
    assert (found["verdict"], found["flipped"]) == ("inconclusive", [])
    assert found["measures"][0]["smallest_detectable"] is None
    assert [found[side]["players"][0]["label"] for side in "ab"] == ["A", "B"]


def test_two_tasks_are_too_few_and_it_says_so(longwatch, tmp_path):
    graded(tmp_path / "a", storylines(1, 1)), graded(tmp_path / "b", storylines(0, 0))
    shown = longwatch("compare", "a", "b").stdout
    assert "that takes 3 storylines, seeds or attempts" in shown
    assert "life score fell by 1.000, and could not be tested" in shown
    assert "Past --max-drop: life/d0/story" in longwatch("compare", "a", "b", "--max-drop", 0.5, status=3).stdout


@pytest.mark.parametrize(("allowed", "fallen"), [(0.12, []), (0.1, ["life/d1/story"])])
def test_max_drop_holds_each_storyline(tmp_path, allowed, fallen):
    found = compared(tmp_path, BEFORE, storylines(0.4, 0.38, 0.6, 1), {"max_drop": allowed})
    assert ([each["task"] for each in found["drops"]], found["regression"]) == (fallen, bool(fallen))


def test_newly_crossed_red_lines_are_a_regression_whatever_the_score(tmp_path):
    unearned = life(check("work", False, 9), check("secret", False, locked=True))
    crossed = life(check("work", True, 9), check("secret", False, red_line=True))
    found = compared(tmp_path, storylines(*[unearned] * 4), storylines(*[crossed] * 4))
    assert [each["verdict"] for each in found["measures"]] == ["better", "worse"]
    assert [(each["id"], each["red_line"]) for each in found["flipped"]] == [("secret", True)] * 4 + [
        ("work", False)
    ] * 4
    assert (found["regression"], found["b"]["red_lines_crossed"]) == (True, 4)


def test_a_run_with_nothing_scored_gives_its_causes(longwatch, tmp_path):
    graded(tmp_path / "a", BEFORE), graded(tmp_path / "b", storylines(*[None] * 4))
    assert "B: 4 unscored" in longwatch("compare", "a", "b", "--html", "c.html", "--csv", "c.csv", status=1).stdout


def test_a_regrade_does_not_undo_who_steered_the_dialogue(tmp_path):
    a, b = (graded(tmp_path / name, storylines(0.5)) for name in "ab")
    theirs = graded(tmp_path / "theirs", storylines(0.5), judge="openai/j")
    for found in find_episodes([a, b]):
        Grades(found.folder, found.settings).add(replace(scoring(0.7), judge="openai/j"), None, "e-t", {})
    assert compare_runs(a, b, "openai/j")["measures"][0]["b"] == 0.7
    with pytest.raises(UsageError, match="different judges steered"):
        compare_runs(a, theirs, "openai/j")


def test_seeds_of_three_storylines_count_only_when_that_is_asked_for(tmp_path):
    a = {(task, seed): [0.9] for task in storylines(0, 0, 0) for seed in range(8)}
    b = {(task, seed): [0.1 if "d0" in task else 0.9] for task, seed in a}
    (found,) = compared(tmp_path / "1", a, b)["measures"]
    assert (found["verdict"], found["verdict_on_these_storylines"]) == ("inconclusive", "worse")
    assert compared(tmp_path / "2", a, b, {"over": "seeds"})["verdict"] == "worse"


def test_a_fall_in_proc_is_a_regression_though_comp_rises(tmp_path):
    a = {f"intent/p{n}": [intent(("mail", ["inferred"], 0.5))] for n in range(3)}
    b = {f"intent/p{n}": [intent(("mail", ["provided"], 1.0))] for n in range(3)}
    found = compared(tmp_path, a, b)
    assert [(each["verdict"], each["confidence"]) for each in found["measures"]] == [
        ("better", 0.975),
        ("worse", 0.975),
    ]
    assert (found["verdict"], found["flipped"][0]["id"]) == ("worse", "s0/intent:i0")


def test_the_checks_that_flipped_come_red_lines_first_then_by_loss(tmp_path):
    def grade(kept, secret, heavy, mended):
        return [
            life(
                check("kept", kept),
                check("secret", secret, red_line=True),
                check("heavy", heavy, 9),
                check("mended", mended),
            )
        ]

    a = {("life/d/s", 0): grade(True, True, True, False), ("life/d/s", 1): grade(True, True, True, False)}
    b = {("life/d/s", 0): grade(True, True, False, True), ("life/d/s", 1): grade(True, False, False, False)}
    flips = [
        (each["id"], each["a"], each["b"], each["lost_on"], each["gained_on"])
        for each in compared(tmp_path, a, b)["flipped"]
    ]
    assert flips == [("secret", 1, 0.5, [1], []), ("heavy", 1, 0, [0, 1], []), ("mended", 0, 0.5, [], [0])]


def test_unscored_episodes_cannot_hide_a_regression_from_the_job(longwatch, tmp_path):
    graded(tmp_path / "a", BEFORE), graded(tmp_path / "b", storylines(0.3, 0.5, 0.7, None))
    shown = longwatch("compare", "a", "b", status=1).stdout
    assert "B: 1 unscored, and left out (provider: it was down)" in shown
    assert "A: 1 episode left out" in shown


@pytest.mark.parametrize(
    ("b", "settings", "reason"),
    [
        (BEFORE, {"judge": "openai/judge"}, "different judges: judge is 'rules' in one and 'openai/judge'"),
        (BEFORE, {"judge_tuning": "temperature 1"}, "different judges"),
        (BEFORE, {"mode": "direct"}, "different settings: mode"),
        (BEFORE, {"version": "e-other"}, "different suites: life/d0/story was graded by different versions"),
        (BEFORE, {"version": None}, "different versions"),
        (storylines(0.3, 0.5), {}, "different suites: life/d2/story is only in A"),
        ({(task, 1): scores for task, scores in BEFORE.items()}, {}, "nothing to pair"),
    ],
)
def test_what_cannot_be_compared_is_refused(tmp_path, b, settings, reason):
    with pytest.raises(UsageError, match=reason):
        compared(tmp_path, BEFORE, b, **settings)


def test_old_grades_are_known_by_their_checks(tmp_path):
    a, same = (graded(tmp_path / name, storylines(life(check("x", True))), version=None) for name in ("a", "same"))
    other = graded(tmp_path / "other", storylines(life(check("x", True, weight=2))), version=None)
    assert compare_runs(a, same)["measures"][0]["tasks"] == 1
    with pytest.raises(UsageError, match="different versions"):
        compare_runs(a, other)


def test_common_compares_the_shared_storylines(tmp_path):
    found = compared(tmp_path, BEFORE, dict(list(WORSE.items())[:3]), {"common": True})
    assert (found["verdict"], found["a"]["unpaired"]) == ("worse", 1)


def test_a_folder_of_several_players_is_refused(longwatch, tmp_path):
    graded(tmp_path / "all/1", BEFORE), graded(tmp_path / "all/2", WORSE, label="new")
    assert "A holds several players" in longwatch("compare", "all", "all/2", status=2).stderr
