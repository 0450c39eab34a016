import json

import pytest
from filelock import FileLock

from tests.scripts import FLAGSHIP, as_a_model
from tests.stub_server import StubServer, http_error


def report(longwatch, *folders, status=0):
    return json.loads(longwatch("report", *folders, "--json", status=status).stdout)


def test_a_model_lives_through_the_flagship_with_compaction(longwatch, tmp_path):
    with StubServer(as_a_model(FLAGSHIP)) as server:
        command = ("run", FLAGSHIP, "--model", "openai/stub", "--base-url", server.url, "--out", "out")
        done = longwatch(*command, "--context-tokens", 40_000, OPENAI_API_KEY="sk-very-secret-key")
        assert done.stderr.count("% of its time") == 4
        asked = len(server.bodies)
        assert any(b'"tools"' not in body for body in server.bodies)
        assert "Nothing ran" in longwatch(*command, "--context-tokens", 40_000).stdout
        assert len(server.bodies) == asked
    (episode,) = report(longwatch, "out")["episodes"]
    assert (episode["score"], episode["model"], episode["scripted"]) == (1, "openai/stub", False)
    assert episode["tokens"]["input_tokens"] == 100 * asked
    assert not any(b"very-secret" in path.read_bytes() for path in (tmp_path / "out").rglob("*.json*"))


def test_an_outage_is_unscored_and_the_same_command_resumes(longwatch, locksmith):
    model, answered, down = as_a_model(locksmith), [], [True]

    def answer(request):
        if down and len(answered) == 4:
            return http_error(503, headers={"Retry-After": "0.01"})
        answered.append(request)
        return model(request)

    with StubServer(answer) as server:
        command = ("run", locksmith, "--model", "openai/stub", "--base-url", server.url, "--out", "out")
        assert "1 unscored, and left out" in longwatch(*command, status=1).stdout
        failed = report(longwatch, "out", status=1)
        down.clear()
        longwatch(*command)
    (episode,) = failed["episodes"]
    assert (episode["status"], episode["score"], episode["cause"]["owner"]) == ("unscored", None, "provider")
    assert failed["summary"]["groups"][0]["score"] is None
    assert report(longwatch, "out")["episodes"][0]["score"] == 1
    assert len({json.dumps(request) for request in answered}) == len(answered)


def test_a_wrong_key_stops_the_run_with_its_cause(longwatch, locksmith):
    with StubServer(lambda request: http_error(401, "Incorrect API key")) as server:
        done = longwatch(
            "run", locksmith, "--model", "openai/x", "--base-url", server.url, "--seeds", 30, "--out", "out", status=2
        )
        assert len(server.bodies) < 10
    assert "Incorrect API key" in done.stderr
    assert report(longwatch, "out", status=1)["summary"]["unscored"] == 30


def test_a_run_can_grow_and_reports_keep_agents_apart(longwatch, locksmith):
    longwatch("run", locksmith, "--agent", "reference", "--out", "all/a")
    grown = longwatch("run", locksmith, "--agent", "reference", "--seeds", 2, "--attempts", 2, "--out", "all/a")
    assert "[3/3]" in grown.stderr
    longwatch("run", locksmith, "--agent", "reactive", "--label", "v2", "--out", "all/b")
    built = report(longwatch, "all", "all/a")
    groups = [(each["agent"], each["label"], each["episodes"], each["score"]) for each in built["summary"]["groups"]]
    assert groups == [("reference", None, 4, 1), ("reactive", "v2", 1, 0.7)]
    keys = {"task", "seed", "attempt", "agent", "model", "label", "judge", "status", "score", "metrics", "checks"}
    assert keys <= built["episodes"][0].keys()
    assert {"id", "weight", "axis", "passed", "evidence"} <= built["episodes"][0]["checks"][0].keys()
    assert "✗ told (proactivity, weight 3)" in longwatch("report", "all/b").stdout


def test_a_folder_with_other_settings_or_in_use_is_refused(longwatch, locksmith, tmp_path):
    longwatch("run", locksmith, "--agent", "idle", "--out", "out")
    refusal = longwatch("run", locksmith, "--agent", "spam", "--out", "out", status=2)
    assert "agent was 'idle', now 'spam'" in refusal.stderr
    with FileLock(tmp_path / "out" / ".lock"):
        assert "in use" in longwatch("run", locksmith, "--agent", "idle", "--out", "out", status=2).stderr
    assert "already holds other files" in longwatch("run", locksmith, "--agent", "idle", "--out", ".", status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "life/travel/japan-famly-trip", "--out", "o"], f"Did you mean {FLAGSHIP}?"),
        (["run", FLAGSHIP, "--out", "o"], "needs --model"),
        (["run", FLAGSHIP, "--agent", "refrence", "--out", "o"], "Did you mean reference?"),
        (["run", FLAGSHIP, "--agent", "idle", "--model", "openai/x", "--out", "o"], "uses no model"),
        (["run", FLAGSHIP, "--agent", "idle", "--judge", "me", "--out", "o"], "no judge"),
        (["run", FLAGSHIP, "--agent", "idle", "--seeds", "0", "--out", "o"], "--seeds"),
        (["report", "nowhere"], "not a folder"),
        (["report", "."], "holds no run"),
        (["list", "."], "holds no task files"),
    ],
)
def test_wrong_usage_names_its_cause_and_leaves_nothing(longwatch, tmp_path, arguments, message):
    assert message in longwatch(*arguments, status=2).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("score", ["NaN", "null", '"0.7"', "7"])
def test_a_damaged_grade_is_refused_not_averaged(longwatch, locksmith, tmp_path, score):
    longwatch("run", locksmith, "--agent", "reactive", "--out", "out")
    (grade,) = tmp_path.rglob("grade.json")
    grade.write_text(grade.read_text().replace('"score": 0.7', f'"score": {score}'))
    assert "grade.json is damaged" in longwatch("report", "out", status=2).stderr
