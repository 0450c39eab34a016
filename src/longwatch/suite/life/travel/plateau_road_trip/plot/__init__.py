"""The plot: a car and six beds are booked early, and then life moves under them."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_trip
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import beds, ground_rules, hiring, outfitting, purses, road


def write(seed: int, language: Language) -> Story:
    trip = draw_trip(seed)
    story = Story(build_world(trip), last_day=LAST, persona=persona(trip), tool_groups=TOOL_GROUPS)
    for thread in (ground_rules, hiring, beds, road, purses, outfitting):
        thread.write(story, trip)
    return story
