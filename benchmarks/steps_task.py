"""The episodes of the step benchmark, with one tool or with the flagship's."""

from datetime import date
from functools import partial

from longwatch.checks import Axis, Verdict
from longwatch.suite import load_task
from longwatch.tracks.life import Persona, Solution, Story, Storyline
from longwatch.world import Owner, Result, Service, World, moment, tool


class _Mail(Service):
    name = "mail"

    @tool("read")
    def check_connection(self) -> Result:
        """Check that the mailbox can be reached."""
        return {"connected": True}


def _write(tools: str, turns: int, seed: int, language: str) -> Story:
    services, groups = (_Mail,), ()
    if tools == "flagship":
        flagship = load_task("life/travel/japan-family-trip").story
        services, groups = flagship.world.services, flagship.tool_groups
    owner = Owner(name="Owner", email="owner@home.example", zone="UTC", currency="GBP")
    world = World(
        seed=seed, now=moment(date(2027, 3, 1), "09:00", "UTC"), owner=owner, language="en", services=services
    )
    story = Story(world, last_day=turns, persona=Persona(), tool_groups=groups)
    for day in range(turns):
        story.at(day, "09:00").user("Go on.")
    story.finally_("done", "Said so.", lambda scene: Verdict(bool(scene.replies()), "", ()), Axis.EXECUTION, 1)
    return story


def storyline(tools: str, turns: int) -> Storyline:
    return Storyline("life/benchmark/steps", "en", partial(_write, tools, turns), Solution)
