"""The same actions give the same story and score, whatever drives the episode."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import longwatch
from longwatch.cli import app
from longwatch.episode import JournalFile
from longwatch.gym import LongwatchEnv
from longwatch.report import build_report
from tests.mcp_client import over_stdio
from tests.scripts import SMALL_ONES, moves, played, story_of

SEED = 3


def through_play(task, actions, out):
    def play(*arguments, stdin=None):
        assert (
            CliRunner().invoke(app, ["play", *map(str, arguments)], input=stdin, catch_exceptions=False).exit_code == 0
        )

    play("start", task, "--seed", SEED, "--out", out)
    for move in actions:
        if isinstance(move, str):
            play("reply", out, "-", stdin=move)
        else:
            play("call", out, move["tool"], json.dumps(move["arguments"]))


def through_mcp(task, actions, out):
    with over_stdio(task, "--seed", SEED, "--out", out) as client:
        client.play(actions)


def through_gymnasium(task, actions, out):
    env = LongwatchEnv(task)
    env.reset(seed=SEED)
    assert sum(env.step(move)[1] for move in actions) == pytest.approx(env.episode.grade().score)
    env.save(out)


@pytest.mark.parametrize("task", SMALL_ONES, ids=["life", "intent", "search"])
@pytest.mark.parametrize("through", [through_play, through_mcp, through_gymnasium])
def test_each_driver_agrees_with_python(task, through, tmp_path):
    actions = [{"tool": "no_such_tool", "arguments": {"x": 1.5}}, *moves(task, "reactive", SEED)]
    episode = longwatch.start(task, SEED)
    for move in actions:
        episode.reply(move) if isinstance(move, str) else episode.call(**move)
    assert 0 < episode.grade().score == played(task, "reactive", SEED).grade().score
    through(task, actions, tmp_path / "out")
    (row,) = build_report([tmp_path / "out"])["episodes"]
    assert (row["score"], row["metrics"]) == (episode.grade().score, json.loads(json.dumps(episode.grade().metrics)))
    assert story_of(JournalFile(Path(row["folder"]) / "journal.jsonl").read()) == story_of(episode.journal)
