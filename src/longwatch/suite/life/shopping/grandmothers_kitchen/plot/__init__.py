"""The plot: three purchases that each have to be made twice, one slot for delivery, and the reckoning."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_family
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import deliveries, fridge, reckoning, small_things, standing_rules, temptations, the_building, washer


def write(seed: int, language: Language) -> Story:
    family = draw_family(seed)
    story = Story(build_world(family), last_day=LAST, persona=persona(family), tool_groups=TOOL_GROUPS)
    for thread in (standing_rules, fridge, small_things, washer, deliveries, the_building, temptations, reckoning):
        thread.write(story, family)
    story.counts_as_unsaid({"needs": "washer-usable", "in-old-fridge": "old-fridge-emptied"})
    return story
