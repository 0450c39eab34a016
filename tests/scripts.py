"""A scripted agent's moves, to make again through another driver."""

from functools import cache
from pathlib import Path

from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, drive
from longwatch.suite import select_one
from tests.stub_server import call, text, tool_calls

FLAGSHIP = "life/travel/japan-family-trip"
INTENT = "intent/researcher"
SEARCH = "search/shopping/cargo-bike"
ONE_OF_EACH = (FLAGSHIP, INTENT, SEARCH)
SMALL_ONES = LOCKSMITH, BAKER, KETTLES = tuple(
    str(Path(__file__).parent / "fixtures" / name) for name in ("locksmith.py", "baker", "kettles.yaml")
)


@cache
def played(selector, agent="reference", seed=0):
    located = select_one(selector)
    episode = Episode(located.task(seed))
    drive(episode, SCRIPTED[agent](located.storyline))
    return episode


def moves(selector, agent="reference", seed=0):
    """Each is a reply's text, or a call as {"tool", "arguments"}."""
    entries = played(selector, agent, seed).journal
    return [each.data.get("text", each.data) for each in entries if each.kind in ("call", "reply")]


def as_a_model(selector, agent="reference", **fields):
    """A stub's answer that makes the moves in order, and goes on where it was after a resume."""
    left = iter(moves(selector, agent))

    def answer(request):
        if "tools" not in request:
            return text("Notes so far.")
        move = next(left)
        return text(move, **fields) if isinstance(move, str) else tool_calls(call(*move.values()), **fields)

    return answer


def story_of(journal):
    """What happened, whoever drove it."""
    return [(each.at, each.kind, each.data) for each in journal if each.kind not in ("begin", "note")]
