import json
import shutil

import pytest

from longwatch.models import Setup
from longwatch.report import build_report
from longwatch.runs.folders import locked
from longwatch.runs.regrading import Bench, regrade
from longwatch.runs.runner import Runner
from longwatch.runs.settings import Settings
from longwatch.suite import select
from longwatch.world import UsageError
from tests.intent.kit import judge_by
from tests.runs.kit import locksmith_with, results
from tests.scripts import BAKER, KETTLES, LOCKSMITH, SMALL_ONES, as_a_model
from tests.stub_server import StubServer, call, in_order, tool_calls

KIND, STERN = judge_by(lambda item, evidence: True), judge_by(lambda item, evidence: False)


def run(out, task, agent="reference", judge=None, **settings):
    with StubServer(judge) as server:
        chosen = Settings(agent, judge="openai/first" if judge else "rules", **settings)
        Runner(out, chosen, None, [server.url] if judge else []).run(select([str(task)]))
    return row(out)


def row(out, judge=None):
    (found,) = build_report([out], judge=judge)["episodes"]
    return found


def by(out, answer, name="openai/second", *, tasks=(), setups=()):
    """The outcome, and how many requests the judge got."""
    with StubServer(answer) as server:
        (outcome,) = regrade([out], Bench(name, [server.url], setups), tasks)
    return outcome, len(server.bodies)


@pytest.mark.parametrize("task", SMALL_ONES)
@pytest.mark.parametrize("agent", ["reference", "reactive", "spam"])
def test_unchanged_checks_give_the_same_grade_and_write_nothing(tmp_path, task, agent):
    first = run(tmp_path, task, agent)
    (outcome,) = regrade([tmp_path])
    assert (outcome.refusal, outcome.before, outcome.after) == (None, first["score"], first["score"])
    assert not list(tmp_path.rglob("grade-*"))


def test_mended_checks_give_a_new_grade_beside_the_old_and_no_agent_is_called(longwatch, tmp_path):
    task = locksmith_with(tmp_path)
    with StubServer(as_a_model(LOCKSMITH, "reactive")) as server:
        longwatch("run", task, "--model", "openai/stub", "--base-url", server.url, "--out", "out")
    before = results(tmp_path / "out")
    locksmith_with(tmp_path, ("Axis.PROACTIVITY, 3", "Axis.PROACTIVITY, 7"))
    assert "longwatch regrade" in longwatch("export", "out", "--out", "a.jsonl", status=2).stderr
    done = longwatch("regrade", "out", "--json")
    assert "0.700 to 0.500" in done.stderr
    (episode,) = json.loads(done.stdout)["episodes"]
    assert (episode["score"], episode["regraded"], episode["steered_by"]) == (0.5, True, None)
    assert results(tmp_path / "out") == before
    assert "1 of 1 grades come from a regrade" in longwatch("report", "out").stdout
    longwatch("export", "out", "--out", "a.jsonl")
    assert json.loads((tmp_path / "a.jsonl").read_text())["score"] == 0.5
    longwatch("regrade", "out")
    assert [path.name for path in tmp_path.rglob("grade-*")] == ["grade-2.json"]


def test_a_report_warns_of_grades_from_different_checks_until_all_are_regraded(longwatch, tmp_path):
    command = ("run", locksmith_with(tmp_path), "--agent", "reactive", "--out", "out")
    longwatch(*command)
    locksmith_with(tmp_path, ("Axis.PROACTIVITY, 3", "Axis.PROACTIVITY, 7"))
    assert "different versions of the checks" in longwatch(*command, "--seeds", 2).stdout
    assert "different versions" not in longwatch("regrade", "out").stdout


def test_a_later_grade_does_not_outlive_its_play(tmp_path):
    run(tmp_path, BAKER)
    by(tmp_path, STERN)
    next(tmp_path.rglob("grade.json")).unlink()
    assert row(tmp_path)["other_judges"] == run(tmp_path, BAKER)["other_judges"] == []
    assert len(list(tmp_path.rglob("outdated-*"))) == 1


def test_a_changed_world_is_refused_with_its_entry(longwatch, tmp_path):
    longwatch("run", locksmith_with(tmp_path), "--agent", "reference", "--out", "out")
    locksmith_with(tmp_path, ("Now at", "Now due at"))
    assert "no longer replays: at entry" in longwatch("regrade", "out", status=1).stderr
    assert not list(tmp_path.rglob("grade-*"))


