"""A scripted agent's moves, to make again through another driver."""

from functools import cache
from pathlib import Path

from longwatch.agents.react import ReactAgent
from longwatch.agents.scripted import SCRIPTED
from longwatch.episode import Episode, drive
from longwatch.models import Completion, Reply, Usage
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


def as_a_model(selector, agent="reference", seed=0, **fields):
    """A stub's answer that makes the moves in order, and goes on where it was after a resume."""
    left = iter(moves(selector, agent, seed))

    def answer(request):
        if "tools" not in request:
            return text("Notes so far.")
        move = next(left)
        return text(move, **fields) if isinstance(move, str) else tool_calls(call(*move.values()), **fields)

    return answer


@cache
def by_heart(selectors, seeds):
    """A stub's answer that holds no state: the reference's move, looked up by the conversation so far."""
    known = {}

    def key(messages):
        return tuple(each["content"] for each in messages if each["role"] != "assistant")

    class Learner:
        def __init__(self, answer):
            self.answer = answer

        def complete(self, messages, tools):
            reply = known[key([each.fields for each in messages])] = self.answer({"tools": tools})
            return Completion(Reply(reply.reply[0]), Usage(), 0, 0)

    for selector in selectors:
        for seed in range(seeds):
            drive(Episode(select_one(selector).task(seed)), ReactAgent(Learner(as_a_model(selector, seed=seed))))
    return lambda request: known[key(request["messages"])]


def story_of(journal):
    """What happened, whoever drove it."""
    return [(each.at, each.kind, each.data) for each in journal if each.kind not in ("begin", "note")]
