import os
import subprocess
import sys
from pathlib import Path

import pytest

from longwatch.episode import Episode
from longwatch.runs.gc_pace import collect_seldom
from longwatch.suite import load_task

LOCKSMITH = str(Path(__file__).parent / "fixtures" / "locksmith.py")


def pytest_configure():
    collect_seldom()


@pytest.fixture
def locksmith():
    """The path of a small task's file."""
    return LOCKSMITH


@pytest.fixture
def episode():
    return Episode(load_task(LOCKSMITH))


@pytest.fixture
def longwatch(tmp_path):
    """Run the real command in an empty folder, and require an exit status."""

    def run(*arguments, status=0, stdin="", **variables):
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("OPENAI_", "ANTHROPIC_"))}
        done = subprocess.run(
            [sys.executable, "-m", "longwatch", *map(str, arguments)],
            cwd=tmp_path,
            env={**environment, "COLUMNS": "160", **variables},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run
