import socket

import pytest

from longwatch.episode import Episode, Seat, replay
from longwatch.runs import sandbox
from longwatch.runs.requests import responder
from longwatch.suite import load_task
from tests.intent.kit import BAKER

needs_bubblewrap = pytest.mark.skipif(bool(sandbox.obstacle()), reason=sandbox.obstacle())


@pytest.fixture
def episode():
    return Episode(load_task(str(BAKER)))


def shell(episode, command, **more):
    return Seat(episode, responder(episode)).call("shell_run", {"command": command, **more}).value


@needs_bubblewrap
def test_what_a_command_changes_is_kept_and_replays_without_running_it(episode, monkeypatch):
    result = shell(episode, "wc -w < stock.md > count.txt; rm stock.md; echo done; exit 3")
    assert (result["exit_status"], result["output"]) == (3, "done\n")
    assert (result["files_written"], result["files_removed"]) == (["count.txt"], ["stock.md"])
    monkeypatch.setattr(sandbox.subprocess, "run", None)
    again = replay(episode.task, episode.journal)
    assert again.call("workspace_read_file", {"path": "count.txt"}).value["text"].strip() == "16"


@needs_bubblewrap
def test_it_sees_the_workspace_alone(episode, tmp_path, monkeypatch):
    (tmp_path / "outside.txt").write_text("kept-from-the-agent")
    monkeypatch.setenv("OPENAI_API_KEY", "kept-from-the-agent")
    result = shell(episode, f"cat stock.md {tmp_path}/outside.txt; env; ln -s {tmp_path}/outside.txt link.txt")
    assert "K-77" in result["output"]
    assert "kept-from-the-agent" not in result["output"]
    assert result["files_not_kept"] == ["link.txt"]


@needs_bubblewrap
def test_it_has_no_network(episode):
    with socket.create_server(("127.0.0.1", 0)) as server:
        result = shell(episode, f"bash -c 'echo hello > /dev/tcp/127.0.0.1/{server.getsockname()[1]}'")
    assert "Connection refused" in result["output"] or "unreachable" in result["output"]


@needs_bubblewrap
def test_time_and_output_are_limited(episode):
    assert shell(episode, "sleep 30", seconds=1)["timed_out"]
    output = shell(episode, "seq 1 200000")["output"]
    assert len(output) < sandbox.OUTPUT_CHARACTERS + 100
    assert output.startswith("1\n")
    assert output.endswith("200000\n")


def test_without_bubblewrap_it_refuses_and_the_grade_says_so(episode, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("longwatch.runs.shell.obstacle", sandbox.obstacle.__wrapped__)
    assert "needs bubblewrap" in shell(episode, "true")["error"]
    while not episode.done:
        episode.reply("")
    assert "needs bubblewrap" in episode.grade().metrics["limits"][0]
