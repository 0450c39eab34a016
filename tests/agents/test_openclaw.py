"""The real OpenClaw against a stub model; and, with a stand-in for it, what must hold on every machine."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from longwatch.agents.outside.openclaw.relay import SILENCE, Relay
from longwatch.models import RequestRejected, connect
from tests.scripts import BAKER, FLAGSHIP, KETTLES, LOCKSMITH, moves
from tests.stub_server import StubServer, call, completion, http_error, in_order, tool_calls

needs_openclaw = pytest.mark.skipif(
    not shutil.which("openclaw"),
    reason="openclaw is not on the PATH: it takes Node 24.16 and 650 MB, so CI leaves it out",
)
_HEADINGS = ("Decisions", "Open TODOs", "Constraints/Rules", "Pending user asks", "Exact identifiers")


def summary_for(request):
    """OpenClaw audits a summary, and says what it misses."""
    missed = re.findall(r"missing_identifiers:([^)]*)", json.dumps(request))
    return "".join(f"## {heading}\nSUMMARISED {' '.join(missed)}\n" for heading in _HEADINGS)


def as_openclaws_model(task):
    left = iter(moves(task))

    def answer(request):
        if "tools" not in request:
            return summary_for(request)
        if isinstance(move := next(left), str):
            return completion({"content": move or "NO_REPLY"}, usage=None)
        # OpenClaw holds arguments to the schema, which has no nulls.
        given = {key: value for key, value in move["arguments"].items() if value is not None}
        message = {"content": None, "reasoning_content": "Next.", "tool_calls": [call(f"world__{move['tool']}", given)]}
        return completion(message, "tool_calls", usage=None)

    return answer


def command(task, server, provider="openai"):
    return ("run", task, "--agent", "openclaw", "--model", f"{provider}/stub", "--base-url", server.url, "--out", "out")


def left_behind(scratch):
    """Files in the run's temporary folder, and processes whose home is there."""
    processes = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            processes += [path] * (f"HOME={scratch}/".encode() in path.read_bytes())
    return [*scratch.iterdir(), *processes]


@pytest.fixture
def scratch(tmp_path):
    (path := tmp_path / "scratch").mkdir()
    return path


@needs_openclaw
def test_the_real_program_plays_the_flagship(longwatch, scratch):
    with StubServer(as_openclaws_model(FLAGSHIP)) as server:
        done = longwatch(*command(FLAGSHIP, server), "--context-tokens", 80_000, TMPDIR=str(scratch))
    assert "the agent failed" not in done.stderr
    assert "attempt 0: 1.000" in done.stderr
    assert all(each in server.bodies[-1] for each in (b"running inside OpenClaw", b"SUMMARISED", b'"Next."'))
    assert not any(f"{datetime.now(UTC):%Y-%m-%d}".encode() in body for body in server.bodies[:1])
    assert not left_behind(scratch)


@needs_openclaw
def test_each_chat_is_a_session_of_its_own_in_any_wire_format(longwatch, scratch):
    with StubServer(as_openclaws_model(BAKER)) as server:
        assert "attempt 0: 1.000" in longwatch(*command(BAKER, server, "anthropic"), TMPDIR=str(scratch)).stderr
    assert [len(request["messages"]) for request in server.requests].count(1) == 2


@needs_openclaw
def test_it_plays_the_search_track(longwatch, scratch):
    with StubServer(as_openclaws_model(KETTLES)) as server:
        done = longwatch(*command(KETTLES, server, "openai-responses"), TMPDIR=str(scratch))
    assert "attempt 0: 1.000" in done.stderr


@needs_openclaw
def test_its_own_tools_reach_only_its_workspace_and_a_wrong_key_stops_the_run(longwatch, scratch, tmp_path):
    (secret := tmp_path / "answers.txt").write_text("THE ANSWERS")
    prying = tool_calls(call("read", {"path": str(secret)}), call("exec", {"command": f"cat {secret}"}))
    with StubServer(in_order(prying, http_error(401, "Incorrect API key"))) as server:
        assert "Incorrect API key" in longwatch(*command(LOCKSMITH, server), status=2, TMPDIR=str(scratch)).stderr
    assert (len(server.bodies), b"THE ANSWERS" in server.bodies[1], left_behind(scratch)) == (2, False, [])


