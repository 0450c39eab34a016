"""A real scheduler and worker processes on the loopback interface."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from longwatch.report import build_report
from longwatch.runs.cluster import mirror, shipping
from longwatch.runs.folders import EpisodeFolder
from longwatch.runs.runner import Runner
from longwatch.runs.settings import Settings
from longwatch.runs.spending import Limits
from longwatch.suite import select, select_one
from longwatch.world import UsageError
from tests.intent.kit import judge_by
from tests.runs.kit import MODEL, Gate, recorded_replies, results, started, until
from tests.scripts import BAKER, LOCKSMITH, SMALL_ONES, by_heart
from tests.stub_server import StubServer

pytest.importorskip("distributed")

_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class Cluster:
    def __init__(self, folder, held):
        self._folder, self._held = folder, held
        file = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", 0, "--scheduler-file", file)
        self.address = json.loads(until(lambda: file.exists() and file.read_text()))["address"]

    def add_workers(self, count):
        workers = [self._start("worker", self.address, "--nthreads", 1, "--no-nanny") for _ in range(count)]
        until(lambda: all("Registered to" in each.said() for each in workers))
        return workers

    def _start(self, kind, *arguments):
        command = ("-m", f"distributed.cli.dask_{kind}", *_LOOPBACK, *arguments)
        return self._held.enter_context(started(*command, cwd=self._folder))


@pytest.fixture
def cluster(tmp_path_factory):
    with ExitStack() as held:
        yield Cluster(tmp_path_factory.mktemp("cluster"), held)


def test_a_worker_and_then_the_runner_are_killed_and_no_episode_is_lost_or_counted_twice(cluster, tmp_path, longwatch):
    answer, (doomed, _) = by_heart(SMALL_ONES, 2), cluster.add_workers(2)
    with StubServer(answer) as alone:
        Runner(tmp_path / "alone", Settings("react", "openai/stub"), alone.url).run(select(SMALL_ONES), seeds=2)
    gate = Gate(answer, 16)
    with StubServer(gate) as server:
        command = ("run", *SMALL_ONES, "--seeds", 2, "--concurrency", 4, "--cluster", cluster.address, "--out", "out")
        with started("-m", "longwatch", *command, *MODEL, server.url, cwd=tmp_path) as run:
            until(lambda: gate.held == 4)
            assert recorded_replies(tmp_path / "out") == 16
            doomed.kill()
            # Its two episodes come back on the other worker, and ask again for what was under way.
            until(lambda: gate.held == 6)
            assert run.said().count("its worker is gone") == 2
        gate.opened.set()
        done = longwatch(*command, *MODEL, server.url, "--json")
    assert results(tmp_path / "out") == results(tmp_path / "alone")
    assert len(server.bodies) == len(alone.bodies) + 6
    assert json.loads(done.stdout)["summary"] == build_report([tmp_path / "alone"])["summary"]


def test_judges_memories_limits_and_refusals_are_as_in_one_process(cluster, tmp_path, monkeypatch):
    cluster.add_workers(1)
    judge = judge_by(lambda item, evidence: True)
    settings = Settings("react", "openai/stub", judge="openai/judge", scaffolds="lifelong-memory")

    def answer(request):
        if request["model"] == "judge":
            return judge(request)
        return "Done." if "tools" in request else json.dumps({"add": [{"kind": "fact", "text": "Rye."}]})

    def run(name, address, **options):
        runner = Runner(tmp_path / name, settings, server.url, [server.url], cluster=address, **options)
        return runner.run(select([BAKER, LOCKSMITH]), concurrency=None)

    with StubServer(answer) as server:
        run("alone", None)
        requests = len(server.bodies)
        assert "--max-tokens is 300" in run("out", cluster.address, limits=Limits(tokens=300)).stopped
        assert len(server.bodies) == requests + 3
        assert run("out", cluster.address).unscored == 0
        assert len(server.bodies) == 2 * requests
        assert results(tmp_path / "out") == results(tmp_path / "alone")
        kept = [sorted(path.name for path in (tmp_path / name / "verdicts").iterdir()) for name in ("out", "alone")]
        assert kept[0] == kept[1] != []
        monkeypatch.setattr("longwatch.runs.cluster.dispatch.fingerprint", lambda: "another")
        with pytest.raises(UsageError, match="another build of Longwatch"):
            run("other", cluster.address)


def test_a_run_waits_out_a_time_without_any_worker(cluster, tmp_path):
    gate = Gate(by_heart((LOCKSMITH,), 1), 2)
    command = ("-m", "longwatch", "run", LOCKSMITH, "--cluster", cluster.address, "--out", "out", *MODEL)
    (first,) = cluster.add_workers(1)
    with StubServer(gate) as server, started(*command, server.url, cwd=tmp_path) as run:
        until(lambda: gate.held)
        first.kill()
        until(lambda: "waiting for a worker" in run.said())
        gate.opened.set()
        cluster.add_workers(1)
        assert run.wait(120) == 0


def test_a_lost_scheduler_stops_the_run_with_its_cause(cluster, tmp_path):
    cluster.add_workers(1)
    gate = Gate(by_heart((LOCKSMITH,), 1), 2)
    command = ("-m", "longwatch", "run", LOCKSMITH, "--cluster", cluster.address, "--out", "out", *MODEL)
    with StubServer(gate) as server, started(*command, server.url, cwd=tmp_path) as run:
        until(lambda: gate.held)
        cluster.scheduler.kill()
        assert run.wait() == 2
        gate.opened.set()
        assert "is gone" in run.said()
        assert "Traceback" not in run.said()


def test_local_gives_the_same_results(longwatch, tmp_path):
    longwatch("run", *SMALL_ONES, "--agent", "reference", "--seeds", 2, "--cluster", "local", "--out", "out")
    Runner(tmp_path / "alone", Settings("reference")).run(select(SMALL_ONES), seeds=2)
    assert results(tmp_path / "out") == results(tmp_path / "alone")


@pytest.mark.parametrize("address", ["", "nearby", "http://127.0.0.1:1", "tcp://127.0.0.1:99999"])
def test_a_wrong_address_is_refused(tmp_path, address):
    with pytest.raises(UsageError, match="--cluster: give local"):
        Runner(tmp_path, Settings("idle"), cluster=address)


@pytest.mark.parametrize("task", SMALL_ONES)
def test_a_worker_that_lacks_a_tasks_files_gets_a_copy(tmp_path, task):
    (shutil.copytree if Path(task).is_dir() else shutil.copy)(task, home := tmp_path / Path(task).name)
    located = select_one(str(home))
    digests = shipping.task_files(located)
    contents = {path: Path(path).read_bytes() for path in digests}
    assert shipping.brought_here(located, digests, tmp_path / "scratch", None) == located
    home.rename(tmp_path / "out-of-reach")
    copy = shipping.brought_here(located, digests, tmp_path / "scratch", contents.get)
    assert Path(copy.file).is_relative_to(tmp_path / "scratch")
    assert copy.task(0).new_world().store.snapshot().keys() == located.task(0).new_world().store.snapshot().keys()
    assert copy.storyline.describe() == located.storyline.describe()
    with pytest.raises(UsageError, match="was changed"):
        shipping.brought_here(located, digests, tmp_path / "again", lambda path: b"something else")


def test_a_mirror_follows_a_restart_and_overwrites_a_cut_line(tmp_path):
    home, away = tmp_path / "home", tmp_path / "away"
    for folder in (home, away):
        folder.mkdir()
    (home / "journal.jsonl").write_bytes(b"one\ntw")
    (home / "name.json").write_bytes(b"{}")
    for name, content in mirror.contents(home).items():
        (away / name).write_bytes(content)
    following = mirror.Mirror(away)
    with (away / "journal.jsonl").open("ab") as journal:
        journal.write(b"2\n")
    mirror.apply(home, following.changes())
    assert (home / "journal.jsonl").read_bytes() == b"one\n2\n"
    EpisodeFolder(away).restart()
    (away / "journal.jsonl").write_bytes(b"a longer first line\n")
    mirror.apply(home, following.changes())
    assert mirror.contents(home) == mirror.contents(away)
    assert following.changes() == []
