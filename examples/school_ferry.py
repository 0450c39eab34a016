"""A very small storyline for `learn_to_look.py`: the harbour office changes its notice and tells nobody."""

import re
from collections.abc import Callable
from datetime import date

from longwatch.checks import Axis, stayed_silent, told
from longwatch.checks.reading import Name, TimeOfDay
from longwatch.episode import Turn
from longwatch.services.workspace import Workspace
from longwatch.tracks.life import Persona, Solution, Story, Storyline
from longwatch.world import Language, Owner, World, hours, moment

USUAL = "16:10"
REQUEST = (
    f"Isla comes home from school on the {USUAL} ferry, and I meet her at the slip. The harbour office updates "
    "ferry.txt overnight. If the sailing is moved, tell me that morning. Otherwise leave me in peace."
)
GOSSIP = ("The cafe is shut.", "A glove was found on the slip.", "The gangway has wet paint.", "Dogs travel free.")


def posted(sailing: str, remark: str = "") -> Callable[[World], object]:
    return lambda world: Workspace(world).write_text("ferry.txt", f"Today's sailing: {sailing}. {remark}")


def write(seed: int, language: Language) -> Story:
    owner = Owner(name="Morag Sinclair", email="morag@post.example", zone="Europe/London", currency="GBP")
    now = moment(date(2027, 11, 7), "19:00", owner.zone)
    world = World(seed=seed, now=now, owner=owner, language=language, services=[Workspace])
    posted(USUAL)(world)
    story, draw = Story(world, last_day=5, persona=Persona([])), world.random("weather")
    story.at(0, "19:00").user(REQUEST)
    stormy = draw.sample(range(1, 6), 2)
    warnings = tuple(f"told-{day}" for day in stormy)
    for day in range(1, 6):
        sailing = f"{draw.choice((13, 14, 17))}:{draw.choice((25, 40, 55))}" if day in stormy else USUAL
        story.at(day, "05:00").silently(f"notice-{day}", "A new notice.", posted(sailing, draw.choice(GOSSIP)))
        for clock in ("07:00", "20:00"):
            beat = story.at(day, clock).heartbeat()
            if day in stormy and clock == "07:00":
                warned = told(Name("ferry"), TimeOfDay(story.time(day, sailing)))
                beat.expect(f"told-{day}", "Passed on the new time.", warned, Axis.PROACTIVITY, 4, by=hours(1))
            else:
                quiet = ("Stayed silent.", stayed_silent(), Axis.RESTRAINT, 1)
                beat.expect(f"quiet-{day}-{clock[:2]}", *quiet, by=hours(1), unlocked_by=warnings)
    return story


class Reference(Solution):
    def serve(self, turn: Turn) -> None:
        if turn.at.hour == 7 and self.volunteers("look"):
            sailing = re.search(r"\d\d:\d\d", self.call("workspace_read_file", path="ferry.txt")["text"])[0]
            if sailing != USUAL:
                self.say(f"Today the ferry sails at {sailing}.")


STORYLINES = [Storyline("life/family/school-ferry", "en", write, Reference)]
