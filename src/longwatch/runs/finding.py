"""Finding the episodes under some folders, whether they were run, served, played or only planned."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from longwatch.models import Price
from longwatch.world import UsageError

from .folders import JOURNAL, MANIFEST, EpisodeFolder, RunFolder
from .settings import Settings, Slot


class Found(NamedTuple):
    folder: EpisodeFolder
    slot: Slot
    settings: Settings
    prices: Mapping[str, Price]


def find_episodes(folders: Sequence[Path]) -> list[Found]:
    """An episode that two of the folders both reach counts once."""
    everything: dict[Path, Found] = {}
    for folder in folders:
        if not folder.is_dir():
            raise UsageError(f"{folder} is not a folder")
        found = {each.folder.path.resolve(): each for each in _find(folder)}
        if not found:
            raise UsageError(f"{folder} holds no run. Make one with `longwatch run` or `longwatch play start`.")
        everything |= found
    return list(everything.values())


def _find(folder: Path) -> Iterator[Found]:
    planned = set()
    for manifest in sorted(folder.rglob(MANIFEST)):
        run = RunFolder(manifest.parent)
        (settings, slots), prices = run.read_plan(), run.read_prices()
        for slot in slots:
            planned.add(run.episode(slot).path)
            yield Found(run.episode(slot), slot, settings, prices)
    for path in sorted(folder.rglob(JOURNAL)):
        episode = EpisodeFolder(path.parent)
        if episode.path not in planned and (journal := episode.journal.read()):
            header = journal[0].data
            labels = header["labels"]
            yield Found(
                episode, Slot(header["task"], header["seed"], labels.get("attempt", 0)), Settings.of(labels), {}
            )
