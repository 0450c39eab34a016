import json
from operator import itemgetter

import pytest
import yaml

from longwatch.audit import Pair, agreement
from tests.intent.kit import BAKER, judge_by
from tests.stub_server import StubServer, text


def parts(done):
    return {row["part"]: row for row in json.loads(done.stdout)["parts"]}


def test_agreement_is_measured_beyond_chance():
    counts = {("met", "met"): 20, ("met", "unmet"): 5, ("unmet", "met"): 10, ("unmet", "unmet"): 15, ("met", None): 4}
    measured = agreement([Pair("", "", *pair) for pair, count in counts.items() for _ in range(count)])
    assert (measured["decisions"], measured["undecided"], measured["agreement"]) == (50, 4, 0.7)
    assert measured["kappa"] == pytest.approx(0.4)
    assert measured["interval"] == pytest.approx([0.5625, 0.8090], abs=1e-4)


def agreed_on(part):
    return part["agreement"] * part["decisions"]


def test_rules_agrees_with_nine_in_ten_of_the_labels_that_it_was_not_tuned_on(longwatch):
    measured = parts(longwatch("audit", "--json"))
    assert measured["held-out"]["decisions"] >= 80
    assert measured["held-out"]["agreement"] >= 0.9
    assert measured["tuned"]["agreement"] >= 0.95
    questions, triples = (measured[f"search {kind}, held-out"] for kind in ("questions", "triples"))
    agreed, decisions = (sum(map(count, (questions, triples))) for count in (agreed_on, itemgetter("decisions")))
    assert decisions >= 200 and agreed / decisions >= 0.9
    assert questions["agreement"] >= 0.75


def test_a_judge_that_passes_everything_is_shown_up(longwatch):
    with StubServer(judge_by(lambda *_: True)) as judge:
        done = longwatch("audit", "--judge", "openai/kind", "--judge-base-url", judge.url, "--json")
    rows = [row for part, row in parts(done).items() if "triples" not in part]
    assert [(row["kappa"], row["agreement"] < 0.8) for row in rows] == [(0, True)] * 4


def test_a_judge_that_gives_no_verdict_gets_no_figure(longwatch):
    with StubServer(lambda request: text("")) as judge:
        done = longwatch("audit", "--judge", "openai/mute", "--judge-base-url", judge.url, "--json", status=1)
    assert {row["agreement"] for part, row in parts(done).items() if "triples" not in part} == {None}


def test_a_runs_verdicts_are_labelled_blind(longwatch, tmp_path):
    longwatch("run", BAKER, "--agent", "reference", "--out", "run")
    longwatch("audit", "run", "--out", "sheet.yaml")
    path = tmp_path / "sheet.yaml"
    sheet = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert {key for entry in sheet["entries"] for key in entry} == {"id", "requirement", "choices", "label", "evidence"}
    assert "no entry has a label" in longwatch("audit", "run", "--labels", path, status=2).stderr

    for entry in sheet["entries"]:
        if entry["choices"] == "met, unmet":
            entry["label"] = "unmet" if "25 bags" in entry["requirement"] else "Met"
    path.write_text(yaml.safe_dump(sheet))
    assert "already there" in longwatch("audit", "run", "--out", path, status=2).stderr
    (tmp_path / "run").rename(tmp_path / "moved")
    [row] = parts(longwatch("audit", "moved", "--labels", path, "--json")).values()
    assert (row["decisions"], row["agreement"]) == (5, 0.8)
    assert "sugar, bags: labelled unmet, judged met" in longwatch("audit", "moved", "--labels", path).stdout

    path.write_text(path.read_text().replace("label: Met", "label: completed"))
    assert "must be one of met, unmet" in longwatch("audit", "moved", "--labels", path, status=2).stderr
    longwatch("run", BAKER, "--agent", "idle", "--out", "other")
    assert "is no verdict of other" in longwatch("audit", "other", "--labels", path, status=2).stderr
