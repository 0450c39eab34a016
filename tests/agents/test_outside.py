"""Python classes and services on the life cycle."""

import json
import sys
import threading
import types
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from longwatch.agents.outside import TurnOver
from longwatch.episode import JournalFile
from longwatch.episode.limits import TRIES_PER_TURN
from longwatch.models import Message, ProviderError, RequestRejected, Retries, connect
from longwatch.report import build_report
from longwatch.runs.runner import Runner
from longwatch.runs.settings import Settings
from longwatch.suite import select
from longwatch.world import UsageError
from tests.mcp_client import over_http
from tests.scripts import INTENT, ONE_OF_EACH, as_a_model, moves, played, story_of
from tests.stub_server import StubServer, http_error

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path, monkeypatch, locksmith):
    """Run a class or a URL, and give the episode's row, with its journal and what the run remarked."""
    monkeypatch.setattr(Retries, "wait", lambda *arguments: None)

    def run(agent, task=locksmith, **settings):
        if not isinstance(agent, str):
            monkeypatch.setitem(sys.modules, "mine", types.SimpleNamespace(Agent=agent))
        remarks = []
        runner = Runner(tmp_path / "out", Settings(agent if isinstance(agent, str) else "mine:Agent", **settings))
        runner.run(select([task]), on_progress=lambda progress: remarks.extend(filter(None, [progress.remark])))
        (row,) = build_report([tmp_path / "out"])["episodes"]
        return {**row, "remarks": remarks, "journal": JournalFile(Path(row["folder"]) / "journal.jsonl").read()}

    return run


def make_moves(seat, left):
    while not isinstance(move := next(left), str):
        seat.call(**move)
    return move


def test_the_example_is_short_and_plays_a_task(longwatch, locksmith):
    assert len((ROOT / "examples/my_agent.py").read_text().splitlines()) < 30
    with StubServer(as_a_model(locksmith)) as server:
        variables = {
            "MODEL": "openai/stub",
            "OPENAI_BASE_URL": server.url,
            "PYTHONPATH": str(ROOT),
        }
        done = longwatch("run", locksmith, "--agent", "examples.my_agent:MyAgent", "--out", "out", **variables)
    assert "attempt 0: 1.000" in done.stderr
    assert "scripted" not in done.stderr + done.stdout


def test_a_class_goes_through_the_whole_life_cycle(run):
    seen, left = [], iter(moves(INTENT))

    class Agent:
        def begin_episode(self, start):
            assert "researcher" not in start.episode
            seen.append("begin")

        def take_turn(self, seat):
            seen.append("chat" if seat.turn.opens_chat else "turn")
            return make_moves(seat, left)

        def end_session(self):
            seen.append("end session")

        def end_episode(self):
            seen.append("end")

    row = run(Agent, INTENT)
    assert [each for each in seen if each != "turn"] == ["begin", *["chat", "end session"] * 20, "end"]
    assert (row["score"], row["cost"], row["agent_failures"]) == (1, None, [])


@pytest.mark.parametrize(
    ("misdeed", "failure"),
    [
        (lambda seat: 1 / 0, "ZeroDivisionError: division by zero (test_outside.py"),
        (lambda seat: refused(seat), "Its own history."),
        (lambda seat: sys.exit("Gone"), "SystemExit"),
        (lambda seat: {"text": "Hi"}, "as text, not a dict"),
        (lambda seat: seat.note({"when": object()}), "TypeError"),
        (lambda seat: [seat.call("mail_list") for _ in range(10_000)], "went on calling"),
        (lambda seat: int("sk-secret-0123456789"), "'[key]'"),
    ],
)
def test_the_agents_own_failure_costs_it_the_turn_and_is_reported(run, locksmith, monkeypatch, misdeed, failure):
    monkeypatch.setenv("MY_KEY", "sk-secret-0123456789")
    left = iter(moves(locksmith))

    class Agent:
        def take_turn(self, seat):
            reply = make_moves(seat, left)
            return misdeed(seat) if seat.turn.number == 3 else reply

    row = run(Agent)
    assert (row["status"], row["score"]) == ("scored", 0.7)
    assert [failure in each for each in row["agent_failures"]] == [True]
    assert sum(entry.kind == "call" for entry in row["journal"]) <= TRIES_PER_TURN + 3


