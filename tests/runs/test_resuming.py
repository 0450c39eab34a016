"""Whatever interrupts a run, the same command ends as an unbroken one would, and pays for nothing twice."""

import json
import random
import resource
import signal
import threading
from functools import partial

import pytest

from longwatch.models import Retries, Setup
from longwatch.report import build_report
from longwatch.runs.folders import EpisodeFolder
from longwatch.runs.runner import Runner
from longwatch.runs.settings import Settings
from longwatch.runs.staff import Setups
from longwatch.suite import select
from tests.intent.kit import judge_by
from tests.runs.kit import MODEL, Gate, recorded_replies, results, started, until
from tests.scripts import BAKER, SMALL_ONES, by_heart
from tests.stub_server import PROVIDERS, Response, StubServer, http_error

SEEDS = 2
RUN = ("run", *SMALL_ONES, "--seeds", SEEDS, "--out", "out", *MODEL)


def run_here(out, url, model="openai/stub", concurrency=4, **options):
    return Runner(out, Settings("react", model), url, **options).run(
        select(SMALL_ONES), seeds=SEEDS, concurrency=concurrency
    )


@pytest.fixture(scope="module")
def answer():
    return by_heart(SMALL_ONES, SEEDS)


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory, answer):
    """Its results, and how many requests it took."""
    with StubServer(answer) as server:
        run_here(out := tmp_path_factory.mktemp("unbroken"), server.url)
    assert {each["score"] for each in build_report([out])["episodes"]} == {1}
    return results(out), len(server.bodies)


@pytest.fixture
def require_whole(tmp_path, answer, unbroken):
    def resume():
        kept = recorded_replies(tmp_path / "out")
        assert 0 < kept < unbroken[1]
        with StubServer(answer) as server:
            run_here(tmp_path / "out", server.url)
        assert results(tmp_path / "out") == unbroken[0]
        assert len(server.bodies) == unbroken[1] - kept

    return resume


@pytest.mark.parametrize(("number", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_after_a_signal(tmp_path, answer, require_whole, number, status):
    gate = Gate(answer, 25)
    with StubServer(gate) as server, started("-m", "longwatch", *RUN, server.url, cwd=tmp_path) as run:
        until(lambda: gate.held == 4)
        run.send_signal(number)
        assert run.wait() == status
        gate.opened.set()
        assert "Traceback" not in run.said()
    assert recorded_replies(tmp_path / "out") == 25
    require_whole()


def test_after_a_full_disk(tmp_path, answer, require_whole):
    # No file may grow past this, so a journal ends in half a line, as on a full disk.
    full = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (6_000, 6_000))
    with (
        StubServer(answer) as server,
        started("-B", "-m", "longwatch", *RUN, server.url, cwd=tmp_path, preexec_fn=full) as run,
    ):
        assert run.wait() == 2
        assert "the same command resumes" in run.said()
    assert any(not path.read_bytes().endswith(b"\n") for path in tmp_path.rglob("journal.jsonl"))
    require_whole()


@pytest.mark.parametrize("seed", range(4))
def test_from_any_byte_of_a_journal(tmp_path, unbroken, require_whole, seed):
    draw = random.Random(seed)
    with StubServer(lambda request: http_error(401)) as server, pytest.raises(Exception, match="OPENAI_API_KEY"):
        run_here(tmp_path / "out", server.url, concurrency=1)
    for name, content in unbroken[0].items():
        if name.endswith("journal.jsonl"):
            (path := tmp_path / "out" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content[: draw.randrange(len(content) + 1)])
    require_whole()


def test_an_answer_that_comes_after_an_interruption_touches_nothing(tmp_path, answer, unbroken):
    gate = Gate(answer, 2)

    def interrupt(progress):
        until(lambda: gate.held)
        raise KeyboardInterrupt

    with StubServer(gate) as slow, StubServer(answer) as quick:
        with pytest.raises(KeyboardInterrupt):
            Runner(tmp_path, Settings("react", "openai/stub"), slow.url).run(select([BAKER]), on_progress=interrupt)
        run_here(tmp_path, quick.url)
        (telemetry,) = tmp_path.glob("episodes/intent/baker/seed-0/*/telemetry.jsonl")
        before = telemetry.read_bytes()
        gate.opened.set()
        until(lambda: telemetry.read_bytes() != before)
        threading.Event().wait(0.2)
    assert results(tmp_path) == unbroken[0]


def test_a_grade_that_a_power_cut_left_empty_is_made_again(tmp_path, answer, unbroken):
    with StubServer(answer) as server:
        run_here(tmp_path, server.url)
        next(tmp_path.rglob("grade.json")).write_bytes(b"")
        assert run_here(tmp_path, server.url).ran == 1
    assert (results(tmp_path), len(server.bodies)) == unbroken


def test_a_cut_line_of_telemetry_does_not_take_the_next_with_it(tmp_path):
    (tmp_path / "telemetry.jsonl").write_text('{"input_tokens": 1}\n{"input_to')
    EpisodeFolder(tmp_path).add_telemetry({"input_tokens": 3})
    assert EpisodeFolder(tmp_path).read_telemetry() == [{"input_tokens": 1}, {"input_tokens": 3}]


def test_a_script_reads_its_verdicts_back_and_starts_again_if_it_has_changed(tmp_path):
    def run():
        with StubServer(judge_by(lambda item, evidence: True)) as judge:
            Runner(tmp_path, Settings("reference", judge="openai/stub"), None, [judge.url]).run(select([BAKER]))
        return len(judge.bodies)

    assert run() > 0
    whole, (journal,) = results(tmp_path), tmp_path.rglob("journal.jsonl")
    for path in (journal.with_name("grade.json"), *(tmp_path / "verdicts").iterdir()):
        path.unlink()
    assert (run(), results(tmp_path)) == (0, whole)
    journal.with_name("grade.json").unlink()
    entries = [json.loads(line) for line in journal.read_bytes().splitlines()]
    next(each for each in entries if each["kind"] == "reply")["data"]["text"] = "An older script's words."
    journal.write_text("".join(json.dumps(each) + "\n" for each in entries))
    run()
    assert results(tmp_path) == whole
    assert b"An older script" in journal.with_name("interrupted-1.jsonl").read_bytes()


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_third_of_the_calls_failing_changes_nothing(tmp_path, monkeypatch, answer, provider):
    monkeypatch.setattr(Retries, "wait", lambda self, failures, asked: None)
    draw, over, seen = random.Random(provider), threading.Event(), set()

    def silence(reply):
        over.wait()
        return reply

    faults = {
        "busy": lambda reply: http_error(429, headers={"Retry-After": "1"}),
        "down": lambda reply: http_error(draw.choice([500, 502, 503, 529])),
        "cut": lambda reply: Response(reply.body, reply=reply.reply, cut=True),
        "empty": lambda reply: Response({"choices": []}),
        "silent": silence,
    }

    def flaky(request):
        if draw.random() >= 1 / 3:
            return answer(request)
        seen.add(name := min(faults.keys() - seen, default=None) or draw.choice(list(faults)[:-1]))
        return faults[name](answer(request))

    for name, each in (("clean", answer), ("flaky", flaky)):
        with StubServer(each) as server:
            run_here(tmp_path / name, server.url, f"{provider}/stub", setups=Setups(Setup(timeout=1.0)))
            if each is flaky:
                over.set()
    assert seen == faults.keys()
    assert results(tmp_path / "flaky") == results(tmp_path / "clean")
    clean, broken = (build_report([tmp_path / name])["summary"] for name in ("clean", "flaky"))
    assert (broken, broken["scored"]) == (clean, 6)
