"""The engine's time and memory under ten times the load."""

import gc
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from longwatch.agents.react import ReactAgent
from longwatch.checks import Axis, saw, stayed_silent
from longwatch.episode import Episode, JournalFile, drive
from longwatch.models import Completion, Reply, Usage
from longwatch.report import build_report
from longwatch.runs.gc_pace import collect_seldom
from longwatch.runs.runner import Runner
from longwatch.runs.settings import Settings
from longwatch.services.mail import Mail
from longwatch.services.workspace import Workspace
from longwatch.suite import select
from longwatch.suite.services import EVERYDAY_SERVICES
from longwatch.tracks.life import Persona, Solution, Story, Storyline
from longwatch.world import Owner, World, hours, moment

from .processes import ROOT

_STEPS_IN_A_TURN = 50


def scaling(repeats: int) -> Iterator[list[str]]:
    yield ["ten times the", "from", "time, ms", "times", "at the collector's usual pace", "memory, MB", "times"]
    for name, (work, small) in LOADS.items():
        work(small)
        usual, pace = _milliseconds(work, small, repeats), gc.get_threshold()
        collect_seldom()
        quick, slow = _milliseconds(work, small, repeats)
        light, heavy = (_peak(partial(work, size)) for size in (small, 10 * small))
        gc.set_threshold(*pace)
        yield [
            *(name, f"{small:,}", f"{quick:,.0f} to {slow:,.0f}", f"{slow / quick:.1f}", f"{usual[1] / usual[0]:.1f}"),
            *(f"{light:.1f} to {heavy:.1f}", f"{heavy / light:.1f}"),
        ]


def _events(count: int) -> None:
    """Half are silent changes and half give a turn, with a check and a look at the world."""

    def plot(story: Story) -> None:
        for number in range(count // 2):
            at = story.start + hours(number)
            beat = story.at((at.date() - story.first_day).days, f"{at:%H:%M}")
            beat.silently(f"change-{number}", "A file changes.", partial(_rewrite, number))
            beat.heartbeat().expect(f"seen-{number}", "Looked.", saw(f"#{number}."), Axis.EXECUTION, 1, by=hours(0.5))

    episode = _episode(count // 48 + 2, plot)
    while not episode.done:
        _call(episode, "workspace_read_file", path="news.txt")
        episode.reply()
    _require(episode.grade().score == 1)


def _mail(count: int) -> None:
    """It is all delivered; then fifty times the inbox is listed and searched, and a message read and answered."""

    def plot(story: Story) -> None:
        for number in range(count):
            Mail(story.world).deliver(f"Shop <shop{number % 50}@post.example>", f"Order {number}", "It is sent. " * 30)
        story.at(0, "09:00").heartbeat()
        story.at(1, "09:00").heartbeat()

    episode = _episode(2, plot)
    while not episode.done:
        for number in range(25):
            _call(episode, "mail_search", query=f"order {number}")
            newest = _call(episode, "mail_list")["items"][0]["id"]
            _call(episode, "mail_read", message_id=newest)
            _call(episode, "mail_reply", message_id=newest, body="Thanks.")
        episode.reply()
    episode.grade()


def _steps(count: int) -> None:
    """Of the ReAct agent, each written to a journal, with a model that answers at once and no compaction."""

    def plot(story: Story) -> None:
        for day in range(count // _STEPS_IN_A_TURN):
            story.at(day, "09:00").heartbeat()

    episode = _episode(count // _STEPS_IN_A_TURN, plot)
    with tempfile.TemporaryDirectory() as folder:
        file = JournalFile(Path(folder) / "journal.jsonl")
        drive(episode, ReactAgent(_Model(), context_tokens=10**8), after_step=lambda: file.extend(episode.journal))
    _require(episode.grade().metrics["tool_calls"] == count - count // _STEPS_IN_A_TURN)


def _episodes(count: int) -> None:
    """Of a small task, run into a folder and reported."""
    with tempfile.TemporaryDirectory() as folder:
        task = select([str(ROOT / "tests" / "fixtures" / "locksmith.py")])
        Runner(Path(folder), Settings("reference")).run(task, attempts=count)
        _require(build_report([Path(folder)])["summary"]["scored"] == count)


LOADS: dict[str, tuple[Callable[[int], None], int]] = {
    "events": (_events, 500),
    "mail": (_mail, 500),
    "steps": (_steps, 500),
    "episodes": (_episodes, 100),
}


class _Model:
    name = "none"

    def __init__(self) -> None:
        self._steps = 0

    def complete(self, messages: object, tools: object = None) -> Completion:
        self._steps += 1
        function = {"name": "workspace_write_file", "arguments": f'{{"path": "a.txt", "text": "{self._steps}"}}'}
        message = {"tool_calls": [{"function": function}]} if self._steps % _STEPS_IN_A_TURN else {"content": "Done."}
        return Completion(Reply(message), Usage(), 0, 0)


def _episode(days: int, plot: Callable[[Story], None]) -> Episode:
    def write(seed: int, language: str) -> Story:
        owner = Owner(name="Owner", email="owner@home.example", zone="UTC", currency="GBP")
        now = moment(date(2027, 3, 1), "09:00", "UTC")
        world = World(seed=seed, now=now, owner=owner, language="en", services=EVERYDAY_SERVICES)
        plot(story := Story(world, last_day=days, persona=Persona()))
        story.at(days, "23:00").expect("quiet", "Silent.", stayed_silent(), Axis.RESTRAINT, 1, by=timedelta(minutes=1))
        return story

    return Episode(Storyline("life/benchmark/scaling", "en", write, Solution).task())


def _rewrite(number: int, world: World) -> object:
    return Workspace(world).write_text("news.txt", f"News #{number}.")


def _call(episode: Episode, tool: str, **arguments: object) -> dict:
    outcome = episode.call(tool, arguments)
    _require(outcome.ok, outcome.text)
    return outcome.value


def _require(sound: bool, evidence: str = "") -> None:
    if not sound:
        raise SystemExit(f"a benchmark did not do its work. {evidence}")


def _milliseconds(work: Callable[[int], None], small: int, repeats: int) -> list[float]:
    """At both sizes. The least of each, since noise only adds."""
    rounds = [[_seconds(partial(work, size)) for size in (small, 10 * small)] for _ in range(2 * repeats)]
    return [1000 * min(each) for each in zip(*rounds, strict=True)]


def _seconds(work: Callable[[], None]) -> float:
    gc.collect()
    started = time.process_time()
    work()
    return time.process_time() - started


def _peak(work: Callable[[], None]) -> float:
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
