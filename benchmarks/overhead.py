"""CPU for one step, a model call and a tool call, in Longwatch, in Inspect and in a bare loop; and `--help`."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from longwatch.episode import Episode, Seat
from longwatch.models import Toolset

from .processes import measure
from .steps_task import storyline

LONGWATCH = Path(sys.executable).with_name("longwatch")
CONCURRENCY = 10
SHAPES = {"100 episodes of 20 steps": (100, 1, 20), "1 episode of 500 steps": (1, 5, 100)}
"""Episodes, turns, and steps in a turn."""
_START_UP = (1, 1, 2)


def steps(inspect: Path, repeats: int, tool_lists: tuple[str, ...] = ("one", "flagship")) -> Iterator[list[str]]:
    yield ["CPU a step, in ms", "tools", "floor", "Longwatch", "Inspect", "times less", "with start-up"]
    with stub() as port, tempfile.TemporaryDirectory() as folder:
        for tools in tool_lists:
            trial = Trial(port, Path(folder), tools, inspect.with_name("python"), repeats)
            start_ups = trial.cpu(_START_UP)
            for name, shape in SHAPES.items():
                count, whole = _steps_in(shape), trial.cpu(shape)
                floor, ours, peer = (
                    1000 * (all_of_it - start) / (count - _steps_in(_START_UP))
                    for all_of_it, start in zip(whole, start_ups, strict=True)
                )
                figures = (f"{each:.2f}" for each in (floor, ours, peer))
                yield [name, str(trial.offered), *figures, f"{peer / ours:.1f}", f"{whole[2] / whole[1]:.1f}"]


def helps(inspect: Path, repeats: int) -> Iterator[list[str]]:
    ours, peer = (median(measure([each, "--help"]).wall for _ in range(3 * repeats)) for each in (LONGWATCH, inspect))
    yield ["wall time, in ms", "Longwatch", "Inspect", "times faster"]
    yield ["`--help`", f"{ours * 1000:.0f}", f"{peer * 1000:.0f}", f"{peer / ours:.1f}"]


class Trial:
    def __init__(self, port: int, folder: Path, tools: str, peer: Path, repeats: int) -> None:
        self._port, self._folder, self._tools, self._peer, self._repeats = port, folder, tools, peer, repeats
        offered = Seat(Episode(storyline(tools, 1).task())).tools
        self.offered = len(offered)
        (folder / "tools.json").write_bytes(Toolset(offered).encoded)

    def cpu(self, shape: tuple[int, int, int]) -> list[float]:
        """The median seconds of the floor, Longwatch and Inspect, who take turns."""
        commands = self.commands(shape)
        rounds = [[self.cpu_of(command, shape) for command in commands] for _ in range(self._repeats)]
        return list(map(median, zip(*rounds, strict=True)))

    def commands(self, shape: tuple[int, int, int]) -> tuple[tuple[object, ...], ...]:
        episodes, turns, steps_in_a_turn = shape
        source = f"from benchmarks.steps_task import storyline\nSTORYLINES = [storyline({self._tools!r}, {turns})]\n"
        (task := self._folder / "task.py").write_text(source)
        here, arguments = Path(__file__).parent, (self._port, self._folder / "tools.json", *shape)
        return (
            (sys.executable, here / "floor.py", *arguments),
            (
                *(LONGWATCH, "run", task, "--attempts", episodes, "--concurrency", CONCURRENCY, "--out", "out"),
                *("--model", f"openai/{steps_in_a_turn}", "--base-url", f"http://127.0.0.1:{self._port}/v1"),
            ),
            (self._peer, here / "peer.py", *arguments, CONCURRENCY),
        )

    def cpu_of(self, command: tuple[object, ...], shape: tuple[int, int, int]) -> float:
        cpu = measure(command).cpu
        with closing(HTTPConnection("127.0.0.1", self._port)) as connection:
            connection.request("GET", "/")
            if json.load(connection.getresponse()) != [self.offered] * _steps_in(shape):
                raise SystemExit(f"{command[:2]} did not make {_steps_in(shape)} requests with {self.offered} tools")
        return cpu


def _steps_in(shape: tuple[int, int, int]) -> int:
    return shape[0] * shape[1] * shape[2]


@contextmanager
def stub() -> Iterator[int]:
    with subprocess.Popen([sys.executable, Path(__file__).with_name("stub.py")], stdout=subprocess.PIPE) as server:
        try:
            yield int(server.stdout.readline())
        finally:
            server.kill()