def test_what_an_agent_is_shown_is_a_copy(run, locksmith):
    left = iter(moves(locksmith))

    class Agent:
        def take_turn(self, seat):
            for shown in (*(entry.data for entry in seat.history()), *(tool["input_schema"] for tool in seat.tools)):
                shown.clear()
            return make_moves(seat, left)

    assert run(Agent)["score"] == 1
    assert all(tool.input_schema for tool in played(locksmith).task.tools.values())


def test_an_agent_that_hangs_loses_its_seat_and_is_given_up(run):
    seats, release = [], threading.Event()

    class Agent:
        def take_turn(self, seat):
            seats.append(seat)
            release.wait(60)
            return "Too late."

    row = run(Agent, agent_timeout=0.5)
    release.set()
    with pytest.raises(TurnOver):
        seats[0].call("mail_list")
    assert (row["score"], len(seats)) == (0, 3)
    assert row["agent_failures"][-1] == "turn 3: it took more than 0.5 seconds. It is not asked again"


def test_waiting_counts_against_nothing(run):
    class Agent:
        def take_turn(self, seat):
            if seat.turn.number == 1:
                with seat.off_the_clock():
                    threading.Event().wait(1.5)
                    seat.call("mail_list")
            return "In time."

    assert run(Agent, agent_timeout=1)["agent_failures"] == []


def test_the_clients_waits_for_a_provider_do_not_turn_its_outage_into_a_score(run, monkeypatch):
    monkeypatch.setattr(Retries, "wait", lambda *arguments: threading.Event().wait(0.25))
    with StubServer(lambda request: http_error(429)) as server:
        model = connect("openai/stub", server.url)
        agent = type("Agent", (), {"take_turn": lambda self, seat: model.complete([Message.of("user", "Hi")])})
        assert run(agent, agent_timeout=1)["cause"]["owner"] == "provider"


def refused(seat):
    raise RequestRejected("Its own history.")


def test_an_agent_cannot_swallow_the_judges_outage(tmp_path, monkeypatch, locksmith):
    monkeypatch.setattr(Retries, "wait", lambda *arguments: None)
    monkeypatch.setitem(
        sys.modules, "mine", types.SimpleNamespace(Agent=type("Agent", (), {"take_turn": lambda *_: "Which door?"}))
    )
    with StubServer(lambda request: http_error(503)) as judge:
        Runner(tmp_path, Settings("mine:Agent", judge="openai/stub"), None, [judge.url]).run(select([locksmith]))
    assert build_report([tmp_path])["episodes"][0]["cause"]["owner"] == "judge"


class Interrupted:
    """Makes the reference's moves, but its provider is down in the third turn for as long as `down` holds anything."""

    def begin_episode(self, start):
        self.left = iter(moves(self.task))
        self.names.append(start.episode)

    def take_turn(self, seat):
        if seat.turn.number == 3 and self.down:
            raise ProviderError("Rate limited.")
        return make_moves(seat, self.left)


def test_an_agent_that_cannot_restore_its_state_is_restarted_and_the_run_says_so(run, locksmith):
    agent = type("Agent", (Interrupted,), {"task": locksmith, "down": [True], "names": []})
    assert run(agent)["cause"] == {"owner": "provider", "message": "Rate limited."}
    agent.down.clear()
    row = run(agent)
    assert (row["score"], row["restarts"], len(set(agent.names))) == (1, 1, 2)
    assert row["remarks"] == ["restarted from its first turn, as the agent cannot restore its state"]
    assert story_of(row["journal"]) == story_of(played(locksmith).journal)
    assert "bank_pay_payee" in (Path(row["folder"]) / "interrupted-1.jsonl").read_text()