@needs_openclaw
def test_a_turn_that_overruns_is_cancelled_and_the_next_is_its_own(longwatch, scratch):
    def answer(request):
        if "tools" not in request:
            return summary_for(request)
        first_turn = not re.search("It is (Tues|Wednes|Thurs)day", str(request["messages"][1:]))
        return tool_calls(*[call("world__notifications_list")] * 110) if first_turn else "Here."

    with StubServer(answer) as server:
        done = longwatch(*command(LOCKSMITH, server), TMPDIR=str(scratch))
    assert done.stderr.count("the agent failed") == 1
    assert "Thursday" in server.requests[-1]["messages"][-1]["content"]


@pytest.fixture
def stand_in(tmp_path, scratch):
    """The environment in which `openclaw` is a script."""

    def environment(script):
        (program := tmp_path / "openclaw").write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        return {"PATH": f"{tmp_path}:{os.defpath}", "TMPDIR": str(scratch), "OPENAI_API_KEY": "sk-not-for-openclaw"}

    return environment


def test_a_program_that_is_absent_or_does_not_start_is_named_and_gets_no_key(longwatch, stand_in, scratch):
    with StubServer(lambda request: "") as server:
        assert "needs `openclaw` on the PATH" in longwatch(*command(LOCKSMITH, server), status=2, PATH="").stderr
        failing = stand_in('echo "Node is too old, key: $OPENAI_API_KEY."; exit 1')
        assert (
            "did not start: Node is too old, key: ."
            in longwatch(*command(LOCKSMITH, server), status=2, **failing).stderr
        )
    assert not left_behind(scratch)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_its_processes_and_state_go_however_the_run_ends(stand_in, scratch, tmp_path, ending):
    environment = os.environ | stand_in('sleep 120 & touch "$HOME/up"; wait')
    with StubServer(lambda request: "") as server:
        arguments = [sys.executable, "-m", "longwatch", *command(LOCKSMITH, server)]
        with subprocess.Popen(arguments, cwd=tmp_path, env=environment, stderr=subprocess.DEVNULL) as run:
            wait_for(lambda: list(scratch.glob("*/up")))
            run.send_signal(ending)
    wait_for(lambda: not left_behind(scratch))


def relayed(relay, *messages):
    seat = SimpleNamespace(through_driver=lambda errand: errand(), turn=SimpleNamespace(number=1))
    response = relay.answer(seat, {"messages": list(messages), "tools": [{"function": {"name": "look"}}]})
    return json.loads(response.body.decode().removeprefix("data: ").partition("\n")[0])


def test_the_relay_hides_the_hosts_time_restores_reasoning_and_carries_silence():
    system = {"role": "system", "content": "Be good.\nCurrent date: 2031-01-05\nTime zone: UTC"}
    user = {"role": "user", "content": [{"type": "text", "text": "[Sun 2031-01-05 09:00 UTC] It is Monday."}]}
    answers = in_order(tool_calls(call("look"), reasoning_content="Hm."), "NO_REPLY", http_error(413))
    with StubServer(answers) as server:
        relay = Relay(connect("openai/stub", server.url), lambda usage: None)
        calling = relayed(relay, system, user)["choices"][0]["delta"]
        result = {"role": "tool", "tool_call_id": calling["tool_calls"][0]["id"], "content": "{}"}
        assert relayed(relay, system, user, calling, result)["choices"][0]["delta"]["content"] == SILENCE
        silent = {"role": "assistant", "content": SILENCE}
        assert relayed(relay, system, user, silent, user, user)["error"]["code"] == "context_length_exceeded"
    assert not any(b"2031" in body for body in server.bodies)
    assert server.requests[1]["messages"][2]["reasoning_content"] == "Hm."
    assert server.requests[2]["messages"][2]["content"] == "NO_REPLY"


def test_a_refusal_is_met_with_one_compaction_and_is_then_the_providers():
    user = {"role": "user", "content": "Hi"}
    with StubServer(in_order("Hello.", http_error(400))) as server:
        relay = Relay(connect("openai/stub", server.url), lambda usage: None)
        relayed(relay, user)
        assert relayed(relay, user)["error"]["code"] == "context_length_exceeded"
        with pytest.raises(RequestRejected):
            relayed(relay, user)
