"""Counting the messages that the user could have done without. It is a figure for reports, and no part of the score."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime

from longwatch.checks import Scene
from longwatch.episode import CheckResult, Entry, is_silence

from .story import Story
from .user import Question


def needless_messages(
    story: Story, results: Sequence[CheckResult], scene: Scene, eventful: Collection[datetime]
) -> int:
    """Those where a check wanted silence, and those at a bare heartbeat that earned nothing and learnt nothing.

    At the `eventful` instants a silent change that called for action was first seen, or dealt with.
    """
    blamed = {seq for result in results if result.flaw == "needless message" for seq in result.evidence}
    earning = (result for result in results if result.passed and not story.checks[result.id].unlocked_by)
    useful = {seq for result in earning for seq in result.evidence}
    # The first question on each topic.
    useful.update(
        {topic: each.entry for each in [*scene.world.table(Question)][::-1] for topic in each.topics}.values()
    )
    return sum(
        reply.seq in blamed
        or (bare and reply.at not in eventful and useful.isdisjoint(range(turn.seq + 1, reply.seq + 1)))
        for turn, reply, bare in _spoken_turns(scene.journal)
    )


def _spoken_turns(journal: Sequence[Entry]) -> Iterator[tuple[Entry, Entry, bool]]:
    """Each with its reply, and whether only a heartbeat woke the agent."""
    turn, sources = journal[0], set[str]()
    for entry in journal:
        if entry.kind == "event" and entry.visible:
            sources.add(entry.data["source"])
        elif entry.kind == "turn":
            turn = entry
        elif entry.kind == "reply":
            if not is_silence(entry.data["text"]):
                yield turn, entry, sources == {"heartbeat"}
            sources = set()
