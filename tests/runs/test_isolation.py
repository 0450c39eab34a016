"""One episode's crash or endless loop never stops the others."""

import json
import sys
import threading
from types import SimpleNamespace

import pytest

from longwatch.episode import limits
from longwatch.report import build_report
from longwatch.runs import watchdog
from longwatch.runs.crashes import Suspects
from longwatch.runs.runner import Runner
from longwatch.runs.schedule import Schedule
from longwatch.runs.settings import Settings, Slot
from longwatch.suite import select
from longwatch.world import UsageError
from tests.runs.kit import misbehaving, started, until
from tests.scripts import LOCKSMITH, by_heart
from tests.stub_server import StubServer, call, http_error, in_order, tool_calls


def require_only_seed_1_lost(out, owner, words):
    first, second, *rest = build_report([out])["episodes"]
    assert {each["score"] for each in (first, *rest)} == {1}
    assert (second["score"], second["cause"]["owner"]) == (None, owner)
    assert words in second["cause"]["message"]


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("sys.exit(3)", "SystemExit(3)"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("trouble(world)", "RecursionError"),
        ("open('no such file')", "FileNotFoundError"),
        ("while True: pass", "an endless loop"),
        ("time.sleep(1000)", "an endless loop"),
        ("world.schedule(world.now, trouble)", "scheduled jobs ran between two turns"),
        (
            "world.emit(Event('world', 'x', 'x')); world.schedule(world.now + hours(0.001), trouble)",
            "more than 50 turns",
        ),
    ],
)
def test_a_task_that_fails_or_loops(tmp_path, monkeypatch, statement, words):
    monkeypatch.setattr(watchdog, "STEP_SECONDS", 1.5 if "endless" in words else 60)
    monkeypatch.setattr(watchdog, "_ASLEEP", 1)
    monkeypatch.setattr(watchdog, "CHARACTERS_FOR_A_SECOND", 10**9)
    monkeypatch.setattr(limits, "JOBS_BETWEEN_TURNS", 500)
    monkeypatch.setattr(limits, "TURNS", 50)
    task = misbehaving(tmp_path, f"from longwatch.world import Event\n        {statement}")
    Runner(tmp_path / "out", Settings("reference")).run(select([str(task)]), seeds=3)
    require_only_seed_1_lost(tmp_path / "out", "task", words)


def test_waiting_for_a_model_is_no_loop(tmp_path, monkeypatch):
    monkeypatch.setattr(watchdog, "STEP_SECONDS", 1)
    waits, answer = [2.5], by_heart((LOCKSMITH,), 1)

    def slow(request):
        threading.Event().wait(waits.pop() if waits else 0)
        return answer(request)

    with StubServer(slow) as server:
        assert Runner(tmp_path, Settings("react", "openai/stub"), server.url).run(select([LOCKSMITH])).unscored == 0


def test_what_an_agent_sends_buys_time_and_a_replay_is_many_steps(tmp_path, monkeypatch):
    monkeypatch.setattr(watchdog, "STEP_SECONDS", 0.5)
    busy = "end = time.thread_time() + 1.2\n        while time.thread_time() < end: pass"
    storylines = select([str(misbehaving(tmp_path, busy))])
    moves = [tool_calls(call("workspace_write_file", {"path": "a.txt", "text": "x" * 20_000})), "", "", http_error(401)]
    with StubServer(in_order(*moves, "")) as server:
        runner = Runner(tmp_path / "out", Settings("react", "openai/stub"), server.url)
        with pytest.raises(UsageError):
            runner.run(storylines, first_seed=1)
        assert runner.run(storylines, first_seed=1).unscored == 0


def test_an_agents_endless_loop_is_scored_and_ends_with_its_episode(tmp_path, monkeypatch):
    monkeypatch.setattr(watchdog, "STEP_SECONDS", 1)
    unwound = []

    class Spinner:
        def take_turn(self, seat):
            if seat.turn.number > 1:
                return ""
            try:
                while True:
                    pass
            finally:
                unwound.append(True)

    monkeypatch.setitem(sys.modules, "spinning", SimpleNamespace(Spinner=Spinner))
    tally = Runner(tmp_path, Settings("spinning:Spinner", agent_timeout=2)).run(select([LOCKSMITH]))
    assert tally.unscored == 0
    assert until(lambda: unwound)


