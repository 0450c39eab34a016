"""Episodes that their agent drives, through `longwatch serve`. They are kept like those of any run."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from longwatch.episode import Episode, Outcome, Responder, Seat, replay, settle
from longwatch.episode.limits import CALLS_PER_TURN, TRIES_PER_TURN
from longwatch.models import Price
from longwatch.serve.desks import Listed, Refused, TurnView
from longwatch.serve.guard import new_token
from longwatch.suite import Located
from longwatch.world import TaskError, UsageError, suggest

from .folders import EpisodeFolder, RunFolder
from .play import new_episode
from .settings import Settings, Slot
from .staff import Staff, owner_of
from .versions import checks_version

SERVED = "served"

_OVER = "the episode is over."
_FAILED = "the task failed, through no fault of yours, and the episode cannot go on."
_WAITING = "the episode waits for its judge, which gave no answer. Your step is kept: ask for the turn again to go on."


class HostedEpisode:
    """What went wrong goes to `say` and the grade, never to the client: it may name a check or a hidden intent."""

    def __init__(
        self,
        episode: Episode,
        folder: EpisodeFolder,
        respond: Responder,
        say: Callable[[str], None],
        version: str | None = None,
    ) -> None:
        self._version = version
        self.briefing = episode.task.briefing
        self.tools = Seat(episode).tools
        self._playing: tuple[Episode, Responder] | None = (episode, respond)
        self._folder, self._say = folder, say
        self._lock = threading.Lock()
        self._refused_calls = 0

    def turn(self) -> TurnView | None:
        with self._step():
            pass
        return self._view()

    def call(self, tool: str, arguments: Mapping[str, Any] | str | None = None) -> Outcome:
        with self._step() as playing:
            episode, respond = _require_open(playing)
            self._refused_calls += episode.calls_left == 0
            if self._refused_calls > TRIES_PER_TURN - CALLS_PER_TURN:
                raise Refused(409, "this turn's calls are spent. Reply to end the turn.")
            return Seat(episode, respond, self._save).call(tool, arguments)

    def reply(self, text: str, turn: int | None = None) -> TurnView | None:
        with self._step() as playing:
            episode, _ = _require_open(playing)
            if episode.turn and turn not in (None, episode.turn.number):
                raise Refused(409, f"the open turn is number {episode.turn.number}.")
            self._refused_calls = 0
            episode.reply(text)
        return self._view()

    def finish(self) -> None:
        while self.turn():
            self.reply("")

    def _view(self) -> TurnView | None:
        with self._lock:
            episode = self._playing and self._playing[0]
            return TurnView.of(episode.turn, episode.calls_left) if episode and episode.turn else None

    @contextmanager
    def _step(self) -> Iterator[tuple[Episode, Responder] | None]:
        with self._lock:
            if self._playing is None:
                yield None
                return
            episode, respond = self._playing
            if episode.failure:
                raise Refused(500, _FAILED)
            try:
                yield self._playing
                settle(episode, respond, self._save)
                if episode.done:
                    self._close(episode)
            except Refused:
                raise
            except Exception as error:
                self._say(f"unscored ({owner_of(error)}): {error}")
                self._folder.save_failure(owner_of(error), str(error))
                raise (Refused(503, _WAITING) if episode.pending else Refused(500, _FAILED)) from None

    def _save(self) -> None:
        if self._playing:
            self._folder.journal.extend(self._playing[0].journal)

    def _close(self, episode: Episode) -> None:
        if not self._folder.scored:
            grade = episode.grade()
            self._folder.save_grade(grade, self._version)
            self._say(f"{grade.score:.3f}")
        # A server may see thousands.
        self._playing = None


def _require_open(playing: tuple[Episode, Responder] | None) -> tuple[Episode, Responder]:
    if playing and playing[0].pending:
        raise Refused(503, _WAITING)
    if playing is None or playing[0].done:
        raise Refused(409, _OVER)
    return playing


class Host:
    """Whoever makes one holds the folder's lock."""

    def __init__(
        self,
        folder: RunFolder,
        storylines: Sequence[Located],
        settings: Settings,
        staff: Staff,
        prices: Mapping[str, Price],
        say: Callable[[str], None],
    ) -> None:
        self._folder, self._settings, self._staff, self._say = folder, settings, staff, say
        self._storylines = {located.id: located for located in storylines}
        self._episodes: dict[Slot, HostedEpisode] = {}
        self._slots: dict[bytes, Slot] = {}
        self._digests: dict[Slot, bytes] = {}
        self._lock = threading.Lock()
        self._planned = dict.fromkeys(folder.plan(settings, [], prices))

    def open(self, slot: Slot) -> HostedEpisode:
        """Raises UsageError."""
        with self._lock:
            if slot not in self._episodes:
                self._episodes[slot] = self._load(slot)
            return self._episodes[slot]

    def admit(self, task: str, seed: int, attempt: int) -> str:
        slot, token = Slot(task, seed, attempt), new_token()
        self._open_on_request(slot)
        with self._lock:
            self._slots.pop(self._digests.get(slot, b""), None)
            self._digests[slot] = _digest(token)
            self._slots[self._digests[slot]] = slot
        return token

    def desk(self, token: str) -> HostedEpisode:
        if (slot := self._slots.get(_digest(token))) is None:
            raise Refused(401, "send an episode's token, as `Authorization: Bearer TOKEN`.")
        return self._episodes[slot]

    def finish(self, task: str, seed: int, attempt: int) -> None:
        if (slot := Slot(task, seed, attempt)) not in self._planned:
            raise Refused(404, "no such episode has been begun.")
        self._open_on_request(slot).finish()

    def listing(self) -> list[Listed]:
        grades = {slot: self._folder.episode(slot).read_grade() or {} for slot in list(self._planned)}
        return [
            Listed(**slot._asdict(), status=grade.get("status", "open"), score=grade.get("score"))
            for slot, grade in grades.items()
        ]

    def _open_on_request(self, slot: Slot) -> HostedEpisode:
        # Only an id is looked up: a path in a request would be code to run.
        if (task := slot.task) not in self._storylines:
            raise Refused(404, f"this server offers no task {task[:200]!a}.{suggest(task[:200], self._storylines)}")
        try:
            return self.open(slot)
        except (UsageError, TaskError) as error:
            raise Refused(409, str(error)) from None

    def _load(self, slot: Slot) -> HostedEpisode:
        located, folder = self._storylines[slot.task], self._folder.episode(slot)
        task, journal = located.task(slot.seed, self._settings.options), folder.journal.read()
        episode = replay(task, journal) if journal else new_episode(located, slot.seed, self._settings, slot.attempt)
        if slot not in self._planned:
            self._folder.plan_one_more(slot)
            self._planned[slot] = None
        folder.path.mkdir(parents=True, exist_ok=True)
        folder.journal.extend(episode.journal)
        respond = self._staff.responder(episode, folder.add_telemetry)
        return HostedEpisode(
            episode, folder, respond, lambda text: self._say(f"{slot}: {text}"), checks_version(located)
        )


def _digest(token: str) -> bytes:
    """Looking up a digest takes a time that tells nothing about the token."""
    return hashlib.sha256(token.encode(errors="replace")).digest()
