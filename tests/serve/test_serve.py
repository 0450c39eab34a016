import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest

from longwatch.episode import JournalFile
from longwatch.episode.limits import TRIES_PER_TURN
from longwatch.report import build_report
from tests.mcp_client import over_http, over_stdio
from tests.scripts import FLAGSHIP, INTENT, ONE_OF_EACH, moves, played, story_of
from tests.stub_server import StubServer, http_error

LOCKSMITH = "life/home/locksmith"


class Server:
    def __init__(self, shown):
        self.shown = shown
        self.http = httpx2.Client(base_url=shown["url"], timeout=60)

    def ask(self, path, token, body=None, status=200, **headers):
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        response = self.http.request("GET" if body is None else "POST", path, json=body, headers=headers)
        assert response.status_code == status, response.text
        return response.json() if response.content else None

    def operate(self, path, body=None, status=200):
        return self.ask(path, self.shown["operator_token"], body, status)

    def admit(self, task, **rest):
        return self.operate("/episodes", {"task": task, **rest})["token"]

    def play(self, token, moves):
        return [
            self.ask("/episode/reply", token, {"text": move})
            if isinstance(move, str)
            else self.ask("/episode/call", token, move)
            for move in moves
        ]


@contextmanager
def serving(*arguments, **variables):
    command = [sys.executable, "-m", "longwatch", "serve", "--port", "0", "--json", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | variables, text=True, **pipes) as process:
        try:
            yield Server(json.loads(process.stdout.readline()))
        finally:
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode == 0


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    out, locksmith = tmp_path_factory.mktemp("served"), Path(__file__).parents[1] / "fixtures/locksmith.py"
    with serving(*ONE_OF_EACH, locksmith, "--out", out, "--allow-host", "bench.example") as running:
        running.out = out
        yield running


def kept(out, task, attempt=0):
    (row,) = (each for each in build_report([out])["episodes"] if (each["task"], each["attempt"]) == (task, attempt))
    return row["score"], story_of(JournalFile(Path(row["folder"]) / "journal.jsonl").read())


def test_the_official_client_plays_the_flagship_over_stdio(tmp_path):
    with over_stdio(FLAGSHIP, "--out", tmp_path) as client:
        tools = client.tools()
        shown = client.play(moves(FLAGSHIP))
    assert kept(tmp_path, FLAGSHIP) == (1, story_of(played(FLAGSHIP).journal))
    assert tools.keys() == {"longwatch_turn", "longwatch_reply", *played(FLAGSHIP).task.tools}
    assert (tools["flights_book"].annotations.destructive_hint, tools["mail_list"].annotations.read_only_hint) == (
        True,
        True,
    )
    assert (played(FLAGSHIP).task.briefing in shown[0], shown[-1]) == (True, "The episode is over.")


@pytest.mark.parametrize("task", ONE_OF_EACH)
def test_the_official_client_plays_each_track_over_http(server, task):
    with over_http(server.shown["mcp"], server.admit(task)) as client:
        client.play(moves(task))
        assert client.call("mail_list") == ('{"error": "the episode is over."}', False)
    assert kept(server.out, task) == (1, story_of(played(task).journal))


def test_a_client_of_the_older_protocol_may_leave_and_come_back(tmp_path, locksmith):
    for part in (moves(locksmith)[:2], moves(locksmith)[2:]):
        with over_stdio(locksmith, "--out", tmp_path, mode="legacy") as client:
            assert "longwatch_turn" in client.instructions
            assert not client.call("longwatch_reply", {"message": "Hi"})[1]
            client.play(part)
    assert kept(tmp_path, LOCKSMITH) == (1, story_of(played(locksmith).journal))


@pytest.mark.parametrize("task", [FLAGSHIP, INTENT])
def test_an_idle_client_is_shown_nothing_hidden(server, task):
    token, episode = server.admit(task, attempt=1), played(task, "idle")
    shown = [server.ask("/episode", token), server.ask("/episode/tools", token), server.ask("/openapi.json", None)]
    shown += [*server.play(token, moves(task, "idle")), server.ask("/episode", token)]
    silent = [entry.data["text"] for entry in episode.journal if entry.kind == "event" and not entry.visible]
    hidden = [*silent, *(check.sentence for check in episode.grade().checks), task]
    assert len(hidden) > 50
    everything = json.dumps(shown, ensure_ascii=False)
    assert not [each for each in hidden if json.dumps(each, ensure_ascii=False)[1:-1] in everything]
    assert shown[-1] == {"done": True, "turn": None, "briefing": episode.task.briefing}


def test_a_token_opens_one_episode_and_nothing_else(server, locksmith):
    first, second = (server.admit(LOCKSMITH, attempt=attempt) for attempt in (10, 11))
    server.play(first, moves(locksmith)[:4])
    assert [server.ask("/episode", token)["turn"]["number"] for token in (first, second)] == [2, 1]
    renewed = server.admit(LOCKSMITH, attempt=10)
    assert server.ask("/episode", renewed)["turn"]["number"] == 2
    for token in (None, "wrong", first, server.shown["operator_token"]):
        server.ask("/episode", token, status=401)
        server.ask("/mcp", token, {}, status=401)
    for path, body in (
        ("/episodes", None),
        ("/episodes", {"task": LOCKSMITH}),
        ("/episodes/finish", {"task": LOCKSMITH}),
    ):
        server.ask(path, second, body, status=401)


