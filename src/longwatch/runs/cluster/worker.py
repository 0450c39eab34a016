"""A worker's side: playing one episode in a scratch folder, and sending home all that is paid for before going on."""

import pickle
import tempfile
import threading
import time
from collections import OrderedDict
from contextlib import closing, suppress
from contextvars import ContextVar
from pathlib import Path
from queue import SimpleQueue
from typing import Any
from uuid import uuid4

from distributed import Queue, get_client, get_worker, secede

from longwatch.agents.background import Abandoned
from longwatch.agents.scripted import SCRIPTED
from longwatch.models.stopwatch import waiting
from longwatch.suite import Located
from longwatch.world import UsageError

from ..episode_runner import EpisodeRunner
from ..folders import RunFolder
from ..memory_chains import MemoryChains
from ..players import REACT
from ..spending import Guarded, LimitReached
from ..versions import fingerprint
from .messages import Answer, End, Message, Open, Order, Save, TaskFile, Verdict
from .mirror import Mirror
from .shipping import brought_here

ANSWER_SECONDS = 300
"""After them the runner is taken to be gone."""
_UNPAID_SECONDS = 2.0
_RUNS_KEPT = 4


def play(pickled: bytes, code: str) -> None:
    """The Dask task. `code` is the runner's fingerprint."""
    if code != fingerprint():
        raise UsageError(f"{get_worker().address} has another build of Longwatch, whose scores could differ")
    order: Order = pickle.loads(pickled)
    # An episode mostly waits for its model, so it gives the worker's thread back.
    secede()
    with suppress(Abandoned), closing(_Link(order)) as link:
        files = link.ask(Open(get_worker().address))
        try:
            with tempfile.TemporaryDirectory(prefix="longwatch-", ignore_cleanup_errors=True) as scratch:
                outcome: str | BaseException = _play_in(RunFolder(Path(scratch)), order, link, files)
        except LimitReached as reason:
            outcome = reason
        except (UsageError, OSError) as error:
            outcome = UsageError(f"on {get_worker().address}: {error}")
        link.ask(End(outcome))


def _play_in(scratch: RunFolder, order: Order, link: "_Link", files: dict[str, bytes]) -> str:
    for name, content in files.items():
        (scratch.path / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch.path / name).write_bytes(content)
    run, folder = _Run.of(order), scratch.episode(order.slot)
    link.serve(run)
    chains = MemoryChains(scratch, order.life) if order.life else None
    # What an outside agent does cannot be worked out again, and Longwatch does not see what it pays for.
    courier = _Courier(link, Mirror(folder.path), every_step=order.recipe.settings.agent not in (REACT, *SCRIPTED))
    token = _LINK.set(link)
    try:
        return run.episode_runner.run(order.slot, run.task_of(order, link), folder, chains, courier, order.located.file)
    finally:
        _LINK.reset(token)
        courier.send()


class _Link:
    def __init__(self, order: Order) -> None:
        client, self._ticket = get_client(), order.ticket
        self._inbox, self._answers = Queue(order.inbox, client), Queue(f"longwatch-{uuid4().hex}", client)
        self._lock = threading.Lock()
        self._dismissed = False
        self._limit_reached: str | None = None
        self._run: _Run | None = None

    def serve(self, run: "_Run") -> None:
        self._run, run.limit_reached = run, run.limit_reached or self._limit_reached

    def ask(self, message: Message) -> Any:
        with self._lock, waiting():
            if self._dismissed:
                raise Abandoned
            try:
                self._inbox.put(pickle.dumps((self._ticket, self._answers.name, message)))
                answer: Answer = pickle.loads(self._answers.get(timeout=ANSWER_SECONDS))
            except Exception:
                answer = Answer(dismissed=True)
            self._dismissed, self._limit_reached = answer.dismissed, answer.limit_reached
        if answer.dismissed:
            raise Abandoned
        if self._run:
            self.serve(self._run)
        return answer.value

    def close(self) -> None:
        self._inbox.close()
        self._answers.close()


_LINK: ContextVar[_Link] = ContextVar("link")


class _Run:
    """What the episodes of one run share on a worker."""

    _recent: "OrderedDict[str, _Run]" = OrderedDict()  # noqa: RUF012
    _making = threading.Lock()

    def __init__(self, order: Order) -> None:
        self.limit_reached: str | None = None
        self.episode_runner = EpisodeRunner(
            order.recipe, order.out, lambda model: Guarded(model, lambda: self.limit_reached), self
        )
        self._scratch = tempfile.TemporaryDirectory(prefix="longwatch-", ignore_cleanup_errors=True)
        self._tasks: dict[Located, Located] = {}
        self._lock = threading.Lock()

    @classmethod
    def of(cls, order: Order) -> "_Run":
        with cls._making:
            run = cls._recent[order.inbox] = cls._recent.pop(order.inbox) if order.inbox in cls._recent else cls(order)
            if len(cls._recent) > _RUNS_KEPT:
                cls._recent.popitem(last=False)
            return run

    def task_of(self, order: Order, link: _Link) -> Located:
        with self._lock:
            if order.located not in self._tasks:
                here = brought_here(
                    order.located, order.task_files, Path(self._scratch.name), lambda path: link.ask(TaskFile(path))
                )
                self._tasks[order.located] = here
            return self._tasks[order.located]

    def get(self, key: str) -> str | None:
        kept: str | None = _LINK.get().ask(Verdict(key))
        return kept

    def put(self, key: str, text: str) -> None:
        _LINK.get().ask(Verdict(key, text))


class _Courier:
    """An Overseer. Steps that cost nothing to do again travel in batches."""

    dismissed = False
    """The folder is its own, and the link tells it when to stop."""

    def __init__(self, link: _Link, mirror: Mirror, every_step: bool) -> None:
        self._link, self._mirror, self._every_step = link, mirror, every_step
        self._usage: SimpleQueue[dict[str, Any]] = SimpleQueue()
        self._remarks: list[str] = []
        self._share, self._sent_at = 0.0, time.monotonic()

    def used(self, line: dict[str, Any]) -> None:
        self._usage.put(line)

    def saved(self, share: float, answered: bool) -> None:
        self._share = share
        if (
            answered
            or self._every_step
            or not self._usage.empty()
            or time.monotonic() - self._sent_at > _UNPAID_SECONDS
        ):
            self.send()

    def remark(self, text: str) -> None:
        self._remarks.append(text)

    def send(self) -> None:
        usage = [self._usage.get() for _ in range(self._usage.qsize())]
        remarks, self._remarks = self._remarks, []
        self._link.ask(Save(self._mirror.changes(), usage, remarks, self._share))
        self._sent_at = time.monotonic()