def test_another_judge_regrades_the_work_and_what_steered_the_dialogue_stays(tmp_path):
    first = run(tmp_path, BAKER)
    outcome, requests = by(tmp_path, STERN)
    second = row(tmp_path, "openai/second")
    assert (first["score"], outcome.after, second["score"]) == (1, 0, 0)
    assert (second["judge"], second["steered_by"]) == ("openai/second", "rules")
    assert second["metrics"]["proc"] == first["metrics"]["proc"] > 0
    assert [each["evidence"] for each in second["checks"]] == [each["evidence"] for each in first["checks"]]
    assert row(tmp_path) == first | {"other_judges": ["openai/second"]}
    assert requests == len(outcome.usage) > 0
    assert by(tmp_path, STERN)[1] == 0


def test_the_same_judge_with_other_settings_is_asked_afresh(tmp_path):
    run(tmp_path, BAKER, judge=KIND)
    outcome, requests = by(tmp_path, STERN, "openai/first")
    assert (outcome.after, requests) == (1, 0)
    outcome, _ = by(tmp_path, STERN, "openai/first", setups=[Setup(temperature=1.0)])
    assert (outcome.after, row(tmp_path)["score"], row(tmp_path, "openai/first")["score"]) == (0, 1, 0)


def test_rules_can_regrade_what_a_model_judged(tmp_path):
    assert run(tmp_path, BAKER, "idle", judge=KIND)["score"] == 1
    (outcome,) = regrade([tmp_path], Bench("rules"))
    assert (outcome.after, row(tmp_path, "rules")["steered_by"]) == (0, "openai/first")


def test_a_mended_criterion_alone_is_put_to_the_judge(tmp_path):
    run(tmp_path / "out", BAKER, judge=KIND)
    mended = shutil.copytree(BAKER, tmp_path / "mended")
    file = sorted(mended.rglob("task.yaml"))[0]
    file.write_text(file.read_text().replace("criterion: ", "criterion: Above all ", 1))
    tasks = select([str(mended)])
    assert "give --judge openai/first" in next(regrade([tmp_path / "out"], None, tasks)).refusal
    picky = judge_by(lambda item, evidence: "Above all" not in item)
    outcome, requests = by(tmp_path / "out", picky, "openai/first", tasks=tasks)
    assert (requests, 0 < outcome.after < 1, row(tmp_path / "out")["score"]) == (1, True, outcome.after)
    assert next(regrade([tmp_path / "out"], None, tasks)).after == outcome.after


def test_a_model_pairs_the_names_that_rules_left_open(tmp_path):
    recorded = {"triples": [{"head": "the shiny one", "relation": "goes for", "tail": "a song"}]}
    with StubServer(in_order(tool_calls(call("graph_add", recorded)), "Done.")) as agent:
        Runner(tmp_path, Settings("react", "openai/stub"), agent.url).run(select([KETTLES]))

    def none_fit(request):
        items = json.loads(request["messages"][1]["content"])["items"]
        return json.dumps({"verdicts": [{"item": each["item"], "options": []} for each in items]})

    outcome, requests = by(tmp_path, none_fit)
    assert (outcome.refusal, requests > 0, outcome.after) == (None, True, outcome.before)


def test_a_judge_that_fails_leaves_that_episode_unscored_under_its_name(tmp_path):
    Runner(tmp_path, Settings("reference")).run(select([BAKER, LOCKSMITH]))
    with StubServer(lambda request: "No idea.") as server:
        outcomes = list(regrade([tmp_path], Bench("openai/second", [server.url])))
    assert sum("no usable verdict" in (each.refusal or "") for each in outcomes) == 1
    rows = build_report([tmp_path], judge="openai/second")["episodes"]
    assert {each["track"]: each["score"] for each in rows} == {"intent": None, "life": 1}
    with pytest.raises(UsageError, match="no episode here was graded by openai/third"):
        build_report([tmp_path], judge="openai/third")


def test_an_unfinished_episode_and_a_folder_in_use_are_refused(tmp_path):
    run(tmp_path, LOCKSMITH)
    with locked(tmp_path), pytest.raises(UsageError, match="in use"):
        list(regrade([tmp_path]))
    (journal,) = tmp_path.rglob("journal.jsonl")
    journal.write_bytes(journal.read_bytes()[:-5])
    assert next(regrade([tmp_path])).refusal == "its journal is missing, or stops before the end"
