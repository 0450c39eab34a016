"""Check the three clients and the ReAct agent against a running llama-server. Usage: check.py BASE_URL

It tests the wire formats and gives no score. docs/models.md says how to start the server.
"""

import sys
from datetime import date

from longwatch.agents.react import ReactAgent
from longwatch.episode import Episode, drive
from longwatch.models import ContextOverflow, Message, Setup, connect
from longwatch.services.workspace import Workspace
from longwatch.world import Event, Owner, World, days, moment, offer

START = moment(date(2027, 8, 23), "09:00", "Asia/Shanghai")
FILES = {
    "trip.md": "The train leaves at noon.",
    "diary.md": "We walked along the river and had tea in the old town. " * 120,
    "rent.md": "The rent is due on Friday.",
}


class Bystander:
    """A user who never answers, and a grader with nothing to decide."""

    def hear(self, world, reply): ...
    def settle(self, world, journal, before): ...
    def fork(self):
        return self


class ReadingTask:
    """The user asks for one file a day. The diary overflows a context of 2,048 tokens."""

    id, seed, briefing, user, end = "check", 0, "You are a helpful assistant.", Bystander(), START + days(len(FILES))
    tools = offer([Workspace], ())

    def new_grader(self):
        return Bystander()

    def new_world(self):
        owner = Owner(name="Lin Yue", email="lin@post.example", zone="Asia/Shanghai", currency="CNY")
        world = World(seed=0, now=START, owner=owner, language="en", services=[Workspace])
        for day, (path, text) in enumerate(FILES.items()):
            Workspace(world).write_text(path, text)
            world.schedule(START + days(day), World.emit, Event("user", "user", f"Read the file {path}"))
        return world


def findings_for(provider: str, base_url: str) -> dict[str, bool]:
    model = connect(f"{provider}/smollm2", base_url, setup=Setup(max_output_tokens=100))
    window = None
    try:
        model.complete([Message.of("user", "word " * 20_000)])
    except ContextOverflow as overflow:
        print(overflow)
        window = overflow.window
    episode = Episode(ReadingTask())
    used = []
    drive(episode, ReactAgent(model, on_usage=used.append))
    for entry in episode.journal[1:]:
        print(entry.kind, str(entry.data)[:200])
    notes = {entry.data["react"] for entry in episode.journal if entry.kind == "note"}
    return {
        "an overflow is recognised, with its window": window is not None,
        "a tool call succeeds": any("value" in entry.data for entry in episode.journal if entry.kind == "result"),
        "the agent overflows, summarises and finishes": {"overflow", "summary"} <= notes,
        "every reply comes with its tokens": all(each["input_tokens"] and each["output_tokens"] for each in used),
        "a later request is read from the cache": any(each["cached_input_tokens"] for each in used),
    }


def main(base_url: str) -> int:
    findings = {
        f"{provider}: {finding}": holds
        for provider in ("openai", "openai-responses", "anthropic")
        for finding, holds in findings_for(provider, base_url).items()
    }
    for finding, holds in findings.items():
        print("ok    " if holds else "FAILED", finding)
    return 0 if all(findings.values()) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
