"""Running a π-Bench grader script, which is someone else's code, in a process of its own."""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from longwatch.world import TaskError

from .sandbox import obstacle, run_plainly, run_sandboxed

_SECONDS = 60
_CALLER = """\
import json, runpy
score = runpy.run_path("grader.py")["score"]
labels = {str(label): False for label in score([])}
json.dump(labels, open("labels.json", "w"))
scores = {str(label): value for label, value in score(json.load(open("history.json"))).items()}
json.dump({label: bool(scores.get(label) == 1) for label in labels}, open("scores.json", "w"))
"""


def run_grader(script: Path, history: list[dict[str, Any]]) -> dict[str, bool]:
    """A script that cannot name its labels is the task's fault. One that fails on an agent's calls gives it nothing."""
    with tempfile.TemporaryDirectory(prefix="longwatch-grader-") as name:
        folder = Path(name)
        shutil.copyfile(script, folder / "grader.py")
        (folder / "history.json").write_text(json.dumps(history), encoding="ascii")
        command = [sys.executable, "-c", _CALLER]
        if obstacle():
            finished = run_plainly(command, folder, seconds=_SECONDS)
        else:
            finished = run_sandboxed(command, folder, seconds=_SECONDS, show=[Path(sys.prefix), Path(sys.base_prefix)])
        for result in (folder / "scores.json", folder / "labels.json"):
            if result.is_file() and not result.is_symlink() and result.stat().st_size:
                labels: dict[str, bool] = json.loads(result.read_bytes())
                return labels
    cause = finished.output.strip().rpartition("\n")[2] or f"it gave nothing in {_SECONDS} seconds"
    raise TaskError(f"the grader script {script.name} failed on an empty history: {cause}")
