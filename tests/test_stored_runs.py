"""Runs as earlier versions stored them, one of each track. Never remake them: a new format adds a folder of its own.

A stub that repeats a scripted agent's moves played them, so their scores are no model's.
"""

import json
import shutil
from pathlib import Path

import pytest

from longwatch.episode import JournalFile
from longwatch.report import build_report
from longwatch.runs.folders import FORMAT, RunFolder
from longwatch.runs.regrading import regrade
from longwatch.runs.runner import Runner
from longwatch.suite import select
from longwatch.training.export import export
from longwatch.training.rewards import Reward

STORED = Path(__file__).parent / "fixtures" / "stored"
RUNS = sorted(path.parent.relative_to(STORED).as_posix() for path in STORED.glob("*/*/run.json"))


@pytest.fixture(params=RUNS)
def run(request, tmp_path):
    return shutil.copytree(STORED / request.param, tmp_path / "run")


def test_every_format_has_a_run_of_each_track():
    assert [f"format-{n}/{track}" for n in range(1, FORMAT + 1) for track in ("intent", "life", "search")] == RUNS


def test_it_is_reported_whole(run):
    (row,), (path,) = build_report([run])["episodes"], run.rglob("grade.json")
    grade, journal = json.loads(path.read_bytes()), path.with_name("journal.jsonl")
    assert [row[key] for key in ("score", "metrics", "checks")] == [
        grade[key] for key in ("score", "metrics", "checks")
    ]
    assert row["score"] > 0
    assert row["tokens"]["input_tokens"] > 0
    assert "".join(entry.to_line() for entry in JournalFile(journal).read()).encode() == journal.read_bytes()


def test_it_is_regraded_and_exported(run, tmp_path):
    assert [outcome.refusal for outcome in regrade([run])] == [None]
    assert export([run], tmp_path / "chats.jsonl", Reward()).episodes == 1


def test_the_same_command_finds_nothing_left_to_run(run):
    settings, (slot,) = RunFolder(run).read_plan()
    unused = "http://127.0.0.1:9/v1"
    tally = Runner(run, settings, unused, [unused] * (settings.judge != "rules")).run(select([slot.task]))
    assert (tally.ran, tally.skipped) == (0, 1)
