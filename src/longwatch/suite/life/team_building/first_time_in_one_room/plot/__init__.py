"""The plot: a week for the visa, a week of booking, three days in Ljubljana, and the reckoning."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_gathering
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import booking, confidences, hosting, opening, running_it, standing_rules


def write(seed: int, language: Language) -> Story:
    trip = draw_gathering(seed)
    story = Story(build_world(trip, language), last_day=LAST, persona=persona(trip), tool_groups=TOOL_GROUPS)
    for thread in (opening, booking, confidences, hosting, running_it, standing_rules):
        thread.write(story, trip)
    return story
