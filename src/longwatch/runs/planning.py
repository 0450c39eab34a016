"""What a run is to do, and whether it can: all that is settled before anything is written or paid for."""

from collections.abc import Sequence

from longwatch.agents.scripted import SCRIPTED
from longwatch.suite import Located
from longwatch.tracks.intent import Workload
from longwatch.tracks.options import SIMULATED
from longwatch.tracks.search import LiveInquiry
from longwatch.world import UsageError

from .live import ENGINES
from .settings import Settings, Slot

MOST_EPISODES = 5_000_000
CONCURRENCY_FOR_A_CORE = 4


def slots_of(storylines: Sequence[Located], seeds: int, attempts: int, first_seed: int) -> dict[Slot, Located]:
    """Storylines vary fastest, so that a run cut short is still balanced."""
    if (episodes := len(storylines) * seeds * attempts) > MOST_EPISODES:
        raise UsageError(f"that is {episodes:,} episodes, and one command takes {MOST_EPISODES:,} at most")
    return {
        Slot(located.id, seed, attempt): located
        for attempt in range(attempts)
        for seed in range(first_seed, first_seed + seeds)
        for located in storylines
    }


def tracks_in_turn(storylines: Sequence[Located]) -> list[Located]:
    """Each track spread evenly over the list, for the same reason."""
    tracks: dict[str, list[Located]] = {}
    for located in storylines:
        tracks.setdefault(located.id.partition("/")[0], []).append(located)
    places = {located: at / len(track) for track in tracks.values() for at, located in enumerate(track)}
    return sorted(storylines, key=places.__getitem__)


def require_runnable(storylines: Sequence[Located], settings: Settings) -> None:
    for located in storylines:
        settings.options.require_fit(located.id)
        if isinstance(located.storyline, (Workload, LiveInquiry)):
            located.task(0, settings.options)
            if settings.agent in SCRIPTED:
                SCRIPTED[settings.agent](located.storyline)
    _check_live([each.id for each in storylines if isinstance(each.storyline, LiveInquiry)], settings)


def _check_live(live: Sequence[str], settings: Settings) -> None:
    """`live` holds the ids of the tasks that have no closed web."""
    if not live:
        if settings.search or settings.user_model:
            raise UsageError("--search and --user-model are for VibeSearchBench's files; these tasks bring their own")
        return
    if settings.agent not in SCRIPTED and not settings.search:
        raise UsageError(f"{live[0]} needs the live web: give --search {', or '.join(ENGINES)}")
    if settings.mode == SIMULATED and not settings.user_model:
        raise UsageError(f"{live[0]} has a persona in prose: give --user-model openai/NAME, or --mode direct or staged")
    if settings.mode != SIMULATED and settings.user_model:
        raise UsageError(f"--mode {settings.mode} has no use for --user-model")
