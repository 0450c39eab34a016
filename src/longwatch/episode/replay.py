"""Rebuild an episode from its journal."""

from collections.abc import Callable, Sequence

from longwatch.world import UsageError

from .episode import Episode
from .journal import Entry
from .protocols import Task


class ReplayError(UsageError):
    """The task no longer gives what the journal recorded."""


def replay(
    task: Task, journal: Sequence[Entry], before_input: Callable[[Episode], None] = lambda episode: None
) -> Episode:
    """Feed a journal's inputs to a new episode, and require the same entries back.

    Checks may have changed since; the world may not. A journal that stops inside a step gives the step whole.
    """
    return follow(Episode(task, journal[0].data.get("labels")), journal, before_input)


def follow(episode: Episode, journal: Sequence[Entry], before_input: Callable[[Episode], None]) -> Episode:
    task = episode.task
    for entry in journal:
        if entry.seq == len(episode.journal):
            before_input(episode)
            _feed(episode, entry)
        replayed = episode.journal[entry.seq]
        if replayed != entry:
            raise ReplayError(
                f"{task.id} (seed {task.seed}) no longer replays: at entry {entry.seq} the journal has "
                f"{_difference(entry, replayed)} and the task now gives {_difference(replayed, entry)}"
            )
    return episode


def _feed(episode: Episode, entry: Entry) -> None:
    try:
        match entry.kind:
            case "call":
                episode.call(entry.data["tool"], entry.data["arguments"])
            case "reply":
                episode.reply(entry.data["text"])
            case "note":
                episode.note(entry.data)
            case "answer":
                episode.answer(entry.data["value"])
            case _:
                raise UsageError(f"the task gives no {entry.kind} here")
    except ReplayError:
        raise
    except (UsageError, KeyError) as mismatch:
        raise ReplayError(f"{episode.task.id} no longer replays at entry {entry.seq}: {mismatch}") from None


def _difference(shown: Entry, other: Entry) -> str:
    line, other_line = shown.to_line().strip(), other.to_line()
    first = next((index for index, pair in enumerate(zip(line, other_line, strict=False)) if pair[0] != pair[1]), 0)
    return f"…{line[max(0, first - 40) : first + 80]}…"
