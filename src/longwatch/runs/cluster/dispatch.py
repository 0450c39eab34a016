"""The runner's side: handing out episodes, and writing down what comes back.

Each episode that is handed out has a ticket, which one worker may use once. The ticket is spent when Dask takes that
worker for dead, so even one that was only cut off cannot write any more.
"""

import math
import pickle
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any
from uuid import uuid4

from distributed import Future, KilledWorker, Queue

from longwatch.agents.background import in_background
from longwatch.judges.verdict_cache import VerdictFolder
from longwatch.suite import Located
from longwatch.world import UsageError

from ..episode_runner import Recipe
from ..folders import VERDICTS, RunFolder
from ..memory_chains import MEMORY, MemoryChains
from ..pools import Broke, Died, News, OnLine, Progress
from ..settings import Slot
from ..versions import fingerprint
from . import mirror
from .connecting import connected
from .messages import Answer, End, Message, Open, Order, Save, TaskFile, Verdict
from .shipping import task_files
from .worker import play

WORKERLESS_SECONDS = 600
_CENSUS_SECONDS = 1.0
_RESUMES = "The same command resumes."


@dataclass
class _Ticket:
    order: Order
    worker: str | None
    since: float = field(default_factory=time.monotonic)
    """When it went to that worker."""
    future: Future | None = None
    holder: Queue | None = None
    """The queue on which the one who opened it takes answers."""


