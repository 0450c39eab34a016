"""A lifelong memory across the tasks of a run."""

import json
from pathlib import Path

import pytest

from longwatch.models import Retries
from longwatch.report import build_report
from longwatch.runs.memory_chains import MemoryChains
from longwatch.runs.runner import Runner
from longwatch.runs.settings import Settings
from longwatch.suite import select
from tests.stub_server import StubServer, http_error

NAMES = ("c", "a", "a-zh", "b")


@pytest.fixture
def storylines(locksmith, tmp_path):
    """The same small story under several ids, with its id and seed in the user's words."""
    source = (
        Path(locksmith).read_text(encoding="utf-8").replace("def write(seed, language)", "def write(name, seed, _)")
    )
    source = source.replace("language=language", 'language="en"').replace('.user("Pay', '.user(f"<{name} {seed}> Pay')
    source += f"""
from functools import partial
STORYLINES = [Storyline(f"life/home/{{name}}", "en", partial(write, name), Reference) for name in {NAMES}]
"""
    (path := tmp_path / "stories.py").write_text(source, encoding="utf-8")
    return select([str(path)])


def remember_where(request):
    if "tools" in request:
        return ""
    data = json.loads(request["messages"][-1]["content"])
    where = data.get("transcript", "<>").partition("<")[2].partition(">")[0]
    return json.dumps({"add": [{"kind": "fact", "text": where, "when": ""}], "fit": []})


def run(out, server, storylines, **amounts):
    settings = Settings("react", "openai/stub", scaffolds="lifelong-memory")
    return Runner(out, settings, server.url).run(storylines, concurrency=4, **amounts)


def inherited(out, name, seed=0, attempt=0):
    lines = (out / f"episodes/life/home/{name}/seed-{seed}/attempt-{attempt}/journal.jsonl").read_text().splitlines()
    first = next(entry["data"] for entry in map(json.loads, lines) if entry["kind"] == "note")
    return [memory["text"] for memory in first["memories"]]


def test_memory_passes_in_the_stated_order_and_never_to_another_seed_attempt_or_translation(storylines, tmp_path):
    with StubServer(remember_where) as server:
        assert run(tmp_path / "out", server, storylines, seeds=2, attempts=2).unscored == 0
    for seed, attempt in ((0, 0), (1, 0), (0, 1), (1, 1)):
        expected = [[], ["c"], ["c"], ["a", "c", "a-zh"]]
        found = [inherited(tmp_path / "out", name, seed, attempt) for name in NAMES]
        assert found == [[f"{name} {seed}" for name in names] for names in expected]


def test_later_tasks_wait_for_an_unscored_one_and_gained_tasks_go_last(storylines, tmp_path, monkeypatch):
    monkeypatch.setattr(Retries, "wait", lambda *arguments: None)
    c, a, _, b = storylines
    with StubServer(lambda request: http_error(503) if "transcript" in str(request) else "") as server:
        assert run(tmp_path / "out", server, [c, b]).unscored == 2
        assert not any(b"<b 0>" in body for body in server.bodies)
        (waiting,) = (tmp_path / "out").glob("**/b/**/grade.json")
        assert "comes from life/home/c, which is not scored" in waiting.read_text()
        server.answer = remember_where
        assert run(tmp_path / "out", server, [a, b, c]).unscored == 0
    assert [inherited(tmp_path / "out", name) for name in "cba"] == [[], ["c 0"], ["c 0", "b 0"]]


def test_a_model_that_cannot_keep_a_memory_is_named_in_the_report(storylines, tmp_path):
    with StubServer(lambda request: "") as server:
        run(tmp_path / "out", server, storylines[:1])
    (failure,) = build_report([tmp_path / "out"])["episodes"][0]["agent_failures"]
    assert "lifelong memory was not usable" in failure


def test_a_reflection_that_was_paid_for_is_not_asked_again_whatever_it_holds(storylines, tmp_path, monkeypatch):
    odd = '{"add": [{"kind": "fact", "text": "Half a face: \\ud83d"}]}'
    with StubServer(lambda request: "" if "tools" in request else odd) as server:
        with monkeypatch.context() as patched:
            patched.setattr(MemoryChains, "hand_on", lambda *arguments: 1 / 0)
            assert run(tmp_path / "out", server, storylines[:1]).unscored == 1
        asked = len(server.bodies)
        assert (run(tmp_path / "out", server, storylines[:1]).unscored, len(server.bodies)) == (0, asked)
    assert "Half a face" in next(tmp_path.rglob("memory.json")).read_text()