def test_an_agent_that_fails_to_begin_once_costs_one_episode_until_the_next_command(tmp_path, monkeypatch):
    troubles = [None, None, RuntimeError("busy"), None]

    class Fickle:
        def begin_episode(self, start):
            if troubles and (trouble := troubles.pop()):
                raise trouble

        def take_turn(self, seat):
            return ""

    monkeypatch.setitem(sys.modules, "fickle", SimpleNamespace(Fickle=Fickle))
    runner = Runner(tmp_path, Settings("fickle:Fickle"))
    assert [runner.run(select([LOCKSMITH]), seeds=4).unscored for _ in range(2)] == [1, 0]


def test_a_task_that_prints_and_changes_directory_disturbs_nothing(longwatch, tmp_path):
    task = misbehaving(tmp_path, "print('here'); os.system('echo there'); os.mkdir('away'); os.chdir('away')")
    done = longwatch("run", task, "--agent", "reference", "--seeds", 3, "--out", "out", "--json")
    assert json.loads(done.stdout)["summary"]["scored"] == 3
    assert not list((tmp_path / "away").iterdir())


def test_an_agent_that_notes_without_end_loses_its_turn(tmp_path, monkeypatch):
    class Scribbler:
        def take_turn(self, seat):
            while seat.turn.number == 1:
                seat.note({"again": True})
            seat.note({"text": "x" * limits.NOTE_CHARACTERS})

    monkeypatch.setitem(sys.modules, "scribbling", SimpleNamespace(Scribbler=Scribbler))
    Runner(tmp_path, Settings("scribbling:Scribbler")).run(select([LOCKSMITH]))
    (row,) = build_report([tmp_path])["episodes"]
    assert row["score"] == 0
    assert "more than 2,000 notes" in row["agent_failures"][0]
    assert "notes hold at most" in row["agent_failures"][1]


@pytest.mark.parametrize(
    ("statement", "concurrency"),
    [("os._exit(0)", 3), ("os.kill(os.getpid(), 11)", 1), ("re.match('(a+)+b', 'a' * 99)", 1)],
)
def test_a_task_that_kills_or_freezes_its_process(tmp_path, statement, concurrency):
    task = misbehaving(tmp_path, statement)
    program = "from longwatch.runs import crashes; crashes.FROZEN_SECONDS = 3; from longwatch.cli import main; main()"
    flags = ("--agent", "reference", "--seeds", 3, "--concurrency", concurrency, "--out", "out")
    with started("-c", program, "run", task, *flags, cwd=tmp_path) as run:
        assert run.wait() == 1, run.said()
    require_only_seed_1_lost(tmp_path / "out", "run", "its process died or froze")


def test_only_the_deadly_episode_is_given_up_however_many_die_with_it():
    slots = [Slot("task", seed, 0) for seed in range(100)]
    schedule, deadly, running, finished, deaths = Schedule([[each] for each in slots], Suspects()), slots[7], [], [], 0
    while True:
        while slot := schedule.take(32):
            (schedule.ended if schedule.is_deadly(slot) else running.append)(slot)
        if not running:
            break
        dying = deadly in running
        for slot in running:
            (schedule.died if dying else schedule.ended)(slot)
        finished, running, deaths = finished + ([] if dying else running), [], deaths + dying
    assert sorted(finished) == [each for each in slots if each != deadly]
    assert deaths <= 7


def test_the_last_episode_is_given_up_once_it_has_died_alone():
    first, last = Slot("task", 0, 0), Slot("task", 1, 0)
    schedule = Schedule([[first], [last]], Suspects())
    assert (schedule.take(2), schedule.take(2)) == (first, last)
    schedule.ended(first)
    for _ in range(2):
        assert not schedule.is_deadly(last)
        schedule.died(last)
        assert schedule.take(2) == last
    assert schedule.is_deadly(last)
