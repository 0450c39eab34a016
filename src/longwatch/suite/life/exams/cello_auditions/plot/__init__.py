"""The plot: a week of forms, a week of bookings, and an audition in each of the last two."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_season
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import entering, journeys, looking_after, paying, standing_rules, what_marisa_knew


def write(seed: int, language: Language) -> Story:
    season = draw_season(seed)
    story = Story(build_world(season, language), last_day=LAST, persona=persona(season), tool_groups=TOOL_GROUPS)
    for thread in (entering, looking_after, journeys, paying, what_marisa_knew, standing_rules):
        thread.write(story, season)
    return story
