"""Playing an episode one command at a time. The journal in the folder is the whole state."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from longwatch.episode import Entry, Episode, replay
from longwatch.suite import Located
from longwatch.tracks.options import DEFAULTS, Options
from longwatch.tracks.search import LiveInquiry
from longwatch.world import TaskError, UsageError

from .folders import JOURNAL, EpisodeFolder, locked, require_empty
from .settings import Settings
from .versions import checks_version

PLAYER = "play"
_WAIT_SECONDS = 120


def require_playable(storylines: Sequence[Located], options: Options) -> None:
    """For the drivers that have no live web: `play`, the servers and Gymnasium."""
    for located in storylines:
        options.require_fit(located.id)
        if isinstance(located.storyline, LiveInquiry):
            raise UsageError(f"{located.id} needs the live web and a user's model, which `longwatch run` can give it")


def new_episode(located: Located, seed: int, settings: Settings, attempt: int = 0) -> Episode:
    return Episode(located.task(seed, settings.options), labels_of(settings, attempt, located.file))


def labels_of(settings: Settings, attempt: int, file: str | None) -> dict[str, object]:
    """Those from which `rebuilt` and reports know an episode."""
    return {**asdict(settings), "attempt": attempt, "file": file}


def begin(located: Located, seed: int, out: Path, label: str | None = None, options: Options = DEFAULTS) -> None:
    """Start an episode in a folder, unless the same one is already there."""
    require_playable([located], options)
    task, settings = located.task(seed, options), Settings(PLAYER, label=label, **asdict(options))
    with locked(out, _WAIT_SECONDS):
        folder = EpisodeFolder(out)
        if journal := folder.journal.read():
            there = journal[0].data
            if (there["task"], there["seed"]) != (task.id, seed):
                raise UsageError(f"{out} holds {there['task']} with seed {there['seed']}. Use a new --out.")
            if Settings.of(there["labels"]).options != options:
                raise UsageError(
                    f"{out} holds this task with another --mode, --sessions or --no-history. Use a new --out."
                )
            return
        require_empty(out)
        folder.journal.extend(new_episode(located, seed, settings).journal)


def rebuilt(journal: Sequence[Entry]) -> Episode:
    header = journal[0].data
    return replay(located_by(journal).task(header["seed"], Settings.of(header["labels"]).options), journal)


def located_by(journal: Sequence[Entry]) -> Located:
    return Located(journal[0].data["task"], journal[0].data["labels"].get("file"))


@contextmanager
def resumed(path: Path) -> Iterator[Episode]:
    """The episode in a folder. What the block does to it is saved, and graded if it ends it."""
    not_started = UsageError(f"{path} holds no episode. Start one with `longwatch play start TASK --out {path}`.")
    if not (path / JOURNAL).is_file():
        raise not_started
    with locked(path, _WAIT_SECONDS):
        folder = EpisodeFolder(path)
        if not (journal := folder.journal.read()):
            raise not_started
        header = journal[0].data
        if header["labels"].get("agent") != PLAYER:
            raise UsageError(f"{path} belongs to a run, and playing in it would change that agent's score")
        episode = rebuilt(journal)
        try:
            yield episode
        except TaskError as failure:
            folder.save_failure("task", str(failure))
            raise
        folder.journal.extend(episode.journal)
        if episode.done and not folder.scored:
            folder.save_grade(episode.grade(), checks_version(located_by(journal)))