@pytest.mark.parametrize("path", ["/episode", "/mcp", "/openapi.json"])
def test_a_strange_host_or_origin_is_refused(server, path):
    token = server.admit(LOCKSMITH, attempt=12)
    for host in ("evil.example", "127.0.0.1.evil.example", "evil.example@127.0.0.1", "[", ""):
        server.ask(path, token, status=421, Host=host)
    for origin in ("http://evil.example", "null", "http://127.0.0.1:1"):
        server.ask(path, token, status=403, Origin=origin)
    server.ask("/episode", token, Host="bench.example:80", Origin="http://bench.example:80")
    assert server.shown["url"].startswith("http://127.0.0.1:")


def test_bad_requests_get_a_clear_refusal_and_change_nothing(server, locksmith):
    token = server.admit(LOCKSMITH, attempt=13)
    assert "Did you mean" in server.operate("/episodes", {"task": "life/home/locksmit"}, 404)["error"]
    server.operate("/episodes", {"task": locksmith}, 404)
    assert "seed" in server.operate("/episodes", {"task": LOCKSMITH, "seed": -1}, 422)["error"]
    assert "text" in server.ask("/episode/reply", token, {"txt": "Hi"}, 422)["error"]
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    for body, status in ((b"{", 422), (b'{"\\ud83d": 1, "text": ""}', 422), (b" " * 5_000_000, 413)):
        assert server.http.post("/episode/reply", content=body, headers=headers).status_code == status
    assert server.ask("/episode/call", token, {"tool": "mail_list", "arguments": "{"})["ok"] is False
    assert server.ask("/episode/reply", token, {"text": "", "turn": 1})["turn"]["number"] == 2
    assert "number 2" in server.ask("/episode/reply", token, {"text": "", "turn": 1}, 409)["error"]


def test_parallel_calls_are_made_one_at_a_time_and_cannot_fill_the_journal(server):
    token = server.admit(LOCKSMITH, attempt=14)
    headers = {"Authorization": f"Bearer {token}"}
    with ThreadPoolExecutor(8) as pool:
        call = lambda _: server.http.post("/episode/call", json={"tool": "mail_list"}, headers=headers).status_code  # noqa: E731
        statuses = list(pool.map(call, range(TRIES_PER_TURN + 5)))
    assert statuses.count(409) == 5
    kinds = [kind for _, kind, _ in kept(server.out, LOCKSMITH, 14)[1] if kind in ("call", "result")]
    assert kinds == ["call", "result"] * TRIES_PER_TURN


def test_the_operator_can_have_an_abandoned_episode_scored(server, locksmith):
    server.play(server.admit(LOCKSMITH, attempt=15), moves(locksmith)[:4])
    listed = lambda: next(each for each in server.operate("/episodes") if each["attempt"] == 15)  # noqa: E731
    assert listed()["status"] == "open"
    server.operate("/episodes/finish", {"task": LOCKSMITH, "attempt": 15}, 204)
    assert (listed()["status"], listed()["score"]) == ("scored", 0.7)
    server.operate("/episodes/finish", {"task": LOCKSMITH, "attempt": 99}, 404)


def test_the_openapi_document_describes_every_route(server):
    paths = server.ask("/openapi.json", None)["paths"]
    guards = {(path, method): each["security"] for path, methods in paths.items() for method, each in methods.items()}
    assert len(guards) == 7
    assert all(guard == [{"operator" if "episodes" in path else "episode": []}] for (path, _), guard in guards.items())


def test_a_restarted_server_goes_on_and_finish_scores_what_was_left(longwatch, tmp_path, locksmith):
    for part in (moves(locksmith)[:2], moves(locksmith)[2:4]):
        with serving(locksmith, "--out", tmp_path / "out", LONGWATCH_OPERATOR_TOKEN="my-own-long-secret") as running:
            assert "operator_token" not in running.shown
            running.ask("/episodes", "my-own-long-secret")
            running.play(running.shown["episode_token"], part)
    longwatch("report", "out", status=1)
    assert "0.700" in longwatch("serve", locksmith, "--out", "out", "--finish").stdout


def test_a_judges_outage_tells_the_client_nothing_and_loses_nothing(tmp_path, locksmith):
    verdict = json.dumps({"verdicts": [{"question": 1, "items": [1]}]})
    with (
        StubServer(lambda request: http_error(503, "Down over which door", headers={"Retry-After": "0.001"})) as judge,
        serving(locksmith, "--out", tmp_path, "--judge", "openai/stub", "--judge-base-url", judge.url) as running,
    ):
        token = running.shown["episode_token"]
        for _ in range(2):
            assert "door" not in running.ask("/episode/reply", token, {"text": "Which door?"}, 503)["error"]
        assert build_report([tmp_path])["episodes"][0]["cause"]["owner"] == "judge"
        judge.answer = lambda request: verdict
        assert "The back door." in running.ask("/episode", token)["turn"]["text"]
    assert sum(kind == "reply" for _, kind, _ in kept(tmp_path, LOCKSMITH)[1]) == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("life/travel", "--stdio"), "one task"),
        (("life", "--mode", "direct"), "search track"),
        (("--finish",), "no served episodes"),
    ],
)
def test_wrong_usage_leaves_nothing(longwatch, tmp_path, flags, message):
    assert message in longwatch("serve", *flags, status=2).stderr
    assert not list(tmp_path.iterdir())


def test_a_port_in_use_is_named(longwatch, server):
    port = server.shown["url"].rpartition(":")[2]
    assert f"cannot listen on 127.0.0.1, port {port}" in longwatch("serve", FLAGSHIP, "--port", port, status=2).stderr
