"""Install Longwatch as a user would, in a new environment, and use it from another folder: `wheel` or `git`."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent


def check(source: str, folder: Path) -> None:
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}

    def run(program: str, *arguments: object) -> str:
        command = [str(folder / "env" / "bin" / program), *map(str, arguments)]
        print(program, *arguments, flush=True)
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
        if done.returncode:
            sys.exit(f"It failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
        return done.stdout

    def require_full_marks(tracks: set[str], *arguments: str) -> None:
        episodes = json.loads(run("longwatch", "run", *arguments, "--json"))["episodes"]
        if (found := {(each["track"], each["score"]) for each in episodes}) != {(track, 1) for track in tracks}:
            sys.exit(f"Expected full marks on {sorted(tracks)}, and got {sorted(found)}")

    venv.create(folder / "env", with_pip=True)
    if source == "wheel":
        run("pip", "wheel", "--no-deps", "--wheel-dir", "dist", ROOT)
    package = next(folder.glob("dist/*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    run("pip", "install", "--constraint", ROOT / "constraints.txt", package)
    run("longwatch", "demo")
    tracks = {"life", "intent", "search"}
    require_full_marks(tracks, "smoke", "--agent", "reference", "--out", "runs/smoke")
    if (listed := len(json.loads(run("longwatch", "list", "--json")))) != _storylines_in_the_checkout():
        sys.exit(f"The installed package has {listed} storylines, which is not all of them")
    for track in sorted(tracks):
        run("longwatch", "new", track, f"tasks/own-{track}")
    run("longwatch", "validate", "tasks")
    run("longwatch", "audit")
    run("pip", "install", ROOT / "examples" / "plugin")
    require_full_marks({"life"}, "allotment", "--agent", "gardener", "--judge", "shared-words", "--out", "runs/plugin")


def _storylines_in_the_checkout() -> int:
    return len(json.loads((ROOT / "src" / "longwatch" / "report" / "floors.json").read_bytes()))


if __name__ == "__main__":
    if sys.argv[1:] not in (["wheel"], ["git"]):
        sys.exit(__doc__)
    with TemporaryDirectory() as scratch:
        check(sys.argv[1], Path(scratch))