def test_an_agent_that_can_goes_on(run, locksmith):
    def restore_episode(self, start, history):
        self.left = iter(moves(locksmith)[sum(entry.kind in ("call", "reply") for entry in history) :])
        assert all(entry.visible for entry in history)
        return self.names == [start.episode]

    agent = type(
        "Agent", (Interrupted,), {"task": locksmith, "down": [True], "names": [], "restore_episode": restore_episode}
    )
    run(agent)
    agent.down.clear()
    row = run(agent)
    assert (row["score"], row["restarts"], row["remarks"]) == (1, 0, [])


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        ("no.such:Agent", "could not be imported"),
        ("json:Agent", "has no class Agent"),
        ("json:JSONDecoder", "no method take_turn"),
        ("my/agent.py:Agent", "neither package.module:Class nor"),
        ("ftp://127.0.0.1", "not an http or https URL"),
        (type("Agent", (), {"take_turn": print, "__init__": lambda self, needed: None}), "failed in begin_episode"),
    ],
)
def test_an_agent_that_cannot_begin_stops_the_run(run, agent, message):
    with pytest.raises(UsageError, match=message):
        run(agent)


@contextmanager
def service(answer):
    """`answer(step, message)` gives JSON, or a status."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_POST(self):
            given = answer(
                self.path.removeprefix("/bot/"), json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            )
            body = given if isinstance(given, bytes) else json.dumps(given).encode()
            self.send_response(given if isinstance(given, int) else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments): ...

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/bot"
        server.shutdown()


def by_moves(task):
    left = iter(moves(task))
    return lambda: {"reply": move} if isinstance(move := next(left), str) else {"calls": [move]}


@pytest.mark.parametrize("task", ONE_OF_EACH)
def test_a_service_plays_any_track_by_returning_its_calls(run, task):
    heard, next_move = [], by_moves(task)

    def answer(step, message):
        heard.append((step, message))
        return next_move() if step == "take_turn" else {}

    with service(answer) as url:
        row = run(url, task)
    assert story_of(row["journal"]) == story_of(played(task).journal)
    assert [heard[0][0], *(step for step, _ in heard[-2:])] == ["begin_episode", "end_session", "end_episode"]
    assert len({message["episode"] for _, message in heard}) == 1
    results = [each["result"] for _, message in heard for each in message.get("results", ())]
    assert results == [entry.data.get("value", entry.data) for entry in row["journal"] if entry.kind == "result"]


def test_a_service_may_call_the_tools_over_mcp_within_its_turn(run, locksmith):
    left, mcp, outside = iter(moves(locksmith)), {}, []

    def answer(step, message):
        mcp.update(message.get("mcp", {}))
        with over_http(mcp["url"], mcp["token"]) as client:
            if step != "take_turn":
                outside.append(client.call("mail_list", {}))
                return {}
            assert "longwatch_reply" not in client.tools()
            return {"reply": make_moves(types.SimpleNamespace(call=client.call), left)}

    with service(answer) as url:
        assert run(url)["score"] == 1
    assert outside == [('{"error": "no turn is open."}', False)] * 3


@pytest.mark.parametrize("bad", [500, b"<html>", [], {"reply": 1}, {"calls": ["mail_list"]}])
def test_a_services_bad_answer_is_a_silent_turn(run, bad):
    with service(lambda step, message: {} if step == "begin_episode" else bad if step == "take_turn" else 404) as url:
        row = run(url)
    assert (row["score"], len(row["agent_failures"])) == (0, 4)


@pytest.mark.parametrize("not_restored", [404, 500, b""])
def test_a_busy_service_is_asked_again_and_then_left_unscored_and_restarted(run, locksmith, not_restored):
    state = {"busy": 100}

    def answer(step, message):
        if step == "begin_episode":
            state["next"] = by_moves(locksmith)
        if step != "take_turn":
            return not_restored if step == "restore_episode" else {}
        if message["turn"]["number"] == 2 and state["busy"]:
            state["busy"] -= 1
            return 429
        return state["next"]()

    with service(answer) as url:
        assert run(url)["cause"]["owner"] == "provider"
        state["busy"] = 3
        row = run(url)
    assert (row["score"], row["restarts"], row["agent_failures"]) == (1, 1, [])


@pytest.mark.parametrize(("status", "message"), [(401, "--key-env"), (404, "HTTP 404")])
def test_a_service_that_refuses_to_begin_stops_the_run(run, status, message):
    with service(lambda step, given: status) as url, pytest.raises(UsageError, match=message):
        run(url)


def test_a_service_that_has_lost_the_episode_is_not_scored_for_it(run):
    with service(lambda step, given: {} if step == "begin_episode" else 404) as url:
        assert "does not know the episode" in run(url)["cause"]["message"]