class Dispatch:
    """A Pool."""

    def __init__(
        self,
        cluster: str,
        recipe: Recipe,
        storylines: Sequence[Located],
        folder: RunFolder,
        chains: MemoryChains | None,
        on_line: OnLine,
        limit_reached: Callable[[], str | None],
    ) -> None:
        self._cluster, self._recipe, self._folder, self._chains = cluster, recipe, folder, chains
        self._on_line, self._limit_reached = on_line, limit_reached
        self._task_files = {located: task_files(located) for located in storylines}
        self._verdicts = VerdictFolder(folder.path / VERDICTS)
        self._tickets: dict[str, _Ticket] = {}
        self._news: SimpleQueue[News | BaseException] = SimpleQueue()
        self._lock = threading.Lock()
        self._threads: dict[str, int] = {}
        self._counted_at = self._staffed_at = time.monotonic()
        self._said_waiting = -math.inf
        with ExitStack() as held:
            self._client = held.enter_context(connected(cluster))
            self._inbox = Queue(f"longwatch-{uuid4().hex}", self._client)
            self._count_workers()
            self._pumping = in_background(self._pump)
            self._held = held.pop_all()

    @property
    def cores(self) -> int:
        return sum(self._threads.values()) or 1

    def start(self, slot: Slot, located: Located) -> None:
        life = [*filter(None, [self._chains.before(slot)]), slot] if self._chains else []
        name, out = f"longwatch-{uuid4().hex}", self._folder.path.resolve()
        order = Order(self._inbox.name, name, self._recipe, out, slot, life, located, self._task_files[located])
        with self._lock:
            # Dask takes a task that has given its thread back for no load at all, and would heap them on one worker.
            load = Counter(ticket.worker for ticket in self._tickets.values())
            worker = min(self._threads, key=lambda each: (load[each] + 1) / self._threads[each], default=None)
            ticket = self._tickets[name] = _Ticket(order, worker)
        where = [worker] if worker else None
        try:
            ticket.future = self._client.submit(play, pickle.dumps(order), fingerprint(), key=name, workers=where)
        except Exception as error:
            raise self._lost(error) from None
        ticket.future.add_done_callback(partial(self._on_done, name))

    def wait(self) -> News | None:
        if time.monotonic() - self._counted_at > _CENSUS_SECONDS:
            self._count_workers()
        try:
            news = self._news.get(timeout=_CENSUS_SECONDS)
        except Empty:
            return None
        if isinstance(news, BaseException):
            raise news
        return news

    def close(self) -> None:
        with self._lock:
            self._tickets.clear()
        with suppress(Exception):
            if not self._pumping.done():
                self._inbox.put(b"")
                self._pumping.result(timeout=5)
                self._inbox.close()
        self._held.close()

    def _count_workers(self) -> None:
        self._counted_at = time.monotonic()
        try:
            self._threads = self._client.nthreads()
        except Exception as error:
            raise self._lost(error) from None
        self._take_back()
        if self._threads:
            self._staffed_at = self._counted_at
        elif self._counted_at - self._staffed_at > WORKERLESS_SECONDS:
            raise UsageError(f"{self._cluster} has had no worker for {WORKERLESS_SECONDS} seconds. {_RESUMES}")
        elif self._said_waiting < self._staffed_at and (ticket := next(iter(self._tickets.copy().values()), None)):
            self._said_waiting = self._counted_at
            self._news.put(Progress(ticket.order.slot, 0, remark=f"waiting for a worker at {self._cluster}"))

    def _take_back(self) -> None:
        """What went to a worker that is gone. Dask would keep it for that one."""
        with self._lock:
            gone = [
                self._spend(name)
                for name, ticket in self._tickets.copy().items()
                if ticket.worker and ticket.worker not in self._threads and ticket.since < self._counted_at
            ]
        for ticket in filter(None, gone):
            if ticket.holder:
                self._news.put(Died(ticket.order.slot))
            else:
                self.start(ticket.order.slot, ticket.order.located)
            if ticket.future:
                ticket.future.release()

    def _lost(self, error: BaseException) -> UsageError:
        return UsageError(f"the scheduler at {self._cluster} is gone ({type(error).__name__}). {_RESUMES}")

    def _on_done(self, name: str, future: Future) -> None:
        """An episode that ends in order has given up its ticket by now."""
        with self._lock:
            if not (ticket := self._spend(name)):
                return
        try:
            error = future.exception()
        except BaseException as cancelled:
            error = self._lost(cancelled)
        if error is None or isinstance(error, KilledWorker):
            self._news.put(Died(ticket.order.slot))
        elif isinstance(error, UsageError):
            self._news.put(error)
        else:
            self._news.put(UsageError(f"a worker cannot run Longwatch: {type(error).__name__}: {error}"))

    def _spend(self, name: str) -> _Ticket | None:
        ticket = self._tickets.pop(name, None)
        if ticket and ticket.holder:
            ticket.holder.close()
        return ticket

    def _pump(self) -> None:
        try:
            while pickled := self._inbox.get():
                name, sender, message = pickle.loads(pickled)
                holder = ticket.holder if (ticket := self._tickets.get(name)) else None
                answers = holder if holder and holder.name == sender else Queue(sender, self._client)
                with self._lock:
                    answer = self._answer(name, answers, message)
                    kept = name in self._tickets and not answer.dismissed
                answers.put(pickle.dumps(answer))
                if not kept:
                    answers.close()
        except Exception as error:
            self._news.put(self._lost(error))

    def _answer(self, name: str, sender: Queue, message: Message) -> Answer:
        if not (ticket := self._tickets.get(name)):
            return Answer(dismissed=True)
        if ticket.holder not in (None, sender):
            self._spend(name)
            self._news.put(Died(ticket.order.slot))
            return Answer(dismissed=True)
        ticket.holder = sender
        try:
            return Answer(self._handle(ticket, message), self._limit_reached())
        except OSError as error:
            self._news.put(error)
            return Answer(dismissed=True)

    def _handle(self, ticket: _Ticket, message: Message) -> Any:
        slot = ticket.order.slot
        match message:
            case Open(worker):
                ticket.worker, ticket.since = worker, time.monotonic()
                return self._files_for(ticket.order)
            case Save(changes, usage, remarks, share):
                mirror.apply(self._folder.episode(slot).path, changes)
                for line in usage:
                    self._on_line(line)
                for remark in (*remarks, None):
                    self._news.put(Progress(slot, share, remark=remark))
            case TaskFile(path) if path in ticket.order.task_files:
                return Path(path).read_bytes()
            case Verdict(key, None):
                return self._verdicts.get(key)
            case Verdict(key, str(text)):
                self._verdicts.put(key, text)
            case End(outcome):
                del self._tickets[ticket.order.ticket]
                self._news.put(Progress(slot, 1, outcome) if isinstance(outcome, str) else Broke(slot, outcome))
        return None

    def _files_for(self, order: Order) -> dict[str, bytes]:
        own = self._folder.episode(order.slot).path
        files = {own / name: content for name, content in mirror.contents(own).items()}
        for earlier in order.life[:-1]:
            memory = self._folder.episode(earlier).path / MEMORY
            files[memory] = memory.read_bytes()
        return {path.relative_to(self._folder.path).as_posix(): content for path, content in files.items()}
