"""A run's progress on standard error: bars in a terminal, and plain lines in a log."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, TaskID, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bars

from longwatch.report.console import as_text
from longwatch.runs.runner import Progress
from longwatch.runs.settings import Slot


class RunProgress:
    def __init__(self, bars: Bars, name: str, log_partway: bool) -> None:
        self._bars = bars
        self._name = name
        self._log_partway = log_partway and not bars.console.is_terminal
        self._whole = bars.add_task(name)
        self._running: dict[Slot, TaskID] = {}
        self._quarters: dict[Slot, int] = {}
        self._planned = self._ended = 0

    def plan(self, episodes: int) -> None:
        self._planned = episodes
        self._bars.update(self._whole, total=episodes)

    def update(self, progress: Progress) -> None:
        slot, share, outcome, remark = progress
        if remark:
            self._log(f"{self._name} {slot}: {remark}")
            return
        if slot not in self._running:
            self._running[slot] = self._bars.add_task(f"  {slot}", total=1)
        self._bars.update(self._running[slot], completed=share)
        if outcome is not None:
            self._ended += 1
            self._bars.remove_task(self._running.pop(slot))
            self._bars.advance(self._whole)
            self._log(f"[{self._ended}/{self._planned}] {self._name} {slot}: {outcome}")
        elif self._log_partway and self._quarters.get(slot, -1) < (quarter := int(share * 4)) < 4:
            self._quarters[slot] = quarter
            self._log(f"{self._name} {slot}: {share:.0%} of its time")

    def _log(self, line: str) -> None:
        self._bars.console.print(as_text(line), soft_wrap=True)


@contextmanager
def run_progress(name: str, *, log_partway: bool) -> Iterator[RunProgress]:
    console = Console(stderr=True, highlight=False)
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Bars(*columns, console=console, transient=True, disable=not console.is_terminal) as bars:
        yield RunProgress(bars, name, log_partway)
