"""The plot: two weeks of leaving one job while applying for others, two offers, and three permits."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import applying, interviews, leaving, loose_ends, offers, permits, standing_rules


def write(seed: int, language: Language) -> Story:
    drawn = draw(seed)
    story = Story(build_world(drawn, language), last_day=LAST, persona=persona(drawn), tool_groups=TOOL_GROUPS)
    for thread in (leaving, applying, interviews, offers, permits, loose_ends, standing_rules):
        thread.write(story, drawn)
    return story
