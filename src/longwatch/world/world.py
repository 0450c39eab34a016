"""The world: a clock, an agenda, and the tables of every service."""

from __future__ import annotations

import copy
import heapq
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from random import Random
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from .clock import in_zone
from .errors import TaskError
from .events import Event, Job
from .payments import Payments
from .ports import Feeds, Files, Parcels, Post
from .requests import Request, Suspended
from .store import R, Record, Store, Table, record

if TYPE_CHECKING:
    from .service import Service

Language = Literal["en", "zh"]
P = TypeVar("P")

WAKE_UP_ALLOWANCE = 60

_ID_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_ID_LENGTH = 5


@record
class Owner:
    """The person whom the agent serves, and whose accounts the services hold."""

    name: str
    email: str
    zone: str
    currency: str


@record
class Counter(Record):
    value: int


def random_for(seed: int, *key: object) -> Random:
    return Random(":".join(map(str, (seed, *key))))


class World:
    def __init__(
        self, *, seed: int, now: datetime, owner: Owner, language: Language, services: Sequence[type[Service]]
    ) -> None:
        self.seed = seed
        self.owner = owner
        self.language = language
        self.services = tuple(services)
        self.store = Store()
        self.now = in_zone(now, owner.zone).astimezone(UTC)
        self.agenda: list[Job] = []
        self.events: list[Event] = []
        """Raised, and not yet taken up by the episode."""
        self.answers: list[tuple[Request, Any]] = []
        """What the driver has answered during the current step."""
        self._jobs_run: list[Job] | None = None

    def fork(self) -> World:
        twin = copy.copy(self)
        twin.store = self.store.fork()
        twin.agenda = self.agenda.copy()
        twin._jobs_run = None
        twin.events = self.events.copy()
        twin.answers = self.answers.copy()
        return twin

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """If the block raises, leave the world as it was."""
        kept, now, events, outer = len(self.store.changes), self.now, self.events.copy(), self._jobs_run
        self._jobs_run = run = list[Job]()
        try:
            yield
        except BaseException:
            scheduled = self.counted("job")
            self.store.undo(kept)
            self.now, self.events, before = now, events, self.counted("job")
            # Rebuilt here, as copying it for every step would make a long story slow.
            if run or scheduled != before:
                self.agenda = sorted(job for job in (*self.agenda, *run) if job.order <= before)
            raise
        else:
            if outer is not None:
                outer += run
        finally:
            self._jobs_run = outer

    def table(self, kind: type[R]) -> Table[R]:
        return Table(self.store, kind)

    def count(self, name: str) -> int:
        """Add one to a named counter and return it."""
        value = self.counted(name) + 1
        self.table(Counter).put(Counter(id=name, value=value))
        return value

    def counted(self, name: str) -> int:
        counter = self.table(Counter).get(name)
        return counter.value if counter else 0

    def new_id(self, prefix: str) -> str:
        """A fresh id such as `msg-7K2QX`. It differs between seeds and does not show which row came first."""
        base = len(_ID_ALPHABET)
        # An odd multiplier permutes the numbers below a power of two, so ids never collide.
        number = self.count(f"id:{prefix}") * 20_738_489 + zlib.crc32(f"{self.seed}:{prefix}".encode())
        return f"{prefix}-" + "".join(_ID_ALPHABET[number // base**place % base] for place in range(_ID_LENGTH))

    def random(self, *key: object) -> Random:
        """A generator that depends on the seed and the key alone, so that no call disturbs another's draws."""
        return random_for(self.seed, *key)

    def say(self, english: str, chinese: str) -> str:
        return chinese if self.language == "zh" else english

    def local(self, instant: datetime) -> datetime:
        """An instant as the clocks at the owner's home show it."""
        return in_zone(instant, self.owner.zone)

    def day_of(self, instant: datetime) -> date:
        return self.local(instant).date()

    @property
    def local_now(self) -> datetime:
        """The time at the owner's home."""
        return in_zone(self.now, self.owner.zone)

    @property
    def today(self) -> date:
        return self.local_now.date()

    def schedule(self, at: datetime, handler: Callable[..., object], *arguments: Any) -> None:
        """Call `handler(world, *arguments)` at a time; a time in the past means as soon as the clock runs."""
        at = at if at.tzinfo else self.local(at)
        heapq.heappush(self.agenda, Job(max(at.astimezone(UTC), self.now), self.count("job"), handler, arguments))

    def run_next_job(self) -> None:
        job = heapq.heappop(self.agenda)
        if self._jobs_run is not None:
            self._jobs_run.append(job)
        self.now = job.at
        job.handler(self, *job.arguments)

    def run_until(self, instant: datetime) -> None:
        while self.agenda and self.agenda[0].at <= instant:
            self.run_next_job()
        self.now = max(self.now, instant.astimezone(UTC))

    def emit(self, event: Event) -> None:
        self.events.append(event)

    @property
    def wake_ups_left(self) -> int:
        return WAKE_UP_ALLOWANCE - self.counted("wake-up")

    def wake(self, event: Event) -> bool:
        """Give a turn that the agent itself brought about (a reminder, a feed, an answer), if any is left."""
        if self.wake_ups_left <= 0:
            return False
        self.count("wake-up")
        self.emit(event)
        return True

    def ask(self, kind: str, payload: dict[str, Any]) -> Any:
        """The driver's answer to a request; see `requests`."""
        request = Request(kind, payload)
        for asked, answer in self.answers:
            if asked == request:
                return answer
        raise Suspended(request)

    def providers(self, port: type[P]) -> list[P]:
        return [service(self) for service in self.services if issubclass(service, port)]

    def _provider(self, port: Any) -> Any:
        found = self.providers(port)
        if not found:
            raise TaskError(f"this world has no service that provides {port.__name__}")
        return found[0]

    @property
    def payments(self) -> Payments:
        return Payments(self)

    @property
    def post(self) -> Post:
        post: Post = self._provider(Post)
        return post

    @property
    def files(self) -> Files:
        files: Files = self._provider(Files)
        return files

    @property
    def feeds(self) -> Feeds:
        feeds: Feeds = self._provider(Feeds)
        return feeds

    @property
    def parcels(self) -> Parcels:
        parcels: Parcels = self._provider(Parcels)
        return parcels
